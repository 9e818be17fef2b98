"""Questions to Z3 about two admissible worlds of one problem. Conditions are SMT-LIB text."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from encevra.logic.language.tree import Node, value_of
from encevra.logic.solving import smt
from encevra.logic.solving.engine import Engine, Undecided, engine
from encevra.logic.solving.problem import Problem
from encevra.logic.solving.refinement import Refinement, declarations
from encevra.logic.values import AS_OF, LAST_DAY, SECONDS, Exact

TwoWorlds = tuple[dict[str, Exact], dict[str, Exact]]
DIFFER = "differ"
"""The two worlds have different decisions. Having none, by a division by zero, is one more decision."""
DEFINED = "(and defined_a defined_b)"


@lru_cache(maxsize=8)
def _world(problem: Problem) -> str:
    """With @ where each world's letter goes. A scope's boundaries are sought in one problem many times."""
    symbols = {name: f"@{n}" for n, name in enumerate(problem.unknown)}
    world = [_declaration(problem, name, symbol) for name, symbol in symbols.items()]
    for condition in problem.conditions:
        text, defined = smt.term(condition, symbols), smt.defined(condition, symbols)
        world.append(f"(assert {text})" if defined == "true" else f"(assert (=> {defined} {text}))")
    decision = problem.decision
    defined = smt.defined(decision, symbols)
    world.append(f"(define-fun decision_@ () {smt.SORTS[decision.kind]} {smt.term(decision, symbols)})")
    world.append(f"(define-fun defined_@ () Bool {defined})")
    return "".join(world)


def _declaration(problem: Problem, name: str, symbol: str) -> str:
    kind = problem.kinds[name]
    text = f"(declare-const {symbol} {smt.SORTS[kind]})"
    if name in problem.counted:
        count = symbol + smt.COUNT
        return f"{text}(declare-const {count} Int)(assert (<= 0 {count} 1))(assert (= {symbol} (>= {count} 1)))"
    if kind == "date":
        return f"{text}(assert (<= 1 {symbol} {LAST_DAY}))"
    if kind == "datetime":
        return f"{text}(assert (<= {smt.constant(SECONDS[0], kind)} {symbol} {SECONDS[-1]}))"
    if problem.members[name]:
        members = (f"(= {symbol} {smt.constant(member, kind)})" for member in problem.members[name])
        return f"{text}(assert (or {' '.join(members)}))"
    return text


class Search:
    def __init__(self, problem: Problem, z3: Engine) -> None:
        self.problem, self.z3 = problem, z3
        self.symbols = [{name: f"{side}{n}" for n, name in enumerate(problem.unknown)} for side in "ab"]
        self._read = f"(get-value ({' '.join(symbol for side in self.symbols for symbol in side.values())}))"
        self._same = {
            name: f"(= a{n} b{n})" + (f" (= a{n}{smt.COUNT} b{n}{smt.COUNT})" if name in problem.counted else "")
            for n, name in enumerate(problem.unknown)
        }
        text = _world(problem)
        z3.send(declarations(problem.calls) + text.replace("@", "a") + text.replace("@", "b"))
        self._satisfiable = (Refinement(problem.calls, self.symbols, z3) if problem.calls else z3).satisfiable
        differ = f"(ite {DEFINED} (distinct decision_a decision_b) (or defined_a defined_b))"
        z3.send(f"(define-fun {DIFFER} () Bool {differ})")

    def same(self, names: Iterable[str]) -> str:
        return f"(and true {' '.join([self._same[name] for name in names])})"

    def same_outside(self, names: Iterable[str]) -> str:
        inside = set(names)
        return self.same(name for name in self.problem.unknown if name not in inside)

    def apart(self, name: str) -> str:
        return f"(distinct {self.symbols[0][name]} {self.symbols[1][name]})"

    def equals(self, side: int, name: str, value: Exact) -> str:
        return f"(= {self.symbols[side][name]} {smt.constant(value, self.problem.kinds[name])})"

    def holds(self, condition: Node, side: int = 0) -> str:
        return f"(and {smt.defined(condition, self.symbols[side])} {smt.term(condition, self.symbols[side])})"

    def assume(self, *conditions: str) -> None:
        self.z3.send("".join(f"(assert {condition})" for condition in conditions))

    @contextmanager
    def assuming(self, *conditions: str) -> Iterator[None]:
        depth = self.z3.depth
        self.z3.push()
        self.assume(*conditions)
        try:
            yield
        finally:
            self.z3.pop(to=depth)

    def possible(self, *conditions: str) -> bool:
        with self.assuming(*conditions):
            return self._satisfiable()

    def pair(self, *conditions: str) -> TwoWorlds | None:
        """Two worlds that meet the conditions, over the unknowns alone."""
        with self.assuming(*conditions):
            if not self._satisfiable():
                return None
            unknown, kinds = self.problem.unknown, self.problem.kinds
            texts = smt.listed_values(self.z3.ask(self._read)) if unknown else []
        first, second = (
            {name: smt.read_value(text, kinds[name]) for name, text in zip(unknown, side, strict=True)}
            for side in (texts[: len(unknown)], texts[len(unknown) :])
        )
        return first, second

    def decision_where(self, condition: Node) -> Exact:
        """The one decision of the worlds that meet the condition, or None. Some world must meet it."""
        with self.assuming(self.holds(condition, 0), self.holds(condition, 1)):
            pair = None if self.possible(DIFFER) else self.pair()
        real = pair and self.problem.admits(pair[0]) and value_of(condition, pair[0])
        return value_of(self.problem.decision, pair[0]) if pair and real else None


@contextmanager
def searching(problem: Problem) -> Iterator[Search]:
    if AS_OF in problem.mentioned:
        raise Undecided("the rules use as_of, and no as-of date is set")
    with engine() as z3:
        yield Search(problem, z3)
