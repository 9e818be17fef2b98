variables:
  received: {type: date, text: the date of receipt}
  acknowledged: {type: date, text: the date of the acknowledgement}
holidays: GB-ENG
decision: working_days(received, acknowledged) <= 5
examples:
  - {facts: {received: 2026-04-01, acknowledged: 2026-04-10}, expect: true}
