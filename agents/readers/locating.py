"""Which source a model's quote is from. It need not say, unless that matters and the words alone do not tell."""

from collections.abc import Sequence

from encevra.documents.sources import Source, Span
from encevra.evidence.citations import cite, fold
from encevra.evidence.packet import excerpt
from encevra.logic.scope import Quote

QUESTION = "the question"
"""The id of the question as a source. No file's id holds a space."""


class Locator:
    def __init__(self, sources: Sequence[Source], shown: Sequence[Span], ordered: bool) -> None:
        """`ordered`: the scope ranks sources by name, so no two are alike."""
        self._sources = {source.id: source for source in sources}
        self._shown, self._ordered = shown, ordered

    def __call__(self, words: Sequence[str], named: str = "", weighed: bool = True) -> tuple[Quote, ...]:
        """One entry's quotes, kept to one source where they can be. Rank and date count only if it is `weighed`."""
        holders = [self._holding(each) for each in words]
        together = [source for source in self._sources if all(source in found for found in holders)]
        quotes = []
        for text, found in zip(words, holders, strict=True):
            found = [named] if named in found else together or found
            kinds = {
                (it.rank, it.effective, it.direct, self._ordered and it.id)
                for it in map(self._sources.__getitem__, found)
            }
            if weighed and len(kinds) > 1:
                raise ValueError(f"{excerpt(text)} stands in {' and '.join(found)}; give its `source`")
            quotes.append(Quote(source=found[0], text=text) if found else self._titled(text, named))
        return tuple(quotes)

    def _holding(self, words: str) -> list[str]:
        """Records come before the question, and that before rules."""
        found = [
            each
            for each in self._sources.values()
            if cite(Quote(source=each.id, text=words), self._sources, self._shown)
        ]
        first = min(map(_order, found), default=None)
        return [source.id for source in found if _order(source) == first]

    def _titled(self, words: str, named: str) -> Quote:
        """A title is no part of the text, so words from one point to the record's first line. The audit sees both."""
        titled = [each for each in self._sources.values() if each.role != "rule" and fold(words) in fold(each.title)]
        if len(titled) == 1 and fold(words):
            return Quote(source=titled[0].id, text=titled[0].text.strip().partition("\n")[0][:200])
        return Quote(source=named or "the records", text=words)


def _order(source: Source) -> tuple[bool, bool]:
    return source.role == "rule", source.id == QUESTION
