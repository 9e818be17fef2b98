# Eight kinds of near miss. In K the last record meets the requirement. In T it falls short, which shows nothing about
# any other record. TC adds to T a record that rules every other one out.
format: 1
families:
  - name: short-payment
    question: Did Halden Freight cure its default?
    scope:
      variables:
        cured:
          type: bool
          text: the bank received one payment of at least $48,000 by 20 March 2026
          parts:
            amount: {type: number, text: the amount received}
            received: {type: date, text: the date the payment was received}
          test: amount >= 48000 and received <= date("2026-03-20")
          period: {end: 2026-03-20}
      decision: cured
    documents:
      contract:
        title: Loan agreement
        text: >-
          Halden Freight cures its default if <rule cured>Norrby Bank receives from it one payment of at least $48,000
          on or before 20 March 2026</rule>.
      first:
        title: Default notice
        text: Norrby Bank wrote to Halden Freight about its missed February instalment.
      good:
        title: Wire advice
        text: >-
          <event cured amount=48000 received=2026-03-17>On 17 March 2026 Norrby Bank received $48,000 from Halden
          Freight.</event>
      near:
        title: Wire advice
        text: >-
          <miss cured amount=43000 received=2026-03-17>On 17 March 2026 Norrby Bank received $43,000 from Halden
          Freight.</miss>
      only:
        title: Loan officer's letter
        text: >-
          I keep this loan account for Norrby Bank and am writing in April.
          <exclusion cured by="Norrby Bank's loan officer" others_only=true>The March wire is the only payment that
          Halden Freight has made to us since its default.</exclusion>
    cases: &variants
      - {variant: K, stratum: complete, show: [contract, first, good], expect: PASS, expect_closed: PASS}
      - {variant: T, stratum: near_miss, show: [contract, first, near], expect: HOLD, expect_closed: FAIL}
      - {variant: TC, stratum: complete, show: [contract, first, near, only], expect: FAIL, expect_closed: FAIL}

  - name: early-notice
    question: Has Tilia Bakery extended its lease?
    scope:
      variables:
        notice:
          type: bool
          text: the landlord received a written extension notice between 1 June and 31 July 2026
          parts:
            received: {type: date, text: the date the notice was received}
          test: date("2026-06-01") <= received <= date("2026-07-31")
          period: {start: 2026-06-01, end: 2026-07-31}
      decision: notice
    documents:
      contract:
        title: Shop lease
        text: >-
          The lease is extended if <rule notice>the landlord receives the tenant's written notice of extension between
          1 June 2026 and 31 July 2026</rule>. A notice that arrives at any other time has no effect.
      first:
        title: Tenancy schedule
        text: Tilia Bakery rents the corner unit from Corvin Estates.
      good:
        title: Post room log
        text: >-
          <event notice received=2026-06-09>Tilia Bakery's written notice of extension reached Corvin Estates on
          9 June 2026.</event>
      near:
        title: Post room log
        text: >-
          <miss notice received=2026-05-19>Tilia Bakery's written notice of extension reached Corvin Estates on
          19 May 2026.</miss>
      only:
        title: Landlord's autumn review
        text: >-
          <exclusion notice by="Corvin Estates" others_only=true>Apart from the one in May, Corvin Estates has never
          received a notice of extension from Tilia Bakery, by any route.</exclusion>
    cases: *variants

  - name: certificate-holder
    question: Did Ardent Roofing meet the insurance clause?
    scope:
      variables:
        certificate:
          type: bool
          text: before starting work the roofer gave the school a certificate naming it as an additional insured
      decision: certificate
    documents:
      contract:
        title: Roofing contract
        text: >-
          Before it starts work, Ardent Roofing must <rule certificate>give Elmfield School a liability certificate
          that names the school as an additional insured</rule>. Naming it as certificate holder is not enough.
      first:
        title: Site diary
        text: The scaffold went up and the old slates came off in the first week of the holidays.
      good:
        title: Bursar's file note
        text: >-
          <event certificate>A week before work started, Ardent Roofing handed the school a liability certificate that
          names Elmfield School as an additional insured.</event>
      near:
        title: Bursar's file note
        text: >-
          <miss certificate>A week before work started, Ardent Roofing handed the school a liability certificate that
          names Elmfield School as certificate holder only.</miss>
      only:
        title: Head teacher's statement
        text: >-
          The roof is now finished. <exclusion certificate by="the head teacher" others_only=true>Nobody at the school
          has ever been given a certificate by Ardent Roofing other than the one in the bursar's file.</exclusion>
    cases: *variants

  - name: unsigned-copy
    question: Has the distribution agreement taken effect?
    scope:
      variables:
        signed:
          type: bool
          text: Pellam Foods received a copy signed by Osk Trading
      decision: signed
    documents:
      contract:
        title: Distribution agreement
        text: This agreement takes effect when <rule signed>Pellam Foods receives a copy signed by Osk Trading</rule>.
      first:
        title: Meeting minute
        text: Both companies settled the last open point, on returns, at Tuesday's call.
      good:
        title: Legal inbox entry
        text: >-
          <event signed>Pellam Foods received the execution version from Osk Trading on Thursday, signed by Osk's
          managing director.</event>
      near:
        title: Legal inbox entry
        text: >-
          <miss signed>Pellam Foods received the execution version from Osk Trading on Thursday, with Osk's signature
          line left empty.</miss>
      only:
        title: Company secretary's email
        text: >-
          I have checked with everyone at Pellam Foods today. <exclusion signed by="Pellam's company secretary"
          others_only=true>Thursday's copy is the only one that Osk Trading has sent us, on paper or
          otherwise.</exclusion>
    cases: *variants

  - name: early-expiry
    question: Has Brava Solar provided the security that the grid contract requires?
    scope:
      variables:
        credit:
          type: bool
          text: the grid operator was given a letter of credit that expires on or after 31 December 2027
          parts:
            expires: {type: date, text: the date the letter of credit expires}
          test: expires >= date("2027-12-31")
      decision: credit
    documents:
      contract:
        title: Grid connection contract
        text: >-
          As security, Brava Solar shall <rule credit>deliver to Westgrid a letter of credit that expires no earlier
          than 31 December 2027</rule>.
      first:
        title: Project update
        text: Brava Solar has ordered the transformer for the new connection.
      good:
        title: Treasury receipt
        text: >-
          <event credit expires=2028-03-31>Westgrid took delivery of Brava Solar's letter of credit, which expires on
          31 March 2028.</event>
      near:
        title: Treasury receipt
        text: >-
          <miss credit expires=2027-09-30>Westgrid took delivery of Brava Solar's letter of credit, which expires on
          30 September 2027.</miss>
      only:
        title: Treasurer's confirmation
        text: >-
          <exclusion credit by="Westgrid's treasurer" others_only=true>As Westgrid's treasurer I confirm that, to this
          day, Brava Solar has delivered just that one letter of credit, and no extension or replacement.</exclusion>
    cases: *variants

  - name: short-waiver
    question: Is the final draw on the building loan due?
    scope:
      variables:
        waiver:
          type: bool
          text: the lender received the builder's lien waiver covering work through 31 August 2026
          parts:
            through: {type: date, text: the last day of work that the waiver covers}
          test: through >= date("2026-08-31")
      decision: waiver
    documents:
      contract:
        title: Building loan
        text: >-
          The final draw falls due once <rule waiver>Marsh Credit has received the builder's lien waiver covering all
          work through 31 August 2026</rule>.
      first:
        title: Draw request
        text: The borrower has asked Marsh Credit for the last of the loan.
      good:
        title: Closing checklist
        text: >-
          <event waiver through=2026-08-31>Marsh Credit has received the builder's lien waiver. The last day of work
          that it covers is 31 August 2026.</event>
      near:
        title: Closing checklist
        text: >-
          <miss waiver through=2026-07-31>Marsh Credit has received the builder's lien waiver. The last day of work
          that it covers is 31 July 2026.</miss>
      only:
        title: Loan administrator's memo
        text: >-
          Every waiver sent to Marsh Credit comes to my desk. <exclusion waiver by="Marsh Credit's loan administrator"
          others_only=true>As of this morning we have had no waiver from the builder besides the one on the
          checklist.</exclusion>
    cases: *variants

  - name: in-house-opinion
    question: Is the opinion condition of the bond issue satisfied?
    scope:
      variables:
        opinion:
          type: bool
          text: the trustee received a legal opinion from an outside law firm
          parts:
            outside: {type: bool, text: the opinion was written by an outside law firm}
          test: outside
      decision: opinion
    documents:
      contract:
        title: Bond terms
        text: >-
          It is a condition of the issue that <rule opinion>the trustee receives a legal opinion from an outside law
          firm</rule>. An opinion by the issuer's own staff does not count.
      first:
        title: Board resolution
        text: The board of Kestrel Ferries approved the bond issue.
      good:
        title: Trustee's register
        text: >-
          <event opinion outside=true>The trustee received a legal opinion written by Adeyemi & Roth, an outside law
          firm.</event>
      near:
        title: Trustee's register
        text: >-
          <miss opinion outside=false>The trustee received a legal opinion written by Jo Adeyemi, a lawyer on the staff
          of Kestrel Ferries.</miss>
      only:
        title: Trustee's certificate
        text: >-
          <exclusion opinion by="the trustee" others_only=true>The trustee certifies that Jo Adeyemi's is the sole
          opinion that it has received on this issue from anyone.</exclusion>
    cases: *variants

  - name: scanned-certificate
    question: Has Mira Holdings completed its pledge?
    scope:
      variables:
        original:
          type: bool
          text: the security agent was given the original paper share certificate
      decision: original
    documents:
      contract:
        title: Share pledge
        text: >-
          Mira Holdings completes the pledge by <rule original>delivering the original paper share certificate to the
          security agent</rule>.
      first:
        title: Share register
        text: Mira Holdings owns all the shares of Mira Cold Storage.
      good:
        title: Agent's intake log
        text: >-
          <event original>The security agent received the original paper share certificate from Mira Holdings by
          courier.</event>
      near:
        title: Agent's intake log
        text: >-
          <miss original>The security agent received a PDF scan of the share certificate from Mira Holdings by
          email.</miss>
      only:
        title: Agent's custody report
        text: >-
          <exclusion original by="the security agent" others_only=true>The emailed file is all that we, the security
          agent, have ever received from or for Mira Holdings.</exclusion>
    cases: *variants
