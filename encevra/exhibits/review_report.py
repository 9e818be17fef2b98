"""A blind review, for the terminal."""

from collections.abc import Iterator

from rich.console import Console

from encevra.exhibits.report_parts import INTERVALS, interval, print_hypotheses
from encevra.exhibits.review import Judged, Review
from encevra.report.console import say
from encevra.report.grid import print_table
from encevra.report.tables import ReportTable, bill_line, count

_NOTES_SHOWN, _NAMES_SHOWN = 60, 20


def print_review(review: Review, console: Console) -> None:
    say(console, f"{review.suite}, reviewed blind by {review.model}\n")
    notes = [line for packet in review.packets for line in _notes(packet)]
    if len(notes) > _NOTES_SHOWN:
        notes[_NOTES_SHOWN:] = [f"and {len(notes) - _NOTES_SHOWN} more, which --json gives"]
    if notes:
        say(console, "\n".join(notes) + "\n")
    rows = [(name.capitalize(), count(agreed, False), interval(agreed)) for name, agreed in review.agreement.items()]
    print_table(ReportTable("Agreement", ("Labels", "Agreed", INTERVALS[0]), rows), console)
    groups = {"Confirmed": review.confirmed, "Contested": review.contested, "Unfinished": review.unfinished}
    for state, names in groups.items():
        listed = ", ".join(names[:_NAMES_SHOWN]) + (", ..." if len(names) > _NAMES_SHOWN else "")
        say(console, f"{state} families: {len(names)}" + (f" ({listed})" if names else ""))
    print_hypotheses([review.hypothesis], console)
    say(console, bill_line(review.bill))
    if review.unfinished:
        say(
            console, "Unfinished families do not count as uncontested. The same command, with enough --tokens, goes on."
        )


def _notes(packet: Judged) -> Iterator[str]:
    entry, opinion = packet.entry, packet.opinion
    if opinion is None:
        return
    marks = ["re-review"] * packet.re_review + ["since changed"] * (not packet.current)
    name = " ".join(filter(None, (entry.family, entry.variant, entry.case, *(f"({mark})" for mark in marks))))
    for convention in packet.disagrees:
        verdict = opinion.verdict(convention)
        said = f"{verdict} {opinion.value}" if verdict == "DECIDED" else verdict
        yield f"{name}: labelled {entry.labels[convention]} on the {convention} record, reviewed as {said}"
    for defect in opinion.defects:
        yield f"{name}: defect: {defect}"
    if opinion.contestable:
        yield f"{name}: contestable"
