"""Ties a statement that a small model wrote to the clause that it comes from, or throws it out."""

import re
from collections import Counter

from encevra.agents.scopes.clauses import FINITE
from encevra.agents.scopes.provisions import Slot, limits, text_of
from encevra.agents.words import affirm, content_words, extent, stems, thresholds
from encevra.documents.figures import find_values

_DUTY = re.compile(r"\b(?:must|shall|needs? to|ha(?:s|ve) to)\b", re.IGNORECASE)
_RULE = re.compile(
    r"\b(?:must|shall|can|cannot|may|will|should|could|needs?|allows?|allowed|prohibited|permitted|exempt|excused"
    r"|excluded|entitled|eligible|required|compulsory|available|wants|wishes)\b(?! \d)"
)
_CASTS = re.compile(r".* is the \w+\W*$")
_OUTCOME_ENDS = re.compile(r" (?:for|to|on|by|if|from|any|every|each|all|that|with|at|when|of)\b| in (?!free)|$")


def place(line: str, slots: list[Slot], question: str) -> Slot | None:
    """Put a statement in the clause whose rarer words it shares, unless it restates the rule or the question."""
    statement = affirm(line.strip())
    words, asked = stems(statement), stems(question)
    figures = [{found.value for found in find_values(text)} for text in (statement, f"{question} {text_of(slots)}")]
    if figures[0] - figures[1] or re.search(r"\b(?:if|unless|in question)\b", statement):
        return None
    spread = Counter(stem for slot in slots for stem in stems(slot.clause.body))

    def fit(slot: Slot) -> float:
        own = stems(slot.clause.body)
        rarity = sum((0.2 if stem in asked else 1) / spread[stem] for stem in words & own)
        return rarity + 0.1 * len(words & own) / max(len(own), 1) - 0.01 * len(slot.statements)

    slot = max(slots, key=fit)
    main = next((other for other in slots if other.clause.link == "main" and not other.duty), None)
    main = slot if slot.clause.link == "main" and not slot.duty else main
    if main and demand(main, slots, question):
        main = None
    if main and (slot is main or (slot.clause.link == "list" and slots.index(slot) < slots.index(main))):
        if _restates(statement, main, question):
            return None
    else:  # "must obtain consent" is checked as "did obtain consent"
        statement = re.sub(r"\bneeds\b", "has", _DUTY.sub("did", statement)).replace("did be ", "is ")
    if slot.absorbed or not (
        (words - asked) & stems(slot.clause.body) or thresholds(statement) & limits(slot) or slot.clause.negated
    ):
        return None
    statement = _compared_as(statement, affirm(slot.clause.body))
    slot, *spanned = _run(statement, slot, slots)
    for other in spanned:
        other.absorbed, other.statements = True, []
    for index, known in enumerate(slot.statements):
        if thresholds(known) & thresholds(statement) or words <= stems(known) or stems(known) <= words:
            slot.statements[index] = max(known, statement, key=lambda text: len(stems(text) & stems(slot.clause.body)))
            return slot
    slot.statements.append(statement)
    return slot


def demand(slot: Slot, slots: list[Slot], question: str) -> str:
    """What a main clause says must be done, where that is the condition and not the thing asked about."""
    duty = re.search(r"\b(?:must|shall) (?!not\b|be\b)((\w+) .*?)(?= that | which |$)", slot.clause.body)
    other = any(each.clause.link in ("if", "who") or each.item or each.duty for each in slots)
    other |= bool(re.search(r"\b(?:for|to|on) (?:any|every|each) .*\b(?:which|that)\b", slot.clause.body))
    if not duty or other or slot.clause.link != "main" or _DUTY.search(question) or stems(duty[2]) & stems(question):
        return ""
    return duty[1]


def _compared_as(statement: str, clause: str) -> str:
    """A small model turns "less than" round, so where the two differ the statement gets the rule's words back."""
    written = {found.value: found for found in find_values(clause) if found.relation != "=="}
    for found in reversed(find_values(statement)):
        if (right := written.get(found.value)) and right.relation != found.relation:
            start, end = extent(found)
            statement = statement[:start] + clause[slice(*extent(right))] + statement[end:]
    return statement


def _restates(statement: str, slot: Slot, question: str) -> bool:
    """Whether it gives the outcome of a main clause, or only says who plays which part in it."""
    body, words = slot.clause.body, stems(statement)
    if _DUTY.search(statement) or _RULE.search(statement) or _CASTS.match(statement):
        return True
    own = stems(body)
    copied = len(own & words) >= 0.85 * len(own) and len(own) > 3 and not _DUTY.search(body)
    if thresholds(statement):
        return copied and bool(stems(question) & own)
    asked_for = stems(" ".join([word for word in content_words(question) if word in question][-2:]))
    outcome: frozenset[str] = frozenset()
    if (
        (verb := FINITE.search(body))
        and not _DUTY.search(body)
        and not re.search(r"\b(?:that|which) $", body[: verb.start()])
    ):
        predicate = body[verb.start() :]
        outcome = stems(_OUTCOME_ENDS.split(predicate)[0]) - stems(body[: verb.start()]) - stems("longer")
    elif verb := re.search(r"\b(?:must|shall)(?: be| not| \w+ly)* (\w+)", body):
        outcome = stems(verb[1]) & stems(question)
    said_of_it = stems(" ".join(statement.split()[3:]))
    return copied or bool(outcome and outcome <= words) or bool(asked_for and asked_for <= said_of_it)


def _run(statement: str, slot: Slot, slots: list[Slot]) -> list[Slot]:
    """The clauses around this one that the statement takes in whole, as "lives in Wales or Scotland" does."""

    def joined(index: int) -> bool:
        """Whether the statement runs on from the clause before this one."""
        if not 0 < index < len(slots) or slots[index].sentence is not slots[index - 1].sentence:
            return False
        clause = slots[index].clause
        inside = clause.link in ("and", "or", "list") and stems(clause.body) <= stems(statement)
        # Code compares a figure, and could not if the statement had an alternative inside it.
        apart = clause.negated or (thresholds(statement) and len(stems(clause.body)) > 1)
        return inside and _tail(slots[index - 1].clause.body) <= stems(statement) and not apart

    start = end = slots.index(slot)
    if re.search(r"\b(?:and|or)\b", statement):
        while joined(start):
            start -= 1
        while joined(end + 1):
            end += 1
    return slots[start : end + 1]


def _tail(text: str) -> frozenset[str]:
    return stems(" ".join(content_words(text)[-1:]))
