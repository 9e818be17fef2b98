"""A decision in brief, as a batch's table and the toolset give it."""

from typing import Any

from encevra.evidence.transcript import Transcript
from encevra.report.verdict_words import condition


def in_brief(transcript: Transcript) -> dict[str, Any]:
    verdict = transcript.verdict
    waiting = [each for each in verdict.standings if each.matters]
    return {
        "verdict": verdict.verdict,
        "answer": verdict.answer,
        "outstanding": [condition(verdict, each) + (f" ({each.note})" if each.note else "") for each in waiting],
        "next_question": verdict.question.text if verdict.question else "",
        "reasons": verdict.reasons,
        "unread": verdict.unread,
        "status": verdict.status,
        "stop_reason": verdict.stop_reason,
        "scope_author": verdict.scope_author,
        "charged_tokens": transcript.usage.charged_tokens,
    }
