"""Whether the digits of a value are those of the words that it is read from."""

import operator
import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from encevra.errors import InputError
from encevra.logic.language.syntax import parse
from encevra.logic.language.tree import Node
from encevra.logic.values import public, shown

_RUN = re.compile(r"\d+(?:[.,'’ \u00a0\u2009\u202f]\d+)*")
_MARK = re.compile(r"(\D)")
_ARABIC = str.maketrans("٬٫", ",.")
_LONGEST = 40
_OPERATIONS: dict[str, Callable[..., Fraction]] = {
    "+": lambda *terms: sum(terms, Fraction()),
    "neg": Fraction.__neg__,
    "*": operator.mul,
    "/": operator.truediv,
}


def numbers_in(text: str) -> set[Decimal]:
    """Every size that a run of digits can have, in any convention of marks. Which one is meant is for the model."""
    found: set[Decimal] = set()
    for run in _RUN.findall(unicodedata.normalize("NFKC", text).translate(_ARABIC)):
        for piece in {run, *run.split(), *(run.split(",") if run.count(",") > 1 or run.count(".") > 1 else ())}:
            groups, marks = (pieces := _MARK.split(piece[:_LONGEST]))[::2], pieces[1::2]
            readings = [(groups, "0")]
            if marks and marks[-1] in ".," and marks[-1] not in marks[:-1]:
                readings.append((groups[:-1], groups[-1]))
            sizes = {Decimal(f"{''.join(whole)}.{rest or 0}") for whole, rest in readings if _grouped(whole)}
            found |= sizes or {Decimal(group) for group in groups if group}
    return found


def _grouped(groups: list[str]) -> bool:
    """As thousands are, or lakhs."""
    return len(groups) == 1 or (len(groups[-1]) == 3 and all(len(group) in (2, 3) for group in groups[1:]))


def scaled(value: Decimal, figures: set[Decimal]) -> bool:
    """Whether it is one of the figures with only the point moved, as 0.45 is for 45p."""
    return any(_digits(value) == _digits(figure) for figure in figures)


def _digits(number: Decimal) -> str:
    return f"{abs(number):f}".replace(".", "").strip("0")


def worked(text: str) -> tuple[Fraction, list[Decimal]]:
    """The value of a step such as `2 + 30 / 60`, and the figure that each of its terms starts from."""
    try:
        node = parse(text)
        return _value(node), [abs(decimal(start)) for start in _starts(node)]
    except (InputError, KeyError, ZeroDivisionError):
        raise InputError(
            f"{shown(text)} is not a plain number; write it like 12000.50, with no separator or unit"
        ) from None


def _value(node: Node) -> Fraction:
    if node.op == "const" and node.kind in ("int", "number"):
        return Fraction(node.value)
    return _OPERATIONS[node.op](*map(_value, node.args))


def _starts(node: Node) -> list[Fraction]:
    if node.op == "const":
        return [Fraction(node.value)]
    return [start for arg in (node.args if node.op == "+" else node.args[:1]) for start in _starts(arg)]


def decimal(value: Fraction) -> Decimal:
    """To 20 places, where it does not end."""
    return Decimal(str(public(value, "number")))
