"""What was not read, and whether a release can stand without it."""

from encevra.documents.sources import Source
from encevra.evidence.dossier import Dossier
from encevra.evidence.guards.model_scope import without_model_constraints
from encevra.evidence.observations import Observed, observe_packet
from encevra.evidence.packet import Packet, some
from encevra.logic.solver import check


def unread_reasons(dossier: Dossier, packet: Packet) -> list[str]:
    """What withholds every release, whichever variables decide it."""
    opened = {span.source for span in dossier.exposure.shown}
    reasons = [
        f"{_name(source)} could not be read in full: {source.unreadable}"
        for source in packet.sources.values()
        # A catalog is never read in full, so an entry that cannot be read is named and withholds nothing until opened.
        if source.unreadable and packet.in_effect(source) and (source.role != "catalog" or source.id in opened)
    ]
    unsearched = [_name(source) for source in packet.unread("rule") if not source.unreadable]
    if unsearched and not dossier.exposure.rules_searched:
        reasons.append(f"Neither read in full nor searched for exceptions: {some(unsearched)}.")
    return reasons


def unsupported(dossier: Dossier, packet: Packet, observed: Observed, *, conditional: bool) -> list[str]:
    """A release must stand without the variables that were misread, or that unread records could speak of."""
    variables, doubts = packet.scope.variables, dict(observed.misread)
    if unread := some([_name(source) for source in packet.unread("record")]):
        for name in variables.keys() - set(dossier.exposure.searched):
            doubts.setdefault(name, f"Neither read in full nor searched for {name}: {unread}.")
    if not doubts:
        return []
    rest = observe_packet(dossier, packet, without=doubts)
    again = check(without_model_constraints(packet.draft), rest.facts, rest.given)
    if again.decision is not None:
        return []
    # An event's test may rest on a doubtful fact, though the solver no longer sees the link.
    needed = packet.scope.reach(again.matters)
    reasons = [doubts[name] for name in variables if name in doubts and name in needed]
    return reasons if reasons or (conditional and again.witness) else sorted(doubts.values())


def not_read(dossier: Dossier, packet: Packet) -> tuple[str, ...]:
    lines = []
    for source in packet.sources.values():
        if source.unreadable:
            lines.append(f"{_name(source)}: {source.unreadable}")
        elif source.skipped:
            lines.append(f"{_name(source)}: {source.skipped}")
        elif not packet.in_effect(source):
            lines.append(f"{_name(source)}: takes effect after {packet.scope.as_of}, so it is not evidence")
        elif not packet.shown_whole(source):
            seen = sum(span.end - span.start for span in packet.shown[source.id])
            part = f"{seen:,} of {len(source.text):,} characters read" if seen else "not read"
            lines.append(f"{_name(source)}: {part}")
    if dossier.closed and packet.unread("record"):
        lines.append("the record is not taken as closed until every record has been read in full")
    if dossier.unopened:
        lines.append(f"catalog: {dossier.unopened:,} {'entry' if dossier.unopened == 1 else 'entries'} not opened")
    return tuple(lines)


def _name(source: Source) -> str:
    return source.path.replace("\\", "/").rpartition("/")[2] or source.id
