# Review this scope, and reuse it with --scope. Edit a copy: `encevra verify` reports any change here.
variables:
  deposit:
    type: bool
    kind: requirement
    text: the tenant has paid the deposit
    quote: The keys are released when the tenant has paid a deposit of at least $500 by 2026-03-10.
    parts:
      sum_paid:
        type: number
        text: the sum paid
        unit: USD
      day:
        type: date
        text: the day of payment
    test: sum_paid >= 500 and day <= 2026-03-10
    period:
      end: 2026-03-10
  rent:
    type: number
    kind: requirement
    min: 0
    text: the rent paid
    quote: The rent paid must also total at least $1,000.
    unit: USD
    total: sum
  consent:
    type: bool
    kind: requirement
    text: each has consented
    quote: Ada and Björn must each have consented.
    parties:
    - Ada
    - Björn
  notice:
    type: bool
    kind: requirement
    text: the landlord has served a notice
    quote: The keys are not released if the landlord has served a notice.
decision: deposit and rent >= 1000 and consent and not notice
