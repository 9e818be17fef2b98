"""Excel 97-2003 workbooks."""

import io
from datetime import timedelta
from itertools import pairwise
from typing import Any

import xlrd

from encevra.documents.content import COMMENT, Block, Gaps
from encevra.documents.rows import Sheet, check_cells, merged_rows
from encevra.documents.sheets.display import displayed
from encevra.documents.symbols import as_drawn
from encevra.files import unreadable_as

_ELAPSED = ("[h", "[m]", "[mm]", "[s")
# The opening bytes of the drawing records that hold a text box or a picture, which xlrd passes over.
_SHAPES = (b"\xa2\x0c\x0a\xf0\x08\0\0\0", b"\xb2\x04\x0a\xf0\x08\0\0\0")


def read_legacy(data: bytes, name: str, gaps: Gaps, exact: bool) -> list[Sheet]:
    with unreadable_as("an Excel workbook", name):
        book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
        sheets = []
        for sheet in book.sheets():
            check_cells(sum(map(sheet.row_len, range(sheet.nrows))), name)
            places = ((row, column) for row in range(sheet.nrows) for column in range(sheet.row_len(row)))
            texts = {(row + 1, column + 1): _live_text(book, sheet, row, column, exact) for row, column in places}
            areas = [(top + 1, bottom, left + 1, right) for top, bottom, left, right in sheet.merged_cells]
            notes = (Block(f"{COMMENT} {xlrd.cellname(*at)}: {note.text}") for at, note in sheet.cell_note_map.items())
            sheets.append(Sheet(sheet.name, merged_rows(texts, areas, name), tuple(notes)))
        if not exact and sum(map(data.count, _SHAPES)) > sum(len(sheet.extras) for sheet in sheets):
            gaps.unread.append("its text boxes or pictures are not read; save it as .xlsx")
        return sheets


def _live_text(book: Any, sheet: Any, row: int, column: int, exact: bool) -> str:
    cell = sheet.cell(row, column)
    look = book.xf_list[cell.xf_index]
    style, value = book.format_map[look.format_key].format_str or "", cell.value
    if cell.ctype == xlrd.XL_CELL_DATE:
        moment = xlrd.xldate_as_datetime(value, book.datemode)
        elapsed = any(code in style.lower() for code in _ELAPSED)
        value = timedelta(days=value) if elapsed else moment.time() if 0 <= value < 1 else moment
    elif cell.ctype in (xlrd.XL_CELL_BOOLEAN, xlrd.XL_CELL_ERROR):
        value = bool(value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else xlrd.error_text_from_code[value]
    text = displayed(value, style, exact)
    runs = [(0, look.font_index), *sheet.rich_text_runlist_map.get((row, column), ()), (len(text), 0)]
    pieces = ((text[start:end], book.font_list[font]) for (start, font), (end, _) in pairwise(runs))
    return "".join(as_drawn(piece, font.name) for piece, font in pieces if not font.struck_out)
