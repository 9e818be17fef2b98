"""Add up distinct qualifying events, as the least and the most that the total can be."""

from dataclasses import dataclass
from decimal import Decimal, localcontext

from encevra.evidence.citations import fold
from encevra.evidence.events import AMOUNT, Checked
from encevra.evidence.packet import Packet
from encevra.evidence.requirements import Evidence, by_party, report, tally
from encevra.evidence.values.claims import Claim, Known, sources_of
from encevra.evidence.values.stated import Reading
from encevra.logic.expressions import literal, names
from encevra.logic.scope import Variable

UNBOUNDED = Decimal("Infinity")


@dataclass
class Share:
    """One event's share of a total."""

    event: Checked
    amount: Reading | None
    sure: bool

    def range(self) -> tuple[Decimal, Decimal]:
        stated = self.event.event.amount
        refund = stated is not None and any(
            str(it).startswith("-") for it in (stated.value, *dict(stated.also).values())
        )
        low, high = -UNBOUNDED if refund else Decimal(0), UNBOUNDED
        for bound in self.amount.bounds() if self.amount else ():
            value = Decimal(str(bound.value))
            low = value if bound.relation in ("==", ">", ">=") else low
            high = value if bound.relation in ("==", "<", "<=") else high
        return (low, high) if self.sure else (min(low, Decimal(0)), max(high, Decimal(0)))


def claims_of(
    packet: Packet, name: str, variable: Variable, evidence: Evidence, known: Known, closed: bool
) -> list[Claim]:
    events = by_party(packet, variable, evidence, known)
    whole = tally(packet, evidence, [each for group in events.values() for each in group], "", closed)
    known.outstanding = [party for party, group in events.items() if party and not set(group) & set(whole.counted)]
    known.disputed = whole.disputed
    report(evidence, [whole], known)
    terms = _distinct(packet, variable, whole.counted, whole.possible, known)

    # An event that waits on an unknown fact is in the total exactly when that fact turns out its way.
    waiting = [t for t in terms if t.event.provided and t.sure and t.amount and t.amount.relation == "=="]
    for term in terms:
        term.sure = term.sure and (not term.event.provided or term in waiting)
    with localcontext(prec=200):
        low, high = (sum((t.range()[end] for t in terms if t not in waiting), Decimal(0)) for end in (0, 1))
    capped = whole.closure is not None and high != UNBOUNDED
    # Where entries can be negative, those not on record can lower the total as well as raise it.
    floored = low != -UNBOUNDED and (whole.closure is not None or all(term.range()[0] >= 0 for term in terms))
    if waiting:
        extra = "".join(f" + ({literal(t.range()[0])} if {t.event.provided} else 0)" for t in waiting)
        known.waits_on = {fact for term in waiting for fact in names(term.event.provided)}
        known.given += [f"{name} >= {literal(low)}{extra}"] if floored else []
        known.given += [f"{name} <= {literal(high)}{extra}"] if capped else []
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
    packet: Packet, variable: Variable, counted: list[Checked], possible: list[Checked], known: Known
) -> list[Share]:
    """One share for each identity. Entries of one event that differ in amount leave it unknown."""
    shares: dict[object, Share] = {}
    for each in (*counted, *possible):
        amount = Reading("==", 1) if variable.total == "count" else each.parts.get(AMOUNT, (None,))[0]
        where = sources_of(each.citations)
        share = shares.setdefault(_identity(packet, each), Share(each, amount, each in counted))
        if share.event is each:
            known.notes += [] if amount else [f"No amount could be read from {where}."]
        elif str(share.amount) == str(amount):
            known.notes.append(f"The same event, counted once: {where}.")
        else:
            share.amount, share.sure = None, False
            known.notes.append(f"Another amount for the same event: {where}.")
    return list(shares.values())


def _identity(packet: Packet, each: Checked) -> object:
    """Without one from the reader, the same line in two sources is a copy, and twice in one source is two events."""
    own = each.place(AMOUNT) if AMOUNT in each.parts else each.quotes[0]
    line = packet.lines(own)
    words, before = packet.text(line), packet.sources[own.source].text[: line.start]
    return fold(each.event.identity) or (fold(words), own.start - line.start, before.splitlines().count(words))
