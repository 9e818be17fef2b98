"""The journal of model calls: what was sent, what came back, and which episodes used it."""

import asyncio
import json
import os
import time
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple
from weakref import WeakValueDictionary

from pydantic import Field

from encevra.frozen import Frozen
from encevra.store.database import Store, open_store

TABLES = """
CREATE TABLE IF NOT EXISTS requests (key TEXT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS attempts (id TEXT PRIMARY KEY, key TEXT NOT NULL, billed INTEGER NOT NULL,
    settled INTEGER NOT NULL, known INTEGER NOT NULL, charged INTEGER NOT NULL, cost REAL, body TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS attempts_by_key ON attempts (key);
CREATE TABLE IF NOT EXISTS uses (episode TEXT NOT NULL, attempt TEXT NOT NULL, purpose TEXT NOT NULL,
    UNIQUE (episode, attempt));
"""
_SAVE = """INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET settled = excluded.settled, known = excluded.known,
    charged = excluded.charged, cost = excluded.cost, body = excluded.body WHERE NOT settled"""
_REQUEST = "INSERT OR IGNORE INTO requests VALUES (?, ?)"
_USE = "INSERT OR IGNORE INTO uses VALUES (?, ?, ?)"


class ModelReply(Frozen):
    message: dict[str, Any]
    """As LiteLLM gave it, so that a later turn can send back the provider's thinking signatures."""
    cut_off: bool = False
    logprobs: tuple[tuple[str, float], ...] = ()
    """The likeliest first tokens."""

    @property
    def text(self) -> str:
        return self.message.get("content") or ""


class Attempt(Frozen):
    """One request, as really sent."""

    id: str = Field(default_factory=lambda: f"{time.time_ns():x}{os.urandom(4).hex()}")
    key: str
    episode: str
    """The episode that sent it."""
    outcome: Literal["in_flight", "replied", "rejected", "timeout", "broken"] = "in_flight"
    """An attempt stays in flight for good if its process was stopped."""
    max_tokens: int = 0
    reserved: int = 0
    known: bool = False
    """Whether its spend is known. If not, it is charged its whole reservation."""
    charged: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cached_input_tokens: int = 0
    reasoning_tokens: int = 0
    seconds: float = 0
    cost: float | None = None
    reply: ModelReply | None = None
    error: str = ""


class Call(Frozen):
    """An attempt as one episode used it."""

    purpose: str
    request: dict[str, Any]
    attempt: Attempt
    reused: bool
    """Another episode or an earlier run paid for it."""


class Bill(Frozen):
    """What was really sent."""

    tokens: int = 0
    """As the provider reported them."""
    attempts: int = 0
    cost: float | None = None
    unknown: int = 0
    """Attempts whose spend is unknown."""
    unknown_tokens: int = 0
    """What was reserved for those."""


class JournalRows(NamedTuple):
    """Rows of one journal, as plain values that can be sent to another machine."""

    requests: list[tuple[Any, ...]]
    attempts: list[tuple[Any, ...]]
    uses: list[tuple[Any, ...]]


class Journal:
    """Kept in `store`, or in memory without one. Replies that it lacks are read from `earlier`."""

    def __init__(self, store: Store | None = None, earlier: Store | None = None) -> None:
        self._store = store or open_store()
        self._store.ensure(TABLES)
        self._earlier = earlier
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def turn(self, key: str) -> asyncio.Lock:
        """Episodes with the same request take turns, so that the second finds the reply to the first."""
        return self._turns.setdefault(key, asyncio.Lock())

    def recall(self, key: str, episode: str) -> list[Attempt]:
        """The settled attempts at a request, in order. An episode that already had a reply gets the same one again."""
        rows = self._store.execute(
            """SELECT body, EXISTS (SELECT 1 FROM uses WHERE episode = ? AND attempt = id)
            FROM attempts WHERE key = ? AND settled ORDER BY rowid""",
            (episode, key),
        ).fetchall()
        if not rows and self._earlier and self._borrow(self._earlier, key):
            return self.recall(key, episode)
        found = [(Attempt.model_validate_json(body), used) for body, used in rows]
        answered = any(used and attempt.reply for attempt, used in found)
        # Another episode's failures count only if they led to a reply.
        senders = set() if answered else {attempt.episode for attempt, _ in found if attempt.reply}
        return [attempt for attempt, used in found if used or attempt.episode in senders]

    def begin(self, attempt: Attempt, purpose: str, request: str) -> None:
        with self._store.transaction() as store:
            store.execute(_REQUEST, (attempt.key, request))
            self.settle(attempt)
            self.use(attempt, attempt.episode, purpose)

    def settle(self, attempt: Attempt) -> None:
        settled = attempt.outcome != "in_flight"
        figures = (settled, attempt.known, attempt.charged, attempt.cost)
        self._store.execute(_SAVE, (attempt.id, attempt.key, True, *figures, attempt.model_dump_json()))

    def use(self, attempt: Attempt, episode: str, purpose: str) -> None:
        self._store.execute(_USE, (episode, attempt.id, purpose))

    def lose(self, episode: str, tokens: int) -> None:
        """Record that a worker was lost with this episode, having spent at most `tokens` on it."""
        lost = Attempt(key="lost", episode=episode, reserved=tokens, charged=tokens, error="The worker was lost.")
        self.begin(lost, "lost", "{}")

    def calls(self, episode: str) -> tuple[Call, ...]:
        rows = self._store.execute(
            """SELECT purpose, requests.body, attempts.body, billed FROM uses JOIN attempts ON id = attempt
            JOIN requests USING (key) WHERE episode = ? ORDER BY uses.rowid""",
            (episode,),
        )
        calls = []
        for purpose, request, body, billed in rows:
            attempt = Attempt.model_validate_json(body)
            reused = not billed or attempt.episode != episode
            calls.append(Call(purpose=purpose, request=json.loads(request), attempt=attempt, reused=reused))
        return tuple(calls)

    def bill(self) -> Bill:
        tokens, attempts, cost, unknown, reserved = self._store.execute(
            """SELECT total(charged * known), count(*), sum(cost), total(NOT known), total(charged * (NOT known))
            FROM attempts WHERE billed"""
        ).fetchone()
        return Bill(tokens=tokens, attempts=attempts, cost=cost, unknown=unknown, unknown_tokens=reserved)

    def entries(self, episodes: Iterable[str]) -> JournalRows:
        """All that these episodes used, for `merge` into another journal."""
        entries = JournalRows([], [], [])
        used = "FROM uses JOIN attempts ON id = attempt JOIN requests USING (key) WHERE episode = ? ORDER BY uses.rowid"
        for episode in episodes:
            for rows, columns in zip(entries, ("requests.*", "attempts.*", "uses.*"), strict=True):
                rows += self._store.execute(f"SELECT {columns} {used}", (episode,))
        return entries

    def merge(self, entries: JournalRows) -> None:
        """Merging the same entries twice changes nothing."""
        with self._store.transaction() as store:
            for statement, rows in zip((_REQUEST, _SAVE, _USE), entries, strict=True):
                store.executemany(statement, rows)

    def _borrow(self, earlier: Store, key: str) -> bool:
        """Copy an earlier run's attempts, unbilled, so that this store is complete without it."""
        attempts = earlier.execute(
            """SELECT id, key, 0, settled, known, charged, cost, body FROM attempts
            WHERE key = ? AND settled ORDER BY rowid""",
            (key,),
        ).fetchall()
        if attempts:
            self.merge(
                JournalRows(earlier.execute("SELECT * FROM requests WHERE key = ?", (key,)).fetchall(), attempts, [])
            )
        return bool(attempts)
