"""A scope from a strong model: one call drafts it, and a differently prompted one drafts the decision again."""

from datetime import date
from typing import Literal

from pydantic import BaseModel

from encevra.agents.asker import Asker
from encevra.budgets.stopped import Stopped
from encevra.evidence.citations import cite
from encevra.evidence.dossier import Draft
from encevra.logic.scope import Quote, Scope, Variable
from encevra.tools.passages import Passage

LOOKUP = "The question asks what a document says, rather than for a decision under rules."


class PartForm(BaseModel):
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
    test: str = ""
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
        return Variable.model_validate(fields | {"quote": quote})


class ScopeForm(BaseModel):
    lookup: bool = False
    variables: list[VariableForm]
    constraints: list[str] = []
    decision: str
    encoded: list[int]
    irrelevant: list[int] = []


class SecondForm(BaseModel):
    exceptions: str
    variables: list[VariableForm] = []
    decision: str


async def write_scope(
    asker: Asker, question: str, sentences: list[Passage], base: Scope | None, as_of: date | None
) -> Draft:
    start = base or Scope(variables={}, decision="False", as_of=as_of)
    rules = asker.text("whole/rules", sentences=sentences, as_of=start.as_of)
    values = {"question": question, "rules": rules, "base": base, "as_of": start.as_of}

    def extended(scope: Scope, forms: list[VariableForm], **changes: object) -> Scope:
        new = {form.name: form.variable(sentences) for form in forms if form.name not in scope.variables}
        return Scope.model_validate(dict(scope) | {"variables": scope.variables | new} | changes)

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

    first = await asker.extract(ScopeForm, "scope", asker.messages("whole/scope", **values), 2500, check)
    if first.lookup and base is None:
        raise Stopped("not_a_decision", LOOKUP)
    scope = drafted(first)
    draft = Draft(scope=scope, author="model", encoded=quotes(first.encoded), irrelevant=quotes(first.irrelevant))
    if scope == base:
        return draft

    messages = asker.messages("whole/second_scope", variables=scope.variables, **values)
    second = await asker.extract(
        SecondForm, "second_scope", messages, 1200, lambda form: extended(scope, form.variables, decision=form.decision)
    )
    return draft.model_copy(update={"scope": extended(scope, second.variables), "second": second.decision})
