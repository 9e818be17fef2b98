"""A model's two scenarios are only a candidate witness. Code checks what it can, and says what it cannot."""

from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import Literal

from encevra.errors import InputError
from encevra.logic.expressions import literal
from encevra.logic.facts import rows_of
from encevra.logic.scope import Scope, Value
from encevra.logic.solver import decided
from encevra.logic.solving.engine import Undecided
from encevra.logic.solving.problem import pose, problem_of
from encevra.logic.solving.search import DEFINED, DIFFER, Search, searching
from encevra.logic.values import exact, shown

Validity = Literal["valid", "rejected", "unresolved"]
_ORDINALS = ("first", "second")


def validate_pair(
    scope: Scope,
    facts: Mapping[str, object],
    first: Mapping[str, object],
    second: Mapping[str, object],
    given: Iterable[str] = (),
    authority_ok: bool = True,
) -> tuple[Validity, str]:
    """The scenarios are raw and partial. What only one states, or neither, is taken to be the same in both."""
    if not authority_ok:
        return "rejected", "it invents an authority: its reason is in none of the sources"
    known, given = scope.parse(facts), tuple(given)
    (one, unread), (other, more) = _read(scope, first), _read(scope, second)
    unread += more
    for ordinal, values in zip(_ORDINALS, (one, other), strict=True):
        for name in (name for name in values if name in known and not _keeps(scope, name, values[name], known[name])):
            change = f"{name} is {literal(known[name])}, not {literal(values[name])}"
            return "rejected", f"the {ordinal} scenario changes a given: {change}"
    try:
        problem = problem_of(pose(scope, known, given))
        if any(
            (name not in problem.unknown and values[name] != known.get(name))
            or isinstance(values[name], dict)
            or scope.variables[name].type == "datetime"
            for values in (one, other)
            for name in values
        ):
            return _worked_out(scope, known, (one, other), given, unread)
        with searching(problem) as search:
            stated = _stated(search, 0, one), _stated(search, 1, other)
            if not search.possible():
                return "rejected", "the givens already conflict, so no scenario keeps them"
            for ordinal, values, condition in zip(_ORDINALS, (one, other), stated, strict=True):
                if not search.possible(condition):
                    return "rejected", f"the {ordinal} scenario {_broken(scope, {**known, **values}, given)}"
            if unread:
                return "unresolved", f"code cannot check {unread[0]}"
            with search.assuming(*stated):
                return _divergence(search, one, other)
    except Undecided as error:
        return "unresolved", str(error)


def _read(scope: Scope, raw: Mapping[str, object]) -> tuple[dict[str, Value], list[str]]:
    values, unread = {}, []
    for name, value in raw.items():
        if name not in scope.variables:
            unread.append(f"{shown(name)}, which is not in the scope")
        elif value is not None:
            try:
                values[name] = scope.variables[name].parse(value)
            except InputError as error:
                unread.append(f"{name}: {error}")
    return values, unread


def _keeps(scope: Scope, name: str, value: Value, known: Value) -> bool:
    """Whether a scenario's value is one that the fact allows."""
    variable = scope.variables[name]
    if variable.type == "list":
        (rows, _), (given, complete) = rows_of(value), rows_of(known)
        if len(rows) < len(given) or (complete and len(rows) > len(given)):
            return False
        parts = Scope(
            variables={
                part: each.model_copy(update={"equals": ""})
                for part, each in variable.parts.items()
                if each.type not in ("list", "table")
            },
            decision="true",
        )
        return all(
            _keeps(parts, part, row[part], own[part])
            for row, own in zip(rows, given, strict=False)
            for part in own
            if part in row
        )
    if isinstance(known, dict) or variable.type == "datetime":
        alone = {
            key: variable.model_copy(update={"equals": "", "test": "", "parts": {}}) for key in ("stated", "known")
        }
        same = scope.model_copy(update={"variables": alone, "constraints": (), "decision": "stated == known"})
        return decided(same, {"stated": value, "known": known}) is not False
    return value == known


def _worked_out(
    scope: Scope, known: dict[str, Value], pair: tuple[dict[str, Value], ...], given: tuple[str, ...], unread: list[str]
) -> tuple[Validity, str]:
    """Scenarios that state rows, times or steps are each decided on their own."""
    decisions = []
    for ordinal, values in zip(_ORDINALS, pair, strict=True):
        facts = {**known, **values}
        for name in (name for name in values if scope.variables[name].type == "list" and name in known):
            rows = zip_longest(rows_of(known[name])[0], rows_of(values[name])[0], fillvalue=dict[str, Value]())
            facts[name] = {"rows": [{**own, **row} for own, row in rows], "complete": rows_of(values[name])[1]}
        with searching(problem_of(pose(scope, facts, given))) as search:
            if not search.possible():
                return "rejected", f"the {ordinal} scenario {_broken(scope, facts, given)}"
        decisions.append(decided(scope, facts, given))
    if unread:
        return "unresolved", f"code cannot check {unread[0]}"
    if None in decisions:
        return "unresolved", "the scenarios state too little to fix their decisions"
    if decisions[0] == decisions[1]:
        return "rejected", "both scenarios give the same decision"
    return "valid", "both scenarios keep the givens, and their decisions differ"


def _stated(search: Search, side: int, values: Mapping[str, Value]) -> str:
    unknown = (name for name in values if name in search.problem.unknown)
    return f"(and true {' '.join(search.equals(side, name, exact(values[name])) for name in unknown)})"


def _broken(scope: Scope, values: Mapping[str, Value], given: tuple[str, ...]) -> str:
    def impossible(constraints: tuple[str, ...], given: tuple[str, ...] = ()) -> bool:
        posed = pose(scope.model_copy(update={"constraints": constraints}), values, given)
        with searching(problem_of(posed)) as search:
            return not search.possible()

    if impossible(()):
        return "breaks a constraint: a value is outside its min and max, or differs from what it equals"
    for text in given:
        if impossible((), (text,)):
            return f"changes a given: {text}"
    for text in scope.constraints:
        if impossible((text,)):
            return f"breaks a constraint: {text}"
    return "breaks a constraint: the constraints and givens together rule it out"


def _divergence(search: Search, one: Mapping[str, Value], other: Mapping[str, Value]) -> tuple[Validity, str]:
    if not search.possible(f"(or (not {DIFFER}) (not {DEFINED}))"):
        return "valid", "both scenarios keep the givens, and their decisions differ"
    contrasted = [name for name in one if name in other and one[name] != other[name]]
    # A constraint may force other variables to move with those that the scenarios contrast.
    groups = [group for group in search.problem.groups() if not set(group).isdisjoint(contrasted)]
    linked = [name for group in groups for name in group]
    if search.problem.is_exact and search.possible(DIFFER, DEFINED, search.same_outside(contrasted)):
        return "valid", "both scenarios keep the givens, and their decisions can differ with all else the same"
    if search.possible(DIFFER, search.same_outside([*contrasted, *linked, *(one.keys() ^ other.keys())])):
        return "unresolved", "the scenarios state too little to fix their decisions"
    return "rejected", "both scenarios give the same decision"
