"""The SQLite file of a run or a case. Each module that keeps records creates its own tables in it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from typing import Any, Self

from encevra.errors import InputError
from encevra.files import make_folder

FORMAT = 1
APPLICATION = int.from_bytes(b"ENCV")
PATIENCE_SECONDS = 60


class Store(sqlite3.Connection):
    """A connection on which each statement commits at once, unless it is inside `transaction()`."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.read_only = False
        self._writing = RLock()

    def ensure(self, tables: str) -> None:
        """Run a module's `CREATE ... IF NOT EXISTS` statements."""
        if not self.read_only:
            self.executescript(tables)

    @contextmanager
    def transaction(self) -> Iterator[Self]:
        """All or nothing, even under SIGKILL. A nested transaction joins the outer one; never await inside one."""
        with self._writing:
            if self.in_transaction:
                yield self
                return
            self.execute("BEGIN IMMEDIATE")
            with self:
                yield self


def open_store(path: str | Path | None = None, *, read_only: bool = False) -> Store:
    """Open or create the store at `path`; with no path it lives in memory."""
    if path is None:
        return _connect(":memory:")
    path = Path(path)
    if read_only and not path.is_file():
        raise InputError(f"There is no store at {path}.")
    if not read_only:
        make_folder(path.parent)
    try:
        store = _connect(f"{path.resolve().as_uri()}?mode={'ro' if read_only else 'rwc'}")
        store.read_only = read_only
        try:
            _prepare(store, path)
        except BaseException:
            store.close()
            raise
    except sqlite3.Error as error:
        raise InputError(f"{path} cannot be used as a store: {error}.") from None
    return store


def _connect(uri: str) -> Store:
    return sqlite3.connect(
        uri, uri=True, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False, factory=Store
    )


def _prepare(store: Store, path: Path) -> None:
    application, version, tables = store.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if (application, version, tables) == (0, 0, 0) and not store.read_only:
        with store.transaction():
            store.execute(f"PRAGMA application_id = {APPLICATION}")
            store.execute(f"PRAGMA user_version = {FORMAT}")
    elif application != APPLICATION:
        raise InputError(f"{path} is not an Encevra store.")
    elif version != FORMAT:
        raise InputError(f"{path} has store format {version}; this version of Encevra reads format {FORMAT}.")
    if not store.read_only:
        _use_wal(store)
        # With a write-ahead log this still survives a kill, and spares each commit a wait for the disk.
        store.execute("PRAGMA synchronous = NORMAL")


def _use_wal(store: Store) -> None:
    # SQLite does not wait for a lock while it changes the journal mode, and two processes may start together.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            store.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
