"""The functions of dates, times and text: what each takes, gives and is called, and what the solver may rely on."""

import math
from collections.abc import Callable
from datetime import date, datetime
from fractions import Fraction
from typing import NamedTuple

from dateutil.relativedelta import relativedelta

from encevra.logic.language.calendar import Calendar, day_of
from encevra.logic.values import LAST_DAY, Exact, exact, whole_if_possible


class Function(NamedTuple):
    takes: tuple[str, ...]
    gives: str
    run: Callable[..., Exact]
    """Takes the calendar first."""
    words: str
    unit: str = ""
    """Of its one number, whether it takes or gives it."""
    slopes: tuple[int, ...] = ()
    """For each operand, 1 if the value never falls as it grows, and -1 if it never rises."""
    stretch: int = 0
    """Within this distance of its one operand, a value that has changed does not come back."""
    formula: str = ""
    """Its value in SMT-LIB, where that is short."""
    bounds: str = "true"
    """What is true of the value {f}, in SMT-LIB, for any dates of the calendar."""


def _months_between(_: Calendar, start: int, end: int) -> int:
    span = relativedelta(day_of(end), day_of(start))
    return span.years * 12 + span.months


def _add_months(_: Calendar, day: int, months: int) -> int:
    try:
        return (day_of(day) + relativedelta(months=months)).toordinal()
    except (ValueError, OverflowError):
        return LAST_DAY + 1 if months > 0 else 0


def _date(_: Calendar | None, year: int, month: int, day: int) -> int | None:
    try:
        return date(year, month, day).toordinal()
    except (ValueError, OverflowError):
        return None


def _at(calendar: Calendar, day: int, minutes: int) -> Exact:
    later, minute = divmod(minutes, 24 * 60)
    return exact(datetime(*day_of(day + later).timetuple()[:3], *divmod(minute, 60)), calendar.zone)


def _span(short: int, long: int) -> str:
    """Bounds on a count of whole periods that each last from `short` to `long` days."""
    days = "(abs (- {1} {0}))"
    size = f"(<= (* {short} (abs {{f}})) {days} (* {long} (+ (abs {{f}}) 1)))"
    return f"(and {size} (ite (<= {{0}} {{1}}) (>= {{f}} 0) (<= {{f}} 0)))"


_DATES, _LATER, _TIME, _TEXTS = ("date", "date"), ("date", "int"), ("datetime",), ("enum", "enum")
FUNCTIONS = {
    "years_between": Function(
        _DATES,
        "int",
        lambda calendar, start, end: math.trunc(Fraction(_months_between(calendar, start, end), 12)),
        "the whole years from {0} to {1}",
        "years",
        (-1, 1),
        bounds=_span(365, 366),
    ),
    "months_between": Function(
        _DATES, "int", _months_between, "the whole months from {0} to {1}", "months", (-1, 1), bounds=_span(28, 31)
    ),
    "working_days": Function(
        _DATES,
        "int",
        Calendar.working_days,
        "the working days from {0} to {1}",
        "working days",
        (-1, 1),
        bounds="(or (<= 0 {f} (- {1} {0})) (<= (- {1} {0}) {f} 0))",
    ),
    "add_months": Function(_LATER, "date", _add_months, "{1} months after {0}", "months", (1, 1)),
    "add_years": Function(
        _LATER, "date", lambda c, day, years: _add_months(c, day, 12 * years), "{1} years after {0}", "years", (1, 1)
    ),
    "add_working_days": Function(
        _LATER, "date", Calendar.add_working_days, "{1} working days after {0}", "working days", (1, 1)
    ),
    "is_working_day": Function(("date",), "bool", Calendar.is_working_day, "{0} is a working day", stretch=1),
    "date": Function(
        ("int", "int", "int"),
        "date",
        _date,
        "day {2} of month {1} of {0}",
        bounds="(=> (and (<= 1 {0} 9999) (<= 1 {1} 12) (<= 1 {2} 28)) (<= (+ (* 365 (- {0} 1)) 1) {f} (* 366 {0})))",
    ),
    "year": Function(
        ("date",), "int", lambda _, day: day_of(day).year, "the year of {0}", slopes=(1,), bounds="(<= 1 {f} 9999)"
    ),
    "month": Function(
        ("date",), "int", lambda _, day: day_of(day).month, "the month of {0}", stretch=31, bounds="(<= 1 {f} 12)"
    ),
    "day": Function(("date",), "int", lambda _, day: day_of(day).day, "the day of {0}", bounds="(<= 1 {f} 31)"),
    "weekday": Function(
        ("date",),
        "int",
        lambda _, day: (day + 6) % 7,
        "the day of the week (0 for Monday) of {0}",
        formula="(mod (+ {0} 6) 7)",
    ),
    "date_of": Function(_TIME, "date", lambda c, time: c.local(time).toordinal(), "the date of {0}", slopes=(1,)),
    "hour": Function(
        _TIME, "int", lambda c, time: c.local(time).hour, "the hour of {0}", stretch=3600, bounds="(<= 0 {f} 23)"
    ),
    "minute": Function(
        _TIME, "int", lambda c, time: c.local(time).minute, "the minute of {0}", stretch=60, bounds="(<= 0 {f} 59)"
    ),
    "at_minute": Function(_LATER, "datetime", _at, "{1} minutes into {0}"),
    "hours_between": Function(
        _TIME * 2,
        "number",
        lambda _, start, end: whole_if_possible(Fraction(end - start, 3600)),
        "the hours from {0} to {1}",
        "hours",
        formula="(/ (to_real (- {1} {0})) 3600.0)",
    ),
    "add_hours": Function(
        ("datetime", "number"),
        "datetime",
        lambda _, time, hours: time + math.floor(hours * 3600),
        "{1} hours after {0}",
        "hours",
        formula="(+ {0} (to_int (* 3600.0 {1})))",
    ),
    "lower": Function(("enum",), "enum", lambda _, text: text.lower(), "{0}, in small letters"),
    "upper": Function(("enum",), "enum", lambda _, text: text.upper(), "{0}, in capitals"),
    "strip": Function(("enum",), "enum", lambda _, text: text.strip(), "{0}"),
    "startswith": Function(_TEXTS, "bool", lambda _, text, part: text.startswith(part), "{0} starts with {1}"),
    "endswith": Function(_TEXTS, "bool", lambda _, text, part: text.endswith(part), "{0} ends with {1}"),
    "contains": Function(_TEXTS, "bool", lambda _, text, part: part in text, "{0} contains {1}"),
}
