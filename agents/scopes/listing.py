"""Has a small model list a rule's conditions, and ties each to the clause that it comes from."""

import re
from collections import Counter
from dataclasses import dataclass, field

from encevra.agents.asker import Asker
from encevra.agents.scopes.clauses import BULLET, Clause, clauses
from encevra.agents.words import affirm, stems
from encevra.evidence.values import find_values
from encevra.tools.passages import Passage

_LINES = 'root ::= line ("\\n" line){0,11}\nline ::= "- " [^\\n]+'
_LINE = "root ::= [^\\n]+"
_DUTY = re.compile(r"\b(?:must|shall|needs? to|ha(?:s|ve) to)\b", re.IGNORECASE)
_SENTENCE = re.compile(r"(?:the|an?|all|you|your)\b.*\b(?:is|are|was|were|has|have)\b \w", re.IGNORECASE)
_REFERS = re.compile(r"\b(?:it|its|they|their|them|such|that|which|this|these|following)\b", re.IGNORECASE)
_POINTERS = stems(
    "following apply applies one both either conditions criteria requirements met meet true also each every"
)


@dataclass(eq=False)
class Slot:
    """A clause, and the conditions that it sets."""

    sentence: Passage
    clause: Clause
    statements: list[str] = field(default_factory=list)
    absorbed: bool = False
    """A neighbour's condition includes its words, as "lives in Wales or Scotland" does."""


Provision = list[Slot]
"""A sentence, with the list items that continue it."""


def provisions(sentences: list[Passage]) -> list[Provision]:
    found: list[Provision] = []
    for sentence in sentences:
        if not found or not BULLET.match(sentence.text):
            found.append([])
        found[-1] += [Slot(sentence, clause) for clause in clauses(sentence.text)]
    return [provision for provision in found if provision]


def text_of(slots: list[Slot]) -> str:
    return " ".join(sentence.text for sentence in dict.fromkeys(slot.sentence for slot in slots))


async def list_conditions(asker: Asker, question: str, rule: list[Provision]) -> None:
    """Fill the slots. A small model drops clauses, so it is asked again about each one that it passed over."""
    slots = [slot for provision in rule for slot in provision]
    asked = stems(question)
    slots = [slot for slot in slots if not slot.clause.idle]
    whole = [slot for slot in slots if _stands_alone(slot.clause)]
    if any(stems(slot.clause.body) - asked - _POINTERS for slot in slots if slot not in whole):
        listed = await asker.write("scope", "steps/conditions", 300, _LINES, rule=text_of(slots), question=question)
        for line in listed.splitlines():
            if not _DUTY.search(line):
                _place(affirm(line.lstrip("-* ").strip()), slots, asked)
    for slot in whole:  # the rule's own words cannot be a wrong paraphrase
        slot.statements = [affirm(slot.clause.body[0].upper() + slot.clause.body[1:])]
    for provision in rule:
        for index, slot in enumerate(provision):
            if slot.statements or not _sets_condition(slot, provision, asked):
                continue
            neighbours = [
                statement for other in provision[max(0, index - 2) : index + 3] for statement in other.statements
            ]
            if slot.clause.link != "unless" and any(_includes(statement, slot.clause) for statement in neighbours):
                slot.absorbed = True
                continue
            text, words = text_of(provision), slot.clause.words
            named = await asker.write("scope", "steps/condition", 60, _LINE, rule=text, question=question, words=words)
            _place(affirm(named), [slot], asked)


def dropped(rule: list[Provision], question: str) -> list[str]:
    """The clauses that set a condition, and for which the model named none."""
    return [
        slot.clause.words
        for provision in rule
        for slot in provision
        if not slot.statements and not slot.absorbed and _sets_condition(slot, provision, stems(question))
    ]


def thresholds(text: str) -> set[object]:
    return {found.value for found in find_values(text) if found.relation != "=="}


def _stands_alone(clause: Clause) -> bool:
    plain = not _REFERS.search(clause.body) and not _DUTY.search(clause.body)
    return clause.link != "main" and plain and bool(_SENTENCE.match(clause.body))


def _includes(statement: str, clause: Clause) -> bool:
    return stems(clause.body) <= stems(statement)


def _sets_condition(slot: Slot, provision: Provision, asked: frozenset[str]) -> bool:
    if slot.clause.idle:
        return False
    if thresholds(slot.clause.body):
        return True
    if not stems(slot.clause.body) - asked - _POINTERS:
        return False
    if slot.clause.link == "main":
        return not any(other.statements or other.clause.link != "main" for other in provision)
    # After "Before starting work," or "Students who ...," the outcome goes on in a clause of its own.
    return slot.clause.link != "list" or bool(BULLET.match(slot.sentence.text)) or not _continues(slot, provision)


def _continues(slot: Slot, provision: Provision) -> bool:
    return not any(other.clause.link in ("and", "or") for other in provision[provision.index(slot) :])


def _place(statement: str, slots: list[Slot], asked: frozenset[str]) -> None:
    """Put a statement in the clause whose rarer words it shares. One that only restates the question is left out."""
    if {found.value for found in find_values(statement)} - {found.value for found in find_values(text_of(slots))}:
        return  # the model has made up a figure
    words = stems(statement)
    spread = Counter(stem for slot in slots for stem in stems(slot.clause.body))

    def fit(slot: Slot) -> float:
        shared = words & stems(slot.clause.body)
        return sum((0.2 if stem in asked else 1) / spread[stem] for stem in shared) - 0.01 * len(slot.statements)

    slot = max(slots, key=fit)
    if not (words - asked) & stems(slot.clause.body) and not thresholds(statement) & thresholds(slot.clause.body):
        return
    for index, other in enumerate(slot.statements):
        if thresholds(other) & thresholds(statement) or words <= stems(other) or stems(other) <= words:
            slot.statements[index] = max(other, statement, key=lambda text: len(stems(text) & stems(slot.clause.body)))
            return
    slot.statements.append(statement)
