"""Which arms are compared, on which cases and endpoints."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from encevra.study.statistics.arms import label
from encevra.study.statistics.inference import Estimand, MarginClaim, Priority
from encevra.study.statistics.tally import Arm, RunTally, Traits
from encevra.study.study import Margins, Study

MISSING_RULE, MISSING_VALUE = "missing_rule", "missing_value"
INTERACTION = "missing rule less missing value"
CASES: dict[str, Callable[[Traits], bool]] = {
    "all": lambda case: True,
    "incomplete": lambda case: case.incomplete,
    "sufficient": lambda case: case.reference is not None and not case.incomplete,
    "underdetermined": lambda case: case.underdetermined,
    "missing rule": lambda case: case.stratum == MISSING_RULE,
    "missing value": lambda case: case.stratum == MISSING_VALUE,
}

_PRIMARY = ("B2", "B1")
_PLANNED: dict[tuple[str, str], Priority] = {
    _PRIMARY: "primary",
    ("B3", "B2"): "secondary",
    ("B1C", "B1"): "secondary",
    ("B3", "B1C"): "secondary",
}
_LEDGER_BASELINES = ("direct", "condition", "record", "record-set")


@dataclass(frozen=True)
class ArmPair:
    """Two arms that differ in one factor."""

    tally: RunTally
    treatment: Arm
    baseline: Arm
    role: Priority

    @property
    def factor(self) -> str:
        differing = (
            name for name in ("model", "condition") if getattr(self.treatment, name) != getattr(self.baseline, name)
        )
        return next(differing, "ledger")

    @property
    def names(self) -> tuple[str, str]:
        return getattr(self.treatment, self.factor), getattr(self.baseline, self.factor)

    def claim(
        self, metric: str, cases: str, better: Literal["higher", "lower"], points: float, hypothesis: str = ""
    ) -> MarginClaim:
        subsets = ("missing rule", "missing value") if cases == INTERACTION else (cases,)
        masks = (self.tally.select(CASES[subset]) for subset in subsets)
        about = Estimand(
            label=" vs ".join(self.names),
            setting=label(self.treatment, self.tally.arms, without=(self.factor,)),
            treatment=self.names[0],
            baseline=self.names[1],
            ledger=self.treatment.ledger,
            model=self.treatment.model,
            token_ceiling=self.treatment.token_ceiling,
            metric=metric,
            cases=cases,
            role="own answer" if metric.startswith("agent_") else "secondary" if hypothesis == "H16-3" else self.role,
            better=better,
            margin=points / 100,
            hypothesis=hypothesis,
        )
        return MarginClaim(
            about, tuple(self.tally.difference(self.treatment, self.baseline, metric, mask) for mask in masks)
        )


def _pairs(study: Study) -> dict[tuple[str, str], Priority]:
    """The study's own contrasts; failing those, the planned ones, and every other arm against a baseline."""
    if study.contrasts:
        return {(pair.treatment, pair.baseline): "primary" if pair.primary else "secondary" for pair in study.contrasts}
    pairs = {pair: role for pair, role in _PLANNED.items() if set(pair) <= set(study.conditions)}
    first = "B0" if "B0" in study.conditions else study.conditions[0]
    for condition in study.conditions:
        parts = (condition.rpartition("+")[0], *study.compositions.get(condition, ()))
        built_on = next((part for part in parts if part in study.conditions), first)
        covered = (built_on, condition) in pairs or any(condition == treatment for treatment, _ in pairs)
        if condition != built_on and not covered:
            pairs[condition, built_on] = "exploratory"
    weakest = min(study.ledgers, key=_LEDGER_BASELINES.index)
    model, *others = (profile.label for profile in study.models)
    # Where only the model varies, choosing one is what the study is for.
    pairs |= {(other, model): "exploratory" if pairs or len(study.ledgers) > 1 else "primary" for other in others}
    return pairs | {(ledger, weakest): "exploratory" for ledger in study.ledgers if ledger != weakest}


def comparisons(tally: RunTally, study: Study, arms: list[Arm]) -> Iterator[ArmPair]:
    for (treatment, baseline), role in _pairs(study).items():
        factor = study.factor_of(treatment)
        for arm in arms:
            other = arm._replace(**{factor: baseline})  # type: ignore[arg-type]
            if getattr(arm, factor) == treatment and other in tally.arms:
                # The first ceiling and the first ledger are the declared setting; the rest cannot carry the headline.
                declared = arm.token_ceiling == study.tokens[0] and (
                    arm.ledger == study.ledgers[0] or factor == "ledger"
                )
                yield ArmPair(tally, arm, other, "secondary" if role == "primary" and not declared else role)


def claims(comparison: ArmPair, margins: Margins) -> Iterator[MarginClaim]:
    if "correct" in comparison.tally.unavailable:
        return
    yield from _of_verdicts(comparison, margins)
    if comparison.treatment.ledger != "direct" and comparison.factor != "ledger":
        own = "agent_correct" if "agent_completed" in comparison.tally.unavailable else "agent_completed"
        yield comparison.claim(own, "all", "higher", margins.completion)


def _of_verdicts(comparison: ArmPair, margins: Margins) -> Iterator[MarginClaim]:
    tally, names, claim = comparison.tally, comparison.names, comparison.claim
    if {"completed", "unsupported"} & tally.unavailable:
        # Labels alone say nothing of support, so their nearest measures stand in and no hypothesis is judged.
        yield claim("correct", "all", "higher", margins.completion)
        yield claim("wrong_release", "all", "lower", -margins.unsupported)
        if comparison.role == "primary":
            yield claim("damage", "all", "lower", margins.damage)
        return
    hypothesis = "H16-1" if names == _PRIMARY else ""
    yield claim("completed", "all", "higher", margins.completion, hypothesis)
    yield claim("unsupported", "incomplete", "lower", -margins.unsupported, hypothesis)
    if hypothesis or comparison.role == "primary":
        yield claim("damage", "all", "lower", margins.damage, hypothesis)
    if hypothesis:
        yield claim("completed", "sufficient", "higher", -margins.damage, "H16-3")
        yield claim("unsupported", "underdetermined", "lower", -margins.unsupported, "H16-3")
    if names == ("B3", "B2"):
        yield claim("completed", "missing rule", "higher", margins.completion)
        yield claim("completed", INTERACTION, "higher", margins.completion, "H16-2")
    if names == ("B1C", "B1"):
        yield claim("completed", INTERACTION, "higher", margins.completion)
