"""Type checking: gives each node of a tree its kind, or says which piece is wrong."""

from dataclasses import dataclass
from datetime import date
from difflib import get_close_matches
from functools import lru_cache

from encevra.errors import InputError
from encevra.logic.syntax import parse
from encevra.logic.tree import OPPOSITE, Node, text_of
from encevra.logic.values import exact, iso_date, shown

AS_OF = "as_of"
MAX_NAME = 200
_NOUNS = {"bool": "true or false", "int": "a number", "number": "a number", "date": "a date", "enum": "text"}


@dataclass(frozen=True, eq=False)
class Symbols:
    """What an expression may name. Made by `symbols`, so that equal ones share their cached trees."""

    kinds: dict[str, str]
    members: dict[str, tuple[str, ...]]
    as_of: date | None


@lru_cache(maxsize=256)
def symbols(variables: tuple[tuple[str, str, tuple[str, ...]], ...], as_of: date | None) -> Symbols:
    return Symbols({name: kind for name, kind, _ in variables}, {name: values for name, _, values in variables}, as_of)


@lru_cache(maxsize=8192)
def typed(text: str, known: Symbols, condition: bool = False) -> Node:
    tree = parse(text)
    try:
        node = _typed(tree, known)
        return _require(node, "bool") if condition else node
    except InputError as error:
        raise InputError(f"in {shown(text)}: {error}") from None


def _typed(node: Node, known: Symbols) -> Node:
    op, _, value, kind = node
    if op == "const":
        if kind == "enum" and len(value) > MAX_NAME:
            raise InputError(f"{shown(value)} is longer than {MAX_NAME} characters")
        return node
    if op == "var":
        return _variable(value, known)
    if op == "+":
        return _sum(node, known)
    args = tuple([_typed(arg, known) for arg in node.args])
    if op in ("and", "or", "not"):
        return Node(op, tuple([_require(arg, "bool") for arg in args]), None, "bool")
    if op in ("==", "!=", "in"):
        args, kind = _alike(args)
        if kind == "enum":
            _check_members(args, known)
        return Node(op, args, None, "bool")
    if op == "if":
        sides, kind = _alike(args[1:])
        return Node(op, (_require(args[0], "bool"), *sides), None, kind)
    if op in OPPOSITE:
        args, kind = _alike(tuple(map(_as_date, args)))
        _require(args[0], "int", "number", "date")
        return Node(op, args, None, "bool")
    allowed = ("int", "number", "date") if op in ("min", "max") else ("int", "number")
    args, kind = _alike(tuple([_require(_quantity(arg), *allowed) for arg in args]))
    return Node(op, args, None, "number" if op == "/" else kind)


def _variable(name: str, known: Symbols) -> Node:
    if name == AS_OF:  # The date may still be supplied when the scope is used.
        return Node("const", (), exact(known.as_of), "date") if known.as_of else Node("var", (), name, "date")
    if name in known.kinds:
        return Node("var", (), name, known.kinds[name])
    if any(name in members for members in known.members.values()):
        raise InputError(f"{shown(name)} is not a declared variable; put an enum's value in quotes")
    raise InputError(f"{shown(name)} is not a declared variable{suggestion(name, list(known.kinds))}")


def suggestion(word: str, choices: list[str]) -> str:
    by_case = {choice.casefold(): choice for choice in choices}
    close = get_close_matches(word.casefold()[:MAX_NAME], by_case, n=1)
    return f"; did you mean {shown(by_case[close[0]])}?" if close else ""


def _sum(node: Node, known: Symbols) -> Node:
    terms, dates = [], 0
    for arg in node.args:
        minus = arg.op == "neg"
        term = _require(_quantity(_typed(arg.args[0] if minus else arg, known)), "int", "number", "date")
        dates += (term.kind == "date") * (-1 if minus else 1)
        terms.append(Node("neg", (term,), None, "int" if term.kind == "date" else term.kind) if minus else term)
    fractional = any(term.kind == "number" for term in terms)
    if dates not in (0, 1) or (dates and fractional):
        raise InputError(f"{shown(text_of(node))} is not allowed; a date takes whole days (an int), or minus a date")
    return Node("+", tuple(terms), None, "date" if dates else "number" if fractional else "int")


def _quantity(node: Node) -> Node:
    """In arithmetic, true counts as 1."""
    return Node("count", (node,), None, "int") if node.kind == "bool" else _as_date(node)


def _as_date(node: Node) -> Node:
    if node.op == "const" and node.kind == "enum" and (day := iso_date(node.value)):
        return Node("const", (), exact(day), "date")
    if node.op == "if" and node.kind == "enum":
        sides = tuple(map(_as_date, node.args[1:]))
        if all(side.kind == "date" for side in sides):
            return Node("if", (node.args[0], *sides), None, "date")
    return node


def _alike(args: tuple[Node, ...]) -> tuple[tuple[Node, ...], str]:
    """The operands, with ISO strings read as dates beside a date, and the kind that they share."""
    if any(arg.kind == "date" for arg in args):
        args = tuple(map(_as_date, args))
    for arg in args:
        if _NOUNS[arg.kind] != _NOUNS[args[0].kind]:
            hint = "; write a date like 2026-03-01" if "date" in (arg.kind, args[0].kind) else ""
            raise InputError(f"{_described(args[0])}, but {_described(arg)}{hint}")
    return args, "number" if any(arg.kind == "number" for arg in args) else args[0].kind


def _require(node: Node, *kinds: str) -> Node:
    if node.kind not in kinds:
        wanted = " or ".join(dict.fromkeys(_NOUNS[kind] for kind in kinds))
        raise InputError(f"{_described(node)}, where {wanted} is needed")
    return node


def _described(node: Node) -> str:
    return f"{shown(text_of(node))} is {_NOUNS[node.kind]}"


def _check_members(args: tuple[Node, ...], known: Symbols) -> None:
    """A misspelt value would silently make the comparison false."""
    for one, other in ((args[0], arg) for arg in args[1:]):
        for variable, value in ((one, other), (other, one)):
            if variable.op == "var" and value.op == "const" and value.value not in known.members[variable.value]:
                members = ", ".join(known.members[variable.value])
                raise InputError(f"{shown(value.value)} is not one of the values of {variable.value}: {shown(members)}")
