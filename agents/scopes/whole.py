"""A scope from a strong model: one call drafts it, and a differently prompted one drafts the decision again."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import groupby, takewhile
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, model_validator

from encevra.agents.asker import Asker
from encevra.budgets.stopped import Stopped
from encevra.documents.sentences import is_heading
from encevra.evidence.citations import cite
from encevra.evidence.dossier import Draft
from encevra.logic.expressions import names
from encevra.logic.scope import Quote, Scope, Variable, naming
from encevra.tools.passages import Passage

LOOKUP = "The question asks what a document says, rather than for a decision under rules."
OMITTED = "[…]"
_DAYS = re.compile(r"(?<=\))\.days\b|\btimedelta(?=\(days=\d+\))|(?<=timedelta\()days=(?=\d+\))")

# Python's ways to count days are a habit, and here a span of time is already a number of days.
Expression = Annotated[str, AfterValidator(lambda text: _DAYS.sub("", text))]


class Form(BaseModel):
    # A misnamed field is asked for again, since ignoring it would lose what it says.
    model_config = ConfigDict(extra="forbid")
    ignored: ClassVar[tuple[str, ...]] = ("confirmed",)
    """What is not the model's to say."""

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, raw: Any) -> Any:
        """A model that is not held to the schema writes null or "" for a field that it has no use for."""
        if not isinstance(raw, dict):
            return raw
        required = {name for name, field in cls.model_fields.items() if field.is_required()}
        given = {name: value for name, value in raw.items() if name not in cls.ignored}
        return {name: value for name, value in given.items() if name in required or value not in (None, "")}


class PartForm(Form):
    name: str
    type: Literal["bool", "int", "number", "date", "enum"]
    text: str
    values: list[str] = []
    unit: str = ""


class VariableForm(PartForm):
    kind: Literal["fact", "requirement"]
    sentence: int
    quote: str
    question: str = ""
    changes: bool = False
    parts: list[PartForm] = []
    test: Expression = ""
    period_start: date | None = None
    period_end: date | None = None
    parties: list[str] = []
    total: Literal["sum", "count"] | None = None

    def variable(self, sentences: list[Passage]) -> Variable:
        if not 1 <= self.sentence <= len(sentences):
            raise ValueError(f"{self.name}: there is no sentence {self.sentence}")
        source = sentences[self.sentence - 1].source
        quote = Quote(source=source.id, text=self.quote)
        if cite(quote, {source.id: source}) is None:
            raise ValueError(f"{self.name}: the quote is not an exact copy of words in sentence {self.sentence}")
        fields = self.model_dump(exclude={"name", "sentence", "period_start", "period_end"}, exclude_defaults=True)
        fields["parts"] = {part.name: part.model_dump(exclude={"name"}) | {"kind": "fact"} for part in self.parts}
        if self.period_start or self.period_end:
            fields["period"] = {"start": self.period_start, "end": self.period_end}
        if self.total:
            fields["kind"] = "requirement"
        with naming(self.name):
            return Variable.model_validate(fields | {"quote": quote})

    def untested(self, scope: Scope) -> Iterator[str]:
        """Code holds an event to its test alone, so a part or a deadline left out of the test would pass unchecked."""
        tested = names(self.test or "True")
        for part in self.parts:
            if part.name in scope.variables:
                yield f"{self.name}: the part {part.name} has the name of a variable; rename it"
            elif part.name not in tested and not (self.total == "sum" and part.type in ("int", "number")):
                yield f"{self.name}: use the part {part.name} in `test`, or leave it out if the rules ask nothing of it"
        for day in (self.period_start, self.period_end):
            if day and self.kind == "requirement" and str(day) not in self.test:
                yield f"{self.name}: a period checks no event; compare a date part with {day} in `test` as well"


class ScopeForm(Form):
    lookup: bool = False
    variables: list[VariableForm]
    constraints: list[Expression] = []
    decision: Expression
    encoded: list[int]
    irrelevant: list[int] = []

    @model_validator(mode="before")
    @classmethod
    def _lookup_needs_no_more(cls, raw: Any) -> Any:
        is_lookup = isinstance(raw, dict) and raw.get("lookup") is True and not raw.get("decision")
        return {"lookup": True, "variables": [], "decision": "", "encoded": []} if is_lookup else raw


class SecondForm(Form):
    exceptions: str
    wrong_tests: list[str] = []
    variables: list[VariableForm] = []
    decision: Expression


async def write_scope(
    asker: Asker, question: str, sentences: list[Passage], base: Scope | None, as_of: date | None
) -> Draft:
    start = base or Scope(variables={}, decision="False", as_of=as_of)
    rules = asker.text("whole/rules", sentences=sentences, around=_around(sentences), as_of=start.as_of)
    values = {"question": question, "rules": rules, "base": base, "as_of": start.as_of}

    def extended(scope: Scope, forms: list[VariableForm], **changes: object) -> Scope:
        forms = [form for form in forms if form.name not in scope.variables]
        new = {form.name: form.variable(sentences) for form in forms}
        if len(new) < len(forms):
            raise ValueError("two variables have the same name")
        result = Scope.model_validate(dict(scope) | {"variables": scope.variables | new} | changes)
        if slips := [slip for form in forms for slip in form.untested(result)]:
            raise ValueError("; ".join(slips))
        return result

    def drafted(form: ScopeForm) -> Scope:
        return extended(
            start, form.variables, decision=form.decision, constraints=(*start.constraints, *form.constraints)
        )

    def check(form: ScopeForm) -> None:
        if form.lookup and base is None:
            return
        drafted(form)
        if skipped := set(range(1, len(sentences) + 1)) - {*form.encoded, *form.irrelevant}:
            raise ValueError(f"sentences {sorted(skipped)} are in neither `encoded` nor `irrelevant`")

    def quotes(numbers: list[int]) -> tuple[Quote, ...]:
        return tuple(sentence.quote for number, sentence in enumerate(sentences, 1) if number in numbers)

    limit = 2500 if asker.stepwise else 4000  # a dozen requirements with parts take over 2,500
    first = await asker.extract(ScopeForm, "scope", asker.messages("whole/scope", **values), limit, check)
    if first.lookup and base is None:
        raise Stopped("not_a_decision", LOOKUP)
    scope = drafted(first)
    draft = Draft(scope=scope, author="model", encoded=quotes(first.encoded), irrelevant=quotes(first.irrelevant))
    if scope == base:
        return draft

    def check_second(form: SecondForm) -> None:
        extended(scope, form.variables, decision=form.decision)
        if set(form.wrong_tests) - {name for name, variable in scope.variables.items() if variable.test}:
            raise ValueError("`wrong_tests` holds only names of variables that have a test, or is empty")

    messages = asker.messages("whole/second_scope", variables=scope.variables, **values)
    second = await asker.extract(SecondForm, "second_scope", messages, 1200, check_second)
    faults = tuple(f"A second draft finds that the test of {name} misstates the rules." for name in second.wrong_tests)
    return draft.model_copy(
        update={"scope": extended(scope, second.variables), "second": second.decision, "faults": faults}
    )


def _around(sentences: list[Passage]) -> list[tuple[list[str], list[str]]]:
    """The lines before and after each sentence. A heading may be all that says whom a limit is for, or name a party."""
    around: list[tuple[list[str], list[str]]] = []
    for _, group in groupby(sentences, key=lambda sentence: sentence.source.id):
        end = 0
        for sentence in group:
            around.append((_headings(Passage(sentence.source, end, sentence.start)), []))
            end = sentence.end
        around[-1][1].extend(_headings(Passage(sentence.source, end, len(sentence.source.text))))
    return around


def _headings(gap: Passage) -> list[str]:
    """Those at either end of the text between two sentences, with a mark for whatever else is left out."""
    lines = [each.text for each in gap.sentences()]
    kept = list(takewhile(is_heading, lines))
    if len(kept) < len(lines):
        kept += [OMITTED, *reversed(list(takewhile(is_heading, reversed(lines))))]
    return [line for line in kept if gap.start or line.lstrip("# ") != gap.source.title]
