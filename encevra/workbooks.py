"""An Excel workbook's cells as text: values with their units, and nothing that is struck through."""

import io
import re
import warnings
from datetime import datetime, time
from decimal import Decimal
from typing import Any

import openpyxl
from openpyxl.cell.rich_text import CellRichText, TextBlock

from encevra.errors import InputError
from encevra.files import open_zip, unreadable_as
from encevra.tables import MAX_CELLS, Row, Sheet

_UNSAVED_FORMULA = re.compile(rb'<c (?![^<>]*t="str")[^<>]*><f[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>')
_STRIKE_BY_RULE = re.compile(rb'<dxf><font>(?:<[^<>]*/>){0,9}<strike(?! val="(?:0|false)")')
_CURRENCY = re.compile(r"\[\$([^\]-]+)|(?<!\[)([$€£¥₹])")


def read_workbook(data: bytes, name: str) -> list[Sheet]:
    with unreadable_as("an Excel workbook", name), warnings.catch_warnings(action="ignore"):
        gap = ""
        with open_zip(data, name) as archive:
            for part in archive.namelist():
                if part.startswith("xl/worksheets/") and _UNSAVED_FORMULA.search(archive.read(part)):
                    gap = "some formulas have no saved result; open the workbook in a spreadsheet program and save it"
                elif part == "xl/styles.xml" and _STRIKE_BY_RULE.search(archive.read(part)):
                    gap = "conditional formatting strikes cells through; remove that rule or those cells"
        workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, rich_text=True)
        sheets, count = [], 0
        for sheet in workbook.worksheets:
            sheet.reset_dimensions()  # type: ignore[union-attr]  # Some writers state a wrong size.
            rows = []
            for number, cells in enumerate(sheet.iter_rows(), 1):
                if (count := count + (len(cells) or 1)) > MAX_CELLS:
                    raise InputError(f"{name}: more than {MAX_CELLS:,} cells; split the file")
                if any(texts := [_live_text(cell).strip() for cell in cells]):
                    rows.append(Row(number, texts))
            sheets.append(Sheet(sheet.title, rows, gap))
        return sheets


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
