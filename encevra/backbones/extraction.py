"""Validated output: Instructor parses each metered reply, and asks again with what was wrong."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

import instructor
from instructor.core import IncompleteOutputException, InstructorRetryException, ResponseParsingError
from openai.types.chat import ChatCompletion
from pydantic import BaseModel, RootModel, ValidationError

from encevra.backbones.exchange import Exchange
from encevra.backbones.replies import finished_text, json_in
from encevra.backbones.request import Message, Request
from encevra.budgets.stopped import Stopped
from encevra.store.calls import ModelReply

Schema = TypeVar("Schema", bound=BaseModel)
ERRORS_SHOWN = 5
_NO_USAGE = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}
"""The accountant keeps the real one. Given none, Instructor would search for Anthropic's package in each call."""

# It logs each failure as an error, which would be printed; here a failure is raised with its own message.
logging.getLogger("instructor").setLevel(logging.CRITICAL)


class _Checked(RootModel[Any], instructor.ResponseSchema):
    """Holds the caller's model, whose class comes in the context.

    Instructor adds to a response model's instances, and inspects all of its nested classes three times in each call.
    """

    @classmethod
    def model_json_schema(cls, *_: Any, **__: Any) -> dict[str, Any]:
        """Never sent: the request already has the schema, in the form that its model takes."""
        return {"type": "object"}

    @classmethod
    def model_validate_json(cls, json_data: Any, *, context: Any = None, **_: Any) -> Self:
        try:
            checked = context["schema"].model_validate_json(json_in(json_data))
            if context["check"]:
                context["check"](checked)
        except ValueError as error:
            context["malformed"]()
            raise ResponseParsingError(_problem(error)) from error
        return cls(checked)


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
        {"id": "", "object": "chat.completion", "created": 0, "model": "", "choices": [choice], "usage": _NO_USAGE}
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
            checked: RootModel[Schema] = await _create(
                response_model=_Checked,
                context={"schema": schema, "check": check, "malformed": exchange.accountant.note_malformed},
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
