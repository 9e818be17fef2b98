variables:
  born: {type: date, text: the child's date of birth}
  died: {type: date, text: the date of the child's death}
  age: {type: int, text: the child's age, quote: before turning 18, equals: "years_between(born, died)"}
decision: age < 18
examples:
  - {facts: {born: 2009-03-02, died: 2021-09-08}, expect: true}
  - {facts: {died: 2021-09-08}, expect: HOLD}
