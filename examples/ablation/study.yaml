# Does a structured record of what is unresolved help, and is it the link to the decision that does?
#   encevra compare examples/ablation/study.yaml --model MODEL --out runs/ablation
# "Needed evidence found" is the recovery of missing conditions; "Damage" and "Needless acquisition" are its cost.
name: ablation
suite: pilot
probes: [probes.py]
conditions: [B0, flat, structured, unlinked]
repeats: 2
contrasts:
  - {treatment: structured, baseline: flat, primary: true}
  - {treatment: structured, baseline: unlinked}
  - {treatment: flat, baseline: B0}
