"""The gate on a rewritten ledger: a repair toward HOLD is accepted, and one toward release waits for a person."""

from datetime import datetime
from typing import Literal, NamedTuple

from encevra.exhibits.instruments import ExhibitVerdict
from encevra.frozen import Frozen


class Gated(NamedTuple):
    finding: ExhibitVerdict
    route: Literal["unchanged", "accepted", "review"]


class Settlement(Frozen):
    """A person's decision on a rewrite that the gate sent to review."""

    item: str
    finding: ExhibitVerdict
    by: str
    at: datetime
    note: str = ""


def gate(original: ExhibitVerdict, rewritten: ExhibitVerdict) -> Gated:
    if original == rewritten:
        return Gated(original, "unchanged")
    return Gated("HOLD", "accepted" if rewritten == "HOLD" else "review")
