"""A study with its files read in: all that a process needs to run its episodes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from encevra.agents.conditions import CONDITIONS, DESCRIPTIONS, known_probes
from encevra.agents.probe import AgentArm, Probe, defined_in
from encevra.errors import InputError
from encevra.files import read_text
from encevra.study.study import Study

_LEDGERS = {
    "record-set": "The model reports events and exclusions across the records, and code decides.",
    "record": "The model judges each record by itself, and code decides.",
    "condition": "The model gives one status for each condition, and code decides.",
    "direct": "The agent's own answer is released as it is.",
}


@dataclass(frozen=True)
class LoadedCondition:
    probes: tuple[Probe, ...]
    agent: AgentArm | None
    prompts: dict[str, str]

    @cached_property
    def own(self) -> frozenset[str]:
        """The names of the user's probes and agent."""
        built_in = [item for condition in CONDITIONS.values() for item in condition]
        return frozenset(item.name for item in (*self.probes, self.agent) if item and item not in built_in)


@dataclass(frozen=True)
class LoadedStudy:
    study: Study
    code_files: dict[str, str]
    prompts: dict[str, str]
    variants: dict[str, dict[str, str]]
    given: tuple[Probe | AgentArm, ...] = ()
    """Passed as objects rather than in a file."""

    @classmethod
    def of(cls, study: Study, given: Sequence[Probe | AgentArm] = ()) -> Self:
        def read(paths: dict[str, str]) -> dict[str, str]:
            return {name: read_text(Path(path)) for name, path in paths.items()}

        code_files = read({path: path for path in (*study.probes, *study.agents)})
        variants = {name: read(paths) for name, paths in study.prompt_variants.items()}
        return cls(study, code_files, read(study.prompts), variants, tuple(given))

    def __reduce__(self) -> tuple[Any, ...]:
        # Another machine gets the code files as text, and runs them itself.
        return type(self), (self.study, self.code_files, self.prompts, self.variants, self.given)

    @cached_property
    def conditions(self) -> dict[str, LoadedCondition]:
        known = self._known()
        parts = {**{name: (item,) for name, item in known.items()}, **dict.fromkeys(self.variants, ()), **CONDITIONS}
        found = {}
        for condition in self.study.conditions:
            names = self.study.parts(condition)
            if unknown := [name for name in names if name not in parts]:
                raise InputError(
                    f"there is no condition or probe named {unknown[0]!r}; the conditions are "
                    f"{', '.join([*CONDITIONS, *self.study.compositions, *self.variants])}, "
                    f"and the probes and agents are {', '.join(known)}"
                )
            items = [item for name in names for item in parts[name]]
            agents = [item for item in items if isinstance(item, AgentArm)]
            if len(agents) > 1:
                raise InputError(f"the condition {condition} names two agents; an arm has one")
            prompts = self.prompts | {key: text for name in names for key, text in self.variants.get(name, {}).items()}
            probes = tuple(item for item in items if isinstance(item, Probe))
            found[condition] = LoadedCondition(probes, agents[0] if agents else None, prompts)
        return found

    def described(self) -> dict[str, str]:
        """A sentence on each condition and ledger; for users' own code, the first line of its docstring."""
        known = self._known()

        def words(name: str) -> str:
            if name in self.variants:
                return f"Replaces the prompts {', '.join(self.variants[name])}."
            return DESCRIPTIONS.get(name) or (known[name].run.__doc__ or f"Runs {name}.").strip().partition("\n")[0]

        conditions = {name: " ".join(map(words, self.study.parts(name))) for name in self.study.conditions}
        return conditions | {name: _LEDGERS[name] for name in self.study.ledgers}

    def _known(self) -> dict[str, Probe | AgentArm]:
        known: dict[str, Probe | AgentArm] = dict(known_probes())
        from_files = {path: defined_in(text, path) for path, text in self.code_files.items()}
        if empty := [path for path, items in from_files.items() if not items]:
            raise InputError(f"{empty[0]} defines no probe or agent; use @encevra.probe or @encevra.agent")
        for item in (*(item for items in from_files.values() for item in items.values()), *self.given):
            if item.name in CONDITIONS or known.setdefault(item.name, item).source != item.source:
                raise InputError(f"the name {item.name} is taken by another probe or condition; rename it")
        if taken := self.variants.keys() & {*known, *CONDITIONS, *self.study.compositions}:
            raise InputError(f"the name {min(taken)} is taken by a probe or condition; rename the prompt variant")
        return known
