"""One episode's budget: tokens are reserved before a call and settled after it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from encevra.budgets import limits
from encevra.budgets.stopped import Stopped
from encevra.evidence.transcript import Usage
from encevra.store.calls import Attempt


class Accountant:
    def __init__(self, tokens: int = limits.TOKENS, source_ops: int = limits.SOURCE_OPS) -> None:
        self.tokens = tokens
        self.source_ops = source_ops
        self.source_ops_left = source_ops
        self._attempts: list[Attempt] = []
        self._charged = self._reserved = self._held = self._closing = self._malformed = 0
        self._settled = asyncio.Event()

    @property
    def remaining(self) -> int:
        """What a call may spend now: not charged, not reserved by a call in flight, and not held back."""
        return max(0, self.tokens - self._charged - self._reserved - (0 if self._closing else self._held))

    def hold_back(self, tokens: int) -> None:
        """Keep this many tokens for the closing calls. It replaces an earlier amount."""
        self._held = max(0, tokens)

    @contextmanager
    def closing(self) -> Iterator[None]:
        self._closing += 1
        try:
            yield
        finally:
            self._closing -= 1

    def take_source_op(self) -> bool:
        if self.source_ops_left <= 0:
            return False
        self.source_ops_left -= 1
        return True

    async def room_for(self, tokens: int) -> int:
        """What remains, once it covers `tokens` or no call in flight can give any back.

        Waiting keeps a concurrent call from being cut short by a reservation that will mostly go unused.
        """
        while self._reserved and self.remaining < tokens:
            self._settled.clear()
            await self._settled.wait()
        return self.remaining

    async def reserve(self, most: int, least: int) -> int:
        """Set aside up to `most` tokens, and stop the episode if there are fewer than `least`."""
        room = await self.room_for(most)
        if room < least:
            raise Stopped("token_budget", f"The next call needs {least:,} tokens, and {room:,} are left for it.")
        self._reserved += (reserved := min(most, room))
        return reserved

    def release(self, reserved: int) -> None:
        self._reserved -= reserved
        self._settled.set()

    def charge(self, attempt: Attempt) -> None:
        self._attempts.append(attempt)
        self._charged += attempt.charged

    def note_malformed(self) -> None:
        self._malformed += 1

    def usage(self) -> Usage:
        attempts = self._attempts
        costs = [attempt.cost for attempt in attempts if attempt.cost is not None]
        return Usage(
            charged_tokens=self._charged,
            attempts=len(attempts),
            complete=all(attempt.known for attempt in attempts),
            cached_input_tokens=sum(attempt.cached_input_tokens for attempt in attempts),
            reasoning_tokens=sum(attempt.reasoning_tokens for attempt in attempts),
            overshoot_tokens=sum(max(0, attempt.charged - attempt.reserved) for attempt in attempts),
            malformed=self._malformed,
            timeouts=sum(attempt.outcome == "timeout" for attempt in attempts),
            source_ops=self.source_ops - self.source_ops_left,
            seconds=sum(attempt.seconds for attempt in attempts),
            cost=sum(costs) if costs else None,
        )
