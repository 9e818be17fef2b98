"""The folder of an exhibit run or a blind review: its model calls, and its own records beside them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from encevra.errors import InputError
from encevra.files import user_path
from encevra.frozen import Frozen
from encevra.store.database import Store, using_store

Kept = TypeVar("Kept", bound=Frozen)

_TABLE = "CREATE TABLE IF NOT EXISTS shelf (kind TEXT, key TEXT, body TEXT NOT NULL, PRIMARY KEY (kind, key));"


class ObjectStore:
    """Records by key. Each is stored under the name of its class, so such a class is never renamed."""

    def __init__(self, store: Store) -> None:
        self.store = store
        store.ensure(_TABLE)

    def put(self, record: Frozen, key: str = "") -> None:
        self.store.execute("INSERT OR REPLACE INTO shelf VALUES (?, ?, ?)", _row(record, key))

    def add(self, record: Frozen, key: str) -> bool:
        """False, with nothing changed, if the key is taken."""
        return bool(self.store.execute("INSERT OR IGNORE INTO shelf VALUES (?, ?, ?)", _row(record, key)).rowcount)

    def all(self, kind: type[Kept]) -> tuple[Kept, ...]:
        rows = self.store.execute("SELECT body FROM shelf WHERE kind = ? ORDER BY rowid", (kind.__name__,))
        return tuple(kind.model_validate_json(body) for (body,) in rows)


def _row(record: Frozen, key: str) -> tuple[str, str, str]:
    return type(record).__name__, key, record.model_dump_json()


@contextmanager
def open_objects(folder: str | Path, name: str, *, create: bool = False) -> Iterator[ObjectStore]:
    path = user_path(folder) / f"{name}.sqlite"
    if not create and not path.is_file():
        raise InputError(f"{folder} holds no {path.name}; give the folder that `encevra {name}` wrote")
    with using_store(path) as store:
        yield ObjectStore(store)
