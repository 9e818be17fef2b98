"""A scope's working days and time zone. Days are day numbers, and moments are seconds since 1970."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING
from zoneinfo import ZoneInfo

from encevra.errors import InputError
from encevra.logic.values import LAST_DAY, SECONDS, moment_at, shown

if TYPE_CHECKING:
    from holidays import HolidayBase


def day_of(number: int) -> date:
    """The nearest day that exists, so that every function of dates has a value wherever the solver looks."""
    return date.fromordinal(min(max(number, 1), LAST_DAY))


@dataclass(frozen=True)
class Calendar:
    holidays: tuple[date | str, ...] = ()
    """Days, and codes of the holidays package."""
    timezone: str = ""

    @cached_property
    def zone(self) -> tzinfo:
        name = self.timezone
        try:
            if (offset := name.removeprefix("UTC").removeprefix("GMT")).startswith(("+", "-")):
                hours, _, minutes = offset.partition(":")
                return timezone(timedelta(hours=int(hours), minutes=int(offset[0] + (minutes or "0"))))
            return ZoneInfo(name) if name else UTC
        except (ValueError, KeyError, OSError, OverflowError):
            raise InputError(f"{shown(name)} is not a time zone; write it like Europe/London or +05:30") from None

    def local(self, seconds: int) -> datetime:
        return moment_at(min(max(seconds, SECONDS[0]), SECONDS[-1]), self.zone)

    def is_working_day(self, day: int) -> bool:
        return self.working_days(day - 1, day) == 1

    def working_days(self, start: int, end: int) -> int:
        """After `start`, up to and including `end`. Negative where `end` comes first."""
        if end < start:
            return -self.working_days(end, start)
        first, last = day_of(start).year, day_of(end).year
        whole = sum(len(_working(self.holidays, year)) for year in range(first, last))
        before = bisect_right(_working(self.holidays, first), start - date(first, 1, 1).toordinal())
        return whole - before + bisect_right(_working(self.holidays, last), end - date(last, 1, 1).toordinal())

    def add_working_days(self, day: int, count: int) -> int:
        """The working day that is `count` of them after the day, or before it."""
        if not count:
            return day
        year = day_of(day).year
        passed = bisect_right(_working(self.holidays, year), day - (count < 0) - date(year, 1, 1).toordinal())
        place = passed + count - (count > 0)
        while place < 0 and year > date.min.year:
            year -= 1
            place += len(_working(self.holidays, year))
        while place >= len(days := _working(self.holidays, year)) and year < date.max.year:
            year, place = year + 1, place - len(days)
        if not 0 <= place < len(days):
            return min(day, 0) if place < 0 else max(day, LAST_DAY + 1)
        return date(year, 1, 1).toordinal() + days[place]

    def days_off(self, start: int, end: int) -> list[date]:
        """The holidays that `working_days` leaves out and that fall from Monday to Friday."""
        days = map(day_of, range(min(start, end) + 1, max(start, end) + 1))
        return [day for day in days if day.weekday() < 5 and not self.is_working_day(day.toordinal())]


@lru_cache(maxsize=64)
def public_holidays(code: str) -> "HolidayBase":
    import holidays

    country, _, region = code.upper().partition("-")
    try:
        return holidays.country_holidays(country, subdiv=region or None)
    except (NotImplementedError, TypeError):
        raise InputError(f"{shown(code)} is neither a date nor a calendar, such as GB-ENG, US or DE-BY") from None


@lru_cache(maxsize=32_768)
def _working(holidays: tuple[date | str, ...], year: int) -> tuple[int, ...]:
    """A year's working days, counted from 0 for 1 January."""
    first, size = date(year, 1, 1), date(year, 12, 31).timetuple().tm_yday
    calendars = [public_holidays(code) for code in holidays if isinstance(code, str)]
    calendars = [each for each in calendars if each.start_year <= year <= each.end_year]
    listed = {(day - first).days for day in holidays if isinstance(day, date) and day.year == year}
    if not calendars:
        usual = _weekdays(first.weekday(), size)
        return tuple(day for day in usual if day not in listed) if listed else usual
    days = (day for day in range(size) if day not in listed)
    return tuple(day for day in days if all(each.is_working_day(first + timedelta(day)) for each in calendars))


@lru_cache(maxsize=14)
def _weekdays(first: int, size: int) -> tuple[int, ...]:
    return tuple(day for day in range(size) if (first + day) % 7 < 5)
