"""An episode's input and its unchanging record."""

from datetime import date
from typing import Literal

from pydantic import Field

from encevra.documents.sources import Source, Span
from encevra.evidence.dossier import Dossier, Draft
from encevra.evidence.ledgers import Answer
from encevra.evidence.verdict import Verdict
from encevra.frozen import Frozen
from encevra.logic.scope import Contract, Scope, Value


class Task(Frozen):
    """All that an agent may know. It never holds reference data."""

    question: str
    sources: tuple[Source, ...]
    scope: Scope | None = None
    scope_author: Literal["user", "suite"] = "user"
    closed: bool = False
    as_of: date | None = None
    contract: Contract = "single"
    draft: Draft | None = Field(None, exclude_if=lambda draft: draft is None)
    """A model's scope that a batch shares, in place of one drafted for this case."""
    continues: bool = Field(False, exclude=True)
    """Later answers may settle it with no model, so its reading is audited even if it ends in HOLD."""


class Step(Frozen):
    """One thing that the agent or a probe did, in order."""

    action: Literal["show", "read", "search", "ask", "amend", "note", "hold"]
    by: str
    """The packet, the agent, or a probe by name."""
    text: str = ""
    shown: tuple[Span, ...] = ()
    """Text that reached the model through this step."""
    counted: bool = False
    """Whether it cost a source access."""


class Pair(Frozen):
    """Two scenarios that a model proposed, and what code made of them. They are never evidence."""

    worlds: tuple[dict[str, Value], dict[str, Value]]
    validity: Literal["valid", "rejected", "unresolved"]
    reason: str = ""


class Usage(Frozen):
    charged_tokens: int = 0
    attempts: int = 0
    complete: bool = True
    """False if a provider left out its usage, or a call's spend is unknown."""
    cached_input_tokens: int = 0
    reasoning_tokens: int = 0
    overshoot_tokens: int = 0
    malformed: int = 0
    timeouts: int = 0
    source_ops: int = 0
    seconds: float = 0
    """Time spent in model calls; a shared reply counts at its original duration."""
    cost: float | None = None
    """In US dollars, where the price is known."""


class Transcript(Frozen):
    initial: Answer | None
    """The frozen initial answer."""
    answer: Answer | None
    """The agent's own terminal answer."""
    verdict: Verdict
    dossier: Dossier
    steps: tuple[Step, ...]
    pairs: tuple[Pair, ...] = ()
    usage: Usage
    error: str = ""
