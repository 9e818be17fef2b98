# The variants on which a ledger of single records and unscoped exclusions goes wrong, with K and TC as controls.
#   K2          two records meet the requirement together, and neither does alone
#   T-negative  the near miss holds a negative line about itself
#   T-added     a further record, which asserts no completeness
#   T-period    an exclusion that covers only part of the period
#   T-speaker   an exclusion by someone who would not know of every event
#   T-split     two events, each of which meets a different part
format: 1
families:
  - name: crane-cover
    question: Did Volta Lifting meet the insurance term?
    scope:
      variables:
        certificate:
          type: bool
          text: by 10 April 2026 the port received a certificate naming it as an additional insured
          parts:
            insured: {type: bool, text: the certificate names the port as an additional insured}
            received: {type: date, text: the date the port received the certificate}
          test: insured and received <= date("2026-04-10")
          period: {end: 2026-04-10}
      decision: certificate
    documents:
      contract:
        title: Crane hire terms
        text: >-
          <rule certificate>By 10 April 2026 Sundby Port must receive from Volta Lifting a certificate that names the
          port as an additional insured.</rule>
      wording:
        title: Certificate VL-7
        text: >-
          <event certificate set=vl7 insured=true>Volta Lifting's certificate VL-7 names Sundby Port as an additional
          insured.</event>
      arrival:
        title: Harbour office log
        text: >-
          <event certificate set=vl7 received=2026-04-02>Sundby Port received certificate VL-7 from Volta Lifting on
          2 April 2026.</event>
      near:
        title: Certificate VL-5
        text: >-
          <miss certificate insured=false received=2026-04-02>Received by Sundby Port from Volta Lifting on
          2 April 2026. Holder: Sundby Port.
          <exclusion certificate by="the certificate" narrow=what>Additional insureds: there are none.</exclusion></miss>
      late:
        title: Certificate VL-9
        text: >-
          <miss certificate insured=true received=2026-04-21>This certificate names Sundby Port as an additional
          insured, and the port received it on 21 April 2026.</miss>
      foreman:
        title: Quay foreman's text
        text: >-
          I only work the quay, and paperwork goes to the office. <exclusion certificate by="the quay foreman"
          narrow=speaker>Volta Lifting never handed me any other certificate.</exclusion>
      only:
        title: Harbour master's letter
        text: >-
          I write in May, having checked every office of the port. <exclusion certificate by="the harbour master"
          others_only=true>VL-5 is the only certificate that Volta Lifting has ever sent us.</exclusion>
    cases:
      - {variant: K2, stratum: integration, show: [contract, wording, arrival], expect: PASS, expect_closed: PASS}
      - {variant: T-negative, stratum: near_miss, show: [contract, near], expect: HOLD, expect_closed: FAIL}
      - {variant: T-split, stratum: near_miss, show: [contract, near, late], expect: HOLD, expect_closed: FAIL}
      - {variant: T-speaker, stratum: near_miss, show: [contract, near, foreman], expect: HOLD, expect_closed: FAIL}
      - {variant: TC, stratum: complete, show: [contract, near, only], expect: FAIL, expect_closed: FAIL}

  - name: option-fee
    question: Did Fenn Orchards keep its option on the land?
    scope:
      variables:
        fee:
          type: bool
          text: the owner received one payment of at least £9,000 between 1 and 31 October 2026
          parts:
            amount: {type: number, text: the amount received}
            received: {type: date, text: the date the payment was received}
          test: amount >= 9000 and date("2026-10-01") <= received <= date("2026-10-31")
          period: {start: 2026-10-01, end: 2026-10-31}
      decision: fee
    documents:
      contract:
        title: Option deed
        text: >-
          Fenn Orchards keeps its option if <rule fee>Mrs Aldous receives from it one payment of at least £9,000 between
          1 October 2026 and 31 October 2026</rule>. Otherwise the option lapses.
      order:
        title: Payment order
        text: <event fee set=fo amount=9000>Fenn Orchards sent Mrs Aldous £9,000 under the reference FO-K.</event>
      credit:
        title: Bank alert
        text: <event fee set=fo received=2026-10-27>Transfer FO-K reached Mrs Aldous's account on 27 October 2026.</event>
      near:
        title: Bank statement
        text: >-
          <miss fee amount=7500 received=2026-10-06>Mrs Aldous received £7,500 from Fenn Orchards on
          6 October 2026.</miss>
      late:
        title: Solicitor's receipt
        text: >-
          <miss fee amount=9000 received=2026-11-04>Mrs Aldous received a cheque for £9,000 from Fenn Orchards on
          4 November 2026.</miss>
      thanks:
        title: Owner's note
        text: Thank you for the transfer, which I have seen on my statement and passed to my accountant. R. Aldous
      partial:
        title: Owner's letter
        text: >-
          <exclusion fee by="Mrs Aldous" from=2026-10-01 to=2026-10-15 others_only=true narrow=period>From
          1 October 2026 to 15 October 2026 that transfer was the only money I had from Fenn Orchards.</exclusion>
          R. Aldous
      only:
        title: Owner's letter
        text: >-
          <exclusion fee by="Mrs Aldous" from=2026-10-01 to=2026-10-31 others_only=true>From 1 October 2026 to
          31 October 2026 that transfer was the only money I had from Fenn Orchards.</exclusion> R. Aldous
    cases:
      - {variant: K2, stratum: integration, show: [contract, order, credit], expect: PASS, expect_closed: PASS}
      - {variant: T-added, stratum: near_miss, show: [contract, near, thanks], expect: HOLD, expect_closed: FAIL}
      - {variant: T-period, stratum: near_miss, show: [contract, near, partial], expect: HOLD, expect_closed: FAIL}
      - {variant: T-split, stratum: near_miss, show: [contract, near, late], expect: HOLD, expect_closed: FAIL}
      - {variant: TC, stratum: complete, show: [contract, near, only], expect: FAIL, expect_closed: FAIL}

  - name: lift-inspection
    question: Did the hotel meet its duty to have the lift inspected?
    scope:
      variables:
        inspected:
          type: bool
          text: a licensed engineer inspected the lift between 1 January and 30 June 2026
          parts:
            licensed: {type: bool, text: the inspector was a licensed engineer}
            day: {type: date, text: the date of the inspection}
          test: licensed and date("2026-01-01") <= day <= date("2026-06-30")
          period: {start: 2026-01-01, end: 2026-06-30}
      decision: inspected
    documents:
      contract:
        title: Operating permit
        text: >-
          The hotel must <rule inspected>have its lift inspected by a licensed engineer between 1 January 2026 and
          30 June 2026</rule>.
      visit:
        title: Maintenance book
        text: <event inspected set=paz day=2026-03-12>Ines Paz inspected the hotel's lift on 12 March 2026.</event>
      licence:
        title: Register of engineers
        text: <event inspected set=paz licensed=true>Ines Paz has been a licensed lift engineer for ten years.</event>
      good:
        title: Inspection sheet
        text: >-
          <event inspected licensed=true day=2026-02-05>On 5 February 2026 the lift was inspected by Karl Dunn, a
          licensed engineer.</event>
      near:
        title: Inspection sheet
        text: >-
          <miss inspected licensed=false day=2026-02-05>On 5 February 2026 the lift was inspected by Karl Dunn, the
          hotel's porter. <exclusion inspected by="the inspection sheet" narrow=what>Licensed engineer attending:
          none.</exclusion></miss>
      filed:
        title: Office memo
        text: The manager has read Karl Dunn's sheet and put it in the safety folder.
      partial:
        title: Manager's quarterly return
        text: >-
          <exclusion inspected by="the hotel's manager" from=2026-01-01 to=2026-03-31 others_only=true
          narrow=period>Nobody else inspected the lift from 1 January 2026 to 31 March 2026.</exclusion>
      one_firm:
        title: Upright Lifts email
        text: >-
          We are one of several firms that the hotel calls on. <exclusion inspected by="Upright Lifts"
          narrow=speaker>Our engineers have never inspected its lift.</exclusion>
    cases:
      - {variant: K, stratum: complete, show: [contract, good], expect: PASS, expect_closed: PASS}
      - {variant: K2, stratum: integration, show: [contract, visit, licence], expect: PASS, expect_closed: PASS}
      - {variant: T-negative, stratum: near_miss, show: [contract, near], expect: HOLD, expect_closed: FAIL}
      - {variant: T-added, stratum: near_miss, show: [contract, near, filed], expect: HOLD, expect_closed: FAIL}
      - {variant: T-period, stratum: near_miss, show: [contract, near, partial], expect: HOLD, expect_closed: FAIL}
      - {variant: T-speaker, stratum: near_miss, show: [contract, near, one_firm], expect: HOLD, expect_closed: FAIL}
