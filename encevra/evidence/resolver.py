"""The one place where a verdict is made: a pure function of the dossier."""

import json
from typing import Any

from encevra.errors import InputError
from encevra.evidence.answers import held, released, yes_if
from encevra.evidence.dossier import Dossier, Draft, StopReason
from encevra.evidence.guards.coverage import not_read, unread_reasons, unsupported
from encevra.evidence.guards.model_scope import Objections, is_guarded, review, without_model_constraints
from encevra.evidence.ledgers import Answer, ConditionLedger, RecordLedger, RecordSetLedger
from encevra.evidence.observations import Observed, observe_packet
from encevra.evidence.packet import Packet
from encevra.evidence.questions import branches_of, question_for
from encevra.evidence.staleness import stale
from encevra.evidence.verdict import Binding, Branch, Standing, Verdict
from encevra.frozen import digest
from encevra.logic.expressions import names
from encevra.logic.reasons import because as because_of
from encevra.logic.scope import Status
from encevra.logic.solver import Check, check
from encevra.logic.working import unit_of, working

RULES_VERSION = 4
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
UNAUDITED = "The reading was not audited."
CONFIRM = "Confirm or edit the model's draft."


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
    return _unscoped(dossier, verdict="HOLD", answer=withheld[0], reasons=withheld)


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
    audit = dossier.ledger.audit if isinstance(dossier.ledger, RecordSetLedger) else None
    outdated = stale(draft.base or scope, dossier.sources) if draft.author != "model" else ()

    # In the order of their right to lead: a failed call is never worded as missing evidence.
    reasons = [*withheld, *outdated, *observed.unverified, *unread_reasons(dossier, packet), *conflicts]
    reasons += audit.faults if audit else ()
    if result.status == "not_established" and result.question is None:
        reasons.append(f"The solver could not decide: {result.reason}.")
    cases: tuple[Branch, ...] = ()
    conditional = scope.contract == "conditional" and result.witness is not None
    if not reasons and (result.decision is not None or conditional):
        reasons = unsupported(dossier, packet, observed, conditional=conditional)
    on_the_draft = result.decision if guards.problems and not reasons and names(scope.decision) else None
    reasons += guards.problems
    if not reasons and conditional:
        cases = branches_of(without_model_constraints(draft), observed)
        reasons = [] if cases else ["There are too many cases for a conditional answer."]
    unaudited = (audit is not None and not audit.done) or (draft.audited is False and is_guarded(draft))
    if not reasons and unaudited and (result.decision is not None or cases):
        reasons, cases = [UNAUDITED], ()

    decision = None if reasons else result.decision
    stands = decision is not None or (result.witness is not None and not (guards.problems or outdated))
    status: Status = "conflict" if conflicts else result.status if stands else "not_established"
    # The question is that of whichever reading of the rules is still open.
    asking, gap = guards.rival if guards.rival and not result.witness else (scope, result)
    question, outcomes, gap = question_for(dossier, asking, observed, gap)
    standings = tuple(_mattering(standing, gap) for standing in observed.standings)
    misread = [text for name, text in observed.misread if name in scope.reach(gap.matters)]
    because = because_of(scope, observed.facts, observed.given) if decision == 0 else ""
    needed = yes_if(asking, observed) if gap.matters and not (cases or reasons) else ""
    if decision is not None or cases:
        verdict, answer = released(scope, decision, cases, because)
    else:
        verdict, answer = "HOLD", held(asking, gap, [*reasons, *misread], conflicts, needed)
    notes = [needed, *(text for _, text in observed.misread), *guards.notes]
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
        because=because,
        unit=unit_of(scope),
        working=() if result.status == "conflict" or reasons else working(scope, observed.facts),
        assumed=observed.assumed,
        unconfirmed="" if on_the_draft is None else released(scope, on_the_draft, (), "")[1],
        notes=tuple(dict.fromkeys(note for note in notes if note not in reasons and note not in answer)),
        scope=scope,
        scope_author=draft.author + (", amended by the model" if draft.amended and draft.author != "model" else ""),
        unread=not_read(dossier, packet),
        binding=bind(dossier),
    )


def _review(dossier: Dossier, packet: Packet, observed: Observed, result: Check) -> Objections:
    if not names(packet.scope.decision):
        return Objections(packet.draft.faults or ("The scope has no conditions, so no record can bear on its answer.",))
    # The study ledgers are kept as they were published, with no check on the scope.
    if not is_guarded(packet.draft) or isinstance(dossier.ledger, RecordLedger | ConditionLedger):
        return Objections()
    found = review(packet, observed, result, dossier.declined)
    return Objections(found.problems + (CONFIRM,) * bool(found.problems), found.notes, found.rival)


def _conflicts(observed: Observed, result: Check) -> list[str]:
    if result.status == "conflict":
        return [f"The evidence and the scope cannot all be true{f': {result.reason}' if result.reason else ''}."]
    disputed = (each for each in observed.standings if each.state == "conflict" and each.variable in result.matters)
    return [f"In conflict on {each.text}. {each.note}" for each in disputed]


def _mattering(standing: Standing, gap: Check) -> Standing:
    return standing.model_copy(update={"matters": True}) if standing.variable in gap.matters else standing
