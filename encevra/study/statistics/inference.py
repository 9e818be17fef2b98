"""Judging claims about new families by their confidence bounds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from encevra.frozen import Frozen
from encevra.study.statistics.intervals import ALPHA, DRAWS, ByFamily, resample

Judgement = Literal["supported", "weakened", "inconclusive"]
Priority = Literal["primary", "secondary", "exploratory", "own answer"]

MIN_FAMILIES = 8
_TAIL_DRAWS = 50


class Estimand(Frozen):
    """What is compared, and the margin that its bound must clear."""

    label: str
    setting: str = ""
    """The factors that are held equal, where they vary in the run."""
    treatment: str
    baseline: str | None = None
    """None where the claim is about one arm's own rate."""
    ledger: str
    model: str
    token_ceiling: int
    metric: str
    cases: str = "all"
    role: Priority
    better: Literal["higher", "lower"]
    margin: float
    """As a share, like the estimate. The claim is that the true value lies on the better side of it."""
    hypothesis: str = ""


class Estimate(Estimand):
    families: int
    estimate: float | None
    """The mean over families; None if no family has such a case."""
    low: float | None = None
    high: float | None = None
    """The 95% interval."""
    level: float
    judged_low: float | None = None
    judged_high: float | None = None
    """The interval at `level`, which allows for the other claims of the same role; `outcome` rests on it."""
    outcome: Judgement = "inconclusive"
    reason: str
    gained: int = 0
    lost: int = 0
    """How many families moved in the better direction, and in the worse."""


@dataclass(frozen=True)
class MarginClaim:
    about: Estimand
    terms: tuple[ByFamily, ...]
    """One term, or two whose means are subtracted."""


def judge_all(claims: Sequence[MarginClaim], seed: int) -> list[Estimate]:
    """Each role shares one 5% error rate (Bonferroni).

    The parts of one primary comparison must all hold together, so they count as one claim.
    """
    testable = [claim.about for claim in claims if all(term.observed.size for term in claim.terms)]
    shares = Counter(about.role for about in testable)
    shares["primary"] = len({(about.label, about.setting) for about in testable if about.role == "primary"})
    return [judge(claim, ALPHA / max(shares[claim.about.role], 1), seed) for claim in claims]


def judge(claim: MarginClaim, alpha: float = ALPHA, seed: int = 0) -> Estimate:
    about, (first, *others) = claim.about, claim.terms
    families = min(term.observed.size for term in claim.terms)
    known = {**dict(about), "families": families, "level": 1 - alpha}
    if not families:
        return Estimate(**known, estimate=None, reason="no such cases")
    draws = resample(claim.terms, seed, max(DRAWS, round(_TAIL_DRAWS * 2 / alpha)))
    (low, high), judged = draws.interval(), draws.interval(alpha)
    outcome, reason = _outcome(claim, families, *judged)
    moves = np.sign(first.observed.round(12)) * (1 if about.better == "higher" else -1)
    paired = not others and about.baseline is not None
    return Estimate(
        **known,
        estimate=float(first.observed.mean() - sum(term.observed.mean() for term in others)),
        low=low,
        high=high,
        judged_low=judged[0],
        judged_high=judged[1],
        outcome=outcome,
        reason=reason,
        gained=int((moves > 0).sum()) * paired,
        lost=int((moves < 0).sum()) * paired,
    )


def _outcome(claim: MarginClaim, families: int, low: float, high: float) -> tuple[Judgement, str]:
    about = claim.about
    if families < MIN_FAMILIES:
        return "inconclusive", f"too few families with such cases: {families}, of {MIN_FAMILIES} needed"
    clears, misses = (low > about.margin, high < about.margin)[:: 1 if about.better == "higher" else -1]
    # Families that all agree may be copies of one another, so they prove no benefit and no lack of one. A limit on
    # harm or on one arm's errors is the exception: none in any family is the result hoped for, and its bound is exact.
    allows_harm = about.margin < 0 if about.better == "higher" else about.margin > 0
    tolerance = len(claim.terms) == 1 and (about.baseline is None or allows_harm)
    if all(np.ptp(term.observed) < 1e-9 for term in claim.terms) and not (tolerance and clears):
        return "inconclusive", "no variance between families"
    if clears:
        return "supported", "the bound clears the margin"
    if misses:
        return "weakened", "the whole interval misses the margin"
    return "inconclusive", "the interval spans the margin"
