"""Expressions in plain words."""

from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple

from encevra.logic.evaluation.case import owner_of
from encevra.logic.kinds import typed
from encevra.logic.labels import amount_in_words, label, listed, text_for, unit_for, value_in_words
from encevra.logic.language.functions import FUNCTIONS
from encevra.logic.language.tree import OPPOSITE, Node, mirrored, negated
from encevra.logic.language.writing import binding
from encevra.logic.scope import Scope
from encevra.logic.values import AS_OF, public

_NUMBERS = {
    "==": "is",
    "!=": "is not",
    "<": "is less than",
    "<=": "is at most",
    ">": "is more than",
    ">=": "is at least",
}
_DATES = _NUMBERS | {"<": "is before", "<=": "is on or before", ">": "is after", ">=": "is on or after"}
_PRODUCTS = {
    "*": "{0} times {1}",
    "/": "{0} divided by {1}",
    "//": "{0} divided by {1}, rounded down",
    "%": "what is left of {0} after dividing by {1}",
    "**": "{0} to the power of {1}",
    "neg": "minus {0}",
    "concat": "{0}, followed by {1}",
    "member": "{0} is among {1}",
    "floor": "{0}, rounded down",
    "ceil": "{0}, rounded up",
}
_OF_LISTS = {
    "sum": "the total of {0}",
    "len": "the number of {0}",
    "mean": "the average of {0}",
    "least": "the lowest of {0}",
    "most": "the highest of {0}",
    "next": "the first of {0}",
    "any": "at least one holds of {0}",
    "all": "all hold of {0}",
    "set": "the different values of {0}",
    "enumerate": "{0}, numbered from 0",
    "items": "the entries of {0}",
    "abs": "the size of {0}",
    "holds": "{0}",
}
_CALLS = {"min": ("the lower", "the earlier"), "max": ("the higher", "the later")}


class _Voice(NamedTuple):
    scope: Scope
    inflect: bool
    rows: Mapping[str, str] = {}
    """The list that each name of a `for` goes through."""


def in_words(scope: Scope, expression: str, *, inflect: bool = False) -> str:
    """With `inflect`, for a person, units agree with their numbers. A model sees them as they were declared."""
    return node_in_words(scope, typed(expression, scope.symbols()), inflect=inflect)


def node_in_words(scope: Scope, node: Node, *, inflect: bool = True) -> str:
    """For any piece of a typed tree."""
    if node.op == "const" and node.kind == "bool":
        return "always" if node.value else "never"
    return _words(_Voice(scope, inflect), node)


def _words(voice: _Voice, node: Node) -> str:
    op, args, value, kind = node

    def inner(arg: Node) -> str:
        return _words(voice, arg) if binding(arg) > min(binding(node), 8) else f"({_words(voice, arg)})"

    if op == "var":
        return label(voice.scope, value)
    if op == "const":
        return (
            amount_in_words(public(value, kind, voice.scope.calendar.zone))
            if kind == "number" and value.denominator > 10**8
            else value_in_words(public(value, kind, voice.scope.calendar.zone))
        )
    if op in ("and", "or"):
        parts = (f"({_words(voice, arg)})" if binding(arg) <= 2 else _words(voice, arg) for arg in args)
        return f" {op} ".join(parts)
    if op == "not":
        return _denied(voice, args[0])
    if op in OPPOSITE and args[0].op == "const" and args[1].op != "const":
        return _words(voice, mirrored(node))
    if op in OPPOSITE:
        return _compared(voice, node, inner(args[0]), inner(args[1]))
    if op == "in":
        return f"{inner(args[0])} is {listed([inner(arg) for arg in args[1:]], 'or')}"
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
        return f"{_CALLS[op]['date' in kind]} of ({listed([_words(voice, arg) for arg in args], 'and')})"
    if op in FUNCTIONS:
        return FUNCTIONS[op].words.format(*map(inner, args))
    if op == "round":
        places = args[1].value if args[1:] else 0
        return f"{inner(args[0])}, rounded to " + (f"{places} places" if places > 0 else f"the nearest {10**-places:,}")
    if op in _PRODUCTS:
        return str(reduce(_PRODUCTS[op].format, map(inner, args))) if args[1:] else _PRODUCTS[op].format(inner(args[0]))
    return _of_rows(voice, node)


def _of_rows(voice: _Voice, node: Node) -> str:
    op, args, value, _ = node

    def inner(arg: Node) -> str:
        return (
            _words(voice, arg) if arg.op in ("var", "const", "local", "part", "sibling") else f"({_words(voice, arg)})"
        )

    if op in ("local", "undefined"):
        return str(value).strip("_") if op == "local" else "no value"
    if op in ("part", "sibling"):
        return _part(voice, node)
    if op == "each":
        return _each(voice, node, "for each of")
    if op in ("any", "all") and args[0].op == "each":
        return _each(voice, args[0], "for at least one of" if op == "any" else "for every one of")
    if op in _OF_LISTS:
        return _OF_LISTS[op].format(inner(args[0])) + "".join(f", or {inner(arg)} if there is none" for arg in args[1:])
    if op in ("list", "zip"):
        return listed([_words(voice, arg) for arg in args] or ["nothing"], "and") + ", side by side" * (op == "zip")
    if op == "table":
        return "; ".join(f"{inner(each)} for {inner(key)}" for key, each in zip(args[::2], args[1::2], strict=True))
    if op == "range":
        return f"the numbers from {inner(args[0])} to just before {inner(args[1])}" + (
            f", in steps of {args[2].value}" if args[2].value != 1 else ""
        )
    if op == "sorted":
        key = args[1].args[0]
        by = "" if key.op == "local" else f" {inner(key)}"
        return f"{inner(args[0])}, {'highest' if args[2].value else 'lowest'}{by} first"
    if op == "slice":
        start, stop, step = args[1:]
        ends = [
            f"{word} {_place(voice, end)}"
            for word, end in (("from", start), ("stopping before", stop))
            if end.op != "nothing"
        ]
        return ", ".join(
            [
                inner(args[0]),
                *ends,
                *["backwards" if step.value == -1 else f"in steps of {step.value}"] * bool(step.value),
            ]
        )
    if args[0].kind == "list":
        return f"{_place(voice, args[1])} of {inner(args[0])}"
    return f"the entry for {inner(args[1])} in {inner(args[0])}" + "".join(
        f", or else {inner(arg)}" for arg in args[2:]
    )


def _place(voice: _Voice, place: Node) -> str:
    if place.op != "const":
        return f"the item at place ({_words(voice, place)}), counting from 0,"
    return f"item {place.value + 1}" if place.value >= 0 else f"item {-place.value} from the end"


def _part(voice: _Voice, node: Node) -> str:
    owner = node.args[0] if node.args else None
    if (
        owner
        and owner.op == "index"
        and (owner.args[0].op, owner.args[1].op) == ("var", "const")
        and owner.args[1].value >= 0
        and node.value in voice.scope.variables[owner.args[0].value].parts
    ):
        return label(voice.scope, f"{owner.args[0].value}[{owner.args[1].value}].{node.value}")
    source = voice.rows.get(owner.value, "") if owner and owner.op == "local" else ""
    variables = sorted(voice.scope.variables.items(), key=lambda pair: pair[0] != source)
    text = next(
        (text_for(node.value, each.parts[node.value]) for _, each in variables if node.value in each.parts), node.value
    )
    alone = owner is None or (owner.op == "local" and len(voice.rows) <= 1)
    return text if alone or owner is None else f"{text} of {_words(voice, owner)}"


def _each(voice: _Voice, node: Node, link: str) -> str:
    element, *loops = node.args
    voice = voice._replace(rows={**voice.rows, **{loop.value: loop.args[0].value for loop in loops}})
    clauses = []
    for _, (source, *tests), target, _ in loops:
        named = len(voice.rows) > 1 or not isinstance(target, str) or source.op != "var"
        names = f" (as {target if isinstance(target, str) else ', '.join(map(str, target))})" * named
        where = "".join(f" where {_words(voice, test)}" for test in tests)
        clauses.append(f"{_words(voice, source)}{names}{where}")
    if element.op == "local" and element.kind == "row" and len(clauses) == 1:
        return clauses[0]
    return f"{_words(voice, element)}, " + ", ".join(f"{link} {clause}" for clause in clauses)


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
        and (unit := voice.scope.variables[owner_of(one.value)].unit)
    ):
        right = f"{right} {unit_for(other.value, unit) if voice.inflect else unit}"
    return f"{left} {relation_in_words(node)} {right}"


def relation_in_words(comparison: Node) -> str:
    return (_DATES if "date" in comparison.args[0].kind else _NUMBERS)[comparison.op]


def _denied(voice: _Voice, node: Node) -> str:
    if node.op == "in":
        members = [_words(voice, arg) for arg in node.args[1:]]
        return f"{_words(voice, node.args[0])} is not {listed(members, 'or')}"
    if node.op == "member":
        return f"{_words(voice, node.args[0])} is not among {_words(voice, node.args[1])}"
    if node.op in ("var", "part", "sibling"):
        # Putting "not" after the verb would change the sense of "some are" or "is A or B", so the prefix is used.
        text = _words(voice, node)
        return f"not {text}" if " " not in text else f"it is not true that {text}"
    if node.op in OPPOSITE or node.op in ("not", "const"):
        return _words(voice, negated(node))
    return (
        f"not ({_words(voice, node)})"
        if node.op in ("and", "or", "if")
        else f"it is not true that {_words(voice, node)}"
    )
