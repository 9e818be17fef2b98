"""Two episodes of one case, aspect by aspect, with the words that differ marked."""

import re
from collections import Counter
from difflib import SequenceMatcher
from typing import Any

from markupsafe import Markup, escape

from encevra.evidence.packet import merged
from encevra.evidence.transcript import Transcript
from encevra.report import verdict_words as words
from encevra.report.episode_list import kinds, result_words
from encevra.report.episodes import pretty
from encevra.study.results import Result
from encevra.study.run import Run

_PIECES = re.compile(r"\d+(?:[.,]\d+)+|\w+|\s+|.")
MOST_PIECES = 3_000
"""Matching takes quadratic time, so longer texts are compared by the line, and the longest as wholes."""
Aspects = dict[str, dict[str, str]]
"""By section, then by name."""


def side_by_side(run: Run, one: Result, other: Result) -> dict[str, Any]:
    transcripts = [run.transcript(each.episode) for each in (one, other)]
    first, second = (_aspects(run, *each) for each in zip((one, other), transcripts, strict=True))
    sections = {}
    for section in first | second:
        left, right = first.get(section, {}), second.get(section, {})
        texts = [(name, left.get(name, ""), right.get(name, "")) for name in left | right]
        sections[section] = [(name, a != b, *marked(a, b)) for name, a, b in texts if a or b]
    return {"question": next((each.dossier.question for each in transcripts if each), one.family), "sections": sections}


def marked(one: str, other: str) -> tuple[Markup, Markup]:
    for split in (_PIECES.findall, lambda text: text.splitlines(keepends=True), lambda text: [text]):
        sides = split(one), split(other)
        if max(map(len, sides)) <= MOST_PIECES:
            break
    left: list[Markup] = []
    right: list[Markup] = []
    for tag, start, end, other_start, other_end in SequenceMatcher(None, *sides).get_opcodes():
        for pieces, text in ((left, "".join(sides[0][start:end])), (right, "".join(sides[1][other_start:other_end]))):
            pieces.append(
                escape(text) if tag == "equal" or not text.strip() else Markup("<mark>{}</mark>").format(text)
            )
    return Markup().join(left), Markup().join(right)


def _aspects(run: Run, result: Result, transcript: Transcript | None) -> Aspects:
    outcome = {"Result": result_words(kinds(result)), "Tokens": f"{result.usage.charged_tokens:,}"}
    if transcript is None:
        return {"Outcome": outcome}
    verdict = transcript.verdict
    answers = {"Verdict": verdict, "Agent's own answer": transcript.answer, "Initial answer": transcript.initial}
    outcome |= {name: f"{given.verdict}: {given.answer}" if given else "" for name, given in answers.items()}
    outcome |= {"Question": verdict.question.text if verdict.question else "", "Withheld": "\n".join(verdict.reasons)}
    conditions = {
        words.condition(verdict, each): "\n".join(
            [words.state(verdict, each), *(f"“{c.text}”" for c in each.citations)]
        )
        for each in words.conditions(verdict)
    }
    seen: Counter[str] = Counter()
    for span in merged(transcript.dossier.exposure.shown):
        seen[span.source] += span.end - span.start
    sources = {
        each.id: f"{seen[each.id]:,} of {len(each.text):,} characters" if seen[each.id] else ""
        for each in transcript.dossier.sources
    }
    steps = "\n".join(f"{step.action} by {step.by}: {step.text}".rstrip(": ") for step in transcript.steps)
    replies: dict[str, str] = {}
    for call in run.calls(result.episode):
        purpose, reply = call.purpose.replace("_", " "), call.attempt.reply
        replies[purpose] = (
            f"{replies.get(purpose, '')}\n{pretty(reply.message) if reply else call.attempt.error}".strip()
        )
    return {
        "Outcome": outcome,
        "Scope and evidence": {"Decision": verdict.scope.decision if verdict.scope else ""} | conditions,
        "What reached the model": sources,
        "What was done": {"Steps": steps},
        "The model's replies": replies,
    }
