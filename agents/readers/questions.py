"""The small questions that a small model is asked about one record."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from encevra.agents.asker import Asker
from encevra.agents.words import NEGATION, REFUSAL, common_stems, content_words, stems
from encevra.documents.figures import find_values
from encevra.logic.scope import Quote
from encevra.tools.passages import Passage

SURE = 0.6
"""A reading counts from this probability up."""
DOUBT = 0.25
"""From here up to SURE, a record may show the event, so nothing can rule the event out."""
RECORD_CHARACTERS = 600

_COMPARES = re.compile(r"\b(?:more|less|(?!other|rather)[a-z]+er)\b.*\bthan\b|\bexceed", re.IGNORECASE)
_DENIED = re.compile(r"\b(?:never|not|no) (?:an? |been )?(?!other|further|\w+ than)(\w+)", re.IGNORECASE)
_JUDGES = re.compile(r"\b(?:than|exceed\w*|within|over|under|above|below|beyond|late|early|in time|on time|too)\b|\?")


@dataclass(frozen=True)
class Truth:
    true: float
    false: float


def pieces(passages: list[Passage]) -> Iterator[Passage]:
    """Runs of sentences short enough to read at once. A table's rows are separate records."""
    for passage in passages:
        piece = None
        for sentence in passage.sentences():
            source = sentence.source
            if piece and sentence.end - piece.start <= RECORD_CHARACTERS and not _new_row(piece, sentence):
                piece = Passage(source, piece.start, sentence.end)
                continue
            if piece:
                yield piece
            piece = sentence
        if piece:
            yield piece


def _new_row(piece: Passage, sentence: Passage) -> bool:
    place = sentence.source.location(sentence.start)
    return "row" in place.casefold() and place != piece.source.location(piece.start)


def titled(record: Passage) -> str:
    """A title often says who is speaking, unless it is only a file's name."""
    title = record.source.title
    adds = " " in title and not record.source.direct and not stems(title) <= stems(record.text)
    return f"{title}: {record.text}" if adds else record.text


async def truth(asker: Asker, statement: str, *records: Passage) -> Truth:
    text = "\n".join(map(titled, records))
    if (answer := _answered(statement, text)) is not None:
        return Truth(float(answer), float(not answer))
    statement = _capitalized(statement)
    chances = await asker.choose(
        ("true", "false", "unknown"), "ledger", "steps/truth", record=text, statement=statement
    )
    # A small model answers for a comparison that it cannot make.
    if _uncompared(statement, text):
        return Truth(min(chances["true"] + chances["false"], DOUBT), 0)
    # A small model takes a "no" to one alternative for a "no" to them all.
    asked = text.rpartition("?")[0]
    one_of_several = asked and " or " in statement and not stems(statement) <= stems(asked)
    # A bare "no" makes nothing true that has no "not" in it.
    denied = re.search(r"\?\s*no\W*$", text, re.IGNORECASE) and not NEGATION.search(f"{asked} {statement}")
    return Truth(
        0 if denied and len(records) == 1 == text.count("?") else chances["true"],
        0 if one_of_several else chances["false"],
    )


async def claim(asker: Asker, statement: str, record: Passage) -> Truth:
    """`truth`, left in doubt where the record's words point the other way, or a second reading of a no does."""
    found = await truth(asker, statement, record)
    if record.source.direct or max(found.true, found.false) < 0.5:
        return found
    close = [each.text for each in _closest(statement, record)]
    if found.true > found.false:
        denied = [stems(" ".join(_DENIED.findall(text))) & common_stems(statement) for text in close]
        return Truth(DOUBT, 0) if all(denied) and not REFUSAL.search(statement) else found
    if any(REFUSAL.search(text) for text in close):
        return found
    ending = " ".join(content_words(statement)[-2:])
    if " " in ending and any(f" {ending} " in f" {' '.join(content_words(text))} " for text in close):
        return Truth(DOUBT, 0)
    values = {"statement": _capitalized(statement), "record": titled(record)}
    again = await asker.choose(("agrees", "contradicts", "silent"), "second_reading", "steps/agrees", **values)
    return Truth(DOUBT, 0) if again["agrees"] >= SURE else found


def _capitalized(statement: str) -> str:
    return statement[:1].upper() + statement[1:].rstrip(".")


def _uncompared(statement: str, text: str) -> bool:
    """Whether the statement compares two figures and the record only gives one, or names one that may be a minimum."""
    for wanted in find_values(statement):
        given = {found.value for found in find_values(text) if found.unit == wanted.unit}
        if wanted.unit and wanted.relation == "==" and given and wanted.value < min(given):  # type: ignore[operator]
            return True
    return bool(_COMPARES.search(statement) and not find_values(statement) and not _JUDGES.search(text))


def _answered(statement: str, text: str) -> bool | None:
    """A yes or no to a question in the statement's own words needs no model."""
    exchange = re.fullmatch(r"([^?]*)\?\s*(yes|no)\W*", text, re.IGNORECASE)
    if not exchange or NEGATION.search(f"{exchange[1]} {statement}"):
        return None
    asked, wanted, yes = stems(exchange[1]), stems(statement), exchange[2].casefold() == "yes"
    joins = [set(re.findall(r"\b(?:and|or)\b", words)) for words in (exchange[1], statement)]
    if asked and asked == wanted and joins[0] == joins[1] and _figures(exchange[1]) == _figures(statement):
        return yes
    choice = re.search(r"(\w+) or (?:your |an? |the )?(\w+)", statement)
    one_of_two = choice and joins == [set(), {"or"}] and asked in (wanted - stems(word) for word in choice.groups())
    return True if yes and one_of_two and not _figures(statement) else None


def _figures(text: str) -> list[tuple[object, str]]:
    return [(found.value, found.relation) for found in find_values(text)]


def nearest(statement: str, record: Passage) -> Quote:
    """The record, or of a long one the sentences that share the statement's words."""
    close = _closest(statement, record)
    return Passage(record.source, close[0].start, close[-1].end).quote if len(record.sentences()) > 2 else record.quote


def _closest(statement: str, record: Passage) -> list[Passage]:
    """Names do not count, since any sentence may have them."""
    sentences, wanted = record.sentences(), common_stems(statement)
    shared = [len(wanted & stems(sentence.text)) for sentence in sentences]
    return [each for each, count in zip(sentences, shared, strict=True) if 2 * count > max(shared)] or sentences
