"""Run the episodes that a run still lacks. Each is stored as it ends, so stopping needs no shutdown step."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from encevra.backbones.embedded import is_embedded
from encevra.backbones.profile import Profile
from encevra.collector import rare_collections
from encevra.errors import ModelError
from encevra.store.calls import Journal
from encevra.study.plan import Assignment, arms, blocks
from encevra.study.results import Result
from encevra.study.run import Run
from encevra.study.running.assigned import Began, Connected, Finished, connected
from encevra.study.running.cap import Cap
from encevra.study.running.loaded import LoadedStudy
from encevra.study.running.pool import run_pool
from encevra.study.suites.cases import SuiteCase

LOSSES = 3
"""How many workers one episode may take down with it before the run stops."""
SPARE_EPISODES = 4


class Crew(Protocol):
    """What runs the episodes of one model."""

    at_once: int
    """How many at once."""
    shares_calls: bool
    """Whether episodes that run at once see each other's replies. If not, those of a block run in turn."""

    async def run_assigned(self, assignment: Assignment, case: SuiteCase) -> Finished | None:
        """None if the episode was lost, and may be tried again."""


Hire = Callable[[LoadedStudy, Profile, Journal], AbstractAsyncContextManager[Crew]]


@dataclass
class _Local:
    study: Connected
    journal: Journal
    began: Began | None
    at_once: int
    shares_calls: bool = True

    async def run_assigned(self, assignment: Assignment, case: SuiteCase) -> Finished:
        return await self.study.run(assignment, case, self.journal, self.began)


@asynccontextmanager
async def local_crew(
    began: Began | None, loaded: LoadedStudy, profile: Profile, journal: Journal
) -> AsyncIterator[Crew]:
    async with connected(loaded, profile) as study:
        # The backbone limits the calls. Arms wait for each other's shared replies, so more episodes keep it full.
        spare = min(len(arms(loaded.study)), SPARE_EPISODES) if profile.concurrency > 1 else 1
        # The stages of episodes that run at once would only be noise.
        yield _Local(study, journal, began if profile.concurrency == 1 else None, profile.concurrency * spare)


@dataclass
class Runner:
    run: Run
    loaded: LoadedStudy
    cases: Mapping[str, SuiteCase]
    journal: Journal
    cap: Cap
    landed: Callable[[Result], None]

    async def finish(self, hire: Hire) -> None:
        """One model after another, so that only one is in memory."""
        study = self.loaded.study
        for profile in study.models:
            if study.concurrency and not is_embedded(profile.model):
                profile = profile.model_copy(update={"concurrency": study.concurrency})
            if self.cap.reached or not any(self._pending(profile.label)):
                continue
            async with hire(self.loaded, profile, self.journal) as crew:
                pending = self._pending(profile.label)
                queue = ([one] for block in pending for one in block) if crew.shares_calls else pending
                with rare_collections():
                    await run_pool(partial(self._work_through, crew, queue), crew.at_once)

    def _pending(self, model: str) -> Iterator[list[Assignment]]:
        for block in blocks(self.loaded.study, self.run.labels, model):
            if left := [one for one in block if not self.run.episodes.is_final(one.episode)]:
                yield left

    async def _work_through(self, crew: Crew, queue: Iterator[list[Assignment]], stopping: asyncio.Event) -> None:
        for block in queue:
            for assignment in block:
                if not await self._episode(crew, assignment, stopping):
                    return
                await asyncio.sleep(0)  # an episode whose replies are all stored never yields, not even to Ctrl-C

    async def _episode(self, crew: Crew, assignment: Assignment, stopping: asyncio.Event) -> bool:
        """False once the run is to stop."""
        model, ceiling = assignment.model, assignment.token_ceiling
        for _ in range(LOSSES):
            if not await self.cap.admit(model, ceiling):
                return False
            finished = None
            try:
                if stopping.is_set():
                    return False
                finished = await crew.run_assigned(assignment, self.cases[assignment.label.case])
            finally:
                self.cap.release(model, ceiling, finished.result.usage.charged_tokens if finished else ceiling)
            if finished:
                break
        else:
            raise ModelError(f"{LOSSES} workers were lost while running episode {assignment.episode}")
        result = finished.result
        self.cap.add(result.hearing.tokens)
        final = result.stop_reason != "provider_error"
        self.run.episodes.save(result.episode, result.model_dump_json(), finished.transcript, final)
        self.landed(result)
        return True
