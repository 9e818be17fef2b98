"""A verdict's first line: the answer with its reason, or the real cause of a HOLD."""

from encevra.evidence.ledgers import Outcome
from encevra.evidence.observations import Observed
from encevra.evidence.packet import some
from encevra.evidence.verdict import Branch
from encevra.logic.labels import amount_in_words, label, value_in_words
from encevra.logic.reasons import would_make_yes
from encevra.logic.scope import Scope, Value
from encevra.logic.solver import Check
from encevra.logic.working import unit_of

LONGEST = 300
"""A longer account of what would make the answer yes goes among the notes."""


def released(scope: Scope, decision: Value | None, cases: tuple[Branch, ...], because: str) -> tuple[Outcome, str]:
    reason = f": {because.rstrip('.')}." if because else ""
    if isinstance(decision, bool):
        return ("PASS", "Yes.") if decision else ("FAIL", f"No{reason or '.'}")
    if decision is not None:
        return "DECIDED", amount_in_words(decision, unit_of(scope)) + reason
    sentences = (f"If {case.text}: {value_in_words(case.decision)}." for case in cases if case.decision is not None)
    return "CONDITIONAL", " ".join(sentences)


def held(scope: Scope, gap: Check, reasons: list[str], conflicts: list[str], needed: str) -> str:
    """Evidence is called missing only when nothing else went wrong."""
    if reasons and reasons[0] in conflicts:
        return f"The evidence is in conflict, and the conflict can change the answer. {reasons[0]}"
    if reasons:
        return reasons[0]
    inputs = [name for name in gap.matters if not scope.variables[name].is_step] or gap.matters
    missing = some([label(scope, name) for name in inputs], separator="; ")
    return f"The evidence does not settle it. Still open: {missing}. {needed * (len(needed) <= LONGEST)}".strip()


def yes_if(scope: Scope, observed: Observed) -> str:
    needed = would_make_yes(scope, observed.facts, observed.given)
    return needed and f"Yes, if {needed}."
