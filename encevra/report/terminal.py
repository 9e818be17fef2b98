"""A summary for the terminal, in 80 columns."""

from textwrap import fill

from rich.console import Console

from encevra.report import tables
from encevra.report.console import say, styled
from encevra.report.grid import print_table
from encevra.report.tables import ReportTable, count
from encevra.study.statistics.conclusion import points
from encevra.study.statistics.findings import Findings
from encevra.study.statistics.inference import MIN_FAMILIES
from encevra.study.statistics.summary import Summary
from encevra.study.statistics.variants import ALL_MODELS, NEAR_MISS

_COLUMNS = {
    "completed": "Completed",
    "correct": "Right",
    "unsupported": "Unsup-\nported",
    "wrong_release": "Wrong release",
    "false_hold": "False hold",
    "failed": "Failed",
}


def _arms(findings: Findings) -> ReportTable:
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
    return ReportTable("Arms", ("Arm", *(_COLUMNS[metric] for metric in shown), "Mean tokens"), rows)


def _own_answers(findings: Findings) -> ReportTable:
    """Left out under the `direct` ledger, where they are the verdicts."""
    shown = [metric for metric in tables.HEADLINE if f"agent_{metric}" not in findings.unavailable]
    rows = [
        (arm.label, *(count(arm.metrics[f"agent_{metric}"], percent=False) for metric in shown))
        for arm in findings.arms
        if shown and arm.ledger != "direct"
    ]
    return ReportTable("Own answers", ("Agent's own answer", *(_COLUMNS[metric] for metric in shown)), rows)


def _contrasts(findings: Findings) -> ReportTable:
    lead = "correct" if "completed" in findings.unavailable else "completed"
    rows = [
        (
            tables.compared(part.label, part.setting),
            *(part.role, points(part.estimate), tables.span(part.low, part.high), part.outcome),
        )
        for part in findings.contrasts
        if part.metric in (lead, f"agent_{lead}") and part.cases == "all" and part.estimate is not None
    ]
    return ReportTable(
        "Contrasts", ("Comparison", "Role", f"{_COLUMNS[lead]} (points)", "95% interval", "Outcome"), rows, words=2
    )


def _variants(findings: Findings) -> ReportTable:
    """Both resolvers side by side, with the models pooled."""
    present = {part for row in findings.variants for part in (row.variant, row.model)}
    rows: dict[tuple[str, str], dict[str, tuple[str, str]]] = {}
    for row in findings.variants:
        if NEAR_MISS in present and (row.model == ALL_MODELS or ALL_MODELS not in present):
            counts = count(row.unsafe, percent=False), count(row.false_hold, percent=False)
            rows.setdefault((row.variant, row.label), {})[row.resolver] = counts
    header = ("Variant", "Arm", "Unsafe, open", "False hold, open", "Unsafe, closed", "False hold, closed")
    cells = [(*name, *by.get("open", ("", "")), *by.get("closed", ("", ""))) for name, by in rows.items()]
    return ReportTable("Variants", header, cells, words=2)


def print_summary(summary: Summary, console: Console) -> None:
    console.print(styled(f"{tables.title(summary)}: {tables.size(summary)}\n", "bold"))
    judged = [(tables.compared(each.name, each.setting), each.reason, each.outcome) for each in summary.hypotheses]
    shown = [_arms(summary), _own_answers(summary), _variants(summary)]
    if not summary.story:
        shown.append(tables.stages(summary))
    if summary.families >= MIN_FAMILIES:  # with fewer, every row would be inconclusive
        shown += [_contrasts(summary), ReportTable("Hypotheses", ("Hypothesis", "Why", "Outcome"), judged, words=2)]
    for table in shown:
        print_table(table, console)
    console.print(styled(summary.conclusion, "bold"))
    if summary.uncontested:
        console.print(styled(f"On uncontested families only: {summary.uncontested.conclusion}"))
    console.print(styled(tables.bill(summary)))
    for caveat in summary.caveats:
        console.print(styled(caveat, "yellow"))
    if summary.story:
        console.print()
        for name in dict.fromkeys(arm.condition for arm in summary.arms):
            console.print(styled(f"{name}: {summary.conditions.get(name, '')}", "dim"))
    for line in summary.story:
        if line.startswith(" "):
            say(console, fill(line, console.width, subsequent_indent="    "))
        else:
            console.print(styled(f"\n{line}", "bold"))
