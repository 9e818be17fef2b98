"""Ask the solver whether facts settle a scope, with no model."""

from collections.abc import Mapping
from datetime import date
from os import PathLike
from typing import Any

from encevra import files
from encevra.errors import InputError
from encevra.logic import solver
from encevra.logic.assumptions import with_assumed
from encevra.logic.labels import ask
from encevra.logic.reasons import because
from encevra.logic.scope import Scope, Value, Variable
from encevra.logic.solver import Check
from encevra.logic.values import iso_date, naming
from encevra.logic.working import Line, unit_of, working

_DATED_KEYS = ("as_of", "start", "end", "min", "max")


class Worked(Check):
    """A check, with what a person needs in order to follow it."""

    unit: str = ""
    because: str = ""
    """Why the decision is no or zero."""
    working: tuple[Line, ...] = ()
    assumed: tuple[str, ...] = ()
    asks: str = ""
    """`question` in plain words."""


def check(
    scope: Scope | Mapping[str, Any] | files.PathLike,
    facts: Mapping[str, object] | None = None,
    *,
    closed: bool = False,
) -> Worked:
    """`scope` may also be a mapping or a file; `facts` then add to, and replace, those under its `facts` key.

    What the scope assumes counts if it is confirmed, or if `closed` says that the facts are all there is.
    """
    stated: dict[str, Value] = {}
    if isinstance(scope, str | PathLike):
        scope, stated = load_check(scope)
    elif not isinstance(scope, Scope):
        scope, stated = _with_facts(scope, "the scope")
    elif clash := scope.unit_clash:
        raise InputError(clash)
    known, assumed = {**stated, **_facts(scope, facts)}, tuple[str, ...]()
    if closed or scope.is_confirmed:
        filled, assumed = with_assumed(scope, known)
        known = dict(filled)
    result = solver.check(scope, known)
    return Worked.model_construct(
        **dict(result),
        unit=unit_of(scope),
        because=because(scope, known) if result.decision == 0 else "",
        working=working(scope, known) if result.status != "conflict" else (),
        assumed=assumed,
        asks=ask(scope, result.question, known) if result.question else "",
    )


def load_scope(path: files.PathLike) -> Scope:
    """The scope of a YAML or JSON file. Its `facts` are ignored."""
    return _scope(files.read_yaml(path), path)


def load_check(path: files.PathLike) -> tuple[Scope, dict[str, Value]]:
    return _with_facts(files.read_yaml(path), path)


def _scope(data: object, where: files.PathLike) -> Scope:
    if not isinstance(data, Mapping):
        raise InputError(f"{where}: a scope needs the keys variables and decision")
    scope = files.validate(Scope, _with_dates({key: value for key, value in data.items() if key != "facts"}), where)
    if clash := scope.unit_clash:
        raise InputError(f"{where}: {clash}")
    return scope


def _with_facts(data: Any, where: files.PathLike) -> tuple[Scope, dict[str, Value]]:
    scope = _scope(data, where)
    with naming(str(where)):
        return scope, scope.parse(_facts(scope, data.get("facts")))


def _facts(scope: Scope, data: object) -> Mapping[str, object]:
    if data is not None and not isinstance(data, Mapping):
        raise InputError("facts must be names with values, such as amount: 12000")
    return {name: _fact(scope.variables.get(name), raw) for name, raw in (data or {}).items()}


def _fact(variable: Variable | None, raw: object) -> object:
    """With its dates read, in rows and in partial knowledge too."""
    if variable is None or not any("date" in each.type for each in (variable, *variable.parts.values())):
        return raw
    if isinstance(raw, list | tuple):
        return [_fact(variable, each) for each in raw]
    if isinstance(raw, Mapping):
        return {key: _fact(variable.parts.get(key, variable), each) for key, each in raw.items()}
    return _date(raw)


def _with_dates(data: object) -> object:
    if not isinstance(data, Mapping):
        return data
    dated = {key: _date(value) if key in _DATED_KEYS else value for key, value in data.items()}
    if isinstance(dated.get("holidays"), list):
        dated["holidays"] = list(map(_date, data["holidays"]))
    return {key: _with_dates(value) for key, value in dated.items()}


def _date(raw: object) -> object:
    """A date however it is spelt, such as 15 April 2026. Anything else is left for the scope to judge."""
    if not isinstance(raw, str) or iso_date(raw[:10]):
        return raw
    from encevra.documents.figures import find_values

    match find_values(text := raw.strip()):
        case [found] if isinstance(found.value, date) and (found.start, found.end) == (0, len(text)):
            return raw if found.ambiguous else found.value
    return raw
