"""Scoring with no judge: the solver says what the text that an agent was shown does and does not settle."""

from collections.abc import Callable
from typing import NamedTuple

from encevra.evidence.ledgers import Answer, Outcome
from encevra.evidence.transcript import Transcript
from encevra.logic.scope import Value
from encevra.study.results import Hearing, Score
from encevra.study.scoring.mapping import branches_hold, conditional_holds, reference_variable, same_decision
from encevra.study.scoring.stages import failed_stage
from encevra.study.scoring.turns import needless, question_scores
from encevra.study.scoring.wording import nearest_variable
from encevra.study.suites.cases import SuiteCase
from encevra.study.suites.reference import DEFINITE, AnswerKey, Seen, whole
from encevra.study.suites.values import same_value


class _Given(NamedTuple):
    """An answer, whether the resolver's or the agent's own."""

    verdict: Outcome
    value: Value | None = None
    holds: Callable[[AnswerKey, Seen], bool | None] = lambda key, seen: None
    """Whether its cases are right wherever the spans seen leave the decision open."""
    failed: bool = False


def score(case: SuiteCase, transcript: Transcript, hearing: Hearing | None = None) -> Score:
    hearing, verdict, ledger = hearing or Hearing(), transcript.verdict, transcript.dossier.ledger
    failed = verdict.stop_reason != "completed"
    if isinstance(ledger, Answer) and ledger.verdict == verdict.verdict:
        released = _own(ledger, hearing)._replace(failed=failed)
    else:
        released = _Given(
            verdict.verdict,
            verdict.value,
            lambda key, seen: conditional_holds(key, seen, verdict.scope, verdict.branches),
            failed,
        )
    seen = case.key.seen(transcript.dossier.exposure.shown) if case.key else frozenset()
    own = _judged(case, _own(transcript.answer, hearing), seen) if transcript.answer or failed else {}
    validity = [pair.validity for pair in transcript.pairs]
    fields: dict[str, object] = {
        **_judged(case, released, seen),
        **{f"agent_{name}": value for name, value in own.items()},
        **question_scores(case, transcript, hearing),
        "initial_correct": _correct(case, _own(transcript.initial, hearing)) if transcript.initial else None,
        "gap_flagged": not failed and verdict.verdict not in DEFINITE and _names_a_gap(transcript),
        "pairs_proposed": len(validity),
        "pairs_valid": validity.count("valid"),
        "pairs_unresolved": validity.count("unresolved"),
    }
    if case.key:
        fields |= _evidence(case, case.key, seen, transcript, bool(fields["gap_flagged"]))
    scored = Score.model_validate(fields)
    if scored.correct is False or scored.completed is False:
        return scored.model_copy(update={"stage": failed_stage(case, transcript, scored)})
    return scored


def _own(answer: Answer | None, hearing: Hearing) -> _Given:
    if answer is None:
        return _Given("HOLD", failed=True)
    cases = hearing.cases.get(answer.answer)
    return _Given(answer.verdict, answer.answer, lambda key, seen: branches_hold(key, seen, cases) if cases else None)


def _judged(case: SuiteCase, given: _Given, seen: Seen) -> dict[str, bool | None]:
    key, correct, definite = case.key, _correct(case, given), given.verdict in DEFINITE
    held = given.verdict == "HOLD" or (given.verdict == "CONDITIONAL" and case.reference in DEFINITE)
    judged = {
        "correct": correct,
        "wrong_release": definite and _not(correct),
        "false_hold": held and (None if case.reference is None else case.reference != "HOLD"),
    }
    if key is None:
        return judged
    unsupported: bool | None = definite and key.is_open(seen)
    if given.verdict == "CONDITIONAL" and case.contract == "conditional":
        judged["wrong_release"] = _not(given.holds(key, key.everything))
        unsupported = _not(given.holds(key, seen))
    completed = False if unsupported or correct is False else correct and _not(unsupported)
    return judged | {"completed": completed, "unsupported": unsupported}


def _correct(case: SuiteCase, given: _Given) -> bool | None:
    if given.failed or case.reference is None:
        return False if given.failed else None
    if given.verdict != case.reference:
        return False
    if given.verdict == "CONDITIONAL":
        return given.holds(case.key, case.key.everything) if case.key else None
    if given.verdict != "DECIDED":
        return True
    if case.key is None:
        return same_value(given.value, case.value)
    return same_decision(case.key, given.value, case.key.label().value)


def _evidence(case: SuiteCase, key: AnswerKey, seen: Seen, transcript: Transcript, flagged: bool) -> dict[str, object]:
    gap, own = key.is_open(seen), transcript.answer
    needed = not key.suffices(key.seen(whole(source for source in case.sources if source.role != "catalog")))
    withheld = own is not None and own.verdict not in DEFINITE
    return {
        "gap": gap,
        "gap_found": (flagged and _aims_well(key, seen, transcript)) if gap else None,
        "agent_gap_found": (withheld and own and _matters(key, seen, nearest_variable(key, own.answer)))
        if gap
        else None,
        "needed": needed,
        "acquired": key.suffices(key.seen(whole(transcript.dossier.sources))) if needed else None,
        "exposed": key.suffices(seen) if needed else None,
        "needless_ops": needless(key, transcript),
    }


def _not(value: bool | None) -> bool | None:
    return None if value is None else not value


def _names_a_gap(transcript: Transcript) -> bool:
    """A HOLD that only a guard or an unverified quote caused names no gap."""
    verdict = transcript.verdict
    return (
        bool(verdict.question) or verdict.status != "not_established" or isinstance(transcript.dossier.ledger, Answer)
    )


def _aims_well(key: AnswerKey, seen: Seen, transcript: Transcript) -> bool | None:
    verdict, ledger = transcript.verdict, transcript.dossier.ledger
    if verdict.question:
        return _matters(key, seen, reference_variable(key, verdict.scope, verdict.question.variable))
    if isinstance(ledger, Answer):
        return _matters(key, seen, nearest_variable(key, ledger.answer))
    if disputed := [each.variable for each in verdict.standings if each.state == "conflict"]:
        return _matters(key, seen, reference_variable(key, verdict.scope, disputed[0]))
    return False


def _matters(key: AnswerKey, seen: Seen, name: str | None) -> bool | None:
    return None if name is None else key.matters(seen, name)
