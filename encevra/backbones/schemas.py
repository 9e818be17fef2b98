"""How a JSON schema reaches each kind of model."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from encevra.backbones.profile import Profile
from encevra.backbones.request import Message, compact

NAME = "answer"
JSON_MODE = {"response_format": {"type": "json_object"}}
UNNEEDED = ("title", "default", "discriminator")
NAMED_SCHEMAS = ("properties", "$defs", "patternProperties")
VALUES = ("const", "enum", "examples")


@lru_cache(maxsize=256)
def json_schema(schema: type[BaseModel]) -> dict[str, Any]:
    """Without what is paid for in every call and tells the model nothing. A field keeps its description."""
    lean: dict[str, Any] = _lean(schema.model_json_schema())
    for described_by_docstring in (lean, *lean.get("$defs", {}).values()):
        described_by_docstring.pop("description", None)
    return lean


def _lean(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_lean(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    lean = {key: value for key, value in schema.items() if key not in UNNEEDED}
    for key, value in lean.items():
        if key in NAMED_SCHEMAS:  # a field may itself be called "title" or "default"
            lean[key] = {name: _lean(each) for name, each in value.items()}
        elif key not in VALUES:
            lean[key] = _lean(value)
    return lean


def response_format(schema: Mapping[str, Any]) -> dict[str, Any]:
    # Not strict: that mode refuses optional fields and mappings. Every reply is validated here in any case.
    return {"response_format": {"type": "json_schema", "json_schema": {"name": NAME, "schema": schema}}}


def with_note(messages: Sequence[Message], note: str) -> tuple[Message, ...]:
    """Added at the very end, so that a server's cache of the prompt's start stays valid."""
    *earlier, last = messages
    if last.get("cache"):
        return (*messages, {"role": "user", "content": note})
    return (*earlier, {**last, "content": f"{last['content']}\n\n{note}"})


def asking_for(
    schema: Mapping[str, Any], messages: Sequence[Message], profile: Profile, described: bool = False
) -> tuple[tuple[Message, ...], dict[str, Any]]:
    """The messages and settings of a call that asks for one object."""
    if profile.schemas == "grammar" and profile.reading == "steps":
        return tuple(messages), response_format(schema)
    if described:
        # OpenAI refuses JSON mode unless a message has the word.
        named = any("JSON" in (message.get("content") or "") for message in messages)
        sent = tuple(messages) if named else with_note(messages, "Reply with one JSON object.")
        return sent, {} if profile.schemas == "prompt" else JSON_MODE
    if profile.schemas == "native":
        return tuple(messages), response_format(schema)
    if profile.schemas == "tool":
        # The call is asked for and not forced, because models that think refuse a forced call.
        tool = {"type": "function", "function": {"name": NAME, "description": "Give the answer.", "parameters": schema}}
        return with_note(messages, f"Reply by calling the `{NAME}` tool once."), {"tools": [tool]}
    shown = with_note(messages, f"Reply with one JSON object that fits this JSON schema:\n{compact(schema)}")
    return shown, response_format(schema) if profile.schemas == "grammar" else {}
