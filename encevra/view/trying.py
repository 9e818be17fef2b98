"""Trying values on a scope: the form's fields, and the facts that they hold. An empty field is unknown."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count, takewhile

from encevra.logic.scope import Scope, Variable

SPARE_ROWS = 2
ROWS = {"": "these are all; unknown if empty", "none": "there are none", "more": "there may be more"}


@dataclass(frozen=True)
class Entry:
    name: str
    """The form's own name for it."""
    variable: Variable
    value: str
    rows: tuple[tuple["Entry", ...], ...] = ()


def entries(scope: Scope, given: Mapping[str, str]) -> list[Entry]:
    """One for each variable that is not worked out. A list has its filled rows, and some to spare."""
    found = []
    for name, variable in _inputs(scope.variables).items():
        key, parts = f"v.{name}", _inputs(variable.parts) if variable.type == "list" else {}
        filled = [*_filled(key, parts, given), *[{}] * SPARE_ROWS] if parts else []
        rows = tuple(
            tuple(Entry(f"{key}.{number}.{part}", each, row.get(part, "")) for part, each in parts.items())
            for number, row in enumerate(filled)
        )
        found.append(Entry(key, variable, given.get(key, ""), rows))
    return found


def facts_in(scope: Scope, given: Mapping[str, str]) -> dict[str, object]:
    facts: dict[str, object] = {}
    for name, variable in _inputs(scope.variables).items():
        value = given.get(f"v.{name}", "").strip()
        rows = _filled(f"v.{name}", _inputs(variable.parts), given) if variable.type == "list" else None
        if rows is None and value:
            facts[name] = value
        elif rows or value:
            facts[name] = {"rows": rows, "complete": False} if value == "more" else rows
    return facts


def _inputs(variables: Mapping[str, Variable]) -> dict[str, Variable]:
    return {name: variable for name, variable in variables.items() if not variable.equals}


def _filled(key: str, parts: Mapping[str, Variable], given: Mapping[str, str]) -> list[dict[str, str]]:
    numbers = takewhile(lambda number: any(f"{key}.{number}.{part}" in given for part in parts), count())
    rows = ({part: given.get(f"{key}.{number}.{part}", "").strip() for part in parts} for number in numbers)
    return [{part: cell for part, cell in row.items() if cell} for row in rows if any(row.values())]
