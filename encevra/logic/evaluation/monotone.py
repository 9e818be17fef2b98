"""Calendar functions that only rise, or only fall, are turned round by search: an age of 18 becomes a day of birth."""

from collections.abc import Callable
from typing import Any

from encevra.logic.language.functions import FUNCTIONS
from encevra.logic.language.tree import MIRRORED, Node, applied, const, joined, negated
from encevra.logic.values import LAST_DAY, SECONDS, Exact

SPANS = {"date": range(-LAST_DAY, 2 * LAST_DAY), "datetime": SECONDS, "int": range(-LAST_DAY, LAST_DAY)}
"""Beyond these, no function changes any more."""
_TYPICAL = {"date": 739_617, "datetime": 1_767_225_600, "int": 0}


def least(holds: Callable[[int], bool], start: int, span: range) -> int:
    """The first number of the span from which the test holds, or the span's stop. The search widens from `start`."""
    low = high = min(max(start, span[0]), span[-1])
    step = 1
    while low >= span.start and holds(low):
        high, low, step = low, max(low - step, span.start - 1), step * 2
    while high < span.stop and not holds(high):
        low, high, step = high, min(high + step, span.stop), step * 2
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high


def crossing(op: str, calendar: Any, values: list[Exact], place: int, level: Exact, strictly: bool) -> int:
    """The first value of one operand at which the function has reached the level, or with `strictly` passed it."""
    function = FUNCTIONS[op]
    slope = function.slopes[place]

    def reached(operand: int) -> bool:
        gap = slope * (function.run(calendar, *values[:place], operand, *values[place + 1 :]) - level)
        return bool(gap > 0 or (gap == 0 and not strictly))

    kind = function.takes[place]
    return least(reached, _TYPICAL[kind], SPANS[kind])


def inverted(comparison: Node) -> Node:
    """A comparison of such a function with a constant, as a comparison of its one unknown operand."""
    op, (call, level), _, _ = comparison
    if call.op == "const":
        op, call, level = op.translate(MIRRORED), level, call
    unknown = [place for place, arg in enumerate(call.args) if arg.op != "const"]
    if level.op != "const" or call.op not in FUNCTIONS or not FUNCTIONS[call.op].slopes or len(unknown) != 1:
        return comparison
    place, values = unknown[0], [arg.value for arg in call.args]
    operand = call.args[place]
    span = SPANS[operand.kind]
    points = [crossing(call.op, call.value, values, place, level.value, strictly) for strictly in (False, True)]
    if any(point in (span.start, span.stop) for point in points) or (
        operand.kind == "date" and not 1 < points[0] <= points[1] <= LAST_DAY
    ):
        return comparison
    op = op if FUNCTIONS[call.op].slopes[place] > 0 else op.translate(MIRRORED)
    reached = inverted(applied(">=", [operand, const(points[0], operand.kind)]))
    passed = inverted(applied(">", [operand, const(points[1] - 1, operand.kind)]))
    level_with = joined("and", (reached, negated(passed)))
    tests = {">=": reached, ">": passed, "<": negated(reached), "<=": negated(passed), "==": level_with}
    return tests.get(op) or negated(level_with)
