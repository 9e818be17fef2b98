"""The form of a person's words: their clauses, and the replies that need no model."""

import re
from itertools import pairwise
from typing import Literal

from encevra.documents.figures import Found, find_values
from encevra.documents.sources import Source
from encevra.logic.language.units import conversion
from encevra.tools.passages import Passage

Word = Literal["yes", "no", "unknown"]
REPLIES: dict[Word, tuple[str, ...]] = {
    "yes": ("y", "yes", "true", "correct", "confirm", "confirmed", "that's right", "yes that's right", "yes it is"),
    "no": ("n", "no", "false", "no it is not", "no it isn't"),
    "unknown": ("i don't know", "i do not know", "don't know", "not sure", "i'm not sure", "unknown", "skip"),
}
"""The replies that a case offers. Any other words go to a model."""
_JOIN = re.compile(r";|, and\b|\bbut\b")
_EDGE = " \t\n,;.!"
_PUNCTUATION = str.maketrans(",.!’", "   '")


def clauses(source: Source) -> list[Passage]:
    """Sentences, cut where one statement ends and another begins. "A and B" stays whole, since a doubt may span it."""
    text, found = source.text, []
    for sentence in Passage.whole(source).sentences():
        joins = (match.span() for match in _JOIN.finditer(text, sentence.start, sentence.end))
        for (_, start), (end, _) in pairwise([(0, sentence.start), *joins, (sentence.end, 0)]):
            words = text[start:end]
            if any(map(str.isalnum, words)):
                found.append(Passage(source, end - len(words.lstrip(_EDGE)), start + len(words.rstrip(_EDGE))))
    return found


def choice_in(source: Source) -> str:
    """The words of a description that name the choice: its first question, or else its opening."""
    asked = (each.text for each in Passage.whole(source).sentences() if each.text.endswith("?"))
    return next(asked, None) or next((clause.text for clause in clauses(source)), source.text)


def plain(text: str) -> Word | None:
    words = " ".join(text.casefold().translate(_PUNCTUATION).split())
    return next((word for word, spellings in REPLIES.items() if words in spellings), None)


def bare_figure(text: str, unit: str = "") -> Found | None:
    """The number or date of a reply that says nothing else, but perhaps its unit."""
    match find_values(text):
        case (found,) if not text[: found.start].strip(_EDGE):
            after = text[found.end :].strip(_EDGE)
            return found if not after or (unit and conversion(after, unit) == 1) else None
    return None
