"""Run validators on a folder of exhibits, and work through the gate's queue."""

import asyncio
from collections.abc import Callable
from pathlib import Path
from typing import Any

from encevra.agents.asker import Asker
from encevra.backbones.backbone import connect
from encevra.backbones.meter import Meter
from encevra.backbones.profile import profile_for
from encevra.budgets.accountant import Accountant
from encevra.budgets.limits import TOKENS
from encevra.errors import InputError, ModelError
from encevra.exhibits.gate import Settlement
from encevra.exhibits.instruments import ExhibitVerdict
from encevra.exhibits.labels import SHIPPED, Exhibit, load_exhibits
from encevra.exhibits.queue import QueueItem, queue, settle, stored_track
from encevra.exhibits.scores import TrackSummary, summarise_track
from encevra.exhibits.trials import Track, Trial, run_trial, shown
from encevra.exhibits.validators import VALIDATORS
from encevra.files import user_path
from encevra.store.calls import Journal
from encevra.store.objects import open_objects
from encevra.sync import run_sync

OUT = Path("runs/exhibits")
_NAME = "exhibits"


def run_exhibits(folder: str | Path | None = None, **options: Any) -> TrackSummary:
    return run_sync(run_exhibits_async(folder, **options))


async def run_exhibits_async(
    folder: str | Path | None = None,
    *,
    labels: str | Path | None = None,
    model: Any = None,
    api_base: str | None = None,
    tokens: int = TOKENS,
    out: str | Path = OUT,
    progress: Callable[[str], None] = lambda _: None,
) -> TrackSummary:
    """With no folder, the shipped exhibits. The same `out` resumes, and pays only for what changed."""
    place, named = (user_path(path) if path else None for path in (folder, labels))
    exhibits, refused = load_exhibits(place or SHIPPED, named)
    profile = profile_for(model, api_base)
    validators = VALIDATORS[profile.reading]
    with open_objects(out, _NAME, create=True) as kept:
        for earlier in kept.all(Track):
            if earlier.model != profile.label or not earlier.windows.keys() & {each.file for each in exhibits}:
                raise InputError(f"{out} holds a run of another model or other exhibits; give this one another --out")
        journal = Journal(kept.store)
        turns = asyncio.Semaphore(profile.concurrency)
        async with connect(profile) as backbone:

            def asker_for(episode: str) -> Asker:
                return Asker(Meter(backbone, Accountant(tokens), journal, episode))

            async def validate(exhibit: Exhibit) -> list[Trial]:
                async with turns:
                    trials = [await run_trial(exhibit, kind, validators, asker_for) for kind in exhibit.ledgers]
                progress(f"Validated {exhibit.file}")
                return trials

            # Calls in flight are left to finish, so that a failure loses none of the replies that were paid for.
            ended = await asyncio.gather(*map(validate, exhibits), return_exceptions=True)
        trials: list[Trial] = []
        for each in ended:
            if isinstance(each, ModelError):
                raise ModelError(f"{each}\nThe replies so far are kept in {out}; the same command resumes.")
            if isinstance(each, BaseException):
                raise each
            trials += each
        if all(trial.flags is None and trial.rewrite is None for trial in trials):
            raise ModelError(f"no validator call succeeded: {trials[0].errors[0]}")
        track = Track(
            model=profile.label,
            trials=trials,
            refused=refused,
            partly_read={each.file: why for each in exhibits if (why := each.window.source.unreadable)},
            windows={each.file: shown(each.window) for each in exhibits},
            bill=journal.bill(),
        )
        kept.put(track)
    return report_exhibits(out)


def report_exhibits(out: str | Path = OUT) -> TrackSummary:
    with open_objects(out, _NAME) as kept:
        return summarise_track(stored_track(kept), kept.all(Settlement))


def review_queue(out: str | Path = OUT) -> list[QueueItem]:
    with open_objects(out, _NAME) as kept:
        return queue(stored_track(kept), kept.all(Settlement))


def settle_item(out: str | Path, item: str, finding: ExhibitVerdict, *, by: str, note: str = "") -> Settlement:
    with open_objects(out, _NAME) as kept:
        return settle(kept, item, finding, by, note)
