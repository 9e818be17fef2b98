"""A ledger from a strong model: one call fills it, and a second reading judges its exclusions and record sets."""

from collections.abc import Callable, Iterator
from datetime import date
from itertools import count
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, model_validator

from encevra.agents.asker import Asker
from encevra.agents.scopes.whole import Form
from encevra.errors import InputError
from encevra.evidence.citations import cite
from encevra.evidence.ledgers import ConditionLedger, Event, Exclusion, RecordLedger, RecordSetLedger, Relation
from encevra.logic.scope import Quote, Scope, Variable
from encevra.prompts import Messages
from encevra.tools.desk import Desk

Brief = Callable[[str], Messages]
LEDGER_TOKENS = 4000
SLIPS_SHOWN = 8


# The ledger as a model is asked for it. It has no `confirmed`, and nothing that a provider's schemas may lack:
# no mapping, and no default beside a reference.
class QuoteForm(Form):
    source: str
    text: str

    @model_validator(mode="before")
    @classmethod
    def _source_may_be_missing(cls, raw: Any) -> Any:
        raw = {"text": raw} if isinstance(raw, str) else raw
        return raw | {"source": raw.get("source") or ""} if isinstance(raw, dict) else raw


class StatedForm(Form):
    quote: QuoteForm
    value: StrictBool | Annotated[str, Field(coerce_numbers_to_str=True)]
    relation: Relation = "=="


class FactForm(StatedForm):
    variable: str
    dated: date | None = None


class DetailForm(StatedForm):
    name: str


class EventForm(Form):
    variable: str
    quotes: list[QuoteForm]
    parts: list[DetailForm] = []
    party: str = ""
    amount: StatedForm | None = None
    status: Literal["satisfies", "fails", "unclear", "irrelevant", "revokes"]

    @model_validator(mode="before")
    @classmethod
    def _parts_may_be_keyed(cls, raw: Any) -> Any:
        parts = raw.get("parts") if isinstance(raw, dict) else None
        if isinstance(parts, dict) and all(isinstance(part, dict) for part in parts.values()):
            return raw | {"parts": [part | {"name": name} for name, part in parts.items()]}
        return raw


class PeriodForm(Form):
    start: date | None = None
    end: date | None = None


class ExclusionForm(Form):
    variable: str
    quote: QuoteForm
    what: str
    speaker: str
    period: PeriodForm | None = None
    party: str = ""
    others_only: bool = False
    covers_what: bool
    covers_speaker: bool
    covers_period: bool


class LedgerForm(Form):
    ignored = ("kind",)
    facts: list[FactForm] = []
    events: list[EventForm] = []
    exclusions: list[ExclusionForm] = []

    def quotes(self) -> Iterator[QuoteForm]:
        yield from (each.quote for each in self.facts)
        for event in self.events:
            yield from (*event.quotes, *(part.quote for part in (*event.parts, event.amount) if part))
        yield from (each.quote for each in self.exclusions)

    def ledger(self) -> RecordSetLedger:
        fields = self.model_dump(exclude_none=True)
        for event in fields["events"]:
            event["parts"] = {part.pop("name"): part for part in event["parts"]}
        return RecordSetLedger.model_validate(fields)


class Judgement(BaseModel):
    reason: str
    holds: bool


class SecondReading(BaseModel):
    judgements: list[Judgement]


async def read_ledger(
    asker: Asker, kind: str, scope: Scope, desk: Desk, brief: Brief
) -> RecordSetLedger | RecordLedger | ConditionLedger:
    messages = brief(f"{asker.text('whole/variables', scope=scope)}\n\n{asker.text(f'whole/{kind}')}")
    if kind == "record":
        return await asker.extract(RecordLedger, "ledger", messages, LEDGER_TOKENS)
    if kind == "condition":
        return await asker.extract(ConditionLedger, "ledger", messages, LEDGER_TOKENS)
    attempts = count()

    def check(form: LedgerForm) -> None:
        """Slips that a re-ask can mend, all at once. The resolver checks all of this again."""
        _supply_sources(form, desk)
        slips = list(_unverified(form, scope, desk))
        # Only once, because a record may have no better value to give, and the resolver can go on without it.
        slips += _unusable(form, scope) if next(attempts) == 0 else ()
        if slips:
            raise ValueError("; ".join(list(dict.fromkeys(slips))[:SLIPS_SHOWN]))

    form = await asker.extract(LedgerForm, "ledger", messages, LEDGER_TOKENS, check)
    return await _second_reading(asker, form.ledger(), scope, brief)


def _supply_sources(form: LedgerForm, desk: Desk) -> None:
    """A quote that names no source by its id is from the only one that was shown to hold its words."""
    shown = desk.exposure.shown
    for quote in form.quotes():
        if quote.source not in desk.sources:
            found = [
                source
                for source in {span.source for span in shown}
                if cite(Quote(source=source, text=quote.text), desk.sources, shown)
            ]
            quote.source = found[0] if len(found) == 1 else quote.source


def _unverified(form: LedgerForm, scope: Scope, desk: Desk) -> Iterator[str]:
    shown = desk.exposure.shown
    items: list[FactForm | EventForm | ExclusionForm] = [*form.facts, *form.events, *form.exclusions]
    yield from (f"there is no variable {each.variable!r}" for each in items if each.variable not in scope.variables)
    for event in form.events:
        if len({part.name for part in event.parts}) < len(event.parts):
            yield f"an event of {event.variable} gives a part twice; report each event by itself"
    for quote in form.quotes():
        if quote.source not in desk.sources:
            yield f"give the id of the source of {quote.text!r}"
        elif cite(Quote(source=quote.source, text=quote.text), desk.sources, shown) is None:
            yield f"{quote.text!r} is not an exact copy of consecutive words in the source {quote.source!r}"


def _unusable(form: LedgerForm, scope: Scope) -> Iterator[str]:
    """What is on record, but entered so that the resolver would have to set it aside."""
    for fact in form.facts:
        if variable := scope.variables.get(fact.variable):
            yield from _untyped(fact.variable, variable, fact)
    for event in form.events:
        if (variable := scope.variables.get(event.variable)) is None:
            continue
        if variable.kind == "fact" and event.status != "irrelevant":
            yield f"{event.variable} is a fact: give its value in `facts`"
        if variable.total == "sum" and event.amount:
            yield from _untyped(event.variable, variable, event.amount)
        elif variable.total == "sum" and event.status == "satisfies":
            yield f"give `amount` for each event of {event.variable} whose record states one"
        for part in event.parts:
            if part.name in variable.parts:
                yield from _untyped(part.name, variable.parts[part.name], part)
            elif variable.parts:
                yield f"the parts of {event.variable} are {', '.join(variable.parts)}"


def _untyped(name: str, variable: Variable, stated: StatedForm) -> Iterator[str]:
    try:
        variable.parse(stated.value)
    except InputError as error:
        yield f"{name}: {error}"


def _quotes(event: Event) -> list[Quote]:
    return list(dict.fromkeys([*event.quotes, *(part.quote for part in [*event.parts.values(), event.amount] if part)]))


async def _second_reading(asker: Asker, ledger: RecordSetLedger, scope: Scope, brief: Brief) -> RecordSetLedger:
    """Only this reading sets `confirmed`."""
    exclusions = [each for each in ledger.exclusions if each.covers_what and each.covers_speaker and each.covers_period]
    sets = [each for each in ledger.events if each.status == "satisfies" and _several_records(each)]
    claims: list[Exclusion | Event] = [*exclusions, *sets]
    upheld = []
    if claims:

        def check(reading: SecondReading) -> None:
            if len(reading.judgements) != len(claims):
                raise ValueError(f"give exactly {len(claims)} judgements")

        text = asker.text("whole/second_reading", scope=scope, exclusions=exclusions, sets=list(map(_quotes, sets)))
        reading = await asker.extract(SecondReading, "second_reading", brief(text), 200 + 120 * len(claims), check)
        upheld = [claim for claim, judgement in zip(claims, reading.judgements, strict=True) if judgement.holds]
    return RecordSetLedger(
        facts=ledger.facts,
        events=tuple(each.model_copy(update={"confirmed": each in upheld}) for each in ledger.events),
        exclusions=tuple(each.model_copy(update={"confirmed": each in upheld}) for each in ledger.exclusions),
    )


def _several_records(event: Event) -> bool:
    """Quotes from one source may still be from different rows, unless one of them holds all the others."""
    quotes = _quotes(event)
    return not any(
        all(other.source == quote.source and other.text in quote.text for other in quotes) for quote in quotes
    )
