"""The model's part in one turn of a case: one connection, one journal and one budget."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

from encevra.agents.asker import Asker
from encevra.api.decide import decide_task
from encevra.backbones.backbone import Backbone, connect
from encevra.backbones.meter import Meter
from encevra.backbones.profile import Profile
from encevra.budgets.accountant import Accountant
from encevra.budgets.stopped import Stopped
from encevra.conversation.case import Case
from encevra.conversation.contract import Reply, Update
from encevra.conversation.criteria import own_scope
from encevra.conversation.reading import read_update
from encevra.conversation.standing import position
from encevra.conversation.turns import reread
from encevra.conversation.view import total
from encevra.errors import InputError, ModelError
from encevra.evidence.dossier import Dossier
from encevra.evidence.transcript import Task, Usage
from encevra.store.calls import Journal
from encevra.store.database import open_store


@dataclass
class Sitting:
    backbone: Backbone
    asker: Asker
    readings: list[Usage] = field(default_factory=list)

    @property
    def usage(self) -> Usage:
        return total([self.asker.meter.accountant.usage(), *self.readings])

    async def update(self, case: Case, reply: Reply) -> Update:
        return await read_update(self.asker, reply, position(case).verdict.standings)

    async def read(self, before: Case, after: Case) -> Case:
        """Read all the documents again, since a new one can change what an old one shows."""
        if after.has_rules:
            task, draft = after.task, before.reading.draft if before.reading else None
            if draft and before.criteria == "confirmed" and _rules(task) == _rules(before.task):
                task = task.model_copy(update={"scope": draft.scope})
            after = reread(before, after, await self._decide(task, "B3"))
        return await self.look_up(after)

    async def look_up(self, case: Case) -> Case:
        """Look in the records for the person's own unknowns, so that they are not asked what is on file."""
        records = tuple(source for source in case.task.sources if source.role == "record")
        if not records or not case.unknowns:
            return case.but(lookup=None)
        task = case.task.model_copy(update={"sources": records, "scope": own_scope(case)})
        return case.but(lookup=await self._decide(task, "B0"))

    async def _decide(self, task: Task, condition: str) -> Dossier:
        meter = self.asker.meter
        left = meter.accountant.tokens - self.usage.charged_tokens
        decision = await decide_task(task, self.backbone, condition, max(left, 1), meter.journal)
        self.readings.append(decision.usage)
        # A spent budget still leaves a reading worth keeping, which the resolver holds.
        if decision.stop_reason not in ("completed", "token_budget", "not_a_decision", "solver_timeout"):
            raise Stopped(decision.stop_reason, decision.transcript.error)
        return decision.transcript.dossier


@asynccontextmanager
async def sitting(path: Path, profile: Profile, tokens: int, turn: int) -> AsyncIterator[Sitting]:
    with closing(open_store(path)) as store:
        async with connect(profile) as backbone:
            # The name is new at each try, so that the journal does not replay a failure.
            meter = Meter(backbone, Accountant(tokens), Journal(store), episode=f"turn-{turn}-{uuid4().hex[:8]}")
            try:
                yield Sitting(backbone, Asker(meter))
            except Stopped as stopped:
                message = f"the turn was not applied. {backbone.scrub.error(stopped.message)}"
                if stopped.reason == "token_budget":
                    raise InputError(f"{message} Allow more tokens.") from None
                raise ModelError(message) from None


def _rules(task: Task) -> object:
    return task.scope, [source for source in task.sources if source.role != "record"]
