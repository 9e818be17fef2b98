"""The one place where a verdict is made: a pure function of the dossier."""

import json
from typing import Any

from encevra.errors import InputError
from encevra.evidence.coverage import not_read, unread_reasons, unsupported
from encevra.evidence.dossier import Dossier, Draft, StopReason
from encevra.evidence.guards import Review, is_guarded, is_unconditional, review, without_model_constraints
from encevra.evidence.ledgers import Answer, ConditionLedger, Outcome, RecordLedger
from encevra.evidence.observations import Observed, observe_packet
from encevra.evidence.packet import Packet, some
from encevra.evidence.questions import branches_of, question_for
from encevra.evidence.verdict import Binding, Branch, Standing, Verdict
from encevra.frozen import digest
from encevra.logic.expressions import names
from encevra.logic.scope import Status, Value
from encevra.logic.solver import Check, check
from encevra.logic.wording import in_words, label, value_in_words

RULES_VERSION = 3
"""Raise it whenever a change to the resolver's rules could change a verdict."""

STOPPED: dict[StopReason, str] = {
    "token_budget": "The token budget ran out before the reading was finished.",
    "run_cap": "The run's cap was reached before the reading was finished.",
    "invalid_output": "The model gave no usable reply.",
    "provider_error": "A call to the model failed.",
    "prompt_truncated": "The model's server cut the prompt short.",
    "probe_error": "A probe failed.",
    "solver_timeout": "The solver ran out of time.",
    "not_a_decision": "This question is a look-up, not a decision: there is no rule to apply to the records.",
}


def resolve(dossier: Dossier) -> Verdict:
    withheld = [*([] if dossier.stop_reason == "completed" else [STOPPED[dossier.stop_reason]]), *dossier.holds]
    if dossier.stop_reason == "not_a_decision":
        return _unscoped(dossier, verdict="HOLD", answer=withheld[0], reasons=withheld)
    if isinstance(dossier.ledger, Answer):
        if not withheld:
            return _unscoped(dossier, verdict=dossier.ledger.verdict, answer=dossier.ledger.answer)
    elif dossier.draft is None:
        withheld = withheld or ["No scope was written, so there are no conditions to check."]
    else:
        try:
            return _scoped(dossier, dossier.draft, withheld)
        except InputError as error:
            withheld.append(f"The evidence could not be put to the solver: {error}.")
    return _unscoped(dossier, verdict="HOLD", answer=f"Not established. {withheld[0]}", reasons=withheld)


def bind(dossier: Dossier) -> Binding:
    """A stored verdict is stale once its binding differs from this."""
    draft, ledger = dossier.draft, dossier.ledger
    evidence = dossier.model_dump(mode="json", exclude={"sources": {"__all__": {"path"}}})
    scope = evidence.pop("draft")
    record = "closed" if dossier.closed else "open"
    return Binding(
        scope=digest(json.dumps(scope)) if draft else "",
        evidence=digest(json.dumps(evidence, sort_keys=True)),
        contract=draft.scope.contract if draft else "single",
        method=f"{ledger.kind if ledger else 'no'} ledger, {record} record, resolver {RULES_VERSION}",
    )


def _unscoped(dossier: Dossier, **fields: Any) -> Verdict:
    return Verdict(status="not_established", stop_reason=dossier.stop_reason, binding=bind(dossier), **fields)


def _scoped(dossier: Dossier, draft: Draft, withheld: list[str]) -> Verdict:
    packet, scope = Packet(dossier, draft), draft.scope
    observed = observe_packet(dossier, packet)
    result = check(scope, observed.facts, observed.given, dossier.declined)
    guards = _review(dossier, packet, observed, result)
    conflicts = _conflicts(observed, result)

    reasons = [*conflicts, *withheld, *observed.unverified, *unread_reasons(dossier, packet), *guards.problems]
    if result.status == "not_established":
        reasons.append(f"The solver could not decide: {result.reason}.")
    cases: tuple[Branch, ...] = ()
    conditional = scope.contract == "conditional" and result.witness is not None
    if not reasons and (result.decision is not None or conditional):
        reasons = unsupported(dossier, packet, observed, conditional=conditional)
    if not reasons and conditional:
        cases = branches_of(without_model_constraints(draft), observed)
        reasons = [] if cases else ["There are too many cases for a conditional answer."]

    decision = None if reasons else result.decision
    stands = decision is not None or (result.witness is not None and not guards.problems)
    status: Status = "conflict" if conflicts else result.status if stands else "not_established"
    # The question is that of whichever reading of the rules is still open.
    asking, gap = guards.rival if guards.rival and not result.witness else (scope, result)
    question, outcomes, gap = question_for(dossier, asking, observed, gap)
    standings = tuple(_mattering(standing, gap) for standing in observed.standings)
    verdict, answer = _answer(decision, cases, status, reasons, [label(scope, name) for name in gap.matters])
    timed_out = result.timed_out and dossier.stop_reason == "completed"
    return Verdict(
        verdict=verdict,
        answer=answer,
        value=decision,
        status=status,
        stop_reason="solver_timeout" if timed_out else dossier.stop_reason,
        witness=gap.witness,
        witness_of="" if asking.decision == scope.decision else asking.decision,
        question=question,
        outcomes=outcomes,
        branches=cases,
        citations=tuple(dict.fromkeys((*(c for each in standings for c in each.citations), *packet.encoded))),
        standings=standings,
        reasons=tuple(dict.fromkeys(reasons)),
        notes=tuple(dict.fromkeys((*(text for _, text in observed.misread if text not in reasons), *guards.notes))),
        scope=scope,
        scope_author=draft.author + (", amended by the model" if draft.amended and draft.author != "model" else ""),
        unread=not_read(dossier, packet),
        binding=bind(dossier),
    )


def _review(dossier: Dossier, packet: Packet, observed: Observed, result: Check) -> Review:
    scope = packet.scope
    if not names(scope.decision) and (packet.draft.faults or not is_unconditional(packet)):
        return Review(
            packet.draft.faults or ("The scope has no conditions, and no quoted rule says that there are none.",)
        )
    # The study ledgers are kept as they were published, with no check on the scope.
    if not is_guarded(packet.draft) or isinstance(dossier.ledger, RecordLedger | ConditionLedger):
        return Review()
    found = review(packet, observed, result, dossier.declined)
    confirm = (f"Confirm or edit the model's draft: {in_words(scope, scope.decision)}.",) if found.problems else ()
    return Review(found.problems + confirm, found.notes, found.rival)


def _conflicts(observed: Observed, result: Check) -> list[str]:
    if result.status == "conflict":
        return ["The evidence and the scope's constraints cannot all be true."]
    disputed = (each for each in observed.standings if each.state == "conflict" and each.variable in result.matters)
    return [f"In conflict on {each.variable}. {each.note}" for each in disputed]


def _mattering(standing: Standing, gap: Check) -> Standing:
    return standing.model_copy(update={"matters": True}) if standing.variable in gap.matters else standing


def _answer(
    decision: Value | None, cases: tuple[Branch, ...], status: Status, reasons: list[str], open_: list[str]
) -> tuple[Outcome, str]:
    if isinstance(decision, bool):
        return ("PASS", "Yes.") if decision else ("FAIL", "No.")
    if decision is not None:
        return "DECIDED", str(decision)
    if cases:
        sentences = (f"If {case.text}: {value_in_words(case.decision)}." for case in cases if case.decision is not None)
        return "CONDITIONAL", " ".join(sentences)
    if status == "conflict":
        return "HOLD", "The evidence is in conflict, and the conflict can change the answer."
    if status == "witnessed_gap":
        return "HOLD", f"The evidence does not settle it. Still open: {some(open_, separator='; ')}."
    return "HOLD", f"Not established. {reasons[0]}"
