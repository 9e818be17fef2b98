# 24 cases, four conditions and two repeats: 192 episodes, and 5.76 million tokens at most.
#   encevra compare pilot --dry-run
#   encevra compare pilot --model MODEL --out runs/pilot
suite: pilot
conditions: [B0, B1, B2, B3]
repeats: 2
tokens: 30000
seed: 16
margins: {completion: 5, unsupported: 5, damage: 2}
contrasts:
  - {treatment: B2, baseline: B1, primary: true}
  - {treatment: B3, baseline: B2}
