"""From a transcript to the fields of its result."""

from encevra.evidence.transcript import Transcript
from encevra.frozen import digest
from encevra.study.scoring.score import score
from encevra.study.suites.cases import Case


def outcome(case: Case, transcript: Transcript) -> dict[str, object]:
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
        "score": score(case, transcript),
        "error": transcript.error,
    }
