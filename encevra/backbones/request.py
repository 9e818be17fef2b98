"""One call as the meter hands it to a backbone, and the ways in which it can fail."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from pydantic import BaseModel

from encevra.budgets.estimate import count_tokens
from encevra.store.calls import ModelReply

Message = Mapping[str, Any]
"""With `"cache": True`, the prompt up to and including this message is shared with other calls."""
MESSAGE_TOKENS = 4
TOOL_PREAMBLE_TOKENS = 350
"""Providers put instructions of their own before a list of tools."""


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


@dataclass(frozen=True)
class Request:
    purpose: str
    messages: tuple[Message, ...]
    max_tokens: int
    temperature: float | None = 0.0
    settings: Mapping[str, Any] = field(default_factory=dict)
    """The rest of what is sent, by LiteLLM's names: response_format, tools, stop and so on."""

    # What the caller wants back, whichever way that is sent. A scripted backbone answers from these.
    schema: type[BaseModel] | None = None
    tools: tuple[Mapping[str, Any], ...] = ()
    """Each with its name, description and parameters."""
    options: tuple[str, ...] = ()

    growth: int = 1
    """How many times its first limit a cut-off reply has been given."""

    def with_more_room(self) -> "Request":
        return replace(self, max_tokens=2 * self.max_tokens, growth=2 * self.growth)

    @property
    def text(self) -> str:
        return "\n\n".join(message.get("content") or "" for message in self.messages)

    def message_tokens(self) -> int:
        return sum(count_tokens(_said(message)) + MESSAGE_TOKENS for message in self.messages)

    def input_tokens(self, schema_shown: bool) -> int:
        tokens = self.message_tokens()
        if tools := self.settings.get("tools"):
            tokens += count_tokens(compact(tools)) + TOOL_PREAMBLE_TOKENS
        if schema_shown and (response_format := self.settings.get("response_format")):
            tokens += count_tokens(compact(response_format))
        return tokens

    def identity(self) -> dict[str, Any]:
        """All that decides the reply, without the ids and signatures that providers draw at random."""
        messages = [{"role": message["role"], "content": _said(message)} for message in self.messages]
        return {"messages": messages, "max_tokens": self.max_tokens, "temperature": self.temperature, **self.settings}


def _said(message: Message) -> str:
    calls = (call["function"] for call in message.get("tool_calls") or ())
    return (message.get("content") or "") + "".join(f"\n{call['name']}({call['arguments']})" for call in calls)


@dataclass(frozen=True)
class Completion:
    reply: ModelReply
    tokens: int | None
    """None if the provider did not report its usage."""
    input_tokens: int = 0
    cached_input_tokens: int = 0
    reasoning_tokens: int = 0
    cache_writes: int = 0


@dataclass
class Fault(Exception):
    kind: Literal["rate_limit", "server", "unreachable", "timeout", "broken", "too_long", "refused", "fatal"]
    """`broken` is an answer that could not be read; `refused` is about this request alone; `fatal` is about all."""
    message: str
    retry_after: float | None = None

    @classmethod
    def of_status(cls, status: int, message: str, retry_after: float | None = None) -> "Fault":
        if status in (401, 402, 403, 404, 405):
            return cls("fatal", message)
        if status in (408, 504, 524):
            return cls("timeout", message)
        if status in (429, 529):
            return cls("rate_limit", message, retry_after)
        return cls("server" if status >= 500 or status == 409 else "refused", message, retry_after)
