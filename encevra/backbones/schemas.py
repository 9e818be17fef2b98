"""How a JSON schema reaches each kind of model."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from encevra.backbones.profile import Profile
from encevra.backbones.request import Message, compact

NAME = "answer"


class _Untitled(GenerateJsonSchema):
    """A field's title only repeats its name, and is paid for in every call."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@lru_cache(maxsize=256)
def json_schema(schema: type[BaseModel]) -> dict[str, Any]:
    return schema.model_json_schema(schema_generator=_Untitled)


def response_format(schema: Mapping[str, Any]) -> dict[str, Any]:
    # Not strict: that mode refuses optional fields and mappings. Every reply is validated here in any case.
    return {"response_format": {"type": "json_schema", "json_schema": {"name": NAME, "schema": schema}}}


def with_note(messages: Sequence[Message], note: str) -> tuple[Message, ...]:
    """Added at the very end, so that a server's cache of the prompt's start stays valid."""
    *earlier, last = messages
    return (*earlier, {**last, "content": f"{last['content']}\n\n{note}"})


def asking_for(
    schema: Mapping[str, Any], messages: Sequence[Message], profile: Profile
) -> tuple[tuple[Message, ...], dict[str, Any]]:
    """The messages and settings of a call that asks for one object."""
    if profile.schemas == "native" or (profile.reading == "steps" and profile.schemas == "grammar"):
        return tuple(messages), response_format(schema)
    if profile.schemas == "tool":
        # The call is asked for and not forced, because models that think refuse a forced call.
        tool = {"type": "function", "function": {"name": NAME, "description": "Give the answer.", "parameters": schema}}
        return with_note(messages, f"Reply by calling the `{NAME}` tool once."), {"tools": [tool]}
    shown = with_note(messages, f"Reply with one JSON object that fits this JSON schema:\n{compact(schema)}")
    return shown, response_format(schema) if profile.schemas == "grammar" else {}
