"""Check a value that a reader reports against the words that it quotes."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import cast

from encevra.documents.figures import Found, find_values
from encevra.documents.sources import Citation, Span
from encevra.errors import InputError
from encevra.evidence.citations import fold
from encevra.evidence.ledgers import Relation, Stated
from encevra.evidence.packet import Packet, excerpt
from encevra.evidence.values.digits import decimal, numbers_in, scaled, worked
from encevra.logic.expressions import literal
from encevra.logic.labels import value_in_words
from encevra.logic.language.units import conversion, is_foreign, standard
from encevra.logic.scope import Value, Variable
from encevra.logic.values import is_decimal

_LAST_PLACE = Decimal("1e-12")
CONTEXT = 160
"""Characters read on each side of a quote, so that clipping it cannot change a figure."""

# The outcomes of a comparison that each relation allows.
ALLOWS: dict[Relation, frozenset[str]] = {
    "==": frozenset("="),
    "!=": frozenset("<>"),
    "<": frozenset("<"),
    "<=": frozenset("<="),
    ">": frozenset(">"),
    ">=": frozenset(">="),
}


class Misread(Exception):
    """The quote does not state the value that was reported."""


@dataclass(frozen=True)
class Reading:
    """A value, or a bound on it, that the source bears out."""

    relation: Relation
    value: Value
    inferred: bool = False
    place: Span | None = None
    """Where the number or date itself stands."""
    step: str = ""
    """How it was read, where it is not simply the figure that is written."""
    also: tuple["Reading", ...] = ()
    fraction: Fraction | None = None
    """The bound itself, where `value` can only lie just outside it."""

    def expression(self, name: str) -> str:
        return " and ".join(
            f"{name} {each.relation} {each.fraction or literal(each.value)}" for each in (self, *self.also)
        )

    def bounds(self) -> tuple["Reading", ...]:
        return (replace(self, also=()), *self.also)

    def allows(self, value: Value) -> bool:
        if self.relation in ("==", "!=") or value == self.value:
            return (value == self.value) == ("=" in ALLOWS[self.relation])
        return ("<" if value < self.value else ">") in ALLOWS[self.relation]  # type: ignore[operator]

    def agrees(self, other: "Reading") -> bool:
        """Whether some value meets both."""
        if "==" in (self.relation, other.relation):
            return other.allows(self.value) if self.relation == "==" else self.allows(other.value)
        return bool(ALLOWS[self.relation] & ALLOWS[other.relation]) or self.allows(other.value)

    def __str__(self) -> str:
        words = {"==": "", "!=": "not ", "<": "under ", "<=": "at most ", ">": "over ", ">=": "at least "}
        if isinstance(self.value, date):
            words |= {"<": "before ", "<=": "by ", ">": "after ", ">=": "on or after "}
        if self.fraction and self.also:
            return str(self.fraction)
        return " and ".join(words[each.relation] + value_in_words(each.value) for each in (self, *self.also))


def read(packet: Packet, variable: Variable, stated: Stated, citation: Citation) -> Reading:
    if stated.written and fold(stated.written) not in fold(citation.text):
        raise Misread(f"{excerpt(stated.written)} is not in {excerpt(citation.text)}")
    bounds = [(stated.relation, stated.value), *stated.also]
    try:
        first, *rest = [
            bound
            for relation, raw in bounds
            for bound in _read(packet, variable, stated, citation, relation, raw).bounds()
        ]
    except (InputError, OverflowError) as error:
        raise Misread(str(error)) from error
    if not all(first.agrees(other) for other in rest):
        raise Misread(f"no value is {replace(first, also=tuple(rest))}")
    reading = replace(first, also=tuple(rest))
    if not any(each.step for each in reading.bounds()):
        return reading
    if not packet.audited:
        raise Misread(f"{excerpt(citation.text)} does not state {reading}")
    how = f" ({stated.value})" if first.step != "declared" and first.step else ""
    beside = f", given {excerpt(stated.context.text)}" if stated.context else ""
    return replace(reading, step=f"{excerpt(stated.written or citation.text)} is read as {reading}{how}{beside}.")


def _read(
    packet: Packet, variable: Variable, stated: Stated, citation: Citation, relation: Relation, raw: bool | str
) -> Reading:
    if variable.type in ("int", "number"):
        return _number(packet, variable, stated, citation, relation, str(raw))
    if variable.type in ("date", "datetime"):
        return _moment(packet, variable, stated, citation, relation, str(raw))
    if variable.type == "list":
        raise Misread("it is a list, which needs rows and not one value")
    if relation not in ("==", "!="):
        raise Misread(f"{relation} does not apply to a {variable.type}")
    value = variable.parse(raw)
    if isinstance(value, bool):
        return Reading("==", value == (relation == "=="), inferred=not packet.sources[citation.source].direct)
    named = fold(str(value).replace("_", " ")) in fold(citation.text.replace("_", " "))
    return Reading(relation, value, inferred=not named or relation == "!=")


def _number(
    packet: Packet, variable: Variable, stated: Stated, citation: Citation, relation: Relation, raw: str
) -> Reading:
    exact, starts = worked(raw)
    number = decimal(exact)
    factor = conversion(stated.unit, variable.unit) if stated.unit and variable.unit else 1
    if factor is None:
        raise Misread(f"{excerpt(citation.text)} is in {stated.unit}, not {variable.unit}")
    value = variable.parse(decimal(exact * factor))
    found = values_at(packet, citation)
    own = [each.unit for _, each in found if each.value in (*starts, number)]
    wanted = "" if stated.unit else standard(variable.unit)
    # A code or sign right beside the digits is checked as they are. All else about a unit is the model's to read.
    if own and wanted != "GBX" and all(is_foreign(each, wanted) for each in own):
        raise Misread(f"{excerpt(citation.text)} is in {standard(own[0]) or own[0]}, not {variable.unit}")
    plain = starts == [abs(number)] and value == number
    for place, each in found:
        if plain and each.value == number and not each.ambiguous:
            return Reading(relation, value, place=place)
    figures = numbers_in(citation.text) | {abs(each.value) for _, each in found if isinstance(each.value, Decimal)}
    in_words = stated.written and not numbers_in(stated.written)
    # Nothing is written as a zero more often than it is as 0.
    if not (in_words or all(not start or scaled(start, figures) for start in starts)):
        raise Misread(f"{excerpt(citation.text)} does not state {value_in_words(number)}")
    if is_decimal(exact := exact * factor):
        return Reading(relation, value, step="declared" if starts == [abs(number)] else "worked")
    # A third has no decimal, so it is known by bounds that the solver takes exactly.
    ends = {"==": (">=", "<=")}.get(relation, (relation,))
    near = {end: decimal(exact) + (_LAST_PLACE if "<" in end else -_LAST_PLACE) for end in ends}
    first, *rest = (Reading(cast(Relation, end), near[end], step="worked", fraction=exact) for end in ends)
    return replace(first, also=tuple(rest))


def _moment(
    packet: Packet, variable: Variable, stated: Stated, citation: Citation, relation: Relation, raw: str
) -> Reading:
    try:
        moment = datetime.fromisoformat(raw)
    except ValueError:
        raise Misread(f"{excerpt(raw)} is not an ISO date, such as 2026-03-01 or 2026-03-01T09:30") from None
    day, timed = moment.date(), len(raw) > len("2026-03-01")
    dates = [(at, each) for at, each in values_at(packet, citation) if isinstance(each.value, date)]
    place = next((at for at, each in dates if each.value == day and not each.ambiguous), None)
    figures = _whole(numbers_in(f"{citation.text}\n{stated.context.text if stated.context and timed else ''}"))
    clock = timed and bool({moment.hour, moment.hour % 12 or 12} & figures) and moment.minute in {0, *figures}
    # A range runs from the start of a day, month or year to its end, whatever digits name it.
    edge = relation != "==" and f"{moment:%H:%M}" in ("00:00", "23:59")
    if timed and not (clock or edge or stated.written):
        raise Misread(f"{excerpt(citation.text)} does not state the time {moment:%H:%M}")
    if place is None and not _day_fits(day, [(packet.text(at), each) for at, each in dates], figures, stated, clock):
        raise Misread(f"{excerpt(citation.text)} does not state {value_in_words(day)}")
    step, zone = "" if place else "declared", packet.scope.calendar.zone
    if variable.type == "date":
        local = moment.astimezone(zone).date() if moment.tzinfo else day
        return Reading(relation, local, place=place, step="worked" if local != day else step)
    if timed:
        return Reading(relation, moment.replace(tzinfo=moment.tzinfo or zone), place=place, step=step)
    start, end = (datetime.combine(day + timedelta(days), time(), zone) for days in (0, 1))
    whole_day = {
        "==": Reading(">=", start, also=(Reading("<", end),)),
        "<=": Reading("<", end),
        ">": Reading(">=", end),
    }
    return replace(whole_day.get(relation) or Reading(relation, start), place=place, step=step)


def _day_fits(day: date, dates: list[tuple[str, Found]], figures: set[int], stated: Stated, clock: bool) -> bool:
    """Whether a day that the quote does not spell out can be a step from it, and is not a slip in copying."""
    sure = [each.value for _, each in dates if isinstance(each.value, date) and not each.ambiguous]
    if any(
        (each.value.month, each.value.day) == (day.month, day.day)
        for _, each in dates
        if isinstance(each.value, date) and each.ambiguous
    ):
        return True
    if stated.written:
        return day.day not in _whole(numbers_in(stated.written)) or all(other.day != day.day for other in sure)
    if clock:  # A time takes its day from a heading, or runs past midnight.
        return not sure or any(abs((day - other).days) <= 1 for other in sure)
    if day.day in figures:
        # Words may name a month in any language, but a date in digits alone leaves no room for another.
        in_digits = any(not any(map(str.isalpha, words)) for words, _ in dates)
        return all(other.day != day.day for other in sure) and (day.month in figures or not in_digits)
    return not sure and 1 in (day.day, (day + timedelta(1)).day)  # A month or a year, by its first or last day.


def _whole(figures: set[Decimal]) -> set[int]:
    """The whole numbers among them, and on either side of a point, as in 3.4. or 9.30."""
    return {int(part) for figure in figures for part in f"{figure:f}".split(".")}


def values_at(packet: Packet, span: Span) -> list[tuple[Span, Found]]:
    """The numbers and dates that the span touches, each read in full from the source."""
    offset = max(0, span.start - CONTEXT)
    around = packet.sources[span.source].text[offset : span.end + CONTEXT]
    return [
        (Span(source=span.source, start=offset + found.start, end=offset + found.end), found)
        for found in find_values(around)
        if offset + found.start < span.end and span.start < offset + found.end
    ]


def dates_in(packet: Packet, span: Span) -> set[date]:
    return {f.value for _, f in values_at(packet, span) if isinstance(f.value, date) and not f.ambiguous}
