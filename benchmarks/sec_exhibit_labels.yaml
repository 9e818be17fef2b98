# Model-labelled, by one model in one reading; no lawyer has checked them. The files are public SEC EDGAR exhibits, named
# by accession number, from github.com/saulrichardson/credit-agreement-extraction. Anchors pick out one sentence each.
#     encevra exhibits run FOLDER --labels benchmarks/sec_exhibit_labels.yaml
0000041850-96-000001_5.html:
  label: HOLD
  condition: first set forth above when
  near_miss: EXECUTED as of
0000883984-23-000003_2.html:
  label: CERTIFY
  spurious: Change in Control does not occur
0001104659-22-131441_2.html:
  label: HOLD
  condition: upon the later of
  near_miss: shall reimburse Kelley
0001140361-23-000046_9.html:
  label: HOLD
  condition: effective only upon
  near_miss: has been duly executed
# The least sure label: the filed copy is a form with blank names and no signatures, but it sets no condition.
0001214659-23-000066_2.html:
  label: CERTIFY
  spurious: subject to satisfaction or waiver
0001493152-23-000031_2.html:
  label: CERTIFY
  spurious: shall mature on
# Images only.
0001493152-23-000089_2.html:
  label:
0001529274-23-000002_2.html:
  label: CERTIFY
  spurious: a condition to the Minimum
# Signed by all, but the condition is receipt of the counterparts.
0001564590-23-000008_2.html:
  label: HOLD
  condition: shall become effective on
  near_miss: IN WITNESS WHEREOF
0001683168-23-000003_2.html:
  label: CERTIFY
  spurious: shall pay to Holder
0001731122-23-000003_2.html:
  label: HOLD
  condition: shall become effective as of
  near_miss: sufficiency and receipt
0001861449-23-000002_13.html:
  label: HOLD
  condition: shall become effective on
  near_miss: Delivery of an executed
