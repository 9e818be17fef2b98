"""A scope with its evidence put in: what is still unknown, and what ties the unknowns together."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache

from encevra.logic.kinds import Symbols, typed
from encevra.logic.scope import Scope, Value
from encevra.logic.tree import OPPOSITE, Node, World, compared, fold, joined, value_of, variables_in, walk
from encevra.logic.values import Exact, exact, public


@dataclass(frozen=True)
class Posed:
    """All that a result depends on, in a form that can key a cache."""

    symbols: Symbols
    decision: str
    conditions: tuple[str, ...]
    bounds: tuple[tuple[str, str, Exact], ...]
    facts: frozenset[tuple[str, Exact]]


def pose(scope: Scope, facts: Mapping[str, object], given: Iterable[str]) -> Posed:
    bounds = [
        (name, op, exact(bound))
        for name, variable in scope.variables.items()
        for op, bound in ((">=", variable.min), ("<=", variable.max))
        if bound is not None
    ]
    known = frozenset((name, exact(value)) for name, value in scope.parse(facts).items())
    return Posed(scope.symbols(), scope.decision, (*scope.conditions, *given), tuple(bounds), known)


class Problem:
    def __init__(self, posed: Posed) -> None:
        self.symbols = posed.symbols
        self.kinds = posed.symbols.kinds
        self.facts = dict(posed.facts)
        self.unknown = [name for name in self.kinds if name not in self.facts]
        self.decision = fold(typed(posed.decision, self.symbols), self.facts)
        conditions = [typed(text, self.symbols, True) for text in posed.conditions]
        conditions += [compared(op, name, self.kinds[name], bound) for name, op, bound in posed.bounds]
        every = joined("and", tuple([fold(condition, self.facts) for condition in conditions]))
        self.conditions = every.args if every.op == "and" else (every,)
        self._used = [variables_in(condition) for condition in self.conditions]
        self.deciding = set(variables_in(self.decision))
        self.mentioned = self.deciding.union(*self._used)
        self.passed_on = _passed_on(self.decision)
        self._nodes = [node for root in (self.decision, *self.conditions) for node in walk(root)]
        self.counted = {node.args[0].value for node in self._nodes if node.op == "count" and node.args[0].op == "var"}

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
        if kind in ("int", "date"):
            return value.denominator == 1 and (kind == "int" or 1 <= value <= date.max.toordinal())
        return kind != "enum" or value in self.symbols.members[name]

    def published(self, world: World) -> dict[str, Value]:
        world = {**self.facts, **world}
        return {name: public(world[name], kind) for name, kind in self.kinds.items()}


def _passed_on(node: Node) -> set[str]:
    """The variables whose value flows into the node's own, rather than into a comparison."""
    if node.kind == "bool":
        return set()
    return {node.value} if node.op == "var" else set().union(*map(_passed_on, node.args))


problem_of = lru_cache(maxsize=64)(Problem)
