"""Validated output through Instructor's loop of asking, parsing and asking again.

Instructor's stock modes write the schema into the prompt, build it anew in each call, and give up on a cut-off reply.
This module registers a mode of its own, under a provider name that no Instructor client uses.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from instructor.v2.core.errors import InstructorRetryException, ResponseParsingError
from instructor.v2.core.mode import Mode
from instructor.v2.core.providers import Provider
from instructor.v2.core.registry import mode_registry
from instructor.v2.core.retry import retry_async
from openai.types import CompletionUsage
from pydantic import BaseModel, ValidationError

from encevra.backbones.exchange import Exchange
from encevra.backbones.replies import finished_text, json_in
from encevra.backbones.request import Request
from encevra.budgets.stopped import Stopped
from encevra.store.calls import Reply

Schema = TypeVar("Schema", bound=BaseModel)
ERRORS_SHOWN = 5


@dataclass
class _Response:
    reply: Reply
    parse: Callable[[str], BaseModel]
    on_malformed: Callable[[], None]
    # Instructor adds up this field. The accountant keeps the real figures.
    usage: CompletionUsage = field(
        default_factory=lambda: CompletionUsage(prompt_tokens=0, completion_tokens=0, total_tokens=0)
    )

    @property
    def text(self) -> str | None:
        calls = self.reply.message.get("tool_calls")
        if calls and not self.reply.cut_off:
            return "\n".join(call["function"]["arguments"] for call in calls)
        return finished_text(self.reply)


def _parse(response: _Response, **_: Any) -> tuple[BaseModel]:
    try:
        if (text := response.text) is None:
            raise ValueError("the reply was cut off")
        # In a tuple, because Instructor would attach the raw response to a bare model.
        return (response.parse(json_in(text)),)
    except ValueError as error:
        response.on_malformed()
        raise ResponseParsingError(_problem(error)) from error


def _problem(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    found = error.errors()[:ERRORS_SHOWN]
    return "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}".removeprefix(": ") for each in found)


def _ask_again(kwargs: dict[str, Any], response: _Response, exception: Exception) -> dict[str, Any]:
    request: Request = kwargs["request"]
    if (text := response.text) is None:
        return {"request": request.with_more_room()}
    said = {"role": "assistant", "content": text or "(nothing)"}
    correction = {"role": "user", "content": f"That cannot be used: {exception.args[0]}\nGive the corrected JSON."}
    return {"request": replace(request, messages=(*request.messages, said, correction))}


_handlers: tuple[Any, Any, Any] = (lambda response_model, kwargs: (response_model, kwargs), _ask_again, _parse)
mode_registry.register(Provider.UNKNOWN, Mode.JSON_SCHEMA, *_handlers)
# It logs each failure as an error, which would be printed; here a failure is raised with its own message.
logging.getLogger("instructor.v2.retry").setLevel(logging.CRITICAL)


async def extract(
    exchange: Exchange,
    request: Request,
    schema: type[Schema],
    check: Callable[[Schema], object] | None,
    retries: int,
    shared: bool,
) -> Schema:
    def parse(text: str) -> Schema:
        value = schema.model_validate_json(text)
        if check:
            check(value)
        return value

    async def complete(request: Request) -> _Response:
        return _Response(await exchange(request, shared), parse, exchange.accountant.note_malformed)

    try:
        parsed: Any = await retry_async(
            complete,
            # Instructor only inspects this class, at length and on every call. `parse` holds the real one.
            object,
            args=(),
            kwargs={"request": request},
            max_retries=retries,
            mode=Mode.JSON_SCHEMA,
            provider=Provider.UNKNOWN,
        )
    except InstructorRetryException as wrapped:
        cause = wrapped.__cause__ or wrapped
    else:
        value: Schema = parsed[0]
        return value
    if isinstance(cause, ResponseParsingError):
        raise Stopped("invalid_output", f"The model gave no usable {request.purpose} reply: {cause.args[0]}")
    raise cause
