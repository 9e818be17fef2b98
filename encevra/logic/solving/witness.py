"""A witness that reads naturally: two worlds that differ as little as they can, in round values.

Each choice is the first that is possible in a fixed order, so the result does not depend on which model Z3 finds first.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain, count

from encevra.logic.language.tree import compared, value_of
from encevra.logic.solving.engine import Undecided
from encevra.logic.solving.problem import Problem
from encevra.logic.solving.ranges import natural_values
from encevra.logic.solving.search import DEFINED, DIFFER, Search, TwoWorlds
from encevra.logic.values import Exact, whole_if_possible

_MAX_TRIES = 40
_MAX_GUESSES = 8
_MAX_PLACES = 20


def is_witness(problem: Problem, pair: TwoWorlds) -> bool:
    """Judged by the concrete evaluator alone."""
    first, second = (value_of(problem.decision, world) for world in pair)
    return first is not None and second is not None and first != second and all(map(problem.admits, pair))


def find_witness(search: Search, group: list[str], question: str | None) -> TwoWorlds:
    """`group` holds the variables that may have to move, the question among them."""
    order = [name for name in search.problem.unknown if name not in search.problem.steps or name == question]
    try:
        return _in_order(search, group, question, order)
    except Undecided as error:
        if error.timed_out:
            raise
    # A round amount may be no decimal share of its whole, though a round share is a decimal amount.
    return _in_order(search, group, question, order[::-1])


def guessed_witness(problem: Problem) -> TwoWorlds | None:
    """For more unknowns than Z3 can weigh: they all move together, through their bounds and a few sizes."""
    choices = {}
    for name in problem.unknown:
        kind, limits = problem.kinds[name], problem.case.limits.get(name, ())
        if kind in ("bool", "enum"):
            values: list[Exact] = [False, True] if kind == "bool" else [*problem.members[name]] or ["", "another"]
        else:
            ends = [end.value + step for limit in limits for end in limit.args[1:] for step in (0, 1, -1)]
            values = [problem.origin(kind) + size for size in (0, 1, 100, 100_000)] + ends
        values = [value for value in values if problem.in_domain(name, value)]
        choices[name] = [value for value in values if all(value_of(limit, {name: value}) for limit in limits)] or values
    first = None
    for turn in range(_MAX_GUESSES):
        world = {name: values[turn % len(values)] for name, values in choices.items()}
        for name, definition in problem.case.definitions.items():
            world[name] = value_of(definition, world)
        if first is None:
            first = world if problem.admits(world) and value_of(problem.decision, world) is not None else None
        elif is_witness(problem, (first, world)):
            return first, world
    return None


def _in_order(search: Search, group: list[str], question: str | None, order: list[str]) -> TwoWorlds:
    problem = search.problem
    with search.assuming(DIFFER, DEFINED, search.apart(question) if question else "true"):
        pair = _closest(search, group)
        moved = _moved(pair)
        fixed: dict[str, Exact] = {}
        # The variables that move come last, when their thresholds can be worked out from the others.
        for name in sorted(order, key=lambda name: name in moved):
            values = natural_values(problem, name, fixed)
            if name in moved:
                pair = _choose(search, pair, name, (0,), values)
                start = pair[0][name]
                if problem.kinds[name] not in ("bool", "enum"):
                    values.sort(key=lambda value: (value < 0, abs(value - start)))
                pair = _choose(search, pair, name, (1,), [value for value in values if value != start])
            else:
                pair = _choose(search, pair, name, (0, 1), values)
                fixed[name] = pair[0][name]
    in_domain = all(
        value is not None and problem.in_domain(name, value) for world in pair for name, value in world.items()
    )
    if not (in_domain and is_witness(problem, pair)):
        raise Undecided("the solver's two scenarios did not pass the evaluator's check")
    return pair


def _moved(pair: TwoWorlds) -> set[str]:
    return {name for name, value in pair[0].items() if value != pair[1][name] or value is None}


def _closest(search: Search, group: list[str]) -> TwoWorlds:
    """A pair that differs in the fewest variables. Which ones stay the same is assumed from here on."""
    if pair := search.pair(outside := search.same_outside(group)):
        search.assume(outside)
    elif pair := search.pair():
        group = search.problem.unknown
    else:
        raise Undecided("the decision has no value in some admissible cases")
    if len(group) == 1:
        return pair

    def at_most(size: int) -> str:
        return f"((_ at-most {size}) {' '.join(map(search.apart, group))})"

    size = len(_moved(pair))
    while size > 1 and (closer := search.pair(at_most(size - 1))):
        pair, size = closer, min(size - 1, len(_moved(closer)))
    search.assume(at_most(size))
    for name in reversed(group):
        if name in _moved(pair):
            if not (closer := search.pair(search.same([name]))):
                continue
            pair = closer
        search.assume(search.same([name]))
    return pair


def _choose(search: Search, pair: TwoWorlds, name: str, sides: tuple[int, ...], values: list[Exact]) -> TwoWorlds:
    """Fix the variable, in these worlds, at the first value that still leaves a witness."""
    problem, found = search.problem, pair[sides[0]][name]

    def attempt(value: Exact) -> TwoWorlds | None:
        condition = search.equals(sides[0], name, value)
        result: TwoWorlds | None = pair
        if value != found:
            first, second = ({**world, name: value} if side in sides else world for side, world in enumerate(pair))
            as_far_apart = len(sides) == 2 or first[name] != second[name]
            works = as_far_apart and is_witness(problem, (first, second))
            result = (first, second) if works else search.pair(condition)
        if result:
            search.assume(condition)
        return result

    likely = values if problem.kinds[name] == "enum" else values[:_MAX_TRIES]
    others = [found] if problem.kinds[name] in ("bool", "enum") else _nearest(search, name, sides[0])
    for value in chain(likely, others):
        if result := attempt(value):
            return result
    # A share of known amounts, such as a third, has one value and no decimal form.
    if found is not None and not search.possible(f"(not {search.equals(sides[0], name, found)})"):
        return pair
    raise Undecided(f"the decision is open, but no decimal value of {name} was found that shows it")


def _nearest(search: Search, name: str, side: int) -> Iterator[Exact]:
    """The possible value nearest to zero, or to a typical day, rounded outwards to ever more places."""
    kind = search.problem.kinds[name]
    origin = search.problem.origin(kind)

    def beyond(op: str, value: Exact) -> str:
        return search.holds(compared(op, name, kind, value), side)

    sign, away, back = (1, ">=", "<=") if search.possible(beyond(">=", origin)) else (-1, "<=", ">=")

    def reaches(distance: Exact) -> bool:
        return search.possible(beyond(away, origin), beyond(back, whole_if_possible(origin + sign * distance)))

    far: Exact = next(10**digits for digits in count(1) if reaches(10**digits))
    step = far
    while step * 10**_MAX_PLACES > 1:
        step = whole_if_possible(Fraction(step, 10))
        far -= step * next(steps for steps in range(11) if not reaches(far - (steps + 1) * step))
        if step <= 1:
            yield whole_if_possible(origin + sign * far)
