"""Tables whose cells are drawn."""

from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from encevra.documents.grids import can_head
from encevra.documents.pages.pieces import Cells, Piece, Rule, crosses, lines_of
from encevra.documents.rows import JOINED_LEFT, JOINED_UP

_MOST_RULES = 1_000
_NEAR = 2
_NARROWEST = 4


class _Band(NamedTuple):
    """The space between two level lines that upright lines divide."""

    top: float
    bottom: float
    walls: list[float]


def with_tables(words: list[Piece], level: list[Rule], upright: list[Rule]) -> list[Piece]:
    """The words of each ruled table are replaced by one piece that holds its cells."""
    if len(upright) > _MOST_RULES or len(level) > _MOST_RULES:
        return words  # A chart or a plan.
    for bands in _tables(level, upright):
        walls = _apart(sorted(wall for band in bands for wall in band.walls))
        top, bottom = bands[0].top, bands[-1].bottom
        inside = [top < word.middle < bottom and walls[0] < _centre(word) < walls[-1] for word in words]
        held = [word for word, within in zip(words, inside, strict=True) if within]
        if len(walls) > 2 and (rows := _rows(held, bands, walls, level)):
            cells, recognised = Cells(rows, list(pairwise(walls))), any(word.recognised for word in held)
            table = Piece("", walls[0], top, walls[-1], top + 1, recognised=recognised, table=cells)
            words = [table, *(word for word, within in zip(words, inside, strict=True) if not within)]
    return words


def _centre(word: Piece) -> float:
    return (word.left + word.right) / 2


def _apart(places: list[float]) -> list[float]:
    return places[:1] + [place for previous, place in pairwise(places) if place - previous > _NARROWEST]


def _tables(level: list[Rule], upright: list[Rule]) -> list[list[_Band]]:
    depths = [rule.at for rule in level if sum(_meet(rule, wall) for wall in upright) > 1]
    tables: list[list[_Band]] = []
    for top, bottom in (pair for pair in pairwise(depths) if pair[1] - pair[0] > _NARROWEST):
        walls = _apart([wall.at for wall in upright if wall.start <= top + _NEAR and wall.end >= bottom - _NEAR])
        if len(walls) > 1:
            if not tables or top - tables[-1][-1].bottom > _NARROWEST:
                tables.append([])
            tables[-1].append(_Band(top, bottom, walls))
    return tables


def _meet(level: Rule, upright: Rule) -> bool:
    across = level.start - _NEAR <= upright.at <= level.end + _NEAR
    return across and upright.start - _NEAR <= level.at <= upright.end + _NEAR


def _rows(words: list[Piece], bands: list[_Band], walls: list[float], level: list[Rule]) -> list[list[str]]:
    """None, if the lines only frame other tables."""
    owners: list[list[tuple[int, int]]] = []  # For each place, the row and column where its cell starts.
    for row, band in enumerate(bands):
        owners.append([])
        for column, (left, right) in enumerate(pairwise(walls)):
            if column and not any(abs(wall - left) <= _NARROWEST for wall in band.walls):
                owners[row].append(owners[row][-1])
            elif row and not crosses(level, band.top - _NARROWEST, band.top + _NARROWEST, (left + right) / 2):
                owners[row].append(owners[row - 1][column])
            else:
                owners[row].append((row, column))
    held: dict[tuple[int, int], list[Piece]] = {}
    tops = [band.top for band in bands]
    for word in words:
        owner = owners[bisect_right(tops, word.middle) - 1][bisect_right(walls, _centre(word)) - 1]
        held.setdefault(owner, []).append(word)
    lines = {owner: lines_of(within) for owner, within in held.items()}
    for cell in lines.values():
        # Figures stacked or set apart in one cell belong to rows and columns that are not drawn.
        if sum(not can_head([phrase.text]) for line in cell for phrase in line) > 1:
            return []
    rows = [list(_texts(row, places, lines)) for row, places in enumerate(owners)]
    return [cells for cells in rows if any(cell not in ("", JOINED_LEFT, JOINED_UP) for cell in cells)]


def _texts(row: int, owners: list[tuple[int, int]], lines: dict[tuple[int, int], list[list[Piece]]]) -> Iterator[str]:
    for column, owner in enumerate(owners):
        if owner == (row, column):
            yield " ".join(phrase.text for line in lines.get(owner, ()) for phrase in line)
        else:
            yield "" if owner not in lines else JOINED_LEFT if owner[1] < column else JOINED_UP
