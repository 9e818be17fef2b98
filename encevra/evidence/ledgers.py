"""What a reader reports. Nothing here is trusted until the resolver has checked it."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import Field, StrictBool

from encevra.frozen import Frozen
from encevra.logic.scope import Period, Quote

Relation = Literal["==", "!=", "<", "<=", ">", ">="]
Outcome = Literal["PASS", "FAIL", "HOLD", "DECIDED", "CONDITIONAL"]
LedgerName = Literal["record-set", "record", "condition", "direct"]


class Stated(Frozen):
    """A value and the words that state it. Dates are ISO. A number may show a step from its figure, as `45 / 100`."""

    value: StrictBool | Annotated[str, Field(coerce_numbers_to_str=True)]
    quote: Quote
    relation: Relation = "=="
    """A record that says "under 19" bounds the value without giving it."""
    written: str = ""
    """The figure's own words within the quote, where it is not in digits."""
    also: tuple[tuple[Relation, str], ...] = ()
    """Further bounds from the same words: "in June" has two, and "red or blue" rules out each other colour."""
    unit: str = ""
    """What the record gives it in, where that is not the variable's unit."""
    context: Quote | None = None
    """Words elsewhere that give its scale, sign, currency or year."""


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


class Alternatives(Frozen):
    """Words that show one of several bools to be true, without saying which."""

    variables: tuple[str, ...]
    quote: Quote


class Row(Frozen):
    quotes: tuple[Quote, ...]
    cells: dict[str, Stated] = Field(default_factory=dict)


class Column(Frozen):
    """How code is to read one column of a table."""

    number: int = Field(ge=1)
    format: str = ""
    """For a date, as `strptime` takes it. For a number, its decimal mark."""
    values: dict[str, StrictBool | Annotated[str, Field(coerce_numbers_to_str=True)]] = Field(default_factory=dict)
    """What a cell's whole text means, where that is not plain."""


class Table(Frozen):
    """A run of a table's rows, which code reads."""

    first: Quote
    last: Quote
    columns: dict[str, Column]
    skip: tuple[str, ...] = ()
    """Whole cells that mark a line as no row of the list, as in a subtotal."""


class Listing(Frozen):
    """The rows of a list variable."""

    variable: str
    rows: tuple[Row, ...] = ()
    tables: tuple[Table, ...] = ()
    complete: Quote | None = None
    """The words by which a record presents these rows as the whole."""


class Audit(Frozen):
    """What a second reading made of a ledger's claims."""

    done: bool = False
    doubts: tuple[tuple[str, str], ...] = ()
    """Each doubted variable, with the reason."""
    faults: tuple[str, ...] = ()
    """What withholds every release: a fault in the scope, or a record that was passed over."""


class RecordSetLedger(Frozen):
    kind: Literal["record-set"] = "record-set"
    facts: tuple[Fact, ...] = ()
    events: tuple[Event, ...] = ()
    exclusions: tuple[Exclusion, ...] = ()
    lists: tuple[Listing, ...] = ()
    alternatives: tuple[Alternatives, ...] = ()
    audit: Audit | None = None
    """With one, the ledger may take steps from the written figures, and releases nothing until it is done."""

    def without(self, names: set[str]) -> Self:
        parts = {key: getattr(self, key) for key in ("facts", "events", "exclusions", "lists")}
        kept = {key: tuple(entry for entry in part if entry.variable not in names) for key, part in parts.items()}
        return self.model_copy(
            update=kept | {"alternatives": tuple(it for it in self.alternatives if names.isdisjoint(it.variables))}
        )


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
    """The answer to the question."""

    kind: Literal["direct"] = "direct"
    verdict: Outcome = Field(
        description="PASS for yes, FAIL for no, DECIDED for an amount, date or other value, HOLD if a missing fact "
        "could change the answer, CONDITIONAL for an answer by cases"
    )
    answer: str = Field(
        "",
        description="The value alone for DECIDED, the missing fact for HOLD, the cases for CONDITIONAL, "
        "otherwise the reason",
    )


Ledger = Annotated[RecordSetLedger | RecordLedger | ConditionLedger | Answer, Field(discriminator="kind")]
