"""Validated output: Instructor parses each metered reply, and asks again with what was wrong."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Generic, Self, TypeVar

import instructor
from instructor.core import IncompleteOutputException, InstructorRetryException, ResponseParsingError
from openai.types.chat import ChatCompletion
from pydantic import BaseModel, RootModel, ValidationError

from encevra.backbones.exchange import Exchange
from encevra.backbones.replies import finished_text, json_in
from encevra.backbones.request import Message, Request
from encevra.backbones.schemas import json_schema
from encevra.budgets.stopped import Stopped
from encevra.store.calls import ModelReply

Schema = TypeVar("Schema", bound=BaseModel)
ERRORS_SHOWN = 5

# It logs each failure as an error, which would be printed; here a failure is raised with its own message.
logging.getLogger("instructor").setLevel(logging.CRITICAL)


class _Checked(RootModel[Schema], instructor.ResponseSchema, Generic[Schema]):
    """Instructor subclasses a response model and adds to its instances, so the caller's own stays inside this one."""

    @classmethod
    def model_json_schema(cls, *_: Any, **__: Any) -> dict[str, Any]:
        schema: Any = cls.model_fields["root"].annotation
        return json_schema(schema)

    @classmethod
    def model_validate_json(cls, json_data: Any, *, context: Any = None, **_: Any) -> Self:
        try:
            checked = super().model_validate_json(json_in(json_data))
            if context["check"]:
                context["check"](checked.root)
        except ValueError as error:
            context["malformed"]()
            raise ResponseParsingError(_problem(error)) from error
        return checked


@lru_cache(maxsize=256)
def _checked(schema: Any) -> Any:
    return _Checked[schema]


def _problem(error: ValueError) -> str:
    """Pydantic's own text repeats the input and a link for each error, all of which would be paid for."""
    if not isinstance(error, ValidationError):
        return str(error)
    found = error.errors()[:ERRORS_SHOWN]
    return "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}".removeprefix(": ") for each in found)


@dataclass
class _Asking:
    exchange: Exchange
    request: Request
    shared: bool
    replies_left: int
    sent: Request


async def _complete(asking: _Asking, messages: list[Message], **_: Any) -> ChatCompletion:
    """`messages` are Instructor's corrections. It never sees the prompt, which it would render as a template."""
    asking.replies_left -= 1
    asking.sent = replace(asking.request, messages=(*asking.request.messages, *messages))
    text = _answer(await asking.exchange(asking.sent, asking.shared))
    message = {"role": "assistant", "content": text or "(nothing)"}
    choice = {"index": 0, "message": message, "finish_reason": "length" if text is None else "stop"}
    return ChatCompletion.model_validate(
        {"id": "", "object": "chat.completion", "created": 0, "model": "", "choices": [choice]}
    )


def _answer(reply: ModelReply) -> str | None:
    calls = reply.message.get("tool_calls")
    if calls and not reply.cut_off:
        return "\n".join(call["function"]["arguments"] for call in calls)
    return finished_text(reply)


_create: Any = instructor.patch(create=_complete, mode=instructor.Mode.JSON_SCHEMA)


async def extract(
    exchange: Exchange,
    request: Request,
    schema: type[Schema],
    check: Callable[[Schema], object] | None,
    retries: int,
    shared: bool,
) -> Schema:
    asking, problem = _Asking(exchange, request, shared, retries + 1, request), "the reply was cut off"
    while asking.replies_left > 0:
        try:
            checked: _Checked[Schema] = await _create(
                response_model=_checked(schema),
                context={"check": check, "malformed": exchange.accountant.note_malformed},
                max_retries=asking.replies_left - 1,
                strict=False,
                messages=[],
                asking=asking,
            )
        except IncompleteOutputException:
            exchange.accountant.note_malformed()
            asking.request = asking.sent.with_more_room()
        except InstructorRetryException as wrapped:
            if not isinstance(cause := wrapped.__cause__ or wrapped, ResponseParsingError):
                raise cause from cause.__cause__
            problem = cause.args[0]
            break
        else:
            return checked.root
    raise Stopped("invalid_output", f"The model gave no usable {request.purpose} reply: {problem}")
