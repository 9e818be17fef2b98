"""The data of the episode viewer: a short row for every episode, and full detail for as many as a page can hold."""

import json
from collections.abc import Iterator
from typing import Any

from markupsafe import Markup, escape

from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.evidence.transcript import Transcript
from encevra.report.pages import highlight, render_page
from encevra.study.results import Result
from encevra.study.run import Run
from encevra.study.scoring.metrics import failed, stopped
from encevra.study.statistics.arms import label
from encevra.study.statistics.tally import Arm

MAX_DETAILED = 500
MAX_DETAIL_CHARACTERS = 30_000_000
# In the order in which they claim room for detail.
KINDS = ("wrong release", "unsupported", "failed", "false hold", "wrong", "unscored", "right", "never ran")


def kind(result: Result) -> str:
    score = result.score
    found = {
        "never ran": stopped(result),
        "failed": failed(result),
        "wrong release": score.wrong_release,
        "unsupported": score.unsupported,
        "false hold": score.false_hold,
        "wrong": score.correct is False,
        "right": score.correct,
    }
    return next((name for name, holds in found.items() if holds), "unscored")


class Viewer:
    """Takes results one at a time, so that one pass over a run can feed every format."""

    def __init__(self) -> None:
        self._cases: dict[tuple[str, ...], int] = {}
        self._arms: dict[Arm, int] = {}
        self._rows: list[tuple[Any, ...]] = []
        self._candidates: dict[str, list[str]] = {name: [] for name in KINDS}
        self.fragments: dict[str, int] = {}
        """Escaped HTML, each piece once: arms and repeats share most of their prompts and sources."""
        self._characters = 0

    def add(self, result: Result) -> None:
        about = (result.case, result.family, result.stratum, result.variant, result.reference or "")
        case, arm = (
            self._cases.setdefault(about, len(self._cases)),
            self._arms.setdefault(Arm.of(result), len(self._arms)),
        )
        answers = (result.initial_verdict or "", result.agent_verdict or "", result.verdict or "")
        name = kind(result)
        self._rows.append((result.episode, case, arm, result.repeat, *answers, name, result.usage.charged_tokens))
        if result.verdict and len(self._candidates[name]) < MAX_DETAILED:
            self._candidates[name].append(result.episode)

    def data(self, run: Run) -> dict[str, Any]:
        return {
            "cases": list(self._cases),
            "arms": [label(arm, self._arms) for arm in self._arms],
            "kinds": KINDS,
            "rows": self._rows,
            "details": dict(self._details(run)),
        }

    def _details(self, run: Run) -> Iterator[tuple[str, int]]:
        for episode in [episode for episodes in self._candidates.values() for episode in episodes][:MAX_DETAILED]:
            if self._characters > MAX_DETAIL_CHARACTERS:
                return
            try:
                transcript = run.transcript(episode)
            except InputError as error:
                # The gate reports the damage; the other episodes are still worth seeing.
                yield episode, self._fragment(escape(str(error)))
                continue
            if transcript:
                values = {"calls": run.calls(episode), "sources": _sources(transcript), "pretty": _pretty}
                page = render_page("episode.html", transcript=transcript, fragment=self._fragment, **values)
                yield episode, self._fragment(Markup(page))

    def _fragment(self, content: str) -> int:
        html = escape(content)
        if html not in self.fragments:
            self.fragments[html] = len(self.fragments)
            self._characters += len(html)
        return self.fragments[html]


def _sources(transcript: Transcript) -> list[tuple[Source, Markup, bool]]:
    """Those that reached the model, each with its quotes marked, and whether it has any."""
    verdict = transcript.verdict
    quotes = (*verdict.citations, *(quote for standing in verdict.standings for quote in standing.citations))
    shown = {span.source for span in (*transcript.dossier.exposure.shown, *quotes)}
    return [
        (source, highlight(source, quotes, anchors=False), any(quote.source == source.id for quote in quotes))
        for source in transcript.dossier.sources
        if source.id in shown
    ]


def _pretty(message: dict[str, Any]) -> str:
    content = message.get("content") or ""
    calls = (each.get("function", {}) for each in message.get("tool_calls") or ())
    lines = [content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)]
    return "\n".join(lines + [f"{call.get('name')}({call.get('arguments')})" for call in calls]).strip()
