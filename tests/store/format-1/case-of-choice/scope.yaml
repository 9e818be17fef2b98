# Review this scope, and reuse it with --scope. Edit a copy: `encevra verify` reports any change here.
variables:
  u3_large_client_leaves:
    type: bool
    kind: fact
    text: The large client leaves
    quote: our large client might leave
  u1_savings_real:
    type: bool
    kind: fact
    text: the savings are real
    quote: proof of the savings
  u2_key_engineers_stay:
    type: bool
    kind: fact
    text: key engineers stay
    quote: keeping key engineers
decision: u1_savings_real and u2_key_engineers_stay and not u3_large_client_leaves
