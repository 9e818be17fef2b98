"""A suite and its cases. Only `SuiteCase.task` and the respondent's replies ever reach an agent."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from pydantic import Field

from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.evidence.ledgers import Outcome
from encevra.evidence.transcript import Task
from encevra.frozen import Frozen, digest
from encevra.logic.scope import Contract
from encevra.study.results import LABELS
from encevra.study.suites.reference import AnswerKey

NEED_TAGS = (
    "agent_completed",
    "agent_unsupported",
    "completed",
    "unsupported",
    "gap",
    "gap_found",
    "needed",
    "acquired",
    "exposed",
    "needless_ops",
)
"""The fields of a score that questions, documents and labels alone cannot give."""


class Topic(Frozen):
    """One thing that the respondent of a plain case knows."""

    text: str
    record: str
    """The id of the held record that states it."""


class SuiteCase(Frozen):
    id: str
    family: str
    stratum: str = ""
    variant: str = ""
    question: str
    contract: Contract = "single"
    closed: bool = False
    as_of: date | None = None
    sources: tuple[Source, ...]
    """The first packet and the catalog."""
    complete: tuple[Source, ...]
    """The complete admissible packet, for the delivery control."""
    held: tuple[Source, ...] = ()
    """The records that the respondent gives when asked."""
    reference: Outcome | None
    """None for a missing or unresolved label."""
    value: Decimal | date | None = None
    """The amount or date of a plain case whose reference is DECIDED."""
    key: AnswerKey | None = None
    """None for a case that is only a question, documents and a label."""
    topics: dict[str, Topic] = Field(default={})
    enough: tuple[tuple[str, ...], ...] = ()
    """For a plain case: each set of topics whose answers would decide it."""

    def task(self, full: bool = False, scope: bool = False) -> Task:
        """What the agent is given; with `scope`, also the suite's scope for the rules that it is shown."""
        supplied = None
        if scope:
            if self.key is None:
                raise InputError(f"case {self.id} has only a label, so its suite cannot supply a scope")
            supplied = self.key.scope if full else self.key.shown_scope
        return Task(
            question=self.question,
            sources=self.complete if full else self.sources,
            scope=supplied,
            scope_author="suite",
            closed=self.closed,
            as_of=self.as_of,
            contract=self.contract,
        )

    def under(self, closed: bool) -> "SuiteCase":
        """Under one convention for silence in the record. A computed reference follows it; a label stays."""
        if self.closed == closed:
            return self
        key = self.key and self.key.model_copy(update={"closed": closed})
        reference = key.label().verdict if key and self.reference else self.reference
        return self.model_copy(update={"closed": closed, "key": key, "reference": reference})

    def askable(self) -> dict[str, str]:
        """What a question may be about, by name, whether or not the respondent knows it."""
        if self.key is None:
            return {name: topic.text for name, topic in self.topics.items()}
        return {name: variable.text for name, variable in self.key.scope.variables.items()}

    def records_on(self, name: str) -> list[Source]:
        """The held records that state it; failing those, the ones that it is worked out from."""
        if self.key is None:
            return [record for record in self.held if record.id == self.topics[name].record]
        for wanted in ({name}, self.key.scope.reach([name])):
            stating = {tag.source for tag in self.key.tags if tag.kind != "rule" and wanted & set(tag.variables)}
            if records := [record for record in self.held if record.id in stating]:
                return records
        return []


class Baseline(Frozen):
    """A way to answer with no model, which gives the scale of a suite's results."""

    text: str
    guesses: dict[str, Outcome]
    """By case."""


class Suite(Frozen):
    name: str
    cases: tuple[SuiteCase, ...]
    notes: tuple[str, ...] = ()
    """What a reader of results should know: rows left out, and how labels were read."""
    baseline: Baseline | None = None
    tuned: frozenset[str] = frozenset()
    """The families that prompts or code were tuned on."""

    def chosen(self, names: Sequence[str]) -> tuple[SuiteCase, ...]:
        """The cases with these ids or families; all of them if none is named."""
        if unknown := set(names) - {name for case in self.cases for name in (case.id, case.family)}:
            raise InputError(f"{self.name} has no case or family {min(unknown)!r}; `encevra suite` lists them")
        return tuple(case for case in self.cases if not names or case.id in names or case.family in names)

    def notes_on(self, cases: Sequence[SuiteCase]) -> tuple[str, ...]:
        """The notes, and the baseline's score on these cases."""
        notes, families = self.notes, {case.family for case in cases}
        if tuned := len(families & self.tuned):
            notes += (
                f"{tuned:,} of these {len(families):,} families were tuned on, so results may flatter the prompts.",
            )
        if self.baseline is None:
            return notes
        right = [self.baseline.guesses[case.id] == case.reference for case in cases if case.reference]
        return *notes, f"{self.baseline.text} is right on {sum(right):,} of these {len(right):,} labelled cases."

    @property
    def unavailable(self) -> tuple[str, ...]:
        """The fields of a score that no case of this suite can give, and LABELS if it has none."""
        if any(case.key for case in self.cases):
            return ()
        return NEED_TAGS if any(case.reference for case in self.cases) else (*NEED_TAGS, LABELS)

    def digest(self) -> str:
        """Of the cases alone, so that a suite may be moved or renamed."""
        # A catalog that every case shares is hashed once.
        sources = {id(source): source for case in self.cases for source in case.sources + case.complete}
        hashes = {identity: source.digest() for identity, source in sources.items()}
        return digest(
            "".join(
                digest(
                    case.model_dump_json(exclude={"sources", "complete"})
                    + "|".join("".join(hashes[id(each)] for each in part) for part in (case.sources, case.complete))
                )
                for case in self.cases
            )
        )
