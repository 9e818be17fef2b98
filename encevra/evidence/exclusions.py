"""Whether an exclusion covers a requirement: what it excludes, who says so, and for what period."""

from collections.abc import Mapping
from datetime import date, timedelta

from encevra.documents.sources import Citation
from encevra.evidence.claims import Known
from encevra.evidence.events import event_scope, known_to_test
from encevra.evidence.ledgers import Exclusion
from encevra.evidence.packet import Packet
from encevra.evidence.stated import dates_in
from encevra.logic.expressions import literal, names
from encevra.logic.scope import Period, Variable
from encevra.logic.solver import decided

_FAR = timedelta(days=36_500)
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
    dated = [name for name, part in variable.parts.items() if part.type == "date" and not part.equals]
    if not (variable.test and (stated.start or stated.end) and len(dated) == 1 and dated[0] in names(variable.test)):
        return ""
    tested = event_scope(packet.scope, variable)
    known, given = known_to_test(tested, variable, facts)

    def possible(relation: str, day: date) -> bool:
        return decided(tested, known, [*given, f"{dated[0]} {relation} {literal(day)}"]) is not False

    for relation, day, far, word in ((">", stated.end, _FAR, "after"), ("<", stated.start, -_FAR, "before")):
        if day and possible(relation, day) and not possible(relation, day + far):
            return f"it says nothing of the time {word} {day}"
    return ""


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
