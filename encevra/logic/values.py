"""Values, in the form that callers see and in the exact form that the solver computes with."""

import re
from datetime import date, datetime, time
from decimal import Decimal
from fractions import Fraction
from itertools import count
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, PlainSerializer

from encevra.errors import InputError

MAX_DIGITS = 40
ISO_DATE = re.compile(r"\d{4}-\d{2}-\d{2}")
_DECIMAL = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d{1,3})?")
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}

Type = Literal["bool", "int", "number", "date", "enum"]
Exact = Any
"""A bool, a str, an int or a Fraction. A date is its day number."""


def _stored(value: object) -> object:
    """A decimal is a JSON number unless that would lose digits."""
    if isinstance(value, Decimal):
        if value == value.to_integral_value():
            return int(value)
        return float(value) if _fits_float(value) else f"{value:f}"
    return value.isoformat() if isinstance(value, date) else value


def _restored(raw: object) -> object:
    if isinstance(raw, float):
        return Decimal(repr(raw))
    if isinstance(raw, str):
        if re.fullmatch(r"-?\d+\.\d+", raw) and not _fits_float(Decimal(raw)):
            return Decimal(raw)
        return iso_date(raw) or raw
    return raw


def _fits_float(number: Decimal) -> bool:
    return Decimal(repr(float(number))) == number


Value = Annotated[
    bool | int | Decimal | date | str, BeforeValidator(_restored), PlainSerializer(_stored, when_used="json")
]


def shown(raw: object) -> str:
    """A piece of the user's input, short and with control codes escaped, for a message."""
    text = str(raw)
    return repr(text if len(text) <= 80 else text[:77] + "...")


def iso_date(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if ISO_DATE.fullmatch(text) else None
    except ValueError:
        return None


def read_bool(raw: object) -> bool:
    truth = _TRUTH.get(str(raw).strip().casefold())
    if truth is None:
        raise InputError(f"{shown(raw)} is not true or false")
    return truth


def read_number(raw: object) -> Decimal:
    text = str(raw).strip()
    if not _DECIMAL.fullmatch(text):
        raise InputError(f"{shown(raw)} is not a plain number; write it like 12000.50, with no separator or unit")
    number = Decimal(text)
    plain = f"{number:f}"
    if sum(map(str.isdigit, plain)) > MAX_DIGITS:
        raise InputError(f"{shown(raw)} has more than {MAX_DIGITS} digits")
    return Decimal(plain)


def read_date(raw: object) -> date:
    if isinstance(raw, datetime) and raw.time() == time():
        return raw.date()
    day = iso_date(str(raw).strip())
    if day is None:
        raise InputError(f"{shown(raw)} is not a date that can be read in one way only; write it like 2026-03-01")
    return day


def exact(value: Value) -> Exact:
    if isinstance(value, Decimal):
        return whole_if_possible(Fraction(value))
    return value.toordinal() if isinstance(value, date) else value


def whole_if_possible(number: Exact) -> Exact:
    return number.numerator if number.denominator == 1 else number


def is_decimal(number: Exact) -> bool:
    """Whether it can be written out in full, as 1/4 can and 1/3 cannot."""
    return not pow(10, number.denominator.bit_length(), number.denominator)


def decimal_places(number: Exact) -> int:
    return next(places for places in count() if 10**places % number.denominator == 0)


def public(value: Exact, kind: str) -> Value:
    """The inverse of `exact`. Only a quotient that never ends, such as 1/3, is rounded."""
    if kind == "date":
        if not 1 <= value <= date.max.toordinal():
            raise InputError("a date falls outside the years 1 to 9999")
        return date.fromordinal(value)
    if not isinstance(value, Fraction):
        return value  # type: ignore[no-any-return]
    if value.denominator == 1:
        return value.numerator
    places = decimal_places(value) if is_decimal(value) else 20
    return Decimal(f"{round(value * 10**places)}E-{places}")
