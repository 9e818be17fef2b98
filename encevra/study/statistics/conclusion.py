"""A study's result in one sentence, which claims no more than its bounds allow."""

from collections import Counter
from collections.abc import Sequence

from encevra.study.scoring.metrics import METRICS
from encevra.study.statistics.arms import ArmSummary
from encevra.study.statistics.hypotheses import jointly
from encevra.study.statistics.inference import MIN_FAMILIES, Estimate


def points(share: float) -> str:
    return f"{share * 100:+.1f}".replace("-", "−") if round(share * 100, 1) else "0.0"


def plural(amount: int, one: str, many: str) -> str:
    return f"{amount:,} {one if amount == 1 else many}"


def conclude(arms: Sequence[ArmSummary], contrasts: Sequence[Estimate]) -> str:
    if not arms or all(arm.spend.mean_tokens is None for arm in arms):
        return f"{'No episode has run' if arms else 'No family is left'}, so there is nothing to conclude."
    if arms[0].metrics["correct"] is None:
        return "No case has a label, so the arms can be compared only on their cost and their verdicts."
    measured = [part for part in contrasts if part.estimate is not None]
    if not measured:
        metric = "completed" if arms[0].metrics["completed"] else "correct"
        counts = (f"{rate.k} of {rate.n} for {arm.label}" for arm in arms if (rate := arm.metrics[metric]))
        return f"{METRICS[metric].label} came to {', '.join(counts)}; no two arms were compared."
    lead = next((part for part in measured if part.role == "primary"), measured[0])
    settings: dict[str, list[Estimate]] = {}
    for part in contrasts:
        if (part.label, part.role) == (lead.label, lead.role):
            settings.setdefault(part.setting, []).append(part)
    own = settings.pop(lead.setting)
    rest = Counter(jointly(parts)[0] for parts in settings.values())
    elsewhere = f" (in the other settings: {', '.join(f'{n} {word}' for word, n in rest.items())})" if rest else ""
    return f"{_effect(lead)}: {_ending(lead, own)}{elsewhere}."


def _effect(lead: Estimate) -> str:
    estimate, low, high = (points(value or 0) for value in (lead.estimate, lead.low, lead.high))
    where = f" ({lead.setting})" if lead.setting else ""
    return (
        f"Against {lead.baseline}{where}, {lead.treatment} changed {METRICS[lead.metric].label.lower()} by "
        f"{estimate} points (95% interval {low} to {high}) over {plural(lead.families, 'family', 'families')}"
    )


def _ending(lead: Estimate, parts: Sequence[Estimate]) -> str:
    if lead.families < MIN_FAMILIES:
        return "too few to support any claim"
    outcome = jointly(parts)[0]
    named = " and ".join(METRICS[part.metric].label.lower() for part in parts if part.outcome == outcome)
    if outcome == "weakened":
        return f"the bounds rule out meeting the margin on {named}"
    if outcome == "inconclusive" and lead.outcome == "supported":
        return f"that gain clears its margin, but the result on {named} is inconclusive"
    if outcome == "inconclusive":
        return "the result is inconclusive, which does not show that the two are alike"
    return "the bounds clear every margin" + (", in an exploratory comparison" if lead.role == "exploratory" else "")
