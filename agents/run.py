"""One episode, from the first answer to the verdict."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from encevra.agents.acting import act, conclude
from encevra.agents.asker import Asker
from encevra.agents.episode import Episode
from encevra.agents.probe import Probe
from encevra.agents.readers.choice import READERS
from encevra.backbones.meter import Meter
from encevra.backbones.secrets import Scrubber
from encevra.budgets.stopped import Stopped
from encevra.errors import ModelError
from encevra.evidence.dossier import StopReason
from encevra.evidence.ledgers import LedgerName
from encevra.evidence.resolver import resolve
from encevra.evidence.transcript import Task, Transcript
from encevra.tools.desk import Desk, Respondent


async def run_episode(
    task: Task,
    probes: Sequence[Probe],
    meter: Meter,
    ledger: LedgerName = "record-set",
    study: bool = True,
    respondent: Respondent | None = None,
    prompts: Mapping[str, str] | None = None,
) -> Transcript:
    """In a study the agent chooses its own questions; outside one, the solver does. Only `ModelError` escapes."""
    desk = Desk(task, meter.accountant, READERS[meter.profile.reading].room(meter, study), respondent)
    episode = Episode(Asker(meter, prompts or {}), desk, ledger, study)
    initial = None
    stop_reason: StopReason = "completed"
    error = ""
    try:
        await episode.reader.open()
        if study:
            initial = await conclude(episode, "initial")
        await _run(episode, probes, "before")
        if study:
            episode.answer = await act(episode, initial)
        else:
            await _follow_up(episode)
        await _close(episode, ledger)
        await _run(episode, probes, "after")
        await _close(episode, ledger)
    except Stopped as stopped:
        stop_reason, error = stopped.reason, Scrubber().error(stopped.message)
        if stop_reason == "token_budget":
            with suppress(Stopped):  # the tokens held back may still buy a witness and a question
                await _close(episode, ledger)
    dossier = episode.dossier(stop_reason)
    if error:
        dossier = dossier.model_copy(update={"holds": (*dossier.holds, error)})
    return Transcript(
        initial=initial,
        answer=episode.answer,
        verdict=resolve(dossier),
        dossier=dossier,
        steps=tuple(desk.steps),
        pairs=tuple(episode.pairs),
        usage=meter.accountant.usage(),
        error=error,
    )


async def _run(episode: Episode, probes: Sequence[Probe], when: str) -> None:
    for probe in probes:
        if probe.when == when:
            episode.actor = probe.name
            try:
                await probe.run(episode)
            except (Stopped, ModelError):
                raise
            except Exception as error:
                raise Stopped(
                    "probe_error", f"The probe {probe.name} failed: {type(error).__name__}: {error}"
                ) from error
    episode.actor = "agent"


async def _close(episode: Episode, ledger: LedgerName) -> None:
    if ledger != "direct":
        await episode.close()


async def _follow_up(episode: Episode) -> None:
    """Look for what the solver would ask, so that a person is never asked for a fact already in reach."""
    sought: set[str] = set()
    while episode.desk.accesses_left and episode.desk.unread("catalog"):
        verdict = await episode.verdict()
        missing = [each.text for each in verdict.standings if each.matters and each.text not in sought]
        if not missing:
            return
        sought.update(missing)
        episode.desk.search(" ".join(missing), "solver", limit=len(missing) + 1, role="catalog")
