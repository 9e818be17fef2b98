# A first look: a missing value, a missing rule, a near miss and a complete case.
format: 1
families:
  - name: train-refund
    question: Is Ms Okafor owed a refund of her train fare?
    scope:
      variables:
        delay: {type: int, min: 0, unit: minutes, text: the arrival delay, question: How many minutes late did the train arrive?}
        weather: {type: bool, kind: fact, text: severe weather caused the delay, question: Did severe weather cause the delay?}
      decision: delay > 60 and not weather
    asked_by:
      weather: [reason, why, storm]
    documents:
      terms:
        title: Conditions of travel
        text: >-
          We refund the fare when <rule delay>a train arrives more than 60 minutes late</rule>, unless
          <rule weather>severe weather caused the delay</rule>.
      arrival:
        title: Arrival log
        text: <fact delay=85>Ms Okafor's train reached Leeds 85 minutes late.</fact>
      cause:
        title: Control room report
        text: <fact weather=false>A broken signal held up the Leeds train, and the weather played no part.</fact>
    cases:
      - {stratum: missing_value, show: [terms, arrival], held: [cause], expect: PASS}

  - name: tree-permit
    question: Does Mr Brandt need a permit to fell his birch?
    scope:
      variables:
        height: {type: number, min: 0, unit: metres, text: the height of the tree, question: How tall is the tree?}
        dead: {type: bool, kind: fact, text: the tree is dead, question: Is the tree dead?}
      decision: height > 8 and not dead
    shown_scope:
      decision: height > 8
    asked_by:
      dead: [alive, living, health]
    documents:
      bylaw:
        title: Tree bylaw
        text: A permit is needed to fell <rule height>any tree taller than 8 metres</rule>.
      exemptions:
        title: Felling permit exemptions
        text: No permit is needed to fell <rule dead>a tree that is dead</rule>, whatever its height.
      bins:
        title: Bin collection days
        role: rule
        text: Garden waste is collected every second Tuesday.
      survey:
        title: Garden survey
        text: <fact height=11>Mr Brandt's birch stands 11 metres tall.</fact>
      arborist:
        title: Arborist's note
        text: <fact dead=true>The birch in the Brandt garden is dead from root to crown.</fact>
    cases:
      - {stratum: missing_rule, show: [bylaw, survey], catalog: [bins, exemptions], held: [arborist], expect: FAIL}

  - name: stall-deposit
    question: Is Greenleaf Pottery's stall confirmed?
    scope:
      variables:
        deposit:
          type: bool
          text: the trader paid a deposit of at least £200 in one payment
          question: Did the trader make a single payment of at least £200?
          parts:
            amount: {type: number, text: the amount paid}
          test: amount >= 200
      decision: deposit
    documents:
      terms:
        title: Craft fair terms
        text: A stall is confirmed once <rule deposit>the trader has paid a deposit of at least £200 in one payment</rule>.
      receipt:
        title: Receipt
        text: <miss deposit amount=120>On 4 May 2026 the fair received £120 from Greenleaf Pottery toward a stall.</miss>
    cases:
      - {stratum: near_miss, show: [terms, receipt], expect: HOLD, expect_closed: FAIL}

  - name: van-hire
    question: May Tomas Reyes hire the van?
    scope:
      variables:
        age: {type: int, min: 0, unit: years, text: the driver's age, question: How old is the driver?}
        points: {type: int, min: 0, text: the number of penalty points, question: How many penalty points does the driver have?}
      decision: age >= 23 and points <= 6
    documents:
      terms:
        title: Hire conditions
        text: >-
          Vans are hired only to <rule age>drivers aged 23 or over</rule> who have
          <rule points>no more than 6 penalty points</rule>. Any such driver may hire one.
      check:
        title: Licence check
        text: <fact age=31>Tomas Reyes is 31 years old.</fact> <fact points=3>His licence carries 3 penalty points.</fact>
    cases:
      - {stratum: complete, show: [terms, check], expect: PASS}
