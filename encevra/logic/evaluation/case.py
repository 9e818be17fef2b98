"""A scope's variables with one case's facts put in."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache

from encevra.errors import InputError
from encevra.logic.evaluation.evaluator import Evaluator
from encevra.logic.evaluation.items import Held, Items, ListRow, Member, RateTable, as_kind, either
from encevra.logic.evaluation.monotone import inverted
from encevra.logic.facts import Listed, Partly
from encevra.logic.kinds import Declared, Symbols
from encevra.logic.language.tree import (
    FALSE,
    OPPOSITE,
    TRUE,
    Node,
    applied,
    const,
    joined,
    may_lack,
    negated,
    undefined,
    walk,
)
from encevra.logic.language.writing import literal
from encevra.logic.values import AS_OF, Exact, Value, public

_MAX_INLINE = 3_000
_MAX_DEPTH = 60


def owner_of(unknown: str) -> str:
    """The variable that an unknown belongs to. A cell is `nights[0].room`, and a list's length is `nights[]`."""
    return unknown.partition("[")[0]


def stands_in(unknown: str) -> bool:
    """Whether it stands for something that was not worked out, so that a value of it is no real case."""
    return "#" in unknown


class _Placed(InputError):
    """Its message already names the step."""


class CaseEvaluator(Evaluator):
    def __init__(self, symbols: Symbols, facts: Mapping[str, Exact], further: int | None = None) -> None:
        super().__init__(further)
        self.symbols, self.facts = symbols, facts
        self.unknown: dict[str, Declared] = {}
        self.faults: list[str] = []
        """How the facts contradict the scope, where that needs no search."""
        self.held: dict[str, Held] = {}
        self.read: dict[str, None] = {}
        """The variables that have been used, each after those that it rests on."""
        self.definitions: dict[str, Node] = {}
        """Of the unknowns that name a large step, each after those that it uses."""
        self._working: set[str] = set()
        self._parts = cache(symbols.parts)
        for name, declared in symbols.declared.items():
            if not declared.equals:
                self.held[name] = (
                    self._list(name) if declared.kind == "list" else self._single(name, declared, facts.get(name))
                )
        for name, declared in symbols.declared.items():
            if declared.kind == "list" and not declared.equals:
                self._check_rows(name)
            elif declared.equals and (declared.bounds or name in facts):
                self.variable(name)

    @contextmanager
    def working_out(self, place: str) -> Iterator[None]:
        outer, self.place = self.place, place
        try:
            yield
        except RecursionError:
            raise _Placed(f"{place} rests on too long a chain of steps") from None
        except _Placed:
            raise
        except InputError as error:
            raise _Placed(f"{place}: {error}") from None
        finally:
            self.place = outer

    def result(self, node: Node) -> Held:
        with self.working_out("the decision"):
            return self.value(node, {})

    def fresh(self, kind: str) -> Node:
        return self._unknown(f"#{len(self.unknown)}", Declared(kind))

    def members(self, node: Node) -> tuple[str, ...]:
        return self.unknown[node.value].members if node.op == "var" and node.value in self.unknown else ()

    def variable(self, name: str) -> Held:
        if name == AS_OF:
            return Node("var", (), name, "date")
        declared = self.symbols.declared[name]
        if name not in self.held:
            self.held[name] = self._step(name, declared, self.facts.get(name), name, None)
        if declared.kind == "list" and not declared.equals and self.held[name].more and self.further is not None:
            self._cut(name)
        self.read[name] = None
        return self.held[name]

    def _unknown(self, name: str, declared: Declared) -> Node:
        self.unknown[name] = declared
        return Node("var", (), name, declared.kind)

    def _single(self, name: str, declared: Declared, fact: Exact) -> Node:
        if fact is not None and not isinstance(fact, Partly):
            node = const(fact, declared.kind)
            if declared.bounds:
                self._require(name, node, declared.bounds)
            return node
        node = self._unknown(name, declared)
        self.limits[name] = [_test(node, op, end) for op, end in (*declared.bounds, *(fact.tests if fact else ()))]
        if fact or owner_of(name) == name:  # A cell's own bounds can always be met, so they count only if it is used.
            self.conditions += self.limits[name]
        return node

    def _require(self, name: str, node: Node, tests: tuple[tuple[str, Exact], ...], where: Node = TRUE) -> None:
        for op, end in tests:
            test = joined("or", (negated(where), _test(node, op, end)))
            if test == FALSE:
                self.faults.append(self._fault(name, node, op, end))
            if test != TRUE:
                self.conditions.append(test)

    def _fault(self, name: str, node: Node, op: str, end: Exact) -> str:
        own, other = (
            literal(public(x, node.kind, self.symbols.calendar.zone))
            for x in (node.value, end[0] if op == "in" else end)
        )
        if op in ("==", "in"):
            return f"{name} is stated as {other}, but works out as {own}"
        relation = {">=": "at least", "<=": "at most", ">": "above", "<": "below"}[op]
        return f"{name} is {own}, where it must be {relation} {other}"

    def _step(self, name: str, declared: Declared, fact: Exact, part: str, row: tuple[ListRow, Node] | None) -> Held:
        """Its value as stated, else as worked out. `row` is the row of a part, and the test that it is there."""
        stated = const(fact, declared.kind) if fact is not None and not isinstance(fact, Partly) else None
        if name in self._working:  # Steps that define each other are unknowns, tied by their definitions.
            return stated or self._unknown(name, declared)
        step = self.symbols.step(part, owner_of(name) if row else "")
        assert step is not None
        self._working.add(name)
        with self.working_out(name):
            held = self.value(step.node, {"": row[0]} if row else {})
        self._working.discard(name)
        if not isinstance(held, Node):
            return held
        if name in self.unknown or (not stated and _too_large(held)):
            held = self._named(name, declared, held)
        if isinstance(fact, Partly):
            self.conditions += [
                applied("holds", [_test(held, op, end)]) for op, end in fact.tests if held.op != "const"
            ]
        tests = (("==", fact),) if stated else fact.tests if fact and held.op == "const" else ()
        self._require(name, held, tests)
        self._require(name, stated or held, declared.bounds, row[1] if row else TRUE)
        return stated or held

    def _named(self, name: str, declared: Declared, node: Node) -> Node:
        """An unknown that equals the node, and has a value only where the node has."""
        is_cycle = name in self.unknown
        named = self._unknown(name, declared._replace(kind=self.unknown[name].kind if is_cycle else node.kind))
        self.conditions.append(same := applied("==", [named, node]))
        self.definitions[name] = node
        if is_cycle or not any(map(may_lack, walk(node))):
            return named
        has_value = self._unknown(f"{name}[]", Declared("bool", equals=declared.equals))
        self.definitions[has_value.value] = applied("holds", [same])
        self.conditions.append(applied("==", [has_value, self.definitions[has_value.value]]))
        return either(has_value, named, undefined(f"{name} has no value"))  # type: ignore[no-any-return]

    def _row(self, owner: str, place: object, cells: Mapping[str, Exact], there: Node = TRUE) -> ListRow:
        parts, held = self._parts(owner), dict[str, Held]()

        def cell(part: str) -> Held:
            if part not in held:
                name, declared, fact = f"{row.name}.{part}", parts[part], cells.get(part)
                held[part] = (
                    self._step(name, declared, fact, part, (row, there))
                    if declared.equals
                    else self._single(name, declared, fact)
                )
            return held[part]

        row = ListRow(owner, place, tuple(parts), cell)
        return row

    def _list(self, name: str) -> Items:
        def more() -> list[Member]:
            place = f"#{len(self.unknown)}"
            there = self._unknown(f"{name}[{place}]", Declared("bool"))
            return [(there, self._row(name, place, {}, there))]

        listed = self.facts.get(name) or Listed((), complete=False)
        rows = [(TRUE, self._row(name, place, dict(cells))) for place, cells in enumerate(listed.rows)]
        return Items(rows, None if listed.complete else more)

    def _check_rows(self, name: str) -> None:
        """A cell can contradict the scope though the decision never reads it."""
        parts, listed = self._parts(name), self.facts.get(name)
        for (_, row), cells in zip(self.held[name].entries, listed.rows if listed else (), strict=False):
            stated = [part for part, fact in cells if parts[part].equals or isinstance(fact, Partly)]
            for part in (*stated, *(part for part, declared in parts.items() if declared.bounds)):
                row.cell(part)

    def _cut(self, name: str) -> None:
        """Give the list up to `further` more rows, and no others."""
        entries, self.cut = list(self.held[name].entries), True
        places = range(len(entries), len(entries) + (self.further or 0))
        length = self._single(f"{name}[]", Declared("int"), Partly(((">=", places.start), ("<=", places.stop))))
        for place in places:
            there = applied(">", [length, const(place)])
            entries.append((there, self._row(name, place, {}, there)))
        self.held[name] = Items(entries)
        for _, row in entries[places.start :]:
            for part in (part for part, declared in self._parts(name).items() if declared.equals and declared.bounds):
                row.cell(part)

    @property
    def is_plain(self) -> bool:
        """Whether the scope has only single values, operators and no steps."""
        declared = self.symbols.declared.values()
        return not (self._shared or self.rewritten or any(each.equals or each.parts for each in declared))

    def values(self) -> dict[str, Value]:
        """Each variable that has a value. A row shows what was given of it, and a list that is a step is left out."""
        zone, found = self.symbols.calendar.zone, dict[str, Value]()
        for name, declared in self.symbols.declared.items():
            if declared.parts:
                parts = self._parts(name)
                found[name] = [
                    {part: public(cell, parts[part].kind, zone) for part, cell in cells if not isinstance(cell, Partly)}
                    for cells in self.facts[name].rows
                ]
            elif declared.kind not in ("list", "table") and (value := self.published(self.variable(name))) is not None:
                found[name] = value
        return found

    def published(self, held: Held) -> Value | None:
        """As callers see it, or None where anything in it is unknown."""
        if isinstance(held, Node):
            return public(held.value, held.kind, self.symbols.calendar.zone) if held.op == "const" else None
        if isinstance(held, ListRow):
            keys, values = list(held.parts), [self.published(held.cell(part)) for part in held.parts]
        elif isinstance(held, RateTable):
            keys, values = (
                [str(self.published(key)) for _, key in held.keys.entries],
                list(map(self.published, held.values)),
            )
        elif isinstance(held, Items) and held.is_plain:
            values = [self.published(item) for _, item in held.entries]
            return None if None in values else values
        else:
            return None
        return None if None in values else dict(zip(keys, values, strict=True))


def _test(node: Node, op: str, end: Exact) -> Node:
    def beside(value: Exact) -> Node:
        return const(value, "number" if node.kind == "int" and value.denominator != 1 else node.kind)

    if node.op == "undefined":
        return as_kind(node, "bool")
    test = applied(op, [node, *map(beside, end if op == "in" else [end])])
    return inverted(test) if test.op in OPPOSITE else test


def _too_large(node: Node) -> bool:
    """Such a step gets a name of its own, so that steps that each use the last twice cannot double without end."""
    level, size = [node], 0
    for _ in range(_MAX_DEPTH):
        size += len(level)
        level = [arg for each in level for arg in each.args]
        if not level or size + len(level) > _MAX_INLINE:
            return bool(level)
    return True
