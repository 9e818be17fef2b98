"""Cases decided and wrong releases of `decide` with a small model, with and without a supplied scope.

python benchmarks/small_model.py SUITE [--arm scope|draft] [--family NAME] [--model M] [--api-base URL] [--cases]

As in a study, a draft releases when its checks pass. With --as-decide it waits to be confirmed, as in `decide`.
Every reply is kept in --out, so a stopped run goes on where it was.
"""

import argparse
import asyncio
import sys
from collections import Counter
from pathlib import Path

from encevra.agents.conditions import CONDITIONS
from encevra.agents.drivers import SOLVER
from encevra.agents.run import run_episode
from encevra.api.task import budget_for
from encevra.backbones.backbone import connect
from encevra.backbones.meter import Meter
from encevra.backbones.profile import profile_for
from encevra.budgets.accountant import Accountant
from encevra.store.calls import Journal
from encevra.store.database import open_store
from encevra.study.scoring.score import score
from encevra.study.suites.loading import load_suite

ARMS = {"scope": "decide --scope", "draft": "decide"}


def measures(case, transcript):
    scored, decidable = score(case, transcript), case.reference != "HOLD"
    offered = {"Yes": "PASS", "No": "FAIL"}.get(transcript.verdict.unconfirmed.rstrip("."))
    return {
        "cases": True,
        "decidable": decidable,
        "decided rightly": decidable and scored.correct,
        "wrong releases": scored.wrong_release or scored.unsupported,
        "held with the draft's answer": offered,
        "of which right": offered and offered == case.reference,
    }


async def play(cases, arm, options):
    totals, journal = Counter(), Journal(open_store(options.out / "calls.db"))
    async with connect(profile_for(options.model, options.api_base)) as backbone:
        for number, case in enumerate(cases, 1):
            task = case.task(scope=arm == "scope")
            meter = Meter(
                backbone,
                Accountant(budget_for(task, backbone.profile)),
                journal,
                f"{case.id} {arm}",
                generous=options.as_decide,
            )
            transcript = await run_episode(task, CONDITIONS["B3"], meter, driver=SOLVER)
            found = measures(case, transcript)
            totals.update(
                {name: int(bool(flag)) for name, flag in found.items()}, tokens=transcript.usage.charged_tokens
            )
            detail = f" {case.id}: {case.reference}, got {transcript.verdict.verdict}" if options.cases else ""
            print(f"{number}/{len(cases)}{detail}", file=sys.stderr, flush=True)
    return totals


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suite")
    parser.add_argument("--arm", choices=ARMS, action="append")
    parser.add_argument("--family", action="append")
    parser.add_argument("--model")
    parser.add_argument("--api-base")
    parser.add_argument("--cases", action="store_true", help="print each case's verdict; not for an unseen suite")
    parser.add_argument("--as-decide", action="store_true")
    parser.add_argument("--out", type=Path, default=Path("runs/small-model"))
    options = parser.parse_args()
    cases = [case for case in load_suite(options.suite).cases if not options.family or case.family in options.family]
    for arm in options.arm or ARMS:
        totals = asyncio.run(play(cases, arm, options))
        print(f"{ARMS[arm]}: " + ", ".join(f"{name} {count:,}" for name, count in totals.items()), flush=True)


if __name__ == "__main__":
    main()
