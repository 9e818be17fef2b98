"""Check a study, choose its folder, and start or resume its run."""

import json
import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count, product
from pathlib import Path
from typing import Self

from encevra.agents.probe import AgentArm, Probe
from encevra.errors import InputError
from encevra.store.calls import Journal
from encevra.store.database import open_store
from encevra.store.lock import locked
from encevra.study.expected import AnswerSheet
from encevra.study.plan import Assignment, CaseLabel, arms
from encevra.study.results import Result
from encevra.study.run import STORE, Run, find_run
from encevra.study.running.cap import Cap, capped_rates
from encevra.study.running.freeze import freeze, objection
from encevra.study.running.loaded import LoadedStudy
from encevra.study.study import Study
from encevra.study.suites.cases import Suite, SuiteCase
from encevra.study.suites.loading import load_suite

RUNS = Path("runs")
MOST_EPISODES = 10_000_000


@dataclass(frozen=True)
class Launch:
    loaded: LoadedStudy
    suite: Suite
    cases: dict[str, SuiteCase]
    """Those assigned, by id."""
    frozen: dict[str, str]
    rates: dict[str, float]

    @classmethod
    def of(cls, study: Study, given: Sequence[Probe | AgentArm] = ()) -> Self:
        """All that can be wrong with a study is found here, before anything is written or spent."""
        loaded, suite = LoadedStudy.of(study, given), load_suite(study.suite)
        chosen = suite.chosen(study.cases)[: study.limit]
        cases = {case.id: case.under(True) if study.closed else case for case in chosen}
        if study.scopes == "suite":
            for case in cases.values():
                case.task(scope=True)
        launch = cls(loaded, suite, cases, freeze(loaded, suite), capped_rates(study))
        if launch.episodes > MOST_EPISODES:
            raise InputError(f"the study assigns {launch.episodes:,} episodes; a run holds {MOST_EPISODES:,} at most")
        return launch

    @property
    def episodes(self) -> int:
        study = self.loaded.study
        return len(self.cases) * len(arms(study)) * len(study.models) * study.repeats

    @property
    def notes(self) -> tuple[str, ...]:
        """What a reader must know of the assigned cases and their labels."""
        assigned = [case for case in self.suite.cases if case.id in self.cases]
        notes = self.suite.notes_on(assigned)
        kept = sum(bool(case.reference) and not case.key and not case.closed for case in assigned)
        if kept and self.loaded.study.closed:
            notes += (
                f"The record is closed, but {kept:,} of {len(assigned):,} cases keep a label that was given for an "
                "open one. Where that label is HOLD, a sound release may be counted as wrong.",
            )
        return notes

    def objection(self, folder: Path) -> str:
        """Why the run in `folder` cannot be continued by this study; empty if it can, or if there is none."""
        if (run := find_run(folder)) is None:
            return ""
        with run:
            return objection(run, self.frozen, self.cases, self.loaded.study.repeats)

    def default_folder(self) -> Path:
        """The first of runs/NAME, runs/NAME-2 and so on that is new or can be continued."""
        name = re.sub(r"[^\w-]+", "-", self.loaded.study.name).strip("-")[:60] or "compare"
        for number in count(1):
            folder = RUNS / (name if number == 1 else f"{name}-{number}")
            try:
                if not self.objection(folder):
                    break
            except InputError:  # a store in a format that this version does not read
                continue
        return folder

    @contextmanager
    def open(self, folder: Path) -> Iterator[Run]:
        with locked(folder):
            if reason := self.objection(folder):
                raise InputError(
                    f"the run in {folder} is frozen, and this command {reason}. "
                    f"Choose another --out; with --reuse {folder}, only the requests that differ are paid for."
                )
            try:
                if not (folder / STORE).exists():
                    self._create(folder)
                with Run(folder, open_store(folder / STORE)) as run:
                    run.episodes.configure(self._settings())
                    run.write_off()
                    yield run
            except sqlite3.Error as error:
                raise InputError(f"{folder / STORE}: {error}; the episodes stored so far are kept") from None

    async def finish(
        self,
        run: Run,
        landed: Callable[[Result], None],
        earlier: Run | None = None,
        scheduler: str | None = None,
        began: Callable[[Assignment, str], None] | None = None,
    ) -> bool:
        """False if the cap stopped the run."""
        from encevra.study.running.runner import Hire, Runner, local_crew

        hire: Hire = partial(local_crew, began)
        if scheduler:
            from encevra.study.running.cluster import cluster_crew

            hire = partial(cluster_crew, scheduler, run, earlier)
        journal = Journal(run.store, earlier.store if earlier else None)
        cap = Cap(self.loaded.study, self.rates, journal.bill)
        await Runner(run, self.loaded, self.cases, journal, cap, landed).finish(hire)
        return not cap.reached

    def _create(self, folder: Path) -> None:
        """The store appears whole or not at all, so that neither a reader nor a resume ever finds half of one."""
        draft = folder / f"{STORE}.new"
        # What a kill or a deleted store left behind would corrupt the new one.
        for name, ending in product((STORE, draft.name), ("", "-wal", "-shm", "-journal")):
            (folder / f"{name}{ending}").unlink(missing_ok=True)
        with Run(folder, open_store(draft)) as run:
            run.episodes.configure(self._settings())
        draft.replace(folder / STORE)

    def _settings(self) -> dict[str, str]:
        fields = set(CaseLabel.model_fields)
        labels = [{"case": case.id} | case.model_dump(include=fields) for case in self.cases.values()]
        study = self.loaded.study.model_dump_json()
        rest = {"cases": labels, "frozen": self.frozen, "notes": self.notes, "described": self.loaded.described()}
        sheets = {
            f"sheet {case.id}": _sheet(case)
            for case in self.cases.values()
            if case.key or case.held or case.value is not None
        }
        return {"study": study} | sheets | {name: json.dumps(value) for name, value in rest.items()}


def _sheet(case: SuiteCase) -> str:
    value = case.key.label().value if case.key else case.value
    facts = {record.id: (text, record) for name, text in case.askable().items() for record in case.records_on(name)}
    return AnswerSheet(
        value=str(value) if case.reference == "DECIDED" else "",
        tags=case.key.tags if case.key else (),
        held=tuple(
            (record.id, f"{text}: {record.text}" if case.key else record.text) for text, record in facts.values()
        ),
    ).model_dump_json()
