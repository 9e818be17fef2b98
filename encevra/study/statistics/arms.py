"""What each arm did: counts over every assigned episode, and what they cost."""

from collections.abc import Iterable, Iterator
from itertools import combinations

import numpy as np
from pydantic import Field

from encevra.evidence.ledgers import Outcome
from encevra.frozen import Frozen
from encevra.study.results import STAGES
from encevra.study.scoring.metrics import METRICS
from encevra.study.statistics.tally import Arm, Mask, RunTally, Traits

JOINT = " · "


class Rate(Frozen):
    k: int
    n: int
    unresolved: int = 0
    """Of n: a missing label or an episode that never ran. The true count lies from k to k + unresolved."""


Rates = dict[str, Rate | None]
"""By metric; None where the suite cannot give it."""


class Spend(Frozen):
    """Over the episodes that ran. A reply that arms share is charged to each."""

    charged_tokens: int
    mean_tokens: float | None
    max_tokens: int
    attempts: int
    cached_input_tokens: int
    reasoning_tokens: int
    overshoot_tokens: int
    malformed: int
    timeouts: int
    source_ops: int
    median_seconds: float | None
    p95_seconds: float | None
    cost: float | None


class ArmSummary(Frozen):
    label: str
    condition: str
    ledger: str
    model: str
    token_ceiling: int
    episodes: int
    metrics: Rates
    by_contract: dict[str, Rates]
    by_stratum: dict[str, Rates]
    spend: Spend
    stages: dict[str, dict[str, int]] = Field(default={})
    """For `false_hold` and `wrong_release`: how many came from each stage."""


class Constant(Frozen):
    """What always giving one verdict, without reading, would score on the same episodes."""

    label: str
    metrics: Rates
    by_contract: dict[str, Rates]
    by_stratum: dict[str, Rates]


class Identical(Frozen):
    """How often two arms closed on the same scope, evidence and ledger, and so could not differ."""

    first: str
    second: str
    rate: Rate


def label(arm: Arm, arms: Iterable[Arm], without: Iterable[str] = ()) -> str:
    """Those of an arm's factors that vary in the run; for a lone arm, its condition."""
    words = dict(zip(Arm._fields, (*arm[:3], f"{arm.token_ceiling:,} tokens"), strict=True))
    varying = {field for other in arms for field in Arm._fields if getattr(other, field) != getattr(arm, field)}
    return JOINT.join(word for field, word in words.items() if field in (varying or {"condition"}) - set(without))


def rate(tally: RunTally, arm: Arm, metric: str, cases: Mask) -> Rate | None:
    if metric in tally.unavailable:
        return None
    k, n, unresolved = tally.counts(arm, metric)[cases].sum(axis=0).tolist()
    return Rate(k=k, n=n, unresolved=unresolved)


def groups(tally: RunTally, trait: str) -> dict[str, Mask]:
    values = np.array([getattr(case, trait) for case in tally.cases])
    return {name: values == name for name in dict.fromkeys(values.tolist()) if name}


def summarise_arms(tally: RunTally, arms: list[Arm]) -> Iterator[ArmSummary]:
    everything, contracts, strata = tally.select(), groups(tally, "contract"), groups(tally, "stratum")

    def rates(arm: Arm, cases: Mask) -> Rates:
        return {metric: rate(tally, arm, metric, cases) for metric in METRICS}

    for arm in arms:
        episodes = tally.episodes["arm"] == tally.arms[arm]
        yield ArmSummary(
            label=label(arm, arms),
            **arm._asdict(),
            episodes=int(episodes.sum()),
            metrics=rates(arm, everything),
            by_contract={name: rates(arm, cases) for name, cases in contracts.items()},
            by_stratum={name: rates(arm, cases) for name, cases in sorted(strata.items())},
            spend=_spend(tally, episodes),
            stages={
                fault: {stage: count for stage in STAGES if (count := tally.stages[arm, fault, stage])}
                for fault in ("false_hold", "wrong_release")
            },
        )


def _spend(tally: RunTally, episodes: Mask) -> Spend:
    ran = episodes & ~np.isnan(tally.spend["charged_tokens"])
    amounts = {name: column[ran] for name, column in tally.spend.items()}
    tokens, seconds, cost = amounts["charged_tokens"], amounts.pop("seconds"), amounts.pop("cost")
    median, tail = np.quantile(seconds, (0.5, 0.95)).tolist() if ran.any() else (None, None)
    return Spend(
        **{name: int(column.sum()) for name, column in amounts.items()},
        mean_tokens=float(tokens.mean()) if ran.any() else None,
        max_tokens=int(tokens.max(initial=0)),
        median_seconds=median,
        p95_seconds=tail,
        cost=None if np.isnan(cost).all() else float(np.nansum(cost)),
    )


def _constant_outcome(case: Traits, verdict: Outcome) -> dict[str, tuple[bool | None, bool]]:
    """By metric: whether it happened (None if there is no label to tell), and whether the case counts."""
    releases, right = verdict != "HOLD", None if case.reference is None else case.reference == verdict
    return {
        "completed": (right and not (releases and case.incomplete), True),
        "correct": (right, True),
        "unsupported": (releases and (None if right is None else case.incomplete), True),
        "wrong_release": (releases and (None if right is None else not right), True),
        "false_hold": (not releases, case.reference not in (None, "HOLD")),
    }


def constant(tally: RunTally, arm: Arm, verdict: Outcome) -> Constant:
    assigned = tally.counts(arm, "not_run")[:, 1]
    counts: dict[str, list[tuple[bool, bool, bool]]] = {}
    for case in tally.cases:
        for metric, (happened, among) in _constant_outcome(case, verdict).items():
            counts.setdefault(metric, []).append((among and bool(happened), among, among and happened is None))
    weighted = {metric: np.array(rows) * assigned[:, None] for metric, rows in counts.items()}

    def rates(cases: Mask) -> Rates:
        totals = {metric: rows[cases].sum(axis=0).tolist() for metric, rows in weighted.items()}
        return {
            metric: None if metric in tally.unavailable else Rate(k=k, n=n, unresolved=unresolved)
            for metric, (k, n, unresolved) in totals.items()
        }

    return Constant(
        label=f"always {verdict}",
        metrics=rates(tally.select()),
        by_contract={name: rates(cases) for name, cases in groups(tally, "contract").items()},
        by_stratum={name: rates(cases) for name, cases in sorted(groups(tally, "stratum").items())},
    )


def identical_closings(tally: RunTally, arms: list[Arm]) -> Iterator[Identical]:
    arm, case, repeat, closing = (tally.episodes[name] for name in ("arm", "case", "repeat", "closing"))
    closings = np.zeros((len(tally.arms), len(tally.cases), repeat.max(initial=0) + 1), dtype=np.int64)
    closings[arm, case, repeat] = closing
    for first, second in combinations(arms, 2):
        if first._replace(condition=second.condition) == second:
            ours, theirs = closings[tally.arms[first]], closings[tally.arms[second]]
            same = int(((ours == theirs) & (ours != 0)).sum())
            assigned = int((arm == tally.arms[first]).sum())
            yield Identical(first=label(first, arms), second=label(second, arms), rate=Rate(k=same, n=assigned))
