"""Made-up cases of a scope that look like real ones."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from encevra.logic.evaluation.case import owner_of, stands_in
from encevra.logic.language.tree import Node, compared, const, variables_in
from encevra.logic.scope import Scope
from encevra.logic.solving.engine import Undecided
from encevra.logic.solving.problem import Problem, pose, problem_of
from encevra.logic.solving.ranges import natural_values
from encevra.logic.solving.search import DEFINED, DIFFER, Search, searching
from encevra.logic.values import Exact

_ROWS = (1, 2, 3, 4, 6, 12)
_YEARS = (1, 120)
_TRIED = 6


def inputs_of(problem: Problem) -> list[str]:
    return [name for name in problem.unknown if name not in problem.steps and not stands_in(name)]


def in_any_row(node: Node) -> Node:
    """With the numbers of its rows taken out."""
    value = owner_of(node.value) + node.value.partition("]")[2] if node.op == "var" else node.value
    return node._replace(args=tuple(map(in_any_row, node.args)), value=value)


def fewest_rows(scope: Scope, lists: list[str]) -> dict[str, Any]:
    """Blank rows, as many as it takes for the answer to be open and for their parts to be read."""
    choices: list[dict[str, Any]] = [{name: [{}] * count for name in lists} for count in _ROWS]

    def read(problem: Problem) -> set[str]:
        return set(variables_in(in_any_row(problem.decision)))

    for rows in choices if lists else ():
        problem, larger = (problem_of(pose(scope, each, ())) for each in (rows, choices[3]))
        with _within(problem, _YEARS[-1]) as search:
            if read(problem) >= read(larger) and search.possible(DIFFER, DEFINED):
                return rows
    return choices[0]


def usual_case(
    scope: Scope, problem: Problem, given: Iterable[Node] = (), wishes: Iterable[Node] = ()
) -> dict[str, Exact] | None:
    """One with an answer, that meets `given` and as many wishes as it can, in round values."""
    for years in _YEARS[: 1 + ("date" in problem.kinds.values())]:
        with suppress(Undecided), _within(problem, years) as search:
            search.assume(DEFINED, search.same(problem.unknown), *map(search.holds, given))
            if not search.possible():
                continue
            for wish in map(search.holds, (*wishes, *_usual(scope, problem))):
                search.assume(*[wish] * search.possible(wish))
            fixed: dict[str, Exact] = {}
            for name in inputs_of(problem):
                values = natural_values(problem, name, fixed if "date" in problem.kinds[name] else {})[:_TRIED]
                value = next((each for each in values if search.possible(search.equals(0, name, each))), None)
                if value is not None:
                    search.assume(search.equals(0, name, fixed.setdefault(name, value)))
            if pair := search.pair():
                return pair[0]
    return None


@contextmanager
def _within(problem: Problem, years: int) -> Iterator[Search]:
    """Dates are kept near the scope's own, where working days are also quick to count."""
    with searching(problem) as search:
        for name in (name for name in inputs_of(problem) if problem.kinds[name] == "date"):
            for op, sign in ((">=", -1), ("<=", 1)):
                end = compared(op, name, "date", problem.typical_day + sign * 366 * years)
                search.assume(search.holds(end, 0), search.holds(end, 1))
        yield search


def _usual(scope: Scope, problem: Problem) -> Iterator[Node]:
    """Amounts above nothing, and no date far ahead."""
    for name in inputs_of(problem):
        kind, assumed = problem.kinds[name], scope.variables[owner_of(name)].assume
        if kind in ("int", "number"):
            yield compared("==", name, kind, 0) if assumed == 0 else compared(">=", name, kind, 1)
        elif kind == "date":
            yield compared("<=", name, kind, problem.typical_day + 364)
    if problem.decision.kind in ("int", "number"):
        yield Node(">=", (problem.decision, const(0)))
