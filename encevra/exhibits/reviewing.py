"""Have a model review a suite's labels blind."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from encevra.agents.asker import Asker
from encevra.backbones.backbone import connect
from encevra.backbones.meter import Meter
from encevra.backbones.profile import profile_for
from encevra.budgets.accountant import Accountant
from encevra.budgets.stopped import Stopped
from encevra.errors import InputError, ModelError
from encevra.exhibits.review import Docket, DocketEntry, Pass, Review, adjudicate, deal, edition
from encevra.exhibits.reviewer import REVIEWERS, BlindPacket, Reviewer
from encevra.files import user_path
from encevra.store.calls import Journal
from encevra.store.objects import ObjectStore, open_objects
from encevra.study.export import unchanged_suite
from encevra.study.run import Run, open_run
from encevra.study.suites.loading import load_suite
from encevra.sync import run_sync

REVIEW_TOKENS = 200_000
_NAME = "review"


def review_suite(suite: str | Path, **options: Any) -> Review:
    return run_sync(review_suite_async(suite, **options))


async def review_suite_async(
    suite: str | Path,
    *,
    out: str | Path,
    model: Any = None,
    api_base: str | None = None,
    tokens: int = REVIEW_TOKENS,
    families: Sequence[str] = (),
    progress: Callable[[str], None] = lambda _: None,
) -> Review:
    """Reviews the packets that `out` has no opinion on. `tokens` covers all that is ever spent in `out`."""
    loaded, profile = load_suite(suite), profile_for(model, api_base)
    dealt, reviewer = deal(loaded), REVIEWERS[profile.reading]
    if not dealt:
        raise InputError(f"{suite} has no labels to review")
    if unknown := set(families) - dealt.keys():
        raise InputError(f"{suite} has no labelled family {min(unknown)!r}; `encevra suite` lists them")
    with open_objects(out, _NAME, create=True) as kept:
        passes = kept.all(Pass)
        if passes and (_docket(kept).model != profile.label or all(each.entry.family not in dealt for each in passes)):
            raise InputError(f"{out} holds a review by another model or of another suite; give this one another --out")
        entries = tuple(entry for family in dealt.values() for entry, _ in family)
        kept.put(Docket(suite=loaded.name, suite_digest=loaded.digest(), model=profile.label, entries=entries))
        journal, done = Journal(kept.store), {(each.entry.family, each.entry.packet) for each in passes}
        spent = journal.bill()
        accountant, failure = Accountant(max(0, tokens - spent.tokens - spent.unknown_tokens)), None
        async with connect(profile) as backbone:
            for name in (name for name in dealt if not families or name in families):
                waiting = {entry.packet: (entry, packet) for entry, packet in dealt[name]}
                pending = [pair for digest, pair in waiting.items() if (name, digest) not in done]
                asker = Asker(Meter(backbone, accountant, journal, name))
                try:
                    await _review_family(reviewer, asker, kept, pending, edition(entry for entry, _ in dealt[name]))
                except Stopped as stop:
                    progress(f"{name} is unfinished: {stop}")
                    failure = failure if stop.reason == "token_budget" else stop
                except ModelError as error:
                    raise ModelError(
                        f"{error}\nThe review so far is kept in {out}; the same command resumes."
                    ) from None
                else:
                    progress(f"{name}: {len(pending)} reviewed, {len(waiting) - len(pending)} kept")
        if failure and not kept.all(Pass):
            raise ModelError(f"no packet could be reviewed: {failure}")
    return read_review(out)


async def _review_family(
    reviewer: Reviewer, asker: Asker, kept: ObjectStore, pending: list[tuple[DocketEntry, BlindPacket]], version: str
) -> None:
    size = reviewer.together
    for start in range(0, len(pending), size):
        named = {f"P{number}": pair for number, pair in enumerate(pending[start : start + size], 1)}
        opinions = await reviewer.review(asker, {name: packet for name, (_, packet) in named.items()})
        with kept.store.transaction():
            for name, (entry, _) in named.items():
                kept.add(Pass(entry=entry, edition=version, opinion=opinions[name]), f"{entry.family}/{entry.packet}")


def _docket(kept: ObjectStore) -> Docket:
    for docket in kept.all(Docket):
        return docket
    raise InputError("that review never began; run `encevra review` again")


def read_review(folder: str | Path) -> Review:
    with open_objects(folder, _NAME) as kept:
        return adjudicate(_docket(kept), kept.all(Pass), Journal(kept.store).bill())


def contested_in(run: str | Path, review: str | Path) -> tuple[str, ...]:
    """The run's families that the review does not confirm. One that it never finished is not uncontested."""
    found = read_review(review)
    with open_run(user_path(run)) as opened:
        if opened.frozen["the suite"] != found.suite_digest and not _has_packets_of(found, opened):
            raise InputError(f"{review} reviews another suite than {run} ran, or another version of it")
        return tuple(sorted({label.family for label in opened.labels} - set(found.confirmed)))


def _has_packets_of(review: Review, run: Run) -> bool:
    """A suite's digest can differ from one release to the next, while its packets and labels stay the same."""
    try:
        dealt = deal(unchanged_suite(run))
    except InputError:
        return False
    reviewed = {each.entry.digest() for each in review.packets if each.current}
    return reviewed == {entry.digest() for family in dealt.values() for entry, _ in family}
