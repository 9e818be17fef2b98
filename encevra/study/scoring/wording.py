"""Which reference variable some words share most with, where no model is at hand to say."""

from collections.abc import Collection
from functools import lru_cache

import snowballstemmer  # type: ignore[import-untyped, unused-ignore]

from encevra.documents.sentences import words_in
from encevra.study.suites.reference import AnswerKey

_SHORTEST = 4
"""Letters. Shorter words are mostly grammar, and tell no variable from another; a rule's own words have more of it."""


def nearest_variable(key: AnswerKey, text: str, preferred: Collection[str] = ()) -> str | None:
    """None unless one leads. Questions often repeat what is known, so the `preferred` variables count double."""
    for name, variable in key.scope.variables.items():
        if text.strip() and text.strip() in (name, variable.question, variable.text):
            return name
    words = _stems(text)
    shared = {name: len(words & own) * (2 if name in preferred else 1) for name, own in _own_stems(key).items()}
    leaders = [name for name, count in shared.items() if count and count == max(shared.values())]
    return leaders[0] if len(leaders) == 1 else None


@lru_cache(maxsize=4096)
def _stems(text: str, shortest: int = _SHORTEST) -> frozenset[str]:
    words = [word for word in words_in(text.casefold()) if len(word) >= shortest]
    return frozenset(snowballstemmer.stemmer("english").stemWords(words))


@lru_cache(maxsize=1024)
def _own_stems(key: AnswerKey) -> dict[str, frozenset[str]]:
    """Those of each variable that neither another variable nor the question uses."""
    written = {
        name: _stems(" ".join((name, each.text, *key.asked_by.get(name, ()))))
        | _stems(each.quote.text if each.quote else "", _SHORTEST + 1)
        for name, each in key.scope.variables.items()
    }
    return {
        name: stems.difference(_stems(key.question), *(written[other] for other in written if other != name))
        for name, stems in written.items()
    }
