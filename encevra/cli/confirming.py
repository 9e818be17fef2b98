"""Offers a person the draft that withheld a verdict."""

import getpass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

import typer
from rich.console import Console

from encevra.api.decide import Decision
from encevra.evidence.resolver import resolve
from encevra.evidence.staleness import remembering
from encevra.logic.outline import outline, outline_text
from encevra.logic.scope import Scope
from encevra.report.console import styled
from encevra.report.verdict import print_verdict, verdict_page
from encevra.store.decisions import load_saved, save_decision
from encevra.store.scopes import write_scope


def offer(decision: Decision, out: Path | None, console: Console) -> None:
    """A yes releases the verdict from the readings already made, with no further call."""
    dossier = decision.transcript.dossier
    assert dossier.draft
    scope = remembering(dossier.draft.scope, dossier.sources)
    console.print("\nThe draft, beside the words that it comes from", style="bold")
    console.print(styled(outline_text(outline(scope))), soft_wrap=True)
    if not typer.confirm("\nDoes this say all that the rules say, and nothing else?", default=False):
        path = _keep(scope, out, "draft-scope")
        console.print(f"Edit {path}, then run the command again with --scope {path}", soft_wrap=True)
        return
    scope = scope.confirm(_user(), datetime.now(UTC))
    path = _keep(scope, out, "confirmed-scope")
    dossier = dossier.model_copy(update={"draft": dossier.draft.model_copy(update={"scope": scope})})
    verdict = resolve(dossier)
    if out and decision.saved:
        transcript = decision.transcript.model_copy(update={"dossier": dossier, "verdict": verdict})
        save_decision(transcript, out, verdict_page(dossier, verdict), load_saved(out).originals)
    console.print()
    print_verdict(verdict, console)
    console.print(f"\nFor further cases under these rules, use --scope {path}", soft_wrap=True)


def _keep(scope: Scope, out: Path | None, name: str) -> Path:
    """A file that is there may hold a person's edits, so it is never replaced."""
    paths = ((out or Path()) / f"{name}{f'-{number}' * (number > 1)}.yaml" for number in count(1))
    path = next(path for path in paths if not path.exists())
    write_scope(path, scope)
    return path


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return "the person at the terminal"
