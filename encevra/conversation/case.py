"""A case as it is stored: what was read, what was said, and every turn so far."""

from datetime import datetime
from typing import Any, Literal, Self

from pydantic import Field

from encevra.conversation.contract import Doubt, Update
from encevra.documents.sources import Source
from encevra.evidence.dossier import Attestation, Dossier
from encevra.evidence.ledgers import Fact, Outcome
from encevra.evidence.transcript import Task, Usage
from encevra.frozen import Frozen

FORMAT = 1
YES = "yes"

Action = Literal["new", "answer", "correct", "add", "drop", "confirm", "attest", "waive"]


class Unknown(Doubt):
    """A condition that comes from the person's own words."""

    name: str
    turn: int


class Turn(Frozen):
    number: int
    at: datetime
    action: Action
    asked: str = ""
    text: str = ""
    update: Update | None = None
    changes: tuple[str, ...]
    verdict: Outcome
    usage: Usage = Usage()


class Case(Frozen):
    format: int = FORMAT
    task: Task
    """The question, and the documents so far."""
    options: tuple[str, ...] = ()
    """In order of preference; none for a question of yes or no."""
    reading: Dossier | None = None
    """Of the documents, under the rules."""
    lookup: Dossier | None = None
    """Of the records, for the person's own unknowns."""
    unknowns: tuple[Unknown, ...] = ()
    answers: tuple[Source, ...] = ()
    facts: tuple[Fact, ...] = ()
    audited: bool = False
    """A second reading has checked answers, which may then take a step from their written figures."""
    declined: tuple[str, ...] = ()
    attestations: tuple[Attestation, ...] = ()
    criteria: Literal["as_read", "unconfirmed", "confirmed"] = "as_read"
    originals: dict[str, str] = Field(default_factory=dict)
    """The digest of each document's file when it was read, by its path."""
    model: str | None = None
    api_base: str | None = None
    turns: tuple[Turn, ...] = ()

    @property
    def has_rules(self) -> bool:
        return self.task.scope is not None or any(source.role != "record" for source in self.task.sources)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)
