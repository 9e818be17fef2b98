"""The thresholds that the rules set on a variable, and round values around them.

These only propose values. Z3 or the evaluator judges each one, so a threshold missed here never changes a status.
"""

import math
from collections.abc import Iterator
from datetime import date
from fractions import Fraction
from itertools import count, islice, pairwise, product

from encevra.logic.problem import Problem
from encevra.logic.tree import Node, World, fold, walk
from encevra.logic.values import Exact, decimal_places, exact, is_decimal, whole_if_possible

Line = tuple[Exact, Exact]
"""A slope and an offset."""
_MAX_LINES = 32


def thresholds(problem: Problem, name: str, known: World) -> list[Exact]:
    """Where a comparison changes its answer, with other unknown numbers at zero and dates at a typical day."""
    day = typical_day(problem) if "date" in problem.kinds.values() else 0
    found: dict[Exact, None] = {}
    for comparison in problem.comparisons[name]:
        left, *rights = (fold(arg, known) if known else arg for arg in comparison.args)
        for right in rights if left.kind in ("int", "number", "date") else ():
            one, other = (right, left) if right.op == "/" else (left, right)
            if one.op == "/":
                one, other = one.args[0], Node("*", (other, one.args[1]))
            for slope, offset in _lines(Node("+", (one, Node("neg", (other,)))), name, day):
                if slope:
                    found[whole_if_possible(Fraction(-offset, slope))] = None
    return list(found)


def typical_day(problem: Problem) -> int:
    """A day to put an unknown date near, when no rule ties it to one."""
    stated = (node.value for node in walk(problem.decision) if node.op == "const" and node.kind == "date")
    known = (problem.facts[name] for name, kind in problem.kinds.items() if kind == "date" and name in problem.facts)
    return int(next(stated, None) or next(known, None) or exact(problem.symbols.as_of or date(2026, 1, 1)))


def _lines(node: Node, name: str, day: int) -> list[Line]:
    """The straight pieces that the node can follow as the variable moves."""
    op, args, value, kind = node
    if op == "const":
        return [(0, value)]
    if op == "var":
        return [(1, 0) if value == name else (0, day if kind == "date" else 0)]
    if op == "count":
        return [(0, 0), (0, 1)]
    first, *rest = (_lines(arg, name, day) for arg in args[op == "if" :])
    if op == "neg":
        return [(-a, -b) for a, b in first]
    if op == "abs":
        return _few(line for a, b in first for line in ((a, b), (-a, -b)))
    if op == "*":
        return _few((a * d + b * c, b * d) for (a, b), (c, d) in product(first, rest[0]) if not (a and c))
    if op == "/":
        return _few((Fraction(a, d), Fraction(b, d)) for (a, b), (c, d) in product(first, rest[0]) if d and not c)
    if op == "+":
        for lines in rest:
            first = _few((a + c, b + d) for (a, b), (c, d) in product(first, lines))
        return first
    return _few(line for lines in (first, *rest) for line in lines)


def _few(lines: Iterator[Line]) -> list[Line]:
    return list(islice(dict.fromkeys(lines), _MAX_LINES))


def natural_values(problem: Problem, name: str, known: World) -> list[Exact]:
    """Values to try, the most natural first, with at least one in each range between thresholds."""
    kind = problem.kinds[name]
    if kind in ("bool", "enum"):
        return list(problem.symbols.members[name] or (False, True))
    points = thresholds(problem, name, known)
    values = [value for point in points for value in _around(point, kind)]
    if kind == "number":
        values += [_between(low, high) for low, high in pairwise(sorted(points))]
    values += _around(typical_day(problem) if kind == "date" else 0, kind)
    usable = (value for value in dict.fromkeys(values) if problem.in_domain(name, value))
    return sorted(usable, key=lambda value: value < 0)


def _around(point: Exact, kind: str) -> list[Exact]:
    if point.denominator == 1:
        return [point, point + 1, point - 1]
    if kind != "number" or not is_decimal(point):
        return [math.ceil(point), math.floor(point)]
    step = Fraction(1, 10 ** decimal_places(point))
    return [point, whole_if_possible(point + step), whole_if_possible(point - step)]


def _between(low: Exact, high: Exact) -> Exact:
    """A short decimal strictly between two numbers."""
    rounded = (round(Fraction(low + high, 2), places) for places in count())
    return whole_if_possible(next(value for value in rounded if low < value < high))
