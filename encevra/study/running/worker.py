"""What runs on a Dask worker. It writes no file, and its key comes from its own environment."""

import asyncio
import pickle
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from typing import NamedTuple

from encevra.backbones.backbone import Backbone, connect
from encevra.backbones.profile import Profile
from encevra.errors import EncevraError, InputError
from encevra.store.calls import Entries, Journal
from encevra.store.database import open_store
from encevra.study.running.freeze import differences, method_parts
from encevra.study.running.kit import Kit
from encevra.study.running.plan import Assignment
from encevra.study.running.play import Played, play
from encevra.study.suites.cases import Case


class Setup(NamedTuple):
    kit: Kit
    profile: Profile
    method: dict[str, str]


class Job(NamedTuple):
    assignment: Assignment
    case: Case
    known: Entries
    borrowed: Entries | None
    """The calls of the run that is being reused."""


class Outcome(NamedTuple):
    entries: Entries
    played: Played | None
    error: EncevraError | None


@dataclass
class _Session:
    """One model of one run. Its episodes share a connection, and so a rate limiter."""

    opening: asyncio.Lock = field(default_factory=asyncio.Lock)
    stack: AsyncExitStack = field(default_factory=AsyncExitStack)
    opened: tuple[Kit, Backbone] | None = None
    running: set[asyncio.Task[Played]] = field(default_factory=set)

    async def open(self, setup: bytes) -> tuple[Kit, Backbone]:
        async with self.opening:
            if self.opened is None:
                kit, profile, method = pickle.loads(setup)
                if found := differences(method, method_parts(kit)):
                    raise InputError(f"what is installed there {', '.join(found)}; install the same version everywhere")
                self.opened = kit, await self.stack.enter_async_context(connect(profile))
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
        played, error = None, None
        try:
            kit, backbone = await session.open(setup)
            episode = asyncio.create_task(play(kit, job.assignment, job.case, backbone, journal))
            session.running.add(episode)
            episode.add_done_callback(session.running.discard)
            played = await episode
        except EncevraError as failure:
            error = failure
        return pickle.dumps(Outcome(journal.entries([job.assignment.episode]), played, error))


async def close(name: str) -> None:
    """Episodes that nobody is waiting for must stop spending."""
    if session := _sessions.pop(name, None):
        for episode in session.running:
            episode.cancel()
        await session.stack.aclose()
