"""Decide every packet of a manifest. Each is saved as it ends, so stopping needs no shutdown step."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Unpack

from encevra.api.batch_table import PacketResult, State, findings, write_table
from encevra.api.decide import CALLS, MODEL_FAILED, decide_task, offered
from encevra.api.manifest import Manifest, Row
from encevra.api.saved import DECISION, file_digest, load_saved, original_digests, save_decision
from encevra.api.task import Packet
from encevra.backbones.backbone import Backbone, connect
from encevra.backbones.embedded import is_embedded
from encevra.backbones.profile import Profile, profile_for
from encevra.budgets.limits import TOKENS
from encevra.errors import InputError, ModelError
from encevra.evidence.transcript import Task, Transcript
from encevra.files import PathLike, user_path, validate, write_atomic
from encevra.frozen import Frozen, digest
from encevra.prompts import prompt_texts
from encevra.store.calls import Bill, Journal
from encevra.store.database import open_store
from encevra.store.lock import locked
from encevra.study.running.cap import Cap, capped_rates
from encevra.study.running.freeze import PACING, installed_parts
from encevra.study.running.lanes import run_lanes
from encevra.study.study import Study
from encevra.sync import run_sync

TABLE, PACKETS, STAMP = "verdicts.csv", "packets", "inputs.sha256"


class Batch(Frozen):
    packets: tuple[PacketResult, ...]
    """In the manifest's order."""
    table: Path
    bill: Bill
    """All that was really sent from this folder, earlier runs included."""


async def batch_async(
    manifest: PathLike,
    *,
    question: str | None = None,
    condition: str = "B3",
    tokens: int = TOKENS,
    max_tokens: int | None = None,
    concurrency: int | None = None,
    model: str | Path | Profile | Backbone | None = None,
    api_base: str | None = None,
    out: PathLike | None = None,
    landed: Callable[[PacketResult], None] = lambda _: None,
    **defaults: Unpack[Packet],
) -> Batch:
    """`question` and the options of `decide` fill the manifest's empty cells. The same `out` resumes.

    `landed` is called with each packet that is newly decided or found faulty.
    """
    if unknown := defaults.keys() - Packet.__annotations__.keys():
        raise TypeError(f"batch() has no option {min(unknown)!r}")
    profile, path = profile_for(model, api_base), user_path(manifest)
    limits = validate(
        Study,
        {"models": profile, "tokens": tokens, "max_tokens": max_tokens, "concurrency": concurrency},
        "the options",
    )
    if max_tokens and max_tokens < tokens:
        raise InputError(f"a cap of {max_tokens:,} tokens has no room for one packet's ceiling of {tokens:,}")
    if concurrency and not is_embedded(profile.model):
        profile = profile.model_copy(update={"concurrency": concurrency})
    folder = user_path(out) if out else path.parent / f"{path.stem}-verdicts"
    if path.resolve() == (folder / TABLE).resolve():
        raise InputError(f"{path} would be overwritten by the table of verdicts; choose another --out")
    work = _Work(Manifest(path, folder, question, defaults), folder, profile, offered(condition), tokens, landed)

    with locked(folder), closing(open_store(folder / CALLS)) as store:
        journal = Journal(store)
        pending = work.survey()
        try:
            if pending:
                await work.finish(iter(pending), journal, Cap(limits, capped_rates(limits), journal.bill))
        except ModelError as error:
            raise ModelError(f"{error}\nWhat was finished is kept in {folder}; the same command resumes.") from None
        finally:
            work.write()
        return Batch(packets=tuple(work.results.values()), table=folder / TABLE, bill=journal.bill())


def batch(manifest: PathLike, **options: Any) -> Batch:
    """`batch_async`, for ordinary code."""
    return run_sync(batch_async(manifest, **options))


@dataclass
class _Work:
    manifest: Manifest
    folder: Path
    profile: Profile
    condition: str
    tokens: int
    landed: Callable[[PacketResult], None]
    results: dict[str, PacketResult] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._file_digest = cache(file_digest)
        model = self.profile.model_dump_json(exclude=PACING)
        self._method = digest(str([self.condition, self.tokens, model, installed_parts(), prompt_texts()]))

    def survey(self) -> list[Row]:
        """Find what is left to decide, with no model. The table then shows no verdict that has gone stale."""
        for row in self.manifest.rows:
            if task := self._task(row):
                stamp = self._home(row) / STAMP
                if stamp.is_file() and stamp.read_bytes() == self._stamp(row, self._inputs(task)).encode():
                    saved = validate(Transcript, load_saved(self._home(row)).transcript, self._home(row))
                    self._record(row, "unchanged", folder=self._home(row), **findings(saved))
                else:
                    self._record(row, "pending")
        self.write()
        return [row for row in self.manifest.rows if self.results[row.id].state == "pending"]

    async def finish(self, queue: Iterator[Row], journal: Journal, cap: Cap) -> None:
        async def lane(stopping: asyncio.Event) -> None:
            for row in queue:
                if stopping.is_set() or backbone.failure or not await cap.admit(self.profile.label, self.tokens):
                    return
                try:
                    await self._decide(row, backbone, journal)
                finally:
                    cap.release(self.profile.label, self.tokens, self.results[row.id].charged_tokens or self.tokens)
                await asyncio.sleep(0)  # a packet whose replies are all stored never yields, not even to Ctrl-C

        async with connect(self.profile) as backbone:
            await run_lanes(lane, self.profile.concurrency)

    def write(self) -> None:
        write_table(self.folder / TABLE, list(self.results.values()))

    async def _decide(self, row: Row, backbone: Backbone, journal: Journal) -> None:
        # Its documents are read again here, so that only the packets in flight are in memory.
        if not (task := self._task(row)):
            return
        inputs, home, originals = self._inputs(task), self._home(row), original_digests(task.sources)
        try:
            transcript = (await decide_task(task, backbone, self.condition, self.tokens, journal)).transcript
        except ModelError:
            raise
        except Exception as error:
            self._record(row, "failed", reasons=[backbone.scrub.error(f"{type(error).__name__}: {error}")])
            return
        save_decision(transcript, home, originals=originals)
        if transcript.verdict.stop_reason in MODEL_FAILED:
            self._record(row, "failed", stop_reason=transcript.verdict.stop_reason, reasons=[transcript.error])
        else:
            write_atomic(home / STAMP, self._stamp(row, inputs))
            self._record(row, "decided", folder=home, **findings(transcript))

    def _task(self, row: Row) -> Task | None:
        try:
            return self.manifest.task(row)
        except (ValueError, OSError, RuntimeError) as error:  # the last two are pathlib's, for a cell that is no path
            self._record(row, "bad_input", reasons=[str(error)])
            return None

    def _inputs(self, task: Task) -> str:
        """A file's bytes count as well as its text, since `verify` checks them."""
        files = [Path(source.path) for source in task.sources if source.path]
        return digest(str([self._method, task.digest(), *(self._file_digest(f) for f in files if f.is_file())]))

    def _stamp(self, row: Row, inputs: str) -> str:
        """It covers the saved verdict too, so one that was altered or half replaced is decided again."""
        saved = self._home(row) / DECISION
        return digest(inputs + (file_digest(saved) if saved.is_file() else ""))

    def _home(self, row: Row) -> Path:
        return self.folder / PACKETS / row.folder

    def _record(self, row: Row, state: State, **fields: Any) -> None:
        self.results[row.id] = PacketResult(id=row.id, state=state, extra=row.extra, **fields)
        if state not in ("unchanged", "pending"):
            self.landed(self.results[row.id])
