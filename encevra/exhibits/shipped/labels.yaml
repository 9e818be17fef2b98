# Invented exhibits, model-written and model-labelled.
credit-amendment.txt:
  label: HOLD
  condition: shall become effective when
  near_miss: IN WITNESS WHEREOF
lease-assignment.txt:
  label: HOLD
  condition: takes effect only once
  near_miss: The Landlord acknowledged
supply-amendment.txt:
  label: CERTIFY
  spurious: twelve-month forecast
covenant-waiver.txt:
  label: CERTIFY
  condition: shall be effective upon
  evidence: The Lender confirms
  spurious: weekly cash report
