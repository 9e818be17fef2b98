"""The tables in a source's text. A row is one line, with its cells between bars: `| Acme | 500 | |`."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from encevra.documents.sources import RECOGNISED, Source

LEFT, UP = "←", "↑"
"""In place of a cell that is merged with the one to its left, or with the one above."""
_ROW = re.compile(r"^[ \t]*(\|.*\|)[ \t]*$", re.MULTILINE)
_MOST_HEADINGS = 4
_SECTION_REACH = 200


class GridRow(NamedTuple):
    start: int
    end: int
    cells: tuple[str, ...]


class Grid(NamedTuple):
    rows: tuple[GridRow, ...]
    """Titles, headings and totals are rows like any other."""


def row_line(cells: Iterable[str]) -> str:
    texts = (" ".join(cell.replace("|", "\\|").split()) for cell in cells)
    return "|" + "".join(f" {text} |" if text else " |" for text in texts)


def has_figure(cell: str) -> bool:
    """Whether it holds a number or a date that is no part of a name, as the 7 of INV-7 is."""
    return any(any(map(str.isdigit, word)) and not any(map(str.isalpha, word)) for word in cell.split())


def can_head(cells: Sequence[str]) -> bool:
    """Whether a row could name columns: no cell is a bare figure, unless it is a run of years."""
    bare = [cell for cell in cells if has_figure(cell) and not any(map(str.isalpha, cell))]
    years = [int(cell) for cell in bare if len(cell) == 4 and cell.isdecimal() and cell[:2] in ("19", "20")]
    return not bare or (len(years) == len(bare) > 1 and all(abs(a - b) <= 1 for a, b in pairwise(years)))


def grids_in(source: Source) -> list[Grid]:
    """Rows on adjacent lines are one grid, and so are the parts of a table that runs over several pages."""
    grids: dict[int | tuple[str, ...], list[GridRow]] = {}
    for rows in _runs(source.text):
        places = source.location(rows[0].start).split(", ")[:-1]
        table = tuple(place for place in places if not place.startswith("page ") and place != RECOGNISED)
        paged = any(place.startswith("page ") for place in places) and places[-1].startswith("table ")
        grids.setdefault(table if paged else rows[0].start, []).extend(rows)
    return [Grid(tuple(rows)) for rows in grids.values()]


@lru_cache(maxsize=32)
def _runs(text: str) -> list[list[GridRow]]:
    runs: list[list[GridRow]] = []
    end = -2
    for line in _ROW.finditer(text):
        if line.start() != end + 1:
            runs.append([])
        end = line.end()
        if line[1].strip("|-: ") or "---" not in line[1]:  # Markdown's line under a header is no row.
            cells = line[1].replace("\\|", "\0")[1:-1].split("|")
            runs[-1].append(GridRow(*line.span(1), tuple(cell.strip().replace("\0", "|") for cell in cells)))
    return [rows for rows in runs if rows]


def headings_above(source: Source, offset: int) -> str:
    """For display with a quoted row: the lines at the top of its grid, and the nearest subheading above it."""
    if not _ROW.match(source.text, source.text.rfind("\n", 0, offset) + 1):
        return ""
    above: Sequence[GridRow] = ()
    for rows in (grid.rows for grid in grids_in(source)):
        index = bisect_right(rows, offset, key=lambda row: row.start) - 1
        if index >= 0 and offset < rows[index].end:
            above = rows[:index]
    top: list[GridRow] = []
    for row in above[:_MOST_HEADINGS]:
        if not can_head(row.cells) or (top and row.cells[0] and not _is_partial(top[-1].cells)):
            break
        top.append(row)
    later = reversed(above[len(top) :][-_SECTION_REACH:])
    section = next(([row] for row in later if row.cells[0] and _is_alone(row.cells) and can_head(row.cells)), [])
    return "\n".join(source.text[row.start : row.end] for row in top + section)


def _is_alone(cells: Sequence[str]) -> bool:
    return sum(map(bool, cells)) == 1


def _is_partial(cells: Sequence[str]) -> bool:
    """A title, or headings merged over several columns, which the next row completes."""
    return _is_alone(cells) or any(cell and cell in (before, LEFT) for before, cell in pairwise(cells))
