"""What a column's cells state, where code can read them beyond doubt."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from typing import NamedTuple

from encevra.documents.figures import find_values
from encevra.errors import InputError
from encevra.logic.language.units import conversion, is_foreign, is_money
from encevra.logic.scope import Variable
from encevra.logic.values import iso_date, iso_datetime
from encevra.store.batches import ColumnUse

TRUTH = dict.fromkeys(("yes", "y", "true", "1"), True) | dict.fromkeys(("no", "n", "false", "0"), False)
_PLAIN = re.compile(r"-?\d{1,20}(\.\d\d?)?|-?\d(\.\d{1,15})?[eE][-+]?\d\d?")
_LAST_MARK = re.compile(r"\d([.,])\d\d?(?![\d.,])")
_EITHER_MARK = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?![\d.,])")
_CLOCK = re.compile(r"(.*?),? (\d\d?):(\d\d)(?::(\d\d))?(?: ?([AaPp])[Mm])?")
_ORDERS = ("%d/%m/", "%m/%d/", "%d/%b/")
_SLASHES = str.maketrans(".- ", "///")
_LONGEST = 200


class CellValue(NamedTuple):
    value: bool | str
    """As a ledger takes it."""
    unit: str = ""


def spelling(text: str) -> str:
    """The same for any letter case, and for spaces, hyphens or underscores between words."""
    return "_".join(word.strip("-_") or word for word in re.sub(r"(?<=[^\W\d])-(?=\w)", " ", text).casefold().split())


def read_column(cells: Iterable[str], name: str, variable: Variable, use: ColumnUse) -> dict[str, CellValue | None]:
    """By each cell's text. None says nothing of the variable, and a text that cannot be read is left out."""
    texts = {cell for cell in cells if cell and len(cell) <= _LONGEST}
    found: dict[str, CellValue | None] = {}
    if variable.type in ("int", "number"):
        found |= _numbers(texts, name, variable, use)
    elif variable.type in ("date", "datetime"):
        found |= _moments(texts)
    else:
        members = TRUTH if variable.type == "bool" else {spelling(value): value for value in variable.values}
        for text in texts:
            with suppress(InputError):
                # Two values may differ in spelling alone.
                value = variable.parse(text if text in variable.values else members.get(spelling(text), text))
                found[text] = CellValue(value if isinstance(value, bool) else str(value))
    meant = {spelling(text): value for text, value in use.gives[name].items()}
    # A figure is read from its own digits, and never from a model's table.
    for text in (text for text in texts if meant and spelling(text) in meant):
        if (meaning := meant[spelling(text)]) is None:
            found[text] = None
        elif variable.type in ("bool", "enum", "text"):
            found[text] = CellValue(meaning)
    return found


def only_digits(cell: str) -> bool:
    """Where code cannot read such a cell, no reader of its row can do more than guess."""
    return any(map(str.isdigit, cell)) and not cell.strip("0123456789 .,/-:£$€¥")


def _numbers(texts: set[str], name: str, variable: Variable, use: ColumnUse) -> dict[str, CellValue]:
    marks = {mark[1] for text in texts if (mark := _LAST_MARK.search(text))}
    figures = {text: figure for text in texts if (figure := _figure(text, marks))}
    wanted, signs = use.unit or variable.unit, {unit for _, unit in figures.values() if unit}
    found = {}
    for text, (number, unit) in figures.items():
        value = f"{number:f}" if use.times == 1 else f"{number:f} * {use.times:f}"
        if not unit or is_in(unit, wanted or name) or (not wanted and len(signs) == 1 and is_money(unit)):
            found[text] = CellValue(value, use.unit)
        elif variable.unit and (conversion(unit, variable.unit) or (is_money(unit) and is_money(variable.unit))):
            found[text] = CellValue(value, unit)  # The resolver converts it, or says that it is another currency.
    return found


def _figure(text: str, marks: set[str]) -> tuple[Decimal, str] | None:
    if _PLAIN.fullmatch(text):
        return Decimal(text), ""
    # 1,234 and 1.234 mean what the column's other cells show.
    if marks and (either := _EITHER_MARK.search(text)):
        if len(marks) > 1:
            return None
        whole, rest = either[0].split(either[1])
        text = text.replace(either[0], f"{whole}.{rest}0" if either[1] in marks else whole + rest)
    match find_values(text):
        case (found,) if isinstance(found.value, Decimal) and not found.ambiguous and not found.start:
            # What follows must turn out to be its unit: any other word, such as CR, may change what the figure means.
            rest = text[found.end :].strip()
            if any(map(str.isdigit, text)) and not (rest and found.unit) and (rest or found.unit or text[-1].isdigit()):
                return found.value, rest or ("$" if text.strip("-0123456789., ") == "$" else found.unit)
    return None


def is_in(unit: str, wanted: str) -> bool:
    """A bare $ is the dollar that the scope counts in."""
    if unit == "$":
        return is_money(wanted) and not is_foreign(unit, wanted)
    return conversion(unit, wanted) == 1 or (unit == "%" and wanted.lower().replace(" ", "").startswith("percent"))


def _moments(texts: set[str]) -> dict[str, CellValue]:
    found = {text: CellValue(moment.isoformat()) for text in texts if (moment := iso_date(text) or iso_datetime(text))}
    parted = {text: _day_and_time(text) for text in texts - found.keys()}
    readings = {day: _days(day) for day, _ in parted.values()}
    # The orders that every date of the column allows: 25/03/2026 settles 01/02/2026.
    orders = set(_ORDERS[:2]).intersection(*(each for each in readings.values() if each.keys() & _ORDERS[:2]))
    for text, (day, time) in parted.items():
        days = set(readings[day].values())
        if len(days) > 1:
            days = {readings[day][order] for order in orders}
        elif not days:
            sure = (each for each in find_values(day) if not each.ambiguous and each.end - each.start == len(day))
            days = {each.value for each in sure if isinstance(each.value, date)}
        if len(days) == 1:
            found[text] = CellValue(f"{days.pop()}{time}")
    return found


def _day_and_time(text: str) -> tuple[str, str]:
    if not (clock := _CLOCK.fullmatch(text)):
        return text, ""
    hour = int(clock[2]) % 12 + 12 * (clock[5] in "Pp") if clock[5] else int(clock[2])
    return clock[1], f"T{hour:02}:{clock[3]}:{clock[4] or '00'}"


def _days(text: str) -> dict[str, date]:
    """By order of day and month. A year of two digits counts only from 2000 to next year: 55 may be a year of birth."""
    found = {}
    for order in _ORDERS:
        for year in ("%Y", "%y"):
            with suppress(ValueError):
                day = datetime.strptime(text.translate(_SLASHES), order + year).date()
                if year == "%Y" or 2000 <= day.year <= date.today().year + 1:
                    found[order] = day
    return found
