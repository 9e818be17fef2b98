"""The first stage that failed, in an episode that was not right."""

from encevra.evidence.dossier import Dossier, Draft
from encevra.evidence.ledgers import Answer, RecordSetLedger
from encevra.evidence.resolver import resolve
from encevra.evidence.transcript import Transcript
from encevra.study.results import Score, Stage
from encevra.study.scoring.mapping import reference_variable
from encevra.study.suites.cases import SuiteCase
from encevra.study.suites.reference import AnswerKey, outcome


def failed_stage(case: SuiteCase, transcript: Transcript, scored: Score) -> Stage:
    dossier, verdict = transcript.dossier, transcript.verdict
    if verdict.stop_reason != "completed":
        return "run"
    if scored.acquired is False or (scored.fewest_turns and scored.turns is None and case.key is None):
        return "acquisition"
    if scored.exposed is False:
        return "exposure"
    if isinstance(dossier.ledger, Answer):
        return "withheld" if dossier.ledger.verdict != verdict.verdict else "answer"
    if dossier.draft is None:
        return "scope"
    if verdict.verdict == "HOLD" and _right_unchecked(case, dossier, dossier.draft):
        return "withheld"
    if dossier.draft.author != "model" and not dossier.draft.amended:
        return "reading"
    if case.key is None:
        return "scope or reading"
    return "reading" if _misread(case.key, transcript) else "scope"


def _right_unchecked(case: SuiteCase, dossier: Dossier, draft: Draft) -> bool:
    """Whether the same scope and ledger give the reference, once no probe, audit or guard on a draft may object."""
    trusted = draft.model_copy(update={"author": "suite", "amended": False, "second": None, "faults": ()})
    ledger = dossier.ledger
    if isinstance(ledger, RecordSetLedger):
        ledger = ledger.model_copy(update={"audit": None})
    verdict = resolve(dossier.model_copy(update={"draft": trusted, "ledger": ledger, "holds": ()}))
    if case.key:
        return outcome(verdict) == outcome(case.key.label())
    return verdict.verdict == case.reference and case.value in (None, verdict.value)


def _misread(key: AnswerKey, transcript: Transcript) -> bool:
    """Whether a variable is settled that the text shown leaves open, or the reverse, or with another figure."""
    verdict = transcript.verdict
    truth = {each.variable: each for each in key.reading(key.seen(transcript.dossier.exposure.shown)).standings}
    for own in verdict.standings:
        if true := truth.get(reference_variable(key, verdict.scope, own.variable) or ""):
            # A model's bool may mean the opposite of the reference's, so only figures are compared.
            figures = type(own.value) is type(true.value) and not isinstance(own.value, bool | str)
            if (own.state == "settled") != (true.state == "settled") or (figures and own.value != true.value):
                return True
    return False
