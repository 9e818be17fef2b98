"""A case for a person: one turn or the whole of it in the terminal, and its part of the verdict's page."""

from typing import Any

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from encevra.conversation.case import Turn
from encevra.conversation.criteria import is_yes_or_no
from encevra.conversation.standing import UNCONFIRMED
from encevra.conversation.view import CaseView
from encevra.evidence.dossier import Dossier
from encevra.evidence.resolver import CONFIRM
from encevra.evidence.verdict import Verdict
from encevra.report import case_graph, verdict_words
from encevra.report.console import styled
from encevra.report.verdict import COLOURS, print_verdict

STATES = {
    "open": "The case is open.",
    "confirming": "Nothing is left to ask. The case closes once the criteria are confirmed.",
    "closed": "The case is closed.",
    "conditional": "Nothing is left to ask, so the answer is conditional.",
    "held": "No question can settle it. Add a document, correct an answer, or attest a value.",
}
EFFECTS = {"needs": "must be yes", "rules_out": "must be no", "suffices": "yes is enough"}
ACTIONS = {
    "new": "Opened",
    "answer": "Answered",
    "correct": "Corrected",
    "add": "Added",
    "drop": "Removed a condition",
    "confirm": "Confirmed the criteria",
    "attest": "Vouched for a value",
    "waive": "Waived a condition",
}


def print_turn(view: CaseView, console: Console) -> None:
    """What the latest turn changed, and what comes next. The verdict is given in full once nothing is asked."""
    if view.question is None:
        print_verdict(view.verdict, console)
    _section(console, "Changed", list(view.changes) or ["No condition changed."])
    _closing(view, console, reasons=view.state == "confirming")


def print_case(view: CaseView, console: Console) -> None:
    console.print(styled(view.choice, "bold"), end="\n\n")
    print_verdict(as_asked(view).model_copy(update={"question": None}), console)
    _section(console, "Names", [f"{each.variable}: {each.text}" for each in view.verdict.standings])
    _section(console, "Why they matter", [f'{u.statement}. {u.why} From "{u.quote}".' for u in view.unknowns])
    _section(console, "History", [line for turn in view.turns for line in _turn(turn)])
    _closing(view, console, reasons=False)


def case_page(view: CaseView, dossier: Dossier, **values: Any) -> str:
    from encevra.report.pages import render_page

    verdict = as_asked(view)
    return render_page(
        "case.html",
        view=view,
        verdict=verdict,
        dossier=dossier,
        drawing=case_graph.draw(view.graph, {each.variable for each in verdict.standings if each.matters}),
        layout=case_graph,
        effects=EFFECTS,
        actions=ACTIONS,
        obstacles=_obstacles(view),
        **values,
    )


def as_asked(view: CaseView) -> Verdict:
    """The verdict with the case's own question and conditions, which the resolver does not know to be waiting."""
    verdict, asked = view.verdict, view.question.variable if view.question else None
    # A person's condition cannot be joined to an amount, so there it holds the answer from outside the scope.
    outside = verdict.scope is not None and not view.options and not is_yes_or_no(verdict.scope)
    waiting = {asked, *(each.name for each in view.unknowns if outside)}
    changes: dict[str, object] = {
        "standings": tuple(
            each.model_copy(update={"matters": True}) if each.variable in waiting and each.value is None else each
            for each in verdict.standings
        )
    }
    if verdict.question and verdict.question.variable != asked:
        changes |= {"question": None, "outcomes": (), "witness": None}
    return verdict.model_copy(update=changes)


def _obstacles(view: CaseView) -> list[str]:
    """The reasons for a HOLD, without those that the next step is there to clear."""
    if view.question and view.question.kind == "criteria":
        return []
    return [reason for reason in view.verdict.reasons if reason not in (UNCONFIRMED, CONFIRM)]


def _closing(view: CaseView, console: Console, *, reasons: bool) -> None:
    verdict = as_asked(view)
    if view.state != "open":
        _section(console, "Doubts that are not conditions", [f'"{s.quote}" {s.reason}' for s in view.set_aside])
    if reasons:
        values = [f"{each.variable}: {each.text} ({verdict_words.state(verdict, each)})" for each in verdict.standings]
        _section(console, "Conditions", values)
        _section(console, "Withheld because", list(verdict.reasons))
    console.print()
    console.print(Text(f"{verdict.verdict}  ", f"bold {COLOURS[verdict.verdict]}") + Text(STATES[view.state]))
    if view.question:
        console.print(styled(view.question.text, "bold yellow"))
    if view.state == "confirming":
        console.print("Answer yes, say what is missing, or remove a condition with `encevra case drop`.", style="dim")


def _turn(turn: Turn) -> list[str]:
    said = f"{turn.asked} > {turn.text}" if turn.asked else turn.text
    inferred = [f"Inferred, and not evidence: {each}" for each in turn.update.inferences] if turn.update else []
    heading = f"{turn.number}. {turn.at:%F %H:%M} {turn.action}{': ' if said else ''}{said}"
    return [heading, *(f"   {line}" for line in (*turn.changes, *inferred))]


def _section(console: Console, title: str, lines: list[str]) -> None:
    if lines:
        console.print(Text(f"\n{title}", "bold"))
    for line in lines:
        indent = 2 + len(line) - len(line.lstrip())
        console.print(Padding(styled(line.lstrip()), (0, 0, 0, indent), expand=False))
