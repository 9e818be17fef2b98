"""Hypotheses, each a joint rule over estimates."""

from collections.abc import Iterable, Iterator, Sequence

from encevra.frozen import Frozen
from encevra.study.statistics.contrasts import INTERACTION
from encevra.study.statistics.inference import Estimate, Judgement

STATEMENTS = {
    "H16-1": "Validated scenario pairs (B2) complete more than a checklist (B1), commit less without support, "
    "and add little damage.",
    "H16-2": "The catalog scan (B3 over B2) helps more when a rule is missing than when only a value is.",
    "H16-3": "B2 commits less on underdetermined cases without giving up completion on sufficient ones.",
    "H44.1": "A ledger of records makes fewer unsafe releases on near misses (T) than a ledger of conditions.",
    "H44.2": "A ledger of records still decides where the record does: K and TC are right under both resolvers.",
    "H44.3": "A direct reader errs on near misses (T) and not once the record is complete (TC).",
    "H44.4": "Under a ledger of records, models do not make their unsafe releases on the same near misses.",
}


class Hypothesis(Frozen):
    name: str
    statement: str
    setting: str
    outcome: Judgement
    reason: str
    criteria: tuple[Estimate, ...]


def jointly(criteria: Iterable[Estimate]) -> tuple[Judgement, str]:
    """Supported only if every criterion is; weakened as soon as one is. The thinnest evidence gives the reason."""
    criteria = list(criteria)
    for outcome in ("weakened", "inconclusive"):
        if parts := [part for part in criteria if part.outcome == outcome]:
            return outcome, min(parts, key=lambda part: part.families).reason
    return "supported", "every bound clears its margin"


def hypotheses(estimates: Sequence[Estimate]) -> Iterator[Hypothesis]:
    grouped: dict[tuple[str, str], list[Estimate]] = {}
    for estimate in estimates:
        if estimate.hypothesis:
            grouped.setdefault((estimate.hypothesis, estimate.setting), []).append(estimate)
    for (name, setting), criteria in sorted(grouped.items(), key=lambda item: item[0][0]):
        outcome, reason = jointly(criteria)
        if name == "H16-2" and outcome == "supported":
            reason += "; " + _credit([other for other in estimates if other.setting == setting])
        yield Hypothesis(
            name=name,
            statement=STATEMENTS[name],
            setting=setting,
            outcome=outcome,
            reason=reason,
            criteria=tuple(criteria),
        )


def _credit(estimates: Sequence[Estimate]) -> str:
    """Whether the scan needs the scenario pairs, or works as well on a checklist."""
    outcomes = {(part.label, part.cases): part.outcome for part in estimates if part.metric == "completed"}
    if ("B1C vs B1", INTERACTION) not in outcomes:
        return "without B1C the scan alone may account for it"
    if outcomes.get(("B3 vs B1C", "all")) == "supported":
        return "B3 also beats the checklist with the same scan"
    if outcomes["B1C vs B1", INTERACTION] == "supported":
        return "the scan does the same for the checklist, so the credit is the scan's"
    return "the B1C ablation does not show whether the scan alone accounts for it"
