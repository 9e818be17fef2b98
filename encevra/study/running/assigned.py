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
from encevra.study.plan import Assignment
from encevra.study.results import Result
from encevra.study.running.loaded import LoadedStudy
from encevra.study.scoring.outcome import outcome
from encevra.study.suites.cases import Case


class Finished(NamedTuple):
    result: Result
    transcript: Transcript | None


async def run_assigned(
    loaded: LoadedStudy, assignment: Assignment, case: Case, backbone: Backbone, journal: Journal
) -> Finished:
    study = loaded.study
    accountant = Accountant(assignment.token_ceiling, study.source_ops)
    meter = Meter(backbone, accountant, journal, assignment.episode, assignment.repeat)
    try:
        transcript = await run_episode(
            case.task(full=study.delivers_all(assignment.condition), scope=study.scopes == "suite"),
            loaded.probes[assignment.condition],
            meter,
            ledger=assignment.ledger,
            study=True,
            respondent=case.respondent(),
            prompts=loaded.prompts,
        )
        return Finished(assignment.result(**outcome(case, transcript)), transcript)
    except (ModelError, sqlite3.Error):
        raise
    except (Exception, SystemExit) as error:
        message = backbone.scrub.error(f"{type(error).__name__}: {error}")
        crash = {"verdict": "HOLD", "status": "not_established", "stop_reason": "probe_error", "error": message}
        return Finished(assignment.result(**crash, usage=accountant.usage()), None)
