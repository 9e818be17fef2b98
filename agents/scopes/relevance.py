"""Which provisions bear on the question. A missed exception is a wrong release, so doubt keeps a provision in."""

import re
from collections import Counter
from typing import Literal

from encevra.agents.asker import Asker
from encevra.agents.scopes.clauses import FINITE
from encevra.agents.scopes.effects import LIFTS, REPLACES
from encevra.agents.scopes.novelty import is_known, novel, particular
from encevra.agents.scopes.provisions import Provision, limits, live, only_closes, said, text_of
from encevra.agents.words import REFUSAL, stems, thresholds
from encevra.documents.figures import find_values

_RESTRICTS = re.compile(
    r"\b(?:unless|except\w*|exempt\w*|exclu[ds]\w+|excused|waive[sd]?|only|not|no|cannot|never|nobody|barred|banned"
    r"|nothing|none"
    r"|prohibited|ineligible|disqualif\w+|forfeit\w*|void)\b|n[’']t\b",
    re.IGNORECASE,
)
_PRESCRIBES = re.compile(
    r"\b(?:must|shall|may|can|needs?|require\w*|if|when|whenever|while|where|who|once|long as|provided(?= \w+ )"
    r"|also|too|as well|always|instead|eligible|qualif\w+|entitled|appl(?:y|ies)|allowed|permitted|compulsory"
    r"|mandatory|accepted|should|ha(?:s|ve) to|counts?|free|covers?|covered|reject(?:ed)?|refused?)\b",
    re.IGNORECASE,
)
_ADDS = re.compile(r"\b(?:however,|also|too|as well|nor|except\w*|unless|exempt\w*|excused|waive[sd]?)(?!\w)", re.I)
_OTHERS_BOUND = re.compile(r"\bother (?:\w+ ){1,3}(?:must|needs?|may|shall)\b", re.IGNORECASE)
_WARNS = re.compile(
    r"\b(?:may|might|can|could) (?:affect|take|vary|change|be (?:slow|delayed))\b|\b(?:usually|normally) takes?\b"
)
_AMENDS = re.compile(
    r"\b(?:amend\w*|notwithstanding|despite|exempt|excused|also|too|as well|instead|in place of|no longer|now"
    r"|however|whatever|regardless|not apply|except that)\b",
    re.IGNORECASE,
)
_GENERAL = re.compile(
    r"\b(?:must|shall|may|can|cannot|needs?|if|unless|except|when|where|who|which|that (?:is|are|was|were|has|have)"
    r"|any|every|each|are|do not|don[’']t|no longer|only|nothing|nobody|while)\b",
    re.IGNORECASE,
)
_REFERS = re.compile(r"\b(?:this|that|these|those|it|they|we|such)\b", re.IGNORECASE)
SHORT = 8
"""Among no more provisions than this, one word in common with the question makes a candidate for the main rule."""


async def roles(asker: Asker, text: str, question: str) -> tuple[str, ...]:
    """Whether a catalog passage is a rule, a record, or may be either. The model alone takes some rules for records."""
    general = (await asker.choose(("rule", "record"), "catalog", "steps/general", text=text))["rule"]
    worded = _GENERAL.search(text) or thresholds(text) or REPLACES.search(text)
    names = set(re.findall(r"(?<= )[A-Z]\w+|\d\w*", question)) & set(re.findall(r"\w+", text))
    if general < (0.05 if worded else 0.99) and (names or not _prescribes(text)):
        return ("record",)
    return ("rule",) if general >= 0.9 else ("rule", "record")


async def bearing(
    asker: Asker, question: str, rule: list[Provision], settled: str = ""
) -> tuple[list[Provision], list[Provision]]:
    """Those that bear, the main rule first; and those that probably only repeat it or inform.

    Each is judged beside the main rule, or beside `settled` if there is one.
    """
    closing = [provision for provision in rule if only_closes(provision)]
    rule = [provision for provision in rule if provision not in closing]
    asked = stems(question)
    main = []
    known = f"{question} {settled}"
    if not settled and rule:
        main = [_main(rule, asked)]
        settled, known = said(main[0]), f"{question} {text_of(main[0])}"
        plainly = any(is_known(stem, stems(f"{text_of(main[0])} {main[0][0].sentence.source.title}")) for stem in asked)
        if not plainly and await asker.likelihood("scope", "steps/about", rule=settled, question=question) < 0.05:
            return [], []
    # Words that most of a long document shares say nothing about one sentence of it.
    spread = Counter(stem for provision in rule for stem in stems(text_of(provision)))
    telling = frozenset(stem for stem in particular(known) if spread[stem] <= max(4, len(rule) / 3))
    judged = {}
    for index, each in enumerate(rule):
        if each not in main and _says_more(each, known):
            beside = any(each[0].sentence.source is other[0].sentence.source for other in main)
            opening = beside and each[0].sentence.start == 0
            judged[index] = await _judged(asker, each, settled, telling, beside=beside, opening=opening)
            if judged[index] == "new" and await _strays(asker, each, question, known):
                judged[index] = "doubtful"
    new, doubtful = ([rule[index] for index in judged if judged[index] == kind] for kind in ("new", "doubtful"))
    # "No other person may live there" looks like a word on the remaining cases, and is not.
    return main + new, doubtful + [each for each in closing if _OTHERS_BOUND.search(text_of(each))]


def _main(rule: list[Provision], asked: frozenset[str]) -> Provision:
    """The first rule that is near enough to the question, and does not amend another."""
    given = [each for each in rule if each[0].sentence.source.role == "rule"] or rule
    given = [each for each in given if _prescribes(said(each))] or given
    shared = [sum(is_known(stem, stems(text_of(each))) for stem in asked) for each in given]
    enough = min(max(shared), 1) if len(rule) <= SHORT else max(shared) / 1.5
    near = [each for each, count in zip(given, shared, strict=True) if count >= enough]
    return min(near, key=lambda each: (_amends(each), _denies(each), -_conditional(each), not _worded(said(each))))


def _denies(provision: Provision) -> bool:
    return any(REFUSAL.search(slot.clause.body) for slot in live(provision) if slot.clause.link == "main")


def _amends(provision: Provision) -> bool:
    return provision[0].clause.aside == "rest" or bool(_AMENDS.search(text_of(provision)))


def _conditional(provision: Provision) -> int:
    """How plainly it sets conditions."""
    slots = live(provision)
    if any(slot.clause.link in ("if", "unless") or slot.item or limits(slot) for slot in slots):
        return 2
    return int(bool(re.search(r"\b(?:must|shall|every|any|that|who|whose)\b", said(provision))))


def _says_more(provision: Provision, known: str) -> bool:
    text = said(provision)
    return bool(novel(text, known) or (REPLACES.search(text) and find_values(text)))


def _prescribes(text: str) -> bool:
    return _worded(text) or bool(thresholds(text))


def _worded(text: str) -> bool:
    """Whether it has a rule's words, and not only a figure."""
    return bool((len(text.split()) > 2 and _PRESCRIBES.search(text)) or _RESTRICTS.search(text))


async def _strays(asker: Asker, provision: Provision, question: str, known: str) -> bool:
    """Whether it is a rule on some other matter, as a notice on parking is. The words and the model must agree."""
    text = said(provision)
    limiting = find_values(text) and (_worded(text) or REPLACES.search(text) or FINITE.search(text))
    tied = _ADDS.search(text_of(provision)) or LIFTS.search(text) or _REFERS.search(text)
    if limiting or tied or any(is_known(stem, particular(known)) for stem in particular(text)):
        return False
    chances = await asker.choose(("same", "other"), "scope", "steps/matter", question=question, sentence=text)
    return chances["same"] < 0.03


async def _judged(
    asker: Asker, provision: Provision, main: str, telling: frozenset[str], *, beside: bool, opening: bool
) -> Literal["new", "doubtful", "background"]:
    """The model is a weak judge of this, so it decides only what the words leave open."""
    text, source = said(provision), provision[0].sentence.source
    shared = sum(is_known(stem, telling) for stem in particular(text))
    prescribes, adds = _prescribes(text), _ADDS.search(text_of(provision))
    if not (prescribes or adds) and (not shared or len(text.split()) < 4):
        return "background"
    figured = thresholds(text) or (REPLACES.search(text) and find_values(text))
    if " still " in text and shared > 1 and thresholds(text) <= thresholds(main):
        return "doubtful"
    if text_of(provision).startswith("except that") or (shared and (figured or (shared > 1 and adds))):
        return "new"
    chances = await asker.choose(("new", "repeat", "background"), "scope", "steps/bears", rule=main, sentence=text)
    if chances["new"] >= 0.6:
        return "new"
    related = beside or shared or stems(f"{source.title} {source.text[:2000]}") & telling
    if chances["background"] >= (0.75 if shared else 0.55) or not related:
        return "background"
    greets = opening and not (shared or figured or " must " in text)
    if chances["background"] >= 0.55 or _WARNS.search(text) or greets:
        return "doubtful"
    if not prescribes:  # an order or a notice may have no modal verb
        return "new" if shared > 1 and not beside else "doubtful"
    repeats = chances["repeat"] >= 0.6 if shared else chances["repeat"] >= 0.5 and chances["new"] < 0.3
    return "doubtful" if repeats and (beside or not shared) and not (figured or adds or " must " in text) else "new"
