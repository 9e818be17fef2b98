"""The scope: what a decision depends on, and how."""

from datetime import date
from decimal import Decimal
from typing import Literal

from encevra.frozen import Frozen

Value = bool | int | Decimal | date | str
Contract = Literal["single", "conditional"]
Status = Literal["witnessed_gap", "determined_within_scope", "conflict", "not_established"]


class Quote(Frozen):
    """Words said to stand in a source. In a scope file, a plain string with no source."""

    source: str = ""
    text: str


class Period(Frozen):
    """Both ends are included; a missing end is unbounded."""

    start: date | None = None
    end: date | None = None


class Variable(Frozen):
    type: Literal["bool", "int", "number", "date", "enum"]
    values: tuple[str, ...] = ()
    min: Decimal | date | None = None
    max: Decimal | date | None = None
    askable: bool = True
    kind: Literal["fact", "requirement"] = "fact"
    """When omitted, a bool or a total is a requirement, and any other variable is a fact."""
    text: str = ""
    """In plain words: a statement for a bool, a noun phrase otherwise. When omitted, the name."""
    question: str = ""
    quote: Quote | None = None
    """The words of the rule that the variable comes from."""
    unit: str = ""
    changes: bool = False
    """A fact that changes over time takes its latest dated value."""
    parts: dict[str, "Variable"] = {}
    """The typed details of a requirement's event, such as its amount and date."""
    test: str = ""
    """What one event must meet: an expression over `parts` and the scope's facts."""
    period: Period | None = None
    """When a qualifying event can occur. An exclusion must cover it."""
    parties: tuple[str, ...] = ()
    """The requirement is met when each of these has a qualifying event."""
    total: Literal["sum", "count"] | None = None
    """The variable is the sum or count of distinct qualifying events."""


class Scope(Frozen):
    variables: dict[str, Variable]
    constraints: tuple[str, ...] = ()
    decision: str
    precedence: tuple[str, ...] = ()
    """Source ids or titles, highest rank first."""
    as_of: date | None = None
    contract: Contract = "single"
