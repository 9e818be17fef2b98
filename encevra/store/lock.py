"""One writer for each output folder."""

from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout

from encevra.errors import InputError
from encevra.files import make_folder


def locked(folder: Path) -> AbstractContextManager[object]:
    """The system frees this lock when its process dies, however it dies."""
    make_folder(folder)
    try:
        return FileLock(folder / "run.lock", blocking=False).acquire()
    except Timeout:
        raise InputError(f"another process is running {folder}; wait for it, or choose another --out") from None
