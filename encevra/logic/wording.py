"""Expressions and questions in plain words."""

import re
from datetime import date
from typing import NamedTuple

from encevra.logic.kinds import AS_OF, typed
from encevra.logic.scope import Scope, Value
from encevra.logic.tree import OPPOSITE, Node, binding, negated
from encevra.logic.values import public

_NUMBERS = {
    "==": "is",
    "!=": "is not",
    "<": "is less than",
    "<=": "is at most",
    ">": "is more than",
    ">=": "is at least",
}
_DATES = _NUMBERS | {"<": "is before", "<=": "is on or before", ">": "is after", ">=": "is on or after"}
_MIRROR = str.maketrans("<>", "><")
_CALLS = {"min": ("the lower", "the earlier"), "max": ("the higher", "the later")}
_COUNTED = re.compile(
    r"(?:\w+ )?(?:(?:milli)?second|minute|hour|day|week|month|year|point|pound|cent|ton|tonne|mile|acre|hectare|litre"
    r"|gallon)s?"
)


class _Voice(NamedTuple):
    scope: Scope
    inflect: bool


def unit_for(amount: object, unit: str) -> str:
    """As it is written after this amount: 1 month, 18 months, 18 kg."""
    return unit.removesuffix("s") + "s" * (amount != 1) if _COUNTED.fullmatch(unit) and "per " not in unit else unit


def value_in_words(value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, date):
        return f"{value.day} {value:%B} {value.year}"
    return value if isinstance(value, str) else f"{value:,}" if isinstance(value, int) else f"{value:,f}"


def label(scope: Scope, name: str) -> str:
    """The variable's text, fit to stand inside a sentence."""
    if name == AS_OF:
        return "the as-of date"
    text = scope.variables[name].text or name
    text = name.replace("_", " ").strip() if text == name else text.strip().rstrip(".")
    return re.sub(r"^(The|An?|You|Your|This|There|It)(?= )", lambda word: word[0].lower(), text)


def ask(scope: Scope, variable: str) -> str:
    """The variable's own question, else one built from its text."""
    declared, text = scope.variables[variable], label(scope, variable)
    if declared.question or text.endswith("?"):
        return declared.question or text
    if declared.type == "bool":
        return f"Does this hold: {text}?" if declared.text in ("", variable) else f"Is it true that {text}?"
    if declared.text in ("", variable):
        text = f"the {text}"
    if declared.type == "enum":
        return f"What is {text}: {_listed(list(declared.values), 'or')}?"
    return f"What is {text}, in {declared.unit}?" if declared.unit else f"What is {text}?"


def in_words(scope: Scope, expression: str, *, inflect: bool = False) -> str:
    """With `inflect`, for a person, units agree with their numbers. A model sees them as they were declared."""
    node = typed(expression, scope.symbols())
    if node.op == "const" and node.kind == "bool":
        return "always" if node.value else "never"
    return _words(_Voice(scope, inflect), node)


def _words(voice: _Voice, node: Node) -> str:
    op, args, value, kind = node

    def inner(arg: Node) -> str:
        return _words(voice, arg) if binding(arg) > binding(node) else f"({_words(voice, arg)})"

    if op == "var":
        return label(voice.scope, value)
    if op == "const":
        return value_in_words(public(value, kind))
    if op in ("and", "or"):
        parts = (f"({_words(voice, arg)})" if binding(arg) <= 2 else _words(voice, arg) for arg in args)
        return f" {op} ".join(parts)
    if op == "not":
        return _denied(voice, args[0])
    if op in OPPOSITE and args[0].op == "const" and args[1].op != "const":
        return _words(voice, Node(op.translate(_MIRROR), args[::-1], None, kind))
    if op in OPPOSITE:
        return _compared(voice, node, inner(args[0]), inner(args[1]))
    if op == "in":
        return f"{inner(args[0])} is {_listed([inner(arg) for arg in args[1:]], 'or')}"
    if op == "if":
        return f"{inner(args[1])} if {inner(args[0])}, otherwise {_words(voice, args[2])}"
    if op == "count":
        return f"(1 if {_words(voice, args[0])})"
    if op == "+" and all(arg.op == "count" for arg in args):
        return f"the number that hold of ({'; '.join(_words(voice, arg.args[0]) for arg in args)})"
    if op == "+" and len(args) == 2 and args[1].op == "neg" and args[1].args[0].kind == "date":
        return f"the days from {inner(args[1].args[0])} to {inner(args[0])}"
    if op == "+":
        terms = [(arg.op == "neg", arg.args[0] if arg.op == "neg" else arg) for arg in args]
        return " ".join(
            f"{'minus' if minus else 'plus'} {inner(term)}{' days' if kind == 'date' and term.kind == 'int' else ''}"
            for minus, term in terms
        ).removeprefix("plus ")
    if op in _CALLS:
        return f"{_CALLS[op][kind == 'date']} of ({_listed([_words(voice, arg) for arg in args], 'and')})"
    if op in ("neg", "abs"):
        return f"minus {inner(args[0])}" if op == "neg" else f"the size of ({_words(voice, args[0])})"
    return f"{inner(args[0])} {'times' if op == '*' else 'divided by'} {inner(args[1])}"


def _compared(voice: _Voice, node: Node, left: str, right: str) -> str:
    one, other = node.args
    if one.kind == "bool" and other.op == "const":
        return _words(voice, one if other.value == (node.op == "==") else negated(one))
    if one.kind == "bool":
        return f"({left}) {'exactly when' if node.op == '==' else 'or else'} ({right})"
    if (
        one.op == "var"
        and other.op == "const"
        and one.value != AS_OF
        and (unit := voice.scope.variables[one.value].unit)
    ):
        right = f"{right} {unit_for(other.value, unit) if voice.inflect else unit}"
    return f"{left} {(_DATES if one.kind == 'date' else _NUMBERS)[node.op]} {right}"


def _denied(voice: _Voice, node: Node) -> str:
    if node.op == "in":
        members = [_words(voice, arg) for arg in node.args[1:]]
        return f"{_words(voice, node.args[0])} is not {_listed(members, 'or')}"
    if node.op == "var":
        # Putting "not" after the verb would change the sense of "some are" or "is A or B", so the prefix is used.
        text = label(voice.scope, node.value)
        return f"not {text}" if " " not in text else f"it is not true that {text}"
    opposite = negated(node)
    return f"not ({_words(voice, node)})" if node.op in ("and", "or", "if") else _words(voice, opposite)


def _listed(items: list[str], word: str) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} {word} {items[-1]}"
