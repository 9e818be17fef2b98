"""Check each event of a ledger: its quotes, its parts, and whether it is really one event."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from itertools import combinations
from typing import Literal

from encevra.documents.sources import Citation, Span
from encevra.evidence.citations import fold
from encevra.evidence.ledgers import Event
from encevra.evidence.packet import Packet, Record, overlap
from encevra.evidence.values.claims import Known, sources_of
from encevra.evidence.values.stated import Reading, values_at
from encevra.logic.expressions import names, substitute
from encevra.logic.scope import Scope, Variable
from encevra.logic.solver import check

AMOUNT = "(amount)"
"""The key of what an event adds to a sum, among its parts; no part can have this name."""
BREAKS = (re.compile(r"\n\s*\n"), re.compile(r"\n"), re.compile(r"\n|[.;!?]\s+[A-Z]|;"))
"""What separates paragraphs, lines and sentences."""
NEAR = 600
"""Within how many characters one event can seem to lend another a part."""


@dataclass(eq=False)
class Checked:
    """An event whose quotes verified."""

    event: Event
    quotes: tuple[Citation, ...]
    parts: dict[str, tuple[Reading, Citation]] = field(default_factory=dict)
    outcome: Literal["qualifies", "short", "unclear"] = "unclear"
    provided: str = ""
    """A condition on facts still unknown, under which it qualifies."""
    note: str = ""

    @property
    def citations(self) -> tuple[Citation, ...]:
        return tuple(dict.fromkeys((*self.quotes, *(citation for _, citation in self.parts.values()))))

    def place(self, part: str) -> Span:
        reading, citation = self.parts[part]
        return reading.place or citation

    def records(self, packet: Packet) -> set[Record]:
        return {packet.record(span) for span in (*self.quotes, *map(self.place, self.parts))}


def assess(packet: Packet, variable: Variable, events: Sequence[Checked], facts: Mapping[str, Known]) -> None:
    failing = [each for each in events if each.event.status == "fails"]
    places = {each: each.citations for each in events}
    for each in events:
        where = sources_of(each.citations)
        if each.event.status == "unclear":
            each.note = f"May or may not qualify: {where}."
            continue
        if each.event.status != "satisfies":
            each.outcome = "short"
            each.note = f"Falls short: {where}." if each in failing else ""
            continue
        _apply_test(packet.scope, variable, each, facts)
        records = each.records(packet)
        near = (other for other in events if other is not each and _near(places[each], places[other]))
        if len(each.parts) > 1 and any(_spliced(packet, each, other) for other in near):
            each.outcome, each.note = "short", f"Not one event: {where} joins parts of different ones."
        elif not each.event.confirmed and (len(records) > 1 or _from_two_entries(packet, each)):
            each.outcome, each.note = "unclear", f"Not confirmed to describe one event: {where}."
        elif each.outcome == "short":
            read = ", ".join(f"{part} {reading}" for part, (reading, _) in each.parts.items() if part != AMOUNT)
            each.note = f"Falls short: {where} ({read})."
        elif each.outcome == "unclear":
            each.note = f"Not enough could be read from {where} to apply the test."
        elif any(_rests_on(packet, each, records, other) for other in failing):
            each.outcome, each.note = "unclear", f"Reported both as satisfying and as failing: {where}."


def _apply_test(scope: Scope, variable: Variable, each: Checked, facts: Mapping[str, Known]) -> None:
    if not variable.test:
        each.outcome = "qualifies"
        return
    tested = event_scope(scope, variable)
    known, given = known_to_test(tested, variable, facts)
    for name, (reading, _) in each.parts.items():
        if name in tested.variables and reading.relation == "==":
            known[name] = reading.value
        elif name in tested.variables:
            given.append(reading.expression(name))

    result = check(tested, known, given, declined=tested.variables)
    if result.decision is not None:
        each.outcome = "qualifies" if result.decision else "short"
    elif result.witness and tested.variables.keys() & variable.parts.keys() <= known.keys():
        parts = {name: reading.value for name, (reading, _) in each.parts.items() if name in known}
        each.outcome, each.provided = "qualifies", substitute(variable.test, parts)


def known_to_test(tested: Scope, variable: Variable, facts: Mapping[str, Known]) -> tuple[dict[str, object], list[str]]:
    """The facts and bounds that a requirement's test can use."""
    usable = {name: facts[name] for name in tested.variables if name in facts and name not in variable.parts}
    given = [text for each in usable.values() for text in each.given if names(text) <= usable.keys()]
    return {name: each.fact for name, each in usable.items() if each.fact is not None}, given


def event_scope(scope: Scope, variable: Variable) -> Scope:
    """A requirement's test as a decision of its own."""
    used = scope.model_copy(update={"variables": scope.variables | variable.parts}).reach(names(variable.test))
    # Without its range, a part that was never read cannot pass the test on the scope's word alone.
    declared = {name: unbounded(v) for name, v in (scope.variables | variable.parts).items() if name in used}
    calendar = {"as_of": scope.as_of, "holidays": scope.holidays, "timezone": scope.timezone}
    return Scope.model_validate({"variables": declared, "decision": variable.test} | calendar)


def unbounded(variable: Variable) -> Variable:
    return variable.model_copy(update={"min": Decimal(0) if variable.total else None, "max": None})


def _near(ours: Sequence[Span], theirs: Sequence[Span]) -> bool:
    return any(it.source == other.source and abs(it.start - other.start) < NEAR for it in ours for other in theirs)


def _spliced(packet: Packet, each: Checked, other: Checked) -> bool:
    """Whether `each` takes one part from where `other` stands, and replaces that place's own value of another."""
    if other.event.status not in ("satisfies", "fails"):
        return False
    for part in each.parts.keys() & other.parts.keys():
        if not each.parts[part][0].agrees(other.parts[part][0]):
            theirs = other.place(part)
            own = _closeness(packet, each.place(part), theirs)
            taken = (each.place(name) for name in each.parts if name != part)
            if any(_closeness(packet, place, theirs) > own for place in taken):
                return True
    return False


def _from_two_entries(packet: Packet, each: Checked) -> bool:
    """Whether two parts come from sentences that each have their own value for the other, as a statement's lines do."""
    places = {part: reading.place for part, (reading, _) in each.parts.items() if reading.place}

    def has_own(part: str, other: str) -> bool:
        here, value = places[part], each.parts[other][0].value
        beside = [
            found.value
            for place, found in values_at(packet, packet.lines(here))
            if not overlap(place, here) and _closeness(packet, place, here) > len(BREAKS)
        ]
        alike = [own for own in beside if isinstance(own, date) == isinstance(value, date)]
        return bool(alike) and value not in alike

    return any(has_own(first, second) and has_own(second, first) for first, second in combinations(places, 2))


def _closeness(packet: Packet, first: Span, second: Span) -> int:
    """0 in different records, then one more each for sharing a record, a paragraph, a line and a sentence."""
    if packet.record(first) != packet.record(second):
        return 0
    between = packet.sources[first.source].text[min(first.end, second.end) : max(first.start, second.start) + 1]
    return 1 + sum(not pattern.search(between) for pattern in BREAKS)


def _rests_on(packet: Packet, each: Checked, records: set[Record], failing: Checked) -> bool:
    if words_of(each.event.party) != words_of(failing.event.party) and each.event.party and failing.event.party:
        return False
    if len(records) > 1:
        return failing.records(packet) <= records
    return all(any(overlap(quote, own) for own in each.citations) for quote in failing.quotes)


def words_of(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", fold(text).replace(".", "")))


def names_party(packet: Packet, each: Checked, party: str) -> bool:
    """Whether a second reading or the records bear the party out. Otherwise one consent could serve each signatory."""
    for citation in each.citations:
        source = packet.sources[citation.source]
        is_row = packet.record(citation)[1] >= 0
        text = packet.text(packet.lines(citation)) if is_row else f"{source.title}\n{source.text}"
        if source.direct or mentions(text, party):
            return True
    return each.event.confirmed


def mentions(text: str, party: str) -> bool:
    return f" {' '.join(words_of(party))} " in f" {' '.join(words_of(text))} "
