"""Finds, by small questions, the words that rule out an event."""

from datetime import date
from typing import Literal

from encevra.agents.asker import Asker
from encevra.agents.readers.facts import value_of
from encevra.agents.readers.questions import Truth, titled
from encevra.agents.steps import bound
from encevra.documents.figures import find_values
from encevra.evidence.ledgers import Exclusion
from encevra.logic.expressions import literals
from encevra.logic.scope import Period, Scope, Variable
from encevra.tools.passages import Passage

LIKELY = 0.3
"""For the two questions on which the model leans towards a no."""

_WRITTEN = Variable(type="date", text="the date on which the record was written")


async def says(asker: Asker, asked: Literal["none", "only", "undone"], record: Passage) -> bool:
    """Whether the record denies something, calls something the only one, or takes something back."""
    return await asker.likelihood("ledger", "steps/says", record=record.text, asked=asked) >= 0.5


async def denial(asker: Asker, statement: str, record: Passage, found: Truth) -> Literal["none", "only"] | None:
    """Whether the record seems to say that there was no such event, or none but the one that it mentions."""
    values = {"statement": statement, "words": record.text}
    if await says(asker, "only", record) and await asker.likelihood("ledger", "steps/only", **values) >= LIKELY:
        return "only"
    return "none" if found.false >= 0.5 and await says(asker, "none", record) else None


async def exclusion(asker: Asker, scope: Scope, name: str, statement: str, record: Passage, only: bool) -> Exclusion:
    """A denial with its scope. The second reading can only withhold it."""
    variable, values = scope.variables[name], {"statement": statement, "record": titled(record)}
    full = (await asker.choose(("full", "partial"), "second_reading", "steps/gap", **values))["full"]
    period = await _period(asker, record)
    deadline = _deadline(variable)
    covered = not (period.end and scope.as_of and period.end < scope.as_of)
    if deadline:
        # "None so far" rules out nothing while there is still time.
        stated = await value_of(asker, _WRITTEN, record)
        if written := date.fromisoformat(str(stated.value)) if stated else record.source.effective:
            covered = written >= min(deadline, scope.as_of or deadline)
        else:
            values["deadline"] = f"{deadline.day} {deadline:%B %Y}"
            chances = await asker.choose(("final", "interim"), "second_reading", "steps/final", **values)
            covered = chances["final"] >= LIKELY
    return Exclusion(
        variable=name,
        quote=record.quote,
        what=statement,
        speaker=record.source.title or record.source.id,
        period=period,
        covers_what=True,
        covers_speaker=full >= 0.5,
        # The resolver holds a late start against the requirement's own period. With none, it falls short.
        covers_period=covered and not (period.start and variable.period is None),
        others_only=only,
        confirmed=full >= 0.5,
    )


async def _period(asker: Asker, record: Passage) -> Period:
    """The narrowest period that the record's dates could set."""
    days = [found for found in find_values(record.text) if isinstance(found.value, date)]
    sides = [((await bound(asker, "ledger", record.text, found))[0], found.value) for found in days]
    start = max((day for side, day in sides if side == ">"), default=None)
    end = min((day for side, day in sides if side == "<"), default=None)
    return Period.model_validate({"start": start, "end": end})


def _deadline(variable: Variable) -> date | None:
    if variable.period:
        return variable.period.end
    # With no test, the requirement's own words may still set one.
    values = literals(variable.test) if variable.test else ()
    values += tuple(found.value for found in find_values(variable.text))
    return max((value for value in values if isinstance(value, date)), default=None)
