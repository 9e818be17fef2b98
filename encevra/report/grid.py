"""A report's table in the terminal."""

from rich.console import Console
from rich.table import Table as Grid

from encevra.report.console import styled
from encevra.report.tables import ReportTable

_GAP = 2
_STYLES = {"supported": "green", "weakened": "red", "inconclusive": "yellow"}


def print_table(table: ReportTable, console: Console) -> None:
    """Words wrap. Figures are never cut short: those that do not fit go on in a second table."""
    if not table.rows:
        return
    columns = list(zip(table.header, *table.rows, strict=True))
    words = range(table.words)
    widths = [
        max(map(len, " ".join(column).split() if index in words else (*column[0].split(), *column[1:])))
        for index, column in enumerate(columns)
    ]
    parts = [list(words)]
    for index in range(table.words, len(columns)):
        if sum(widths[each] + _GAP for each in (*parts[-1], index)) > console.width and len(parts[-1]) > table.words:
            parts.append(list(words))
        parts[-1].append(index)
    for part in parts:
        grid = Grid(box=None, pad_edge=False, padding=(0, 0, 0, _GAP), header_style="bold dim")
        for index in part:
            if index in words:
                grid.add_column(table.header[index], overflow="fold")
            else:
                grid.add_column(table.header[index], justify="right", width=widths[index])
        for row in table.rows:
            grid.add_row(*(styled(row[index], _STYLES.get(row[index], "")) for index in part))
        console.print(grid)
        console.print()
