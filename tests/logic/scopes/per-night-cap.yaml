variables:
  nights: {type: list, text: the hotel nights, parts: {room: {type: number, unit: GBP, min: 0, text: the room charge}}}
  lodging:
    type: number
    unit: GBP
    text: lodging
    quote: reimbursed at cost up to £180 per night
    equals: sum(min(night.room, 180) for night in nights)
decision: lodging
examples:
  - {facts: {nights: [{room: 260.00}, {room: 95.00}]}, expect: 275}
