"""Cases decided, wrong releases and tokens of `decide`, beside one plain call to the same model.

python benchmarks/quality.py [--suite S] [--skip N] [--limit N] [--model M] [--arms plain,bare,decide,scope,batch]

The plain call is shown the same sources and question, is told that a missing or failing record does not show that no
other exists, and has its answer released as given. `bare` is that call without that sentence. `scope` is `decide` with
the suite's own scope, and `batch` drafts one scope for all the cases that share their rules and question.
All cases run at once. Every reply is kept in --out, so a stopped run goes on where it was.
"""

import argparse
import asyncio
from collections import defaultdict
from pathlib import Path

from pydantic import BaseModel

from encevra.agents.conditions import CONDITIONS
from encevra.agents.drivers import SOLVER
from encevra.agents.run import run_episode
from encevra.api.drafting import shared_draft
from encevra.api.task import budget_for
from encevra.backbones.backbone import connect
from encevra.backbones.meter import Meter
from encevra.backbones.profile import profile_for
from encevra.budgets.accountant import Accountant
from encevra.documents.sources import Exposure
from encevra.evidence.dossier import Dossier
from encevra.evidence.ledgers import Answer, Outcome
from encevra.evidence.resolver import resolve
from encevra.evidence.transcript import Transcript
from encevra.prompts import render
from encevra.store.calls import Journal
from encevra.store.database import open_store
from encevra.study.scoring.score import score
from encevra.study.suites.loading import load_suite
from encevra.tools.passages import Passage

PLAIN = (
    "Reply in JSON with a `reason` and a `verdict`: PASS for yes, FAIL for no, DECIDED with the amount or ISO date "
    "alone in `value`, or HOLD if the evidence is not enough."
)


class Plain(BaseModel):
    reason: str
    verdict: Outcome
    value: str | float | None = None


async def plain(task, meter, told):
    passages = [Passage.whole(source) for source in task.sources]
    question = render("question", task=task, notes=[])
    question = question if told or task.closed else question.rpartition("\n")[0]
    prompt = "\n\n".join([render("sources", passages=passages), question, PLAIN])
    reply = await meter.extract(Plain, prompt, purpose="plain", max_tokens=4_000, described=True)
    answer = Answer(verdict=reply.verdict, answer=str(reply.value) if reply.verdict == "DECIDED" else reply.reason)
    exposure = Exposure(shown=[passage.span for passage in passages])
    dossier = Dossier(question=task.question, sources=task.sources, exposure=exposure, draft=None, ledger=answer)
    usage = meter.accountant.usage()
    return Transcript(initial=None, answer=answer, verdict=resolve(dossier), dossier=dossier, steps=(), usage=usage)


async def play(arm, cases, profile, journal):
    """The transcripts, and the tokens that belong to no one case."""

    async def one(case, task):
        meter = Meter(backbone, Accountant(budget_for(task, profile)), journal, f"{case.id} {arm}", generous=True)
        if arm in ("plain", "bare"):
            return await plain(task, meter, told=arm == "plain")
        return await run_episode(task, CONDITIONS["B3"], meter, driver=SOLVER)

    tasks, shared = [case.task(scope=arm == "scope") for case in cases], 0
    async with connect(profile) as backbone:
        if arm == "batch":
            groups = defaultdict(list)
            for number, task in enumerate(tasks):
                groups[task.question, tuple(each for each in task.sources if each.role == "rule")].append(number)
            for numbers in groups.values():
                draft, usage = await shared_draft([tasks[number] for number in numbers], backbone, journal)
                shared += usage.charged_tokens
                for number in numbers:
                    tasks[number] = tasks[number].model_copy(update={"draft": draft})
        return await asyncio.gather(*map(one, cases, tasks)), shared


def report(arm, cases, transcripts, shared, misses):
    rows = [(case, each, score(case, each)) for case, each in zip(cases, transcripts, strict=True)]
    decidable = [scored for case, _, scored in rows if case.reference not in ("HOLD", None)]
    wrong = sum(bool(scored.wrong_release or scored.unsupported) for *_, scored in rows)
    tokens = (shared + sum(each.usage.charged_tokens for each in transcripts)) // len(rows)
    print(
        f"{arm:<7} right {sum(bool(each.correct) for each in decidable)}/{len(decidable)} decidable, "
        f"{sum(bool(scored.correct) for *_, scored in rows)}/{len(rows)} in all; {wrong} wrong releases; "
        f"{tokens:,} tokens and {sum(each.usage.attempts for each in transcripts) / len(rows):.1f} calls a case"
    )
    for case, each, scored in rows if misses else ():
        if not scored.correct:
            print(f"  {case.id}: {case.value or case.reference}, not {each.verdict.verdict}. {each.verdict.answer}")


async def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--suite", default=str(Path(__file__).with_name("office-tuning.yaml")))
    parser.add_argument("--skip", type=int, default=0, help="leave out the first cases, as those tuned on")
    parser.add_argument("--limit", type=int)
    parser.add_argument("--arms", default="plain,decide")
    parser.add_argument("--model")
    parser.add_argument("--api-base")
    parser.add_argument("--plain-model", help="a profile that sends the plain call to another endpoint")
    parser.add_argument("--misses", action="store_true", help="list the cases that are not right")
    parser.add_argument("--out", type=Path, default=Path("runs/quality"))
    options = parser.parse_args()
    cases = load_suite(options.suite).cases[options.skip :][: options.limit]
    journal, arms = Journal(open_store(options.out / "calls.db")), options.arms.split(",")
    profile = profile_for(options.model, options.api_base)
    profiles = dict.fromkeys(arms, profile) | dict.fromkeys(
        ("plain", "bare"), profile_for(options.plain_model or profile)
    )
    played = await asyncio.gather(*(play(arm, cases, profiles[arm], journal) for arm in arms))

    print(f"{options.suite}: {len(cases)} cases from {len({case.family for case in cases})} families")
    for arm, (transcripts, shared) in zip(arms, played, strict=True):
        report(arm, cases, transcripts, shared, options.misses)
        lines = (each.model_dump_json() for each in transcripts)
        (options.out / f"{arm}.jsonl").write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
