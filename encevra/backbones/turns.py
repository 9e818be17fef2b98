"""Messages in the form that a provider takes."""

from itertools import groupby
from typing import Any

from encevra.backbones.request import Request

MOST_CACHE_MARKS = 4
CACHE_CONTROL = {"cache_control": {"type": "ephemeral"}}


def turns(request: Request, marks_cache: bool) -> list[dict[str, Any]]:
    """A run of user messages becomes one, since many chat templates refuse two in a row."""
    marked = _shared_prefixes(request) if marks_cache else []
    sent = []
    for role, group in groupby(enumerate(request.messages), lambda each: each[1]["role"]):
        run = list(group)
        for turn in [run] if role in ("user", "system") else [[each] for each in run]:
            message = {key: value for key, value in turn[0][1].items() if key != "cache"}
            if any(index in marked for index, _ in turn):
                message["content"] = [
                    {"type": "text", "text": each["content"]} | (CACHE_CONTROL if index in marked else {})
                    for index, each in turn
                    if each["content"]
                ]
            elif len(turn) > 1:
                message["content"] = "\n\n".join(each["content"] for _, each in turn)
            sent.append(message)
    return sent


def _shared_prefixes(request: Request) -> list[int]:
    """The messages at which they end. Anthropic ignores, at no charge, a prefix that is too short to keep."""
    messages = request.messages
    marked = [index for index, message in enumerate(messages) if message.get("cache")]
    if not marked and messages[0]["role"] == "system":
        marked = [0]  # tools stand before it, and are kept with it
    if request.tools and len(messages) - 1 not in marked:
        marked.append(len(messages) - 1)  # the loop's next turn extends this one
    return [index for index in marked if messages[index].get("content")][-MOST_CACHE_MARKS:]
