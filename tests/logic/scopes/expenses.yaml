variables:
  spent: {type: date, text: the date of the expense}
  submitted: {type: date, text: the date of the claim}
  category: {type: enum, values: [hotel, meal, mileage, fare, fine], text: the type of expense}
  place: {type: enum, values: [London, Rest of UK, Overseas], text: the hotel's location}
  days: {type: int, min: 1, text: the number of nights or days}
  miles: {type: number, unit: miles, min: 0, text: the business miles}
  amount: {type: number, min: 0, text: the amount claimed}
  currency: {type: enum, values: [GBP, EUR, USD], text: the currency}
  alcohol: {type: number, min: 0, text: the cost of alcohol, assume: 0}
  receipt: {type: bool, text: there is an itemised receipt}
  approved: {type: bool, text: a Director has approved it}
  rate: {type: number, text: the rate of exchange, equals: '{"GBP": 1, "EUR": 0.85, "USD": 0.78}[currency]'}
  cost: {type: number, unit: GBP, text: the cost, equals: 'miles * 0.45 if category == "mileage" else amount * rate'}
  late: {type: bool, text: the claim is late, quote: Late claims are not paid, equals: submitted - spent > 30}
  allowed:
    type: number
    unit: GBP
    text: the amount allowed
    equals: >-
      min(cost, days * {"London": 180, "Rest of UK": 120, "Overseas": 200}[place]) if category == "hotel"
      else min((amount - alcohol) * rate, 40 * days) if category == "meal"
      else 0 if category == "fine" else cost
decision: 0 if late or (cost > 25 and category != "mileage" and not receipt) or (cost > 500 and not approved) else allowed
examples:
  - facts: {spent: 2026-03-02, submitted: 2026-03-09, category: hotel, place: London, days: 2, amount: 410, currency: GBP, receipt: true}
    expect: 360
  - facts: {spent: 2026-03-04, submitted: 2026-03-06, category: mileage, miles: 52}
    expect: 23.40
  - facts: {spent: 2026-03-05, submitted: 2026-03-12, category: meal, days: 1, amount: 58, alcohol: 14, currency: EUR, receipt: true}
    expect: 37.40
  - facts: {spent: 2026-01-20, submitted: 2026-03-10, category: fare, amount: 18.50, currency: GBP, receipt: false}
    expect: 0
  - facts: {spent: 2026-03-09, submitted: 2026-03-16, category: hotel, place: Rest of UK, days: 5, amount: 575, currency: GBP, receipt: true}
    expect: HOLD
  - facts: {spent: 2026-03-11, submitted: 2026-03-12, category: fare, amount: 132.40, currency: GBP, receipt: true}
    expect: 132.40
  - facts: {spent: 2026-03-05, submitted: 2026-03-12, category: meal, days: 1, amount: 9.50, currency: GBP, receipt: true}
    expect: 9.50
