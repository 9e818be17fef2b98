"""What became of each packet of a batch, and the one table of them all."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from encevra.evidence.dossier import StopReason
from encevra.evidence.ledgers import Outcome
from encevra.evidence.transcript import Transcript
from encevra.files import spreadsheet_safe, write_atomic
from encevra.frozen import Frozen
from encevra.logic.scope import Status
from encevra.report.verdict_words import condition

State = Literal["decided", "unchanged", "pending", "bad_input", "failed"]


class PacketResult(Frozen):
    id: str
    state: State
    verdict: Outcome | None = None
    """None for a packet that was not decided, which is not the same as HOLD."""
    answer: str = ""
    outstanding: tuple[str, ...] = ()
    """The conditions that are not settled and could change the answer."""
    next_question: str = ""
    reasons: tuple[str, ...] = ()
    """Why a release was withheld, or what is wrong with the packet."""
    unread: tuple[str, ...] = ()
    status: Status | None = None
    stop_reason: StopReason | None = None
    scope_author: str = ""
    charged_tokens: int | None = None
    folder: Path | None = None
    """What `encevra verify` takes."""
    extra: dict[str, str] = {}
    """The manifest's other columns."""


def findings(transcript: Transcript) -> dict[str, Any]:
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


def write_table(path: Path, packets: Sequence[PacketResult]) -> None:
    ours = [name for name in PacketResult.model_fields if name != "extra"]
    theirs = [f"manifest_{name}" if name in ours else name for name in packets[0].extra]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(spreadsheet_safe, [*ours, *theirs]))
    for packet in packets:
        cells = dict(packet) | {"folder": packet.folder and packet.folder.relative_to(path.parent)}
        row = [*(cells[name] for name in ours), *packet.extra.values()]
        writer.writerow(spreadsheet_safe("\n".join(cell) if isinstance(cell, tuple) else cell) for cell in row)
    # Without the mark, Excel would not read the file as UTF-8.
    write_atomic(path, f"\ufeff{text.getvalue()}")
