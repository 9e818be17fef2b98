"""Reads what a provision does beside the main rule, and changes both drafts to match."""

import re

from encevra.agents.scopes.clauses import OPENERS
from encevra.agents.scopes.effects import LIFTS, REPLACES, Limit, limited, mentioned, move, new_limit, push, swap
from encevra.agents.scopes.listing import list_conditions
from encevra.agents.scopes.provisions import Provision, live, said, text_of, with_duty
from encevra.agents.scopes.structure import join, negate, split
from encevra.agents.scopes.variables import with_limit
from encevra.agents.scopes.writer import OBLIGES, Writer, proper, terms
from encevra.agents.words import content_words, stems
from encevra.documents.figures import find_values
from encevra.logic.expressions import literals, names

_BURDEN = re.compile(rf"{OBLIGES.pattern}|\b(?:charged|liable|compulsory|mandatory|payable|apply)\b", re.IGNORECASE)
_DEFINES = re.compile(r"\b(?:is|are|means) \d+ (?!\w+ old)")
_EXEMPTS = re.compile(r"\b(?:not appl|exempt)", re.IGNORECASE)
_FURTHER = re.compile(r"\b(?:in addition|also|as well)\b|without (?:charge|paying)", re.IGNORECASE)
_ALSO_MUST = re.compile(r"\b(?:must also|also (?:must|needs?|ha(?:ve|s) to))\b", re.IGNORECASE)
_NAMES_CONDITION = re.compile(r"\bthe ([\w -]{1,30}) (?:requirement|condition|criterion|limit|minimum|test|deadline)\b")
_DISCRETION = re.compile(
    r"((?:The|An?|Your) [\w ]{3,30}?) (?:may|can) ((?:waive|excuse|exempt|lift) [^,.]+?)(?= for\b|[,.])"
)
_DISCOUNTS = re.compile(
    r"\bof no effect|\b(?:\w*not|\w+n[’']t) (?:count(?:ed)?|satisfy|suffice|enough|sufficient|a substitute"
    r"|be (?:added|combined|counted)|meet (?:this|that|the) (?:\w+ )?(?:requirement|condition))"
    r"|\b(?:no substitute|insufficient)\b",
    re.IGNORECASE,
)


async def amend(writer: Writer, provision: Provision) -> None:
    text = said(provision)
    if discount := _DISCOUNTS.search(text):
        writer.leave_out(provision, text[: discount.start()], cited_only=True)
    elif limit := new_limit(_before_conditions(provision), writer.first, writer.variables, writer.question):
        await _move_limit(writer, provision, limit)
    elif discretion := _DISCRETION.match(text):
        # What matters is whether they did.
        provision = [next((slot for slot in provision if slot.clause.link == "main"), provision[0])]
        provision[0].statements = [discretion.expand(r"\1 did \2")]
        await _change(writer, provision, discretion[2])
    else:
        provision = provision if LIFTS.search(text) else with_duty(provision)
        lacking = await list_conditions(writer.asker, writer.question, provision, writer.known)
        if any(slot.statements for slot in provision):
            if any(slot.clause.link in OPENERS for slot in live(provision)) and not (
                LIFTS.search(text) or limited(text, writer.first)
            ):
                # Beside a new condition, one that the main rule also sets is part of the same test.
                lacking = await list_conditions(writer.asker, writer.question, provision, "")
            await _change(writer, provision, _effect_words(provision))
        elif writer.announces(text):
            return
        else:
            writer.leave_out(provision, text)
        writer.lacks(lacking)
        figures = {found.value for found in find_values(text) if found.unit} - set(literals(writer.first))
        tests = [variable.test for variable in writer.variables.values() if variable.test]
        if (REPLACES.search(text) or _DEFINES.search(text)) and figures - {
            value for test in tests for value in literals(test)
        }:
            writer.faults.append(f'"{text}" may replace another limit.')


async def _move_limit(writer: Writer, provision: Provision, limit: Limit) -> None:
    known = f"{writer.known} At least {limit.new.value}."
    writer.lacks(await list_conditions(writer.asker, writer.question, provision, known))
    for slot in provision:
        slot.statements = [
            each for each in slot.statements if not {limit.old, limit.new.value} & {f.value for f in find_values(each)}
        ]
    lettered = await writer.take_in(provision, frozenset({limit.new.value}))
    cases = lettered.expand(lettered.applies(provision))
    decisions = [move(decision, limit, cases) for decision in (writer.first, writer.second)]
    for name, old in list(writer.variables.items()):
        if limit.variable in old.parts and limit.old in literals(old.test or "True"):
            new = with_limit(old, limit, provision[0].sentence.quote, writer.variables)
            decisions = [swap(decision, name, new, cases) for decision in decisions]
            if new not in names(decisions[0]):
                writer.faults.append(f'The limit in "{said(provision)}" is not computed.')
    writer.first, writer.second = decisions


async def _change(writer: Writer, provision: Provision, effect: str) -> None:
    """For the cases that it singles out, it opens a way, bars one, lifts a condition, or asks one thing more."""
    text, full, question = said(provision), text_of(provision), writer.question
    lifting = bool(LIFTS.search(text) or (" without " in text and not _FURTHER.search(full)))
    targets = limited(text, writer.first) or mentioned(effect, writer.variables, question, loosely=lifting)
    if "in addition" in full.casefold() or _lifts_outcome(text, question):
        targets = frozenset()
    rivals = [targets, targets]
    if lifting and not targets and len(writer.variables) > 1 and (named := _NAMES_CONDITION.search(text)):
        # It is not plain which condition is meant, so each draft takes another and the two must agree on the facts.
        meant = [name for name, each in writer.variables.items() if stems(named[1]) & stems(each.text)]
        meant = meant if len(meant) > 1 else list(writer.variables)
        rivals = [frozenset(meant[:1]), frozenset(meant[1:])]
    lifts = bool(rivals[0] and lifting)
    to_yes = await _direction(writer, provision, lifts=lifts)
    if to_yes and not lifts and not limited(text, writer.first):
        rivals = [frozenset()] * 2  # another way to yes stands by itself
    if not (to_yes and writer.obliges(text)):  # in "tagged fish must be released", what must be done is the outcome
        for slot in provision:
            slot.statements = [] if slot.duty else slot.statements
    lettered = await writer.take_in(provision)
    if not lettered.letters:
        writer.lacks([text.rstrip(".")])
        return
    cases = lettered.applies([slot for slot in provision if not slot.duty])
    duty = lettered.applies([slot for slot in provision if slot.duty])
    singled = lettered.applies([slot for slot in provision if slot.clause.link == "main" and not slot.duty])
    others = provision[0].clause.aside == "rest"
    if to_yes and not duty and not lifts and not others and singled not in ("", cases) and writer.obliges(text):
        # "Guests may come only if invited" may or may not spare guests the main rule, and each draft takes one view.
        unmet, cases = (lettered.expand(each) for each in (join("and", [singled, negate(cases)]), cases))
        writer.first = push(push(writer.first, unmet, to_yes=False), cases, to_yes=True)
        writer.second = push(writer.second, unmet, to_yes=False)
        return
    if not any(term.letter for term in split(terms(provision, lettered.letters))[0]):
        cases, to_yes = negate(cases), not to_yes  # of "all others pay, except X", only the exception is new
    elif to_yes and not lifts and not others and writer.obliges(proper(provision)):
        cases, to_yes = join("and", [cases, negate(duty)]) if duty else negate(cases), False
        rivals = [frozenset()] * 2
    other = cases
    if not lifts and not duty and (len(lettered.letters) > 1 or not _EXEMPTS.search(text)):
        other = await writer.reread(provision, lettered, cases if to_yes else negate(cases))
        other = other if to_yes else negate(other)
    writer.first, writer.second = (
        push(decision, lettered.expand(each), to_yes=to_yes, targets=targets)
        for decision, each, targets in zip((writer.first, writer.second), (cases, other), rivals, strict=True)
    )
    writer.grants = to_yes


async def _direction(writer: Writer, provision: Provision, *, lifts: bool) -> bool:
    """Whether meeting the provision counts for yes."""
    text = said(provision)
    if lifts and not _BURDEN.search(writer.question):
        return True
    if re.search(r"\bwaive[sd]?\b", text) and _lifts_outcome(text, writer.question) and _BURDEN.search(writer.question):
        return False
    if _EXEMPTS.search(proper(provision)) and not re.search(r"exemption|exempt\b.*\?", f"{text} {writer.question}"):
        return not writer.grants
    return bool(writer.obliges(text) and _ALSO_MUST.search(text)) or await writer.outcome(provision)


def _before_conditions(provision: Provision) -> str:
    """Its words outside any "if", "unless" or "who"."""
    words, inside = [], False
    for slot in live(provision):
        inside = slot.clause.link != "main" and (inside or slot.clause.link in OPENERS or slot.item)
        words += [] if inside else [slot.clause.words]
    return " ".join(words)


def _lifts_outcome(text: str, question: str) -> bool:
    """Whether what is waived is the very thing asked about, as a fee may be, and not one of its conditions."""
    cue = LIFTS.search(text)
    lifted = re.split(r" (?:for|if|when|where|in|on)\b", text[cue.end() :])[0] if cue else ""
    return bool(stems(lifted) & stems(question)) and len(stems(lifted) - stems(question)) < 2


def _effect_words(provision: Provision) -> str:
    """What is left of a provision without the cases that it singles out."""
    stated = stems(" ".join(statement for slot in provision for statement in slot.statements))
    return " ".join(word for word in content_words(said(provision)) if not stems(word) <= stated)
