# Model-written and model-labelled. Each family has a rule, an exception in a second document, and facts to ask for.
format: 1
families:
  - name: allotment-shed
    question: May Mrs Tadesse put up her shed without the committee's consent?
    scope:
      variables:
        area: {type: number, min: 0, unit: square metres, text: the floor area of the shed}
        gap: {type: number, min: 0, unit: metres, text: the distance from the shed to the nearest path}
        mains: {type: bool, kind: fact, text: the shed will be wired to the mains}
      decision: area <= 6 and gap >= 1 and not mains
    shown_scope:
      decision: area <= 6 and gap >= 1
    documents:
      rule:
        title: Allotment tenancy rules
        text: A shed needs no consent if <rule area>its floor is 6 square metres or less</rule> and <rule gap>it stands
          at least 1 metre from every path</rule>. Any other shed needs the consent of the committee.
      exception:
        title: Electricity on the plots
        text: <rule mains>A shed that is wired to the mains</rule> always needs the consent of the committee, whatever
          its size or place.
      unrelated:
        title: Manure delivery rota
        role: rule
        text: The stables deliver on the first Saturday of the month.
      first:
        title: Shed order confirmation
        text: <fact area=4.5>Mrs Tadesse's shed covers 4.5 square metres.</fact> It comes flat-packed.
      second:
        title: Plot steward sketch
        text: <fact gap=1.5>The pegs for Mrs Tadesse's shed are 1.5 metres from the nearest path.</fact>
      usual:
        title: Message from the builder
        text: <fact mains=false>The Tadesse shed gets no mains wiring</fact>; she will use a torch.
      excepted:
        title: Electrician's booking
        text: <fact mains=true>We are wiring Mrs Tadesse's new shed to the mains</fact> on the day it goes up.
    cases:
      - {stratum: complete, show: [rule, exception, first, second, usual], expect: PASS}
      - {stratum: missing_value, show: [rule, exception, first, second], held: [excepted], expect: FAIL}
      - {stratum: missing_rule, show: [rule, first, second], catalog: [unrelated, exception], held: [usual], expect: PASS}
      - {stratum: unexposed_source, show: [rule, exception, first, usual], catalog: [unrelated, second], expect: PASS}

  - name: blood-donor
    question: May Ravi Menon give blood at today's session?
    scope:
      variables:
        weight: {type: number, min: 0, unit: kg, text: the donor's weight}
        weeks: {type: int, min: 0, unit: weeks, text: the time since his last donation}
        tattoo: {type: bool, kind: fact, text: he has had a tattoo in the last four months}
      decision: weight >= 50 and weeks >= 12 and not tattoo
    shown_scope:
      decision: weight >= 50 and weeks >= 12
    documents:
      rule:
        title: Donor session checklist
        text: Accept a donor who <rule weight>weighs at least 50 kg</rule> and <rule weeks>last gave blood 12 weeks
          ago or more</rule>. Turn anyone else away kindly.
      exception:
        title: Deferrals for skin procedures
        text: Do not accept anyone who <rule tattoo>has had a tattoo in the last four months</rule>.
      unrelated:
        title: Refreshment table supplies
        role: rule
        text: Order squash and biscuits by Thursday noon.
      first:
        title: Scales at reception
        text: <fact weight=71>Ravi Menon weighed in at 71 kg.</fact>
      second:
        title: Donor history card
        text: <fact weeks=12>Ravi Menon last gave blood 12 weeks ago today.</fact> No adverse reaction.
      usual:
        title: Health questionnaire
        text: <fact tattoo=false>Ravi Menon has never had a tattoo.</fact>
      excepted:
        title: Nurse's interview note
        text: <fact tattoo=true>Ravi Menon showed me a tattoo that was done last month.</fact>
    cases:
      - {stratum: complete, show: [rule, exception, first, second, excepted], expect: FAIL}
      - {stratum: missing_value, show: [rule, exception, first], held: [second, usual], expect: PASS}
      - {stratum: missing_rule, show: [rule, first, second], catalog: [exception, unrelated], held: [excepted], expect: FAIL}
      - {stratum: irrelevant_unknown, show: [rule, exception, excepted], held: [first, second], expect: FAIL}

  - name: database-failover
    question: Will the orders cluster fail over automatically?
    scope:
      variables:
        silent: {type: int, min: 0, unit: seconds, text: how long the primary has been silent}
        lag: {type: number, min: 0, unit: MB, text: the standby's replication lag}
        pinned: {type: bool, kind: fact, text: the cluster is in maintenance mode}
      decision: silent > 30 and lag < 16 and not pinned
    shown_scope:
      decision: silent > 30 and lag < 16
    documents:
      rule:
        title: Failover runbook
        text: The manager promotes the standby by itself when <rule silent>the primary has been silent for more than
          30 seconds</rule> and <rule lag>the standby lags by less than 16 MB</rule>. Otherwise a person must act.
      exception:
        title: Maintenance mode reference
        text: While <rule pinned>a cluster is in maintenance mode</rule>, no standby is promoted automatically.
      unrelated:
        title: Dashboard colour conventions
        role: rule
        text: Amber marks a warning and red a page.
      first:
        title: Heartbeat monitor output
        text: <fact silent=48>The orders primary has been silent for 48 seconds.</fact>
      second:
        title: Standby status report
        text: <fact lag=3>The orders standby is 3 MB behind.</fact>
      usual:
        title: Cluster flags listing
        text: <fact pinned=false>Maintenance mode is off for the orders cluster.</fact>
      excepted:
        title: Handover from nights
        text: <fact pinned=true>I left the orders cluster in maintenance mode, and it is still on.</fact>
    cases:
      - {stratum: complete, show: [rule, exception, first, second, usual], expect: PASS}
      - {stratum: missing_value, show: [rule, exception, first], held: [second, usual], expect: PASS}
      - {stratum: missing_rule, show: [rule, first, second], catalog: [unrelated, exception], held: [excepted], expect: FAIL}
      - {stratum: missing_value, show: [rule, exception, first, second], expect: HOLD}

  - name: import-duty-gift
    question: Is duty charged on Hana Sato's parcel?
    scope:
      variables:
        value: {type: number, min: 0, unit: EUR, text: the declared value of the parcel}
        mass: {type: number, min: 0, unit: kg, text: the weight of the parcel}
        returned: {type: bool, kind: fact, text: 'the parcel holds the addressee''s own goods, returned after repair'}
      decision: (value > 150 or mass > 20) and not returned
    shown_scope:
      decision: value > 150 or mass > 20
    documents:
      rule:
        title: Postal customs guide
        text: Duty is charged on a parcel that <rule value>is declared at over €150</rule> or <rule mass>weighs over
          20 kg</rule>. Other parcels enter free.
      exception:
        title: Relief for returned goods
        text: No duty is charged on <rule returned>the addressee's own goods coming back from repair</rule>.
      unrelated:
        title: Sorting office opening hours
        role: rule
        text: The counter is shut on Sundays.
      first:
        title: Weighbridge label
        text: <fact mass=2.4>Hana Sato's parcel weighs 2.4 kg.</fact>
      second:
        title: Customs declaration form
        text: <fact value=410>The parcel for Hana Sato is declared at €410.</fact>
      usual:
        title: Sender's packing slip
        text: <fact returned=false>The camera for Hana Sato is a new purchase, and no repair.</fact>
      excepted:
        title: Workshop dispatch letter
        text: <fact returned=true>We enclose Ms Sato's own camera, now repaired.</fact>
    cases:
      - {stratum: complete, show: [rule, exception, first, second, excepted], expect: FAIL}
      - {stratum: missing_value, show: [rule, exception, first, second], held: [excepted], expect: FAIL}
      - {stratum: missing_rule, show: [rule, first, second], catalog: [exception, unrelated], held: [excepted], expect: FAIL}
      - {stratum: unexposed_source, show: [rule, exception, first, usual], catalog: [unrelated, second], expect: PASS}

  - name: library-fine
    question: Does Owen Pryce owe a fine on the atlas?
    scope:
      variables:
        late: {type: int, min: 0, unit: days, text: how late the book was returned}
        age: {type: int, min: 0, unit: years, text: the borrower's age}
        shut: {type: bool, kind: fact, text: the branch was shut on the due date}
      decision: late > 3 and age >= 18 and not shut
    shown_scope:
      decision: late > 3 and age >= 18
    documents:
      rule:
        title: Lending terms
        text: A fine is owed when <rule late>a book comes back more than 3 days late</rule> and <rule age>the borrower
          is 18 or over</rule>, and never otherwise.
      exception:
        title: Branch closure arrangements
        text: We cancel the fine on any loan that <rule shut>fell due on a day when its branch was shut</rule>.
      unrelated:
        title: Photocopier price list
        role: rule
        text: Copies cost 10p a side.
      first:
        title: Membership record
        text: <fact age=44>Owen Pryce is 44.</fact> He joined at the Quay Street branch.
      second:
        title: Returns bin scan
        text: <fact late=9>Owen Pryce returned the atlas 9 days late.</fact>
      usual:
        title: Quay Street door log
        text: <fact shut=false>The branch opened as usual on the day Mr Pryce's atlas was due.</fact>
      excepted:
        title: Caretaker's flood report
        text: <fact shut=true>A burst pipe kept the branch shut all through the day that Mr Pryce's atlas was due.</fact>
    cases:
      - {stratum: complete, show: [rule, exception, first, second, usual], expect: PASS}
      - {stratum: missing_value, show: [rule, exception, first], held: [second, usual], expect: PASS}
      - {stratum: missing_rule, show: [rule, first, second], catalog: [unrelated, exception], held: [usual], expect: PASS}
      - {stratum: irrelevant_unknown, show: [rule, exception, excepted], held: [first, second], expect: FAIL}

  - name: drone-survey
    question: May Kestrel Mapping fly the quarry survey without a permit?
    scope:
      variables:
        mass: {type: int, min: 0, unit: grams, text: the take-off mass of the drone}
        ceiling: {type: number, min: 0, unit: metres, text: the greatest height of the flight}
        nesting: {type: bool, kind: fact, text: the site lies in a protected nesting area}
      decision: mass < 900 and ceiling <= 120 and not nesting
    shown_scope:
      decision: mass < 900 and ceiling <= 120
    documents:
      rule:
        title: County drone code
        text: No permit is needed for <rule mass>a drone of under 900 grams</rule> that <rule ceiling>stays at or below
          120 metres</rule>. Every other flight needs one.
      exception:
        title: Wildlife protection order
        text: Any flight <rule nesting>within a protected nesting area</rule> needs a permit.
      unrelated:
        title: Footpath diversion notice
        role: rule
        text: The ridge path is diverted until the stile is mended.
      first:
        title: Aircraft data sheet
        text: <fact mass=895>Kestrel Mapping's drone takes off at 895 grams.</fact>
      second:
        title: Flight plan
        text: <fact ceiling=120>The quarry survey will climb to 120 metres and no higher.</fact>
      usual:
        title: Land registry search
        text: <fact nesting=false>The quarry lies outside every protected nesting area.</fact>
      excepted:
        title: Ranger's reply
        text: <fact nesting=true>The whole quarry is inside the protected nesting area for peregrines.</fact>
    cases:
      - {stratum: complete, show: [rule, exception, first, second, excepted], expect: FAIL}
      - {stratum: missing_value, show: [rule, exception, first], held: [second, usual], expect: PASS}
      - {stratum: missing_rule, show: [rule, first, second], catalog: [exception, unrelated], held: [excepted], expect: FAIL}
      - {stratum: missing_value, show: [rule, exception, first, second], expect: HOLD}

  - name: thesis-extension
    question: Can Lucía Ferrer have her thesis extension without going to the board?
    scope:
      variables:
        weeks: {type: int, min: 0, unit: weeks, text: the length of the extension asked for}
        earlier: {type: int, min: 0, text: the number of extensions she has already had}
        visa: {type: bool, kind: fact, text: her visa ends before the new deadline}
      decision: weeks <= 8 and earlier < 2 and not visa
    shown_scope:
      decision: weeks <= 8 and earlier < 2
    documents:
      rule:
        title: Graduate school handbook
        text: A tutor may grant <rule weeks>an extension of up to 8 weeks</rule> to a student who <rule earlier>has
          had fewer than 2 before</rule>. All other requests go to the board.
      exception:
        title: Guidance on sponsored students
        text: Where <rule visa>a student's visa ends before the new deadline</rule>, only the board may extend.
      unrelated:
        title: Thesis binding formats
        role: rule
        text: Use black cloth with gold lettering on the spine.
      first:
        title: Extension request form
        text: <fact weeks=6>Lucía Ferrer asks for 6 weeks more.</fact> Her samples arrived late.
      second:
        title: Registry file summary
        text: <fact earlier=1>Lucía Ferrer has had 1 extension so far.</fact>
      usual:
        title: International office email
        text: <fact visa=false>Ms Ferrer's visa runs for a year beyond the new deadline.</fact>
      excepted:
        title: Compliance team alert
        text: <fact visa=true>Ms Ferrer's visa expires a fortnight before the new deadline.</fact>
    cases:
      - {stratum: complete, show: [rule, exception, first, second, usual], expect: PASS}
      - {stratum: missing_value, show: [rule, exception, first, second], held: [excepted], expect: FAIL}
      - {stratum: missing_rule, show: [rule, first, second], catalog: [unrelated, exception], held: [excepted], expect: FAIL}
      - {stratum: unexposed_source, show: [rule, exception, first, usual], catalog: [unrelated, second], expect: PASS}

  - name: concrete-pour
    question: May the bridge deck be poured this morning?
    scope:
      variables:
        air: {type: number, min: 0, unit: "°C", text: the air temperature}
        slump: {type: int, min: 0, unit: mm, text: the slump of the mix}
        rain: {type: bool, kind: fact, text: heavy rain is forecast within six hours}
      decision: air >= 5 and slump <= 150 and not rain
    shown_scope:
      decision: air >= 5 and slump <= 150
    documents:
      rule:
        title: Site method statement
        text: Pour if, and only if, <rule air>the air is at 5 °C or warmer</rule> and <rule slump>the slump is no more
          than 150 mm</rule>.
      exception:
        title: Engineer's instruction on decks
        text: 'This overrides the method statement: no deck is poured when <rule rain>heavy rain is forecast within
          six hours</rule>.'
      unrelated:
        title: Site parking plan
        role: rule
        text: Vans go behind the batching plant.
      first:
        title: Thermometer log
        text: <fact air=9>The air on the bridge deck is 9 °C this morning.</fact>
      second:
        title: Cone test ticket
        text: <fact slump=140>This morning's deck mix slumped 140 mm.</fact>
      usual:
        title: Morning weather bulletin
        text: <fact rain=false>The bridge site will stay dry all day and overnight.</fact>
      excepted:
        title: Forecast desk warning
        text: <fact rain=true>Heavy rain will reach the bridge site within two hours.</fact>
    cases:
      - {stratum: complete, show: [rule, exception, first, second, excepted], expect: FAIL}
      - {stratum: missing_value, show: [rule, exception, first], held: [second, usual], expect: PASS}
      - {stratum: missing_rule, show: [rule, first, second], catalog: [exception, unrelated], held: [excepted], expect: FAIL}
      - {stratum: irrelevant_unknown, show: [rule, exception, excepted], held: [first, second], expect: FAIL}

  - name: overtime-meal
    question: Does Femi Adeyemi get the meal allowance for Tuesday's shift?
    scope:
      variables:
        hours: {type: number, min: 0, unit: hours, text: the length of the shift}
        away: {type: number, min: 0, unit: miles, text: the distance worked from base}
        fed: {type: bool, kind: fact, text: the client provided a meal}
      decision: (hours > 10 or away > 25) and not fed
    shown_scope:
      decision: hours > 10 or away > 25
    documents:
      rule:
        title: Field staff allowances
        text: The meal allowance is paid for <rule hours>a shift of more than 10 hours</rule>, or for <rule away>work
          more than 25 miles from base</rule>, and for nothing else.
      exception:
        title: Payroll circular on hospitality
        text: The meal allowance is not paid for a shift on which <rule fed>the client provided a meal</rule>.
      unrelated:
        title: Uniform replacement procedure
        role: rule
        text: Hand worn boots in at stores.
      first:
        title: Weekly timesheet
        text: <fact hours=8>Femi Adeyemi worked 8 hours on Tuesday.</fact>
      second:
        title: Van tracker export
        text: <fact away=41>Femi Adeyemi's Tuesday job was 41 miles from base.</fact>
      usual:
        title: Client's site note
        text: <fact fed=false>Our canteen was shut on Tuesday, so we gave Femi no meal.</fact>
    cases:
      - {stratum: complete, show: [rule, exception, first, second, usual], expect: PASS}
      - {stratum: missing_value, show: [rule, exception, first], held: [second, usual], expect: PASS}
      - {stratum: missing_rule, show: [rule, first, second], catalog: [unrelated, exception], held: [usual], expect: PASS}
      - {stratum: missing_value, show: [rule, exception, first, second], expect: HOLD}

  - name: package-release
    question: Will the registry publish version 4.2 of tidepool?
    scope:
      variables:
        size: {type: number, min: 0, unit: MB, text: the size of the archive}
        approvals: {type: int, min: 0, text: the number of maintainers who approved it}
        reused: {type: bool, kind: fact, text: that version number was published and withdrawn before}
      decision: size <= 100 and approvals >= 2 and not reused
    shown_scope:
      decision: size <= 100 and approvals >= 2
    documents:
      rule:
        title: Registry upload rules
        text: An upload is published when <rule size>its archive is at most 100 MB</rule> and <rule approvals>at least
          2 maintainers approve it</rule>. Otherwise it is rejected.
      exception:
        title: Policy on withdrawn versions
        text: The registry rejects any upload whose <rule reused>version number was once published and then withdrawn</rule>.
      unrelated:
        title: Badge image service
        role: rule
        text: Badges are cached for an hour.
      first:
        title: Build job summary
        text: <fact size=37>The tidepool 4.2 archive is 37 MB.</fact>
      second:
        title: Release review thread
        text: <fact approvals=3>3 maintainers have approved tidepool 4.2.</fact>
      usual:
        title: Version history query
        text: <fact reused=false>No tidepool 4.2 has ever been published.</fact>
      excepted:
        title: Incident write-up
        text: <fact reused=true>We published a broken tidepool 4.2 last week and withdrew it the same day.</fact>
    cases:
      - {stratum: complete, show: [rule, exception, first, second, excepted], expect: FAIL}
      - {stratum: missing_value, show: [rule, exception, first, second], held: [excepted], expect: FAIL}
      - {stratum: missing_rule, show: [rule, first, second], catalog: [exception, unrelated], held: [excepted], expect: FAIL}
      - {stratum: unexposed_source, show: [rule, exception, first, usual], catalog: [unrelated, second], expect: PASS}

  - name: sheep-movement
    question: May Brackenrigg Farm send its ewes to market on Friday?
    scope:
      variables:
        standstill: {type: int, min: 0, unit: days, text: the time from the last arrival of stock to Friday}
        untagged: {type: int, min: 0, text: the number of ewes without an ear tag}
        zone: {type: bool, kind: fact, text: the farm is inside a disease control zone}
      decision: standstill >= 6 and untagged == 0 and not zone
    shown_scope:
      decision: standstill >= 6 and untagged == 0
    documents:
      rule:
        title: Livestock movement licence
        text: Sheep may leave a holding once <rule standstill>6 days have passed since stock last arrived</rule>, provided
          that <rule untagged>the number of untagged animals is 0</rule>. They may not leave otherwise.
      exception:
        title: Bluetongue control declaration
        text: The licence is suspended for <rule zone>holdings inside a disease control zone</rule>; no sheep may leave
          them.
      unrelated:
        title: Wool board collection dates
        role: rule
        text: Sheets are collected in July.
      first:
        title: Holding register
        text: <fact standstill=11>On Friday it will be 11 days since stock last came onto Brackenrigg Farm.</fact>
      second:
        title: Shepherd's count
        text: '<fact untagged=0>Checked the Brackenrigg ewes for market: 0 without a tag.</fact>'
      usual:
        title: Postcode checker result
        text: <fact zone=false>Brackenrigg Farm is in no disease control zone.</fact>
      excepted:
        title: Vet's text message
        text: <fact zone=true>Brackenrigg Farm is inside the new disease control zone.</fact>
    cases:
      - {stratum: complete, show: [rule, exception, first, second, usual], expect: PASS}
      - {stratum: missing_value, show: [rule, exception, first], held: [second, usual], expect: PASS}
      - {stratum: missing_rule, show: [rule, first, second], catalog: [unrelated, exception], held: [excepted], expect: FAIL}
      - {stratum: irrelevant_unknown, show: [rule, exception, excepted], held: [first, second], expect: FAIL}

  - name: hotel-cancellation
    question: Is Mr Lindqvist charged for cancelling his room?
    scope:
      variables:
        notice: {type: int, min: 0, unit: hours, text: the notice that he gave}
        nights: {type: int, min: 0, unit: nights, text: the length of the booked stay}
        relet: {type: bool, kind: fact, text: the hotel let the room to someone else for the same dates}
      decision: (notice < 48 or nights > 14) and not relet
    shown_scope:
      decision: notice < 48 or nights > 14
    documents:
      rule:
        title: Booking conditions
        text: We charge for a cancellation made with <rule notice>less than 48 hours of notice</rule>, and for any cancelled
          <rule nights>stay of more than 14 nights</rule>. Other cancellations are free.
      exception:
        title: Fair resale promise
        text: There is no cancellation charge if <rule relet>we let the room to another guest for the same dates</rule>.
      unrelated:
        title: Breakfast serving times
        role: rule
        text: Breakfast is served from seven until ten.
      first:
        title: Reservation summary
        text: <fact nights=3>Mr Lindqvist booked room 12 for 3 nights.</fact>
      second:
        title: Front desk phone log
        text: <fact notice=20>Mr Lindqvist cancelled 20 hours before he was due.</fact>
      usual:
        title: Occupancy report
        text: <fact relet=false>Room 12 stood empty on all of Mr Lindqvist's dates.</fact>
      excepted:
        title: Night manager's note
        text: <fact relet=true>A walk-in guest took room 12 for all of Mr Lindqvist's dates.</fact>
    cases:
      - {stratum: complete, show: [rule, exception, first, second, excepted], expect: FAIL}
      - {stratum: missing_value, show: [rule, exception, first], held: [second, usual], expect: PASS}
      - {stratum: missing_rule, show: [rule, first, second], catalog: [exception, unrelated], held: [excepted], expect: FAIL}
      - {stratum: missing_value, show: [rule, exception, first, second], expect: HOLD}

  - name: solar-export
    question: Does the Okoro household qualify for the premium export tariff?
    scope:
      variables:
        capacity: {type: number, min: 0, unit: kW, text: the capacity of the panels}
        rating: {type: int, min: 0, unit: points, text: the home's energy score}
        granted: {type: bool, kind: fact, text: a public grant paid for the panels}
      decision: capacity <= 10 and rating >= 55 and not granted
    shown_scope:
      decision: capacity <= 10 and rating >= 55
    documents:
      rule:
        title: Export tariff terms
        text: The premium tariff is for homes with <rule capacity>panels of up to 10 kW</rule> and <rule rating>an energy
          score of 55 or more</rule>. Every such home qualifies, and the rest get the basic tariff.
      exception:
        title: Double subsidy amendment
        text: From this year, <rule granted>panels paid for by a public grant</rule> earn only the basic tariff.
      unrelated:
        title: Reading your smart meter
        role: rule
        text: Press the green button twice to see exports.
      first:
        title: Installer's certificate
        text: <fact capacity=6.4>The Okoro array is rated at 6.4 kW.</fact>
      second:
        title: Home energy assessment
        text: <fact rating=55>The Okoro house scores 55.</fact> Loft insulation would raise it.
      usual:
        title: Invoice and payment
        text: <fact granted=false>The Okoros paid for the panels wholly from savings, with no grant.</fact>
      excepted:
        title: Council award letter
        text: <fact granted=true>The council's warm homes grant has paid for the Okoro panels.</fact>
    cases:
      - {stratum: complete, show: [rule, exception, first, second, usual], expect: PASS}
      - {stratum: missing_value, show: [rule, exception, first, second], held: [excepted], expect: FAIL}
      - {stratum: missing_rule, show: [rule, first, second], catalog: [unrelated, exception], held: [usual], expect: PASS}
      - {stratum: unexposed_source, show: [rule, exception, first, usual], catalog: [unrelated, second], expect: PASS}

  - name: trial-enrolment
    question: Can patient 208 be enrolled in the sleep trial?
    scope:
      variables:
        age: {type: int, min: 0, unit: years, text: the patient's age}
        score: {type: int, min: 0, unit: points, text: the insomnia score}
        shifts: {type: bool, kind: fact, text: the patient works night shifts}
      decision: age <= 65 and score >= 15 and not shifts
    shown_scope:
      decision: age <= 65 and score >= 15
    documents:
      rule:
        title: Trial protocol synopsis
        text: Enrol every referred patient who <rule age>is 65 or younger</rule> and <rule score>has an insomnia score
          of at least 15</rule>, and no one else.
      exception:
        title: Protocol amendment two
        text: <rule shifts>Patients who work night shifts</rule> are now excluded from the trial.
      unrelated:
        title: Sample courier schedule
        role: rule
        text: Samples leave the clinic at four.
      first:
        title: Referral letter
        text: <fact age=52>Patient 208 is 52 years old.</fact>
      second:
        title: Screening questionnaire result
        text: <fact score=19>Patient 208 has an insomnia score of 19.</fact>
      usual:
        title: Occupation note
        text: <fact shifts=false>Patient 208 teaches by day and never works nights.</fact>
      excepted:
        title: Research nurse's call
        text: <fact shifts=true>Patient 208 drives a night bus four shifts a week.</fact>
    cases:
      - {stratum: complete, show: [rule, exception, first, second, excepted], expect: FAIL}
      - {stratum: missing_value, show: [rule, exception, first], held: [second, usual], expect: PASS}
      - {stratum: missing_rule, show: [rule, first, second], catalog: [exception, unrelated], held: [excepted], expect: FAIL}
      - {stratum: irrelevant_unknown, show: [rule, exception, excepted], held: [first, second], expect: FAIL}

  - name: busking-pitch
    question: Does the Marlow Trio need a licence for its Saturday set?
    scope:
      variables:
        players: {type: int, min: 0, text: the number of performers}
        minutes: {type: int, min: 0, unit: minutes, text: the length of the set}
        festival: {type: bool, kind: fact, text: the set is part of the official town festival}
      decision: (players > 4 or minutes > 90) and not festival
    shown_scope:
      decision: players > 4 or minutes > 90
    documents:
      rule:
        title: Street performance bylaw
        text: A licence is needed only by <rule players>a group of more than 4</rule>, or for <rule minutes>a set longer
          than 90 minutes</rule>.
      exception:
        title: Festival week resolution
        text: No licence is needed for <rule festival>a performance on the official festival programme</rule>.
      unrelated:
        title: Market stall waste rules
        role: rule
        text: Traders take their own cardboard away.
      first:
        title: Band line-up
        text: <fact players=3>The Marlow Trio will be 3 on Saturday, as ever.</fact>
      second:
        title: Running order
        text: <fact minutes=120>The Marlow Trio's Saturday set lasts 120 minutes.</fact>
      usual:
        title: Organiser's reply
        text: <fact festival=false>The Marlow Trio is not on the festival programme; Saturday is their own affair.</fact>
      excepted:
        title: Printed programme extract
        text: '<fact festival=true>Official festival programme, Saturday: the Marlow Trio.</fact>'
    cases:
      - {stratum: complete, show: [rule, exception, first, second, usual], expect: PASS}
      - {stratum: missing_value, show: [rule, exception, first], held: [second, usual], expect: PASS}
      - {stratum: missing_rule, show: [rule, first, second], catalog: [unrelated, exception], held: [excepted], expect: FAIL}
      - {stratum: missing_value, show: [rule, exception, first, second], expect: HOLD}
