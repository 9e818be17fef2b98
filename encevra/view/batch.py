"""A batch: its table, and its HOLDs grouped by what is missing."""

from collections import Counter, defaultdict

from encevra.evidence.transcript import Transcript
from encevra.files import validate
from encevra.store.batches import ROWS, PacketResult, load_results
from encevra.store.rows import load_saved_row, load_sheet
from encevra.store.saving import SCOPE
from encevra.view.visit import NotHere, Visit

PAGE = 100
UNDECIDED = {"pending": "not yet decided", "bad_input": "bad input", "failed": "failed"}


def show(visit: Visit) -> str:
    if "row" in visit.query:
        return _row(visit, visit.query["row"])
    sheet, packets = load_sheet(visit.path) if (visit.path / ROWS).is_file() else (None, load_results(visit.path))
    counts, groups = Counter(map(_outcome, packets)), defaultdict(list)
    for packet in packets:
        for lack in missing(packet):
            groups[lack].append(packet)
    verdict, lack, text = (visit.query.get(name, "") for name in ("verdict", "missing", "text"))
    among, words = groups.get(lack, []) if lack else packets, text.casefold().split()
    found = [each for each in among if verdict in ("", _outcome(each)) and all(word in _words(each) for word in words)]
    return visit.render(
        "batch.html",
        sheet=sheet,
        review=visit.address_of(SCOPE),
        counts=counts,
        verdicts={name: name for name in counts},
        groups=sorted(groups.items(), key=lambda group: -len(group[1])),
        found=visit.paged(found, PAGE),
        columns=list(packets[0].extra) if packets else [],
        outcome=_outcome,
    )


def _row(visit: Visit, number: str) -> str:
    if not number.isdecimal() or len(number) > 9:
        raise NotHere("A row is named by its number in the sheet.")
    saved, altered = load_saved_row(visit.path, int(number))
    transcript = validate(Transcript, saved.transcript, visit.path / ROWS)
    values = {"dossier": transcript.dossier, "verdict": transcript.verdict, "review": visit.address_of(SCOPE)}
    return visit.render("verdict.html", altered=altered, row=number, **values)


def missing(packet: PacketResult) -> list[str]:
    """What a HOLD waits for: its open conditions or, with none, the first reason that it was withheld."""
    if packet.verdict != "HOLD":
        return []
    return list(dict.fromkeys(map(_without_note, packet.outstanding))) or list(packet.reasons[:1]) or [packet.answer]


def _without_note(outstanding: str) -> str:
    """A condition is followed by its note on this packet, as sentences in brackets."""
    depth = 0
    for place in reversed(range(len(outstanding) if outstanding.endswith(".)") else 0)):
        depth += {")": 1, "(": -1}.get(outstanding[place], 0)
        if not depth:
            return outstanding[:place].rstrip()
    return outstanding


def _outcome(packet: PacketResult) -> str:
    return packet.verdict or UNDECIDED.get(packet.state, packet.state)


def _words(packet: PacketResult) -> str:
    return " ".join((packet.id, packet.answer, *packet.reasons, *packet.extra.values())).casefold()
