"""A batch on disk: one table, and a saved decision for each packet."""

import csv
import io
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal

from pydantic import StrictBool

from encevra.errors import InputError
from encevra.evidence.dossier import StopReason
from encevra.evidence.ledgers import Outcome
from encevra.evidence.packet import some
from encevra.files import PathLike, read_text, spreadsheet_safe, user_path, validate, write_atomic
from encevra.frozen import Frozen
from encevra.logic.scope import Status
from encevra.store.calls import Bill

TABLE, PACKETS, ROWS = "verdicts.csv", "packets", "rows.db"
State = Literal["decided", "unchanged", "pending", "bad_input", "failed"]


class PacketResult(Frozen):
    id: str
    state: State
    verdict: Outcome | None = None
    """None for a packet that was not decided, which is not the same as HOLD."""
    answer: str = ""
    outstanding: tuple[str, ...] = ()
    """The conditions that are not settled and could change the answer."""
    next_question: str = ""
    reasons: tuple[str, ...] = ()
    """Why a release was withheld, or what is wrong with the packet."""
    unread: tuple[str, ...] = ()
    status: Status | None = None
    stop_reason: StopReason | None = None
    scope_author: str = ""
    charged_tokens: int | None = None
    folder: Path | None = None
    """What `encevra verify` takes."""
    extra: dict[str, str] = {}
    """The manifest's other columns, or all of a sheet's."""
    row: int | None = None
    """Its number in a sheet, which `encevra verify --row` takes."""
    value: str = ""
    """For a sheet's row, the amount, date or other value that was decided."""
    working: tuple[str, ...] = ()
    """For a sheet's row, how it was worked out."""


class ColumnUse(Frozen):
    """How one column of a sheet is read. One that neither gives a variable nor is free text is not read."""

    heading: str
    gives: dict[str, dict[str, StrictBool | str | None]] = {}
    """Each variable that it states, with what a cell's text means where that is not plain. None means nothing."""
    unit: str = ""
    times: Decimal = Decimal(1)
    free: bool = False
    """Its words may bear on the verdict, so a model reads each row in which it is filled."""
    idle: tuple[str, ...] = ()
    """The texts of a free column that cannot bear."""
    why: str = ""
    by_model: bool = False

    def __str__(self) -> str:
        said = []
        for name, meanings in self.gives.items():
            texts = [f"{text} = {'unknown' if value is None else value}" for text, value in meanings.items()]
            said.append(name + f" ({some(texts, 6)})" * bool(texts))
        said += [f"in {self.unit}"] * bool(self.unit) + [f"times {self.times:f}"] * (self.times != 1)
        if self.free:
            said.append(
                "free text, for a model to read where it is filled"
                + f", but for {some(self.idle, 6)}" * bool(self.idle)
            )
        return f"{self.heading} -> {'; '.join(said) or 'not read'}" + f" ({self.why})" * bool(self.why)


class FlippedVerdict(Frozen):
    """A packet that this run decided otherwise than the last."""

    id: str
    before: str
    before_answer: str
    after: str
    after_answer: str


class Batch(Frozen):
    packets: tuple[PacketResult, ...]
    """In the order of the manifest or sheet."""
    table: Path
    bill: Bill
    """All that was really sent from this folder, earlier runs included."""
    flips: tuple[FlippedVerdict, ...] = ()
    workbook: Path | None = None
    """The table again, for a sheet that was a workbook."""
    columns: tuple[ColumnUse, ...] = ()
    """How a sheet's columns were read."""
    notes: tuple[str, ...] = ()
    """What of a sheet was not read."""


_COLUMNS = [name for name in PacketResult.model_fields if name not in ("extra", "row", "value", "working")]


def refuse_foreign_table(folder: Path) -> None:
    """A user's own verdicts.csv is never overwritten."""
    if (folder / TABLE).is_file() and not (folder / PACKETS).is_dir():
        with (folder / TABLE).open(encoding="utf-8-sig", errors="replace") as stream:
            if not stream.readline().startswith(",".join(_COLUMNS[:5])):
                raise InputError(f"{folder / TABLE} is not a batch's table, and would be overwritten; move --out")


def write_table(folder: Path, packets: Sequence[PacketResult]) -> None:
    theirs = [f"manifest_{name}" if name in _COLUMNS else name for name in packets[0].extra]
    lines: list[list[object]] = [[*_COLUMNS, *theirs]]
    for packet in packets:
        cells = dict(packet) | {"folder": packet.folder and packet.folder.relative_to(folder).as_posix()}
        row = [*(cells[name] for name in _COLUMNS), *packet.extra.values()]
        lines.append(["\n".join(cell) if isinstance(cell, tuple) else cell for cell in row])
    write_lines(folder, lines)


def write_lines(folder: Path, lines: Iterable[Iterable[object]]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows(map(spreadsheet_safe, cells) for cells in lines)
    # Without the mark, Excel would not read the file as UTF-8.
    write_atomic(folder / TABLE, f"\ufeff{text.getvalue()}")


def load_results(folder: PathLike) -> tuple[PacketResult, ...]:
    """As the batch's table last gave them, with no model and no manifest."""
    home = user_path(folder)
    try:
        rows = list(csv.DictReader(io.StringIO(read_text(home / TABLE)), restkey="", restval=""))
    except csv.Error as error:
        raise InputError(f"{home / TABLE}: {error}") from error
    return tuple(_result({_plain(name): _plain(cell) for name, cell in row.items() if name}, home) for row in rows)


def _result(row: dict[str, str], home: Path) -> PacketResult:
    fields: dict[str, Any] = {name: row[name] for name in _COLUMNS if row.get(name)}
    fields |= {name: fields[name].split("\n") for name in ("outstanding", "reasons", "unread") if name in fields}
    if "folder" in fields:
        # Only its last name is taken, so that a table cannot point outside its batch.
        name = fields["folder"].replace("\\", "/").rpartition("/")[2]
        fields["folder"] = home / PACKETS / name if name.strip(".") else None
    renamed = {f"manifest_{name}": name for name in _COLUMNS}
    fields["extra"] = {renamed.get(name, name): cell for name, cell in row.items() if name not in _COLUMNS}
    return validate(PacketResult, fields, home / TABLE)


def _plain(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and spreadsheet_safe(cell[1:]) == cell else cell
