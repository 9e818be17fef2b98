"""One assigned episode, run and scored. It is the same on this machine and on a worker."""

import sqlite3
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from encevra.agents.drivers import AgentLoop
from encevra.agents.run import run_episode
from encevra.backbones.backbone import Backbone, connect
from encevra.backbones.meter import Meter
from encevra.backbones.profile import Profile
from encevra.budgets.accountant import Accountant
from encevra.budgets.stopped import Stopped
from encevra.errors import ModelError
from encevra.evidence.transcript import Transcript
from encevra.store.calls import Journal
from encevra.study.plan import Assignment, respondent_of
from encevra.study.results import Result, Score
from encevra.study.running.hosting import CaseHost
from encevra.study.running.loaded import LoadedStudy
from encevra.study.running.respondent import CaseRespondent
from encevra.study.scoring.outcome import outcome
from encevra.study.suites.cases import SuiteCase

RESPONDENT_TOKENS = 200_000
"""For one episode. It is never meant to bind."""

Began = Callable[[Assignment, str], None]
"""Told of each stage of an episode as it starts."""


class Finished(NamedTuple):
    result: Result
    transcript: Transcript | None


@dataclass(frozen=True)
class Connected:
    """A study with one of its models, and the respondent's, at hand."""

    loaded: LoadedStudy
    backbone: Backbone
    respondent: Backbone

    async def run(
        self, assignment: Assignment, case: SuiteCase, journal: Journal, began: Began | None = None
    ) -> Finished:
        study, condition = self.loaded.study, self.loaded.conditions[assignment.condition]
        accountant = Accountant(assignment.token_ceiling, study.source_ops)
        meter = Meter(
            self.backbone, accountant, journal, assignment.episode, assignment.repeat, temperature=study.sampling
        )
        apart = Meter(self.respondent, Accountant(RESPONDENT_TOKENS), journal, respondent_of(assignment.episode))
        respondent = CaseRespondent(case, apart, self.loaded.prompts)
        host = CaseHost(
            case,
            respondent,
            accountant,
            partial(began, assignment) if began else lambda _: None,
            condition.own,
            condition.agent.name if condition.agent else "",
        )
        transcript: Transcript | None
        try:
            transcript = await run_episode(
                case.task(full=study.delivers_all(assignment.condition), scope=study.scopes == "suite"),
                condition.probes,
                meter,
                assignment.ledger,
                driver=AgentLoop(condition.agent, brief=study.reasoning == "brief"),
                respondent=respondent.reply,
                prompts=condition.prompts,
                host=host,
            )
            await respondent.write_out(transcript.initial)
            await respondent.write_out(transcript.answer)
            fields = outcome(case, transcript, respondent.hearing())
        except (ModelError, sqlite3.Error):
            raise
        except (Exception, SystemExit) as error:
            transcript = None
            fields = {
                "verdict": "HOLD",
                "status": "not_established",
                "stop_reason": error.reason if isinstance(error, Stopped) else "probe_error",
                "error": self.backbone.scrub.error(f"{type(error).__name__}: {error}"),
                "usage": accountant.usage(),
                "score": Score(stage="run"),
                "hearing": respondent.hearing(),
            }
        return Finished(assignment.result(**fields, temperature=study.sampling, unmetered=host.unmetered), transcript)


@asynccontextmanager
async def connected(loaded: LoadedStudy, profile: Profile) -> AsyncIterator[Connected]:
    other = loaded.study.respondent
    async with AsyncExitStack() as stack:
        backbone = await stack.enter_async_context(connect(profile))
        if other is None and profile.label == loaded.study.models[0].label:
            yield Connected(loaded, backbone, backbone)
        else:
            yield Connected(loaded, backbone, await stack.enter_async_context(connect(other or loaded.study.models[0])))
