"""Words that look like comparators and are not: "handed over on 9 May", "as stated above, the 30 days"."""

import re
from datetime import date
from typing import Literal

from encevra.documents.figures.found import Found

_AROUND = 40
_TIME = ("minute", "hour", "day", "business day", "week", "month", "year")


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text.replace(" ", r"\s+"), re.IGNORECASE)


_PREPOSITION = _pattern("over|under|above|below|beneath|beyond|past|before|after|by|from|since|through|within|up to")
_OF_SIZE = _pattern("over|under|above|below|beneath")
_NO_OBJECT = _pattern(r",| on\b")
_PARTICLE = _pattern(
    r"\b(?:(?:hand|roll|sign|switch)(?:e?s|ed|ing)?(?: (?:it|them))? over|look(?:s|ed|ing)? after"
    r"|(?:round|topp?|bump)(?:s|ed|ing)? up to|the (?:above|below|past))\Z"
)
_POINTER = _pattern(r"\b(?:see|as|stated|described|listed|shown|given|noted|mentioned|set out) (?:above|below):")
_DATED = _pattern(r"\b(?:letter|e-?mail|message|note|memo|invoice|receipt|minutes) from\Z")
_SPREAD = _pattern(r"\b(?:spread|(?:re)?paid|(?:re)?payable|instal?lments|averaged|amorti[sz]ed) over\Z")
_CARRIED = _pattern(r"\bcarr(?:y|ies|ied|ying) over\Z")
_EITHER = _pattern(
    r"\b(?:(?:carr(?:y|ies|ied|ying)|t(?:akes?|ook|aken|aking)|turn(?:s|ed|ing)?) over"
    r"|(?:adds|added|signed|went|moved|brought) up to|(?:went|came|fell) through|(?:stopped|dropped|came) by)\Z"
)
_DESCRIBES = _pattern(r"(?:over|under) (?:the|an?|their|your|his|her) \w+-[a-z]+ (?!limit|thresh|cap|m[ai][xn]|mark)\w")


def sense(text: str, found: Found, start: int, end: int) -> Literal["comparator", "particle", "either"]:
    """What the words from `start` to `end` are to the value after them. "Turned over $2 million" could be either."""
    if not _PREPOSITION.fullmatch(text, start, end):
        return "comparator"
    dated, window = isinstance(found.value, date), max(start - _AROUND, 0)

    def ends(pattern: re.Pattern[str]) -> bool:
        return bool(pattern.search(text, window, end))

    if (
        _NO_OBJECT.match(text, end, found.start)
        or ends(_PARTICLE)
        or _POINTER.search(text, window, end + 1)
        or _DESCRIBES.match(text, start)
        or (dated and (_OF_SIZE.fullmatch(text, start, end) or ends(_DATED)))
        or (found.unit in ("week", "month", "year") and ends(_SPREAD))
        or (found.unit in _TIME and ends(_CARRIED))
    ):
        return "particle"
    return "either" if found.unit not in _TIME and ends(_EITHER) else "comparator"
