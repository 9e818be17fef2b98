"""What code can tell from a person's English: its clauses, which of them are in doubt, and the plain replies."""

import re
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import Literal

from encevra.documents.figures import Found, find_values, same_unit
from encevra.documents.sentences import sentences
from encevra.documents.sources import Source
from encevra.evidence.stated import Reading

_DOUBT = re.compile(
    r"\b(?:might|(?-i:may)(?! \d)|maybe|perhaps|possibl[ey]|probably|(?:un)?likely|could(?! not|n)|think|guess"
    r"|hop(?:e|ing|efully)|suppose|assum(?:e|ing)|suspect|seems?|unsure|uncertain|unclear|unknown|doubts?|worr\w+"
    r"|concern(?:s|ed)?"
    r"|afraid|fears?|nervous|risks?|wonder\w*|whether|if|unless|provided that|(?:as|so) long as|depends?|needs?|wants?"
    r"|would like|requires?|must|ha(?:s|ve) to|no idea)\b"
    r"|(?:\bnot|n[’']t|\bnever) (?:\w+ )?(?:sure|certain|know|known|clear|convinced|checked|confirmed|heard)\b|\?",
    re.IGNORECASE,
)
# These hold a word of doubt and raise none: a worry that is denied, and the naming of the choice itself.
_NO_DOUBT = re.compile(
    r"(?:\bno|\bnot|n[’']t|\bwithout)(?: longer| any| a| at)? (?:risks?|worr\w+|concern(?:s|ed)?|doubts?|needs?)\b"
    r"|\b(?:(?:need|have|want|must)(?: to)? )?(?:decid|choos|weigh|consider)\w*(?: up)?(?: whether| if)?",
    re.IGNORECASE,
)
_CONTRAST = re.compile(r";|\b(?:but(?! (?:not|only)\b)|(?:al)?though|however)\b", re.IGNORECASE)
_AND = re.compile(r"\band\b", re.IGNORECASE)
_EDGE = " \t\n,;.!"
_PLAIN: dict[Literal["yes", "no", "unknown"], str] = {
    "yes": r"(?:y|yes|yeah|yep|true|correct|confirm(?:ed)?|(?:that|it)(?:'s| is) (?:right|correct|true))"
    r"(?: (?:it (?:is|does|was|has)|that(?:'s| is) (?:right|correct|all)|correct|confirmed))?",
    "no": r"(?:n|no|nope|false)(?: it (?:is|does|was|has)(?: not|n't))?",
    "unknown": r"(?:i |we )?(?:do not|don'?t) know(?: yet)?|(?:i'm |i am )?(?:not sure|unsure)"
    r"|no idea(?: yet)?|unknown|skip",
}


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    text: str
    doubtful: bool
    """It wonders, hedges or sets a condition, so it states no fact."""


def clauses(source: Source, choice: str = "") -> list[Clause]:
    """A doubt reaches to the next "but": in "I need proof that A and B", B is no more asserted than A.

    `choice` is the case's own question, whose question mark raises no new doubt.
    """
    text, found = source.text, []
    for sentence in sentences(source):
        for start, end in _between(_CONTRAST, text, sentence.start, sentence.end):
            pieces = _between(_AND, text, start, end)
            first = next((low for low, high in pieces if _doubts(text[low:high], choice)), end)
            asserted = [(start, high) for _, high in pieces if high <= first][-1:]
            found += [Clause(low, high, text[low:high], False) for low, high in asserted]
            found += [Clause(first, end, text[first:end], True)] if first < end else []
    return found


def conjuncts(clause: Clause) -> list[str]:
    return [clause.text[start:end] for start, end in _between(_AND, clause.text, 0, len(clause.text))]


def choice_in(source: Source) -> str:
    """The words of a description that name the choice: its first question, or else its opening."""
    asked = (source.text[span.start : span.end] for span in sentences(source))
    opening = next((clause.text for clause in clauses(source)), source.text)
    return next((text for text in asked if text.endswith("?")), opening)


def plain(text: str) -> Literal["yes", "no", "unknown"] | None:
    words = " ".join(re.sub(r"[,.!]", " ", text.casefold().replace("’", "'")).split())
    return next((reply for reply, pattern in _PLAIN.items() if re.fullmatch(pattern, words)), None)


def bare_figure(text: str) -> Found | None:
    """The number or date, with any "under" or "by", of a reply that says nothing else."""
    match find_values(text):
        case (found,):
            edges = (found.start, found.end, *(found.comparator or ()))
            return None if (text[: min(edges)] + text[max(edges) :]).strip(_EDGE) else found
    return None


def compared(statement: str, text: str) -> bool | None:
    """Whether the one figure in the text meets the statement's one limit. A model is not trusted to compare them."""
    limits = [found for found in find_values(statement) if found.relation != "=="]
    if len(limits) != 1 or (limit := limits[0]).ambiguous:
        return None
    dated = isinstance(limit.value, date)
    match [f for f in find_values(text) if isinstance(f.value, date) == dated and same_unit(limit.unit, f.unit)]:
        case [figure] if figure.relation == "==" and not figure.ambiguous:
            return Reading(limit.relation, limit.value).allows(figure.value)
    return None


def _doubts(words: str, choice: str) -> bool:
    return bool(_DOUBT.search(_NO_DOUBT.sub("", words.rstrip("?") if words in choice else words)))


def _between(separator: re.Pattern[str], text: str, start: int, end: int) -> list[tuple[int, int]]:
    cuts = [(start, start), *(match.span() for match in separator.finditer(text, start, end)), (end, end)]
    spans = [(low, high, text[low:high]) for (_, low), (high, _) in pairwise(cuts)]
    return [
        (high - len(words.lstrip(_EDGE)), low + len(words.rstrip(_EDGE)))
        for low, high, words in spans
        if any(map(str.isalnum, words))
    ]
