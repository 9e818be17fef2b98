"""Wrong releases and right verdicts of `decide`, against a direct reader with the same model and budget.

python benchmarks/quality.py [--suite benchmarks/unseen.yaml] [--limit N] [--model M] [--api-base URL]

The direct reader is B0 with the `direct` ledger: it answers, may read and search, and its last answer is released.
Every reply is kept in --out, so a stopped run goes on where it was, and a raised limit pays only for the new cases.
"""

import argparse
import asyncio
import sys
from collections import defaultdict
from pathlib import Path

from encevra.agents.conditions import CONDITIONS
from encevra.agents.run import run_episode
from encevra.backbones.backbone import connect
from encevra.backbones.meter import Meter
from encevra.backbones.profile import profile_for
from encevra.budgets.accountant import Accountant
from encevra.store.calls import Journal
from encevra.store.database import open_store
from encevra.study.scoring.score import score
from encevra.study.suites.loading import load_suite

DIRECT, DECIDE, SCOPED, NO_SCAN = "direct reader", "decide", "decide --scope", "decide --condition B2"


def arms_of(case):
    yield DIRECT, case.task(), "B0", {"ledger": "direct"}
    yield DECIDE, case.task(), "B3", {"study": False}
    if case.key:
        yield SCOPED, case.task(scope=True), "B3", {"study": False}
    if case.stratum == "missing_rule":
        yield NO_SCAN, case.task(), "B2", {"study": False}


async def play(cases, profile, journal):
    rows = defaultdict(list)
    async with connect(profile) as backbone:
        for number, case in enumerate(cases, 1):
            for arm, task, condition, options in arms_of(case):
                meter = Meter(backbone, Accountant(), journal, f"{case.id} {arm}")
                transcript = await run_episode(task, CONDITIONS[condition], meter, **options)
                rows[arm].append((case, transcript, score(case, transcript)))
            print(f"{number}/{len(cases)}", file=sys.stderr, flush=True)
    return rows


def count(flags):
    flags = list(flags)
    return sum(map(bool, flags)), len(flags)


def measures(rows):
    holds = [scored for _, transcript, scored in rows if transcript.verdict.verdict == "HOLD" and scored.gap]
    return {
        "wrong or unsupported releases": count(scored.wrong_release or scored.unsupported for *_, scored in rows),
        "right, of decidable cases": count(scored.correct for case, _, scored in rows if case.reference != "HOLD"),
        "right, of all cases": count(scored.correct for *_, scored in rows),
        "HOLD on a real gap names a fact that matters": count(scored.gap_found for scored in holds),
        "unsupported, of missing-rule cases": count(
            scored.unsupported for case, _, scored in rows if case.stratum == "missing_rule"
        ),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--suite", default=str(Path(__file__).with_name("unseen.yaml")))
    parser.add_argument("--limit", type=int)
    parser.add_argument("--model")
    parser.add_argument("--api-base")
    parser.add_argument("--out", type=Path, default=Path("runs/quality"))
    options = parser.parse_args()
    cases = load_suite(options.suite).cases[: options.limit]
    journal = Journal(open_store(options.out / "calls.db"))
    rows = asyncio.run(play(cases, profile_for(options.model, options.api_base), journal))

    print(f"{len(cases)} cases from {len({case.family for case in cases})} families")
    table = {arm: measures(played) for arm, played in rows.items()}
    for arm, played in rows.items():
        tokens = sum(transcript.usage.charged_tokens for _, transcript, _ in played) // len(played)
        print(f"\n{arm} ({tokens:,} tokens a case)")
        for name, (k, n) in table[arm].items():
            if n:
                print(f"  {name:<46} {k}/{n}")
    ours, theirs = (table[arm]["wrong or unsupported releases"][0] for arm in (DECIDE, DIRECT))
    if theirs:
        print(f"\ndecide's wrong or unsupported releases are {ours / theirs:.2f} of the direct reader's")


if __name__ == "__main__":
    main()
