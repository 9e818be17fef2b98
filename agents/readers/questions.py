"""Whether a record bears a statement out, by a small model's reading."""

from dataclasses import dataclass

from encevra.agents.asker import Asker
from encevra.agents.steps import stems
from encevra.logic.scope import Quote
from encevra.tools.passages import Passage

SURE = 0.6
"""A reading counts from this probability up."""
SURE_OF_YES = 0.75
"""Higher, since a small model leans towards true on a record that comes close."""
RIVAL = 0.45
"""From here up, a reading is enough to dispute the value that another record gives."""
DOUBT = 0.25
"""From here up to SURE_OF_YES, a record may show the event, so nothing can rule the event out."""
RECORD_CHARACTERS = 600


@dataclass(frozen=True)
class Truth:
    true: float
    false: float


def titled(record: Passage) -> str:
    """A title often says who is speaking, unless it is only a file's name."""
    title = record.source.title
    adds = " " in title and not record.source.direct and not stems(title) <= stems(record.text)
    return f"{title}: {record.text}" if adds else record.text


async def truth(asker: Asker, statement: str, *records: Passage) -> Truth:
    values = {"record": "\n".join(map(titled, records)), "statement": _capitalized(statement)}
    chances = await asker.choose(("true", "false", "unknown"), "ledger", "steps/truth", **values)
    return Truth(chances["true"], chances["false"])


async def claim(asker: Asker, statement: str, record: Passage) -> Truth:
    """Two readings by different prompts. The second is too eager to be trusted alone, so it can only add doubt."""
    first = await truth(asker, statement, record)
    if max(first.true, first.false) < RIVAL:
        return first
    values = {"record": titled(record), "statement": _capitalized(statement)}
    second = await asker.choose(("agrees", "contradicts", "silent"), "second_reading", "steps/agrees", **values)
    return Truth(lowered(first.true, second["agrees"]), lowered(first.false, second["contradicts"]))


def lowered(first: float, second: float) -> float:
    return min(first, (first + second) / 2)


def _capitalized(statement: str) -> str:
    return statement[:1].upper() + statement[1:].rstrip(".")


def nearest(statement: str, record: Passage) -> Quote:
    """The record, or of a long one the sentences that share the statement's words."""
    sentences = record.sentences()
    if len(sentences) <= 2:
        return record.quote
    # Names do not count, since any sentence may have them.
    wanted = stems(" ".join(word for word in statement.split() if not word.istitle()))
    shared = [len(wanted & stems(sentence.text)) for sentence in sentences]
    close = [each for each, count in zip(sentences, shared, strict=True) if 2 * count > max(shared)] or sentences
    return Passage(record.source, close[0].start, close[-1].end).quote
