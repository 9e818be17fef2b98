"""Decide every row of a sheet: by code where its cells suffice, and by a model where its words may bear."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter

from encevra.api.batches import output
from encevra.api.batches.plan import RowFacts, RowReader, by_code, not_read, open_columns, without_model
from encevra.api.batches.setup import BatchSetup
from encevra.api.batches.sheet import CaseSheet
from encevra.api.batches.tally import RowTally
from encevra.api.decide import decide_task
from encevra.api.drafting import shared_draft
from encevra.api.task import TaskOptions, budget_for, build_task, keep_apart
from encevra.backbones.backbone import Backbone, connect
from encevra.backbones.meter import Meter
from encevra.budgets.accountant import Accountant
from encevra.budgets.stopped import Stopped
from encevra.documents.rows import SheetRow
from encevra.documents.sources import Exposure, Source, Span
from encevra.errors import InputError, ModelError
from encevra.evidence.dossier import Dossier, Draft
from encevra.evidence.ledgers import Audit, RecordSetLedger
from encevra.evidence.resolver import resolve
from encevra.evidence.transcript import Task, Transcript, Usage
from encevra.frozen import digest
from encevra.store import decisions
from encevra.store.batches import ROWS, TABLE, Batch, ColumnUse
from encevra.store.calls import Journal
from encevra.store.database import using_store
from encevra.store.lock import locked
from encevra.store.rows import RowStore, SheetRun
from encevra.study.running.cap import Cap
from encevra.study.running.pool import run_pool

SAVED_TOGETHER = 200
MOST_COLUMNS = 200
"""That a model is asked to map."""

Made = TypeVar("Made")


async def decide_rows(
    path: Path, question: str | None, packet: TaskOptions, ignore: Sequence[str], setup: BatchSetup
) -> Batch:
    if packet.get("records") or packet.get("catalog"):
        raise InputError("a row is its case's whole record, so --rows takes no catalog or records; give them as rules")
    if not question:
        raise InputError("give --question, which is asked of each row")
    folder = setup.folder
    keep_apart(folder, packet)
    output.refuse_foreign(folder, path)
    task, sheet = build_task(question, **packet), CaseSheet(path, ignore)
    originals = decisions.original_digests([*task.sources, Source(id="", text="", path=str(path))])
    if task.scope and not setup.names_model:
        without_model(sheet, task.scope, task.closed)  # Refused before a folder is made.

    with locked(folder), using_store(folder / decisions.CALLS) as calls, using_store(folder / ROWS) as rows:
        async with AsyncExitStack() as stack:
            work = _SheetWork(sheet, task, setup, RowStore(rows), Journal(calls), stack)
            draft = await work.draft()
            uses = await work.mapping(draft)
            columns = tuple(uses[heading] for heading in sheet.headings)
            if task.scope is None:
                draft = draft.model_copy(update={"unasked": _without_column(draft, columns)})
            run = SheetRun(draft=draft, columns=columns, notes=_notes(sheet, draft, columns), originals=originals)
            setup.planned([*map(str, columns), *run.notes])
            tally = RowTally(sheet, work.store, setup.landed)
            try:
                await work.decide(draft, RowReader(sheet, draft.scope, uses), tally)
            finally:
                work.store.publish(run, tally.listed.values())
                output.write_mapping(folder, columns)
                workbook = output.write_tables(folder, sheet, tally.results)
        return Batch(
            packets=tuple(tally.results.values()),
            table=folder / TABLE,
            bill=work.journal.bill(),
            flips=tally.flips(),
            workbook=workbook,
            columns=columns,
            notes=run.notes,
        )


@dataclass
class _SheetWork:
    sheet: CaseSheet
    task: Task
    """With no record."""
    setup: BatchSetup
    store: RowStore
    journal: Journal
    stack: AsyncExitStack
    _model: tuple[Backbone, Cap] | None = None

    async def draft(self) -> Draft:
        task = self.task
        if task.scope:
            framed = task.scope.model_copy(update={"as_of": task.as_of, "contract": task.contract})
            return Draft(scope=framed, author="user")

        async def write(backbone: Backbone, ceiling: int) -> Draft:
            draft = (await shared_draft([self._with(self.sheet.sample())], backbone, self.journal, ceiling))[0]
            output.write_draft(self.setup.folder, draft.scope, is_new=True)
            return draft

        draft = await self._once("scope", TypeAdapter(Draft), "", write)
        output.write_draft(self.setup.folder, draft.scope, is_new=False)
        return draft

    async def mapping(self, draft: Draft) -> dict[str, ColumnUse]:
        sheet, scope = self.sheet, draft.scope
        if not self._may_ask():
            return without_model(sheet, scope, self.task.closed)
        uses = by_code(sheet, scope)
        # A title may give the scale or the currency of every figure.
        doubtful = sheet.title or open_columns(sheet, uses) or RowReader(sheet, scope, uses).has_unknown_words()
        if not doubtful or self.setup.profile.reading == "steps":
            return uses
        shown = {each: cells for each, cells in sheet.columns.items() if uses[each].gives or uses[each].free}
        if len(shown) > MOST_COLUMNS:
            raise InputError(f"{sheet.path}: a model maps at most {MOST_COLUMNS} columns; --ignore or remove some")

        async def write(backbone: Backbone, ceiling: int) -> dict[str, ColumnUse]:
            from encevra.agents.asker import Asker
            from encevra.agents.readers.columns import map_columns

            asker = Asker(Meter(backbone, Accountant(ceiling), self.journal, "columns", generous=True))
            return await map_columns(asker, self.task.question, scope, sheet.sample(), shown, uses)

        size = sum(min(len("".join(set(cells))), 20_000) for cells in shown.values())
        return uses | await self._once("mapping", TypeAdapter(dict[str, ColumnUse]), draft.digest(), write, size)

    async def decide(self, draft: Draft, reader: RowReader, tally: RowTally) -> None:
        frame, waiting = digest(self.task.digest() + draft.digest()), []
        rows = self.sheet.rows
        for start in range(0, len(rows), SAVED_TOGETHER):
            with tally.together(some := rows[start : start + SAVED_TOGETHER]):
                for row in some:
                    record, read = self.sheet.record(row), reader(row)
                    by_model = read.needs_reading and self._may_ask()
                    facts = [(each.variable, each.value, each.unit) for each in read.facts]
                    inputs = digest(str([self.setup.method(by_model), frame, record.text, facts, read.free]))
                    if tally.still_stands(row, inputs):
                        continue
                    if by_model:
                        waiting.append((row, inputs))
                    else:
                        tally.decided(row, inputs, self._by_code(draft, record, read))
            await asyncio.sleep(0)  # for Ctrl-C
        if waiting:
            self.setup.planned([f"Rows for the model to read: {len(waiting):,} of {len(rows):,}."])
            await self._by_model(iter(waiting), draft, reader, tally)

    def _by_code(self, draft: Draft, record: Source, read: RowFacts) -> Transcript:
        """No model read this row, so the mapping's audit is the only one that there is to make."""
        sources = (*self.task.sources, record)
        whole = [Span(source=each.id, start=0, end=len(each.text)) for each in sources]
        dossier = Dossier(
            question=self.task.question,
            sources=sources,
            exposure=Exposure(shown=(*(draft.read or whole[:-1]), whole[-1]), rules_searched=bool(draft.read)),
            draft=draft,
            ledger=RecordSetLedger(facts=read.facts, audit=Audit(done=True)),
            closed=self.task.closed,
            holds=(not_read(read.free),) if read.free else (),
        )
        return Transcript(initial=None, answer=None, verdict=resolve(dossier), dossier=dossier, steps=(), usage=Usage())

    async def _by_model(
        self, queue: Iterator[tuple[SheetRow, str]], draft: Draft, reader: RowReader, tally: RowTally
    ) -> None:
        (backbone, cap), setup = await self._connected(), self.setup

        async def lane(stopping: asyncio.Event) -> None:
            for row, inputs in queue:
                task = self._with(self.sheet.record(row), draft=None if self.task.scope else draft)
                wanted = setup.tokens or budget_for(task, setup.profile)
                ceiling = charged = setup.ceiling(wanted)
                if stopping.is_set() or backbone.failure or not await cap.admit(setup.profile.label, ceiling):
                    return
                try:
                    transcript = (await decide_task(task, backbone, setup.condition, ceiling, self.journal)).transcript
                    charged, stop = transcript.usage.charged_tokens, transcript.verdict.stop_reason
                finally:
                    cap.release(setup.profile.label, ceiling, charged)
                if stop in decisions.MODEL_FAILED:
                    tally.record(row, "failed", stop_reason=stop, reasons=[transcript.error])
                else:
                    # A verdict that the cap cut short is kept apart, so that a higher cap decides it again.
                    key = digest(inputs) if stop == "token_budget" and ceiling < wanted else inputs
                    tally.decided(row, key, _held_to(transcript, reader(row)))
                await asyncio.sleep(0)  # a row whose replies are all stored never yields, not even to Ctrl-C

        await run_pool(lane, setup.profile.concurrency)

    async def _once(
        self,
        what: str,
        kind: TypeAdapter[Made],
        basis: str,
        write: Callable[[Backbone, int], Awaitable[Made]],
        size: int = 0,
    ) -> Made:
        """It is kept while the headings are, so that a changed row does not change how the others are read."""
        sheet, setup = self.sheet, self.setup
        form = [sheet.headings, sheet.title, sorted(sheet.ignored)]
        key = digest(str([what, basis, setup.method(True), self.task.digest(), form]))
        if kept := self.store.get(key):
            return kind.validate_json(kept)
        backbone, cap = await self._connected()
        ceiling = setup.ceiling(budget_for(self._with(sheet.sample()), setup.profile) + 2 * size)
        if not await cap.admit(setup.profile.label, ceiling):
            raise InputError(f"the cap leaves no room for the {what}'s ceiling of {ceiling:,}; raise --max-tokens")
        try:
            made = await write(backbone, ceiling)
        except Stopped as stopped:
            raise ModelError(f"the model wrote no {what}: {backbone.scrub.error(stopped.message)}") from None
        finally:
            cap.release(setup.profile.label, ceiling, ceiling)
        self.store.put(key, kind.dump_json(made).decode())
        return made

    async def _connected(self) -> tuple[Backbone, Cap]:
        if self._model is None:
            self._model = (
                await self.stack.enter_async_context(connect(self.setup.profile)),
                self.setup.cap(self.journal),
            )
        return self._model

    def _may_ask(self) -> bool:
        return self.setup.names_model or self.task.scope is None

    def _with(self, record: Source, **changes: Any) -> Task:
        return self.task.model_copy(update={"sources": (*self.task.sources, record), **changes})


def _held_to(transcript: Transcript, read: RowFacts) -> Transcript:
    """A model's release must also stand on the figures as code reads them, which can only withhold it."""
    ledger = transcript.dossier.ledger
    if transcript.verdict.verdict == "HOLD" or not isinstance(ledger, RecordSetLedger):
        return transcript
    # With no audit, the resolver refuses any step from a written figure, and that would hold a right reading.
    checked = {"facts": (*ledger.facts, *read.figures), "audit": ledger.audit or Audit(done=True)}
    dossier = transcript.dossier.model_copy(update={"ledger": ledger.model_copy(update=checked)})
    verdict = resolve(dossier)
    return (
        transcript.model_copy(update={"dossier": dossier, "verdict": verdict})
        if verdict.verdict == "HOLD"
        else transcript
    )


def _without_column(draft: Draft, columns: tuple[ColumnUse, ...]) -> tuple[str, ...]:
    given = {name for use in columns for name in use.gives}
    return tuple(name for name, each in draft.scope.variables.items() if name not in given and not each.equals)


def _notes(sheet: CaseSheet, draft: Draft, columns: tuple[ColumnUse, ...]) -> tuple[str, ...]:
    notes = {
        "Columns that were not read": [use.heading for use in columns if not (use.gives or use.free)],
        "Variables that no column gives": list(_without_column(draft, columns)),
        "Rows that add up others, and were not decided": [str(number) for number in sorted(sheet.totals)],
        "A title that was not read": [] if any(use.by_model for use in columns) else list(sheet.title),
        "Further sheets that were not read": list(sheet.table.others),
    }
    return tuple(f"{what}: {', '.join(items)}." for what, items in notes.items() if items)
