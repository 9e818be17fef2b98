"""Lists, tables and rows while they are being worked out. Any single value in them is a node, known or not."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from encevra.logic.language.tree import FALSE, TRUE, Node, applied, const, joined, negated
from encevra.logic.values import whole_if_possible

Held = Any
"""A Node, Items, RateTable, ListRow or Either."""
Member = tuple[Node, Held]
"""The condition under which an item is in its list, and the item."""
ZERO, ONE = const(0), const(1)


@dataclass(frozen=True, eq=False)
class Items:
    entries: list[Member]
    more: Callable[[], list[Member]] | None = None
    """For a list with any number of further items: stand-ins over new unknowns, which can be any of them, or none."""
    ordered: bool = True
    """Whether the further items all come after the entries."""

    @cached_property
    def is_plain(self) -> bool:
        return self.more is None and all(there.op == "const" for there, _ in self.entries)

    @cached_property
    def places(self) -> dict[object, int] | None:
        """Where each item first stands, if all are known."""
        keys = [known(item) for _, item in self.entries]
        return None if not self.is_plain or None in keys else {key: at for at, key in reversed([*enumerate(keys)])}

    def sample(self) -> list[Member]:
        return self.more() if self.more else []


@dataclass(frozen=True, eq=False)
class RateTable:
    keys: Items
    values: list[Held]


@dataclass(frozen=True, eq=False)
class ListRow:
    owner: str
    place: Any
    """A number, or for a stand-in its mark."""
    parts: tuple[str, ...]
    cell: Callable[[str], Held]

    @property
    def name(self) -> str:
        return f"{self.owner}[{self.place}]"


@dataclass(frozen=True, eq=False)
class Either:
    """One of two lists, tables or rows, under a test that is still open."""

    test: Node
    one: Held
    other: Held


def plain(items: Iterable[Held]) -> Items:
    return Items([(TRUE, item) for item in items])


def known(held: Held) -> Any:
    """A value that can be hashed and ordered, or None where anything in it is unknown."""
    if isinstance(held, Node):
        return held.value if held.op == "const" else None
    if isinstance(held, Items) and held.is_plain:
        values = tuple([known(item) for _, item in held.entries])
        return None if None in values else values
    return None


def both(one: Node, other: Node) -> Node:
    return other if one is TRUE else joined("and", (one, other))


def either(test: Node, one: Held, other: Held) -> Held:
    if test.op == "const":
        return one if test.value else other
    if test.op == "undefined":
        return test
    if not (isinstance(one, Node) and isinstance(other, Node)):
        return Either(test, one, other)
    kind = other.kind if one.op == "undefined" else one.kind
    return applied("if", [test, as_kind(one, kind), as_kind(other, kind)], kind)


def as_kind(node: Node, kind: str) -> Node:
    """What has no value takes the kind that its place needs."""
    return node._replace(kind=kind) if node.op == "undefined" else node


def through(held: Held, use: Callable[[Any], Held]) -> Held:
    """Use a list, table or row, on both sides of any choice."""
    if isinstance(held, Either):
        return either(held.test, through(held.one, use), through(held.other, use))
    return held if isinstance(held, Node) else use(held)


def first(cases: Sequence[Member], otherwise: Held) -> Held:
    """The item of the first case that holds. Many cases are halved, to keep the tree shallow."""
    cases = [case for case in cases if case[0] != FALSE]
    if len(cases) > 16:
        early, late = cases[: len(cases) // 2], cases[len(cases) // 2 :]
        test = joined("or", tuple([there for there, _ in early]))
        return either(test, first(early[:-1], early[-1][1]), first(late, otherwise))
    for there, item in reversed(cases):
        otherwise = either(there, item, otherwise)
    return otherwise


def under(test: Node, entries: Iterable[Member]) -> list[Member]:
    return [(there, item) for own, item in entries if (there := both(test, own)) != FALSE]


def items_of(held: Held) -> Items:
    if isinstance(held, Node):  # It has no value, and so has nothing that is worked out from it.
        return Items([(as_kind(held, "bool"), held)])
    if not isinstance(held, Either):
        return held  # type: ignore[no-any-return]
    sides = [(held.test, items_of(held.one)), (negated(held.test), items_of(held.other))]
    return joined_lists(sides, ordered=True)


def joined_lists(lists: Sequence[tuple[Node, Items]], ordered: bool) -> Items:
    """The items of each list whose test holds."""

    def more() -> list[Member]:
        return [entry for test, each in lists for entry in under(test, each.sample())]

    entries = [entry for test, each in lists for entry in under(test, each.entries)]
    is_open = any(each.more for _, each in lists)
    return Items(entries, more if is_open else None, ordered and all(each.ordered for _, each in lists))


def number(node: Node) -> Node:
    return applied("count", [node], "int") if node.kind == "bool" else node


def total(terms: Iterable[Node]) -> Node:
    fixed, rest = 0, []
    for term in terms:
        if term.op == "const":
            fixed += term.value
        else:
            rest.append(term)
    fixed = whole_if_possible(fixed)
    rest += [const(fixed, "int" if isinstance(fixed, int) else "number")] * bool(fixed or not rest)
    return rest[0] if len(rest) == 1 else applied("+", rest, "int")
