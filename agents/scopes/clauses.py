"""Cuts an English rule into clauses at its connectives, so that a small model never has to see its structure."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from encevra.agents.scopes.asides import PREAMBLE, REPORTS, WHATEVER, Aside, aside, is_label, only_introduces
from encevra.agents.words import NEGATION, thresholds

Link = Literal["main", "if", "who", "unless", "and", "or", "list"]
OPENERS = ("if", "unless", "who")

_EXCEPT = (
    r"(?:unless|except(?: (?:when|where|if|for|that|in the case of))?|but not|other than|excluding|apart from"
    r"|save (?:where|when|for|if))"
)
_IF = (
    r"(?:(?:but )?(?:only )?(?:if|when|whenever|where|once|while)(?:,? and only (?:if|when|where),?)?|only after"
    r"|provid(?:ed|ing)(?:,? (?:however|always),?)? that|(?:as|so) (?:long|soon) as|on condition that)"
)
_CONNECTIVE = re.compile(
    rf"(?P<whatever>\b(?:{WHATEVER})\b)"
    rf"|(?P<unless>\b{_EXCEPT}\b)"
    rf"|(?P<if>(?<!\beven )(?<!\bas )(?<!\bat )\b{_IF}(?!\w)(?! not\W*$| it is\W*$)|(?<=, )provid(?:ed|ing)\b)"
    r"|(?P<or>(?<!\bon )(?<!\bat )(?<!^)\b(?:and/or|n?or)\b(?! (?:more|less|fewer|over|under|above|below|older"
    r"|younger|later|earlier|higher|lower|greater|longer|better|worse|equal|not|she|her)\b)"
    r"(?: (?:if|when|where|while|who|whose|unless)\b)?)"
    r"|(?P<and>\b(?:and|but|(?:al)?though)\b(?! (?:over|under|above|below|older|including)\b)"
    r"(?: (?:if|when|where|who)\b)?)"
    r"|(?P<who>\b(?:who|whose)\b)"
    r"|(?P<without>\b(?:without|until)\b(?! \d| further| \w+ing(?:\W*$| and\b)))"
    r"|(?P<list>[,;](?=\s)(?! \d{4}\b)|:(?=\s))",
    re.IGNORECASE,
)
_UNCUT = re.compile(
    r"\bbetween\b[^,;]{1,40}?\band\b|\([^()]{4,}\)|\[[^][]*\]|(?-i:(?<=[a-z] )[A-Z]\w+ and [A-Z])"
    r"|, (?:(?:not )?counting|less|plus|minus|net of|[^,;]*(?:taken|added) together)\b[^,;]*(?:,(?! (?:and|or|but)\b))?"
    r"|\w+ and (?:[\w’'-]+ ){1,4}(?:together|combined)\b"
    r"|\b(?:(?:combined|total) \w+|sum) of (?:(?!is |are |was |were )[\w’'-]+,? ){1,8}and\b"
    r"|(?:, )?\b(?:such as|for example|for instance|including)\b[^;:]*?(?=[,;:]\s(?:if|when|unless|but|must|may)\b|$)",
    re.IGNORECASE,
)
_FILLER = re.compile(r"^\W*(?:however|then|also|therefore|either|both|in addition|nevertheless|\(\w+\))?\W*$", re.I)
_LEADS_IN = re.compile(
    r"\b(?:the following|both|these|two|three|all of|any of|one of|either|each)\b"
    r"|\b(?:if|when|must|who|are|be|you|to)$",
    re.IGNORECASE,
)
_CHECK = re.compile(r"(?:(?:first|then|next),? )?(?:check|confirm|verify|ensure|make sure)(?: that)?\s+", re.I)
_ADJUNCT = re.compile(r"(?:on|at|in|for|with|from|after|following|during|before|under|to|as)\b", re.IGNORECASE)
_MODAL = re.compile(r"\b(?:may|must|shall|will|can|cannot|can[’']t|won[’']t)\b")
FINITE = re.compile(
    rf"{_MODAL.pattern}"
    r"|\b(?:is|are|(?:also )?needs?|gets?|counts?|qualif(?:y|ies)|do(?:es)?(?= not|n[’']t))(?![a-mo-z])"
)
_PLAINLY_FINITE = re.compile(rf"{_MODAL.pattern}|\b(?:is|are|do|does) (?:not|never|exempt|excluded)\b")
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
    aside: Aside | None = None
    """Set if it sets no condition."""

    def cut_at(self, index: int) -> tuple["Clause", "Clause"]:
        """Its subject, and its predicate as a main clause."""
        rest = self.body[index:]
        subject = replace(self, words=self.words.removesuffix(rest).strip(), body=self.body[:index].strip())
        return subject, Clause("main", rest, rest)

    @property
    def negated(self) -> bool:
        """Whether it denies its condition. A negation in the main clause belongs to the outcome."""
        if self.link == "main":
            return bool(
                re.search(r"\b(?:that|which|with) (?:\w+ )?(?:no|not)\b(?! \w+ than)", self.body, re.IGNORECASE)
            )
        # "No later than" and its like are comparisons, which code reads from the words themselves.
        return bool(NEGATION.search(re.sub(r"\bnot? \w+ than|(?<= )without", "", self.body, flags=re.IGNORECASE)))


def clauses(sentence: str, item: bool) -> list[Clause]:
    """A list item continues the sentence before it, so it has no main clause."""
    text = " ".join(MARKER.sub("", sentence).split())
    if not item and only_introduces(text):
        return [Clause("main", text, text, aside="frame")]
    if not item and (frame := PREAMBLE.match(text) or REPORTS.match(text)) and not thresholds(frame[0]):
        text = text[frame.end() :]
    if not item and (order := _CHECK.match(text)):
        return [Clause("main", "You must check that", "", aside="frame"), *_marked(_cut(text[order.end() :], "if"))]
    found = _marked(_cut(text, "list" if item else "main"))
    return found if item else _with_predicate(_with_main(found if ":" in text else _with_pointers(found)))


def _cut(text: str, link: Link) -> Iterator[Clause]:
    item = pause = link == "list"
    kept = [match.span() for match in _UNCUT.finditer(text)]
    cuts = [cut for cut in _CONNECTIVE.finditer(text) if not any(start <= cut.start() < end for start, end in kept)]
    start = body_start = 0
    idle = conditional = False
    for cut in [*cuts, None]:
        end = cut.start() if cut else len(text)
        kind, sign = (cut.lastgroup, cut[0].casefold()) if cut else (None, "")
        body = MARKER.sub("", text[body_start:end]).strip(" ,;:.")
        if kind == "without" and (kind := _without(sign, text[:end], conditional)) is None:
            continue
        if link != "main" and sign in ("other than", "excluding"):
            continue  # inside a condition these narrow its last noun, and are no exception to the rule
        if sign in ("when", "while") and link in ("if", "unless") and not idle and not _FILLER.match(body):
            continue  # "if it was locked when it was taken"
        if sign in ("despite", "notwithstanding") and conditional and not _FILLER.match(body):
            continue  # "if you drive despite a ban"
        if sign == ":" and item:
            continue  # what comes before the colon names the item
        leads_in = sign == ":" and (conditional or bool(_LEADS_IN.search(text[:end])))
        if empty := bool(_FILLER.match(body)):
            if cut is None and item and start and link in ("and", "or"):
                yield Clause(link, "", "")  # the item ends in "; or", which joins it to the next
        else:
            label = sign == ":" and not leads_in and is_label(text[:end])
            yield Clause(link, text[start:end].strip(" ,;:."), body, pause, "frame" if idle or label else None)
        if cut is None:
            return
        conditional |= kind in OPENERS
        idle = kind == "whatever" or (idle and kind in ("and", "or", "who")) or (idle and empty and kind == "if")
        if kind == "list":
            link, pause, start = link if empty else "if" if leads_in else "list", True, cut.end()
        else:
            link, pause, start = "list" if kind == "whatever" else kind, empty and pause, cut.start()  # type: ignore[assignment]
        body_start = cut.start() if kind == "whatever" or (kind, sign) == ("and", "without") else cut.end()


def _without(word: str, before: str, conditional: bool) -> str | None:
    """After a "not" it opens an exception, inside a condition one more condition, and anywhere else nothing."""
    if conditional and not re.match(r"\s*(?:if|when|where)\b", before, re.IGNORECASE):
        return "and" if word == "without" else None
    return "unless" if NEGATION.search(before) or re.match(r"\s*(?:nobody|no one)\b", before, re.IGNORECASE) else None


def _marked(cut: Iterator[Clause]) -> list[Clause]:
    """With its asides. A repeated "if", as in "if A, if B, or if C", only goes on with the list."""
    found: list[Clause] = []
    for clause in cut:
        opened = [other for other in found if other.link in OPENERS]
        opens = clause.link in OPENERS or (clause.pause and not found)
        kind = aside(clause.body, opens_condition=opens, in_condition=bool(opened), after_pause=clause.pause)
        # "... or any other proof" is one more way to meet the condition.
        alternative = clause.link == "or" and not (found and found[-1].aside)
        clause = replace(clause, aside=clause.aside or (None if alternative else kind))
        if clause.link == "if" and clause.pause and opened and opened[-1].words.split()[0] == clause.words.split()[0]:
            clause = replace(clause, link="list")
        found.append(clause)
    return found


def _with_pointers(found: list[Clause]) -> list[Clause]:
    """Beside another condition, "has passed both tests" is one too, and points at no list."""
    start = next((index for index, clause in enumerate(found) if clause.link in OPENERS), len(found))
    conditions = [clause for clause in found[start:] if clause.link != "list"]
    if all(clause.aside for clause in conditions) or any("following" in clause.body for clause in conditions):
        return found
    pointers = [each for each in conditions if each.aside == "rest" and (each.link in OPENERS or not each.pause)]
    return [replace(clause, aside=None) if clause in pointers else clause for clause in found]


def _with_main(found: list[Clause]) -> list[Clause]:
    """The outcome need not come first: "On Mondays, ...", "If ..., then ..."."""
    bare = [index for index, clause in enumerate(found) if clause.link == "list" and not clause.aside]
    if found and found[0].words.casefold().startswith("provided") and not bare:
        return [replace(found[0], link="main"), *found[1:]]
    if not bare:
        return found
    first = found[0]
    fronted = any(clause.link in ("if", "unless") for clause in found[: bare[0]])
    finite = [index for index in bare if FINITE.search(found[index].body)]
    if first.link == "main" and not first.aside and not _ADJUNCT.match(first.body):
        if fronted or FINITE.search(first.body) or not any(_MODAL.search(found[index].body) for index in bare):
            return found
        main = finite[0]
    else:
        plain = [index for index in bare if not _ADJUNCT.match(found[index].body)]
        main = (finite or bare)[-1] if fronted else (plain or bare)[0]
    found = [replace(clause, link="list") if clause.link == "main" else clause for clause in found]
    found[main] = replace(found[main], link="main")
    return found


def _with_predicate(found: list[Clause]) -> list[Clause]:
    """In "Guests and members who owe fees may not vote", the last three words are the outcome and deny no condition."""
    start = next((index for index, clause in enumerate(found) if clause.link == "main"), None)
    if start is None or not _is_subject(found[start].body):
        return found
    relative, brief = False, len(found[start].body.split()) <= 4
    for index, clause in enumerate(found[start + 1 :], start + 1):
        if clause.link in ("if", "unless") or clause.aside:
            break
        relative |= clause.link == "who"
        own = re.match(r"(?:\S+ ){2}" if relative else r"\S+ ", clause.body)
        if own and (verb := (FINITE if brief else _PLAINLY_FINITE).search(clause.body, own.end())):
            subject, predicate = clause.cut_at(verb.start())
            subjects = [*found[start + 1 : index], subject]
            if not relative:  # the rule holds for each of them
                subjects = [replace(each, link="or") for each in subjects]
            return [*found[: start + 1], *subjects, predicate, *found[index + 1 :]]
    return found


def _is_subject(words: str) -> bool:
    return len(words.split()) <= 9 and not FINITE.search(words) and not re.match(r"(?:we|you|it|they)\b", words, re.I)
