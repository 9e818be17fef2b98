"""Correcting one figure, or one "all" or "any", of a scope."""

from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from encevra.errors import InputError
from encevra.frozen import Frozen
from encevra.logic.language.syntax import parse
from encevra.logic.language.tree import Node, const
from encevra.logic.language.writing import text_of
from encevra.logic.scope import Scope
from encevra.logic.values import exact, iso_date, iso_datetime, public, read_date, read_moment, read_number, shown

_JOINS = {"all": "and", "any": "or"}


class Correction(Frozen):
    key: str
    """For `corrected`. It holds only for the scope that it came from."""
    value: str
    """As it stands: 180, 2026-03-01, all or any."""
    choices: tuple[str, ...] = ()


class Spot(NamedTuple):
    """A piece of one of a scope's expressions."""

    place: tuple[str, ...]
    """The keys that lead to the expression."""
    path: tuple[int, ...]
    node: Node

    @property
    def inner(self) -> list["Spot"]:
        return [Spot(self.place, (*self.path, at), arg) for at, arg in enumerate(self.node.args)]

    @property
    def key(self) -> str:
        return f"{'.'.join(self.place)}:{'.'.join(map(str, self.path))}"

    def replaced(self, path: tuple[int, ...], new: Node) -> Node:
        if not path:
            return new
        args = list(self.node.args)
        args[path[0]] = self._replace(node=args[path[0]]).replaced(path[1:], new)
        return self.node._replace(args=tuple(args))


def join_at(spot: Spot) -> Correction:
    return Correction(key=spot.key, value="all" if spot.node.op == "and" else "any", choices=tuple(_JOINS))


def figures_at(spot: Spot) -> Iterator[Correction]:
    if figure := _figure(spot.node):
        yield Correction(key=spot.key, value=figure)
    for each in spot.inner:
        yield from figures_at(each)


def _figure(node: Node) -> str:
    if node.op != "const" or node.kind == "bool":
        return ""
    if node.kind == "enum":
        return node.value if iso_date(node.value) or iso_datetime(node.value) else ""
    value = public(node.value, node.kind)
    return value.isoformat() if isinstance(value, date) else text_of(node)


def corrected(scope: Scope, key: str, value: object) -> Scope:
    """With a new figure or join at an outline's `Correction.key`. Any confirmation is then void."""
    fields = scope.model_dump() | {"constraints": list(scope.constraints)}
    place, _, steps = key.partition(":")
    try:
        *owners, last = place.split(".")
        holder: Any = fields
        for owner in owners:
            holder = holder[owner]
        slot = int(last) if owners == ["constraints"] else last
        if not (isinstance(slot, int) or slot in ("decision", "equals", "test")):
            raise KeyError(slot)
        whole = spot = Spot((), (), parse(holder[slot]))
        for step in filter(None, steps.split(".")):
            spot = spot.inner[int(step)]
    except (LookupError, TypeError, ValueError):
        raise InputError(f"the scope has nothing to correct at {shown(key)}") from None
    if (new := _corrected(spot.node, str(value).strip())) == spot.node:
        return scope
    holder[slot] = text_of(tree := whole.replaced(spot.path, new))
    if parse(holder[slot]) != tree:
        raise InputError(f"{place} cannot be corrected here; edit it in the file")
    return remade(fields)


def remade(fields: dict[str, Any]) -> Scope:
    """Raises InputError if these make no scope that can decide."""
    try:
        scope = Scope.model_validate(fields)
    except ValueError as error:
        causes = [each["msg"] for each in error.errors()] if hasattr(error, "errors") else [str(error)]
        raise InputError(causes[0].removeprefix("Value error, ")) from None
    if clash := scope.unit_clash:
        raise InputError(clash)
    return scope


def _corrected(node: Node, value: str) -> Node:
    if node.op in _JOINS.values():
        if value not in _JOINS:
            raise InputError(f"{shown(value)} is not all or any")
        return node._replace(op=_JOINS[value])
    if not _figure(node):
        raise InputError("only a figure, an all or an any can be corrected here")
    if node.kind == "enum":
        return node._replace(value=(read_date(value) if iso_date(node.value) else read_moment(value)).isoformat())
    if node.kind == "date":
        return const(exact(read_date(value)), "date")
    number = exact(read_number(value))
    return const(number, "int" if isinstance(number, int) else "number")
