"""A study with its files read in: all that a process needs to run its episodes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from encevra.agents.conditions import CONDITIONS
from encevra.agents.probe import Probe, known_probes, probes_in
from encevra.errors import InputError
from encevra.files import read_text
from encevra.study.study import Study


@dataclass(frozen=True)
class LoadedStudy:
    study: Study
    probe_files: dict[str, str]
    prompts: dict[str, str]
    given: tuple[Probe, ...] = ()
    """Probes passed as objects rather than in a file."""

    @classmethod
    def of(cls, study: Study, given: Sequence[Probe] = ()) -> Self:
        probe_files = {path: read_text(Path(path)) for path in study.probes}
        prompts = {name: read_text(Path(path)) for name, path in study.prompts.items()}
        return cls(study, probe_files, prompts, tuple(given))

    def __reduce__(self) -> tuple[Any, ...]:
        # Another machine gets the probe files as text, and runs them itself.
        return type(self), (self.study, self.probe_files, self.prompts, self.given)

    @cached_property
    def probes(self) -> dict[str, tuple[Probe, ...]]:
        """By condition."""
        known = known_probes()
        from_files = [item for path, text in self.probe_files.items() for item in probes_in(text, path).values()]
        for item in (*from_files, *self.given):
            if item.name in CONDITIONS or known.setdefault(item.name, item).source != item.source:
                raise InputError(f"the name {item.name} is taken by another probe or condition; rename the probe")
        parts = {**{name: (item,) for name, item in known.items()}, **CONDITIONS}
        found = {}
        for condition in self.study.conditions:
            if unknown := [name for name in self.study.parts(condition) if name not in parts]:
                raise InputError(
                    f"there is no condition or probe named {unknown[0]!r}; the conditions are "
                    f"{', '.join([*CONDITIONS, *self.study.compositions])}, and the probes are {', '.join(known)}"
                )
            found[condition] = tuple(item for name in self.study.parts(condition) for item in parts[name])
        return found
