"""A folder of runs, decisions, batches, cases and scopes."""

import sqlite3
from pathlib import Path

from encevra.store.decisions import load_saved
from encevra.study.run import open_run
from encevra.view.places import Kind, places_under
from encevra.view.visit import Visit

PAGE = 100


def show(visit: Visit) -> str:
    found = visit.paged(list(places_under(visit.site.root, visit.path)), PAGE)
    return visit.render("folder.html", found=found, about=_about)


def _about(path: Path, kind: Kind) -> tuple[str, str]:
    """A line on it, and its verdict if it has one."""
    try:
        if kind in ("decision", "case"):
            saved = load_saved(path)
            return saved.transcript.get("dossier", {}).get("question", ""), saved.verdict.get("verdict", "")
        if kind == "run":
            with open_run(path) as run:
                return f"{', '.join(run.study.conditions)} on {Path(run.study.suite).stem}", ""
    except (ValueError, AttributeError, OSError, sqlite3.Error):
        return "It cannot be read; open it to see why.", ""
    return "", ""
