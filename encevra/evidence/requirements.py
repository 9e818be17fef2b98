"""Whether a requirement is met, unmet or open, given its checked events and covering exclusions."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from encevra.documents.sources import Citation
from encevra.evidence.events import Checked, mentions, names_party, words_of
from encevra.evidence.ledgers import Exclusion
from encevra.evidence.packet import Packet, Rank
from encevra.evidence.values.claims import Claim, Known, sources_of
from encevra.evidence.values.stated import Reading
from encevra.logic.expressions import names
from encevra.logic.scope import Variable

SILENCE: Rank = (-1, 0)
"""The rank of what follows only from a closed record: anything that is said outranks it."""


@dataclass
class Evidence:
    """What a ledger offers on one requirement."""

    events: list[Checked] = field(default_factory=list)
    exclusions: list[tuple[Exclusion, Citation]] = field(default_factory=list)
    unclear: bool = False
    """Something was reported that may be a qualifying event, but could not be checked."""


@dataclass
class Tally:
    """The events of one party, or of a requirement with no parties, after denials and revocations."""

    counted: list[Checked]
    possible: list[Checked]
    """Events that may qualify: unclear or disputed ones."""
    disputed: bool
    closure: Rank | None
    """The rank of whatever rules out further events, if anything does."""
    closing: tuple[Citation, ...]


def tally(packet: Packet, evidence: Evidence, events: Sequence[Checked], party: str, closed: bool) -> Tally:
    def concerns(named: str, other: str) -> bool:
        return not named or not other or words_of(named) == words_of(other)

    # "The only one" says nothing until the event that it refers to has been assessed.
    exclusions = [
        (exclusion, citation)
        for exclusion, citation in evidence.exclusions
        if concerns(exclusion.party, party) and (evidence.events or not exclusion.others_only)
    ]
    denials = [packet.rank([citation]) for exclusion, citation in exclusions if not exclusion.others_only]
    revocations = [each for each in evidence.events if each.event.status == "revokes"]
    # One whose party is that of no event may still be meant for any of them.
    for stray in revocations:
        if not any(
            concerns(stray.event.party, each.event.party) for each in evidence.events if each not in revocations
        ):
            stray.event = stray.event.model_copy(update={"party": ""}) if not party else stray.event
    live = [each for each in events if each.outcome != "short"]
    counted: list[Checked] = []
    possible: list[Checked] = []
    disputed = False
    for each in live:
        rank, against = packet.rank(each.citations), list(denials)
        for revocation in revocations:
            if concerns(revocation.event.party, each.event.party):
                # One that could mean any of several events casts doubt on each, and cancels none.
                named = bool(revocation.event.party) or not party
                alone = named and sum(concerns(revocation.event.party, other.event.party) for other in live) == 1
                theirs = packet.rank(revocation.citations)
                against.append(theirs if alone else min(theirs, rank))
        if against and max(against) > rank:
            continue
        disputed |= rank in against and each.outcome == "qualifies"
        (counted if each.outcome == "qualifies" and rank not in against else possible).append(each)

    closing = tuple(citation for _, citation in exclusions)
    closure = max((packet.rank([citation]) for citation in closing), default=SILENCE if closed else None)
    return Tally(counted, possible, disputed, None if evidence.unclear else closure, closing)


def claims_of(
    packet: Packet, name: str, variable: Variable, evidence: Evidence, known: Known, closed: bool
) -> list[Claim]:
    """The requirement as one claim, if the evidence settles it. What it leaves open goes into the known."""
    parties = variable.parties or ("",)
    events = by_party(packet, variable, evidence, known)
    tallies = [tally(packet, evidence, events[party], party, closed) for party in parties]
    met = [[each for each in t.counted if not each.provided] for t in tallies]
    known.outstanding = [party for party, sure in zip(parties, met, strict=True) if party and not sure]
    report(evidence, tallies, known)

    if all(met):
        best = [max(sure, key=lambda each: packet.rank(each.citations)) for sure in met]
        citations = tuple(citation for each in best for citation in each.citations)
        inferred = not variable.test or any(reading.inferred for each in best for reading, _ in each.parts.values())
        return [Claim(Reading("==", True, inferred), citations, packet.rank(citations))]
    unmet = [(t.closure, t.closing) for t in tallies if t.closure and not t.counted and not t.possible]
    if unmet:
        rank, closing = max(unmet, key=lambda pair: pair[0])
        known.notes.append(f"Ruled out by {sources_of(closing)}." if closing else "The record is closed without it.")
        return [Claim(Reading("==", False), closing, rank)]

    pending = [
        (t, " or ".join(f"({e.provided})" for e in t.counted)) for t, m in zip(tallies, met, strict=True) if not m
    ]
    known.disputed = any(t.disputed for t, _ in pending)
    known.waits_on = {fact for _, provided in pending if provided for fact in names(provided)}
    if all(provided for _, provided in pending):
        known.given.append(f"{name} or not ({' and '.join(f'({provided})' for _, provided in pending)})")
    known.given += [f"not {name} or {provided}" for t, provided in pending if t.closure and not t.possible]
    return []


def listed_party(variable: Variable, named: str) -> str:
    """The listed party with that name, or the only one whose name holds it or is held in it."""
    exact = [party for party in variable.parties if words_of(party) == words_of(named)]
    found = exact or [party for party in variable.parties if mentions(party, named) or mentions(named, party)]
    return found[0] if len(found) == 1 and words_of(named) else ""


def by_party(packet: Packet, variable: Variable, evidence: Evidence, known: Known) -> dict[str, list[Checked]]:
    if not variable.parties:
        return {"": evidence.events}
    events: dict[str, list[Checked]] = {party: [] for party in variable.parties}
    evidence.exclusions = [
        (it.model_copy(update={"party": listed_party(variable, it.party) or it.party}), citation)
        for it, citation in evidence.exclusions
    ]
    for each in evidence.events:
        party = listed_party(variable, each.event.party)
        if party and names_party(packet, each, each.event.party):
            each.event = each.event.model_copy(update={"party": party})
            events[party].append(each)
        elif each.outcome != "short":
            evidence.unclear = True
            known.notes.append(f"Not tied to a listed party: {sources_of(each.citations)}.")
        elif each.event.status == "revokes":
            each.event = each.event.model_copy(update={"party": party})
    return events


def report(evidence: Evidence, tallies: Sequence[Tally], known: Known) -> None:
    """Say who is outstanding, and show every contradiction, whether or not rank decided it."""
    if known.outstanding:
        known.notes.insert(0, f"Outstanding: {', '.join(known.outstanding)}.")
    against = [c for each in evidence.events if each.event.status == "revokes" for c in each.citations]
    against += [citation for exclusion, citation in evidence.exclusions if not exclusion.others_only]
    qualifying = [c for each in evidence.events if each.outcome == "qualifies" for c in each.citations]
    if against and qualifying:
        decided = "" if any(t.disputed for t in tallies) else " Where they meet, the higher rank decides."
        known.notes.append(f"Shown by {sources_of(qualifying)}; denied or revoked by {sources_of(against)}.{decided}")
