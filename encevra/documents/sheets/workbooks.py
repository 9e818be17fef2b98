"""An Excel workbook's cells as text: values with their units, and nothing that is struck through."""

import io
import re
import warnings
from datetime import datetime, time
from decimal import Decimal
from typing import Any

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.worksheet.cell_range import CellRange

from encevra.documents.grids import LEFT, UP
from encevra.documents.sheets.cells import Row, Sheet, check_cells
from encevra.files import open_zip, unreadable_as

_UNSAVED_FORMULA = re.compile(rb'<c (?![^<>]*t="str")[^<>]*><f[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>')
_STRIKE_BY_RULE = re.compile(rb'<dxf><font>(?:<[^<>]*/>){0,9}<strike(?! val="(?:0|false)")')
_AREA = re.compile(rb'<(?:mergeCell|hyperlink) [^<>]*?ref="(\w+:\w+)"')
_CURRENCY = re.compile(r"\[\$([^\]-]+)|(?<!\[)([$€£¥₹])")


def read_workbook(data: bytes, name: str) -> list[Sheet]:
    with unreadable_as("an Excel workbook", name), warnings.catch_warnings(action="ignore"):
        gap = _inspect(data, name)
        # The leaner read-only mode loses merged cells, and the strike on a part of a cell's text.
        workbook = openpyxl.load_workbook(io.BytesIO(data), data_only=True, rich_text=True, keep_links=False)
        sheets, count = [], 0
        for sheet in workbook.worksheets:
            rows = []
            for number, texts in sorted(_texts(sheet).items()):
                rows.append(Row(number, [texts.get(column + 1, "") for column in range(max(texts))]))
                check_cells(count := count + max(texts), name)
            sheets.append(Sheet(sheet.title, rows, gap))
        return sheets


def _inspect(data: bytes, name: str) -> str:
    """Refuse what would be too large to load, and say what loading would pass over in silence."""
    gap, count = "", 0
    with open_zip(data, name) as archive:
        for part in (archive.read(part) for part in archive.namelist() if part.endswith(".xml")):
            count += part.count(b"<c ")
            for area in _AREA.finditer(part):
                cells = CellRange(area[1].decode()).size
                count += cells["rows"] * cells["columns"]
            check_cells(count, name)
            if _UNSAVED_FORMULA.search(part):
                gap = "some formulas have no saved result; open the workbook in a spreadsheet program and save it"
            elif _STRIKE_BY_RULE.search(part):
                gap = "conditional formatting strikes cells through; remove that rule or those cells"
    return gap


def _texts(sheet: Any) -> dict[int, dict[int, str]]:
    """By row and column."""
    rows: dict[int, dict[int, str]] = {}
    for cell in sheet._cells.values():  # The public ways create every empty cell up to the farthest one.
        if text := _live_text(cell).strip():
            rows.setdefault(cell.row, {})[cell.column] = text
    for area in sheet.merged_cells.ranges:
        if rows.get(area.min_row, {}).get(area.min_col, ""):
            for number in (number for number in range(area.min_row, area.max_row + 1) if number in rows):
                rows[number] |= dict.fromkeys(range(area.min_col + 1, area.max_col + 1), LEFT)
                rows[number].setdefault(area.min_col, UP)
    return rows


def _live_text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, CellRichText):
        struck = [run.font.strike if isinstance(run, TextBlock) else cell.font.strike for run in value]
        return "".join(str(run) for run, gone in zip(value, struck, strict=True) if not gone)
    if cell.font.strike:
        return ""
    if isinstance(value, datetime):
        return str(value.date() if value.time() == time() else value)
    if isinstance(value, int | float) and not isinstance(value, bool):
        return _number(value, cell.number_format or "")
    return str(value)


def _number(value: float, style: str) -> str:
    number = Decimal(f"{value:.15g}")  # Excel itself keeps fifteen digits.
    if "%" in re.sub(r'"[^"]*"|\\.', "", style):
        return f"{(number * 100).normalize():f}%"
    # 1.234 could be read as thousands; 1.2340 cannot.
    text = re.sub(r"^-?[1-9]\d{0,2}\.\d{3}$", r"\g<0>0", f"{number:f}")
    if currency := _CURRENCY.search(style):
        return f"{currency[1] or currency[2]} {text}"
    suffix = re.search(r'"\s*([^"\d()-]+)"', style.split(";")[0])
    return f"{text} {suffix[1]}" if suffix and ',"' not in style.replace(" ", "") else text
