"""A manifest: one row for each packet, with paths relative to the file."""

import re
from collections import Counter
from difflib import get_close_matches
from functools import lru_cache
from os import PathLike
from pathlib import Path

from encevra.api.batches.cells import TRUTH
from encevra.api.check import load_scope
from encevra.api.task import NO_RULES, Documents, TaskOptions, build_task, listed_documents
from encevra.documents.loading import load_sources
from encevra.documents.sources import Role, Source
from encevra.documents.tables import read_table
from encevra.errors import InputError
from encevra.evidence.transcript import Task
from encevra.files import user_path
from encevra.frozen import Frozen, digest

COLUMNS = ("id", "question", "rules", "records", "catalog", "scope", "closed", "as_of", "contract")
_ALIASES = {"packet": "id", "rule": "rules", "record": "records", "catalogue": "catalog", "asof": "as_of"}
_KEPT_SETS = 8


class ManifestRow(Frozen):
    id: str
    cells: dict[str, str]
    """The filled cells of the known columns."""
    extra: dict[str, str]
    """The user's own columns."""

    @property
    def folder(self) -> str:
        """A name that no other id gets, even where the file system ignores letter case."""
        name = re.sub(r"[^a-z0-9]+", "-", self.id.lower())[:60].strip("-")
        return name if name == self.id else f"{name or 'packet'}_{digest(self.id)[:8]}"


class Manifest:
    def __init__(self, path: Path, out: Path, question: str | None, defaults: TaskOptions) -> None:
        self.rows = _rows(path)
        self._home, self._out = path.absolute().parent, out.resolve()
        self._question, self._defaults = question, defaults
        # Most packets have the same rules, catalog and scope, which are then read once.
        self._shared = lru_cache(_KEPT_SETS)(self._load)
        self._scope = lru_cache(_KEPT_SETS)(load_scope)
        for column, given in (("question", question), ("records", defaults.get("records"))):
            if not given and not any(column in row.cells for row in self.rows):
                found = ", ".join(self.rows[0].cells | self.rows[0].extra)
                shared = ", or --question" if column == "question" else " (or --rows, if each row is a case)"
                raise InputError(f"{path}: give a column named {column}{shared}; its first row fills {found}")
        # A fault in what all packets share is one error, not one for each packet.
        rules, catalog = self._rules_and_catalog({})
        if rules or catalog or defaults.get("scope"):
            self._task({"question": question or "?"}, rules, (), catalog)
        elif not any(row.cells.keys() & {"rules", "catalog", "scope"} for row in self.rows):
            raise InputError(NO_RULES)

    def task(self, row: ManifestRow) -> Task:
        rules, catalog = self._rules_and_catalog(row.cells)
        if not (documents := self._documents(row.cells, "records", self._defaults.get("records", ()))):
            raise InputError("the records cell is empty")
        return self._task(row.cells, rules, self._load(documents, "record", _ids(rules + catalog)), catalog)

    def _task(
        self, cells: dict[str, str], rules: tuple[Source, ...], records: tuple[Source, ...], catalog: tuple[Source, ...]
    ) -> Task:
        defaults = self._defaults
        scope = self._path(cells["scope"]) if "scope" in cells else defaults.get("scope")
        closed = TRUTH.get(cells["closed"].lower()) if "closed" in cells else defaults.get("closed", False)
        if not (rules or catalog or scope):
            raise InputError(NO_RULES)
        if closed is None:
            raise InputError(f"closed is {cells['closed']!r}; write yes or no")
        return build_task(
            cells.get("question") or self._question or "",
            rules,
            records,
            catalog,
            self._scope(user_path(scope)) if isinstance(scope, str | PathLike) else scope,
            closed,
            cells.get("as_of") or defaults.get("as_of"),
            cells.get("contract") or defaults.get("contract"),
        )

    def _rules_and_catalog(self, cells: dict[str, str]) -> tuple[tuple[Source, ...], tuple[Source, ...]]:
        rules = self._shared(self._documents(cells, "rules", self._defaults.get("rules", ())), "rule", ())
        catalog = self._documents(cells, "catalog", self._defaults.get("catalog", ()))
        return rules, self._shared(catalog, "catalog", _ids(rules))

    def _documents(self, cells: dict[str, str], column: str, default: Documents) -> tuple[Path | Source, ...]:
        if cell := cells.get(column):
            names = [cell] if _exists(self._path(cell)) else re.split(r"[;|\n]", cell)
            return tuple(self._path(name.strip()) for name in names if name.strip())
        return tuple(
            each if isinstance(each, Source) else user_path(each).absolute() for each in listed_documents(default)
        )

    def _path(self, cell: str) -> Path:
        """Windows writes backslashes."""
        return self._home / user_path(cell.replace("\\", "/"))

    def _load(self, documents: tuple[Path | Source, ...], role: Role, taken: tuple[str, ...]) -> tuple[Source, ...]:
        given = tuple(each for each in documents if isinstance(each, Source))
        paths = [each.resolve() for each in documents if isinstance(each, Path)]
        for path in paths:
            if self._out.is_relative_to(path):
                raise InputError(f"{path} holds the output, whose verdicts would be read as documents; move --out")
        return given + load_sources(paths, role, taken + _ids(given))


def _ids(sources: tuple[Source, ...]) -> tuple[str, ...]:
    return tuple(source.id for source in sources)


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # a list of files can be longer than any one name
        return False


def _rows(path: Path) -> list[ManifestRow]:
    table = read_table(path)
    if not table:
        raise InputError(f"{path}: there are no packets below the header")
    known = _known_columns(list(table[0]), path)
    rows, seen = [], Counter[str]()
    for record in table:
        cells = {known[name]: cell for name, cell in record.items() if name in known and cell}
        name = cells.get("id") or cells.get("records") or "packet"
        seen[name] += 1
        extra = {column: cell for column, cell in record.items() if column not in known}
        rows.append(
            ManifestRow(
                id=name if "id" in cells or seen[name] == 1 else f"{name} ({seen[name]})", cells=cells, extra=extra
            )
        )
    if twice := [name for name, count in Counter(row.id for row in rows).items() if count > 1]:
        raise InputError(f"{path}: the id {twice[0]!r} is on two rows; give each packet its own")
    return rows


def _known_columns(names: list[str], path: Path) -> dict[str, str]:
    """A misspelt column must not pass as one of the user's own, or its packets would get the defaults."""
    spelt = {name: _ALIASES.get(name, name.replace("-", "_")) for name in names}
    known = {name: column for name, column in spelt.items() if column in COLUMNS}
    if twice := [column for column, count in Counter(known.values()).items() if count > 1]:
        raise InputError(f"{path}: two columns give {twice[0]}; keep one")
    absent = [column for column in COLUMNS if column not in known.values()]
    for name in (name for name in names if name not in known):
        begun = [column for column in absent if spelt[name].startswith(f"{column}_") and column != "id"]
        if near := begun or get_close_matches(name, absent, cutoff=0.8):
            raise InputError(f"{path}: if the column {name!r} gives {near[0]}, name it so; if not, use another name")
    return known
