"""ContractNLI (Koreeda and Manning 2021): the same hypotheses held against each of many NDAs."""

from collections import Counter
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field

from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.evidence.ledgers import Outcome
from encevra.study.suites.cases import Baseline, Suite, SuiteCase
from encevra.study.suites.loaders.common import data_file, read_json, spread

_LABELS: dict[str, Outcome] = {"Entailment": "PASS", "Contradiction": "FAIL", "NotMentioned": "HOLD"}


class Annotation(BaseModel):
    choice: Literal["Entailment", "Contradiction", "NotMentioned"]


class AnnotationSet(BaseModel):
    annotations: dict[str, Annotation]


class Agreement(BaseModel):
    id: int
    text: str
    annotation_sets: list[AnnotationSet] = Field(min_length=1)


class NdaStatement(BaseModel):
    hypothesis: str


class Split(BaseModel):
    documents: list[Agreement]
    labels: dict[str, NdaStatement]


def load(path: Path) -> Suite:
    file = data_file(path, "dev.json")
    split = read_json(Split, file)
    cases, asked = [], {}
    tallies: dict[str, Counter[str]] = {name: Counter() for name in split.labels}
    for agreement in split.documents:
        sources = (Source(id="agreement", text=agreement.text, role="rule"),)
        for name, annotation in agreement.annotation_sets[0].annotations.items():
            if name not in split.labels:
                raise InputError(f"{file}: document {agreement.id} is labelled on {name}, which is not a hypothesis")
            tallies[name][annotation.choice] += 1
            asked[f"{agreement.id}-{name}"] = name
            cases.append(
                SuiteCase(
                    id=f"{agreement.id}-{name}",
                    family=str(agreement.id),
                    question=f"Is this true of the agreement? {split.labels[name].hypothesis}",
                    sources=sources,
                    complete=sources,
                    reference=_LABELS[annotation.choice],
                )
            )
    guesses = {case: _LABELS[tallies[name].most_common(1)[0][0]] for case, name in asked.items()}
    return Suite(
        name="contract-nli",
        cases=spread(cases),
        notes=(
            "Entailment is PASS and Contradiction is FAIL. NotMentioned is taken as HOLD, which it is only loosely.",
        ),
        baseline=Baseline(text="The commonest label of each hypothesis in the whole file", guesses=guesses),
    )
