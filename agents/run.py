"""One episode, from the first answer to the verdict."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from encevra.agents.asker import Asker
from encevra.agents.drivers import AGENT, Driver
from encevra.agents.episode import Episode, own_code
from encevra.agents.host import Host
from encevra.agents.probe import Probe
from encevra.agents.readers.choice import READERS
from encevra.backbones.meter import Meter
from encevra.backbones.secrets import Scrubber
from encevra.budgets.stopped import Stopped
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
    *,
    driver: Driver = AGENT,
    respondent: Respondent | None = None,
    prompts: Mapping[str, str] | None = None,
    host: Host | None = None,
) -> Transcript:
    """Only `ModelError` escapes."""
    desk = Desk(task, meter.accountant, READERS[meter.profile.reading].room(meter, driver.resends), respondent)
    episode = Episode(Asker(meter, prompts or {}), desk, ledger, host or Host())
    # The answers are kept here, where no probe can reach them.
    initial = answer = None
    stop_reason: StopReason = "completed"
    error = ""
    try:
        await episode.reader.open()
        initial = episode.initial = await driver.begin(episode)
        await _run(episode, driver.usable(probes), "before")
        answer = episode.answer = await driver.drive(episode)
        with episode.host.stage("close"):
            await _close(episode, ledger)
        await _run(episode, driver.usable(probes), "after")
        await _close(episode, ledger)
    except Stopped as stopped:
        stop_reason, error = stopped.reason, Scrubber().error(stopped.message)
        if stop_reason == "token_budget":
            with suppress(Stopped):  # the tokens held back may still buy a witness and a question
                await _close(episode, ledger)
    episode.answer = answer
    dossier = episode.dossier(stop_reason)
    if error:
        dossier = dossier.model_copy(update={"holds": (*dossier.holds, error)})
    return Transcript(
        initial=initial,
        answer=answer,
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
            with own_code(episode, "probe", probe.name):
                await probe.run(episode)


async def _close(episode: Episode, ledger: LedgerName) -> None:
    if ledger != "direct":
        await episode.close()
