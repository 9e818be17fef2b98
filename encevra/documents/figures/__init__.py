"""The amounts and dates that a text spells out. What the words around them mean is for a model to read."""

import re
import unicodedata
from functools import lru_cache

from encevra.documents.figures.amounts import find_amounts
from encevra.documents.figures.dates import take_dates
from encevra.documents.figures.found import Found

__all__ = ["Found", "find_values"]

# Matching without case takes these for ASCII letters, which no table of words would then know.
_LOOKALIKES = str.maketrans("İıſ\u212a", "IisK")
_FULL_WIDTH = re.compile("[－＄]?[０-９]+(?:[．，／－][０-９]+)*")


@lru_cache(maxsize=512)
def find_values(text: str) -> tuple[Found, ...]:
    """Every amount and date, in the order written. 15% has the value 15. An ambiguous one is marked, never guessed."""
    text = _FULL_WIDTH.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text.translate(_LOOKALIKES))
    dates, rest = take_dates(text)
    return tuple(sorted([*dates, *find_amounts(rest)], key=lambda found: found.start))
