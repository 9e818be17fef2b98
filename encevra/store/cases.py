"""The one case of a store, with its history. A turn is written whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from encevra.errors import InputError
from encevra.store.database import EmptyStore, using_store

CASE_STORE = "case.db"
_TABLE = "CREATE TABLE IF NOT EXISTS cases (id INTEGER PRIMARY KEY CHECK (id = 1), turns INTEGER NOT NULL, body TEXT);"


def read_case(path: Path) -> str | None:
    return _stored(path, "body") or None


def stored_turns(path: Path) -> int:
    return _stored(path, "turns") or 0


@contextmanager
def writing_case(path: Path, body: str, turns: int) -> Iterator[None]:
    """`body` must be the stored case with one more turn; otherwise another writer's turn would be lost.

    It is committed when the block ends.
    """
    with using_store(path) as store:
        store.ensure(_TABLE)
        with store.transaction():
            if store.execute("SELECT total(turns) FROM cases").fetchone()[0] != turns - 1:
                raise InputError("another command changed the case meanwhile, so this turn was not applied; repeat it")
            store.execute("INSERT OR REPLACE INTO cases VALUES (1, ?, ?)", (turns, body))
            yield


def _stored(path: Path, column: str) -> Any:
    if path.is_file():
        with suppress(EmptyStore), using_store(path, read_only=True) as store:
            # A first turn that was stopped leaves a store with no such table.
            if store.execute("SELECT 1 FROM sqlite_master WHERE name = 'cases'").fetchone():
                return (store.execute(f"SELECT {column} FROM cases").fetchone() or [None])[0]
    return None
