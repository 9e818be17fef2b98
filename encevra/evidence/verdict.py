"""What the resolver returns."""

from typing import Literal

from encevra.documents.sources import Citation
from encevra.evidence.dossier import StopReason
from encevra.evidence.ledgers import Outcome
from encevra.frozen import Frozen
from encevra.logic.scope import Scope, Status, Value
from encevra.logic.working import Line


class Branch(Frozen):
    """One case of a conditional answer, or one reply to the question."""

    when: str
    """An expression over the scope's variables."""
    text: str
    decision: Value | None
    """None where the decision would still be open."""


class Question(Frozen):
    variable: str
    text: str


class Standing(Frozen):
    """Where one variable stands on the verified evidence."""

    variable: str
    text: str
    state: Literal["settled", "bounded", "open", "conflict"]
    value: Value | None = None
    inferred: bool = False
    matters: bool = False
    """It is not settled, and could still change the decision."""
    citations: tuple[Citation, ...] = ()
    rule: Citation | None = None
    """The words of the rule that the variable comes from."""
    note: str = ""
    """Who or how much is outstanding, which records fall short or disagree, or who attested and when."""


class Binding(Frozen):
    """A verdict is stale once any of these changes."""

    scope: str
    evidence: str
    contract: str
    method: str


class Verdict(Frozen):
    verdict: Outcome
    answer: str
    """In plain words."""
    value: Value | None = None
    status: Status
    stop_reason: StopReason
    witness: tuple[dict[str, Value], dict[str, Value]] | None = None
    witness_of: str = ""
    """The second draft's decision, where the witness and the question are its and not the scope's."""
    question: Question | None = None
    outcomes: tuple[Branch, ...] = ()
    """What each reply to the question would lead to."""
    branches: tuple[Branch, ...] = ()
    """The conditional answer."""
    citations: tuple[Citation, ...] = ()
    standings: tuple[Standing, ...] = ()
    reasons: tuple[str, ...] = ()
    """Why a release was withheld."""
    because: str = ""
    """The reason for a no or a zero."""
    unit: str = ""
    """That of `value`, such as its currency."""
    working: tuple[Line, ...] = ()
    assumed: tuple[str, ...] = ()
    """Each value that was taken because no record speaks of it."""
    unconfirmed: str = ""
    """What the answer would be on a draft that only a person's confirmation can release."""
    notes: tuple[str, ...] = ()
    """What a reader of the verdict should know, though it withholds nothing."""
    scope: Scope | None = None
    scope_author: str = ""
    unread: tuple[str, ...] = ()
    binding: Binding
