"""Every prompt, as a strict Jinja file.

A file is a conversation: a line `--- system`, `--- user` or `--- assistant` starts a message, and a file with no such
line is one user message. The file is split before it is rendered, so a document cannot start a message of its own.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import SandboxedEnvironment

from encevra.errors import InputError

Messages = list[dict[str, Any]]

_ROLE = re.compile(r"^--- (system|user|assistant)\n", re.MULTILINE)
# A server would read `<|im_end|>` in a document as the end of the message, and a model `</source>` as the source's end.
_MARKUP = re.compile(r"<(?=\||/?source\b|/?think>)")


def _as_text(value: object) -> object:
    return _MARKUP.sub("< ", value) if isinstance(value, str) else value


_ENVIRONMENT = SandboxedEnvironment(
    undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True, finalize=_as_text
)


@cache
def _shipped() -> dict[str, str]:
    folder = Path(__file__).parent
    return {
        path.relative_to(folder).with_suffix("").as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(folder.rglob("*.jinja"))
    }


@lru_cache(maxsize=256)
def _compile(name: str, text: str) -> tuple[tuple[str, jinja2.Template], ...]:
    opening, *rest = _ROLE.split(text)
    sections = zip(rest[::2], rest[1::2], strict=True) if rest else [("user", opening)]
    try:
        return tuple((role, _ENVIRONMENT.from_string(body)) for role, body in sections)
    except jinja2.TemplateSyntaxError as error:
        raise InputError(f"the prompt {name} is not valid Jinja: {error.message}") from None


def prompt_texts(overrides: Mapping[str, str] | None = None) -> dict[str, str]:
    """The text of every prompt, with a study's replacements checked and in place."""
    for name, text in (overrides or {}).items():
        if name not in _shipped():
            raise InputError(f"there is no prompt named {name!r}; the prompts are {', '.join(_shipped())}")
        _compile(name, text)
    return {**_shipped(), **(overrides or {})}


def conversation(name: str, values: Mapping[str, object], overrides: Mapping[str, str] | None = None) -> Messages:
    text = (overrides or {}).get(name) or _shipped()[name]
    try:
        return [{"role": role, "content": body.render(values).strip()} for role, body in _compile(name, text)]
    except jinja2.TemplateError as error:
        raise InputError(f"the prompt {name} cannot be filled: {error}; it is given {', '.join(values)}") from None


def render(name: str, /, **values: object) -> str:
    """A prompt as one text."""
    return "\n\n".join(message["content"] for message in conversation(name, values))
