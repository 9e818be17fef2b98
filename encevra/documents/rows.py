"""A table as lines that each stand alone: "column: value; column: value"."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, zip_longest

from encevra.documents.content import Block, Content, assemble
from encevra.documents.tables import first_full_row, is_number, read_sheets

Cells = Sequence[str | None]
"""None continues the merged cell to its left."""

WIDEST_SPAN = 100
_LONGEST_NAME = 120
_PARAGRAPH = 400
_UNIT = re.compile(r"[(\[].*[)\]]|(?:in )?(?:[$€£¥%]|USD|EUR|GBP|kg|km|days|months|hours|thousands|millions)\S{0,5}")
_MARKER = re.compile(r"\(?\w{1,4}[.)]|\d+(\.\d+)+\.?|(?i:section) [\d.]+|[^\w\s]|[$€£]|.{0,60}:")


def read_spreadsheet(data: bytes, name: str) -> Content:
    sheets = [sheet for sheet in read_sheets(data, name) if sheet.rows or sheet.gap]

    def blocks() -> Iterator[Block]:
        for sheet in (sheet for sheet in sheets if sheet.rows):
            place = f"{sheet.name}, " if len(sheets) > 1 else ""
            if place:
                yield Block(f"# {sheet.name}", sheet.name)
            for index, line in _sheet_lines([row.cells for row in sheet.rows]):
                yield Block(line, f"{place}row {sheet.rows[index].number}", runs_on=True)

    return assemble(blocks(), name, unreadable=next((sheet.gap for sheet in sheets), ""))


def _sheet_lines(rows: list[list[str]]) -> Iterator[tuple[int, str]]:
    """A spreadsheet has a header unless it is plainly a form. A row of names among figures starts another table."""
    start = first_full_row(rows)
    names: Cells = rows[start] if _can_name(rows[start]) and rows[start + 1 :] and not _is_form(rows[start:]) else ()
    for index, cells in enumerate(rows):
        if index > start and names and _starts_table(rows[index - 1 : index + 2], names):
            names = cells
        elif index < start or not names:
            yield index, _unnamed(cells)
        elif index == start + 1 and all(_UNIT.fullmatch(cell) for cell in cells if cell) and not cells[0]:
            pairs = zip_longest(names, cells, fillvalue="")
            names = [f"{name} ({unit.strip('()[]')})" if unit else name for name, unit in pairs]
        elif index > start and cells not in (names, rows[start]):
            yield index, _named(names, cells)


def _starts_table(around: list[list[str]], names: Cells) -> bool:
    """Words only, with figures below, and not as wide as the header in force or else under a title of its own."""
    if len(around) < 3 or not _can_name(around[1]) or not any(map(is_number, around[2])):
        return False
    above, here, below = ([bool(cell) for cell in cells] for cells in around)
    return sum(here) == sum(below) > 1 and (sum(above) == 1 or sum(here) != sum(map(bool, names)))


def _is_form(rows: list[list[str]]) -> bool:
    """Labels down the side, with values of different kinds beside them."""
    pairs = [[cell for cell in cells if cell] for cells in rows]
    if any(len(pair) > 2 or re.search(r"\d", pair[0]) for pair in pairs):
        return False
    kinds = {re.sub(r"[\d.,]+", "0", pair[1]) if is_number(pair[1]) else "" for pair in pairs[1:] if pair[1:]}
    return pairs[0][0].endswith(":") or len(kinds) > 1


def table_blocks(rows: Sequence[Cells], label: str, headers: int = 0) -> Iterator[Block]:
    """A table in a document. `headers` counts the rows marked as such; many tables have none and are only layout."""
    numbered = [(number, cells) for number, cells in enumerate(rows, 1) if any(cells)]
    if not numbered:
        return
    names: Cells = ()
    if 0 < headers < numbered[-1][0]:
        columns = zip_longest(*map(_spread, rows[:headers]), fillvalue="")
        names, first, last = [" ".join(dict.fromkeys(column)).strip() for column in columns], 1, headers
    else:
        start = first_full_row([cells for _, cells in numbered])
        first = last = numbered[start][0]
        if _looks_like_header(numbered[start][1], [cells for _, cells in numbered[start + 1 :]]):
            names = _spread(numbered[start][1])
    for index, (number, cells) in enumerate(numbered):
        if names and number > last:
            yield Block(_named(names, cells), f"{label}, row {number}", runs_on=number > last + 1)
        elif not names or number < first:
            line = _unnamed(cells)
            tabular = len(numbered) > 1 and sum(map(bool, cells)) > 1 and len(line) < _PARAGRAPH
            yield Block(line, f"{label}, row {number}" if tabular else "", runs_on=tabular and index > 0)


def _can_name(cells: Cells) -> bool:
    """A row of years can name columns; a row with any other number or date is data."""
    figures = [cell for cell in cells if cell and is_number(cell)]
    years = len(figures) > 1 and all(re.fullmatch(r"(19|20)\d\d", cell) for cell in figures)
    return (years or not figures) and all(len(cell or "") <= _LONGEST_NAME for cell in cells)


def _looks_like_header(cells: Cells, body: list[Cells]) -> bool:
    filled = [cell for cell in cells if cell]
    if not body or len(filled) < 2 or not _can_name(cells) or any(_MARKER.fullmatch(cell) for cell in filled):
        return False
    # "Exhibit A" over "Exhibit B" is the first of a list.
    stem = filled[0].split()[0]
    if not all(re.search(r"[\w%#]", cell) for cell in filled) or any(
        stem in (row[0] or "").split()[:1] for row in body
    ):
        return False
    if len(filled) > 2 or (not cells[0] and body[0][0]):
        return True
    values = [next(cell for cell in reversed(row) if cell) for row in body]
    return len(body) > 1 and all(is_number(value) for value in values)


def _spread(cells: Cells) -> list[str]:
    names: list[str] = []
    for cell in cells:
        names.append(names[-1] if cell is None and names else cell or "")
    return names


def _named(names: Cells, cells: Cells) -> str:
    if sum(map(bool, cells)) == 1 and len(cells) > 1 and cells[1] is None:
        return cells[0] or ""  # A heading across the table.
    pairs = [(names[column] if column < len(names) else "", cell) for column, cell in enumerate(cells) if cell]
    fields = []
    for name, group in groupby(pairs, key=lambda pair: pair[0]):
        value = _join([cell for _, cell in group])
        fields.append(f"{name.rstrip(':')}: {value}" if name else value)
    return " ".join("; ".join(fields).split())


def _unnamed(cells: Cells) -> str:
    filled = [cell for cell in cells if cell]
    if len(filled) > 1 and all("\n" in cell for cell in filled):
        return "\n\n".join(filled)  # Columns of text, such as two signature blocks.
    if len(filled) == 2 and not _MARKER.fullmatch(filled[0]) and len(filled[0]) <= _LONGEST_NAME:
        line = ": ".join(filled)
    else:
        line = _join(filled)
    return line if len(line) >= _PARAGRAPH or len(filled) == 1 else " ".join(line.split())


def _join(cells: list[str]) -> str:
    """A list marker, a label, a currency sign or a % set in a cell of its own stays with its value."""
    pieces = cells[:1]
    for previous, cell in pairwise(cells):
        glued = _MARKER.fullmatch(previous) and previous not in "%)" and not (is_number(previous) and is_number(cell))
        pieces += "" if cell in ("%", ")", ")%") else " " if glued else "; ", cell
    return "".join(pieces)
