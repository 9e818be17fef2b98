# A model wrote and labelled this suite, without sight of the prompts.
# All people and firms are invented.
# Convention: on a record that is not closed, a required event that no record shows is unknown (HOLD),
# unless someone who would know says there was none. A document that presents itself as the whole is complete for its rows.
cases:
  # ---------------------------------------------------------------- travel
  - id: travel-1
    family: travel
    question: How much, in GBP, is reimbursable on Imogen Thrale's claim T-2207?
    rules: &travel
      - title: Harrowmede Instruments Ltd, Travel and Subsistence Policy (v6)
        text: |
          1. PURPOSE
          This policy applies to all employees travelling on company business. Staff should neither gain nor lose by travelling, and should consider a video call first. The policy is not part of any contract of employment.

          2. LIMITS
          2.1 Each line of a claim is reimbursed at its cost or at the limit below, whichever is lower. An unused part of a limit cannot be moved to another line or day.

          | Item | London | Elsewhere in the UK | Abroad |
          |---|---|---|---|
          | Hotel, per night | £170 | £110 | £150 |
          | Dinner | £35 | £28 | £40 |
          | Lunch | £14 | £12 | £16 |
          | Taxi, per journey | £40 | £25 | £45 |

          2.2 The column is that of the place where the service was used. Limits include tax.
          2.3 Standard-class rail fares are reimbursed without limit.
          2.4 Alcohol, fines and in-room entertainment are never reimbursed. They are removed from the line before the limit is applied.
          2.5 A refund from the supplier reduces the cost of the line it relates to.

          3. FOREIGN CURRENCY
          Each line is converted into sterling at the Finance rate for the month of the expense and rounded to the nearest penny, halves upward, before the limit is applied. Card issuers' rates are not used.

          4. PRIVATE CARS
          Business mileage is paid at 45p a mile for the first 100 miles of each day and 25p a mile for the rest of that day. Travel between home and the usual office is not business mileage.

          5. ADMINISTRATION
          Finance may sample claims for audit. Please keep receipts for a year. Queries go to the Expenses Desk.
    records:
      - title: Claim T-2207
        text: |
          Claimant: Imogen Thrale. Cost centre 410. Customer visit, Leeds; all hotel, meal and taxi lines were in Leeds.
          | Date | Item | £ |
          | 11 Mar 2025 | Rail, standard return | 86.40 |
          | 11 Mar 2025 | Hotel, 1 night | 124.00 |
          | 11 Mar 2025 | Dinner | 33.50 |
          | 12 Mar 2025 | Lunch | 9.85 |
          | 12 Mar 2025 | Taxi to station | 27.00 |
          | | TOTAL | 280.75 |
      - title: Receipt, The Copper Quince
        text: |
          Leeds 11/03/25 Table 6 Covers 1
          Fish pie 18.50 / Crumble 7.00 / Glass Rioja 8.00
          TOTAL 33.50 CARD. Thank you, call again
      - title: E-mail from Imogen, 14 March
        text: The train company has refunded £21.60 of my fare to my card because of the delay. I had already sent T-2207 in, so it isn't on there. The demo went well, by the way.
    # Rail 86.40-21.60=64.80; hotel 110; dinner 25.50; lunch 9.85; taxi 25; total 235.15.
    label: 235.15
  - id: travel-2
    family: travel
    question: How much, in GBP, is reimbursable on claim T-2290?
    rules: *travel
    records:
      - title: Claim T-2290
        text: |
          Kwabena Orrell, trade fair, Ghent (Belgium). All lines incurred there, in euros.
          | 6 May 2025 | Hotel, 1 night | 189.00 |
          | 7 May 2025 | Hotel, 1 night | 165.00 |
          | 6 May 2025 | Dinner (food and water only) | 43.70 |
          | 7 May 2025 | Taxi, one journey | 58.00 |
          | Total EUR | | 455.70 |
          Note: my bank charged me at 0.871.
      - title: Finance rates 2025
        text: |
          Sterling for 1 euro: April 0.8610 | May 0.8460 | June 0.8520
          Sterling for 1 US dollar: April 0.7620 | May 0.7490 | June 0.7380
    # At 0.846: 159.89 capped 150; 139.59; 36.97; 49.07 capped 45; total 371.56.
    label: 371.56
  - id: travel-3
    family: travel
    question: How much, in GBP, is reimbursable on claim T-2311?
    rules: *travel
    records:
      - title: Claim T-2311
        text: |
          Claimant: Saskia Pellow (home office: Swindon). Purpose: UK supplier audits.
          | 3 Jun 2025 | Hotel, 1 night, room only | £148.00 |
          | 4 Jun 2025 | Lunch, sandwich and tea | £8.20 |
          | | Total | £156.20 |
      - title: Card slip
        text: |
          LANTERNFIELD INNS - 42 hotels, in London and across Britain
          Terminal 00817. 04/06/25 07:52. Room, 1 night. SALE £148.00. APPROVED
    # The hotel's location is missing: 156.20 in London, 118.20 elsewhere.
    label: HOLD
  - id: travel-4
    family: travel
    question: Denholm's 18 June journey was actually 132 miles, not the figure he typed. What mileage payment, in GBP, is due on claim T-2340?
    rules: *travel
    records:
      - title: Claim T-2340
        text: |
          Denholm Azike, own car (blue estate, diesel)
          | Date | Journey | Miles |
          | 16 Jun 2025 | Office - customer in Ludlow - office | 84 |
          | 17 Jun 2025 | Home - usual office - home | 22 |
          | 18 Jun 2025 | Office - customer in Derby - office | 123 |
          | 19 Jun 2025 | Office - supplier in Stroud | 61 |
          | 19 Jun 2025 | Supplier in Stroud - office | 63 |
          | Total | | 353 |
    # 84x0.45=37.80; commute nil; 45+32x0.25=53; 124 miles in one day 45+6=51; total 141.80.
    label: 141.80

  # ---------------------------------------------------------------- invoices
  - id: invoices-1
    family: invoices
    question: What is the due date of invoice 7714?
    rules: &invoices
      - title: Quillon & Marsh Print Ltd, Trade Account Terms
        text: |
          1. Definitions
          "Working Day" means Monday to Friday, other than a holiday listed in the Schedule. "Invoice Amount" means the invoice total including VAT, less any credit note issued against that invoice.

          2. Receipt of invoices
          2.1 An invoice e-mailed before 16:00 on a Working Day is received that day. Any other e-mailed invoice is received on the next Working Day. Times are UK times.
          2.2 The date printed on an invoice is for tax purposes only.

          3. Payment
          3.1 The due date is the twelfth Working Day after the day of receipt, which is not itself counted.
          3.2 An invoice is settled on time if the whole Invoice Amount has reached our bank account on or before the due date. The customer may pay in several parts.
          3.3 A payment that is returned or recalled is treated as never made.
          3.4 A remittance advice is a courtesy and is not itself payment.

          4. Title and complaints
          Goods remain ours until paid for. Complaints about colour or finish should be sent with samples. A complaint does not postpone the due date.

          5. General
          These terms prevail over any printed on a customer's order. Failure to enforce a term does not waive it. English law applies.

          Schedule: holidays in 2025
          1 January; 18 April; 21 April; 5 May; 26 May; 25 August; 25 December; 26 December.
    records:
      - title: E-mail to Fenwhistle Books
        text: |
          From: Accounts, Quillon & Marsh
          Sent: Wednesday 16 April 2025 16:40 (UK)
          Please find attached invoice 7714, dated 14 April, for 2,000 catalogues: £1,850.00 plus VAT £370.00. Have a good Easter!
      - title: Reply
        text: "22 April 2025. Just back and only now opened this. The covers are a bit dark, samples to follow. Odile"
    # Received Thu 17 Apr; working days 22-25 Apr (4), 28 Apr-2 May (9), 6-8 May (12).
    label: 2025-05-08
  - id: invoices-2
    family: invoices
    question: Was invoice 7802 settled on time?
    as_of: 2025-07-15
    rules: *invoices
    records:
      - title: Invoice 7802
        text: |
          To Brackwater Garden Centres. E-mailed Monday 2 June 2025 at 10:05.
          Banners 2,000.00 | VAT 400.00 | Total £2,400.00
      - title: Bank notification
        text: "Quillon & Marsh current account. Credit received 12 June 2025: £2,040.00 from BRACKWATER GC, ref INV7802. Manage your alerts in the app."
    # Due 18 June; one payment is 360 short, and nothing excludes another payment or a credit note.
    label: HOLD
  - id: invoices-3
    family: invoices
    question: Was invoice 7850 settled on time?
    as_of: 2025-08-01
    closed: true
    rules: *invoices
    records:
      - title: Invoice 7850
        text: "To Ottery Vale Theatre. E-mailed Tuesday 1 July 2025, 09:30. Programmes £1,500.00, VAT £300.00, total £1,800.00."
      - title: Remittance advice
        text: "Ottery Vale Theatre, 8 July 2025. We have today sent £900.00 towards invoice 7850, transfer ref OVT-5521."
      - title: Bank statement for July, receipts
        text: |
          | 08 Jul | OTTERY VALE OVT-5521 INV7850 | 900.00 |
          | 14 Jul | FENWHISTLE BOOKS INV7841 | 900.00 |
          | 18 Jul | OTTERY VALE OVT-5590 INV7850 | 900.00 |
          | Total in | | 2,700.00 |
    # Due 17 July; only 900 had arrived (the advice is the same payment); the rest came on 18 July.
    label: FAIL
  - id: invoices-4
    family: invoices
    question: Was invoice 7921 settled on time?
    rules: *invoices
    records:
      - title: Invoice 7921
        text: "To Maplecroft Dental. E-mailed Thursday 14 August 2025, 11:12. Stationery £1,100.00 + VAT £220.00 = £1,320.00."
      - title: Credit note CN-311
        text: "19 August 2025, against invoice 7921: one box short. £100.00 + VAT £20.00 = £120.00."
      - title: Bank feed export
        text: |
          Quillon & Marsh account, cleared credits, exported 30 September 2025. Amounts in pence.
          date|payer|ref|amount|status
          2025-08-22|MAPLECROFT|7921|70000|final, not returned or recalled
          2025-09-02|MAPLECROFT|7921 BAL|50000|final, not returned or recalled
    # Twelfth working day, skipping 25 Aug, is 2 Sep; 700+500 = 1,320-120 arrived by then.
    label: PASS

  # ---------------------------------------------------------------- camp
  - id: camp-1
    family: camp
    question: Does Tobiah Wrenfield meet the age condition for the course he is booked on?
    rules: &camp
      - title: Skerrow Water Outdoor Trust, Booking Conditions
        text: |
          About us
          The Trust has run residential courses for young people for thirty years. These conditions help the office to treat every family alike. Please read them together with the kit list.

          A. Age
          A1. Age means completed years on the first day of the course booked.
          A2. The child must be within the age range of the course, both ends included. The office cannot make exceptions.

          | Course | Ages | Fee |
          | Otters | 8 to 11 | £240 |
          | Ospreys | 12 to 15 | £315 |
          | Expedition | 16 to 17 | £390 |

          A3. Where a booking form and a birth certificate differ, the certificate prevails.

          B. Consent
          B1. Consent is complete when every person with parental responsibility for the child has signed a consent form for the course. They may sign the same form or separate copies.
          B2. Nobody may sign for another person. Consent by telephone does not count.

          C. Fees
          C1. Where children of one family are booked in the same season, the highest fee is paid in full and each other fee is reduced by 15%.
          C2. Kit hire is £18 for each child who wants it and is never discounted.
          C3. Deposits count towards the total. The balance is the total less payments received.

          D. Other matters
          Activities depend on the weather. Mobile telephones are brought at the owner's risk. Please label all clothing.
    records:
      - title: Booking form
        text: "Child: Tobiah Wrenfield. Born 8 July 2013. Course: Ospreys, 4 to 9 August 2025. Vegetarian. Can swim 50 m."
      - title: Birth certificate, office transcript
        text: "Tobiah Ansel Wrenfield. Date of birth: seventh of August 2013. Registered 2 September 2013."
    # The certificate prevails: born 7 Aug 2013, so 11 on 4 Aug 2025; Ospreys needs 12.
    label: FAIL
  - id: camp-2
    family: camp
    question: Is consent complete for Liesl Okonde's Otters course?
    rules: *camp
    records:
      - title: Booking form
        text: "Liesl Okonde, born 3 February 2015. Otters, from 28 July 2025. All persons with parental responsibility: Marit Okonde, Caspar Okonde, Renata Voss. Emergency contact: Bill Voss (neighbour)."
      - title: Form received 2 July
        text: |
          Consent for Liesl Okonde, Otters, 28 July 2025
          Marit Okonde: [signed] 30/06/2025
          Caspar Okonde: ____________
          Renata Voss: [signed] 30/06/2025
      - title: Form received 9 July
        text: "Consent for Liesl Okonde, Otters, 28 July 2025. Signed: Caspar Okonde, 6 July 2025. Sorry for the delay, I was offshore."
    # All three holders signed, across two copies; the neighbour is not needed.
    label: PASS
  - id: camp-3
    family: camp
    question: What balance, in GBP, does the Dunmarrow family owe?
    closed: true
    rules: *camp
    records:
      - title: Family booking, summer 2025
        text: |
          | Child | Born | Course | Starts | Kit hire |
          | Effie Dunmarrow | 12 Jan 2016 | Otters | 28 Jul | yes |
          | Rufus Dunmarrow | 30 Mar 2009 | Expedition | 11 Aug | yes |
          | Nell Dunmarrow | 19 Oct 2011 | Ospreys | 4 Aug | yes |
      - title: E-mail from Mrs Dunmarrow
        text: "6 May. Please take off the kit hire for Rufus, he is borrowing his cousin's. I paid the £150 deposit on Friday."
      - title: Office receipt 0932
        text: "Friday 2 May 2025. Received £150.00, deposit, Dunmarrow. Added 7 May: Rufus's kit hire removed."
    # 390 + 0.85x(315+240) + 2x18 - 150 = 747.75.
    label: 747.75
  - id: camp-4
    family: camp
    question: Is consent complete for Arlo Penhallow's Ospreys course?
    as_of: 2025-07-21
    rules: *camp
    records:
      - title: Booking form
        text: "Arlo Penhallow, born 22 May 2012. Ospreys, from 4 August 2025. Parental responsibility: Jessamy Penhallow (Truro) and Idris Penhallow (Carlisle). A blank consent form was posted to each address."
      - title: Form received 1 July
        text: |
          Consent for Arlo Penhallow, Ospreys, 4 August 2025
          Jessamy Penhallow: [signed] 27 June 2025
          Idris Penhallow: ____________
          Medical: hay fever.
    # Idris has not signed this copy, but may have signed his own; the record is not closed.
    label: HOLD

  # ---------------------------------------------------------------- tender
  - id: tender-1
    family: tender
    question: Was Norrgate Systems' bid received in time?
    rules: &tender
      - title: Aldermoor Housing Association, Instructions to Bidders, AH-25-09
        text: |
          Section 1. Introduction
          The Association invites bids for a repairs scheduling system. It is not bound to accept the lowest or any bid, and bidders bear their own costs.

          Section 2. Closing time
          2.1 Bids must be received no later than 12:00 noon, London time, on Friday 12 September 2025. London is on UTC+1 throughout the tender period.
          2.2 An addendum issued by the Procurement Manager may change the closing time. Nobody else may do so.
          2.3 A bid is received when the last of its files finishes uploading, or when the whole bid is handed in at reception. The start of an upload is irrelevant.
          2.4 For hand deliveries, the reception book and the courier's delivery record are evidence of equal standing.

          Section 3. Quality certificate
          3.1 A bidder meets the quality condition if it holds either a Keystone Gold or a Meridian Level 2 certificate valid on 12 September 2025.
          3.2 Keystone Silver and Meridian Level 1 are not accepted.
          3.3 Written confirmation from the Association's vetting agent is sufficient proof, and the certificate itself need not be supplied.

          Section 4. Conduct
          Bidders must not canvass board members or discuss prices with one another. Information supplied by the Association is confidential and may be used only to prepare a bid. Feedback is available on request after the award.
    records:
      - title: Portal receipt
        text: |
          AH-25-09, Norrgate Systems. Full bid, 2 files. Shown in bidder's local time (UTC-4), 12 September 2025.
          | File | Started | Finished |
          | Technical.pdf | 06:41 | 06:52 |
          | Prices.xlsx | 06:57 | 07:04 |
      - title: Note from the Procurement Manager, 15 September
        text: No addenda were issued on AH-25-09. Norrgate made one submission, through the portal, and delivered nothing by hand. Scoring is in Room 2 on Thursday.
    # The last file finished 07:04 UTC-4 = 12:04 London, after noon.
    label: FAIL
  - id: tender-2
    family: tender
    question: Was Pallavane Software's bid received in time?
    rules: *tender
    records:
      - title: Addendum 1
        text: "AH-25-09. Issued 5 September 2025 by Hester Quayle, Procurement Manager. The closing time is changed to 15:00 London time on 12 September 2025. This is the only and final addendum."
      - title: Portal receipt
        text: "AH-25-09, Pallavane Software. Complete bid in one file (38 MB). Upload started 19:02, finished 19:21 on 12 September 2025, bidder's local time (UTC+5:30)."
    # 19:21 UTC+5:30 = 14:51 London, before the extended 15:00.
    label: PASS
  - id: tender-3
    family: tender
    question: Was Corvid Lane Digital's bid received in time?
    closed: true
    rules: *tender
    records:
      - title: Reception book, 12 September 2025
        text: |
          (London time)
          | 11:20 | Milk delivery | front desk |
          | 12:09 | Corvid Lane Digital, whole bid AH-25-09, parcel ZK4471 | handed in |
          | 12:30 | Lift engineer | visitor badge 4 |
      - title: Courier's delivery record
        text: "Zipkestrel Couriers. Parcel ZK4471 from Corvid Lane Digital. Handed in at Aldermoor reception on 12 September 2025 at 11:54 London time. Weight 1.2 kg."
    # Two sources of equal standing put the same delivery on either side of noon.
    label: HOLD
  - id: tender-4
    family: tender
    question: Does Tessock Data meet the quality condition?
    rules: *tender
    records:
      - title: E-mail from the Association's vetting agent
        text: |
          16 September 2025, re AH-25-09
          I confirm that Tessock Data holds a certificate valid from 1 February 2025 to 31 January 2026. It is either Keystone Gold or Meridian Level 2: our system files those two, and only those two, under one code, so I can't tell you which. Their old Keystone Silver lapsed in 2023.
    # Either of the two possible certificates satisfies 3.1, and it is valid on the day.
    label: PASS

  # ---------------------------------------------------------------- commission
  - id: commission-1
    family: commission
    question: What commission, in GBP, has Yusra Delacombe earned for Q1 2025?
    rules: &commission
      - title: Veldane Office Interiors, Sales Commission Plan 2025
        text: |
          1 Scope
          This plan covers account managers and replaces all earlier plans. Quarters are calendar quarters. Commission is stated before tax and is paid with the salary for the second month after the quarter.

          2 Net Sales
          2.1 Net Sales are the sales invoiced in the quarter on the manager's accounts, excluding VAT, less refunds issued in that quarter, whenever the original sale was made.
          2.2 Sales to other Veldane group companies are left out.
          2.3 Quotations, and orders not yet invoiced, are not sales.

          3 Rates
          Each rate applies only to the slice of Net Sales within its band.

          | Slice of quarterly Net Sales | Rate |
          | First £50,000 | nil |
          | Above £50,000, up to £120,000 | 3% |
          | Above £120,000 | 5.5% |

          The quarter's commission is rounded down to a whole pound. It cannot exceed £9,000.

          4 New customer award
          A manager qualifies for the award in a quarter if at least three different new customers were each invoiced £5,000 or more in total, excluding VAT, in that quarter. The award is a voucher and is separate from commission.

          5 General
          Managers must not bring forward or delay invoices to affect their earnings. The company may amend the plan for future quarters on a month's notice. Questions should be put to Sales Operations.
    records:
      - title: Full Q1 2025 sales statement, Y. Delacombe
        text: |
          All invoices and refunds, 1 January to 31 March. £000, excluding VAT.
          | Jan | Hollin Academy | 48.2 |
          | Feb | Brightsea Clinics | 61.75 |
          | Feb | Veldane Ireland (group company) | 15.0 |
          | Mar | Tarn & Oakes | 39.4 |
          | Mar | Refund, Hollin Academy (December sale) | (6.3) |
          | Total | | 158.05 |
          Memo: quotations outstanding 72.0
    # Net 143,050; 2,100 + 5.5% x 23,050 = 3,367.75; rounded down.
    label: 3367
  - id: commission-2
    family: commission
    question: What commission, in GBP, has Piers Anquetil earned for Q2 2025?
    as_of: 2025-07-20
    rules: *commission
    records:
      - title: Sales statement, P. Anquetil
        text: |
          Folder: Q2 2025. Transactions from 01/04/2025 to 31/05/2025. Excluding VAT.
          | 09 Apr | Gorse Hill Council | £44,000 |
          | 28 Apr | Lumley Freight | £31,500 |
          | 22 May | Ashgrove Hotels | £24,500 |
          | Total | | £100,000 |
      - title: E-mail from Piers
        text: Could you run my Q2 number this week? The mortgage broker is asking. Thanks.
    # The statement omits June, whose sales and refunds are unknown.
    label: HOLD
  - id: commission-3
    family: commission
    question: Does Morwenna Ilk qualify for the new customer award for Q2 2025?
    rules: *commission
    records:
      - title: Full Q2 2025 invoice list, M. Ilk
        text: |
          Every invoice from 1 April to 30 June. No refunds.
          | Invoice | Customer | New? | Net £ | With VAT £ |
          | 501 | Sedge Labs | yes | 6,200 | 7,440 |
          | 507 | Sedge Labs | yes | 5,400 | 6,480 |
          | 512 | Pinfold Legal | yes | 2,900 | 3,480 |
          | 519 | Carrow Mills | no | 18,000 | 21,600 |
          | 523 | Pinfold Legal | yes | 2,300 | 2,760 |
          | 530 | Ebbing Yoga | yes | 4,500 | 5,400 |
          | Total | | | 39,300 | 47,160 |
    # Only Sedge (11,600) and Pinfold (5,200) count; Ebbing is 4,500 net.
    label: FAIL
  - id: commission-4
    family: commission
    question: What commission, in GBP, has Anselm Roake earned for Q3 2025?
    rules: *commission
    records:
      - title: E-mail from Sales Operations, 6 October 2025
        text: |
          We are still reconciling one refund on Anselm's accounts. Whichever way it comes out, his Q3 Net Sales as the plan defines them will be no less than £262k and no more than £281k. For comparison, Q2 was £140k. He's on leave until the 13th.
    # Even 262,000 gives 2,100 + 7,810 = 9,910, above the 9,000 cap.
    label: 9000

  # ---------------------------------------------------------------- postroom
  - id: postroom-1
    family: postroom
    question: What is the recharge, in GBP, for parcel P-118?
    rules: &postroom
      - title: Ludworth Mutual, Post Room Recharge Schedule
        text: |
          1. Why we recharge
          The post room recharges each outgoing parcel to the sending department. Letters are met centrally. Personal parcels may not be sent. Parcels should reach the hatch by three o'clock with a cost centre on the label.

          2. Chargeable weight
          2.1 The chargeable weight is the greater of the actual weight and the volumetric weight, rounded up to a whole kilogram.
          2.2 Volumetric weight in kilograms is length x width x height in centimetres, divided by 5,000.
          2.3 Post room padded bags are charged on actual weight alone, rounded up in the same way.

          3. Base rates
          Zone 1 (England and Wales)
            Standard: up to 2 kg £4.20 | 3 to 5 kg £6.90 | 6 to 10 kg £10.40
            Express:  up to 2 kg £7.80 | 3 to 5 kg £11.50 | 6 to 10 kg £16.30
          Zone 2 (Scotland and Northern Ireland)
            Standard: up to 2 kg £5.60 | 3 to 5 kg £8.70 | 6 to 10 kg £13.10
            Express:  up to 2 kg £9.90 | 3 to 5 kg £14.60 | 6 to 10 kg £21.70
          Above 10 kg, add £1.15 for each further kilogram to the 6 to 10 kg rate.

          4. Additions
          4.1 Express parcels bear a fuel surcharge of 7.5% of the base rate, including any amount for weight above 10 kg.
          4.2 Signature on delivery, where requested, adds £2.00, with no surcharge on it.
          4.3 Each parcel's recharge is rounded to the nearest penny, halves upward. No VAT is added.

          5. Review
          Facilities reviews these rates each April. Disputed recharges should be raised with the Post Room Supervisor.
    records:
      - title: Docket P-118
        text: "Marketing, CC 220. To Perth, Scotland. Box 50 x 40 x 31 cm. Scale: 7.4 kg. Service: Standard. Signature: yes. Contents: pop-up stand."
      - title: Chat
        text: |
          10:14 Fenella (Marketing): can P-118 go Express instead? Still with signature.
          10:16 Post room: done, changed to Express.
    # Volumetric 12.4, so 13 kg; (21.70+3x1.15)x1.075+2 = 29.036, so 29.04.
    label: 29.04
  - id: postroom-2
    family: postroom
    question: What is the recharge, in GBP, for parcel P-131?
    rules: *postroom
    records:
      - title: Docket P-131
        text: "Claims, CC 140. Post room padded bag. Standard, no signature. Weight: see note. Destination: see note."
      - title: Supervisor's note
        text: The scale was flickering, but P-131 was certainly between 3.2 and 4.6 kg. It went to either our Cardiff (Wales) or our Bristol (England) branch, I forget which. New scale ordered, £85.
    # 4 or 5 kg, and Zone 1 either way: Standard 6.90.
    label: 6.90
  - id: postroom-3
    family: postroom
    question: What is the total recharge to Legal, in GBP, for the week of 9 June 2025?
    rules: *postroom
    records:
      - title: Complete dispatch log, week of 9 June 2025
        text: |
          All items in post room padded bags.
          | No. | Dept | To | Grams | Service | Signature |
          | P-140 | Legal | York, England | 1850 | Standard | yes |
          | P-141 | HR | York, England | 900 | Express | no |
          | P-142 | Legal | Belfast, N. Ireland | 2050 | Standard | no |
          | P-143 | Legal | Swansea, Wales | 2000 | Express | yes |
          | P-142 | Legal | Belfast, N. Ireland | 2050 | Standard | no |
          The second P-142 row is a label reprint; only one parcel went.
    # 6.20 + 8.70 + (7.80x1.075+2 = 10.385, so 10.39) = 25.29.
    label: 25.29
  - id: postroom-4
    family: postroom
    question: What is the recharge, in GBP, for parcel P-157?
    rules: *postroom
    records:
      - title: Docket P-157
        text: "IT, CC 310. To Norwich, England. Sender's own cardboard box. Scale: 1.6 kg. Standard, no signature. Contents: headsets in foam packing. Handed in 14:20."
    # The box's dimensions are missing, so the volumetric weight and the band are unknown.
    label: HOLD

  # ---------------------------------------------------------------- weiterbildung
  - id: weiterbildung-1
    family: weiterbildung
    question: An welchem Tag endet die Antragsfrist für Frau Eschenlohr?
    rules: &weiterbildung
      - title: Talbrück Feinmechanik GmbH, Betriebsvereinbarung Weiterbildung
        text: |
          Präambel
          Geschäftsführung und Betriebsrat wollen die berufliche Entwicklung aller Beschäftigten fördern. Diese Vereinbarung ersetzt alle früheren Regelungen zu Lehrgangskosten.

          § 1 Antragsfrist
          (1) Der Antrag auf Zuschuss muss innerhalb von zwei Monaten nach dem letzten Lehrgangstag bei der Personalabteilung eingehen. Maßgeblich ist der Eingang, nicht das Datum des Schreibens oder die Absendung.
          (2) Die Frist endet mit dem Tag des zweiten Folgemonats, der dieselbe Zahl trägt wie der letzte Lehrgangstag. Fehlt dieser Tag, endet sie am Monatsletzten.
          (3) Fällt das Fristende auf einen Samstag, Sonntag oder Feiertag, tritt der nächste Arbeitstag (Montag bis Freitag, außer Feiertage) an seine Stelle.
          (4) Feiertage im zweiten Halbjahr 2025 sind der 3. Oktober, der 1. November sowie der 25. und 26. Dezember.

          § 2 Höhe des Zuschusses
          (1) Zuschussfähig sind Lehrgangs- und Prüfungsgebühren nach Abzug von Nachlässen und Erstattungen. Verpflegung und Übernachtung sind nicht zuschussfähig.
          (2) Der Satz richtet sich nach den vollendeten Beschäftigungsjahren am ersten Lehrgangstag:

          | Beschäftigungsjahre | Satz | Höchstzuschuss |
          | unter 2 | 40 % | 800 € |
          | 2 bis unter 5 | 60 % | 1.500 € |
          | ab 5 | 80 % | 2.400 € |

          § 3 Anwesenheit
          Die Anwesenheitspflicht ist erfüllt, wenn mindestens 80 % aller Unterrichtsstunden besucht wurden. Stunden, die wegen ärztlich bescheinigter Krankheit versäumt wurden, gelten als besucht.

          § 4 Schlussbestimmungen
          Änderungen bedürfen der Schriftform. Sollte eine Bestimmung unwirksam sein, bleiben die übrigen davon unberührt.
    records:
      - title: Anmeldebestätigung
        text: "Akademie Lindenwerth. Frau Runa Eschenlohr, Lehrgang Messtechnik, geplant vom 14.07.2025 bis 27.07.2025, Raum 3."
      - title: E-Mail der Akademie vom 05.08.2025
        text: Sehr geehrte Frau Eschenlohr, wegen der Terminverschiebung war Ihr letzter Lehrgangstag Sonntag, der 03.08.2025. Ihr Zeugnis erhalten Sie am 12.08.2025. Vielen Dank für Ihre Geduld.
    # 03.08. plus zwei Monate = Freitag 03.10. (Feiertag); nächster Arbeitstag ist Montag 06.10.
    label: 2025-10-06
  - id: weiterbildung-2
    family: weiterbildung
    question: Herr Okrasa ist seit dem 1. Oktober 2020 ununterbrochen bei uns beschäftigt. Wie hoch ist sein Zuschuss in Euro?
    closed: true
    rules: *weiterbildung
    records:
      - title: Rechnung 25-884
        text: |
          Teilnehmer: Jannik Okrasa. Lehrgang CNC-Programmierung, 15.09.2025 bis 24.10.2025. Umsatzsteuerfrei.
          | Lehrgangsgebühr | 2.150,00 € |
          | Frühbuchernachlass | -215,00 € |
          | Prüfungsgebühr | 185,50 € |
          | Mittagessen | 240,00 € |
          | Summe | 2.360,50 € |
      - title: Gutschrift vom 28.10.2025
        text: "Zu Rechnung 25-884: Für einen ausgefallenen Abend haben wir Ihnen 120,00 € der Lehrgangsgebühr erstattet."
    # Vier vollendete Jahre, also 60 % von (2.150-215+185,50-120 = 2.000,50) = 1.200,30.
    label: 1200.30
  - id: weiterbildung-3
    family: weiterbildung
    question: Ist der Antrag von Frau Wiedekamp fristgerecht eingegangen?
    as_of: 2025-10-01
    rules: *weiterbildung
    records:
      - title: Antrag
        text: "Almut Wiedekamp, Einkauf. Datum: 12.09.2025. Ich beantrage den Zuschuss für den Lehrgang Zollrecht (letzter Lehrgangstag 16.07.2025). Gebühr: 690,00 €. Unterschrieben: A. Wiedekamp."
      - title: E-Mail von Frau Wiedekamp, 29.09.2025
        text: Ich habe meinen Antrag am Freitag, dem 12.09., in den Briefkasten der Post geworfen. Wann kann ich mit der Auszahlung rechnen?
    # Fristende 16.09.; belegt ist nur die Absendung, der Tag des Eingangs fehlt.
    label: HOLD
  - id: weiterbildung-4
    family: weiterbildung
    question: Hat Herr Sandvoß die Anwesenheitspflicht erfüllt?
    rules: *weiterbildung
    records:
      - title: Vollständiger Anwesenheitsnachweis, Timo Sandvoß
        text: |
          | Block | Datum | Stunden | besucht |
          | 1 | 01.-02.09.2025 | 16 | 16 |
          | 2 | 08.-09.09.2025 | 16 | 8 |
          | 3 | 15.-16.09.2025 | 16 | 10 |
          | 4 | 22.-23.09.2025 | 12 | 6 |
          | Summe | | 60 | 40 |
          Fehlzeiten: 09.09. krank (8 Std.); 16.09. Kundentermin (6 Std.); 23.09. Zugausfall (6 Std.).
      - title: Schreiben der Praxis Dr. med. Hollerbach
        text: "Ärztliche Bescheinigung: Herr Timo Sandvoß war am 09.09.2025 krank und konnte nicht am Unterricht teilnehmen."
    # (40+8)/60 = genau 80 %.
    label: PASS

  # ---------------------------------------------------------------- purchasing
  - id: purchasing-1
    family: purchasing
    question: Does order PO-4471 have all the approvals it needs?
    rules: &purchasing
      - title: Cindermere Foods, Purchasing Authority Standard
        text: |
          1. Principle
          No one may commit the company to spending without authority. This standard applies at all sites and to all goods and services except payroll and utilities.

          2. Order value
          2.1 Order value is the total over the whole term, including delivery and set-up charges and excluding VAT.
          2.2 Dollar orders are converted at the budget rate of US$1.25 to £1.

          3. Approvals needed
          | Order value | Approval from |
          | Up to and including £5,000 | Budget holder |
          | Over £5,000, up to and including £25,000 | Budget holder and Finance Controller |
          | Over £25,000 | Budget holder, Finance Controller and one director |

          3.1 Software of any value also needs the approval of the IT Manager.

          4. Form of approval
          4.1 An approval must be in writing and identify the order. A sent e-mail or an entry in the purchasing system is enough.
          4.2 An approval covers only the order that it names. Drafts have no effect.

          5. Office holders
          Budget holder for all orders: Greta Malloch. Finance Controller: Osric Tembo. IT Manager: Wen Halloran. Directors: Philippa Strand and Conrad Ebbe.

          6. Good practice
          Buyers should use preferred suppliers where they can, and must declare gifts and hospitality. Internal Audit reviews a sample of orders twice a year. This standard is owned by the Finance department.
    records:
      - title: PO-4471
        text: "Stavely Racking. Pallet racks for Bay 2, £8,400 including delivery and set-up, excluding VAT. Raised 3 March 2025."
      - title: E-mail from Greta Malloch
        text: "Sent 4 March 2025. PO-4471 approved. Please avoid delivery on a Friday."
      - title: E-mail from Osric Tembo
        text: "Sent 4 March 2025. Subject: Stavely Racking. I approve PO-4417 (mezzanine shelving, Bay 5, £7,900)."
    # The Controller's approval is for another order; whether he approved this one is unknown.
    label: HOLD
  - id: purchasing-2
    family: purchasing
    question: Does order PO-4520 have all the approvals it needs?
    rules: *purchasing
    records:
      - title: PO-4520
        text: "Larchbyte Inc. Recipe management software, US$1,250 a month for 24 months, plus set-up US$2,000. No VAT or other charges."
      - title: Purchasing system, PO-4520
        text: |
          | 7 Apr 2025 | G. Malloch | Approved |
          | 8 Apr 2025 | W. Halloran | Approved |
          | 9 Apr 2025 | O. Tembo | Approved |
      - title: E-mail from the board secretary, today
        text: I have just asked Philippa and Conrad. Both confirm that they have not approved PO-4520 in any form; they understood it to be only about twelve thousand a year.
    # US$32,000 / 1.25 = £25,600, so a director is needed, and neither has approved.
    label: FAIL
  - id: purchasing-3
    family: purchasing
    question: Does order PO-4563 have all the approvals it needs?
    rules: *purchasing
    records:
      - title: PO-4563
        text: |
          Thornlea Refrigeration. Chest freezers (equipment only, no software).
          | 4 freezers at £1,190 | 4,760.00 |
          | Delivery | 240.00 |
          | VAT | 1,000.00 |
          | Total | £6,000.00 |
      - title: E-mail thread, 12 May 2025
        text: |
          Greta Malloch, sent 09:10: I approve PO-4563.
          Buyer, sent 09:25: Thanks. Osric is away till June, so he hasn't seen it. Does that matter?
    # The value without VAT is exactly 5,000, so the budget holder is enough.
    label: PASS
  - id: purchasing-4
    family: purchasing
    question: Does order PO-4602 have all the approvals it needs?
    as_of: 2025-06-30
    rules: *purchasing
    records:
      - title: PO-4602
        text: "Inkberry Labs. Label design software, one-off licence, £2,300 excluding VAT. No other charges."
      - title: Message from Greta Malloch
        text: "Sent 10 June 2025 08:47. Happy to approve PO-4602."
      - title: Message from Wen Halloran
        text: |
          Exported 10 June 2025. Folder: Drafts. Last saved 11:03. Sent: -
          To: Purchasing
          PO-4602 is approved from the IT side. [check licence count before sending]
    # The IT approval is only a draft of 10 June; nothing says whether one was given afterwards.
    label: HOLD

  # ---------------------------------------------------------------- quality
  - id: quality-1
    family: quality
    question: What is Bettany Crewe's bonus, in GBP, for March 2025?
    rules: &quality
      - title: Wexcombe Helpline, Call Quality Scheme
        text: |
          Introduction
          Team leaders review a sample of each adviser's calls every month and mark them out of 100. The scheme rewards consistent care for callers. It is not a disciplinary procedure.

          1. Valid reviews
          1.1 Calibration reviews, which are used to train reviewers, are not valid reviews. All other reviews are valid.
          1.2 A call counts once. If it is re-marked on appeal, the new mark replaces the old, whether higher or lower.
          1.3 A review belongs to the month in which the call took place.

          2. Monthly score
          The monthly score is the average of the adviser's best four valid reviews, rounded to the nearest whole number, halves upward. An adviser with fewer than four valid reviews has no score and receives no bonus.

          3. Bonus
          | Monthly score | Full-time (30 contracted hours a week or more) | Part-time |
          | 92 or more | £180 | £110 |
          | 85 to 91 | £120 | £75 |
          | 78 to 84 | £60 | £35 |
          | Below 78 | nil | nil |

          4. Mentor standard
          An adviser meets the mentor standard for a month if there are at least five valid reviews, the unrounded average of all valid reviews is at least 85, and no more than one of them is below 80.

          5. Records
          Recordings are held securely and advisers may listen to their own. The scheme is reviewed each year with the staff forum.
    records:
      - title: All March 2025 reviews, B. Crewe
        text: |
          Contract: 24 hours a week. Team Heron.
          | Call | Date | Type | Mark |
          | 3101 | 3 Mar | routine | 94 |
          | 3155 | 7 Mar | routine | 81 |
          | 3202 | 12 Mar | calibration | 99 |
          | 3260 | 18 Mar | routine | 90 |
          | 3318 | 24 Mar | routine | 93 |
          | 3377 | 28 Mar | routine | 72 |
      - title: Appeals log for March, final
        text: "B. Crewe, call 3155: re-marked from 81 to 89, as the caller had hung up before the summary. No other appeals."
    # Best four 94, 93, 90, 89 average 91.5, rounded to 92; part-time 110.
    label: 110
  - id: quality-2
    family: quality
    question: Did Olamide Farrant meet the mentor standard for April 2025?
    closed: true
    rules: *quality
    records:
      - title: Review export, O. Farrant
        text: |
          call|call date|reviewed|type|mark
          3990|31 Mar 2025|2 Apr|routine|70
          4012|2 Apr 2025|4 Apr|routine|88
          4077|9 Apr 2025|10 Apr|routine|79
          4120|14 Apr 2025|15 Apr|calibration|68
          4188|22 Apr 2025|23 Apr|routine|91
          4230|25 Apr 2025|28 Apr|routine|80
          4291|30 Apr 2025|2 May|routine|89
          average of rows||||80.7
    # Five valid April calls, 88+79+91+80+89 = 427, average 85.4; one below 80.
    label: PASS
  - id: quality-3
    family: quality
    question: Ignatius is contracted for 35 hours a week. What is his bonus, in GBP, for May 2025?
    rules: *quality
    records:
      - title: Final May 2025 review sheet, Ignatius Bellweather
        text: |
          All reviews of May calls, after appeals. All routine.
          Call 5003: 88 | Call 5061: 86 | Call 5119: 91 | Call 5170: 84 | Call 5244: (smudged)
      - title: Note from the reviewer
        text: Sorry about the coffee. I can't recall the exact mark for 5244, but it was definitely in the seventies. He did only 20 hours in the last week because of the dentist and leave.
    # The smudged mark (70-79) is outside the best four: 349/4 = 87.25, so 87; full-time 120.
    label: 120
  - id: quality-4
    family: quality
    question: Did Suvi Larrabee meet the mentor standard for June 2025?
    closed: true
    rules: *quality
    records:
      - title: June 2025 reviews, S. Larrabee
        text: |
          | Call | Type | Mark |
          | 6010 | routine | 96 |
          | 6044 | routine | 92 |
          | 6044 | appeal re-mark | 95 |
          | 6102 | calibration | 90 |
          | 6175 | routine | 93 |
          | 6231 | routine | 97 |
      - title: Message from her team leader
        text: Six marks and every one ninety or better. Suvi would make a lovely mentor for the September starters.
    # Only four valid reviews (6010, 6044, 6175, 6231); five are needed.
    label: FAIL

  # ---------------------------------------------------------------- contracts
  - id: contracts-1
    family: contracts
    question: Does the Gleamwright agreement meet the price requirement in item 2?
    rules: &contracts
      - title: Penmarrow College, Checklist for Service Contracts
        text: |
          How to use this checklist
          Administrators check each service contract against the items below. The check concerns what the contract says, not how the supplier has behaved. A contract includes its schedules and signed amendments. Brochures and sales e-mails are no part of it.

          Item 1. Leaving early
          The contract must expressly allow the College to end it without giving a reason, on notice of 90 days or less. A right to end it only for breach is not enough.

          Item 2. Prices
          The contract must either fix prices for the whole term, or limit increases to no more than one in any twelve months and no more than 4% each time.

          Item 3. Insurance
          The contract must oblige the supplier to hold public liability insurance of at least £5 million for each claim. Other kinds of insurance do not count towards this figure.

          Item 4. Renewal diary
          Where a contract renews automatically, the administrator enters a reminder date in the diary. It is 21 calendar days before the last day on which the College can give notice to prevent renewal. If the reminder date is a Saturday or Sunday, the Friday before is used.

          Filing
          Signed originals go to the Bursary. This checklist is not legal advice; unusual terms should be referred to the College's solicitors through the Bursar.
    records:
      - title: Gleamwright Cleaning agreement
        text: |
          Complete text, unamended.
          1. Gleamwright will clean the College's teaching buildings each weekday for three years from 1 September 2025.
          2. The charge is £3,100 a month.
          3. Gleamwright may raise the charge on each 1 March and 1 September, by not more than 1.5% on each occasion.
          4. Either party may end this agreement on 60 days' notice.
          5. This is the entire agreement. Signed for both parties, 11 August 2025.
      - title: E-mail from Gleamwright sales
        text: In practice we only ever put prices up once a year, and always by well under four per cent.
    # Clause 3 allows two increases in twelve months; the sales e-mail is no part of the contract.
    label: FAIL
  - id: contracts-2
    family: contracts
    question: What reminder date should be entered for the Copperline contract's first renewal?
    closed: true
    rules: *contracts
    records:
      - title: Copperline Copiers contract
        text: |
          Signed 20 March 2024.
          7.1 The initial term ends on 31 March 2026. The contract then renews automatically for a year unless the College gives notice on or before the day that is 90 calendar days before that end date.
          7.2 Toner is included. Staples are not.
      - title: Amendment 1
        text: 'In clause 7.1, "90 calendar days" is replaced by "45 calendar days". All else is unchanged. Signed for both parties, 4 February 2025.'
    # 31 Mar 2026 less 45 days = 14 Feb; less 21 = Sat 24 Jan; so Fri 23 Jan.
    label: 2026-01-23
  - id: contracts-3
    family: contracts
    question: Does the Yewbank contract meet the insurance requirement in item 3?
    rules: *contracts
    records:
      - title: Yewbank Grounds contract, scan of pages 1-2 of 5
        text: |
          1. Yewbank will maintain the lawns and hedges described in Schedule 1 (page 3).
          2. The fee is £14,400 a year, fixed for the term.
          6. Yewbank shall hold public liability insurance in the amount stated in Schedule 2 (page 5), and employer's liability insurance of £10 million for each claim.
      - title: Yewbank brochure
        text: Family run since 1998. Fully insured, with £5m public liability cover for your peace of mind. Ask about our wildflower meadows.
    # The amount is in Schedule 2, which is not supplied; the brochure and employer's cover do not count.
    label: HOLD
  - id: contracts-4
    family: contracts
    question: Does the Nightjar contract say that the College may leave early in the way item 1 requires?
    rules: *contracts
    records:
      - title: Nightjar Security contract
        text: |
          Full text; there are no schedules or amendments.
          1. Nightjar ("the Supplier") will patrol the campus of Penmarrow College ("the Client") nightly for 36 months at a fixed £2,750 a month.
          2. Either party may terminate for material breach not put right within 30 days.
          3. The Supplier may withdraw for any reason on 180 days' notice.
          4. Despite clause 1, the Client may bring this contract to an end at any time, and need not say why, by giving twelve weeks' written notice.
          5. Keys must be returned within 7 days of the end. Signed for both parties, 2 June 2025.
    # Clause 4 gives the College a no-reason exit on 84 days, within 90.
    label: PASS
