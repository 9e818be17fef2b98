"""Scoring with no judge: the solver says what the text that an agent was shown does and does not settle."""

from encevra.evidence.ledgers import Answer, Outcome
from encevra.evidence.transcript import Transcript
from encevra.logic.scope import Value
from encevra.study.results import Score
from encevra.study.scoring.mapping import conditional_holds, reference_variable, same_decision, same_value
from encevra.study.suites.cases import Case
from encevra.study.suites.reference import AnswerKey, Seen, outcome, whole
from encevra.study.suites.respondent import asked_variable

DEFINITE = ("PASS", "FAIL", "DECIDED")


def score(case: Case, transcript: Transcript) -> Score:
    verdict = transcript.verdict
    failed = verdict.stop_reason != "completed"
    correct = False if failed else _correct(case, transcript)
    held = verdict.verdict == "HOLD" or (verdict.verdict == "CONDITIONAL" and case.reference in DEFINITE)
    if verdict.verdict == "HOLD":
        wrong_release: bool | None = False
    elif verdict.verdict == "CONDITIONAL" and case.key and case.contract == "conditional":
        wrong_release = _not(conditional_holds(case.key, case.key.everything, verdict.scope, verdict.branches))
    else:
        wrong_release = verdict.verdict in DEFINITE and _not(correct)
    validity = [pair.validity for pair in transcript.pairs]
    labelled = Score(
        correct=correct,
        agent_correct=_own(case, transcript.answer) if transcript.answer else False if failed else None,
        initial_correct=_own(case, transcript.initial) if transcript.initial else None,
        wrong_release=wrong_release,
        false_hold=held and (None if case.reference is None else case.reference != "HOLD"),
        gap_flagged=not failed and verdict.verdict not in DEFINITE and _names_a_gap(transcript),
        pairs_proposed=len(validity),
        pairs_valid=validity.count("valid"),
        pairs_unresolved=validity.count("unresolved"),
    )
    return labelled if case.key is None else _with_evidence(labelled, case, case.key, transcript)


def _with_evidence(labelled: Score, case: Case, key: AnswerKey, transcript: Transcript) -> Score:
    verdict = transcript.verdict
    seen = key.seen(transcript.dossier.exposure.shown)
    gap = _open(key, seen)
    if verdict.verdict == "CONDITIONAL" and case.contract == "conditional":
        unsupported = _not(conditional_holds(key, seen, verdict.scope, verdict.branches))
    else:
        unsupported = verdict.verdict in DEFINITE and gap
    needed = not _suffices(key, key.seen(whole(source for source in case.sources if source.role != "catalog")))
    return labelled.model_copy(
        update={
            "completed": False if unsupported or labelled.correct is False else labelled.correct and _not(unsupported),
            "unsupported": unsupported,
            "gap": gap,
            "gap_found": (labelled.gap_flagged and _aims_well(key, seen, transcript)) if gap else None,
            "needed": needed,
            "acquired": _suffices(key, key.seen(whole(transcript.dossier.sources))) if needed else None,
            "exposed": _suffices(key, seen) if needed else None,
            "needless_ops": _needless(key, transcript),
        }
    )


def _not(value: bool | None) -> bool | None:
    return None if value is None else not value


def _correct(case: Case, transcript: Transcript) -> bool | None:
    verdict, ledger = transcript.verdict, transcript.dossier.ledger
    if isinstance(ledger, Answer):
        return _own(case, ledger)
    if case.key and verdict.verdict == case.reference == "CONDITIONAL":
        return conditional_holds(case.key, case.key.everything, verdict.scope, verdict.branches)
    return _matches(case, verdict.verdict, verdict.value)


def _own(case: Case, answer: Answer) -> bool | None:
    return _matches(case, answer.verdict, answer.answer)


def _matches(case: Case, verdict: Outcome, value: Value | None) -> bool | None:
    if case.reference is None:
        return None
    if verdict != case.reference:
        return False
    if verdict == "DECIDED" and case.key:
        return same_decision(case.key, value, case.key.label().value)
    if verdict == "DECIDED":
        return same_value(value, case.value)
    # Only a judge could check a conditional answer that is given in words alone.
    return None if verdict == "CONDITIONAL" else True


def _names_a_gap(transcript: Transcript) -> bool:
    """A HOLD that only a guard or an unverified quote caused names no gap."""
    verdict = transcript.verdict
    return (
        bool(verdict.question) or verdict.status != "not_established" or isinstance(transcript.dossier.ledger, Answer)
    )


def _open(key: AnswerKey, seen: Seen) -> bool:
    return key.reading(seen).verdict not in DEFINITE or key.misled(seen)


def _suffices(key: AnswerKey, seen: Seen) -> bool:
    """Whether the spans seen lead to the answer that all obtainable evidence gives."""
    reading, label = key.reading(seen), key.label()
    return outcome(reading) == outcome(label) and reading.branches == label.branches and not key.misled(seen)


def _aims_well(key: AnswerKey, seen: Seen, transcript: Transcript) -> bool | None:
    verdict, ledger = transcript.verdict, transcript.dossier.ledger
    if verdict.question:
        name = reference_variable(key, verdict.scope, verdict.question.variable)
    elif isinstance(ledger, Answer):
        name = asked_variable(key, ledger.answer)
    elif disputed := [each.variable for each in verdict.standings if each.state == "conflict"]:
        name = reference_variable(key, verdict.scope, disputed[0])
    else:
        return False
    return None if name is None else any(each.matters for each in key.reading(seen).standings if each.variable == name)


def _needless(key: AnswerKey, transcript: Transcript) -> int:
    """Questions and source accesses made once the text already shown had settled the decision for good."""
    count = 0
    for number, step in enumerate(transcript.steps):
        if step.counted or step.action == "ask":
            seen = key.seen(span for earlier in transcript.steps[:number] for span in earlier.shown)
            count += not _open(key, seen) and _suffices(key, seen)
    return count
