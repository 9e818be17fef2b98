"""A ledger from a strong model: one call fills it, and a second reading judges its exclusions and record sets."""

from collections.abc import Callable

from pydantic import BaseModel

from encevra.agents.asker import Asker
from encevra.evidence.citations import cite
from encevra.evidence.ledgers import ConditionLedger, Event, Exclusion, Fact, RecordLedger, RecordSetLedger
from encevra.logic.scope import Quote, Scope
from encevra.prompts import Messages
from encevra.tools.desk import Desk

Brief = Callable[[str], Messages]
LEDGER_TOKENS = 2500


class Judgement(BaseModel):
    reason: str
    holds: bool


class SecondReading(BaseModel):
    judgements: list[Judgement]


async def read_ledger(
    asker: Asker, kind: str, scope: Scope, desk: Desk, brief: Brief
) -> RecordSetLedger | RecordLedger | ConditionLedger:
    messages = brief(f"{asker.text('whole/variables', scope=scope)}\n\n{asker.text(f'whole/{kind}')}")
    if kind == "record":
        return await asker.extract(RecordLedger, "ledger", messages, LEDGER_TOKENS)
    if kind == "condition":
        return await asker.extract(ConditionLedger, "ledger", messages, LEDGER_TOKENS)
    ledger = await asker.extract(
        RecordSetLedger, "ledger", messages, LEDGER_TOKENS, lambda one: _check(one, scope, desk)
    )
    return await _second_reading(asker, ledger, scope, brief)


def _quotes(item: Fact | Event | Exclusion) -> list[Quote]:
    if not isinstance(item, Event):
        return [item.quote]
    return list(dict.fromkeys([*item.quotes, *(part.quote for part in [*item.parts.values(), item.amount] if part)]))


def _check(ledger: RecordSetLedger, scope: Scope, desk: Desk) -> None:
    """Slips that a re-ask can mend. The resolver checks all of this again."""
    shown = desk.exposure.shown
    items: list[Fact | Event | Exclusion] = [*ledger.facts, *ledger.events, *ledger.exclusions]
    for item in items:
        if item.variable not in scope.variables:
            raise ValueError(f"there is no variable {item.variable!r}")
        for quote in _quotes(item):
            if cite(quote, desk.sources, shown) is None:
                raise ValueError(f"{quote.text!r} is not an exact copy of words in the source {quote.source!r}")


async def _second_reading(asker: Asker, ledger: RecordSetLedger, scope: Scope, brief: Brief) -> RecordSetLedger:
    """Only this reading sets `confirmed`, whatever the first one said."""
    exclusions = [each for each in ledger.exclusions if each.covers_what and each.covers_speaker and each.covers_period]
    sets = [each for each in ledger.events if each.status == "satisfies" and _several_records(each)]
    claims: list[Exclusion | Event] = [*exclusions, *sets]
    upheld = []
    if claims:

        def check(reading: SecondReading) -> None:
            if len(reading.judgements) != len(claims):
                raise ValueError(f"give exactly {len(claims)} judgements")

        text = asker.text("whole/second_reading", scope=scope, exclusions=exclusions, sets=list(map(_quotes, sets)))
        reading = await asker.extract(SecondReading, "second_reading", brief(text), 200 + 120 * len(claims), check)
        upheld = [claim for claim, judgement in zip(claims, reading.judgements, strict=True) if judgement.holds]
    return RecordSetLedger(
        facts=ledger.facts,
        events=tuple(each.model_copy(update={"confirmed": each in upheld}) for each in ledger.events),
        exclusions=tuple(each.model_copy(update={"confirmed": each in upheld}) for each in ledger.exclusions),
    )


def _several_records(event: Event) -> bool:
    """Quotes from one source may still be from different rows, unless one of them holds all the others."""
    quotes = _quotes(event)
    return not any(
        all(other.source == quote.source and other.text in quote.text for other in quotes) for quote in quotes
    )
