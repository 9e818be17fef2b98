"""One episode at the terminal."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rich.console import Console
from rich.padding import Padding

from encevra.evidence.transcript import Transcript
from encevra.report.console import styled
from encevra.report.verdict import print_verdict
from encevra.store.calls import Call
from encevra.study.plan import respondent_of
from encevra.study.results import Result
from encevra.study.run import Run


def print_episode(run: Run, result: Result, requests: bool, console: Console) -> None:
    def section(title: str, lines: Iterable[str]) -> None:
        if text := "\n".join(lines):
            console.print(styled(title, "bold"), Padding(styled(text), (0, 0, 1, 2), expand=False))

    transcript, expected = run.transcript(result.episode), run.expected(result.episode)
    about = [
        f"{result.condition}, {result.ledger} ledger, {result.model}, repeat {result.repeat}; "
        f"{result.usage.charged_tokens:,} tokens",
        *([transcript.dossier.question] if transcript else []),
        f"Verdict {result.verdict or 'none, since it has not run'}; "
        f"reference {expected.answer if expected else result.reference or 'unknown'}",
    ]
    section(f"Episode {result.episode} of case {result.case} ({result.family})", about)
    section("What failed", filter(None, (expected.stage if expected else "", result.error)))
    if transcript:
        section("Steps", _steps(transcript, result))
    if expected:
        section("Never shown", (f'{quote.source}: "{quote.text}"' for quote in expected.missed))
    for call in (*run.calls(result.episode), *run.calls(respondent_of(result.episode))):
        shared = ", shared" if call.reused else ""
        section(f"Call: {call.purpose} ({call.attempt.charged:,} tokens{shared})", _call(call, requests))
    if transcript:
        print_verdict(transcript.verdict, console)


def _steps(transcript: Transcript, result: Result) -> Iterator[str]:
    if transcript.initial:
        yield f"first answer: {transcript.initial.verdict}"
    for step in transcript.steps:
        shown = ", ".join(dict.fromkeys(span.source for span in step.shown))
        line = f"{step.by}: {step.action} {step.text}".strip()
        if step.action == "ask" and step.text in result.hearing.asked:
            line += f" (heard as {result.hearing.asked[step.text] or 'no fact of the case'})"
        yield f"{line} -> {shown or 'nothing'}" if shown or step.counted else line
    for pair in transcript.pairs:
        yield f"pair of scenarios, {pair.validity}: {pair.reason}"
    if transcript.answer:
        yield f"last answer: {transcript.answer.verdict}. {transcript.answer.answer}"


def _call(call: Call, requests: bool) -> Iterator[str]:
    if requests:
        yield from (f"[{message['role']}] {_said(message)}" for message in call.request["messages"])
    reply = call.attempt.reply
    yield f"[reply] {_said(reply.message)}" if reply else f"[{call.attempt.outcome}] {call.attempt.error}"


def _said(message: Mapping[str, Any]) -> str:
    calls = (each["function"] for each in message.get("tool_calls") or ())
    return " ".join([message.get("content") or "", *(f"{each['name']}({each['arguments']})" for each in calls)]).strip()
