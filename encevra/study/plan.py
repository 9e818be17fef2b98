"""The episodes that a study assigns, and the order in which they run."""

import random
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from encevra.evidence.ledgers import LedgerName, Outcome
from encevra.frozen import Frozen, digest
from encevra.logic.scope import Contract
from encevra.study.results import Result
from encevra.study.study import Study


class CaseLabel(Frozen):
    """What a result says of its case. It is stored, so that a run can be read without its suite."""

    case: str
    family: str
    stratum: str
    variant: str
    contract: Contract
    reference: Outcome | None
    question: str = ""


class Assignment(NamedTuple):
    label: CaseLabel
    condition: str
    ledger: LedgerName
    model: str
    token_ceiling: int
    repeat: int

    @property
    def episode(self) -> str:
        """The same whatever the order or size of the study, so that a larger study finds a smaller one's work."""
        return digest(repr((self.label.case, *self[1:])))[:16]

    def result(self, **outcome: Any) -> Result:
        arm = self._asdict()
        label = {name: value for name, value in vars(arm.pop("label")).items() if name != "question"}
        return Result(**label, **arm, **outcome, episode=self.episode)


def arms(study: Study) -> list[tuple[str, LedgerName, int]]:
    """Those of each model: condition, ledger and token ceiling."""
    return list(product(study.conditions, study.ledgers, study.tokens))


def blocks(study: Study, labels: Sequence[CaseLabel], model: str) -> Iterator[list[Assignment]]:
    """The arms of one case and repeat stay together: a stopped run has whole pairs, and prefix caches work."""
    each = arms(study)
    for repeat in range(study.repeats):
        order = random.Random(f"{study.seed} {model} {repeat}")
        for label in order.sample(labels, len(labels)):
            yield [
                Assignment(label, condition, ledger, model, tokens, repeat)
                for condition, ledger, tokens in order.sample(each, len(each))
            ]


def assignments(study: Study, labels: Sequence[CaseLabel]) -> Iterator[Assignment]:
    """Every assigned episode, in the study's own order rather than the order of running."""
    for profile, label, tokens, ledger, condition, repeat in product(
        study.models, labels, study.tokens, study.ledgers, study.conditions, range(study.repeats)
    ):
        yield Assignment(label, condition, ledger, profile.label, tokens, repeat)


def respondent_of(episode: str) -> str:
    """The id under which the respondent's calls for an episode are stored."""
    return f"{episode}/respondent"
