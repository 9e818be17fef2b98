"""A model's two scenarios are only a candidate witness. Code checks what it can, and says what it cannot."""

from collections.abc import Iterable, Mapping
from typing import Literal

from encevra.errors import InputError
from encevra.logic.engine import Undecided
from encevra.logic.expressions import literal
from encevra.logic.problem import pose, problem_of
from encevra.logic.scope import Scope, Value
from encevra.logic.search import DEFINED, DIFFER, Search, searching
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
        for name in (name for name in values if name in known and values[name] != known[name]):
            change = f"{name} is {literal(known[name])}, not {literal(values[name])}"
            return "rejected", f"the {ordinal} scenario changes a given: {change}"
    try:
        with searching(problem_of(pose(scope, known, given))) as search:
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


def _stated(search: Search, side: int, values: Mapping[str, Value]) -> str:
    unknown = (name for name in values if name not in search.problem.facts)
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
    if search.possible(DIFFER, DEFINED, search.same_outside(contrasted)):
        return "valid", "both scenarios keep the givens, and their decisions can differ with all else the same"
    if search.possible(DIFFER, search.same_outside([*contrasted, *linked, *(one.keys() ^ other.keys())])):
        return "unresolved", "the scenarios state too little to fix their decisions"
    return "rejected", "both scenarios give the same decision"
