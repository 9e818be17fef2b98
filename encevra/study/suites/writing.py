"""A family from what a model wrote. Code places the tags and deals the cases, and the solver certifies them."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool

from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.evidence.citations import cite
from encevra.files import validate
from encevra.logic.scope import Quote
from encevra.study.suites.cases import SuiteCase
from encevra.study.suites.family import Family, build_cases

_EXPECTED = {"yes": "PASS", "true": "PASS", "no": "FAIL", "false": "FAIL"}


class WrittenVariable(BaseModel):
    name: str
    type: Literal["bool", "int", "number", "date", "enum"]
    values: list[str] = []
    unit: str = ""
    text: str
    quote: str


class WrittenRecord(BaseModel):
    title: str
    text: str
    variable: str
    value: StrictBool | Annotated[str, Field(coerce_numbers_to_str=True)]


class Situation(BaseModel):
    records: list[WrittenRecord] = Field(min_length=1, max_length=20)
    answer: str = Field(coerce_numbers_to_str=True)


class WrittenFamily(BaseModel):
    name: str
    question: str
    variables: list[WrittenVariable] = Field(min_length=1, max_length=20)
    decision: str
    situations: list[Situation] = Field(min_length=2, max_length=4)


def certified(written: WrittenFamily, rules: Sequence[Source]) -> dict[str, Any]:
    """The family in the file format. An `InputError` says what the model must mend."""
    variables = {
        each.name: each.model_dump(exclude={"name", "quote"}, exclude_defaults=True) | {"kind": "fact"}
        for each in written.variables
    }
    documents = _rule_documents(written.variables, rules)
    shown = list(documents)
    family: dict[str, Any] = {
        "name": written.name,
        "question": written.question,
        "scope": {"variables": variables, "decision": written.decision},
        "documents": documents,
    }
    deals = []
    for number, situation in enumerate(written.situations, 1):
        records = {f"record-{number}-{index}": _tagged(each) for index, each in enumerate(situation.records, 1)}
        documents |= records
        expect = _EXPECTED.get(situation.answer.strip().casefold())
        label = {"expect": expect} if expect else {"expect": "DECIDED", "expect_value": situation.answer}
        deals.append(complete := {"stratum": "complete", "show": [*shown, *records], **label})
        _cases(family, [complete], f"situation {number}")
        order = list(records)
        # Each situation starts at another record, so that it is not always the same fact that is missing.
        for missing in order[number % len(order) :] + order[: number % len(order)]:
            lacking = {"stratum": "missing_value", "show": [*shown, *(name for name in records if name != missing)]}
            if _cases(family, [lacking], f"situation {number}")[0].reference == "HOLD":
                deals += [lacking | {"held": [missing], **label}, lacking | {"expect": "HOLD"}]
                break
    _cases(family, deals, "the cases")
    return family | {"cases": deals}


def _cases(family: dict[str, Any], deals: list[dict[str, Any]], where: str) -> list[SuiteCase]:
    return build_cases(validate(Family, family | {"cases": deals}, where), where)


def _tagged(record: WrittenRecord) -> dict[str, str]:
    value = str(record.value).lower() if isinstance(record.value, bool) else record.value
    return {"title": record.title, "text": f'<fact {record.variable}="{value}">{record.text}</fact>'}


def _rule_documents(variables: Sequence[WrittenVariable], rules: Sequence[Source]) -> dict[str, dict[str, Any]]:
    """The user's own words, unchanged but for the tags."""
    spans: dict[tuple[str, int, int], list[str]] = {}
    for variable in variables:
        if (found := cite(Quote(text=variable.quote), {rule.id: rule for rule in rules})) is None:
            raise InputError(f"the quote of {variable.name} is not in the rules; copy their words exactly")
        spans.setdefault((found.source, found.start, found.end), []).append(variable.name)
    documents = {}
    for number, rule in enumerate(rules, 1):
        own = [(start, end, names) for (source, start, end), names in spans.items() if source == rule.id]
        if crossed := [names for start, end, names in own if any(start < a < end < b for a, b, _ in own)]:
            raise InputError(f"the quote of {crossed[0][0]} overlaps another in part; shorten it")
        # From the end, so that offsets hold. At one place, a close goes before an opening, and a long span opens first.
        marks = [(start, 1, -end, f"<rule {' '.join(names)}>") for start, end, names in own]
        text = rule.text
        for at, *_, tag in sorted([*marks, *((end, 0, 0, "</rule>") for _, end, _ in own)], reverse=True):
            text = f"{text[:at]}{tag}{text[at:]}"
        title = f"Rules {number}: {rule.title or rule.id}" if len(rules) > 1 else rule.title or rule.id
        stated = rule.model_dump(include={"rank", "effective"}, exclude_defaults=True)
        documents[f"rules-{number}"] = {"title": title, "role": "rule", "text": text, **stated}
    return documents
