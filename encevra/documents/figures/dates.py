"""Dates as people write them."""

import re
from collections.abc import Iterator
from datetime import date

from encevra.documents.figures.found import Found

NO_YEAR = 4
"""Stands for a year that was not given. It is a leap year, so that 29 February is a date."""

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])"
)
_ORDINAL = r"(?:st|nd|rd|th)?"
_DAY = rf"(?P<day>\d\d?){_ORDINAL}"
_YEAR = r"(?P<year>[12]\d{3})(?![.,]?\d)"
_TO = r"(?:\s?[-–]\s?|\s(?:to|and|through|until)\s)"
_START = r"(?<![a-z\d/])(?<![a-z\d][-.])(?<!\d,)"
_END = r"(?![a-z\d]|[-/.]\d)"
_FORMS = [
    re.compile(_START + form, re.IGNORECASE)
    for form in (
        r"(?P<year>[12]\d{3})(?P<mark>[-/.‑–])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)"
        r"(?:T\d\d:\d\d[\d:.]{0,13}(?:Z|[-+]\d\d:?\d\d)?)?(?![a-z\d]|[-.]\d)",
        r"(?P<year>\d{4})\s?年\s?(?P<month>\d\d?)\s?月(?:\s?(?P<day>\d\d?)\s?[日号])?",
        rf"(?P<either>\d\d?)(?P<mark>[-/.])(?P<other>\d\d?)(?P=mark){_YEAR}{_END}",
        rf"(?P<either>\d\d?)(?P<mark>[-/])(?P<other>\d\d?)(?P=mark)(?P<year>\d\d){_END}",
        rf"{_DAY}(?P<mark>[-/]?){_MONTH}(?P=mark)(?P<year>\d{{4}}|\d\d){_END}",
        rf"(?:(?P<first>\d\d?){_ORDINAL}{_TO})?{_DAY}\.?\s{{0,9}}(?:(?:day\s+)?of\s+)?{_MONTH}\.?,?\s{{0,9}}{_YEAR}",
        rf"{_MONTH}\.?[\s-]{{0,9}}(?:(?P<first>\d\d?){_ORDINAL}{_TO})?(?:the\s)?{_DAY}\s?(?:,\s{{0,9}}|[\s-]{{1,9}}){_YEAR}",
        rf"{_DAY}[\s-](?:(?:day\s+)?of\s+)?{_MONTH}",
        rf"{_MONTH}\.?,?\s(?:of\s)?{_YEAR}",
        rf"{_MONTH}\.?\s{_DAY}(?![a-z\d%]|[.,]\d)",
        rf"(?P<month>0[1-9]|1[0-2])/{_YEAR}{_END}",
    )
]
_ANY_FORM = re.compile(rf"{_MONTH}|\d[-/.‑–]\d|年", re.IGNORECASE)


def take_dates(text: str) -> tuple[list[Found], str]:
    """The dates, and the text with each blanked out so that no part of one is read as an amount."""
    found: list[Found] = []

    def take(match: re.Match[str]) -> str:
        parts = match.groupdict()
        if parts.get("month") in ("may", "march") and not parts.get("year"):
            return match[0]
        found.extend(_read(match))
        return "\0" * len(match[0])

    # Every form has a month's name or digits on both sides of a mark, and most texts have neither.
    for form in _FORMS if _ANY_FORM.search(text) else ():
        text = form.sub(take, text)
    return found, text


def _read(match: re.Match[str]) -> Iterator[Found]:
    parts = match.groupdict()
    written = parts.get("year") or ""
    year = int(written) + (2000 if len(written) == 2 else 0) if written else NO_YEAR
    start, end = match.span()
    if parts.get("either"):
        one, other = int(parts["either"]), int(parts["other"])
        readings = sorted({*_date(year, other, one), *_date(year, one, other)})
        if readings:
            yield Found(value=readings[0], start=start, end=end, ambiguous=len(readings) > 1 or len(written) < 4)
        return
    name = parts["month"]
    month = int(name) if name.isdigit() else _MONTHS.index(name[:3].casefold()) + 1
    if parts.get("first"):  # "1 to 15 March 2026"
        for day in _date(year, month, int(parts["first"])):
            yield Found(value=day, start=start, end=match.end("first"), ambiguous=day.day >= int(parts["day"]))
        start = match.start("day")
    for day in _date(year, month, int(parts.get("day") or 1)):
        yield Found(value=day, start=start, end=end, ambiguous=len(written) < 4 or not parts.get("day"))


def _date(year: int, month: int, day: int) -> list[date]:
    try:
        return [date(year, month, day)]
    except ValueError:
        return []
