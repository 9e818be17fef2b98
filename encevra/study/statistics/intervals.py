"""Confidence limits: for a count, and for a mean over families."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

ALPHA = 0.05
DRAWS = 20_000


def wilson(k: float, n: int) -> tuple[float, float]:
    """The 95% Wilson score interval of k in n."""
    z = NormalDist().inv_cdf(1 - ALPHA / 2)
    centre, spread = k + z * z / 2, z * math.sqrt(k * (n - k) / n + z * z / 4)
    return (centre - spread) / (n + z * z) if k else 0.0, (centre + spread) / (n + z * z) if k < n else 1.0


def exact_upper(k: float, n: int) -> float:
    """The one-sided 95% Clopper-Pearson upper limit of k in n."""
    from scipy.special import betaincinv

    return 1.0 if k >= n else float(betaincinv(k + 1, n - k, 1 - ALPHA))


@dataclass(frozen=True)
class ByFamily:
    """One value per family, NaN where the family has no such case.

    `low` and `high` differ from `value` where a label is missing or an episode never ran.
    Every value lies between `floor` and 1.
    """

    value: Floats
    low: Floats
    high: Floats
    floor: float = -1.0

    @property
    def observed(self) -> Floats:
        return self.value[~np.isnan(self.value)]


@dataclass(frozen=True)
class Resampled:
    lows: Floats
    highs: Floats

    def interval(self, alpha: float = ALPHA) -> tuple[float, float]:
        return float(np.quantile(self.lows, alpha / 2)), float(np.quantile(self.highs, 1 - alpha / 2))


def resample(terms: Sequence[ByFamily], seed: int, draws: int = DRAWS) -> Resampled:
    """Resample the mean of one term, or of the first term less the second, by Gaffke's method.

    Families get flat Dirichlet weights, as in a Bayesian bootstrap, and are joined by one unseen family that is as bad
    as can be for the lower limit and as good as can be for the upper. Without it a bootstrap believes that what twelve
    families did not show never happens. On yes-or-no values the limits are exactly Clopper and Pearson's.
    """
    generator = np.random.default_rng(seed)
    columns = np.column_stack([side for term in terms for side in (term.low, term.high)])
    # Equal families pool into one gamma weight, so the work grows with the distinct values and not with the families.
    absent = 9.0
    kinds, sizes = np.unique(np.nan_to_num(columns, nan=absent).round(12), axis=0, return_counts=True)
    sums, weights = np.zeros((columns.shape[1], draws)), np.zeros((columns.shape[1], draws))
    for kind, size in zip(kinds, sizes, strict=True):
        weight, present = generator.standard_gamma(size, draws), kind != absent
        sums += np.outer(kind * present, weight)
        weights += np.outer(present, weight)
    sides = []
    for index, term in enumerate(terms):
        unseen = generator.standard_exponential(draws)
        total = weights[2 * index] + unseen
        sides.append(((sums[2 * index] + term.floor * unseen) / total, (sums[2 * index + 1] + unseen) / total))
    (lows, highs), *others = sides
    for other_lows, other_highs in others:
        lows, highs = lows - other_highs, highs - other_lows
    return Resampled(lows, highs)
