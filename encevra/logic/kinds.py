"""Type checking: gives each node of a tree its kind, or says which piece is wrong and how to mend it."""

import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from encevra.errors import InputError
from encevra.logic.language.calendar import Calendar
from encevra.logic.language.calls import called, list_of, listed, looked_up, tuple_of
from encevra.logic.language.operators import Operators
from encevra.logic.language.shapes import ANY, BOOL, NOUNS, NUMBERS, Shape, Typed, common, dated, made, require
from encevra.logic.language.syntax import parse
from encevra.logic.language.tree import FALSE, OPPOSITE, Node, const, walk
from encevra.logic.language.units import Unit
from encevra.logic.language.writing import text_of
from encevra.logic.values import AS_OF, MAX_NAME, Exact, exact, shown, suggestion

_ATTRIBUTES = ("year", "month", "day", "date", "hour", "minute", "days", "weekday")
_SET_FORMS = {"<=": "a.issubset(b)", ">=": "b.issubset(a)", "==": "a <= b and b <= a", "!=": "not a == b"}
_steps = threading.RLock()


class Declared(NamedTuple):
    """What a variable or a part means to the solver. Text is an enum with no list of values."""

    kind: str
    members: tuple[str, ...] = ()
    unit: str = ""
    equals: str = ""
    bounds: tuple[tuple[str, Exact], ...] = ()
    parts: tuple[tuple[str, "Declared"], ...] = ()


class CheckedExpression(NamedTuple):
    node: Node
    shape: Shape
    clash: str = ""
    """Two units that it mixes, if any."""


@dataclass(frozen=True, eq=False)
class Symbols:
    """What an expression may name. Made by `symbols`, so that equal ones share their cached trees."""

    declared: dict[str, Declared]
    as_of: date | None
    calendar: Calendar
    _steps: dict[tuple[str, str], CheckedExpression | None] = field(default_factory=dict)

    @property
    def clashes(self) -> list[str]:
        """Of the steps that have been checked."""
        with _steps:
            return [step.clash for step in self._steps.values() if step and step.clash]

    def parts(self, owner: str) -> dict[str, Declared]:
        return dict(self.declared[owner].parts) if owner else self.declared

    def shape(self, name: str, owner: str = "") -> Shape:
        declared = self.parts(owner)[name]
        if declared.equals and (step := self.step(name, owner)):
            return step.shape
        if declared.equals and declared.kind in ("list", "table"):
            raise InputError(f"{name} is worked out from itself")
        item = Shape("row", owner=name) if declared.kind == "list" else None
        return Shape(declared.kind, Unit(declared.unit), declared.members, item)

    def step(self, name: str, owner: str = "") -> CheckedExpression | None:
        """Its `equals`. None while that is being checked, since steps may define each other."""
        with _steps:
            if (owner, name) not in self._steps:
                self._steps[owner, name] = None
                try:
                    self._steps[owner, name] = _step(self, name, owner)
                except BaseException:
                    del self._steps[owner, name]
                    raise
            return self._steps[owner, name]


@lru_cache(maxsize=256)
def symbols(declared: tuple[tuple[str, Declared], ...], as_of: date | None, calendar: Calendar) -> Symbols:
    return Symbols(dict(declared), as_of, calendar)


def typed(text: str, known: Symbols, condition: bool = False) -> Node:
    return checked(text, known, condition).node


@lru_cache(maxsize=8192)
def checked(text: str, known: Symbols, condition: bool = False) -> CheckedExpression:
    tree, checker = parse(text), _Checker(known)
    try:
        piece = checker.typed(tree, {})
        return checker.result(text, require(piece, "bool") if condition else piece)
    except InputError as error:
        raise InputError(f"in {shown(text)}: {error}") from None


def _step(known: Symbols, name: str, owner: str) -> CheckedExpression:
    declared, checker = known.parts(owner)[name], _Checker(known)
    tree = parse(declared.equals)
    # A part that names itself means the variable of that name.
    siblings = [part for part in known.parts(owner) if part != name or name not in known.declared] if owner else []
    checker.siblings = dict.fromkeys(siblings, owner)
    try:
        piece = checker.typed(tree, {})
        if declared.kind in (*NUMBERS, "date", "datetime"):
            piece = checker.rules.quantity(piece, *NOUNS)
        if (piece.kind, declared.kind) == ("datetime", "date"):
            piece = checker.rules.function("date_of", [piece])
        if piece.kind != "any" and NOUNS[piece.kind] != NOUNS[declared.kind]:
            raise InputError(f"{piece}, but {name} is declared as {NOUNS[declared.kind]}; change its type")
        for result in _results(piece.node) if declared.members else ():
            if result.op == "const" and result.value not in declared.members:
                raise InputError(f"{shown(result.value)} is not one of the values of {name}")
    except InputError as error:
        raise InputError(f"in {shown(declared.equals)}: {error}") from None
    shape, unit = piece.shape, Unit(declared.unit)
    checker.rules.agree([shape.unit, unit])
    if unit.name:
        shape = replace(shape, item=replace(shape.item, unit=unit)) if shape.item else replace(shape, unit=unit)
    return checker.result(declared.equals, Typed(piece.node, replace(shape, members=declared.members or shape.members)))


def _results(node: Node) -> list[Node]:
    return [each for side in node.args[1:] for each in _results(side)] if node.op == "if" else [node]


class _Checker:
    def __init__(self, known: Symbols) -> None:
        self.known, self.rules = known, Operators(known.calendar)
        self.siblings: dict[str, str] = {}
        self.forms = 0

    def result(self, text: str, piece: Typed) -> CheckedExpression:
        return CheckedExpression(*piece, next((f"in {shown(text)}: {clash}" for clash in self.rules.clashes), ""))

    def typed(self, node: Node, bound: Mapping[str, Typed]) -> Typed:
        op, _, value, kind = node
        rules = self.rules
        if op in ("const", "nothing"):
            if kind == "enum" and len(value) > MAX_NAME:
                raise InputError(f"{shown(value)} is longer than {MAX_NAME} characters")
            return Typed(node, Shape(kind))
        if op in ("var", "local"):
            return bound.get(value) or self.variable(value)
        if op == "+":
            signed = [(arg.op == "neg", arg.args[0] if arg.op == "neg" else arg) for arg in node.args]
            return rules.sum([(minus, self.typed(arg, bound)) for minus, arg in signed])
        if op in ("each", "call"):
            return self.each(node, dict(bound)) if op == "each" else self.call(node, bound)
        if op == "lambda":
            raise InputError("lambda can only be the key= of sorted, min or max")
        if op == "member":
            return self.member(node, bound)
        args = [self.typed(arg, bound) for arg in node.args]
        if op in ("and", "or", "not"):
            return made(op, [self.truth(arg) for arg in args], BOOL)
        if op == "if":
            sides, shape = rules.alike(args[1:])
            return made(op, [self.test(args[0]), *sides], shape)
        if op in OPPOSITE:
            sets = op in _SET_FORMS and all(arg.shape.is_set for arg in args)
            return self.expand(_SET_FORMS[op], args) if sets else rules.comparison(op, args)
        if op == "neg":
            return made(op, [number := rules.quantity(args[0])], number.shape)
        if op in ("list", "table"):
            return self.written_out(op, [dated(arg, rules.calendar.zone) for arg in args])
        if op == "part":
            return self.part(args[0], value)
        return self.picked(op, *args) if op in ("index", "slice") else rules.product(op, args)

    def truth(self, piece: Typed) -> Typed:
        return self.expand("len(a) > 0", [piece]) if piece.kind == "list" else require(piece, "bool")

    def test(self, piece: Typed) -> Typed:
        """After `if`, a number holds unless it is 0. Not so beside `or`, where Python would give the number itself."""
        return self.expand("a != 0", [piece]) if piece.kind in NUMBERS else self.truth(piece)

    def variable(self, name: str) -> Typed:
        known = self.known
        if name == AS_OF:  # The date may still be supplied when the scope is used.
            day = const(exact(known.as_of), "date") if known.as_of else Node("var", (), name, "date")
            return Typed(day, Shape("date"))
        if name in self.siblings:
            return made("sibling", (), known.shape(name, self.siblings[name]), name)
        if name in known.declared:
            return made("var", (), known.shape(name), name)
        hint = suggestion(name, [*known.declared, *self.siblings])
        for owner, declared in known.declared.items():
            if any(name in each.members for each in (declared, *known.parts(owner).values())):
                hint = "; put an enum's value in quotes"
            elif name in known.parts(owner):
                hint = f"; it is a part, so write row.{name} for row in {owner}"
        hint = "; there is no None, so give a value in every case, such as 0" if name == "None" else hint
        raise InputError(f"{shown(name)} is not a declared variable{hint}")

    def expand(self, form: str, args: Sequence[Typed]) -> Typed:
        """The form's own names are renamed, so that they cannot capture one in an operand."""
        self.forms += 1
        taken = {node.value for arg in args for node in walk(arg.node) if node.op == "local"}
        if self.forms > 2_000 or sum(1 for arg in args for _ in walk(arg.node)) > 100_000:
            raise InputError("the expression is too large; name its pieces as steps")

        def fresh(name: Any) -> Any:
            return tuple(map(fresh, name)) if isinstance(name, tuple) else fresh(f"{name}_") if name in taken else name

        def renamed(node: Node) -> Node:
            value = fresh(node.value) if node.op in ("local", "for") else node.value
            return node._replace(args=tuple(map(renamed, node.args)), value=value)

        return self.typed(renamed(parse(form)), dict(zip("abcde", args, strict=False)))

    def written_out(self, op: str, args: list[Typed]) -> Typed:
        if op == "list":
            return made(op, args, tuple_of([arg.shape for arg in args]))
        keys, values = args[::2], args[1::2]
        if len({key.node for key in keys}) < len(keys):
            raise InputError("a table has the same key twice")
        parts = {key.node.value: each.shape for key, each in zip(keys, values, strict=True) if key.node.op == "const"}
        item = common([each.shape for each in values])
        return made(op, args, Shape("table", item=item, key=self.rules.alike(keys)[1], parts=parts))

    def member(self, node: Node, bound: Mapping[str, Typed]) -> Typed:
        item, among = self.typed(node.args[0], bound), node.args[1]
        if among.op == "call" and among.value == "set" and len(among.args) == 1:
            among = among.args[0]
        if among.op == "list":
            members = [self.typed(arg, bound) for arg in among.args]
            return self.rules.comparison("in", [item, *members]) if members else Typed(FALSE, BOOL)
        whole = self.typed(among, bound)
        if whole.kind == "enum":
            return self.rules.function("contains", [whole, item])
        items = listed(whole, self.expand)
        sample = Typed(Node("index", (items.node, const(0))), items.shape.item or ANY)
        compared = self.rules.comparison("==", [item, sample]).node
        if compared.args[1] != sample.node:
            return self.expand("any(x == a for x in b)", [item, items])
        return Typed(Node("member", (compared.args[0], items.node), None, "bool"), BOOL)

    def part(self, owner: Typed, name: str) -> Typed:
        parts = self.known.parts(owner.shape.owner) if owner.kind == "row" else owner.shape.parts
        if owner.kind == "any" or (owner.kind in ("row", "table") and name in parts):
            shape = self.known.shape(name, owner.shape.owner) if owner.kind == "row" else owner.shape.parts.get(name)
            return made("part", [owner], shape or ANY, name)
        if owner.kind not in ("row", "table", "list") and name in _ATTRIBUTES:
            return called(name, [owner], {}, self.rules, self.expand)
        text = text_of(owner.node)
        hint = f"; it has {', '.join(map(str, parts))}" if parts else ""
        hint = f"; write row.{name} for row in {text}" if owner.kind == "list" else hint
        raise InputError(f"{shown(text)} has no part {shown(name)}{hint}")

    def picked(self, op: str, owner: Typed, *places: Typed) -> Typed:
        first = places[0].node
        if op == "index" and owner.kind == "row" and first.op == "const":
            return self.part(owner, str(first.value))
        if op == "index" and owner.kind == "table":
            return looked_up(owner, places[0], self.rules)
        shape = require(owner, "list", "table" if op == "index" else "list").shape
        numbers = [place if place.node.op == "nothing" else self.rules.quantity(place) for place in places]
        if any(number.kind == "number" for number in numbers):
            raise InputError("a place in a list is a whole number; use // or floor")
        if op == "index":
            return made(
                op, [owner, *numbers], (first.op == "const" and shape.parts.get(first.value)) or shape.item or ANY
            )
        if numbers[2].node.op not in ("nothing", "const") or numbers[2].node.value == 0:
            raise InputError("a slice's step is a number that is written out, such as -1")
        return made(op, [owner, *numbers], list_of(shape.item or ANY))

    def each(self, node: Node, bound: dict[str, Typed]) -> Typed:
        loops = []
        for loop in node.args[1:]:
            source = listed(self.typed(loop.args[0], bound), self.expand)
            _bind(loop.value, source.shape.item or ANY, bound)
            tests = [self.test(self.typed(test, bound)) for test in loop.args[1:]]
            loops.append(made("for", [source, *tests], ANY, loop.value))
        element = self.typed(node.args[0], bound)
        return made("each", [element, *loops], list_of(element.shape))

    def call(self, node: Node, bound: Mapping[str, Typed]) -> Typed:
        args = [self.typed(arg, bound) for arg in node.args if arg.op != "keyword"]
        named = {}
        for _, (given,), name, _ in (arg for arg in node.args if arg.op == "keyword"):
            if given.op == "lambda" and name == "key" and args:
                _bind(given.value, listed(args[0], self.expand).shape.item or ANY, inner := dict(bound))
                body = self.typed(given.args[0], inner)
                named[name] = made("lambda", [body], body.shape, given.value)
            else:
                named[name] = self.typed(given, bound)
        if node.value in ("sum", "mean", "min", "max") and args:
            self.rules.agree([part.unit for part in args[0].shape.parts.values()])
        return called(node.value, args, named, self.rules, self.expand)


def _bind(target: Any, shape: Shape, bound: dict[str, Typed]) -> None:
    if isinstance(target, str):
        bound[target] = made("local", (), shape, target)
        return
    if shape.kind != "any" and (shape.kind != "list" or len(shape.parts) not in (0, len(target))):
        raise InputError(f"the items cannot be split into {len(target)} names; use one name, as in `for row in rows`")
    for place, name in enumerate(target):
        _bind(name, shape.parts.get(place) or shape.item or ANY, bound)
