"""Code reads a table's cells, as a model says that each column is written."""

import re
from contextlib import suppress
from datetime import date, datetime

from encevra.documents.figures import find_values
from encevra.errors import InputError
from encevra.evidence.citations import fold
from encevra.evidence.ledgers import Column
from encevra.logic.language.units import is_foreign
from encevra.logic.scope import Value, Variable

_PLAIN = str.maketrans("−–—", "---", " '’\u00a0\u2009\u202f")
_FIGURE = re.compile(r"\+?(?P<before>(?:\D*[^\d.,]|\D*[^\W\d]\.)?)(?P<digits>\d+(?:[.,]\d+)*)(?P<after>\D*)")


class CellReader:
    def __init__(self, column: Column, variable: Variable) -> None:
        self.column, self.variable = column, variable
        self._meant = {fold(text): value for text, value in column.values.items()}
        self._marks: str | None = None

    def __call__(self, cell: str) -> Value | None:
        """None for a cell that is empty, or that cannot be read beyond doubt."""
        with suppress(InputError, ValueError, re.error):
            if self._meant and fold(cell) in self._meant:
                return self.variable.parse(self._meant[fold(cell)])
            if self.variable.type in ("int", "number"):
                return self.variable.parse(self._number(cell))
            if self.variable.type in ("date", "datetime"):
                return self.variable.parse(self._moment(cell))
            return self.variable.parse(cell) if cell else None
        return None

    def _number(self, cell: str) -> str:
        point, group = (",", ".") if "," in self.column.format else (".", ",")
        text = cell.translate(_PLAIN)
        bracketed = "(" in self.column.format and text.startswith("(") and text.endswith(")")
        if not (match := _FIGURE.fullmatch(text[1:-1] if bracketed else text)):
            raise ValueError(cell)
        whole, _, fraction = match["digits"].partition(point)
        # Another currency, "CR" or brackets may change what a figure means, so each cell must be marked as the first.
        marks = match["before"].replace("-", "") + match["after"]
        self._marks = marks if self._marks is None and "(" not in marks and "-" not in marks else self._marks
        foreign = is_foreign(marks, self.variable.unit)
        if marks != self._marks or foreign or (group in whole and len(whole.rpartition(group)[2]) != 3):
            raise ValueError(cell)
        return f"{'-' * (bracketed or '-' in match['before'])}{whole.replace(group, '')}.{fraction or 0}"

    def _moment(self, cell: str) -> object:
        if self.column.format:
            if "%y" not in self.column.format.lower():
                raise ValueError("a date needs its year")
            words = " ".join(str(self._meant.get(fold(word), word)) for word in cell.split())
            moment = datetime.strptime(words, self.column.format)
            return moment.date() if self.variable.type == "date" else moment
        if self.variable.type == "date" and not cell[:4].isdigit():
            sure = (each.value for each in find_values(cell) if isinstance(each.value, date) and not each.ambiguous)
            return next(sure, cell)
        return cell
