"""Spreadsheets, read as documents or as records under a header."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from encevra.documents.content import Block, Content, assemble
from encevra.documents.grids import LEFT, UP, can_head
from encevra.documents.rows import sheet_blocks
from encevra.documents.sheets.cells import Row, Sheet
from encevra.documents.sheets.delimited import read_csv
from encevra.errors import InputError
from encevra.files import PathLike, decode, read_bytes

EXCEL = (".xlsx", ".xlsm")


class Table(NamedTuple):
    sheet: str
    header: Row
    rows: list[Row]
    """Each as wide as the header, and numbered as a spreadsheet program shows it."""


def read_sheets(data: bytes, name: str) -> list[Sheet]:
    if name.lower().endswith(EXCEL):
        from encevra.documents.sheets.workbooks import read_workbook

        return read_workbook(data, name)
    if name.lower().endswith((".xls", ".ods", ".numbers")):
        raise InputError(f"{name}: this kind of spreadsheet is not read; save it as .xlsx or .csv")
    return [Sheet("", read_csv(decode(data, name), name))]


def read_spreadsheet(data: bytes, name: str) -> Content:
    sheets = read_sheets(data, name)

    def blocks() -> Iterator[Block]:
        for sheet in sheets:
            if len(sheets) > 1 and sheet.rows:
                yield Block(f"# {sheet.name}", sheet.name)
            yield from sheet_blocks(sheet.rows, sheet.name)

    return assemble(blocks(), name, unreadable=next((sheet.gap for sheet in sheets), ""))


def find_table(path: PathLike) -> Table:
    """The first sheet that has rows, below any title, without empty rows and repeats of its header."""
    sheets = [sheet for sheet in read_sheets(read_bytes(path), str(path)) if sheet.rows]
    if not sheets:
        raise InputError(f"{path}: the file is empty")
    if sheets[0].gap:
        raise InputError(f"{path}: {sheets[0].gap}")
    rows = list(_unmerged(sheets[0].rows))
    header, *body = rows[_header_index([row.cells for row in rows[:200]]) :]
    width = len(header.cells)
    for number, cells in body:
        if stray := [cell for cell in cells[width:] if cell]:
            raise InputError(
                f"{path}, row {number}: {stray[0][:40]!r} is in no column; put quotes around a value with a separator"
            )
    padded = (Row(number, (cells + [""] * width)[:width]) for number, cells in body)
    return Table(sheets[0].name, header, [row for row in padded if row.cells != header.cells])


def read_table(path: PathLike) -> list[dict[str, str]]:
    """The rows of a spreadsheet by column. Column names are in lower case, with underscores for spaces."""
    table = find_table(path)
    names = ["_".join(cell.lower().split()) for cell in table.header.cells]
    if twice := [name for name, count in Counter(names).items() if name and count > 1]:
        raise InputError(f"{path}, row {table.header.number}: the column {twice[0]!r} appears twice")
    return [{name: cell for name, cell in zip(names, row.cells, strict=True) if name} for row in table.rows]


def _unmerged(rows: list[Row]) -> Iterator[Row]:
    """A cell merged downwards speaks for each of its rows."""
    above: list[str] = []
    for number, cells in rows:
        pairs = zip_longest(cells, above[: len(cells)], fillvalue="")
        above = [over if cell == UP else "" if cell == LEFT else cell for cell, over in pairs]
        yield Row(number, above)


def _header_index(rows: list[list[str]]) -> int:
    """Below any title: the first row that is more than half as full as the fullest."""
    filled = [sum(map(bool, cells)) for cells in rows]
    first = next(index for index, count in enumerate(filled) if count * 2 > max(filled) or not max(filled))
    # A line such as "Exported, 2026-03-01" can be that full in a narrow table.
    for index in range(first, min(first + 4, len(filled))):
        if filled[index] == max(filled) and can_head(rows[index]):
            return index if filled[first] < filled[index] else first
        if filled[index] > 1 and can_head(rows[index]) and not any(cell.endswith(":") for cell in rows[index]):
            break
    return first
