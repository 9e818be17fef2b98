"""Has a small model list a rule's conditions, and ties each to the clause that it comes from."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from encevra.agents.asker import Asker
from encevra.agents.scopes.clauses import MARKER, Clause, clauses
from encevra.agents.words import affirm, content_words, extent, stems
from encevra.evidence.values import find_values
from encevra.tools.passages import Passage

_LINES = 'root ::= line ("\\n" line){0,11}\nline ::= "- " [^\\n]+'
_LINE = "root ::= [^\\n]+"
_DUTY = re.compile(r"\b(?:must|shall|needs? to|ha(?:s|ve) to)\b", re.IGNORECASE)
_RULE = re.compile(
    r"\b(?:must|shall|can|cannot|may|will|should|could|allows?|prohibited|permitted|exempt|available)\b(?! \d)"
)
_BINDS = re.compile(r"\b(?:if|unless|except|only|must|shall|exempt\w*|not|no|cannot|never|needs?|require\w*)\b", re.I)
_GRANT = re.compile(r"\b(?:can|may|will)\b.*\bup to\b", re.IGNORECASE)
_SENTENCE = re.compile(r"(?:the|an?|all|you|your)\b.*\b(?:is|are|was|were|has|have)\b \w", re.IGNORECASE)
_REFERS = re.compile(r"\b(?:it|its|they|their|them|such|that|which|this|these|following)\b", re.IGNORECASE)
_POINTERS = stems(
    "following apply applies one both either conditions criteria requirements met meet"
    " true hold below satisfied cases also each every"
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


Provision = list[Slot]
"""A sentence, with the list items that continue it."""


def provisions(sentences: list[Passage]) -> list[Provision]:
    found: list[Provision] = []
    for sentence in sentences:
        item = _continues(sentence, found[-1] if found else [])
        if not item or not found or (found[-1] and found[-1][0].sentence.source is not sentence.source):
            found.append([])
        parts = clauses(sentence.text, item)
        if parts and found[-1] and not found[-1][-1].item:
            parts[0] = replace(parts[0], link="if")  # a list is one group, apart from the conditions of its lead-in
        found[-1] += [Slot(sentence, clause, item) for clause in parts]
    return [provision for provision in found if provision]


def _continues(sentence: Passage, provision: Provision) -> bool:
    """Whether a bulleted or numbered line is an item of the list before it, rather than a rule of its own."""
    if not (marker := MARKER.match(sentence.text)):
        return False
    own = sentence.text[marker.end() :]
    complete = own[:1].isupper() and own.endswith(".")
    if not provision or provision[0].sentence.source is not sentence.source:
        return not complete
    if provision[-1].item:
        earlier = MARKER.match(provision[-1].sentence.text)
        return not complete or bool(
            earlier and earlier[0][0].isdigit() == marker[0][0].isdigit() and _leads_in(provision)
        )
    return not complete or _leads_in(provision)


def _leads_in(provision: Provision) -> bool:
    opening = provision[0]
    return not opening.item and (not opening.sentence.text.endswith(".") or "following" in opening.sentence.text)


def text_of(slots: list[Slot]) -> str:
    return " ".join(sentence.text for sentence in dict.fromkeys(slot.sentence for slot in slots))


async def list_conditions(asker: Asker, question: str, rule: list[Provision]) -> None:
    """Fill the slots. A small model drops clauses, so it is asked again about each one that it passed over."""
    asked = stems(question)
    slots = [slot for provision in rule for slot in provision if not slot.clause.idle]
    whole = [slot for slot in slots if _stands_alone(slot)]
    if any(stems(slot.clause.body) - asked - _POINTERS for slot in slots if slot not in whole):
        listed = await asker.write("scope", "steps/conditions", 300, _LINES, rule=text_of(slots), question=question)
        for line in listed.splitlines():
            _place(line.lstrip("-* "), slots, asked)
    for slot in whole:  # the rule's own words cannot be a wrong paraphrase
        if not slot.absorbed and not any(other.absorbed for other in slots[slots.index(slot) :][:2]):
            slot.statements = [affirm(slot.clause.body[0].upper() + slot.clause.body[1:])]
    for provision in rule:
        for slot in provision:
            if not slot.statements and not slot.absorbed and _may_set_condition(slot, provision, asked):
                text, words = text_of(provision), slot.clause.words
                named = await asker.write(
                    "scope", "steps/condition", 60, _LINE, rule=text, question=question, words=words
                )
                _place(named, [slot], asked)


def dropped(rule: list[Provision], question: str) -> list[str]:
    """The clauses that set a condition, and for which the model named none."""
    return [
        slot.clause.words
        for provision in rule
        for slot in provision
        if not slot.statements and not slot.absorbed and _may_set_condition(slot, provision, stems(question))
        # A sentence that neither restricts nor obliges, and in which two askings found no condition, only informs.
        if any(other.statements for other in provision) or _BINDS.search(text_of(provision))
    ]


def thresholds(text: str) -> set[object]:
    return {found.value for found in find_values(text) if found.relation != "=="}


def limits(slot: Slot) -> set[object]:
    """The thresholds that a case must meet. "You can get up to 26 weeks" only says how much is granted."""
    body = slot.clause.body
    grant = _GRANT.search(body) if slot.clause.link == "main" else None
    return set() if slot.clause.idle else thresholds(body[: grant.start()] if grant else body)


def _stands_alone(slot: Slot) -> bool:
    body = slot.clause.body
    return (
        slot.clause.link != "main"
        and bool(_SENTENCE.match(body))
        and not _REFERS.search(body)
        and not _RULE.search(body)
    )


def _may_set_condition(slot: Slot, provision: Provision, asked: frozenset[str]) -> bool:
    if limits(slot):
        return True
    if slot.clause.idle or not stems(slot.clause.body) - asked - _POINTERS:
        return False
    if slot.clause.link == "main":
        return not any(
            other.statements or other.clause.link in ("if", "unless", "who") or other.item for other in provision
        )
    if slot.clause.link == "list" and not slot.item:
        # After "Before starting work," or "Students who ...," the outcome goes on in a clause of its own.
        return any(other.clause.link in ("and", "or") for other in provision[provision.index(slot) :])
    # Before the first "if", an "and" or "or" joins outcomes, unless the main clause itself has a condition.
    earlier = provision[: provision.index(slot) + 1]
    return any(other.statements or other.clause.link in ("if", "unless", "who") or other.item for other in earlier)


def _place(line: str, slots: list[Slot], asked: frozenset[str]) -> None:
    """Put a statement in the clause whose rarer words it shares, unless it restates the rule or the question."""
    statement = affirm(line.strip())
    words = stems(statement)
    figures = [{found.value for found in find_values(text)} for text in (statement, text_of(slots))]
    if figures[0] - figures[1] or re.search(r"\b(?:if|unless)\b", statement):
        return
    spread = Counter(stem for slot in slots for stem in stems(slot.clause.body))

    def fit(slot: Slot) -> float:
        shared = words & stems(slot.clause.body)
        return sum((0.2 if stem in asked else 1) / spread[stem] for stem in shared) - 0.01 * len(slot.statements)

    slot = max(slots, key=fit)
    if slot.clause.link != "main":  # "must obtain consent" is checked as "did obtain consent"
        statement = _DUTY.sub("did", statement).replace("did be ", "is ")
    if slot.absorbed or _restates(statement, slot):
        return
    if not (words - asked) & stems(slot.clause.body) and not thresholds(statement) & limits(slot):
        return
    statement = _compared_as(statement, affirm(slot.clause.body))
    slot, *spanned = _run(statement, slot, slots)
    for other in spanned:
        other.absorbed, other.statements = True, []
    for index, known in enumerate(slot.statements):
        if thresholds(known) & thresholds(statement) or words <= stems(known) or stems(known) <= words:
            slot.statements[index] = max(known, statement, key=lambda text: len(stems(text) & stems(slot.clause.body)))
            return
    slot.statements.append(statement)


def _compared_as(statement: str, clause: str) -> str:
    """A small model turns "less than" round, so where the two differ the statement gets the rule's words back."""
    written = {found.value: found for found in find_values(clause) if found.relation != "=="}
    for found in reversed(find_values(statement)):
        if (right := written.get(found.value)) and right.relation != found.relation:
            start, end = extent(found)
            statement = statement[:start] + clause[slice(*extent(right))] + statement[end:]
    return statement


def _restates(statement: str, slot: Slot) -> bool:
    if _DUTY.search(statement):
        return True
    if slot.clause.link != "main":
        return False
    own = stems(slot.clause.body)
    copied = len(own & stems(statement)) >= 0.85 * len(own) and not _DUTY.search(slot.clause.body)
    return copied or bool(_RULE.search(statement))


def _run(statement: str, slot: Slot, slots: list[Slot]) -> list[Slot]:
    """The clauses around this one that the statement takes in whole, as "lives in Wales or Scotland" does."""

    def joined(index: int) -> bool:
        """Whether the statement runs on from the clause before this one."""
        if not 0 < index < len(slots) or slots[index].sentence is not slots[index - 1].sentence:
            return False
        clause = slots[index].clause
        inside = clause.link in ("and", "or", "list") and stems(clause.body) <= stems(statement)
        return inside and _tail(slots[index - 1].clause.body) <= stems(statement) and not clause.negated

    start = end = slots.index(slot)
    if re.search(r"\b(?:and|or)\b", statement):
        while joined(start):
            start -= 1
        while joined(end + 1):
            end += 1
    return slots[start : end + 1]


def _tail(text: str) -> frozenset[str]:
    return stems(" ".join(content_words(text)[-1:]))
