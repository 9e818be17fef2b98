"""A scope with its evidence put in: what is still unknown, and what ties the unknowns together."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, lru_cache
from itertools import islice

from encevra.errors import InputError
from encevra.logic.evaluation.case import CaseEvaluator, owner_of, stands_in
from encevra.logic.evaluation.items import as_kind
from encevra.logic.expressions import exact_facts
from encevra.logic.facts import Listed, Partly
from encevra.logic.kinds import Declared, Symbols, checked
from encevra.logic.language.functions import FUNCTIONS
from encevra.logic.language.tree import (
    OPPOSITE,
    TRUE,
    Node,
    World,
    applied,
    fold,
    joined,
    may_lack,
    value_of,
    variables_in,
    walk,
)
from encevra.logic.scope import Scope, Value
from encevra.logic.solving.engine import Undecided
from encevra.logic.values import AS_OF, LAST_DAY, SECONDS, Exact, exact, public

MAX_NODES = 400_000


@dataclass(frozen=True)
class Posed:
    """All that a result depends on, in a form that can key a cache."""

    symbols: Symbols
    decision: str
    constraints: tuple[str, ...]
    given: tuple[str, ...]
    facts: frozenset[tuple[str, Exact]]
    further: int | None = None
    """If set, only the cases where no open list has more further rows than this."""


def pose(scope: Scope, facts: Mapping[str, object], given: Iterable[str]) -> Posed:
    posed = Posed(
        scope.symbols(), scope.decision, scope.constraints, tuple(given), frozenset(exact_facts(scope, facts).items())
    )
    for text in posed.given:
        checked(text, posed.symbols, True)
    return posed


class Problem:
    def __init__(self, posed: Posed) -> None:
        self.posed, self.symbols = posed, posed.symbols
        decision = checked(posed.decision, self.symbols)
        tests = [checked(text, self.symbols, True) for text in (*posed.constraints, *posed.given)]
        for clash in (*self.symbols.clashes, *(each.clash for each in (decision, *tests) if each.clash)):
            raise Undecided(clash)
        try:
            self.case = case = CaseEvaluator(self.symbols, dict(posed.facts), posed.further)
            self.decision: Node = as_kind(case.result(decision.node), decision.node.kind)
            conditions = [case.result(test.node) for test in tests]
        except InputError as error:
            raise Undecided(str(error)) from None
        stated = len(posed.constraints)
        conditions[stated:] = [applied("holds", [condition]) for condition in conditions[stated:]]
        conditions += case.conditions
        self._nodes = list(islice((node for root in (self.decision, *conditions) for node in walk(root)), MAX_NODES))
        if len(self._nodes) == MAX_NODES:
            raise Undecided("too much is unknown to work through; give more of the rows' values")
        self.mentioned = {node.value for node in self._nodes if node.op == "var"}
        cells = [name for name in case.limits if name in self.mentioned and owner_of(name) != name]
        every = joined(
            "and", tuple(dict.fromkeys([*conditions, *(each for name in cells for each in case.limits[name])]))
        )
        self.conditions = every.args if every.op == "and" else (every,)
        self._nodes += [each for name in cells for each in case.limits[name]]
        self._used = [variables_in(condition) for condition in self.conditions]
        places = {name: place for place, name in enumerate(self.symbols.declared)}
        unknown = (name for name in case.unknown if name in places or name in self.mentioned)
        self.unknown = sorted(unknown, key=lambda name: places.get(owner_of(name), len(places)))
        self.kinds = {name: case.unknown[name].kind for name in self.unknown}
        self.members = {name: case.unknown[name].members for name in self.unknown}
        self.steps = {name for name in self.unknown if case.unknown[name].equals}
        """Those that a condition defines from others."""
        self.is_exact = not any(map(stands_in, self.unknown))
        self.deciding = set(variables_in(self.decision))
        self.passed_on = _passed_on(self.decision)
        self.counted = {node.args[0].value for node in self._nodes if node.op == "count" and node.args[0].op == "var"}
        self.calls = list(
            {node: None for node in self._nodes if node.op in FUNCTIONS and not FUNCTIONS[node.op].formula}
        )
        """Of functions that Z3 cannot look inside."""

    @property
    def size(self) -> int:
        return len(self._nodes)

    @cached_property
    def is_settled(self) -> bool:
        """Whether the decision is a constant and the first case tried fits, so that Z3 is not needed."""
        if self.decision.op != "const" or AS_OF in self.mentioned:
            return False
        world = {name: self._any_value(self.case.unknown[name]) for name in self.unknown}
        return all(value_of(condition, world) for condition in self.conditions)

    def lack(self, world: World) -> str:
        """Why the decision has no value in this world, or can have none."""
        for node in walk(fold(self.decision, {name: value for name, value in world.items() if value is not None})):
            if may_lack(node):
                return (
                    node.value
                    if node.op == "undefined"
                    else f"{node.value} divides by zero"
                    if node.op != "date"
                    else "a date is not in the calendar"
                )
        return "the decision has no value"

    @cached_property
    def typical_day(self) -> int:
        """A day to put an unknown date near, when no rule ties it to one."""
        stated = (node.value for node in walk(self.decision) if node.op == "const" and node.kind == "date")
        known = (
            each.value for each in self.case.held.values() if isinstance(each, Node) and each[::3] == ("const", "date")
        )
        return int(next(stated, None) or next(known, None) or exact(self.symbols.as_of or date(2026, 1, 1)))

    def origin(self, kind: str) -> Exact:
        """The value that others of this kind are best kept near."""
        if kind == "datetime":
            return FUNCTIONS["at_minute"].run(self.symbols.calendar, self.typical_day, 12 * 60)
        return self.typical_day if kind == "date" else 0

    def admits(self, world: World) -> bool:
        """A condition that divides by zero rules nothing out, which can only withhold a verdict."""
        return all(value_of(condition, world) is not False for condition in self.conditions)

    def groups(self) -> list[list[str]]:
        """The unknowns that reach the decision, in groups that no condition links to each other."""
        group = {name: {name} for name in self.unknown}
        for used in self._used:
            for name in used[1:]:
                small, large = sorted((group[name], group[used[0]]), key=len)
                if small is not large:
                    large |= small
                    group.update(dict.fromkeys(small, large))
        ordered: dict[int, list[str]] = {}
        for name in self.unknown:
            if not group[name].isdisjoint(self.deciding):
                ordered.setdefault(id(group[name]), []).append(name)
        return list(ordered.values())

    @cached_property
    def comparisons(self) -> dict[str, list[Node]]:
        """Those that mention each unknown, the decision's first."""
        found: dict[str, list[Node]] = {name: [] for name in self.unknown}
        for node in self._nodes:
            if node.op in OPPOSITE or node.op == "in":
                for name in variables_in(node):
                    found[name].append(node)
        return found

    def in_domain(self, name: str, value: Exact) -> bool:
        kind = self.kinds[name]
        if kind in ("int", "date", "datetime"):
            span = {"date": range(1, LAST_DAY + 1), "datetime": SECONDS}.get(kind)
            return value.denominator == 1 and (span is None or int(value) in span)
        return not self.members[name] or value in self.members[name]

    def completed(self, world: World) -> dict[str, Exact]:
        """The facts of the real case that has these values, and any value for a cell that nothing reads."""
        facts = dict(self.case.facts)
        for name, declared in self.symbols.declared.items():
            if name in world and not (declared.equals and isinstance(facts.get(name), Partly)):
                facts[name] = world[name]
            elif declared.kind == "list" and not declared.equals:
                rows = [dict(cells) for cells in facts.get(name, Listed(())).rows]
                rows += [{} for _ in range(world.get(f"{name}[]", 0) - len(rows))]
                for place, cells in enumerate(rows):
                    for part, own in declared.parts:
                        if not own.equals and (part not in cells or isinstance(cells[part], Partly)):
                            cells[part] = world.get(f"{name}[{place}].{part}", self._any_value(own))
                facts[name] = Listed(tuple([tuple(cells.items()) for cells in rows]))
        return facts

    def _any_value(self, declared: Declared) -> Exact:
        if declared.kind in ("bool", "enum"):
            return False if declared.kind == "bool" else next(iter(declared.members), "")
        value = self.origin(declared.kind)
        for op, end in declared.bounds:
            value = max(value, end) if op == ">=" else min(value, end)
        return value if declared.kind == "number" else math.ceil(value) if value > 0 else math.floor(value)

    def published(self, pair: tuple[World, World]) -> tuple[dict[str, Value], dict[str, Value]]:
        """Two real cases, each worked out again from its facts alone. Raises Undecided unless they are a witness."""
        zone, declared = self.symbols.calendar.zone, self.symbols.declared
        if self.case.is_plain:  # Nothing was rewritten on the way to the tree that the evaluator has just judged.
            first, second = (
                {name: public(facts[name], each.kind, zone) for name, each in declared.items()}
                for facts in map(self.completed, pair)
            )
            return first, second
        one, other = (
            Problem(replace(self.posed, facts=frozenset(self.completed(world).items()), further=None)) for world in pair
        )
        kept = all(each.op == "undefined" or each == TRUE for real in (one, other) for each in real.conditions)
        if not (
            kept and one.decision.op == other.decision.op == "const" and one.decision.value != other.decision.value
        ):
            raise Undecided("the solver's two scenarios did not pass the evaluator's check")
        first, second = one.case.values(), other.case.values()
        return {name: first[name] for name in first if name in second}, {
            name: second[name] for name in first if name in second
        }


def _passed_on(node: Node) -> set[str]:
    """The variables whose value flows into the node's own, rather than into a comparison."""
    if node.kind == "bool":
        return set()
    return {node.value} if node.op == "var" else set().union(*map(_passed_on, node.args))


problem_of = lru_cache(maxsize=64)(Problem)


def published(problem: Problem, decision: Exact) -> Value:
    try:
        return public(decision, problem.decision.kind, problem.symbols.calendar.zone)
    except InputError as error:
        raise Undecided(str(error)) from None
