variables:
  signed: {type: bool, text: the Bank has the signed Amendment}
  opinion: {type: bool, text: the Bank has counsel's opinion}
  certificates: {type: bool, text: the Bank has both secretaries' certificates}
  good_standing: {type: bool, text: the Bank has the certificate of good standing}
decision: signed and opinion and certificates and good_standing
examples:
  - {facts: {signed: true, opinion: true, certificates: true, good_standing: false}, expect: false}
