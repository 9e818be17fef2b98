"""CSV files as people save them: any separator, and either way of writing numbers and dates."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from encevra.documents.rows import SheetRow, check_cells
from encevra.errors import InputError
from encevra.files import MAX_FILE_BYTES

_SLASH_DATE = re.compile(r"(\d\d?)([/.-])(\d\d?)\2(\d{4})")
_EITHER_NUMBER = re.compile(r"-?[1-9]\d{0,2}([.,])\d{3}")
_DECIMAL_COMMA = re.compile(r"-?(?:\d+|\d{1,3}(?:\.\d{3})+),(?:\d\d?|\d{4,})|-?0,\d+|-?\d{1,3}(?:\.\d{3}){2,}")
_DECIMAL_POINT = re.compile(r"-?(?:\d+|\d{1,3}(?:,\d{3})+)\.(?:\d\d?|\d{4,})|-?0\.\d+|-?\d{1,3}(?:,\d{3}){2,}")


def read_csv(text: str, name: str) -> list[SheetRow]:
    csv.field_size_limit(MAX_FILE_BYTES)
    if text[:4].lower() == "sep=" and text[5:6] == "\n":
        text, separator = text[6:], text[4]
    else:
        separator = max("\t;,|", key=lambda separator: _evenness(text[:100_000], separator))
    rows, count, number = [], 0, 0
    try:
        for number, cells in enumerate(_split(text, separator, strict=True), 1):
            check_cells(count := count + (len(cells) or 1), name)
            if any(stripped := [_unguarded(cell.strip()) for cell in cells]):
                rows.append(SheetRow(number, stripped))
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


def _settle_numbers(rows: list[SheetRow], separator: str, name: str) -> None:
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


def _settle_dates(rows: list[SheetRow]) -> None:
    """A column with 25/03/2026 in it puts the day first, which settles its 01/02/2026."""
    columns: dict[int, list[tuple[SheetRow, int, int, str]]] = {}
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
