"""Finds, by small questions, the words that rule out an event."""

import re
from collections.abc import AsyncIterator
from datetime import date

from encevra.agents.asker import Asker
from encevra.agents.readers.questions import SURE, titled
from encevra.evidence.ledgers import Exclusion
from encevra.evidence.values import find_values
from encevra.logic.scope import Period, Variable
from encevra.tools.passages import Passage

# Words without one of these rule nothing out, and cost no question.
_DENIES = re.compile(r"\b(?:no|not|never|none|nothing|neither|nobody|only|sole|yet|without|all|every)\b|n[’']t\b", re.I)


async def denials(asker: Asker, statement: str, record: Passage) -> AsyncIterator[tuple[Passage, bool]]:
    """The sentences that seem to rule the event out, each with whether it only rules out further ones."""
    for sentence in record.sentences():
        if _DENIES.search(sentence.text):
            options = ("never", "only", "neither")
            chances = await asker.choose(options, "ledger", "steps/exclusion", statement=statement, words=sentence.text)
            if chances["never"] + chances["only"] >= SURE:
                yield sentence, chances["only"] > chances["never"]


async def scoped(
    asker: Asker, name: str, variable: Variable, statement: str, record: Passage, as_of: date | None
) -> AsyncIterator[tuple[Passage, Exclusion]]:
    """Each denial with its scope. The second reading sees the whole record, and can only withhold it."""
    async for sentence, others_only in denials(asker, statement, record):
        chances = await asker.choose(
            ("full", "partial"), "second_reading", "steps/gap", statement=statement, record=titled(record)
        )
        period, legible = _period(sentence.text)
        # The resolver holds a period against the requirement's own. With none, a late start or early end falls short.
        ends_early = bool(period.end and as_of and period.end < as_of)
        yield (
            sentence,
            Exclusion(
                variable=name,
                quote=sentence.quote,
                what=statement,
                speaker=record.source.title or record.source.id,
                period=period,
                covers_what=True,
                covers_speaker=chances["full"] >= chances["partial"],
                covers_period=legible and (variable.period is not None or not (period.start or ends_early)),
                others_only=others_only,
                confirmed=chances["full"] >= SURE,
            ),
        )


def _period(text: str) -> tuple[Period, bool]:
    """The dates that bound the words, and whether every one of them could be read."""
    ends: dict[str, date] = {}
    legible = True
    for found in find_values(text):
        side = "<" if re.search(r"\bas (?:of|at) $", text[: found.start], re.IGNORECASE) else found.relation[0]
        if isinstance(found.value, date) and side in "<>":
            legible &= not found.ambiguous
            ends |= {} if found.ambiguous else {side: found.value}
    start, end = ends.get(">"), ends.get("<")
    if start and end and start > end:
        return Period(), False
    return Period(start=start, end=end), legible
