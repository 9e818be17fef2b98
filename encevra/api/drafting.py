"""One scope for many cases under the same rules, drafted and audited once."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from encevra.agents.asker import Asker
from encevra.agents.readers.choice import READERS
from encevra.api.task import budget_for
from encevra.backbones.backbone import Backbone
from encevra.backbones.meter import Meter
from encevra.budgets.accountant import Accountant
from encevra.budgets.stopped import Stopped
from encevra.evidence.dossier import Draft
from encevra.evidence.transcript import Task, Usage
from encevra.store.calls import Journal
from encevra.tools.desk import Desk

SAMPLED, SAMPLE_CHARACTERS = 3, 6_000


async def shared_draft(
    tasks: Sequence[Task], backbone: Backbone, journal: Journal | None = None, tokens: int | None = None
) -> tuple[Draft, Usage]:
    """The tasks differ only in their records, of which the drafter sees a sample. Raises `Stopped` if it fails.

    A task's `scope`, if it has one, is an earlier scope that the rules have since outgrown.
    """
    sample = [
        source.model_copy(update={"id": f"case {number}: {source.id}", "text": source.text[:SAMPLE_CHARACTERS]})
        for number, task in enumerate(tasks[:SAMPLED], 1)
        for source in task.sources
        if source.role == "record"
    ]
    rules = [source for source in tasks[0].sources if source.role == "rule"]
    task = tasks[0].model_copy(update={"sources": (*rules, *sample), "scope": None})
    accountant = Accountant(tokens or budget_for(task, backbone.profile))
    meter = Meter(backbone, accountant, journal, f"scope-{task.digest()[:16]}", generous=True)
    reading = READERS[backbone.profile.reading]
    reader = reading(Asker(meter), Desk(task, accountant, reading.room(meter, False)), "record-set")
    await reader.open()
    draft = await reader.draft_for_all(tasks[0].scope)
    if reader.desk.unread("rule") and not reader.desk.rules_searched:
        draft = draft.model_copy(update={"faults": (*draft.faults, "The rules that bear on the question did not fit.")})
    read = tuple(passage.span for passage in reader.desk.shown("rule"))
    return draft.model_copy(update={"read": read}), accountant.usage()


class SharedDrafts:
    """The scopes of a batch: one for all the packets that have the same question, rules and date."""

    def __init__(self) -> None:
        self._samples: dict[str, list[Task]] = {}
        self._drafts: dict[str, Draft] = {}
        self._writing: dict[str, asyncio.Lock] = {}

    def note(self, task: Task, used: Draft | None = None) -> None:
        """`used` is the draft of a verdict that still stands, which the other packets then keep to."""
        if key := _key(task):
            sample = self._samples.setdefault(key, [])
            sample += [task] if len(sample) < SAMPLED else []
            if used and used.read:
                self._drafts.setdefault(key, used)

    async def given_to(self, task: Task, write: Callable[[list[Task]], Awaitable[Draft | None]]) -> Task | None:
        """The task with its draft; None if `write` could not start. A packet with no like is drafted for by itself."""
        key = _key(task)
        async with self._writing.setdefault(key, asyncio.Lock()):
            if len(self._samples.get(key, ())) < 2:
                return task
            try:
                if (draft := self._drafts.get(key) or await write(self._samples[key])) is None:
                    return None
            except Stopped:  # One packet of the sample may be the cause, and it must stop no other.
                del self._samples[key]
                return task
            self._drafts[key] = draft
        return task.model_copy(update={"draft": draft})


def _key(task: Task) -> str:
    rules = tuple(source for source in task.sources if source.role == "rule")
    return task.model_copy(update={"sources": rules}).digest() if rules and task.scope is None else ""
