"""A dossier's sources as the resolver sees them: what was shown, what ranks where, and what counts as one record."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain

from encevra.documents.sources import Citation, Source, Span
from encevra.evidence.citations import cite, cite_all
from encevra.evidence.dossier import Dossier, Draft
from encevra.evidence.ledgers import RecordSetLedger
from encevra.logic.scope import Quote, Scope

Rank = tuple[int, int]
"""Place in the scope's precedence, then the source's own rank; the higher wins."""
Record = tuple[str, int]
"""A source, and the offset of the row where the source is a table."""


class Packet:
    def __init__(self, dossier: Dossier, draft: Draft) -> None:
        self.draft, self.question = draft, dossier.question
        self.scope: Scope = draft.scope
        self.sources = {source.id: source for source in dossier.sources}
        self.position = {source.id: index for index, source in enumerate(dossier.sources)}
        self.shown: dict[str, list[Span]] = {source.id: [] for source in dossier.sources}
        for span in merged(dossier.exposure.shown):
            self.shown.get(span.source, []).append(span)
        self.audited = isinstance(dossier.ledger, RecordSetLedger) and dossier.ledger.audit is not None
        """An audit judges the ledger's steps and meanings before any release."""
        self._cited: dict[tuple[str, str], Citation | None] = {}

    def cite(self, quote: Quote) -> Citation | None:
        key = (quote.source, quote.text)
        if key not in self._cited:
            shown = self.shown.get(quote.source, []) if quote.source else chain(*self.shown.values())
            self._cited[key] = cite(quote, self.sources, shown)
        return self._cited[key]

    def take_as_read(self, spans: Iterable[Span]) -> None:
        """Rows that code has read count as read, though a model saw only some of them."""
        for span in spans:
            self.shown[span.source] = list(merged([*self.shown[span.source], span]))

    def places(self, quote: Quote) -> list[Citation]:
        return cite_all(quote, self.sources, self.shown.get(quote.source, []))

    def cite_beside(self, quote: Quote, anchors: Iterable[Span]) -> Citation | None:
        """A short quote such as "500" may stand in many rows; the one meant is on the lines of its event."""
        lines = [self.lines(anchor) for anchor in anchors if anchor.source == quote.source]
        near = [
            Span(source=line.source, start=max(line.start, span.start), end=min(line.end, span.end))
            for line in lines
            for span in self.shown[line.source]
            if overlap(line, span)
        ]
        return (cite(quote, self.sources, near) if near else None) or self.cite(quote)

    def lines(self, span: Span) -> Span:
        text = self.sources[span.source].text
        end = text.find("\n", span.end)
        return Span(source=span.source, start=text.rfind("\n", 0, span.start) + 1, end=len(text) if end < 0 else end)

    def text(self, span: Span) -> str:
        return self.sources[span.source].text[span.start : span.end]

    def record(self, span: Span) -> Record:
        marks = self.sources[span.source].marks
        index = bisect_right(marks, span.start, key=lambda mark: mark.offset) - 1
        return span.source, marks[index].offset if index >= 0 and "row" in marks[index].label.casefold().split() else -1

    def rank(self, citations: Iterable[Span]) -> Rank:
        """Several records together are as strong as the weakest."""
        order = [name.casefold() for name in self.scope.precedence]

        def of(source: Source) -> Rank:
            names = (source.id.casefold(), source.title.casefold())
            return max(
                (len(order) - index for index, name in enumerate(order) if name in names), default=0
            ), source.rank

        return min(of(self.sources[citation.source]) for citation in citations)

    def in_effect(self, source: Source) -> bool:
        return not (source.effective and self.scope.as_of and source.effective > self.scope.as_of)

    def is_rule_wording(self, span: Span) -> bool:
        role = self.sources[span.source].role
        return role == "rule" or (role == "catalog" and any(overlap(span, rule) for rule in self.encoded))

    def inadmissible(self, citations: Iterable[Span], *, rule_allowed: bool = False) -> str:
        """Why verified words are still no evidence, if they are none."""
        for citation in citations:
            if not self.in_effect(self.sources[citation.source]):
                return f"{citation.source} takes effect after {self.scope.as_of}"
            if not (rule_allowed or self.draft.reads_rules) and self.is_rule_wording(citation):
                return f"the rule's own wording in {citation.source} does not show what happened"
        return ""

    @cached_property
    def encoded(self) -> tuple[Citation, ...]:
        """The verified rule words that the scope rests on."""
        quotes = [*self.draft.encoded, *(v.quote for v in self.scope.variables.values() if v.quote)]
        cited = (self.cite(quote) for quote in quotes)
        return tuple(c for c in cited if c and self.sources[c.source].role != "record")

    def shown_whole(self, source: Source, part: Span | None = None) -> bool:
        position, end = (part.start, part.end) if part else (0, len(source.text))
        for span in self.shown[source.id]:
            if source.text[position : min(span.start, end)].strip():
                return False
            position = max(position, span.end)
        return not source.text[position:end].strip()

    def unread(self, role: str) -> list[Source]:
        return [
            source
            for source in self.sources.values()
            if source.role == role and self.in_effect(source) and (source.unreadable or not self.shown_whole(source))
        ]


def overlap(first: Span, second: Span) -> bool:
    return first.source == second.source and first.start < second.end and second.start < first.end


def merged(spans: Iterable[Span]) -> tuple[Span, ...]:
    joined: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.source, span.start)):
        if joined and joined[-1].source == span.source and span.start <= joined[-1].end:
            joined[-1] = Span(source=span.source, start=joined[-1].start, end=max(joined[-1].end, span.end))
        elif 0 <= span.start < span.end:
            joined.append(span)
    return tuple(joined)


def some(items: Sequence[str], limit: int = 3, separator: str = ", ") -> str:
    return separator.join(items[:limit]) + (f" and {len(items) - limit:,} more" if len(items) > limit else "")


def excerpt(text: str, limit: int = 80) -> str:
    """Someone's words, in quotation marks and short enough for a message."""
    words = " ".join(text.split())
    return f'"{words if len(words) <= limit else words[: limit - 1] + "…"}"'
