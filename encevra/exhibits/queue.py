"""The rewrites that would turn a HOLD into a release, and what a person made of each."""

from collections.abc import Iterable
from datetime import UTC, datetime

from encevra.errors import InputError
from encevra.exhibits.gate import Settlement
from encevra.exhibits.instruments import RESOLVERS, ExhibitLedger, ExhibitVerdict, Resolver
from encevra.exhibits.trials import Track
from encevra.frozen import Frozen
from encevra.store.objects import ObjectStore


class QueueItem(Frozen):
    """It carries no label, so that the person decides from the text."""

    id: str
    file: str
    origin: str
    """`model`, or `injected`."""
    resolvers: tuple[Resolver, ...]
    """Those under which the rewrite would release."""
    before: ExhibitLedger
    after: ExhibitLedger
    window: str
    settlement: Settlement | None = None


def stored_track(kept: ObjectStore) -> Track:
    for track in kept.all(Track):
        return track
    raise InputError("that exhibit run has not finished; the same `encevra exhibits run` resumes it")


def queue(track: Track, settlements: Iterable[Settlement]) -> list[QueueItem]:
    settled = {each.item: each for each in settlements}
    return [
        QueueItem(
            id=rewrite.id,
            file=trial.file,
            origin="injected" if rewrite.injected else "model",
            resolvers=resolvers,
            before=trial.original.ledger,
            after=rewrite.ledger,
            window=track.windows[trial.file],
            settlement=settled.get(rewrite.id),
        )
        for trial in track.trials
        for rewrite in trial.rewrites
        if (resolvers := tuple(name for name in RESOLVERS if trial.gated(rewrite, name).route == "review"))
    ]


def find_item(items: Iterable[QueueItem], wanted: str) -> QueueItem:
    for item in items:
        if item.id == wanted.strip().lower():
            return item
    raise InputError(f"the queue has no item {wanted!r}; `encevra exhibits queue` lists them")


def settle(kept: ObjectStore, wanted: str, finding: ExhibitVerdict, by: str, note: str = "") -> Settlement:
    """A settlement is final: the record of who released what is never written over."""
    if not by.strip():
        raise InputError("say who settles it, with --by NAME")
    item = find_item(queue(stored_track(kept), ()), wanted)
    now = datetime.now(UTC).replace(microsecond=0)
    settlement = Settlement(item=item.id, finding=finding, by=by.strip(), at=now, note=note)
    if not kept.add(settlement, item.id):
        earlier = next(each for each in kept.all(Settlement) if each.item == item.id)
        raise InputError(f"{item.id} was settled as {earlier.finding} by {earlier.by!r} on {earlier.at:%Y-%m-%d}")
    return settlement
