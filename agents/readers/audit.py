"""The audit: a second reading, without the first one's reasoning, of what a verdict would rest on."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from encevra.agents.asker import Asker
from encevra.agents.forms import Form
from encevra.errors import InputError
from encevra.evidence.ledgers import Audit, Event, Listing, RecordSetLedger, Stated
from encevra.evidence.packet import excerpt
from encevra.evidence.verdict import Standing, Verdict
from encevra.logic.kinds import typed
from encevra.logic.scope import Quote, Scope, Variable
from encevra.prompts import Messages

AUDIT_TOKENS = 2_000
ROW_WORDS = 36
"""The characters of a row's quote by which the auditor finds it in the record."""
Claimed = tuple[tuple[str, ...], str]
"""The variables that a claim is about, and its words."""


class AuditForm(Form):
    work: str = ""
    answer: bool | str | None = None
    doubts: dict[str, str] | list[str] = {}
    # With no default, so that an empty reply is no approval.
    faults: list[str]
    missed: list[str] = []


class ScopeAudit(Form):
    faults: list[str]
    limits: dict[str, str] = {}


async def audit_scope(asker: Asker, messages: Messages, scope: Scope) -> tuple[tuple[str, ...], dict[str, str]]:
    """The faults of a scope for many cases, and the cases that it does not cover."""

    def check(form: ScopeAudit) -> None:
        for when in form.limits:
            typed(when, scope.symbols(), True)

    form = await asker.extract(ScopeAudit, "audit", messages, AUDIT_TOKENS, check, described=True)
    return _named(form.faults), form.limits


def _named(faults: list[str]) -> tuple[str, ...]:
    return tuple(f"The audit finds a fault: {fault}" for fault in faults if fault.strip())


def claims_of(scope: Scope, ledger: RecordSetLedger, standings: Sequence[Standing]) -> list[Claimed]:
    notes = {each.variable: each.note for each in standings}
    found: list[Claimed] = [
        ((each.variable,), f"{_said(each.variable, each)}{_dated(each.dated)}: {_own(each)}") for each in ledger.facts
    ]
    found += [((each.variable,), _event(each)) for each in ledger.events if each.status != "irrelevant"]
    for each in ledger.exclusions:
        days = "".join(f" {word} {day}" for word, day in (("from", each.period.start), ("to", each.period.end)) if day)
        # It is put at the strength at which it would be used.
        parties = each.variable in scope.variables and scope.variables[each.variable].parties
        event = f"{'other ' * each.others_only}{each.variable} event" + f" by {each.party}" * bool(
            each.party and parties
        )
        limits = f" (it speaks for the time{days})" * bool(days)
        text = f"in all the time that the rule allows{limits}, there was no {event}: {_quoted(each.quote)}"
        found.append(((each.variable,), text))
    found += [((each.variable,), text) for each in ledger.lists for text in _rows(each, notes.get(each.variable, ""))]
    found += [(each.variables, f"{' or '.join(each.variables)}: {_quoted(each.quote)}") for each in ledger.alternatives]
    return found


async def audit(
    asker: Asker, messages: Messages, claims: list[Claimed], verdict: Verdict | None
) -> tuple[Audit, tuple[str, ...]]:
    """What it finds in the ledger, and in the scope.

    With `verdict`, the auditor has answered the question too. That answer never releases, and nor does it outrank
    code: where it differs, it counts only through a fault that the auditor can name.
    """

    def check(form: AuditForm) -> None:
        if set(form.doubts) - {str(number) for number in range(1, len(claims) + 1)}:
            raise ValueError("`doubts` maps claim numbers to reasons; put anything else in `faults`")

    form = await asker.extract(AuditForm, "audit", messages, AUDIT_TOKENS, check, described=True)
    if (
        verdict
        and verdict.value is not None
        and not (form.faults or form.missed or form.doubts or _agrees(form.answer, verdict))
    ):
        differs = asker.text("whole/differs", answer=verdict.answer, working=verdict.working[:60])
        turns = [{"role": "assistant", "content": form.model_dump_json()}, {"role": "user", "content": differs}]
        form = await asker.extract(AuditForm, "audit", [*messages, *turns], AUDIT_TOKENS, check, described=True)
    doubts = form.doubts if isinstance(form.doubts, dict) else dict.fromkeys(form.doubts, "it is not borne out")
    found = Audit(
        done=True,
        doubts=tuple((name, why) for number, why in doubts.items() for name in claims[int(number) - 1][0]),
        faults=tuple(f"The audit finds the reading incomplete: {each}" for each in form.missed if each.strip()),
    )
    return found, _named(form.faults)


def _agrees(answer: bool | str | None, verdict: Verdict) -> bool:
    value = verdict.value
    with suppress(InputError):
        if isinstance(value, bool):
            return Variable(type="bool").parse(answer) == value
        return str(answer).casefold() == str(value).casefold() or Variable(type="number").parse(answer) == value
    return False


def _quoted(*quotes: Quote) -> str:
    return " + ".join(f'"{quote.text}"' for quote in dict.fromkeys(quotes))


def _own(stated: Stated) -> str:
    return _quoted(stated.quote, *filter(None, [stated.context]))


def _dated(day: object) -> str:
    return f" as at {day}" if day else ""


def _said(name: str, stated: Stated) -> str:
    bounds = [(stated.relation, stated.value), *stated.also]
    return (
        name
        + ",".join(f" {relation.replace('==', '=')} {value}" for relation, value in bounds)
        + f" {stated.unit}".rstrip()
    )


def _event(event: Event) -> str:
    details = dict(event.parts) | ({"amount": event.amount} if event.amount else {})
    said = [_said(name, each) for name, each in details.items()]
    said += [f"by {event.party}"] * bool(event.party) + [f"id {event.identity}"] * bool(event.identity)
    status = {"satisfies": "one event of the kind required", "fails": "an event that falls short"}
    quotes = _quoted(*event.quotes, *(each.quote for each in details.values()))
    return f"{event.variable}, {', '.join([status.get(event.status, event.status), *said])}: {quotes}"


def _rows(listing: Listing, note: str) -> Iterator[str]:
    for row in listing.rows:
        quotes = _quoted(*row.quotes, *(each.quote for each in row.cells.values()))
        cells = ", ".join(_said(*cell).replace(" = ", " ") for cell in row.cells.items())
        yield f"{listing.variable} row {excerpt(quotes[1:-1], ROW_WORDS)}: {cells}"
    for table in listing.tables:
        how = table.model_dump_json(include={"columns", "skip"}, exclude_defaults=True)
        ends = f"{_quoted(table.first)} to {_quoted(table.last)}"
        yield f"{listing.variable} has a row for each from {ends}: {how}. {note}"
    if listing.complete:
        yield f"{listing.variable} has no other rows: {_quoted(listing.complete)}"
