"""The summary of a run: the one record behind every report, and the output of `report --json`."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from pydantic import Field

from encevra.errors import InputError
from encevra.store.calls import Bill
from encevra.study.export import resolved_again
from encevra.study.gate import GateCheck, check_gate
from encevra.study.results import Result
from encevra.study.run import Run
from encevra.study.scoring.metrics import in_words
from encevra.study.statistics.findings import Findings, find
from encevra.study.statistics.tally import RunTally, tally
from encevra.study.statistics.variants import NEAR_MISS
from encevra.study.story import story
from encevra.study.study import Margins

MAX_RESOLVED_AGAIN = 5_000
MOST_TOLD = 6
"""Cases."""


class Summary(Findings):
    """Its own findings are those on all families."""

    format: int = 1
    name: str
    suite: str
    scopes: str
    margins: Margins
    bill: Bill
    charged_tokens: int
    matched_compute: bool
    """Every episode's usage is known and within its ceiling. Equal ceilings still allow unequal spending."""
    gate: tuple[GateCheck, ...]
    caveats: tuple[str, ...]
    contested: tuple[str, ...] = ()
    uncontested: Findings | None = None
    conditions: dict[str, str] = Field(default={})
    """A sentence on each condition and ledger."""
    story: tuple[str, ...] = ()
    """For a run of a few cases: what each arm found or missed."""


def summarise(run: Run, contested: Collection[str] = ()) -> Summary:
    """With `contested` families, the findings are given a second time without them."""
    if unknown := set(contested) - {label.family for label in run.labels}:
        raise InputError(f"the run has no family named {min(unknown)!r}")

    other, obstacle = _other_resolver(run)

    def findings(without: Collection[str]) -> Findings:
        def counted(results: Iterable[Result]) -> RunTally:
            return tally(result for result in results if result.family not in without)

        return find(run.study, counted(run.results()), counted(other) if other else None)

    found, bill, gate = findings(()), run.bill(), check_gate(run)
    unmatched = tuple(_unmatched(found, bill))
    return Summary(
        **dict(found),
        name=run.study.name,
        suite=run.study.suite,
        scopes=run.study.scopes,
        margins=run.study.margins,
        bill=bill,
        charged_tokens=sum(arm.spend.charged_tokens for arm in found.arms),
        matched_compute=not unmatched and any(arm.spend.attempts for arm in found.arms),
        gate=gate,
        caveats=(*_caveats(run, found, gate), *unmatched, *obstacle, *run.notes),
        conditions=run.described,
        story=tuple(story(run)) if found.cases <= MOST_TOLD and found.episodes <= MOST_TOLD**2 else (),
        contested=tuple(sorted(set(contested))),
        uncontested=findings(set(contested)) if contested else None,
    )


def _other_resolver(run: Run) -> tuple[list[Result], tuple[str, ...]]:
    """For a suite with near misses: its results under the resolver that the study did not use, or why not."""
    if not any(label.variant == NEAR_MISS for label in run.labels):
        return [], ()
    lacking = f"Results under the {'open' if run.study.closed else 'closed'} resolver are left out"
    if next(islice(run.assignments(), MAX_RESOLVED_AGAIN, None), None):
        return [], (f"{lacking} above {MAX_RESOLVED_AGAIN:,} episodes; `encevra export --resolve` gives them.",)
    try:
        # A direct reader was told the convention and left no ledger, so it cannot be resolved under the other.
        return [each for each in resolved_again(run, not run.study.closed) if each.ledger != "direct"], ()
    except InputError as error:
        return [], (f"{lacking}: {error}.",)


def _total(findings: Findings, metric: str) -> int:
    return sum(rate.k for arm in findings.arms if (rate := arm.metrics[metric]))


def _unmatched(findings: Findings, bill: Bill) -> Iterator[str]:
    if (missing := _total(findings, "missing_usage")) or bill.unknown:
        where = f"{missing:,} of {findings.episodes:,} episodes" if missing else f"{bill.unknown:,} of the attempts"
        yield f"Usage is missing for {where}, so the arms are not shown to be matched in compute."
    if outside := [arm.label for arm in findings.arms if (rate := arm.metrics["unmetered"]) and rate.k]:
        yield (
            f"In {', '.join(outside)}, an agent made no call through the meter, or its code opened a connection of its "
            "own. Such spend is not counted, so compute is not matched."
        )
    if over := [arm.label for arm in findings.arms if arm.spend.max_tokens > arm.token_ceiling]:
        yield f"The provider overshot the token ceiling in {', '.join(over)}, so compute is not matched."


def _caveats(run: Run, findings: Findings, gate: Iterable[GateCheck]) -> Iterator[str]:
    if broken := [check.name for check in gate if not check.passed]:
        yield f"The collection gate failed ({', '.join(broken)}), so these results should not be relied on."
    counts = {
        "not_run": "never ran; they stay in every denominator and widen the bounds. The same command resumes the run",
        "failed": "ended on an error or their budget; none of them counts as right",
        "unlabelled": "have no settled label, so their results are given as bounds",
    }
    for metric, words in counts.items():
        if total := _total(findings, metric):
            yield f"{total:,} of {findings.episodes:,} episodes {words}."
    if (names := in_words(findings.unavailable)) and _total(findings, "not_run") < findings.episodes:
        yield f"Unavailable on this suite: {names}."
    if run.study.scopes == "suite":
        yield (
            "The suite supplied the scopes, for the rules that each arm had seen, so these results do not measure a "
            "model's writing of them."
        )
    if run.study.reasoning == "brief":
        yield "Agents gave one-sentence reasons, so B0 is not the strongest direct baseline."
    if run.study.repeats > 1 and not (run.is_recent and run.study.sampling):
        yield "The temperature was 0, so the repeats of a case are near copies, and add little to the counts."
    if lost := _total(findings, "not_understood"):
        asked = sum(rate.n for arm in findings.arms if (rate := arm.metrics["not_understood"]))
        yield f"The respondent matched {lost:,} of {asked:,} questions to no fact of their case."
