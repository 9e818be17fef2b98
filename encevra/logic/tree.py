"""The expression tree, its concrete evaluator, and how it is written back as text."""

import operator
from collections.abc import Callable, Iterator, Mapping
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from encevra.logic.values import Exact, Value, is_decimal, public, whole_if_possible

World = Mapping[str, Exact]


class Node(NamedTuple):
    """`op` is const, var, and, or, if, or a key of `_STRICT`. `a - b` is `+` over `a` and `neg b`."""

    op: str
    args: tuple["Node", ...] = ()
    value: Exact = None
    """A constant's value or a variable's name."""
    kind: str = ""


TRUE, FALSE = Node("const", (), True, "bool"), Node("const", (), False, "bool")
OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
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
    "min": min,
    "max": max,
    "abs": abs,
}


def value_of(node: Node, world: World) -> Exact:
    """None where the value rests on a missing variable or a division by zero. `false and None` is false."""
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
    values = [value_of(arg, world) for arg in args]
    return None if None in values else _STRICT[op](*values)


def fold(node: Node, known: World) -> Node:
    """What is left of an expression once the known values are put in."""
    op, args, value, kind = node
    if not args:
        return Node("const", (), known[value], kind) if op == "var" and value in known else node
    args = tuple([fold(arg, known) for arg in args])
    if op == "and" or op == "or":
        return joined(op, args)
    if op == "if" and args[0].op == "const":
        return args[1 if args[0].value else 2]
    node = Node(op, args, None, kind)
    if all(arg.op == "const" for arg in args) and (value := value_of(node, {})) is not None:
        return Node("const", (), value, kind)
    return node


def joined(op: str, args: tuple[Node, ...]) -> Node:
    deciding, neutral = (TRUE, FALSE) if op == "or" else (FALSE, TRUE)
    if deciding in args:
        return deciding
    parts = tuple([part for arg in args if arg != neutral for part in (arg.args if arg.op == op else (arg,))])
    return Node(op, parts, None, "bool") if len(parts) > 1 else parts[0] if parts else neutral


def negated(node: Node) -> Node:
    """The negation, pushed inwards so that it reads easily."""
    if node.op in ("and", "or"):
        return joined("or" if node.op == "and" else "and", tuple(map(negated, node.args)))
    if node.op in OPPOSITE:
        return node._replace(op=OPPOSITE[node.op])
    if node.op == "const":
        return FALSE if node.value else TRUE
    return node.args[0] if node.op == "not" else Node("not", (node,), None, "bool")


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


def literal(value: Value) -> str:
    """A value as expression text."""
    if isinstance(value, str):
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    if isinstance(value, date):
        return f'date("{value}")'
    return f"{value:f}" if isinstance(value, Decimal) else str(value)


_BINDING = {"if": 0, "or": 1, "and": 2, "not": 3, "in": 4, "+": 5, "*": 6, "/": 6, "neg": 7} | dict.fromkeys(
    OPPOSITE, 4
)


def binding(node: Node) -> int:
    """How tightly the node's operator binds."""
    return binding(node.args[0]) if node.op == "count" else _BINDING.get(node.op, 8)


def text_of(node: Node) -> str:
    op, args, value, kind = node
    if op == "var":
        return str(value)
    if op == "const":
        return f"({value})" if isinstance(value, Fraction) and not is_decimal(value) else literal(public(value, kind))
    if op == "count":
        return text_of(args[0])
    if op in ("min", "max", "abs"):
        return f"{op}({', '.join(map(text_of, args))})"

    def inner(arg: Node) -> str:
        return text_of(arg) if binding(arg) > binding(node) else f"({text_of(arg)})"

    if op == "+":
        return inner(args[0]) + "".join(
            f" - {inner(arg.args[0])}" if arg.op == "neg" else f" + {inner(arg)}" for arg in args[1:]
        )
    if op == "not" and args[0].op == "in":
        return _membership(args[0], "not in")
    if op == "in":
        return _membership(node, "in")
    if op == "if":
        return f"{inner(args[1])} if {inner(args[0])} else {text_of(args[2])}"
    if op in ("not", "neg"):
        return ("not " if op == "not" else "-") + inner(args[0])
    return f" {op} ".join(map(inner, args))


def _membership(node: Node, word: str) -> str:
    item, *members = map(text_of, node.args)
    return f"{item if binding(node.args[0]) > binding(node) else f'({item})'} {word} [{', '.join(members)}]"
