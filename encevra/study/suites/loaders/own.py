"""A user's own suite: families or plain cases, in YAML, JSON, JSON Lines or a table."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from encevra.documents.tables import read_table
from encevra.errors import InputError
from encevra.files import read_yaml, validate
from encevra.frozen import Frozen
from encevra.study.suites.cases import Suite, SuiteCase
from encevra.study.suites.family import Family, build_cases
from encevra.study.suites.faults import Faults
from encevra.study.suites.loaders.common import json_lines
from encevra.study.suites.loaders.plain import Library, PlainCase, field_name

FORMAT = 1


class SuiteFile(Frozen):
    format: int = FORMAT
    name: str = ""
    tuned: bool = False
    """Prompts or code were tuned on these cases."""
    families: tuple[Any, ...] = ()
    cases: tuple[Any, ...] = ()


def load_file(path: Path) -> Suite:
    suffix = path.suffix.lower()
    if suffix in (".jsonl", ".ndjson"):
        return _suite(path, path.stem, json_lines(path, faulty_too=True))
    if suffix in (".csv", ".tsv", ".xlsx"):
        return _table(path)
    if suffix not in (".yaml", ".yml", ".json"):
        raise InputError(f"{path}: a suite is a .yaml, .json, .jsonl, .csv, .tsv or .xlsx file")
    data = read_yaml(path)
    if isinstance(data, dict) and data.get("format", FORMAT) != FORMAT:
        raise InputError(f"{path} is in suite format {data['format']}; this version reads format {FORMAT}")
    if isinstance(data, list) or _is_family(data):
        data = {"cases": data} if isinstance(data, list) else {"families": [data]}
    written = validate(SuiteFile, data, str(path))
    entries = enumerate(written.families + written.cases, 1)
    suite = _suite(path, written.name or path.stem, ((f"{path}, entry {number}", entry) for number, entry in entries))
    return suite.model_copy(update={"tuned": frozenset(case.family for case in suite.cases if written.tuned)})


def _is_family(entry: object) -> bool:
    return isinstance(entry, dict) and "scope" in entry


def _table(path: Path) -> Suite:
    rows = read_table(path)
    columns = {column: field_name(column) for column in (rows[0] if rows else ())}
    known = {column: name for column, name in columns.items() if name in PlainCase.model_fields}
    if len(set(known.values())) < len(known):
        raise InputError(f"{path}: two of the columns {', '.join(known)} mean the same")
    if rows and "question" not in known.values():
        raise InputError(f"{path} has no question column; the columns are {', '.join(PlainCase.model_fields)}")
    entries = (
        (f"{path}, case {number}", {name: row[column] for column, name in known.items() if str(row[column]).strip()})
        for number, row in enumerate(rows, 1)
    )
    unused = [column for column in columns if column not in known]
    return _suite(path, path.stem, entries, (f"Columns not used: {', '.join(unused)}.",) if unused else ())


def _suite(path: Path, name: str, entries: Iterable[tuple[str, Any]], notes: tuple[str, ...] = ()) -> Suite:
    library = Library(path.parent)
    cases: dict[str, SuiteCase] = {}
    faults = Faults()
    for where, entry in entries:
        with faults.noting():
            if isinstance(entry, InputError):
                raise entry
            if _is_family(entry):
                built = build_cases(validate(Family, entry, where), str(path))
            else:
                built = [validate(PlainCase, entry, where).case(library, where)]
            for case in built:
                if cases.setdefault(case.id, case) is not case:
                    raise InputError(f"{where}: case {case.id} ({case.question[:60]!r}) appears twice")
    faults.report()
    return Suite(name=name, cases=tuple(cases.values()), notes=notes)
