"""A case's answer key: what any part of its evidence establishes, according to the product's own resolver."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Literal

from encevra.documents.sources import Exposure, Source, Span
from encevra.evidence.dossier import Dossier, Draft
from encevra.evidence.ledgers import Ledger
from encevra.evidence.observations import observe
from encevra.evidence.resolver import resolve
from encevra.evidence.verdict import Verdict
from encevra.frozen import Frozen
from encevra.logic.scope import Scope, Value
from encevra.logic.solver import check
from encevra.study.suites import gold
from encevra.study.suites.tags import Tag

Seen = frozenset[int]
"""Positions in an answer key's tags."""
GoldKind = Literal["record-set", "record", "condition"]
DEFINITE = ("PASS", "FAIL", "DECIDED")
Valuation = dict[str, Value]


def whole(sources: Iterable[Source]) -> tuple[Span, ...]:
    return tuple(Span(source=source.id, start=0, end=len(source.text)) for source in sources)


def outcome(verdict: Verdict) -> tuple[str, Value | None]:
    return verdict.verdict, verdict.value


class AnswerKey(Frozen):
    question: str
    scope: Scope
    """The full reference rules."""
    shown_scope: Scope
    """The rules of the first packet alone."""
    sources: tuple[Source, ...]
    """All obtainable evidence, each source as a rule or a record."""
    tags: tuple[Tag, ...]
    closed: bool
    asked_by: dict[str, tuple[str, ...]]

    def __hash__(self) -> int:
        return hash(self.sources[-1].text)

    @cached_property
    def everything(self) -> Seen:
        return frozenset(range(len(self.tags)))

    def seen(self, shown: Iterable[Span]) -> Seen:
        """The tags whose words all lie in the text shown."""
        spans = sorted(shown, key=lambda span: span.start)
        return frozenset(number for number, tag in enumerate(self.tags) if tag.lies_in(spans))

    def dossier(self, ledger: Ledger, closed: bool = False, scope: Scope | None = None) -> Dossier:
        """What the resolver would be handed had every source been read, and this ledger filled."""
        return Dossier(
            question=self.question,
            sources=self.sources,
            exposure=Exposure(shown=whole(self.sources)),
            draft=Draft(scope=scope or self.scope, author="suite"),
            ledger=ledger,
            closed=closed,
        )

    def gold(self, kind: GoldKind = "record-set") -> Ledger:
        if kind == "record-set":
            return gold.record_set_ledger(self.scope, self.tags)
        standings = self.label(closed=False).standings
        settled = {
            each.variable: each.value for each in standings if each.state == "settled" and each.value is not None
        }
        build = gold.record_ledger if kind == "record" else gold.condition_ledger
        return build(self.scope, self.tags, settled)

    def label(self, closed: bool | None = None) -> Verdict:
        """The verdict on all obtainable evidence, under the case's own convention unless one is given."""
        return _resolve(self, self.everything, self.closed if closed is None else closed, False)

    def reading(self, seen: Seen) -> Verdict:
        """The verdict on the spans seen, under the full reference rules."""
        return _resolve(self, seen, self._closed(seen), False)

    def misled(self, seen: Seen) -> bool:
        """Whether a rule went unseen without which the same facts give another verdict."""
        # By their words, so that either copy of a duplicated paragraph will do.
        rules = {self.tags[number].text for number in seen if self.tags[number].kind == "rule"}
        if self.shown_scope == self.scope or all(tag.text in rules for tag in self.tags if tag.kind == "rule"):
            return False
        return outcome(_resolve(self, seen, self._closed(seen), True)) != outcome(self.reading(seen))

    def is_open(self, seen: Seen) -> bool:
        return self.reading(seen).verdict not in DEFINITE or self.misled(seen)

    def suffices(self, seen: Seen) -> bool:
        """Whether the spans seen lead to the answer that all obtainable evidence gives."""
        reading, label = self.reading(seen), self.label()
        return outcome(reading) == outcome(label) and reading.branches == label.branches and not self.misled(seen)

    def matters(self, seen: Seen, name: str) -> bool:
        """Whether that variable, or one that it is worked out from, could still change the decision."""
        reached = self.scope.reach([name])
        return any(each.matters for each in self.reading(seen).standings if each.variable in reached)

    def known(self, seen: Seen) -> tuple[Valuation, tuple[str, ...]]:
        """The facts and bounds that the spans seen establish."""
        observed = observe(self._partial(seen, self._closed(seen), self.scope))
        return dict(observed.facts), tuple(observed.given)

    def certificate(self) -> tuple[Valuation, Valuation] | None:
        """Two completions of all the evidence that differ in the decision; None for a decidable case."""
        return check(self.scope, *self.known(self.everything)).witness

    def _closed(self, seen: Seen) -> bool:
        """Silence means nothing until every record has been seen."""
        return self.closed and all(self.tags[number].kind == "rule" for number in self.everything - seen)

    def _partial(self, seen: Seen, closed: bool, scope: Scope) -> Dossier:
        halved = {self.tags[number].values.get("set") for number in self.everything - seen} - {None}
        tags = [tag for number, tag in enumerate(self.tags) if number in seen and tag.values.get("set") not in halved]
        return self.dossier(gold.record_set_ledger(scope, tags), closed, scope)


@lru_cache(maxsize=4096)
def _resolve(key: AnswerKey, seen: Seen, closed: bool, shown_rules: bool) -> Verdict:
    return resolve(key._partial(seen, closed, key.shown_scope if shown_rules else key.scope))
