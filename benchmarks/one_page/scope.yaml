variables:
  service: {type: int, unit: months, text: the employee's months of service}
  fee: {type: number, unit: GBP, text: the course fee}
  approved: {type: bool, text: the head of service has approved the course in writing}
  apprentice: {type: bool, kind: fact, text: the employee is an apprentice}
  warning: {type: bool, kind: fact, text: the employee is on a final written warning}
decision: (service >= 12 or apprentice) and fee <= 2500 and approved and not warning
