"""A batch on disk: one table, and a saved decision for each packet."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from encevra.errors import InputError
from encevra.evidence.dossier import StopReason
from encevra.evidence.ledgers import Outcome
from encevra.files import PathLike, read_text, spreadsheet_safe, user_path, validate, write_atomic
from encevra.frozen import Frozen
from encevra.logic.scope import Status

TABLE, PACKETS = "verdicts.csv", "packets"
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
    """The manifest's other columns."""


_COLUMNS = [name for name in PacketResult.model_fields if name != "extra"]


def refuse_foreign_table(folder: Path) -> None:
    """A user's own verdicts.csv is never overwritten."""
    if (folder / TABLE).is_file() and not (folder / PACKETS).is_dir():
        with (folder / TABLE).open(encoding="utf-8-sig", errors="replace") as stream:
            if not stream.readline().startswith(",".join(_COLUMNS[:5])):
                raise InputError(f"{folder / TABLE} is not a batch's table, and would be overwritten; move --out")


def write_table(folder: Path, packets: Sequence[PacketResult]) -> None:
    theirs = [f"manifest_{name}" if name in _COLUMNS else name for name in packets[0].extra]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(spreadsheet_safe, [*_COLUMNS, *theirs]))
    for packet in packets:
        cells = dict(packet) | {"folder": packet.folder and packet.folder.relative_to(folder).as_posix()}
        row = [*(cells[name] for name in _COLUMNS), *packet.extra.values()]
        writer.writerow(spreadsheet_safe("\n".join(cell) if isinstance(cell, tuple) else cell) for cell in row)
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
