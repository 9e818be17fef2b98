"""Turn a ledger into what the solver may take as known."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from encevra.errors import InputError
from encevra.evidence import requirements, totals
from encevra.evidence.dossier import Dossier
from encevra.evidence.entries import Entries
from encevra.evidence.events import assess
from encevra.evidence.exclusions import outside, shortfall
from encevra.evidence.ledgers import ConditionLedger, RecordLedger, RecordSetLedger
from encevra.evidence.lists import add_listing
from encevra.evidence.packet import Packet, excerpt
from encevra.evidence.values.claims import Known, weigh
from encevra.evidence.verdict import Standing
from encevra.logic.assumptions import with_assumed
from encevra.logic.labels import value_in_words


@dataclass(frozen=True)
class Observed:
    facts: dict[str, Any] = field(default_factory=dict)
    """As the solver takes them."""
    given: tuple[str, ...] = ()
    """Bounds and implications: expressions known to be true."""
    standings: tuple[Standing, ...] = ()
    problems: tuple[str, ...] = ()
    """Everything in the ledger that supports nothing, in words that a reader can act on."""
    unverified: tuple[str, ...] = ()
    """The problems that withhold any release."""
    misread: tuple[tuple[str, str], ...] = ()
    """Variables and their problems, which withhold a release that depends on the variable."""
    slips: tuple[str, ...] = ()
    """The problems that a reader could mend."""
    known: dict[str, Known] = field(default_factory=dict)
    assumed: tuple[str, ...] = ()


def observe(dossier: Dossier) -> Observed:
    return observe_packet(dossier, Packet(dossier, dossier.draft)) if dossier.draft else Observed()


def observe_packet(dossier: Dossier, packet: Packet, without: Collection[str] = ()) -> Observed:
    """`without` names variables whose ledger entries are to be left out, to see whether a verdict needs them."""
    entries, ledger, scope = Entries(packet), dossier.ledger, packet.scope
    if isinstance(ledger, RecordSetLedger):
        _enter(entries, ledger)
        packet.take_as_read(entries.tables)
    # Silence means something only once every record has been read to the end.
    closed = dossier.closed and dossier.stop_reason == "completed" and not packet.unread("record")
    if isinstance(ledger, RecordLedger | ConditionLedger):
        entries.add_statuses(ledger, closed)

    known, variables = entries.known, scope.variables
    # Facts come first, since the test of an event may name them.
    for name in sorted(variables, key=lambda name: variables[name].kind != "fact"):
        if name in without:
            known[name] = Known()
        elif variables[name].type == "list":
            _close_list(name, entries, closed)
        elif variables[name].kind == "requirement" and isinstance(ledger, RecordSetLedger):
            _weigh_requirement(name, entries, closed)
        else:
            weigh(name, entries.claims[name], known[name], changes=variables[name].changes)
        _attest(name, dossier, entries)
    strangers = {each.variable for each in dossier.attestations} - variables.keys()
    entries.unverified += [f"{name} is attested, but is not a variable of the scope." for name in sorted(strangers)]

    facts: dict[str, Any] = {name: each.fact for name, each in known.items() if each.fact is not None}
    given = [text for each in known.values() if each.value is None for text in each.given]
    given += [text for names, text in entries.given.items() if not set(names) & set(without)]
    assumed: tuple[str, ...] = ()
    # A record that was not read may be the one that speaks.
    silent = variables.keys() if closed or scope.is_confirmed else set(packet.draft.unasked)
    if silent and dossier.stop_reason == "completed" and not packet.unread("record"):
        facts, assumed = with_assumed(scope, facts, _spoken(entries, without) | (variables.keys() - silent), given)
    return Observed(
        facts=facts,
        given=tuple(given),
        standings=tuple(_standing(packet, name, known[name]) for name in variables),
        problems=tuple(
            dict.fromkeys((*entries.unverified, *(text for _, text in entries.misread), *entries.set_aside))
        ),
        unverified=tuple(dict.fromkeys(entries.unverified)),
        misread=tuple(dict.fromkeys(entries.misread)),
        slips=tuple(dict.fromkeys((*entries.unverified, *entries.slips))),
        known=known,
        assumed=assumed,
    )


def _enter(entries: Entries, ledger: RecordSetLedger) -> None:
    for fact in ledger.facts:
        entries.add_fact(fact)
    for event in ledger.events:
        entries.add_event(event)
    for exclusion in ledger.exclusions:
        entries.add_exclusion(exclusion)
    for listing in ledger.lists:
        add_listing(entries, listing)
    for alternatives in ledger.alternatives:
        entries.add_alternatives(alternatives)
    for name, reason in ledger.audit.doubts if ledger.audit else ():
        if name in entries.variables:
            entries.misread.append((name, f"The audit doubts the reading of {entries.variables[name].text}: {reason}"))


def _spoken(entries: Entries, without: Collection[str]) -> set[str]:
    """The variables and cells that a record speaks of, though it may not settle them."""
    spoken = {*without, *(name for name, each in entries.evidence.items() if each.unclear)}
    for name, known in entries.known.items():
        if known.rows is not None:
            spoken |= {bound.partition(" ")[0] for bound in known.given} | known.unread_cells
        elif known.citations or known.given:
            spoken.add(name)
    return spoken


def _close_list(name: str, entries: Entries, closed: bool) -> None:
    known = entries.known[name]
    if closed and not entries.variables[name].equals and not entries.evidence[name].unclear:
        known.rows, known.complete = known.rows or [], True
    if known.rows is not None and not known.complete:
        known.notes.append("No record presents these rows as the whole, so there may be more.")


def _weigh_requirement(name: str, entries: Entries, closed: bool) -> None:
    packet, variable = entries.packet, entries.variables[name]
    evidence, known, answers = entries.evidence[name], entries.known[name], entries.claims[name]
    facts = {other: entries.known[other] for other, v in entries.variables.items() if v.kind == "fact"}
    assess(packet, variable, evidence.events, facts)
    relevant = [each for each in evidence.events if each.event.status != "irrelevant"]
    known.notes += [each.note for each in relevant if each.note]
    known.citations += [citation for each in relevant for citation in each.citations]
    known.citations += [citation for _, citation in evidence.exclusions]
    for exclusion, citation in list(evidence.exclusions):
        beyond = "an event lies outside the time that it speaks for" * outside(evidence.events, exclusion.period)
        if reason := shortfall(packet, variable, exclusion, citation, facts) or beyond:
            known.notes.append(f"{excerpt(citation.text)} does not rule it out: {reason}.")
            evidence.exclusions.remove((exclusion, citation))

    derive = totals.claims_of if variable.total else requirements.claims_of
    derived = derive(packet, name, variable, evidence, known, closed)
    # A dispute among events is no bar to weighing a person's answer, which may settle it.
    disputed, known.disputed = known.disputed, False
    weigh(name, [*answers, *derived], known)
    known.disputed |= disputed and known.value is None


def _attest(name: str, dossier: Dossier, entries: Entries) -> None:
    """The last attestation settles the variable, whatever the records say."""
    attestation = next((each for each in reversed(dossier.attestations) if each.variable == name), None)
    if attestation is None:
        return
    try:
        value = entries.variables[name].parse(attestation.value)
    except InputError as error:
        entries.unverified.append(f"The attestation of {name} cannot be used: {error}.")
        return
    before = entries.known[name]
    notes = [f"{'Waived' if attestation.action == 'waive' else 'Attested'} by {attestation.by} on {attestation.at:%F}."]
    if before.value is not None and before.value != value:
        notes.append(f"The evidence alone gives {value_in_words(before.value)}.")
    entries.known[name] = Known(value=value, citations=before.citations, notes=notes + before.notes)


def _standing(packet: Packet, name: str, known: Known) -> Standing:
    variable = packet.scope.variables[name]
    rule = packet.cite(variable.quote) if variable.quote else None
    settled, bounded, value = known.value is not None, bool(known.given), known.value
    if known.rows is not None:
        inputs = sum(not part.equals for part in variable.parts.values())
        settled, bounded = known.complete and all(len(row) >= inputs for row in known.rows), True
        value = f"{len(known.rows):,} row{'s' * (len(known.rows) != 1)}" if settled else None
    return Standing(
        variable=name,
        text=variable.text,
        state="settled" if settled else "conflict" if known.disputed else "bounded" if bounded else "open",
        value=value,
        inferred=known.inferred,
        citations=tuple(dict.fromkeys(known.citations)),
        rule=rule if rule in packet.encoded else None,
        note=" ".join(dict.fromkeys(known.notes)),
    )
