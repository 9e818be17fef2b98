"""A sheet's own columns with the verdicts beside them, and the scope and mapping that gave them."""

import io
from collections.abc import Iterator, Mapping
from decimal import Decimal
from pathlib import Path

import yaml

from encevra.api.batches.cells import spelling
from encevra.api.batches.sheet import CaseSheet
from encevra.errors import InputError
from encevra.files import write_atomic
from encevra.logic.scope import Scope
from encevra.logic.values import iso_date
from encevra.store.batches import ROWS, TABLE, ColumnUse, PacketResult, write_lines
from encevra.store.saving import SCOPE, set_aside
from encevra.store.scopes import scope_yaml

WORKBOOK, MAPPING = "verdicts.xlsx", "columns.yaml"
ADDED = ("verdict", "value", "answer", "missing", "next_question", "reasons", "working", "state", "row")
_SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
_CELL_CHARACTERS, _EXACT_DIGITS = 32_767, 15


def refuse_foreign(folder: Path, sheet: Path) -> None:
    for path in (folder / name for name in (TABLE, WORKBOOK, MAPPING)):
        if path.resolve() == sheet.resolve() or (path.exists() and not (folder / ROWS).exists()):
            raise InputError(f"{path} would be overwritten by this sheet's verdicts; choose another --out")


def write_draft(folder: Path, scope: Scope, *, is_new: bool) -> None:
    """A file that is there may hold a person's edits, so it is kept until a new draft sets it aside."""
    path, text = folder / SCOPE, f"# Review this scope, and reuse it with --scope.\n{scope_yaml(scope)}"
    if path.exists() and (not is_new or path.read_bytes() == text.encode()):
        return
    if path.exists():
        set_aside(path, folder)
    write_atomic(path, text)


def write_mapping(folder: Path, columns: tuple[ColumnUse, ...]) -> None:
    data = {use.heading: use.model_dump(mode="json", exclude_defaults=True, exclude={"heading"}) for use in columns}
    text = yaml.safe_dump(data, sort_keys=False, allow_unicode=True)
    write_atomic(folder / MAPPING, f"# How each column was read. Each run rewrites this file.\n{text}")


def write_tables(folder: Path, sheet: CaseSheet, results: Mapping[int, PacketResult]) -> Path | None:
    """Returns the workbook, if the sheet was one."""
    write_lines(folder, _lines(sheet, results))
    if sheet.path.suffix.lower() not in _SPREADSHEETS:
        (folder / WORKBOOK).unlink(missing_ok=True)
        return None
    draft = folder / f".{WORKBOOK}.tmp"
    try:
        draft.write_bytes(_workbook(_lines(sheet, results)))
        draft.replace(folder / WORKBOOK)
    except OSError as error:
        raise InputError(f"{folder / WORKBOOK}: cannot be written: {error.strerror}; is it open in Excel?") from error
    finally:
        draft.unlink(missing_ok=True)
    return folder / WORKBOOK


def _lines(sheet: CaseSheet, results: Mapping[int, PacketResult]) -> Iterator[list[str]]:
    taken = set(map(spelling, sheet.headings))
    yield [*sheet.table.header.cells, *(f"encevra_{name}" if name in taken else name for name in ADDED)]
    for number, cells in sheet.table.rows:
        added = {"reasons": "It adds up other rows, so it is no case.", "state": "skipped"}
        if result := results.get(number):
            fields = dict(result) | {"missing": result.outstanding}
            added = {name: "\n".join(it) if isinstance(it, tuple) else it for name, it in fields.items()}
        yield [*cells, *(added.get(name) or "" for name in ADDED[:-1]), str(number)]


def _workbook(lines: Iterator[list[str]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Verdicts")
    sheet.freeze_panes = "A2"

    def typed(text: str) -> object:
        """A number or a date as such, where that loses nothing; all else as text, which is never a formula."""
        digits = text.removeprefix("-").replace(".", "", 1)
        if digits.isascii() and digits.isdigit() and len(digits) <= _EXACT_DIGITS and str(Decimal(text)) == text:
            return Decimal(text)
        if not text or ((day := iso_date(text)) and day.year > 1900):
            return iso_date(text)
        cell = WriteOnlyCell(sheet, ILLEGAL_CHARACTERS_RE.sub("\ufffd", text)[:_CELL_CHARACTERS])
        cell.data_type = "s"
        return cell

    header = next(lines)
    for number in range(1, len(header) + 1):
        sheet.column_dimensions[get_column_letter(number)].width = 16
    sheet.append(list(map(typed, header)))
    for cells in lines:
        sheet.append(list(map(typed, cells)))
    book.save(data := io.BytesIO())
    return data.getvalue()
