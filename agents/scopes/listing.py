"""Has a small model list a provision's conditions, and checks each against the clause that it comes from."""

import re
from collections.abc import Iterator
from itertools import takewhile

from encevra.agents.asker import Asker
from encevra.agents.scopes.clauses import FINITE, OPENERS
from encevra.agents.scopes.novelty import is_known, novel
from encevra.agents.scopes.placing import demand, place
from encevra.agents.scopes.provisions import Provision, Slot, limits, live, said
from encevra.agents.words import affirm, extent, stems, thresholds
from encevra.documents.figures import find_values

_LINES = 'root ::= line ("\\n" line){0,11}\nline ::= "- " [^\\n]+'
_LINE = "root ::= [^\\n]+"
_SENTENCE = re.compile(r"(?:we|the|an?|all|another|someone|there)\b.*\b(?:is|are|was|were|has|have)\b \w", re.I)
_REFERS = re.compile(
    r"\b(?:you|your|he|she|his|her|it|its|they|their|them|such|this|these|there(?! (?:is|are)))\b", re.I
)
_NARROWS = re.compile(
    r"\b(?:for|to|on|by) (?:all |any |every |our )?((?:\w+-\w+|[a-z]+(?:ed|ent|al|ary|ive)) [a-z]+s)\b"
    r"|\b(?:that|which) (\w+ .+)"
)
_MODAL = re.compile(r"^(?:(?:will |also |still )*(?:must|shall|needs? to|ha(?:ve|s) to) (?:also |still )?)", re.I)


async def list_conditions(asker: Asker, question: str, provision: Provision, known: str) -> list[str]:
    """Fill the slots with what `known` lacks. Returns the words that set a condition for which none was named.

    A small model drops clauses and bends others. It is asked again about each, and then the rule's own words stand.
    """
    slots = [slot for slot in live(provision) if slot.clause.body]
    text, before = said(provision), f"{question} {known}"
    repeated: set[Slot] = set()

    def take(line: str, among: list[Slot]) -> None:
        if slot := place(line.lstrip("-* "), among, question):
            if known or slot.clause.link == "main":
                slot.statements = [each for each in slot.statements if novel(each, before) & novel(text, before)]
            repeated.add(slot)

    async def ask_again(slot: Slot, words: str) -> None:
        values = {"rule": text, "question": question, "words": words}
        take(await asker.write("scope", "steps/condition", 60, _LINE, **values), [slot])

    if any(novel(slot.clause.body, before) or slot.clause.link in OPENERS for slot in slots if not _stands_alone(slot)):
        listed = await asker.write("scope", "steps/conditions", 300, _LINES, rule=text, question=question)
        for line in listed.splitlines():
            take(line, slots)
    lacking = []
    for slot in slots:
        if slot.absorbed:
            continue
        if _is_condition(slot, slots, before, first=not known):
            slot.statements = _needed(slot)
            if _stands_alone(slot) or not _is_faithful(slot, slots):
                slot.statements = []
            if not slot.statements and not _stands_alone(slot):
                await ask_again(slot, slot.clause.words)
            if not _is_faithful(slot, slots):
                slot.statements = [_own_words(slot)]
            continue
        if slot.clause.link != "main" and not slot.clause.body.casefold().startswith(("on ", "for ", "in ", "during ")):
            slot.statements = slot.statements if _joins_main(slot, slots) else []
        alone = slot.clause.link == "main" and not any(
            other.statements or other.clause.link in OPENERS for other in slots if not other.duty
        )
        after = slots[slots.index(slot) + 1 :][:1]
        alone |= slot.clause.link == "main" and any(each.clause.link == "or" and each.statements for each in after)
        whole = [slot.clause.words] if alone and slot not in repeated and novel(slot.clause.body, before) else []
        demanded = [words for words in [demand(slot, slots, question)] if words and not thresholds(words)]
        for words in [*demanded, *_narrowing(slot, before)] or whole:
            if not _covers(slot, words, before, whole=bool(whole)):
                await ask_again(slot, words)
            if not _covers(slot, words, before, whole=bool(whole)) and not (whole and known and slot in repeated):
                if statement := _as_statement(slot, words):
                    slot.statements.append(statement)
                else:
                    lacking.append(words)
    return lacking


def _is_condition(slot: Slot, slots: list[Slot], known: str, *, first: bool) -> bool:
    """Whether the whole clause is one, as a clause under an "if" is."""
    clause, place = slot.clause, slots.index(slot)
    if not novel(clause.body, known) and not (first and (clause.negated or slot.item) and clause.link != "main"):
        return False
    if slot.duty or slot.item or clause.link in OPENERS:
        return True
    if clause.link == "main":
        return False
    if clause.link == "list":
        # After "Before starting work," or "Students who ...," the outcome goes on in a clause of its own.
        run = takewhile(lambda other: other.clause.link in ("list", "and", "or"), slots[place:])
        if all(other.clause.link == "list" for other in run) and not limits(slot):
            return False
    # Before the first "if", an "and" or "or" joins outcomes, unless the main clause itself has a condition.
    earlier = slots[:place]
    return bool(limits(slot)) or any(
        other.statements or other.clause.link in OPENERS or other.item for other in earlier
    )


def _as_statement(slot: Slot, words: str) -> str:
    """A relative clause, or a bare subject, in the rule's own words."""
    if not thresholds(words) and re.search(rf"\b(?:that|which) {re.escape(words)}", slot.clause.body):
        return f"It {affirm(words)}"
    bare = words == slot.clause.words and len(words.split()) < 6 and not FINITE.search(words) and slot.subject
    return f"This is a case of {words[0].lower()}{words[1:]}" if bare else ""


def _joins_main(slot: Slot, slots: list[Slot]) -> bool:
    return any(other.clause.link == "main" for other in slots[: slots.index(slot)])


def _narrowing(slot: Slot, known: str) -> Iterator[str]:
    """The words inside a clause that narrow it: a limit, a relative clause, or "to permanent staff"."""
    body = slot.clause.body
    for found in find_values(body):
        if found.value in limits(slot) - thresholds(known):
            start, end = extent(found)
            yield " ".join([*body[:start].split()[-2:], body[start:end]])
    for match in _NARROWS.finditer(body):
        words = match[1] or match[2]
        if not thresholds(words) and novel(words.split()[0] if match[1] else words, known):
            yield words


def _covers(slot: Slot, words: str, known: str, *, whole: bool) -> bool:
    stated = " ".join(slot.statements)
    if figures := thresholds(words):
        return figures <= {found.value for found in find_values(stated)}
    return (
        bool(stated)
        if whole
        else 2 * len(novel(words, f"{known} {stated}")) <= len(novel(words, known)) and bool(stated)
    )


def _stands_alone(slot: Slot) -> bool:
    """Whether the clause is a statement as it stands. The rule's own words cannot be a wrong paraphrase."""
    clause = slot.clause
    clausal = clause.link == "if" or clause.words.casefold().startswith("unless ")
    opens = clausal and not slot.item and len(clause.body.split()) > 2
    speaks = clause.body.casefold().startswith("we ")
    whole = (opens or _SENTENCE.match(clause.body)) and not _REFERS.search(clause.body)
    return clause.link != "main" and not slot.duty and bool(whole or speaks)


def _needed(slot: Slot) -> list[str]:
    """Its statements, less any that takes nothing from the clause that a fuller one does not."""
    taken = {statement: stems(statement) & stems(slot.clause.body) for statement in slot.statements}
    return [statement for statement in taken if not any(taken[statement] < other for other in taken.values())]


def _is_faithful(slot: Slot, slots: list[Slot]) -> bool:
    """Whether the statements keep nearly all of the clause, and take in no later one."""
    body, stated = _own_words(slot), " ".join(slot.statements)
    own, kept = stems(body) & stems(slot.clause.body) - stems("either both any"), stems(stated)
    later = [other for other in slots[slots.index(slot) + 1 :] if not other.absorbed and other.clause.link != "main"]
    foreign = [stems(other.clause.body) - own for other in later]
    return (
        bool(stated)
        and sum(is_known(stem, kept) for stem in own) >= 0.7 * len(own)
        and thresholds(body) <= {found.value for found in find_values(stated)}
        and ("without" in body) == ("without" in stated)
        and not any(len(words) > 1 and words <= kept for words in foreign)
    )


def _own_words(slot: Slot) -> str:
    body = (
        re.sub(r"^(?:also )?needs?\b(?! to)", "has", _MODAL.sub("", slot.clause.body))
        if slot.duty
        else slot.clause.body
    )
    body = affirm(re.sub(r"\beither |^without (?:being )?", "", body))
    if slot.clause.link == "unless" and len(body.split()) < 4 and not FINITE.search(body):
        given = slot.clause.words.casefold().startswith("without")
        body = f"there is {body}" if given else f"this is a case of {re.sub(r'^(?:to|for|on|in) ', '', body)}"
    return body[:1].upper() + body[1:]
