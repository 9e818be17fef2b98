"""What a reader reports. Nothing here is trusted until the resolver has checked it."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field, StrictBool

from encevra.frozen import Frozen
from encevra.logic.scope import Period, Quote

Relation = Literal["==", "!=", "<", "<=", ">", ">="]
Outcome = Literal["PASS", "FAIL", "HOLD", "DECIDED", "CONDITIONAL"]
LedgerName = Literal["record-set", "record", "condition", "direct"]


class Stated(Frozen):
    """A value and the words that state it. Numbers are plain decimals, and dates are ISO."""

    value: StrictBool | Annotated[str, Field(coerce_numbers_to_str=True)]
    quote: Quote
    relation: Relation = "=="
    """A record that says "under 19" bounds the value without giving it."""
    written: str = ""
    """The figure's own words within the quote, where it is not in digits."""


class Fact(Stated):
    variable: str
    dated: date | None = None
    """When the value held, if the quote says; otherwise the source's effective date applies."""


class Event(Frozen):
    """One record, or a set of records about one event, held against a requirement."""

    variable: str
    status: Literal["satisfies", "fails", "unclear", "irrelevant", "revokes"]
    """With typed parts, `satisfies` claims only the right kind of event: code applies the test.

    An `unclear` record may show a qualifying event, so neither an exclusion nor a closed record can rule one out.
    """
    quotes: tuple[Quote, ...]
    parts: dict[str, Stated] = Field(default_factory=dict)
    party: str = ""
    amount: Stated | None = None
    """What the event adds to a sum."""
    identity: str = ""
    """Entries with one identity, such as a payment's reference, are one event."""
    confirmed: bool = False
    """For a set of records: a second reading found that they describe one and the same event."""


class Exclusion(Frozen):
    """Words that rule out any qualifying event beyond those on record."""

    variable: str
    quote: Quote
    what: str
    speaker: str
    period: Period = Period()
    party: str = ""
    covers_what: bool
    """It speaks of every event of the required kind, rather than of the one record that it stands in."""
    covers_speaker: bool
    """The speaker would know of every such event."""
    covers_period: bool
    """The reader's view. Where the requirement's period has dates, code checks it as well."""
    confirmed: bool = False
    """A second reading agreed on its meaning."""
    others_only: bool = False
    """It says that the events on record are the only ones, rather than that there was none."""


class RecordSetLedger(Frozen):
    kind: Literal["record-set"] = "record-set"
    facts: tuple[Fact, ...] = ()
    events: tuple[Event, ...] = ()
    exclusions: tuple[Exclusion, ...] = ()


class RecordStatus(Frozen):
    quote: Quote
    status: Literal["satisfies", "fails", "irrelevant"]


class RecordEntry(Frozen):
    variable: str
    rule_quote: Quote | None = None
    records: tuple[RecordStatus, ...] = ()
    exclusion: Quote | None = None


class RecordLedger(Frozen):
    """Each record judged by itself, with an unscoped exclusion. Entries are bools; other variables are facts."""

    kind: Literal["record"] = "record"
    entries: tuple[RecordEntry, ...] = ()
    facts: tuple[Fact, ...] = ()


class ConditionEntry(Frozen):
    variable: str
    status: Literal["met", "unmet", "undetermined"]
    quote: Quote | None = None


class ConditionLedger(Frozen):
    """One status per condition. Entries are bools; other variables are facts."""

    kind: Literal["condition"] = "condition"
    entries: tuple[ConditionEntry, ...] = ()
    facts: tuple[Fact, ...] = ()


class Answer(Frozen):
    """A model's own verdict. As a ledger it is released as given."""

    kind: Literal["direct"] = "direct"
    verdict: Outcome
    answer: str = ""
    """The value for DECIDED, the missing fact for HOLD, otherwise the reason."""


Ledger = Annotated[RecordSetLedger | RecordLedger | ConditionLedger | Answer, Field(discriminator="kind")]
