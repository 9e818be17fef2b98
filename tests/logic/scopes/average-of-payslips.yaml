variables:
  weeks: {type: list, text: the payslips, parts: {ending: date, gross: {type: number, unit: GBP, min: 0}}}
  average:
    type: number
    text: average weekly pay
    quote: on average at least £120 a week over the last 4 weeks
    equals: "mean(week.gross for week in sorted(weeks, key=lambda week: week.ending)[-4:])"
decision: average >= 120
examples:
  - facts:
      weeks:
        - {ending: 2026-03-07, gross: 410.00}
        - {ending: 2026-03-14, gross: 395.50}
        - {ending: 2026-03-21, gross: 98.00}
        - {ending: 2026-03-28, gross: 410.00}
    expect: true
