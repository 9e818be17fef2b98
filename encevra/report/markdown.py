"""The study report as Markdown."""

from collections.abc import Iterable, Iterator

from encevra.files import terminal_safe
from encevra.report import tables
from encevra.report.tables import ReportTable
from encevra.study.statistics.summary import Summary

_SYNTAX = str.maketrans({sign: f"\\{sign}" for sign in "\\`*_[]<>|&~$"})


def _text(words: str) -> str:
    return " ".join(terminal_safe(words).split()).translate(_SYNTAX)


def _line(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _blocks(each: Iterable[ReportTable], depth: int = 2) -> Iterator[str]:
    for table in (table for table in each if table.rows):
        rule = _line("---" if index < table.words else "---:" for index in range(len(table.header)))
        yield f"{'#' * depth} {table.title}"
        yield "\n".join((_line(table.header), rule, *(_line(map(_text, row)) for row in table.rows)))
        if table.note:
            yield _text(table.note)


def markdown(summary: Summary) -> str:
    blocks = [f"# {_text(tables.title(summary))}", f"**{_text(summary.conclusion)}**", f"{tables.size(summary)}."]
    blocks += [f"> {_text(caveat)}" for caveat in summary.caveats]
    blocks += _blocks((tables.conditions(summary), *tables.results(summary)))
    if summary.uncontested:
        blocks += ["## Uncontested families", _text(tables.without(summary)), _text(summary.uncontested.conclusion)]
        blocks += _blocks(tables.results(summary.uncontested), depth=3)
    blocks += _blocks((tables.breakdown(summary, "contract"), tables.breakdown(summary, "stratum")))
    blocks += _blocks((*tables.diagnostics(summary), *tables.spending(summary)))
    blocks.append(_text(tables.bill(summary)))
    blocks += _blocks((tables.gate(summary), tables.confirmation(summary), tables.definitions()))
    return "\n\n".join(blocks) + "\n"
