"""Z3 cannot look inside the calendar, so it may give a function any value. Each wrong one teaches it a true fact.

Every fact taught holds in every case, so "impossible" is always right. "Possible" is right once no value is wrong.
"""

from collections.abc import Iterator, Mapping, Sequence

from encevra.logic.evaluation.monotone import crossing, least
from encevra.logic.language.functions import FUNCTIONS
from encevra.logic.language.tree import Node
from encevra.logic.solving import smt
from encevra.logic.solving.engine import Engine
from encevra.logic.values import LAST_DAY, Exact

_ATTEMPTS = 8
_ROUNDS = 6


class Refinement:
    def __init__(self, calls: Sequence[Node], worlds: Sequence[Mapping[str, str]], z3: Engine) -> None:
        self.z3, self.calls = z3, calls
        self.lessons: dict[str, None] = {}
        self.pins: list[str] = []
        # The symbols of each call's operands and value, in each world.
        self.symbols = [
            [[f"c{number}_{side}_{place}" for place in range(len(call.args) + 1)] for side in range(len(worlds))]
            for number, call in enumerate(calls)
        ]
        for call, sides in zip(calls, self.symbols, strict=True):
            for world, symbols in zip(worlds, sides, strict=True):
                for symbol, node in zip(symbols, (*call.args, call), strict=True):
                    z3.send(f"(define-fun {symbol} () {smt.SORTS[node.kind]} {smt.term(node, world)})")
                days = [
                    f"(<= 1 {s} {LAST_DAY})" for s, arg in zip(symbols, call.args, strict=False) if arg.kind == "date"
                ]
                bounds = FUNCTIONS[call.op].bounds.format(*symbols, f=symbols[-1])
                z3.send(f"(assert (=> (and true {' '.join(days)}) {bounds}))")

    def satisfiable(self) -> bool:
        """It may leave assumptions pushed, with the model that they gave."""
        for _ in range(_ATTEMPTS):
            if (answer := self._rounds(_ROUNDS // 2)) is not None:
                return answer
            # With two dates free, Z3 can wander along a boundary. With one held still, it soon finds a real case.
            depth = self.z3.depth
            self.z3.push()
            self.z3.send("".join(self.pins))
            if self._rounds(_ROUNDS):
                return True
            self.z3.pop(to=depth)
        return self.z3.satisfiable()

    def _rounds(self, count: int) -> bool | None:
        lessons = self.lessons
        for _ in range(count):
            self.z3.send("".join(f"(assert {lesson})" for lesson in lessons))
            if not self.z3.satisfiable():
                return False
            if not (lessons := dict.fromkeys(self._corrections())):
                return True
            self.lessons |= lessons
        return None

    def _corrections(self) -> Iterator[str]:
        every = " ".join(symbol for sides in self.symbols for symbols in sides for symbol in symbols)
        texts = iter(smt.listed_values(self.z3.ask(f"(get-value ({every}))")))
        self.pins = []
        for call, sides in zip(self.calls, self.symbols, strict=True):
            for symbols in sides:
                *values, claimed = [smt.read_value(next(texts), node.kind) for node in (*call.args, call)]
                free = [place for place, arg in enumerate(call.args) if arg.op != "const"]
                self.pins += [
                    f"(assert (= {symbols[at]} {smt.constant(values[at], call.args[at].kind)}))" for at in free[1:]
                ]
                if _value(call, values) != claimed:
                    points = _points(call, values, claimed, free[0])
                    yield from (lesson for each in sides for lesson in _lessons(call, each, points))


def declarations(calls: Sequence[Node]) -> str:
    functions = {call.op: FUNCTIONS[call.op] for call in calls}
    return "".join(
        f"(declare-fun f_{op} ({'Int ' * len(each.takes)}) {smt.SORTS[each.gives]})" for op, each in functions.items()
    )


def _value(call: Node, values: list[Exact]) -> Exact:
    value = FUNCTIONS[call.op].run(call.value, *values)
    return 0 if value is None else value


def _points(call: Node, values: list[Exact], claimed: Exact, place: int) -> list[list[Exact]]:
    """The operands that Z3 chose, and those at the edges of the true or the claimed value."""
    function, own = FUNCTIONS[call.op], values[place]
    edges = []
    if function.slopes:
        ends = (crossing(call.op, call.value, values, place, claimed, strictly) for strictly in (False, True))
        edges = [edge for end in ends for edge in (end - 1, end)]
    elif function.stretch > 1:
        true, reach = _value(call, values), function.stretch
        low = least(lambda x: _value(call, [x]) == true, own, range(own - reach, own + 1))
        edges = [low, least(lambda x: _value(call, [x]) != true, own, range(own, own + reach + 1)) - 1]
    return [[*values[:place], edge, *values[place + 1 :]] for edge in (own, *edges)]


def _lessons(call: Node, symbols: list[str], points: list[list[Exact]]) -> Iterator[str]:
    function = FUNCTIONS[call.op]

    def related(signs: Sequence[str], point: list[Exact], sign: str) -> str:
        terms = zip(signs, symbols, point, call.args, strict=False)
        where = " ".join(f"({own} {symbol} {smt.constant(value, arg.kind)})" for own, symbol, value, arg in terms)
        return f"(=> (and {where}) ({sign} {symbols[-1]} {smt.constant(_value(call, point), call.kind)}))"

    if function.slopes:
        for point in points:
            yield related([">=" if slope > 0 else "<=" for slope in function.slopes], point, ">=")
            yield related(["<=" if slope > 0 else ">=" for slope in function.slopes], point, "<=")
    elif len(points) > 1:
        low, high = (smt.constant(point[0], "int") for point in points[1:])
        yield f"(=> (<= {low} {symbols[0]} {high}) (= {symbols[1]} {_value(call, points[0])}))"
    else:
        yield related("=" * len(call.args), points[0], "=")
