"""The little English that code reads for a small model."""

import re
from datetime import date
from difflib import SequenceMatcher

from encevra.documents.figures import Found, find_values

NEGATION = re.compile(r"\b(?:not|no|never|cannot|neither|without|^nor)\b|n[’']t\b", re.IGNORECASE)
REFUSAL = re.compile(rf"{NEGATION.pattern}|\b(?:nothing|nobody|none)\b", re.IGNORECASE)
"""Turns the outcome of a main clause round."""

COMPOUND = re.compile(
    r"\b(?:together|combined|counting both|minus|plus(?= [a-z])|less (?:the|any|your|their)|net of|for each)\b", re.I
)
"""Marks a quantity that is worked out from others."""
TAKEN_TOGETHER = ", all taken together"

_COMMON = frozenset(
    re.findall(
        r"\w+",
        """a an the this that these those of to in on at by for from with as is are was were be been being has have had
        do does did will would shall should may might must can could it its they their them he she his her i my me you
        your we our and or but if when where who which not no any all than then there s t re ve ll d m unless except""",
    )
)
_CONNECTIVES = re.compile(
    r"\b(?:and|or|if|when|where|once|unless|except|exempt|without|provided|only|not|no|cannot|nobody|however|any|also|must)\b"
    r"|\*|\.(?= )|^[a-z]:",
    re.MULTILINE,
)
_SAME_FORCE = {"except": "unless", "when": "if", "where": "if", "once": "if"} | dict.fromkeys(
    ("no", "cannot", "nobody"), "not"
)
_AFFIRM = [
    (r"\bcannot\b|\bcan[’']t\b", "can"),
    (r"\bwon[’']t\b", "will"),
    (r"\bno longer\b(?! than)", "still"),
    (r"n[’']t(?: yet)?\b| not(?: yet)?\b(?! \w+ than)| never\b|^(?:never|not) (?!\w+ than)", ""),
    (r" no\b(?! \w+ than)", ""),
    (r"^No (?!\w+ than)(?=[a-z]+s\b)", ""),
    (r"^No\b(?! \w+ than)", "Some"),
]


def content_words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text.casefold()) if word not in _COMMON]


def stems(text: str) -> frozenset[str]:
    return frozenset(re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e)$", "", word)[:6] for word in content_words(text))


def common_stems(text: str) -> frozenset[str]:
    """Those of its words that are no names."""
    return stems(" ".join(re.findall(r"\b[a-z]+", text)))


def likeness(first: str, second: str) -> float:
    """How alike two rules are in their connectives, whatever their subjects."""
    shapes = [
        [_SAME_FORCE.get(word, word) for word in _CONNECTIVES.findall(text.casefold())] for text in (first, second)
    ]
    return SequenceMatcher(None, shapes[0], shapes[1], autojunk=False).ratio()


def affirm(statement: str) -> str:
    """The statement without its negation: a variable is always positive, and the expression holds the `not`."""
    for pattern, replacement in _AFFIRM:
        changed, count = re.subn(pattern, replacement, statement, count=1)
        if count:
            return changed
    return statement


def is_yes_or_no(question: str) -> bool:
    """Judged by the last clause, since "When rent is late, may I charge a fee?" is one."""
    last = re.split(r"[.!]\s+|,\s+", question.strip())[-1]
    return not re.match(r"\W*(?:what|which|who|whom|whose|when|where|why|how)\b", last, re.IGNORECASE)


def thresholds(text: str) -> set[object]:
    return {found.value for found in find_values(text) if is_limit(found)}


def is_limit(found: Found) -> bool:
    """Whether it bounds a quantity, which "at least one" does not."""
    return found.relation != "==" and not (found.relation == ">=" and found.value == 1 and not found.unit)


def extent(found: Found) -> tuple[int, int]:
    """Where a figure stands, with its comparator."""
    start, end = found.comparator or (found.start, found.end)
    return min(start, found.start), max(end, found.end)


def without_limits(statement: str) -> str:
    """The kind of event alone. Code compares its amount and date, which the model cannot."""
    for found in reversed(find_values(statement)):
        if is_limit(found):
            start, end = extent(found)
            statement = statement[:start] + ("" if isinstance(found.value, date) else "some amount") + statement[end:]
    return re.sub(r"\s+", " ", statement).strip(" ,")
