"""Conditional answers: the decision case by case, and what each reply to a question would lead to."""

import math
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import groupby

from encevra.logic.evaluation.case import stands_in
from encevra.logic.language.tree import FALSE, TRUE, Node, compared, fold, joined, negated, walk
from encevra.logic.language.writing import text_of
from encevra.logic.scope import Scope, Value
from encevra.logic.solving.engine import Undecided
from encevra.logic.solving.problem import Posed, Problem, pose, problem_of, published
from encevra.logic.solving.ranges import thresholds
from encevra.logic.solving.search import Search, searching
from encevra.logic.values import Exact

MAX_CASES = 64


def branches(
    scope: Scope, facts: Mapping[str, object], given: Iterable[str] = ()
) -> tuple[tuple[str, Value], ...] | None:
    """One condition for each possible decision; exactly one holds in each admissible world.

    None if there are too many cases, as for an amount computed from an unknown amount, or no admissible world.
    """
    try:
        return _branches(pose(scope, facts, given))
    except Undecided:
        return None


def outcomes(
    scope: Scope, facts: Mapping[str, object], variable: str, given: Iterable[str] = ()
) -> tuple[tuple[str, Value | None], ...]:
    """The possible replies about a variable, each with its decision, or None where that stays open."""
    try:
        return _outcomes(pose(scope, facts, given), variable)
    except Undecided:
        return ()


@lru_cache(maxsize=256)
def _branches(posed: Posed) -> tuple[tuple[str, Value], ...] | None:
    problem = problem_of(posed)
    cases: dict[Exact, list[Node]] = {}
    with searching(problem) as search:
        for count, (when, decision) in enumerate(_cases(search, _simplified(search, problem.decision), TRUE)):
            if decision is None or count == MAX_CASES:
                return None
            cases.setdefault(decision, []).append(when)
        whens = {decision: joined("or", tuple(each)) for decision, each in cases.items()}
        # A stand-in or a missing value has no name in the scope.
        if any(
            part.op == "undefined" or (part.op == "var" and (stands_in(part.value) or part.value.endswith("[]")))
            for when in whens.values()
            for part in walk(when)
        ):
            return None
        if not whens or search.possible(*(f"(not {search.holds(when)})" for when in whens.values())):
            return None
    return tuple((text_of(when), published(problem, decision)) for decision, when in whens.items())


def _simplified(search: Search, node: Node) -> Node:
    """Drop the conditions that the evidence already answers, such as `age < 65` when age is known to be under 19."""
    if node.kind == "bool" and node.op not in ("and", "or", "not", "const", "undefined"):
        for truth, claim in ((TRUE, node), (FALSE, negated(node))):
            if not search.possible(f"(not {search.holds(claim)})"):
                return truth
        return node
    return fold(node._replace(args=tuple(_simplified(search, arg) for arg in node.args)), {})


def _cases(search: Search, node: Node, when: Node, depth: int = 0) -> Iterator[tuple[Node, Exact]]:
    if not search.possible(search.holds(when)):
        return
    decision = search.decision_where(when)
    splits = _splits(search, node, when) if decision is None and depth < MAX_CASES else []
    if not splits:
        yield when, decision
    for condition, rest in splits:
        yield from _cases(search, rest, joined("and", (when, condition)), depth + 1)


def _splits(search: Search, node: Node, when: Node) -> list[tuple[Node, Node]]:
    """The ways that the outermost open choice can go, each with what is then left of the decision."""
    if test := next(
        (part for part in walk(node) if part.kind == "bool" and part.op not in ("const", "undefined")), None
    ):
        return [(test, _replaced(node, test, TRUE)), (negated(test), _replaced(node, test, FALSE))]
    for _, _, name, kind in (part for part in walk(node) if part.op == "var" and part.kind != "number"):
        values: list[Exact] = []
        with search.assuming(search.holds(when)):
            while len(values) <= MAX_CASES and (pair := search.pair()):
                values.append(pair[0][name])
                search.assume(f"(not {search.equals(0, name, values[-1])})")
        if len(values) <= MAX_CASES:
            return [(compared("==", name, kind, value), fold(node, {name: value})) for value in sorted(values)]
    return []


def _replaced(node: Node, old: Node, new: Node) -> Node:
    def swapped(part: Node) -> Node:
        return new if part == old else part._replace(args=tuple(map(swapped, part.args)))

    return fold(swapped(node), {})


@lru_cache(maxsize=256)
def _outcomes(posed: Posed, name: str) -> tuple[tuple[str, Value | None], ...]:
    problem = problem_of(posed)
    if name not in problem.unknown or (problem.kinds[name] == "enum" and not problem.members[name]):
        return ()
    kind = problem.kinds[name]
    with searching(problem) as search:
        replies = [
            (bounds, search.decision_where(when))
            for bounds in _replies(problem, name)
            if search.possible(search.holds(when := joined("and", bounds)))
        ]
    merged: list[tuple[Node, Exact]] = []
    if kind == "bool":
        merged = [(bounds[0], decision) for bounds, decision in replies]
    elif kind == "enum":
        for decision in dict.fromkeys(decision for _, decision in replies):
            tests = [bounds[0] for bounds, other in replies if other == decision]
            members = Node("in", (tests[0].args[0], *(test.args[1] for test in tests)), None, "bool")
            merged.append((members if len(tests) > 1 else tests[0], decision))
    else:
        # An end that only the variable's own bounds set is left unsaid.
        runs = [(decision, [bounds for bounds, _ in run]) for decision, run in groupby(replies, lambda each: each[1])]
        for position, (decision, run) in enumerate(runs):
            low, high = run[0][0] if position else TRUE, run[-1][1] if position < len(runs) - 1 else TRUE
            point = (low.op, high.op) == (">=", "<=") and low.args == high.args
            merged.append((low._replace(op="==") if point else joined("and", (low, high)), decision))
    rows = ((when, each) for when, each in merged if when != TRUE or each is not None)
    return tuple((text_of(when), None if each is None else published(problem, each)) for when, each in rows)


def _replies(problem: Problem, name: str) -> list[tuple[Node, ...]]:
    """Conditions that between them cover the variable: its values, or ranges as a lower and an upper bound."""
    kind = problem.kinds[name]
    if kind == "bool":
        variable = Node("var", (), name, kind)
        return [(variable,), (negated(variable),)]
    if kind == "enum":
        return [(compared("==", name, kind, member),) for member in problem.members[name]]
    points = thresholds(problem, name, {})
    if kind != "number":
        points = [point for point in map(math.floor, points) if problem.in_domain(name, point)]
    ranges: list[tuple[Node, ...]] = []
    low = TRUE
    for point in sorted(set(points)):
        below, at_least, at_most, above = (compared(op, name, kind, point) for op in ("<", ">=", "<=", ">"))
        ranges += [(low, below), (at_least, at_most)]
        low = above
    return [*ranges, (low, TRUE)]
