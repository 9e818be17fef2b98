# Model-written and model-labelled. Prompts and code were tuned on these families.
format: 1
tuned: true
families:
  - name: staff-sabbatical
    question: Does Priyanka Rao qualify for the paid sabbatical?
    scope:
      variables:
        service: {type: int, kind: fact, min: 0, unit: years, text: completed years of continuous service, question: How many years of continuous service has she completed?}
        hours: {type: number, kind: fact, min: 0, unit: hours, text: contracted weekly hours, question: How many hours a week is her contract for?}
        lisbon: {type: bool, kind: fact, text: the employee is based at the Lisbon office, question: Is she based at the Lisbon office?}
      decision: service >= 6 and hours >= 30 and not lisbon
    shown_scope:
      decision: service >= 6 and hours >= 30
    documents:
      handbook:
        title: Staff handbook, time away
        text: >-
          Been with us a while? You qualify for a paid sabbatical if, and only if,
          <rule service>you have completed at least 6 years of continuous service</rule> and
          <rule hours>your contract is for 30 hours a week or more</rule>. Most people come back with a lot of photos.
      addendum:
        title: Handbook addendum on leave by location
        text: >-
          This addendum is in force and overrides the handbook. <rule lisbon>Employees based at the Lisbon office do not
          qualify for the paid sabbatical</rule>, whatever their service or hours.
      laptops:
        title: Laptop refresh schedule
        role: rule
        text: IT replaces laptops every fourth year. Wipe the old one before you hand it in.
      profile:
        title: HR profile
        text: >-
          Priyanka Rao, senior analyst, <fact lisbon=false>based at the Bristol office</fact>.
          <fact service=8>Continuous service: 8 years.</fact> <fact hours=32>Contract: 32 hours per week.</fact>
      manager:
        title: E-mail from line manager
        text: >-
          Hi Tom, you asked about Priyanka Rao. <fact service=9>She has 9 unbroken years with us</fact>, and
          <fact hours=24>her contract is for 24 hours a week</fact>, <fact lisbon=false>based here in Bristol</fact>.
      directory:
        title: Team page
        text: >-
          Priyanka Rao runs pricing <fact lisbon=true>from her base in our Lisbon office</fact>, on
          <fact hours=40>a contract of 40 hours a week</fact>. <fact service=7>She has just completed 7 years of continuous service.</fact>
      newsletter:
        title: Staff newsletter
        text: >-
          Congratulations to Priyanka Rao, <fact lisbon=false>based in our Bristol office</fact>, on
          <fact service=10>completing 10 years of continuous service</fact>! There is cake in the second-floor kitchen.
    cases:
      - {stratum: complete, show: [handbook, addendum, profile], expect: PASS}
      - {stratum: missing_value, show: [handbook, addendum, newsletter], expect: HOLD}
      - {stratum: missing_rule, show: [handbook, directory], catalog: [laptops, addendum], expect: FAIL}
      - {stratum: complete, show: [handbook, addendum, manager], expect: FAIL}
      - {stratum: missing_value, show: [handbook, addendum], held: [manager], expect: FAIL}

  - name: cleaning-contract-break
    question: Has Norland Dental validly exercised the break option in its cleaning contract?
    scope:
      variables:
        notice:
          type: bool
          kind: requirement
          text: the Customer delivered a signed break notice to the Supplier's registered office on or before 31 March 2026
          question: Did Norland Dental deliver a signed break notice to the registered office on or before 31 March 2026?
        arrears: {type: number, kind: fact, min: 0, unit: GBP, text: the Customer's arrears at close of business on 31 March 2026, question: How much was Norland Dental in arrears at close of business on 31 March 2026?}
      decision: notice and arrears <= 500
    documents:
      clause:
        title: Cleaning services agreement, clause 14
        text: |-
          14.1 The Customer (Norland Dental) validly exercises the break option if both of the following are satisfied, and not otherwise:
          (a) <rule notice>it delivers a signed break notice to the registered office of the Supplier (Brightway Ltd) on or before 31 March 2026</rule>; and
          (b) <rule arrears>its arrears at close of business on that date do not exceed £500</rule>.
          14.2 Notice by e-mail is of no effect, but does not prejudice any other notice.
      courier:
        title: Courier confirmation
        text: <event notice>Norland Dental's signed break notice was handed in at Brightway Ltd's registered office on 19 March 2026.</event> Received by J. Amis, front desk.
      statement:
        title: Statement of account
        text: Customer Norland Dental. <fact arrears=140>Arrears at close of business on 31 March 2026 stood at £140.</fact>
      control:
        title: Credit control ledger
        text: <fact arrears=1260>At close of business on 31 March 2026 Norland Dental was £1,260 in arrears.</fact>
      mail:
        title: Mailbox export
        text: <miss notice>On 10 March 2026 Norland Dental's practice manager e-mailed a break notice to Brightway's sales inbox.</miss>
      secretary:
        title: Letter from Brightway's company secretary
        text: >-
          I have checked our complete register of everything delivered by hand, courier or post.
          <exclusion notice by="Brightway's company secretary">No break notice from Norland Dental reached our registered
          office by any means at any time up to and including 31 March 2026.</exclusion>
    cases:
      - {stratum: near_miss, show: [clause, mail, statement], expect: HOLD}
      - {stratum: integration, show: [clause, courier, statement], expect: PASS}
      - {stratum: complete, show: [clause, mail, secretary, statement], expect: FAIL}
      - {stratum: conflict, show: [clause, statement, courier, control], expect: HOLD}
      - {stratum: missing_value, show: [clause, statement], held: [courier], expect: PASS}

  - name: merge-gate
    question: Does the merge policy allow pull request 4172 to be merged?
    scope:
      variables:
        coverage: {type: number, kind: fact, min: 0, max: 100, unit: percent, text: line coverage on the head commit, question: What is the line coverage on the head commit?}
        approvals: {type: int, kind: fact, min: 0, text: the current number of approvals, question: How many approvals does the pull request have now?}
        docs_only: {type: bool, kind: fact, text: the pull request changes only documentation files, question: Does the pull request change only documentation files?}
      decision: approvals >= 2 and (coverage >= 85 or docs_only)
    shown_scope:
      decision: approvals >= 2 and coverage >= 85
    documents:
      contributing:
        title: CONTRIBUTING.md
        text: |-
          ## Merge policy
          A PR can be merged when both checks are green, and is blocked otherwise:
          - reviews: <rule approvals>at least 2 approvals</rule>
          - coverage: <rule coverage>line coverage on the head commit is 85% or higher</rule>
      adr:
        title: ADR-019 Changes to the merge checks
        text: >-
          Status: accepted, amends the merge policy. <rule docs_only>For a PR that changes only documentation files, the
          coverage check counts as green</rule> whatever the figure. The review check still applies.
      oncall:
        title: ADR-020 On-call handover
        role: rule
        text: "Status: accepted. The pager changes hands on Wednesdays at noon, with a written summary of open incidents."
      bot:
        title: Merge bot comment
        text: |-
          PR #4172: <fact approvals=3>3 approvals</fact>, <fact coverage=85.4>line coverage at head 85.4%</fact>
          <fact docs_only=false>Changed source files: src/billing/tax.py, src/billing/rates.py</fact>
      chat:
        title: Team chat
        text: "dmitri: <fact approvals=1>PR 4172 has exactly 1 approval right now</fact>, mine. Haven't looked at CI yet."
      summary:
        title: Pull request summary
        text: >-
          PR 4172 rewords the install guide and <fact docs_only=true>touches documentation files only</fact>.
          <fact approvals=2>It has 2 approvals</fact>, and <fact coverage=79>the head commit's line coverage is 79%</fact>.
      standup:
        title: Stand-up notes
        text: >-
          Wen's PR 4172, which <fact docs_only=false>rewrites the Python source of the retry loop</fact>,
          <fact approvals=4>now has 4 approvals</fact>. She moves on to the cache bug this afternoon.
    cases:
      - {stratum: missing_rule, show: [contributing, summary], catalog: [adr, oncall], expect: PASS}
      - {stratum: irrelevant_unknown, show: [contributing, adr, chat], expect: FAIL}
      - {stratum: missing_value, show: [contributing, adr, standup], expect: HOLD}
      - {stratum: complete, show: [contributing, adr, bot], expect: PASS}
      - {stratum: missing_value, show: [contributing, adr], held: [chat], expect: FAIL}

  - name: cello-theft-cover
    question: Is the theft of Mr Oyelaran's cello covered by his policy?
    scope:
      variables:
        stolen_on: {type: date, kind: fact, text: the date of the theft, question: On what date was the cello stolen?}
        vehicle: {type: bool, kind: fact, text: the instrument was taken from a vehicle, question: Was the cello taken from a vehicle?}
        reported:
          type: bool
          kind: requirement
          text: the theft was reported to the police
          question: Was the theft reported to the police?
      decision: stolen_on >= date("2026-02-01") and not vehicle and reported
    documents:
      policy:
        title: Instrument policy wording
        text: >-
          We cover theft of your instrument <rule stolen_on>occurring on or after 1 February 2026</rule>, as long as
          <rule reported>the theft has been reported to the police</rule>. We do not cover earlier or unreported thefts, nor
          <rule vehicle>any theft from a vehicle</rule>. No other condition or exclusion applies to theft.
      claim:
        title: Claim form, K. Oyelaran
        text: >-
          <fact stolen_on=2026-04-11>My cello was stolen on 11 April 2026.</fact>
          <fact vehicle=false>It was taken from the dressing room inside the town hall</fact> while I was at supper.
      police:
        title: Crime reference letter
        text: Dear Mr Oyelaran, <event reported>Westshire Police have recorded your report of the theft of your cello</event> under reference WS/88213.
      adjuster:
        title: Loss adjuster's note
        text: >-
          Spoke to Mr Oyelaran. <fact vehicle=true>The thief took the cello out of the boot of his parked car</fact>
          <fact stolen_on=2026-05-02>on 2 May 2026</fact>.
      venue:
        title: Town hall incident book
        text: <miss reported>Mr Oyelaran reported the theft of his cello to the hall's caretaker</miss>, who searched the building and found nothing.
      call:
        title: Claims line transcript
        text: >-
          "It's Kunle Oyelaran, about my cello. <fact vehicle=false>Someone broke into the house and took it from the front room.</fact>
          Sorry, there's somebody at the door, I'll ring you back."
    cases:
      - {stratum: complete, show: [policy, adjuster, police], expect: FAIL}
      - {stratum: near_miss, show: [policy, claim, venue], expect: HOLD}
      - {stratum: integration, show: [policy, police, claim], expect: PASS}
      - {stratum: missing_value, show: [policy, call, police], expect: HOLD}
      - {stratum: missing_value, show: [policy, claim], held: [police], expect: PASS}

  - name: heating-grant
    question: Is Mrs Halloran entitled to the Warm Rooms grant?
    scope:
      variables:
        age: {type: int, kind: fact, min: 0, unit: years, text: the applicant's age, question: How old is Mrs Halloran?}
        income: {type: number, kind: fact, min: 0, unit: GBP, text: household income for 2025, question: What was her household income for 2025?}
        off_grid: {type: bool, kind: fact, text: the home has no mains gas connection, question: Is her home without a mains gas connection?}
      decision: age >= 67 and (income < 21000 or (off_grid and income < 26000))
    shown_scope:
      decision: age >= 67 and income < 21000
    documents:
      guide:
        title: Warm Rooms grant, who can get it
        text: >-
          You are entitled to the grant if <rule age>you are 67 or older</rule> and
          <rule income>your household income for 2025 was under £21,000</rule>. Otherwise you cannot get it.
      circular:
        title: Circular 7, revision of grant limits
        text: >-
          With immediate effect, and for all Warm Rooms applications, <rule off_grid income>where the applicant's home has no
          mains gas connection, household income for 2025 must be under £26,000</rule> instead of the usual limit.
          The age condition is unchanged.
      library:
        title: Circular 8, mobile library stops
        role: rule
        text: The mobile library shall call at Upper Denby on Mondays and no longer on Fridays.
      visit:
        title: Home visit note
        text: >-
          <fact age=74>Mrs Halloran is 74</fact> and lives in a cottage <fact off_grid=true>that has no mains gas connection</fact>.
          We went through her papers, and <fact income=23400>household income for 2025 came to £23,400</fact>.
      form:
        title: Application form
        text: >-
          Applicant: Mrs B. Halloran, <fact age=71>aged 71</fact>. <fact off_grid=false>The property is on mains gas.</fact>
      assessment:
        title: Income assessment
        text: <fact income=18950>The Halloran household's total income for 2025 was £18,950.</fact>
      benefits:
        title: Benefits office worksheet
        text: Mrs Halloran, all sources counted. <fact income=28300>Household income for 2025 was £28,300.</fact>
    cases:
      - {stratum: conflict, show: [guide, circular, form, assessment, benefits], expect: HOLD}
      - {stratum: missing_rule, show: [guide, visit], catalog: [library, circular], expect: PASS}
      - {stratum: integration, show: [guide, circular, form, benefits], expect: FAIL}
      - {stratum: integration, show: [guide, circular, assessment, form], expect: PASS}
      - {stratum: missing_value, show: [guide, circular, form], held: [benefits], expect: FAIL}

  - name: pharmacy-technician-renewal
    question: Does Luis Carvajal meet the requirements to renew his pharmacy technician license?
    scope:
      variables:
        credits: {type: number, kind: fact, min: 0, unit: hours, text: total continuing education hours for the renewal cycle, question: What is his total of continuing education hours for this cycle?}
        course:
          type: bool
          kind: requirement
          text: the licensee completed an in-person CPR course during the renewal cycle
          question: Did he complete an in-person CPR course during this renewal cycle?
        suspended: {type: bool, kind: fact, text: the license is under suspension, question: Is his license under suspension?}
      decision: credits >= 20 and course and not suspended
    documents:
      code:
        title: Board of Pharmacy rule 6.04
        text: >-
          A technician meets the requirements for renewal only when each of the following is true, and nothing further shall
          be required: (1) <rule credits>the technician's continuing education for the cycle totals not fewer than 20 hours</rule>;
          (2) <rule course>the technician completed an in-person CPR course during the cycle</rule>; and
          (3) <rule suspended>the license is not under suspension</rule>. Online CPR courses do not satisfy item (2).
      lookup:
        title: Licensee lookup
        text: >-
          CARVAJAL, LUIS. <fact suspended=false>License active, not suspended.</fact>
          <fact credits=23>Final continuing education total for this cycle: 23 hours.</fact>
      classroom:
        title: Mercy Hospital training office
        text: This confirms that <event course>Luis Carvajal completed our CPR course, attending in person, during his current renewal cycle</event>.
      online:
        title: QuickCert completion e-mail
        text: Nice work, Luis Carvajal! <miss course>You've finished CPR Essentials, our fully online course.</miss> Your badge is ready to download.
      audit:
        title: Board audit letter
        text: >-
          Mr. Carvajal, our audit of every provider's returns is complete. <fact credits=17.5>Your continuing education for
          the whole cycle totals 17.5 hours.</fact> <fact suspended=false>Your license is not under suspension.</fact>
      clerk:
        title: Clerk's memo
        text: Luis Carvajal phoned about renewing. I confirmed that <fact suspended=false>there is no suspension on his license</fact> and mailed him the packet.
    cases:
      - {stratum: integration, show: [code, lookup, classroom], expect: PASS}
      - {stratum: near_miss, show: [code, online, lookup], expect: HOLD}
      - {stratum: missing_value, show: [code, clerk, classroom], expect: HOLD}
      - {stratum: complete, show: [code, classroom, audit], expect: FAIL}
      - {stratum: missing_value, show: [code, classroom], held: [lookup], expect: PASS}

  - name: flat-dog
    question: May Ms Lindqvist keep her dog Pixel in her flat?
    scope:
      variables:
        weight: {type: number, kind: fact, min: 0, unit: kg, text: the dog's weight, question: How much does Pixel weigh?}
        chipped: {type: bool, kind: fact, text: the dog is microchipped, question: Is Pixel microchipped?}
        mill: {type: bool, kind: fact, text: the flat is in Mill House, question: Is her flat in Mill House?}
      decision: weight <= 15 and chipped and not mill
    shown_scope:
      decision: weight <= 15 and chipped
    documents:
      welcome:
        title: Riverside Homes tenant guide
        text: >-
          Good news for dog lovers: you may keep a dog in your flat, with no need to ask us, so long as
          <rule weight>it weighs no more than 15 kg</rule> and <rule chipped>it is microchipped</rule>.
          We can't allow heavier or unchipped dogs, however well behaved.
      resolution:
        title: Board resolution on animals
        text: >-
          RESOLVED, with effect at once and notwithstanding the tenant guide, that
          <rule mill>no dog may be kept in any flat in Mill House</rule>. Other blocks are unaffected.
      balconies:
        title: Board resolution on window cleaning
        role: rule
        text: RESOLVED that communal windows be cleaned quarterly, the cost to be met from the service charge.
      tenancy:
        title: Tenancy record
        text: <fact mill=false>Ms Lindqvist's flat is in the Weavers Court block.</fact> Rent is paid by standing order.
      vet:
        title: Vet's card
        text: Pixel (owner Ms Lindqvist) <fact weight=11.2>weighs 11.2 kg</fact>. <fact chipped=true>Microchip present and scanning correctly.</fact>
      letter:
        title: Message from the tenant
        text: >-
          Hello, this is Ms Lindqvist, and <fact mill=true>my flat is on the top floor of Mill House</fact>. I'd like to keep Pixel,
          <fact chipped=true>a microchipped terrier</fact> <fact weight=7>who weighs 7 kg</fact>.
      shelter:
        title: Adoption papers
        text: Pixel, adult crossbreed, <fact weight=22>weight 22 kg</fact>, has been rehomed with Ms Lindqvist. Loves tennis balls.
      groomer:
        title: Groomer's booking
        text: Wash and trim for Ms Lindqvist's dog Pixel, <fact weight=9>who weighs 9 kg</fact>. Nervous of the dryer.
    cases:
      - {stratum: irrelevant_unknown, show: [welcome, resolution, tenancy, shelter], expect: FAIL}
      - {stratum: missing_rule, show: [welcome, letter], catalog: [resolution, balconies], expect: FAIL}
      - {stratum: integration, show: [welcome, resolution, vet, tenancy], expect: PASS}
      - {stratum: missing_value, show: [welcome, resolution, groomer, tenancy], expect: HOLD}
      - {stratum: missing_value, show: [welcome, resolution, tenancy], held: [shelter], expect: FAIL}

  - name: wide-load-escort
    question: Does load HX-309 need an escort vehicle?
    scope:
      variables:
        width: {type: number, kind: fact, min: 0, unit: metres, text: the overall width of the load, question: What is the overall width of the load?}
        length: {type: number, kind: fact, min: 0, unit: metres, text: the overall length of the load, question: What is the overall length of the load?}
        tunnel: {type: bool, kind: fact, text: the route passes through the Karri Tunnel, question: Does the route pass through the Karri Tunnel?}
      decision: width > 3.5 or length > 26 or tunnel
    documents:
      notice:
        title: Oversize loads operator notice
        text: |-
          An escort vehicle is required where ANY of these applies:
          * <rule width>overall width exceeds 3.5 metres</rule>
          * <rule length>overall length exceeds 26 metres</rule>
          * <rule tunnel>the route passes through the Karri Tunnel</rule>
          All other loads travel without one.
      yard:
        title: Yard measurement sheet
        text: HX-309 as loaded for departure, <fact width=3.2>overall width 3.2 metres</fact>, <fact length=24>overall length 24 metres</fact>.
      plan:
        title: Route plan
        text: HX-309 takes the coast road all the way and <fact tunnel=false>does not go through the Karri Tunnel</fact>.
      dispatch:
        title: Dispatcher's text
        text: Mick, <fact length=28.5>HX-309 comes out at 28.5 metres long overall</fact> with the beams on. Fuel up before you leave.
      inspector:
        title: Loading inspector's certificate
        text: I measured HX-309 as loaded for departure and found <fact width=3.8>an overall width of 3.8 metres</fact>.
      booking:
        title: Customer booking
        text: Job HX-309 is a transformer, <fact width=3.4>3.4 metres wide overall</fact> and <fact length=19>19 metres long overall</fact> once loaded. Delivery is wanted before lunch.
    cases:
      - {stratum: conflict, show: [notice, yard, inspector, plan], expect: HOLD}
      - {stratum: irrelevant_unknown, show: [notice, dispatch], expect: PASS}
      - {stratum: integration, show: [notice, plan, yard], expect: FAIL}
      - {stratum: missing_value, show: [notice, booking], expect: HOLD}
      - {stratum: missing_value, show: [notice, yard], held: [plan], expect: FAIL}

  - name: studio-enrolment
    question: May Hana Sato enrol in Advanced Ceramics?
    scope:
      variables:
        credits: {type: int, kind: fact, min: 0, text: the credits that the student has earned, question: How many credits has Hana earned?}
        induction:
          type: bool
          kind: requirement
          text: the student has attended a kiln safety induction
          question: Has Hana attended a kiln safety induction?
        exchange: {type: bool, kind: fact, text: the student is an exchange student, question: Is Hana an exchange student?}
      decision: induction and (credits >= 60 or exchange)
    shown_scope:
      decision: induction and credits >= 60
    documents:
      listing:
        title: Module listing, Advanced Ceramics
        text: >-
          Enrolment is open to all students who <rule credits>have earned 60 or more credits</rule> and
          <rule induction>have attended a kiln safety induction</rule>, and is closed to others. Inductions run every week.
          Bring an apron.
      dean:
        title: Dean's memo on studio prerequisites
        text: >-
          Colleagues, the faculty has agreed a change, which applies from today. <rule exchange>Exchange students are excused
          the credit minimum for Advanced Ceramics</rule>, though they need the kiln induction like everyone else.
      lockers:
        title: Locker allocation
        role: rule
        text: Lockers are let by the term and must be emptied on the last day of teaching.
      registry:
        title: Registry extract
        text: Hana Sato is <fact exchange=false>a regular degree student, not on exchange</fact>, with <fact credits=75>75 credits earned</fact>.
      signin:
        title: Technician's register
        text: <event induction>Hana Sato attended Tuesday's kiln safety induction</event> and stayed to help stack shelves.
      adviser:
        title: Adviser's note
        text: Met Hana Sato, <fact exchange=true>who is with us as an exchange student from Kyoto</fact>. <fact credits=30>She has earned 30 credits in all.</fact>
      woodshop:
        title: Workshop attendance slip
        text: <miss induction>Hana Sato attended the woodwork machinery safety induction on 6 October.</miss>
      transcript:
        title: Transcript summary
        text: |-
          Student: Hana Sato
          <fact credits=45>Total credits earned: 45</fact>
          <fact exchange=false>Exchange student: no</fact>
    cases:
      - {stratum: missing_rule, show: [listing, adviser, signin], catalog: [lockers, dean], expect: PASS}
      - {stratum: near_miss, show: [listing, dean, registry, woodshop], expect: HOLD}
      - {stratum: complete, show: [listing, dean, transcript, signin], expect: FAIL}
      - {stratum: integration, show: [listing, dean, signin, registry], expect: PASS}
      - {stratum: missing_value, show: [listing, dean, signin], held: [transcript], expect: FAIL}

  - name: malting-barley
    question: Does lot 58 from Fenwick Farm earn the malting premium?
    scope:
      variables:
        moisture: {type: number, kind: fact, min: 0, max: 100, unit: percent, text: the moisture of the lot at intake, question: What was the moisture of the lot at intake?}
        germination: {type: number, kind: fact, min: 0, max: 100, unit: percent, text: the germination rate of the lot at intake, question: What was the germination rate of the lot at intake?}
        glyphosate: {type: bool, kind: fact, text: the crop was sprayed with glyphosate, question: Was the crop sprayed with glyphosate?}
      decision: moisture <= 14.5 and germination >= 97 and not glyphosate
    shown_scope:
      decision: moisture <= 14.5 and germination >= 97
    documents:
      terms:
        title: Harvest letter to growers
        text: >-
          Dear grower, we will pay the malting premium on each lot of barley that tests at intake at
          <rule moisture>14.5% moisture or below</rule> with <rule germination>germination of at least 97%</rule>.
          Anything that misses either mark goes as feed and earns no premium.
      variation:
        title: Variation to premium terms
        text: >-
          At our brewers' insistence, and for every lot of this harvest, <rule glyphosate>barley from a crop sprayed with
          glyphosate earns no malting premium</rule>, however well it tests. This varies our harvest letter.
      gates:
        title: Site traffic instructions
        role: rule
        text: Tractors enter by the north gate. Drivers must wear a high-visibility vest when out of the cab.
      intake:
        title: Intake ticket
        text: "Fenwick Farm lot 58 | <fact moisture=14.5>moisture 14.5%</fact> | <fact germination=98>germination 98%</fact>"
      passport:
        title: Grain passport
        text: I declare that <fact glyphosate=false>the crop in lot 58 was never sprayed with glyphosate</fact>. Signed, R. Fenwick.
      diary:
        title: Fenwick Farm field diary
        text: Wet week, lot of green in the bottom field. <fact glyphosate=true>Sprayed the barley for lot 58 with glyphosate</fact> to even it up before cutting.
      lab:
        title: Laboratory e-mail
        text: Intake results are back for Fenwick's lot 58. <fact moisture=13.1>Nice and dry at 13.1% moisture</fact>, and <fact germination=94>germination was 94%</fact>.
    cases:
      - {stratum: integration, show: [terms, variation, intake, passport], expect: PASS}
      - {stratum: missing_rule, show: [terms, intake, diary], catalog: [gates, variation], expect: FAIL}
      - {stratum: conflict, show: [terms, variation, passport, intake, diary], expect: HOLD}
      - {stratum: complete, show: [terms, variation, lab, passport], expect: FAIL}
      - {stratum: missing_value, show: [terms, variation, passport], held: [intake], expect: PASS}

  - name: account-fee-waiver
    question: Is the June maintenance fee waived on Dana Whitlock's checking account?
    scope:
      variables:
        balance: {type: number, kind: fact, min: 0, unit: USD, text: the average daily balance in June, question: What was the average daily balance in June?}
        deposit:
          type: bool
          kind: requirement
          text: the account received a single direct deposit of at least $500 in June
          question: Did the account receive a single direct deposit of $500 or more in June?
          parts:
            amount: {type: number, text: the amount of the direct deposit}
          test: amount >= 500
      decision: balance >= 1500 or deposit
    documents:
      faq:
        title: Checking account FAQ
        text: >-
          How do I avoid the maintenance fee? There are just two ways, and either is enough. We waive it for any month in which
          <rule balance>your average daily balance is $1,500 or more</rule>, or in which
          <rule deposit>you receive a single direct deposit of at least $500</rule>. Smaller deposits can't be added together.
      summary:
        title: Balance summary
        text: Dana Whitlock, checking. <fact balance=820>Average daily balance for June was $820.</fact>
      payroll:
        title: Account alert
        text: Dana Whitlock, <event deposit amount=1140>a direct deposit of $1,140 from Alder Foods posted to your checking account on June 13</event>.
      tutoring:
        title: Payment notification
        text: <miss deposit amount=310>TutorLink paid $310 by direct deposit into Dana Whitlock's checking account on June 6.</miss>
      support:
        title: Reply from the bank
        text: >-
          Ms. Whitlock, we reviewed every transaction on your checking account for the full month.
          <exclusion deposit by="the bank">It received no direct deposit of $500 or more, from any payer, at any time in June.</exclusion>
      banker:
        title: Branch note
        text: Dana Whitlock came in on July 2 to order checks. <fact balance=2275>Her checking account's average daily balance in June was $2,275.</fact>
    cases:
      - {stratum: near_miss, show: [faq, summary, tutoring], expect: HOLD}
      - {stratum: integration, show: [faq, support, summary], expect: FAIL}
      - {stratum: irrelevant_unknown, show: [faq, banker, tutoring], expect: PASS}
      - {stratum: complete, show: [faq, summary, payroll], expect: PASS}
      - {stratum: missing_value, show: [faq, summary], held: [support], expect: FAIL}

  - name: typeface-free-tier
    question: May Okapi Labs use the Merrow typeface free of charge?
    scope:
      variables:
        staff: {type: int, kind: fact, min: 0, text: the number of employees, question: How many employees does Okapi Labs have?}
        revenue: {type: number, kind: fact, min: 0, unit: EUR, text: revenue in the last financial year, question: What was its revenue in the last financial year?}
        charity: {type: bool, kind: fact, text: the organisation is a registered charity, question: Is Okapi Labs a registered charity?}
      decision: (staff < 10 and revenue <= 250000) or charity
    shown_scope:
      decision: staff < 10 and revenue <= 250000
    documents:
      eula:
        title: Merrow end user licence
        text: >-
          3. FREE USE. An organisation may use the Merrow typeface without charge where <rule staff>it has fewer than 10
          employees</rule> and <rule revenue>its revenue in its last financial year did not exceed €250,000</rule>.
          4. PAID USE. Every other organisation must pay for a commercial licence.
      rider:
        title: Licence rider A
        text: >-
          This rider forms part of the Merrow licence and prevails over sections 3 and 4.
          <rule charity>A registered charity may use the typeface without charge</rule>, regardless of headcount or revenue.
      specimens:
        title: Printed specimen returns
        role: rule
        text: Specimen books damaged in the post are replaced if you send us a photograph of the parcel.
      about:
        title: About Okapi Labs
        text: >-
          We're <fact staff=6>6 employees</fact> and one office cat. <fact revenue=190000>Last financial year we brought in
          €190,000 of revenue</fact> making maps for cyclists.
      annual:
        title: Annual report
        text: >-
          <fact charity=true>Okapi Labs is a registered charity</fact> that teaches children to code.
          <fact staff=34>It has 34 employees</fact>, and <fact revenue=1200000>revenue for the last financial year was €1,200,000</fact>.
      filing:
        title: Company register entry
        text: Okapi Labs is <fact charity=false>a for-profit company and not a registered charity</fact>. <fact staff=8>Employees, 8.</fact>
      accountant:
        title: Note from the accountant
        text: I've closed the Okapi Labs books for the last financial year. <fact revenue=312000>Revenue was €312,000</fact>, a good step up.
    cases:
      - {stratum: integration, show: [eula, rider, filing, accountant], expect: FAIL}
      - {stratum: missing_value, show: [eula, rider, filing], expect: HOLD}
      - {stratum: irrelevant_unknown, show: [eula, rider, about], expect: PASS}
      - {stratum: missing_rule, show: [eula, annual], catalog: [rider, specimens], expect: PASS}
      - {stratum: missing_value, show: [eula, rider], held: [about], expect: PASS}

  - name: marathon-championship-entry
    question: Is Farid Benali eligible for the championship start?
    scope:
      variables:
        joined: {type: date, kind: fact, text: the date on which the runner first joined the federation, question: On what date did Farid first join the federation?}
        qualifier:
          type: bool
          kind: requirement
          text: the runner finished a half marathon in under 80 minutes during 2025
          question: Did Farid finish a half marathon in under 80 minutes during 2025?
          parts:
            minutes: {type: number, text: the finishing time in minutes}
          test: minutes < 80
      decision: joined < date("2025-09-01") and qualifier
    documents:
      entry:
        title: Championship start information
        text: >-
          Fancy lining up at the front? You need two things, and anyone with both is eligible:
          you <rule joined>first joined the federation before 1 September 2025</rule>, and you
          <rule qualifier>finished a half marathon in under 80 minutes at some point in 2025</rule>.
          Any race will do, but we make no exceptions.
      member:
        title: Federation membership database
        text: Benali, Farid. <fact joined=2025-03-17>First joined 17 March 2025.</fact>
      fast:
        title: Club race report
        text: A windy morning on the seafront! <event qualifier minutes=77>Farid Benali finished the 2025 Seaton Half Marathon in 77 minutes</event> and led the team home.
      slow:
        title: Timing service result
        text: <miss qualifier minutes=83>Farid Benali's finishing time at the Dales Half Marathon in April 2025 was 83 minutes.</miss>
      office:
        title: Federation membership office letter
        text: Dear Mr Benali, in answer to your query, <fact joined=2025-10-06>you first joined the federation on 6 October 2025</fact>.
    cases:
      - {stratum: conflict, show: [entry, member, fast, office], expect: HOLD}
      - {stratum: integration, show: [entry, slow, fast, member], expect: PASS}
      - {stratum: near_miss, show: [entry, member, slow], expect: HOLD}
      - {stratum: complete, show: [entry, office, fast], expect: FAIL}
      - {stratum: missing_value, show: [entry, fast], held: [office], expect: FAIL}

  - name: specimen-acceptance
    question: Should the laboratory accept blood specimen B-7741?
    scope:
      variables:
        volume: {type: number, kind: fact, min: 0, unit: mL, text: the specimen's volume on receipt, question: What was the specimen's volume on receipt?}
        temperature: {type: number, kind: fact, unit: degrees Celsius, text: the specimen's temperature on receipt, question: What was the specimen's temperature on receipt?}
        gel: {type: bool, kind: fact, text: the specimen is in a gel separator tube, question: Is the specimen in a gel separator tube?}
      decision: volume >= 3 and temperature >= 2 and temperature <= 8 and not gel
    shown_scope:
      decision: volume >= 3 and temperature >= 2 and temperature <= 8
    documents:
      sop:
        title: Specimen reception procedure
        text: |-
          Step 1. Check that <rule volume>the blood specimen holds at least 3 mL on receipt</rule>.
          Step 2. Check that <rule temperature>its temperature on receipt is between 2 °C and 8 °C inclusive</rule>.
          Step 3. Accept the specimen if it passes both checks, and reject it if not.
      bulletin:
        title: Quality bulletin on collection tubes
        text: >-
          Until further notice, <rule gel>reject every blood specimen that comes in a gel separator tube</rule>, even one that
          passes the reception checks. The gel has been interfering with our assay.
      coats:
        title: Laundry arrangements
        role: rule
        text: Used lab coats go in the blue hamper by Thursday evening. Empty the pockets first.
      scan:
        title: Reception system log
        text: |-
          09:14:02 RECEIVED B-7741 <fact volume=4.5>volume 4.5 mL</fact>, <fact temperature=5>temperature 5 °C</fact>
          09:14:09 CONTAINER B-7741 <fact gel=false>plain tube, no separator gel</fact>
      bench:
        title: Bench notebook
        text: >-
          B-7741 came in on the late van, <fact gel=false>in a plain gel-free tube</fact> with <fact volume=6>6 mL in it</fact>.
          Ice pack had melted and <fact temperature=13>the specimen read 13 °C on receipt</fact>.
      handover:
        title: Shift handover
        text: >-
          One left for you, Joy. B-7741 is <fact gel=true>the gel separator tube</fact> in the top rack;
          on receipt it <fact volume=5>held 5 mL</fact> and <fact temperature=4>was at 4 °C</fact>.
      sheet:
        title: Reception worksheet
        text: <fact volume=1.5>Specimen B-7741 contained 1.5 mL when received.</fact> Label legible.
    cases:
      - {stratum: missing_rule, show: [sop, handover], catalog: [bulletin, coats], expect: FAIL}
      - {stratum: complete, show: [sop, bulletin, scan], expect: PASS}
      - {stratum: conflict, show: [sop, bulletin, sheet, scan], expect: HOLD}
      - {stratum: complete, show: [sop, bulletin, bench], expect: FAIL}
      - {stratum: missing_value, show: [sop, bulletin], held: [scan], expect: PASS}

  - name: choir-rule-change
    question: Was the motion to change the choral society's name validly carried?
    scope:
      variables:
        present: {type: int, kind: fact, min: 0, text: the number of members present for the vote, question: How many members were present for the vote?}
        share: {type: number, kind: fact, min: 0, max: 100, unit: percent, text: the share of votes cast in favour, question: What percentage of the votes cast was in favour?}
        notice: {type: int, kind: fact, min: 0, unit: days, text: the days of notice given of the motion, question: How many days of notice of the motion were members given?}
      decision: present >= 25 and share > 60 and notice >= 14
    documents:
      constitution:
        title: Constitution of the Ashby Choral Society
        text: >-
          A motion to alter the Society's name shall be validly carried if <rule share>more than 60% of the votes cast are in
          its favour</rule>, and shall otherwise fall. Provided always that the vote shall be void if
          <rule present>fewer than 25 members are present for it</rule>, or if
          <rule notice>members were given less than 14 days' notice of the motion</rule>.
      minutes:
        title: Minutes of the general meeting
        text: >-
          The motion to change the Society's name was put, <fact present=40>with 40 members present</fact>.
          <fact share=75>Of the votes cast, 75% were in favour.</fact> Tea followed.
      secretary:
        title: E-mail from the secretary
        text: Margaret, I've looked it up, and <fact notice=21>all members had 21 days' notice of the name-change motion</fact>. Yours, Alun.
      tellers:
        title: Tellers' return
        text: Name-change motion. <fact present=20>Members present for the vote, 20.</fact> <fact share=75>Votes in favour, 75% of those cast.</fact>
      chair:
        title: Chair's report
        text: >-
          I was glad to see <fact present=50>50 members in the hall for the vote on our name</fact>. It was a lively evening,
          and in the end <fact share=58>58% of the votes cast backed the change</fact>.
    cases:
      - {stratum: integration, show: [constitution, minutes, secretary], expect: PASS}
      - {stratum: conflict, show: [constitution, tellers, secretary, minutes], expect: HOLD}
      - {stratum: irrelevant_unknown, show: [constitution, chair], expect: FAIL}
      - {stratum: missing_value, show: [constitution, minutes], expect: HOLD}
      - {stratum: missing_value, show: [constitution, secretary], held: [minutes], expect: PASS}
