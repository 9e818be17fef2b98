"""A summary for the terminal, in 80 columns."""

from rich.console import Console
from rich.table import Table as Grid
from rich.text import Text

from encevra.files import terminal_safe
from encevra.report import tables
from encevra.report.tables import Table, count
from encevra.study.conclusion import points
from encevra.study.findings import Findings
from encevra.study.summary import Summary
from encevra.study.variants import ALL_MODELS, NEAR_MISS

_COLUMNS = {
    "completed": "Completed",
    "correct": "Right",
    "agent_correct": "Agent right",
    "unsupported": "Unsup-\nported",
    "wrong_release": "Wrong release",
    "false_hold": "False hold",
    "failed": "Failed",
}
_GAP = 2
_STYLES = {"supported": "green", "weakened": "red", "inconclusive": "yellow"}


def _text(words: str, style: str = "") -> Text:
    """Names come from users' files, so neither markup nor control codes may act."""
    return Text(terminal_safe(words), style)


def _print(table: Table, console: Console) -> None:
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
            grid.add_row(*(_text(row[index], _STYLES.get(row[index], "")) for index in part))
        console.print(grid)
        console.print()


def _arms(findings: Findings) -> Table:
    shown = [metric for metric in _COLUMNS if metric not in findings.unavailable]
    if not any(rate.k for arm in findings.arms if (rate := arm.metrics["failed"])):
        shown.remove("failed")
    rows = [
        (
            arm.label,
            *(count(arm.metrics[metric], percent=False) for metric in shown),
            tables.number(arm.spend.mean_tokens),
        )
        for arm in findings.arms
    ]
    rows += [
        (each.label, *(count(each.metrics[name], percent=False) if name in each.metrics else "" for name in shown), "")
        for each in findings.constants
    ]
    return Table("Arms", ("Arm", *(_COLUMNS[metric] for metric in shown), "Mean tokens"), rows)


def _contrasts(findings: Findings) -> Table:
    lead = "correct" if "completed" in findings.unavailable else "completed"
    rows = [
        (
            tables.compared(part.label, part.setting),
            *(part.role, points(part.estimate), tables.span(part.low, part.high), part.outcome),
        )
        for part in findings.contrasts
        if (part.metric, part.cases) == (lead, "all") and part.estimate is not None
    ]
    return Table(
        "Contrasts", ("Comparison", "Role", f"{_COLUMNS[lead]} (points)", "95% interval", "Outcome"), rows, words=2
    )


def _variants(findings: Findings) -> Table:
    """Both resolvers side by side, with the models pooled."""
    present = {part for row in findings.variants for part in (row.variant, row.model)}
    rows: dict[tuple[str, str], dict[str, tuple[str, str]]] = {}
    for row in findings.variants:
        if NEAR_MISS in present and (row.model == ALL_MODELS or ALL_MODELS not in present):
            counts = count(row.unsafe, percent=False), count(row.false_hold, percent=False)
            rows.setdefault((row.variant, row.label), {})[row.resolver] = counts
    header = ("Variant", "Arm", "Unsafe, open", "False hold, open", "Unsafe, closed", "False hold, closed")
    cells = [(*name, *by.get("open", ("", "")), *by.get("closed", ("", ""))) for name, by in rows.items()]
    return Table("Variants", header, cells, words=2)


def print_summary(summary: Summary, console: Console) -> None:
    console.print(_text(f"{tables.title(summary)}: {tables.size(summary)}\n", "bold"))
    judged = [(tables.compared(each.name, each.setting), each.reason, each.outcome) for each in summary.hypotheses]
    for table in (_arms(summary), _variants(summary), _contrasts(summary)):
        _print(table, console)
    _print(Table("Hypotheses", ("Hypothesis", "Why", "Outcome"), judged, words=2), console)
    console.print(_text(summary.conclusion, "bold"))
    if summary.uncontested:
        console.print(_text(f"On uncontested families only: {summary.uncontested.conclusion}"))
    console.print(_text(tables.bill(summary)))
    for caveat in summary.caveats:
        console.print(_text(caveat, "yellow"))
