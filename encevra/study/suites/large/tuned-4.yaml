# Model-written and model-labelled. Prompts and code were tuned on these families.
format: 1
tuned: true
families:
  - name: call-out-rest
    question: Is Ilse Varnhold entitled to a paid morning off after her call-out on 10 March?
    scope:
      variables:
        minutes: {type: int, min: 0, unit: minutes, text: the length of the call-out}
        attended: {type: bool, kind: fact, text: the engineer attended the site in person}
        swapped: {type: bool, kind: fact, text: the standby night was taken as a voluntary swap}
      decision: minutes >= 90 and attended and not swapped
    shown_scope: {decision: minutes >= 90 and attended}
    documents:
      handbook:
        title: Lift engineers' handbook
        text: >-
          Standby runs from 10 pm to 6 am. You get the following morning off with pay if
          <rule minutes>a call-out lasted 90 minutes or more</rule> and <rule attended>you attended the site in person</rule>.
          Shorter jobs, and jobs handled over the phone, earn no time off.
      swaps:
        title: Call-out rest and swapped standby nights
        text: >-
          Agreed with the staff committee, and amending the handbook: no paid morning off is given for a call-out on
          <rule swapped>a standby night that the engineer took as a voluntary swap with a colleague</rule>.
      vans:
        title: Van cleaning arrangements
        role: rule
        text: Vans go through the depot wash on alternate Fridays. Please take the ladders off first.
      job:
        title: Dispatch log
        text: >-
          10 March, I. Varnhold, stalled lift at Orrery Court. <fact attended=true>Engineer attended on site.</fact>
          <fact minutes=125>Call-out length: 125 minutes.</fact>
      job_brief:
        title: Caretaker's message
        text: >-
          <fact attended=true>Ilse Varnhold came out to Orrery Court herself on the 10 March call-out</fact> and got the lift moving.
          Please pass on our thanks.
      sheet:
        title: Night supervisor's sheet
        text: <fact minutes=65>Varnhold's only call-out on 10 March, at Orrery Court, lasted 65 minutes from start to finish.</fact>
      rota:
        title: Standby rota
        text: <fact swapped=false>10 March was Ilse Varnhold's own rostered night, with no swap involved.</fact>
      rota_swap:
        title: Rota desk email
        text: <fact swapped=true>Ilse Varnhold volunteered to swap with Dov and took his standby night on 10 March.</fact>
    cases:
      - {stratum: complete, show: [handbook, swaps, job, rota], expect: PASS}
      - {stratum: missing_rule, show: [handbook, job, rota_swap], catalog: [vans, swaps], expect: FAIL}
      - {stratum: missing_value, show: [handbook, swaps, job_brief, rota], expect: HOLD}
      - {stratum: conflict, show: [handbook, swaps, job, sheet, rota], expect: HOLD}
      - {stratum: missing_value, show: [handbook, swaps, rota], held: [job], expect: PASS}

  - name: balcony-awning
    question: May Mr Oyelaran-Fitch put up his balcony awning?
    scope:
      variables:
        width: {type: number, min: 0, unit: cm, text: the width of the awning}
        consent: {type: bool, kind: requirement, text: the landlord has given written consent to the awning}
        street: {type: bool, kind: fact, text: the balcony faces the street}
      decision: width <= 300 and consent and not street
    shown_scope: {decision: width <= 300 and consent}
    documents:
      lease:
        title: Tenancy agreement, clause 14
        text: >-
          The Tenant may put up a balcony awning provided that <rule width>it is no wider than 300 cm</rule> and
          <rule consent>the Landlord has consented to it in writing</rule>, but not otherwise. The Landlord is Pellam Wharf Homes.
      rider:
        title: Rider on awnings and frontages
        text: >-
          Notwithstanding clause 14 or any consent given under it, no awning may be put up on
          <rule street>a balcony that faces the street</rule>.
      bins:
        title: Bin store notice
        role: rule
        text: Flatten cardboard before it goes in the blue bins. The store is locked overnight.
      order:
        title: Awning order form
        text: "Customer: Mr Oyelaran-Fitch, Flat 9. Fabric: green stripe. <fact width=260>Overall width: 260 cm.</fact>"
      order_wide:
        title: Fitter's quotation
        text: <fact width=340>The awning Mr Oyelaran-Fitch has chosen for Flat 9 is 340 cm wide.</fact> Fitting takes about half a day.
      letter:
        title: Letter from Pellam Wharf Homes
        text: Dear Mr Oyelaran-Fitch, <event consent>we consent to your putting up the awning on the balcony of Flat 9.</event>
      phone:
        title: Tenant's diary entry
        text: <miss consent>Rang Pellam Wharf Homes on Tuesday, and the manager told me over the phone that the awning is fine by them.</miss>
      plan:
        title: Block plan note
        text: <fact street=false>The balcony of Flat 9 faces the inner courtyard, away from the street.</fact>
      plan_street:
        title: Inventory for Flat 9
        text: <fact street=true>One balcony, facing the street.</fact> Railings recently painted.
    cases:
      - {stratum: integration, show: [lease, rider, order, letter, plan], expect: PASS}
      - {stratum: complete, show: [lease, rider, order_wide, letter, plan], expect: FAIL}
      - {stratum: missing_rule, show: [lease, order, letter, plan_street], catalog: [rider, bins], expect: FAIL}
      - {stratum: near_miss, show: [lease, rider, order, phone, plan], expect: HOLD}
      - {stratum: missing_value, show: [lease, rider, letter, plan], held: [order_wide], expect: FAIL}

  - name: outboard-theft
    question: Does the policy cover the theft of Mrs Tremlow's outboard motor?
    scope:
      variables:
        indoors: {type: bool, kind: fact, text: the motor was taken from a locked building}
        clamp: {type: bool, kind: fact, text: the motor was secured with an anti-theft clamp}
        hired: {type: bool, kind: fact, text: the motor was out on hire when stolen}
      decision: (indoors or clamp) and not hired
    shown_scope: {decision: indoors or clamp}
    documents:
      faq:
        title: Small craft policy questions
        text: >-
          Am I covered if my outboard is stolen? Yes, so long as <rule indoors>it was taken from a locked building</rule> or
          <rule clamp>it was secured with an anti-theft clamp</rule> at the time. If neither is true, the theft is not covered.
      endorsement:
        title: Endorsement on outboard theft
        text: >-
          This endorsement forms part of every small craft policy. We do not cover the theft of
          <rule hired>a motor that is out on hire to someone else</rule>, however it was secured.
      paying:
        title: Ways to pay your premium
        role: rule
        text: Premiums can be paid yearly by card or monthly by direct debit.
      police:
        title: Police report
        text: >-
          <fact indoors=true>Mrs Tremlow's outboard motor was taken from a locked boathouse</fact>, the door of which had been forced.
      pontoon:
        title: Harbour office report
        text: <fact indoors=false>Mrs Tremlow's outboard was stolen off her dinghy at the open-air pontoon</fact> some time on Sunday night.
      no_clamp:
        title: Claim call transcript
        text: "Mrs Tremlow: <fact clamp=false>No, there wasn't an anti-theft clamp on it. I'd been meaning to buy one.</fact>"
      own_use:
        title: Claim form declaration
        text: <fact hired=false>The motor was in my own use when it was stolen and has never been hired out.</fact> Signed, E. Tremlow.
      hire:
        title: Loss adjuster's note
        text: <fact hired=true>When it was stolen, Mrs Tremlow's motor was out on a week's paid hire to a visiting angler.</fact>
    cases:
      - {stratum: irrelevant_unknown, show: [faq, endorsement, police, own_use], expect: PASS}
      - {stratum: integration, show: [faq, endorsement, pontoon, no_clamp, own_use], expect: FAIL}
      - {stratum: missing_value, show: [faq, endorsement, pontoon, own_use], expect: HOLD}
      - {stratum: missing_rule, show: [faq, police, hire], catalog: [paying, endorsement], expect: FAIL}
      - {stratum: missing_value, show: [faq, endorsement, own_use], held: [police], expect: PASS}

  - name: nappy-voucher
    question: Does Ms Quarrie qualify for the washable nappy voucher?
    scope:
      variables:
        resident: {type: bool, kind: fact, text: the applicant lives in the borough of Askerby}
        months: {type: int, min: 0, unit: months, text: the child's age on the application date}
        foster: {type: bool, kind: fact, text: the applicant is the child's foster carer}
      decision: resident and (months < 18 or foster)
    shown_scope: {decision: resident and months < 18}
    documents:
      page:
        title: Washable nappy voucher
        text: >-
          Cut your waste and save money! You qualify if <rule resident>you live in the borough of Askerby</rule> and
          <rule months>your child is under 18 months old on the day you apply</rule>. We can't offer the voucher to anyone else.
      update:
        title: Changes to nappy voucher eligibility
        text: >-
          With immediate effect, the age limit does not apply where <rule foster>the applicant is the child's foster carer</rule>.
          The residence condition is unchanged.
      compost:
        title: Compost bin offer
        role: rule
        text: Each household may order one compost bin at cost price.
      form:
        title: Voucher application
        text: >-
          Applicant: Ms N. Quarrie. <fact resident=true>Home address: Teasel Row, in the borough of Askerby.</fact>
          <fact months=7>Child's age on date of application: 7 months.</fact>
      form_older:
        title: Online application summary
        text: >-
          <fact resident=true>Ms Quarrie lives in the borough of Askerby.</fact>
          <fact months=23>The child, Bram, was 23 months old on the day she applied.</fact>
      fostering:
        title: Children's services letter
        text: This confirms that <fact foster=true>Ms Quarrie is Bram's foster carer</fact>.
      birth:
        title: Caseworker's note
        text: <fact foster=false>Ms Quarrie is Bram's birth mother, not a foster carer.</fact>
      visitor:
        title: Health visitor's confirmation
        text: <fact months=21>On the day Ms Quarrie applied for the voucher, her only child, Bram, was 21 months old.</fact>
    cases:
      - {stratum: irrelevant_unknown, show: [page, update, form], expect: PASS}
      - {stratum: complete, show: [page, update, form_older, birth], expect: FAIL}
      - {stratum: missing_rule, show: [page, form_older, fostering], catalog: [update, compost], expect: PASS}
      - {stratum: conflict, show: [page, update, form, visitor, birth], expect: HOLD}
      - {stratum: missing_value, show: [page, update, birth], held: [form_older], expect: FAIL}

  - name: indexer-bonus
    question: Has Corwin Adeyle earned the completion bonus for his index?
    scope:
      variables:
        delivered: {type: date, text: the date the finished index was delivered}
        accepted: {type: bool, kind: requirement, text: the managing editor has accepted the index}
        late_proofs: {type: bool, kind: fact, text: the publisher sent the page proofs late}
      decision: accepted and (delivered <= date("2026-05-15") or (late_proofs and delivered <= date("2026-05-29")))
    shown_scope: {decision: accepted and delivered <= date("2026-05-15")}
    documents:
      contract:
        title: Indexing agreement
        text: >-
          The completion bonus is earned if, and only if, <rule delivered>the finished index is delivered on or before 15 May 2026</rule>
          and <rule accepted>the Managing Editor accepts it</rule>. The Managing Editor is Ruta Halloway.
      variation:
        title: Variation to the indexing agreement
        text: >-
          The parties agree that <rule late_proofs>if the Publisher sends the page proofs late, the delivery date for the bonus
          becomes 29 May 2026</rule>. All other terms stand.
      copies:
        title: Complimentary copies
        role: rule
        text: Freelance contributors receive one hardback copy on publication.
      upload:
        title: Portal receipt
        text: <fact delivered=2026-05-12>Finished index delivered by Corwin Adeyle on 12 May 2026.</fact> File opened without errors.
      upload_later:
        title: Production diary
        text: <fact delivered=2026-05-22>Corwin Adeyle delivered the finished index on 22 May 2026.</fact>
      acceptance:
        title: Email from Ruta Halloway
        text: Corwin, <event accepted>I have read your index and am happy to accept it.</event> The cross-references are a joy.
      author:
        title: Email from the author
        text: Dear Corwin, <miss accepted>speaking as the book's author, I accept your index without a single change.</miss> Yours, Piet Lomax.
      proofs_late:
        title: Typesetting desk message
        text: <fact late_proofs=true>We, the publisher, sent Corwin the page proofs late</fact>, because the maps had to be redrawn.
      proofs_ok:
        title: Schedule tracker
        text: <fact late_proofs=false>The publisher sent the page proofs to Corwin Adeyle on time.</fact>
    cases:
      - {stratum: complete, show: [contract, variation, upload, acceptance, proofs_ok], expect: PASS}
      - {stratum: integration, show: [contract, variation, upload_later, acceptance, proofs_ok], expect: FAIL}
      - {stratum: missing_rule, show: [contract, upload_later, acceptance, proofs_late], catalog: [copies, variation], expect: PASS}
      - {stratum: near_miss, show: [contract, variation, upload, author, proofs_ok], expect: HOLD}
      - {stratum: missing_value, show: [contract, variation, acceptance, proofs_ok], held: [upload], expect: PASS}

  - name: touch-typing
    question: Must Femi Strand take the autumn keyboard skills class?
    scope:
      variables:
        speed: {type: number, min: 0, unit: words per minute, text: the typing speed in the entry test}
        accuracy: {type: number, min: 0, max: 100, unit: percent, text: the accuracy in the entry test}
        dictation: {type: bool, kind: fact, text: the pupil's support plan provides for dictation software}
      decision: (speed < 25 or accuracy < 90) and not dictation
    shown_scope: {decision: speed < 25 or accuracy < 90}
    documents:
      letter:
        title: Letter to new parents
        text: >-
          Every new pupil sits one short typing test. Those who <rule speed>type fewer than 25 words a minute</rule>, or whose
          <rule accuracy>accuracy is below 90%</rule>, must take the autumn keyboard skills class. Everyone else has a free study period instead.
      excusal:
        title: Keyboard skills class excusals
        text: >-
          A pupil <rule dictation>whose support plan provides for dictation software</rule> does not have to take the class,
          whatever the test result.
      lockers:
        title: Locker allocation
        role: rule
        text: Lockers are handed out by form tutors in the first week. Bring your own padlock.
      result:
        title: Typing test result
        text: "Femi Strand. <fact speed=31>Speed: 31 words a minute.</fact> <fact accuracy=84>Accuracy: 84%.</fact>"
      speed_only:
        title: Form tutor's note
        text: <fact speed=19>Femi Strand managed 19 words a minute in the typing test</fact> and seemed cheerful about it.
      markbook:
        title: Computing department markbook
        text: <fact accuracy=94>Femi Strand's accuracy in the typing test was 94%.</fact>
      no_plan:
        title: Pupil file extract
        text: <fact dictation=false>Femi Strand has no support plan of any kind.</fact>
      plan:
        title: Learning support summary
        text: <fact dictation=true>Femi Strand's support plan provides for dictation software in all written work.</fact>
    cases:
      - {stratum: complete, show: [letter, excusal, result, no_plan], expect: PASS}
      - {stratum: irrelevant_unknown, show: [letter, excusal, speed_only, no_plan], expect: PASS}
      - {stratum: missing_rule, show: [letter, result, plan], catalog: [excusal, lockers], expect: FAIL}
      - {stratum: conflict, show: [letter, excusal, result, markbook, no_plan], expect: HOLD}
      - {stratum: missing_value, show: [letter, excusal, no_plan], held: [result], expect: PASS}

  - name: curling-spare
    question: May Hanne Brisco play as a spare for the Otters in Thursday's game?
    scope:
      variables:
        games: {type: int, min: 0, text: the number of games already played as a spare this season}
        position: {type: enum, values: [lead, second, third, skip], text: the position the spare will play}
        junior: {type: bool, kind: fact, text: the spare is a junior member}
      decision: position in ("lead", "second") and (games < 5 or junior)
    shown_scope: {decision: 'position in ("lead", "second") and games < 5'}
    documents:
      league:
        title: Curling league rules on spares
        text: |-
          Short of a player? Anyone may spare for you, subject to just two limits:
          - <rule position>a spare plays lead or second, never third or skip</rule>;
          - <rule games>nobody who has already played 5 or more games as a spare this season may spare again</rule>.
      minute:
        title: Committee decision on spares
        text: >-
          Carried unanimously, effective at once: <rule junior>junior members are exempt from the season limit on games as a spare</rule>.
          The limit on positions still applies to them.
      ice:
        title: Looking after the ice
        role: rule
        text: Change into clean shoes before stepping on the sheet, and keep hands and knees off the surface.
      card:
        title: Otters line-up card
        text: Thursday, sheet B. <fact position=second>Hanne Brisco (spare) to play second.</fact>
      card_skip:
        title: Message from the Otters
        text: >-
          Our skip is away on Thursday, so <fact position=skip>Hanne Brisco would come in as a spare and play skip</fact>.
          <fact games=2>She has only played 2 games as a spare this season.</fact>
      tally:
        title: League secretary's tally
        text: <fact games=4>Hanne Brisco has played 4 games as a spare so far this season.</fact>
      tally_high:
        title: Spares register
        text: "<fact games=7>Brisco, Hanne: 7 games played as a spare this season.</fact>"
      adult:
        title: Membership list
        text: <fact junior=false>Hanne Brisco is a full adult member, not a junior.</fact>
      young:
        title: Membership card details
        text: <fact junior=true>Hanne Brisco is a junior member for the current season.</fact>
    cases:
      - {stratum: integration, show: [league, minute, card, tally, adult], expect: PASS}
      - {stratum: complete, show: [league, minute, card_skip, adult], expect: FAIL}
      - {stratum: missing_rule, show: [league, card, tally_high, young], catalog: [ice, minute], expect: PASS}
      - {stratum: missing_value, show: [league, minute, card, adult], expect: HOLD}
      - {stratum: missing_value, show: [league, minute, tally, adult], held: [card], expect: PASS}

  - name: watch-face-listing
    question: Can the Tidewren watch face be listed in the gallery?
    scope:
      variables:
        drain: {type: number, min: 0, unit: percent per day, text: the battery drain in the gallery's bench test}
        location: {type: bool, kind: fact, text: the watch face reads the wearer's location}
        review: {type: bool, kind: requirement, text: the watch face has passed a privacy review}
      decision: drain <= 6 and (not location or review)
    documents:
      guide:
        title: Gallery submission guide
        text: >-
          We list any watch face that <rule drain>uses no more than 6% of the battery per day in our bench test</rule>, and reject any that uses more.
          There is one extra step: if your face <rule location>reads the wearer's location</rule>, we won't list it until
          <rule review>it has passed a privacy review</rule>. Screenshots are optional, but they do help sales.
      bench:
        title: Bench test output
        text: "Tidewren, bench run 5512: <fact drain=4.5>battery use 4.5% per day</fact>, no crashes."
      bench_high:
        title: Test lab email
        text: Hi team, <fact drain=8.2>Tidewren used 8.2% of the battery per day in bench run 5512</fact>. Full trace to follow.
      manifest:
        title: Permissions summary
        text: <fact location=true>Tidewren reads the wearer's location</fact> to show the tides at the nearest beach.
      offline:
        title: Developer's submission notes
        text: <fact location=false>Tidewren never reads the wearer's location</fact>; you pick a beach from a list.
      privacy:
        title: Review queue ticket
        text: <event review>Tidewren passed its privacy review on Monday.</event>
      access:
        title: Reviewer's comment
        text: <miss review>Tidewren passed its accessibility review on Monday.</miss> Contrast is excellent.
    cases:
      - {stratum: integration, show: [guide, bench, manifest, privacy], expect: PASS}
      - {stratum: complete, show: [guide, bench_high, offline], expect: FAIL}
      - {stratum: near_miss, show: [guide, bench, manifest, access], expect: HOLD}
      - {stratum: conflict, show: [guide, bench, bench_high, offline], expect: HOLD}
      - {stratum: missing_value, show: [guide, offline], held: [bench_high], expect: FAIL}

  - name: syrup-tanker
    question: May tanker Kestrel be loaded with glucose syrup today?
    scope:
      variables:
        food: {type: bool, kind: fact, text: the tanker's last cargo was a foodstuff}
        steamed: {type: bool, kind: requirement, text: the tank has been steam cleaned since its last cargo}
        hose: {type: date, text: the date the discharge hose was last pressure tested}
      decision: food and steamed and hose >= date("2026-01-01")
    documents:
      bay:
        title: Loading bay instructions
        text: |-
          Load a tanker with syrup when all three are true. Otherwise turn it away.
          1. <rule food>Its last cargo was a foodstuff.</rule>
          2. <rule steamed>The tank has been steam cleaned since that cargo.</rule>
          3. <rule hose>Its discharge hose was last pressure tested on or after 1 January 2026.</rule>
      history:
        title: Cargo history
        text: <fact food=true>Kestrel's last cargo was apple juice for drinking</fact>, discharged at Marlow Quay on Monday.
      history_other:
        title: Haulier's declaration
        text: <fact food=false>The last cargo carried by tanker Kestrel was industrial screenwash, a non-food product.</fact>
      wash:
        title: Wash station ticket
        text: <event steamed>Kestrel's tank was steam cleaned this morning, after discharge of its last cargo.</event>
      rinse:
        title: Driver's text message
        text: <miss steamed>Gave Kestrel's tank a cold water rinse at the quay straight after unloading.</miss> With you by ten.
      hose:
        title: Workshop record
        text: <fact hose=2026-02-17>Kestrel's discharge hose was last pressure tested on 17 February 2026.</fact>
    cases:
      - {stratum: integration, show: [bay, history, wash, hose], expect: PASS}
      - {stratum: irrelevant_unknown, show: [bay, history_other, wash], expect: FAIL}
      - {stratum: near_miss, show: [bay, history, rinse, hose], expect: HOLD}
      - {stratum: missing_value, show: [bay, history, wash], expect: HOLD}
      - {stratum: missing_value, show: [bay, wash, hose], held: [history], expect: PASS}

  - name: home-sleep-study
    question: Can Mr Dunmarrow have his sleep study at home?
    scope:
      variables:
        age: {type: int, min: 0, text: the patient's age}
        oxygen: {type: bool, kind: fact, text: the patient uses oxygen at night}
        fitting: {type: bool, kind: requirement, text: the patient has attended a sensor fitting session}
      decision: 18 <= age <= 79 and not oxygen and fitting
    documents:
      leaflet:
        title: Your sleep study
        text: >-
          Most people sleep better in their own bed. You can do the study at home if <rule age>you are aged 18 to 79</rule>,
          <rule oxygen>you do not use oxygen at night</rule> and <rule fitting>you have attended one of our sensor fitting sessions</rule>.
          In every other case the study has to be done on the ward.
      referral:
        title: Clinic letter
        text: >-
          Thank you for seeing <fact age=62>Mr Dunmarrow, aged 62</fact>, who snores heavily and dozes off after lunch.
          <fact oxygen=false>He does not use oxygen, by day or by night.</fact>
      details:
        title: Patient details
        text: "Name: Aldous Dunmarrow. <fact age=62>Age: 62.</fact> Prefers morning appointments."
      nurse:
        title: Respiratory nurse's note
        text: <fact oxygen=true>Mr Dunmarrow sleeps with his oxygen on every night.</fact>
      attended:
        title: Outpatient attendance list
        text: <event fitting>Mr Dunmarrow attended the sensor fitting session on 4 June.</event>
      booked:
        title: Appointments line log
        text: <miss fitting>Mr Dunmarrow phoned and booked a place at a sensor fitting session.</miss> Directions posted to him.
    cases:
      - {stratum: complete, show: [leaflet, referral, attended], expect: PASS}
      - {stratum: integration, show: [leaflet, details, nurse, attended], expect: FAIL}
      - {stratum: near_miss, show: [leaflet, referral, booked], expect: HOLD}
      - {stratum: missing_value, show: [leaflet, details, attended], expect: HOLD}
      - {stratum: missing_value, show: [leaflet, details, attended], held: [nurse], expect: FAIL}

  - name: tower-key
    question: Is Wilma Ostrake entitled to a key to the bell tower?
    scope:
      variables:
        joined: {type: date, text: the date the ringer joined the guild}
        arrears: {type: number, min: 0, unit: GBP, text: the subscriptions owed}
        briefing: {type: bool, kind: requirement, text: the ringer has completed the belfry safety walk with the Tower Captain}
      decision: joined < date("2025-01-01") and arrears <= 10 and briefing
    documents:
      rules:
        title: Ringers' guild standing orders
        text: >-
          A tower key shall be issued to any ringer who <rule joined>joined the Guild before 1 January 2025</rule>,
          <rule arrears>owes no more than £10 in subscriptions</rule>, and
          <rule briefing>has completed the belfry safety walk with the Tower Captain</rule>. No other person shall be issued with one.
      roll:
        title: Guild roll
        text: <fact joined=2023-09-06>Wilma Ostrake joined the Guild on 6 September 2023.</fact> <fact arrears=5>She owes £5 in subscriptions.</fact>
      roll_new:
        title: Secretary's card index
        text: Ostrake, Wilma. <fact joined=2025-03-12>First joined the Guild 12 March 2025.</fact> <fact arrears=5>Subscriptions owing, £5.</fact>
      walk:
        title: Tower diary
        text: <event briefing>Wilma Ostrake completed the belfry safety walk with the Tower Captain on Saturday.</event> Jackdaws are back in the louvres.
      part_walk:
        title: Practice night notes
        text: <miss briefing>Wilma Ostrake began the belfry safety walk with the Tower Captain on 3 February, but the lights failed and they stopped halfway that evening.</miss>
    cases:
      - {stratum: complete, show: [rules, roll, walk], expect: PASS}
      - {stratum: complete, show: [rules, roll_new, walk], expect: FAIL}
      - {stratum: near_miss, show: [rules, roll, part_walk], expect: HOLD}
      - {stratum: conflict, show: [rules, roll, roll_new, walk], expect: HOLD}
      - {stratum: missing_value, show: [rules, walk], held: [roll], expect: PASS}

  - name: perry-pears
    question: Does the load of pears from Harrowgill Farm earn the premium price?
    scope:
      variables:
        sugar: {type: number, min: 0, unit: Brix, text: the sugar reading of the load}
        rot: {type: number, min: 0, max: 100, unit: percent, text: the share of rotten fruit}
        hand: {type: bool, kind: fact, text: the fruit was picked by hand}
      decision: rot <= 3 and (sugar >= 13 or hand)
    documents:
      terms:
        title: Email to perry growers
        text: >-
          Morning all, same deal as last harvest. We pay the premium on any load that <rule sugar>reads 13 Brix or higher</rule> or
          <rule hand>was picked by hand</rule>, except that <rule rot>a load with more than 3% rotten fruit never gets it</rule>.
          Everything else is paid at the base price. The yard opens at seven.
      intake:
        title: Intake slip
        text: Harrowgill Farm, load 88. <fact rot=2>Rotten fruit 2%.</fact> <fact sugar=11.8>Sugar 11.8 Brix.</fact>
      grader:
        title: Grader's note
        text: <fact rot=7>The Harrowgill Farm load had 7% rotten fruit</fact>, mostly at the bottom of the trailer.
      shaken:
        title: Harvest contractor's invoice
        text: <fact hand=false>All the pears in Harrowgill Farm's load 88 were harvested by mechanical shaker, none by hand.</fact>
      picked:
        title: Orchard day book
        text: <fact hand=true>Every pear in Harrowgill Farm's load 88 was picked by hand.</fact>
    cases:
      - {stratum: complete, show: [terms, intake, shaken], expect: FAIL}
      - {stratum: irrelevant_unknown, show: [terms, grader], expect: FAIL}
      - {stratum: missing_value, show: [terms, intake], expect: HOLD}
      - {stratum: conflict, show: [terms, intake, shaken, picked], expect: HOLD}
      - {stratum: missing_value, show: [terms, shaken], held: [intake], expect: FAIL}

  - name: invoice-advance
    question: Can Sorrel Signs have the advance it has asked for against its invoice?
    scope:
      variables:
        advance: {type: number, min: 0, unit: GBP, text: the advance requested}
        invoice: {type: number, min: 0, unit: GBP, text: the value of the invoice}
        public: {type: bool, kind: fact, text: the invoice is owed by a public body}
      decision: advance <= invoice * (0.9 if public else 0.75)
    shown_scope: {decision: advance <= invoice * 0.75}
    documents:
      facility:
        title: Invoice finance terms
        text: >-
          We will grant a request where <rule advance>the advance asked for</rule> is
          <rule invoice>no more than 75% of the value of the invoice</rule>. Requests above the limit are declined.
          Funds normally arrive the next working day.
      supplement:
        title: Supplement on advance limits
        text: Where <rule public>the invoice is owed by a public body, the limit is raised to 90% of its value</rule>.
      statements:
        title: Paperless statements
        role: rule
        text: Monthly statements are now sent by email unless you ask for paper.
      request:
        title: Drawdown request
        text: <fact advance=6800>Sorrel Signs requests an advance of £6,800</fact> against invoice SS-417.
      invoice_big:
        title: Sales ledger entry
        text: <fact invoice=9600>Sorrel Signs invoice SS-417 is for £9,600 in total.</fact>
      invoice_small:
        title: Invoice SS-417
        text: "Sorrel Signs, for supplying and fixing wayfinding boards. <fact invoice=8000>Total due: £8,000.</fact>"
      private:
        title: Debtor check
        text: <fact public=false>Invoice SS-417 is owed by Mossop Garden Centres, a privately owned company and not a public body.</fact>
      council:
        title: Credit desk note
        text: <fact public=true>The debtor on invoice SS-417 is Wendle District Council, a public body.</fact>
    cases:
      - {stratum: integration, show: [facility, supplement, request, invoice_big, private], expect: PASS}
      - {stratum: integration, show: [facility, supplement, request, invoice_small, private], expect: FAIL}
      - {stratum: missing_rule, show: [facility, request, invoice_small, council], catalog: [supplement, statements], expect: PASS}
      - {stratum: missing_value, show: [facility, supplement, request, private], expect: HOLD}
      - {stratum: missing_value, show: [facility, supplement, invoice_big, private], held: [request], expect: PASS}

  - name: guest-tattooist
    question: Can Yara Melnitz work her guest spot under a visitor's permit?
    scope:
      variables:
        applied: {type: date, text: the date the council received the application}
        starts: {type: date, text: the first day of the guest spot}
        licensed: {type: bool, kind: fact, text: the artist holds a current licence from another council}
      decision: starts - applied >= 21 and licensed
    documents:
      guidance:
        title: Visiting tattoo artists
        text: >-
          An artist may work a guest spot under a visitor's permit if <rule licensed>they hold a current licence from another council</rule>
          and <rule applied>we receive their application</rule> <rule starts>at least 21 days before the first day of the guest spot</rule>.
          Count calendar days. If either condition is not met, a visitor's permit is not available.
      receipt:
        title: Licensing office acknowledgement
        text: <fact applied=2026-08-20>We received Yara Melnitz's application on 20 August 2026.</fact>
      post:
        title: Licensing office post book
        text: <fact applied=2026-09-01>Yara Melnitz's one and only application reached the office on 1 September 2026.</fact>
      studio:
        title: Studio announcement
        text: <fact starts=2026-09-14>Yara Melnitz's guest spot at Blue Heron Ink starts on 14 September 2026.</fact> Slots are going fast!
      licence:
        title: Reply from Kelderwick Council
        text: In answer to your council's enquiry, <fact licensed=true>Yara Melnitz holds a current tattooing licence issued by us</fact>.
    cases:
      - {stratum: integration, show: [guidance, receipt, studio, licence], expect: PASS}
      - {stratum: integration, show: [guidance, post, studio, licence], expect: FAIL}
      - {stratum: missing_value, show: [guidance, receipt, licence], expect: HOLD}
      - {stratum: conflict, show: [guidance, receipt, post, studio, licence], expect: HOLD}
      - {stratum: missing_value, show: [guidance, studio, licence], held: [post], expect: FAIL}

  - name: seaplane-seat
    question: Does Mr Ivarsen have to pay the seaplane's excess baggage charge?
    scope:
      variables:
        hold: {type: number, min: 0, unit: kg, text: the weight of the hold luggage}
        cabin: {type: number, min: 0, unit: kg, text: the weight of the cabin bag}
        islander: {type: bool, kind: fact, text: the passenger holds an Islander Card}
      decision: hold + cabin > 20 and not islander
    documents:
      faq:
        title: Before you fly
        text: >-
          Our seaplanes are small, so we weigh everything. If <rule hold>your hold luggage</rule> and
          <rule cabin>your cabin bag together come to more than 20 kg</rule>, you pay the excess baggage charge; otherwise there is nothing to pay.
          <rule islander>Islander Card holders</rule> never pay it.
      tag:
        title: Check-in scale printout
        text: "Passenger Ivarsen. <fact hold=16.5>Hold luggage, total: 16.5 kg.</fact>"
      gate:
        title: Jetty agent's note
        text: <fact cabin=5>Mr Ivarsen's cabin bag weighed 5 kg.</fact>
      gate_light:
        title: Cabin bag label
        text: "Ivarsen, seat 2A. <fact cabin=3>Cabin bag weight: 3 kg.</fact>"
      visitor:
        title: Booking record
        text: <fact islander=false>Mr Ivarsen does not hold an Islander Card.</fact> He has asked for a window seat.
      card:
        title: Passenger profile
        text: <fact islander=true>Mr Ivarsen holds a valid Islander Card.</fact>
    cases:
      - {stratum: integration, show: [faq, tag, gate_light, visitor], expect: FAIL}
      - {stratum: complete, show: [faq, tag, gate, visitor], expect: PASS}
      - {stratum: irrelevant_unknown, show: [faq, tag, card], expect: FAIL}
      - {stratum: missing_value, show: [faq, tag, visitor], expect: HOLD}
      - {stratum: missing_value, show: [faq, gate, visitor], held: [tag], expect: PASS}
