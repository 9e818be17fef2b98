"""From a transcript to the fields of its result."""

from encevra.evidence.transcript import Transcript
from encevra.frozen import digest
from encevra.study.results import Hearing
from encevra.study.scoring.score import score
from encevra.study.suites.cases import SuiteCase

_REASON_CHARACTERS = 600
"""Results are read by the hundred thousand; the transcript has the reasons whole."""


def outcome(case: SuiteCase, transcript: Transcript, hearing: Hearing) -> dict[str, object]:
    verdict, ledger = transcript.verdict, transcript.dossier.ledger
    closing = f"{verdict.binding.scope} {verdict.binding.evidence} {ledger.model_dump_json()}" if ledger else ""
    return {
        "verdict": verdict.verdict,
        "agent_verdict": transcript.answer.verdict if transcript.answer else None,
        "initial_verdict": transcript.initial.verdict if transcript.initial else None,
        "status": verdict.status,
        "stop_reason": verdict.stop_reason,
        "closing": closing and digest(closing)[:16],
        "usage": transcript.usage,
        "score": score(case, transcript, hearing),
        "hearing": hearing,
        "reasons": " ".join(verdict.reasons)[:_REASON_CHARACTERS],
        "question": verdict.question.text if verdict.question else "",
        "error": transcript.error,
    }
