"""The first draft for a small model: the rule's own connectives, read by code, join its conditions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from encevra.agents.scopes.clauses import FINITE, Clause, Link

_SUBJECT = re.compile(r"(?:you|they|he|she|it|we|i|is|are|was|were|has|have|had|do|does|the)\b", re.IGNORECASE)
_CLAUSAL = re.compile(r"\b(?:unless|if|when|where|without|until)\b", re.IGNORECASE)
_PHRASE = re.compile(r"(?:for|to|on|in|at|from) ")
_RESUMES = re.compile(r"\b(?:provid|long as|only if)", re.IGNORECASE)


@dataclass(frozen=True)
class Term:
    clause: Clause
    letter: str | None
    """None for a clause that sets no condition."""
    item: int | None = None
    """Which item of a list it stands in."""


def join(operator: str, operands: Sequence[str]) -> str:
    operands = [operand for operand in dict.fromkeys(operands) if operand]
    return operands[0] if len(operands) == 1 else f" {operator} ".join(f"({operand})" for operand in operands)


def negate(expression: str) -> str:
    return f"not ({expression})"


def split(terms: Sequence[Term]) -> list[list[Term]]:
    """The rule proper, then its exception, then the exception to that."""
    levels: list[list[Term]] = [[]]
    level = 0
    for term in terms:
        if term.clause.link == "unless":
            levels.append([])
            level = len(levels) - 1
        elif term.clause.link == "main" or (term.clause.link == "if" and _RESUMES.search(term.clause.words)):
            level = 0
        levels[level].append(term)
    return levels


def applies(terms: Sequence[Term], listed: Link) -> str:
    """When the sentence applies; empty if always. `listed` joins items that have no connective of their own."""
    expression = ""
    for level in reversed(split(terms)):
        expression = join("and", [within(level, listed), negate(expression) if expression else ""])
    return expression


def within(terms: Sequence[Term], listed: Link) -> str:
    """The conditions of one level, joined. An "or" inside one item of a list stays inside it."""
    items = [list(item) for key, item in groupby(terms, lambda term: term.item) if key is not None]
    lead = _joined([term for term in terms if term.item is None], listed if not items else "and")
    return join("and", [lead, join("or" if listed == "or" else "and", [_joined(item, "and") for item in items])])


def _joined(terms: Sequence[Term], listed: Link) -> str:
    groups: list[list[tuple[Link, str]]] = []
    carried: Link | None = None
    previous: Clause | None = None
    for term in terms:
        clause = term.clause
        link = _link(clause, terms[0].clause)
        if term.letter is None:
            carried = carried if link == "list" else link
            continue
        if carried is not None and (link in ("who", "list") or carried == "if"):
            link = "if" if carried == "main" else carried
        carried = None
        literal = negate(term.letter) if clause.negated else term.letter
        if groups and previous and previous.negated and link == "or" and not clause.pause and _bare(clause):
            groups[-1].append(("and", negate(term.letter)))  # "does not own a car or a van" denies both
            continue
        opens = link == "and" and (clause.pause or "either" in clause.body) and _has_or(groups, clause)
        if link == "if" and not clause.pause and previous and previous.link == "or" and previous.pause:
            link = "and"  # in "at 65, or at 60 if retired" the condition belongs to the last alternative
        if not groups or opens or link in ("main", "if", "who", "unless"):
            groups.append([])
        groups[-1].append((link, literal))
        previous = clause
    return join("and", [_group(group, listed) for group in groups])


def _has_or(groups: list[list[tuple[Link, str]]], clause: Clause) -> bool:
    return "either" in clause.body or any(link == "or" for group in groups[-1:] for link, _ in group)


def _bare(clause: Clause) -> bool:
    return not clause.negated and not _SUBJECT.match(clause.body)


def _link(clause: Clause, opening: Clause) -> Link:
    """An "and" that lists who or what is covered means that any one of them will do."""
    excepted = opening.link == "unless" and not _CLAUSAL.search(opening.words)
    if clause.link == "and" and (excepted or (_PHRASE.match(clause.body) and not FINITE.search(clause.body))):
        return "or"
    return clause.link


def _group(items: list[tuple[Link, str]], listed: Link) -> str:
    """A comma takes the connective that ends its list. Then `and` binds more tightly than `or`."""
    links = [link for link, _ in items]
    for index in range(len(links) - 1, 0, -1):
        if links[index] == "list":
            links[index] = links[index + 1] if index + 1 < len(links) else listed
    alternatives: list[list[str]] = []
    for link, (_, literal) in zip(links, items, strict=True):
        if link == "or" or not alternatives:
            alternatives.append([])
        alternatives[-1].append(literal)
    return join("or", [join("and", alternative) for alternative in alternatives])
