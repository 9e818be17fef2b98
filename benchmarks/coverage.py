"""Do the report's intervals cover at 12 families, and how often is nothing called "supported"?

    python benchmarks/coverage.py [STUDIES]

Each process draws whole studies with a known effect. A plain percentile bootstrap runs on the same studies for scale.
"""

import sys
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from encevra.study.statistics.inference import Estimand, MarginClaim, judge
from encevra.study.statistics.intervals import ByFamily, Floats

FAMILIES = 12
ABOUT = Estimand(
    label="B2 vs B1",
    treatment="B2",
    baseline="B1",
    ledger="record-set",
    model="simulated",
    token_ceiling=0,
    metric="completed",
    role="primary",
    better="higher",
    margin=0,  # Harder on the method than the usual five points.
)

Process = Callable[[Generator, int], Floats]
"""Draws each family's paired difference, with repeats and cases averaged."""


def logistic(shift: float, spread: float = 0.7, base: float = 0, cases: int = 2, repeats: int = 2) -> Process:
    """Families and cases differ in difficulty, the effect differs by family, and repeats are independent."""

    def draw(generator: Generator, families: int) -> Floats:
        ease = base + generator.normal(0, 1.2, (families, 1)) + generator.normal(0, 0.8, (families, cases))
        tilt = generator.normal(shift, spread, (families, 1)) / 2
        treated, untreated = (generator.binomial(repeats, 1 / (1 + np.exp(-ease - side))) for side in (tilt, -tilt))
        return (treated - untreated).mean(axis=1) / repeats

    return draw


def flips(gain: float, loss: float, cases: int = 2) -> Process:
    """A model at temperature 0: the arms agree, except on a case that flips."""
    return lambda generator, families: generator.choice(
        (1.0, -1.0, 0.0), (families, cases), p=(gain, loss, 1 - gain - loss)
    ).mean(axis=1)


def rare_collapse(chance: float) -> Process:
    """Small, steady gains that a rare family, lost whole, cancels exactly."""

    def draw(generator: Generator, families: int) -> Floats:
        gains = generator.binomial(4, chance / (1 - chance), families) / 4
        return np.where(generator.random(families) < chance, -1.0, gains)

    return draw


def uneven(generator: Generator, families: int) -> Floats:
    """Families of one to eight cases, as in a public data set."""
    sizes = generator.integers(1, 9, families)
    gained, lost, _ = generator.multinomial(sizes, (0.2, 0.08, 0.72)).T
    return (gained - lost) / sizes


WITH_EFFECT: dict[str, tuple[Process, ...]] = {
    "noisy repeats, modest gain": (logistic(0.8),),
    "noisy repeats, large gain": (logistic(3.5),),
    "near the ceiling": (logistic(0.8, base=2.5),),
    "sparse flips": (flips(0.06, 0.01),),
    "whole families flip": (flips(0.28, 0, cases=1),),
    "uneven families": (uneven,),
    "interaction of two strata": (flips(0.4, 0.05, cases=1), flips(0.1, 0.05, cases=1)),
}
NO_EFFECT: dict[str, tuple[Process, ...]] = {
    "no effect, noisy repeats": (logistic(0),),
    "no effect, sparse flips": (flips(0.05, 0.05),),
    "no effect, whole families flip": (flips(0.5, 0.5, cases=1),),
    "no effect, rare collapse": (rare_collapse(0.2),),
}


class Figures(NamedTuple):
    effect: float
    covered: float
    supported: float
    width: float
    bootstrap_covered: float


def simulate(processes: tuple[Process, ...], studies: int, seed: int = 0) -> Figures:
    generator, signs = np.random.default_rng(seed), np.array((1, -1)[: len(processes)])
    truth = float(signs @ [draw(generator, 400_000).mean() for draw in processes])
    rows = []
    for study in range(studies):
        values = np.array([draw(generator, FAMILIES) for draw in processes])
        found = judge(MarginClaim(ABOUT, tuple(ByFamily(each, each, each) for each in values)), seed=study)
        assert found.low is not None and found.high is not None
        low, high = np.quantile(generator.choice(signs @ values, (1000, FAMILIES)).mean(axis=1), (0.025, 0.975))
        supported = found.outcome == "supported"
        rows.append((found.low <= truth <= found.high, supported, found.high - found.low, low <= truth <= high))
    return Figures(truth, *np.mean(rows, axis=0).tolist())


def main(studies: int) -> int:
    print(f"{studies:,} studies of {FAMILIES} families for each process")
    print(f"{'process':32} {'effect':>7} {'covered':>8} {'supported':>10} {'width':>6} {'bootstrap covered':>18}")
    met = True
    for name, processes in (WITH_EFFECT | NO_EFFECT).items():
        effect, covered, supported, width, plain = simulate(processes, studies)
        print(f"{name:32} {effect:+7.2f} {covered:8.1%} {supported:10.1%} {width:6.2f} {plain:18.1%}", flush=True)
        met &= covered >= 0.93 and (name in WITH_EFFECT or supported <= 0.05)
    print("Targets (covered at least 93%; supported at most 5% under no effect):", "met" if met else "MISSED")
    return not met


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000))
