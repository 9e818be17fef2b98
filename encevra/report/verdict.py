"""A verdict for a person: in the terminal, and as one HTML page."""

from collections.abc import Iterator
from itertools import groupby

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from encevra.evidence.dossier import Dossier
from encevra.evidence.packet import excerpt
from encevra.evidence.verdict import Standing, Verdict
from encevra.report import verdict_words as words
from encevra.report.console import styled
from encevra.report.verdict_tones import tones

COLOURS = {"PASS": "green", "FAIL": "red", "HOLD": "yellow", "DECIDED": "cyan", "CONDITIONAL": "cyan"}
TONES = {"met": "green", "failed": "red", "known": "cyan", "open": "yellow", "conflict": "red", "idle": "dim"}
LISTED, ROWS, OUTLINED = 8, 20, 30
"""The terminal shows this many items of a list, rows of a step and lines of a scope; the page has them all."""


def print_verdict(verdict: Verdict, console: Console) -> None:
    def section(title: str, *body: RenderableType, aside: str = "") -> None:
        if body:
            console.print()
            console.print(Text.assemble((title, "bold"), styled(f"  {aside}" if aside else "", "dim")))
            console.print(Padding(Group(*body), (0, 0, 0, 2), expand=False))

    badge = Text(f" {verdict.verdict} ", f"bold reverse {COLOURS[verdict.verdict]}")
    stressed, rest = words.headline(verdict)
    console.print(_grid([(badge, Text.assemble(styled(stressed, "bold"), styled(rest)))]))
    if verdict.unconfirmed:
        console.print(styled(f"\n{words.UNCONFIRMED}: {verdict.unconfirmed}", "yellow"))
    if verdict.question:
        section("Question", styled(verdict.question.text, "bold yellow"), *_outcomes(verdict))
    section("Reasons", *_list(words.reasons(verdict)))
    section("Working", *_working(verdict))
    section("Assumed, as no record speaks of it", *map(styled, verdict.assumed))
    if conditions := words.conditions(verdict):
        toned = tones(verdict)
        section("Conditions", _grid([_condition(verdict, each, TONES[toned[each.variable]]) for each in conditions]))
    if rows := words.scenarios(verdict):
        cells = [[styled(cell, "bold" if row[1] != row[2] else "dim") for cell in row] for row in rows]
        table = _grid([(Text(), Text("A", "dim"), Text("B", "dim")), *map(tuple, cells)], wrapped=0)
        section("Two scenarios fit the evidence", table, aside="under the second draft" if verdict.witness_of else "")
    if verdict.scope:
        section("Scope", *_outline(verdict), aside=words.author_line(verdict))
    section("Notes", *_list(verdict.notes))
    section("Not read", *_list(verdict.unread))


def verdict_page(dossier: Dossier, verdict: Verdict) -> str:
    from encevra.report.pages import render_page

    return render_page("verdict.html", dossier=dossier, verdict=verdict)


def _grid(rows: list[tuple[RenderableType, ...]], wrapped: int = 1) -> Table:
    table = Table.grid(padding=(0, 2))
    for index in range(len(rows[0])):
        table.add_column(overflow="fold", max_width=None if index == wrapped else 24)
    for row in rows:
        table.add_row(*row)
    return table


def _condition(verdict: Verdict, standing: Standing, style: str) -> tuple[RenderableType, ...]:
    lines = [styled(words.condition(verdict, standing)) + Text(" (inferred)" if standing.inferred else "", "dim")]
    if standing.rule:
        lines.append(styled(f"rule: {excerpt(standing.rule.text, 120)} {words.where(standing.rule)}", "dim"))
    headed: set[str] = set()
    for citation in standing.citations[:LISTED]:
        if citation.headings and citation.headings not in headed:
            headed.add(citation.headings)
            lines.append(styled(f"under {excerpt(citation.headings, 200)}", "dim"))
        lines.append(styled(excerpt(citation.text, 200), "italic") + styled(f" {words.where(citation)}", "dim"))
    if len(standing.citations) > LISTED:
        lines.append(Text(f"and {len(standing.citations) - LISTED} more quotes", "dim"))
    if standing.note:
        lines.append(styled(standing.note, "dim"))
    return styled(words.state(verdict, standing), style), Text("\n").join(lines)


def _outcomes(verdict: Verdict) -> list[Text]:
    cases = words.outcomes(verdict)
    return [styled(f"If {case.text}: ") + styled(words.leads_to(verdict, case), "bold") for case in cases]


def _working(verdict: Verdict) -> Iterator[RenderableType]:
    """Every step, and the first of each step's rows."""
    for depth, group in groupby(verdict.working, key=lambda line: line.depth):
        lines = list(group)
        kept = lines[:ROWS] if depth else lines
        for line in kept:
            clause = styled(f"  {excerpt(line.clause, 120)}" if line.clause else "", "dim")
            yield Padding(styled(line.text) + clause, (0, 0, 0, 2 * depth), expand=False)
        if len(kept) < len(lines):
            yield Text(f"{'  ' * depth}and {len(lines) - len(kept):,} more", "dim")


def _outline(verdict: Verdict) -> list[RenderableType]:
    lines = [
        Padding(styled("- " * bool(item.depth) + item.text), (0, 0, 0, 2 * item.depth), expand=False)
        for item in words.outline_of(verdict)
    ]
    rest = [Text(f"and {len(lines) - OUTLINED:,} more lines", "dim")] * (len(lines) > OUTLINED)
    return [*lines[:OUTLINED], *rest] or [Text("It has no conditions.")]


def _list(items: list[str] | tuple[str, ...]) -> list[RenderableType]:
    lines = [*items[:LISTED], *([f"and {len(items) - LISTED:,} more"] if len(items) > LISTED else [])]
    return [_grid([(Text("-"), styled(line)) for line in lines])] if lines else []
