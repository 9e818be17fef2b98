# Model-written and model-labelled. Prompts and code were tuned on these families.
format: 1
tuned: true
families:
  - name: piano-hire-credit
    question: Can Mrs Adeyinka put her hire payments towards buying the piano?
    scope:
      variables:
        started: {type: date, text: the date the hire began}
        notice: {type: date, text: the date she told the shop she wants to buy}
        late: {type: int, min: 0, text: the number of late instalments}
        consigned: {type: bool, kind: fact, text: the piano is consignment stock}
      decision: notice - started <= 180 and late <= 1 and not consigned
    shown_scope:
      decision: notice - started <= 180 and late <= 1
    documents:
      terms:
        title: Hire agreement, clause 9
        text: >-
          The Hirer may set the hire payments against the purchase price provided that
          <rule notice started>the Hirer tells us of the wish to buy no later than 180 days after the hire began</rule> and
          <rule late>no more than 1 instalment has been paid late</rule>. Failing either, the full price is payable.
          The stool is included in any sale.
      rider:
        title: Rider on purchases of hired instruments
        text: >-
          Some of our pianos belong to private sellers. Despite clause 9, hire payments are never credited towards
          <rule consigned>an instrument that is consignment stock</rule>.
      care:
        title: Where to place your piano
        role: rule
        text: Keep the instrument away from radiators and outside doors. Let it settle for a fortnight before tuning.
      start:
        title: Delivery docket
        text: Vellmar upright, walnut, for Mrs Adeyinka. <fact started=2026-01-12>Hire began 12 January 2026.</fact> Two steps up to the porch.
      early:
        title: Showroom phone pad
        text: <fact notice=2026-04-20>Mrs Adeyinka rang on 20 April 2026 to say she wants to buy the piano.</fact> Sounded delighted with it.
      later:
        title: E-mail from the showroom
        text: >-
          Gus, <fact notice=2026-08-24>Mrs Adeyinka first told us she wants to buy on 24 August 2026</fact>.
          Could you work out what she'd owe?
      ledger:
        title: Account summary
        text: "Adeyinka, piano hire. <fact late=0>Instalments paid late: 0.</fact> Pays by standing order."
      own:
        title: Stock card
        text: <fact consigned=false>The Vellmar on hire to Mrs Adeyinka is the shop's own property, not consignment stock.</fact>
      cons:
        title: Stock card
        text: <fact consigned=true>The Vellmar on hire to Mrs Adeyinka is held on consignment for a Mr Threlkeld.</fact>
    cases:
      - {stratum: missing_rule, show: [terms, start, early, ledger, cons], catalog: [care, rider], expect: FAIL}
      - {stratum: complete, show: [terms, rider, start, early, ledger, own], expect: PASS}
      - {stratum: integration, show: [terms, rider, later, own, ledger, start], expect: FAIL}
      - {stratum: missing_value, show: [terms, rider, start, early, own], expect: HOLD}
      - {stratum: missing_value, show: [terms, rider, early, ledger, own], held: [start], expect: PASS}

  - name: common-grazing
    question: May Mr Garside turn his flock out on Skelder Moor on the day he plans to?
    scope:
      variables:
        ewes: {type: int, min: 0, text: the number of ewes in the flock}
        stints: {type: int, min: 0, text: the number of stints he holds}
        day: {type: date, text: the planned turn-out date}
        native: {type: bool, kind: fact, text: the flock is of a native hill breed}
      decision: ewes <= 5 * stints and (day >= date("2026-05-01") or native)
    shown_scope:
      decision: ewes <= 5 * stints and day >= date("2026-05-01")
    documents:
      rules:
        title: Skelder Moor commoners' rules
        text: >-
          A commoner may turn out a flock as long as it has <rule ewes stints>no more than 5 ewes for each stint he holds</rule>.
          A bigger flock must stay off altogether. <rule day>No flock goes on the moor before 1 May 2026.</rule>
          Lambs at foot are not counted.
      minute:
        title: Spring meeting minute on turn-out
        text: >-
          Resolved, that the opening date shall no longer apply to <rule native>flocks of a native hill breed</rule>, which may
          go up at any time of year. The limit on numbers stands. Tea was provided by Mrs Orde.
      bracken:
        title: Bracken cutting rota
        role: rule
        text: Each farm sends one person for a day in July. Bring your own gloves.
      count:
        title: Reeve's count
        text: <fact ewes=84>Garside's flock for the moor is 84 ewes.</fact> All marked red on the near shoulder.
      reg:
        title: Register of stints
        text: <fact stints=18>J. Garside holds 18 stints in all.</fact>
      roll:
        title: Treasurer's roll
        text: "Garside, J., High Intake Farm. <fact stints=14>Total stints held: 14.</fact>"
      april:
        title: Text to the reeve
        text: <fact day=2026-04-11>Planning to take them up on 11 April 2026</fact>, weather allowing. Garside
      may:
        title: Text to the reeve
        text: <fact day=2026-05-09>We'll be turning out on 9 May 2026.</fact> Can you leave the top gate unlocked? Garside
      hill:
        title: Flock book entry
        text: <fact native=true>Mr Garside's sheep are all Swaledales, a native hill breed.</fact>
      low:
        title: Flock book entry
        text: <fact native=false>Mr Garside's sheep are Texels, which are not a native hill breed.</fact>
    cases:
      - {stratum: missing_rule, show: [rules, count, reg, april, hill], catalog: [minute, bracken], expect: PASS}
      - {stratum: complete, show: [rules, minute, count, reg, april, low], expect: FAIL}
      - {stratum: integration, show: [rules, minute, reg, low, may, count], expect: PASS}
      - {stratum: conflict, show: [rules, minute, count, reg, roll, may, low], expect: HOLD}
      - {stratum: missing_value, show: [rules, minute, count, reg, low], held: [april], expect: FAIL}

  - name: kiln-alone
    question: Is Teodora allowed to fire the big kiln unsupervised for her planned firing?
    scope:
      variables:
        firings: {type: int, min: 0, text: the number of supervised firings she has done}
        signed: {type: bool, kind: requirement, text: the studio technician has signed her off on the big kiln}
        salt: {type: bool, kind: fact, text: the planned firing is a salt firing}
      decision: firings >= 6 and signed and not salt
    shown_scope:
      decision: firings >= 6 and signed
    documents:
      faq:
        title: Studio members' FAQ
        text: >-
          Can I fire the big kiln on my own? Yes, once you've done <rule firings>at least 6 supervised firings</rule> and
          <rule signed>the studio technician has signed you off on that kiln</rule>. Until you have both, no.
          Kiln wash is under the sink.
      notice:
        title: Committee notice on solo firing
        text: >-
          Following the fumes incident, <rule salt>salt firings</rule> must always be supervised, however experienced the
          member and whatever sign-off they hold.
      shelves:
        title: Shelf and locker etiquette
        role: rule
        text: Label your work. Anything left unclaimed at the end of term goes in the seconds sale.
      many:
        title: Firing tally
        text: Teodora Vasik - <fact firings=9>9 supervised firings so far</fact>.
      few:
        title: Firing tally
        text: Teodora Vasik - <fact firings=4>4 supervised firings so far</fact>. Keen, and careful with the stacking.
      ok:
        title: Technician's daybook
        text: <event signed>Signed Teodora off on the big kiln today. - Olu, studio technician</event>
      small:
        title: Technician's daybook
        text: <miss signed>Signed Teodora off on the little test kiln today. - Olu, studio technician</miss>
      plain:
        title: Kiln booking sheet
        text: "Saturday, big kiln, Teodora: <fact salt=false>ordinary bisque firing, no salt</fact>."
      salty:
        title: Kiln booking sheet
        text: "Saturday, big kiln, Teodora: <fact salt=true>salt firing, jugs and beakers</fact>."
    cases:
      - {stratum: missing_rule, show: [faq, many, ok, salty], catalog: [shelves, notice], expect: FAIL}
      - {stratum: complete, show: [faq, notice, many, ok, plain], expect: PASS}
      - {stratum: irrelevant_unknown, show: [faq, notice, few, plain], expect: FAIL}
      - {stratum: near_miss, show: [faq, notice, many, small, plain], expect: HOLD}
      - {stratum: missing_value, show: [faq, notice, ok, plain], held: [many], expect: PASS}

  - name: container-detention
    question: Does Brightwater Tiles owe a detention charge on its container?
    scope:
      variables:
        out: {type: date, text: the date the container left the terminal}
        back: {type: date, text: the date the container was returned}
        reefer: {type: bool, kind: fact, text: the container is refrigerated}
        damaged: {type: bool, kind: fact, text: the container came back unfit for reloading}
      decision: back - out > (4 if reefer else 10) or damaged
    shown_scope:
      decision: back - out > (4 if reefer else 10)
    documents:
      tariff:
        title: Import tariff, section D
        text: >-
          Detention is charged when <rule out back>a container is returned more days after leaving the terminal than the free time allows</rule>.
          Free time is <rule reefer>4 calendar days for refrigerated units and 10 calendar days for all others</rule>.
          Nothing is charged for a return within free time.
      advisory:
        title: Customer advisory amending section D
        text: >-
          Dear customers, a detention charge is now also due on <rule damaged>any container that comes back unfit for reloading</rule>,
          even if it is returned within free time. We value your business.
      hours:
        title: Driver parking at the terminal
        role: rule
        text: Drivers wait in lane C with engines off. Overnight parking is not available.
      gateout:
        title: Gate log, outbound
        text: <fact out=2026-03-26>2026-03-26 GATE OUT</fact> unit KRVU-A, consignee Brightwater Tiles, full.
      gatein:
        title: Gate log, inbound
        text: <fact back=2026-04-03>2026-04-03 RETURNED</fact> unit KRVU-A, consignee Brightwater Tiles, empty.
      haulier:
        title: Haulier's job sheet
        text: <fact back=2026-04-09>Brightwater's empty, unit KRVU-A, was returned to the terminal on 9 April 2026.</fact>
      dry:
        title: Bill of lading extract
        text: <fact reefer=false>Unit KRVU-A is a standard dry box, not refrigerated.</fact> Said to contain glazed floor tiles.
      sound:
        title: Depot inspection
        text: <fact damaged=false>KRVU-A came back swept, sound and fit for reloading.</fact>
      holed:
        title: Depot inspection
        text: <fact damaged=true>KRVU-A came back with a forklift hole in the floor and is unfit for reloading.</fact>
    cases:
      - {stratum: missing_rule, show: [tariff, gateout, gatein, dry, holed], catalog: [advisory, hours], expect: PASS}
      - {stratum: integration, show: [tariff, advisory, gatein, sound, dry, gateout], expect: FAIL}
      - {stratum: missing_value, show: [tariff, advisory, gateout, gatein, sound], expect: HOLD}
      - {stratum: conflict, show: [tariff, advisory, gateout, gatein, haulier, dry, sound], expect: HOLD}
      - {stratum: missing_value, show: [tariff, advisory, sound, dry, gateout], held: [gatein], expect: FAIL}

  - name: cup-tie-player
    question: Is Anouk Ferreira eligible to play in the korfball cup semi-final?
    scope:
      variables:
        starts: {type: int, min: 0, text: the number of league matches she started this season}
        subs: {type: int, min: 0, text: the number of league matches she played as a substitute this season}
        released: {type: bool, kind: requirement, text: her former club has issued a written release}
        leave: {type: bool, kind: fact, text: she took parental leave this season}
      decision: (starts + subs >= 5 or leave) and released
    shown_scope:
      decision: starts + subs >= 5 and released
    documents:
      regs:
        title: Cup regulations
        text: |-
          A transferred player is eligible for the semi-final if, and only if:
          - she has <rule starts subs>played at least 5 league matches for her new club this season, counting both starts and appearances as a substitute</rule>; and
          - <rule released>her former club has issued a written release</rule>.
      circular:
        title: Circular on cup eligibility
        text: >-
          The board has waived the minimum number of matches for <rule leave>any player who took parental leave this season</rule>.
          The other conditions are unchanged.
      kit:
        title: Shirt colour clashes
        role: rule
        text: Where colours clash, the visiting side changes. Bibs are kept at the scorer's table.
      starts:
        title: Team sheets summary
        text: Since her transfer from Dunmere to Halling, <fact starts=3>Anouk Ferreira has started 3 league matches this season</fact>.
      subs_many:
        title: Bench record
        text: This season <fact subs=4>Ferreira came on as a substitute in 4 league matches for Halling</fact>.
      subs_few:
        title: Bench record
        text: This season <fact subs=1>Ferreira came on as a substitute in just 1 league match for Halling</fact>.
      release:
        title: Letter from Dunmere
        text: <event released>Dunmere Korfball Club hereby releases Anouk Ferreira to play for Halling.</event> We wish her well.
      call:
        title: Coach's message
        text: <miss released>Bumped into Dunmere's chair at the market and he told me they're happy to let Anouk go.</miss>
      onleave:
        title: Welfare officer's note
        text: <fact leave=true>Anouk was on parental leave for most of this season's autumn fixtures.</fact>
      noleave:
        title: Welfare officer's note
        text: <fact leave=false>Anouk has taken no parental leave this season.</fact>
    cases:
      - {stratum: missing_rule, show: [regs, starts, subs_few, release, onleave], catalog: [kit, circular], expect: PASS}
      - {stratum: complete, show: [regs, circular, starts, subs_few, release, noleave], expect: FAIL}
      - {stratum: integration, show: [regs, circular, release, subs_many, noleave, starts], expect: PASS}
      - {stratum: near_miss, show: [regs, circular, starts, subs_many, call, noleave], expect: HOLD}
      - {stratum: missing_value, show: [regs, circular, subs_many, noleave, starts], held: [release], expect: PASS}

  - name: font-licence-upgrade
    question: Does Pellucid Press need the extended licence for the Marrow Sans typeface?
    scope:
      variables:
        staff: {type: int, min: 0, text: the number of staff computers with the font}
        freelance: {type: int, min: 0, text: the number of freelancers' computers with the font}
        app: {type: bool, kind: fact, text: the font is embedded in a mobile app}
        charity: {type: bool, kind: fact, text: the licensee is a registered charity}
      decision: (staff + freelance > 25 or app) and not charity
    shown_scope:
      decision: staff + freelance > 25 or app
    documents:
      eula:
        title: Which licence do I need?
        text: >-
          You need the extended licence if Marrow Sans is <rule staff freelance>installed on more than 25 computers, your staff's and
          your freelancers' taken together</rule>, or if you <rule app>embed it in a mobile app</rule>. For everyone else the basic
          licence is plenty. Both come with the italics.
      addendum:
        title: Licensing addendum
        text: <rule charity>Registered charities</rule> never need the extended licence. The basic one covers them for every use and any number of machines.
      install:
        title: Installing font files
        role: rule
        text: Remove any trial version first, then restart your layout program.
      audit:
        title: IT asset scan
        text: "Pellucid Press, Marrow Sans: <fact staff=19>found on 19 staff computers</fact>. Scan finished without errors."
      free:
        title: Production manager's e-mail
        text: Hi Wen, I've asked round, and <fact freelance=8>our freelancers have Marrow Sans on 8 computers of their own</fact>.
      noapp:
        title: Digital team reply
        text: <fact app=false>Pellucid doesn't embed the font in any mobile app.</fact> It's print only.
      app:
        title: Release notes
        text: <fact app=true>The Pellucid Reader phone app now ships with Marrow Sans embedded.</fact> Bookmarks sync faster too.
      charity:
        title: About Pellucid Press
        text: <fact charity=true>Pellucid Press is a registered charity</fact> that publishes poetry in translation.
      company:
        title: About Pellucid Press
        text: <fact charity=false>Pellucid Press is a family-owned business with no charitable status.</fact>
    cases:
      - {stratum: missing_rule, show: [eula, audit, free, app, charity], catalog: [addendum, install], expect: FAIL}
      - {stratum: irrelevant_unknown, show: [eula, addendum, app, company], expect: PASS}
      - {stratum: integration, show: [eula, addendum, free, noapp, company, audit], expect: PASS}
      - {stratum: missing_value, show: [eula, addendum, audit, noapp, company], expect: HOLD}
      - {stratum: missing_value, show: [eula, addendum, company], held: [app], expect: PASS}

  - name: patient-transport
    question: Does Mr Quillfeather qualify for the free hospital car?
    scope:
      variables:
        distance: {type: number, min: 0, unit: km, text: the distance by road from his home to the clinic}
        car: {type: bool, kind: fact, text: his household has a car}
        dialysis: {type: bool, kind: fact, text: the appointment is for dialysis}
      decision: (distance > 15 and not car) or dialysis
    shown_scope:
      decision: distance > 15 and not car
    documents:
      leaflet:
        title: Getting to your appointment
        text: >-
          Our free hospital car is for patients who <rule distance>live more than 15 km from the clinic by road</rule> and
          <rule car>have no car in their household</rule>. If that isn't you, we're sorry, but you'll need to make your own way.
          Our drivers are all volunteers.
      memo:
        title: Memo on hospital car criteria
        text: >-
          Booking staff, please note a change to the leaflet. <rule dialysis>Anyone attending for dialysis</rule> now gets the free
          car, wherever they live and whatever transport they have at home.
      flowers:
        title: Gifts on the wards
        role: rule
        text: Cut flowers are welcome except in intensive care. Please don't bring latex balloons.
      near:
        title: Route planner printout
        text: <fact distance=9.5>Quillfeather home to clinic, by road, 9.5 km.</fact>
      far:
        title: Route planner printout
        text: <fact distance=23>Quillfeather home to clinic, by road, 23 km.</fact>
      nocar:
        title: Transport request form
        text: "Patient: E. Quillfeather. <fact car=false>Car in household: none.</fact> Needs help with steps: no."
      hascar:
        title: Receptionist's note
        text: <fact car=true>Mr Quillfeather's household has a car, his wife's hatchback.</fact>
      renal:
        title: Appointment letter
        text: Dear Mr Quillfeather, <fact dialysis=true>your appointment is for dialysis</fact> in the Linden Unit. You may want to bring a book.
      ears:
        title: Appointment letter
        text: Dear Mr Quillfeather, <fact dialysis=false>your appointment is for a hearing test only</fact>. Please come to the first floor.
    cases:
      - {stratum: missing_rule, show: [leaflet, near, nocar, renal], catalog: [flowers, memo], expect: PASS}
      - {stratum: complete, show: [leaflet, memo, far, hascar, ears], expect: FAIL}
      - {stratum: missing_value, show: [leaflet, memo, nocar, ears], expect: HOLD}
      - {stratum: conflict, show: [leaflet, memo, far, nocar, hascar, ears], expect: HOLD}
      - {stratum: missing_value, show: [leaflet, memo, far, ears], held: [hascar], expect: FAIL}

  - name: referral-bonus
    question: Is Dariusz due the referral bonus for bringing in Maeve?
    scope:
      variables:
        joined: {type: date, text: the date Maeve started}
        left: {type: date, text: Maeve's last day}
        agency: {type: bool, kind: fact, text: an agency had already put Maeve forward}
        panel: {type: bool, kind: fact, text: Dariusz sat on Maeve's interview panel}
      decision: left - joined >= 90 and not agency and not panel
    shown_scope:
      decision: left - joined >= 90 and not agency
    documents:
      scheme:
        title: Bring a friend scheme
        text: >-
          Know someone who'd like a season at the cannery? Refer them and you get £300, so long as
          <rule joined left>their last day is at least 90 days after their start date</rule> and
          <rule agency>no agency had already put them forward</rule>. Otherwise there's no bonus. We settle up once they've finished.
      update:
        title: HR update on referrals
        text: To keep hiring fair, no bonus is paid to <rule panel>a referrer who sat on the candidate's interview panel</rule>.
      boots:
        title: Boot and apron issue
        role: rule
        text: Worn boots can be swapped at the stores hatch on Mondays.
      starter:
        title: New starter form
        text: "Maeve Tolland, labelling line. Referred by Dariusz. <fact joined=2026-06-08>Start date: 8 June 2026.</fact>"
      long:
        title: Leaver form
        text: <fact left=2026-11-20>Maeve Tolland's last day was 20 November 2026.</fact> Locker key returned.
      short:
        title: Payroll note
        text: <fact left=2026-08-28>Maeve Tolland's last day was 28 August 2026.</fact> She has gone back to college.
      source:
        title: Recruiter's e-mail
        text: I've checked, and <fact agency=false>no agency ever put Maeve forward</fact>.
      onpanel:
        title: Interview record
        text: <fact panel=true>Maeve was interviewed by a panel of Dariusz and Mrs Kettering.</fact>
      offpanel:
        title: Interview record
        text: <fact panel=false>Mrs Kettering and Mr Oyelaran interviewed Maeve; Dariusz took no part.</fact>
    cases:
      - {stratum: missing_rule, show: [scheme, starter, long, source, onpanel], catalog: [update, boots], expect: FAIL}
      - {stratum: complete, show: [scheme, update, starter, long, source, offpanel], expect: PASS}
      - {stratum: integration, show: [scheme, update, short, offpanel, source, starter], expect: FAIL}
      - {stratum: conflict, show: [scheme, update, starter, long, short, source, offpanel], expect: HOLD}
      - {stratum: missing_value, show: [scheme, update, offpanel, source, starter], held: [short], expect: FAIL}

  - name: lodger
    question: May Ms Halvorsen take in a lodger?
    scope:
      variables:
        bedrooms: {type: int, min: 0, text: the number of bedrooms}
        people: {type: int, min: 0, text: the number of people already living in the flat}
        consent: {type: bool, kind: requirement, text: the housing officer has consented in writing to a lodger}
      decision: people + 1 <= 2 * bedrooms and consent
    documents:
      tenancy:
        title: Tenancy conditions
        text: >-
          You may take in a lodger if <rule consent>your housing officer has consented to it in writing</rule> and,
          <rule people bedrooms>counting the lodger, there would be no more than 2 people for each bedroom</rule>. You must not do so
          in any other case. Rent from a lodger may affect your benefits.
      flat:
        title: Property record
        text: Halvorsen tenancy, Alder Court. Second floor, <fact bedrooms=2>2 bedrooms</fact>, gas heating.
      small:
        title: Household return
        text: "<fact people=2>People now living in the flat: 2</fact> (Ms Halvorsen and her son)."
      large:
        title: Household return
        text: "<fact people=4>People now living in the flat: 4</fact> (Ms Halvorsen, her partner and the twins)."
      letter:
        title: Letter from the housing officer
        text: Dear Ms Halvorsen, <event consent>as your housing officer I give my consent to your taking in a lodger</event>. Yours, P. Nandakumar
      caretaker:
        title: Note through the door
        text: <miss consent>A lodger is fine by me, Ms H. - Stan (caretaker)</miss>
    cases:
      - {stratum: complete, show: [tenancy, flat, small, letter], expect: PASS}
      - {stratum: integration, show: [tenancy, letter, large, flat], expect: FAIL}
      - {stratum: near_miss, show: [tenancy, flat, small, caretaker], expect: HOLD}
      - {stratum: missing_value, show: [tenancy, small, letter], expect: HOLD}
      - {stratum: missing_value, show: [tenancy, small, letter], held: [flat], expect: PASS}

  - name: freezer-contents
    question: Does the policy cover the food spoiled in the Mbekis' freezer?
    scope:
      variables:
        cause: {type: enum, values: [power_cut, breakdown, switched_off], text: the cause of the thaw}
        made: {type: int, min: 1950, max: 2026, text: the year the freezer was made}
        away: {type: int, min: 0, text: the number of days in a row the home had been empty}
      decision: (cause == "power_cut" or (cause == "breakdown" and made >= 2016)) and away <= 30
    documents:
      policy:
        title: Home policy, frozen food section
        text: >-
          We cover food spoiled by <rule cause>a cut in the public power supply, or by a breakdown of the freezer</rule>, but for a
          breakdown <rule made>the freezer must have been made in 2016 or later</rule>. No other cause is covered. Nor do we pay if
          <rule away>the home had been empty for more than 30 days in a row</rule> when the food spoiled.
      cut:
        title: Loss adjuster's note
        text: <fact cause=power_cut>The Mbekis' freezer thawed because a storm cut the public supply to the whole village.</fact>
      broke:
        title: Engineer's report
        text: <fact cause=breakdown>The thaw at the Mbekis' was caused by a breakdown; the freezer's compressor had seized.</fact> Not worth repairing.
      unplugged:
        title: Call transcript
        text: "Mr Mbeki: I feel such a fool. <fact cause=switched_off>It all thawed because I switched the freezer off to plug in the drill and forgot it.</fact>"
      old:
        title: Rating plate
        text: Mbeki claim, photo of freezer plate. Norrfrost chest model, <fact made=2013>year of manufacture 2013</fact>.
      new:
        title: Rating plate
        text: Mbeki claim, photo of freezer plate. Norrfrost chest model, <fact made=2021>year of manufacture 2021</fact>.
      brief:
        title: Claim form
        text: <fact away=6>The house had been empty for 6 days when the food spoiled.</fact> We lost half a lamb and all the plums.
      longer:
        title: Keyholder's statement
        text: <fact away=44>When the food spoiled, the Mbekis' house had stood empty for 44 days running.</fact>
    cases:
      - {stratum: complete, show: [policy, unplugged, new, brief], expect: FAIL}
      - {stratum: irrelevant_unknown, show: [policy, cut, brief], expect: PASS}
      - {stratum: integration, show: [policy, brief, old, broke], expect: FAIL}
      - {stratum: conflict, show: [policy, cut, new, brief, longer], expect: HOLD}
      - {stratum: missing_value, show: [policy, new, brief], held: [unplugged], expect: FAIL}

  - name: stage-payment
    question: Is the roofer's second stage payment now due?
    scope:
      variables:
        laid: {type: number, min: 0, text: the area of roof slated}
        area: {type: number, min: 1, text: the total area of the roof}
        cert: {type: bool, kind: requirement, text: the architect has certified the main roof as watertight}
      decision: laid >= 0.75 * area and cert
    documents:
      contract:
        title: Roofing contract, payment schedule
        text: >-
          The second stage payment falls due when, and not before, (a) <rule laid area>at least 75% of the total roof area has been slated</rule>
          and (b) <rule cert>the Architect has certified the main roof as watertight</rule>. Payment is by bank transfer.
      drawing:
        title: Quantity schedule
        text: Old Chapel re-roofing. <fact area=240>Total roof area 240 square metres.</fact> Welsh slate, copper nails.
      most:
        title: Site diary
        text: Dry, light wind. <fact laid=195>Slated to date, 195 square metres.</fact> Skip changed.
      little:
        title: Site diary
        text: Rained off after lunch. <fact laid=60>Slated to date, 60 square metres.</fact>
      cert:
        title: Architect's certificate
        text: <event cert>I certify that the main roof of the Old Chapel is watertight. R. Szabo, Architect.</event>
      porch:
        title: Architect's certificate
        text: <miss cert>I certify that the porch canopy of the Old Chapel is watertight. R. Szabo, Architect.</miss>
    cases:
      - {stratum: complete, show: [contract, drawing, little, cert], expect: FAIL}
      - {stratum: integration, show: [contract, most, cert, drawing], expect: PASS}
      - {stratum: near_miss, show: [contract, drawing, most, porch], expect: HOLD}
      - {stratum: missing_value, show: [contract, most, cert], expect: HOLD}
      - {stratum: missing_value, show: [contract, cert, drawing], held: [most], expect: PASS}

  - name: accelerated-maths
    question: Does Ilya get a place in the accelerated maths set?
    scope:
      variables:
        score: {type: number, min: 0, max: 100, text: his placement test score}
        attendance: {type: number, min: 0, max: 100, text: his attendance last term in percent}
        club: {type: bool, kind: fact, text: he is a member of the puzzle club}
      decision: (score >= 70) + (attendance >= 92) + club >= 2
    documents:
      letter:
        title: Letter to parents
        text: >-
          Dear parents, a pupil gets a place in the accelerated maths set by meeting any two of these three:
          <rule score>a placement test score of 70 or more</rule>, <rule attendance>attendance of at least 92% last term</rule>, and
          <rule club>membership of the puzzle club</rule>. Pupils who meet fewer stay in the main set. Both sets use the same textbook.
      high:
        title: Placement test marks
        text: <fact score=81>Ilya Brandvold scored 81.</fact>
      low:
        title: Tutor's mark book
        text: <fact score=62>Ilya Brandvold, placement test, 62.</fact> Fractions need work.
      good:
        title: Attendance printout
        text: <fact attendance=96>Ilya's attendance last term was 96%.</fact>
      poor:
        title: Attendance printout
        text: <fact attendance=88>Ilya's attendance last term was 88%.</fact>
      noclub:
        title: Message from Mr Achterberg
        text: <fact club=false>Ilya isn't in the puzzle club</fact>; it clashes with his trombone lesson.
    cases:
      - {stratum: complete, show: [letter, high, good, noclub], expect: PASS}
      - {stratum: irrelevant_unknown, show: [letter, poor, noclub], expect: FAIL}
      - {stratum: missing_value, show: [letter, high, poor], expect: HOLD}
      - {stratum: conflict, show: [letter, high, low, good, noclub], expect: HOLD}
      - {stratum: missing_value, show: [letter, noclub], held: [poor], expect: FAIL}

  - name: ferry-pet-cabin
    question: Can Biscuit the dog travel in Ms Rourke's cabin?
    scope:
      variables:
        dog: {type: number, min: 0, unit: kg, text: the weight of the dog}
        carrier: {type: number, min: 0, unit: kg, text: the weight of the empty carrier}
        wormed: {type: bool, kind: requirement, text: a vet has treated the dog for tapeworm this month}
      decision: dog + carrier <= 12 and wormed
    documents:
      page:
        title: Sailing with your dog
        text: >-
          Your dog can share your cabin if <rule dog carrier>dog and carrier together weigh 12 kg or less</rule> and
          <rule wormed>a vet has treated the dog for tapeworm in the month you sail</rule>. All other dogs travel in the kennels on the car deck.
          Water bowls are provided.
      light:
        title: Pet booking form
        text: "Owner: Ms Rourke, sailing this month. Dog: Biscuit. <fact dog=8.5>Weight without carrier: 8.5 kg.</fact>"
      heavy:
        title: Pet booking form
        text: "Owner: Ms Rourke, sailing this month. Dog: Biscuit. <fact dog=14>Weight without carrier: 14 kg.</fact>"
      box:
        title: Ms Rourke's e-mail
        text: I've put Biscuit's carrier on the scales and <fact carrier=2.8>it's 2.8 kg empty</fact>. He's already sleeping in it!
      vet:
        title: Surgery receipt
        text: <event wormed>Biscuit was given his tapeworm treatment this month by our vet, Dr Lindqvist.</event> Paid by card.
      fleas:
        title: Surgery receipt
        text: <miss wormed>Biscuit was given an ear mite treatment this month by our vet, Dr Lindqvist.</miss> Paid by card.
    cases:
      - {stratum: integration, show: [page, box, vet, light], expect: PASS}
      - {stratum: irrelevant_unknown, show: [page, heavy, vet], expect: FAIL}
      - {stratum: near_miss, show: [page, light, box, fleas], expect: HOLD}
      - {stratum: missing_value, show: [page, light, vet], expect: HOLD}
      - {stratum: missing_value, show: [page, vet, light], held: [box], expect: PASS}

  - name: payment-holiday
    question: Can Mr Okonedo take a payment holiday on his credit union loan?
    scope:
      variables:
        balance: {type: number, min: 0, text: the loan balance}
        savings: {type: number, min: 0, text: his savings with the credit union}
        review: {type: bool, kind: requirement, text: he has attended a budget review with a loan officer}
      decision: balance - savings <= 3000 and review
    documents:
      manual:
        title: Lending manual, payment holidays
        text: >-
          Grant a payment holiday where <rule balance savings>the loan balance, less the member's savings with us, is no more than $3,000</rule>
          and <rule review>the member has attended a budget review with a loan officer</rule>. Refuse all other requests.
          Interest keeps running during the break.
      small:
        title: Loan statement
        text: T. Okonedo, van loan. <fact balance=2600>Balance at 30 June is $2,600.</fact>
      big:
        title: Loan account screen
        text: T. Okonedo, van loan. <fact balance=4750>Balance at 30 June is $4,750.</fact>
      savings:
        title: Savings passbook
        text: <fact savings=1400>Mr Okonedo's savings with the credit union total $1,400.</fact>
      met:
        title: Branch diary
        text: <event review>Mr Okonedo came in on Tuesday and had his budget review with Carys, our loan officer.</event>
      talk:
        title: Branch diary
        text: <miss review>Mr Okonedo came to Tuesday's public talk on budgeting, given by a volunteer from the library.</miss>
    cases:
      - {stratum: complete, show: [manual, small, savings, met], expect: PASS}
      - {stratum: integration, show: [manual, savings, met, big], expect: FAIL}
      - {stratum: near_miss, show: [manual, small, savings, talk], expect: HOLD}
      - {stratum: conflict, show: [manual, small, big, savings, met], expect: HOLD}
      - {stratum: missing_value, show: [manual, met, big], held: [savings], expect: FAIL}

  - name: pavement-tables
    question: Does the Café Zinnia need a pavement licence for its outdoor tables?
    scope:
      variables:
        width: {type: number, min: 0, unit: m, text: the width of the pavement}
        depth: {type: number, min: 0, unit: m, text: how far the tables reach across the pavement}
        alcohol: {type: bool, kind: fact, text: alcohol is served at the outdoor tables}
      decision: width - depth < 2 or alcohol
    documents:
      guide:
        title: Tables and chairs on the street
        text: |-
          You need a pavement licence if either of these applies:
          * <rule width depth>your tables leave less than 2 metres of the pavement's width clear</rule>
          * <rule alcohol>alcohol is served at them</rule>
          If neither does, you don't need one. Applications usually take about a month.
      wide:
        title: Highways survey
        text: <fact width=5.5>The pavement outside Café Zinnia is 5.5 metres wide.</fact> Kerb in good order.
      narrow:
        title: Highways survey
        text: <fact width=3.1>The pavement outside Café Zinnia is 3.1 metres wide.</fact> Kerb in good order.
      plan:
        title: Seating sketch
        text: Zinnia's tables stand against the shopfront and, with their chairs, <fact depth=1.4>take up 1.4 metres of the pavement's width</fact>.
      dry:
        title: Owner's e-mail
        text: It's coffee and cake out there, nothing more. <fact alcohol=false>We don't serve alcohol at all.</fact> Best, Noemi at Café Zinnia
      wine:
        title: Owner's e-mail
        text: <fact alcohol=true>We serve wine and beer at the outside tables</fact> from noon. Best, Noemi at Café Zinnia
    cases:
      - {stratum: complete, show: [guide, wide, plan, dry], expect: FAIL}
      - {stratum: integration, show: [guide, plan, dry, narrow], expect: PASS}
      - {stratum: irrelevant_unknown, show: [guide, plan, wine], expect: PASS}
      - {stratum: missing_value, show: [guide, wide, plan], expect: HOLD}
      - {stratum: missing_value, show: [guide, dry, narrow], held: [plan], expect: PASS}
