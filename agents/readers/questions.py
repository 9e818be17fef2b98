"""The small questions that a small model is asked about one record."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from encevra.agents.asker import Asker
from encevra.agents.words import COMPOUND, NEGATION, extent, stems
from encevra.evidence.ledgers import Relation, Stated
from encevra.evidence.values import Found, find_values, same_unit
from encevra.logic.scope import Quote, Variable
from encevra.tools.passages import Passage

SURE = 0.6
"""A reading counts from this probability up."""
SURE_OF_NO = 0.7
"""Higher, since a small model takes silence for a no."""
SURE_OF_FIGURE = 0.8
"""Below this the model must also pick the figure out, when it could answer that there is none."""
DOUBT = 0.25
"""From here up to SURE, a record may show the event, so nothing can rule the event out."""
RECORD_CHARACTERS = 600

_WHOLE = re.compile(rf"{COMPOUND.pattern}|\b(?:total\w*|in all|altogether|overall|net|each|per|including|with)\b", re.I)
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
    if (answer := _answered(statement, text)) is not None:
        return Truth(float(answer), float(not answer))
    statement = statement[:1].upper() + statement[1:].rstrip(".")
    chances = await asker.choose(
        ("true", "false", "unknown"), "ledger", "steps/truth", record=text, statement=statement
    )
    # A small model takes a "no" to one alternative for a "no" to them all.
    asked = text.rpartition("?")[0]
    one_of_several = asked and " or " in statement and not stems(statement) <= stems(asked)
    return Truth(chances["true"], 0 if one_of_several else chances["false"])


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


async def best_claims(asker: Asker, claims: dict[str, tuple[Variable, Stated]], record: Passage) -> list[str]:
    """One figure is not both a width and a length: of the variables that claim it, the surest keep it."""
    kept = []
    for name, (variable, stated) in claims.items():
        written = [found for found in find_values(record.text) if _plain(found) == stated.value]
        rivals = [other for other, claim in claims.values() if claim.value == stated.value and other != variable]
        if len(written) == 1 and rivals:
            words = _words(record.text, written[0])
            own, *others = [
                (await truth(asker, f"{each.text} is {words}", record)).true for each in (variable, *rivals)
            ]
            if own < max(others) - 0.1:
                continue
        kept.append(name)
    return kept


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
        settled = found.true >= SURE or found.false >= SURE_OF_NO
        return Stated(value=found.true > found.false, quote=nearest(variable.text, record)) if settled else None
    if variable.type == "enum":
        statements = {value: f"{variable.text} is {value.replace('_', ' ')}" for value in variable.values}
        true = [value for value, text in statements.items() if (await truth(asker, text, record)).true >= SURE]
        return Stated(value=true[0], quote=nearest(statements[true[0]], record)) if len(true) == 1 else None
    return await _figure(asker, variable, record)


async def _figure(asker: Asker, variable: Variable, record: Passage) -> Stated | None:
    """Code finds the figures, so none can be invented; the model picks one, and must then affirm it."""
    if COMPOUND.search(variable.text) and not _WHOLE.search(record.text):
        return None  # a small model takes one part for the whole
    figures = {
        _words(record.text, found): found
        for found in find_values(record.text)
        if isinstance(found.value, date) == (variable.type == "date") and same_unit(variable.unit, found.unit)
    }
    grammar = "root ::= " + " | ".join(json.dumps(words, ensure_ascii=False) for words in [*figures, "none"])

    async def pick() -> str:
        return await asker.write("ledger", "steps/figure", 32, grammar, record=titled(record), asked=variable.text)

    if len(figures) > 1:
        picked = await pick()
        figures = {words: found for words, found in figures.items() if words == picked}
    for words, found in figures.items():
        said = await truth(asker, f"{variable.text} is {words}", record)
        asked = found.relation != "==" and "?" in record.text[found.end :]
        affirmed = said.true >= SURE_OF_FIGURE or (said.true > max(said.false, 0.45) and await pick() == words)
        if not found.ambiguous and (affirmed or (asked and said.false >= SURE)):
            relation = found.relation if affirmed else _OPPOSITE[found.relation]
            offset = record.source.text.index(record.text, record.start) + found.start
            sentence = next(each for each in record.sentences() if offset < each.end)
            return Stated(value=_plain(found), quote=record.quote if asked else sentence.quote, relation=relation)
    return None


def _plain(found: Found) -> str:
    return found.value.isoformat() if isinstance(found.value, date) else f"{found.value:f}"


def _words(text: str, found: Found) -> str:
    start, end = extent(found)
    return " ".join(text[start:end].split())
