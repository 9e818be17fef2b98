"""Which source a model's quote is from. It need not say, unless that matters and the words alone do not tell."""

from collections.abc import Iterable, Sequence

from encevra.documents.sources import Source, Span
from encevra.evidence.citations import cite
from encevra.evidence.packet import excerpt
from encevra.logic.scope import Quote

QUESTION = "the question"
"""The id of the question as a source. No file's id holds a space."""
_TITLE = ", its title"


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
            quotes.append(Quote(source=found[0] if found else named or "the records", text=text))
        return tuple(quotes)

    def _holding(self, words: str) -> list[str]:
        """Records come before the question, that before titles, and those before rules."""
        found = [
            each
            for each in self._sources.values()
            if cite(Quote(source=each.id, text=words), self._sources, self._shown)
        ]
        first = min(map(_order, found), default=None)
        return [source.id for source in found if _order(source) == first]


def _order(source: Source) -> tuple[bool, ...]:
    return source.role == "rule", source.id.endswith(_TITLE), source.id == QUESTION


def further_sources(question: str, shown: Iterable[Source]) -> list[Source]:
    """What a model sees beside the sources' own text, and may quote: the question, and the titles of records."""
    titles = {
        each.id: each.model_copy(
            update={"id": each.id + _TITLE, "text": each.title, "marks": (), "path": "", "unreadable": ""}
        )
        for each in shown
        if each.role == "record" and each.title not in ("", each.id)
    }
    return [Source(id=QUESTION, text=question, direct=True), *titles.values()]
