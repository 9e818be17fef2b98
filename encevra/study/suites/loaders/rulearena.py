"""RuleArena's airline task (Zhou et al. 2024): a baggage policy with fee tables, and bookings to be priced."""

from decimal import Decimal
from pathlib import Path

from pydantic import BaseModel

from encevra.documents.sources import Source
from encevra.files import read_text, validate
from encevra.study.suites.cases import Suite, SuiteCase
from encevra.study.suites.loaders.common import data_file, json_lines, spread

QUESTION = "What is the passenger's total cost, the flight ticket and all bag fees together, in US dollars?"


class Booking(BaseModel):
    id: str
    level: int
    prompt: str
    total: Decimal


def load(path: Path) -> Suite:
    split = data_file(path, "*dev*.jsonl")
    policy = Source(id="policy", text=read_text(split.parent / "reference_rules.txt"), role="rule")
    cases = []
    for where, data in json_lines(split):
        booking = validate(Booking, data, where)
        sources = (policy, Source(id="booking", text=booking.prompt))
        cases.append(
            SuiteCase(
                id=booking.id,
                family=booking.id,
                stratum=f"level {booking.level}",
                question=QUESTION,
                closed=True,
                sources=sources,
                complete=sources,
                reference="DECIDED",
                value=booking.total,
            )
        )
    notes = (
        "The record is closed: the labels assume a one-way trip, no status, the first item carried on, "
        "and the order of bags that costs least.",
        "Each booking is its own family, so the intervals speak of this one policy.",
    )
    return Suite(name="rulearena-airline", cases=spread(cases), notes=notes)
