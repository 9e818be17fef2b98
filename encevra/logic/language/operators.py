"""The types and units of operators."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from encevra.errors import InputError
from encevra.logic.language.calendar import Calendar
from encevra.logic.language.functions import FUNCTIONS
from encevra.logic.language.shapes import (
    BOOL,
    INT,
    NUMBERS,
    ORDERED,
    Shape,
    Typed,
    check_members,
    common,
    comparable,
    dated,
    made,
    require,
)
from encevra.logic.language.tree import const
from encevra.logic.language.units import NO_UNIT, Unit, clash, product
from encevra.logic.language.writing import text_of
from encevra.logic.values import shown

_DAYS = Unit("days")


@dataclass
class Operators:
    calendar: Calendar
    clashes: list[str] = field(default_factory=list)
    """Noted and not raised, so that a stored scope still opens."""

    def agree(self, units: Sequence[Unit]) -> None:
        named = [unit for unit in dict.fromkeys(units) if unit.name]
        self.clashes += filter(None, (clash(one, other) for at, one in enumerate(named) for other in named[at + 1 :]))

    def quantity(self, piece: Typed, *kinds: str) -> Typed:
        """In arithmetic, true counts as 1."""
        piece = made("count", [piece], INT) if piece.kind == "bool" else dated(piece, self.calendar.zone)
        return require(piece, *(kinds or NUMBERS))

    def alike(self, pieces: Sequence[Typed]) -> tuple[list[Typed], Shape]:
        """Beside a date, ISO text is a date, and a time is its day."""
        if any(piece.kind in ("date", "datetime") for piece in pieces):
            pieces = [dated(piece, self.calendar.zone) for piece in pieces]
        if any(piece.kind == "date" for piece in pieces):
            pieces = [self.function("date_of", [piece]) if piece.kind == "datetime" else piece for piece in pieces]
        shape = common([piece.shape for piece in pieces])
        if shape.kind == "mixed":
            other = next((each for each in pieces if common([pieces[0].shape, each.shape]).kind == "mixed"), pieces[0])
            hint = "; write a date like 2026-03-01" if "date" in (other.kind, pieces[0].kind) else ""
            raise InputError(f"{pieces[0]}, but {other}{hint}")
        self.agree([piece.shape.unit for piece in pieces])
        return list(pieces), shape

    def comparison(self, op: str, pieces: Sequence[Typed]) -> Typed:
        if op in ("==", "!=", "in"):
            pieces, shape = self.alike(pieces)
            if not all(comparable(pieces[0].shape, piece.shape) for piece in pieces):
                raise InputError(f"{shown(text_of(pieces[0].node))} cannot be compared whole; compare its items")
            check_members(pieces[0], pieces[1:] if shape.kind == "enum" else ())
        else:
            pieces, _ = self.alike([dated(piece, self.calendar.zone) for piece in pieces])
            require(pieces[0], *ORDERED)
        return made(op, pieces, BOOL)

    def function(self, name: str, pieces: Sequence[Typed]) -> Typed:
        function, args = FUNCTIONS[name], []
        if len(pieces) != len(function.takes):
            raise InputError(f"{name} takes ({', '.join(function.takes).replace('enum', 'text')})")
        for piece, kind in zip(pieces, function.takes, strict=True):
            piece = piece if kind == "enum" else self.quantity(piece, *(NUMBERS if kind in NUMBERS else ORDERED))
            if (piece.kind, kind) == ("datetime", "date"):
                piece = self.function("date_of", [piece])
            if (piece.kind, kind) == ("date", "datetime"):
                raise InputError(
                    f"{piece}, but {name} needs a time; declare it a datetime, or use datetime(day, 17, 0)"
                )
            if (piece.kind, kind) == ("number", "int"):
                raise InputError(
                    f"{name} needs a whole number; declare {shown(text_of(piece.node))} an int, or round it"
                )
            args.append(require(piece, kind, *NUMBERS * (kind in NUMBERS)))
            self.agree([piece.shape.unit, Unit(function.unit if kind in NUMBERS else "")])
        unit = Unit(function.unit) if function.gives in NUMBERS else NO_UNIT
        return made(name, args, Shape(function.gives, unit), self.calendar)

    def product(self, op: str, pieces: Sequence[Typed]) -> Typed:
        one, other = map(self.quantity, pieces)
        shape = common([one.shape, other.shape])
        if op == "**":
            if other.kind != "int":
                raise InputError("a power needs a whole number as its exponent")
            whole = one.kind == "int" and other.node.op == "const" and other.node.value >= 0
            return made(op, [one, other], Shape("int" if whole else "number"))
        unit = one.shape.unit if op == "%" else product(one.shape.unit, other.shape.unit, dividing=op != "*")
        return made(op, [one, other], Shape({"/": "number", "//": "int"}.get(op, shape.kind), unit))

    def sum(self, signed: Sequence[tuple[bool, Typed]]) -> Typed:
        """Each term comes with whether it is taken away."""
        if signed[0][1].kind == "list":
            if any(minus for minus, _ in signed):
                raise InputError("lists cannot be subtracted; write [x for x in a if x not in b]")
            lists, shape = self.alike([piece for _, piece in signed])
            return made("concat", lists, replace(shape, parts={}, is_set=False))
        pieces = [self.quantity(piece, *ORDERED) for _, piece in signed]
        signs = [minus for minus, _ in signed]
        if any(piece.kind == "datetime" for piece in pieces):
            if not any(piece.kind == "date" for piece in pieces):
                return self._times(signs, pieces)
            pieces = [self.function("date_of", [piece]) if piece.kind == "datetime" else piece for piece in pieces]
        terms = [
            made("neg", [piece], INT if piece.kind == "date" else piece.shape) if minus else piece
            for minus, piece in zip(signs, pieces, strict=True)
        ]
        dates = [-1 if minus else 1 for minus, piece in zip(signs, pieces, strict=True) if piece.kind == "date"]
        numbers = [piece.shape for piece in pieces if piece.kind != "date"] + [Shape("int", _DAYS)] * bool(dates)
        self.agree([shape.unit for shape in numbers])
        shape = common(numbers)
        net = dates.count(1) - dates.count(-1)
        if net not in (0, 1) or (net and shape.kind == "number"):
            text = shown(text_of(made("+", terms, shape).node))
            raise InputError(f"{text} is not allowed; a date takes whole days (an int), or minus a date")
        return made("+", terms, Shape("date") if net else shape)

    def _times(self, signs: list[bool], pieces: list[Typed]) -> Typed:
        """As with dates, a number beside a time is days, of 24 hours each."""
        day, result = Typed(const(24), INT), pieces[0]
        for minus, piece in zip(signs[1:], pieces[1:], strict=True):
            if result.kind != "datetime" and piece.kind != "datetime":
                result = self.sum([(False, result), (minus, piece)])
            elif result.kind != "datetime" or (piece.kind == "datetime" and not minus):
                raise InputError("a time takes add_hours(time, n), or hours_between(start, end)")
            elif piece.kind == "datetime":
                result = made("/", [self.function("hours_between", [piece, result]), day], Shape("number", _DAYS))
            else:
                self.agree([_DAYS, piece.shape.unit])
                hours = made("*", [piece, Typed(const(-24 if minus else 24), INT)], Shape(piece.kind))
                result = self.function("add_hours", [result, hours])
        return result
