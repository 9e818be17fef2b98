"""Which provisions bear on the question. A missed exception is a wrong release, so doubt keeps a provision in."""

import re
from collections import Counter

from encevra.agents.asker import Asker
from encevra.agents.scopes.listing import Provision, text_of, thresholds
from encevra.agents.words import stems
from encevra.evidence.values import find_values

_RESTRICTS = re.compile(r"\b(?:unless|except|exempt\w*|however|notwithstanding|only|not|no|cannot|never)\b", re.I)
_PRESCRIBES = re.compile(
    r"\b(?:must|shall|may|can|needs?|require\w*|if|when|where|also|always|amend\w*|instead|waive\w*|eligible|qualif\w+"
    r"|entitled|appl(?:y|ies))\b",
    re.IGNORECASE,
)


_REPLACES = re.compile(
    r"\b(?:amend\w*|instead|replac\w+|supersed\w+|raised|lowered|reduced|increased|rises|falls|revised|changed?|now)\b",
    re.IGNORECASE,
)
_GENERAL = re.compile(
    r"\b(?:must|shall|may|can|cannot|needs?|if|unless|except|when|where|who|which|that (?:is|are|was|were|has|have)"
    r"|any|every|each|are|do not|don[’']t|no longer|only)\b",
    re.IGNORECASE,
)
SHORT = 6
"""In rules of no more sentences than this, a restriction on the same subject is taken to bear without asking."""


async def roles(asker: Asker, text: str) -> tuple[str, ...]:
    """Whether a catalog passage is a rule, a record, or may be either. The model alone takes some rules for records."""
    general = (await asker.choose(("rule", "record"), "catalog", "steps/general", text=text))["rule"]
    worded = _GENERAL.search(text) or thresholds(text) or _REPLACES.search(text)
    if general < (0.05 if worded else 0.99):
        return ("record",)
    return ("rule",) if general >= 0.9 else ("rule", "record")


def replaces_figure(provision: Provision) -> bool:
    text = text_of(provision)
    return bool(_REPLACES.search(text) and find_values(text))


async def bearing(asker: Asker, question: str, rule: list[Provision], settled: str = "") -> list[Provision]:
    """Each is judged beside the main rule: `settled` if there is one, else the provision nearest the question."""
    asked = stems(question)
    main = None
    if not settled and rule:
        given = [provision for provision in rule if provision[0].sentence.source.role == "rule"] or rule
        main = max(given, key=lambda provision: _standing(provision, asked))
        settled = text_of(main)
        plainly = any(stem in settled.casefold() for stem in asked)
        if not plainly and await asker.likelihood("scope", "steps/about", rule=settled, question=question) < 0.05:
            return []
    # Words that most of a long document shares say nothing about one sentence of it.
    spread = Counter(stem for provision in rule for stem in stems(text_of(provision)))
    telling = {stem for stem in asked | stems(settled) if spread[stem] <= max(3, len(rule) / 4)}
    short = len(rule) <= SHORT
    return [each for each in rule if each is main or await _bears(asker, settled, telling, each, short)]


def _standing(provision: Provision, asked: frozenset[str]) -> tuple[bool, int, bool]:
    text = text_of(provision)
    return not provision[0].clause.idle, len(asked & stems(text)), _prescribes(text)


def _prescribes(text: str) -> bool:
    return bool(_PRESCRIBES.search(text) or _RESTRICTS.search(text) or thresholds(text))


async def _bears(asker: Asker, main: str, telling: set[str], provision: Provision, short: bool) -> bool:
    text = text_of(provision)
    if all(slot.clause.idle for slot in provision):
        return False
    restricts = short and provision[0].sentence.source.role == "rule" and _RESTRICTS.search(text)
    # A catalog passage has already been sorted as a rule, though an order or a notice may have no modal verb.
    prescribes = _prescribes(text) or provision[0].sentence.source.role == "catalog"
    enough = 1 if restricts or replaces_figure(provision) else 2 if prescribes else None
    if enough and len(stems(text) & telling) >= enough:
        return True
    chance = await asker.likelihood("scope", "steps/bears", rule=main, sentence=text)
    return chance >= (0.25 if prescribes else 0.7)
