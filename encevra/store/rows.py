"""A sheet's verdicts in one file. What all rows share, the scope and the rules, is stored once."""

import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from encevra.errors import InputError
from encevra.evidence.dossier import Draft
from encevra.evidence.transcript import Transcript
from encevra.files import PathLike, user_path
from encevra.frozen import Frozen, digest
from encevra.store.batches import ROWS, ColumnUse, PacketResult
from encevra.store.database import Store, using_store
from encevra.store.decisions import FORMAT, Saved, part_digests, readers_digest

_TABLES = """
CREATE TABLE IF NOT EXISTS shared (key TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS decided (
    inputs TEXT PRIMARY KEY, brief TEXT NOT NULL, shared TEXT NOT NULL, body BLOB NOT NULL, seal TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS listed (number INTEGER PRIMARY KEY, body TEXT NOT NULL);
"""
_RUN = "the last run"


class SheetRun(Frozen):
    """What the listed verdicts were made from."""

    draft: Draft
    columns: tuple[ColumnUse, ...]
    notes: tuple[str, ...] = ()
    originals: dict[str, str] = {}
    """The digests of the sheet's file and the rules' files, by path."""


class ListedRow(Frozen):
    result: PacketResult
    inputs: str = ""
    """The key of its transcript."""
    last: tuple[str, str, str] | None = None
    """Its latest verdict, value and answer, which outlast a run that does not reach it."""


class RowStore:
    def __init__(self, store: Store) -> None:
        self.store = store
        store.ensure(_TABLES)
        self._frame: tuple[object, str] = (None, "")
        self._is_intact = cache(lambda key: digest(self.get(key) or "") == key)

    def get(self, key: str) -> str | None:
        found = self.store.execute("SELECT body FROM shared WHERE key = ?", (key,)).fetchone()
        return found[0] if found else None

    def put(self, key: str, body: str) -> None:
        self.store.execute("INSERT OR REPLACE INTO shared VALUES (?, ?)", (key, body))

    def brief(self, inputs: str) -> dict[str, Any] | None:
        """Of the verdict that was made from these inputs, if it is still as it was saved."""
        found = self._decided(inputs)
        intact = found and found[3] == _seal(inputs, *found[:3]) and self._is_intact(found[1])
        return json.loads(found[0]) if found and intact else None

    def save(self, inputs: str, transcript: Transcript, brief: dict[str, Any]) -> None:
        """Earlier verdicts stay, each under its own inputs."""
        dossier = transcript.dossier
        rules = {at for at, source in enumerate(dossier.sources) if source.role == "rule"}
        frame = (dossier.draft, [dossier.sources[at] for at in sorted(rules)])
        left_out: Any = {"dossier": {"draft": True, "sources": rules}, "verdict": {"scope"}}
        body = zlib.compress(transcript.model_dump_json(exclude=left_out).encode(), 1)
        with self.store.transaction():
            if frame != self._frame[0]:
                shared = dossier.model_dump_json(include={"draft": True, "sources": rules})
                self.put(digest(shared), shared)
                self._frame = (frame, digest(shared))
            parts = (json.dumps(brief), self._frame[1], body)
            self.store.execute(
                "INSERT OR REPLACE INTO decided VALUES (?, ?, ?, ?, ?)", (inputs, *parts, _seal(inputs, *parts))
            )

    def publish(self, run: SheetRun, rows: Iterable[ListedRow]) -> None:
        with self.store.transaction():
            self.put(_RUN, run.model_dump_json())
            self.store.execute("DELETE FROM listed")
            bodies = ((row.result.row, row.model_dump_json(exclude_defaults=True)) for row in rows)
            self.store.executemany("INSERT INTO listed VALUES (?, ?)", bodies)

    def run(self) -> SheetRun | None:
        body = self.get(_RUN)
        return SheetRun.model_validate_json(body) if body else None

    def listed(self, number: int | None = None) -> list[ListedRow]:
        rows = self.store.execute(
            "SELECT body FROM listed WHERE number = coalesce(?, number) ORDER BY number", (number,)
        )
        return [ListedRow.model_validate_json(body) for (body,) in rows]

    def transcript(self, row: ListedRow) -> tuple[dict[str, Any], list[str]]:
        """As plain data, with what is no longer as it was saved."""
        found = self._decided(row.inputs)
        if not found or (shared := self.get(found[1])) is None:
            raise ValueError("its transcript is gone")
        data, frame = json.loads(zlib.decompress(found[2])), json.loads(shared)
        data["dossier"] |= {"draft": frame["draft"], "sources": frame["sources"] + data["dossier"]["sources"]}
        data["verdict"]["scope"] = frame["draft"]["scope"] if data["verdict"]["scope_author"] else None
        listed = row.result.model_dump(mode="json")
        altered = {
            "the row's transcript": found[3] != _seal(row.inputs, *found[:3]),
            "the stored scope or rules": not self._is_intact(found[1]),
            "the row's listed verdict": any(listed.get(key) != value for key, value in json.loads(found[0]).items()),
        }
        return data, [f"{name} was altered" for name, so in altered.items() if so]

    def _decided(self, inputs: str) -> tuple[str, str, bytes, str] | None:
        found = self.store.execute("SELECT brief, shared, body, seal FROM decided WHERE inputs = ?", (inputs,))
        return next(found, None)


@contextmanager
def _reading(folder: PathLike) -> Iterator[RowStore]:
    path = user_path(folder) / ROWS
    if not path.is_file():
        raise InputError(f"{folder}: no {ROWS} here; give the folder that `encevra batch --rows` wrote")
    try:
        with using_store(path, read_only=True) as store:
            yield RowStore(store)
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, zlib.error) as error:
        raise InputError(f"{path} is damaged: {str(error).splitlines()[0]}") from error


def load_sheet(folder: PathLike) -> tuple[SheetRun | None, tuple[PacketResult, ...]]:
    """As the last run left it, with no model and no sheet."""
    with _reading(folder) as rows:
        return rows.run(), tuple(row.result for row in rows.listed())


def load_saved_row(folder: PathLike, number: int) -> tuple[Saved, list[str]]:
    """The row of that number in the sheet as a saved decision, and what was altered since."""
    with _reading(folder) as rows:
        listed, run = rows.listed(min(max(number, 0), 2**31)), rows.run()
        if not (run and listed and listed[0].result.verdict):
            raise InputError(f"{folder}: row {number} has no verdict; the table's `row` column gives the numbers")
        data, altered = rows.transcript(listed[0])
        parts = {"digests": part_digests(data), "originals": run.originals, "readers": readers_digest()}
    return Saved(format=FORMAT, companions={}, transcript=data, **parts), altered


def _seal(inputs: str, brief: str, shared: str, body: bytes) -> str:
    return digest(f"{inputs}\n{brief}\n{shared}\n{body.hex()}")
