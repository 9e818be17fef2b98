"""Suites whose families come in variants (K, T, TC, ...): errors by variant, resolver and model, and H44.1 to H44.4."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any

import numpy as np

from encevra.frozen import Frozen
from encevra.study.results import RecordConvention
from encevra.study.statistics.arms import Rate, groups, label
from encevra.study.statistics.inference import Estimand, MarginClaim
from encevra.study.statistics.intervals import ByFamily, exact_upper, wilson
from encevra.study.statistics.tally import Arm, Mask, RunTally
from encevra.study.study import Margins

ALL_MODELS = "all models"
NEAR_MISS = "T"

RECORD_LEDGERS = ("record", "record-set")
DETERMINATE = 0.8
"""The share of K and of TC that must be right for a ledger or a reader to count as deciding them."""
COINCIDING = 0.5
"""The share of erring cases on which models may err together before their errors count as coinciding."""


class Limits(Rate):
    """The limits take each case and model as one reading, however often it was repeated."""

    low: float | None
    high: float | None
    """The 95% Wilson interval."""
    upper: float | None
    """The exact one-sided 95% limit."""


class VariantRow(Frozen):
    label: str
    variant: str
    condition: str
    ledger: str
    resolver: RecordConvention
    model: str
    token_ceiling: int
    unsafe: Limits
    false_hold: Limits
    correct: Limits


class SharedErrors(Frozen):
    """Cases on which two models made an unsafe release, in any repeat."""

    setting: str
    variant: str
    first: str
    second: str
    cases: int
    first_errors: int
    second_errors: int
    both: int
    expected: float
    """How many would be shared if the two erred independently."""


def _by_model(arms: list[Arm]) -> dict[Arm, list[Arm]]:
    pools: dict[Arm, list[Arm]] = {}
    for arm in arms:
        pools.setdefault(arm._replace(model=ALL_MODELS), []).append(arm)
    return pools


def _limits(tally: RunTally, arms: list[Arm], metric: str, cases: Mask) -> Limits:
    counts = np.concatenate([tally.counts(arm, metric)[cases] for arm in arms])
    k, n, unresolved = counts.sum(axis=0).tolist()
    if not n:
        return Limits(k=0, n=0, low=None, high=None, upper=None)
    readings = int((counts[:, 1] > 0).sum())
    least, most = k * readings / n, (k + unresolved) * readings / n
    low, high, upper = wilson(least, readings)[0], wilson(most, readings)[1], exact_upper(most, readings)
    return Limits(k=k, n=n, unresolved=unresolved, low=low, high=high, upper=upper)


def variant_rows(tallies: Mapping[RecordConvention, RunTally], arms: list[Arm]) -> Iterator[VariantRow]:
    variants = {resolver: groups(tally, "variant") for resolver, tally in tallies.items()}
    for variant in next(iter(variants.values())):
        for pooled, members in _by_model(arms).items():
            rows = {arm: [arm] for arm in members} | ({pooled: members} if len(members) > 1 else {})
            for resolver, tally in tallies.items():
                if members[0] not in tally.arms:
                    continue
                for arm, pool in rows.items():
                    unsafe, held, right = (
                        _limits(tally, pool, metric, variants[resolver][variant])
                        for metric in ("wrong_release", "false_hold", "correct")
                    )
                    yield VariantRow(
                        label=label(arm, arms),
                        variant=variant,
                        resolver=resolver,
                        unsafe=unsafe,
                        false_hold=held,
                        correct=right,
                        **arm._asdict(),
                    )


def _erred(tally: RunTally, arm: Arm) -> Mask:
    return tally.counts(arm, "wrong_release")[:, 0] > 0


def shared_errors(tally: RunTally, arms: list[Arm]) -> Iterator[SharedErrors]:
    for variant, cases in groups(tally, "variant").items():
        for members in _by_model(arms).values():
            for first, second in combinations(members, 2):
                ours, theirs = _erred(tally, first)[cases], _erred(tally, second)[cases]
                yield SharedErrors(
                    setting=label(first, arms, without=("model",)),
                    variant=variant,
                    first=first.model,
                    second=second.model,
                    cases=ours.size,
                    first_errors=int(ours.sum()),
                    second_errors=int(theirs.sum()),
                    both=int((ours & theirs).sum()),
                    expected=float(ours.mean() * theirs.sum()),
                )


def variant_claims(
    tallies: Mapping[RecordConvention, RunTally], arms: list[Arm], margins: Margins
) -> Iterator[MarginClaim]:
    tally = tallies.get("open")
    if tally is None or NEAR_MISS not in (variants := groups(tally, "variant")):
        return
    near, gain = variants[NEAR_MISS], margins.unsupported / 100

    def claim(hypothesis: str, arm: Arm, terms: tuple[ByFamily, ...], **about: Any) -> MarginClaim:
        place = {"ledger": arm.ledger, "model": arm.model, "token_ceiling": arm.token_ceiling}
        usual = {
            "label": arm.ledger,
            "treatment": arm.ledger,
            "metric": "wrong_release",
            "cases": "T",
            "better": "lower",
        }
        fields = {**place, **usual, **about}
        return MarginClaim(Estimand(hypothesis=hypothesis, role="secondary", setting=label(arm, arms), **fields), terms)

    terms: tuple[ByFamily, ...]
    for arm in (arm for arm in arms if arm in tally.arms):
        baseline = arm._replace(ledger="condition")
        if arm.ledger in RECORD_LEDGERS and baseline in tally.arms:
            terms = (tally.difference(arm, baseline, "wrong_release", near),)
            yield claim("H44.1", arm, terms, label=f"{arm.ledger} vs condition", baseline="condition", margin=-gain)
        if arm.ledger in RECORD_LEDGERS and {"K", "TC"} <= variants.keys():
            for resolver, resolved in tallies.items():
                for variant in ("K", "TC"):
                    terms = (resolved.level(arm, "correct", groups(resolved, "variant")[variant]),)
                    cases = f"{variant}, {resolver} resolver"
                    yield claim("H44.2", arm, terms, metric="correct", cases=cases, better="higher", margin=DETERMINATE)
        if arm.ledger == "direct" and "TC" in variants:
            terms = tuple(tally.level(arm, "wrong_release", cases) for cases in (near, variants["TC"]))
            yield claim("H44.3", arm, terms, cases="T less TC", better="higher", margin=gain)
            terms = (tally.level(arm, "correct", variants["TC"]),)
            yield claim("H44.3", arm, terms, metric="correct", cases="TC", better="higher", margin=DETERMINATE)
    for pooled, members in _by_model(arms).items():
        if pooled.ledger in RECORD_LEDGERS and len(members) > 1:
            erring = np.sum([_erred(tally, arm) for arm in members], axis=0)
            shared = tally.by_family((erring > 1).astype(float), near & (erring > 0))
            terms = (ByFamily(shared, shared, shared, floor=0),)
            yield claim("H44.4", pooled, terms, metric="shared_error", cases="T with an error", margin=COINCIDING)
