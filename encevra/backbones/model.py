"""The meter as a pydantic-ai model."""

import os

os.environ.setdefault("PYDANTIC_AI_NO_VERSION_CHECK", "1")
os.environ.setdefault("PYDANTIC_AI_NO_BANNER", "1")

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from pydantic_ai import messages as ai
from pydantic_ai.models import Model, ModelRequestParameters, sendable_request_parts
from pydantic_ai.settings import ModelSettings

from encevra.backbones.actions import REPLY, listing, read_action, union
from encevra.backbones.exchange import Exchange
from encevra.backbones.replies import finished_text
from encevra.backbones.request import Message, Request, compact
from encevra.backbones.schemas import response_format, with_note
from encevra.budgets.stopped import Stopped
from encevra.store.calls import ModelReply

RETRIES = 2


class MeteredModel(Model):
    def __init__(self, exchange: Exchange, purpose: str, max_tokens: int) -> None:
        super().__init__()
        self._exchange = exchange
        self._purpose = purpose
        self._max_tokens = max_tokens
        self._native = exchange.backbone.profile.tools

    @property
    def model_name(self) -> str:
        return self._exchange.backbone.profile.label

    @property
    def system(self) -> str:
        return "encevra"

    async def request(
        self,
        messages: list[ai.ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
    ) -> ai.ModelResponse:
        settings, parameters = self.prepare_request(model_settings, model_request_parameters)
        request = self._request(messages, settings or {}, parameters)
        for _ in range(RETRIES + 1):
            reply = await self._exchange(request)
            if (text := finished_text(reply)) is None:
                request = request.with_more_room()
            elif parts := self._parts(reply, text, request, len(messages)):
                details = {"message": reply.message if self._native else {"role": "assistant", "content": text}}
                return ai.ModelResponse(parts, model_name=self.model_name, provider_details=details)
            elif not self._native and request.tools:
                said = {"role": "assistant", "content": text or "(nothing)"}
                again = {"role": "user", "content": "That is not an action. Give one action, as JSON."}
                request = replace(request, messages=(*request.messages, said, again))
            self._exchange.accountant.note_malformed()
        raise Stopped("invalid_output", f"The model gave no usable {self._purpose} reply.")

    def _request(
        self, history: list[ai.ModelMessage], settings: ModelSettings, parameters: ModelRequestParameters
    ) -> Request:
        profile = self._exchange.backbone.profile
        tools = tuple(
            {"name": tool.name, "description": tool.description or "", "parameters": tool.parameters_json_schema}
            for tool in parameters.declared_tool_defs.values()
        )
        instructions = ai.InstructionPart.join(parameters.instruction_parts or [])
        messages: list[Message] = [{"role": "system", "content": instructions}] if instructions else []
        # The listing ends the first request of this run, so that each later turn only extends the prompt.
        first = next(index for index, message in enumerate(history) if message.run_id == history[-1].run_id)
        messages += self._messages(history[: first + 1])
        sent: dict[str, Any] = {}
        if tools and self._native:
            sent = {"tools": [{"type": "function", "function": tool} for tool in tools]}
        elif tools:
            actions = (*tools, REPLY) if parameters.allow_text_output else tools
            messages = list(with_note(messages, listing(actions, brief=profile.reading == "steps")))
            sent = {} if profile.schemas == "prompt" else response_format(union(actions))
        messages += self._messages(history[first + 1 :])
        limit, temperature = settings.get("max_tokens", self._max_tokens), float(settings.get("temperature", 0))
        return Request(self._purpose, tuple(messages), limit, temperature, sent, tools=tools)

    def _messages(self, history: Sequence[ai.ModelMessage]) -> Iterator[Message]:
        for message in history:
            if isinstance(message, ai.ModelResponse):
                yield (message.provider_details or {}).get("message") or self._written_by_hand(message)
                continue
            for part in sendable_request_parts(message.parts):
                if isinstance(part, ai.SystemPromptPart):
                    yield {"role": "system", "content": part.content}
                elif isinstance(part, ai.UserPromptPart):
                    pieces = [part.content] if isinstance(part.content, str) else part.content
                    yield {"role": "user", "content": "\n".join(str(getattr(each, "content", each)) for each in pieces)}
                elif isinstance(part, ai.ToolReturnPart):
                    role = {"role": "tool", "tool_call_id": part.tool_call_id} if self._native else {"role": "user"}
                    yield role | {"content": part.model_response_str() or "(nothing)"}
                elif isinstance(part, ai.RetryFeedbackPart):
                    yield {"role": "user", "content": part.model_response()}

    def _written_by_hand(self, response: ai.ModelResponse) -> Message:
        """A turn that the caller put in the history, such as a worked example."""
        if not response.tool_calls:
            return {"role": "assistant", "content": response.text or ""}
        if not self._native:
            call = response.tool_calls[0]
            return {"role": "assistant", "content": compact({"tool": call.tool_name, "arguments": call.args_as_dict()})}
        calls = [
            {
                "id": call.tool_call_id,
                "type": "function",
                "function": {"name": call.tool_name, "arguments": call.args_as_json_str()},
            }
            for call in response.tool_calls
        ]
        return {"role": "assistant", "content": response.text, "tool_calls": calls}

    def _parts(self, reply: ModelReply, text: str, request: Request, turn: int) -> list[ai.ModelResponsePart]:
        if self._native or not request.tools:
            calls = [
                ai.ToolCallPart(call["function"]["name"], call["function"]["arguments"], call["id"])
                for call in reply.message.get("tool_calls") or ()
            ]
            return [ai.TextPart(text), *calls] if text else [*calls]
        if (action := read_action(text)) is None:
            return []
        name, arguments = action
        if name == REPLY["name"] and all(tool["name"] != name for tool in request.tools):
            return [ai.TextPart(str(arguments.get("text", "")))]
        return [ai.ToolCallPart(name, arguments, f"action_{turn}")]
