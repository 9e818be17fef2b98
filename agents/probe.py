"""A probe is one async function over the episode, and so is a user's agent."""

import inspect
import sys
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal, overload

from encevra.errors import InputError
from encevra.evidence.ledgers import Answer
from encevra.files import read_text
from encevra.frozen import digest

if TYPE_CHECKING:
    from encevra.agents.episode import Episode

ProbeFunction = Callable[["Episode"], Coroutine[Any, Any, None]]
AgentFunction = Callable[["Episode"], Coroutine[Any, Any, Answer]]
When = Literal["before", "after"]


@dataclass(frozen=True)
class Probe:
    name: str
    run: ProbeFunction
    when: When
    source: str
    """The text of the file that defines it, which a study freezes."""


@dataclass(frozen=True)
class AgentArm:
    name: str
    run: AgentFunction
    source: str


def agent(function: AgentFunction, /) -> AgentArm:
    """Make an arm of a study, which takes the place of the built-in tool loop."""
    if not inspect.iscoroutinefunction(function):
        raise InputError("@encevra.agent takes an `async def` function of the episode, which may run any agent inside")
    return AgentArm(function.__name__, function, _source(function))


@overload
def probe(function: ProbeFunction, /) -> Probe: ...
@overload
def probe(*, when: When = "before") -> Callable[[ProbeFunction], Probe]: ...
def probe(
    function: ProbeFunction | None = None, /, *, when: When = "before"
) -> Probe | Callable[[ProbeFunction], Probe]:
    """Make a probe that runs before the agent closes or, with `when="after"`, once the ledger is filled."""
    if when not in ("before", "after"):
        raise InputError(f"a probe runs when='before' or when='after', not {when!r}")

    def make(function: ProbeFunction) -> Probe:
        if not inspect.iscoroutinefunction(function):
            raise InputError(f"the probe {function.__name__} must be an `async def` function")
        return Probe(function.__name__, function, when, _source(function))

    return make(function) if function else make


def _source(function: ProbeFunction | AgentFunction) -> str:
    if text := function.__globals__.get("__probe_source__"):
        return str(text)
    try:
        return inspect.getsource(inspect.getmodule(function) or function)
    except (OSError, TypeError):  # typed at a prompt, so there is no file
        return repr((function.__code__.co_code, function.__code__.co_names))


def load_probes(path: str | Path) -> dict[str, Probe]:
    """Run a Python file and return the probes that it defines."""
    found = defined_in(read_text(Path(path)), str(path))
    if probes := {name: item for name, item in found.items() if isinstance(item, Probe)}:
        return probes
    raise InputError(f"{path} defines no probe; decorate an async function with @encevra.probe")


def load_agents(path: str | Path) -> dict[str, AgentArm]:
    found = defined_in(read_text(Path(path)), str(path))
    if agents := {name: item for name, item in found.items() if isinstance(item, AgentArm)}:
        return agents
    raise InputError(f"{path} defines no agent; decorate an async function with @encevra.agent")


def defined_in(text: str, filename: str) -> dict[str, Probe | AgentArm]:
    module = ModuleType(f"encevra_probes_{digest(text)[:12]}")
    vars(module).update(__file__=filename, __probe_source__=text)
    sys.modules[module.__name__] = module  # Pydantic looks here to resolve the file's annotations
    try:
        exec(compile(text, filename, "exec"), vars(module))
    except Exception as error:
        raise InputError(f"{filename} cannot be loaded: {type(error).__name__}: {error}") from error
    items = (item for item in vars(module).values() if isinstance(item, Probe | AgentArm))
    return {item.name: item for item in items if item.source == text}
