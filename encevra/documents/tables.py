"""Spreadsheets, read as documents or as records under a header."""

from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import PurePath
from typing import NamedTuple

from encevra.documents.content import Block, Content, Gaps, assemble, labelled
from encevra.documents.grids import can_head
from encevra.documents.rows import JOINED_LEFT, JOINED_UP, Sheet, SheetRow, sheet_blocks
from encevra.documents.sheets.delimited import read_csv
from encevra.errors import InputError
from encevra.files import PathLike, decode, read_bytes

EXCEL = (".xlsx", ".xlsm")


class SheetTable(NamedTuple):
    sheet: str
    header: SheetRow
    rows: list[SheetRow]
    """Each as wide as the header, and numbered as a spreadsheet program shows it."""
    title: tuple[str, ...] = ()
    """The lines above the header."""
    others: tuple[str, ...] = ()
    """The further sheets that have rows."""


def read_sheets(data: bytes, name: str, gaps: Gaps, exact: bool = False) -> list[Sheet]:
    """With `exact`, only cells are read, and no format rounds them."""
    suffix = PurePath(name).suffix.lower()
    if suffix in (".xlsb", ".numbers"):
        raise InputError(f"{name}: this kind of spreadsheet is not read; save it as .xlsx or .csv")
    if suffix == ".ods":
        from encevra.documents.sheets.opendocument import read_opendocument

        return read_opendocument(data, name, gaps, exact)
    # Banks and shops give the name .xls to exports of any kind.
    if suffix in EXCEL or (suffix == ".xls" and data.startswith(b"PK")):
        from encevra.documents.sheets.workbooks import read_workbook

        return read_workbook(data, name, gaps, exact)
    if suffix == ".xls" and (data.startswith(b"\xd0\xcf") or b"<" in data[:20]):
        from encevra.documents.sheets.legacy import read_legacy

        return read_legacy(data, name, gaps, exact)
    return [Sheet("", read_csv(decode(data, name), name))]


def read_spreadsheet(data: bytes, name: str) -> Content:
    gaps = Gaps()
    sheets = read_sheets(data, name, gaps)

    def blocks() -> Iterator[Block]:
        for sheet in sheets:
            if len(sheets) > 1 and (sheet.rows or sheet.extras):
                yield Block(f"# {sheet.name}", sheet.name)
            yield from sheet_blocks(sheet.rows, sheet.name)
            yield from (block._replace(label=labelled(sheet.name, block.label)) for block in sheet.extras)

    return assemble(blocks(), name, gaps)


def find_table(path: PathLike) -> SheetTable:
    """The first sheet that holds a table, below any title, without empty rows and repeats of its header."""
    gaps = Gaps()
    sheets = [sheet for sheet in read_sheets(read_bytes(path), str(path), gaps, exact=True) if sheet.rows]
    if not sheets:
        raise InputError(f"{path}: the file is empty")
    if gaps.unread:
        raise InputError(f"{path}: {gaps.unread[0]}")
    sheet = next((sheet for sheet in sheets if sum(len(row.cells) > 1 for row in sheet.rows[:200]) > 1), sheets[0])
    start = _header_index(
        [["" if cell in (JOINED_LEFT, JOINED_UP) else cell for cell in row.cells] for row in sheet.rows[:200]]
    )
    if JOINED_LEFT in sheet.rows[start].cells and any(can_head(row.cells) for row in sheet.rows[start + 1 : start + 2]):
        start += 1  # Merged headings stand over the columns' own.
    rows = list(_unmerged(sheet.rows))
    header, *body = rows[start:]
    width = len(header.cells)
    for number, cells in body:
        if stray := [cell for cell in cells[width:] if cell]:
            raise InputError(
                f"{path}, row {number}: {stray[0][:40]!r} is in no column; put quotes around a value with a separator"
            )
    padded = (SheetRow(number, (cells + [""] * width)[:width]) for number, cells in body)
    title = tuple(" ".join(filter(None, row.cells)) for row in rows[:start])
    others = tuple(other.name for other in sheets if other is not sheet)
    return SheetTable(sheet.name, header, [row for row in padded if row.cells != header.cells], title, others)


def read_table(path: PathLike) -> list[dict[str, str]]:
    """The rows of a spreadsheet by column. Column names are in lower case, with underscores for spaces."""
    table = find_table(path)
    names = ["_".join(cell.lower().split()) for cell in table.header.cells]
    if twice := [name for name, count in Counter(names).items() if name and count > 1]:
        raise InputError(f"{path}, row {table.header.number}: the column {twice[0]!r} appears twice")
    return [{name: cell for name, cell in zip(names, row.cells, strict=True) if name} for row in table.rows]


def _unmerged(rows: list[SheetRow]) -> Iterator[SheetRow]:
    """A cell merged downwards speaks for each of its rows."""
    above: list[str] = []
    for number, cells in rows:
        pairs = zip_longest(cells, above[: len(cells)], fillvalue="")
        above = [over if cell == JOINED_UP else "" if cell == JOINED_LEFT else cell for cell, over in pairs]
        yield SheetRow(number, above)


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
