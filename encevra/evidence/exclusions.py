"""Whether an exclusion covers a requirement: what it excludes, who says so, and for what period."""

from collections.abc import Mapping, Sequence
from datetime import date

from encevra.documents.sources import Citation
from encevra.evidence.events import Checked, event_scope, known_to_test
from encevra.evidence.ledgers import Exclusion
from encevra.evidence.packet import Packet
from encevra.evidence.values.claims import Known
from encevra.evidence.values.stated import dates_in
from encevra.logic.expressions import literal
from encevra.logic.scope import Period, Variable
from encevra.logic.solver import decided

_EARLY, _LATE = date(1000, 1, 1), date(9000, 1, 1)
"""A test that an event so far off can meet sets no deadline."""


def shortfall(
    packet: Packet, variable: Variable, exclusion: Exclusion, citation: Citation, facts: Mapping[str, Known]
) -> str:
    """Why the exclusion leaves the requirement open; empty if it covers it."""
    if not exclusion.covers_what:
        return "it does not speak of every such event"
    if not exclusion.covers_speaker:
        return "its speaker would not know of every such event"
    if not exclusion.covers_period:
        return "it does not cover the whole period"
    if not exclusion.confirmed:
        return "a second reading did not confirm its meaning"
    if variable.total and exclusion.party:
        return f"it speaks only of {exclusion.party}"
    stated = exclusion.period
    return _period_shortfall(packet, variable.period, stated, citation) or _time_left(packet, variable, stated, facts)


def _time_left(packet: Packet, variable: Variable, stated: Period, facts: Mapping[str, Known]) -> str:
    """Where the test itself sets a first or last day, no event outside the stated period may be able to meet it."""
    as_of = packet.scope.as_of
    since = f"it says nothing of the time after {stated.end}" * bool(stated.end and as_of and stated.end < as_of)
    if not (variable.test and (stated.start or stated.end)):
        return "" if variable.period else since
    tested = event_scope(packet.scope, variable)
    known, given = known_to_test(tested, variable, facts)
    timed = {name: each for name, each in tested.variables.items() if each.type in ("date", "datetime")}
    days = [name + ".date" * (each.type == "datetime") for name, each in timed.items() if name in variable.parts]
    if days and any(
        name not in known and name not in variable.parts and not each.equals for name, each in timed.items()
    ):
        return "the time that the rule allows is not known"

    def possible(day: str, relation: str, limit: date) -> bool:
        return decided(tested, known, [*given, f"{day} {relation} {literal(limit)}"]) is not False

    for relation, limit, far, word in ((">", stated.end, _LATE, "after"), ("<", stated.start, _EARLY, "before")):
        if limit and any(possible(day, relation, limit) and not possible(day, relation, far) for day in days):
            return f"it says nothing of the time {word} {limit}"
    return since if not variable.period and all(possible(day, ">", _LATE) for day in days) else ""


def outside(events: Sequence[Checked], stated: Period) -> bool:
    """Whether a qualifying event lies beyond the days that an exclusion speaks for, so that it denies nothing."""
    days = [reading.value for each in events if each.outcome == "qualifies" for reading, _ in each.parts.values()]
    first, last = (stated.start or date.min).toordinal(), (stated.end or date.max).toordinal()
    return any(isinstance(day, date) and not first <= day.toordinal() <= last for day in days)


def _period_shortfall(packet: Packet, needed: Period | None, stated: Period, citation: Citation) -> str:
    written = packet.sources[citation.source].effective
    for day in (stated.start, stated.end):
        if day and day != written and not packet.audited:
            around = packet.shown[citation.source]
            if not any(day in dates_in(packet, span) for span in around):
                return f"its source does not give the date {day}"
    if needed is None:
        return ""
    if stated.start and (needed.start is None or stated.start > needed.start):
        return f"it says nothing of the time before {stated.start}"
    end = needed.end or packet.scope.as_of
    if stated.end and (end is None or stated.end < end):
        return f"it says nothing of the time after {stated.end}"
    if written and end and written < end:
        return f"it was written on {written}, before the period ended"
    return ""
