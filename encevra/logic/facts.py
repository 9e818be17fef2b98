"""Facts in the exact form that the solver computes with, which can also key a cache."""

from datetime import date, datetime, time, timedelta, tzinfo
from typing import Any, NamedTuple

from encevra.logic.values import Exact, Value, exact
from encevra.logic.variable import RELATIONS, Variable


class Partly(NamedTuple):
    """What is known of a value that is not known exactly."""

    tests: tuple[tuple[str, Exact], ...]
    """Each is a comparison and its other side, or `in` and the values."""


class Listed(NamedTuple):
    rows: tuple[tuple[tuple[str, Exact], ...], ...]
    complete: bool = True


def rows_of(value: Any) -> tuple[list[dict[str, Any]], bool]:
    """The rows of a list's parsed value, and whether they are all of them."""
    return (value["rows"], value["complete"]) if isinstance(value, dict) else (value or [], value is not None)


def exact_fact(variable: Variable, value: Value, zone: tzinfo) -> Exact:
    """`value` is what `Variable.parse` gave."""
    if variable.type == "list":
        rows, complete = rows_of(value)
        parts = variable.parts
        cells = (tuple([(part, exact_fact(parts[part], cell, zone)) for part, cell in row.items()]) for row in rows)
        return Listed(tuple(cells), complete)
    if variable.type == "datetime":
        return _moment(value, zone)
    if not isinstance(value, dict):
        return exact(value)
    ends = ((key, tuple(map(exact, end)) if key == "one_of" else exact(end)) for key, end in value.items())
    return Partly(tuple([(RELATIONS[key], end) for key, end in ends]))


def moments(when: date, zone: tzinfo) -> tuple[Exact, Exact]:
    """The first and last second that it can mean. They differ for a day, and for a time that the clocks repeat."""
    if isinstance(when, datetime):
        readings = [exact(when.replace(fold=fold), zone) for fold in ((when.fold,) if when.tzinfo else (0, 1))]
        return min(readings), max(readings)
    start = datetime.combine(when, time())
    return exact(start, zone), exact(start + timedelta(days=1), zone) - 1


def _moment(value: Any, zone: tzinfo) -> Exact:
    tests: list[tuple[str, Exact]] = []
    for key, end in (value if isinstance(value, dict) else {"one_of": [value]}).items():
        whens: Any = end if key == "one_of" else [end]
        spans = [moments(when, zone) for when in whens]
        low, high = min(span[0] for span in spans), max(span[1] for span in spans)
        if key != "one_of":
            timed = isinstance(end, datetime)
            tests.append((RELATIONS[key], low if key == "min" or key == ("above" if timed else "below") else high))
        elif low == high and not isinstance(value, dict):
            return low
        elif all(isinstance(when, datetime) for when in end):
            tests.append(("in", tuple(sorted({second for span in spans for second in span}))))
        else:
            tests += [(">=", low), ("<=", high)]
    return Partly(tuple(tests))
