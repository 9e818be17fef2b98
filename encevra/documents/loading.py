"""Files and folders as sources. What cannot be read is named as such, and never passes for an empty record."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from encevra.documents.content import Content
from encevra.documents.details import LISTINGS, listed_details, own_details
from encevra.documents.formats import EmptyFile, read_content
from encevra.documents.sources import Role, Source
from encevra.errors import InputError
from encevra.files import PathLike, read_bytes

MAX_FILES = 100_000
_ID_LENGTH = 32
_TITLE_LENGTH = 200
_CLUTTER = ("thumbs.db", "desktop.ini", "__macosx", "__pycache__")


def read_source(path: PathLike, role: Role = "record") -> Source:
    if Path(path).is_dir():
        raise InputError(f"{path}: this is a folder; name one file")
    return load_sources([path], role)[0]


def load_sources(paths: Iterable[PathLike] | PathLike, role: Role, taken: Iterable[str] = ()) -> tuple[Source, ...]:
    """Each file once, in a steady order, under a short id that is not in `taken`."""
    ids = _Ids(taken)
    listed = cache(listed_details)
    sources: dict[Path, Source] = {}
    for path in map(Path, [paths] if isinstance(paths, str | os.PathLike) else paths):
        is_folder = os.path.isdir(path)  # noqa: PTH112 (pathlib's raises on a text given in place of a name)
        root = path if is_folder else path.parent
        for file in _files_in(path) if is_folder else [path]:
            if (real := file.resolve()) in sources:
                continue
            content = _read_found(file, real, root) if file != path else read_content(read_bytes(file), str(file))
            content, details = own_details(content, str(file), trusted=role != "record")
            for folder in reversed(file.relative_to(root).parents):
                details |= listed(root / folder).get(real, {})
            sources[real] = _source(file, ids.take(file.stem), role, content, details)
    return tuple(sources.values())


def _source(file: Path, name: str, role: Role, content: Content, details: dict[str, Any]) -> Source:
    title = details.pop("title", "") or _printable(file.stem)
    return Source(
        id=name,
        title=" ".join(title.split())[:_TITLE_LENGTH],
        text=content.text,
        role=role,
        marks=content.marks,
        unreadable=_printable(content.unreadable),
        skipped=_printable(content.skipped),
        path=_printable(str(file)),
        **details,
    )


def _printable(text: str) -> str:
    """A file's name can hold bytes that are no text."""
    return text.encode(errors="replace").decode()


def _read_found(file: Path, real: Path, root: Path) -> Content:
    """A file that nobody named must not stop the run, nor bring in what lies outside its folder."""
    if file.is_symlink() and (file.is_dir() or not real.is_relative_to(root.resolve())):
        return Content("", unreadable="it is a link to a folder or out of this one; name its target to have it read")
    try:
        return read_content(read_bytes(file), str(file))
    except EmptyFile:
        return Content("", skipped="the file is empty")
    except InputError as error:
        return Content("", unreadable=str(error).removeprefix(str(file)).lstrip(":, "))


def _files_in(folder: Path) -> list[Path]:
    files = []
    for file in _walk(folder):
        files.append(file)
        if len(files) > MAX_FILES:
            raise InputError(f"{folder}: more than {MAX_FILES:,} files; name a smaller folder")
    if not files:
        raise InputError(f"{folder}: the folder has no documents")
    return sorted(files, key=lambda file: file.parts)


def _walk(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename}: {error.strerror}")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not _is_clutter(name)]
        links = [name for name in folders if Path(parent, name).is_symlink()]
        yield from (Path(parent, name) for name in names + links if not _is_clutter(name) and name not in LISTINGS)


def _is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _CLUTTER


class _Ids:
    def __init__(self, taken: Iterable[str]) -> None:
        self.used = set(taken)
        self.copies: dict[str, int] = {}

    def take(self, stem: str) -> str:
        name = base = re.sub(r"\W+", "-", stem.lower())[:_ID_LENGTH].strip("-") or "source"
        while name in self.used:
            self.copies[base] = self.copies.get(base, 1) + 1
            name = f"{base}-{self.copies[base]}"
        self.used.add(name)
        return name
