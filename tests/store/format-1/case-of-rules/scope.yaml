# Review this scope, and reuse it with --scope. Edit a copy: `encevra verify` reports any change here.
variables:
  u2_supplier_approved:
    type: bool
    kind: fact
    text: The supplier is approved
    quote: The supplier is approved
  u1_budget_holder_signed:
    type: bool
    kind: fact
    text: The budget holder has signed
    quote: The budget holder has signed
  amount:
    type: number
    kind: fact
    text: the purchase amount
    quote: A purchase of more than 10,000 units needs a review.
  exempt:
    type: bool
    kind: fact
    text: the purchase is exempt research
    quote: A purchase needs no review if it is exempt research.
decision: (amount > 10000 and not exempt) and u1_budget_holder_signed and u2_supplier_approved
