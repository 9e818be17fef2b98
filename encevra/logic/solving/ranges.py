"""The thresholds that the rules set on a variable, and round values around them.

These only propose values. Z3 or the evaluator judges each one, so a threshold missed here never changes a status.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import count, islice, pairwise, product

from encevra.logic.evaluation.monotone import inverted
from encevra.logic.language.functions import FUNCTIONS
from encevra.logic.language.tree import OPPOSITE, Node, World, const, fold, walk
from encevra.logic.solving.problem import Problem
from encevra.logic.values import Exact, decimal_places, is_decimal, whole_if_possible

Affine = tuple[Exact, Exact]
"""A slope and an offset."""
_MAX_LINES = 32


def thresholds(problem: Problem, name: str, known: World) -> list[Exact]:
    """Where a comparison changes its answer, with other unknown numbers at zero and dates at a typical day."""
    found: dict[Exact, None] = {}
    for comparison in (each for own in problem.comparisons[name] for each in _folded(own, known)):
        left, *rights = comparison.args
        for right in rights if left.kind in ("int", "number", "date", "datetime") else ():
            one, other = (right, left) if right.op == "/" else (left, right)
            if one.op == "/":
                one, other = one.args[0], Node("*", (other, one.args[1]))
            for slope, offset in _lines(Node("+", (one, Node("neg", (other,)))), name, problem):
                if slope:
                    found[whole_if_possible(Fraction(-offset, slope))] = None
    return list(found)


def _folded(comparison: Node, known: World) -> list[Node]:
    if not known:
        return [comparison]
    node = comparison._replace(args=tuple([fold(arg, known) for arg in comparison.args]))
    if node.op == "in" or (turned := inverted(node)) is node:
        return [node]
    return [each for each in walk(turned) if each.op in OPPOSITE]


def _lines(node: Node, name: str, problem: Problem) -> list[Affine]:
    """The straight pieces that the node can follow as the variable moves."""
    op, args, value, kind = node
    if op == "const":
        return [(0, value)]
    if op == "var":
        return [(1, 0) if value == name else (0, problem.origin(kind))]
    if op == "count":
        return [(0, 0), (0, 1)]
    if op == "hours_between":
        span = Node("+", (args[1], Node("neg", args[:1])))
        return _lines(Node("/", (span, const(3600))), name, problem)
    if op == "add_hours":
        return _lines(Node("+", (args[0], Node("*", (args[1], const(3600))))), name, problem)
    if op in FUNCTIONS or op in ("undefined", "%"):
        return []
    first, *rest = (_lines(arg, name, problem) for arg in args[op == "if" : 1 if op == "round" else None])
    if op == "neg":
        return [(-a, -b) for a, b in first]
    if op == "abs":
        return _few(line for a, b in first for line in ((a, b), (-a, -b)))
    if op == "*":
        return _few((a * d + b * c, b * d) for (a, b), (c, d) in product(first, rest[0]) if not (a and c))
    if op in ("/", "//"):
        return _few((Fraction(a, d), Fraction(b, d)) for (a, b), (c, d) in product(first, rest[0]) if d and not c)
    if op == "+":
        for lines in rest:
            first = _few((a + c, b + d) for (a, b), (c, d) in product(first, lines))
        return first
    return _few(line for lines in (first, *rest) for line in lines)


def _few(lines: Iterator[Affine]) -> list[Affine]:
    return list(islice(dict.fromkeys(lines), _MAX_LINES))


def natural_values(problem: Problem, name: str, known: World) -> list[Exact]:
    """Values to try, the most natural first, with at least one in each range between thresholds."""
    kind = problem.kinds[name]
    if kind == "enum" and not problem.members[name]:
        texts = (
            node.value for each in problem.comparisons[name] for node in walk(each) if node[::3] == ("const", kind)
        )
        return [*dict.fromkeys([*texts, "something else", "another"])]
    if kind in ("bool", "enum"):
        return list(problem.members[name] or (False, True))
    points = thresholds(problem, name, known)
    values = [value for point in points for value in _around(point, kind)]
    if kind == "number":
        values += [_between(low, high) for low, high in pairwise(sorted(points))]
    values += _around(problem.origin(kind), kind)
    usable = (value for value in dict.fromkeys(values) if problem.in_domain(name, value))
    return sorted(usable, key=lambda value: value < 0)


def _around(point: Exact, kind: str) -> list[Exact]:
    if point.denominator == 1:
        return [point, *(point + step * sign for step in (60, 1)[kind != "datetime" :] for sign in (1, -1))]
    if kind != "number" or not is_decimal(point):
        return [math.ceil(point), math.floor(point)]
    step = Fraction(1, 10 ** decimal_places(point))
    return [point, whole_if_possible(point + step), whole_if_possible(point - step)]


def _between(low: Exact, high: Exact) -> Exact:
    """A short decimal strictly between two numbers."""
    rounded = (round(Fraction(low + high, 2), places) for places in count())
    return whole_if_possible(next(value for value in rounded if low < value < high))
