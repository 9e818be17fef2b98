"""A ledger as a strong model writes it. It is terse, since every token is paid for: code finds each quote's source."""

from collections.abc import Mapping
from datetime import date
from typing import Any, Literal

from pydantic import ConfigDict, Field, StrictBool, model_validator

from encevra.agents.forms import Form
from encevra.agents.readers.locating import Locator
from encevra.evidence import ledgers
from encevra.evidence.citations import fold
from encevra.evidence.ledgers import Column, Relation, Stated
from encevra.evidence.values.digits import numbers_in
from encevra.logic.scope import Period, Quote, Scope, Variable
from encevra.logic.values import exact, iso_date

Plain = StrictBool | str

_BOUNDS: dict[str, Relation] = {"min": ">=", "above": ">", "max": "<=", "below": "<"}


class QuoteForm(Form):
    text: str
    source: str = ""


Words = str | QuoteForm


class ValueForm(Form):
    value: Plain | list[Plain] | dict[Literal["min", "max", "above", "below"], Plain | None] | None = None
    quote: Words | list[Words] = []
    source: str = ""
    written: str = ""
    unit: str = ""
    relation: Relation = "=="

    @model_validator(mode="before")
    @classmethod
    def _may_be_bare(cls, raw: Any) -> Any:
        if not isinstance(raw, dict):
            return {"value": raw}
        bounds = {key: value for key, value in raw.items() if key in _BOUNDS}
        return {key: value for key, value in raw.items() if key not in bounds} | ({"value": bounds} if bounds else {})

    def stated(self, variable: Variable | None, locate: Locator, beside: tuple[Quote, ...] = ()) -> Stated | None:
        """`beside` are the quotes of its row or event, which serve unless it has its own."""
        bounds, quotes = (
            self._bounds(variable),
            _located(self.quote, self.source or "".join(it.source for it in beside[:1]), locate, not beside) or beside,
        )
        if not bounds:
            return None
        if self.written and not any(fold(self.written) in fold(each.text) for each in quotes):
            quotes = (*locate([self.written], quotes[0].source if quotes else self.source), *quotes)
        if not quotes:
            raise ValueError(f"the value {self.value} needs a quote")
        (relation, value), *also = bounds
        quote = max(quotes, key=lambda each: _likeness(each.text, str(value), self.written))
        # The other quotes of a row are about its other cells, but a day and its time may stand apart.
        apart = quotes != beside or (variable is not None and variable.type == "datetime")
        others = sorted(set(quotes) - {quote}, key=lambda each: (_likeness(each.text, str(value), ""), each.text))
        context = others[-1] if others and apart else None
        return Stated(
            value=value,
            quote=quote,
            relation=relation,
            also=tuple((each, str(limit)) for each, limit in also),
            written=self.written,
            unit=self.unit,
            context=context,
        )

    def _bounds(self, variable: Variable | None) -> list[tuple[Relation, Plain]]:
        value = self.value[0] if isinstance(self.value, list) and len(self.value) == 1 else self.value
        if isinstance(value, dict):
            if value.get("min") is not None and value.get("min") == value.get("max"):
                return [("==", value["min"] or "")]
            return [(_BOUNDS[key], limit) for key, limit in value.items() if limit is not None]
        if not isinstance(value, list):
            return [] if value is None else [(self.relation, value)]
        if not value:
            return []
        # Possibilities that bound nothing still speak of it, so they must not pass for silence.
        unbounded: list[tuple[Relation, Plain]] = [("==", " or ".join(map(str, value)))]
        if variable is None or variable.type in ("bool", "text", "list"):
            return [("!=", "")] if variable and variable.type == "text" else unbounded
        if variable.type == "enum":
            possible = set(map(variable.parse, value))
            return [("!=", other) for other in variable.values if other not in possible] or unbounded
        ordered = sorted(value, key=lambda each: exact(variable.parse(each)))
        return [(">=", ordered[0]), ("<=", ordered[-1])]


class FactForm(ValueForm):
    variable: str
    dated: date | None = None


class EventForm(Form):
    variable: str
    status: Literal["satisfies", "fails", "unclear", "irrelevant", "revokes"]
    quote: Words | list[Words]
    source: str = ""
    parts: dict[str, ValueForm] = {}
    party: str = ""
    amount: ValueForm | None = None
    id: str = ""


class ExclusionForm(Form):
    variable: str
    quote: Words | list[Words]
    source: str = ""
    others_only: bool = False
    start: date | None = None
    end: date | None = None
    party: str = ""


class RowForm(Form):
    model_config = ConfigDict(extra="allow")
    ignored = ()
    __pydantic_extra__: dict[str, ValueForm] = Field(init=False)
    quote: Words | list[Words]


class TableForm(Form):
    first: str
    last: str
    source: str = ""
    columns: dict[str, Column | int]
    skip: list[str] = []


class ListForm(Form):
    variable: str
    rows: list[RowForm] = []
    tables: list[TableForm] = []
    complete: Words | list[Words] | Literal[False] = []
    quote: Words | list[Words] = []


class EitherForm(Form):
    variables: list[str] = Field(min_length=2)
    quote: Words | list[Words]
    source: str = ""


class LedgerForm(Form):
    facts: list[FactForm] = []
    events: list[EventForm] = []
    exclusions: list[ExclusionForm] = []
    lists: list[ListForm] = []
    either: list[EitherForm] = []

    def ledger(self, scope: Scope, locate: Locator) -> ledgers.RecordSetLedger:
        """Its exclusions and record sets are entered as confirmed, because it releases nothing until it is audited."""
        known = scope.variables
        stated = [(each, each.stated(known.get(each.variable), locate)) for each in self.facts]
        return ledgers.RecordSetLedger(
            facts=tuple(
                ledgers.Fact(**dict(it), variable=each.variable, dated=each.dated) for each, it in stated if it
            ),
            events=tuple(_event(each, known.get(each.variable), locate) for each in self.events),
            exclusions=tuple(_exclusion(each, locate) for each in self.exclusions),
            lists=tuple(_listing(each, known.get(each.variable), locate) for each in self.lists),
            alternatives=tuple(
                ledgers.Alternatives(variables=tuple(each.variables), quote=_first(each, locate))
                for each in self.either
            ),
            audit=ledgers.Audit(),
        )


def _located(words: Words | list[Words], source: str, locate: Locator, weighed: bool = True) -> tuple[Quote, ...]:
    listed = [
        QuoteForm(text=each) if isinstance(each, str) else each
        for each in (words if isinstance(words, list) else [words])
    ]
    if len({each.source for each in listed}) > 1:
        return tuple(locate([each.text], each.source or source, weighed)[0] for each in listed)
    return locate([each.text for each in listed], next((each.source for each in listed), "") or source, weighed)


def _quotes(form: ValueForm | EventForm | ExclusionForm | EitherForm, locate: Locator) -> tuple[Quote, ...]:
    return _located(form.quote, form.source, locate)


def _first(form: ExclusionForm | EitherForm, locate: Locator) -> Quote:
    if not (quotes := _quotes(form, locate)):
        raise ValueError("each entry needs a quote")
    return quotes[0]


def _likeness(words: str, value: str, written: str) -> tuple[bool, bool, int, bool]:
    """Of several quotes, the one that holds the figure is the value's own. For a date, that is the one with its day."""
    figures, day = numbers_in(words), iso_date(value[:10])
    wanted = numbers_in(value.replace("-", ";").partition("*")[0])
    dated = day is not None and day.day in numbers_in(words.replace(".", ";"))
    return bool(written) and written in words, dated, len(wanted & figures), value.casefold() in words.casefold()


def _details(
    forms: Mapping[str, ValueForm], variable: Variable | None, locate: Locator, beside: tuple[Quote, ...]
) -> dict[str, Stated]:
    parts = variable.parts if variable else {}
    return {name: it for name, form in forms.items() if (it := form.stated(parts.get(name), locate, beside))}


def _event(form: EventForm, variable: Variable | None, locate: Locator) -> ledgers.Event:
    quotes = _quotes(form, locate)
    return ledgers.Event(
        variable=form.variable,
        status=form.status,
        quotes=quotes,
        parts=_details(form.parts, variable, locate, quotes),
        party=form.party,
        amount=form.amount.stated(variable, locate, quotes) if form.amount else None,
        identity=form.id,
        confirmed=True,
    )


def _exclusion(form: ExclusionForm, locate: Locator) -> ledgers.Exclusion:
    return ledgers.Exclusion(
        **form.model_dump(include={"variable", "party", "others_only"}),
        **dict.fromkeys(("covers_what", "covers_speaker", "covers_period", "confirmed"), True),
        quote=_first(form, locate),
        what="",
        speaker="",
        period=Period(start=form.start, end=form.end),
    )


def _listing(form: ListForm, variable: Variable | None, locate: Locator) -> ledgers.Listing:
    rows = [(row.model_extra or {}, _located(row.quote, "", locate, False)) for row in form.rows]
    tables = tuple(
        ledgers.Table(
            first=(ends := locate([table.first, table.last], table.source, False))[0],
            last=ends[1],
            columns={part: Column(number=it) if isinstance(it, int) else it for part, it in table.columns.items()},
            skip=tuple(table.skip),
        )
        for table in form.tables
    )
    return ledgers.Listing(
        variable=form.variable,
        rows=tuple(
            ledgers.Row(quotes=quotes, cells=_details(cells, variable, locate, quotes)) for cells, quotes in rows
        ),
        tables=tables,
        complete=next(iter(_located(form.complete or [], "", locate, False)), None),
    )
