"""Values, in the form that callers see and in the exact form that the solver computes with."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from decimal import Decimal
from difflib import get_close_matches
from fractions import Fraction
from itertools import count
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, PlainSerializer

from encevra.errors import InputError

AS_OF = "as_of"
MAX_DIGITS = 40
MAX_NAME = 200
MAX_ROWS = 20_000
LAST_DAY = date.max.toordinal()
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
SECONDS = range(-62_135_424_000, 253_402_128_000)
"""The moments that fall within the years 1 to 9999 in every time zone."""
ISO_DATE = re.compile(r"\d{4}-\d{2}-\d{2}")
_DECIMAL = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d{1,3})?")
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}

Type = Literal["bool", "int", "number", "date", "datetime", "enum", "text", "list", "table"]
Exact = Any
"""A bool, a str, an int or a Fraction. A date is its day number, and a datetime its seconds since 1970."""


def _stored(value: object) -> object:
    """A decimal is a JSON number unless that would lose digits."""
    if isinstance(value, list | tuple):
        return list(map(_stored, value))
    if isinstance(value, dict):
        return {key: _stored(each) for key, each in value.items()}
    if isinstance(value, Decimal):
        if value == value.to_integral_value():
            return int(value)
        return float(value) if _fits_float(value) else f"{value:f}"
    return value.isoformat() if isinstance(value, date) else value


def _restored(raw: object) -> object:
    if isinstance(raw, list | tuple):
        return list(map(_restored, raw))
    if isinstance(raw, dict):
        return {key: _restored(each) for key, each in raw.items()}
    if isinstance(raw, float):
        return Decimal(repr(raw))
    if isinstance(raw, str):
        whole, _, places = raw.removeprefix("-").partition(".")
        if whole.isdecimal() and places.isdecimal() and not _fits_float(Decimal(raw)):
            return Decimal(raw)
        return iso_date(raw) or iso_datetime(raw) or raw
    return raw


def _fits_float(number: Decimal) -> bool:
    return Decimal(repr(float(number))) == number


Value = Annotated[
    bool | int | Decimal | datetime | date | str | list[Any] | dict[str, Any],
    BeforeValidator(_restored),
    PlainSerializer(_stored, when_used="json"),
]
"""A list holds rows, each a dict. Any other dict is partial knowledge, or a list that may have more rows."""


@contextmanager
def naming(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def suggestion(word: str, choices: list[str]) -> str:
    by_case = {choice.casefold(): choice for choice in choices}
    close = get_close_matches(word.casefold()[:MAX_NAME], by_case, n=1)
    return f"; did you mean {shown(by_case[close[0]])}?" if close else ""


def shown(raw: object) -> str:
    """A piece of the user's input, short and with control codes escaped, for a message."""
    text = str(raw)
    return repr(text if len(text) <= 80 else text[:77] + "...")


def iso_date(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if ISO_DATE.fullmatch(text) else None
    except ValueError:
        return None


def iso_datetime(text: str) -> datetime | None:
    if ISO_DATE.match(text) and text[10:11] in ("T", " ") and text[13:14] == ":":
        with suppress(ValueError):
            return datetime.fromisoformat(text)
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


def read_moment(raw: object) -> date:
    """A datetime, or a date where no time is given."""
    moment = iso_date(text := str(raw).strip()) or iso_datetime(text)
    if moment is None or not 1 < moment.year < date.max.year:
        raise InputError(
            f"{shown(raw)} is not a date and time; write it like 2026-03-01T17:30 or 2026-03-01T17:30-08:00"
        )
    return moment


def exact(value: Value, zone: tzinfo = UTC) -> Exact:
    """A time with no offset is read in `zone`."""
    if isinstance(value, Decimal):
        top, bottom = value.as_integer_ratio()
        return top if bottom == 1 else Fraction(top, bottom)
    if isinstance(value, datetime):
        return (value.replace(tzinfo=value.tzinfo or zone) - EPOCH) // timedelta(seconds=1)
    return value.toordinal() if isinstance(value, date) else value


def moment_at(seconds: int, zone: tzinfo) -> datetime:
    return (EPOCH + timedelta(seconds=seconds)).astimezone(zone)


def whole_if_possible(number: Exact) -> Exact:
    return number.numerator if number.denominator == 1 else number


def is_decimal(number: Exact) -> bool:
    """Whether it can be written out in full, as 1/4 can and 1/3 cannot."""
    return not pow(10, number.denominator.bit_length(), number.denominator)


def decimal_places(number: Exact) -> int:
    return next(places for places in count() if 10**places % number.denominator == 0)


def public(value: Exact, kind: str, zone: tzinfo = UTC) -> Value:
    """The inverse of `exact`. Only a quotient that never ends, such as 1/3, or runs past 200 places, is rounded."""
    if (kind == "date" and not 1 <= value <= LAST_DAY) or (kind == "datetime" and value not in SECONDS):
        raise InputError("a date falls outside the years 1 to 9999")
    if kind == "date":
        return date.fromordinal(value)
    if kind == "datetime":
        # A fixed offset survives JSON, and tells apart the two readings of the hour when the clocks go back.
        return datetime.fromisoformat(moment_at(value, zone).isoformat())
    if not isinstance(value, Fraction):
        return value  # type: ignore[no-any-return]
    if value.denominator == 1:
        return value.numerator
    places = decimal_places(value) if 10**200 % value.denominator == 0 else 20
    return Decimal(f"{round(value * 10**places)}E-{places}")
