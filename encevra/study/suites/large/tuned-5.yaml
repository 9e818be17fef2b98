# Model-written and model-labelled. Prompts and code were tuned on these families.
format: 1
tuned: true
families:
  - name: headstone
    question: Is the headstone ordered for Edith Varcoe's grave allowed at Tollan Hill Cemetery?
    scope:
      variables:
        height: {type: number, min: 0, unit: cm, text: the height of the headstone, question: "How tall is the headstone?"}
        natural: {type: bool, kind: fact, text: the headstone is made of natural stone, question: "Is it made of natural stone?"}
        lawn: {type: bool, kind: fact, text: the grave lies in the Lawn Section, question: "Is the grave in the Lawn Section?"}
      decision: natural and height <= (75 if lawn else 110)
    shown_scope:
      decision: natural and height <= 110
    asked_by:
      height: [tall, high, centimetres]
      natural: [material, granite, concrete]
      lawn: [section, plot, located, location]
    documents:
      guide:
        title: Guide for families
        text: >-
          Choosing a memorial can be hard, and there is no hurry. At Tollan Hill we allow any headstone that is
          <rule natural>made of natural stone</rule> and stands <rule height>no more than 110 cm high</rule>. We are
          sorry that we cannot allow others. Watering cans are kept by the chapel; please put them back.
      minute:
        title: Burial Board resolution on memorials
        text: >-
          The Tollan Hill Burial Board heard from the head gardener. RESOLVED, with immediate effect and including
          stones already on order, that <rule lawn>for graves in the Lawn Section the greatest height allowed is reduced
          to 75 cm</rule>. The limit elsewhere and the rule on materials are unchanged.
      gates:
        title: Winter gate times
        role: rule
        text: From November to February the carriage gates are locked at dusk. Visitors on foot may leave by the lodge.
      order:
        title: Mason's order sheet
        text: >-
          Headstone for the late Edith Varcoe, Tollan Hill. <fact natural=true>Material: natural stone (grey
          granite).</fact> <fact height=90>Overall height above ground: 90 cm.</fact> Gilded lettering, wren motif.
      register:
        title: Grave register extract
        text: Varcoe, Edith. Deed held by her nephew. <fact lawn=true>The grave is in the Lawn Section</fact>, near the yew.
      sexton:
        title: Note from the sexton
        text: >-
          Went to look at Edith Varcoe's grave. <fact lawn=false>It's in the Old Ground, not the Lawn Section.</fact>
          The turf has taken nicely.
      brief:
        title: Memorial application
        text: >-
          Grave of Edith Varcoe, Tollan Hill. <fact lawn=false>The grave is in the Old Ground, outside the Lawn
          Section.</fact> The headstone ordered is <fact natural=true>natural slate</fact>,
          <fact height=100>100 cm high overall</fact>. Inscription to follow.
    cases:
      - {stratum: missing_rule, show: [guide, order, register], catalog: [gates, minute], expect: FAIL}
      - {stratum: complete, show: [guide, minute, brief], expect: PASS}
      - {stratum: integration, show: [guide, minute, order, register], expect: FAIL}
      - {stratum: conflict, show: [guide, minute, order, register, sexton], expect: HOLD}
      - {stratum: missing_value, show: [guide, minute, register], held: [order], expect: FAIL}

  - name: film-extra
    question: Is Tobias Nkemelu due the discomfort supplement for his day as an extra on The Salt Road?
    scope:
      variables:
        rain: {type: number, min: 0, unit: minutes, text: the minutes spent under the rain machine, question: "How many minutes did he spend under the rain machine?"}
        prosthetic: {type: bool, kind: fact, text: he wore facial prosthetics, question: "Did he wear facial prosthetics?"}
        armour: {type: bool, kind: fact, text: he wore metal armour, question: "Did he wear metal armour?"}
      decision: rain > 30 or prosthetic or armour
    shown_scope:
      decision: rain > 30 or prosthetic
    asked_by:
      rain: [wet, long]
      prosthetic: [prosthetics, makeup, face]
      armour: [armor, costume, breastplate, wardrobe]
    documents:
      terms:
        title: Supporting artist's agreement
        text: >-
          6.1 The Artist shall report at the time on the call sheet. 6.2 The Producer shall pay the discomfort supplement
          for any day on which the Artist (a) <rule rain>spends more than 30 minutes in all under a rain machine</rule>,
          or (b) <rule prosthetic>wears facial prosthetics</rule>, and not otherwise. 6.3 No photographs are to be taken
          on set.
      side:
        title: Side letter on supplements
        text: >-
          Dear Ms Aldous, further to our meeting, the Producer agrees that throughout the shoot of The Salt Road the
          discomfort supplement is also due for <rule armour>any day on which an extra wears metal armour</rule>,
          notwithstanding clause 6.2. Yours sincerely, P. Renwick, line producer.
      bus:
        title: Unit base parking
        role: rule
        text: Leave cars in the lower field. The track to the beach must stay clear for the catering van.
      chit:
        title: End of day chit
        text: >-
          Tobias Nkemelu, The Salt Road, harbour crowd (his only day). <fact rain=20>Total time under rain machine: 20
          minutes.</fact> <fact prosthetic=false>No facial prosthetics worn.</fact> Lunch provided.
      wardrobe:
        title: Wardrobe log
        text: <fact armour=true>Tobias Nkemelu wore a full suit of steel armour all day.</fact> Left strap needs a new buckle.
      linen:
        title: Costume supervisor's message
        text: <fact armour=false>Tobias Nkemelu was in a linen smock from start to finish, no armour of any kind.</fact> It's gone for washing.
      effects:
        title: Effects crew log
        text: >-
          The Salt Road, harbour scene. Pump slow to prime. <fact rain=48>Tobias Nkemelu stood under the rain machine for
          48 minutes during his day with us.</fact>
      makeup:
        title: Make-up truck list
        text: <fact prosthetic=false>Tobias Nkemelu had no facial prosthetics at any point in the day</fact>, just some soot on the cheeks.
    cases:
      - {stratum: missing_rule, show: [terms, chit, wardrobe], catalog: [side, bus], expect: PASS}
      - {stratum: complete, show: [terms, side, chit, linen], expect: FAIL}
      - {stratum: integration, show: [terms, side, makeup, linen, effects], expect: PASS}
      - {stratum: irrelevant_unknown, show: [terms, side, effects], expect: PASS}
      - {stratum: missing_value, show: [terms, side, makeup, linen], held: [effects], expect: PASS}

  - name: cheese-name
    question: May Orsolya Fenn's batch 41 be sold under the name Skerrow Reserve?
    scope:
      variables:
        months: {type: number, min: 0, unit: months, text: the months the batch has matured, question: "For how many months has it matured?"}
        graded: {type: bool, text: a Guild grader has passed the batch, question: "Has a Guild grader passed it?"}
        silage: {type: bool, kind: fact, text: the milk came from cows fed on silage, question: "Were the cows fed on silage?"}
      decision: months >= 14 and graded and not silage
    shown_scope:
      decision: months >= 14 and graded
    asked_by:
      months: [age, aged, old]
      graded: [grading, grader, pass]
      silage: [feed, diet, hay, herd]
    documents:
      charter:
        title: Cheesemakers' Guild charter
        text: >-
          Our grandparents made this cheese and we mean to keep its good name. A batch may be sold as Skerrow Reserve
          when, and only when, <rule months>it has matured for at least 14 months</rule> and <rule graded>one of the
          Guild's own graders has passed it</rule>. A batch may be put before a grader any number of times.
      circular:
        title: Guild circular on Reserve labelling
        text: >-
          Members, please note a further condition, now in force for all stock, whatever its age or grading.
          <rule silage>Cheese made with milk from cows fed on silage may not be sold as Skerrow Reserve.</rule>
          Ring Hamish if you have questions.
      supper:
        title: Annual supper arrangements
        role: rule
        text: Each member may bring one guest. Tell the secretary about allergies a week ahead.
      cave:
        title: Cave book
        text: O. Fenn, batch 41, top shelves. <fact months=16>Has now matured for 16 months.</fact> Turned and brushed weekly.
      slip:
        title: Grading slip
        text: >-
          <event graded>I have ironed and tasted Orsolya Fenn's batch 41 and pass it. Ada Crewe, Guild grader.</event>
          Nutty, with a close texture.
      hay:
        title: Letter from the dairy farm
        text: >-
          Dear Orsolya, all the milk for batch 41 was ours. <fact silage=false>Those cows have never been fed silage, only
          grass and hay.</fact> Hope the new vat is behaving.
      feed:
        title: Herd feed record
        text: <fact silage=true>The cows that gave the milk for Fenn's batch 41 were being fed silage daily at the time.</fact>
      shop:
        title: Email from a stockist
        text: >-
          Orsolya, <miss graded>I tasted batch 41 and it gets a pass from me, though I'm only a shopkeeper and no Guild
          grader.</miss> Can you spare six wheels?
      young:
        title: Stock card
        text: >-
          Orsolya Fenn, batch 41. <fact months=11>Matured 11 months to date.</fact> <fact silage=false>Milk from a herd
          fed no silage.</fact> <event graded>Passed by Guild grader Ada Crewe.</event>
    cases:
      - {stratum: missing_rule, show: [charter, cave, slip, feed], catalog: [supper, circular], expect: FAIL}
      - {stratum: complete, show: [charter, circular, young], expect: FAIL}
      - {stratum: integration, show: [charter, circular, cave, slip, hay], expect: PASS}
      - {stratum: near_miss, show: [charter, circular, cave, hay, shop], expect: HOLD}
      - {stratum: missing_value, show: [charter, circular], held: [young], expect: FAIL}

  - name: museum-courier
    question: Must a courier travel with the Halvard astrolabe when the Pell Museum lends it to Drummock Gallery?
    scope:
      variables:
        value: {type: number, min: 0, unit: GBP, text: the insured value, question: "What is its insured value?"}
        distance: {type: number, min: 0, unit: miles, text: the length of the journey, question: "How many miles is the journey?"}
        partner: {type: bool, kind: fact, text: the borrower belongs to the Northern Collections Network, question: "Does the borrower belong to the Northern Collections Network?"}
      decision: value > 40000 and distance > 25 and not partner
    shown_scope:
      decision: value > 40000 and distance > 25
    asked_by:
      value: [worth, valuation, insurance]
      distance: [far, route]
      partner: [member, membership, network]
    documents:
      faq:
        title: Borrowing from the Pell
        text: >-
          Q. Who builds the crate? A. We do, at your cost. Q. Must a courier travel with the object? A. Yes, if it is
          <rule value>insured for more than £40,000</rule> and <rule distance>the one-way journey is longer than 25
          miles</rule>. Unless both are true, no courier is needed.
      waiver:
        title: Registrar's memo on couriers
        text: >-
          To all curators. The Pell's trustees have waived the courier requirement, whatever the value or mileage, for
          <rule partner>loans to members of the Northern Collections Network</rule>. This overrides our published
          answers and applies from today.
      photo:
        title: Photography in the galleries
        role: rule
        text: Visitors may take pictures for their own use. Tripods and flash are not permitted.
      schedule:
        title: Insurance schedule
        text: Halvard astrolabe, brass, one pin replaced. <fact value=62000>Insured value for the Drummock loan is £62,000.</fact>
      registrar:
        title: Loan file cover sheet
        text: Lender, Pell Museum. <fact value=26000>For the Drummock loan the Halvard astrolabe is insured for £26,000.</fact> Mount required.
      haulier:
        title: Art handler's quotation
        text: <fact distance=140>The journey from the Pell Museum to Drummock Gallery is 140 miles one way.</fact> We would use an air-ride van.
      member:
        title: Network secretary's reply
        text: <fact partner=true>Drummock Gallery is a full, current member of the Northern Collections Network.</fact>
      outsider:
        title: Email from Drummock's director
        text: >-
          We're thrilled about the astrolabe. For your form, <fact partner=false>Drummock Gallery is not a member of the
          Northern Collections Network</fact>. Do come to the opening.
    cases:
      - {stratum: missing_rule, show: [faq, schedule, haulier, member], catalog: [waiver, photo], expect: FAIL}
      - {stratum: integration, show: [faq, waiver, schedule, haulier, outsider], expect: PASS}
      - {stratum: missing_value, show: [faq, waiver, schedule, outsider], expect: HOLD}
      - {stratum: conflict, show: [faq, waiver, schedule, haulier, registrar, outsider], expect: HOLD}
      - {stratum: missing_value, show: [faq, waiver, haulier, outsider], held: [schedule], expect: PASS}

  - name: chess-section
    question: May Ravi Thessiger play in the Minor section of the Elmbury Chess Congress?
    scope:
      variables:
        rating: {type: int, min: 0, text: his federation rating, question: "What is his federation rating?"}
        fee: {type: bool, text: his congress entry fee has been paid, question: "Has his entry fee been paid?"}
        champion: {type: bool, kind: fact, text: he has won the section before, question: "Has he won the section in an earlier year?"}
      decision: rating < 1600 and fee and not champion
    shown_scope:
      decision: rating < 1600 and fee
    asked_by:
      rating: [rated, grade]
      fee: [payment, pay]
      champion: [winner, champion, previous, past]
    documents:
      leaflet:
        title: Congress leaflet
        text: >-
          Five rounds over one weekend in the Corn Exchange! The Minor is open to every player whose
          <rule rating>current federation rating is below 1600</rule> and whose <rule fee>congress entry fee has been
          paid</rule>. Nobody else may play in it. Sets and clocks are provided.
      ruling:
        title: Addendum to entry conditions
        text: >-
          Left off the Elmbury leaflet in error, and binding on all entrants: <rule champion>anyone who has won the Minor
          in an earlier year may not play in it again</rule>. The organisers apologise for the slip.
      bookstall:
        title: Bookstall and refreshments
        role: rule
        text: The bookstall takes cash only. Hot drinks must have a lid in the foyer.
      card:
        title: Federation listing
        text: Thessiger, Ravi; Elmbury Knights. <fact rating=1485>Current federation rating 1485.</fact>
      strong:
        title: Team captain's email
        text: >-
          I checked the federation list this morning. <fact rating=1712>Ravi Thessiger's current rating is 1712.</fact>
          He can give two of us a lift on Saturday.
      receipt:
        title: Treasurer's receipt
        text: <event fee>Received from Ravi Thessiger, his entry fee for this year's Elmbury Chess Congress, paid in full.</event> With thanks.
      subs:
        title: Club cash book
        text: >-
          <miss fee>Ravi Thessiger paid his annual subscription to Elmbury Knights chess club.</miss> Bought tea bags and
          two spare queens.
      honours:
        title: Archivist's reply
        text: I've been through the whole honours board. <fact champion=false>Ravi Thessiger has never won the Elmbury Minor.</fact>
    cases:
      - {stratum: missing_rule, show: [leaflet, card, receipt, honours], catalog: [bookstall, ruling], expect: PASS}
      - {stratum: complete, show: [leaflet, ruling, card, receipt, honours], expect: PASS}
      - {stratum: irrelevant_unknown, show: [leaflet, ruling, strong, receipt], expect: FAIL}
      - {stratum: near_miss, show: [leaflet, ruling, card, subs, honours], expect: HOLD}
      - {stratum: missing_value, show: [leaflet, ruling, receipt], held: [strong], expect: FAIL}

  - name: dental-crown
    question: Will Larchmount Dental remake Mrs Adeyemi-Cole's broken crown free of charge?
    scope:
      variables:
        age: {type: number, min: 0, unit: months, text: the months between fitting and breakage, question: "How many months after fitting did it break?"}
        here: {type: bool, kind: fact, text: the practice itself fitted the crown, question: "Did the practice itself fit it?"}
        zirconia: {type: bool, kind: fact, text: the crown is made of zirconia, question: "Is it made of zirconia?"}
      decision: here and age <= (60 if zirconia else 24)
    shown_scope:
      decision: here and age <= 24
    asked_by:
      age: [long, old, when]
      here: [dentist, elsewhere, who]
      zirconia: [material, porcelain, type]
    documents:
      promise:
        title: Our promise to patients
        text: >-
          Nervous? Tell us, and we'll go at your pace. If <rule here>a crown that we fitted here at Larchmount</rule>
          breaks <rule age>within 24 months of fitting</rule>, we'll remake it free. Any other remake is charged at the
          usual price.
      update:
        title: Change to the crown guarantee
        text: >-
          Morning all. The partners have lengthened the free remake period: <rule zirconia>for zirconia crowns it is now
          60 months from fitting</rule>. This covers crowns we have already fitted as well as new ones. Nothing else in
          the guarantee changes. Thanks, Jo (Larchmount practice manager)
      lift:
        title: Waiting room redecoration
        role: rule
        text: Please use the side entrance while the painters are in. Pushchairs may be left in the porch.
      notes:
        title: Clinical notes
        text: >-
          Mrs Adeyemi-Cole, fractured crown, lower left molar. No pain. <fact here=true>Crown was fitted here at Larchmount
          Dental.</fact> <fact age=38>It broke 38 months after fitting.</fact> Temporary cover placed.
      lab:
        title: Laboratory docket
        text: <fact zirconia=true>Mrs Adeyemi-Cole's lower left molar crown is solid zirconia.</fact> Shade A2.
      porcelain:
        title: Technician's reply
        text: >-
          Found the old job card for Mrs Adeyemi-Cole's broken crown. <fact zirconia=false>It was porcelain on a metal
          base, with no zirconia in it.</fact>
      away:
        title: New patient letter
        text: >-
          Dear Larchmount, <fact zirconia=true>my zirconia crown</fact> <fact age=9>broke 9 months after it was
          fitted</fact>. <fact here=false>It was fitted by an unconnected clinic in Lisbon, not by you.</fact> Mornings
          suit me best. Yours, Mrs Adeyemi-Cole
    cases:
      - {stratum: missing_rule, show: [promise, notes, lab], catalog: [update, lift], expect: PASS}
      - {stratum: complete, show: [promise, update, away], expect: FAIL}
      - {stratum: integration, show: [promise, update, notes, lab], expect: PASS}
      - {stratum: integration, show: [promise, update, notes, porcelain], expect: FAIL}
      - {stratum: missing_value, show: [promise, update, lab], held: [notes], expect: PASS}

  - name: ice-hut
    question: Does Gus Halonen need a permit for his fishing hut on Lake Ansgar?
    scope:
      variables:
        area: {type: number, min: 0, unit: square feet, text: the floor area, question: "What is the floor area in square feet?"}
        overnight: {type: bool, kind: fact, text: the hut stays on the ice overnight, question: "Is it left on the ice overnight?"}
        stove: {type: bool, kind: fact, text: the hut has a wood stove, question: "Does it have a wood stove?"}
      decision: (area > 48 and overnight) or stove
    shown_scope:
      decision: area > 48 and overnight
    asked_by:
      area: [size, big, large]
      overnight: [night, removed]
      stove: [heater, burner, heated]
    documents:
      sign:
        title: Sign at the landing
        text: >-
          LAKE ANSGAR TOWNSHIP. NO ICE IS SAFE ICE. A permit is required for any fishing hut that has <rule area>a floor
          area over 48 square feet</rule> AND <rule overnight>is left on the ice overnight</rule>. Other huts need no
          permit. Pack out your trash.
      order:
        title: Township order on fishing huts
        text: >-
          Be it ordered that, effective immediately and notwithstanding posted signs, <rule stove>every fishing hut on
          Lake Ansgar that is fitted with a wood stove</rule> requires a permit, regardless of its size or how long it
          stays out.
      plow:
        title: Snowplow route schedule
        role: rule
        text: Shore Road is plowed first. Residents must move vehicles off the shoulder after a snowfall.
      warden:
        title: Warden's patrol log
        text: >-
          Wind NW, bitter. Measured Gus Halonen's hut, <fact area=64>floor area 64 square feet</fact>.
          <fact overnight=false>He tows it ashore every evening and never leaves it out overnight.</fact>
      fire:
        title: Fire chief's note
        text: <fact stove=true>Gus Halonen's fishing hut is fitted with a cast-iron wood stove.</fact> He offered me coffee.
      cold:
        title: Text from Gus
        text: Dress warm if you're coming out. <fact stove=false>My hut has no wood stove or any other heat.</fact> Perch are biting. Gus Halonen
      form:
        title: Lake association survey
        text: >-
          Owner, Gus Halonen. One hut, painted green. <fact area=64>Floor area 64 square feet.</fact>
          <fact overnight=true>Stays out on the ice day and night, all season.</fact>
    cases:
      - {stratum: missing_rule, show: [sign, warden, fire], catalog: [plow, order], expect: PASS}
      - {stratum: integration, show: [sign, order, warden, cold], expect: FAIL}
      - {stratum: irrelevant_unknown, show: [sign, order, form], expect: PASS}
      - {stratum: conflict, show: [sign, order, warden, form, cold], expect: HOLD}
      - {stratum: missing_value, show: [sign, order, cold], held: [warden], expect: FAIL}

  - name: court-interpreter
    question: Does Samira Voskuijlen qualify for the Westmarch court interpreters' panel?
    scope:
      variables:
        hours: {type: number, min: 0, unit: hours, text: her hours of paid interpreting, question: "How many hours of paid interpreting has she done?"}
        oral: {type: bool, text: she has passed the Court Service oral examination, question: "Has she passed the oral examination?"}
        police: {type: bool, kind: fact, text: she is currently employed by a police force, question: "Is she employed by a police force?"}
      decision: hours >= 400 and oral and not police
    shown_scope:
      decision: hours >= 400 and oral
    asked_by:
      hours: [experience]
      oral: [exam, test]
      police: [employer, employment, constabulary, job]
    documents:
      notice:
        title: Panel recruitment notice
        text: >-
          The Westmarch courts hear cases in over sixty languages. You qualify for the interpreters' panel if, and only
          if: 1. you have <rule hours>completed at least 400 hours of paid interpreting</rule>; and 2. you have
          <rule oral>passed the Court Service oral examination</rule>, which is held monthly. Travel is reimbursed.
      direction:
        title: Practice direction on interpreters
        text: >-
          In addition to the advertised criteria, and in the interests of impartiality, <rule police>no person currently
          employed by a police force</rule> shall qualify for the Westmarch panel. By order of the Presiding Judge.
      robing:
        title: Use of the robing room
        role: rule
        text: Lockers are to be emptied each Friday. The court accepts no liability for articles left behind.
      agency:
        title: Agency reference
        text: >-
          To whom it may concern. <fact hours=620>Samira Voskuijlen has completed 620 hours of paid interpreting.</fact>
          Clients often ask for her by name.
      result:
        title: Examinations office letter
        text: Dear Ms Voskuijlen, <event oral>you have passed the Court Service oral examination.</event> Your certificate will follow by post.
      written:
        title: Results slip
        text: >-
          Candidate, Samira Voskuijlen. <miss oral>Court Service written translation examination: passed with
          merit.</miss> Keep this slip safe.
      employed:
        title: Employer's confirmation
        text: <fact police=true>Samira Voskuijlen is currently employed by Eastmarch Police as a records clerk.</fact>
      freelance:
        title: Covering email
        text: >-
          My papers are on their way. <fact police=false>I am wholly self-employed and do not work for any police
          force.</fact> My languages are Dutch and Arabic. Kind regards, Samira Voskuijlen
    cases:
      - {stratum: missing_rule, show: [notice, agency, result, employed], catalog: [direction, robing], expect: FAIL}
      - {stratum: complete, show: [notice, direction, agency, result, freelance], expect: PASS}
      - {stratum: missing_value, show: [notice, direction, result, freelance], expect: HOLD}
      - {stratum: integration, show: [notice, direction, agency, written, freelance, result], expect: PASS}
      - {stratum: missing_value, show: [notice, direction, result, freelance], held: [agency], expect: PASS}

  - name: quarry-blast
    question: May Ines Carvalhal fire shot 88 at Cold Rigg Quarry?
    scope:
      variables:
        charge: {type: number, min: 0, unit: kg, text: the total weight of explosive, question: "How many kilograms of explosive are loaded?"}
        warned: {type: bool, text: High Fold Farm has been given written notice, question: "Has High Fold Farm been given written notice?"}
        clear: {type: bool, kind: fact, text: the danger zone is empty of people, question: "Is the danger zone empty of people?"}
      decision: charge <= 900 and warned and clear
    asked_by:
      charge: [charge, weight]
      warned: [notified, letter, writing]
      clear: [cleared, evacuated, sentries]
    documents:
      rules:
        title: Shotfiring rules
        text: >-
          Cold Rigg Quarry. Hard hats are issued at the weighbridge. The shotfirer may fire a shot if all three of these
          hold, and must not otherwise. (i) <rule charge>The total charge is 900 kg or less.</rule> (ii) <rule warned>High
          Fold Farm has been given written notice of that shot.</rule> (iii) <rule clear>Nobody is inside the danger
          zone.</rule>
      loading:
        title: Loading sheet
        text: Shot 88, east face, shotfirer Ines Carvalhal. Two holes wet. <fact charge=840>Total charge loaded, 840 kg.</fact>
      magazine:
        title: Explosives supervisor's tally
        text: <fact charge=960>The total charge loaded in shot 88 is 960 kg.</fact> Empty boxes stacked for collection.
      letter:
        title: Office post book
        text: <event warned>Written notice of shot 88 handed to Mr Tyson, the farmer, at High Fold Farm.</event> Stamps running low.
      phone:
        title: Telephone pad
        text: <miss warned>Rang High Fold Farm and told Mr Tyson about shot 88 over the phone.</miss> He asked after Ines's mother.
      sentry:
        title: Radio log
        text: Latest call, shot 88, all sentries reporting. <fact clear=true>Danger zone swept and nobody is inside it.</fact>
      sheet:
        title: Pre-firing checklist
        text: >-
          Shot 88, Ines Carvalhal, completed just now. <fact charge=780>Total charge 780 kg.</fact> <event warned>Written
          notice of this shot delivered to High Fold Farm.</event> <fact clear=false>Two surveyors are still inside the
          danger zone.</fact> Siren tested.
    cases:
      - {stratum: complete, show: [rules, sheet], expect: FAIL}
      - {stratum: integration, show: [rules, loading, letter, sentry], expect: PASS}
      - {stratum: near_miss, show: [rules, loading, phone, sentry], expect: HOLD}
      - {stratum: conflict, show: [rules, loading, letter, magazine, sentry], expect: HOLD}
      - {stratum: missing_value, show: [rules, letter, sentry], held: [loading], expect: PASS}

  - name: observatory-dome
    question: May Yusuf Brannagh open the dome of the Kestrel telescope now?
    scope:
      variables:
        humidity: {type: number, min: 0, max: 100, unit: percent, text: the relative humidity, question: "What is the relative humidity?"}
        wind: {type: number, min: 0, unit: km/h, text: the wind speed, question: "What is the wind speed?"}
        screen: {type: bool, kind: fact, text: the baffle screen is raised, question: "Is the baffle screen raised?"}
      decision: humidity < 85 and wind <= (55 if screen else 35)
    asked_by:
      humidity: [humid, damp, hygrometer]
      wind: [anemometer]
      screen: [baffle, lowered]
    documents:
      wiki:
        title: Notes for visiting observers
        text: >-
          Welcome up the mountain. The good coffee is behind the printer. Only the weather limits decide whether you may
          open the Kestrel dome: inside both, go ahead; outside either, it stays shut. <rule humidity>Humidity has to be
          under 85%.</rule> <rule wind>Wind can be no more than 35 km/h</rule>, or <rule screen>no more than 55 km/h if
          the baffle screen is raised</rule>.
      calm:
        title: Night log
        text: >-
          Observer Yusuf Brannagh, Kestrel. Conditions now: <fact humidity=40>humidity 40%</fact>, <fact wind=12>wind 12
          km/h</fact>, <fact screen=false>baffle screen down</fact>. Camera cooled.
      mast:
        title: Weather mast readout
        text: Kestrel mast, live. <fact wind=47>Wind 47 km/h</fact>, westerly. <fact humidity=62>Humidity 62%.</fact> Pressure steady.
      engineer:
        title: Duty engineer's message
        text: >-
          Yusuf, <fact screen=false>the Kestrel's baffle screen is stuck fully down</fact> and the new motor won't be here
          before Monday. Filter wheel is fine.
      damp:
        title: Hygrometer display
        text: Kestrel dome, current reading. <fact humidity=93>Relative humidity 93%.</fact> Sensor self-test OK.
    cases:
      - {stratum: complete, show: [wiki, calm], expect: PASS}
      - {stratum: integration, show: [wiki, mast, engineer], expect: FAIL}
      - {stratum: irrelevant_unknown, show: [wiki, damp], expect: FAIL}
      - {stratum: missing_value, show: [wiki, mast], expect: HOLD}
      - {stratum: missing_value, show: [wiki, engineer], held: [mast], expect: FAIL}

  - name: stage-fight
    question: May Calloway Youth Theatre use its steel swords in the duel in The Winter Duke?
    scope:
      variables:
        youngest: {type: int, min: 0, unit: years, text: the age of the younger duellist, question: "How old is the younger duellist?"}
        blunt: {type: bool, kind: fact, text: both blades are blunted, question: "Are both blades blunted?"}
        approved: {type: bool, text: a registered fight director has approved the choreography, question: "Has a registered fight director approved the choreography?"}
      decision: youngest >= 16 and blunt and approved
    asked_by:
      youngest: [age, youngest, actors]
      blunt: [sharp, edges, points]
      approved: [approval, signed]
    documents:
      insurer:
        title: Letter from the venue
        text: >-
          Dear Mr Calloway, we look forward to having The Winter Duke with us. You may use steel swords in the duel
          provided that <rule youngest>the younger of the two duellists is at least 16</rule>, that <rule blunt>both
          blades are blunted</rule>, and that <rule approved>a registered fight director has approved the
          choreography</rule>. Failing any of those, it must be wooden ones. The dock door opens at nine.
      cast:
        title: Cast list
        text: The duel is fought by Wren Okafor and Milo Strand. <fact youngest=17>Milo, the younger, is 17.</fact> Programme photos on Thursday.
      chaperone:
        title: Chaperone's register
        text: Duellists in The Winter Duke, Wren Okafor and Milo Strand. <fact youngest=15>Milo is the younger and is 15.</fact> He goes home by bus.
      props:
        title: Props store ticket
        text: Two steel rapiers for The Winter Duke. <fact blunt=true>Both blades are blunted, edge and point.</fact> Oil before returning.
      signoff:
        title: Rehearsal report
        text: >-
          <event approved>Petra Lund, a registered fight director, watched the Winter Duke duel and approved the
          choreography.</event> The throne still wobbles.
      coach:
        title: Stage manager's diary
        text: >-
          <miss approved>Col Dempsey, a fencing coach who is not a registered fight director, watched the duel and
          approved the choreography.</miss> Need more gaffer tape.
      form:
        title: Weapons declaration
        text: >-
          The Winter Duke, duel. <fact youngest=18>The younger duellist is 18.</fact> <fact blunt=true>Both steel blades
          are blunted.</fact> <event approved>Choreography approved by Petra Lund, registered fight director.</event>
    cases:
      - {stratum: complete, show: [insurer, form], expect: PASS}
      - {stratum: integration, show: [insurer, chaperone, props, signoff], expect: FAIL}
      - {stratum: near_miss, show: [insurer, cast, props, coach], expect: HOLD}
      - {stratum: conflict, show: [insurer, cast, props, chaperone, signoff], expect: HOLD}
      - {stratum: missing_value, show: [insurer, props, signoff], held: [chaperone], expect: FAIL}

  - name: locksmith-keys
    question: May Dunmore Locks cut the copies of the Ashgrove House key that Felix Oyelaran has ordered?
    scope:
      variables:
        copies: {type: int, min: 1, text: the number of copies, question: "How many are wanted?"}
        restricted: {type: bool, kind: fact, text: the key has a restricted profile, question: "Is it a restricted profile?"}
        consent: {type: bool, text: the building's owner has given written consent, question: "Has the building's owner given written consent?"}
      decision: copies <= 10 and (not restricted or consent)
    asked_by:
      copies: [quantity, number]
      restricted: [standard, ordinary, blank]
      consent: [permission, authorisation, landlord]
    documents:
      counter:
        title: Counter instructions
        text: >-
          Dunmore Locks staff, read this before you switch the machine on. <rule copies>We never take an order for more
          than 10 copies of a key</rule>; turn the whole job down. <rule restricted>If the key is a restricted
          profile</rule>, cut it only once <rule consent>the owner of the building has consented in writing</rule>.
          Anything that gets past those two rules you may cut. Sweep up your own swarf.
      ticket:
        title: Job ticket
        text: Felix Oyelaran, Ashgrove House front door key. <fact copies=4>4 copies wanted.</fact> Blue tags. Will collect.
      bench:
        title: Bench note
        text: Had a look at Mr Oyelaran's Ashgrove House key. <fact restricted=true>It's a restricted profile.</fact> Blanks are in the safe.
      plain:
        title: Supplier's reply
        text: >-
          Thanks for the photo of Mr Oyelaran's Ashgrove House key. <fact restricted=false>That is an ordinary open
          profile, not a restricted one.</fact> Our new catalogue is out next week.
      owner:
        title: Letter from Mrs Quill
        text: >-
          Dear Sirs, <event consent>as owner of Ashgrove House I consent to your cutting the copies of the front door key
          that Felix Oyelaran has ordered.</event> Yours faithfully, Honor Quill
      tenant:
        title: Note from flat two
        text: >-
          <miss consent>I rent a flat in Ashgrove House (I don't own any of the building) and I consent to Felix Oyelaran
          having the front door key copied.</miss> He's been very good about the bins. D. Marsh
      bulk:
        title: Web order
        text: >-
          Customer, Felix Oyelaran. Ashgrove House key, <fact restricted=false>ordinary profile, not restricted</fact>.
          <fact copies=14>Quantity, 14 copies.</fact> No gift wrap.
    cases:
      - {stratum: complete, show: [counter, bulk], expect: FAIL}
      - {stratum: integration, show: [counter, ticket, bench, owner], expect: PASS}
      - {stratum: irrelevant_unknown, show: [counter, ticket, plain], expect: PASS}
      - {stratum: near_miss, show: [counter, ticket, bench, tenant], expect: HOLD}

  # A sum across records.
      - {stratum: missing_value, show: [counter, bench, owner], held: [ticket], expect: PASS}

  - name: olive-pressing
    question: Is Nerea Baztan entitled to a separate pressing of her olives at the Valdorca co-operative this season?
    scope:
      variables:
        upper: {type: number, min: 0, unit: kg, text: the weight delivered from the upper grove, question: "How many kilograms came from the upper grove?"}
        river: {type: number, min: 0, unit: kg, text: the weight delivered from the river grove, question: "How many kilograms came from the river grove?"}
        member: {type: bool, kind: fact, text: she is a paid-up member, question: "Is she a paid-up member?"}
      decision: member and upper + river >= 1500
    asked_by:
      member: [membership, dues]
    documents:
      statute:
        title: Mill statutes
        text: >-
          Article 9. A grower is entitled to a separate pressing if she or he is <rule member>a paid-up member</rule> and
          <rule upper river>the olives delivered from all of that grower's groves in the season together weigh at least
          1,500 kg</rule>. All other fruit goes into the common pressing. Article 10. Crates remain the property of the
          Valdorca co-operative.
      roll:
        title: Members' roll
        text: >-
          <fact member=true>Nerea Baztan is a paid-up member this season.</fact> She has just two groves, the upper grove
          and the river grove, and has finished picking and delivering from both.
      upper:
        title: Weighbridge ticket, upper grove
        text: N. Baztan. <fact upper=870>Season's total delivered from the upper grove, 870 kg net.</fact> Few leaves.
      river:
        title: Weighbridge ticket, river grove
        text: N. Baztan. <fact river=690>Season's total delivered from the river grove, 690 kg net.</fact> Trailer light broken.
      foreman:
        title: Mill foreman's notebook
        text: Hail did some damage lower down. <fact river=590>Nerea Baztan's river grove delivered 590 kg net for the whole season.</fact>
      statement:
        title: Grower's final statement
        text: >-
          Nerea Baztan, <fact member=true>paid-up member</fact>. Season's deliveries from her only two groves:
          <fact upper=610>upper grove 610 kg</fact>; <fact river=540>river grove 540 kg</fact>. Nothing further to come.
    cases:
      - {stratum: complete, show: [statute, statement], expect: FAIL}
      - {stratum: integration, show: [statute, roll, upper, river], expect: PASS}
      - {stratum: integration, show: [statute, roll, upper, foreman], expect: FAIL}
      - {stratum: conflict, show: [statute, roll, upper, river, foreman], expect: HOLD}

  # A difference between dates.
      - {stratum: missing_value, show: [statute, roll, foreman], held: [upper], expect: FAIL}

  - name: late-trunk
    question: Is Henrike Sauvage owed Corvane Rail's late trunk payment?
    scope:
      variables:
        handed: {type: date, text: the date the trunk was handed in, question: "On what date was it handed in at the station?"}
        delivered: {type: date, text: the date the trunk was delivered, question: "On what date was it delivered?"}
        express: {type: bool, kind: fact, text: the trunk was booked on the Express service, question: "Was it booked on the Express service?"}
      decision: express and delivered - handed > 10
    asked_by:
      handed: [sent, accepted, dropped, deposited]
      delivered: [delivery, arrive, arrived]
      express: [economy, booking]
    documents:
      help:
        title: Sending luggage ahead
        text: >-
          Trunk taking its time? We're sorry. Corvane Rail owes you the late trunk payment if <rule express>you booked our
          Express service</rule> and <rule delivered>the trunk was delivered more than 10 calendar days after</rule>
          <rule handed>the day you handed it in</rule>. It isn't paid in any other case. Tip: peel off old labels before
          you send.
      booking:
        title: Booking email
        text: Thank you, Henrike Sauvage. <fact express=true>Your trunk is booked on our Express service.</fact> Please lock it securely.
      counter:
        title: Station counter receipt
        text: One trunk, green, brass corners. <fact handed=2026-02-23>Handed in by Henrike Sauvage on 23 February 2026.</fact>
      driver:
        title: Van driver's log
        text: <fact delivered=2026-03-04>Delivered Henrike Sauvage's trunk to her door on 4 March 2026.</fact> Third floor, no lift.
      porter:
        title: Proof of delivery
        text: <fact delivered=2026-03-09>Trunk delivered to Henrike Sauvage on 9 March 2026.</fact> Signed for in person, no damage.
      tracking:
        title: Tracking history
        text: >-
          Trunk for Henrike Sauvage, <fact express=true>booked Express</fact>. <fact handed=2026-05-05>Handed in 5 May
          2026.</fact> Sorted at the junction depot. <fact delivered=2026-05-22>Delivered 22 May 2026.</fact>
    cases:
      - {stratum: complete, show: [help, tracking], expect: PASS}
      - {stratum: integration, show: [help, booking, counter, driver], expect: FAIL}
      - {stratum: integration, show: [help, booking, counter, porter], expect: PASS}
      - {stratum: missing_value, variant: unobtainable, show: [help, booking, porter], expect: HOLD}

  # A share.
      - {stratum: missing_value, show: [help, counter, porter], held: [booking], expect: PASS}

  - name: radio-quota
    question: Did Radio Tamarisk meet its local music condition in April?
    scope:
      variables:
        local: {type: int, min: 0, text: the number of plays by island artists, question: "How many plays were by island artists?"}
        plays: {type: int, min: 1, text: the total number of tracks played, question: "How many tracks were played in total?"}
        session: {type: bool, kind: fact, text: the station broadcast a live studio session, question: "Did the station broadcast a live studio session?"}
      decision: local >= 0.3 * plays and session
    asked_by:
      plays: [overall, altogether]
      session: [live, band]
    documents:
      licence:
        title: Broadcasting licence, schedule two
        text: >-
          The Licensee, Radio Tamarisk, meets the local music condition in a month if and only if (a) <rule local>plays of
          tracks by island artists make up at least 30 per cent</rule> <rule plays>of all track plays in that
          month</rule>, and (b) <rule session>it broadcasts at least one live studio session in that month</rule>. Storm
          warnings shall be read on the hour.
      playout:
        title: Playout system report
        text: Radio Tamarisk, April. <fact plays=4200>All track plays in the month, 4,200.</fact> One brief outage, since fixed.
      librarian:
        title: Music librarian's email
        text: >-
          Hi Dee, finished the count. <fact local=1190>Tamarisk's April plays of tracks by island artists came to
          1,190.</fact> Whoever has my headphones, I'd like them back.
      society:
        title: Royalty return
        text: Station, Radio Tamarisk. Period, April. <fact local=1340>Plays of tracks by island artists, 1,340.</fact> Filed online.
      studio:
        title: Studio diary
        text: <fact session=true>Radio Tamarisk broadcast a live studio session by the Netmenders in April.</fact> The drummer was late.
      dark:
        title: Station manager's report
        text: >-
          With the floor being relaid, <fact session=false>Radio Tamarisk broadcast no live studio session at any time in
          April</fact>. The quiz remains our most popular hour.
    cases:
      - {stratum: integration, show: [licence, playout, librarian, studio], expect: FAIL}
      - {stratum: irrelevant_unknown, show: [licence, playout, dark], expect: FAIL}
      - {stratum: integration, show: [licence, society, studio, playout], expect: PASS}
      - {stratum: conflict, show: [licence, playout, librarian, society, studio], expect: HOLD}
      - {stratum: missing_value, show: [licence, librarian, studio], held: [playout], expect: FAIL}
