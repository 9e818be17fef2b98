"""A plain count with its limits, and the hypothesis that something never happens."""

from collections.abc import Iterable

from encevra.study.statistics.hypotheses import Hypothesis
from encevra.study.statistics.inference import Judgement
from encevra.study.statistics.intervals import exact_upper, wilson
from encevra.study.statistics.variants import Limits


def counted(events: Iterable[bool | None]) -> Limits:
    """None is a chance whose result is unknown, which widens the limits."""
    seen = list(events)
    k, n, unknown = seen.count(True), len(seen), seen.count(None)
    if not n:
        return Limits(k=0, n=0, low=None, high=None, upper=None)
    most = k + unknown
    return Limits(
        k=k, n=n, unresolved=unknown, low=wilson(k, n)[0], high=wilson(most, n)[1], upper=exact_upper(most, n)
    )


def never(name: str, statement: str, setting: str, failures: Limits, what: str, margin: float) -> Hypothesis:
    """One failure weakens it. None supports it only in a sample large enough to put the rate under `margin`."""
    outcome: Judgement = "weakened" if failures.k else "inconclusive"
    reason = f"{failures.k} of {failures.n} {what}"
    if failures.unresolved:
        reason += f", and {failures.unresolved} unknown"
    if not failures.k and failures.upper is not None:
        outcome = "supported" if failures.upper <= margin else outcome
        reason += f"; the rate could be up to {failures.upper:.3f}, against a margin of {margin}"
    return Hypothesis(name=name, statement=statement, setting=setting, outcome=outcome, reason=reason, criteria=())
