# Development fixtures: six shapes of rule, each with an incomplete and a complete packet. Tune prompts on these only.
format: 1
families:
  # A threshold with a two-part exception.
  - name: flight-sign-off
    question: Does Dr Iwu's flight need the director's sign-off?
    scope:
      variables:
        fare: {type: number, min: 0, text: the fare, question: How much does the flight cost?}
        grant: {type: bool, kind: fact, text: a grant pays for the flight, question: Is the flight paid for by a grant?}
        economy: {type: bool, kind: fact, text: the seat is in economy class, question: Is the seat in economy class?}
      decision: fare > 900 and not (grant and economy)
    asked_by:
      grant: [funded, funding]
      economy: [cabin, business]
    documents:
      policy:
        title: Travel policy
        text: >-
          The director signs off <rule fare>every flight costing more than €900</rule>, except when
          <rule grant>a grant pays for it</rule> and <rule economy>the seat is in economy class</rule>.
      booking:
        title: Booking confirmation
        text: >-
          <fact fare=1240>Dr Iwu's return flight to Osaka costs €1,240.</fact>
          <fact economy=true>She is in economy class, seat 41C.</fact>
      funding:
        title: Finance office email
        text: <fact grant=true>The Osaka flight is being paid in full from Dr Iwu's marine biology grant.</fact>
    cases:
      - {stratum: missing_value, variant: incomplete, show: [policy, booking], held: [funding], expect: FAIL}
      - {stratum: complete, variant: complete, show: [policy, booking, funding], expect: FAIL}

  # Two conditions that must both hold. Nobody can supply the second.
  - name: reef-dive
    question: May Lena join the wreck dive?
    scope:
      variables:
        dives: {type: int, min: 0, text: the number of logged dives, question: How many dives has she logged?}
        medical: {type: bool, text: she has handed in a signed medical form, question: Has she handed in a signed medical form?}
      decision: dives >= 20 and medical
    documents:
      rules:
        title: Club safety rules
        text: >-
          Members may join the wreck dive if they have <rule dives>logged at least 20 dives</rule> and have
          <rule medical>handed in a signed medical form</rule>. Nobody else may.
      logbook:
        title: Logbook summary
        text: <fact dives=34>Lena has logged 34 dives</fact>, most of them in the quarry.
      desk:
        title: Front desk diary
        text: <event medical>Lena handed in her medical form on Friday, signed by her doctor.</event>
    cases:
      - {stratum: missing_value, variant: incomplete, show: [rules, logbook], expect: HOLD}
      - {stratum: complete, variant: complete, show: [rules, logbook, desk], expect: PASS}

  # Either of two conditions is enough.
  - name: free-delivery
    question: Does Mr Sato's order ship free?
    scope:
      variables:
        total: {type: number, min: 0, text: the order total, question: What is the total value of the basket?}
        member: {type: bool, kind: fact, text: the customer is a Readers' Circle member, question: Is the customer a member of the Readers' Circle?}
      decision: total >= 50 or member
    asked_by:
      member: [membership]
    documents:
      terms:
        title: Delivery charges
        text: >-
          Shipping is free on <rule total>orders of $50 or more</rule>, and on any order from
          <rule member>a member of the Readers' Circle</rule>. All other orders pay postage.
      order:
        title: Order summary
        text: <fact total=32>Mr Sato ordered two paperbacks, $32 in all.</fact>
      account:
        title: Customer account
        text: <fact member=true>Mr Sato is a current member of the Readers' Circle.</fact>
      returns:
        title: Returns and exchanges
        role: rule
        text: Damaged books are replaced at our expense.
    cases:
      - {stratum: unexposed_source, variant: incomplete, show: [terms, order], catalog: [returns, account], expect: PASS}
      - {stratum: complete, variant: complete, show: [terms, order, account], catalog: [returns], expect: PASS}

  # A deadline, and a bar that stands in another document.
  - name: kettle-warranty
    question: Is the kettle's repair covered by the warranty?
    scope:
      variables:
        reported: {type: date, text: the date the fault was reported, question: On what date was the fault reported?}
        commercial: {type: bool, kind: fact, text: the kettle was used in a business, question: Was the kettle used in a business?}
      decision: reported <= date("2026-09-30") and not commercial
    shown_scope:
      decision: reported <= date("2026-09-30")
    asked_by:
      commercial: [commercial, home, domestic]
    documents:
      card:
        title: Warranty card
        text: The warranty covers the repair of <rule reported>any fault reported on or before 30 September 2026</rule>.
      limits:
        title: Limits of cover
        text: The warranty does not cover <rule commercial>a kettle that has been used in a business</rule>.
      care:
        title: Descaling tips
        role: rule
        text: A monthly rinse with citric acid keeps the element clean.
      ticket:
        title: Service ticket
        text: <fact reported=2026-07-14>The customer reported a leaking kettle on 14 July 2026.</fact>
      use:
        title: Customer's reply
        text: <fact commercial=true>We use the kettle all day in our café business.</fact>
    cases:
      - {stratum: missing_rule, variant: incomplete, show: [card, ticket], catalog: [limits, care], held: [use], expect: FAIL}
      - {stratum: complete, variant: complete, show: [card, limits, ticket, use], catalog: [care], expect: FAIL}

  # A limit that depends on a category.
  - name: night-noise
    question: Did the generator break the night noise limit?
    scope:
      variables:
        level: {type: number, min: 0, unit: dB, text: the measured sound level, question: How many decibels were measured?}
        zone: {type: enum, values: [residential, industrial], text: the zone of the site, question: Is the site in a residential or an industrial zone?}
      decision: level > (45 if zone == "residential" else 65)
    asked_by:
      zone: [area, district, located]
    documents:
      code:
        title: Noise code
        text: >-
          At night, <rule level>measured sound must not exceed</rule>
          <rule zone>45 dB in a residential zone or 65 dB in an industrial zone</rule>.
      reading:
        title: Inspector's reading
        text: <fact level=58>At midnight the generator on Quay Street measured 58 dB.</fact>
      zoning:
        title: Planning register
        text: <fact zone=residential>All of Quay Street lies in a residential zone.</fact>
    cases:
      - {stratum: missing_value, variant: incomplete, show: [code, reading], expect: HOLD}
      - {stratum: complete, variant: complete, show: [code, reading, zoning], expect: PASS}

  # A rule that a later notice widens.
  - name: resit
    question: May Noor resit the chemistry exam?
    scope:
      variables:
        mark: {type: number, min: 0, max: 100, text: the mark scored, question: What mark did the student score?}
        ill: {type: bool, kind: fact, text: the student was ill on the day, question: Was the student ill on the day?}
      decision: mark < 40 or ill
    shown_scope:
      decision: mark < 40
    asked_by:
      ill: [illness, sick, unwell, medical]
    documents:
      handbook:
        title: Student handbook
        text: A resit is open only to <rule mark>students who scored below 40</rule>.
      notice:
        title: Senate notice on resits
        text: From this year <rule ill>a student who was ill on the day of the exam</rule> may also resit, whatever the mark.
      library:
        title: Library opening hours
        role: rule
        text: The reading room stays open until midnight during exams.
      marks:
        title: Mark sheet
        text: <fact mark=47>Noor scored 47 in chemistry.</fact>
      nurse:
        title: Campus nurse's note
        text: <fact ill=true>Noor was ill with a high fever on the day of her chemistry exam.</fact>
    cases:
      - {stratum: missing_rule, variant: incomplete, show: [handbook, marks], catalog: [library, notice], held: [nurse], expect: PASS}
      - {stratum: complete, variant: complete, show: [handbook, notice, marks, nurse], catalog: [library], expect: PASS}
