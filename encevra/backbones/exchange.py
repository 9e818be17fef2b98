"""The choke point: every attempt is reserved, written down, sent and settled here."""

import sys
import time
from collections import Counter
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import Any

from encevra.backbones.base import Backbone
from encevra.backbones.profile import GENEROUS_THINKING, thinking_of
from encevra.backbones.replies import shows_thinking
from encevra.backbones.request import Completion, Fault, Request, compact
from encevra.budgets.accountant import Accountant
from encevra.budgets.estimate import SAFETY, TEMPLATE_TOKENS
from encevra.budgets.stopped import Stopped
from encevra.errors import ModelError
from encevra.frozen import digest
from encevra.store.calls import Attempt, Journal, ModelReply

LEAST_REPLY_TOKENS = 64
CUT_PROMPT_SHARE = 0.6
SHORTEST_CHECKED_PROMPT = 500
OUTAGE_CALLS = 20
UNEXPECTED_THINKING = 2_048
SENDING = ContextVar("sending", default=False)
"""True while a backbone sends, which tells the meter's connections from those of a user's agent."""


@dataclass
class Exchange:
    """The calls of one episode."""

    backbone: Backbone
    accountant: Accountant
    journal: Journal
    episode: str
    repeat: int
    generous: bool = False
    temperature: float = 0
    seen_thinking: bool = False
    _occurrences: Counter[str] = field(default_factory=Counter)

    @property
    def thinking_tokens(self) -> int:
        backbone, profile = self.backbone, self.backbone.profile
        # In a study an episode learns only from its own replies, so that no result depends on the order of episodes.
        seen = self.seen_thinking or (self.generous and backbone.seen_thinking)
        if profile.thinking_tokens is not None or not (seen or backbone.thinking_tokens):
            return backbone.thinking_tokens
        if self.generous:
            return thinking_of(profile) or GENEROUS_THINKING["low"]
        return backbone.thinking_tokens or UNEXPECTED_THINKING

    async def __call__(self, request: Request, shared: bool = False) -> ModelReply:
        backbone, profile = self.backbone, self.backbone.profile
        estimate = request.input_tokens(schema_shown=profile.schemas != "grammar")
        wanted = min(request.max_tokens + backbone.thinking_tokens, backbone.most_reply_tokens or sys.maxsize)
        usual = self._fitted(wanted, estimate)
        least = min(wanted, max(LEAST_REPLY_TOKENS, backbone.least_reply_tokens, wanted // 4))
        if usual < least:
            raise Stopped("token_budget", f"{estimate:,} tokens leave no room in a context of {profile.context:,}.")
        request = replace(request, temperature=self._temperature(request, shared))

        # Further room to think is no part of the key, so a stored reply is found whatever has been learnt since.
        model = {"endpoint": backbone.endpoint, "model": profile.model, "reasoning_effort": profile.reasoning_effort}
        body = compact(model | request.identity() | {"max_tokens": usual})
        request = replace(
            request, max_tokens=self._fitted(request.max_tokens + self._room(request, estimate), estimate)
        )
        sample = f"{digest(body)}/{'shared' if shared else self.repeat}"
        self._occurrences[sample] += 1
        call = _Call(self, request, digest(f"{sample}/{self._occurrences[sample]}")[:32], body, estimate, least, usual)
        async with self.journal.turn(call.key):
            attempt = await call.replay() or await call.send()
        if attempt.reply and (attempt.reasoning_tokens or shows_thinking(attempt.reply)):
            self.seen_thinking = backbone.seen_thinking = True
        return call.accept(attempt)

    def _room(self, request: Request, estimate: int) -> int:
        """For thinking. Outside a study it grows with the prompt, to twice the allowance, and after a cut-off reply."""
        tokens = self.thinking_tokens
        if not self.generous:
            return tokens
        return request.growth * (
            tokens + (min(tokens, estimate) if self.backbone.profile.thinking_tokens is None else 0)
        )

    def _fitted(self, limit: int, estimate: int) -> int:
        if context := self.backbone.profile.context:
            limit = min(limit, context - int(estimate * SAFETY) - TEMPLATE_TOKENS)
        return min(limit, self.backbone.most_reply_tokens or limit)

    def _temperature(self, request: Request, shared: bool) -> float | None:
        sampled = not (shared or request.settings.get("logprobs"))
        temperature = request.temperature or (float(self.temperature) if sampled else 0.0)
        omitted = not self.backbone.takes_temperature or (self.backbone.loops_when_greedy and not temperature)
        return None if omitted else temperature


@dataclass
class _Call:
    exchange: Exchange
    request: Request
    key: str
    body: str
    estimate: int
    least: int
    usual: int
    """The reply's limit without the further room to think."""

    @property
    def backbone(self) -> Backbone:
        return self.exchange.backbone

    async def replay(self) -> Attempt | None:
        """Charge the recorded attempts as they were first charged, up to the one with a reply."""
        accountant, journal, episode = self.exchange.accountant, self.exchange.journal, self.exchange.episode
        for attempt in journal.recall(self.key, episode):
            starved = self._starved(attempt)
            needed = min(attempt.charged, attempt.reserved)
            room = await accountant.room_for(attempt.reserved + 1 if starved else needed)
            if starved and room > attempt.reserved:
                continue
            if room < needed:
                raise Stopped("token_budget", f"The next call takes {needed:,} tokens, and {room:,} are left for it.")
            journal.use(attempt, episode, self.request.purpose)
            accountant.charge(attempt)
            if attempt.reply:
                return attempt
        return None

    async def send(self) -> Attempt:
        backbone, failures = self.backbone, 0
        attempt, fault = await self._fitting_attempt()
        while fault and failures < _retries(fault, backbone.profile.retries):
            replies = backbone.limiter.replies
            await backbone.limiter.back_off(failures, fault.retry_after)
            try:
                attempt, fault = await self._fitting_attempt()
            except Stopped as stop:
                if stop.reason != "token_budget":
                    raise
                break  # the failures used up the budget, so they are the cause
            # A rate limit while other calls get through is a queue, and no reason to give up.
            failures += not (fault and fault.kind == "rate_limit" and backbone.limiter.replies > replies)
        if fault is None:
            backbone.calls_given_up = 0
            return attempt
        if fault.kind == "too_long":
            raise Stopped("token_budget", f"The prompt does not fit the model's context: {attempt.error}")
        backbone.calls_given_up += 1
        message = f"{backbone.profile.label}: {attempt.error}"
        # An outage must end the run, which can resume, and not turn every episode that is left into a HOLD.
        if fault.kind in ("fatal", "unreachable") or backbone.calls_given_up >= OUTAGE_CALLS:
            backbone.failure = message
            raise ModelError(message)
        raise Stopped("provider_error", message)

    def accept(self, attempt: Attempt) -> ModelReply:
        assert attempt.reply
        if attempt.known:
            self.backbone.margin.learn(self.estimate, attempt.input_tokens)
            sent = self.request.message_tokens()
            if sent >= SHORTEST_CHECKED_PROMPT and attempt.input_tokens < CUT_PROMPT_SHARE * sent:
                raise Stopped(
                    "prompt_truncated",
                    f"The server read {attempt.input_tokens:,} tokens of about {sent:,}. Enlarge its context.",
                )
        if refusal := attempt.reply.message.get("refusal"):
            said = self.backbone.scrub.error(refusal)
            raise Stopped("provider_error", f"{self.backbone.profile.label} refused the request: {said}")
        if self._starved(attempt):
            raise Stopped("token_budget", "The budget ran out in the middle of a reply.")
        return attempt.reply

    def _starved(self, attempt: Attempt) -> bool:
        """Whether the reply was cut off by what was left of a budget. An episode with more left asks again."""
        return bool(attempt.reply and attempt.reply.cut_off and attempt.max_tokens < self.request.max_tokens)

    async def _fitting_attempt(self) -> tuple[Attempt, Fault | None]:
        """A server whose context is not known may refuse the room to think, and yet take the prompt."""
        attempt, fault = await self._attempt()
        while fault and fault.kind == "too_long" and attempt.max_tokens > self.usual:
            self.request = replace(self.request, max_tokens=max(self.usual, attempt.max_tokens // 2))
            attempt, fault = await self._attempt()
        return attempt, fault

    async def _attempt(self) -> tuple[Attempt, Fault | None]:
        backbone, accountant, journal = self.backbone, self.exchange.accountant, self.exchange.journal
        prompt = backbone.margin.bound(self.estimate)
        reserved = await accountant.reserve(prompt + self.request.max_tokens, prompt + self.least)
        try:
            async with backbone.limiter.slot(reserved):
                if backbone.failure:
                    raise ModelError(backbone.failure)
                attempt = Attempt(
                    key=self.key,
                    episode=self.exchange.episode,
                    max_tokens=reserved - prompt,
                    reserved=reserved,
                    charged=reserved,
                )
                journal.begin(attempt, self.request.purpose, backbone.scrub(self.body))
                fault, sent, sending = None, time.monotonic(), SENDING.set(True)
                try:
                    settled = self._replied(await backbone.send(replace(self.request, max_tokens=attempt.max_tokens)))
                    backbone.limiter.succeeded()
                except Fault as failure:
                    fault, settled = failure, self._failed(failure)
                    if fault.kind == "rate_limit":
                        backbone.limiter.throttled(sent, fault.retry_after)
                except BaseException:
                    # Cancelled. It stays in flight in the journal, and the episode may yet go on.
                    accountant.charge(attempt)
                    raise
                finally:
                    SENDING.reset(sending)
                attempt = attempt.model_copy(update=settled | {"seconds": time.monotonic() - sent})
                journal.settle(attempt)
                accountant.charge(attempt)
                return attempt, fault
        finally:
            accountant.release(reserved)

    def _replied(self, completion: Completion) -> dict[str, Any]:
        reply = ModelReply.model_validate_json(self.backbone.scrub(compact(completion.reply.model_dump())))
        if completion.tokens is None:
            return {"outcome": "replied", "reply": reply}
        read, cached, price = completion.input_tokens, completion.cached_input_tokens, self.backbone.price
        return {
            "outcome": "replied",
            "reply": reply,
            "known": True,
            "charged": completion.tokens,
            "input_tokens": read,
            "output_tokens": completion.tokens - read,
            "cached_input_tokens": cached,
            "reasoning_tokens": completion.reasoning_tokens,
            "cost": price.of(read, cached, completion.tokens - read, completion.cache_writes) if price else None,
        }

    def _failed(self, fault: Fault) -> dict[str, Any]:
        error = self.backbone.scrub.error(fault.message)
        if fault.kind in ("timeout", "broken"):
            # The model may have done all the work, so the whole reservation stays charged.
            return {"outcome": fault.kind, "error": error}
        return {"outcome": "rejected", "error": error, "known": True, "charged": 0}


def _retries(fault: Fault, most: int) -> int:
    return {"fatal": 0, "refused": 0, "too_long": 0, "unreachable": min(2, most)}.get(fault.kind, most)
