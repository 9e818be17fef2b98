# Model-written and model-labelled. Prompts and code were tuned on these families.
format: 1
tuned: true
families:
  - name: winter-mooring
    question: Does the narrowboat Marigold Tern qualify for a winter mooring at Saltash Lane Basin?
    scope:
      variables:
        length: {type: number, min: 0, unit: feet, text: the length of the boat}
        cover: {type: number, min: 0, unit: GBP, text: the boat's third-party insurance cover}
      decision: length <= 62 and cover >= 2000000
    shown_scope:
      decision: length <= 57 and cover >= 2000000
    documents:
      terms:
        title: Winter moorings leaflet
        text: >-
          Thinking of stopping with us till spring? Saltash Lane Basin has water, a pump-out and a very decent chip shop
          over the bridge. A boat qualifies for a winter mooring if she is <rule length>no longer than 57 feet</rule> and
          carries <rule cover>third-party insurance of at least £2,000,000</rule>. We have to turn all others away.
          Coal is delivered on Thursdays.
      pontoon:
        title: Notice on the rebuilt pontoon
        text: >-
          The pontoon works are finished, and thank you for putting up with the noise. With immediate effect
          <rule length>the length limit for winter moorings is raised to 62 feet</rule>, replacing the figure in the
          leaflet. The insurance condition stays as it was.
      bins:
        title: Notice on glass recycling
        role: rule
        text: Bottles go in the green bin behind the shower block. Please do not tip them in while your neighbours are asleep.
      survey60:
        title: Hull survey summary
        text: >-
          Vessel: Marigold Tern, steel, cruiser stern. <fact length=60>Length overall, fenders included, is 60 feet.</fact>
          Light pitting at the waterline; anodes about half worn.
      survey66:
        title: Hull survey summary
        text: >-
          Vessel: Marigold Tern, steel, cruiser stern. <fact length=66>Length overall, fenders included, is 66 feet.</fact>
          Blacking in good order.
      schedule:
        title: Insurance schedule
        text: >-
          Insured craft: Marigold Tern. Status: in force for the whole winter season.
          <fact cover=3000000>Third-party liability limit: £3,000,000.</fact> Contents are insured separately.
      owner:
        title: Email from the owner
        text: >-
          Hello, Petra Vallance here, of Marigold Tern. You asked how she is insured: she is on the Towpath Mutual
          Heron plan, paid up until next summer. We should reach you before the locks close.
      plans:
        title: Towpath Mutual plan table
        text: |-
          Third-party liability cover, by plan
          Moorhen plan: £1,000,000
          <fact cover=5000000>Heron plan: £5,000,000</fact>
          Both plans include salvage.
    cases:
      - {stratum: missing_rule, show: [terms, survey60, schedule], catalog: [bins, pontoon], expect: PASS}
      - {stratum: complete, show: [terms, pontoon, survey66, schedule], catalog: [bins], expect: FAIL}
      - {stratum: missing_value, show: [terms, pontoon, survey60, owner], catalog: [bins], expect: HOLD}
      - {stratum: integration, show: [terms, pontoon, owner, survey60, plans], catalog: [bins], expect: PASS}
      - {stratum: missing_value, show: [terms, pontoon, owner, plans], held: [survey60], catalog: [bins], expect: PASS}

  - name: wedding-barn-deposit
    question: Is Ms Oyelaran entitled to have her deposit returned by Thistlecombe Barn?
    scope:
      variables:
        fee: {type: number, min: 0, unit: GBP, text: the hire fee paid by the replacement hirer}
        returned: {type: bool, text: the hirer has sent the venue a signed release form}
        moved: {type: bool, kind: fact, text: the booking had previously been moved from another date}
      decision: fee >= 3500 and returned and not moved
    shown_scope:
      decision: fee >= 3500 and returned
    documents:
      contract:
        title: Hire agreement, clause 9
        text: |-
          9.1 Upon cancellation the Hirer shall be entitled to the return of the Deposit if, and only if:
          (a) <rule fee>the Venue has re-let the date for a hire fee of not less than £3,500</rule>; and
          (b) <rule returned>the Hirer has sent the Venue a release form bearing the Hirer's signature</rule>.
          9.2 Any sum returned shall be paid to the account from which it came, without interest.
      rider:
        title: Rider on postponed bookings
        text: >-
          This rider forms part of every Thistlecombe Barn hire agreement. Notwithstanding clause 9.1, no Deposit shall be
          returned on <rule moved>a booking that had previously been moved from another date</rule>.
      confetti:
        title: Confetti and candles
        role: rule
        text: Dried petals only, please, and only outdoors. Candles must stand in glass holders.
      relet:
        title: Bookings diary
        text: >-
          Oyelaran wedding cancelled. <fact fee=4200>Her date has been re-let to the Fenwick party for a hire fee of
          £4,200.</fact> They want the long tables.
      relet_ref:
        title: Bookings diary
        text: Oyelaran wedding cancelled. Her date has been re-let, under booking TB-218. Tell the florist.
      ledger:
        title: Hire fees ledger
        text: |-
          TB-217, Marsh anniversary, hire fee £3,900, paid
          <fact fee=2950>TB-218, Fenwick wedding, hire fee £2,950, paid</fact>
          TB-219, Adair wedding, hire fee £4,600, paid
      release:
        title: Office post book
        text: <event returned>Release form received from Ms Oyelaran, signed by her.</event> Also a linen catalogue.
      unsigned:
        title: Email from Ms Oyelaran
        text: >-
          <miss returned>I attach an unsigned draft of the release form</miss> so you can check that I have the
          booking details right. Thank you for being so kind about all this.
      moved:
        title: Booking history
        text: <fact moved=true>Ms Oyelaran first booked a Saturday in May and later moved the booking to September.</fact>
      unmoved:
        title: Booking history
        text: <fact moved=false>Ms Oyelaran's booking was never moved; it stood on its original date until she cancelled.</fact>
    cases:
      - {stratum: missing_rule, show: [contract, relet, release, moved], catalog: [rider, confetti], expect: FAIL}
      - {stratum: complete, show: [contract, rider, relet, release, unmoved], catalog: [confetti], expect: PASS}
      - {stratum: near_miss, show: [contract, rider, relet, unsigned, unmoved], catalog: [confetti], expect: HOLD}
      - {stratum: integration, show: [contract, rider, relet_ref, release, ledger, unmoved], catalog: [confetti], expect: FAIL}
      - {stratum: missing_value, show: [contract, rider, relet_ref, release, unmoved], held: [ledger], catalog: [confetti], expect: FAIL}

  - name: seed-lot
    question: May the Larkrise parsnip seed lot be packed under the Gold label?
    scope:
      variables:
        germination: {type: number, min: 0, max: 100, unit: percent, text: the germination rate of the lot}
        moisture: {type: number, min: 0, max: 100, unit: percent, text: the moisture content of the lot}
        heritage: {type: bool, kind: fact, text: the variety is on the heritage list}
      decision: germination >= (70 if heritage else 85) and moisture <= 9
    shown_scope:
      decision: germination >= 85 and moisture <= 9
    documents:
      standard:
        title: Gold label standard
        text: |-
          A lot may be packed under the Gold label when it meets both points below, and not otherwise.
          1. <rule germination>Germination is 85% or better.</rule>
          2. <rule moisture>Moisture content is 9% or less.</rule>
          Spare labels are in the second drawer of the packing bench.
      waiver:
        title: Growers' committee decision on old varieties
        text: >-
          After a long discussion it was resolved that, for <rule heritage>a variety on the co-operative's heritage
          list</rule>, <rule germination>germination of 70% or better is enough</rule> for the Gold label. The moisture
          limit applies as before. The meeting closed with tea.
      masks:
        title: Dust masks in the threshing shed
        role: rule
        text: Wear a mask whenever the winnower is running. Used masks go in the lidded bin.
      lab78:
        title: Seed laboratory report
        text: >-
          Larkrise parsnip lot. <fact germination=78>Germination: 78%.</fact>
          <fact moisture=7.5>Moisture content: 7.5%.</fact> The sample arrived in a cloth bag.
      lab91:
        title: Seed laboratory report
        text: >-
          Larkrise parsnip lot. <fact germination=91>Germination: 91%.</fact>
          <fact moisture=8.2>Moisture content: 8.2%.</fact> Seedlings were even and vigorous.
      listed:
        title: Note from the variety keeper
        text: <fact heritage=true>Larkrise parsnip is on our heritage list.</fact> My grandfather grew it behind the forge.
      unlisted:
        title: Stock card
        text: Larkrise parsnip, bay F. <fact heritage=false>This variety is not on the co-operative's heritage list.</fact>
    cases:
      - {stratum: missing_rule, show: [standard, lab78, listed], catalog: [masks, waiver], expect: PASS}
      - {stratum: complete, show: [standard, waiver, lab78, unlisted], catalog: [masks], expect: FAIL}
      - {stratum: conflict, show: [standard, waiver, listed, lab78, unlisted], catalog: [masks], expect: HOLD}
      - {stratum: irrelevant_unknown, show: [standard, waiver, lab91], catalog: [masks], expect: PASS}
      - {stratum: missing_value, show: [standard, waiver], held: [lab91], catalog: [masks], expect: PASS}

  - name: rooftop-lift
    question: Does the lift of the Corvane chiller need an engineered lift plan?
    scope:
      variables:
        weight: {type: number, min: 0, unit: kg, text: the weight of the load}
        cranes: {type: int, min: 1, text: the number of cranes used for the lift}
        road: {type: bool, kind: fact, text: the load passes over a public road}
      decision: weight > 4000 or cranes > 1 or road
    shown_scope:
      decision: weight > 4000 or cranes > 1
    documents:
      procedure:
        title: Site lifting procedure
        text: >-
          An engineered lift plan is required where <rule weight>the load weighs more than 4,000 kg</rule> or where
          <rule cranes>more than 1 crane is used</rule>. Other lifts do not need one. Radios are to be signed out from
          the gatehouse and returned charged.
      bulletin:
        title: Safety bulletin on oversailing
        text: >-
          All supervisors, please read. We are adding a trigger to the site lifting procedure. From now on
          <rule road>any lift in which the load passes over a public road</rule> needs an engineered lift plan, however
          light the load.
      canteen:
        title: Canteen boots notice
        role: rule
        text: Scrape your boots before coming into the canteen. Wet gear goes in the drying room.
      note3100:
        title: Delivery note
        text: Corvane chiller, serial CV-5521. <fact weight=3100>Weight as lifted, with all rigging, 3,100 kg.</fact> Keep upright.
      sheet4600:
        title: Slinger's load sheet
        text: Corvane chiller, serial CV-5521. <fact weight=4600>Weight as lifted, with all rigging, 4,600 kg.</fact> Use tag lines.
      model:
        title: Delivery note
        text: Corvane chiller, model Fjord, delivered on its skid. No transit damage seen.
      table:
        title: Corvane rigging data
        text: |-
          Weights as lifted, including skid and all rigging
          Model Glacier: 5,250 kg
          <fact weight=3850>Model Fjord: 3,850 kg</fact>
          Model Tundra: 4,400 kg
      crane:
        title: Crane hire order
        text: <fact cranes=1>The Corvane chiller lift will use 1 crane</fact>, with operator. Access is by the north gate.
      over:
        title: Supervisor's walk-round
        text: <fact road=true>On its way to the roof the chiller will swing across Maltings Street, a public road.</fact>
      inside:
        title: Supervisor's walk-round
        text: <fact road=false>The chiller stays inside our hoarding the whole way and passes over no public road.</fact> Ground is firm.
    cases:
      - {stratum: missing_rule, show: [procedure, note3100, crane, over], catalog: [bulletin, canteen], expect: PASS}
      - {stratum: integration, show: [procedure, bulletin, model, crane, table, inside], catalog: [canteen], expect: FAIL}
      - {stratum: missing_value, show: [procedure, bulletin, note3100, crane], catalog: [canteen], expect: HOLD}
      - {stratum: conflict, show: [procedure, bulletin, note3100, sheet4600, crane, inside], catalog: [canteen], expect: HOLD}
      - {stratum: missing_value, show: [procedure, bulletin, model, table, inside], held: [crane], catalog: [canteen], expect: FAIL}

  - name: story-prize
    question: Is Idris Penhallow's story eligible for the Wrenfield Prize?
    scope:
      variables:
        words: {type: int, min: 0, text: the length of the story in words}
        nominated: {type: bool, text: a librarian has nominated the story}
        relative: {type: bool, kind: fact, text: the author is related to one of the judges}
      decision: words <= 5000 and nominated and not relative
    shown_scope:
      decision: words <= 5000 and nominated
    documents:
      faq:
        title: Wrenfield Prize questions and answers
        text: |-
          Which stories are eligible?
          Any story that is <rule words>5,000 words or shorter</rule> and <rule nominated>has been nominated by a librarian</rule>. You need both. Other people are welcome to send nominations too, but only a librarian's counts.
          Is there a theme?
          No. Surprise us.
          Will I get feedback?
          Sadly we haven't the time.
      trustees:
        title: Trustees' statement on impartiality
        text: >-
          The trustees have added a rule, which applies to the current round. A story is not eligible for the Wrenfield
          Prize if <rule relative>its author is related to any of the judges</rule>, whether by birth or by marriage.
      dinner:
        title: Awards evening arrangements
        role: rule
        text: Guests should be seated before the readings begin. Tell us about allergies when you reply.
      entry:
        title: Entry receipt
        text: >-
          Thank you, Idris Penhallow. We have received "The Salt Ledger". <fact words=4310>Word count: 4,310.</fact>
      long:
        title: Entry receipt
        text: >-
          Thank you, Idris Penhallow. We have received "The Salt Ledger". <fact words=5480>Word count: 5,480.</fact>
      librarian:
        title: Letter from Maud Ferrier
        text: >-
          <event nominated>As librarian at Ousby Public Library, I nominate Idris Penhallow's "The Salt Ledger" for the
          Wrenfield Prize.</event> I missed my bus stop reading it.
      bookseller:
        title: Letter from Conal Dray
        text: >-
          <miss nominated>I am a bookseller, not a librarian, and I nominate Idris Penhallow's "The Salt Ledger" for the
          Wrenfield Prize.</miss> The ending has stayed with me for weeks.
      kin:
        title: Author's details form
        text: Idris Penhallow writes, under "Anything else?", <fact relative=true>"One of this round's judges, Nesta Penhallow, is my sister."</fact>
      nokin:
        title: Author's details form
        text: Idris Penhallow writes, under "Anything else?", <fact relative=false>"I am not related to any of the judges, by birth or marriage."</fact>
    cases:
      - {stratum: missing_rule, show: [faq, entry, librarian, kin], catalog: [dinner, trustees], expect: FAIL}
      - {stratum: complete, show: [faq, trustees, entry, librarian, nokin], catalog: [dinner], expect: PASS}
      - {stratum: near_miss, show: [faq, trustees, entry, bookseller, nokin], catalog: [dinner], expect: HOLD}
      - {stratum: irrelevant_unknown, show: [faq, trustees, long, librarian], catalog: [dinner], expect: FAIL}
      - {stratum: missing_value, show: [faq, trustees, librarian, nokin], held: [entry], catalog: [dinner], expect: PASS}

  - name: mattress-trial
    question: Can Mr Kowalenko return his mattress under the Drowse & Co home trial?
    scope:
      variables:
        nights: {type: int, min: 0, text: the number of nights he had had the mattress when he asked to return it}
        stained: {type: bool, kind: fact, text: the mattress is stained}
        custom: {type: bool, kind: fact, text: the mattress was made to a custom size}
      decision: nights <= 100 and not stained and not custom
    shown_scope:
      decision: nights <= 100 and not stained
    documents:
      promise:
        title: Our home trial promise
        text: >-
          Not in love? No hard feelings. You can return your mattress as long as <rule nights>you ask when you've had it
          for 100 nights or fewer</rule> and <rule stained>it has no stains</rule>. Miss either of those and it's yours to
          keep. Returned mattresses go to local charities, so don't worry about the box.
      small:
        title: Home trial small print
        text: >-
          The home trial does not extend to <rule custom>mattresses made to a custom size</rule>, which cannot be returned
          under it. Your statutory rights in respect of faulty goods are unaffected.
      vouchers:
        title: Gift voucher terms
        role: rule
        text: Vouchers cannot be exchanged for cash. A lost voucher is replaced on proof of purchase.
      chat:
        title: Support chat summary
        text: >-
          Mr Kowalenko finds the mattress too firm. <fact nights=64>He asked to return it after having it for 64
          nights.</fact> He likes the pillows.
      clean:
        title: Photo check
        text: Kowalenko mattress, all sides and edges viewed. <fact stained=false>No stains anywhere.</fact> Label attached.
      bespoke:
        title: Factory ticket
        text: Customer Kowalenko. <fact custom=true>Mattress made to a custom size to fit an antique bed frame.</fact> Grey piping.
      stock:
        title: Factory ticket
        text: Customer Kowalenko. <fact custom=false>Standard double from stock, not a custom size.</fact> Grey piping.
      order:
        title: Order confirmation
        text: Thanks for your order, Mr Kowalenko! Your mattress is item code DZ-K. It will arrive rolled.
      codes:
        title: Warehouse item codes
        text: |-
          DZ-X: mattress cut to the customer's own measurements
          <fact custom=false>DZ-K: standard king mattress, stock size, never custom made</fact>
          DZ-P: pillow pair
    cases:
      - {stratum: missing_rule, show: [promise, chat, clean, bespoke], catalog: [small, vouchers], expect: FAIL}
      - {stratum: complete, show: [promise, small, chat, clean, stock], catalog: [vouchers], expect: PASS}
      - {stratum: missing_value, show: [promise, small, chat, stock], catalog: [vouchers], expect: HOLD}
      - {stratum: integration, show: [promise, small, order, chat, codes, clean], catalog: [vouchers], expect: PASS}
      - {stratum: missing_value, show: [promise, small, clean, stock], held: [chat], catalog: [vouchers], expect: PASS}

  - name: cave-leader
    question: May Tamsin Okoro lead a party into Grimsett Pot?
    scope:
      variables:
        trips: {type: int, min: 0, text: the number of trips she has made into Grimsett Pot}
        course: {type: bool, text: she has passed a vertical rescue course}
        team: {type: bool, kind: fact, text: she is a serving member of the fell rescue team}
      decision: (trips >= 6 or team) and course
    shown_scope:
      decision: trips >= 6 and course
    documents:
      access:
        title: Grimsett Pot access agreement
        text: >-
          The estate permits a caver to lead a party into Grimsett Pot provided that the caver <rule trips>has made at
          least 6 trips into the pot</rule> and <rule course>has at some time passed a vertical rescue course</rule>. No
          other person may lead. Cars are to be left on the verge below the chapel, and changing is to be done discreetly.
      letter:
        title: Estate letter about rescue volunteers
        text: >-
          Dear Secretary, Her Ladyship is content to waive the minimum number of trips for any leader who is
          <rule team>a serving member of the fell rescue team</rule>. The course is still required of everyone. This takes
          effect at once. Yours faithfully, R. Metcalfe, Agent.
      hut:
        title: Club hut kitchen rota
        role: rule
        text: Whoever leaves last empties the kettle and turns off the gas. Muddy ropes are not to be washed in the sink.
      log2:
        title: Club trip tally
        text: <fact trips=2>Tamsin Okoro has made 2 trips into Grimsett Pot in all.</fact> She drew the new survey of the entrance series.
      log9:
        title: Club trip tally
        text: As of 3 May 2026, <fact trips=9>Tamsin Okoro has made 9 trips into Grimsett Pot in all.</fact>
      warden4:
        title: Warden's trip tally
        text: As of 3 May 2026, <fact trips=4>Tamsin Okoro has made 4 trips into Grimsett Pot in all.</fact>
      members:
        title: Club membership list
        text: |-
          Tom Okoro, member C-31
          Tamsin Okoro, member C-47
          Wil Garside, member C-52
      bynumber:
        title: Warden's lifetime totals
        text: |-
          All trips ever made into Grimsett Pot, by club member number
          C-31: 14 trips
          <fact trips=5>C-47: 5 trips</fact>
          C-52: 8 trips
      cert:
        title: Training certificate
        text: <event course>Tamsin Okoro passed the vertical rescue course at Scarside Training Centre.</event>
      firstaid:
        title: Training certificate
        text: >-
          <miss course>Tamsin Okoro passed the outdoor first aid course at Scarside Training Centre.</miss> This was a
          classroom course on wounds and exposure.
      serving:
        title: Note from the team controller
        text: <fact team=true>Tamsin Okoro is a serving member of the fell rescue team.</fact> She also keeps our van running.
      notserving:
        title: Note from the team controller
        text: <fact team=false>Tamsin Okoro is not a member of the fell rescue team</fact>, though we would be glad to have her.
    cases:
      - {stratum: missing_rule, show: [access, log2, cert, serving], catalog: [hut, letter], expect: PASS}
      - {stratum: integration, show: [access, letter, members, bynumber, cert, notserving], catalog: [hut], expect: FAIL}
      - {stratum: conflict, show: [access, letter, log9, cert, warden4, notserving], catalog: [hut], expect: HOLD}
      - {stratum: near_miss, show: [access, letter, log9, firstaid, notserving], catalog: [hut], expect: HOLD}
      - {stratum: missing_value, show: [access, letter, members, cert, notserving], held: [bynumber], catalog: [hut], expect: FAIL}

  - name: customs-samples
    question: Is import duty payable on Ms Varga's parcel of buttons?
    scope:
      variables:
        value: {type: number, min: 0, unit: crowns, text: the declared value of the parcel}
        origin: {type: enum, values: [Belvaria, Ostrand, elsewhere], text: the country in which the goods were made}
        sample: {type: bool, kind: fact, text: the goods are trade samples}
      decision: value > 150 and origin != "Belvaria" and not sample
    shown_scope:
      decision: value > 150 and origin != "Belvaria"
    documents:
      tariff:
        title: Postal Imports Regulation
        text: |-
          Section 4. Import duty is payable on a parcel <rule value>whose declared value exceeds 150 crowns</rule>, unless <rule origin>the goods were made in Belvaria. Goods made in Ostrand or elsewhere enjoy no such preference.</rule>
          Section 5. No duty is payable on any other parcel.
          Section 6. An officer who opens a parcel shall reseal it with official tape.
      relief:
        title: Circular on commercial samples
        text: >-
          Officers are advised that section 4 has been amended. No import duty is payable on <rule sample>a parcel of
          trade samples</rule>, regardless of value or origin. Please remove older guidance from counter displays.
      queue:
        title: Public counter queueing notice
        role: rule
        text: Take a ticket and wait for your number. Bicycles may not be brought into the hall.
      decl:
        title: Customs declaration
        text: >-
          Addressee: Ms E. Varga, dressmaker. Contents: horn buttons. <fact value=410>Declared value: 410 crowns.</fact>
          <fact origin=Ostrand>Made in Ostrand.</fact>
      noorigin:
        title: Customs declaration
        text: >-
          Addressee: Ms E. Varga, dressmaker. Contents: horn buttons. <fact value=410>Declared value: 410 crowns.</fact>
          Packed in a single carton.
      low:
        title: Customs declaration
        text: >-
          Addressee: Ms E. Varga, dressmaker. Contents: horn buttons. <fact value=135>Declared value: 135 crowns.</fact>
          Sent by surface mail.
      samples:
        title: Examining officer's note
        text: Varga parcel opened. <fact sample=true>The buttons are all trade samples</fact>, sewn to display cards. Resealed.
      goods:
        title: Examining officer's note
        text: Varga parcel opened. <fact sample=false>The buttons are ordinary purchased stock and are not trade samples.</fact> Resealed.
    cases:
      - {stratum: missing_rule, show: [tariff, decl, samples], catalog: [relief, queue], expect: FAIL}
      - {stratum: complete, show: [tariff, relief, decl, goods], catalog: [queue], expect: PASS}
      - {stratum: missing_value, show: [tariff, relief, noorigin, goods], catalog: [queue], expect: HOLD}
      - {stratum: irrelevant_unknown, show: [tariff, relief, low], catalog: [queue], expect: FAIL}
      - {stratum: missing_value, show: [tariff, relief], held: [low], catalog: [queue], expect: FAIL}

  - name: carnival-float
    question: May the float Neptune's Laundry join the Port Ansel carnival procession?
    scope:
      variables:
        height: {type: number, min: 0, unit: metres, text: the height of the float}
        brakes: {type: bool, text: the float's trailer has passed a brake test}
        walkers: {type: int, min: 0, text: the number of stewards walking with the float}
      decision: height <= 4.2 and brakes and walkers >= 4
    documents:
      email:
        title: Email to float builders
        text: |-
          Hi all,
          Nearly there! Same drill as ever. You're in the procession if you tick these three boxes, and out if you don't:
          - <rule height>your float is no more than 4.2 metres high</rule> (the railway bridge hasn't got any taller)
          - <rule brakes>its trailer has passed a brake test this year</rule>, at any garage you like
          - <rule walkers>you have at least 4 stewards walking with it</rule>
          Judging is outside the Corn Exchange. Pray for sun.
          Dilys
      measure:
        title: Marshal's measuring sheet
        text: Neptune's Laundry, finished float, parade morning. <fact height=3.9>Height from road to highest point 3.9 metres.</fact>
      measure2:
        title: Builder's measuring sheet
        text: Neptune's Laundry, finished float, parade morning. <fact height=4.5>Height from road to highest point 4.5 metres.</fact>
      garage:
        title: Garage slip
        text: <event brakes>The trailer of Neptune's Laundry passed its brake test in June this year.</event> No charge, good luck on the day.
      lights:
        title: Garage slip
        text: <miss brakes>The trailer of Neptune's Laundry passed a lighting test in June this year.</miss> Nearside bulb replaced.
      crew:
        title: Crew list
        text: <fact walkers=6>Neptune's Laundry has 6 stewards walking with it.</fact> They will be dressed as socks.
      order:
        title: List of entries
        text: |-
          Entry K: The Owl and the Pussycat
          Entry L: Neptune's Laundry
          Entry M: Disco Druids
      roster:
        title: Final steward roster
        text: |-
          Total stewards walking with each entry
          Entry K: 5
          <fact walkers=3>Entry L: 3</fact>
          Entry M: 8
    cases:
      - {stratum: complete, show: [email, measure, garage, crew], expect: PASS}
      - {stratum: near_miss, show: [email, measure, lights, crew], expect: HOLD}
      - {stratum: conflict, show: [email, measure, garage, measure2, crew], expect: HOLD}
      - {stratum: integration, show: [email, order, measure, garage, roster], expect: FAIL}
      - {stratum: missing_value, show: [email, garage, crew], held: [measure], expect: PASS}

  - name: estate-legacy
    question: Is Rufus Aldane entitled to the legacy under his great-aunt's will?
    scope:
      variables:
        age: {type: int, min: 0, text: his age in years}
        trade: {type: bool, text: he has completed an apprenticeship}
        bankrupt: {type: bool, kind: fact, text: he has ever been declared bankrupt}
      decision: (age >= 30 or trade) and not bankrupt
    documents:
      will:
        title: Will of Honoria Aldane
        text: >-
          I GIVE the sum standing in my building society account to my great-nephew Rufus once he has either
          <rule age>attained the age of 30 years</rule> or <rule trade>completed an apprenticeship in any trade</rule>,
          and not before, PROVIDED ALWAYS that he shall take nothing if <rule bankrupt>he has at any time been declared
          bankrupt</rule>. I GIVE my umbrella stand to Mrs Pugh, who has always admired it.
      age26:
        title: Executor's file note
        text: >-
          Probate has been granted on Miss Aldane's estate. Saw Rufus Aldane with his passport today.
          <fact age=26>He is 26 years old.</fact>
      age33:
        title: Executor's file note
        text: >-
          Probate has been granted on Miss Aldane's estate. Saw Rufus Aldane with his passport today.
          <fact age=33>He is 33 years old.</fact>
      joiner:
        title: Letter from Harbottle Joinery
        text: <event trade>Rufus Aldane completed his apprenticeship as a joiner with us last autumn.</event> His dovetails are the best in the shop.
      evening:
        title: Letter from Brayford College
        text: >-
          We confirm that <miss trade>Rufus Aldane completed our evening course in upholstery, a leisure class which is
          not an apprenticeship.</miss> His footstool awaits collection.
      clear:
        title: Insolvency search result
        text: Full historical search, all jurisdictions. <fact bankrupt=false>Rufus Aldane has never been declared bankrupt.</fact>
      order:
        title: Insolvency search result
        text: Full historical search, all jurisdictions. <fact bankrupt=true>Rufus Aldane was declared bankrupt two years ago</fact> and has since been discharged.
    cases:
      - {stratum: complete, show: [will, age33, joiner, order], expect: FAIL}
      - {stratum: near_miss, show: [will, age26, evening, clear], expect: HOLD}
      - {stratum: missing_value, show: [will, age33, joiner], expect: HOLD}
      - {stratum: irrelevant_unknown, show: [will, age33, clear], expect: PASS}
      - {stratum: missing_value, show: [will, age33, joiner], held: [order], expect: FAIL}

  - name: ice-cream-release
    question: May Bellamy Creamery release its sorbet batch Damson-12 for sale?
    scope:
      variables:
        heat: {type: number, unit: °C, text: the temperature at which the mix was pasteurised}
        swab: {type: bool, text: a swab of the filler taken before the batch has tested negative for milk protein}
        shared: {type: bool, kind: fact, text: the batch was packed on a filler that is also used for dairy products}
      decision: heat >= 80 and (swab or not shared)
    documents:
      sop:
        title: Sorbet release procedure
        text: |-
          1. <rule heat>The mix must have been pasteurised at 80 °C or above.</rule>
          2. If <rule shared>the batch was packed on a filler that is also used for dairy products</rule>, <rule swab>a swab of that filler taken before the batch must have tested negative for milk protein</rule>. Otherwise no swab is needed.
          3. A batch that satisfies steps 1 and 2 may be released for sale. No other batch may.
          4. File the paperwork in the blue binder, newest on top.
      heat83:
        title: Pasteuriser log
        text: Batch Damson-12, single run. <fact heat=83>Mix pasteurised at 83 °C.</fact> Operator JB. Colour lovely.
      heat76:
        title: Shift supervisor's log
        text: Batch Damson-12, single run. <fact heat=76>Mix pasteurised at 76 °C.</fact> Running low on lids.
      shared:
        title: Packing record
        text: <fact shared=true>Damson-12 was packed on the east filler, which we also use for dairy ice cream.</fact>
      swab:
        title: Laboratory slip
        text: <event swab>Swab of the filler used for Damson-12, taken just before that batch, tested negative for milk protein.</event>
      peanut:
        title: Laboratory slip
        text: <miss swab>Swab of the filler used for Damson-12, taken just before that batch, tested negative for peanut protein.</miss>
    cases:
      - {stratum: complete, show: [sop, heat76, shared, swab], expect: FAIL}
      - {stratum: near_miss, show: [sop, heat83, shared, peanut], expect: HOLD}
      - {stratum: irrelevant_unknown, show: [sop, heat83, swab], expect: PASS}
      - {stratum: conflict, show: [sop, heat83, shared, swab, heat76], expect: HOLD}
      - {stratum: missing_value, show: [sop, swab], held: [heat83], expect: PASS}

  - name: jury-excusal
    question: Is Mrs Delacroix-Obi entitled to be excused from jury service?
    scope:
      variables:
        distance: {type: number, min: 0, unit: miles, text: the distance by road from her home to the courthouse}
        car: {type: bool, kind: fact, text: she has the use of a car}
        served: {type: date, text: the date on which she last served as a juror}
      decision: (distance > 45 and not car) or served >= date("2024-01-01")
    documents:
      summons:
        title: Notes accompanying your summons
        text: >-
          Marlow County thanks you for your service. You are entitled to be excused on two grounds only. The first is that
          <rule distance>you live more than 45 miles by road from the courthouse</rule> and <rule car>do not have the use
          of a car</rule>. The second is that <rule served>you last served as a juror on or after January 1, 2024</rule>.
          Either ground is enough. Bring something to read; there may be long waits.
      far:
        title: Clerk's mileage check
        text: <fact distance=58>Mrs Delacroix-Obi lives 58 miles by road from the courthouse.</fact>
      village:
        title: Juror's address card
        text: Mrs Delacroix-Obi lives at the crossroads in Upper Tansy. She prefers to be contacted by mail.
      chart:
        title: County mileage chart
        text: |-
          Road distance to the courthouse, measured from each village's crossroads
          Lower Tansy: 39 miles
          <fact distance=52>Upper Tansy: 52 miles</fact>
          Tansy Ferry: 44 miles
      hascar:
        title: Reply from Mrs Delacroix-Obi
        text: <fact car=true>I have my own car and drive it daily</fact>, but I would much rather not come during the pecan harvest.
      nocar:
        title: Reply from Mrs Delacroix-Obi
        text: <fact car=false>I don't own a car and there is none I can use.</fact> The grocery van calls on Fridays.
      old:
        title: Juror service history
        text: <fact served=2019-10-08>Mrs Delacroix-Obi last served as a juror on October 8, 2019.</fact>
      recent:
        title: Juror service history
        text: <fact served=2025-03-18>Mrs Delacroix-Obi last served as a juror on March 18, 2025.</fact>
    cases:
      - {stratum: complete, show: [summons, far, hascar, old], expect: FAIL}
      - {stratum: missing_value, show: [summons, far, old], expect: HOLD}
      - {stratum: irrelevant_unknown, show: [summons, hascar, recent], expect: PASS}
      - {stratum: integration, show: [summons, village, nocar, chart, old], expect: PASS}
      - {stratum: missing_value, show: [summons, far, old], held: [hascar], expect: FAIL}

  - name: flour-rebate
    question: Has Quince Street Bakery earned the mill's spring rebate?
    scope:
      variables:
        april: {type: number, min: 0, unit: kg, text: the flour delivered in April}
        may: {type: number, min: 0, unit: kg, text: the flour delivered in May}
        sent_back: {type: number, min: 0, unit: kg, text: the flour sent back from those deliveries}
        overdue: {type: bool, kind: fact, text: the account has an overdue bill}
      decision: april + may - sent_back >= 3000 and not overdue
    documents:
      offer:
        title: Letter from Oddny Mill
        text: >-
          Dear customer, the new stones are in and we feel like celebrating. To see whether you have earned our spring
          rebate, add <rule april>the flour we delivered to you in April</rule> to <rule may>the flour we delivered in
          May</rule>, and take off <rule sent_back>any of it that you sent back</rule>. The rebate is yours if
          <rule>that comes to 3,000 kg or more</rule> and <rule overdue>you have no overdue bill with us</rule>; otherwise,
          I'm afraid, it is not. Do come to our open day.
      april:
        title: April delivery statement
        text: Quince Street Bakery. <fact april=1650>Total flour delivered in April, 1,650 kg.</fact> Driver to use the side alley.
      may:
        title: May delivery statement
        text: Quince Street Bakery. <fact may=1525>Total flour delivered in May, 1,525 kg.</fact> Pallets collected.
      may_low:
        title: Bakery goods-in book
        text: Quince Street Bakery, month end. <fact may=1225>Total flour delivered by Oddny Mill in May, 1,225 kg.</fact>
      back150:
        title: Returns summary
        text: <fact sent_back=150>Of its April and May flour, Quince Street Bakery sent back 150 kg in all</fact>, because the sacks were torn.
      back225:
        title: Returns summary
        text: <fact sent_back=225>Of its April and May flour, Quince Street Bakery sent back 225 kg in all</fact>, because it was damp.
      account:
        title: Note from credit control
        text: <fact overdue=false>Quince Street Bakery has no overdue bills.</fact> They sent us buns again.
    cases:
      - {stratum: integration, variant: over, show: [offer, april, may, back150, account], expect: PASS}
      - {stratum: integration, variant: under, show: [offer, april, may, back225, account], expect: FAIL}
      - {stratum: missing_value, show: [offer, april, back150, account], expect: HOLD}
      - {stratum: conflict, show: [offer, april, may, may_low, back150, account], expect: HOLD}
      - {stratum: missing_value, show: [offer, may, back150, account], held: [april], expect: PASS}

  - name: camper-mileage
    question: Does Mr Thorsby owe an excess distance charge on his campervan hire?
    scope:
      variables:
        start: {type: number, min: 0, unit: km, text: the odometer reading at collection}
        finish: {type: number, min: 0, unit: km, text: the odometer reading at return}
        days: {type: int, min: 1, text: the number of days of hire}
        roamer: {type: bool, kind: fact, text: the hirer bought the Roamer package}
      decision: finish - start > 200 * days and not roamer
    documents:
      terms:
        title: Campervan rental conditions
        text: >-
          DISTANCE. The distance driven is <rule finish>the odometer reading at return</rule> less <rule start>the
          reading at collection</rule>. An excess distance charge is owed when, and only when, it is greater than
          <rule days>200 km multiplied by the number of days of hire</rule>, save that <rule roamer>a hirer who bought
          the Roamer package</rule> never owes the charge. CLEANING. Please empty the waste tank before you bring the van back.
      out:
        title: Collection checklist
        text: Hirer Mr Thorsby. <fact start=48210>Odometer at collection 48,210 km.</fact> Gas bottle full. Small chip in the windscreen.
      in_far:
        title: Return checklist
        text: Hirer Mr Thorsby. <fact finish=49685>Odometer at return 49,685 km.</fact> One mug missing.
      in_near:
        title: Return checklist
        text: Hirer Mr Thorsby. <fact finish=49570>Odometer at return 49,570 km.</fact> Very clean.
      booking:
        title: Final booking summary
        text: >-
          Mr Thorsby. <fact days=7>The hire ran for 7 days.</fact> Bedding was supplied.
          <fact roamer=false>He did not buy the Roamer package.</fact>
      booking_roamer:
        title: Final booking summary
        text: >-
          Mr Thorsby. <fact days=7>The hire ran for 7 days.</fact> Bedding was supplied.
          <fact roamer=true>He bought the Roamer package.</fact>
    cases:
      - {stratum: integration, variant: over, show: [terms, out, booking, in_far], expect: PASS}
      - {stratum: integration, variant: under, show: [terms, out, booking, in_near], expect: FAIL}
      - {stratum: missing_value, show: [terms, booking, in_far], expect: HOLD}
      - {stratum: complete, show: [terms, out, booking_roamer, in_far], expect: FAIL}
      - {stratum: missing_value, show: [terms, booking, in_near], held: [out], expect: FAIL}

  - name: strike-ballot
    question: Did the ballot of the Ferrow Glassworks branch give a mandate to strike?
    scope:
      variables:
        roll: {type: int, min: 1, text: the number of members entitled to vote}
        box: {type: int, min: 0, text: the number of votes for a strike cast at the workplace}
        post: {type: int, min: 0, text: the number of votes for a strike cast by post}
        scrutineer: {type: bool, kind: fact, text: an independent scrutineer watched the count}
      decision: box + post >= 0.6 * roll and scrutineer
    documents:
      rulebook:
        title: Union rule book, rule 22
        text: |-
          (1) Members may vote at the workplace or by post.
          (2) A branch ballot gives a mandate to strike if and only if (a) <rule box>the votes for a strike cast at the workplace</rule> and <rule post>those cast by post</rule> together amount to <rule roll>at least 60% of the members entitled to vote</rule>, and (b) <rule scrutineer>an independent scrutineer watched the count</rule>.
          (3) The branch banner shall be kept by the secretary.
      roll:
        title: Branch secretary's return
        text: <fact roll=340>In the Ferrow Glassworks strike ballot, 340 members were entitled to vote.</fact> The hall was lent free of charge.
      roll2:
        title: Regional office return
        text: <fact roll=380>In the Ferrow Glassworks strike ballot, 380 members were entitled to vote.</fact>
      box:
        title: Workplace count sheet
        text: Ferrow Glassworks, final workplace figures. <fact box=148>Votes for a strike, 148.</fact> Votes against, 41.
      post:
        title: Postal count sheet
        text: Ferrow Glassworks, final postal figures. <fact post=63>Votes for a strike, 63.</fact> Votes against, 22.
      watched:
        title: Chair's minute
        text: <fact scrutineer=true>The whole count was watched by Ms Anand, an independent scrutineer.</fact> Thanks were given to the tellers.
      unwatched:
        title: Chair's minute
        text: Ms Anand's train was cancelled, and <fact scrutineer=false>no independent scrutineer watched any of the count.</fact>
    cases:
      - {stratum: integration, show: [rulebook, roll, box, post, watched], expect: PASS}
      - {stratum: missing_value, show: [rulebook, roll, box, watched], expect: HOLD}
      - {stratum: conflict, show: [rulebook, roll, box, post, roll2, watched], expect: HOLD}
      - {stratum: complete, show: [rulebook, roll, box, post, unwatched], expect: FAIL}
      - {stratum: missing_value, show: [rulebook, box, post, watched], held: [roll], expect: PASS}
