"""Does a study on the large suite call a true gain of 15 points supported, and no gain unsupported?

python benchmarks/large_suite.py [--seed 0]

Each arm is handed all the evidence, and gives the reference answer on its own random share of the cases.
"""

import argparse
import random
import tempfile

import encevra
from encevra.study.study import Contrast, Study
from encevra.testing import Scripted

SHARES = {"base": 0.60, "same": 0.60, "better": 0.75}


def scripted_arm(name, cases, dice):
    right = set(dice.sample([case.id for case in cases], round(SHARES[name] * len(cases))))
    # Two cases of a family may have the same complete packet; they then take turns.
    waiting = {}
    for case in cases:
        waiting.setdefault(case.complete, []).append(case)

    async def run(episode):
        case = waiting[episode.task.sources].pop()
        wrong = "FAIL" if case.reference == "PASS" else "PASS"
        return encevra.Answer(verdict=case.reference if case.id in right else wrong)

    run.__name__ = name
    return encevra.agent(run)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=0)
    dice, cases = random.Random(parser.parse_args().seed), encevra.load_suite("large").cases
    study = Study(
        suite="large",
        ledgers="direct",
        conditions=[f"FULL+{name}" for name in SHARES],
        contrasts=[
            Contrast(treatment=f"FULL+{name}", baseline="FULL+base", primary=True) for name in ("better", "same")
        ],
    )
    model = Scripted(lambda _: {"reason": "Unread.", "verdict": "unknown"})
    with tempfile.TemporaryDirectory() as folder:
        arms = [scripted_arm(name, cases, dice) for name in SHARES]
        comparison = encevra.compare(study, agent=arms, model=model, out=folder, report=False)
    for part in comparison.contrasts:
        if part.metric == "completed":
            bounds = f"{100 * part.judged_low:+.1f} to {100 * part.judged_high:+.1f}"
            print(f"{part.label}: {100 * part.estimate:+.1f} points ({bounds}), {part.outcome}")
    print(comparison.conclusion)


if __name__ == "__main__":
    main()
