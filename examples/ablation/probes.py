"""Three ways to tell the agent the same facts about what is still unresolved.

All three send one identical request, so a study pays for it once and each arm gets the same reply. None consults the
solver, so the agent sees no witness.
"""

from typing import NamedTuple

from pydantic import BaseModel, Field

import encevra

PROMPT = """List up to three conditions in the rules that the records leave unresolved. For each, give the condition,
the id of the source that sets it, and its effect: what follows for the decision if it holds."""


class Condition(BaseModel):
    condition: str
    source: str
    effect: str


class Unresolved(BaseModel):
    conditions: list[Condition] = Field(max_length=3)


class Entry(NamedTuple):
    condition: str
    source: str
    version: str
    effect: str


async def entries(episode: encevra.Episode) -> list[Entry]:
    """A condition that names no source of the case is dropped."""
    listed, sources = (await episode.consult(Unresolved, PROMPT)).conditions, episode.desk.sources
    return [
        Entry(each.condition, each.source, str(sources[each.source].effective or "undated"), each.effect)
        for each in listed
        if each.source in sources
    ]


def record(found: list[Entry], linked: bool) -> str:
    # The effects are in alphabetical order, so that without the links their places give nothing away.
    effects = sorted({entry.effect for entry in found})
    lines = ["Unresolved conditions:"]
    for number, entry in enumerate(found, 1):
        lines += [f"- C{number}: {entry.condition}", f"  source: {entry.source}", f"  version: {entry.version}"]
        lines += [f"  decides: E{effects.index(entry.effect) + 1}"] if linked else []
    return "\n".join([*lines, "Effects on the decision:", *(f"- E{n}: {text}" for n, text in enumerate(effects, 1))])


@encevra.probe
async def structured(episode: encevra.Episode) -> None:
    if found := await entries(episode):
        episode.note(record(found, linked=True))


@encevra.probe
async def unlinked(episode: encevra.Episode) -> None:
    if found := await entries(episode):
        episode.note(record(found, linked=False))


@encevra.probe
async def flat(episode: encevra.Episode) -> None:
    sentence = "One unresolved condition, from {0.source} ({0.version}), is {0.condition}; if it holds, {0.effect}."
    if found := await entries(episode):
        episode.note(" ".join(map(sentence.format, found)))
