"""The four ways in which an episode calls its model. All of them pass the same exchange."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel

from encevra.backbones.base import Backbone
from encevra.backbones.exchange import Exchange
from encevra.backbones.replies import finished_text, named, probabilities
from encevra.backbones.request import Message, Request
from encevra.backbones.schemas import asking_for, json_schema
from encevra.budgets.accountant import Accountant
from encevra.budgets.limits import REPLY_TOKENS
from encevra.budgets.stopped import Stopped
from encevra.store.calls import Journal

if TYPE_CHECKING:
    from pydantic_ai.models import Model

Schema = TypeVar("Schema", bound=BaseModel)
Prompt = str | Sequence[Message]
"""Chat messages with a role and content, or the text of one user message."""

WORD_TOKENS = 16
TOP_LOGPROBS = 20


class Meter:
    """One for each episode. A failure raises `Stopped`, which ends the episode, or `ModelError`, which ends the run."""

    def __init__(
        self,
        backbone: Backbone,
        accountant: Accountant,
        journal: Journal | None = None,
        episode: str = "",
        repeat: int = 0,
        *,
        generous: bool = False,
        temperature: float = 0,
    ) -> None:
        """`generous` is for use outside a study: room to think then fits the model and the prompt.

        `temperature` is that of every call that sets none, except a shared one and a choice by log-probabilities.
        """
        self.profile = backbone.profile
        self.accountant = accountant
        self.in_study = not generous
        self.journal = journal or Journal()
        self._exchange = Exchange(backbone, accountant, self.journal, episode, repeat, generous, temperature)

    @property
    def thinking_tokens(self) -> int:
        """Added to the limit of every reply. Count it in when holding tokens back."""
        return self._exchange.thinking_tokens

    async def extract(
        self,
        schema: type[Schema],
        messages: Prompt,
        *,
        purpose: str,
        max_tokens: int = REPLY_TOKENS,
        check: Callable[[Schema], object] | None = None,
        retries: int = 2,
        shared: bool = False,
        temperature: float = 0,
        described: bool = False,
    ) -> Schema:
        """A valid object. `check` raises ValueError to ask again; a `shared` reply is the same in every repeat.

        With `described`, the prompt gives the reply's form, so the model is not shown the schema.
        """
        from encevra.backbones.extraction import extract

        sent, settings = asking_for(json_schema(schema), _listed(messages), self.profile, described)
        request = Request(purpose, sent, max_tokens, float(temperature), settings, schema=schema)
        return await extract(self._exchange, request, schema, check, retries, shared)

    async def choose(
        self, messages: Prompt, options: Sequence[str], *, purpose: str, shared: bool = False
    ) -> dict[str, float]:
        """The probability of each one-word option. The sum is below 1 if the model would rather say something else."""
        room = self.thinking_tokens
        by_logprobs = self.profile.logprobs and not room
        settings = {"logprobs": True, "top_logprobs": TOP_LOGPROBS} if by_logprobs else {}
        limit = 1 if by_logprobs else WORD_TOKENS
        request = Request(purpose, _listed(messages), limit, settings=settings, options=tuple(options))
        reply = await self._exchange(request, shared)
        if reply.cut_off and self.thinking_tokens > room:  # the model turns out to think first
            return await self.choose(messages, options, purpose=purpose, shared=shared)
        chances = probabilities(reply, options) if reply.logprobs else named(reply, options)
        if not any(chances.values()):
            self.accountant.note_malformed()
        return chances

    async def write(
        self,
        messages: Prompt,
        *,
        purpose: str,
        max_tokens: int = REPLY_TOKENS,
        stop: str | Sequence[str] | None = None,
        grammar: str | None = None,
        retries: int = 1,
        shared: bool = False,
        temperature: float = 0,
    ) -> str:
        """Plain text. A cut-off reply is asked for again with twice the room. Only llama.cpp is sent `grammar`."""
        stops = [stop] if isinstance(stop, str) else list(stop or ())
        settings: dict[str, Any] = {"grammar": grammar} if grammar and self.profile.llama_cpp else {}
        # Hosted models refuse some stop sequences, and would stop at one while thinking; for them it is applied here.
        if stops and self.profile.schemas == "grammar" and not self.thinking_tokens:
            settings["stop"] = stops
        request = Request(purpose, _listed(messages), max_tokens, float(temperature), settings)
        for _ in range(retries + 1):
            if (text := finished_text(await self._exchange(request, shared), stops)) is not None:
                return text
            self.accountant.note_malformed()
            request = request.with_more_room()
        raise Stopped("invalid_output", f"The model gave no usable {purpose} reply: the reply was cut off")

    def model(self, purpose: str, max_tokens: int = REPLY_TOKENS) -> "Model":
        """This meter as a pydantic-ai model, for a loop with tools."""
        from encevra.backbones.model import MeteredModel

        return MeteredModel(self._exchange, purpose, max_tokens)


def _listed(messages: Prompt) -> tuple[Message, ...]:
    return ({"role": "user", "content": messages},) if isinstance(messages, str) else tuple(messages)
