"""One scored episode: what the runner stores and every report reads."""

from encevra.evidence.dossier import StopReason
from encevra.evidence.ledgers import LedgerName, Outcome
from encevra.evidence.transcript import Usage
from encevra.frozen import Frozen
from encevra.logic.scope import Contract, Status

LABELS = "labels"
"""What a suite lacks if no case has a reference."""


class Score(Frozen):
    """None means that the suite cannot tell, or that the measure does not apply to this episode."""

    completed: bool | None = None
    """Supported task completion, the primary endpoint."""
    correct: bool | None = None
    agent_correct: bool | None = None
    initial_correct: bool | None = None
    wrong_release: bool | None = None
    unsupported: bool | None = None
    """A definite answer while the text shown still allowed another, under the full reference rules."""
    false_hold: bool | None = None
    gap: bool | None = None
    """The text shown at the close leaves the reference decision open."""
    gap_flagged: bool = False
    gap_found: bool | None = None
    """The question aims at a reference variable that matters."""
    pairs_proposed: int = 0
    pairs_valid: int = 0
    pairs_unresolved: int = 0
    needed: bool | None = None
    """The case needed evidence beyond its first packet, and that evidence could be had."""
    acquired: bool | None = None
    exposed: bool | None = None
    needless_ops: int | None = None


class Result(Frozen):
    episode: str
    case: str
    family: str
    stratum: str = ""
    variant: str = ""
    contract: Contract = "single"
    condition: str
    ledger: LedgerName
    model: str
    token_ceiling: int
    repeat: int
    verdict: Outcome | None
    """None for an episode that never ran."""
    agent_verdict: Outcome | None = None
    initial_verdict: Outcome | None = None
    reference: Outcome | None
    """None for a missing or unresolved label."""
    status: Status | None = None
    stop_reason: StopReason
    closing: str = ""
    """A digest of the scope, evidence and ledger at the close; equal digests mean that arms closed identically."""
    usage: Usage = Usage()
    score: Score = Score()
    error: str = ""
