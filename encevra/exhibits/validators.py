"""Validators of an exhibit's ledger. One may only flag it; the other writes it again."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import NamedTuple

from pydantic import Field

from encevra.agents.asker import Asker
from encevra.evidence.packet import excerpt
from encevra.exhibits.instruments import EFFECT, Condition, ExhibitLedger, Window, misquoted
from encevra.frozen import Frozen
from encevra.prompts import Messages

FLAG_TOKENS, REWRITE_TOKENS = 800, 2_500
CLAUSE_CHARACTERS = 420
ADD, DROP, BELIEVE = 0.5, 0.7, 0.9
"""How likely a small model must find it that a clause is a condition, that it is none, and that evidence proves one.
The last two lead toward release, so they need more."""


class Flags(Frozen):
    flags: tuple[str, ...] = Field(description="One sentence for each fault of the ledger. Empty if it has none.")


class _Repair(NamedTuple):
    fault: str
    old: Condition | None
    new: Condition | None


class Validators(NamedTuple):
    flag: Callable[[Asker, Window, ExhibitLedger], Awaitable[tuple[str, ...]]]
    rewrite: Callable[[Asker, Window, ExhibitLedger], Awaitable[ExhibitLedger]]


async def _flag_in_one_call(asker: Asker, window: Window, ledger: ExhibitLedger) -> tuple[str, ...]:
    return (await asker.extract(Flags, "flag", _whole(asker, window, ledger, rewrite=False), FLAG_TOKENS)).flags


async def _rewrite_in_one_call(asker: Asker, window: Window, ledger: ExhibitLedger) -> ExhibitLedger:
    def verbatim(rewritten: ExhibitLedger) -> None:
        if problems := misquoted(rewritten, window):
            raise ValueError("; ".join(problems))

    messages = _whole(asker, window, ledger, rewrite=True)
    return await asker.extract(ExhibitLedger, "rewrite", messages, REWRITE_TOKENS, verbatim)


async def _flag_in_steps(asker: Asker, window: Window, ledger: ExhibitLedger) -> tuple[str, ...]:
    return tuple([repair.fault async for repair in _repairs(asker, window, ledger)])


async def _rewrite_in_steps(asker: Asker, window: Window, ledger: ExhibitLedger) -> ExhibitLedger:
    repairs = [repair async for repair in _repairs(asker, window, ledger)]
    kept = [each for each in ledger.conditions if all(repair.old != each for repair in repairs)]
    return ExhibitLedger(conditions=(*kept, *(repair.new for repair in repairs if repair.new)))


VALIDATORS = {
    "whole": Validators(_flag_in_one_call, _rewrite_in_one_call),
    "steps": Validators(_flag_in_steps, _rewrite_in_steps),
}
"""By a profile's `reading`."""


def _whole(asker: Asker, window: Window, ledger: ExhibitLedger, rewrite: bool) -> Messages:
    parts = [window.text(span) for span in window.spans]
    return asker.messages("exhibits/validate", parts=parts, ledger=ledger.model_dump_json(indent=1), rewrite=rewrite)


async def _repairs(asker: Asker, window: Window, ledger: ExhibitLedger) -> AsyncIterator[_Repair]:
    """A small model's way. Questions of one kind are asked together, so that the server keeps their shared examples."""

    async def starts_on(clause: str) -> dict[str, float]:
        return await asker.choose(
            ("event", "date", "nothing"), "starts_on", "exhibits/condition", clause=_clipped(clause)
        )

    real = []
    for condition in ledger.conditions:
        chances = await starts_on(condition.quote)
        # A model that says none of the words has not said that the condition can go.
        if chances["date"] + chances["nothing"] > DROP:
            yield _Repair(f"{excerpt(condition.quote)} is no condition to effectiveness", condition, None)
        else:
            real.append(condition)
    for sentence in window.sentences:
        words = window.text(sentence)
        unlisted = EFFECT.search(words) and _is_clause(words) and not window.lists(ledger, sentence)
        if unlisted and (await starts_on(words))["event"] > ADD:
            missed = Condition(quote=words, status="NOT_ESTABLISHED")
            yield _Repair(f"the ledger leaves out {excerpt(words)}", None, missed)
    for condition in (each for each in real if each.status == "SATISFIED"):
        shown = {"condition": _clipped(condition.quote), "statement": _clipped(condition.evidence)}
        if await asker.likelihood("shows_met", "exhibits/evidence", **shown) < BELIEVE:
            unmet = Condition(quote=condition.quote, status="NOT_ESTABLISHED")
            yield _Repair(f"{excerpt(condition.evidence)} does not show that its condition was met", condition, unmet)


def _is_clause(words: str) -> bool:
    """A caption such as "Conditions to Effectiveness." names conditions and states none."""
    return sum(word.islower() and len(word) > 3 for word in words.split()) > 1


def _clipped(clause: str) -> str:
    """A long clause is cut to the part that speaks of effectiveness."""
    words = " ".join(clause.split())
    found = EFFECT.search(words)
    start = max(0, min(found.start() - CLAUSE_CHARACTERS // 3, len(words) - CLAUSE_CHARACTERS)) if found else 0
    return words[start : start + CLAUSE_CHARACTERS]
