"""Weigh what several sources say about one variable."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import combinations, groupby

from encevra.documents.sources import Citation
from encevra.evidence.packet import Rank
from encevra.evidence.stated import Reading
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
class Finding:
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


def weigh(name: str, claims: Sequence[Claim], finding: Finding, *, changes: bool = False) -> None:
    """Higher ranks speak first; a lower one may add detail, and is overruled where it disagrees."""
    finding.citations += [citation for claim in claims for citation in claim.citations]
    accepted: list[Claim] = []
    by_rank = sorted(_current_answers(claims, finding), key=lambda claim: claim.rank, reverse=True)
    for _, group in groupby(by_rank, key=lambda claim: claim.rank):
        tier = list(group)
        if changes:
            tier = _latest(tier, finding)
        if finding.disputed or (changes and accepted):
            overruled = tier
        else:
            overruled = [claim for claim in tier if not claim.agrees(accepted)]
        finding.notes += [f"Outranked: {claim}." for claim in overruled if claim.citations]
        tier = [claim for claim in tier if claim not in overruled]
        if not _consistent(tier):
            finding.notes.append(f"Sources of equal rank disagree: {'; '.join(dict.fromkeys(map(str, tier)))}.")
            tier = _tie_broken(tier)
        if _consistent(tier):
            accepted += tier
        else:
            finding.disputed = True
            finding.given.append(" or ".join(sorted({f"({claim.reading.expression(name)})" for claim in tier})))
    _conclude(name, [claim.reading for claim in accepted], finding)


def _conclude(name: str, readings: list[Reading], finding: Finding) -> None:
    exact = [reading for reading in readings if reading.relation == "=="]
    if exact:
        finding.value, finding.inferred = exact[0].value, all(reading.inferred for reading in exact)
    elif readings:
        finding.given += dict.fromkeys(reading.expression(name) for reading in readings)
        finding.inferred = any(reading.inferred for reading in readings)
        finding.notes.insert(0, f"Known to be {' and '.join(dict.fromkeys(map(str, readings)))}.")


def _consistent(claims: Sequence[Claim]) -> bool:
    # On a line, ranges that meet in pairs all meet.
    distinct = {(claim.reading.relation, claim.reading.value): claim.reading for claim in claims}
    return all(first.agrees(second) for first, second in combinations(distinct.values(), 2))


def _current_answers(claims: Sequence[Claim], finding: Finding) -> list[Claim]:
    """A person's later answer replaces an earlier one that it contradicts."""
    kept = []
    for claim in claims:
        later = [other for other in claims if claim.answer and other.answer and other.answer > claim.answer]
        if claim.agrees(later):
            kept.append(claim)
        else:
            finding.notes.append(f"Replaced by a later answer: {claim}.")
    return kept


def _latest(tier: list[Claim], finding: Finding) -> list[Claim]:
    """An undated value may be the latest, so it stays beside the latest dated one."""
    last = max((claim.dated for claim in tier if claim.dated), default=None)
    finding.notes += [f"Superseded: {claim}, as at {claim.dated}." for claim in tier if claim.dated not in (None, last)]
    return [claim for claim in tier if claim.dated in (None, last)]


def _tie_broken(tier: list[Claim]) -> list[Claim]:
    """Asked which record is right, a person may side with one. Contradicting them all is one more disagreement."""
    answers = [claim for claim in tier if claim.answer]
    records = [claim for claim in tier if not claim.answer]
    sided = [claim for claim in records if claim.agrees(answers)]
    return answers + sided if answers and sided and not _consistent(records) else tier


def sources_of(citations: Iterable[Citation]) -> str:
    return ", ".join(dict.fromkeys(f"{c.source} {c.location}".strip() for c in citations))
