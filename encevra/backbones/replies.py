"""Reading a reply. Wrapping is taken off; nothing is ever repaired."""

import json
import math
import re
from collections.abc import Sequence

from encevra.documents.sentences import words_in
from encevra.store.calls import ModelReply

ENOUGH_MASS = 0.5
THINKING_MARKS = (("<think>", "</think>"), ("[THINK]", "[/THINK]"))
_FENCED = re.compile(r"```(?:json)?\s*\{", re.IGNORECASE)


def finished_text(reply: ModelReply, stops: Sequence[str] = ()) -> str | None:
    """The answer without the model's thinking, up to the first of `stops`; None if the model was cut off before."""
    if (text := without_thinking(reply.text)) is None:
        return None
    if ends := [text.index(stop) for stop in stops if stop in text]:
        return text[: min(ends)].strip()
    return None if reply.cut_off else text


def without_thinking(text: str) -> str | None:
    """None if the thinking never ended."""
    text = text.strip()
    for start, end in THINKING_MARKS:
        # Some chat templates open the block themselves, so that the reply holds only its end.
        if end in text and not _only_quoted(end, text):
            return text.partition(end)[2].strip()
        if text.startswith(start):
            return None
    return text


def shows_thinking(reply: ModelReply) -> bool:
    apart = any(map(reply.message.get, ("reasoning_content", "reasoning_details", "thinking_blocks")))
    return apart or without_thinking(reply.text) != reply.text.strip()


def _only_quoted(mark: str, text: str) -> bool:
    """Whether a reply that starts as JSON has the mark only inside that JSON, where a document's words may stand."""
    if not text.startswith(("{", "```")):
        return False
    try:
        return mark not in text[json.JSONDecoder().raw_decode(text, text.index("{"))[1] :]
    except (ValueError, RecursionError):
        return False


def json_in(text: str) -> str:
    """The one JSON object in a reply, whatever fence or sentence is around it. Raises ValueError without one."""
    fenced = None if text.startswith("{") else _FENCED.search(text)
    start = fenced.end() - 1 if fenced else text.find("{")
    if start < 0:
        raise ValueError("the reply holds no JSON object")
    try:
        end = json.JSONDecoder().raw_decode(text, start)[1]
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None
    if '{"' in "".join(text[end:].split()):
        raise ValueError("the reply holds more than one JSON object")
    return text[start:end]


def probabilities(reply: ModelReply, options: Sequence[str]) -> dict[str, float]:
    """From the first token. With little of the mass on the options it is left as it is, so that doubt shows."""
    mass = dict.fromkeys(options, 0.0)
    for token, logprob in reply.logprobs:
        if option := _begun_by(token, options):
            mass[option] += math.exp(min(logprob, 0))
    total = sum(mass.values())
    return {option: share / total for option, share in mass.items()} if total >= ENOUGH_MASS else mass


def named(reply: ModelReply, options: Sequence[str]) -> dict[str, float]:
    """1 for the option that the reply starts with; all 0 if there is none."""
    said = _words(without_thinking(reply.text) or "")
    fitting = [option for option in options if f"{said} ".startswith(f"{_words(option)} ")]
    chosen = max(fitting, key=len, default=None)
    return {option: float(option == chosen) for option in options}


def _words(text: str) -> str:
    return " ".join(words_in(text.casefold()))


def _begun_by(token: str, options: Sequence[str]) -> str | None:
    start = token.strip().casefold()
    whole = [option for option in options if option.casefold() == start]
    fitting = whole or [option for option in options if len(start) > 1 and option.casefold().startswith(start)]
    return fitting[0] if len(fitting) == 1 else None
