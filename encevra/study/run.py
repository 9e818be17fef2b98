"""A run's folder, read with no model and no suite."""

import json
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Self

from encevra.errors import InputError
from encevra.evidence.transcript import Transcript
from encevra.files import user_path
from encevra.store.calls import Bill, Call, Journal
from encevra.store.database import Store, open_store
from encevra.store.episodes import Episodes
from encevra.study.expected import AnswerSheet, Expected, expected
from encevra.study.plan import Assignment, CaseLabel, assignments
from encevra.study.results import Result
from encevra.study.study import Study

STORE = "run.sqlite"


class Run:
    def __init__(self, folder: Path, store: Store) -> None:
        self.folder = folder
        self.store = store
        self.episodes = Episodes(store)
        self.journal = Journal(store)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.store.close()

    @cached_property
    def study(self) -> Study:
        return Study.model_validate_json(self._setting("study"))

    @cached_property
    def labels(self) -> tuple[CaseLabel, ...]:
        """The assigned cases."""
        return tuple(CaseLabel.model_validate(label) for label in json.loads(self._setting("cases")))

    @cached_property
    def frozen(self) -> dict[str, str]:
        """The hash of each thing that a resume may not change, by name."""
        return dict(json.loads(self._setting("frozen")))

    @property
    def notes(self) -> tuple[str, ...]:
        """On the assigned cases and their labels."""
        return tuple(json.loads(self._setting("notes") or "[]"))

    @property
    def described(self) -> dict[str, str]:
        """A sentence on each condition and ledger."""
        if stored := self._setting("described"):
            return dict(json.loads(stored))
        from encevra.agents.conditions import DESCRIPTIONS  # only an older run needs the agent code

        return {name: DESCRIPTIONS[name] for name in self.study.conditions if name in DESCRIPTIONS}

    @property
    def is_recent(self) -> bool:
        """False for a run from version 0.1, which has no answer sheets and hashed its suite another way."""
        return "the respondent" in self.frozen

    def assignments(self) -> Iterator[Assignment]:
        return assignments(self.study, self.labels)

    def results(self) -> Iterator[Result]:
        """One for each assigned episode."""
        return map(self.result, self.assignments())

    def result(self, assignment: Assignment) -> Result:
        """An episode that has not run has no verdict, and the stop reason `run_cap`."""
        return self.episode(assignment.episode) or assignment.result(verdict=None, stop_reason="run_cap")

    def episode(self, episode: str) -> Result | None:
        """By id, in the same time whatever the run's size, as are `transcript` and `calls`."""
        stored = self.episodes.result(episode)
        return Result.model_validate_json(stored) if stored else None

    def transcript(self, episode: str) -> Transcript | None:
        return self.episodes.transcript(episode)

    def expected(self, episode: str) -> Expected | None:
        """None for an episode that has not run, and for a run stored without its answer sheets."""
        result = self.episode(episode)
        if result is None or not self.is_recent:
            return None
        sheet = AnswerSheet.model_validate_json(self._setting(f"sheet {result.case}") or "{}")
        return expected(sheet, result, self.transcript(episode))

    def calls(self, episode: str) -> tuple[Call, ...]:
        return self.journal.calls(episode)

    def bill(self) -> Bill:
        return self.journal.bill()

    def write_off(self, episode: str | None = None) -> None:
        """Mark as unknown the spend of an episode, or of all, that went to another machine and never came back."""
        with self.store.transaction():
            for lost, tokens in self.episodes.away().items():
                if episode in (None, lost):
                    self.journal.lose(lost, tokens)
                    self.episodes.take_back(lost)

    def _setting(self, name: str) -> str:
        return self.episodes.setting(name) or ""


def find_run(folder: str | Path) -> Run | None:
    path = user_path(folder) / STORE
    return Run(path.parent, open_store(path, read_only=True)) if path.is_file() else None


def open_run(folder: str | Path) -> Run:
    """For reading. The run may still be going on."""
    if run := find_run(folder):
        return run
    raise InputError(f"{folder} holds no run; give the folder that `encevra compare` wrote")
