variables:
  asked_on: {type: date, text: the date of the request}
  first_day: {type: date, text: the first day of the period claimed}
decision: asked_on - first_day < 28
examples:
  - {facts: {asked_on: 2021-09-15, first_day: 2021-09-13}, expect: true}
