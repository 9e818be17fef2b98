# Model-written and model-labelled. Prompts and code were tuned on these families.
format: 1
tuned: true
families:
  - name: piano-move
    question: Will Haldane Removals move Mrs Okonjo's piano at the flat rate?
    scope:
      variables:
        weight: {type: number, min: 0, unit: kg, text: the weight of the piano}
        steps: {type: int, min: 0, text: the number of steps on the carry}
        ferry: {type: bool, kind: fact, text: the journey includes a ferry crossing}
      decision: weight <= 280 and steps <= 14 and not ferry
    shown_scope: {decision: weight <= 280 and steps <= 14}
    documents:
      faq:
        title: Piano moves FAQ
        text: >-
          Do I get the flat rate? Yes, if <rule weight>your piano weighs no more than 280 kg</rule> and
          <rule steps>we have no more than 14 steps to carry it over, counting both addresses</rule>. Anything heavier,
          or with more steps, is charged by the hour instead. We bring our own blankets and skid.
      sea:
        title: Piano tariff supplement on routes
        text: >-
          <rule ferry>A move that includes a ferry crossing</rule> is never done at the flat rate, however small the
          instrument. The office prices these one by one.
      boxes:
        title: Returning your packing crates
        role: rule
        text: Please stack empty crates by the front door. We collect on Mondays.
      sheet:
        title: Job sheet 4471
        text: >-
          Customer: Mrs Okonjo. <fact weight=215>Item: upright piano, 215 kg.</fact>
          <fact steps=9>Steps, both addresses together: 9.</fact> <fact ferry=false>Route: road all the way, no ferry.</fact>
      plate:
        title: Email from the tuner
        text: >-
          You asked about Mrs Okonjo's piano. It's a walnut upright, and <fact weight=240>it weighs 240 kg</fact>.
          Do lock the lid before you tip it.
      many:
        title: Access visit notes
        text: >-
          Looked at both Okonjo addresses today. <fact steps=22>The piano has to go over 22 steps in all.</fact> Parking is easy.
      few:
        title: Surveyor's access report
        text: "Okonjo piano move: <fact steps=6>6 steps in total across the two houses</fact>. Doorways are wide enough."
      road:
        title: Driver's route card
        text: <fact ferry=false>The Okonjo job is entirely by road, with no ferry crossing.</fact> Fuel up at Tarnby.
      boat:
        title: Transport planner's message
        text: <fact ferry=true>The van with Mrs Okonjo's piano goes over on the morning ferry to Skerra</fact>, where her new house is.
    cases:
      - {stratum: complete, show: [faq, sea, sheet], expect: PASS}
      - {stratum: integration, show: [faq, sea, plate, many, road], expect: FAIL}
      - {stratum: missing_rule, show: [faq, plate, few, boat], catalog: [boxes, sea], expect: FAIL}
      - {stratum: missing_value, show: [faq, sea, few, road], expect: HOLD}
      - {stratum: missing_value, show: [faq, sea, plate, road], held: [many], expect: FAIL}

  - name: kiln-firing
    question: May Teodor fire the studio's gas kiln unsupervised?
    scope:
      variables:
        assisted: {type: int, min: 0, text: the number of gas firings he has assisted at}
        assessed: {type: bool, kind: requirement, text: he has passed the studio's burner assessment}
        tutor: {type: bool, kind: fact, text: he is one of the studio's tutors}
      decision: tutor or (assisted >= 5 and assessed)
    documents:
      book:
        title: Marlpit Pottery members' handbook
        text: >-
          The gas kiln lives in the yard and takes about two days to cool. <rule tutor>Studio tutors</rule> may fire it
          unsupervised. Anyone else may do so only once they have <rule assisted>assisted at 5 or more gas firings</rule> and
          <rule assessed>passed our burner assessment</rule>; when you have done both, you're free to go ahead.
      card:
        title: Member card
        text: >-
          Teodor Vasko, shelf C. <fact tutor=false>Ordinary member, not a tutor.</fact>
          <fact assisted=3>Gas firings assisted at to date: 3.</fact>
          <event assessed>Passed the studio's burner assessment in February.</event>
      status:
        title: Note from the studio manager
        text: <fact tutor=false>Teodor isn't one of our tutors</fact>, though he is here so often that people assume he is.
      log:
        title: Kiln log tally
        text: <fact assisted=8>Teodor Vasko has assisted at 8 gas firings so far.</fact>
      passed:
        title: Technician's email
        text: <event assessed>I put Teodor through our burner assessment on Saturday and he passed.</event> We're low on cones, by the way.
      failed:
        title: Technician's diary
        text: <miss assessed>On 7 February Teodor took the burner assessment and did not pass; he lit up with the damper shut.</miss>
      staff:
        title: Who's who this term
        text: <fact tutor=true>Teodor Vasko is a studio tutor</fact> and takes the Wednesday throwing class.
    cases:
      - {stratum: complete, show: [book, card], expect: FAIL}
      - {stratum: integration, show: [book, status, log, passed], expect: PASS}
      - {stratum: near_miss, show: [book, status, log, failed], expect: HOLD}
      - {stratum: irrelevant_unknown, show: [book, staff], expect: PASS}
      - {stratum: missing_value, show: [book, status, passed], held: [log], expect: PASS}

  - name: barley-intake
    question: Does the load from Withy Farm earn the malting premium?
    scope:
      variables:
        germination: {type: number, min: 0, max: 100, unit: "%", text: the germination of the load}
        moisture: {type: number, min: 0, max: 100, unit: "%", text: the moisture of the load}
        drying: {type: bool, kind: fact, text: the grower is enrolled in the drying scheme}
      decision: germination >= 97 and (moisture <= 14.5 or (drying and moisture <= 18))
    shown_scope: {decision: germination >= 97 and moisture <= 14.5}
    documents:
      contract:
        title: Barley purchase contract
        text: >-
          6.1 The Buyer shall pay the malting premium on each load having <rule germination>germination of not less than 97%</rule>
          and <rule moisture>moisture of not more than 14.5%</rule>. 6.2 Any other load shall be paid for as feed, without premium.
      variation:
        title: Harvest variation to the barley contract
        text: >-
          For <rule drying>growers enrolled in the drying scheme, the moisture limit in clause 6.1 is raised to 18%</rule>.
          The germination standard is unchanged.
      gate:
        title: Lorry wash opening times
        role: rule
        text: The wash bay is open from dawn until dusk. Drivers must hose down the apron after use.
      good:
        title: Intake ticket
        text: >-
          WITHY FARM / spring barley / <fact germination=99>germination 99%</fact> / <fact moisture=13.8>moisture 13.8%</fact> /
          <fact drying=false>drying scheme: not enrolled</fact>
      damp:
        title: Laboratory result
        text: >-
          The Withy Farm load tested at <fact germination=98>98% germination</fact> and <fact moisture=16.2>16.2% moisture</fact>.
          The grain is bright and smells sweet.
      enrolled:
        title: Grower account
        text: <fact drying=true>Withy Farm is enrolled in the drying scheme for this harvest.</fact> Payments go by bank transfer.
      other:
        title: Intake clerk's email
        text: For your file, <fact germination=93>germination on the Withy Farm load was 93%</fact>. It's tipped in the end bay.
    cases:
      - {stratum: complete, show: [contract, variation, good], expect: PASS}
      - {stratum: missing_rule, show: [contract, damp, enrolled], catalog: [variation, gate], expect: PASS}
      - {stratum: conflict, show: [contract, variation, good, other], expect: HOLD}
      - {stratum: irrelevant_unknown, show: [contract, variation, other], expect: FAIL}
      - {stratum: missing_value, show: [contract, variation], held: [other], expect: FAIL}

  - name: lodger-room
    question: Is Ms Ferreira allowed to take in a lodger at her co-op flat?
    scope:
      variables:
        bedrooms: {type: int, min: 0, text: the number of bedrooms in the flat}
        arrears: {type: number, min: 0, unit: GBP, text: her rent arrears}
        consent: {type: bool, kind: requirement, text: the management committee has given her written consent}
      decision: bedrooms >= 2 and arrears <= 150 and consent
    documents:
      terms:
        title: Larkfield Co-op tenancy conditions
        text: |-
          You can take in a lodger if, and only if, all of these apply:
          - <rule bedrooms>your flat has at least 2 bedrooms</rule>
          - <rule arrears>your rent arrears are no more than £150</rule>
          - <rule consent>the management committee has given you its consent in writing</rule>
          Income from a lodger may affect your benefits.
      file:
        title: Tenancy file summary
        text: >-
          Ms Ferreira has <fact bedrooms=3>a flat with 3 bedrooms</fact>. <event consent>The management committee wrote to her in May
          consenting to a lodger.</event> <fact arrears=610>Her rent arrears stand at £610.</fact>
      stock:
        title: Property list
        text: "Ferreira, Rowan Court, ground floor: <fact bedrooms=2>2 bedrooms</fact>, shared garden."
      rent:
        title: Rent statement
        text: <fact arrears=40>Ms Ferreira's rent arrears at 1 June 2026 are £40.</fact>
      rent2:
        title: Treasurer's list
        text: <fact arrears=400>As at 1 June 2026, Ms Ferreira is £400 behind with her rent.</fact>
      letter:
        title: Letter from the management committee
        text: Dear Ms Ferreira, <event consent>the committee is pleased to consent to your taking in a lodger</event>. Spare keys are available from the office.
      chat:
        title: Caretaker's day book
        text: <miss consent>Ms Ferreira stopped me by the bins about having a lodger, and I told her it was fine by me.</miss> Changed the stairwell bulb.
    cases:
      - {stratum: complete, show: [terms, file], expect: FAIL}
      - {stratum: integration, show: [terms, stock, rent, letter], expect: PASS}
      - {stratum: near_miss, show: [terms, stock, rent, chat], expect: HOLD}
      - {stratum: conflict, show: [terms, stock, rent, letter, rent2], expect: HOLD}
      - {stratum: missing_value, show: [terms, rent, letter], held: [stock], expect: PASS}

  - name: call-back-pay
    question: Is Ines owed the short-rest payment for her Thursday shift?
    scope:
      variables:
        rest: {type: number, min: 0, unit: hours, text: the rest she had before the shift}
        swapped: {type: bool, kind: fact, text: she got the shift through a swap that she asked for}
        site: {type: enum, values: [bakery, shop], text: where she worked the shift}
      decision: (rest < 11 or (site == "bakery" and rest < 13)) and not swapped
    shown_scope: {decision: rest < 11 and not swapped}
    documents:
      guide:
        title: Pay guide for hourly staff
        text: >-
          Nobody likes closing up and then opening. When you get <rule rest>less than 11 hours of rest before a shift</rule>, we owe
          you a short-rest payment, unless <rule swapped>the shift came from a swap you asked for yourself</rule>. It isn't paid
          in any other situation.
      deal:
        title: Union agreement on rest between shifts
        text: >-
          It is agreed that, <rule site>for shifts worked in the bakery as opposed to the shop, the short-rest payment applies to
          any rest of less than 13 hours</rule>. The pay guide's exception for swaps still stands.
      aprons:
        title: Uniform and laundry
        role: rule
        text: Put used aprons in the blue bin. Clean ones are issued weekly.
      query:
        title: Payroll query form
        text: >-
          Employee: Ines Marlowe. <fact site=shop>Thursday's shift was worked in the shop.</fact> <fact rest=9>Rest beforehand: 9 hours.</fact>
          <fact swapped=false>The manager assigned the shift; no swap was involved.</fact>
      clock:
        title: Time clock report
        text: "Ines Marlowe: <fact rest=8.5>8.5 hours of rest before Thursday's shift</fact>."
      clock2:
        title: Attendance export
        text: <fact rest=12>Ines had 12 hours off before she clocked in on Thursday.</fact>
      swap:
        title: Message from Dov
        text: <fact swapped=true>Thursday was mine originally, but Ines asked me to swap so she could have Saturday free, and we did.</fact>
      rota:
        title: Station board
        text: <fact site=bakery>Ines worked Thursday's shift in the bakery</fact>, on the deck ovens.
      boss:
        title: Supervisor's reply
        text: <fact swapped=false>I put Ines on Thursday myself when I drew up the rota. It wasn't a swap.</fact>
    cases:
      - {stratum: complete, show: [guide, deal, query], expect: PASS}
      - {stratum: integration, show: [guide, deal, clock, rota, swap], expect: FAIL}
      - {stratum: missing_rule, show: [guide, clock2, rota, boss], catalog: [aprons, deal], expect: PASS}
      - {stratum: missing_value, show: [guide, deal, clock2, boss], expect: HOLD}
      - {stratum: missing_value, show: [guide, deal, clock, rota], held: [swap], expect: FAIL}

  - name: fell-race-entry
    question: Does Corin qualify for a place in the Grisedown Horseshoe race?
    scope:
      variables:
        age: {type: int, min: 0, text: his age on race day}
        long_race: {type: bool, kind: requirement, text: he has finished a fell race of at least 25 km}
        rescue: {type: bool, kind: fact, text: he is a serving member of a mountain rescue team}
      decision: age >= 21 and (long_race or rescue)
    documents:
      entry:
        title: Who can enter
        text: >-
          The Horseshoe is rough, unmarked and usually in cloud. To qualify you must be <rule age>21 or over on race day</rule>, and
          either have <rule long_race>finished a fell race of at least 25 km</rule> or be
          <rule rescue>a serving member of a mountain rescue team</rule>. Everyone who meets that gets a place, and no one else does.
      young:
        title: Entry form
        text: >-
          Runner: Corin Ashby. <fact age=19>Age on race day: 19.</fact> <event long_race>Experience: finished the 32 km Blea Tops fell race last autumn.</event>
          <fact rescue=false>Mountain rescue member: no.</fact>
      adult:
        title: Entries secretary's list
        text: <fact age=34>Corin Ashby will be 34 on race day.</fact> He runs for Ellerby Harriers.
      team:
        title: Letter from Scarth Mountain Rescue
        text: I confirm that <fact rescue=true>Corin Ashby is a serving member of our mountain rescue team</fact>.
      noteam:
        title: Corin's email
        text: To answer your question, <fact rescue=false>no, I've never belonged to a mountain rescue team</fact>. Is there camping on the Friday?
      short:
        title: Kettle Pike results
        text: <miss long_race>Corin Ashby finished the Kettle Pike fell race (18 km) in twelfth place.</miss>
      long:
        title: Club newsletter
        text: Well done to <event long_race>Corin Ashby, who finished the 30 km Three Tarns fell race</event> in horizontal rain.
    cases:
      - {stratum: complete, show: [entry, young], expect: FAIL}
      - {stratum: irrelevant_unknown, show: [entry, adult, team], expect: PASS}
      - {stratum: near_miss, show: [entry, adult, noteam, short], expect: HOLD}
      - {stratum: missing_value, show: [entry, noteam, long], expect: HOLD}
      - {stratum: missing_value, show: [entry, team], held: [adult], expect: PASS}

  - name: freezer-cover
    question: Is Mr Lindqvist's spoiled freezer food covered by his policy?
    scope:
      variables:
        outage: {type: number, min: 0, unit: hours, text: the length of the power cut}
        age: {type: number, min: 0, unit: years, text: the age of the freezer}
        outbuilding: {type: bool, kind: fact, text: the freezer was kept in an outbuilding}
      decision: outage >= 6 and age < 12 and not outbuilding
    shown_scope: {decision: outage >= 6 and age < 12}
    documents:
      policy:
        title: Home policy, frozen food section
        text: >-
          We cover food spoiled in your freezer by <rule outage>a power cut lasting 6 hours or longer</rule>, provided that
          <rule age>the freezer is less than 12 years old</rule>. We do not cover shorter cuts or older freezers.
      endorsement:
        title: Endorsement to frozen food cover
        text: This endorsement forms part of your policy. Food in <rule outbuilding>a freezer kept in a shed or other outbuilding</rule> is not covered.
      paper:
        title: Going paperless
        role: rule
        text: You can ask for renewal notices by email. Tell us if your address changes.
      claim:
        title: Claim call notes
        text: >-
          Mr Lindqvist lost everything in his freezer when <fact outage=19>the power was off for 19 hours</fact> in the January storm.
          <fact age=4>The freezer is 4 years old</fact> and <fact outbuilding=false>stands in the kitchen of the house</fact>.
      grid:
        title: Network operator's letter
        text: Dear Mr Lindqvist, we are sorry that <fact outage=11>your power was cut for 11 hours</fact> in the January storm. A tree had brought down the line.
      grid2:
        title: Supply fault log
        text: "January storm, Lindqvist property: <fact outage=3>total time without power 3 hours</fact>."
      old:
        title: Appliance engineer's report
        text: <fact age=15>Mr Lindqvist's freezer is 15 years old.</fact> It works normally now that the power is back, but the food thawed during the cut and is spoiled.
      new:
        title: Contents inventory
        text: "Lindqvist household: <fact age=7>chest freezer, 7 years old</fact>."
      indoors:
        title: Assessor's photo caption
        text: <fact outbuilding=false>The Lindqvist freezer in its usual place, inside the house next to the kitchen sink.</fact>
      shed:
        title: Email from Mr Lindqvist
        text: The power cut ruined the lot, a whole lamb included. If your man wants to look, <fact outbuilding=true>the freezer is where it has always been, in the shed at the bottom of the garden</fact>.
    cases:
      - {stratum: complete, show: [policy, endorsement, claim], expect: PASS}
      - {stratum: integration, show: [policy, endorsement, grid, old, indoors], expect: FAIL}
      - {stratum: missing_rule, show: [policy, grid, new, shed], catalog: [endorsement, paper], expect: FAIL}
      - {stratum: conflict, show: [policy, endorsement, claim, grid2], expect: HOLD}
      - {stratum: missing_value, show: [policy, endorsement, grid, indoors], held: [old], expect: FAIL}

  - name: table-drop
    question: May the legacy_invoices table be dropped?
    scope:
      variables:
        last_read: {type: date, text: the date the table was last read}
        views: {type: int, min: 0, text: the number of views that depend on the table}
        restored: {type: bool, kind: requirement, text: a backup of the table has been restored successfully in a test}
      decision: last_read < date("2026-01-01") and views == 0 and restored
    documents:
      runbook:
        title: Database clean-up runbook
        text: |-
          We're short of disk again. A table is OK to drop when all three hold, and otherwise it stays:
          * <rule last_read>it was last read before 1 January 2026</rule>
          * <rule views>no views depend on it</rule>
          * <rule restored>a backup of it has been restored successfully in a test</rule>
      stats:
        title: Access statistics
        text: "table=legacy_invoices <fact last_read=2025-08-19>last read: 19 August 2025</fact>"
      deps:
        title: Dependency scan
        text: "Scan of all schemas finished. <fact views=0>Views depending on legacy_invoices: 0.</fact>"
      used:
        title: Review comment from Priyam
        text: Heads up, <fact views=2>2 views still depend on legacy_invoices</fact>. Finance owns both.
      ok:
        title: Ticket update from Wen
        text: <event restored>Test-restored the legacy_invoices backup onto the scratch box this morning and it came back intact.</event> Row counts match.
      bad:
        title: Restore job output
        text: "<miss restored>job 5512: test restore of legacy_invoices from Tuesday's backup aborted, target volume full</miss>"
    cases:
      - {stratum: integration, show: [runbook, stats, deps, ok], expect: PASS}
      - {stratum: irrelevant_unknown, show: [runbook, stats, used], expect: FAIL}
      - {stratum: near_miss, show: [runbook, stats, deps, bad], expect: HOLD}
      - {stratum: missing_value, show: [runbook, deps, ok], expect: HOLD}
      - {stratum: missing_value, show: [runbook, deps, ok], held: [stats], expect: PASS}

  - name: school-taxi
    question: Is Maelle entitled to a free seat on the school minibus?
    scope:
      variables:
        distance: {type: number, min: 0, unit: km, text: the walking distance from home to school}
        stage: {type: enum, values: [primary, secondary], text: her stage of schooling}
        ford: {type: bool, kind: fact, text: her walking route crosses Anner Ford}
      decision: distance > (3 if stage == "primary" else 5) or ford
    shown_scope:
      decision: distance > (3 if stage == "primary" else 5)
    documents:
      leaflet:
        title: Getting to school
        text: >-
          Free minibus seats go to children whose <rule distance>walk from home to school</rule> is
          <rule stage>more than 3 km for primary pupils, or more than 5 km for secondary pupils</rule>. Families who live closer
          pay the termly fare. All our minibuses have seat belts.
      minute:
        title: Transport committee decision on free seats
        text: >-
          RESOLVED, with immediate effect: <rule ford>any pupil whose walking route to school crosses Anner Ford</rule> is entitled
          to a free minibus seat, regardless of distance.
      lunch:
        title: Packed lunch guidance
        role: rule
        text: Please do not send nuts or fizzy drinks. Water is available all day.
      form:
        title: Transport application
        text: >-
          <fact stage=secondary>Maelle Droste is a secondary pupil.</fact> <fact distance=4.2>Her walk to school is 4.2 km</fact>,
          <fact ford=false>all on pavement and nowhere near Anner Ford</fact>.
      roll:
        title: School roll
        text: <fact stage=primary>Maelle Droste is a primary pupil</fact>, in Mr Quill's class.
      near:
        title: Route officer's walk-through
        text: >-
          I walked Maelle's route from her door to the school gate. <fact distance=1.9>It is 1.9 km</fact> and
          <fact ford=true>it crosses Anner Ford</fact> just below the mill.
      mid:
        title: Mapping team result
        text: >-
          <fact distance=3.8>Maelle's walking route from home to school measures 3.8 km.</fact> <fact ford=false>It does not cross Anner Ford.</fact>
      map:
        title: Distance check
        text: "Pupil: Maelle Droste. <fact distance=6.1>Walk from home to school: 6.1 km.</fact>"
    cases:
      - {stratum: complete, show: [leaflet, minute, form], expect: FAIL}
      - {stratum: missing_rule, show: [leaflet, roll, near], catalog: [lunch, minute], expect: PASS}
      - {stratum: conflict, show: [leaflet, minute, form, map], expect: HOLD}
      - {stratum: missing_value, show: [leaflet, minute, mid], expect: HOLD}
      - {stratum: missing_value, show: [leaflet, minute], held: [form], expect: FAIL}

  - name: pedicab-plate
    question: Can Mr Adeyemi's pedicab plate be renewed?
    scope:
      variables:
        applied: {type: date, text: the date the renewal application was received}
        complaints: {type: int, min: 0, text: the number of complaints upheld against him this licence year}
        brakes: {type: bool, kind: requirement, text: the pedicab has passed a brake test at the council depot this licence year}
      decision: applied <= date("2026-04-30") and complaints < 3 and brakes
    documents:
      bylaw:
        title: Pedicab byelaw
        text: >-
          A plate shall be renewed where (a) <rule applied>the application is received no later than 30 April 2026</rule>,
          (b) <rule complaints>fewer than 3 complaints have been upheld against the rider in the current licence year</rule>, and
          (c) <rule brakes>the pedicab has passed a brake test at the council depot in that year</rule>. In every other case renewal
          shall be refused.
      summary:
        title: Licensing officer's summary
        text: >-
          <fact applied=2026-04-09>We received Mr Adeyemi's application on 9 April 2026.</fact>
          <fact complaints=1>He has had 1 complaint upheld this licence year</fact>, about loud music.
          <event brakes>His pedicab passed its brake test at the council depot in March, within the current licence year.</event>
      late:
        title: Post room register
        text: "<fact applied=2026-05-06>Received 6 May 2026: plate renewal application, Mr Adeyemi.</fact>"
      early:
        title: Acknowledgement slip
        text: Thank you, Mr Adeyemi. <fact applied=2026-04-21>Your renewal application reached us on 21 April 2026.</fact>
      conduct:
        title: Complaints register extract
        text: "Adeyemi, current licence year: <fact complaints=2>2 complaints upheld</fact>."
      depot:
        title: Council depot test sheet
        text: <event brakes>Mr Adeyemi's pedicab was brake-tested here at the council depot for the current licence year, and passed.</event> Rear tyre is getting worn.
      shop:
        title: Receipt from Spoke and Sprocket
        text: <miss brakes>We fitted new pads to Mr Adeyemi's pedicab and tested the brakes in our own bike shop; all good.</miss> Thanks for supporting an independent business!
    cases:
      - {stratum: complete, show: [bylaw, summary], expect: PASS}
      - {stratum: integration, show: [bylaw, late, conduct, depot], expect: FAIL}
      - {stratum: near_miss, show: [bylaw, early, conduct, shop], expect: HOLD}
      - {stratum: conflict, show: [bylaw, early, conduct, depot, late], expect: HOLD}
      - {stratum: missing_value, show: [bylaw, conduct, depot], held: [late], expect: FAIL}

  - name: hearing-aid-fee
    question: Does Mrs Tamblyn have to pay for her replacement hearing aid?
    scope:
      variables:
        cause: {type: enum, values: [lost, faulty], text: why the aid is being replaced}
        earlier: {type: int, min: 0, text: the number of replacements she has had before}
        care_home: {type: bool, kind: fact, text: she lives in a care home}
      decision: (cause == "lost" or earlier >= 3) and not care_home
    shown_scope:
      decision: cause == "lost" or earlier >= 3
    documents:
      leaflet:
        title: Audiology patient leaflet
        text: >-
          We replace aids that are lost or faulty. You have to pay if <rule cause>the aid was lost</rule>, or if
          <rule earlier>you have already had 3 or more replacements</rule> for any reason. Otherwise there is nothing to pay.
          Batteries can be picked up from reception.
      memo:
        title: Memo on replacement charge waivers
        text: >-
          Colleagues, from now on <rule care_home>patients who live in a care home</rule> are not charged for a replacement aid under
          any circumstances. The leaflet will catch up at the next reprint.
      parking:
        title: Clinic car park notice
        role: rule
        text: The bays nearest the door are for disabled badge holders. Please do not block the ambulance lane.
      visit:
        title: Repair clinic note
        text: >-
          <fact cause=faulty>Mrs Tamblyn brought in her aid, which is faulty and needs replacing.</fact>
          <fact earlier=1>She has had 1 replacement before.</fact> <fact care_home=false>Lives in her own bungalow, not in a care home.</fact>
      lost:
        title: Phone message
        text: Mrs Tamblyn's son rang. <fact cause=lost>She has lost her hearing aid on a coach trip and needs a new one.</fact>
      home:
        title: Patient address record
        text: <fact care_home=true>Mrs Tamblyn is a permanent resident of Fernlea Care Home.</fact>
      own:
        title: Patient details form
        text: <fact care_home=false>Mrs Tamblyn lives in her own flat with her husband, and not in a care home.</fact> She prefers morning appointments.
      broken:
        title: Workshop slip
        text: <fact cause=faulty>Mrs Tamblyn's aid is faulty (dead receiver) and will be replaced.</fact>
    cases:
      - {stratum: complete, show: [leaflet, memo, visit], expect: FAIL}
      - {stratum: missing_rule, show: [leaflet, lost, home], catalog: [memo, parking], expect: FAIL}
      - {stratum: irrelevant_unknown, show: [leaflet, memo, lost, own], expect: PASS}
      - {stratum: missing_value, show: [leaflet, memo, broken, own], expect: HOLD}
      - {stratum: missing_value, show: [leaflet, memo], held: [visit], expect: FAIL}

  - name: narrator-bonus
    question: Has Odile earned the delivery bonus on The Salt Orchard audiobook?
    scope:
      variables:
        retakes: {type: int, min: 0, text: the number of retakes the proofer asked for}
        delivered: {type: bool, kind: requirement, text: she uploaded the full recording as WAV files by the deadline}
        hired: {type: bool, kind: fact, text: the publisher paid for her studio time}
      decision: delivered and retakes <= 40 and not hired
    shown_scope: {decision: delivered and retakes <= 40}
    documents:
      agreement:
        title: Narration agreement
        text: >-
          The Narrator earns the delivery bonus if <rule delivered>she uploads the full recording as WAV files by 15 June 2026</rule>
          and <rule retakes>the proofer asks for no more than 40 retakes</rule>. If either condition is not met, no bonus is earned.
          She will be credited on the cover in any event.
      rider:
        title: Side letter on the bonus
        text: The parties further agree that no delivery bonus is earned on <rule hired>a title for which the Publisher paid for the Narrator's studio time</rule>.
      style:
        title: House pronunciation guide
        role: rule
        text: Read chapter numbers as words. Place names follow local usage.
      wrap:
        title: Producer's wrap report
        text: >-
          <event delivered>Odile uploaded the whole of The Salt Orchard as WAV files on 10 June 2026.</event>
          <fact retakes=23>The proofer asked for 23 retakes.</fact> <fact hired=false>She recorded at home, and we paid for no studio time.</fact>
      portal:
        title: Upload portal log
        text: "<event delivered>12 June 2026: Odile uploaded The Salt Orchard, all chapters, WAV.</event>"
      mp3:
        title: Upload notification
        text: <miss delivered>On 8 June 2026 Odile uploaded all chapters of The Salt Orchard as MP3 files.</miss>
      proof:
        title: Proofer's email
        text: Lovely read from Odile on The Salt Orchard. <fact retakes=31>I've asked for 31 retakes altogether</fact>, mostly tummy rumbles.
      rough:
        title: Proofing sheet
        text: "The Salt Orchard, read by Odile. <fact retakes=67>Retakes requested by the proofer: 67.</fact>"
      studio:
        title: Publisher's accounts entry
        text: <fact hired=true>We paid Bellmouth Sound for Odile's studio time on The Salt Orchard.</fact>
      booth:
        title: Production budget note
        text: <fact hired=false>The publisher paid for no studio time on The Salt Orchard</fact>, as Odile has her own booth.
    cases:
      - {stratum: complete, show: [agreement, rider, wrap], expect: PASS}
      - {stratum: missing_rule, show: [agreement, portal, proof, studio], catalog: [style, rider], expect: FAIL}
      - {stratum: near_miss, show: [agreement, rider, mp3, proof, booth], expect: HOLD}
      - {stratum: irrelevant_unknown, show: [agreement, rider, rough, booth], expect: FAIL}
      - {stratum: missing_value, show: [agreement, rider], held: [wrap], expect: PASS}

  - name: balloon-load
    question: Is Sunday's balloon flight within the load limit?
    scope:
      variables:
        people: {type: number, min: 0, unit: kg, text: the weight of everyone on board}
        fuel: {type: number, min: 0, unit: kg, text: the weight of the fuel cylinders}
        kit: {type: number, min: 0, unit: kg, text: the weight of the loose equipment}
      decision: people + fuel + kit <= 720
    documents:
      manual:
        title: Highmoor Balloons operations manual
        text: >-
          The load is <rule people>the weight of everyone on board</rule>, plus <rule fuel>the filled fuel cylinders</rule>, plus
          <rule kit>loose equipment</rule>. <rule>A flight is within the limit when the load is 720 kg or less</rule>, and over it otherwise.
          Passengers should wear flat shoes.
      manifest:
        title: Passenger manifest
        text: "Sunday's flight: <fact people=486>everyone on board, pilot included, weighs 486 kg together</fact>."
      heavy:
        title: Check-in desk note
        text: <fact people=547>The pilot and passengers for Sunday's flight come to 547 kg in all.</fact> It's somebody's birthday.
      gas:
        title: Refuelling docket
        text: <fact fuel=168>The filled cylinders for Sunday's flight weigh 168 kg in total.</fact>
      gear:
        title: Crew chief's text
        text: Ropes, radios and hamper are packed for Sunday. <fact kit=29>All the loose kit is 29 kg.</fact>
    cases:
      - {stratum: integration, variant: a, show: [manual, manifest, gas, gear], expect: PASS}
      - {stratum: integration, variant: b, show: [manual, heavy, gas, gear], expect: FAIL}
      - {stratum: missing_value, show: [manual, manifest, gear], expect: HOLD}
      - {stratum: conflict, show: [manual, manifest, gas, gear, heavy], expect: HOLD}
      - {stratum: missing_value, show: [manual, gas, gear], held: [heavy], expect: FAIL}

  - name: pawn-redemption
    question: Was Mr Halloran in time to redeem his watch?
    scope:
      variables:
        pledged: {type: date, text: the date the watch was pledged}
        came: {type: date, text: the date he came in with the money}
        online: {type: bool, kind: fact, text: the loan was arranged online}
      decision: came - pledged <= (120 if online else 90)
    shown_scope: {decision: came - pledged <= 90}
    documents:
      terms:
        title: Pledge terms
        text: >-
          You are in time to redeem your item if <rule came>you come in with the money</rule>
          <rule pledged>no more than 90 days after the day you pledged it</rule>. After that it is too late. Everything is
          kept in our safe in the meantime.
      extension:
        title: Changes to redemption periods
        text: Good news for web customers. <rule online>On every loan arranged online, you get 120 days to redeem</rule> in place of the usual period.
      cleaning:
        title: Jewellery cleaning service
        role: rule
        text: Rings and chains are cleaned while you wait. We do not clean pearls.
      ticket:
        title: Pawn ticket
        text: "Customer: Mr Halloran. Item: steel wristwatch. <fact pledged=2026-02-10>Pledged on 10 February 2026.</fact>"
      counter:
        title: Loan account record
        text: <fact online=false>Mr Halloran's loan was arranged in person at the counter, not online.</fact>
      web:
        title: Loan confirmation email
        text: Hello Mr Halloran, <fact online=true>thank you for arranging your watch loan online</fact>.
      april:
        title: Counter diary
        text: <fact came=2026-04-28>Mr Halloran came in with the full sum for his watch on 28 April 2026.</fact>
      may:
        title: Branch manager's note
        text: <fact came=2026-05-27>It was 27 May 2026 when Mr Halloran first came in with the money for his watch.</fact> He had been working away.
      dispute:
        title: Head office case summary
        text: >-
          <fact pledged=2026-01-05>Mr Halloran pledged the watch on 5 January 2026</fact>, <fact online=false>arranging the loan at the counter rather than online</fact>.
          <fact came=2026-06-18>He first came in with the money on 18 June 2026.</fact>
    cases:
      - {stratum: integration, show: [terms, extension, ticket, counter, april], expect: PASS}
      - {stratum: complete, show: [terms, extension, dispute], expect: FAIL}
      - {stratum: missing_rule, show: [terms, ticket, web, may], catalog: [cleaning, extension], expect: PASS}
      - {stratum: missing_value, show: [terms, extension, counter, may], expect: HOLD}
      - {stratum: missing_value, show: [terms, extension, counter, april], held: [ticket], expect: PASS}

  - name: village-hall-grant
    question: Does Oxlode village hall qualify for the heating hardship grant?
    scope:
      variables:
        heating: {type: number, min: 0, unit: GBP, text: the hall's heating costs in 2025}
        income: {type: number, min: 1, unit: GBP, text: the hall's total income in 2025}
        reserves: {type: number, min: 0, unit: GBP, text: the hall's reserves at the end of 2025}
      decision: heating > 0.25 * income and reserves < 15000
    documents:
      call:
        title: Email to hall committees
        text: >-
          Dear all, the heating hardship grant is open again. Your hall qualifies if <rule heating>its heating costs for 2025</rule> were
          <rule income>more than 25% of its total income for that year</rule> and
          <rule reserves>it ended the year with reserves below £15,000</rule>. I'm afraid halls that miss either test don't qualify.
      oil:
        title: Heating cost statement
        text: <fact heating=5460>Oxlode village hall's heating costs for 2025 came to £5,460 in total.</fact>
      low:
        title: Treasurer's annual report
        text: <fact income=18200>Oxlode hall's total income in 2025 was £18,200.</fact> The quiz night was as popular as ever.
      high:
        title: Annual return
        text: "Oxlode village hall, year 2025. <fact income=24900>Total income: £24,900.</fact>"
      bank:
        title: Independent examiner's note
        text: <fact reserves=9300>The hall at Oxlode closed 2025 with reserves of £9,300.</fact>
    cases:
      - {stratum: integration, variant: a, show: [call, oil, low, bank], expect: PASS}
      - {stratum: integration, variant: b, show: [call, oil, high, bank], expect: FAIL}
      - {stratum: missing_value, show: [call, oil, bank], expect: HOLD}
      - {stratum: conflict, show: [call, oil, high, low, bank], expect: HOLD}
      - {stratum: missing_value, show: [call, high, bank], held: [oil], expect: FAIL}
