"""The expression tree, and the evaluator of its single values."""

import math
import operator
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from encevra.logic.language.functions import FUNCTIONS
from encevra.logic.values import Exact, whole_if_possible

World = Mapping[str, Exact]


class Node(NamedTuple):
    """`a - b` is `+` over `a` and `neg b`.

    Once lists and tables are worked out, `op` is const, var, undefined, and, or, if, holds, or a key of `_STRICT` or
    `FUNCTIONS`.
    """

    op: str
    args: tuple["Node", ...] = ()
    value: Exact = None
    """A constant's value, a name, a function's calendar, the step that a division is in, or why there is no value."""
    kind: str = ""


TRUE, FALSE = Node("const", (), True, "bool"), Node("const", (), False, "bool")
OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
MIRRORED = str.maketrans("<>", "><")
DIVISIONS = ("/", "//", "%")
_ARITHMETIC = frozenset({"+", "neg", "*", "%", "min", "max", "abs", "if"})


def _rounded(number: Exact, places: int = 0) -> Exact:
    """Half away from zero."""
    scale = Fraction(10) ** places
    size = math.floor(abs(number) * scale + Fraction(1, 2)) / scale
    return whole_if_possible(size if number >= 0 else -size)


_STRICT: dict[str, Callable[..., Exact]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "in": lambda item, *members: item in members,
    "not": operator.not_,
    "count": int,
    "+": lambda *terms: sum(terms),
    "neg": operator.neg,
    "*": operator.mul,
    "/": lambda top, bottom: whole_if_possible(Fraction(top, bottom)) if bottom else None,
    "//": lambda top, bottom: top // bottom if bottom else None,
    "%": lambda top, bottom: top % bottom if bottom else None,
    "floor": math.floor,
    "ceil": math.ceil,
    "round": _rounded,
    "min": min,
    "max": max,
    "abs": abs,
}


def value_of(node: Node, world: World) -> Exact:
    """None where the value rests on a missing variable or has none, as after a division by zero.

    `false and None` is false.
    """
    op, args, value, _ = node
    if op == "var":
        return world.get(value)
    if op == "const":
        return value
    if op == "and" or op == "or":
        deciding = op == "or"
        result: bool | None = not deciding
        for arg in args:
            truth = value_of(arg, world)
            if truth is deciding:
                return deciding
            if truth is None:
                result = None
        return result
    if op == "if":
        truth = value_of(args[0], world)
        return None if truth is None else value_of(args[1 if truth else 2], world)
    if op == "holds":
        return value_of(args[0], world) is True
    values = [value_of(arg, world) for arg in args]
    return None if op == "undefined" or None in values else _computed(op, value, values)


def _computed(op: str, calendar: Any, values: list[Exact]) -> Exact:
    return _STRICT[op](*values) if op in _STRICT else FUNCTIONS[op].run(calendar, *values)


def const(value: Exact, kind: str = "int") -> Node:
    return Node("const", (), value, kind)


def undefined(why: str, kind: str = "bool") -> Node:
    return Node("undefined", (), why, kind)


def applied(op: str, args: Sequence[Node], kind: str = "bool", value: Any = None) -> Node:
    """The operator over these operands, worked out as far as they are known."""
    if op == "and" or op == "or":
        return joined(op, tuple(args))
    if op in _ARITHMETIC and kind in ("int", "number"):
        kind = "number" if any(arg.kind == "number" for arg in args) else "int"
    first = args[0]
    if op == "if":
        if first.op == "const":
            return args[1 if first.value else 2]
        if first.op == "undefined" or args[1].op == args[2].op == "undefined":
            return (first if first.op == "undefined" else args[1])._replace(kind=kind)
    elif op == "holds":
        if first.op == "undefined" or not any(map(may_lack, walk(first))):
            return FALSE if first.op == "undefined" else first
    elif op == "neg" and first.kind == "date":
        pass  # It stays a date, so that the sum around it can still be written out.
    elif all(arg.op == "const" or (arg.op == "neg" and arg.args[0].op == "const") for arg in args):
        values = [-arg.args[0].value if arg.args else arg.value for arg in args]
        if (result := _computed(op, value, values)) is not None:
            return Node("const", (), result, kind)
        fault = f"{value or 'it'} divides by zero" if op in DIVISIONS else f"{op}{tuple(values)} is not in the calendar"
        return undefined(fault, kind)
    elif lacking := next((arg for arg in args if arg.op == "undefined"), None):
        return lacking._replace(kind=kind)
    return Node(op, tuple(args), value, kind)


def may_lack(node: Node) -> bool:
    """Whether it can be without a value though its operands have one."""
    divisor = node.args[1] if node.op in DIVISIONS else TRUE
    return node.op in ("undefined", "date") or divisor.op != "const" or not divisor.value


def fold(node: Node, known: World) -> Node:
    """What is left of an expression once the known values are put in."""
    op, args, value, kind = node
    if not args:
        return Node("const", (), known[value], kind) if op == "var" and value in known else node
    return applied(op, [fold(arg, known) for arg in args], kind, value)


def joined(op: str, args: tuple[Node, ...]) -> Node:
    deciding, neutral = (TRUE, FALSE) if op == "or" else (FALSE, TRUE)
    if deciding in args:
        return deciding
    parts = tuple([part for arg in args if arg != neutral for part in (arg.args if arg.op == op else (arg,))])
    if parts and all(part.op == "undefined" for part in parts):
        return parts[0]
    return Node(op, parts, None, "bool") if len(parts) > 1 else parts[0] if parts else neutral


def negated(node: Node) -> Node:
    """The negation, pushed inwards so that it reads easily."""
    if node.op in ("and", "or"):
        return joined("or" if node.op == "and" else "and", tuple(map(negated, node.args)))
    if node.op in OPPOSITE:
        return node._replace(op=OPPOSITE[node.op])
    if node.op == "const":
        return FALSE if node.value else TRUE
    return node.args[0] if node.op == "not" else applied("not", (node,))


def mirrored(comparison: Node) -> Node:
    """The same comparison with its sides exchanged."""
    return comparison._replace(op=comparison.op.translate(MIRRORED), args=comparison.args[::-1])


def compared(op: str, name: str, kind: str, value: Exact) -> Node:
    bound = Node("const", (), value, "number" if isinstance(value, Fraction) else kind)
    return Node(op, (Node("var", (), name, kind), bound), None, "bool")


def walk(node: Node) -> Iterator[Node]:
    """Outermost first, left to right."""
    pending = [node]
    while pending:
        node = pending.pop()
        yield node
        pending += node.args[::-1]


def variables_in(node: Node) -> list[str]:
    return list({part.value: None for part in walk(node) if part.op == "var"})
