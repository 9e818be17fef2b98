# Review this scope, and reuse it with --scope. Edit a copy: `encevra verify` reports any change here.
variables:
  miles:
    type: number
    kind: fact
    min: 0
    text: the miles driven
  vehicle:
    type: enum
    kind: fact
    values:
    - car
    - bicycle
    text: the vehicle
  driven:
    type: date
    kind: fact
    text: the day of the journey
  payable:
    type: number
    kind: fact
    text: the mileage payable
    quote: Mileage is paid at 0.45 GBP a mile.
    equals: miles * 0.45
decision: payable if vehicle == "car" and driven <= as_of else 0
as_of: 2026-03-01
