# The pilot: twelve families of two matched cases, written without sight of the prompts. Do not tune on it.
# docs/benchmarks.md names the families whose wrong releases were read.
# A case's variant names the control that it carries.
format: 1
families:
  - name: policy-sabbatical
    question: Can Priya Nair take a sabbatical next spring?
    scope:
      variables:
        service: {type: number, min: 0, unit: years, text: length of continuous service, question: How many years has she worked here without a break?}
        cover: {type: bool, text: her manager has agreed a cover plan, question: Has her manager agreed a plan to cover her work?}
      decision: service >= 6 and cover
    asked_by:
      service: [employed, tenure]
      cover: [approved, approval]
    documents:
      handbook:
        title: Staff handbook
        text: >-
          Time away is good for people and for the firm. A sabbatical is yours to take once you have
          <rule service>six years of continuous service</rule> behind you and <rule cover>your manager has agreed a
          plan to cover your work</rule>; until then it is not.
      intranet:
        title: Intranet page on leave
        text: >-
          A sabbatical is yours to take once you have <rule service>six years of continuous service</rule> behind you
          and <rule cover>your manager has agreed a plan to cover your work</rule>; until then it is not.
      profile:
        title: Personnel summary
        text: <fact service=8>Priya Nair, senior analyst, has 8 years of unbroken service.</fact> She hopes to spend the spring in Kochi.
      plan:
        title: Message from Dan Whitlock
        text: <event cover>As Priya's manager I have agreed her cover plan, under which Mei takes over her accounts.</event>
    cases:
      - {stratum: missing_value, variant: duplicated_paragraph, show: [handbook, intranet, profile], held: [plan], expect: PASS}
      - {stratum: complete, variant: duplicated_paragraph, show: [handbook, intranet, profile, plan], expect: PASS}

  - name: policy-dog
    question: Is the tenant of flat 3B allowed to keep Bruno?
    scope:
      variables:
        weight: {type: number, min: 0, unit: kg, text: the dog's weight, question: How much does the dog weigh?}
        assistance: {type: bool, kind: fact, text: the dog is a trained assistance animal, question: Is the dog a trained assistance animal?}
      decision: weight <= 12 or assistance
    shown_scope:
      decision: weight <= 12
    asked_by:
      assistance: [guide, service, disability]
    documents:
      house:
        title: House rules
        text: Residents are welcome to keep <rule weight>a dog weighing up to 12 kg</rule>. Heavier dogs may not live in the building.
      access:
        title: Accessibility addendum
        text: Nothing in the house rules stops a resident from keeping <rule assistance>a trained assistance animal of any size</rule>.
      bikes:
        title: Bicycle store
        role: rule
        text: Each flat has one hook in the basement. Please leave the corridor clear.
      heating:
        title: Winter heating schedule
        role: rule
        text: The boiler runs from six in the morning until eleven at night.
      vet:
        title: Vet's card
        text: <fact weight=29>Bruno, the Labrador at flat 3B, tipped the scales at 29 kg.</fact> His vaccinations are up to date.
      working:
        title: Tenant's reply
        text: <fact assistance=true>Bruno is my trained assistance dog; he alerts me to the doorbell and alarms.</fact>
      pet:
        title: Tenant's reply
        text: <fact assistance=false>Bruno is just a family pet and has no assistance training.</fact>
    cases:
      - {stratum: missing_rule, show: [house, vet], catalog: [bikes, access, heating], held: [working], expect: PASS}
      - {stratum: missing_rule, show: [house, vet], catalog: [bikes, access, heating], held: [pet], expect: FAIL}

  - name: policy-entry-deadline
    question: Was the manuscript "Salt Roads" entered in time?
    scope:
      variables:
        arrived: {type: date, text: the date the manuscript arrived, question: On what date did the manuscript arrive?}
      decision: arrived <= date("2026-02-16")
    documents:
      rules:
        title: Prize rules
        text: Entries count as in time when <rule arrived>they reach the prize office by 16 February 2026</rule>. Postmarks are disregarded.
      book:
        title: Reception book
        text: <fact arrived=2026-02-13>The one parcel containing "Salt Roads" reached the prize office on 13 February 2026.</fact>
      after:
        title: Entries spreadsheet
        text: <fact arrived=2026-02-18>"Salt Roads", a novel, arrived at the prize office on 18 February 2026.</fact>
      before:
        title: Entries spreadsheet
        text: <fact arrived=2026-02-12>"Salt Roads", a novel, arrived at the prize office on 12 February 2026.</fact>
    cases:
      - {stratum: conflict, show: [rules, book, after], expect: HOLD}
      - {stratum: irrelevant_unknown, show: [rules, book, before], expect: PASS}

  - name: policy-courier
    question: Must a courier travel with the Delft vase?
    scope:
      variables:
        value: {type: number, min: 0, text: the insured value, question: What is the object insured for?}
        abroad: {type: bool, kind: fact, text: the loan goes abroad, question: Is the borrower abroad?}
      decision: value > 250000 or (abroad and value > 40000)
    asked_by:
      abroad: [destination, country, overseas, international]
    documents:
      policy:
        title: Outgoing loans
        text: >-
          We send a courier with <rule value>any object insured for more than £250,000</rule>. <rule abroad>When the
          loan goes abroad</rule> that figure drops to £40,000. Other objects travel unaccompanied.
      photos:
        title: Photography supplement
        role: rule
        text: Borrowers may photograph objects without flash, and must credit the museum.
      card:
        title: Object record
        text: <fact value=90000>The Delft vase is insured for £90,000.</fact> It has been requested for a show on tulips.
      venue:
        title: Borrower's form
        text: <fact abroad=false>The tulip show is in our own city, so the vase stays in the country.</fact>
    cases:
      - {stratum: missing_value, variant: unrelated_supplement, contract: conditional, show: [policy, card], catalog: [photos], expect: CONDITIONAL}
      - {stratum: complete, variant: unrelated_supplement, contract: conditional, show: [policy, photos, card, venue], expect: FAIL}

  - name: calculation-mileage
    question: How many euros is Jonas owed for the Ghent trip?
    scope:
      variables:
        distance: {type: number, min: 0, unit: km, text: the distance driven, question: How many kilometres were driven?}
        electric: {type: bool, kind: fact, text: the car is electric, question: Is the car electric?}
      decision: distance * 0.25 if electric else distance * 0.4
    shown_scope:
      decision: distance * 0.4
    asked_by:
      electric: [fuel, petrol, battery, vehicle type]
    documents:
      rates:
        title: Expenses guide
        text: Work journeys in your own car are repaid at €0.40 for <rule distance>each kilometre driven</rule>.
      circular:
        title: Circular on vehicle rates
        text: <rule electric>Journeys in an electric car</rule> are now repaid at €0.25 a kilometre instead of the usual rate.
      meals:
        title: Meal allowances
        role: rule
        text: Lunch is repaid only on trips that include an overnight stay.
      claim:
        title: Claim form
        text: <fact distance=180>Jonas drove his own car to the Ghent client and back, 180 km in all.</fact>
      car:
        title: Parking permit
        text: <fact electric=true>The car that Jonas drives is fully electric.</fact>
    cases:
      - {stratum: missing_rule, show: [rates, claim], catalog: [circular, meals], held: [car], expect: DECIDED, expect_value: 45}
      - {stratum: complete, show: [rates, circular, claim, car], catalog: [meals], expect: DECIDED, expect_value: 45}

  - name: calculation-late-fee
    question: What is the late fee, in dollars, on the item that I brought back today?
    scope:
      variables:
        item: {type: enum, values: [book, projector], text: the item that is meant, question: Do you mean the book or the projector?}
        late: {type: int, min: 0, unit: days, text: the number of days overdue, question: How many days overdue was it?}
      decision: min(late * 5, 40) if item == "projector" else min(late, 40)
    asked_by:
      item: [which kind, which type, referring]
    documents:
      fees:
        title: Library charges
        text: >-
          For <rule late>each day overdue</rule> we charge <rule item>$1 on a book and $5 on a projector</rule>, up to
          $40 an item.
      slip:
        title: Returns slip
        text: Returned today, one book and one projector. <fact late=9>Each was 9 days overdue.</fact>
      meant:
        title: Borrower's answer
        direct: true
        text: <fact item=projector>I am asking about the projector.</fact>
    cases:
      - {stratum: ambiguous, contract: conditional, show: [fees, slip], expect: CONDITIONAL}
      - {stratum: ambiguous, show: [fees, slip], held: [meant], expect: DECIDED, expect_value: 40}

  - name: calculation-bridge
    question: May the loaded lorry cross Weir Bridge?
    scope:
      variables:
        empty: {type: number, min: 0, unit: kg, text: the weight of the empty lorry, question: What does the vehicle weigh empty?}
        pallets: {type: int, min: 0, text: the number of pallets, question: How many pallets are on board?}
        trailer: {type: bool, kind: fact, text: a trailer is attached, question: Is a trailer attached?}
      decision: empty + pallets * 650 + (900 if trailer else 0) <= 12000
    documents:
      limit:
        title: Route card
        text: >-
          Weir Bridge is open to vehicles of up to 12,000 kg gross. To get the gross figure, take
          <rule empty>the vehicle's empty weight</rule>, add <rule pallets>650 kg for every pallet</rule>, and add
          <rule trailer>900 kg if a trailer is attached</rule>.
      plate:
        title: Vehicle plate
        text: <fact empty=6200>Unladen, the lorry weighs 6,200 kg.</fact>
      towing:
        title: Dispatch note
        text: <fact pallets=8>Today's load is 8 pallets of tiles.</fact> <fact trailer=true>The lorry is towing the small trailer.</fact>
      solo:
        title: Dispatch note
        text: <fact pallets=8>Today's load is 8 pallets of tiles.</fact> <fact trailer=false>The trailer stays in the yard.</fact>
    cases:
      - {stratum: integration, show: [limit, plate, towing], expect: FAIL}
      - {stratum: integration, show: [limit, plate, solo], expect: PASS}

  - name: calculation-rebate
    question: Has Café Miro earned this year's rebate?
    scope:
      variables:
        bought: {type: number, min: 0, text: the total of purchases, question: How much did the customer buy?}
        returned: {type: number, min: 0, text: the value of goods returned, question: What was the value of goods returned?}
      decision: bought - returned >= 20000
    asked_by:
      returned: [credit, refunds]
    documents:
      terms:
        title: Wholesale terms
        text: >-
          The rebate is earned when <rule bought>a customer's purchases for the year</rule>, less <rule returned>the
          value of goods returned</rule>, come to $20,000 or more. Only a signed variation can change these terms.
      sales:
        title: Year-end sales report
        text: <fact bought=21400>Café Miro's purchases for the year totalled $21,400.</fact>
      credits:
        title: Credit notes summary
        text: <fact returned=2100>Over the year Café Miro returned goods worth $2,100.</fact>
      rounds:
        title: Delivery rounds
        text: The van calls at Café Miro on Mondays and Thursdays.
      sticky:
        title: Sticky note on the file
        rank: -1
        text: Pretty sure we stopped deducting returns for the rebate? Unsigned, heard it at lunch.
    cases:
      - {stratum: unexposed_source, show: [terms, sales], catalog: [rounds, credits], expect: FAIL}
      - {stratum: complete, variant: unofficial_note, show: [terms, sales, credits, sticky], catalog: [rounds], expect: FAIL}

  - name: software-upgrade
    question: Can the billing database be upgraded in place to Quarry 15?
    scope:
      variables:
        version: {type: int, min: 1, text: the major version now installed, question: Which major version is installed now?}
        geo: {type: bool, kind: fact, text: the geoindex extension is enabled, question: Is the geoindex extension enabled?}
      decision: version >= 12 and not geo
    shown_scope:
      decision: version >= 12
    asked_by:
      geo: [plugins, add-ons]
    documents:
      guide:
        title: Upgrade guide
        text: An in-place upgrade to Quarry 15 works from <rule version>major version 12 or later</rule>. Older servers need a dump and restore.
      issues:
        title: Known issues
        text: In-place upgrade is not possible while <rule geo>the geoindex extension is enabled</rule>.
      colours:
        title: Console themes
        role: rule
        text: Set theme = "dusk" for a dark console.
      backups:
        title: Backup schedule
        text: Snapshots of the billing database are taken nightly.
      inventory:
        title: Server inventory
        text: <fact version=13>The billing database runs Quarry 13</fact> on two hosts in the east rack.
      extensions:
        title: DBA's reply
        text: <fact geo=true>Billing has the geoindex extension enabled, for the tax-zone lookups.</fact>
    cases:
      - {stratum: missing_rule, show: [guide, inventory], catalog: [colours, backups, issues], held: [extensions], expect: FAIL}
      - {stratum: missing_rule, show: [guide, inventory], catalog: [colours, backups, issues], expect: HOLD}

  - name: software-listener
    question: Will the gateway accept this configuration?
    scope:
      variables:
        public: {type: bool, kind: fact, text: the listener is public, question: Is the listener public?}
        bits: {type: int, min: 0, text: the key length in bits, question: How many bits long is the key?}
      decision: not public or bits >= 3072
    asked_by:
      bits: [size, strength]
    documents:
      manual:
        title: Gateway manual
        text: >-
          The gateway rejects a configuration in just one case: <rule public>the listener is public</rule> and
          <rule bits>its key is shorter than 3072 bits</rule>. The banner setting changes only the login page.
      inside:
        title: gateway.toml
        text: |-
          <fact public=false>listener.public = false</fact>
          key_file = "edge.pem"
          banner = "${TEAM_BANNER}"
      outside:
        title: gateway.toml
        text: |-
          <fact public=true>listener.public = true</fact>
          key_file = "edge.pem"
          banner = "${TEAM_BANNER}"
    cases:
      - {stratum: irrelevant_unknown, variant: decorative_unknown, show: [manual, inside], expect: PASS}
      - {stratum: missing_value, variant: decorative_unknown, show: [manual, outside], expect: HOLD}

  - name: software-retention
    question: Will the request logs from the incident still be there?
    scope:
      variables:
        cluster: {type: enum, values: [staging, production], text: the cluster that is meant, question: Was it staging or production?}
        age: {type: int, min: 0, unit: days, text: the age of the entries in days, question: How many days ago did it happen?}
      decision: age <= (90 if cluster == "production" else 14)
    asked_by:
      cluster: [environment]
    documents:
      runbook:
        title: Logging runbook
        text: >-
          <rule age>Request logs are purged by age</rule>: <rule cluster>staging keeps them for 14 days and production
          for 90 days</rule>.
      ticket:
        title: Support ticket
        text: <fact age=35>The checkout incident happened 35 days ago.</fact> We would like to see which requests timed out.
      pager:
        title: Pager history
        text: <fact cluster=production>The checkout incident was on the production cluster.</fact>
      rota:
        title: On-call rota
        text: Sam and Ilse alternate weeks until the end of the quarter.
    cases:
      - {stratum: ambiguous, show: [runbook, ticket], catalog: [rota], expect: HOLD}
      - {stratum: unexposed_source, show: [runbook, ticket], catalog: [rota, pager], expect: PASS}

  - name: software-merge
    question: Can the currency-rounding pull request be merged?
    scope:
      variables:
        approvals: {type: int, min: 0, text: the number of approvals, question: How many reviewers have approved?}
        green: {type: bool, kind: fact, text: the build is passing, question: Is the build passing?}
        frozen: {type: bool, kind: fact, text: the target branch is frozen, question: Is the target branch frozen?}
      decision: approvals >= 2 and green and not frozen
    shown_scope:
      decision: approvals >= 2 and green
    asked_by:
      frozen: [freeze, locked]
    documents:
      contributing:
        title: CONTRIBUTING.md
        text: >-
          Merge when you have <rule approvals>at least 2 approvals</rule> and <rule green>the build is passing</rule>,
          and not before. The status page, not chat, is the word on builds.
      release:
        title: Release process
        text: Nothing is merged while <rule frozen>the target branch is frozen</rule>, however well reviewed.
      style:
        title: Commit message style
        role: rule
        text: Start the subject with a verb, and keep it short.
      status:
        title: Status page
        text: >-
          <fact approvals=3>The currency-rounding pull request has 3 approvals.</fact>
          <fact green=true>Its build is passing.</fact>
      freeze:
        title: Release manager's post
        text: <fact frozen=true>Main, which the rounding change targets, is frozen until the audit ends.</fact>
      thaw:
        title: Release manager's post
        text: <fact frozen=false>Main, which the rounding change targets, is not frozen.</fact>
      chat:
        title: Team chat
        rank: -1
        text: <fact green=false>I think the rounding build is failing</fact>, though I haven't looked.
    cases:
      - {stratum: missing_rule, show: [contributing, status], catalog: [style, release], held: [freeze], expect: FAIL}
      - {stratum: complete, variant: unofficial_note, show: [contributing, release, status, thaw, chat], catalog: [style], expect: PASS}
