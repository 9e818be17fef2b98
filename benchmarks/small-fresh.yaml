# A model wrote and labelled this suite, without sight of the product's prompts, source code or other suites.
# All people and firms are invented.
format: 1
families:
- name: parcel-rate
  question: Can Ms Okonjo's parcel go at the Letterbox rate?
  scope:
    variables:
      weight: {type: number, min: 0, unit: g, text: the packed weight of the parcel}
      thickness: {type: number, min: 0, unit: mm, text: the thickness of the parcel}
    decision: weight <= 750 and thickness <= 30
  documents:
    rule: {title: Fernway Couriers rates, text: "A parcel can go at the Letterbox rate only if it <rule weight>weighs no more than 750 g</rule> and <rule thickness>is no more than 30 mm thick</rule>. There are no other conditions."}
    a: {title: Counter slip, text: "Fernway Couriers, Mill Street counter. Sender: Ms A. Okonjo. One padded envelope, contents a scarf. <fact weight=640>Weight 640 g</fact>. <fact thickness=27>Thickness 27 mm</fact>."}
    b: {title: Packing note, text: "Wrapped the notebook for Ms Okonjo this morning. With all the bubble wrap <fact thickness=42>her parcel is 42 mm thick</fact>. Haven't had it on the scales yet."}
    c: {title: Scale ticket, text: "Self-service scale, Mill Street. Customer: Ms Okonjo. <fact weight=410>Packed parcel weight: 410 g</fact>. Please take this ticket to the counter."}
    d: {title: Depot check, text: "Ms Okonjo's parcel was measured at the depot: <fact weight=815>815 g</fact> on the scales, and <fact thickness=22>22 mm thick</fact>. Label legible, packaging sound."}
  cases:
  - {stratum: complete, show: [rule, a], expect: PASS}
  - {stratum: irrelevant_unknown, show: [rule, b], expect: FAIL}
  - {stratum: missing_value, show: [rule, c], expect: HOLD}
  - {stratum: complete, show: [rule, d], expect: FAIL}

- name: pitch-deposit
  question: Has Dario Venn secured his pitch at the summer fair?
  scope:
    variables:
      paid:
        type: bool
        text: Dario Venn made a single deposit payment of at least 120 pounds by 15 May 2026
        parts: {amount: {type: number, unit: GBP, text: the amount of the payment}, day: {type: date, text: the date of the payment}}
        test: amount >= 120 and day <= "2026-05-15"
        period: {start: 2026-04-01, end: 2026-05-15}
    decision: paid
  documents:
    rule: {title: Summer fair stall terms, text: "Bookings open on 1 April 2026. A trader secures a pitch only by <rule paid>paying the fair's treasurer a deposit of at least £120, in a single payment, on or before 15 May 2026</rule>."}
    a: {title: Receipt from the treasurer, text: "Aldermoor Summer Fair. <event paid amount=120 day=2026-05-11>Received from Dario Venn on 11 May 2026: £120, pitch deposit</event>, by bank transfer. With thanks, Hilda Croy, treasurer."}
    b: {title: Cash receipt, text: "Aldermoor Summer Fair. <miss paid amount=70 day=2026-05-04>Dario Venn paid £70 on 4 May 2026 as pitch deposit</miss>. Hilda Croy, treasurer."}
    c: {title: Transfer confirmation, text: "<miss paid amount=120 day=2026-05-19>£120 was paid by Dario Venn to the Aldermoor Summer Fair treasurer on 19 May 2026</miss>. Reference: pitch deposit."}
    d: {title: E-mail from Hilda Croy, text: "22 May 2026\nHello Ben, I've been through the bank account and the cash book. <exclusion paid by=\"the treasurer\" others_only=true>The cash I receipted on 4 May is the only payment Dario Venn has ever made to the fair, by any method.</exclusion>\nHilda Croy, treasurer"}
    e: {title: Note from Hilda Croy, text: "6 May 2026\nBen, you asked about Dario Venn. <exclusion paid by=\"the treasurer\" others_only=true to=2026-05-06 narrow=period>As of today, 6 May 2026, Monday's cash is the only payment we have had from him so far.</exclusion>\nHilda Croy, treasurer"}
  cases:
  - {stratum: complete, show: [rule, a], as_of: 2026-05-25, expect: PASS}
  - {stratum: near_miss, variant: split, show: [rule, b, c], as_of: 2026-05-25, expect: HOLD}
  - {stratum: complete, show: [rule, b, d], as_of: 2026-05-25, expect: FAIL}
  - {stratum: near_miss, variant: so_far, show: [rule, b, e], as_of: 2026-05-25, expect: HOLD}

- name: kettle-return
  question: Did Mr Halloran return the kettle in time for a refund?
  scope:
    variables:
      delivered: {type: date, text: the date the kettle was delivered}
      returned: {type: date, text: the date the kettle was handed back}
    decision: returned - delivered <= 21
  documents:
    rule: {title: Pellam Home returns policy, text: "A return is in time for a refund if <rule returned>the item is handed back</rule> no more than 21 days after <rule delivered>the day it was delivered</rule>. Later returns are not refunded."}
    a: {title: Delivery e-mail, text: "Dear Mr Halloran, your Pellam kettle <fact delivered=2026-03-20>was delivered on 20 March 2026</fact> and signed for at the door. We hope you enjoy it."}
    b: {title: Returns desk slip, text: "Customer: Mr P. Halloran. Kettle, cream, boxed. <fact returned=2026-04-10>Handed back on 10 April 2026</fact>. Reason: wrong colour."}
    c: {title: Shop floor note, text: "Mr Halloran <fact returned=2026-04-13>handed his kettle back on 13 April 2026</fact>. He says the lid sticks. It is on the shelf behind the till. Suki"}
    d: {title: Customer service message, text: "Thanks for coming in, Mr Halloran. This confirms that <fact returned=2026-03-31>you handed the kettle back on 31 March 2026</fact> at our Quay Road shop."}
  cases:
  - {stratum: integration, show: [rule, a, b], expect: PASS}
  - {stratum: integration, show: [rule, a, c], expect: FAIL}
  - {stratum: missing_value, show: [rule, c], expect: HOLD}
  - {stratum: integration, show: [rule, a, d], expect: PASS}

- name: school-bus
  question: Does Tilly Marchbank get a free school bus pass?
  scope:
    variables:
      distance: {type: number, min: 0, unit: km, text: the walking distance from Tilly's home to school}
      meals: {type: bool, kind: fact, text: Tilly receives free school meals}
    decision: distance > 3 or meals
  documents:
    rule: {title: School transport rule, text: "A pupil gets a free bus pass if <rule distance>the walk from home to school is more than 3 km</rule> or <rule meals>the pupil receives free school meals</rule>. No other pupil gets one."}
    a: {title: Route measurement, text: "Pupil: Tilly Marchbank. <fact distance=2.4>The walk from her home to Oakhurst Lane School is 2.4 km</fact>, by way of the footbridge."}
    b: {title: E-mail from the school office, text: "Hi Raj, I checked the register for you and <fact meals=true>Tilly Marchbank is on free school meals</fact>. Best, Noreen"}
    c: {title: Note from the bursar, text: "<fact meals=false>Tilly Marchbank does not receive free school meals</fact>; her father pays for her lunches each term."}
    d: {title: Transport office survey, text: "We have walked the route for Tilly Marchbank. <fact distance=3.6>Home to Oakhurst Lane School comes to 3.6 km on foot</fact>."}
  cases:
  - {stratum: complete, show: [rule, a, b], expect: PASS}
  - {stratum: complete, show: [rule, a, c], expect: FAIL}
  - {stratum: conflict, show: [rule, a, d, c], expect: HOLD}
  - {stratum: irrelevant_unknown, show: [rule, d], expect: PASS}

- name: forklift
  question: May Joss Adeyemi drive the forklift?
  scope:
    variables:
      age: {type: int, min: 0, unit: years, text: the age of Joss Adeyemi}
      passed:
        type: bool
        text: Joss Adeyemi scored at least 80 points in a sitting of the yard safety test
        parts: {score: {type: number, text: the points scored}}
        test: score >= 80
    decision: age >= 18 and passed
  documents:
    rule: {title: Yard rules, text: "An employee may drive the forklift if, and only if, they are <rule age>aged 18 or over</rule> and <rule passed>have scored at least 80 points in any sitting of the yard safety test</rule>."}
    a: {title: Staff card, text: "Brackwater Timber. Joss Adeyemi, yard assistant, <fact age=23>age 23</fact>. Works the early shift."}
    b: {title: Test result slip, text: "<event passed score=88>Joss Adeyemi scored 88 points in the yard safety test</event>. Marked by Petra Lunt, training officer."}
    c: {title: Marked test sheet, text: "Sitting of 3 February 2026. <miss passed score=71>Joss Adeyemi scored 71 points in the yard safety test</miss>. Weakest section: load limits."}
    d: {title: Message from the training officer, text: "I run and record every sitting of the yard safety test. <exclusion passed by=\"the training officer\" others_only=true>The February sitting is the only time Joss Adeyemi has ever taken it.</exclusion> Petra Lunt, 2 March 2026"}
    e: {title: New starter note, text: "Please make Joss Adeyemi welcome in the yard. <fact age=17>Joss is 17</fact> and has joined us straight from school."}
  cases:
  - {stratum: complete, show: [rule, a, b], as_of: 2026-03-02, expect: PASS}
  - {stratum: near_miss, show: [rule, a, c], as_of: 2026-03-02, expect: HOLD}
  - {stratum: complete, show: [rule, a, c, d], as_of: 2026-03-02, expect: FAIL}
  - {stratum: complete, show: [rule, e, b], as_of: 2026-03-02, expect: FAIL}

- name: garden-shed
  question: Does Mrs Iqbal need a permit for her new shed?
  scope:
    variables:
      area: {type: number, min: 0, unit: square metres, text: the floor area of the shed}
      plumbed: {type: bool, kind: fact, text: the shed will be connected to the water supply}
    decision: area > 15 or plumbed
  documents:
    rule: {title: Outbuildings bylaw, text: "A garden shed needs a permit only where <rule area>its floor area exceeds 15 square metres</rule> or <rule plumbed>it will be connected to the water supply</rule>; in either case the permit is compulsory."}
    a: {title: Builder's quote, text: "For Mrs Iqbal: supply and erect one larch shed, <fact area=15>floor area 15 square metres</fact>, with felt roof and double doors. Price £2,340."}
    b: {title: E-mail from Mrs Iqbal, text: "Dear Col, I've made up my mind about the shed. <fact plumbed=false>There will be no water connection to it at all</fact>. I can fill the can in the kitchen. Samira Iqbal"}
    c: {title: Plumber's booking, text: "Mrs Iqbal has confirmed the job: <fact plumbed=true>we will run a mains water pipe into her new shed and fit a sink there</fact>. Allow one day."}
  cases:
  - {stratum: complete, show: [rule, a, b], expect: FAIL}
  - {stratum: complete, show: [rule, a, c], expect: PASS}
  - {stratum: missing_value, show: [rule, b], expect: HOLD}
  - {stratum: irrelevant_unknown, show: [rule, c], expect: PASS}

- name: choir-tour
  question: May Lena Sorrel join the choir's autumn tour?
  scope:
    variables:
      consent: {type: bool, text: a parent of Lena Sorrel handed the choir secretary a signed tour consent form}
      age: {type: int, min: 0, unit: years, text: the age of Lena Sorrel}
    decision: age >= 14 and consent
  documents:
    rule: {title: Youth choir notice, text: "A singer may join the autumn tour if they are <rule age>at least 14 years old</rule> and <rule consent>a parent has handed the choir secretary a signed tour consent form</rule>. We make no exceptions."}
    a: {title: Choir register entry, text: "Lena Sorrel, alto, <fact age=15>aged 15</fact>. Attends on Thursdays."}
    b: {title: Secretary's rehearsal note, text: "<event consent>Lena Sorrel's mother handed me the tour consent form tonight, signed by her</event>. It's in the blue folder. Owen Pike, choir secretary"}
    c: {title: Secretary's e-mail, text: "8 September 2026\nDear Maud, every form comes to me, and <exclusion consent by=\"the choir secretary\">no parent of Lena Sorrel has ever given me a signed consent form for the autumn tour</exclusion>.\nOwen Pike, choir secretary"}
    d: {title: Text from Lena's father, text: "Hi Owen, <fact age=13>Lena is 13</fact>, since you asked. She is very keen on the tour. Marc Sorrel"}
  cases:
  - {stratum: complete, show: [rule, a, b], as_of: 2026-09-08, expect: PASS}
  - {stratum: complete, show: [rule, a, c], as_of: 2026-09-08, expect: FAIL}
  - {stratum: missing_value, show: [rule, a], as_of: 2026-09-08, expect: HOLD}
  - {stratum: irrelevant_unknown, show: [rule, d], as_of: 2026-09-08, expect: FAIL}

- name: trip-budget
  question: Is Noor Castell's Leeds trip within the spending limit?
  scope:
    variables:
      fare: {type: number, min: 0, unit: GBP, text: the return rail fare for the trip}
      hotel: {type: number, min: 0, unit: GBP, text: the hotel bill for the trip}
    decision: fare + hotel <= 300
  documents:
    rule: {title: Travel spending limit, text: "A trip is within the spending limit when <rule fare>the return rail fare</rule> and <rule hotel>the hotel bill</rule> together come to no more than £300. Meals do not count."}
    a: {title: Rail receipt, text: "Passenger: Noor Castell. Return ticket to Leeds, standard class. <fact fare=118.40>Fare paid: £118.40</fact>."}
    b: {title: Wharfside Inn invoice, text: "Guest: Noor Castell. Leeds, whole stay, room only. <fact hotel=174>Total bill £174.00</fact>. Paid by card at check-out."}
    c: {title: E-mail to accounts, text: "Hi Fran, Leeds was busy because of the conference and <fact hotel=189>my hotel bill for the trip was £189</fact>, room only. The train receipt is in your tray. Noor Castell"}
  cases:
  - {stratum: integration, show: [rule, a, b], expect: PASS}
  - {stratum: integration, show: [rule, a, c], expect: FAIL}
  - {stratum: missing_value, show: [rule, b], expect: HOLD}
  - {stratum: conflict, show: [rule, a, b, c], expect: HOLD}

- name: flat-dog
  question: May Ms Ferreira keep her dog Biscuit in her flat?
  scope:
    variables:
      weight: {type: number, min: 0, unit: kg, text: the weight of the dog}
      chipped: {type: bool, kind: fact, text: the dog is microchipped}
      assistance: {type: bool, kind: fact, text: the dog is a trained assistance dog}
    decision: assistance or (weight <= 12 and chipped)
  documents:
    rule:
      title: Larkfield Court house rules
      text: |
        Section 7, Animals. Larkfield Court wants all residents to enjoy their homes in peace. A tenant may keep a dog in a flat if both of these are true:
        (a) <rule weight>the dog weighs no more than 12 kg</rule>;
        (b) <rule chipped>the dog is microchipped</rule>.
        As an exception, <rule assistance>a trained assistance dog may be kept whether or not it meets (a) and (b)</rule>. No other dog may be kept. Bins for dog waste are provided by the rear gate. These rules are reviewed each spring, and large-print copies are available from the estate office.
    a: {title: Vet visit summary, text: "Biscuit, terrier cross, owner Ms Ferreira. <fact weight=9.5>Weight 9.5 kg</fact>. <fact chipped=true>Microchip scanned and working</fact>. Teeth good."}
    b: {title: Vet check-up card, text: "Patient: Biscuit (dog). Owner: Ms Ferreira. <fact weight=26>Weighed in at 26 kg</fact>. <fact chipped=true>Microchip present</fact>. Booster given."}
    c: {title: E-mail from Ms Ferreira, text: "Dear estate office, in answer to your question, <fact assistance=false>Biscuit is just a family pet, not an assistance dog</fact>. He's very quiet. Ines Ferreira"}
    d: {title: Letter from Steady Paws, text: "To whom it may concern: <fact assistance=true>Biscuit is a fully trained assistance dog</fact>, placed by us with Ms Ines Ferreira to alert her to sounds."}
  cases:
  - {stratum: irrelevant_unknown, show: [rule, a], expect: PASS}
  - {stratum: complete, show: [rule, b, c], expect: FAIL}
  - {stratum: complete, show: [rule, b, d], expect: PASS}
  - {stratum: missing_value, show: [rule, b], expect: HOLD}

- name: mooring-renewal
  question: Has Edwin Tarrow kept his mooring for the 2026 season?
  scope:
    variables:
      paid:
        type: bool
        text: Edwin Tarrow made one renewal payment of at least 340 pounds by 31 March 2026
        parts: {amount: {type: number, unit: GBP, text: the amount of the payment}, day: {type: date, text: the date the club received the payment}}
        test: amount >= 340 and day <= "2026-03-31"
        period: {start: 2026-01-01, end: 2026-03-31}
    decision: paid
  documents:
    rule:
      title: Saltings Boat Club renewals
      text: |
        The committee thanks all members for their help with last autumn's lift-out. Mooring renewals for the 2026 season open on 1 January 2026. A member keeps their mooring if, and only if, <rule paid>the club receives from them one renewal payment of at least £340 on or before 31 March 2026. Smaller payments are not added together</rule>. You may pay by transfer, card or cheque; all payments are recorded by the treasurer. Moorings that are not kept go to the waiting list. Boats are left at their owners' risk, and the club accepts no liability for loss or damage.
    a: {title: Club card receipt, text: "Saltings Boat Club. <event paid amount=340 day=2026-03-31>£340 received from Edwin Tarrow on 31 March 2026 for mooring renewal</event>. Card payment approved."}
    b: {title: Club cheque receipt, text: "Saltings Boat Club. <miss paid amount=200 day=2026-03-09>Received £200 from Edwin Tarrow on 9 March 2026 for mooring renewal</miss>, by cheque."}
    c: {title: Club transfer advice, text: "Saltings Boat Club account. <miss paid amount=340 day=2026-04-07>Transfer of £340 received from Edwin Tarrow on 7 April 2026, marked mooring renewal</miss>."}
    d: {title: Treasurer's e-mail, text: "14 April 2026\nDear Commodore, I have reconciled all the club's transfers, card takings and cheques. <exclusion paid by=\"the treasurer\" others_only=true>Apart from last week's transfer, the club has never received any payment from Edwin Tarrow for the 2026 season.</exclusion>\nGwen Ashby, treasurer"}
    e: {title: Treasurer's update, text: "Dear Commodore, renewals are coming in slowly. <exclusion paid by=\"the treasurer\" others_only=true to=2026-03-16 narrow=period>At 16 March 2026, Edwin Tarrow's cheque is the only payment so far from him.</exclusion> Gwen Ashby, treasurer"}
  cases:
  - {stratum: complete, show: [rule, b, a], as_of: 2026-04-15, expect: PASS}
  - {stratum: complete, show: [rule, c, d], as_of: 2026-04-15, expect: FAIL}
  - {stratum: near_miss, variant: split, show: [rule, b, c], as_of: 2026-04-15, expect: HOLD}
  - {stratum: near_miss, variant: so_far, show: [rule, b, e], as_of: 2026-04-15, expect: HOLD}

- name: cleaning-contract
  question: Does Juniper Dental owe a fee for ending its cleaning contract?
  scope:
    variables:
      months: {type: int, min: 0, unit: months, text: the number of full months the contract had run when it ended}
      reason: {type: enum, values: [closure, price_rise, other], text: the reason for ending the contract}
    decision: months < 12 and reason == "other"
  documents:
    rule:
      title: Brightwell Cleaning terms
      text: |
        9. Ending this agreement. The Customer may end this agreement at any time. The Customer owes an early exit fee if <rule months>the agreement has run for fewer than 12 full months when it ends</rule>, and owes no fee otherwise. However, <rule reason>no fee is owed where the reason for ending it is (i) the permanent closure of the Customer's premises, or (ii) a rise in Brightwell's prices</rule>.
        10. General. Headings are for convenience only. If any clause is found to be unenforceable, the rest remain in force. This document is the entire agreement between the parties.
    a: {title: Account closing statement, text: "Brightwell Cleaning. Customer: Juniper Dental. The contract has now ended, <fact months=7>having run for 7 full months</fact>. Keys returned to reception."}
    b: {title: E-mail from the practice manager, text: "Dear Brightwell, no complaints about your work or your prices, and the surgery is staying open. <fact reason=other>We ended the contract simply because we have hired our own cleaner.</fact> Paula Renn, Juniper Dental"}
    c: {title: Letter from Juniper Dental, text: "Dear Brightwell, Dr Amsel has retired and <fact reason=closure>we ended the contract because our premises have shut for good</fact>. Thank you for looking after us."}
    d: {title: Account manager's note, text: "Juniper Dental have left us. <fact months=14>Their contract had run 14 full months when it ended</fact>. Nobody has told me why. Collect the floor polisher on Friday."}
  cases:
  - {stratum: complete, show: [rule, a, b], expect: PASS}
  - {stratum: complete, show: [rule, a, c], expect: FAIL}
  - {stratum: irrelevant_unknown, show: [rule, d], expect: FAIL}
  - {stratum: missing_value, show: [rule, b], expect: HOLD}

- name: service-award
  question: Has Kofi Lindqvist earned the school's service award?
  scope:
    variables:
      hours: {type: number, total: sum, unit: hours, text: the total hours Kofi Lindqvist has volunteered}
      suspended: {type: bool, kind: fact, text: Kofi Lindqvist is currently suspended from school}
    decision: hours >= 20 and not suspended
  documents:
    rule:
      title: Service award guidelines
      text: |
        Hollin Vale School is proud of the work its students do in the town. A student earns the service award once they have <rule hours>volunteered for at least 20 hours in total; hours at different placements are added together</rule>. The one exception is that <rule suspended>a student who is currently suspended from school cannot earn the award</rule>. Past placements have included libraries, food banks and animal shelters. The service coordinator keeps the full record of every student's volunteering. Certificates are presented at the summer assembly, to which families are warmly invited.
    a: {title: Food bank thank-you note, text: "<event hours adds=12>Kofi Lindqvist volunteered 12 hours at the Eastgate Food Bank in February</event>, sorting tins and packing boxes. We were glad to have him."}
    b: {title: Library letter, text: "Dear Ms Drew, <event hours adds=9>Kofi Lindqvist gave 9 hours as a volunteer at Hollin Library in April</event>, helping with story time. Regards, T. Mbeki, librarian"}
    c: {title: Form tutor's note, text: "<fact suspended=false>Kofi Lindqvist is not suspended</fact> and is in class as usual. R. Oakes, form tutor"}
    d: {title: Service coordinator's e-mail, text: "1 June 2026\nI have checked the full record and spoken to Kofi Lindqvist. <exclusion hours by=\"the service coordinator\" others_only=true>His February placement at the food bank is the only volunteering he has ever done.</exclusion>\nAnna Drew, service coordinator"}
    e: {title: Head teacher's letter, text: "1 June 2026\nDear Mr and Mrs Lindqvist, I confirm that <fact suspended=true>Kofi is suspended from school as of today</fact>, until the end of next week."}
  cases:
  - {stratum: integration, show: [rule, a, b, c], as_of: 2026-06-01, expect: PASS}
  - {stratum: near_miss, show: [rule, a, c], as_of: 2026-06-01, expect: HOLD}
  - {stratum: complete, show: [rule, a, d, c], as_of: 2026-06-01, expect: FAIL}
  - {stratum: complete, show: [rule, a, b, e], as_of: 2026-06-01, expect: FAIL}

- name: parking-permit
  question: Does Yusuf Bellamy qualify for a resident's parking permit?
  scope:
    variables:
      resident: {type: bool, kind: fact, text: Yusuf Bellamy's main home is in the Canal Quarter}
      length: {type: number, min: 0, unit: metres, text: the length of the vehicle}
      driveway: {type: bool, kind: fact, text: Yusuf Bellamy's home has off-street parking}
    decision: resident and length <= 5.2 and not driveway
  documents:
    rule:
      title: Canal Quarter parking scheme
      text: |
        Kerb space in the Canal Quarter is limited, and the council aims to share it fairly. You qualify for a resident's permit only when all of the following apply, and nothing more is needed:
        - <rule resident>your main home is in the Canal Quarter</rule>;
        - <rule length>your vehicle is no longer than 5.2 metres</rule>;
        - <rule driveway>your home has no driveway, garage or other off-street parking</rule>.
        A permit does not guarantee a space. The council may close bays for roadworks. We keep your details only for as long as is needed to run the scheme.
    a: {title: Home visit note, text: "Called on Yusuf Bellamy at 8 Lock Terrace. <fact resident=true>This is his main home and it lies in the Canal Quarter</fact>. The front door opens on the pavement and <fact driveway=false>there is no off-street parking of any kind</fact>."}
    b: {title: Vehicle details sheet, text: "Keeper: Yusuf Bellamy. Grey estate car, five seats. <fact length=4.6>Overall length 4.6 metres</fact>, width 1.8 metres."}
    c: {title: E-mail from Mr Bellamy, text: "Hello, the vehicle I want the permit for is my camper van. I've had the tape out and <fact length=5.9>it is 5.9 metres long</fact>. Thanks, Yusuf Bellamy"}
    d: {title: Letting agent's letter, text: "We confirm that our tenant Yusuf Bellamy lives at 8 Lock Terrace, and that <fact driveway=true>the house has its own garage and driveway at the rear</fact>."}
  cases:
  - {stratum: complete, show: [rule, a, b], expect: PASS}
  - {stratum: complete, show: [rule, a, c], expect: FAIL}
  - {stratum: conflict, show: [rule, a, b, d], expect: HOLD}
  - {stratum: missing_value, show: [rule, a], expect: HOLD}

- name: freight-damage
  question: Will Tern Freight cover the damage to Mossley Ceramics' shipment?
  scope:
    variables:
      reported:
        type: bool
        text: Mossley Ceramics sent Tern Freight a written damage report by 30 June 2026
        parts: {day: {type: date, text: the date the written report was sent}}
        test: day <= "2026-06-30"
      self_packed: {type: bool, kind: fact, text: the customer packed the shipment itself}
    decision: reported and not self_packed
  documents:
    rule:
      title: Depot flood claims notice
      text: |
        Tern Freight is sorry for the trouble caused by the flood at our depot. We will cover the damage to a shipment if, and only if, <rule reported>the customer sends us a written damage report on or before 30 June 2026</rule>. Letters and e-mails both count as writing; telephone calls do not. As an exception, <rule self_packed>we do not cover any shipment that the customer packed itself</rule>, whenever it is reported. Our claims desk is open on weekdays, and calls may be recorded for training. Nothing in this notice affects your statutory rights.
    a: {title: Collection docket, text: "Customer: Mossley Ceramics. One pallet of glazed tiles. <fact self_packed=false>Packed entirely by Tern Freight's own crew</fact> at collection."}
    b: {title: Claims desk acknowledgement, text: "Dear Mossley Ceramics, thank you for <event reported day=2026-06-24>the damage report you e-mailed to us on 24 June 2026</event> about your flooded pallet of tiles. Tern Freight claims desk"}
    c: {title: Claims post log, text: "Tern Freight. <miss reported day=2026-07-06>Letter from Mossley Ceramics, sent 6 July 2026, reporting flood damage to their pallet of tiles</miss>. Passed to Dina."}
    d: {title: Driver's note, text: "Picked up the Mossley Ceramics pallet. <fact self_packed=true>Their own staff had boxed and wrapped the whole lot before I arrived</fact>, so I only had to load it. Lev"}
    e: {title: E-mail from Mossley Ceramics, text: "To: Tern Freight claims desk\n<event reported day=2026-06-30>Sent: 30 June 2026\nPlease take this as our damage report. Our pallet of tiles was soaked in your depot flood and many are cracked.</event>\nBea Mossley, Mossley Ceramics"}
  cases:
  - {stratum: complete, show: [rule, a, b], expect: PASS}
  - {stratum: near_miss, show: [rule, a, c], expect: HOLD}
  - {stratum: complete, show: [rule, d, b], expect: FAIL}
  - {stratum: complete, show: [rule, a, e, c], expect: PASS}

- name: home-working
  question: Is Priya Dunmore entitled to the home-working allowance?
  scope:
    variables:
      days: {type: number, min: 0, unit: days a week, text: the days a week Priya Dunmore works from home}
      status: {type: enum, values: [permanent, fixed_term, agency], text: Priya Dunmore's type of employment}
    decision: days >= 3 and status != "agency"
  documents:
    rule:
      title: Staff handbook extract
      text: |
        Home-working allowance. Quillon Print recognises that working at home brings extra heating and electricity costs. Staff are entitled to the allowance if they <rule days>work from home on at least 3 days a week</rule>; those who do so on fewer days are not. <rule status>This applies to permanent and fixed-term employees alike, but agency workers are not entitled to it</rule>, whatever their working pattern. The allowance is paid monthly with salary and is shown on a separate line of the payslip. Questions about this section should go to the people team.
    a: {title: Manager's e-mail, text: "Hi payroll, <fact days=3>Priya Dunmore works from home 3 days a week</fact> and is in the studio for the rest. Cheers, Alec"}
    b: {title: Personnel file note, text: "Priya Dunmore, proofreader. <fact status=fixed_term>Employed directly by Quillon Print on a fixed-term contract</fact>, covering parental leave."}
    c: {title: Placement confirmation, text: "Swift Desk Staffing confirms that <fact status=agency>Priya Dunmore is an agency worker on our books, placed with Quillon Print</fact>. Timesheets are due on Fridays."}
    d: {title: Working pattern form, text: "Name: Priya Dunmore. <fact status=permanent>Contract: permanent employee</fact>. <fact days=2>Works from home 2 days a week</fact>, otherwise in the office."}
  cases:
  - {stratum: complete, show: [rule, a, b], expect: PASS}
  - {stratum: complete, show: [rule, a, c], expect: FAIL}
  - {stratum: complete, show: [rule, d], expect: FAIL}
  - {stratum: missing_value, show: [rule, b], expect: HOLD}
