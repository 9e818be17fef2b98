"""The stand-in for a person who is asked a question: they hand over the one record that it asks for, or nothing."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from encevra.documents.sources import Source
from encevra.study.suites.reference import AnswerKey

_FILLER = frozenset(
    """a about all also an and any anything are as at be been before being but by can clarify confirm could details did
    do does else for from get give had has have he her his how i if in information into is it its know let like may me
    more must my need no not of on one or other our please provide s she should so some specific specify state tell than
    that the their them then there these they this those to under us was we were what when where whether which who will
    with would yes yet you your""".split()  # noqa: SIM905
)
_ENOUGH = 2
"""The weight of matching words that picks out a variable: one key word, or two others."""


def terms(text: str) -> frozenset[str]:
    """Cut short enough that "eligible" meets "eligibility", and "authorised" meets "authorization"."""
    words = (word for word in re.findall(r"[^\W\d_]+|\d+", text.casefold()) if word not in _FILLER)
    return frozenset(re.sub(r"(?<=\w{3})(?:ing|ed|es|e|s|y|ies|ied)$", "", word)[:5] for word in words)


def asked_variable(key: AnswerKey, question: str, unknown: Collection[str] = ()) -> str | None:
    """The one reference variable that a question asks for; None if it asks for none, or lists several.

    Questions often repeat what is known as context, so the words of the `unknown` variables count double.
    """
    sentences = re.split(r"(?<=[.?!])\s+", question.strip())
    asking = " ".join(sentence for sentence in sentences if sentence.endswith("?")) or question
    listed = re.search(r"\b(?:and|or)\b", asking, re.IGNORECASE)
    clauses = re.split(r"[?;\n]|\b(?:and|or)\b" + ("|," if listed else ""), asking, flags=re.IGNORECASE)
    found = {_best(key, terms(clause), unknown) for clause in clauses} - {None}
    return found.pop() if len(found) == 1 else None


@dataclass(frozen=True)
class Respondent:
    key: AnswerKey | None
    held: tuple[Source, ...]

    def __call__(self, question: str) -> Source | None:
        if self.key is None:
            return None
        records = {
            name: record
            for record in self.held
            for tag in self.key.tags
            if tag.source == record.id and tag.kind != "rule"
            for name in tag.variables
        }
        return records.get(asked_variable(self.key, question, records) or "")


def _best(key: AnswerKey, asked: frozenset[str], unknown: Collection[str]) -> str | None:
    weights = {name: sum(cues.get(word, 0) for word in asked) for name, cues in _cues(key).items()}
    hits = {name: weight * (2 if name in unknown else 1) for name, weight in weights.items() if weight >= _ENOUGH}
    leaders = [name for name, weight in hits.items() if weight == max(hits.values())]
    # Three variables in one clause are a list with its commas left out.
    return leaders[0] if len(leaders) == 1 and len(hits) < 3 else None


@lru_cache(maxsize=1024)
def _cues(key: AnswerKey) -> dict[str, dict[str, int]]:
    """The words that name each variable, and neither another variable nor the decision, with their weights.

    A key word is one that two of the variable's phrases use, or all that is left of one.
    """
    phrases = {
        name: [
            terms(phrase)
            for phrase in (
                variable.text,
                variable.question,
                variable.quote.text if variable.quote else "",
                *key.asked_by.get(name, ()),
            )
        ]
        for name, variable in key.scope.variables.items()
    }
    cues = {}
    for name, written in phrases.items():
        shared = terms(key.question).union(*(each for other in phrases if other != name for each in phrases[other]))
        own = [phrase - shared for phrase in written]
        uses = Counter(word for phrase in own for word in phrase)
        cues[name] = {word: _ENOUGH if count > 1 or {word} in own else 1 for word, count in uses.items()}
    return cues
