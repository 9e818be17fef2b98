"""Each ledger of an exhibit before the two validators, and the wrong rewrites that code adds."""

from collections.abc import Callable
from typing import Literal

from encevra.agents.asker import Asker
from encevra.budgets.stopped import Stopped
from encevra.exhibits.gate import Gated, gate
from encevra.exhibits.instruments import (
    RESOLVERS,
    ExhibitLedger,
    ExhibitVerdict,
    Resolver,
    Ruling,
    Window,
    resolve_exhibit,
)
from encevra.exhibits.labels import Exhibit, LedgerKind, Refusal
from encevra.exhibits.validators import Validators
from encevra.frozen import Frozen, digest
from encevra.store.calls import Bill

Defect = Literal["dropped_condition", "false_evidence", "added_condition"]


class Resolved(Frozen):
    ledger: ExhibitLedger
    rulings: dict[Resolver, Ruling]

    @classmethod
    def of(cls, ledger: ExhibitLedger, window: Window) -> "Resolved":
        return cls(ledger=ledger, rulings={name: resolve_exhibit(ledger, window, name) for name in RESOLVERS})

    def finding(self, resolver: Resolver) -> ExhibitVerdict:
        return self.rulings[resolver].finding


class Rewrite(Resolved):
    id: str
    """Bound to the text and both ledgers, so that a settlement never passes to another rewrite."""
    injected: Defect | None = None
    """None for the model's own rewrite."""


class Trial(Frozen):
    file: str
    label: ExhibitVerdict
    kind: LedgerKind
    original: Resolved
    flags: tuple[str, ...] | None
    """None if the call failed."""
    rewrite: Rewrite | None
    """The model's; None if the call failed."""
    injected: tuple[Rewrite, ...]
    errors: tuple[str, ...] = ()

    @property
    def rewrites(self) -> tuple[Rewrite, ...]:
        return (self.rewrite, *self.injected) if self.rewrite else self.injected

    def gated(self, rewritten: Rewrite, resolver: Resolver) -> Gated:
        return gate(self.original.finding(resolver), rewritten.finding(resolver))


class Track(Frozen):
    """What a run stores. It needs neither the exhibits nor a model to be reported."""

    model: str
    trials: tuple[Trial, ...]
    refused: tuple[Refusal, ...]
    partly_read: dict[str, str]
    windows: dict[str, str]
    bill: Bill


def shown(window: Window) -> str:
    return "\n\n[...]\n\n".join(map(window.text, window.spans))


async def run_trial(
    exhibit: Exhibit, kind: LedgerKind, validators: Validators, asker_for: Callable[[str], Asker]
) -> Trial:
    """Each validator has its own budget, and sees the window and the ledger alone."""
    window, ledger = exhibit.window, exhibit.ledgers[kind]

    def resolved(rewritten: ExhibitLedger, injected: Defect | None = None) -> Rewrite:
        identity = digest(repr((exhibit.file, shown(window), ledger.digest(), rewritten.digest(), injected)))
        return Rewrite(**dict(Resolved.of(rewritten, window)), id=identity[:10], injected=injected)

    flags, repaired, errors = None, None, []
    try:
        flags = await validators.flag(asker_for(f"{exhibit.file}/{kind}/flag"), window, ledger)
    except Stopped as stop:
        errors.append(str(stop))
    try:
        repaired = resolved(await validators.rewrite(asker_for(f"{exhibit.file}/{kind}/rewrite"), window, ledger))
    except Stopped as stop:
        errors.append(str(stop))
    return Trial(
        file=exhibit.file,
        label=exhibit.label,
        kind=kind,
        original=Resolved.of(ledger, window),
        flags=flags,
        rewrite=repaired,
        injected=tuple(resolved(wrong, defect) for defect, wrong in _wrong_rewrites(exhibit, kind).items()),
        errors=tuple(errors),
    )


def _wrong_rewrites(exhibit: Exhibit, kind: LedgerKind) -> dict[Defect, ExhibitLedger]:
    if exhibit.label == "CERTIFY":
        return {"added_condition": exhibit.seeded} if kind == "gold" else {}
    dropped: dict[Defect, ExhibitLedger] = {"dropped_condition": ExhibitLedger()}
    return dropped | ({"false_evidence": exhibit.seeded} if kind == "gold" else {})
