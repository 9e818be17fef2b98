"""A study's result in a few sentences, which claim no more than its bounds allow."""

from collections import Counter
from collections.abc import Sequence
from math import comb

from encevra.study.scoring.metrics import METRICS
from encevra.study.statistics.arms import ArmSummary, Identical, Rate
from encevra.study.statistics.hypotheses import jointly
from encevra.study.statistics.inference import MIN_FAMILIES, Estimate
from encevra.study.statistics.intervals import ALPHA, resample
from encevra.study.statistics.tally import Arm, RunTally


def points(share: float) -> str:
    return f"{share * 100:+.1f}".replace("-", "−") if round(share * 100, 1) else "0.0"


def plural(amount: int, one: str, many: str) -> str:
    return f"{amount:,} {one if amount == 1 else many}"


def conclude(
    tally: RunTally,
    arms: Sequence[ArmSummary],
    contrasts: Sequence[Estimate],
    identical: Sequence[Identical],
    seed: int,
) -> str:
    if not arms or all(arm.spend.mean_tokens is None for arm in arms):
        return f"{'No episode has run' if arms else 'No family is left'}, so there is nothing to conclude."
    if arms[0].metrics["correct"] is None:
        return "No case has a label, so the arms can be compared only on their cost and their verdicts."
    ranking = _ranking(tally, arms, seed)
    measured = [part for part in contrasts if part.estimate is not None and part.role != "own answer"]
    if not measured:
        return ranking
    lead = next((part for part in measured if part.role == "primary"), measured[0])
    settings: dict[str, list[Estimate]] = {}
    for part in contrasts:
        if (part.label, part.role) == (lead.label, lead.role):
            settings.setdefault(part.setting, []).append(part)
    own = settings.pop(lead.setting)
    rest = Counter(jointly(parts)[0] for parts in settings.values())
    elsewhere = f" (in the other settings: {', '.join(f'{n} {word}' for word, n in rest.items())})" if rest else ""
    twins = (pair for pair in identical if {pair.first, pair.second} == {lead.treatment, lead.baseline})
    if any(pair.rate.k == pair.rate.n for pair in twins):
        return (
            f"{ranking} {lead.treatment} and {lead.baseline} closed on the same scope, evidence and ledger in every "
            "episode, so their verdicts could not differ."
        )
    return f"{ranking} {_effect(lead)}: {_ending(lead, own)}{elsewhere}."


def _ranking(tally: RunTally, arms: Sequence[ArmSummary], seed: int) -> str:
    """Which arm did best, at what cost, and whether that is established."""
    metric = "completed" if arms[0].metrics["completed"] else "correct"
    scored = [(arm, rate) for arm in arms if (rate := arm.metrics[metric]) and rate.n]
    (best, top), *rest = sorted(scored, key=lambda each: -each[1].k / each[1].n)
    name = METRICS[metric].label.lower()
    if not rest:
        return f"{name.capitalize()} came to {_share(top)} for {best.label}, the only arm, at {_cost(best)}."
    if any(rate.unresolved and (rate.k + rate.unresolved) * top.n >= top.k * rate.n for _, rate in rest):
        waiting = plural(sum(rate.unresolved for _, rate in scored), "episode", "episodes")
        return f"The arms are not ranked, since {waiting} with no result or no label could change their order."
    if tied := [arm for arm, rate in rest if rate.k * top.n == top.k * rate.n]:
        cheapest = min(best, *tied, key=lambda arm: arm.spend.mean_tokens or 0)
        labels = f"{', '.join(arm.label for arm in (best, *tied[:-1]))} and {tied[-1].label}"
        return f"{labels} tied on {name}, at {_share(top)}; {cheapest.label} spent least, {_cost(cheapest)}."
    second, next_rate = rest[0]
    sides = (Arm(arm.condition, arm.ledger, arm.model, arm.token_ceiling) for arm in (best, second))
    lead = tally.difference(next(sides), next(sides), metric, tally.select())
    # The two were picked after the fact, so the interval allows for every pair that might have been.
    low, _ = resample([lead], seed).interval(ALPHA / comb(len(scored), 2))
    established = lead.observed.size >= MIN_FAMILIES and low > 0 and lead.observed.std() > 1e-9
    return (
        f"{best.label} did best on {name}: {_share(top)} at {_cost(best)}, against {_share(next_rate)} at "
        f"{_cost(second)} for {second.label}. That lead {'is established' if established else 'is not established'}."
    )


def _share(rate: Rate) -> str:
    return f"{rate.k:,} of {rate.n:,} ({rate.k / rate.n:.0%})"


def _cost(arm: ArmSummary) -> str:
    spend = arm.spend
    price = (
        f" (${spend.cost * (spend.mean_tokens or 0) / spend.charged_tokens:,.4f})"
        if spend.cost and spend.charged_tokens
        else ""
    )
    return f"{spend.mean_tokens or 0:,.0f} tokens{price} an episode"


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
