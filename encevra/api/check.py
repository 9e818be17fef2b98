"""Ask the solver whether facts settle a scope, with no model."""

from collections.abc import Mapping
from datetime import date
from os import PathLike
from typing import Any

from encevra import files
from encevra.errors import InputError
from encevra.logic import solver
from encevra.logic.scope import Scope, Value, naming
from encevra.logic.solver import Check
from encevra.logic.values import iso_date

_DATED_KEYS = ("as_of", "start", "end", "min", "max")


def check(scope: Scope | Mapping[str, Any] | files.PathLike, facts: Mapping[str, object] | None = None) -> Check:
    """`scope` may also be a mapping or a file; `facts` then add to, and replace, those under its `facts` key."""
    stated: dict[str, Value] = {}
    if isinstance(scope, str | PathLike):
        scope, stated = load_check(scope)
    elif not isinstance(scope, Scope):
        scope, stated = _with_facts(scope, "the scope")
    return solver.check(scope, {**stated, **_facts(scope, facts)})


def load_scope(path: files.PathLike) -> Scope:
    """The scope of a YAML or JSON file. Its `facts` are ignored."""
    return _scope(files.read_yaml(path), path)


def load_check(path: files.PathLike) -> tuple[Scope, dict[str, Value]]:
    return _with_facts(files.read_yaml(path), path)


def _scope(data: object, where: files.PathLike) -> Scope:
    if not isinstance(data, Mapping):
        raise InputError(f"{where}: a scope needs the keys variables and decision")
    return files.validate(Scope, _with_dates({key: value for key, value in data.items() if key != "facts"}), where)


def _with_facts(data: Any, where: files.PathLike) -> tuple[Scope, dict[str, Value]]:
    scope = _scope(data, where)
    with naming(str(where)):
        return scope, scope.parse(_facts(scope, data.get("facts")))


def _facts(scope: Scope, data: object) -> Mapping[str, object]:
    if data is not None and not isinstance(data, Mapping):
        raise InputError("facts must be names with values, such as amount: 12000")
    dated = {name for name, variable in scope.variables.items() if variable.type == "date"}
    return {name: _date(raw) if name in dated else raw for name, raw in (data or {}).items()}


def _with_dates(data: object) -> object:
    if not isinstance(data, Mapping):
        return data
    return {key: _with_dates(_date(value) if key in _DATED_KEYS else value) for key, value in data.items()}


def _date(raw: object) -> object:
    """A date however it is spelt, such as 15 April 2026. Anything else is left for the scope to judge."""
    if not isinstance(raw, str) or iso_date(raw):
        return raw
    from encevra.documents.figures import find_values

    match find_values(text := raw.strip()):
        case [found] if isinstance(found.value, date) and (found.start, found.end) == (0, len(text)):
            return raw if found.ambiguous else found.value
    return raw
