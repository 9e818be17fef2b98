# A model wrote and labelled this suite, without sight of the prompts, the source code or any other suite.
# All people and firms are invented. 48 cases in 12 families of 4.
# Convention: unless a case is closed, a required event that no record shows is unknown (HOLD), not absent,
# unless someone who would know says there was none. A document that presents itself as the whole
# (an invoice, a claim, a full statement) is complete for its rows.
cases:

  # ---------------------------------------------------------------- procurement
  - id: procurement-1
    family: procurement
    question: What is the Order Value of requisition RQ-4417, in pounds sterling (GBP)?
    rules: &procurement
      - title: Harrowmere Housing Trust, Purchasing Standard (edition 7)
        text: |
          PURCHASING STANDARD
          Owner: Director of Resources. In force from 1 January 2025. Next review: December 2026.

          1. Purpose and scope
          1.1 The Trust spends money that comes largely from its tenants' rents. This Standard sets out how staff obtain goods, works and services so that the Trust gets fair value, treats suppliers evenly and can show its auditors how each decision was reached.
          1.2 It applies to employees, agency workers and consultants who commit the Trust's funds. It does not apply to salaries, taxes, the purchase of land, court fees or compensation paid to tenants, which have their own procedures.
          1.3 Where a funder imposes stricter conditions, those conditions must be followed as well as this Standard.

          2. Definitions
          "Budget Holder" means the manager named as such on the requisition.
          "Requisition" means the internal request to buy, identified by a number beginning RQ.
          "Purchase Order" means the Trust's instruction to the supplier, identified by a number beginning PO. It is issued when it is sent to the supplier.
          "Technology Purchase" means a purchase that consists of or includes computers, tablets, telephones, network equipment or software. Domestic appliances, furniture and vehicles are not Technology Purchases, even if they contain electronics.
          "Connected Suppliers" means suppliers of which one owns the other, or which have the same parent company.
          "In writing" includes e-mail and an entry in the purchasing system. It does not include a telephone call or another person's note of a conversation.

          3. Working out the Order Value
          3.1 The Order Value is the total that the Trust could have to pay to the chosen supplier under the order, excluding VAT and after any unconditional discount.
          3.2 It includes delivery, installation, training and the removal of old equipment, where these are charged.
          3.3 A recurring charge is counted for the whole of the initial term and for every optional extension, whether or not the Trust expects to take the extension.
          3.4 A discount that depends on early payment is ignored. A refundable deposit on pallets, crates or other packaging is left out.
          3.5 Where a supplier corrects its quotation before the Purchase Order is issued, the corrected figure is used.
          3.6 A price in a foreign currency is converted at the Trust's budget rate below, whatever rate the supplier or the bank may show. Convert the total, and then round to the nearest penny.

          | Currency | Budget rate for 2025 |
          | Euro | EUR 1 = GBP 0.86 |
          | US dollar | USD 1 = GBP 0.79 |

          3.7 A requirement must not be divided into smaller orders in order to bring it into a lower band. Staff who are unsure whether two purchases form one requirement should ask the Procurement Officer.

          4. Bands

          | Band | Order Value | Competition | Approvers |
          | A | up to and including GBP 5,000 | one quotation | Budget Holder |
          | B | over GBP 5,000, up to and including GBP 25,000 | two quotations | Budget Holder and Finance Manager |
          | C | over GBP 25,000, up to and including GBP 100,000 | three quotations | Budget Holder, Finance Manager and Director of Resources |
          | D | over GBP 100,000 | open tender | the Band C approvers and the Chair of the Board |

          5. Quotations
          5.1 The number of quotations shown for the band must be held before the Purchase Order is issued. The chosen supplier's quotation counts towards that number.
          5.2 A quotation counts only if it is in writing, states a price and is dated no more than 90 calendar days before the Purchase Order is issued.
          5.3 Quotations from Connected Suppliers count together as one. A reply declining to quote is not a quotation.
          5.4 The Director of Resources may waive clause 5.1 in writing, before the Purchase Order is issued, if there is only one capable supplier or if delay would put residents at risk. Poor planning is not a ground for a waiver.
          5.5 The Trust need not accept the lowest price. Staff are encouraged to record their reasons where they prefer a dearer offer, and to invite at least one local business where that is practical.

          6. Approvals
          6.1 Each approver shown for the band must approve the requisition in writing before the Purchase Order is issued. The approval of a senior officer does not replace that of a junior one.
          6.2 A Technology Purchase in any band also needs the approval of the Head of Digital, given in the same way.
          6.3 An approval covers only the requisition to which it refers. It cannot be carried over to another requisition, even one for the same supplier or the same amount.
          6.4 Approvals may be given in any order, and either by e-mail or in the purchasing system.
          6.5 The posts are held during 2025 as follows.

          | Post | Holder |
          | Finance Manager | Odile Brannock |
          | Director of Resources | Tobias Wrenfield |
          | Head of Digital | Samira Quell |
          | Procurement Officer | Dev Halloran |
          | Chair of the Board | Marguerite Ashdowne |

          7. Receipt and payment
          7.1 The person who receives goods should check them against the delivery note and record the receipt within three working days. Shortages and damage should be reported to the supplier straight away.
          7.2 Invoices go to Accounts Payable and must show the Purchase Order number. The Trust pays undisputed invoices within 30 calendar days of receiving them.
          7.3 A change to a supplier's bank details is made only after Accounts Payable has confirmed it by telephone, using a number already on file.
          7.4 Payment in advance is discouraged, other than for subscriptions, insurance and training courses.

          8. Interests, gifts and hospitality
          8.1 Anyone who has a personal or family interest in a supplier must declare it to the Company Secretary and take no part in choosing that supplier.
          8.2 Gifts other than diaries, calendars and similar items of small value must be politely refused. All offers of hospitality are entered in the register, whether accepted or not.

          9. Emergencies
          9.1 Outside office hours the duty manager may order work that is needed to make a building safe, up to GBP 3,000, without a requisition. The order must be reported to the Procurement Officer on the next working day.

          10. Records and review
          10.1 Requisitions, quotations, approvals and waivers are kept for six years after the end of the financial year to which they relate. Suppliers' prices are confidential and must not be shown to their competitors.
          10.2 Internal Audit examines a sample of orders every year and reports to the Audit Committee. A deliberate breach of this Standard may be treated as a disciplinary matter.
          10.3 Printed copies are uncontrolled. This edition replaces all earlier editions, and is available in large print on request from the Governance team.

          11. Working with suppliers
          11.1 The Trust expects its suppliers to pay their own subcontractors promptly, to comply with employment and safety law, and to treat residents with courtesy. Anyone working in an occupied home must carry identification and show it without being asked.
          11.2 The Budget Holder is responsible for monitoring the supplier's performance once the order has been placed. Persistent lateness or poor workmanship should be reported to the Procurement Officer, who keeps a note for future competitions.
          11.3 An unsuccessful supplier may ask for feedback. Staff should explain the strengths and weaknesses of its offer in general terms, without revealing what anyone else proposed.
          11.4 A supplier who believes that it has been treated unfairly may write to the Company Secretary, who will arrange a review by a manager not involved in the purchase.
    records:
      - title: Requisition RQ-4417
        text: |
          Raised 10 March 2025 by Ines Calloway (Budget Holder, Sheltered Schemes). Cost centre 310.
          Laundry dryers for six schemes. Chosen supplier: Veldhoek Wasserij BV. Rough budget when first discussed: GBP 12k.
          Note: we will probably not bother with the third year of servicing. PO not yet issued.
      - title: Veldhoek quotation 25-0881, 6 March 2025
        text: |
          | Item | Qty | Unit EUR | Line EUR |
          | Heat-pump dryer HD9 | 12 | 1,150.00 | 13,800.00 |
          | Housing-sector discount, 5% on dryers | | | -690.00 |
          | Delivery | 1 | 420.00 | 420.00 |
          | Crate deposit, refunded on return | 12 | 25.00 | 300.00 |
          | TOTAL due on delivery, ex VAT | | | 13,830.00 |
          In addition, as part of this order: service plan at EUR 900.00 a year ex VAT for all twelve machines together, two years, with a customer's option for a third year at the same price.
          A further 2% off if paid within 7 days. For guidance only, today EUR 1 = GBP 0.838.
      - title: E-mail from Veldhoek, 11 March 2025
        text: |
          Dear Ms Calloway, one slip in 25-0881: delivery should read EUR 380.00, not 420.00. All else stands. Our office is shut on Friday for stocktaking. Kind regards, Joost Amerling
    # (13,800 - 690 + 380 + 3 x 900) = EUR 16,190 x 0.86; crate deposit and early-payment discount ignored.
    label: 13923.40

  - id: procurement-2
    family: procurement
    question: Did requisition RQ-4562 have all the approvals that section 6 requires before its Purchase Order was issued?
    rules: *procurement
    records:
      - title: Requisition RQ-4562
        text: |
          Replacement timber fencing, Alder Court. Supplier: Thackery & Voss Fencing Ltd.
          Materials and labour GBP 31,400.00 ex VAT, all in. Budget Holder: Callum Oyelaran.
          PO-20931 sent to the supplier on 16 May 2025.
      - title: E-mails forwarded by Callum Oyelaran
        text: |
          12 May 2025, Callum Oyelaran: I approve RQ-4562. Odile, Tobias, over to you.
          13 May 2025, Odile Brannock: RQ-4562 approved. Please code it to planned works, not repairs.
      - title: E-mail from Tobias Wrenfield, 14 May 2025
        text: |
          Subject: Thackery & Voss fencing
          Callum, happy to approve RQ-4526, the fencing at Linnet House, GBP 29,850. Good to see it moving at last. Tobias
    # Band C needs the Director; his e-mail approves another requisition, and nothing says he gave no other approval.
    label: HOLD

  - id: procurement-3
    family: procurement
    question: The Purchase Order for RQ-4630 was issued on 20 June 2025. Did the requisition have all the approvals that section 6 requires by then?
    rules: *procurement
    records:
      - title: Requisition RQ-4630
        text: |
          Tablets for the repairs operatives. Budget Holder: Nerys Pallister. Supplier: Quillon Devices Inc.
          Goods: not less than USD 24,000 and not more than USD 29,500, depending on which memory size is in stock on the day of shipping. The ceiling is binding on the supplier.
          Delivery and set-up: USD 1,200 fixed. All figures exclude VAT. There are no recurring or other charges.
      - title: Purchasing system history, RQ-4630
        text: |
          | Date | User | Action |
          | 16/06/2025 | N. Pallister | Approved |
          | 17/06/2025 | O. Brannock | Query: are cases included? |
          | 17/06/2025 | N. Pallister | Reply: yes, in the price |
          | 18/06/2025 | O. Brannock | Approved |
      - title: E-mail from Samira Quell, 19 June 2025
        text: |
          Nerys, I can't get into the system from here, so take this as my approval of RQ-4630. Tobias is walking in the Pyrenees until July and has not seen it. Samira
    # USD 25,200 to 30,700 x 0.79 = GBP 19,908 to 24,253, Band B throughout; Budget Holder, Finance Manager and Head of Digital approved in time.
    label: PASS

  - id: procurement-4
    family: procurement
    question: Were the quotation requirements in section 5 met for requisition RQ-4711?
    rules: *procurement
    closed: true
    records:
      - title: Order summary
        text: |
          RQ-4711, stair carpets at four blocks. Chosen supplier: Marlpit Flooring Ltd.
          Supply and fit GBP 24,300; removal of old carpet GBP 1,450; both ex VAT. PO-21177 issued 8 September 2025.
          Waiver requested: no. Approved by the Budget Holder, O. Brannock and T. Wrenfield on 4 September.
      - title: Suppliers' replies
        text: |
          | Supplier | Dated | Form | Total ex VAT | Letterhead and remarks |
          | Marlpit Flooring Ltd | 18 Aug 2025 | PDF | 25,750 | A wholly owned subsidiary of Corvane Group plc |
          | Eastry Contract Carpets | 21 Aug 2025 | e-mail | 27,120 | Independent family firm since 1974 |
          | Treadwell Interiors Ltd | 22 Aug 2025 | PDF | 26,900 | A wholly owned subsidiary of Corvane Group plc |
          | Pellow & Daughters | 26 Aug 2025 | e-mail | - | Thank you, but we are fully booked |
          Replies received: 4
    # 24,300 + 1,450 = 25,750, Band C, three needed; Marlpit and Treadwell count as one and Pellow declined, so two; no waiver.
    label: FAIL

  # ---------------------------------------------------------------- travel insurance
  - id: travel-insurance-1
    family: travel-insurance
    question: How much is payable under Section B on claim TC-70214, in pounds sterling (GBP)?
    rules: &travel
      - title: Larkspur Mutual, Wayfarer single-trip policy wording
        text: |
          WAYFARER TRAVEL INSURANCE
          Please read this wording together with your schedule, which shows who is insured, the dates of the trip and whether you have chosen Standard or Plus cover. Keep both with you while you travel.

          PART 1. WORDS WITH SPECIAL MEANINGS
          "You" means each person named on the schedule. "We" means Larkspur Mutual.
          "Trip" means the journey shown on the schedule, beginning and ending at your home in the United Kingdom.
          "Baggage" means the clothing, luggage and personal belongings that you own and take on the trip, or buy during it.
          "Electronics" means cameras, headphones, electronic readers, tablets, computers and their accessories.
          "Article" means a single item, or a pair or set of items that are normally used together.
          "Carrier" means the airline, railway, coach or ferry company with which you hold a ticket.
          "Excess" means the first part of a claim, which you bear yourself.

          PART 2. TABLE OF BENEFITS

          | Benefit | Standard | Plus |
          | Section A, each full 6 hours of delay | GBP 30 | GBP 45 |
          | Section A, most we pay for each person | GBP 150 | GBP 270 |
          | Section B, limit for any one article | GBP 250 | GBP 400 |
          | Section B, limit for an article without proof of purchase | GBP 40 | GBP 75 |
          | Section B, limit for the whole claim | GBP 1,500 | GBP 2,500 |
          | Section B, excess for each claim | GBP 60 | GBP 35 |

          PART 3. WHAT IS COVERED

          Section A. Delayed arrival
          A1. If your flight, train or ferry reaches its destination late because of bad weather, a strike or a mechanical fault, we pay the benefit in the table for each full six hours of delay, for each insured person who travelled on it.
          A2. The delay is the time that actually passes between the scheduled arrival at your ticketed destination and your actual arrival there. The time of departure is not relevant. Nothing is paid for a part of a six-hour period.
          A3. This is a fixed benefit. No excess applies, you need not send receipts, and we do not deduct meals, vouchers or hotel rooms that the carrier provides.
          A4. We do not pay for a strike that had been announced before you bought the policy.

          Section B. Baggage
          B1. We pay for baggage that is lost, stolen or destroyed during the trip. This is not new-for-old cover. We take the price that you actually paid for each article and deduct for wear according to its age on the date of the loss.

          | Kind of article | Age | Deduction |
          | Clothing and footwear | under 1 year | none |
          | | 1 year or more, but under 3 years | 25% |
          | | 3 years or more | 50% |
          | Electronics | under 1 year | 10% |
          | | 1 year or more, but under 3 years | 30% |
          | | 3 years or more | 60% |
          | Luggage and anything else | under 1 year | none |
          | | 1 year or more, but under 3 years | 20% |
          | | 3 years or more | 40% |

          B2. We work out a claim in this order:
          (a) convert any price paid in a foreign currency into sterling, at the rate recorded by our claims handler;
          (b) make the deduction for wear on each article;
          (c) reduce each article to the limit for any one article or, if there is no proof of purchase, to the lower limit for such articles;
          (d) add up the articles, and reduce the total to the limit for the whole claim;
          (e) take off whatever the carrier has paid you for the same loss; and
          (f) take off the excess, once.
          The result is rounded to the nearest penny and cannot be less than nothing.
          B3. Proof of purchase means a receipt, an order confirmation or a card statement that identifies the article.
          B4. We do not pay under this section for cash, tickets, mobile telephones, contact lenses, food or drink, or for scratches and dents that leave an article fit for use.
          B5. You must report a theft to the police, or a loss in transit to the carrier, and give us the reference. We do not cover baggage left unattended on a beach or in another public place.

          Section C. Winter sports (only if shown on your schedule)
          C1. A person is eligible for this section only if he or she is at least 6 and under 66 years old on the first day of the trip. Age on the day the policy was bought does not matter. Payment of the extra premium does not make an ineligible person eligible, and we will return that premium on request.
          C2. We pay up to GBP 300 for the unused part of a lift pass or of lessons if a doctor certifies that you were unfit to ski.
          C3. We do not cover racing, jumping, or skiing outside marked runs without a qualified guide.

          PART 4. GENERAL EXCLUSIONS
          We do not pay for any loss that arises from war or civil disorder, from confiscation by customs or other officials, from your own unlawful act, or from travel to a place against official government advice. We do not pay for indirect losses, such as lost earnings or the cost of telephone calls made to pursue a claim.

          PART 5. MAKING A CLAIM
          Please tell us as soon as you reasonably can after you come home. Send the claim form with copies of your documents, and keep the originals and any damaged property until the claim is settled, as we may ask to see them. If property is recovered after we have paid, you must tell us, and you may keep it if you repay what we paid for it. We may take action in your name to recover our outlay from anyone responsible for the loss. If a claim is dishonest in any respect we may refuse all of it and cancel the policy without returning the premium.

          PART 6. CANCELLATION AND COMPLAINTS
          You may cancel within 14 days of receiving your documents and have the premium back, provided that the trip has not begun and you have made no claim. If you are unhappy with our service, write to the Member Relations Manager, quoting your policy number. We aim to acknowledge a complaint within five working days and to give a final answer within eight weeks. Complaining does not affect your legal rights.

          PART 7. YOUR INFORMATION AND THE LAW
          We use your information to run the policy, handle claims and prevent fraud, and may share it with reinsurers and loss adjusters for those purposes. Calls may be recorded for training. This contract is governed by the law of England and Wales, and we will communicate with you in English.

          PART 8. HELP WHILE YOU ARE AWAY
          Our assistance desk is open day and night on the number printed on your schedule. It can tell you how to replace a lost passport, pass an urgent message to your family or employer, and put you in touch with an interpreter or a local lawyer. The advice is free, but you must pay for any service that you then choose to use. Speaking to the desk is not the same as making a claim, and its staff cannot tell you whether a claim will be paid.

          PART 9. ABOUT THE MUTUAL
          Larkspur Mutual is owned by its members and has no shareholders. Buying a single-trip policy makes you a member for as long as the policy lasts. Our rules and latest annual report are available from the Secretary, who can also supply this wording in large print or as a recording.
    records:
      - title: Claim form TC-70214
        text: |
          Insured: Rosalind Achterberg. Cover: Standard. Trip: 5 to 19 July 2025. Checked suitcase lost by the airline on 19 July 2025, carrier's reference KSA-55102.
          | Article | Bought | Price paid | Receipt |
          | Suitcase | 2 May 2021 | GBP 180.00 | yes |
          | Waxed jacket | 10 Nov 2023 | GBP 360.00 | yes |
          | Headphones | 3 Jan 2025 | GBP 210.00 | yes |
          | Sandals (pair) | 8 Jul 2025 | EUR 90.00 | yes |
          | Linen dress | 14 Mar 2025 | GBP 85.00 | no proof of any kind |
          | Cash in side pocket | - | GBP 70.00 | - |
          | Total of sterling items | | GBP 905.00 | |
      - title: Letter from Kestrel Sound Airways, 12 August 2025
        text: |
          We regret that bag KSA-55102 must now be treated as lost. We have today paid you GBP 120.00 in full and final settlement, payment reference 88317.
      - title: Handler's note, 20 August 2025
        text: |
          Schedule and receipts seen; loss is covered. Rate for this claim: EUR 1 = GBP 0.85. Member's bank statement shows a credit of GBP 120.00 on 14 August, "KESTREL SOUND 88317". She confirms that she has had nothing more from the airline. Prefers to be called after 4 pm.
    # 108 + 250 (270 capped) + 189 + 76.50 + 40 (capped) + 0 cash = 663.50; less 120 once; less 60 excess.
    label: 483.50

  - id: travel-insurance-2
    family: travel-insurance
    question: What is the total payable under Section A for this delay, in pounds sterling (GBP)?
    rules: *travel
    records:
      - title: Schedule WF-339018
        text: |
          Cover: Plus. Insured: Anselm Okoro-Pike, Delphine Okoro-Pike, Milo Okoro-Pike. Trip: 8 to 22 February 2025. Premium GBP 142.60, paid.
      - title: Itinerary
        text: |
          Flight KS 411, Manchester to Singapore. Departs 8 Feb 2025 at 09:35 (UTC). Arrives 9 Feb 2025 at 06:50 Singapore time (UTC+8). Seats 31A, 31B, 31C.
      - title: Airline's confirmation
        text: |
          KS 411 of 8 February was held at Manchester by a mechanical fault in a hydraulic pump. All times UTC: departed 9 Feb 04:05; arrived Singapore 9 Feb 16:35. Each passenger received meal vouchers worth GBP 20.
      - title: E-mail from Anselm Okoro-Pike, 25 February 2025
        text: |
          We left eighteen and a half hours late! I am claiming for Delphine and me, as we were both on that flight. Milo had exams in the end and stayed at home.
    # Due 8 Feb 22:50 UTC, arrived 9 Feb 16:35 UTC: 17 h 45, two full periods x 45 x two travellers.
    label: 180.00

  - id: travel-insurance-3
    family: travel-insurance
    question: How much is payable under Section B on claim TC-70388, in pounds sterling (GBP)?
    rules: *travel
    records:
      - title: Claim form TC-70388
        text: |
          Insured: Fergus Maddalo. Cover: Plus. Trip: 1 to 10 September 2025. Rucksack snatched from my shoulder on 6 September 2025; police reference 2025/77140. No carrier was involved and nobody else has paid me anything.
          | Article | Price paid | Proof |
          | Rucksack | GBP 95.00 | receipt |
          | Compact camera | GBP 420.00 | receipt |
          | Total claimed | GBP 515.00 | |
          Signed F. Maddalo, 15 September 2025
      - title: Receipts as scanned
        text: |
          FELLGATE OUTDOOR  22/08/2025 14:12  Daypack 28L  95.00  CARD  Thank you for your custom

          [top of slip torn away] ...NSWORTH PHOTOGRAPHIC  Compact camera Orrin Z2  420.00  CARD  Returns accepted within 28 days
      - title: Handler's note, 18 September 2025
        text: |
          Theft is covered. Both receipts accepted as proof of purchase. Camera receipt scanned 17 September 2025. The Z2 has been on sale since 2019.
    # The camera's purchase date is nowhere given: wear of 10%, 30% or 60% gives 438, 354 or 228.
    label: HOLD

  - id: travel-insurance-4
    family: travel-insurance
    question: Are all three people on schedule WF-351277 eligible for Section C?
    rules: *travel
    records:
      - title: Schedule WF-351277, issued 3 November 2025
        text: |
          Cover: Standard, with winter sports (extra premium GBP 81.00, paid). Trip: 14 February 2026 to 21 February 2026.
          | Insured | Date of birth | Age at issue |
          | Henrike Solano | 30 June 1988 | 37 |
          | Pia Solano | 13 February 2020 | 5 |
          | Gordon Threlfall | 19 February 1960 | 65 |
      - title: Endorsement 1 to WF-351277, 1 December 2025
        text: |
          At the member's request the trip dates for all insured persons are changed to 21 February 2026 to 28 February 2026. No change in premium. All other terms continue.
    # The trip now starts on 21 Feb 2026; Gordon turned 66 on 19 Feb 2026.
    label: FAIL

  # ---------------------------------------------------------------- grants
  - id: grants-1
    family: grants
    question: Does application CW-118 meet the partnership funding condition in paragraph 5?
    rules: &grants
      - title: Ottermere Foundation, Community Workshops Fund, guidance for the 2025 round
        text: |
          1. About the fund
          The Foundation was endowed to keep practical skills alive. This fund helps small organisations to open or improve shared workshops in which people can learn to make and mend things. We expect to make about thirty awards in this round. Meeting the conditions below does not guarantee an award, and the trustees' choice among eligible applications is final.

          2. Who may apply
          2.1 We accept applications from charities, co-operatives and other bodies that do not distribute profit, in any country. We do not fund individuals or political parties.
          2.2 Size limit. The applicant's average annual income over its three most recent completed financial years must not exceed GBP 250,000. Income means all incoming money, restricted or unrestricted, except grants given for buying land or buildings. Where figures have been restated, we use the restated ones. Budgets and forecasts are not used.

          3. Closing time
          3.1 An application is on time if our portal receives both the form and the project budget no later than 17:00 London time on 30 May 2025. London is then on British Summer Time, which is UTC+1.
          3.2 The time of receipt is the time in the portal's log. We do not accept applications by post or e-mail.
          3.3 Photographs and letters of support are optional. They may be added during the seven days after the closing time without making the application late.

          4. How the grant is calculated
          4.1 Eligible costs are those in the table, within the limits shown.

          | Cost | Treatment |
          | Tools, machines and benches | eligible in full |
          | Adapting premises, including wiring and dust extraction | eligible in full |
          | Tutors' fees | eligible up to GBP 40 for each hour |
          | Publicity | eligible up to GBP 1,000 in all |
          | Refreshments and celebrations | not eligible |
          | Contingency | not eligible |

          4.2 The grant is 80% of the first GBP 10,000 of eligible costs, 60% of the next GBP 15,000, and 30% of anything beyond that.
          4.3 The result is rounded down to a whole multiple of GBP 50. No grant may be more than GBP 24,000.
          4.4 We calculate the grant ourselves from the latest figures that the applicant has given us. It may be more or less than the sum requested.

          5. Partnership funding
          5.1 The applicant must have secured, from sources other than the Foundation, cash equal to at least 20% of the total project cost.
          5.2 Money is secured if it has been received for the project, if the applicant's governing body has resolved to set it aside from reserves, or if another funder has issued a final, signed offer. A draft offer or an expression of interest is not enough.
          5.3 Volunteers' time and gifts in kind are welcome but are not counted.
          5.4 This condition may be met at any time before the trustees meet on 18 September 2025. Applicants need not tell us about each source as it is confirmed; we will ask for a full list in September.

          6. Assessment
          Two assessors read each eligible application. They consider local need, the applicant's ability to run a workshop safely, and the prospects of the workshop continuing after our money has been spent. An assessor may telephone or visit. Please do not approach individual trustees about your application.

          7. Payment and reporting
          7.1 We pay half of the grant when the grant agreement has been signed, and the rest when we have accepted a progress report. Payments are made in sterling to an account in the organisation's name, and the recipient bears any bank charges.
          7.2 The grant must be spent within eighteen months. Anything left over must be returned. Equipment bought with the grant may not be sold within five years without our agreement.
          7.3 A short final report, with a statement of spending, is due three months after the project ends.

          8. Publicity and personal data
          We publish the name of each recipient, the amount and a sentence about the project. We keep unsuccessful applications for two years and then destroy them. If you need this guidance in another format, the grants office will be glad to help.

          9. If you are not successful
          We write to every applicant within two weeks of the trustees' meeting. We can usually offer a short telephone call to explain the decision, and you are welcome to apply again in a later round.
    as_of: 2025-08-20
    records:
      - title: Application CW-118, summary page (28 May 2025)
        text: |
          Applicant: Saltcote Menders Co-operative. Total project cost: GBP 30,000.
          Other support hoped for: own reserves 2,500; Dunmarrow Town Trust 4,000; volunteers' time valued at 3,200. We are also approaching local firms.
      - title: Board minute, 10 June 2025
        text: |
          Item 4. Resolved unanimously to set aside GBP 2,500 from reserves for the workshop project. Item 5. The gutter is leaking again.
      - title: Letter from Dunmarrow Town Trust, 8 July 2025
        text: |
          Version 0.2 - draft for comment, to go to our committee on 29 July
          Dear Ms Ferrier, We are delighted to offer Saltcote Menders Co-operative GBP 4,000 towards its workshop, payable in October.
          Yours sincerely, [signature and name of chair to be inserted]
    # 6,000 needed; 2,500 secured; the 4,000 is only a draft, and nothing says whether a final offer or other money followed.
    label: HOLD

  - id: grants-2
    family: grants
    question: Was application CW-142 on time under paragraph 3?
    rules: *grants
    records:
      - title: Portal log for CW-142
        text: |
          Times are shown in the account holder's zone, UTC+10.
          | Time | Event |
          | 30 May 2025 22:14 | Form saved, not submitted |
          | 31 May 2025 01:31 | Form received |
          | 31 May 2025 01:38 | Project budget upload failed (file too large) |
          | 31 May 2025 01:52 | Project budget received |
          | 31 May 2025 09:20 | Photographs received (4) |
      - title: E-mail from Wattle Creek Tool Library
        text: |
          So sorry, it was well after midnight here by the time we got it all in, and I fear we have missed the 30th. Could you let us know? Bronwyn Takacs, secretary
    # Form 16:31 and budget 16:52 London time on 30 May (UTC+10 less 9 hours); photographs may follow.
    label: PASS

  - id: grants-3
    family: grants
    question: If application CW-097 is chosen, what grant does paragraph 4 produce, in pounds sterling (GBP)?
    rules: *grants
    records:
      - title: Project budget, CW-097, Brackenfoot Makers (20 May 2025)
        text: |
          | Line | GBP |
          | Lathe, bandsaw and hand tools | 11,640 |
          | Benches | 2,300 |
          | Rewiring and dust extraction | 8,900 |
          | Subtotal, capital | 22,840 |
          | Tutor, 120 hours at 48 | 5,760 |
          | Leaflets and local press adverts | 1,450 |
          | Opening-day party | 600 |
          | Contingency | 1,500 |
          | TOTAL | 32,150 |
          Grant requested: 20,000
      - title: E-mail from the applicant's treasurer, 27 May 2025
        text: |
          The electrician has been back. Please read 9,475 for rewiring and dust extraction in place of 8,900. Nothing else changes. Our charity number is on the form. Idris Vantongeren
    # Eligible 11,640 + 2,300 + 9,475 + 4,800 + 1,000 = 29,215; 8,000 + 9,000 + 1,264.50 = 18,264.50, down to a multiple of 50.
    label: 18250

  - id: grants-4
    family: grants
    question: Is Pennywhistle Yard within the size limit in paragraph 2.2?
    rules: *grants
    as_of: 2025-06-10
    records:
      - title: Pennywhistle Yard, financial summary (years to 31 March)
        text: |
          | GBP '000 | 2022 | 2023 | 2024 | 2025 | 2026 budget |
          | Unrestricted income | 120 | 171 | 188 | 204 | 150 |
          | Restricted income | 35 | 52 | 149 | 66 | 40 |
          | Total income | 155 | 223 | 337 | 270 | 190 |
          | Expenditure | 149 | 219 | 240 | 251 | 188 |
          Note 1. Restricted income for 2024 includes a grant of 90 for buying the freehold of the yard. There has been no other grant for land or buildings in any year.
      - title: Letter from the independent examiner, 2 June 2025
        text: |
          Since the summary was printed, unrestricted income for the year to March 2023 has been restated from GBP 171,000 to GBP 185,000, as course fees had wrongly been netted against costs. The other years are final and unchanged. Our fee note follows.
    # (237 + 247 + 270) / 3 = 251.33 thousand, above 250.
    label: FAIL

  # ---------------------------------------------------------------- tenancy (French)
  - id: bail-1
    family: bail
    question: À quelle date le préavis de Mme Vaurenne expire-t-il ?
    rules: &bail
      - title: Résidence des Tilleuls-Bas, conditions générales de location
        text: |
          Article 1. Parties
          Les logements appartiennent en indivision à Mme Aliénor Castagnac, à M. Basile Castagnac et à Mme Maud Lherbier (« les bailleurs »). Le cabinet Orsenne Gestion (« le gérant ») reçoit les paiements et les courriers pour leur compte.

          Article 2. Loyer
          2.1 Le loyer et la provision pour charges sont payables d'avance. Leur total doit être parvenu au gérant au plus tard le 5 du mois concerné.
          2.2 Le locataire peut payer en une ou plusieurs fois, par virement, par chèque ou en espèces à l'agence. Une quittance est remise gratuitement sur demande.

          Article 3. Congé donné par le locataire
          3.1 Le préavis est de trois mois pour un logement vide et d'un mois pour un logement meublé.
          3.2 Le congé est donné par lettre recommandée ; un courriel est sans effet. Le préavis court à compter du jour où la lettre est effectivement remise au gérant.
          3.3 Il expire le jour du dernier mois qui porte le même quantième que le jour de la remise ou, à défaut d'un tel quantième, le dernier jour de ce mois. Il n'est pas prorogé s'il expire un samedi, un dimanche ou un jour férié.

          Article 4. Dépôt de garantie
          4.1 Le dépôt est restitué sans intérêts, après déduction des loyers impayés et de la part du locataire dans les dégradations. Le solde de la régularisation des charges s'y ajoute s'il est en faveur du locataire et s'en déduit dans le cas contraire.
          4.2 La part du locataire est un pourcentage du coût TTC de la remise en état, selon l'âge de l'élément à la date de sortie :

          | Élément | Moins de 3 ans | De 3 ans à moins de 7 ans | 7 ans et plus |
          | Peintures | 100 % | 50 % | 0 % |
          | Sols | 100 % | 70 % | 30 % |
          | Clés et badges | 100 % | 100 % | 100 % |

          4.3 Le ménage, si le logement est rendu sale, est retenu à son coût TTC dans la limite de 80 euros.

          Article 5. Sous-location
          Toute sous-location exige l'accord écrit de chacun des bailleurs, donné avant son premier jour. Un courriel vaut écrit. Un bailleur peut donner procuration écrite à un autre pour répondre en son nom. Le gérant n'a pas ce pouvoir.

          Article 6. Dispositions diverses
          Le locataire assure le logement, en use paisiblement et ne laisse aucun objet dans les parties communes. Les vélos sont rangés dans le local prévu à cet effet.
    records:
      - title: Fiche du logement 12
        text: |
          Locataire : Clémence Vaurenne. Deux-pièces loué vide, avec cave. Entrée le 1er septembre 2022. Loyer : 640 € hors charges.
      - title: Courriel de la locataire, 24 juillet 2025
        text: |
          Bonjour, je vous annonce mon départ, le recommandé suit. J'aimerais rendre les clés vers le 24 octobre. Mes meubles partiront la veille. C. Vaurenne
      - title: Suivi de la lettre recommandée de congé
        text: |
          | 25/07/2025 | Déposée par l'expéditrice |
          | 28/07/2025 | Présentée, agence fermée, avis de passage laissé |
          | 31/07/2025 | Remise à Orsenne Gestion contre signature |
    # Logement vide : trois mois à compter de la remise du 31 juillet 2025.
    label: 2025-10-31

  - id: bail-2
    family: bail
    question: Quelle somme, en euros (EUR), doit être restituée à M. Tréguennec au titre de l'article 4 ?
    rules: *bail
    closed: true
    records:
      - title: Compte du logement 7, Yann Tréguennec
        text: |
          Dépôt de garantie versé : 780,00 €. Sortie le 30 juin 2025. Loyers : tous réglés.
          Régularisation définitive des charges : provisions versées 420,00 € ; charges réelles 376,40 €. Solde non encore remboursé.
      - title: État des lieux de sortie, signé des deux parties
        text: |
          Dégradations imputables au locataire : peinture du séjour (refaite le 15 mars 2021), tachée ; sol de la chambre (posé le 10 septembre 2016), brûlé ; un badge perdu. Logement rendu sale. Boîte aux lettres en bon état.
      - title: Facture Rénov'Aubrac n° 2291
        text: |
          | Poste | HT | TTC |
          | Peinture du séjour | 350,00 | 385,00 |
          | Sol de la chambre | 290,00 | 319,00 |
          | Badge | 20,00 | 24,00 |
          | Ménage | 105,00 | 126,00 |
          | Total | 765,00 | 854,00 |
      - title: Avoir n° 2291-A
        text: |
          Erreur de métrage sur la peinture du séjour : avoir de 30,00 € HT, soit 33,00 € TTC, sur la facture n° 2291.
    # 780 + 43,60 - (352 x 50 % + 319 x 30 % + 24 + 80) = 823,60 - 375,70.
    label: 447.90

  - id: bail-3
    family: bail
    question: M. Delcambray a-t-il réglé la totalité du loyer et de la provision d'octobre 2025 dans le délai de l'article 2 ?
    rules: *bail
    as_of: 2025-10-20
    records:
      - title: Avis d'échéance du 24 septembre 2025
        text: |
          Logement 3, M. Octave Delcambray. Octobre 2025 : loyer 715,00 € ; provision pour charges 65,00 € ; total 780,00 €. Le ramonage aura lieu le 14 octobre.
      - title: Avis de crédit de la Banque du Haut-Lignon
        text: |
          Compte Orsenne Gestion. Virement reçu le 02/10/2025 : 715,00 €. Émetteur : O. DELCAMBRAY. Libellé : LOGT 3 OCTOBRE. Référence VR-60418.
      - title: Courriel du locataire, 2 octobre 2025
        text: |
          Bonjour, mon virement VR-60418 est parti ce matin. Par ailleurs, l'interphone grésille toujours. Cordialement, O. Delcambray
    # Un seul virement de 715 sur 780 est attesté ; le dossier n'est pas clos et rien n'exclut un autre paiement de 65.
    label: HOLD

  - id: bail-4
    family: bail
    question: La sous-location du logement 9 à M. Ilan Roquebert a commencé le 1er juillet 2025. Les accords exigés par l'article 5 avaient-ils été obtenus ?
    rules: *bail
    records:
      - title: Courriels reçus par la locataire du logement 9
        text: |
          10 juin 2025, Maud Lherbier : Je ne suis pas favorable à cette sous-location tant que je n'ai pas vu l'attestation d'assurance.
          12 juin 2025, Aliénor Castagnac : J'accepte la sous-location du logement 9 à M. Roquebert à partir du 1er juillet, en mon nom et au nom de mon frère Basile.
          27 juin 2025, Maud Lherbier : Attestation bien reçue, merci. Je donne donc mon accord à la sous-location du logement 9 à M. Roquebert. Bon stage à Lisbonne !
      - title: Document du 3 février 2025
        text: |
          Je soussigné Basile Castagnac, en mission à l'étranger, donne procuration à ma sœur Aliénor Castagnac pour répondre en mon nom à toute demande des locataires de la Résidence des Tilleuls-Bas, sous-locations comprises, jusqu'au 31 décembre 2025. Signé : B. Castagnac
    # Aliénor le 12 juin, Basile par procuration le même jour, Maud le 27 juin : trois accords écrits avant le 1er juillet.
    label: PASS

  # ---------------------------------------------------------------- payroll
  - id: payroll-1
    family: payroll
    question: What is Marek Dunstable's gross pay for the week beginning 3 March 2025, in pounds sterling (GBP)?
    rules: &payroll
      - title: Cobbold Vale Bakeries, pay and hours agreement for hourly staff
        text: |
          1. The pay week
          The pay week runs from Monday to Sunday. A shift belongs wholly to the day on which it starts. Wages are paid on the second Friday after the week ends.

          2. Hourly rates (GBP)

          | Site | Grade | Under 21 | 21 and over |
          | Millgate | Packer | 10.60 | 12.40 |
          | | Baker | 12.10 | 14.20 |
          | Quayside | Packer | 11.00 | 12.90 |
          | | Baker | 12.70 | 14.80 |

          The rate for the whole week is set by the employee's home site, grade and age on the Monday of that week.

          3. Paid time
          3.1 Paid time for a shift is the time from clocking in to clocking out, less the recorded break, rounded down to a whole quarter of an hour.
          3.2 A supervisor's written correction replaces the clock reading, for all purposes of this agreement.
          3.3 The first 37 paid hours in a week are paid at the hourly rate, and any further hours at one and a half times that rate. Gross pay is the sum of these and any call-out payments, rounded to the nearest penny.

          4. Rest
          There must be at least 11 hours between the end of one shift and the start of the next. This cannot be waived, even at the employee's request.

          5. Call-outs
          A fixed payment is made for each occasion on which an employee attends a site in answer to a call. Call-outs are not shifts and do not count as paid time. Advice given by telephone earns nothing.

          | Site attended | Monday to Friday | Saturday or Sunday |
          | Millgate | GBP 32.00 | GBP 55.00 |
          | Quayside | GBP 38.50 | GBP 55.00 |

          6. Punctuality award
          An employee earns the award for a calendar month if he or she clocked in no later than the rostered start on every shift rostered in that month. The award is a shop voucher and is not part of gross pay.

          7. Queries
          Raise any query with your supervisor first. Errors are put right in the next pay run. Nothing in this agreement reduces a statutory entitlement.
    records:
      - title: Personnel card
        text: |
          Marek Dunstable, no. 2208. Born 5 March 2004. Home site Quayside. Packer until 31 January 2025; Baker from 1 February 2025. Locker 41.
      - title: Full clock report, 3 to 9 March 2025, no. 2208
        text: |
          | Day | In | Out | Break (min) |
          | Mon 3 | 05:00 | 13:40 | 30 |
          | Tue 4 | 05:00 | 14:05 | 30 |
          | Wed 5 | 04:55 | 13:20 | 30 |
          | Thu 6 | 05:00 | 23:59 | 30 |
          | Fri 7 | 21:30 | 06:20 (Sat) | 45 |
          Shifts: 5. Call-outs: none.
      - title: Note from N. Abernethy, supervisor, 10 March
        text: |
          Marek forgot to clock out on Thursday 6th and the machine put in 23:59. He finished at 14:00. Break as recorded. Thanks to all who signed his birthday card.
    # Aged 20 on Monday, so 12.70; 8 + 8.5 + 7.75 + 8.5 + 8 = 40.75 h; 37 x 12.70 + 3.75 x 19.05 = 541.3375.
    label: 541.34

  - id: payroll-2
    family: payroll
    question: Was the rest rule in clause 4 kept between all of the shifts on this report?
    rules: *payroll
    records:
      - title: Full clock report, 7 to 13 April 2025, Yusra Penhaligon
        text: |
          | Day | In | Out | Break (min) |
          | Mon 7 | 14:00 | 22:00 | 30 |
          | Tue 8 | 09:00 | 17:30 | 30 |
          | Wed 9 | 17:00 | 01:15 (Thu) | 30 |
          | Thu 10 | 12:00 | 19:00 | 30 |
          | Sat 12 | 06:00 | 12:00 | 0 |
          Supervisor's corrections: none.
      - title: Message from Yusra to her supervisor, 8 April
        text: |
          Happy to come in at noon on Thursday instead of two, it suits me better as I have choir in the evening.
    # Thursday 01:15 to 12:00 is 10 h 45, under 11 hours, and cannot be waived.
    label: FAIL

  - id: payroll-3
    family: payroll
    question: What do Colm Iwasaki's call-out payments for June 2025 come to, in pounds sterling (GBP)?
    rules: *payroll
    records:
      - title: Call-out claim for the whole of June 2025, Colm Iwasaki (home site Millgate)
        text: |
          | Date | Ticket | Site | What happened |
          | Tue 3 June | 811 | Quayside | attended, prover alarm |
          | Thu 12 June | 826 | Millgate | attended, flour silo jam |
          | Thu 12 June | 826 | Millgate | attended, flour silo jam |
          | Wed 18 June | 840 | Quayside | talked Ana through the reset by phone, did not go in |
          | Sun 22 June | 847 | (blank) | attended, freezer door |
          | Fri 27 June | 859 | Quayside | attended, oven 2 |
      - title: Supervisor's e-mail, 2 July 2025
        text: |
          I have checked Colm's claim. Ticket 826 was a single visit, keyed twice. He certainly went in for 847, to either Millgate or Quayside, but neither of us can remember which. The rest is right.
    # 38.50 + 32.00 + 55.00 (Sunday, the same at either site) + 38.50.
    label: 164.00

  - id: payroll-4
    family: payroll
    question: Did Tamsin Oduya earn the punctuality award for May 2025?
    rules: *payroll
    as_of: 2025-06-04
    records:
      - title: Roster for May 2025, Tamsin Oduya (weekend packer)
        text: |
          Saturdays 3, 10, 17, 24 and 31 May, start 06:00. Sundays 11 and 25 May, start 07:00.
      - title: Clock report, T. Oduya, printed 27 May 2025
        text: |
          | Date | In | Out |
          | 03/05 | 05:52 | 14:01 |
          | 10/05 | 05:57 | 14:00 |
          | 11/05 | 06:49 | 13:03 |
          | 17/05 | 06:00 | 14:06 |
          | 24/05 | 05:55 | 14:02 |
          | 25/05 | 06:58 | 13:00 |
          Late arrivals: 0
    # The report was printed on 27 May; nothing shows the rostered shift of 31 May.
    label: HOLD

  # ---------------------------------------------------------------- freight
  - id: freight-1
    family: freight
    question: Was consignment NB-55920 delivered within the Express guarantee?
    rules: &freight
      - title: Northbarrow Freight, tariff and conditions of carriage 2025
        text: |
          1. Application
          1.1 These conditions govern every consignment that Northbarrow Freight accepts for carriage by road. Terms printed on a customer's order have no effect. Drivers have no authority to vary these conditions.
          1.2 A consignment is all the pieces sent at one time from one address to one consignee under one consignment number.
          1.3 A working day is Monday to Friday, other than these holidays in 2025: 1 January, 18 April, 21 April, 5 May, 26 May, 25 August, 25 December and 26 December.

          2. Chargeable weight
          2.1 The volumetric weight of a piece, in kilograms, is its length times its width times its height, in centimetres, divided by 5,000.
          2.2 Each piece is counted at the greater of its actual and its volumetric weight. The pieces are added together and the total is rounded up to a whole kilogram. That is the chargeable weight.
          2.3 Where our depot has weighed or measured a piece, the depot's figures replace those declared by the sender.

          3. Rates
          3.1 One rate, chosen by the chargeable weight, applies to the whole consignment. Rates are in pounds sterling per kilogram.

          | Zone | Service | Up to 50 kg | 51 to 150 kg | 151 kg and over |
          | 1 Mainland | Economy | 0.95 | 0.78 | 0.61 |
          | | Express | 1.50 | 1.24 | 0.99 |
          | 2 Highlands | Economy | 1.35 | 1.12 | 0.90 |
          | | Express | 2.10 | 1.76 | 1.45 |
          | 3 Islands | Economy | 1.90 | 1.62 | 1.33 |
          | | Express | 2.95 | 2.48 | 2.05 |

          3.2 The freight is the chargeable weight multiplied by the rate. A fuel surcharge of 8.5% is added to the freight, but not to extras.
          3.3 The extras, charged once for each consignment if requested, are GBP 18.00 for a tail-lift and GBP 6.50 for a telephone call before delivery.
          3.4 The total charge is the freight, the fuel surcharge and the extras, rounded to the nearest penny at the end. All prices exclude VAT.

          4. Limits of size and weight
          4.1 A consignment is within our limits if no piece has an actual weight above 120 kg, no piece is longer than 240 cm on any side, and the actual weight of all pieces together is not above 500 kg. Packaging counts as part of the piece.
          4.2 Larger loads may be carried by our pallet division under a separate quotation.

          5. Packing and prohibited goods
          5.1 The sender must pack goods to withstand ordinary handling and stacking, and must label every piece with the consignee's name and postcode.
          5.2 We do not carry live animals, cash, firearms, explosives or goods that need refrigeration. We may open a piece if we reasonably suspect that it contains such goods.

          6. Express guarantee
          6.1 An Express consignment is within the guarantee if it is delivered no later than 12:00 on the first working day after collection in Zone 1, or on the second working day after collection in Zones 2 and 3.
          6.2 Delivery takes place when the goods are handed over at the consignee's address. The driver's record and the consignee's receiving record are both evidence of the time, and neither takes precedence over the other.
          6.3 If we miss the guarantee we will credit the difference between the Express and Economy freight. Economy transit times are estimates only.

          7. Claims
          7.1 Written notice of damage must reach us no later than the seventh working day after the day of delivery. The day of delivery is not counted. Where a consignment is delivered in parts, time runs from the delivery of the last part.
          7.2 Notice of the loss of a whole consignment must reach us within 28 calendar days after collection.
          7.3 Our liability is limited to GBP 13 for each kilogram of the actual weight of the goods lost or damaged. We are not liable for loss of profit. Customers are advised to insure valuable goods.

          8. Payment and general
          8.1 Account customers must pay by the end of the month following the month of invoice. A claim is not a reason to withhold payment. We may hold goods against unpaid charges.
          8.2 These conditions are governed by English law. If any of them is found to be unenforceable, the others continue to apply.
          8.3 We may use subcontractors for any part of the carriage, and they have the benefit of these conditions. We use the names and telephone numbers of consignees only to arrange delivery and to deal with claims.
    records:
      - title: Consignment note NB-55920
        text: |
          Express, Zone 1. Collected Friday 23 May 2025 at 15:10. Two cartons of printed labels for Ferncastle Preserves Ltd.
      - title: Driver's run sheet, Tuesday 27 May 2025
        text: |
          Drop 9 | NB-55920 | Ferncastle Preserves | 2 ctns | handed over 11:48 | taken by R. Mabey | roadworks on the bypass
      - title: Ferncastle Preserves goods-in book, 27 May 2025
        text: |
          Northbarrow | NB-55920 | 2 cartons, good condition | handed over 12:25 | R. Mabey
    # Due by 12:00 on 27 May (26 May is a holiday); two records of equal rank give 11:48 and 12:25.
    label: HOLD

  - id: freight-2
    family: freight
    question: What is the total charge for consignment NB-56311, excluding VAT, in pounds sterling (GBP)?
    rules: *freight
    records:
      - title: Booking NB-56311
        text: |
          Sender: Ashlin Lampworks. Zone 2. Service: Economy. Tail-lift: yes. Call before delivery: no. Value of goods GBP 2,900.
          | Piece | L x W x H (cm) | Declared kg |
          | 1 | 100 x 60 x 50 | 31 |
          | 2 | 80 x 50 x 40 | 44 |
          | 3 | 60 x 60 x 55 | 22 |
          | Total | | 97 |
      - title: E-mail exchange before collection
        text: |
          Ashlin: Please make NB-56311 Express, the hotel opens next week. Everything else as booked.
          Northbarrow: Done, now Express.
      - title: Depot check, NB-56311
        text: |
          Piece 2 weighed at 50.6 kg; dimensions as declared. Pieces 1 and 3 as declared. Bay 4, operator LK.
    # 60 + 50.6 + 39.6 = 150.2, up to 151 kg; x 1.45 = 218.95; x 1.085 = 237.56075; + 18.
    label: 255.56

  - id: freight-3
    family: freight
    question: What is the last date on which written notice of damage to consignment NB-54102 may reach Northbarrow?
    rules: *freight
    records:
      - title: Tracking, NB-54102 (three pieces)
        text: |
          | 10 Apr 2025 | Collected, 3 pieces |
          | 14 Apr 2025 | Delivered, pieces 1 and 2 |
          | 15 Apr 2025 | Piece 3 found at wrong depot |
          | 16 Apr 2025 | Delivered, piece 3. Consignment complete |
          | 17 Apr 2025 | Invoice raised |
      - title: Consignee's internal message, 22 April 2025
        text: |
          Only unpacked the shelving today. Piece 1 has a bent upright. Can someone find out how long we have to tell the carrier? Wilf
    # From 16 April, skipping 18 and 21 April: 17, 22, 23, 24, 25, 28, 29.
    label: 2025-04-29

  - id: freight-4
    family: freight
    question: Is the consignment that Gantry Stoneware describes within the limits in clause 4.1?
    rules: *freight
    records:
      - title: E-mail from Gantry Stoneware, 2 October 2025
        text: |
          We have four crates of planters and one long box of canes to go to a garden centre, and that is the whole consignment. Our platform scale is away for repair, so I can't give exact weights, but each crate, packed, is certainly between 95 and 112 kg. The crates are each 110 x 90 x 80 cm. The box weighs 18 kg packed and is 2.6 m x 20 cm x 20 cm. Economy will do. Petra Lindqvist-Roe
      - title: Second e-mail from Gantry Stoneware, 2 October 2025
        text: |
          Sorry, I read the wrong line of the packing list. The box is 2.3 m long. Its weight and the other measurements are as I gave them.
    # Heaviest piece at most 112 kg; total at most 4 x 112 + 18 = 466 kg; longest side 230 cm; volumetric weight is irrelevant.
    label: PASS

  # ---------------------------------------------------------------- licensing
  - id: licensing-1
    family: licensing
    question: Does Mr Baptiste-Wray meet the training condition in paragraph 3 for his application?
    rules: &licensing
      - title: Borough of Elverstoke, street trading licence scheme
        text: |
          1. Introduction
          Nobody may sell goods from a stall or vehicle in a designated street without a licence. A licence lasts for one year, is personal to the holder and must be displayed while trading.

          2. Complete applications
          2.1 An application is complete once the Council has received all of the following: (a) the application form, signed by the applicant; (b) the fee of GBP 185; and (c) a certificate of public liability insurance for at least GBP 5 million.
          2.2 The items may be sent separately, by post, by e-mail or over the counter at any Council office. A signed copy may be sent to replace an unsigned form.

          3. Training
          An applicant who will sell food must hold a Food Hygiene certificate at Level 2 or Level 3, awarded no more than 36 months before the date of the application. A Level 1 certificate is not accepted. Written confirmation from the training provider is sufficient evidence.

          4. Time for a decision
          4.1 The Council must decide an application by the fifteenth working day after the day on which it became complete.
          4.2 Working days are Monday to Friday, except public holidays. The public holidays in winter 2025-26 are 25 December, 26 December and 1 January. Other days on which the offices are shut still count as working days.

          5. Penalty points and renewal
          5.1 Points are recorded as follows.

          | Breach | Points |
          | Licence not displayed | 2 |
          | Waste left at the pitch | 3 |
          | Trading outside permitted hours | 4 |
          | Obstructing the highway | 5 |

          5.2 A holder qualifies for automatic renewal only if he or she has fewer than 10 points for breaches committed in the 12 months ending on the day the licence expires. Points cancelled on appeal are disregarded. Other renewals go to the Licensing Sub-Committee.

          6. General
          The fee is not returned if an application is refused. Information supplied may be shared with other public bodies for the prevention of fraud.
    records:
      - title: Application ST-2291, dated 6 October 2025
        text: |
          Applicant: Lucien Baptiste-Wray. Goods: hot filled flatbreads. Pitch: Corn Street, bay 4. Certificate: lost in a house move, the college will write.
      - title: E-mail from the registrar, Hallowfield Catering College
        text: |
          I confirm that Lucien Baptiste-Wray was awarded our Food Hygiene certificate on 17 November 2022, and still holds it. It was either Level 2 or Level 3: both groups sat that day and our old system did not keep the level. He had earlier taken Level 1, in March 2019.
    # Either level is accepted, and 17 Nov 2022 is within 36 months before 6 Oct 2025.
    label: PASS

  - id: licensing-2
    family: licensing
    question: By what date must the Council decide application ST-2340?
    rules: *licensing
    closed: true
    records:
      - title: Case log, ST-2340, Orla Finnemore (cut flowers)
        text: |
          | Date | Entry |
          | 08/12/2025 | Signed form received |
          | 09/12/2025 | Fee GBP 185 received |
          | 10/12/2025 | Public liability certificate received, limit GBP 2m; applicant telephoned |
          | 15/12/2025 | New public liability certificate received, limit GBP 5m |
          | 17/12/2025 | Acknowledgement posted |
      - title: Staff notice
        text: |
          The Civic Centre will be shut from 25 December to 1 January inclusive, to save on heating. Please empty the fridges.
    # Complete 15 Dec; 16-19 (4), 22-24 (7), 29-31 (10), 2 Jan (11), 5-8 Jan (15).
    label: 2026-01-08

  - id: licensing-3
    family: licensing
    question: Does Ms Karavelle qualify for automatic renewal of her licence, which expired on 30 September 2025?
    rules: *licensing
    as_of: 2025-10-02
    records:
      - title: Full enforcement history, licence 0417, Zofia Karavelle, printed 1 October 2025
        text: |
          | Notice | Committed | Recorded | Breach |
          | 301 | 24 Sep 2024 | 3 Oct 2024 | Obstructing the highway |
          | 344 | 14 Dec 2024 | 16 Dec 2024 | Trading outside permitted hours |
          | 372 | 8 Mar 2025 | 10 Mar 2025 | Licence not displayed |
          | 398 | 17 May 2025 | 19 May 2025 | Waste left at the pitch |
          | 431 | 9 Aug 2025 | 11 Aug 2025 | Waste left at the pitch |
      - title: Letter from the appeals clerk, 1 October 2025
        text: |
          To confirm the position: you appealed against notices 372 and 398 only. The points under notice 372 were cancelled. The appeal against notice 398 was dismissed. The time for any further appeal on any notice has passed.
    # 301 is outside the period and 372 cancelled; 4 + 3 + 3 = 10, which is not fewer than 10.
    label: FAIL

  - id: licensing-4
    family: licensing
    question: Was application ST-2318 complete by 14 November 2025?
    rules: *licensing
    as_of: 2025-11-21
    records:
      - title: Application form ST-2318, stamped received 3 November 2025
        text: |
          Applicant: Barnaby Eze-Holt. Goods: second-hand books and maps. Days: Friday and Saturday.
          I declare that the above is true.
          Signature of applicant: [left blank]     Date: 1 November 2025
      - title: Cashier's receipt 771902
        text: |
          4 November 2025. Street trading fee, ST-2318. GBP 185.00, debit card. Received with thanks.
      - title: Insurance certificate, stamped received 5 November 2025
        text: |
          Tarnwick Assurance. Insured: Barnaby Eze-Holt. Public liability GBP 5,000,000. Period: 1 November 2025 to 31 October 2026. Signed for the insurer: M. Oakeshott.
    # Fee and insurance are in; the one form seen is unsigned, and nothing says that no signed copy came by 14 November.
    label: HOLD

  # ---------------------------------------------------------------- warranty
  - id: warranty-1
    family: warranty
    question: What is the last day of the warranty period for oven CV6-20871?
    rules: &warranty
      - title: Halden & Crewe commercial ovens, limited warranty
        text: |
          1. Our promise
          We will repair or, at our choice, replace an oven that fails during the warranty period because of a defect in materials or manufacture. This warranty is given to the first business that buys the oven and cannot be transferred.

          2. Warranty period
          2.1 The start date is the day of installation, or the 60th calendar day after the invoice date if that is earlier.
          2.2 The period is 24 months. It is 36 months if the oven is registered with us within 30 calendar days after installation.
          2.3 The last day of the period is the day before the relevant anniversary of the start date. Repairs do not extend the period.

          3. Servicing condition
          The oven must be serviced by an approved engineer at least once in each completed year after installation. Any approved engineer may be used; engineers do not report their visits to us, so please keep your paperwork.

          4. What is not covered
          We do not cover: (a) lamps, door seals and glass; (b) a failure caused by limescale; (c) a failure caused by a cleaning product that we have not approved; or (d) loss of food or trade. The only approved cleaning products are HC Clean and HC Rinse. The finding of the engineer whom we send is conclusive as to the cause of a failure.

          5. Engineers' reports
          A report is acceptable for reimbursement only if the report itself states (a) the serial number of the oven, (b) the date of the visit, (c) the fault found and (d) the engineer's approval number. Whether the repair is covered is a separate matter.

          6. Other rights
          This warranty is in addition to your rights against the dealer who sold you the oven. Parts that we remove become our property.
    records:
      - title: Dealer's invoice 40662
        text: |
          Invoice date 10 January 2024. Sold to The Copper Quince Ltd. One CV6 oven, serial CV6-20871, GBP 6,480.00 plus VAT. Delivered 17 January. Paid 8 February.
      - title: Installer's sheet
        text: |
          CV6-20871 installed and tested 2 April 2024. Put back from 5 February because the kitchen floor was not ready.
      - title: Automatic e-mail from Halden & Crewe, 29 April 2024
        text: |
          Thank you. Oven CV6-20871 was registered today. Look out for our spring recipe booklet.
    # 60th day after 10 Jan 2024 is 10 Mar 2024 (leap year), before installation; registered on day 27, so 36 months.
    label: 2027-03-09

  - id: warranty-2
    family: warranty
    question: Has the servicing condition in clause 3 been met for oven CV10-11406?
    rules: *warranty
    as_of: 2025-09-15
    records:
      - title: Registration card
        text: |
          Oven CV10-11406. Owner: Stannard Lane Nursery School Ltd. Installed 12 June 2023. Registered 20 June 2023.
      - title: Service sheet, Brightwater Catering Engineers
        text: |
          21 May 2024. CV10-11406. Annual service carried out, descaled, all in order. Approved engineer no. HC-0482. Next service recommended May 2025.
      - title: Service sheet, Mossop Kitchen Care
        text: |
          19 May 2025. Dishwasher DW-3, serial 77120, at Stannard Lane Nursery School. Annual service carried out. Engineer no. HC-0615.
      - title: E-mail from the school's office, 12 September 2025
        text: |
          The oven's fan has stopped. I only started here last week, and attach two sheets that were in the kitchen drawer. Imogen Sarr
    # Year one is shown; the 2025 sheet is for a dishwasher, and nobody says the oven had no service in year two.
    label: HOLD

  - id: warranty-3
    family: warranty
    question: Is the failure of the steam generator in oven CV6-23350 covered by the warranty?
    rules: *warranty
    records:
      - title: Customer file
        text: |
          Pargeter's Deli, first owner. CV6-23350 invoiced 3 February 2025, installed 10 February 2025, registered the same day. Steam generator failed 6 October 2025.
      - title: Report of the engineer sent by Halden & Crewe, 8 October 2025
        text: |
          Element burnt through. No defect in materials or manufacture. The cause is one of two things, and the part is too far gone to say which: limescale, or attack by the Blitzo caustic cleaner that staff have been pouring into the generator. Door and controls are fine. A. Rennick, HC-0233
      - title: E-mail from the owner, 9 October 2025
        text: |
          The oven is eight months old and your own man can't say what did it, so I expect a free repair.
    # The cause is limescale or an unapproved cleaner; each is excluded, by 4(b) or 4(c).
    label: FAIL

  - id: warranty-4
    family: warranty
    question: Does job report 5518 state everything that clause 5 requires?
    rules: *warranty
    records:
      - title: Job report 5518, Brightwater Catering Engineers
        text: |
          Customer: Hotel Marisande. Call logged 11 Aug 2025. Order no.: not given.
          On site 13 Aug 2025, 08:40 to 10:05, parking GBP 4.20. Chef said oven (s/n CV10-19954) was slow to heat. Found the door seal split along the hinge side, letting heat out. Fitted new seal, tested to 220 C.
          Customer's signature: nobody available.
          K. Adeyemi-Frost
          Brightwater Catering Engineers | Halden & Crewe engineer approval no. HC-0482 | Terms 30 days
      - title: Note from the warranty desk
        text: |
          5518 came in without the invoice. Seals are a wear part in any case. Someone to check the paperwork before we reply.
    # Serial number, visit date, fault and approval number all appear; cover and signature are not asked about.
    label: PASS

  # ---------------------------------------------------------------- education
  - id: education-1
    family: education
    question: What is Noor Vasquez-Lyle's module mark for Bookkeeping II?
    rules: &education
      - title: Wexcombe College of Commerce, regulations for evening diplomas
        text: |
          1. Module marks
          1.1 Each module has six assignments and one examination, all marked out of 100. An assignment that is not handed in scores zero.
          1.2 An assignment handed in late loses 5 marks for each day or part of a day, unless it is within an extension granted by the tutor.
          1.3 The coursework mark is the average of the best four assignment marks, after penalties. It is not rounded.
          1.4 The module mark is 40% of the coursework mark plus 60% of the examination mark, rounded to the nearest whole number, with halves rounded up.
          1.5 A mark given on review replaces the original mark, whether it is higher or lower.

          2. Attendance
          2.1 To sit the examination a student must have attended at least 80% of the sessions that count.
          2.2 Sessions cancelled by the College, and sessions missed with a medical certificate, do not count. Every other session counts.
          2.3 A student who arrives more than 20 minutes after the start is treated as absent.

          3. Distinction
          The diploma has four modules. A student qualifies for a distinction if the average of the four module marks, weighted by credits and rounded to the nearest whole number (halves up), is at least 70, and no module mark is below 55. Optional workshops are ignored.

          4. Withdrawal
          4.1 A student withdraws on the day the Registry receives written notice. Telling a tutor is not notice.
          4.2 The refund is a share of the tuition paid by the student, net of any money already returned. The registration fee is never refunded.

          | Withdrawal | Share refunded |
          | Before the first day of term | 100% |
          | Up to 14 calendar days after the first day of term | 75% |
          | 15 to 35 calendar days after the first day of term | 40% |
          | Later | none |

          5. Appeals
          A student may appeal to the Academic Board on a point of procedure, but not against an examiner's judgment.
    records:
      - title: Mark sheet, Bookkeeping II, Noor Vasquez-Lyle
        text: |
          | Piece | Mark before penalties | Handed in |
          | A1 | 72 | on time |
          | A2 | 81 | 26 hours late, no extension |
          | A3 | 58 | on time |
          | A4 | - | not handed in |
          | A5 | 77 | 2 days late, within a 3-day extension granted by the tutor |
          | A6 | 66 | on time |
          | Examination | 61 | |
          Class average for the examination: 59
      - title: Notice from the examinations office, 8 July 2025
        text: |
          Ms Vasquez-Lyle's Bookkeeping II examination script has been reviewed. The mark on review is 65. The review fee of GBP 20 will be returned.
    # Best four 77, 72, 71, 66 average 71.5; 28.6 + 39 = 67.6, rounded.
    label: 68

  - id: education-2
    family: education
    question: Does Piers Anand-Whitlock meet the attendance requirement to sit the Business Law examination?
    rules: *education
    closed: true
    records:
      - title: Register, Business Law, spring 2025, Piers Anand-Whitlock
        text: |
          Twelve sessions were timetabled, each starting at 18:30.
          | Date | Entry |
          | 7 Jan | arrived 18:25 |
          | 14 Jan | arrived 18:30 |
          | 21 Jan | cancelled by the College (boiler) |
          | 28 Jan | arrived 18:50 |
          | 4 Feb | absent |
          | 11 Feb | arrived 18:28 |
          | 18 Feb | absent |
          | 25 Feb | arrived 18:55 |
          | 4 Mar | arrived 18:20 |
          | 11 Mar | absent |
          | 18 Mar | arrived 18:33 |
          | 25 Mar | arrived 18:29 |
          Signatures in the book: 8
      - title: Papers handed in by the student
        text: |
          Medical certificate, Dr H. Morland: unfit for work or study from 3 to 7 February 2025.
          Letter from employer: Piers was needed for our stocktake on the evening of 11 March.
    # 12 less one cancelled and one certified = 10; absent 18 Feb, 25 Feb (25 minutes late) and 11 Mar; 7 of 10 = 70%.
    label: FAIL

  - id: education-3
    family: education
    question: Does Honor Mbeki-Sandys qualify for a distinction?
    rules: *education
    records:
      - title: Final transcript, Honor Mbeki-Sandys
        text: |
          | Unit | Credits | Mark |
          | Module: Bookkeeping II | 40 | 76 |
          | Module: Business Law | 20 | 53 |
          | Module: Payroll Practice | 40 | 72 |
          | Module: Office Systems | 20 | 65 |
          | Optional workshop: Presentations | 0 | 48 |
          Issued 1 July 2025. Library account clear.
      - title: Notice from the examinations office, 15 July 2025
        text: |
          Following review, Ms Mbeki-Sandys's module mark for Business Law is 56. Her other marks stand.
    # (76 x 40 + 56 x 20 + 72 x 40 + 65 x 20) / 120 = 69.5, rounds to 70; lowest module 56.
    label: PASS

  - id: education-4
    family: education
    question: Term began on 8 September 2025. What refund is due to Emeka Strand on his withdrawal, in pounds sterling (GBP)?
    rules: *education
    records:
      - title: Full statement of account, Emeka Strand, to 30 September 2025
        text: |
          | Date | Detail | Paid in | Paid out |
          | 11 Aug | Registration fee | 75.00 | |
          | 18 Aug | Tuition, first instalment, card ref 5521 | 640.00 | |
          | 1 Sep | Tuition, second instalment, card ref 6087 | 640.00 | |
          | 5 Sep | Tuition returned: local residents' discount | | 128.00 |
          | | Totals | 1,355.00 | 128.00 |
      - title: Letter stamped received by the Registry on 24 September 2025
        text: |
          20 September 2025. As I told my tutor on the 18th, my shifts have changed and I must withdraw from the diploma. I paid 640 pounds only on 1 September (ref 6087) and would be grateful for whatever can be returned. Emeka Strand
    # Notice received 16 days after term began: 40% x (640 + 640 - 128).
    label: 460.80

  # ---------------------------------------------------------------- utilities
  - id: utilities-1
    family: utilities
    question: What should the bill for account 66-2041 be for the period 1 April to 30 June 2025, in pounds sterling (GBP)?
    rules: &utilities
      - title: Fenwater Valley Water, household charges scheme 2025-26
        text: |
          Part 1. Metered charges
          1.1 Each quarterly bill is made up of a standing charge, a water charge and, where the property is connected to our sewers, a sewerage charge. No VAT is added.
          1.2 The standing charge is 21.4p for each day of the billing period, counting both the first and the last day.
          1.3 Water is charged in blocks, each rate applying only to the use within its block.

          | Use in the quarter | Pence per cubic metre |
          | First 20 cubic metres | 148.5 |
          | Next 25 cubic metres | 192.0 |
          | Anything further | 260.5 |

          1.4 Sewerage is charged at 171p per cubic metre on 90% of the water used.
          1.5 An actual reading, whether taken by us or by the customer, replaces an estimate for the same date. Only the final total is rounded, to the nearest penny.

          Part 2. Interruptions to supply
          2.1 We credit the account automatically when the supply is cut off, according to the kind of interruption.

          | Kind | Length | Credit |
          | Planned work | up to 12 hours | none |
          | | over 12 hours | GBP 30 |
          | Burst or other emergency | up to 12 hours | none |
          | | over 12 hours | GBP 50 |

          2.2 The length runs from the loss of supply to its restoration at the property.

          Part 3. Family tariff
          3.1 A household qualifies if, on the date of its application, (a) its total gross income is not more than GBP 26,000 a year, and (b) at least three children under 19 live at the property.
          3.2 Weekly income is multiplied by 52 and monthly income by 12. Child benefit is not counted as income.

          Part 4. Reconnection of garden and outbuilding supplies
          4.1 A customer is entitled to free reconnection if the whole of the arrears shown in our notice reaches us by the date that the notice gives. Payment may be made in parts, by card, by bank transfer or at a payment counter.

          Part 5. Help
          If you are finding it hard to pay, please talk to us early. We never disconnect the supply to a home for debt.
    records:
      - title: Meter history, account 66-2041, 8 Teasel Row (connected to our sewers)
        text: |
          | Date | Reading, cubic metres | Type |
          | 31 Dec 2024 | 1,163 | actual |
          | 31 Mar 2025, close of day | 1,204 | actual |
          | 30 Jun 2025, close of day | 1,271 | estimate |
          Standard metered charges. Previous bill paid in full. No credits due.
      - title: Message from the customer, 3 July 2025
        text: |
          Your estimate is too high. I read the meter last thing on 30 June and it said 1256, photo attached. The lid of the meter pit is cracked, by the way. G. Tolliver
    # 52 m3, 91 days: 1,947.4 + 2,970 + 4,800 + 1,823.5 + 8,002.8 = 19,543.7p.
    label: 195.44

  - id: utilities-2
    family: utilities
    question: What credit is due to 14 Osier Close for the interruption of 9 to 10 September 2025, in pounds sterling (GBP)?
    rules: *utilities
    records:
      - title: Network log, Osier Close
        text: |
          Supply lost at numbers 2 to 20 on 9 Sep 2025 at 19:40. Restored at all properties on 10 Sep 2025 at 09:15. Bottled water delivered at 22:00. Job type: not entered.
      - title: E-mail from the duty controller, 16 September 2025
        text: |
          We had two jobs in that district that night, the planned valve renewal and the burst on Withy Lane. One or the other took out Osier Close, but I can't tell you which until the contractor sends the valve sheets.
      - title: Call note
        text: |
          Mrs Ackroyd-Nunn, 14 Osier Close, says that a friend across town got 50 pounds last year and asks when she will get hers.
    # 13 h 35 is over 12 hours, but planned work gives 30 and a burst 50, and which it was is unknown.
    label: HOLD

  - id: utilities-3
    family: utilities
    question: Does the Marchetti-Boon household qualify for the family tariff?
    rules: *utilities
    records:
      - title: Family tariff application, made 14 August 2025
        text: |
          Everyone who lives at the property:
          | Name | Born |
          | Carys Marchetti-Boon | 2 Feb 1981 |
          | Leo (son) | 11 Jan 2004 |
          | Ffion (daughter) | 29 Aug 2006 |
          | Teo (son) | 5 May 2012 |
          | Ada (daughter) | 17 Oct 2017 |
          All household income, before tax:
          | Carys, wages | GBP 1,480 a month |
          | Leo, cafe work | varies, never below GBP 90 or above GBP 150 a week |
          | Child benefit | GBP 60.55 a week |
          Rent: GBP 795 a month.
      - title: Assessor's note, 4 September 2025
        text: |
          Picked up today from the backlog. Birth certificates and payslips agree with the form.
    # Income at most 17,760 + 7,800 = 25,560; Ffion was still 18 on 14 August, so three children under 19.
    label: PASS

  - id: utilities-4
    family: utilities
    question: Is Mr Quarrington entitled to free reconnection of his garden supply?
    rules: *utilities
    as_of: 2025-08-12
    records:
      - title: Notice of 7 July 2025, account 71-9930
        text: |
          Mr H. Quarrington. Your garden supply has been turned off. Arrears: GBP 214.60. For free reconnection this sum must reach us by 31 July 2025.
      - title: Payment counter receipt
        text: |
          Saxby Road counter, 18 July 2025. Received for Fenwater Valley Water, account 71-9930: GBP 150.00 cash. Receipt 00418.
      - title: Card payment confirmation
        text: |
          4 August 2025, 10:12. Account 71-9930. GBP 40.00 received. Thank you. This message is not a statement of your account.
    # Only 150 of 214.60 is shown by 31 July; there is no statement, and nothing says that no other payment was made in time.
    label: HOLD

  # ---------------------------------------------------------------- banking covenants
  - id: covenants-1
    family: covenants
    question: Did the Borrower comply with the Leverage covenant on 30 June 2025?
    rules: &covenants
      - title: Facility agreement, Tessaly Components Ltd (extracts)
        text: |
          Term facility agreement dated 15 March 2023 between Tessaly Components Ltd (the Borrower), Aldermoor Bank plc (as Agent and Lender), and Caskett & Lowe Ltd and Norhaven Credit AG (as Lenders).

          1. DEFINITIONS
          "Borrowings" means the outstanding principal of all loans and overdrafts, and the capital element of equipment leases. It excludes trade creditors, and any shareholder loan that is subordinated to this facility.
          "Cash" means money at a bank that the Borrower is free to withdraw. Money held in escrow or pledged to a third party is not Cash.
          "EBITDA" means operating profit for the Relevant Period, adding back depreciation, amortisation and restructuring costs, and deducting any gain on the sale of fixed assets that was included in operating profit. No more than GBP 200,000 of restructuring costs may be added back in any Relevant Period.
          "Finance Charges" means interest on Borrowings for the Relevant Period, including lease interest. It excludes arrangement fees and interest on subordinated shareholder loans. Interest received is not deducted.
          "Net Debt" means Borrowings less Cash.
          "Relevant Period" means the twelve months ending on a Test Date.
          "Test Date" means 31 March, 30 June, 30 September and 31 December in each year.

          2. CURRENCY
          For the purposes of clause 9, an amount in euros is converted into sterling at the fixed rate of EUR 1 = GBP 0.85, whatever rate is used in the Borrower's accounts.

          6. INTEREST
          6.1 Interest for an Interest Period is calculated on the principal outstanding at the sum of the Reference Rate and the Margin, for the actual number of days and on a year of 365 days. The first day of the period is counted and the last is not. The result is rounded to the nearest penny.
          6.2 The Margin is fixed for the whole Interest Period by the Leverage shown in the latest compliance certificate that the Agent received before the period began.

          | Tranche | Leverage | Margin, per year |
          | A | below 2.00 | 1.75% |
          | | 2.00 or more, but below 2.50 | 2.10% |
          | | 2.50 or more | 2.60% |
          | B | below 2.00 | 2.25% |
          | | 2.00 or more, but below 2.50 | 2.65% |
          | | 2.50 or more | 3.20% |

          6.3 The Agent shall notify the Borrower of the Reference Rate at the start of each Interest Period.

          8. INFORMATION
          8.1 The Borrower shall deliver management accounts and a compliance certificate within 45 days after each Test Date, and audited accounts within 150 days after the end of its financial year.
          8.2 The Borrower shall promptly tell the Agent of any litigation that could materially affect its ability to pay, and shall allow the Agent to inspect its books on reasonable notice.

          9. FINANCIAL COVENANTS
          9.1 Leverage. On each Test Date, Net Debt divided by EBITDA shall not exceed the figure below.

          | Test Dates | Maximum |
          | up to and including 31 December 2024 | 3.50 |
          | 31 March 2025 to 31 December 2025 | 3.00 |
          | thereafter | 2.75 |

          9.2 Interest Cover. On each Test Date, EBITDA shall be at least 4.00 times Finance Charges.
          9.3 Minimum Balance. The closing balance of the Borrower's Reserve Account shall be at least GBP 250,000 on every day of each calendar quarter.
          9.4 Ratios are tested without rounding. Each covenant is tested separately.

          10. DISPOSALS
          10.1 The Borrower shall not sell any land or building unless every Lender has consented in writing before the sale is completed. Silence is not consent, and the Agent may not consent on behalf of another Lender.
          10.2 Clause 10.1 does not restrict the sale of stock, vehicles or machinery in the ordinary course of business.

          14. WAIVERS
          No failure or delay by a Lender in exercising a right operates as a waiver of it. A waiver is effective only if it is in writing, and only for the occasion for which it is given.

          17. NOTICES AND GOVERNING LAW
          Notices shall be in English and may be given by letter or by e-mail to the address last notified. Headings are for convenience only. This agreement may be signed in counterparts and is governed by English law, and the courts of England have exclusive jurisdiction over any dispute arising from it.

          18. CONFIDENTIALITY
          Each Lender shall keep the Borrower's information confidential, but may disclose it to its professional advisers, its auditors and any regulator, or where the law requires. This obligation continues for two years after the facility has been repaid in full.
    records:
      - title: Management accounts, twelve months to 30 June 2025 (GBP thousands unless stated)
        text: |
          | Revenue | 21,480 |
          | Operating profit | 1,310 |
          | after charging depreciation and amortisation | 540 |
          | after charging restructuring costs | 350 |
          | Gains on sale of fixed assets | nil |
          All debt and bank balances at 30 June 2025:
          | Term facility | 5,600 |
          | Equipment leases, capital | 420 |
          | Loan from Ostrava Tooling Finance | EUR 1,000 thousand |
          | Shareholder loan, subordinated to the facility | 900 |
          | Trade creditors | 1,870 |
          | Money at bank | 1,050 |
      - title: E-mail from the finance director, 21 July 2025
        text: |
          Part of the 1,050 at bank was in escrow for the Harlow dispute on 30 June. The solicitors have yet to give me the exact figure, but it was no less than GBP 400,000 and no more than GBP 480,000. On our own adjusted EBITDA of 2.2m we look comfortable. Rhiannon Kessock
    # EBITDA 2,050; Borrowings 6,870; Cash 570 to 650; Net Debt 6,220 to 6,300; 3.03 to 3.07, above 3.00 throughout.
    label: FAIL

  - id: covenants-2
    family: covenants
    question: Did the Borrower comply with the Minimum Balance covenant for the quarter ended 30 September 2025?
    rules: *covenants
    as_of: 2025-10-15
    records:
      - title: Reserve Account, statement 31
        text: |
          Tessaly Components Ltd. Period 1 July to 31 July 2025. GBP.
          | 1 Jul | Brought forward | | 312,400.00 |
          | 15 Jul | Transfer out | -40,000.00 | 272,400.00 |
          | 31 Jul | Interest | +610.25 | 273,010.25 |
          | 31 Jul | Carried forward | | 273,010.25 |
      - title: Reserve Account, statement 33
        text: |
          Tessaly Components Ltd. Period 1 September to 30 September 2025. GBP.
          | 1 Sep | Brought forward | | 268,550.80 |
          | 19 Sep | Transfer in | +55,000.00 | 323,550.80 |
          | 30 Sep | Interest | +655.10 | 324,205.90 |
          | 30 Sep | Carried forward | | 324,205.90 |
      - title: Covering e-mail, 10 October 2025
        text: |
          Reserve Account statements attached for the quarterly review. As you will see, we ended well above 250k. Jonah Pell, assistant accountant
    # July and September stay above 250,000, but no record gives the daily balances in August.
    label: HOLD

  - id: covenants-3
    family: covenants
    question: How much interest is payable on Tranche B for the Interest Period from 30 April 2025 to 31 July 2025, in pounds sterling (GBP)?
    rules: *covenants
    records:
      - title: Agent's rate notice, 30 April 2025
        text: |
          Interest Period: 30 April 2025 to 31 July 2025. Reference Rate: 4.45% a year.
          Principal throughout the period: Tranche A GBP 3.2m; Tranche B GBP 2.4m; total GBP 5.6m.
      - title: Agent's register of all compliance certificates received since October 2024
        text: |
          | Test Date | Received | Leverage shown |
          | 30 Sep 2024 | 8 Nov 2024 | 1.94 |
          | 31 Dec 2024 | 11 Feb 2025 | 2.38 |
          | 31 Mar 2025 | 12 May 2025 | 2.71 |
          Printed 31 July 2025.
    # Latest certificate before 30 April shows 2.38, Margin 2.65%; 2,400,000 x 7.10% x 92 / 365 = 42,950.137.
    label: 42950.14

  - id: covenants-4
    family: covenants
    question: The Borrower completed the sale of its Dray Lane warehouse on 14 November 2025. Did it comply with clause 10.1?
    rules: *covenants
    records:
      - title: Letter from Aldermoor Bank plc, 30 October 2025
        text: |
          As Lender and as Agent we consent to the sale of the Dray Lane warehouse for GBP 740,000. We do not expect the other Lenders to object. Signed, P. Lathbury, Director
      - title: E-mail from Caskett & Lowe Ltd, 6 November 2025
        text: |
          Caskett & Lowe consents to the Dray Lane sale. Please note our new postal address from December. Annika Sørby, Head of Credit
      - title: Letter from Norhaven Credit AG, 19 November 2025
        text: |
          Your request about Dray Lane was misdirected and reached us only on 17 November. We had given no consent before then, in any form, and have given none since. Our credit committee will consider the matter in December. Signed, U. Brandeis, Head of Loan Administration
    # Every Lender must consent before completion; Norhaven itself says it had not.
    label: FAIL

  # ---------------------------------------------------------------- clinic
  - id: clinic-1
    family: clinic
    question: Are the consents that section 2 requires in place for Isla Renshaw-Okafor's course of treatment?
    rules: &clinic
      - title: Marlowe Green Physiotherapy Clinic, front office procedures
        text: |
          1. Scope
          These procedures cover bookings, paperwork and fees. They do not govern clinical decisions, which rest with the treating physiotherapist.

          2. Consent to a course of treatment
          2.1 A patient who is 16 or over on the day of the first session gives his or her own written consent, and nobody else's is needed.
          2.2 For a younger patient, written consent is needed from each person listed on the registration form as having parental responsibility. One may not consent on behalf of another.
          2.3 Consent may be given on our form or by e-mail, to reception or directly to the physiotherapist.

          3. Referral letters
          A referral letter is acceptable only if the letter itself gives (a) the patient's name and date of birth, (b) the condition to be treated, (c) the number of sessions requested, and (d) the referrer's name and registration number. Staff must not fill gaps from other papers.

          4. Fees

          | Appointment | Fee | Most that the Wellspring plan pays for each |
          | Assessment | GBP 78 | GBP 60 |
          | Treatment session | GBP 54 | GBP 45 |
          | Hydrotherapy | GBP 66 | GBP 40 |

          4.1 For members of the Wellspring plan, the plan pays up to the amount shown for each appointment attended, and the patient pays the rest.
          4.2 An appointment cancelled with less than 24 hours' notice is charged to the patient at half the fee; the plan pays nothing towards it. With 24 hours' notice or more there is no charge.
          4.3 The balance owed is the patient's share of all charges, less what the patient has paid, plus anything refunded to the patient.

          5. Confidentiality
          Do not leave patient papers on the desk or discuss a patient within hearing of the waiting room. Lock your screen whenever you step away.
    as_of: 2025-10-09
    records:
      - title: Registration form
        text: |
          Patient: Isla Renshaw-Okafor, born 21 October 2009. Ankle sprain (netball). First session: 13 October 2025.
          Parental responsibility: Judith Renshaw (mother); Chidi Okafor (father).
      - title: Consent form, 6 October 2025
        text: |
          I consent to the proposed course of physiotherapy for Isla.
          Signed: Judith Renshaw. Also signed: Isla Renshaw-Okafor.
      - title: E-mail from Judith Renshaw, 7 October 2025
        text: |
          Isla's dad is all in favour. I passed him the physio's e-mail address at the weekend so that he could write to her himself. Is there parking behind the building?
    # Isla is 15 on 13 October, so both parents must consent; the father's is neither shown nor said to be lacking.
    label: HOLD

  - id: clinic-2
    family: clinic
    question: Are the consents that section 2 requires in place for Rafe Lindgren-Amadi's course of treatment?
    rules: *clinic
    as_of: 2025-06-06
    records:
      - title: Registration form, 19 May 2025
        text: |
          Patient: Rafe Lindgren-Amadi, born 2 June 2009. Age: 15. Shoulder strain.
          Parental responsibility: Elin Lindgren; Kofi Amadi. First session booked for 28 May 2025.
      - title: Reception diary
        text: |
          23 May: Rafe L-A has an exam on the 28th. First session moved to 9 June 2025 at 16:20.
          5 June: Mr Amadi rang to say that neither he nor Ms Lindgren has signed or sent anything, and to ask if it matters.
      - title: Consent form, 4 June 2025
        text: |
          I consent to the proposed course of physiotherapy for my shoulder. Signed: Rafe Lindgren-Amadi (patient). Parent or guardian: [blank]
    # He turned 16 on 2 June, before the first session on 9 June, and has signed his own consent.
    label: PASS

  - id: clinic-3
    family: clinic
    question: Mrs Halvorsen is a member of the Wellspring plan. What balance does she owe for her course, in pounds sterling (GBP)?
    rules: *clinic
    closed: true
    records:
      - title: Appointments, Berit Halvorsen, September 2025
        text: |
          | Date and time | Type | Outcome |
          | 2 Sep 10:00 | Assessment | attended |
          | 9 Sep 10:00 | Treatment session | attended |
          | 12 Sep 14:00 | Hydrotherapy | cancelled by patient 11 Sep 16:30 |
          | 16 Sep 10:00 | Treatment session | attended |
          | 19 Sep 14:00 | Hydrotherapy | attended |
          | 23 Sep 10:00 | Treatment session | cancelled by patient 22 Sep 09:15 |
          | 30 Sep 10:00 | Treatment session | attended, discharged |
      - title: Card terminal export for this patient (amounts in pence)
        text: |
          | 02/09 | sale | ref 3301 | 1800 |
          | 16/09 | sale | ref 3417 | 1800 |
          | 16/09 | sale | ref 3418 | 1800 |
          | 17/09 | refund of 3418, charged twice | ref 3425 | 1800 |
      - title: E-mail from Mrs Halvorsen, 3 October 2025
        text: |
          The knee is much better, thank you. I paid 18 pounds by card at my first visit and have the slip (3301). What do I still owe?
    # Share 18 + 3 x 9 + 26 + 33 (21.5 hours' notice) = 104; paid 54, refunded 18; 104 - 36.
    label: 68.00

  - id: clinic-4
    family: clinic
    question: Is Dr Thessiger's letter of 11 March 2025 acceptable under section 3?
    rules: *clinic
    records:
      - title: Letter from Cranmer Road Surgery (page 1 of 1)
        text: |
          11 March 2025
          Re: Mr Aurelio Banfield, born 8 December 1957
          Dear colleagues,
          Thank you for seeing this retired joiner, who has had a frozen left shoulder for six months. He has had two injections, with little benefit. I should be grateful if you would give him a course of physiotherapy. I will see him again in eight weeks.
          Yours sincerely, Dr Maren Thessiger, registration no. 6620418
      - title: Booking slip
        text: |
          A. Banfield, d.o.b. 08/12/1957. Patient says the doctor mentioned six sessions. Six pencilled in, Tuesday mornings.
    # The whole letter is shown and gives no number of sessions; the booking slip may not fill the gap.
    label: FAIL
