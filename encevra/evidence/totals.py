"""Add up distinct qualifying events, as the least and the most that the total can be."""

from dataclasses import dataclass
from decimal import Decimal, localcontext
from typing import Literal

from encevra.documents.sources import Span
from encevra.evidence.citations import fold
from encevra.evidence.claims import Claim, Finding, sources_of
from encevra.evidence.events import AMOUNT, Checked, names_party, party_key
from encevra.evidence.packet import Packet, Record, overlap
from encevra.evidence.requirements import Evidence, by_party, report, tally
from encevra.evidence.stated import Reading
from encevra.logic.expressions import literal, names
from encevra.logic.scope import Variable

UNBOUNDED = Decimal("Infinity")


@dataclass
class Term:
    """One event's share of a total, and what tells it from the others."""

    event: Checked
    amount: Reading | None
    party: tuple[str, ...]
    named: bool
    """Its record bears out the party."""
    words: str
    lines: str
    record: Record
    sure: bool

    def range(self) -> tuple[Decimal, Decimal]:
        if self.amount is None or self.amount.relation == "!=":
            return Decimal(0), UNBOUNDED
        value = Decimal(str(self.amount.value))
        low = min(value, Decimal(0)) if "<" in self.amount.relation else value
        high = UNBOUNDED if ">" in self.amount.relation else value
        return (low, high) if self.sure else (min(low, Decimal(0)), max(high, Decimal(0)))


def claims_of(
    packet: Packet, name: str, variable: Variable, evidence: Evidence, finding: Finding, closed: bool
) -> list[Claim]:
    events = by_party(packet, variable, evidence, finding)
    whole = tally(packet, evidence, [each for group in events.values() for each in group], "", closed)
    finding.outstanding = [party for party, group in events.items() if party and not set(group) & set(whole.counted)]
    finding.disputed = whole.disputed
    report(evidence, [whole], finding)
    terms = _distinct(packet, variable, whole.counted, whole.possible, finding)

    # An event that waits on an unknown fact is in the total exactly when that fact turns out its way.
    waiting = [t for t in terms if t.event.provided and t.sure and t.amount and t.amount.relation == "=="]
    for term in terms:
        term.sure = term.sure and (not term.event.provided or term in waiting)
    with localcontext(prec=200):
        low, high = (sum((t.range()[end] for t in terms if t not in waiting), Decimal(0)) for end in (0, 1))
    capped = whole.closure is not None and high != UNBOUNDED
    # Where entries can be negative, those not on record can lower the total as well as raise it.
    floored = whole.closure is not None or all(term.range()[0] >= 0 for term in terms)
    if waiting:
        extra = "".join(f" + ({literal(t.range()[0])} if {t.event.provided} else 0)" for t in waiting)
        finding.waits_on = {fact for term in waiting for fact in names(term.event.provided)}
        finding.given += [f"{name} >= {literal(low)}{extra}"] if floored else []
        finding.given += [f"{name} <= {literal(high)}{extra}"] if capped else []
        return []

    citations = tuple(citation for term in terms if term.sure for citation in term.event.citations)
    support = [packet.rank(citations)] if citations else []
    claims = [Claim(Reading(">=", low), citations, support[0])] if floored and support else []
    if capped and whole.closure:
        claims.append(Claim(Reading("<=", high), whole.closing, whole.closure))
        if low == high:
            claims.append(Claim(Reading("==", variable.parse(low)), whole.closing, min([whole.closure, *support])))
    return claims


def _distinct(
    packet: Packet, variable: Variable, counted: list[Checked], possible: list[Checked], finding: Finding
) -> list[Term]:
    """The surest and smallest of any look-alikes comes first, and is the one that counts for certain."""
    candidates = [_term(packet, variable, each, each in counted) for each in (*counted, *possible)]
    terms: list[Term] = []
    for term in sorted(candidates, key=lambda term: (not term.sure, bool(term.event.provided), term.range())):
        likeness = {_likeness(packet, term, earlier) for earlier in terms}
        where = sources_of(term.event.citations)
        if "same" in likeness:
            finding.notes.append(f"A duplicate, counted once: {where}.")
            continue
        if "maybe" in likeness:
            term.sure = False
            finding.notes.append(f"May be a duplicate: {where}.")
        if term.amount is None:
            finding.notes.append(f"No amount could be read from {where}.")
        terms.append(term)
    return terms


def _term(packet: Packet, variable: Variable, each: Checked, sure: bool) -> Term:
    amount = Reading("==", 1) if variable.total == "count" else each.parts.get(AMOUNT, (None,))[0]
    # A sum's event is known by its amount, since it may share a heading or a covering letter with others.
    own: list[Span] = [each.place(AMOUNT)] if AMOUNT in each.parts else list(each.quotes)
    return Term(
        event=each,
        amount=amount,
        party=party_key(each.event.party),
        named=bool(each.event.party) and names_party(packet, each.citations, each.event.party),
        words=fold(" ".join(quote.text for quote in each.quotes)).casefold(),
        lines=fold(" ".join(packet.text(packet.lines(span)) for span in own)).casefold(),
        record=packet.record(own[0]),
        sure=sure,
    )


def _likeness(packet: Packet, first: Term, second: Term) -> Literal["same", "maybe", "distinct"]:
    if first.party != second.party and first.named and second.named:
        return "distinct"
    rows = first.record[0] == second.record[0] and first.record != second.record
    equal = str(first.amount) == str(second.amount)
    if first.party and first.party == second.party:
        return "same" if equal and not rows else "maybe"
    if rows:
        return "distinct"
    if first.record == second.record:
        if AMOUNT in first.event.parts and AMOUNT in second.event.parts:
            if overlap(first.event.place(AMOUNT), second.event.place(AMOUNT)):
                return "maybe" if _repeated_row(packet, first) else "same"
            if overlap(*(packet.lines(term.event.place(AMOUNT)) for term in (first, second))):
                return "distinct"
        elif any(overlap(one, other) for one in first.event.quotes for other in second.event.quotes):
            return "same" if first.words == second.words and not _repeated_row(packet, first) else "maybe"
    if not equal:
        return "distinct"
    if first.lines == second.lines and first.words == second.words:
        return "same"
    return "maybe" if first.lines == second.lines or first.words == second.words else "distinct"


def _repeated_row(packet: Packet, term: Term) -> bool:
    """A quote is found in its first row only, so a second entry may mean a later row with the same words."""
    quote = term.event.quotes[0]
    return term.record[1] >= 0 and quote.text in packet.sources[quote.source].text[quote.end :]
