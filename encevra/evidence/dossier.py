"""Everything that a verdict rests on, so that it can be derived again with no model."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from encevra.documents.sources import Exposure, Source, Span
from encevra.evidence.ledgers import Ledger
from encevra.frozen import Frozen
from encevra.logic.scope import Quote, Scope, Value

StopReason = Literal[
    "completed",
    "token_budget",
    "run_cap",
    "invalid_output",
    "provider_error",
    "prompt_truncated",
    "probe_error",
    "solver_timeout",
    "not_a_decision",
]


class Caveat(Frozen):
    """In a stored draft, a sentence that its writer left out on doubt."""

    quote: Quote
    words: tuple[str, ...]
    cited_only: bool = False


class Draft(Frozen):
    """A scope, who wrote it, and what the guards on a model's scope need."""

    scope: Scope
    author: Literal["user", "suite", "model"]
    amended: bool = False
    """A model changed a user's or a suite's scope; the guards then apply to what it added."""
    base: Scope | None = None
    """The user's or the suite's scope before it was amended."""
    second: str | None = None
    """The decision of a second, differently prompted draft, over the same variables."""
    encoded: tuple[Quote, ...] = ()
    """The rule sentences that the decision encodes."""
    irrelevant: tuple[Quote, ...] = ()
    """The rule sentences marked as not bearing on the question."""
    faults: tuple[str, ...] = ()
    """What its writer knows it to lack."""
    caveats: tuple[Caveat, ...] = ()
    """Any keeps the draft from releasing until it is confirmed."""
    audited: bool | None = None
    """Whether an audit has held the scope against the rules; None where a second draft is the check."""
    figures: dict[str, str] = Field(default_factory=dict)
    """Each figure that the rules give in another form, with the words that give it: 0.5 for "half"."""
    limits: dict[str, str] = Field(default_factory=dict)
    """The cases that it does not cover, each as an expression with the reason. Only those cases are held."""
    read: tuple[Span, ...] = ()
    """The rules that it was drafted from, where other cases share it."""
    reads_rules: bool = False
    """The question is about what the rules say, so their words are its evidence."""
    unasked: tuple[str, ...] = Field((), exclude_if=lambda names: not names)
    """Variables that a sheet has no column for. A row is the whole of its case, so their `assume` counts."""


class Attestation(Frozen):
    """A person vouches for a value, or waives a condition by setting it."""

    variable: str
    value: Value
    action: Literal["attest", "waive"]
    by: str
    at: datetime


class Dossier(Frozen):
    question: str
    sources: tuple[Source, ...]
    """Every rule and record, and the catalog entries that were opened or cannot be read."""
    unopened: int = 0
    """How many catalog entries were never opened."""
    exposure: Exposure
    draft: Draft | None
    ledger: Ledger | None
    closed: bool = False
    stop_reason: StopReason = "completed"
    holds: tuple[str, ...] = ()
    """Reasons that probes and readers gave for withholding a release."""
    attestations: tuple[Attestation, ...] = ()
    declined: tuple[str, ...] = ()
    """Variables that were asked for and not known; they are not asked again."""
