"""Finds, by small questions, the words that rule out an event."""

import re
from collections.abc import AsyncIterator
from datetime import date

from encevra.agents.asker import Asker
from encevra.agents.readers.questions import titled, truth
from encevra.agents.scopes.novelty import is_known
from encevra.agents.words import common_stems, stems
from encevra.documents.figures import find_values
from encevra.evidence.ledgers import Exclusion
from encevra.logic.scope import Period, Variable
from encevra.tools.passages import Passage

SURE_OF_OTHER_WORDS = 0.9
SURE_OF_DENIAL = 0.65
SURE_OF_COMPLETENESS = 0.5
"""Lower, since "the only one" names an exception by its nature, and the model takes that for a limit."""

# Words with none of these rule nothing out, and cost no question.
_DENIES = re.compile(r"\b(?:no|not|never|none|nothing|neither|nobody|yet to)\b|n[’']t\b", re.IGNORECASE)
_ALONE = re.compile(
    r"\b(?:only|sole|just|all that|other|else|further|apart from|aside from|besides|except|beyond)\b", re.IGNORECASE
)
_OWN_CONTENT = re.compile(
    r"\b(?:attached|enclosed|herein|none (?:listed|shown|named|given)"
    r"|this (?:copy|certificate|form|document|sheet|page|letter|record|invoice|receipt|report|file|folder))\b"
    r"|: *(?:none|no)\W*$",
    re.IGNORECASE,
)
_HEDGES = re.compile(r"\b(?:as far as|aware|believes?|thinks?|recalls?|remembers?|knowledge|probably|seems?)\b", re.I)


async def denials(asker: Asker, statement: str, record: Passage) -> AsyncIterator[tuple[Passage, bool]]:
    """The sentences that seem to rule the event out, each with whether it only rules out further ones."""
    kind = common_stems(statement)
    for sentence in record.sentences():
        words = sentence.text
        # "Her only visit" may be the only one of something else.
        least = 0.3 if any(is_known(stem, stems(record.text)) for stem in kind) else SURE_OF_OTHER_WORDS
        values = {"statement": statement, "words": words}
        if _ALONE.search(words) and await asker.likelihood("ledger", "steps/only", **values) >= least:
            yield sentence, True
        elif _DENIES.search(words) and (await truth(asker, statement, sentence)).false >= 0.5:
            yield sentence, False


async def scoped(
    asker: Asker, name: str, variable: Variable, statement: str, record: Passage, as_of: date | None
) -> AsyncIterator[Exclusion]:
    """Each denial with its scope. The second reading sees the whole record, and can only withhold it."""
    async for sentence, others_only in denials(asker, statement, record):
        chances = await asker.choose(
            ("full", "partial"), "second_reading", "steps/gap", statement=statement, record=titled(record)
        )
        period, legible = _period(sentence.text)
        # The resolver holds a period against the requirement's own. With none, a late start or early end falls short.
        ends_early = bool(period.end and as_of and period.end < as_of)
        yield (
            Exclusion(
                variable=name,
                quote=sentence.quote,
                what=statement,
                speaker=record.source.title or record.source.id,
                period=period,
                covers_what=not _OWN_CONTENT.search(sentence.text),
                covers_speaker=chances["full"] >= chances["partial"] and not _HEDGES.search(sentence.text),
                covers_period=legible and (variable.period is not None or not (period.start or ends_early)),
                others_only=others_only,
                confirmed=chances["full"] >= (SURE_OF_COMPLETENESS if others_only else SURE_OF_DENIAL),
            )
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
