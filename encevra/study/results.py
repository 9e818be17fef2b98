"""One scored episode: what the runner stores and every report reads."""

from typing import Literal

from pydantic import Field

from encevra.evidence.dossier import StopReason
from encevra.evidence.ledgers import LedgerName, Outcome
from encevra.evidence.transcript import Usage
from encevra.frozen import Frozen
from encevra.logic.scope import Contract, Status

RecordConvention = Literal["open", "closed"]
LABELS = "labels"
"""What a suite lacks if no case has a reference."""
Stage = Literal["run", "acquisition", "exposure", "scope", "reading", "scope or reading", "withheld", "answer"]
STAGES: dict[Stage, str] = {
    "run": "an error or the budget ended the episode",
    "acquisition": "the evidence that decides it was never obtained",
    "exposure": "that evidence was obtained, but did not reach the model",
    "scope": "the model's scope does not say what the rules say",
    "reading": "the records were misread",
    "scope or reading": "the scope or the reading is wrong; a label alone cannot tell which",
    "withheld": "a probe or a check withheld the answer",
    "answer": "the agent had what it needed, and its own answer is wrong",
}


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
    agent_completed: bool | None = None
    """This and the next four are the same measures of the agent's own last answer."""
    agent_unsupported: bool | None = None
    agent_wrong_release: bool | None = None
    agent_false_hold: bool | None = None
    agent_gap_found: bool | None = None
    questions: int = 0
    questions_mattering: int = 0
    not_understood: int = 0
    fewest_turns: int | None = None
    """The fewest questions whose answers decide the case; None if it needs none."""
    turns: int | None = None
    """The questions asked until the answers were enough; None if they never were."""
    stage: Stage | None = None
    """The first that failed, in an episode that was not right."""


class Hearing(Frozen):
    """What the respondent made of an agent's words."""

    asked: dict[str, str | None] = Field(default={})
    """Each question, and the fact that it was taken to ask for."""
    cases: dict[str, tuple[tuple[str, bool | str], ...]] = Field(default={})
    """Each conditional answer, as conditions over the reference variables with their decisions."""
    tokens: int = 0
    """In the run's bill, and in no arm's budget."""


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
    reasons: str = ""
    """Why a release was withheld."""
    question: str = ""
    """The one that goes with the verdict."""
    temperature: float = 0
    unmetered: bool = False
    """The user's agent made no metered call, or it or a probe opened a connection of its own."""
    hearing: Hearing = Hearing()
