"""Pieces of sources, as prompts show them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from encevra.documents.sections import sections
from encevra.documents.sentences import sentences
from encevra.documents.sources import Source, Span
from encevra.logic.scope import Quote


@dataclass(frozen=True, eq=False)
class Passage:
    source: Source
    start: int
    end: int

    @classmethod
    def whole(cls, source: Source) -> "Passage":
        return cls(source, 0, len(source.text))

    def __len__(self) -> int:
        return self.end - self.start

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end].strip()

    @property
    def span(self) -> Span:
        return Span(source=self.source.id, start=self.start, end=self.end)

    @property
    def quote(self) -> Quote:
        return Quote(source=self.source.id, text=self.text)

    @property
    def partial(self) -> bool:
        return len(self) < len(self.source.text)

    def sentences(self) -> list["Passage"]:
        return [Passage(self.source, span.start, span.end) for span in sentences(self.source, self.span)]

    def sections(self) -> list["Passage"]:
        """Those of its source that it touches, whole."""
        return [Passage(self.source, span.start, span.end) for span in sections(self.source, self.span)]

    def without(self, others: Iterable["Passage"]) -> Iterator["Passage"]:
        """The parts of this passage that none of the others covers."""
        start = self.start
        for other in sorted((other for other in others if other.source.id == self.source.id), key=lambda p: p.start):
            if other.end <= start or other.start >= self.end:
                continue
            if other.start > start:
                yield Passage(self.source, start, other.start)
            start = other.end
        if start < self.end:
            yield Passage(self.source, start, self.end)
