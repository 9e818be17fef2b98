"""Decide every packet of a manifest. Each is saved as it ends, so stopping needs no shutdown step."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from typing import Any, Unpack

from encevra.api.batches.manifest import Manifest, ManifestRow
from encevra.api.batches.setup import BatchSetup
from encevra.api.brief import in_brief
from encevra.api.decide import decide_task, offered
from encevra.api.drafting import SharedDrafts, shared_draft
from encevra.api.task import TaskOptions, budget_for
from encevra.backbones.backbone import Backbone, ModelChoice, connect
from encevra.backbones.profile import profile_for
from encevra.errors import InputError, ModelError
from encevra.evidence.dossier import Draft
from encevra.evidence.transcript import Task
from encevra.files import PathLike, user_path
from encevra.frozen import digest
from encevra.report.verdict import verdict_page
from encevra.store import decisions
from encevra.store.batches import (
    PACKETS,
    TABLE,
    Batch,
    FlippedVerdict,
    PacketResult,
    State,
    refuse_foreign_table,
    write_table,
)
from encevra.store.calls import Journal
from encevra.store.database import using_store
from encevra.store.lock import locked
from encevra.study.running.cap import Cap
from encevra.study.running.pool import run_pool
from encevra.sync import run_sync


async def batch_async(
    manifest: PathLike,
    *,
    question: str | None = None,
    rows: bool = False,
    ignore: str | Sequence[str] = (),
    condition: str = "B3",
    tokens: int | None = None,
    max_tokens: int | None = None,
    concurrency: int | None = None,
    model: ModelChoice = None,
    api_base: str | None = None,
    out: PathLike | None = None,
    landed: Callable[[PacketResult], None] = lambda _: None,
    planned: Callable[[list[str]], None] = lambda _: None,
    **defaults: Unpack[TaskOptions],
) -> Batch:
    """`question` and the options of `decide` fill the manifest's empty cells. The same `out` resumes.

    `landed` is called with each packet that is newly decided or found faulty. With `rows`, the file is a sheet
    whose rows are the cases, `ignore` names columns not to read, and `planned` is told how the others will be.
    """
    if unknown := defaults.keys() - TaskOptions.__annotations__.keys():
        raise TypeError(f"batch() has no option {min(unknown)!r}")
    path = user_path(manifest)
    folder = user_path(out) if out else path.parent / f"{path.stem}-verdicts"
    profile, chosen = profile_for(model, api_base), model is not None
    setup = BatchSetup(folder, profile, chosen, offered(condition), tokens, max_tokens, concurrency, landed, planned)
    if path.resolve() == (folder / TABLE).resolve():
        raise InputError(f"{path} would be overwritten by the table of verdicts; choose another --out")
    if ignore and not rows:
        raise InputError("--ignore names a sheet's columns, so it needs --rows")
    try:
        if not rows:
            return await _decide_packets(path, question, defaults, setup)
        from encevra.api.batches.rows import decide_rows

        return await decide_rows(path, question, defaults, [ignore] if isinstance(ignore, str) else ignore, setup)
    except ModelError as error:
        raise ModelError(f"{error}\nWhat was finished is kept in {folder}; the same command resumes.") from None


def batch(manifest: PathLike, **options: Any) -> Batch:
    """`batch_async`, for ordinary code."""
    return run_sync(batch_async(manifest, **options))


async def _decide_packets(path: Path, question: str | None, defaults: TaskOptions, setup: BatchSetup) -> Batch:
    folder = setup.folder
    refuse_foreign_table(folder)
    work = _Work(Manifest(path, folder, question, defaults), setup)
    with locked(folder), using_store(folder / decisions.CALLS) as store:
        journal = Journal(store)
        pending = work.survey()
        try:
            if pending:
                await work.finish(iter(pending), journal, setup.cap(journal))
        finally:
            work.write()
        flips = tuple(work.flips[name] for name in work.results if name in work.flips)
        return Batch(packets=tuple(work.results.values()), table=folder / TABLE, bill=journal.bill(), flips=flips)


@dataclass
class _Work:
    manifest: Manifest
    setup: BatchSetup
    results: dict[str, PacketResult] = field(default_factory=dict)
    flips: dict[str, FlippedVerdict] = field(default_factory=dict)
    _drafts: SharedDrafts = field(default_factory=SharedDrafts)
    _budgets: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._file_digest = cache(decisions.file_digest)
        self.folder, self.profile = self.setup.folder, self.setup.profile

    def survey(self) -> list[ManifestRow]:
        """Find what is left to decide, with no model. The table then shows no verdict that has gone stale."""
        for row in self.manifest.rows:
            if task := self._task(row):
                home = self._home(row)
                if decisions.is_decided(home, self._inputs(task)):
                    saved = decisions.load_transcript(home)
                    self._drafts.note(task, saved.dossier.draft)
                    self._record(row, "unchanged", folder=home, **in_brief(saved))
                else:
                    self._drafts.note(task)
                    self._budgets[row.id] = self.setup.tokens or budget_for(task, self.profile)
                    self._record(row, "pending")
        self.write()
        return [row for row in self.manifest.rows if self.results[row.id].state == "pending"]

    async def finish(self, queue: Iterator[ManifestRow], journal: Journal, cap: Cap) -> None:
        async def draft(sample: list[Task], ceiling: int) -> Draft | None:
            if not await cap.admit(self.profile.label, ceiling):
                return None
            try:
                return (await shared_draft(sample, backbone, journal, ceiling))[0]
            finally:
                cap.release(self.profile.label, ceiling, ceiling)

        async def lane(stopping: asyncio.Event) -> None:
            for row in queue:
                ceiling = self._ceiling(row)
                # Its documents are read again here, so that only the packets in flight are in memory.
                if not (own := self._task(row)):
                    continue
                task = await self._drafts.given_to(own, partial(draft, ceiling=ceiling))
                if (
                    not task
                    or stopping.is_set()
                    or backbone.failure
                    or not await cap.admit(self.profile.label, ceiling)
                ):
                    return
                try:
                    await self._decide(row, task, self._inputs(own), backbone, journal)
                finally:
                    cap.release(self.profile.label, ceiling, self.results[row.id].charged_tokens or ceiling)
                await asyncio.sleep(0)  # a packet whose replies are all stored never yields, not even to Ctrl-C

        async with connect(self.profile) as backbone:
            await run_pool(lane, self.profile.concurrency)

    def write(self) -> None:
        write_table(self.folder, list(self.results.values()))

    async def _decide(self, row: ManifestRow, task: Task, inputs: str, backbone: Backbone, journal: Journal) -> None:
        home, originals = self._home(row), decisions.original_digests(task.sources)
        ceiling = self._ceiling(row)
        try:
            transcript = (await decide_task(task, backbone, self.setup.condition, ceiling, journal)).transcript
        except ModelError:
            raise
        except Exception as error:
            self._record(row, "failed", reasons=[backbone.scrub.error(f"{type(error).__name__}: {error}")])
            return
        verdict, before = transcript.verdict, decisions.find_saved(home)
        failed = verdict.stop_reason in decisions.MODEL_FAILED
        cut_by_cap = verdict.stop_reason == "token_budget" and ceiling < self._budgets[row.id]
        page = verdict_page(transcript.dossier, verdict)
        decisions.save_decision(transcript, home, page, originals, inputs="" if failed or cut_by_cap else inputs)
        if failed:
            self._record(row, "failed", stop_reason=verdict.stop_reason, reasons=[transcript.error])
            return
        if before and not before.failed and not decisions.same_answer(before.verdict, verdict.model_dump(mode="json")):
            was = {"before": str(before.verdict.get("verdict")), "before_answer": str(before.verdict.get("answer"))}
            self.flips[row.id] = FlippedVerdict(id=row.id, **was, after=verdict.verdict, after_answer=verdict.answer)
        self._record(row, "decided", folder=home, **in_brief(transcript))

    def _ceiling(self, row: ManifestRow) -> int:
        return self.setup.ceiling(self._budgets[row.id])

    def _task(self, row: ManifestRow) -> Task | None:
        try:
            return self.manifest.task(row)
        except (ValueError, OSError, RuntimeError) as error:  # the last two are pathlib's, for a cell that is no path
            self._record(row, "bad_input", reasons=[str(error)])
            return None

    def _inputs(self, task: Task) -> str:
        """A file's bytes count as well as its text, since `verify` checks them."""
        files = [Path(source.path) for source in task.sources if source.path]
        return digest(
            str([self.setup.method(True), task.digest(), *(self._file_digest(f) for f in files if f.is_file())])
        )

    def _home(self, row: ManifestRow) -> Path:
        return self.folder / PACKETS / row.folder

    def _record(self, row: ManifestRow, state: State, **fields: Any) -> None:
        self.results[row.id] = PacketResult(id=row.id, state=state, extra=row.extra, **fields)
        if state not in ("unchanged", "pending"):
            self.setup.landed(self.results[row.id])
