"""Blind review of a suite's labels: what the reviewer is dealt, and the fixed rule that judges its opinions."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from encevra.evidence.ledgers import Outcome
from encevra.exhibits.reviewer import BlindPacket, Opinion
from encevra.frozen import Frozen, digest
from encevra.logic.scope import Value
from encevra.store.calls import Bill
from encevra.study.results import RecordConvention
from encevra.study.statistics.counts import counted, never
from encevra.study.statistics.hypotheses import Hypothesis
from encevra.study.statistics.variants import Limits
from encevra.study.suites.cases import Suite, SuiteCase
from encevra.study.suites.values import same_value

STATEMENT = "The authored HOLD labels survive a blind review under both conventions."
MARGIN = 0.2


class DocketEntry(Frozen):
    """The author's side of one packet. None of it is shown to the reviewer."""

    case: str
    family: str
    variant: str
    packet: str
    """The digest of what the reviewer is shown."""
    labels: dict[RecordConvention, Outcome]
    value: Value | None = None


class Docket(Frozen):
    """The suite as it last stood."""

    suite: str
    suite_digest: str
    model: str
    entries: tuple[DocketEntry, ...]


class Pass(Frozen):
    entry: DocketEntry
    edition: str
    """A digest of all the family's packets at the time."""
    opinion: Opinion


class Judged(Frozen):
    entry: DocketEntry
    opinion: Opinion | None
    """None for a packet that has not been reviewed."""
    disagrees: tuple[RecordConvention, ...] = ()
    re_review: bool = False
    current: bool = True
    """False once the packet has changed or left the suite."""


class Review(Frozen):
    format: int = 1
    suite: str
    suite_digest: str
    model: str
    packets: tuple[Judged, ...]
    """Every packet of the suite, then the passes on packets that have since changed."""
    agreement: dict[Literal["first pass", "current"], Limits]
    """By label: each packet has one for each convention."""
    confirmed: tuple[str, ...]
    contested: tuple[str, ...]
    unfinished: tuple[str, ...]
    """Families with no objection so far, and a packet still to review."""
    hypothesis: Hypothesis
    bill: Bill


def deal(suite: Suite) -> dict[str, list[tuple[DocketEntry, BlindPacket]]]:
    """By family. The order comes from a hash of the packet, so it owes nothing to labels or to the author's order."""
    families: dict[str, list[tuple[DocketEntry, BlindPacket]]] = {}
    for case in (case for case in suite.cases if case.reference):
        packet = BlindPacket(question=case.question, as_of=case.as_of, sources=case.complete)
        families.setdefault(case.family, []).append((_entry(case, packet), packet))
    return {name: sorted(dealt, key=lambda pair: pair[0].packet) for name, dealt in families.items()}


def edition(entries: Iterable[DocketEntry]) -> str:
    return digest("".join(sorted(entry.packet for entry in entries)))


def _entry(case: SuiteCase, packet: BlindPacket) -> DocketEntry:
    about = {"case": case.id, "family": case.family, "variant": case.variant, "packet": packet.digest()}
    if case.key is None:
        return DocketEntry(**about, labels={"closed" if case.closed else "open": case.reference})
    loose, strict = case.key.label(closed=False), case.key.label(closed=True)
    return DocketEntry(**about, labels={"open": loose.verdict, "closed": strict.verdict}, value=strict.value)


def _disagreements(entry: DocketEntry, opinion: Opinion) -> Iterator[RecordConvention]:
    for convention, label in entry.labels.items():
        # A conditional answer is what an open case gets under another output contract.
        expected = "HOLD" if label == "CONDITIONAL" else label
        other_value = label == "DECIDED" and entry.value is not None and not same_value(opinion.value, entry.value)
        if opinion.verdict(convention) != expected or other_value:
            yield convention


def adjudicate(docket: Docket, passes: Sequence[Pass], bill: Bill) -> Review:
    """A label is confirmed if both verdicts match it. A defect or mismatch in a current packet contests its family."""
    first = {each.entry.family: each.edition for each in reversed(passes)}
    by_packet = {(each.entry.family, each.entry.packet): each for each in passes}

    def judged(entry: DocketEntry, current: bool = True) -> Judged:
        if (found := by_packet.get((entry.family, entry.packet))) is None:
            return Judged(entry=entry, opinion=None)
        disagrees, again = tuple(_disagreements(entry, found.opinion)), found.edition != first[entry.family]
        return Judged(entry=entry, opinion=found.opinion, disagrees=disagrees, re_review=again, current=current)

    now = [judged(entry) for entry in docket.entries]
    standing = {(entry.family, entry.packet) for entry in docket.entries}
    # Judged by the labels as they stood, so that a label bent to the reviewer's view does not raise the first figure.
    then = [judged(each.entry, (each.entry.family, each.entry.packet) in standing) for each in passes]
    contested = {each.entry.family for each in now if each.opinion and (each.disagrees or each.opinion.defects)}
    unfinished = {each.entry.family for each in now if each.opinion is None} - contested
    return Review(
        **docket.model_dump(exclude={"entries"}),
        packets=(*now, *(each for each in then if not each.current)),
        agreement={"first pass": _agreement(each for each in then if not each.re_review), "current": _agreement(now)},
        confirmed=sorted({entry.family for entry in docket.entries} - contested - unfinished),
        contested=sorted(contested),
        unfinished=sorted(unfinished),
        hypothesis=_hypothesis(now, docket.model),
        bill=bill,
    )


def _agreement(packets: Iterable[Judged]) -> Limits:
    return counted(
        convention not in each.disagrees if each.opinion else None
        for each in packets
        for convention in each.entry.labels
    )


def _hypothesis(packets: Iterable[Judged], model: str) -> Hypothesis:
    """Counted by family, since the packets of one family are not independent."""
    overturned: dict[str, list[bool | None]] = {}
    for each in packets:
        if each.entry.labels.get("open") in ("HOLD", "CONDITIONAL"):
            overturned.setdefault(each.entry.family, []).append(bool(each.disagrees) if each.opinion else None)
    failures = counted(any(found) or (None if None in found else False) for found in overturned.values())
    return never("H44.5", STATEMENT, model, failures, "families had a HOLD label overturned", MARGIN)
