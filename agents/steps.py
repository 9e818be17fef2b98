"""What the stepwise drafter and the stepwise reader both need of a text: its words, its figures and their bounds."""

import json
import re
from collections.abc import Collection, Iterable, Iterator
from datetime import date

from encevra.agents.asker import Asker
from encevra.documents.figures import Found, find_values
from encevra.evidence.ledgers import Relation
from encevra.tools.passages import Passage

OPPOSITE: dict[Relation, Relation] = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_BOUNDS: dict[str, Relation] = {f"x {relation}": relation for relation in OPPOSITE if relation != "!="}


def stems(text: str, shortest: int = 4) -> frozenset[str]:
    """Enough to tell which words two texts share, in any language with spaces. Short words tell little."""
    return frozenset(word[:4] for word in re.findall(rf"\w{{{shortest},}}|\d+", text.casefold()))


def runs(passages: Iterable[Passage], characters: int) -> Iterator[Passage]:
    """Runs of sentences short enough to read at once. Each row of a table stands alone."""
    for passage in passages:
        run = None
        for sentence in passage.sentences():
            if run and sentence.end - run.start <= characters and not _new_row(run, sentence):
                run = Passage(sentence.source, run.start, sentence.end)
                continue
            if run:
                yield run
            run = sentence
        if run:
            yield run


def _new_row(run: Passage, sentence: Passage) -> bool:
    place = sentence.source.location(sentence.start)
    return "row" in place.casefold() and place != run.source.location(run.start)


def figures(text: str, *, with_units: bool = False) -> dict[str, Found]:
    """Each number and date by its words. Code finds them, so the model can invent none."""
    offered = {}
    for found in find_values(text):
        bare = with_units and text[found.start].isalnum() and text[found.end - 1].isdigit()
        if bare and (unit := re.match(r" ?[^\W\d]+", text[found.end :])):
            found = found.model_copy(update={"end": found.end + unit.end()})
        offered[" ".join(text[found.start : found.end].split())] = found
    return offered


def blanked(text: str, limits: Collection[object]) -> str:
    """Without the amounts and dates that code compares, which the model cannot."""
    for found in reversed(find_values(text)):
        if found.value in limits:
            blank = "some date" if isinstance(found.value, date) else "some amount"
            text = text[: found.start] + blank + text[found.end :]
    return text


def plain(found: Found) -> str:
    return found.value.isoformat() if isinstance(found.value, date) else f"{found.value:f}"


def one_of(choices: Iterable[str]) -> str:
    """In a llama.cpp grammar."""
    return " | ".join(json.dumps(choice, ensure_ascii=False) for choice in choices)


def likeliest(chances: dict[str, float]) -> str:
    return max(chances, key=chances.__getitem__)


async def bound(asker: Asker, purpose: str, text: str, found: Found) -> Relation:
    """How the words around a figure bound the thing that it measures."""
    dated = isinstance(found.value, date)
    # The words of an amount's bound must not be taken for a date's, nor the other way round.
    others = [each for each in find_values(text) if isinstance(each.value, date) != dated]
    start = max((each.end for each in others if each.end <= found.start), default=0)
    before = re.split(r"[.;?!]\s|\n", text[start : found.start])[-1].split()[-5:]
    after = re.split(r"[.;?!,](?:\s|$)|\n", text[found.end :])[0].split()[: 2 if dated else 3]
    words = " ".join([*before, f"[{text[found.start : found.end]}]", *after])
    said = await asker.write(purpose, "steps/bound", 8, f'root ::= ({one_of(_BOUNDS)}) " "', words=words)
    return _BOUNDS.get(" ".join(said.split()[:2]), "==")
