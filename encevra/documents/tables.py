"""CSV and Excel files as people save them: any separator, a title above the header, empty rows."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from encevra.errors import InputError
from encevra.files import MAX_FILE_BYTES, decode, read_bytes

EXCEL = (".xlsx", ".xlsm")
MAX_CELLS = 1_000_000
_NUMBER = re.compile(r"[-+(]?[$€£]?\s?[\d.,/: -]*\d[%)]?")
_SLASH_DATE = re.compile(r"(\d\d?)([/.-])(\d\d?)\2(\d{4})")
_EITHER_NUMBER = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}")
_DECIMAL_COMMA = re.compile(r"-?(?:\d+|\d{1,3}(?:\.\d{3})+),(?:\d\d?|\d{4,})|-?0,\d+|-?\d{1,3}(?:\.\d{3}){2,}")
_DECIMAL_POINT = re.compile(r"-?(?:\d+|\d{1,3}(?:,\d{3})+)\.(?:\d\d?|\d{4,})|-?0\.\d+|-?\d{1,3}(?:,\d{3}){2,}")


class Row(NamedTuple):
    number: int
    cells: list[str]


class Sheet(NamedTuple):
    name: str
    rows: list[Row]
    """Empty rows are left out."""
    gap: str = ""
    """What could not be read."""


def read_sheets(data: bytes, name: str) -> list[Sheet]:
    if name.lower().endswith(EXCEL):
        from encevra.documents.workbooks import read_workbook

        return read_workbook(data, name)
    if name.lower().endswith((".xls", ".ods", ".numbers")):
        raise InputError(f"{name}: this kind of spreadsheet is not read; save it as .xlsx or .csv")
    return [Sheet("", _read_csv(decode(data, name), name))]


def read_records(path: Path) -> list[dict[str, str]]:
    sheets = [sheet for sheet in read_sheets(read_bytes(path), str(path)) if sheet.rows]
    if not sheets:
        raise InputError(f"{path}: the file is empty")
    if sheets[0].gap:
        raise InputError(f"{path}: {sheets[0].gap}")
    rows = sheets[0].rows
    header, *body = rows[first_full_row([row.cells for row in rows]) :]
    names = ["_".join(cell.lower().split()) for cell in header.cells]
    if twice := [name for name, count in Counter(names).items() if name and count > 1]:
        raise InputError(f"{path}, row {header.number}: the column {twice[0]!r} appears twice")
    records = []
    for number, cells in body:
        if stray := [cell for cell in cells[len(names) :] if cell]:
            raise InputError(
                f"{path}, row {number}: {stray[0][:40]!r} is in no column; put quotes around a value with a separator"
            )
        if cells != header.cells:
            records.append({name: cell for name, cell in zip_longest(names, cells, fillvalue="") if name})
    return records


def check_cells(count: int, name: str) -> None:
    if count > MAX_CELLS:
        raise InputError(f"{name}: more than {MAX_CELLS:,} cells; split the file")


def is_number(cell: str) -> bool:
    """A number or a date in digits, which no column is named."""
    return len(cell) < 40 and bool(_NUMBER.fullmatch(cell))


def first_full_row(rows: Sequence[Sequence[str | None]]) -> int:
    """Where a table starts, below any title: the first row that is more than half as full as the fullest."""
    filled = [sum(map(bool, cells)) for cells in rows[:200]]
    first = next(index for index, count in enumerate(filled) if count * 2 > max(filled) or not max(filled))
    # A line such as "Exported, 2026-03-01" can be that full in a narrow table.
    for index in range(first, min(first + 4, len(filled))):
        if filled[index] == max(filled) and not any(is_number(cell or "") for cell in rows[index]):
            preamble = all(
                any(is_number(cell or "") or (cell or "").endswith(":") for cell in rows[above]) or filled[above] < 2
                for above in range(first, index)
            )
            return index if preamble and filled[first] < filled[index] else first
    return first


def _read_csv(text: str, name: str) -> list[Row]:
    csv.field_size_limit(MAX_FILE_BYTES)
    if hint := re.match(r"sep=(.)\n", text, re.IGNORECASE):
        text, separator = text[hint.end() :], hint[1]
    else:
        separator = max("\t;,|", key=lambda separator: _evenness(text[:100_000], separator))
    rows, count, number = [], 0, 0
    try:
        for number, cells in enumerate(_split(text, separator, strict=True), 1):
            check_cells(count := count + (len(cells) or 1), name)
            if any(stripped := [_unguarded(cell.strip()) for cell in cells]):
                rows.append(Row(number, stripped))
    except csv.Error as error:
        raise InputError(f"{name}, row {number + 1}: a quotation mark is not closed, or text follows it") from error
    _settle_numbers(rows, separator, name)
    _settle_dates(rows)
    return rows


def _split(text: str, separator: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)


def _evenness(sample: str, separator: str) -> tuple[int, int]:
    """How many rows split into one same number of cells, and that number."""
    widths = Counter(len(cells) for cells in islice(_split(sample, separator), 50) if len(cells) > 1)
    return max(((count, width) for width, count in widths.items()), default=(int(separator == ",") - 1, 0))


def _unguarded(cell: str) -> str:
    """Exports write 007 as ="007" to keep its zeros."""
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell


def _settle_numbers(rows: list[Row], separator: str, name: str) -> None:
    """1,234 and 1.234 mean what the file's other numbers show; where they show nothing, none is guessed."""
    cells = [cell for row in rows for cell in row.cells if cell[-1:].isdigit()]
    commas, points = (any(map(form.fullmatch, cells)) for form in (_DECIMAL_COMMA, _DECIMAL_POINT))
    for row in rows:
        for column, cell in enumerate(row.cells):
            if not (either := _EITHER_NUMBER.fullmatch(cell)):
                continue
            if commas != points and (either[1] == ",") == commas:
                row.cells[column] = f"{cell.replace(',', '.')}0"  # A fourth decimal can only be a decimal.
            elif commas and not points:
                row.cells[column] = cell.replace(".", "")
            elif either[1] == "," and (commas or (separator == ";" and not points)):
                raise InputError(
                    f"{name}, row {row.number}: the comma in {cell} may mark thousands or decimals; "
                    "write the number with no thousands separator"
                )


def _settle_dates(rows: list[Row]) -> None:
    """A column with 25/03/2026 in it puts the day first, which settles its 01/02/2026."""
    columns: dict[int, list[tuple[Row, int, int, str]]] = {}
    for row in rows:
        for column, cell in enumerate(row.cells):
            if match := _SLASH_DATE.fullmatch(cell):
                columns.setdefault(column, []).append((row, int(match[1]), int(match[3]), match[4]))
    for column, dates in columns.items():
        day_first = any(first > 12 for _, first, _, _ in dates)
        if day_first != any(second > 12 for _, _, second, _ in dates):
            for row, first, second, year in dates:
                month, day = (second, first) if day_first else (first, second)
                row.cells[column] = f"{year}-{month:02}-{day:02}"
