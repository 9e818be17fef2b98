"""What a pilot says about the next study: the families it needs, and the effect it could detect."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from statistics import NormalDist

import numpy as np

from encevra.frozen import Frozen
from encevra.study.results import Result
from encevra.study.statistics.inference import MIN_FAMILIES, MarginClaim
from encevra.study.statistics.intervals import ALPHA, Floats
from encevra.study.statistics.tally import tally

POWER = 0.8
MOST_FAMILIES = 100_000
_Z_ALPHA, _Z_POWER = NormalDist().inv_cdf(1 - ALPHA / 2), NormalDist().inv_cdf(POWER)


class ConfirmationPlan(Frozen):
    """Families with such cases that a new study needs to clear one margin, four times in five."""

    label: str
    setting: str
    metric: str
    cases: str
    margin: float
    pilot_families: int
    deviation: float
    """The standard deviation of the pilot's family differences, at its upper 80% limit."""
    assumed: float
    """The true effect planned for: twice a margin of benefit, or no harm at all."""
    families: int | None
    observed: float
    families_if_observed: int | None
    """If the pilot's own estimate is the truth; None if that would not clear the margin."""


def _clearance(effect: float, deviation: float, families: int) -> float:
    """The value that the lower bound of `intervals.resample` exceeds with probability POWER, in closed form."""
    error, mean_weight = deviation / math.sqrt(families), 1 / (families + 1)
    unseen = (1 + effect) * (1 - (ALPHA / 2) ** (1 / families) - mean_weight)
    return effect - (1 + effect) * mean_weight - math.hypot(_Z_ALPHA * error, unseen) - _Z_POWER * error


def _deviation(measured: float, effect: float, cases_per_family: float) -> float:
    """An effect arrives in whole cases, so it brings variance even where the pilot saw none."""
    return max(measured, math.sqrt(abs(effect) * (1 - abs(effect)) / cases_per_family))


def families_needed(effect: float, margin: float, deviation: float, cases_per_family: float) -> int | None:
    """With higher as better. None if no study of up to MOST_FAMILIES would do."""
    spread, sizes = _deviation(deviation, effect, cases_per_family), range(MIN_FAMILIES, MOST_FAMILIES + 1)
    index = bisect_left(sizes, True, key=lambda size: _clearance(effect, spread, size) > margin)
    return sizes[index] if index < len(sizes) else None


def _cautious_deviation(values: Floats) -> float:
    """A small pilot tends to understate variance, so plan on its upper 80% limit."""
    from scipy.special import chdtri

    freedom = values.size - 1
    return min(1.0, float(values.std(ddof=1)) * math.sqrt(freedom / float(chdtri(freedom, POWER))))


def confirmation(claim: MarginClaim, cases_per_family: float) -> ConfirmationPlan | None:
    about, values = claim.about, claim.terms[0].observed
    if values.size < 2:
        return None
    sign = 1 if about.better == "higher" else -1
    margin, deviation, observed = sign * about.margin, _cautious_deviation(values), float(values.mean())
    assumed = min(1.0, max(0.0, 2 * margin))
    return ConfirmationPlan(
        **about.model_dump(include={"label", "setting", "metric", "cases", "margin"}),
        pilot_families=values.size,
        deviation=deviation,
        assumed=sign * assumed or 0.0,
        families=families_needed(assumed, margin, deviation, cases_per_family),
        observed=observed,
        families_if_observed=families_needed(sign * observed, margin, deviation, cases_per_family),
    )


def smallest_effect(results: Iterable[Result], baseline: str) -> float | None:
    """The least gain in completion (accuracy, on labels alone) that a new arm could show over `baseline`.

    It is a share, on the same families, told from zero four times in five. None if they are too few for any claim.
    """
    counted = tally(results)
    metric, everything = "correct" if "completed" in counted.unavailable else "completed", counted.select()
    families = np.unique(counted.family).size
    bases = [arm for arm in counted.arms if arm.condition == baseline]
    if families < MIN_FAMILIES or metric in counted.unavailable or not bases:
        return None
    paired = [
        _cautious_deviation(counted.difference(arm, base, metric, everything).observed)
        for base in bases
        for arm in counted.arms
        if arm != base and arm._replace(condition=baseline) == base
    ]
    # With no other arm to pair with, suppose that the new one varies as much as the baseline and apart from it.
    apart = (math.sqrt(2) * _cautious_deviation(counted.level(base, metric, everything).observed) for base in bases)
    deviation, size = min(1.0, max(paired or apart)), len(counted.cases) / families
    effects = (points / 100 for points in range(1, 101))
    return next((gain for gain in effects if _clearance(gain, _deviation(deviation, gain, size), families) > 0), None)
