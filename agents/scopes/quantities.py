"""Names the quantity that a limit is set on."""

import re
from datetime import date

from encevra.agents.asker import Asker
from encevra.agents.scopes.novelty import is_known, particular
from encevra.agents.words import COMPOUND, TAKEN_TOGETHER, extent, stems
from encevra.documents.figures import Found, find_values, same_unit, unit_name
from encevra.logic.scope import Quote, Variable

_QUESTION = 'root ::= "What is " [^\\n?_]+ "?"'
_PADDING = re.compile(r" (?:actual|approximate|minimum|maximum|required|limit|threshold)\b|, inclusive.*")
_AGE = re.compile(
    r"\b(?:(?:is|are|was)(?: an? \w+)?|aged?|age of) ___(?:\W*$| (?:on|at|by|when)\b)|\baged? ___|^___$", re.IGNORECASE
)
_DIMENSIONS = {"wider": "wide", "narrower": "wide", "taller": "tall", "deeper": "deep", "thicker": "thick"}
_MEASURED = re.compile("|".join(_DIMENSIONS), re.IGNORECASE)
SPANS = ("year", "month", "week", "day", "hour", "minute")


async def quantity(asker: Asker, statement: str, limit: Found, quote: Quote | None) -> Variable:
    """The model sees a gap in place of the limit, so that it names the value and not the limit."""
    gapped = _gapped(statement, limit)
    text = await asker.write("scope", "steps/quantity", 32, _QUESTION, statement=gapped)
    text = _PADDING.sub("", text.removeprefix("What is ").rstrip("?")).replace("the name of", "the number of")
    text = re.sub(r",? in (\w+(?: Celsius| Pounds)?)", lambda hit: "" if _is_unit(hit[1], limit.unit) else hit[0], text)
    own = particular(gapped) - stems(f"total ___ old years {limit.unit}")
    if ("missing" in text and "missing" not in statement) or (own and not any(is_known(s, stems(text)) for s in own)):
        subject = re.fullmatch(r"(.+) (?:is|was|are|were) (?:on )?___(?: \S+)?", gapped)
        text = subject[1] if subject else f"the figure in: {gapped}"
    if quote and COMPOUND.search(quote.text) and not COMPOUND.search(text):
        text = text + TAKEN_TOGETHER
    return Variable(type="date" if isinstance(limit.value, date) else "number", text=text, unit=limit.unit, quote=quote)


def _gapped(statement: str, limit: Found) -> str:
    found, *later = [each for each in find_values(statement) if each.start >= _first(statement, limit)]
    start, end = extent(found)
    # In "14% moisture or below" the word between the figure and its comparator stays.
    kept = statement[found.end : found.comparator[0]] if found.comparator else ""
    if later and extent(later[0])[0] <= end + 1 and later[0].relation[0] == "<":
        end = later[0].end  # the top of a range
    measured = _MEASURED.search(statement[start : found.start])
    kept = _DIMENSIONS[measured[0].casefold()] if measured else kept
    gap = "on ___ (date)" if isinstance(limit.value, date) else f"___ {limit.unit}{'s' * (limit.unit in SPANS)}"
    gapped = " ".join(f"{statement[:start]} {gap} {kept} {statement[end:]}".split()).removesuffix(" inclusive")
    is_age = not isinstance(limit.value, date) and not limit.unit and limit.value in range(120) and _AGE.search(gapped)
    return gapped.replace("___", "___ years old") if is_age else gapped


def _first(statement: str, limit: Found) -> int:
    return next(each.start for each in find_values(statement) if each.value == limit.value)


def _is_unit(words: str, unit: str) -> bool:
    return bool(unit and unit_name(words)) and same_unit(words, unit)
