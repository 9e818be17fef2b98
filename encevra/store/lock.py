"""One writer for each output folder. The system frees a lock when its process dies, however it dies."""

from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout

from encevra.errors import InputError
from encevra.files import make_folder
from encevra.store.database import PATIENCE_SECONDS


def locked(folder: Path) -> AbstractContextManager[object]:
    """For the whole of a run."""
    return _acquire(folder / "run.lock", 0)


def waiting_lock(folder: Path) -> AbstractContextManager[object]:
    """For one save, which is short enough to wait for."""
    return _acquire(folder / ".lock", PATIENCE_SECONDS)


def _acquire(path: Path, seconds: float) -> AbstractContextManager[object]:
    make_folder(path.parent)
    try:
        return FileLock(path, timeout=seconds).acquire()
    except Timeout:
        raise InputError(f"another process is running {path.parent}; wait for it, or choose another --out") from None
