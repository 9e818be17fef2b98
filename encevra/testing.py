"""A scripted backbone, for testing probes and studies with no model, key or network.

Its calls pass the same accountant and journal as a real model's. For the `scripted` fixture, put
`pytest_plugins = ["encevra.testing"]` in conftest.py.
"""

import asyncio
import inspect
import math
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pydantic_core import to_json

from encevra.backbones.actions import REPLY
from encevra.backbones.base import Backbone
from encevra.backbones.limiter import Limiter
from encevra.backbones.profile import SCRIPTED, Profile
from encevra.backbones.request import Completion, Fault, Request
from encevra.budgets.estimate import count_tokens
from encevra.store.calls import ModelReply

__all__ = ["Failure", "Raw", "Request", "Scripted", "ToolCall"]


@dataclass(frozen=True)
class ToolCall:
    name: str
    arguments: Any = field(default_factory=dict)


@dataclass(frozen=True)
class Failure:
    """An HTTP error: 429 and 500 are retried, 408 is a time-out, 400 stops the episode and 401 the run."""

    status: int = 500
    message: str = "scripted failure"
    retry_after: float | None = None


@dataclass(frozen=True)
class Raw:
    """A reply with a fault of its own, or with the usage that the provider is to report."""

    value: Any
    cut_off: bool = False
    usage: bool = True
    input_tokens: int | None = None
    output_tokens: int | None = None


class Scripted(Backbone):
    """Replies with `reply(request)`, which may be async. `settings` are those of a `Profile`.

    A reply is text, a Pydantic object or a dict, a `ToolCall` or a list of them, probabilities by option, a `Failure`
    or a `Raw`. `requests` lists every request that was sent.
    """

    def __init__(self, reply: Callable[[Request], Any], **settings: Any) -> None:
        super().__init__(Profile(**{"model": SCRIPTED, "schemas": "native", "logprobs": True} | settings))
        self.limiter = Limiter(self.profile, first_wait=0)
        self.reply = reply
        self.requests: list[Request] = []

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Scripted, **self.profile.model_dump()), (self.reply,)

    async def send(self, request: Request) -> Completion:
        self.requests.append(request)
        await asyncio.sleep(0)  # lets other calls start, as a real one does
        try:
            value = self.reply(request)
            if inspect.isawaitable(value):
                value = await value
        except Exception:
            if request.purpose != "respondent":
                raise
            value = ""  # a script need not play the suite's respondent, which then matches words
        if isinstance(value, Failure):
            raise Fault.of_status(value.status, f"{value.status}: {value.message}", value.retry_after)
        raw = value if isinstance(value, Raw) else Raw(value)
        message, logprobs = self._message(raw.value, request)
        said = message["content"] + "".join(call["function"]["arguments"] for call in message.get("tool_calls", ()))
        length = count_tokens(said)
        if length > request.max_tokens and not logprobs:
            message = {"role": "assistant", "content": said[: len(said) * request.max_tokens // length]}
        reply = ModelReply(message=message, cut_off=raw.cut_off or length > request.max_tokens, logprobs=logprobs)
        read = request.input_tokens(self.profile.schemas != "grammar") if raw.input_tokens is None else raw.input_tokens
        written = min(length, request.max_tokens) if raw.output_tokens is None else raw.output_tokens
        return Completion(reply, read + written if raw.usage else None, read)

    def _message(self, value: Any, request: Request) -> tuple[dict[str, Any], tuple[tuple[str, float], ...]]:
        logprobs: tuple[tuple[str, float], ...] = ()
        if request.options:
            chances = value if isinstance(value, Mapping) else {value: 1}
            if request.settings.get("logprobs"):
                logprobs = tuple((word, math.log(chance)) for word, chance in chances.items() if chance)
            value = max(chances, key=chances.__getitem__)
        calls = [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, ToolCall)]
        if calls and self.profile.tools:
            sent = [
                {"id": f"call_{len(request.messages)}_{index}", "type": "function", "function": _function(call)}
                for index, call in enumerate(calls)
            ]
            return {"role": "assistant", "content": "", "tool_calls": sent}, ()
        if calls:
            value = {"tool": calls[0].name, "arguments": calls[0].arguments}
        elif request.tools and not self.profile.tools and isinstance(value, str):
            value = {"tool": REPLY["name"], "arguments": {"text": value}}
        return {"role": "assistant", "content": _text(value)}, logprobs


def _function(call: ToolCall) -> dict[str, str]:
    return {"name": call.name, "arguments": _text(call.arguments)}


def _text(value: Any) -> str:
    return value if isinstance(value, str) else to_json(value).decode()


if "pytest" in sys.modules:
    import pytest

    @pytest.fixture
    def scripted() -> Callable[..., Scripted]:
        """Makes a backbone from a function of the request, or from a dict of replies by purpose."""

        def make(reply: Callable[[Request], Any] | Mapping[str, Any], **settings: Any) -> Scripted:
            return Scripted(reply if callable(reply) else lambda request: reply[request.purpose], **settings)

        return make
