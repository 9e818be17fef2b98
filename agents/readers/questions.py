"""The small questions that a small model is asked about one record."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from encevra.agents.asker import Asker
from encevra.agents.words import extent, stems
from encevra.evidence.ledgers import Relation, Stated
from encevra.evidence.values import Found, find_values, same_unit
from encevra.logic.scope import Quote, Variable
from encevra.tools.passages import Passage

SURE = 0.6
"""A reading counts from this probability up."""
DOUBT = 0.25
"""From here up to SURE, a record may show the event, so nothing can rule the event out."""
RECORD_CHARACTERS = 600

_OPPOSITE: dict[Relation, Relation] = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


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
    statement = statement[:1].upper() + statement[1:].rstrip(".")
    chances = await asker.choose(
        ("true", "false", "unknown"), "ledger", "steps/truth", record=text, statement=statement
    )
    # A small model takes a "no" to one alternative for a "no" to them all.
    asked = text.rpartition("?")[0]
    one_of_several = asked and " or " in statement and not stems(statement) <= stems(asked)
    return Truth(chances["true"], 0 if one_of_several else chances["false"])


def nearest(statement: str, record: Passage) -> Quote:
    """The record, or of a long one the sentences that share the statement's words."""
    sentences, wanted = record.sentences(), stems(statement)
    shared = [len(wanted & stems(sentence.text)) for sentence in sentences]
    if len(sentences) < 3 or max(shared) < 2:
        return record.quote
    close = [sentence for sentence, count in zip(sentences, shared, strict=True) if 2 * count > max(shared)]
    return Passage(record.source, close[0].start, close[-1].end).quote


async def value_of(asker: Asker, variable: Variable, record: Passage) -> Stated | None:
    """What the record states of a variable, if anything."""
    if variable.type == "bool":
        found = await truth(asker, variable.text, record)
        settled = max(found.true, found.false) >= SURE
        return Stated(value=found.true > found.false, quote=nearest(variable.text, record)) if settled else None
    if variable.type == "enum":
        statements = {value: f"{variable.text} is {value.replace('_', ' ')}" for value in variable.values}
        true = [value for value, text in statements.items() if (await truth(asker, text, record)).true >= SURE]
        return Stated(value=true[0], quote=nearest(statements[true[0]], record)) if len(true) == 1 else None
    return await _figure(asker, variable, record)


async def _figure(asker: Asker, variable: Variable, record: Passage) -> Stated | None:
    """Code finds the figures, so none can be invented; the model picks one, and must then affirm it."""
    figures = {
        _words(record.text, found): found
        for found in find_values(record.text)
        if isinstance(found.value, date) == (variable.type == "date") and same_unit(variable.unit, found.unit)
    }
    if len(figures) > 1:
        grammar = "root ::= " + " | ".join(json.dumps(words, ensure_ascii=False) for words in [*figures, "none"])
        picked = await asker.write("ledger", "steps/figure", 32, grammar, record=titled(record), asked=variable.text)
        figures = {words: found for words, found in figures.items() if words == picked}
    for words, found in figures.items():
        said = await truth(asker, f"{variable.text} is {words}", record)
        asked = found.relation != "==" and "?" in record.text[found.end :]
        if not found.ambiguous and (said.true >= SURE or (asked and said.false >= SURE)):
            relation = found.relation if said.true >= SURE else _OPPOSITE[found.relation]
            offset = record.source.text.index(record.text, record.start) + found.start
            sentence = next(each for each in record.sentences() if offset < each.end)
            return Stated(value=_plain(found), quote=record.quote if asked else sentence.quote, relation=relation)
    return None


def _plain(found: Found) -> str:
    return found.value.isoformat() if isinstance(found.value, date) else f"{found.value:f}"


def _words(text: str, found: Found) -> str:
    start, end = extent(found)
    return " ".join(text[start:end].split())
