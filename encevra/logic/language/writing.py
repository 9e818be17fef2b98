"""Values and trees, written back as expression text."""

from datetime import date, datetime
from decimal import Decimal
from fractions import Fraction
from typing import Any

from encevra.logic.language.tree import OPPOSITE, Node
from encevra.logic.values import Value, is_decimal, public

_BINDING = {"if": 0, "lambda": 0, "or": 1, "and": 2, "not": 3, "+": 5, "concat": 5, "neg": 7, "**": 8}
_BINDING |= dict.fromkeys([*OPPOSITE, "in", "member"], 4) | dict.fromkeys(["*", "/", "//", "%"], 6)
_CALLED = {"least": "min", "most": "max"}


def literal(value: Value) -> str:
    """A value as expression text."""
    if isinstance(value, str):
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{literal(key)}: {literal(each)}" for key, each in value.items()) + "}"
    if isinstance(value, date):
        return f'{"datetime" if isinstance(value, datetime) else "date"}("{value.isoformat()}")'
    return f"{value:f}" if isinstance(value, Decimal) else str(value)


def binding(node: Node) -> int:
    """How tightly the node's operator binds."""
    if node.op == "const" and node.kind in ("int", "number") and node.value < 0:
        return _BINDING["neg"]
    return binding(node.args[0]) if node.op == "count" else _BINDING.get(node.op, 9)


def text_of(node: Node) -> str:
    op, args, value, kind = node

    def inner(arg: Node) -> str:
        return text_of(arg) if binding(arg) > min(binding(node), 8) else f"({text_of(arg)})"

    if op == "const":
        return f"({value})" if isinstance(value, Fraction) and not is_decimal(value) else literal(public(value, kind))
    if op in ("var", "local", "sibling", "nothing"):
        return value or ""
    if op == "undefined":
        return "(1 / 0)"
    if op == "count":
        return text_of(args[0])
    if op == "+":
        return inner(args[0]) + "".join(
            f" - {inner(arg.args[0])}" if arg.op == "neg" else f" + {inner(arg)}" for arg in args[1:]
        )
    if op == "not" and args[0].op in ("in", "member"):
        return _membership(args[0], "not in")
    if op in ("in", "member"):
        return _membership(node, "in")
    if op == "if":
        return f"{inner(args[1])} if {inner(args[0])} else {text_of(args[2])}"
    if op in ("not", "neg"):
        return ("not " if op == "not" else "-") + inner(args[0])
    if op in _BINDING and op != "lambda":
        return f" {'+' if op == 'concat' else op} ".join(map(inner, args))
    return _applied(node, inner(args[0]) if args else "", list(map(text_of, args)))


def _applied(node: Node, owner: str, texts: list[str]) -> str:
    op, args, value, _ = node
    match op:
        case "list":
            return f"[{', '.join(texts)}]"
        case "table":
            return "{" + ", ".join(map(": ".join, zip(texts[::2], texts[1::2], strict=True))) + "}"
        case "part":
            return f"{owner}.{value}"
        case "index" | "slice":
            return f"{owner}[{':'.join(texts[1:]).removesuffix(':' * (len(texts) > 2))}]"
        case "each":
            return f"[{' '.join(texts)}]"
        case "for":
            source, *tests = (text_of(arg) if binding(arg) else f"({text_of(arg)})" for arg in args)
            return " if ".join([f"for {_target(value)} in {source}", *tests])
        case "lambda":
            return f"lambda {value}: {texts[0]}"
        case "keyword":
            return f"{value}={texts[0]}"
        case "least" | "most" if len(texts) == 2:
            texts[1] = f"default={texts[1]}"
        case "sorted":
            texts = [texts[0], f"key={texts[1]}", f"reverse={texts[2]}"]
    return f"{value if op == 'call' else _CALLED.get(op, op)}({', '.join(texts)})"


def _target(target: Any) -> str:
    return target if isinstance(target, str) else f"({', '.join(map(_target, target))})"


def _membership(node: Node, word: str) -> str:
    item = text_of(node.args[0]) if binding(node.args[0]) > binding(node) else f"({text_of(node.args[0])})"
    among = node.args[1] if node.op == "member" else Node("list", node.args[1:])
    return f"{item} {word} {text_of(among) if binding(among) > binding(node) else f'({text_of(among)})'}"
