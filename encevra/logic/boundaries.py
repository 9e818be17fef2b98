"""Cases that the solver finds on each side of a scope's boundaries."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import chain, islice, pairwise, product
from time import process_time
from typing import Any

from encevra.errors import InputError
from encevra.frozen import Frozen
from encevra.logic.evaluation.case import owner_of
from encevra.logic.examples import answer_in_words, facts_in_words
from encevra.logic.kinds import typed
from encevra.logic.labels import amount_in_words, label
from encevra.logic.language.tree import (
    FALSE,
    OPPOSITE,
    TRUE,
    Node,
    World,
    applied,
    const,
    fold,
    value_of,
    variables_in,
    walk,
)
from encevra.logic.outline import with_parts
from encevra.logic.samples import fewest_rows, in_any_row, inputs_of, usual_case
from encevra.logic.scope import Scope, Value
from encevra.logic.solver import decided
from encevra.logic.solving.engine import Undecided
from encevra.logic.solving.problem import Problem, pose, problem_of
from encevra.logic.values import Exact, public, whole_if_possible
from encevra.logic.wording import node_in_words

MAX_BOUNDARIES = 60
SECONDS = 5
_STRIDES: dict[str, Exact] = {"number": Fraction(1, 100), "datetime": 60}


class Boundary(Frozen):
    """A case that lies next to one of the scope's boundaries."""

    about: str
    """The boundary in words. Its cases follow one another."""
    of: str = ""
    """The event whose test it is, if it is not the decision's. `facts` then hold the event's parts."""
    facts: dict[str, Value]
    answer: Value
    given: str = ""
    """In words, the other facts that the answer needs, which the boundary's cases share."""
    text: str
    """The fact that moves, and the answer."""


def tested_by(scope: Scope, event: str) -> Scope:
    """The scope whose decision is whether one event counts; with no event, the scope itself."""
    if not event:
        return scope
    parts = {name: each.model_copy(update={"kind": "fact"}) for name, each in scope.variables[event].parts.items()}
    return with_parts(scope, parts).model_copy(update={"decision": scope.variables[event].test, "unit": ""})


def boundaries(scope: Scope) -> tuple[tuple[Boundary, ...], bool]:
    """Cases on each side of every comparison, cap and choice that can change the answer, and whether that is all."""
    deadline, found, seen = process_time() + SECONDS, list[Boundary](), set[tuple[str, str]]()
    events = [name for name, each in scope.variables.items() if each.test]
    for group in (group for event in ("", *events) for group in _groups(tested_by(scope, event), event)):
        if len(seen) >= MAX_BOUNDARIES or process_time() > deadline:
            return tuple(found), False
        if group and (key := (group[0].of, group[0].about)) not in seen:
            seen.add(key)
            found += group
    return tuple(found), True


def _groups(scope: Scope, event: str) -> Iterator[list[Boundary]]:
    """An empty group after each search that finds nothing, so that the caller can keep the time."""
    lists = [name for name, each in scope.variables.items() if each.type == "list" and not each.equals]
    try:
        rows = fewest_rows(scope, lists)
        problem = problem_of(pose(scope, rows, ()))
    except (Undecided, InputError):
        return
    finder = _Finder(scope, event, problem, rows)
    # A large step is not written out in the decision, but defined beside it.
    steps = (each for each in problem.conditions if not problem.steps.isdisjoint(variables_in(each)))
    apart = (node for each in steps for node in walk(each) if node.kind == "bool")
    edges = [*dict.fromkeys(filter(_is_edge, chain(walk(problem.decision), apart)))]
    for edge in reversed({in_any_row(each): each for each in reversed(edges)}.values()):
        if not problem.steps.isdisjoint(variables_in(edge)) and edge not in finder.reached:
            continue
        choices = [name for name in variables_in(edge) if problem.members.get(name)] if edge.args else []
        if choices and edge.args and all(problem.kinds[name] in ("enum", "bool") for name in variables_in(edge)):
            continue
        for members in islice(product(*(problem.members[name] for name in choices)), 8):
            yield finder.around(edge, dict(zip(choices, members, strict=True)))
    for name in filter(problem.members.get, variables_in(problem.decision)):
        yield finder.around(Node("var", (), name, "enum"), {})
    if lists and not event:
        yield from (finder.by_length(name) for name in lists)


def _is_edge(node: Node) -> bool:
    compares = node.op in (*OPPOSITE, "in") and node.args[0].kind != "bool"
    return compares or (node.op in ("min", "max") and _slides(node)) or node[::3] == ("var", "bool")


def _slides(node: Node) -> bool:
    """Whether a fact flows into its value, and does not only choose among figures."""
    return node.kind != "bool" and (node.op == "var" or any(map(_slides, node.args)))


def _with(node: Node, old: Node, new: Node) -> Node:
    return new if node == old else node._replace(args=tuple([_with(arg, old, new) for arg in node.args]))


class _Finder:
    """The solver gives a case in which an edge decides the answer; one fact is then moved across the edge."""

    def __init__(self, scope: Scope, event: str, problem: Problem, rows: dict[str, Any]) -> None:
        self.scope, self.event, self.problem, self.rows = scope, event, problem, rows
        self.inputs = inputs_of(problem)
        self.reached = set(walk(problem.decision))
        self.found: list[dict[str, Exact]] = []

    def around(self, edge: Node, fixed: dict[str, Exact]) -> list[Boundary]:
        decision, kinds = self.problem.decision, self.problem.kinds
        if edge.kind == "enum":
            first, *others = (const(each, "enum") for each in self.problem.members[edge.value])
            sides = [(first, other) for other in others[:20]]
        else:
            sides = [(TRUE, FALSE) if edge.kind == "bool" else (edge, Node("+", (edge, const(1)), None, edge.kind))]
        differs = [Node("!=", (_with(decision, edge, one), _with(decision, edge, other))) for one, other in sides]
        given = [Node("or", (*differs, FALSE)) if edge in self.reached else TRUE]
        given += [Node("==", (Node("var", (), name), const(member, "enum"))) for name, member in fixed.items()]
        on_it = [Node("==", edge.args[:2])] if edge.args and edge.args[0].kind != "enum" else []
        solved = (usual_case(self.scope, self.problem, given, wishes) for wishes in [on_it])
        movable = [name for name in variables_in(edge) if name in self.inputs and name not in fixed]
        # Most edges can be reached from a case that is already there, which spares the solver.
        for world in chain([{**each, **fixed} for each in self.found[:4]], filter(None, solved)):
            for name in sorted(movable, key=lambda name: kinds[name] == "bool"):
                worlds = [{**world, name: value} for value in self.across(edge, world, name)]
                if not any(value_of(given[0], each) for each in worlds):
                    continue
                cases = self.cases(worlds, name)
                if len({repr(case.answer) for case in cases}) > 1:
                    self.found += [each for each in worlds if value_of(decision, each) and each not in self.found]
                    about = self.about(edge, fixed)
                    return [case.model_copy(update={"about": about}) for case in cases]
        return []

    def about(self, edge: Node, fixed: World) -> str:
        """In the words of the steps, which the solver's tree has written out."""
        scope, held = self.scope, self.problem.case.held
        for name in reversed(self.problem.case.read):
            if scope.variables[name].is_step and isinstance(step := held[name], Node) and step.args and step != edge:
                edge = _with(edge, step, Node("var", (), name, step.kind))
        return node_in_words(scope, fold(edge, fixed))

    def across(self, edge: Node, world: World, name: str) -> list[Exact]:
        """Values of the one fact that lie next to each other, on both sides of the edge."""
        kind, start = self.problem.kinds[name], world[name]
        if kind == "bool":
            return [True, False]
        if kind == "enum":
            texts = (node.value for node in walk(edge) if node[::3] == ("const", "enum"))
            return list(self.problem.members[name] or dict.fromkeys([*texts, "something else"]))[:20]
        test = edge if edge.kind == "bool" else applied("<=", edge.args[:2])

        def moved(strides: int) -> Exact:
            return whole_if_possible(start + strides * _STRIDES.get(kind, 1))

        def side(strides: int) -> Exact:
            with suppress(InputError, ValueError, OverflowError):  # It has left the calendar.
                return value_of(test, {**world, name: moved(strides)})

        turns = [turn for sign in (1, -1) if (turn := _turn(side, sign))]
        if not turns:
            return []
        turn = min(turns, key=abs)
        last = turn - (1 if turn > 0 else -1)
        # A cap gives the same answer on it and beyond it, so the case before it is shown too.
        return [moved(each) for each in sorted({last, turn, *[2 * last - turn] * (edge.kind != "bool")})]

    def by_length(self, name: str) -> list[Boundary]:
        """With no rows and with one, or where more of the same row first change a yes or no."""
        world = next(iter(self.found), None) or usual_case(self.scope, self.problem) or {}
        facts = self.facts(world)
        row: dict[str, Any] = next(reversed(facts.get(name, [])), {})
        answers = [decided(self.scope, {**facts, name: [row] * count}) for count in range(32)]
        amount = typed(self.scope.decision, self.scope.symbols()).kind in ("int", "number")
        # An amount that grows with each row has its boundary where it stops growing at that rate.
        trend = [b - a if amount and None not in (a, b) else b for a, b in pairwise(answers)]  # type: ignore[operator]
        turns = [at + 1 for at in range(1, len(trend)) if trend[at] != trend[at - 1]][:4] or [1]
        counts = sorted({*turns, *(turn - 1 for turn in turns)})
        given = facts_in_words(self.scope, facts | {name: [row]})
        cases = [self.case({**facts, name: [row] * count}, f"{count} like that", given) for count in counts]
        about = {"about": f"the number of {label(self.scope, name)}"}
        return [case.model_copy(update=about) for case in cases if case] if len(set(map(repr, answers))) > 1 else []

    def facts(self, world: World) -> dict[str, Any]:
        zone, kinds = self.scope.calendar.zone, self.problem.kinds
        facts: dict[str, Any] = {name: [{} for _ in rows] for name, rows in self.rows.items()}
        for name in (name for name in self.inputs if name in world):
            value = public(world[name], kinds[name], zone)
            place, _, part = name.partition("[")[2].partition("].")
            (facts[owner_of(name)][int(place)] if part else facts)[part or name] = value
        used = self.scope.reach(variables_in(typed(self.scope.decision, self.scope.symbols())))
        return {name: facts[name] for name in self.scope.variables if name in facts and name in used}

    def cases(self, worlds: list[dict[str, Exact]], moved: str) -> list[Boundary]:
        needed = set(self.inputs)
        for name in self.inputs:
            rest = needed - {name}
            less = ({key: world[key] for key in rest & world.keys()} for world in worlds)
            if name != moved and all(value_of(self.problem.decision, each) is not None for each in less):
                needed = rest
        usable = [world for world in worlds if self.problem.in_domain(moved, world[moved])]
        others = [name for name in self.inputs if name in needed and name != moved]
        cases = (self.case(self.facts(each), self.words(each, [moved]), self.words(each, others)) for each in usable)
        return [case for case in cases if case]

    def words(self, world: World, names: list[str]) -> str:
        def amount(name: str) -> str:
            value = public(world[name], self.problem.kinds[name], self.scope.calendar.zone)
            return amount_in_words(value, self.problem.case.unknown[name].unit)

        return "; ".join(f"{label(self.scope, name)}: {amount(name)}" for name in names if name in world)

    def case(self, facts: dict[str, Any], moved: str, given: str) -> Boundary | None:
        """Nothing, if the scope's bounds or constraints rule it out."""
        if (answer := decided(self.scope, facts)) is None:
            return None
        text = f"{moved} -> {answer_in_words(self.scope, answer)}"
        return Boundary(about="", of=self.event, facts=facts, answer=answer, given=given, text=text)


def _turn(side: Callable[[int], Exact], sign: int) -> int:
    """The fewest strides in this direction that change the side, or 0."""
    here, near = side(0), 0
    far = next((4**power for power in range(22) if side(sign * 4**power) not in (here, None)), 0)
    while far - near > 1:
        middle = (near + far) // 2
        near, far = (middle, far) if side(sign * middle) == here else (near, middle)
    return sign * far
