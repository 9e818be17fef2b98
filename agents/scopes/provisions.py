"""A rule's sentences as provisions: each with its list items, cut into clauses."""

import re
from dataclasses import dataclass, field, replace

from encevra.agents.scopes.clauses import MARKER, OPENERS, Clause, clauses
from encevra.agents.words import thresholds
from encevra.tools.passages import Passage

_GRANT = re.compile(r"\b(?:can|may|will)\b.*\bup to\b", re.IGNORECASE)
_ANSWERS = re.compile(
    r"(?:A[:.] *)?(?:yes|no|not|only|if|when|once|as long|so long)\b(?![^,]*, (?:you|we|it|the)\b)", re.I
)
_ADDS = re.compile(r"\b(?:also|too|as well|exempt|excused)\b", re.IGNORECASE)
_POINTS_ON = re.compile(
    r"\b(?:both|following|below|these|all|two|three|four|(?:any|one|each|either) of)\b", re.IGNORECASE
)
_POINTS_DOWN = re.compile(r"following|\bbelow\b(?! \W?\d| the\b)")
_ALL_OF = re.compile(r"(?:all|both|each|any|one|either)\b", re.IGNORECASE)
_PARTS = re.compile(r"[,;] (?=except that )|(?<=[.:]) (?=\((?:[ivx]+|[a-z]|\d+)\) [A-Z])")
_DUTY = re.compile(
    r"\b(?:(?:will |also |still )*(?:must|needs?|ha(?:ve|s) to|shall(?! be\b)))\b(?! (?:not?|never|only)\b)", re.I
)


@dataclass(eq=False)
class Slot:
    """A clause, and the conditions that it sets."""

    sentence: Passage
    clause: Clause
    item: bool
    statements: list[str] = field(default_factory=list)
    absorbed: bool = False
    """A neighbour's condition includes its words, as "lives in Wales or Scotland" does."""
    subject: bool = False
    """It only names the cases that a duty falls on."""
    duty: bool = False
    """It says what the cases that its sentence singles out must do."""


Provision = list[Slot]
"""A sentence, with the list items that continue it, or the question that it answers."""


def parted(sentence: Passage) -> list[Passage]:
    """What follows "except that" has an outcome of its own, and a list may run on in one line."""
    if cut := _PARTS.search(sentence.source.text, sentence.start + 1, sentence.end):
        return [replace(sentence, end=cut.start()), *parted(replace(sentence, start=cut.end()))]
    return [sentence]


def provisions(sentences: list[Passage]) -> list[Provision]:
    found: list[Provision] = []
    for sentence in sentences:
        last = found[-1] if found and found[-1][0].sentence.source is sentence.source else []
        if last and len(found) > 1 and only_closes(last) and _points_on(found[-2]) and MARKER.match(sentence.text):
            found[-2:] = last, found[-2]  # "... when all three hold. Otherwise refuse." stands before its list
            last = found[-1]
        item = _continues(sentence, last)
        slots = [Slot(sentence, clause, item) for clause in clauses(sentence.text, item)]
        if sentence.text.endswith("?"):
            slots = [Slot(sentence, Clause("main", sentence.text, sentence.text, aside="frame"), False)]
        elif slots and item and last and not last[-1].item:
            _lead_into(last, slots)
        if last and (item or (last[-1].sentence.text.endswith("?") and _ANSWERS.match(sentence.text))):
            last += slots
        elif slots:
            found.append(slots)
    return found


def _lead_into(lead: Provision, items: list[Slot]) -> None:
    """A list is one group, apart from the conditions of its lead-in; "if both tests are met" only points at it."""
    excepted = lead[-1].clause.link == "unless"
    items[0].clause = replace(items[0].clause, link="list" if excepted else "if")
    for slot in lead:
        if slot.clause.link != "main" and _POINTS_ON.search(slot.clause.body) and not thresholds(slot.clause.body):
            slot.clause = replace(slot.clause, aside="rest")


def _continues(sentence: Passage, provision: Provision) -> bool:
    """Whether a bulleted or numbered line is an item of the list before it, rather than a rule of its own."""
    if not (marker := MARKER.match(sentence.text)):
        return False
    own = sentence.text[marker.end() :]
    complete = own[:1].isupper() and own.endswith(".")
    if not provision:
        return not complete and not own.endswith(":")
    if provision[-1].item:
        earlier = MARKER.match(provision[-1].sentence.text)
        return not complete or bool(
            earlier and earlier[0][0].isdigit() == marker[0][0].isdigit() and _leads_in(provision)
        )
    return not complete or _leads_in(provision)


def _leads_in(provision: Provision) -> bool:
    text = provision[0].sentence.text
    return not provision[0].item and (
        not text.endswith(".") or bool(_POINTS_DOWN.search(text)) or _points_on(provision)
    )


def _points_on(provision: Provision) -> bool:
    """Whether its only condition is that of a list."""
    conditions = [slot.clause for slot in provision if slot.clause.link in OPENERS and not slot.item]
    return len(conditions) == 1 and conditions[0].aside == "rest" and bool(_ALL_OF.match(conditions[0].body))


def text_of(slots: list[Slot]) -> str:
    return " ".join(
        word for sentence in dict.fromkeys(slot.sentence for slot in slots) for word in sentence.text.split()
    )


def live(provision: Provision) -> list[Slot]:
    return [slot for slot in provision if not slot.clause.aside]


def only_closes(provision: Provision) -> bool:
    """Whether it has nothing but asides, or only gives the outcome for conditions that stand elsewhere."""
    rest = live(provision)
    if any(slot.clause.link in OPENERS or slot.item or limits(slot) for slot in rest):
        return False
    slots = [slot for slot in provision if slot.clause.aside != "frame"]
    points = any(slot.clause.aside and (slot is slots[0] or slot.clause.link in OPENERS) for slot in slots)
    return not rest or (points and not _ADDS.search(said(provision)))


def said(provision: Provision) -> str:
    """The provision without its asides, from which a small model would make conditions."""
    text, sentence = "", None
    listing = any(slot.item or (slot.clause.link == "if" and slot.clause.pause) for slot in provision)
    for slot in provision:
        if slot.clause.aside and not (listing and slot.clause.link in ("if", "unless")):
            continue
        gap = " * " if slot.item and slot.sentence is not sentence else ", " if slot.clause.pause and text else " "
        text += gap + re.sub(r"(?<!\S)\(\w{1,3}\) ", "", slot.clause.words) if slot.clause.words else ""
        sentence = slot.sentence
    text = re.sub(r"^(?:and|but) ", "", text.strip(" .!")).replace(" * ", ": * ", 1)
    return f"{text[:1].upper()}{text[1:]}."


def limits(slot: Slot) -> set[object]:
    """The thresholds that a case must meet. "You can get up to 26 weeks" only says how much is granted."""
    body = slot.clause.body
    grant = _GRANT.search(body) if slot.clause.link == "main" else None
    return set() if slot.clause.aside else thresholds(body[: grant.start()] if grant else body)


def with_duty(provision: Provision) -> Provision:
    """Cut at "must" or "needs", which parts the cases that a sentence singles out from what is asked of them."""
    for index, slot in enumerate(provision):
        verb = _DUTY.search(slot.clause.body)
        if not verb or slot.clause.aside or slot.item or slot.clause.link not in ("main", "who"):
            continue
        subject, predicate = slot.clause.cut_at(verb.start())
        duty = Slot(slot.sentence, predicate, False, duty=True)
        for later in provision[index + 1 :]:
            if later.clause.link in ("unless", "who") or (later.clause.link == "if" and not later.item):
                break
            later.duty = True
        return [*provision[:index], replace(slot, clause=subject, subject=True), duty, *provision[index + 1 :]]
    return provision
