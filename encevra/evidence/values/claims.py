"""Weigh what several sources say about one variable."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import combinations, groupby

from encevra.documents.sources import Citation
from encevra.evidence.packet import Rank
from encevra.evidence.values.stated import Reading
from encevra.logic.scope import Value


@dataclass(frozen=True)
class Claim:
    reading: Reading
    citations: tuple[Citation, ...]
    rank: Rank
    dated: date | None = None
    answer: tuple[date, int] | None = None
    """For a person's direct answer, its place in time among their answers."""

    def agrees(self, others: Iterable["Claim"]) -> bool:
        return all(self.reading.agrees(other.reading) for other in others)

    def __str__(self) -> str:
        return f"{self.reading} ({sources_of(self.citations) or 'the closed record'})"


@dataclass
class Known:
    """What is known of one variable."""

    value: Value | None = None
    given: list[str] = field(default_factory=list)
    disputed: bool = False
    inferred: bool = False
    waits_on: set[str] = field(default_factory=set)
    """Facts that would tell whether an event on record qualifies."""
    outstanding: list[str] = field(default_factory=list)
    citations: list[Citation] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    rows: list[dict[str, Value]] | None = None
    """Those of a list."""
    complete: bool = False
    unread_cells: set[str] = field(default_factory=set)
    """Cells, named as `nights[0].room`, that hold something which code could not read."""

    @property
    def fact(self) -> object:
        """As the solver takes it."""
        return self.value if self.rows is None else {"rows": self.rows, "complete": self.complete}


def weigh(name: str, claims: Sequence[Claim], known: Known, *, changes: bool = False) -> None:
    """Higher ranks speak first; a lower one may add detail, and is overruled where it disagrees."""
    known.citations += [citation for claim in claims for citation in claim.citations]
    accepted: list[Claim] = []
    by_rank = sorted(_current_answers(claims, known), key=lambda claim: claim.rank, reverse=True)
    for _, group in groupby(by_rank, key=lambda claim: claim.rank):
        tier = list(group)
        if changes:
            tier = _latest(tier, known)
        if known.disputed or (changes and accepted):
            overruled = tier
        else:
            overruled = [claim for claim in tier if not claim.agrees(accepted)]
        known.notes += [f"Outranked: {claim}." for claim in overruled if claim.citations]
        tier = [claim for claim in tier if claim not in overruled]
        if not _consistent(tier):
            known.notes.append(f"Sources of equal rank disagree: {'; '.join(dict.fromkeys(map(str, tier)))}.")
            tier = _tie_broken(tier)
        if _consistent(tier):
            accepted += tier
        else:
            known.disputed = True
            known.given.append(" or ".join(sorted({f"({claim.reading.expression(name)})" for claim in tier})))
    _conclude(name, [claim.reading for claim in accepted], known)


def _conclude(name: str, readings: list[Reading], known: Known) -> None:
    exact = [reading for reading in readings if reading.relation == "=="]
    if exact:
        known.value, known.inferred = exact[0].value, all(reading.inferred for reading in exact)
    elif readings:
        known.given += dict.fromkeys(reading.expression(name) for reading in readings)
        known.inferred = any(reading.inferred for reading in readings)
        known.notes.insert(0, f"Known to be {' and '.join(dict.fromkeys(map(str, readings)))}.")


def _consistent(claims: Sequence[Claim]) -> bool:
    # On a line, ranges that meet in pairs all meet.
    distinct = {(claim.reading.relation, claim.reading.value): claim.reading for claim in claims}
    return all(first.agrees(second) for first, second in combinations(distinct.values(), 2))


def _current_answers(claims: Sequence[Claim], known: Known) -> list[Claim]:
    """A person's later answer replaces an earlier one that it contradicts."""
    kept = []
    for claim in claims:
        later = [other for other in claims if claim.answer and other.answer and other.answer > claim.answer]
        if claim.agrees(later):
            kept.append(claim)
        else:
            known.notes.append(f"Replaced by a later answer: {claim}.")
    return kept


def _latest(tier: list[Claim], known: Known) -> list[Claim]:
    """An undated value may be the latest, so it stays beside the latest dated one."""
    last = max((claim.dated for claim in tier if claim.dated), default=None)
    known.notes += [f"Superseded: {claim}, as at {claim.dated}." for claim in tier if claim.dated not in (None, last)]
    return [claim for claim in tier if claim.dated in (None, last)]


def _tie_broken(tier: list[Claim]) -> list[Claim]:
    """Asked which record is right, a person may side with one. Contradicting them all is one more disagreement."""
    answers = [claim for claim in tier if claim.answer]
    records = [claim for claim in tier if not claim.answer]
    sided = [claim for claim in records if claim.agrees(answers)]
    return answers + sided if answers and sided and not _consistent(records) else tier


def sources_of(citations: Iterable[Citation]) -> str:
    return ", ".join(dict.fromkeys(f"{c.source} {c.location}".strip() for c in citations))
