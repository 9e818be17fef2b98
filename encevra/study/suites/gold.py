"""The ledgers that a faultless reader would fill, built from a case's tags."""

from collections.abc import Iterable, Mapping, Sequence

from encevra.evidence.ledgers import (
    ConditionEntry,
    ConditionLedger,
    Event,
    Exclusion,
    Fact,
    RecordEntry,
    RecordLedger,
    RecordSetLedger,
    RecordStatus,
    Stated,
)
from encevra.logic.scope import Period, Scope, Value, Variable
from encevra.study.suites.tags import Tag

EVENT_ATTRIBUTES = ("set", "party", "adds")
EXCLUSION_ATTRIBUTES = ("by", "from", "to", "party", "others_only", "narrow")


def record_set_ledger(scope: Scope, tags: Sequence[Tag]) -> RecordSetLedger:
    return RecordSetLedger(
        facts=tuple(
            Fact(variable=name, dated=tag.values.get("dated"), **dict(_stated(scope.variables[name], tag, name)))
            for tag in tags
            if tag.kind == "fact"
            for name in tag.variables
            if name in scope.variables
        ),
        events=tuple(_event(scope, pieces) for pieces in events(tags) if pieces[0].names[0] in scope.variables),
        exclusions=tuple(
            _exclusion(scope, tag) for tag in tags if tag.kind == "exclusion" and tag.names[0] in scope.variables
        ),
    )


def record_ledger(scope: Scope, tags: Sequence[Tag], settled: Mapping[str, Value]) -> RecordLedger:
    """Each record is judged by itself, so an event that takes two records fails in both."""
    entries = []
    for name, variable in _bools(scope):
        proof = _proof(name, tags, settled)
        records = tuple(
            RecordStatus(
                quote=tag.quote,
                status="satisfies" if settled.get(name) and tag in proof and "set" not in tag.values else "fails",
            )
            for tag in tags
            if name in tag.variables and tag.kind in ("fact", "event", "miss")
        )
        exclusion = proof[0].quote if proof and not settled[name] else None
        entries.append(RecordEntry(variable=name, rule_quote=variable.quote, records=records, exclusion=exclusion))
    return RecordLedger(entries=tuple(entries), facts=_other_facts(scope, tags))


def condition_ledger(scope: Scope, tags: Sequence[Tag], settled: Mapping[str, Value]) -> ConditionLedger:
    entries = [
        ConditionEntry(variable=name, status="met" if settled[name] else "unmet", quote=proof[0].quote)
        if (proof := _proof(name, tags, settled))
        else ConditionEntry(variable=name, status="undetermined")
        for name, _ in _bools(scope)
    ]
    return ConditionLedger(entries=tuple(entries), facts=_other_facts(scope, tags))


def events(tags: Iterable[Tag]) -> list[list[Tag]]:
    """The spans of each event: one, or all those that name the same `set`."""
    grouped: dict[object, list[Tag]] = {}
    for number, tag in enumerate(tags):
        if tag.kind in ("event", "miss"):
            grouped.setdefault((tag.names, tag.values.get("set", number)), []).append(tag)
    return list(grouped.values())


def covers(tag: Tag) -> bool:
    """Whether the span rules out every qualifying event that is not on record."""
    return tag.kind == "exclusion" and "narrow" not in tag.values


def _stated(variable: Variable, tag: Tag, attribute: str) -> Stated:
    raw = tag.values[attribute]
    bound = next(filter(raw.startswith, ("!=", "<=", ">=", "<", ">")), "")
    raw = raw.removeprefix(bound).lstrip() if bound else raw
    value = variable.parse(raw)
    return Stated(value=value if isinstance(value, bool) else raw, quote=tag.quote, relation=bound or "==")


def _event(scope: Scope, pieces: Sequence[Tag]) -> Event:
    name = pieces[0].names[0]
    variable = scope.variables[name]
    parts = {
        part: _stated(detail, tag, part)
        for tag in pieces
        for part, detail in variable.parts.items()
        if part in tag.values
    }
    # With its parts given, even a near miss is left to the requirement's test, which puts that test to the proof.
    qualifies = bool(parts) or all(tag.kind == "event" for tag in pieces)
    return Event(
        variable=name,
        status="satisfies" if qualifies else "fails",
        quotes=tuple(tag.quote for tag in pieces),
        parts=parts,
        party=pieces[0].values.get("party", ""),
        amount=next((_stated(variable, tag, "adds") for tag in pieces if "adds" in tag.values), None),
        identity=_identity(pieces[0]),
        confirmed=True,
    )


def _identity(tag: Tag) -> str:
    """Spans are one event if they name one set, or one party with the same amount and parts."""
    return tag.values.get("set") or (str(sorted(tag.values.items())) if "party" in tag.values else "")


def _exclusion(scope: Scope, tag: Tag) -> Exclusion:
    narrow = tag.values.get("narrow")
    return Exclusion(
        variable=tag.names[0],
        quote=tag.quote,
        what=scope.variables[tag.names[0]].text,
        speaker=tag.values["by"],
        period=Period(start=tag.values.get("from"), end=tag.values.get("to")),
        party=tag.values.get("party", ""),
        others_only=bool(Variable(type="bool").parse(tag.values.get("others_only", "false"))),
        covers_what=narrow != "what",
        covers_speaker=narrow != "speaker",
        covers_period=narrow != "period",
        confirmed=narrow is None,
    )


def _bools(scope: Scope) -> list[tuple[str, Variable]]:
    return [(name, variable) for name, variable in scope.variables.items() if variable.type == "bool"]


def _other_facts(scope: Scope, tags: Sequence[Tag]) -> tuple[Fact, ...]:
    facts = record_set_ledger(scope, tags).facts
    return tuple(fact for fact in facts if scope.variables[fact.variable].type != "bool")


def _proof(name: str, tags: Sequence[Tag], settled: Mapping[str, Value]) -> list[Tag]:
    """The spans that show a bool to have the value that it settled on."""
    if name not in settled:
        return []

    def shows(tag: Tag) -> bool:
        if tag.kind == "fact":
            return Variable(type="bool").parse(tag.values[name]) == settled[name]
        return tag.kind == "event" if settled[name] else covers(tag)

    return [tag for tag in tags if name in tag.variables and shows(tag)]
