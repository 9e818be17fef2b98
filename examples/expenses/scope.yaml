question: How much is payable on the claim?
variables:
  trip_end: {type: date, text: the last day of the trip, quote: the end of the trip}
  received: {type: date, text: the day Finance received the claim, quote: A claim must reach Finance}
  place: {type: enum, values: [London, Elsewhere], text: the place of the hotel, quote: the limit for its place}
  nights: {type: int, min: 0, text: the hotel nights, quote: Each night is paid at cost}
  room_rate: {type: number, unit: GBP, min: 0, text: the cost of a night, quote: Each night is paid at cost}
  miles: {type: number, min: 0, text: the miles in the employee's own car, quote: Business travel in your own car}
  director_approved: {type: bool, text: a director approved the claim, quote: until a director has approved it}
  in_time:
    type: bool
    kind: fact
    text: the claim is in time
    quote: within 30 days of the end of the trip
    equals: received - trip_end <= 30
  hotels:
    type: number
    unit: GBP
    text: the hotel cost within the limit
    quote: up to the limit for its place
    equals: 'nights * min(room_rate, {"London": 180, "Elsewhere": 120}[place])'
  mileage: {type: number, unit: GBP, text: the mileage, quote: 45p a mile, equals: miles * 0.45}
  total: {type: number, unit: GBP, text: the claim after the limits, quote: after the limits below, equals: hotels + mileage}
decision: total if in_time and (total <= 750 or director_approved) else 0
examples:
  - facts: {trip_end: 2026-03-01, received: 2026-03-31, place: London, nights: 1, room_rate: 200, miles: 100}
    expect: 225
  - facts: {trip_end: 2026-03-01, received: 2026-04-01}
    expect: 0
  - facts: {in_time: true, total: 750.01}
    expect: HOLD
