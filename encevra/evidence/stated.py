"""Check a value that a reader reports against the words that it quotes."""

import re
from dataclasses import dataclass
from datetime import date

from encevra.documents.figures import Found, find_values, same_unit
from encevra.documents.sources import Citation, Span
from encevra.errors import InputError
from encevra.evidence.ledgers import Relation, Stated
from encevra.evidence.packet import Packet, excerpt
from encevra.logic.expressions import literal
from encevra.logic.scope import Value, Variable
from encevra.logic.wording import value_in_words

CONTEXT = 160
"""Characters read on each side of a quote, so that clipping it cannot hide "under" or "million"."""

# The outcomes of a comparison that each relation allows.
ALLOWS: dict[Relation, frozenset[str]] = {
    "==": frozenset("="),
    "!=": frozenset("<>"),
    "<": frozenset("<"),
    "<=": frozenset("<="),
    ">": frozenset(">"),
    ">=": frozenset(">="),
}
# The value stands in a question or a form field, so the answer may turn the written relation round.
ASKED = re.compile(r"[^.?\n]{0,120}\?|[^.\n]{0,60}?[:|\t–-]\s*(no|false)\W*$", re.IGNORECASE | re.MULTILINE)
YES_OR_NO = re.compile(r"(?:\A|\?)\W*(?:yes|no|y|n|true|false)\W*\Z", re.IGNORECASE)
"""A reply that is only that, with or without its question."""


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

    def expression(self, name: str) -> str:
        return f"{name} {self.relation} {literal(self.value)}"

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
        return words[self.relation] + value_in_words(self.value)


def read(packet: Packet, variable: Variable, stated: Stated, citation: Citation) -> Reading:
    try:
        value = variable.parse(stated.value)
    except InputError as error:
        raise Misread(str(error)) from error
    if variable.type in ("bool", "enum"):
        if stated.relation not in ("==", "!="):
            raise Misread(f"{stated.relation} does not apply to a {variable.type}")
        if isinstance(value, bool):
            said = packet.sources[citation.source].direct and YES_OR_NO.search(citation.text)
            return Reading("==", value == (stated.relation == "=="), inferred=not said)
        named = str(value).replace("_", " ").casefold() in citation.text.replace("_", " ").casefold()
        return Reading(stated.relation, value, inferred=not named or stated.relation == "!=")

    problem = f"{excerpt(citation.text)} does not state {value_in_words(value)}"
    text = packet.sources[citation.source].text
    for place, found in values_at(packet, citation):
        if found.value != value:
            continue
        relation = _relation(stated.relation, found.relation, asked=bool(ASKED.match(text, place.end)))
        if found.ambiguous:
            problem = f"{excerpt(packet.text(place))} can be read in more than one way"
        elif not same_unit(variable.unit, found.unit):
            problem = f"{excerpt(packet.text(place))} is in {found.unit}, not {variable.unit}"
        elif relation is None:
            written, claimed = Reading(found.relation, value), Reading(stated.relation, value)
            problem = f"{citation.source} says {written}, which does not give {claimed}"
        else:
            return Reading(relation, value, inferred=not ALLOWS[relation] & ALLOWS[found.relation], place=place)
    raise Misread(problem)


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


def _relation(claimed: Relation, written: Relation, *, asked: bool) -> Relation | None:
    """What holds whether the reader or the parser is right, so that neither can overstate the source."""
    either = ALLOWS[claimed] | ALLOWS[written]
    if asked and claimed == "==" != written:
        return None
    if asked and len(either) == len(ALLOWS[claimed]) + len(ALLOWS[written]) == 3:
        return claimed
    # "Under 19" against "over 19" leaves only "not 19", which neither of them said.
    return next(
        (r for r, allowed in ALLOWS.items() if allowed == either and (r != "!=" or r in (claimed, written))), None
    )
