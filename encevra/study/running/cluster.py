"""Run episodes on Dask workers, with the store, the cap and every decision kept on this machine.

An episode is a direct call to one worker rather than a Dask task: the scheduler would silently run a lost task again,
and its spend would escape both the bill and the cap.
"""

import asyncio
import pickle
import secrets
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

from encevra.backbones.embedded import is_embedded
from encevra.backbones.profile import Profile
from encevra.errors import InputError, ModelError
from encevra.store.calls import Journal, JournalRows
from encevra.study.plan import Assignment, arms, respondent_of
from encevra.study.run import Run
from encevra.study.running import worker
from encevra.study.running.assigned import Finished
from encevra.study.running.freeze import method_parts
from encevra.study.running.loaded import LoadedStudy
from encevra.study.suites.cases import SuiteCase

CONNECT_SECONDS = 10
WORKER_WAIT_SECONDS = 60


@asynccontextmanager
async def cluster_crew(
    address: str, run: Run, earlier: Run | None, loaded: LoadedStudy, profile: Profile, journal: Journal
) -> AsyncIterator["_Cluster"]:
    try:
        from distributed import Client
        from distributed.protocol.pickle import dumps
    except ImportError:
        raise InputError("--scheduler needs Dask: install encevra[dask]") from None
    if "://" in address and not address.startswith(("tcp://", "tls://")):
        raise InputError(
            f"the scheduler's address must be HOST:PORT, tcp://HOST:PORT or tls://HOST:PORT, not {address}"
        )
    try:
        client = await Client(address, asynchronous=True, set_as_default=False, timeout=CONNECT_SECONDS)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"there is no Dask scheduler at {address}: {error}") from None
    crew = _Cluster(client, run, earlier, journal)
    try:
        count = len(await crew.workers())
        crew.at_once = profile.concurrency * (count if is_embedded(profile.model) else 1)
        crew.setup = dumps(worker.Setup(loaded, _share(profile, count), method_parts(loaded)))
        yield crew
    finally:
        with suppress(OSError):
            closing = client.run(worker.close, crew.session, on_error="ignore")
            await asyncio.wait_for(closing, CONNECT_SECONDS)
        await client.close()
        run.write_off()


def _share(profile: Profile, workers: int) -> Profile:
    """A rate limit is the endpoint's, so each worker gets its part of it."""
    limits = {name: getattr(profile, name) for name in ("requests_per_minute", "tokens_per_minute")}
    return profile.model_copy(update={name: limit / workers for name, limit in limits.items() if limit})


@dataclass
class _Cluster:
    client: Any
    run: Run
    earlier: Run | None
    journal: Journal
    setup: bytes = b""
    at_once: int = 1
    shares_calls: bool = False
    session: str = field(default_factory=secrets.token_hex)
    _busy: Counter[str] = field(default_factory=Counter)
    _lost: set[str] = field(default_factory=set)
    _turns: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    async def workers(self) -> list[str]:
        for _ in range(WORKER_WAIT_SECONDS):
            try:
                if found := [address for address in await self.client.nthreads() if address not in self._lost]:
                    return found
            except OSError as error:
                raise ModelError(f"the Dask scheduler was lost: {error}") from None
            await asyncio.sleep(1)
        raise ModelError(f"the Dask cluster has had no worker for {WORKER_WAIT_SECONDS} seconds")

    async def run_assigned(self, assignment: Assignment, case: SuiteCase) -> Finished | None:
        # One episode of a case at a time, so that each is sent the replies that the last one paid for.
        async with self._turns.setdefault(case.id, asyncio.Lock()):
            address = min(await self.workers(), key=self._busy.__getitem__)
            borrowed = _known(self.earlier, assignment) if self.earlier else None
            job = pickle.dumps(worker.Job(assignment, case, _known(self.run, assignment), borrowed))
            self._busy[address] += 1
            self.run.episodes.send_away(assignment.episode, assignment.token_ceiling)
            try:
                replies = await self.client.run(worker.work, self.session, self.setup, job, workers=[address])
            except OSError:
                self._lost.add(address)
                self.run.write_off(assignment.episode)
                return None
            except ImportError as error:
                self.run.episodes.take_back(assignment.episode)
                raise InputError(f"the worker at {address} cannot import Encevra: {error}") from None
            finally:
                self._busy[address] -= 1
            outcome: worker.Returned = pickle.loads(replies[address])
            with self.run.store.transaction():
                self.journal.merge(outcome.entries)
                self.run.episodes.take_back(assignment.episode)
        if outcome.error:
            raise type(outcome.error)(f"on the worker at {address}: {outcome.error}")
        return outcome.finished


def _known(run: Run, assignment: Assignment) -> JournalRows:
    """The calls of this case's arms in this repeat, and in the first, which has the initial answer."""
    episodes = [
        Assignment(assignment.label, condition, ledger, assignment.model, tokens, repeat).episode
        for repeat in sorted({0, assignment.repeat})
        for condition, ledger, tokens in arms(run.study)
    ]
    return run.journal.entries([*episodes, *map(respondent_of, episodes)])
