# Review this scope, and reuse it with --scope. Edit a copy: `encevra verify` reports any change here.
variables:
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
decision: amount > 10000 and not exempt
