"""The one case of a store, with its history. A turn is written whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager

from encevra.errors import InputError
from encevra.store.database import Store

TABLES = "CREATE TABLE IF NOT EXISTS cases (id INTEGER PRIMARY KEY CHECK (id = 1), turns INTEGER NOT NULL, body TEXT);"


def read_case(store: Store) -> str | None:
    store.ensure(TABLES)
    row = store.execute("SELECT body FROM cases").fetchone()
    return str(row[0]) if row else None


@contextmanager
def writing_case(store: Store, body: str, turns: int) -> Iterator[None]:
    """`body` must be the stored case with one more turn; otherwise another writer's turn would be lost.

    It is committed when the block ends.
    """
    store.ensure(TABLES)
    with store.transaction():
        if store.execute("SELECT total(turns) FROM cases").fetchone()[0] != turns - 1:
            raise InputError("another command changed the case meanwhile, so this turn was not applied; repeat it")
        store.execute("INSERT OR REPLACE INTO cases VALUES (1, ?, ?)", (turns, body))
        yield
