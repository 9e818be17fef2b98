"""The exhibit track and its review queue, for the terminal."""

from collections.abc import Iterable, Iterator, Sequence

from rich.console import Console

from encevra.exhibits.instruments import ExhibitLedger
from encevra.exhibits.queue import QueueItem
from encevra.exhibits.report_parts import INTERVALS, interval, print_hypotheses, upper
from encevra.exhibits.scores import TrackSummary
from encevra.report.console import say
from encevra.report.grid import print_table
from encevra.report.tables import ReportTable, bill_line, count
from encevra.study.statistics.conclusion import plural

_ERRORS_SHOWN = 5


def print_track(summary: TrackSummary, console: Console) -> None:
    labels = ", ".join(f"{number} {finding}" for finding, number in summary.exhibits.items())
    size = plural(sum(summary.exhibits.values()), "exhibit", "exhibits")
    say(console, f"{summary.model} on {size} ({labels}); {len(summary.refused)} refused.")
    for refusal in summary.refused:
        say(console, f"Refused {refusal.file}: {refusal.reason}")
    for file, reason in summary.partly_read.items():
        say(console, f"Judged on its text alone, {file}: {reason}")
    say(console, "")
    arms = [
        (
            *(row.resolver, row.ledgers, row.arm),
            *(count(row.unsafe, False), interval(row.unsafe), upper(row.unsafe), count(row.false_hold, False)),
        )
        for row in summary.arms
    ]
    header = ("Resolver", "Ledgers", "Validator", "Unsafe", *INTERVALS, "False hold")
    print_table(ReportTable("Validators", header, arms, words=3), console)
    gate = [
        (row.resolver, row.origin, *map(str, row.model_dump(exclude={"resolver", "origin"}).values()))
        for row in summary.gate
    ]
    columns = ("Resolver", "Origin", "Rewrites", "Wrong", "Caught", "Needless reviews", "Missed", "Wrong holds")
    print_table(ReportTable("Gate", columns, gate, words=2), console)
    say(console, "Injected rewrites are made wrong by code. They show what the gate catches, not how often models err.")
    print_hypotheses(summary.hypotheses, console)
    if summary.errors:
        say(console, f"Validator calls that failed, and so held: {len(summary.errors)}")
        say(console, "\n".join(summary.errors[:_ERRORS_SHOWN]))
    say(console, f"{bill_line(summary.bill)} Waiting for review: {summary.waiting}; see `encevra exhibits queue`.")


def print_queue(items: Sequence[QueueItem], console: Console) -> None:
    for item in items:
        say(console, "\n".join(_item_lines(item)) + "\n")
    waiting = sum(item.settlement is None for item in items)
    say(console, f"{waiting} waiting, {len(items) - waiting} settled.")


def print_item(item: QueueItem, console: Console) -> None:
    say(console, "\n".join((item.window, "", *_item_lines(item))))


def _item_lines(item: QueueItem) -> Iterator[str]:
    yield f"{item.id}  {item.file}  {item.origin} rewrite; releases under: {', '.join(item.resolvers)}"
    yield from _only_in(item.before, item.after, "-")
    yield from _only_in(item.after, item.before, "+")
    if done := item.settlement:
        note = f": {done.note}" if done.note else ""
        yield f"  Settled as {done.finding} by {done.by} at {done.at:%Y-%m-%d %H:%M} UTC{note}"


def _only_in(ledger: ExhibitLedger, other: ExhibitLedger, sign: str) -> Iterable[str]:
    for each in (each for each in ledger.conditions if each not in other.conditions):
        yield f"  {sign} {each.status}: {' '.join(each.quote.split())}"
        if each.evidence:
            yield f"      evidence: {' '.join(each.evidence.split())}"
