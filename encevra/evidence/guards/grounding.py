"""Whether each quote, party and figure of a model's scope stands in the rules."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal

from encevra.documents.figures import find_values
from encevra.evidence.citations import fold
from encevra.evidence.dossier import Draft
from encevra.evidence.events import mentions
from encevra.evidence.packet import Packet, excerpt
from encevra.evidence.values.digits import numbers_in, scaled
from encevra.logic.expressions import figures_of
from encevra.logic.labels import value_in_words
from encevra.logic.scope import Quote, Scope, Value, Variable

_ARITHMETIC = {1, 2, 7, 12, 24, 60, 100, 1000}
"""What counting, halving, percentages and the calendar bring with them. The audit sees how each is used."""


def base_of(draft: Draft) -> Scope | None:
    return draft.base if draft.author != "model" else None


def added_variables(draft: Draft) -> dict[str, Variable]:
    base = base_of(draft)
    return {n: v for n, v in draft.scope.variables.items() if base is None or base.variables.get(n) != v}


def ungrounded(packet: Packet) -> Iterator[str]:
    draft = packet.draft
    added, rules = added_variables(draft), _rule_text(packet)
    for name, variable in added.items():
        # An audit sees the whole scope, in which an input such as a date of birth may have no words of its own.
        if variable.quote is None and draft.audited is None:
            yield f"The condition {name} is tied to no words of the rules."
        for party in variable.parties:
            named_by = rules if draft.audited is None else _shown_text(packet)
            if not mentions(named_by, party):
                yield f"The sources do not name the party {excerpt(party)}."
    for quote in (*draft.encoded, *(v.quote for v in added.values() if v.quote)):
        if not _in_rules(packet, quote):
            yield f"{excerpt(quote.text)} is not in the rules that were shown and are in effect."
    if not packet.encoded and not draft.reads_rules:
        yield "The scope is tied to no words of the rules."
    for value, words in _further_figures(packet):
        if draft.audited is None or not words:
            yield f"The scope uses {value_in_words(value)}, which the rules do not state."


def declared_figures(packet: Packet) -> Iterator[str]:
    for value, words in _further_figures(packet):
        if words:
            yield f"The scope's {value_in_words(value)} stands for {excerpt(words)}."


def _further_figures(packet: Packet) -> Iterator[tuple[Value, str]]:
    """Each figure that the rules do not give as it is, with the words of theirs that it stands for, if any."""
    draft, base = packet.draft, base_of(packet.draft)
    used = [value for value in figures_of(draft.scope) if value not in {0, *(figures_of(base) if base else ())}]
    if not used:
        return
    text = _rule_text(packet)
    found = {each.value: text[each.start : each.end] for each in find_values(text)}
    digits = numbers_in(text)
    declared = {_value(figure): words for figure, words in draft.figures.items() if fold(words) in fold(text)}
    for value in dict.fromkeys(used):
        size = value if isinstance(value, date) else abs(Decimal(str(value)))
        if size in found or size in digits:
            continue
        if draft.audited is None:
            if not _converted(size, text):
                yield value, ""
        elif size in declared:
            yield value, declared[size]
        elif isinstance(size, date):
            yield value, f"{size.day}" if size.day in digits and size.year in digits else ""
        elif size not in _ARITHMETIC:
            yield value, next((f"{figure.normalize():f}" for figure in sorted(digits) if scaled(size, {figure})), "")


def _converted(size: Decimal | date, text: str) -> bool:
    """With no audit, only a percentage may be written another way: 25% as 0.25 or 25 / 100."""
    return isinstance(size, Decimal) and "%" in text and (size == 100 or size * 100 in numbers_in(text))


def _value(figure: str) -> Decimal | date | None:
    try:
        return date.fromisoformat(figure) if figure.count("-") == 2 else abs(Decimal(figure))
    except (ValueError, ArithmeticError):
        return None


def _rule_text(packet: Packet) -> str:
    """An audited scope may take a figure from any rule shown or from the question; any other, from its own quotes."""
    if packet.draft.audited is None:
        return "\n".join(packet.text(packet.lines(citation)) for citation in packet.encoded)
    return f"{_shown_text(packet, rules=True)}\n{packet.question}"


def _shown_text(packet: Packet, rules: bool = False) -> str:
    sources = [each for each in packet.sources.values() if packet.in_effect(each)]
    sources = [each for each in sources if each.role != "record" or not rules or packet.draft.reads_rules]
    return "\n".join(packet.text(span) for source in sources for span in packet.shown[source.id])


def _in_rules(packet: Packet, quote: Quote) -> bool:
    citation = packet.cite(quote)
    source = packet.sources[citation.source] if citation else None
    return bool(source and source.role != "record" and packet.in_effect(source))
