"""The SQLite file of a run or a case. Each module that keeps records creates its own tables in it."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from threading import RLock
from typing import Any, Self
from urllib.parse import quote

from encevra.errors import InputError
from encevra.files import make_folder

FORMAT = 1
APPLICATION = int.from_bytes(b"ENCV")
PATIENCE_SECONDS = 60
LOCAL_DISKS = {"ext2", "ext3", "ext4", "xfs", "btrfs", "zfs", "f2fs", "tmpfs", "overlay", "apfs", "hfs", "ntfs", "refs"}


class EmptyStore(InputError):
    """Its first writer was stopped before it wrote anything."""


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
        store = _connect(_uri(path.resolve(), read_only))
        store.read_only = read_only
        try:
            _prepare(store, path)
        except BaseException:
            store.close()
            raise
    except sqlite3.Error as error:
        raise InputError(f"{path} cannot be used as a store: {error}.") from None
    return store


@contextmanager
def using_store(path: Path | None, *, read_only: bool = False) -> Iterator[Store]:
    """`open_store` for one block, in which a full disk or a damaged file is one clear message."""
    try:
        with closing(open_store(path, read_only=read_only)) as store:
            yield store
    except sqlite3.Error as error:
        raise InputError(f"{path}: {error}; what was stored before is kept") from None


def on_local_disk(path: Path) -> bool:
    """False for a network disk, and for any kind that is not known."""
    import psutil

    place = path.resolve()
    disks = [disk for disk in psutil.disk_partitions(all=True) if place.is_relative_to(disk.mountpoint)]
    # Of two disks at one mount point, the later one hides the earlier.
    disk = max(reversed(disks), key=lambda disk: len(disk.mountpoint), default=None)
    return disk is not None and disk.fstype.lower() in LOCAL_DISKS and "remote" not in disk.opts.split(",")


def _uri(path: PurePath, read_only: bool) -> str:
    # SQLite takes no host, so the share \\server\home is written file:////server/home.
    address = "file://" + quote(os.fsencode(path.as_posix() if path.as_posix()[0] == "/" else f"/{path.as_posix()}"))
    if not read_only:
        return f"{address}?mode=rwc"
    # SQLite cannot open a logged file in a read-only folder. On a local disk, no log means that nobody is writing.
    idle = not any(Path(f"{path}-{log}").exists() for log in ("wal", "journal"))
    if idle and not os.access(path.parent, os.W_OK) and on_local_disk(Path(path)):
        return f"{address}?mode=ro&immutable=1"
    return f"{address}?mode=rw"  # even a reader must undo what a killed writer left


def _connect(uri: str) -> Store:
    return sqlite3.connect(
        uri, uri=True, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False, factory=Store
    )


def _prepare(store: Store, path: Path) -> None:
    application, version, tables = store.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if (application, version, tables) == (0, 0, 0):
        if store.read_only:
            raise EmptyStore(f"{path} is empty.")
        with store.transaction():
            store.execute(f"PRAGMA application_id = {APPLICATION}")
            store.execute(f"PRAGMA user_version = {FORMAT}")
    elif application != APPLICATION:
        raise InputError(f"{path} is not an Encevra store.")
    elif version != FORMAT:
        raise InputError(f"{path} has store format {version}; this version of Encevra reads format {FORMAT}.")
    if store.read_only:
        store.execute("PRAGMA query_only = ON")
    else:
        # A write-ahead log spares each commit a wait for the disk, but needs shared memory, which a network lacks.
        _set_journal(store, "WAL" if on_local_disk(path) else "DELETE")
        store.execute("PRAGMA synchronous = NORMAL")


def _set_journal(store: Store, mode: str) -> None:
    # SQLite does not wait for a lock while it changes the journal mode, and two processes may start together.
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            store.execute(f"PRAGMA journal_mode = {mode}")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)
