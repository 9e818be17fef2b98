"""Cuts an English rule into clauses at its connectives, so that a small model never has to see its structure."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from encevra.agents.words import NEGATION

Link = Literal["main", "if", "who", "unless", "and", "or", "list"]

_EXCEPT = r"(?:unless|except(?: (?:when|where|if|for|that|in the case of))?|but not|other than|excluding|save where)"
_IF = (
    r"(?:(?:but )?(?:only )?(?:if|when|whenever|where|once)|only after|provid(?:ed|ing)(?:,? however,?)? that"
    r"|(?:as|so) long as)"
)
_CONNECTIVE = re.compile(
    rf"(?P<unless>\b{_EXCEPT}\b)"
    rf"|(?P<if>(?<!\beven )(?<!\bas )\b{_IF}\b|(?<=, )provided\b)"
    r"|(?P<or>(?<!\bon )\b(?:and/or|n?or)\b(?! (?:more|less|fewer|over|under|above|below|older|younger|later|earlier"
    r"|higher|lower|greater|longer|equal|not)\b)(?: (?:if|when|where|who|unless)\b)?)"
    r"|(?P<and>\b(?:and|but)\b(?! (?:over|under|above|below|older)\b)(?: (?:if|when|where|who)\b)?)"
    r"|(?P<who>\b(?:who|whose)\b)"
    r"|(?P<without>\b(?:without|until)\b(?! \d))"
    r"|(?P<list>[,;](?=\s)(?! \d{4}\b)|:(?=\s))",
    re.IGNORECASE,
)
_RANGE = re.compile(r"\bbetween\b[^,;]{1,40}?\band\b", re.IGNORECASE)
_ASIDE = re.compile(
    r"\([^()]{4,}\)|\[[^][]*\]|(?-i:(?<=[a-z] )[A-Z]\w+ and [A-Z])"
    r"|\b(?:such as|for example|for instance|including)\b[^;:]*?"
    r"(?=[,;:]\s(?:if|when|unless|but|must|may)\b|$)",
    re.IGNORECASE,
)
_FILLER = re.compile(r"^\W*(?:however|then|also|therefore|either|both|in addition|nevertheless)?\W*$", re.I)
_IDLE = re.compile(
    r"(?:(?:nobody|no one|everyone|anyone|everything|anything) else|(?:all|any|every|no) (?:other|such)|otherwise"
    r"|in (?:all|any) other|whatever|regardless|irrespective|even (?:if|when)|whether or not)\b",
    re.IGNORECASE,
)
MARKER = re.compile(r"^\s*(?:[*•-]|\(?(?:[a-z]|[ivx]+|\d+)\)|\d+(?:\.\d+)*\.|\d+(?:\.\d+)+(?= [A-Z]))\s+")


@dataclass(frozen=True)
class Clause:
    link: Link
    """How it joins the clause before it. The main clause is the one that holds the rule's outcome."""
    words: str
    """With its connective."""
    body: str
    pause: bool = False
    """A comma or a new list item comes before it."""

    @property
    def idle(self) -> bool:
        """It sets no condition: it says what holds in all remaining cases, or that something makes no difference."""
        return bool(_IDLE.match(self.body))

    @property
    def negated(self) -> bool:
        """Whether it denies its condition. A negation in the main clause belongs to the outcome."""
        if self.link == "main":
            return bool(re.search(r"\b(?:that|which|with) (?:\w+ )?(?:no|not)\b", self.body, re.IGNORECASE))
        # "No later than" and its like are comparisons, which code reads from the words themselves.
        return bool(NEGATION.search(re.sub(r"\bnot? \w+ than", "", self.body, flags=re.IGNORECASE)))


def clauses(sentence: str, item: bool) -> list[Clause]:
    """A list item continues the sentence before it, so it has no main clause."""
    text = MARKER.sub("", sentence)
    kept = [match.span() for pattern in (_RANGE, _ASIDE) for match in pattern.finditer(text)]
    cuts = [cut for cut in _CONNECTIVE.finditer(text) if not any(start <= cut.start() < end for start, end in kept)]
    found: list[Clause] = []
    link: Link = "list" if item else "main"
    start, body_start, pause = 0, 0, item
    for cut in [*cuts, None]:
        end = cut.start() if cut else len(text)
        kind = cut.lastgroup if cut else None
        if kind == "without":
            # "Not ... without X" is an exception; any other "without" is part of its clause.
            if not NEGATION.search(text[:end]) and not re.match(r"\s*(?:nobody|no one)\b", text, re.IGNORECASE):
                continue
            kind = "unless"
        if cut and link != "main" and cut[0].casefold() in ("other than", "excluding"):
            continue  # inside a condition these narrow its last noun, and are no exception to the rule
        body = text[body_start:end]
        empty = bool(_FILLER.match(body))
        if not empty:
            found.append(Clause(link, text[start:end].strip(" ,;:."), body.strip(" ,;:."), pause))
        if cut is None:
            if empty and item and found and link in ("and", "or"):
                found.append(Clause(link, "", ""))  # the item ends in "; or", which joins it to the next
            break
        if kind == "list":
            link, pause, start = link if empty else "list", True, cut.end()
        else:
            link, pause, start = kind, empty and pause, cut.start()  # type: ignore[assignment]
        body_start = cut.end()
    if not item and found and found[0].link != "main":
        # "If ..., then ...": the outcome is the last clause that follows a bare comma.
        bare = [index for index, clause in enumerate(found) if clause.link == "list"]
        if bare:
            found[bare[-1]] = replace(found[bare[-1]], link="main")
    return found
