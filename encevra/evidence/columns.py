"""Code reads a table's cells, as a model says that each column is written."""

from contextlib import suppress
from datetime import date, datetime

from encevra.documents.figures import find_values
from encevra.errors import InputError
from encevra.evidence.citations import fold
from encevra.evidence.ledgers import Column
from encevra.logic.scope import Value, Variable

_GROUPING = str.maketrans("", "", " '’\u00a0\u2009\u202f")


class CellReader:
    def __init__(self, column: Column, variable: Variable) -> None:
        self.column, self.variable = column, variable
        self._meant = {fold(text): value for text, value in column.values.items()}
        self._marks: str | None = None

    def __call__(self, cell: str) -> Value | None:
        """None for a cell that is empty, or that cannot be read beyond doubt."""
        with suppress(InputError, ValueError):
            if self._meant and fold(cell) in self._meant:
                return self.variable.parse(self._meant[fold(cell)])
            if self.variable.type in ("int", "number"):
                return self.variable.parse(self._number(cell))
            if self.variable.type in ("date", "datetime"):
                return self.variable.parse(self._moment(cell))
            return self.variable.parse(cell) if cell else None
        return None

    def _number(self, cell: str) -> str:
        point = "," if self.column.format == "," else "."
        text = cell.translate(_GROUPING).replace("−", "-")
        figure = "".join(each for each in text if each.isdigit() or each in ".,-")
        whole, _, fraction = figure.partition(point)
        groups = whole.split("," if point == "." else ".")
        if not any(map(str.isdigit, figure)) or (len(groups) > 1 and len(groups[-1]) != 3):
            raise ValueError(cell)
        # Another currency, "CR" or brackets may change what a figure means, so each cell must be marked as the first.
        marks = "".join(each for each in text if not each.isdigit() and each not in ".,-+")
        self._marks = marks if self._marks is None and "(" not in marks else self._marks
        if marks != self._marks:
            raise ValueError(cell)
        return "".join(groups) + (f".{fraction}" if fraction else "")

    def _moment(self, cell: str) -> object:
        if self.column.format:
            moment = datetime.strptime(cell, self.column.format)
            return moment.date() if self.variable.type == "date" else moment
        if self.variable.type == "date" and not cell[:4].isdigit():
            return next(
                (each.value for each in find_values(cell) if isinstance(each.value, date) and not each.ambiguous), cell
            )
        return cell
