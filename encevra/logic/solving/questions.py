"""The expected number of questions, over a table with one row for each combination of ranges."""

import math
from collections import defaultdict
from collections.abc import Collection
from fractions import Fraction
from itertools import product

from encevra.logic.language.tree import World, value_of
from encevra.logic.solving.problem import Problem
from encevra.logic.solving.ranges import natural_values
from encevra.logic.values import Exact

MAX_ROWS = 4_096
MAX_STATES = 10_000
TruthTable = dict[tuple[int, ...], Exact]
"""The decision of each admissible row; a row holds the position of each variable's value."""


class _TooMany(Exception):
    pass


def expected_questions(
    problem: Problem, names: list[str], askable: Collection[str], world: World
) -> dict[str, Fraction]:
    """For each askable one of `names`, the mean number of questions if it is asked first and the rest are asked well.

    Variables that do not matter keep their values in `world`. Empty where the table would be too large.
    """
    table = _table(problem, names, world)
    if not table:
        return {}
    # A set of rows is one integer, with a bit for each row.
    answers: dict[str, dict[int, int]] = {name: defaultdict(int) for name in names}
    by_decision: dict[Exact, int] = defaultdict(int)
    for position, (row, decision) in enumerate(table.items()):
        by_decision[decision] |= 1 << position
        for name, value in zip(names, row, strict=True):
            answers[name][value] |= 1 << position
    splits = {name: list(answers[name].values()) for name in names if name in askable}
    alike = [by_decision[decision] for decision in table.values()]
    totals: dict[int, int] = {}

    def total(rows: int) -> int:
        """The fewest questions, summed over the rows."""
        if rows in totals:
            return totals[rows]
        if rows & alike[rows.bit_length() - 1] == rows:
            return 0
        if len(totals) > MAX_STATES:
            raise _TooMany
        options = (after(rows, split) for split in splits.values() if not any(rows & part == rows for part in split))
        totals[rows] = min(options, default=0)
        return totals[rows]

    def after(rows: int, split: list[int]) -> int:
        return rows.bit_count() + sum([total(rows & part) for part in split if rows & part])

    try:
        return {name: Fraction(after((1 << len(table)) - 1, split), len(table)) for name, split in splits.items()}
    except _TooMany:
        return {}


def _table(problem: Problem, names: list[str], world: World) -> TruthTable:
    if 2 ** len(names) > MAX_ROWS:
        return {}
    values = [_representatives(problem, name) for name in names]
    if math.prod(map(len, values)) > MAX_ROWS:
        return {}
    table: TruthTable = {}
    trial = dict(world)
    for row, chosen in zip(product(*(range(len(each)) for each in values)), product(*values), strict=True):
        trial.update(zip(names, chosen, strict=True))
        if problem.admits(trial):
            table[row] = value_of(problem.decision, trial)
    for column, name in enumerate(names):
        if problem.kinds[name] != "bool":
            table = _merged(table, column, ordered=problem.kinds[name] != "enum")
    return table


def _representatives(problem: Problem, name: str) -> list[Exact]:
    """The variable's values, less those that every comparison treats like the one before."""
    values = natural_values(problem, name, {})
    if problem.kinds[name] == "bool":
        return values
    kept, before = [], None
    for value in sorted(values):
        answers = [value_of(comparison, {name: value}) for comparison in problem.comparisons[name]]
        if answers != before or None in answers or name in problem.passed_on:
            kept.append(value)
        before = answers
    return kept


def _merged(table: TruthTable, column: int, ordered: bool) -> TruthTable:
    """Values that never make a difference are one range; numbers and dates only if they are neighbours."""
    effects: dict[int, TruthTable] = defaultdict(dict)
    for row, decision in table.items():
        effects[row[column]][row[:column] + row[column + 1 :]] = decision
    kept: list[int] = []
    for value in sorted(effects):
        if all(effects[value] != effects[other] for other in (kept[-1:] if ordered else kept)):
            kept.append(value)
    return {row: decision for row, decision in table.items() if row[column] in kept}
