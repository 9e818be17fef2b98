"""A table as lines of cells between bars. No header is guessed, and no cell moves out of its column."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from encevra.documents.content import Block, labelled
from encevra.documents.grids import LEFT, UP, can_head, has_figure, row_line
from encevra.documents.lists import is_marker
from encevra.errors import InputError

MAX_CELLS = 1_000_000
WIDEST_SPAN = 100
JOINED_LEFT, JOINED_UP = f"\0{LEFT}", f"\0{UP}"
"""For merged cells. The code that tells them from a typed arrow never reaches a source's text."""
Area = tuple[int, int, int, int]
"""Of merged cells: the first and last row, and the first and last column, from 1."""
Cell = str | list[Block]
_REPEATED = 80
_SAMPLE = 20


class SheetRow(NamedTuple):
    number: int
    cells: list[str]


class Sheet(NamedTuple):
    name: str
    rows: list[SheetRow]
    """Empty rows are left out."""
    extras: tuple[Block, ...] = ()
    """Its comments, text boxes and pictures."""


def check_cells(count: int, name: str) -> None:
    if count > MAX_CELLS:
        raise InputError(f"{name}: more than {MAX_CELLS:,} cells; split the file")


def merged_rows(texts: dict[tuple[int, int], str], areas: list[Area], name: str) -> list[SheetRow]:
    """From a sheet's texts by row and column."""
    rows: dict[int, dict[int, str]] = {}
    for (number, column), text in texts.items():
        if text := text.strip():
            rows.setdefault(number, {})[column] = text
    check_cells(sum((bottom - top + 1) * (right - left + 1) for top, bottom, left, right in areas), name)
    for top, bottom, left, right in (area for area in areas if area[2] in rows.get(area[0], ())):
        for number in (number for number in range(top, bottom + 1) if number in rows):
            rows[number] |= dict.fromkeys(range(left + 1, right + 1), JOINED_LEFT) | (
                {left: JOINED_UP} if number > top else {}
            )
    check_cells(sum(map(max, rows.values())), name)
    return [SheetRow(number, [row.get(at + 1, "") for at in range(max(row))]) for number, row in sorted(rows.items())]


def sheet_blocks(rows: Sequence[SheetRow], label: str) -> Iterator[Block]:
    margin = min((next(at for at, cell in enumerate(row.cells) if cell) for row in rows), default=0)
    for table in _tables([SheetRow(row.number, _trimmed(row.cells[margin:])) for row in rows]):
        width = max(len(row.cells) for row in table[:_SAMPLE])  # A stray cell far out must not widen every row.
        cells = [row.cells + [""] * (width - len(row.cells)) for row in table]
        yield from grid_blocks(cells, [row.number for row in table], label)


def _trimmed(cells: list[str]) -> list[str]:
    return cells[: max(at for at, cell in enumerate(cells) if cell) + 1]


def _tables(rows: list[SheetRow]) -> list[list[SheetRow]]:
    """People leave empty rows inside a table too, so one ends it only where the next row is of another kind."""
    tables = [rows[:1]] if rows else []
    for above, row, below in zip(rows, rows[1:], [*rows[2:], SheetRow(0, [])], strict=False):
        parted = row.number > above.number + 1 and can_head(row.cells) and (row.cells[1:] or can_head(below.cells))
        if parted and (not can_head(above.cells) or len(row.cells) != len(above.cells)):
            tables.append([])
        tables[-1].append(row)
    return tables


def grid_blocks(rows: list[list[str]], numbers: Sequence[int], label: str) -> Iterator[Block]:
    """Merged words stand in each of their cells. A merged figure stands once, so that no sum takes it twice."""
    above: list[str] = []
    for index, (number, cells) in enumerate(zip(numbers, rows, strict=True)):
        if JOINED_LEFT in cells or JOINED_UP in cells:
            title = sum(cell not in ("", JOINED_LEFT) for cell in cells) == 1 and cells[0] != ""
            cells = list(cells)
            for at, cell in enumerate(cells):
                if cell == JOINED_LEFT and at:
                    cells[at] = "" if title else _repeated(cells[at - 1], JOINED_LEFT)
                elif cell == JOINED_UP and at < len(above):
                    cells[at] = _repeated(above[at], JOINED_UP)
        above = cells
        yield Block(row_line(cells), labelled(label, f"row {number}"), runs_on=index > 0)


def _repeated(text: str, arrow: str) -> str:
    return arrow if text in (JOINED_LEFT, JOINED_UP) or len(text) > _REPEATED or has_figure(text) else text


def table_blocks(rows: Sequence[Sequence[Cell]], label: str, spacers: bool = False) -> Iterator[Block]:
    """A table in a document, where it may only lay out a list, a page or other tables.

    With `spacers`, a column that is empty throughout is left out.
    """
    run: list[tuple[int, Sequence[Cell]]] = []
    for number, cells in enumerate(rows, 1):
        if any(block.label for cell in cells if not isinstance(cell, str) for block in cell):
            yield from _plain_table(run, label, spacers)
            yield from _paragraphs(cells)
            run = []
        elif any(_text(cell) not in ("", JOINED_LEFT, JOINED_UP) for cell in cells):
            run.append((number, cells))
    yield from _plain_table(run, label, spacers)


def _plain_table(rows: list[tuple[int, Sequence[Cell]]], label: str, spacers: bool) -> Iterator[Block]:
    width = max((len(cells) for _, cells in rows), default=0)
    texts = [_glued([*map(_text, cells), *[""] * (width - len(cells))]) for _, cells in rows]
    filled = [[cell for cell in cells if cell not in ("", JOINED_LEFT, JOINED_UP)] for cells in texts]
    if all(len(cells) == 1 or (len(cells) == 2 and is_marker(cells[0]) and cells[1][:1].isalpha()) for cells in filled):
        for (_, cells), words in zip(rows, filled, strict=True):
            yield from [Block(" ".join(words))] if words[1:] else _paragraphs(cells)
    else:
        yield from grid_blocks(_narrowed(texts, spacers), [number for number, _ in rows], label)


def _text(cell: Cell) -> str:
    return cell if isinstance(cell, str) else " ".join(block.text for block in cell).strip()


def _paragraphs(cells: Sequence[Cell]) -> Iterator[Block]:
    for cell in (cell for cell in cells if cell not in (JOINED_LEFT, JOINED_UP)):
        yield from [Block(cell)] if isinstance(cell, str) else cell


def _glued(cells: list[str]) -> list[str]:
    """Accounts set a currency sign, a closing bracket or a % in a cell of its own, to align the digits."""
    for at, (cell, following) in enumerate(pairwise(list(cells))):
        if cell in ("$", "€", "£", "¥") and has_figure(following):
            cells[at : at + 2] = "", cell + following
        elif following in (")", "%", ")%", "%)") and cell[-1:].isdigit():
            cells[at : at + 2] = cells[at] + following, ""
    return cells


def _narrowed(rows: list[list[str]], spacers: bool) -> list[list[str]]:
    """Without the columns that hold nothing but parts of wider cells."""
    columns = [list(column) for column in zip(*rows, strict=True)]
    kept = []
    for column, following in pairwise([*columns, [""] * len(rows)]):
        spare = all(
            cell in ("", JOINED_LEFT) or after == JOINED_LEFT for cell, after in zip(column, following, strict=True)
        )
        if spare and (spacers or any(column)):
            following[:] = [
                cell if after == JOINED_LEFT else after for cell, after in zip(column, following, strict=True)
            ]
        else:
            kept.append(column)
    return [list(cells) for cells in zip(*kept, strict=True)]
