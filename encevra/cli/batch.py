"""`encevra batch`."""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Option

from encevra.api.batch import batch
from encevra.cli.compare import INTERRUPTED
from encevra.cli.options import ApiBase, AsOf, CatalogFiles, Closed, Json, Model, RuleFiles
from encevra.errors import InputError, ModelError
from encevra.files import terminal_safe
from encevra.store.batches import Batch, PacketResult

LISTED_ROWS = 20
"""Of those that code decides, in a moment each. The table has them all."""


def command(
    manifest: Annotated[Path, typer.Argument(help="A CSV or Excel file: a manifest, or with --rows a sheet of cases.")],
    question: Annotated[str | None, Option(help="What to decide about each packet.")] = None,
    rows: Annotated[bool, Option("--rows", help="Each row's own cells are a case.")] = False,
    ignore: Annotated[
        list[str] | None, Option(metavar="COLUMN", help="With --rows, one not to read. Repeatable.")
    ] = None,
    rules: RuleFiles = None,
    catalog: CatalogFiles = None,
    scope: Annotated[Path | None, Option(help="A reviewed scope; the model then only reads records.")] = None,
    closed: Closed = False,
    as_of: AsOf = None,
    contract: Annotated[str | None, Option(metavar="single|conditional", help="The form of answer.")] = None,
    condition: Annotated[str, Option(help="What the agent does before it closes.")] = "B3",
    tokens: Annotated[int | None, Option(min=1, help="One packet's ceiling. [default: fits the packet]")] = None,
    max_tokens: Annotated[int | None, Option(min=1, help="A cap on all tokens spent in the output folder.")] = None,
    concurrency: Annotated[int | None, Option(min=1, help="Packets at once. [default: the model's]")] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="The same one resumes. [default: NAME-verdicts]")] = None,
    model: Model = None,
    api_base: ApiBase = None,
    as_json: Json = False,
) -> None:
    options: dict[str, Any] = dict(locals(), rules=rules or (), catalog=catalog or (), ignore=ignore or ())
    del options["as_json"]

    def say(line: str) -> None:
        print(terminal_safe(" ".join(line.splitlines())), file=sys.stderr if as_json else sys.stdout, flush=True)

    def landed(packet: PacketResult) -> None:
        if not rows or packet.charged_tokens != 0 or next(by_code) < LISTED_ROWS:
            say(_line(packet))

    def planned(lines: list[str]) -> None:
        for line in lines:
            say(line)

    by_code = count()
    try:
        done = batch(**options, landed=landed, planned=planned)
    except KeyboardInterrupt:
        print("\nencevra: stopped. Finished packets are kept, and the same command resumes.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None
    if as_json:
        print(done.model_dump_json(indent=2))
    for line in _summary(done):
        say(line)
    states = Counter(packet.state for packet in done.packets)
    if states["failed"]:
        raise ModelError(f"{states['failed']:,} of {len(done.packets):,} packets failed; the table says why")
    if states["bad_input"]:
        raise InputError(f"{states['bad_input']:,} of {len(done.packets):,} packets cannot be read; the table says why")


def _line(packet: PacketResult) -> str:
    detail = (packet.row and packet.answer) or packet.next_question or " ".join(packet.reasons) or packet.answer
    return f"{packet.id}  {packet.verdict or 'not decided'}  {detail}"


def _said(verdict: str, answer: str) -> str:
    return f"{verdict} {answer}" if verdict in ("DECIDED", "CONDITIONAL") else verdict


def _summary(done: Batch) -> Iterator[str]:
    verdicts = Counter(packet.verdict or "not decided" for packet in done.packets)
    states = Counter(packet.state for packet in done.packets)
    unchanged = f" {states['unchanged']:,} had not changed." if states["unchanged"] else ""
    cases = "Rows" if done.columns else "Packets"
    yield f"{cases}: {', '.join(f'{number:,} {name}' for name, number in sorted(verdicts.items()))}.{unchanged}"
    if done.flips:
        yield f"Verdicts that changed since they were last saved: {len(done.flips):,}."
    for flip in done.flips:
        yield f"  {flip.id}  {_said(flip.before, flip.before_answer)} -> {_said(flip.after, flip.after_answer)}"
    if states["pending"]:
        yield f"{states['pending']:,} wait, since the next one's ceiling would pass the cap. Raise --max-tokens."
    if done.packets[0].extra and not done.columns:
        yield f"Columns that were only copied to the table: {', '.join(done.packets[0].extra)}."
    unknown = f", and at most {done.bill.unknown_tokens:,} unreported" if done.bill.unknown else ""
    yield f"Spent in this folder: {done.bill.tokens:,} tokens in {done.bill.attempts:,} calls{unknown}."
    yield f"Table: {done.table}" + (f", and as a workbook: {done.workbook}" if done.workbook else "")
