"""An Excel workbook as it shows: cells, comments, text boxes and pictures, and nothing that is struck through."""

import io
import re
import warnings
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.worksheet.cell_range import CellRange

from encevra.documents.content import COMMENT, Block, Gaps
from encevra.documents.office.parts import Part, drawn_blocks
from encevra.documents.rows import Sheet, check_cells, merged_rows
from encevra.documents.sheets.display import displayed
from encevra.documents.sources import UNREADABLE
from encevra.documents.symbols import as_drawn
from encevra.files import open_zip, unreadable_as

_UNSAVED_FORMULA = re.compile(rb'<c (?![^<>]*t="str")[^<>]*><f[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>')
_STRIKE_BY_RULE = re.compile(rb'<dxf><font>(?:<[^<>]*/>){0,9}<strike(?! val="(?:0|false)")')
_AREA = re.compile(rb'<(?:mergeCell|hyperlink) [^<>]*?ref="(\w+:\w+)"')


def read_workbook(data: bytes, name: str, gaps: Gaps, exact: bool) -> list[Sheet]:
    with (
        unreadable_as("an Excel workbook", name),
        warnings.catch_warnings(action="ignore"),
        open_zip(data, name) as zip,
    ):
        _inspect(zip, name, gaps)
        # The leaner read-only mode loses merged cells, and the strike on a part of a cell's text.
        workbook = openpyxl.load_workbook(io.BytesIO(data), data_only=True, rich_text=True, keep_links=False)
        (book,) = Part(zip).related("officeDocument")
        parts = {sheet.get("name"): book.named_by(sheet, "id") for sheet in book.xml().iter("{*}sheet")}
        sheets = []
        for sheet in workbook.worksheets:
            cells = sheet._cells.values()  # The public ways create every empty cell up to the farthest one.
            texts = {(cell.row, cell.column): _live_text(cell, exact) for cell in cells if cell.value is not None}
            areas = [(area.min_row, area.max_row, area.min_col, area.max_col) for area in sheet.merged_cells.ranges]
            extras = [] if exact else [*_comments(cells), *_drawn(parts[sheet.title], name, gaps)]
            sheets.append(Sheet(sheet.title, merged_rows(texts, areas, name), tuple(extras)))
        return sheets


def _inspect(archive: ZipFile, name: str, gaps: Gaps) -> None:
    """Refuse what would be too large to load, and say what loading would pass over in silence."""
    count = 0
    for part in (archive.read(part) for part in archive.namelist() if part.endswith(".xml")):
        count += part.count(b"<c ")
        for area in _AREA.finditer(part):
            cells = CellRange(area[1].decode()).size
            count += cells["rows"] * cells["columns"]
        check_cells(count, name)
        if _UNSAVED_FORMULA.search(part):
            gaps.unread.append(
                "some formulas have no saved result; open the workbook in a spreadsheet program and save it"
            )
        if _STRIKE_BY_RULE.search(part):
            gaps.unread.append("conditional formatting strikes cells through; remove that rule or those cells")


def _live_text(cell: Any, exact: bool) -> str:
    value, font = cell.value, cell.font
    if isinstance(value, CellRichText):
        fonts = [
            (run.font.strike, run.font.rFont) if isinstance(run, TextBlock) else (font.strike, font.name)
            for run in value
        ]
        return "".join(
            as_drawn(str(run), face or "") for run, (gone, face) in zip(value, fonts, strict=True) if not gone
        )
    return "" if font.strike else as_drawn(displayed(value, cell.number_format, exact), font.name or "")


def _comments(cells: Any) -> Iterator[Block]:
    return (Block(f"{COMMENT} {cell.coordinate}: {cell.comment.text}") for cell in cells if cell.comment)


def _drawn(sheet: Part | None, name: str, gaps: Gaps) -> Iterator[Block]:
    if sheet is None:
        return
    for drawing in sheet.related("drawing"):
        yield from drawn_blocks(drawing.xml(), drawing, name, gaps)
    if any(sheet.related(kind) for kind in ("ctrlProp", "control", "oleObject", "package")):
        gaps.unread.append("it has form controls or embedded objects; save the sheet as PDF")
        yield Block(UNREADABLE)
