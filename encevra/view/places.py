"""What a path under the served folder holds. Nothing outside that folder is ever a place."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Literal

from encevra.errors import InputError
from encevra.files import read_yaml
from encevra.store.batches import PACKETS, ROWS, TABLE
from encevra.store.cases import CASE_STORE
from encevra.store.saving import DECISION, EARLIER, PAGE, SCOPE
from encevra.study.run import STORE

Kind = Literal["run", "case", "decision", "batch", "scope", "folder"]
MARKERS: dict[str, Kind] = {STORE: "run", CASE_STORE: "case", DECISION: "decision", ROWS: "batch", TABLE: "batch"}
_READ = (*MARKERS, PAGE, SCOPE, PACKETS, EARLIER)
LARGEST_SCOPE = 2_000_000
MOST_FOLDERS = 2_000
"""A listing looks no further than this; a folder's own address still opens."""


def kind_of(root: Path, path: Path) -> Kind | None:
    """Links are followed, also those among the files that a folder's page would read."""
    try:
        if not _is_inside(root, path):
            return None
        if not path.is_dir():
            return "scope" if path.is_file() and _is_scope(path) else None
        kind = next((kind for name, kind in MARKERS.items() if os.path.lexists(path / name)), None)
        files = (path / f"{name}{log}" for name in _READ for log in ("", "-wal", "-shm", "-journal"))
        if kind and not all(_is_inside(root, each) for each in files if each.is_symlink()):
            return None
        return kind or "folder"
    except (OSError, ValueError):  # a name that is too long, or no name at all
        return None


def places_under(root: Path, folder: Path) -> Iterator[tuple[Path, Kind]]:
    for parent, folders, files in islice(os.walk(folder), MOST_FOLDERS):
        names = sorted(name for name in (*folders, *files) if not name.startswith("."))
        found = {name: kind_of(root, Path(parent, name)) for name in names}
        folders[:] = [name for name, kind in found.items() if kind == "folder"]
        yield from ((Path(parent, name), kind) for name, kind in found.items() if kind and kind != "folder")


def _is_inside(root: Path, path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(root)


def _is_scope(path: Path) -> bool:
    """One with a fault in it is still a scope, so that its page can name the fault."""
    if path.suffix.lower() not in (".yaml", ".yml", ".json") or path.stat().st_size > LARGEST_SCOPE:
        return False
    if b"decision" not in path.read_bytes():
        return False
    with suppress(InputError):
        data = read_yaml(path)
        return isinstance(data, dict) and data.keys() >= {"variables", "decision"}
    return True
