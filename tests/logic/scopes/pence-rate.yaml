variables:
  miles: {type: number, unit: miles, text: the business miles}
  pay: {type: number, unit: GBP, text: mileage, quote: 45p per mile, equals: miles * 0.45}
decision: pay
examples:
  - {facts: {miles: 52}, expect: 23.40}
