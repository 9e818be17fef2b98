"""Whether an exclusion covers a requirement: what it excludes, who says so, and for what period."""

from encevra.documents.sources import Citation
from encevra.evidence.ledgers import Exclusion
from encevra.evidence.packet import Packet
from encevra.evidence.stated import dates_in
from encevra.logic.scope import Period, Variable


def shortfall(packet: Packet, variable: Variable, exclusion: Exclusion, citation: Citation) -> str:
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
    return _period_shortfall(packet, variable.period, exclusion.period, citation)


def _period_shortfall(packet: Packet, needed: Period | None, stated: Period, citation: Citation) -> str:
    written = packet.sources[citation.source].effective
    for day in (stated.start, stated.end):
        if day and day != written:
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
