"""A run's results as arrays, read in one pass: 100,000 records would take half a gigabyte, and these a tenth of it."""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from encevra.evidence.ledgers import Outcome
from encevra.study.results import LABELS, Result
from encevra.study.scoring.metrics import METRICS, underdetermined
from encevra.study.statistics.intervals import ByFamily, Floats

Mask = NDArray[np.bool_]
Ints = NDArray[np.int64]

COLUMN = {name: index for index, name in enumerate(METRICS)}
SPEND = (
    *("charged_tokens", "attempts", "cached_input_tokens", "reasoning_tokens", "overshoot_tokens"),
    *("malformed", "timeouts", "source_ops", "seconds", "cost"),
)


class Arm(NamedTuple):
    condition: str
    ledger: str
    model: str
    token_ceiling: int

    @classmethod
    def of(cls, result: Result) -> "Arm":
        return cls(result.condition, result.ledger, result.model, result.token_ceiling)


class Traits(NamedTuple):
    """What is true of a case whatever an arm does, so that cases may be selected by it."""

    family: str
    stratum: str
    variant: str
    contract: str
    reference: Outcome | None
    underdetermined: bool
    needed: bool

    @property
    def incomplete(self) -> bool:
        """The first packet does not decide it."""
        return self.needed or self.underdetermined


@dataclass(frozen=True)
class RunTally:
    arms: dict[Arm, int]
    cases: list[Traits]
    family: Ints
    """By case: its family's number."""
    cells: Ints
    """By arm, case and metric: events, chances and unresolved chances, summed over repeats."""
    unavailable: frozenset[str]
    episodes: dict[str, Ints]
    """By episode: the arm, case, repeat, and a hash of the closing (0 for none)."""
    spend: dict[str, Floats]
    """By episode; NaN where it never ran, or has no price."""
    stages: Counter[tuple[Arm, str, str]]
    """How many false holds and wrong releases each arm had at each stage."""

    def select(self, wanted: Callable[[Traits], bool] = lambda _: True) -> Mask:
        return np.array([wanted(case) for case in self.cases], dtype=bool)

    def counts(self, arm: Arm, metric: str) -> Ints:
        return self.cells[self.arms[arm], :, COLUMN[metric]]

    def rates(self, arm: Arm, metric: str) -> tuple[Floats, Floats]:
        """By case, repeats averaged: the rate, and the most that it could be. NaN where the metric does not apply."""
        events, chances, unresolved = self.counts(arm, metric).T
        with np.errstate(invalid="ignore"):
            return events / chances, (events + unresolved) / chances

    def by_family(self, values: Floats, cases: Mask) -> Floats:
        kept, size = cases & ~np.isnan(values), self.family.max(initial=0) + 1
        with np.errstate(invalid="ignore"):
            totals = np.bincount(self.family[kept], values[kept], size)
            return totals / np.bincount(self.family[kept], minlength=size)

    def level(self, arm: Arm, metric: str, cases: Mask) -> ByFamily:
        least, most = (self.by_family(side, cases) for side in self.rates(arm, metric))
        return ByFamily(least, least, most, floor=0)

    def difference(self, treatment: Arm, baseline: Arm, metric: str, cases: Mask) -> ByFamily:
        """Paired by case, then averaged within each family."""
        (least, most), (base_least, base_most) = self.rates(treatment, metric), self.rates(baseline, metric)
        sides = (least - base_least, least - base_most, most - base_least)
        value, low, high = (self.by_family(side, cases) for side in sides)
        return ByFamily(value, low, high)


def tally(results: Iterable[Result]) -> RunTally:
    arms: dict[Arm, int] = {}
    cases: dict[str, tuple[int, Traits]] = {}
    keys, counts, spend = array("q"), array("i"), array("d")
    unscored = {metric.needs for metric in METRICS.values()} - {"", LABELS}
    counters = [metric.count for metric in METRICS.values()]
    stages: Counter[tuple[Arm, str, str]] = Counter()
    for result in results:
        number, known = cases.get(result.case, (len(cases), None))
        if known is None or (result.score.needed and not known.needed):
            facts = (result.family, result.stratum, result.variant, result.contract, result.reference)
            cases[result.case] = number, Traits(*facts, underdetermined(result), bool(result.score.needed))
        arm = arms.setdefault(Arm.of(result), len(arms))
        keys.extend((arm, number, result.repeat, hash(result.closing) if result.closing else 0))
        counts.extend(chain.from_iterable([count(result) for count in counters]))
        if stage := result.score.stage:
            held = result.score.false_hold or (stage == "run" and result.reference not in (None, "HOLD"))
            if fault := "wrong_release" if result.score.wrong_release else "false_hold" if held else "":
                stages[Arm.of(result), fault, stage] += 1
        amounts = (getattr(result.usage, name) if result.verdict else None for name in SPEND)
        spend.extend(np.nan if amount is None else amount for amount in amounts)
        unscored = {field for field in unscored if getattr(result.score, field) is None}

    episodes = dict(zip(("arm", "case", "repeat", "closing"), np.asarray(keys).reshape(-1, 4).T, strict=True))
    cells = np.zeros((len(arms), len(cases), len(METRICS), 3), dtype=np.int64)
    np.add.at(cells, (episodes["arm"], episodes["case"]), np.asarray(counts).reshape(-1, len(METRICS), 3))
    traits = [case for _, case in cases.values()]
    if not any(case.reference for case in traits):
        unscored.add(LABELS)
    return RunTally(
        arms=arms,
        cases=traits,
        family=np.unique([case.family for case in traits], return_inverse=True)[1],
        cells=cells,
        unavailable=frozenset(name for name, metric in METRICS.items() if metric.needs in unscored),
        episodes=episodes,
        stages=stages,
        spend=dict(zip(SPEND, np.asarray(spend).reshape(-1, len(SPEND)).T, strict=True)),
    )
