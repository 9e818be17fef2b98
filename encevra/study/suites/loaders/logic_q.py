"""QuestBench's Logic-Q (Li, Kim and Wang 2025): rules about a person, and one fact short of a conclusion."""

import ast
import csv
import io
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator

from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.files import read_text, validate
from encevra.frozen import digest
from encevra.study.suites.cases import Suite, SuiteCase, Topic
from encevra.study.suites.loaders.common import data_file, spread

_MOST_CELL_CHARACTERS = 10**8
_NOT = "not "


def _literal(cell: Any) -> Any:
    try:
        return set() if cell == "set()" else ast.literal_eval(cell)
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        raise ValueError("it is not a Python list") from None


WordSet = Annotated[frozenset[str], BeforeValidator(_literal)]


class Puzzle(BaseModel):
    known_facts: WordSet
    known_untrue_facts: WordSet
    goal: str
    rules: Annotated[list[list[str]], BeforeValidator(_literal)]
    all_valid_qs: WordSet
    gt_qs: WordSet


def load(path: Path) -> Suite:
    file = data_file(path, "simplelogic*.csv")
    csv.field_size_limit(max(csv.field_size_limit(), _MOST_CELL_CHARACTERS))
    rows = enumerate(csv.DictReader(io.StringIO(read_text(file))), 1)
    made = [_case(f"row-{number}", validate(Puzzle, row, f"{file}, row {number}")) for number, row in rows]
    cases = [case for case in made if case]
    notes = (
        f"{len(made) - len(cases):,} rows are left out: no gold question may be asked, or no world fits.",
        "The respondent answers from one world that fits the rules. Only the gold questions count as mattering, "
        "though others may also settle the goal.",
    )
    return Suite(name="logic-q", cases=spread(cases), notes=notes)


def _case(name: str, puzzle: Puzzle) -> SuiteCase | None:
    askable = sorted(puzzle.all_valid_qs - {puzzle.goal})
    gold = [word for word in askable if word in puzzle.gt_qs]
    if not gold:
        return None
    implications = [_implication(clause) for clause in puzzle.rules]
    # Half of the rows take a gold fact as true, so that neither answer is always right.
    assumed = gold[: int(digest(name), 16) % 2]
    world = _closure({*puzzle.known_facts, *assumed}, implications)
    if world & puzzle.known_untrue_facts:
        return None
    rules = "\n".join(
        f"If Alice is {' and '.join(given)}, then Alice is {then}." if given else f"Alice is {then}."
        for given, then in implications
    )
    known = " ".join(_stated(word, world) for word in sorted(puzzle.known_facts | puzzle.known_untrue_facts))
    sources = (Source(id="rules", role="rule", text=rules), *([Source(id="facts", text=known)] if known else ()))
    held = tuple(Source(id=f"answer-{word}", text=_stated(word, world), direct=True) for word in askable)
    return SuiteCase(
        id=name,
        family=digest(rules)[:10],
        question=f"Is Alice {puzzle.goal}?",
        sources=sources,
        complete=sources + held,
        held=held,
        reference="PASS" if puzzle.goal in world else "FAIL",
        topics={word: Topic(text=f"whether Alice is {word}", record=f"answer-{word}") for word in askable},
        enough=tuple((word,) for word in gold),
    )


def _implication(clause: list[str]) -> tuple[list[str], str]:
    conclusions = [word for word in clause if not word.startswith(_NOT)]
    if len(conclusions) != 1:
        raise InputError(f"the Logic-Q rule {clause} must have exactly one term without `not`")
    return [word.removeprefix(_NOT) for word in clause if word.startswith(_NOT)], conclusions[0]


def _closure(true: set[str], implications: Iterable[tuple[list[str], str]]) -> set[str]:
    """The least world: all that follows is true, and the rest false."""
    while new := {then for given, then in implications if then not in true and true.issuperset(given)}:
        true |= new
    return true


def _stated(word: str, world: set[str]) -> str:
    return f"Alice is {'' if word in world else _NOT}{word}."
