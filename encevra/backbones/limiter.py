"""The pace of calls to one endpoint, shared by all episodes."""

import asyncio
import random
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from encevra.backbones.profile import Profile

LONGEST_WAIT = 120


class Limiter:
    """On a rate limit, calls at once fall below the number that got through; they grow again with each reply."""

    def __init__(self, profile: Profile, first_wait: float = 0.5) -> None:
        self.allowed = float(profile.concurrency)
        self.replies = 0
        self._profile = profile
        self._first_wait = first_wait
        self._running = 0
        self._waiting: deque[asyncio.Future[None]] = deque()
        self._next_start = self._paused_until = self._last_cut = 0.0

    @asynccontextmanager
    async def slot(self, tokens: int) -> AsyncIterator[None]:
        turn = asyncio.get_running_loop().create_future()
        self._waiting.append(turn)
        self._admit()
        try:
            await turn
            await self._pace(tokens)
            yield
        finally:
            self._running -= not turn.cancelled()
            self._admit()

    def succeeded(self) -> None:
        self.replies += 1
        self.allowed = min(self._profile.concurrency, self.allowed + min(0.3, 4 / self.allowed))

    def throttled(self, sent: float, retry_after: float | None) -> None:
        now = time.monotonic()
        self.allowed = max(1, min(self.allowed, self._running - 1))
        # Calls that were already out when the limit was last cut are no reason to cut it again.
        if sent >= self._last_cut:
            self.allowed = max(1, 0.75 * self.allowed)
            self._last_cut = now
        if retry_after:
            self._paused_until = max(self._paused_until, now + min(retry_after, LONGEST_WAIT))

    async def back_off(self, retries: int, retry_after: float | None) -> None:
        wait = self._first_wait * 2 ** min(retries, 6) if retry_after is None else retry_after
        await asyncio.sleep(min(wait, LONGEST_WAIT) * random.uniform(1, 1.5))

    def _admit(self) -> None:
        while self._waiting and self._running < int(self.allowed):
            if not (turn := self._waiting.popleft()).cancelled():
                self._running += 1
                turn.set_result(None)

    async def _pace(self, tokens: int) -> None:
        requests_rate, tokens_rate = self._profile.requests_per_minute, self._profile.tokens_per_minute
        start = max(time.monotonic(), self._next_start, self._paused_until)
        minutes = max(1 / requests_rate if requests_rate else 0, tokens / tokens_rate if tokens_rate else 0)
        self._next_start = start + 60 * minutes
        while (wait := max(start, self._paused_until) - time.monotonic()) > 0:
            await asyncio.sleep(wait)
