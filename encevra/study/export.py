"""A run's episodes as rows: as stored, resolved again, or set against a baseline."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from encevra.errors import InputError
from encevra.evidence.dossier import Dossier
from encevra.evidence.ledgers import Audit, Outcome, RecordSetLedger
from encevra.frozen import Frozen
from encevra.study.results import Result
from encevra.study.run import Run

if TYPE_CHECKING:
    from encevra.study.suites.cases import Suite


class Flip(Frozen):
    """One episode whose verdict differs from the baseline's on the same case and repeat."""

    episode: str
    case: str
    family: str
    repeat: int
    before: Outcome
    after: Outcome
    reference: Outcome | None


def flips(run: Run, arm: str, baseline: str) -> Iterator[Flip]:
    for assignment in run.assignments():
        if assignment.condition == arm:
            after, before = run.result(assignment), run.result(assignment._replace(condition=baseline))
            if after.verdict and before.verdict and after.verdict != before.verdict:
                about = after.model_dump(include=set(Flip.model_fields))
                yield Flip(**about, before=before.verdict, after=after.verdict)


def unchanged_suite(run: Run) -> "Suite":
    from encevra.study.suites.loading import load_suite

    suite = load_suite(run.study.suite)
    if not (suite.digest() == run.frozen["the suite"] if run.is_recent else _has_cases_of(suite, run)):
        raise InputError(f"the suite {run.study.suite} has changed since the run, so it cannot score it again")
    return suite


def _has_cases_of(suite: "Suite", run: Run) -> bool:
    """Where digests cannot be compared: whether the suite has each label and each text that the run stored."""
    cases = {case.id: case for case in suite.cases}
    for label in run.labels:
        case = cases.get(label.case)
        if case is None or (case.under(True) if run.study.closed else case).reference != label.reference:
            return False
    for result in run.results():
        case, transcript = cases[result.case], run.transcript(result.episode)
        texts = {case.question, *(each.text for each in case.complete + case.sources)}
        if transcript and any(each.text not in texts for each in transcript.dossier.sources):
            return False
    return True


def resolved_again(run: Run, closed: bool) -> Iterator[Result]:
    """Every stored ledger under one convention, scored against the reference under the same. Nothing is written."""
    from encevra.evidence.resolver import resolve
    from encevra.study.scoring.outcome import outcome

    assigned = {label.case for label in run.labels}
    cases = {case.id: case.under(closed) for case in unchanged_suite(run).cases if case.id in assigned}
    for result in run.results():
        case = cases[result.case]
        changes: dict[str, object] = {"reference": case.reference}
        if transcript := run.transcript(result.episode):
            dossier = _under(transcript.dossier, closed)
            again = transcript.model_copy(update={"dossier": dossier, "verdict": resolve(dossier)})
            changes |= outcome(case, again, result.hearing)
        yield result.model_copy(update=changes)


def _under(dossier: Dossier, closed: bool) -> Dossier:
    """Only a release is audited, so one that only the other convention gives is taken as passing its audit."""
    if dossier.closed == closed:
        return dossier
    draft, ledger = dossier.draft, dossier.ledger
    if draft and draft.audited is False:
        draft = draft.model_copy(update={"audited": True})
    if isinstance(ledger, RecordSetLedger) and ledger.audit and not ledger.audit.done:
        ledger = ledger.model_copy(update={"audit": Audit(done=True)})
    return dossier.model_copy(update={"closed": closed, "draft": draft, "ledger": ledger})


def row(result: Result, scopes: str) -> dict[str, Any]:
    """Flat, so that JSON Lines and CSV have the same keys."""
    fields = result.model_dump(mode="json", exclude={"hearing"})
    usage: dict[str, Any] = fields.pop("usage")
    score: dict[str, Any] = fields.pop("score")
    usage["usage_complete"] = usage.pop("complete")
    heard = {"asked": " | ".join(result.hearing.asked), "respondent_tokens": result.hearing.tokens}
    return fields | {"scopes": scopes} | usage | score | heard
