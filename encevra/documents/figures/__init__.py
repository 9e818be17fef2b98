"""Amounts and dates as people write them. An ambiguous one is marked, never guessed."""

import re
import unicodedata
from datetime import date
from decimal import Decimal, InvalidOperation
from functools import lru_cache

from encevra.documents.figures.amounts import find_amounts
from encevra.documents.figures.comparators import compare
from encevra.documents.figures.dates import take_dates
from encevra.documents.figures.found import Found
from encevra.documents.figures.units import same_unit, unit_name

__all__ = ["Found", "find_values", "same_unit", "states", "unit_name"]

# Matching without case takes these for ASCII letters, which no table of words would then know.
_LOOKALIKES = str.maketrans("İıſ\u212a", "IisK")
_FULL_WIDTH = re.compile("[－＄]?[０-９]+(?:[．，／－][０-９]+)*")
_AGE_GROUP = re.compile(r"\b(under|over)[- ](\d\d?)s\b", re.IGNORECASE)


@lru_cache(maxsize=512)
def find_values(text: str) -> tuple[Found, ...]:
    """Every amount and date, in the order written. 15% has the value 15."""
    text = _FULL_WIDTH.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text.translate(_LOOKALIKES))
    text = _AGE_GROUP.sub(r"\1 \2 ", text)
    dates, rest = take_dates(text)
    return tuple(compare(text, sorted([*dates, *find_amounts(rest)], key=lambda found: found.start)))


def states(text: str, value: Decimal | int | date | str) -> Found | None:
    """Where the text gives this value beyond doubt. A string is a plain decimal or an ISO date."""
    wanted = _parsed(value) if isinstance(value, str) else value
    if isinstance(wanted, bool):
        return None
    return next((found for found in find_values(text) if not found.ambiguous and found.value == wanted), None)


def _parsed(text: str) -> Decimal | date | None:
    try:
        number = Decimal(text)
    except InvalidOperation:
        try:
            return date.fromisoformat(text)
        except ValueError:
            return None
    return number if number.is_finite() else None
