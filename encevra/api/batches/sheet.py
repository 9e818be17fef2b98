"""A sheet of cases as people keep it: its headings, what names a row, and the rows that only add up others."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from pathlib import Path

from encevra.api.batches.cells import is_in, spelling
from encevra.documents.grids import has_figure, row_line
from encevra.documents.rows import SheetRow
from encevra.documents.sources import Source
from encevra.documents.tables import SheetTable, find_table
from encevra.errors import InputError
from encevra.logic.scope import Scope
from encevra.logic.values import suggestion

RECORD = "the row"
"""The id of a row as a source. It holds no number, so that a row that moves is not decided again."""
SAMPLED = 30
_WITH_UNIT = re.compile(r"(.+?)[ ,]*[(\[](.+)[)\]]")
_NAME_WORDS = 4


class CaseSheet:
    def __init__(self, path: Path, ignore: Sequence[str] = ()) -> None:
        self.path, self.table = path, _with_units(find_table(path))
        self.headings = _headings(self.table.header.cells)
        self.title = self.table.title
        self.totals = set(_totals(self.table.rows))
        self.rows = [row for row in self.table.rows if row.number not in self.totals]
        if not self.rows:
            raise InputError(f"{path}: there are no rows below the header")
        self.columns = {name: [row.cells[at] for row in self.rows] for at, name in enumerate(self.headings)}
        spelt = {spelling(heading): heading for heading in self.headings}
        if unknown := [name for name in ignore if spelling(name) not in spelt]:
            raise InputError(f"{path} has no column {unknown[0]!r} to ignore{suggestion(unknown[0], self.headings)}")
        self.ignored = {spelt[spelling(name)] for name in ignore}

    def named(self, scope: Scope) -> dict[str, str]:
        """The variable that each heading names, with or without its unit in brackets."""
        names = {spelling(name): name for name, each in scope.variables.items() if each.type not in ("list", "table")}
        found: dict[str, str] = {}
        for heading, written in zip(self.headings, self.table.header.cells, strict=True):
            name = written if written in names.values() else names.get(spelling(written))
            if not name and (parts := _WITH_UNIT.fullmatch(written)) and (bare := names.get(spelling(parts[1]))):
                name = bare if is_in(parts[2], scope.variables[bare].unit or bare) else None
            if name and heading not in self.ignored:
                if name in found.values():
                    raise InputError(f"{self.path}: two columns give {name}; rename one")
                found[heading] = name
        return found

    def is_reference(self, heading: str) -> bool:
        """Whether its cells are codes such as C-17, which say nothing of a case. So are numbers in column 1."""
        cells = [cell for cell in self.columns[heading] if cell]
        first = heading == self.headings[0]
        return len(cells) * 2 > len(self.rows) and all(_is_code(cell, first) for cell in cells)

    def is_names(self, heading: str) -> bool:
        """Whether it looks like names: in most rows a few capitalised words, and of many different kinds."""
        names = list(filter(_is_name, self.columns[heading]))
        brief = all(len(cell.split()) <= _NAME_WORDS + 2 for cell in self.columns[heading])
        return brief and len(names) * 4 >= len(self.rows) * 3 and len(set(names)) > min(len(self.rows) // 2, 20)

    def ids(self) -> dict[int, str]:
        """By row number: its reference, where a column gives each row its own."""
        for heading, cells in self.columns.items():
            own = self.is_reference(heading) or (heading == self.headings[0] and self.is_names(heading))
            if own and all(cells) and len(set(cells)) == len(cells):
                return {row.number: cell for row, cell in zip(self.rows, cells, strict=True)}
        return {row.number: f"row {row.number}" for row in self.rows}

    def record(self, row: SheetRow) -> Source:
        """The row under its headings. It is the case's own statement, so that a "no" in it settles a requirement."""
        cells = zip(self.headings, row.cells, strict=True)
        lines = [f"- {labelled(heading, cell)}" for heading, cell in cells if cell and heading not in self.ignored]
        return Source(id=RECORD, text="\n".join([*self.title, *lines]), direct=True)

    def sample(self) -> Source:
        """The first rows, then rows from all through the sheet."""
        rows = self.rows[: SAMPLED // 2] + self.rows[SAMPLED // 2 :: len(self.rows) * 2 // SAMPLED + 1]
        kept = [at for at, heading in enumerate(self.headings) if heading not in self.ignored]
        lines = [row_line(cells[at][:200] for at in kept) for cells in (self.headings, *(row.cells for row in rows))]
        title = "Sample rows of a sheet. Each row is one whole case, and its cells are all that is on record"
        return Source(id="the sheet", title=title, text="\n".join([*self.title, *lines]))


def labelled(heading: str, cell: str) -> str:
    return f"{heading}: {' '.join(cell.split())}"


def _with_units(table: SheetTable) -> SheetTable:
    """A row of units under the header, such as EUR above a column of amounts, belongs to the headings."""
    if len(table.rows) < 2:
        return table
    first, *rest = table.rows
    units = {at: cell.strip("()[]") for at, cell in enumerate(first.cells) if cell.strip("-–")}
    if first.cells[0] or not all(_heads_figures(unit, [row.cells[at] for row in rest]) for at, unit in units.items()):
        return table
    cells = [f"{cell} ({units[at]})" if at in units else cell for at, cell in enumerate(table.header.cells)]
    return table._replace(header=SheetRow(table.header.number, cells), rows=rest)


def _heads_figures(unit: str, below: list[str]) -> bool:
    return not any(digit in unit for digit in "123456789") and unit != "0" and any(map(has_figure, below))


def _headings(cells: list[str]) -> list[str]:
    names = [" ".join(cell.split()) for cell in cells]
    counts = Counter(map(spelling, names))
    return [
        name if name and counts[spelling(name)] == 1 else f"{name} column {number}".strip()
        for number, name in enumerate(names, 1)
    ]


def _is_name(cell: str) -> bool:
    words = cell.split()
    capitalised = cell[:1].isupper() and not cell.isupper() and all(w[0].isupper() or w.isdigit() for w in words)
    return capitalised and len(words) <= _NAME_WORDS


def _is_code(cell: str, first: bool) -> bool:
    if first and cell.isdigit():
        return True
    head = cell.lstrip("#")
    return " " not in cell and ("@" in cell or (head[:1].isalpha() and any(map(str.isdigit, head))))


def _totals(rows: list[SheetRow]) -> Iterator[int]:
    """A row with two of three signs: it adds up those above, it lacks what others have, or it calls itself a total."""
    width = len(rows[0].cells) if rows else 0
    usual = [at for at in range(width) if sum(bool(row.cells[at]) for row in rows) * 3 >= len(rows) * 2]
    whole, part, count = Counter[int](), Counter[int](), 0
    for row in rows:
        digits = {at: size for at, cell in enumerate(row.cells) if (size := _hundredths(cell))}
        adds_up = count > 1 and any(size in (whole[at], part[at]) for at, size in digits.items())
        lacking = sum(not row.cells[at] for at in usual)
        label = next((cell for cell in row.cells if cell), "").casefold().strip(" :").split()
        called = any(word.removesuffix("s").endswith("total") for word in label)
        # Small counts often add up by chance, so one empty cell beside them is not enough.
        if (called and (adds_up or lacking)) or (adds_up and lacking and lacking * 2 >= len(usual)):
            yield row.number
            part.clear()
        else:
            whole.update(digits)
            part.update(digits)
            count += 1


def _hundredths(cell: str) -> int:
    """Roughly, and in any notation: it serves only to tell a sum."""
    figure = re.fullmatch(r"[^\d-]{0,4}(-?)\W?(\d[\d.,' ]{0,20}?)(?:[.,](\d\d?))?\D{0,4}", cell)
    if not figure:
        return 0
    return int(Decimal(f"{figure[1]}{''.join(filter(str.isdigit, figure[2]))}.{figure[3] or 0}") * 100)
