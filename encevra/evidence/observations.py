"""Turn a ledger into what the solver may take as known."""

from collections.abc import Collection
from dataclasses import dataclass, field

from encevra.errors import InputError
from encevra.evidence import requirements, totals
from encevra.evidence.claims import Finding, weigh
from encevra.evidence.dossier import Dossier
from encevra.evidence.events import assess
from encevra.evidence.ledgers import ConditionLedger, RecordLedger, RecordSetLedger
from encevra.evidence.packet import Packet
from encevra.evidence.readings import Readings
from encevra.evidence.verdict import Standing
from encevra.logic.scope import Value
from encevra.logic.wording import value_in_words


@dataclass(frozen=True)
class Observed:
    facts: dict[str, Value] = field(default_factory=dict)
    given: tuple[str, ...] = ()
    """Bounds and implications: expressions known to be true."""
    standings: tuple[Standing, ...] = ()
    problems: tuple[str, ...] = ()
    """Everything in the ledger that supports nothing, in words that a reader can act on."""
    unverified: tuple[str, ...] = ()
    """The problems that withhold any release."""
    misread: tuple[tuple[str, str], ...] = ()
    """Variables and their problems, which withhold a release that depends on the variable."""
    findings: dict[str, Finding] = field(default_factory=dict)


def observe(dossier: Dossier) -> Observed:
    return observe_packet(dossier, Packet(dossier, dossier.draft)) if dossier.draft else Observed()


def observe_packet(dossier: Dossier, packet: Packet, without: Collection[str] = ()) -> Observed:
    """`without` names variables whose ledger entries are to be left out, to see whether a verdict needs them."""
    readings, ledger, variables = Readings(packet), dossier.ledger, packet.scope.variables
    # Silence means something only once every record has been read to the end.
    closed = dossier.closed and dossier.stop_reason == "completed" and not packet.unread("record")
    if isinstance(ledger, RecordSetLedger):
        for fact in ledger.facts:
            readings.add_fact(fact)
        for event in ledger.events:
            readings.add_event(event)
        for exclusion in ledger.exclusions:
            readings.add_exclusion(exclusion)
    elif isinstance(ledger, RecordLedger | ConditionLedger):
        readings.add_statuses(ledger, closed)

    findings = readings.findings
    # Facts come first, since the test of an event may name them.
    for name in sorted(variables, key=lambda name: variables[name].kind != "fact"):
        if name in without:
            findings[name] = Finding()
        elif variables[name].kind == "requirement" and isinstance(ledger, RecordSetLedger):
            _weigh_requirement(name, readings, closed)
        else:
            weigh(name, readings.claims[name], findings[name], changes=variables[name].changes)
        _attest(name, dossier, readings)
    strangers = {each.variable for each in dossier.attestations} - variables.keys()
    readings.unverified += [f"{name} is attested, but is not a variable of the scope." for name in sorted(strangers)]

    return Observed(
        facts={name: finding.value for name, finding in findings.items() if finding.value is not None},
        given=tuple(text for finding in findings.values() if finding.value is None for text in finding.given),
        standings=tuple(_standing(packet, name, findings[name]) for name in variables),
        problems=tuple(
            dict.fromkeys((*readings.unverified, *(text for _, text in readings.misread), *readings.set_aside))
        ),
        unverified=tuple(dict.fromkeys(readings.unverified)),
        misread=tuple(dict.fromkeys(readings.misread)),
        findings=findings,
    )


def _weigh_requirement(name: str, readings: Readings, closed: bool) -> None:
    packet, variable = readings.packet, readings.variables[name]
    evidence, finding, answers = readings.evidence[name], readings.findings[name], readings.claims[name]
    facts = {other: readings.findings[other] for other, v in readings.variables.items() if v.kind == "fact"}
    assess(packet, variable, evidence.events, facts)
    relevant = [each for each in evidence.events if each.event.status != "irrelevant"]
    finding.notes += [each.note for each in relevant if each.note]
    finding.citations += [citation for each in relevant for citation in each.citations]
    finding.citations += [citation for _, citation in evidence.exclusions]

    derive = totals.claims_of if variable.total else requirements.claims_of
    derived = derive(packet, name, variable, evidence, finding, closed)
    # A dispute among events is no bar to weighing a person's answer, which may settle it.
    disputed, finding.disputed = finding.disputed, False
    weigh(name, [*answers, *derived], finding)
    finding.disputed |= disputed and finding.value is None


def _attest(name: str, dossier: Dossier, readings: Readings) -> None:
    """The last attestation settles the variable, whatever the records say."""
    attestation = next((each for each in reversed(dossier.attestations) if each.variable == name), None)
    if attestation is None:
        return
    try:
        value = readings.variables[name].parse(attestation.value)
    except InputError as error:
        readings.unverified.append(f"The attestation of {name} cannot be used: {error}.")
        return
    before = readings.findings[name]
    notes = [f"{'Waived' if attestation.action == 'waive' else 'Attested'} by {attestation.by} on {attestation.at:%F}."]
    if before.value is not None and before.value != value:
        notes.append(f"The evidence alone gives {value_in_words(before.value)}.")
    readings.findings[name] = Finding(value=value, citations=before.citations, notes=notes + before.notes)


def _standing(packet: Packet, name: str, finding: Finding) -> Standing:
    variable = packet.scope.variables[name]
    rule = packet.cite(variable.quote) if variable.quote else None
    settled, bounded = finding.value is not None, bool(finding.given)
    return Standing(
        variable=name,
        text=variable.text,
        state="settled" if settled else "conflict" if finding.disputed else "bounded" if bounded else "open",
        value=finding.value,
        inferred=finding.inferred,
        citations=tuple(dict.fromkeys(finding.citations)),
        rule=rule if rule in packet.encoded else None,
        note=" ".join(dict.fromkeys(finding.notes)),
    )
