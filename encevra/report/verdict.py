"""A verdict for a person: in the terminal, and as one HTML page."""

from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from encevra.evidence.dossier import Dossier
from encevra.evidence.packet import excerpt
from encevra.evidence.verdict import Branch, Standing, Verdict
from encevra.report import verdict_words as words
from encevra.report.console import styled

COLOURS = {"PASS": "green", "FAIL": "red", "HOLD": "yellow", "DECIDED": "cyan", "CONDITIONAL": "cyan"}
STATES = {"met": "green", "unmet": "red", "open": "yellow", "conflict": "red", "not needed": "dim"}
LISTED = 8
"""The terminal shows this many items of a list; the page and the JSON have them all."""


def print_verdict(verdict: Verdict, console: Console) -> None:
    def section(title: str, *body: RenderableType, aside: str = "") -> None:
        if body:
            console.print()
            console.print(Text.assemble((title, "bold"), styled(f"  {aside}" if aside else "", "dim")))
            console.print(Padding(Group(*body), (0, 0, 0, 2), expand=False))

    badge = Text(f" {verdict.verdict} ", f"bold reverse {COLOURS[verdict.verdict]}")
    console.print(_grid([(badge, styled(verdict.answer, "bold"))]))
    if verdict.question:
        section("Question", styled(verdict.question.text, "bold yellow"), *_branches(verdict.outcomes))
    section("Reasons", *_list([reason for reason in verdict.reasons if reason not in verdict.answer]))
    if verdict.standings:
        section("Conditions", _grid([_condition(verdict, standing) for standing in verdict.standings]))
    if verdict.verdict == "HOLD" and (rows := words.scenarios(verdict)):
        cells = [[styled(cell, "bold" if row[1] != row[2] else "dim") for cell in row] for row in rows]
        table = _grid([(Text(), Text("A", "dim"), Text("B", "dim")), *map(tuple, cells)], wrapped=0)
        section("Two scenarios fit the evidence", table, aside="under the second draft" if verdict.witness_of else "")
    if verdict.scope:
        section("Scope", styled(words.scope_line(verdict)), aside=words.author_line(verdict))
    section("Notes", *_list(verdict.notes))
    section("Not read", *_list(verdict.unread))


def verdict_page(dossier: Dossier, verdict: Verdict, extra_html: str = "") -> str:
    """`extra_html` goes into the page as it is, so whoever makes it must have escaped it."""
    from encevra.report.pages import render_page

    cited = {citation.source for citation in verdict.citations}
    return render_page(
        "verdict.html",
        dossier=dossier,
        verdict=verdict,
        sources=sorted(dossier.sources, key=lambda source: source.id not in cited),
        cited=cited,
        words=words,
        extra_html=extra_html,
    )


def _grid(rows: list[tuple[RenderableType, ...]], wrapped: int = 1) -> Table:
    table = Table.grid(padding=(0, 2))
    for index in range(len(rows[0])):
        table.add_column(overflow="fold", max_width=None if index == wrapped else 24)
    for row in rows:
        table.add_row(*row)
    return table


def _condition(verdict: Verdict, standing: Standing) -> tuple[RenderableType, ...]:
    state = words.state(verdict, standing)
    lines = [styled(words.condition(verdict, standing)) + Text(" (inferred)" if standing.inferred else "", "dim")]
    if standing.rule:
        lines.append(styled(f"rule: {excerpt(standing.rule.text, 120)} {words.where(standing.rule)}", "dim"))
    for citation in standing.citations[:LISTED]:
        lines.append(styled(excerpt(citation.text, 200), "italic") + styled(f" {words.where(citation)}", "dim"))
    if len(standing.citations) > LISTED:
        lines.append(Text(f"and {len(standing.citations) - LISTED} more quotes", "dim"))
    if standing.note:
        lines.append(styled(standing.note, "dim"))
    return styled(state, STATES.get(state, "cyan")), Text("\n").join(lines)


def _branches(branches: tuple[Branch, ...]) -> list[Text]:
    return [styled(f"If {branch.text}: ") + styled(words.leads_to(branch), "bold") for branch in branches]


def _list(items: list[str] | tuple[str, ...]) -> list[RenderableType]:
    lines = [*items[:LISTED], *([f"and {len(items) - LISTED:,} more"] if len(items) > LISTED else [])]
    return [_grid([(Text("-"), styled(line)) for line in lines])] if lines else []
