"""The model's part in one turn of a case: one connection, one journal and one budget."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from uuid import uuid4

from encevra.agents.asker import Asker
from encevra.api.decide import decide_task
from encevra.api.task import budget_for
from encevra.backbones.backbone import Backbone, connect
from encevra.backbones.meter import Meter
from encevra.backbones.profile import Profile
from encevra.budgets.accountant import Accountant
from encevra.budgets.stopped import Stopped
from encevra.conversation.case import Case
from encevra.conversation.contract import Update, Utterance
from encevra.conversation.criteria import own_scope
from encevra.conversation.reading import read_update
from encevra.conversation.standing import position
from encevra.conversation.turns import applied, reread
from encevra.conversation.view import total
from encevra.errors import InputError, ModelError
from encevra.evidence.dossier import Dossier
from encevra.evidence.transcript import Task, Usage
from encevra.store.calls import Journal
from encevra.store.database import using_store


@dataclass
class TurnReader:
    backbone: Backbone
    asker: Asker
    tokens: int | None
    """The ceiling of the whole turn. With none, each reading has the default of `decide`."""
    readings: list[Usage] = field(default_factory=list)

    @property
    def usage(self) -> Usage:
        return total([self.asker.meter.accountant.usage(), *self.readings])

    async def update(self, case: Case, reply: Utterance) -> tuple[Update, Case]:
        reply = replace(reply, audited=self.backbone.profile.reading == "whole")
        update = await read_update(self.asker, reply, position(case).verdict.standings)
        return update, applied(case, update, reply)

    async def read(self, before: Case, after: Case, keep: bool = False) -> Case:
        """Read all the documents again, since a new one can change what an old one shows.

        With `keep`, a model's scope stays as it is, as a confirmed one does, so that earlier answers still fit it.
        """
        if after.has_rules:
            task, draft = after.task, before.reading.draft if before.reading else None
            if draft and before.criteria == "confirmed" and _rules(task) == _rules(before.task):
                task = task.model_copy(update={"scope": draft.scope})
            elif draft and keep and draft.author == "model" and before.reading:
                rules = {source.id for source in task.sources if source.role == "rule"}
                read = tuple(span for span in before.reading.exposure.shown if span.source in rules)
                task = task.model_copy(update={"draft": draft.model_copy(update={"read": read})})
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
        left = self.tokens and max(self.tokens - self.usage.charged_tokens, 1)
        task = task.model_copy(update={"continues": True})
        decision = await decide_task(task, self.backbone, condition, left, meter.journal)
        self.readings.append(decision.usage)
        # A spent budget still leaves a reading worth keeping, which the resolver holds.
        if decision.stop_reason not in ("completed", "token_budget", "not_a_decision", "solver_timeout"):
            raise Stopped(decision.stop_reason, decision.transcript.error)
        return decision.transcript.dossier


@asynccontextmanager
async def turn_reader(path: Path, profile: Profile, tokens: int | None, case: Case) -> AsyncIterator[TurnReader]:
    with using_store(path) as store:
        async with connect(profile) as backbone:
            # The name is new at each try, so that the journal does not replay a failure.
            episode = f"turn-{len(case.turns) + 1}-{uuid4().hex[:8]}"
            accountant = Accountant(tokens or budget_for(case.task, profile))
            meter = Meter(backbone, accountant, Journal(store), episode=episode, generous=True)
            try:
                yield TurnReader(backbone, Asker(meter), tokens)
            except Stopped as stopped:
                message = f"the turn was not applied. {backbone.scrub.error(stopped.message)}"
                if stopped.reason == "token_budget":
                    raise InputError(f"{message} Allow more tokens.") from None
                raise ModelError(message) from None


def _rules(task: Task) -> object:
    return task.scope, [source for source in task.sources if source.role != "record"]
