"""How a sheet's columns fill a scope, and what code makes of one row."""

from collections.abc import Sequence
from dataclasses import dataclass

from encevra.api.batches.cells import only_digits, read_column, spelling
from encevra.api.batches.sheet import RECORD, CaseSheet, labelled
from encevra.documents.rows import SheetRow
from encevra.errors import InputError
from encevra.evidence.ledgers import Fact
from encevra.evidence.packet import some
from encevra.logic.language.units import CURRENCIES, standard
from encevra.logic.scope import Quote, Scope
from encevra.store.batches import ColumnUse

FIGURES = ("int", "number", "date", "datetime")


@dataclass(frozen=True)
class RowFacts:
    facts: tuple[Fact, ...]
    """With each cell that cannot be read, in a form that the resolver refuses: such a cell is not silence."""
    figures: tuple[Fact, ...]
    """Those that a model's reading of the row may not contradict or guess at."""
    free: tuple[str, ...]
    """The columns whose words in this row may bear."""
    needs_reading: bool


def by_code(sheet: CaseSheet, scope: Scope) -> dict[str, ColumnUse]:
    """What headings alone give. Every other column is free text until something shows that it cannot bear."""
    named, uses = sheet.named(scope), {}
    for heading in sheet.headings:
        if heading in named:
            uses[heading] = ColumnUse(heading=heading, gives={named[heading]: {}})
        elif heading in sheet.ignored:
            uses[heading] = ColumnUse(heading=heading, why="ignored as asked")
        else:
            uses[heading] = ColumnUse(heading=heading, free=True)
    # While a variable lacks a column, even a code may be what gives it.
    if _all_given(scope, set(named.values())):
        for heading in (each for each in uses if uses[each].free and sheet.is_reference(each)):
            uses[heading] = ColumnUse(heading=heading, why="references")
    return uses


def without_model(sheet: CaseSheet, scope: Scope, closed: bool) -> dict[str, ColumnUse]:
    """A column that could bear on a verdict is never passed over unless the user says so."""
    uses = by_code(sheet, scope)
    labels = {each: "references" if sheet.is_reference(each) else "names" for each in open_columns(sheet, uses)}
    # Where silence has a meaning, a column of names or codes may be what speaks of a variable, as "Approved by" does.
    may_speak = (closed or scope.is_confirmed) and not _all_given(scope, set(sheet.named(scope).values()))
    harmless = sheet.headings[:1] if may_speak else sheet.headings
    labels = {
        it: why for it, why in labels.items() if it in harmless and (sheet.is_reference(it) or sheet.is_names(it))
    }
    others = [heading for heading in open_columns(sheet, uses) if heading not in labels]
    if others and all(map(any, zip(*(sheet.columns[heading] for heading in others), strict=True))):
        raise InputError(f"{sheet.path}: {not_read(others)}")
    if not any(use.gives for use in uses.values()):
        raise InputError(f"{sheet.path}: no column is named as a variable ({some(list(scope.variables), 10)})")
    units = {standard(each.unit) for each in scope.variables.values()} & CURRENCIES
    words = [word.strip("().,:;'0s") for line in sheet.title for word in line.split()]
    if units and (foreign := ({standard(word) for word in words if not word.islower()} & CURRENCIES) - units):
        raise InputError(f"{sheet.path}: its title speaks of {min(foreign)}, and the scope counts in {min(units)}")
    held = {
        each: ColumnUse(heading=each, free=True, why="no model is given, so those rows are held") for each in others
    }
    return uses | held | {heading: ColumnUse(heading=heading, why=why) for heading, why in labels.items()}


def not_read(headings: Sequence[str]) -> str:
    return (
        f"Not a variable of the scope, and could bear on the verdict: {some(headings, 10)}. "
        "Give --model to have it read, or --ignore COLUMN if it cannot bear."
    )


def open_columns(sheet: CaseSheet, uses: dict[str, ColumnUse]) -> list[str]:
    return [heading for heading, use in uses.items() if use.free and any(sheet.columns[heading])]


def _all_given(scope: Scope, given: set[str]) -> bool:
    return all(name in given or each.equals for name, each in scope.variables.items())


class RowReader:
    def __init__(self, sheet: CaseSheet, scope: Scope, uses: dict[str, ColumnUse]) -> None:
        self._sheet, self._scope = sheet, scope
        self._columns = [
            (
                use,
                set(map(spelling, use.idle)),
                {name: read_column(sheet.columns[use.heading], name, scope.variables[name], use) for name in use.gives},
            )
            for use in map(uses.__getitem__, sheet.headings)
        ]

    def has_unknown_words(self) -> bool:
        """Whether a column that gives a variable holds words that code cannot read."""
        columns = (
            (self._sheet.columns[use.heading], known) for use, _, each in self._columns for known in each.values()
        )
        return any(cell and not only_digits(cell) for cells, known in columns for cell in set(cells) - known.keys())

    def __call__(self, row: SheetRow) -> RowFacts:
        facts, figures, free, needs_reading = [], [], list[str](), False
        for cell, (use, idle, readings) in zip(row.cells, self._columns, strict=True):
            if not cell or not (use.free or readings):
                continue
            free += [use.heading] * (use.free and spelling(cell) not in idle)
            quote = Quote(source=RECORD, text=labelled(use.heading, cell))
            for name, known in readings.items():
                is_figure = self._scope.variables[name].type in FIGURES
                if cell not in known:
                    # Its heading makes it no value of any type.
                    facts.append(Fact(variable=name, value=quote.text, quote=quote))
                    figures += facts[-1:] * (is_figure and only_digits(cell))
                    needs_reading |= not (is_figure and only_digits(cell))
                elif found := known[cell]:
                    facts.append(Fact(variable=name, value=found.value, unit=found.unit, quote=quote))
                    figures += facts[-1:] * is_figure
        return RowFacts(tuple(facts), tuple(figures), tuple(free), needs_reading or bool(free))
