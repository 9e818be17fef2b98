"""What type checking knows of a piece of an expression, and the rules for pieces that must be alike."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import tzinfo
from typing import Any, NamedTuple

from encevra.errors import InputError
from encevra.logic.language.tree import Node, const
from encevra.logic.language.units import NO_UNIT, Unit
from encevra.logic.language.writing import text_of
from encevra.logic.values import exact, iso_date, iso_datetime, shown

NOUNS = {"bool": "true or false", "int": "a number", "number": "a number", "date": "a date", "enum": "text"}
NOUNS |= {
    "datetime": "a date and time",
    "list": "a list",
    "table": "a table",
    "row": "a row",
    "mixed": "of mixed types",
}
NUMBERS = ("int", "number")
ORDERED = (*NUMBERS, "date", "datetime")


@dataclass(frozen=True)
class Shape:
    kind: str
    """A key of NOUNS, or `any` for the items of an empty list."""
    unit: Unit = NO_UNIT
    members: tuple[str, ...] = ()
    """The values that an enum was declared with."""
    item: "Shape | None" = None
    """Of a list's items or a table's values."""
    key: "Shape | None" = None
    parts: Mapping[Any, "Shape"] = field(default_factory=dict)
    """What is known of single places in a list or table that is written out."""
    owner: str = ""
    """The list that a row belongs to."""
    is_set: bool = False


ANY, BOOL, INT = Shape("any"), Shape("bool"), Shape("int")


class Typed(NamedTuple):
    node: Node
    shape: Shape

    @property
    def kind(self) -> str:
        return self.shape.kind

    def __str__(self) -> str:
        return f"{shown(text_of(self.node))} is {NOUNS.get(self.kind, 'nothing')}"


def made(op: str, args: Iterable[Typed], shape: Shape, value: Any = None) -> Typed:
    return Typed(Node(op, tuple([arg.node for arg in args]), value, shape.kind), shape)


def require(piece: Typed, *kinds: str) -> Typed:
    if piece.kind not in kinds and piece.kind != "any":
        wanted = " or ".join(dict.fromkeys(NOUNS[kind] for kind in kinds))
        hint = {"bool": "; compare it with something", "int": "; use sum, len or an index"}.get(kinds[0], "")
        raise InputError(f"{piece}, where {wanted} is needed{hint if 'bool' in kinds or piece.kind == 'list' else ''}")
    return piece


def dated(piece: Typed, zone: tzinfo) -> Typed:
    """Text in ISO form, read as the date or time that it spells."""
    op, args, value, kind = piece.node
    if op == "const" and kind == "enum" and (when := iso_date(value) or iso_datetime(value)):
        kind = "date" if iso_date(value) else "datetime"
        return Typed(const(exact(when, zone), kind), Shape(kind))
    if op == "if" and kind == "enum":
        one, other = (dated(Typed(arg, piece.shape), zone) for arg in args[1:])
        if one.kind == other.kind != "enum":
            return Typed(Node("if", (args[0], one.node, other.node), None, one.kind), one.shape)
    return piece


def common(shapes: Sequence[Shape]) -> Shape:
    """The shape that covers them all, which is `mixed` if there is none."""
    shapes = [shape for shape in shapes if shape.kind != "any"]
    if len(shapes) < 2:
        return shapes[0] if shapes else ANY
    first = shapes[0]
    if any((NOUNS[shape.kind], shape.owner) != (NOUNS[first.kind], first.owner) for shape in shapes):
        return Shape("mixed")
    units = [shape.unit for shape in shapes if shape.unit.name]
    members = [shape.members for shape in shapes]
    shared = [key for key in first.parts if all(key in shape.parts for shape in shapes)]
    return replace(
        first,
        kind="number" if any(shape.kind == "number" for shape in shapes) else first.kind,
        unit=next((unit for unit in units if unit.firm), units[0] if units else NO_UNIT),
        members=tuple(dict.fromkeys(each for own in members for each in own)) if all(members) else (),
        item=first.item and common([shape.item or ANY for shape in shapes]),
        key=first.key and common([shape.key or ANY for shape in shapes]),
        parts={key: common([shape.parts[key] for shape in shapes]) for key in shared},
    )


def comparable(one: Shape, other: Shape) -> bool:
    if one.kind == other.kind == "list":
        shared = [(one.parts[place], other.parts[place]) for place in one.parts if place in other.parts]
        return all(comparable(*pair) for pair in shared or [(one.item or ANY, other.item or ANY)])
    return common([one, other]).kind not in ("mixed", "table")


def check_members(one: Typed, others: Iterable[Typed]) -> None:
    """A misspelt value would silently make the comparison false."""
    for other in others:
        for variable, value in ((one, other.node), (other, one.node)):
            if (members := variable.shape.members) and value.op == "const" and value.value not in members:
                name, listed = text_of(variable.node), shown(", ".join(members))
                raise InputError(f"{shown(value.value)} is not one of the values of {name}: {listed}")
