"""What runs on a Dask worker. It writes no file, and its key comes from its own environment."""

import asyncio
import pickle
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from typing import NamedTuple

from encevra.backbones.profile import Profile
from encevra.errors import EncevraError, InputError
from encevra.store.calls import Journal, JournalRows
from encevra.store.database import open_store
from encevra.study.plan import Assignment, respondent_of
from encevra.study.running.assigned import Connected, Finished, connected
from encevra.study.running.freeze import differences, method_parts
from encevra.study.running.loaded import LoadedStudy
from encevra.study.suites.cases import SuiteCase


class Setup(NamedTuple):
    loaded: LoadedStudy
    profile: Profile
    method: dict[str, str]


class Job(NamedTuple):
    assignment: Assignment
    case: SuiteCase
    known: JournalRows
    borrowed: JournalRows | None
    """The calls of the run that is being reused."""


class Returned(NamedTuple):
    entries: JournalRows
    finished: Finished | None
    error: EncevraError | None


@dataclass
class _Session:
    """One model of one run. Its episodes share a connection, and so a rate limiter."""

    opening: asyncio.Lock = field(default_factory=asyncio.Lock)
    stack: AsyncExitStack = field(default_factory=AsyncExitStack)
    opened: Connected | None = None
    running: set[asyncio.Task[Finished]] = field(default_factory=set)

    async def open(self, setup: bytes) -> Connected:
        async with self.opening:
            if self.opened is None:
                loaded, profile, method = pickle.loads(setup)
                if found := differences(method, method_parts(loaded)):
                    raise InputError(f"what is installed there {', '.join(found)}; install the same version everywhere")
                self.opened = await self.stack.enter_async_context(connected(loaded, profile))
            return self.opened


_sessions: dict[str, _Session] = {}


async def work(name: str, setup: bytes, sent: bytes) -> bytes:
    job: Job = pickle.loads(sent)
    session = _sessions.setdefault(name, _Session())
    with closing(open_store()) as store, closing(open_store()) as earlier:
        if job.borrowed:
            Journal(earlier).merge(job.borrowed)
        journal = Journal(store, earlier if job.borrowed else None)
        journal.merge(job.known)
        finished, error = None, None
        try:
            study = await session.open(setup)
            episode = asyncio.create_task(study.run(job.assignment, job.case, journal))
            session.running.add(episode)
            episode.add_done_callback(session.running.discard)
            finished = await episode
        except EncevraError as failure:
            error = type(failure)(str(failure))  # without its causes, which may hold what cannot be sent
        used = job.assignment.episode, respondent_of(job.assignment.episode)
        return pickle.dumps(Returned(journal.entries(used), finished, error))


async def close(name: str) -> None:
    """Episodes that nobody is waiting for must stop spending."""
    if session := _sessions.pop(name, None):
        for episode in session.running:
            episode.cancel()
        await session.stack.aclose()
