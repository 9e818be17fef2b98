"""The stand-in for a person who is asked a question: they hand over the one record that it asks for, or nothing."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from encevra.evidence.sources import Source
from encevra.study.reference import AnswerKey

_FILLER = frozenset(
    """a about all also an and any anything are as at be been before being but by can clarify confirm could details did
    do does else for from get give had has have he her his how i if in information into is it its know let like may me
    more must my need no not of on one or other our please provide s she should so some specific specify state tell than
    that the their them then there these they this those to under us was we were what when where whether which who will
    with would yes yet you your""".split()  # noqa: SIM905
)
_WHOLE_DECISION = 0.75
"""A question that repeats this share of the case's own question asks for the decision."""


def terms(text: str) -> frozenset[str]:
    """Cut short enough that "eligible" meets "eligibility", and "authorised" meets "authorization"."""
    words = (word for word in re.findall(r"[^\W\d_]+|\d+", text.casefold()) if word not in _FILLER)
    return frozenset(re.sub(r"(?<=\w{3})(?:ing|ed|es|e|s|y|ies|ied)$", "", word)[:5] for word in words)


def asked_variable(key: AnswerKey, question: str, among: Iterable[str] | None = None) -> str | None:
    """The one reference variable that a question asks for; None if it asks for none, or lists several."""
    sentences = re.split(r"(?<=[.?!])\s+", question.strip())
    asking = " ".join(sentence for sentence in sentences if sentence.endswith("?")) or question
    listed = re.search(r"\b(?:and|or)\b", asking, re.IGNORECASE)
    clauses = re.split(r"[?;\n]|\b(?:and|or)\b" + ("|," if listed else ""), asking, flags=re.IGNORECASE)
    wanted = frozenset(key.scope.variables if among is None else among)
    found = {_best(key, terms(clause), wanted) for clause in clauses} - {None}
    return found.pop() if len(found) == 1 else None


@dataclass(frozen=True)
class Respondent:
    key: AnswerKey | None
    held: tuple[Source, ...]

    def __call__(self, question: str) -> Source | None:
        if self.key is None or (name := asked_variable(self.key, question)) is None:
            return None
        stating = {tag.source for tag in self.key.tags if tag.kind != "rule" and name in tag.variables}
        return next((record for record in self.held if record.id in stating), None)


def _best(key: AnswerKey, asked: frozenset[str], wanted: frozenset[str]) -> str | None:
    decision = terms(key.question)
    repeats_decision = len(asked & decision) >= _WHOLE_DECISION * len(decision)
    hits = {}
    for name, phrases in _cues(key).items():
        matched = asked & frozenset().union(*phrases)
        # One word is enough only when it is much of a phrase, or much of what the question adds to the case's own.
        one_will_do = any(2 * len(asked & phrase) >= len(phrase) for phrase in phrases) or len(asked - decision) <= 2
        if name in wanted and len(matched) >= (1 if one_will_do and not repeats_decision else 2):
            hits[name] = len(matched)
    leaders = [name for name, count in hits.items() if count == max(hits.values())]
    return leaders[0] if len(leaders) == 1 and len(hits) < 3 else None


@lru_cache(maxsize=1024)
def _cues(key: AnswerKey) -> dict[str, list[frozenset[str]]]:
    """For each way of naming a variable, the words that name neither another variable nor the decision."""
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
    for name, own in phrases.items():
        shared = terms(key.question).union(*(each for other in phrases if other != name for each in phrases[other]))
        cues[name] = [phrase - shared for phrase in own if phrase - shared]
    return cues
