"""One assigned episode, run and scored. It is the same on this machine and on a worker."""

import sqlite3
from typing import NamedTuple

from encevra.agents.run import run_episode
from encevra.backbones.backbone import Backbone
from encevra.backbones.meter import Meter
from encevra.budgets.accountant import Accountant
from encevra.errors import ModelError
from encevra.evidence.transcript import Transcript
from encevra.store.calls import Journal
from encevra.study.results import Result
from encevra.study.running.kit import Kit
from encevra.study.running.plan import Assignment
from encevra.study.scoring.outcome import outcome
from encevra.study.suites.cases import Case


class Played(NamedTuple):
    result: Result
    transcript: Transcript | None


async def play(kit: Kit, assignment: Assignment, case: Case, backbone: Backbone, journal: Journal) -> Played:
    study = kit.study
    accountant = Accountant(assignment.token_ceiling, study.source_ops)
    meter = Meter(backbone, accountant, journal, assignment.episode, assignment.repeat)
    try:
        transcript = await run_episode(
            case.task(full=study.delivers_all(assignment.condition), scope=study.scopes == "suite"),
            kit.probes[assignment.condition],
            meter,
            ledger=assignment.ledger,
            study=True,
            respondent=case.respondent(),
            prompts=kit.prompts,
        )
        return Played(assignment.result(**outcome(case, transcript)), transcript)
    except (ModelError, sqlite3.Error):
        raise
    except (Exception, SystemExit) as error:
        message = backbone.scrub.error(f"{type(error).__name__}: {error}")
        crash = {"verdict": "HOLD", "status": "not_established", "stop_reason": "probe_error", "error": message}
        return Played(assignment.result(**crash, usage=accountant.usage()), None)
