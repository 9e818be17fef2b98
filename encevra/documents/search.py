"""Keyword search over sources: BM25 with stemming, on SQLite's FTS5."""

import re
import sqlite3
import threading
import unicodedata
import weakref
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from itertools import islice

from encevra.documents.sentences import boundaries, is_heading, words_in
from encevra.documents.sources import UNSPACED, Source, Span

PASSAGE_CHARACTERS = 700
MAX_QUERY_TERMS = 128
_WORTH_KEEPING = 50_000
_UNSPACED_RUN = re.compile(f"[{UNSPACED}]+")
_JOINS = re.compile(r",(?<=\d,)(?=\d{3})|-\n(?=[a-z])|\u00ad")
_COMMON = frozenset(
    """a an and are as at be by can do does for from had has have i if in is it my of on or s that the this to was
    what with""".split()  # noqa: SIM905
)
"""They only spare the search its longest lists of matches. In another language, the ranking discounts such words."""

_Documents = tuple[tuple[str, str, str], ...]


class Index:
    """Built on the first search. A large set of sources is indexed once, however many cases bring it."""

    def __init__(self, sources: Iterable[Source] | Mapping[str, Source]) -> None:
        listed = sources.values() if isinstance(sources, Mapping) else sources
        self._documents = tuple((source.id, source.title, source.text) for source in listed)

    @cached_property
    def _table(self) -> "_Table":
        large = sum(len(text) for _, _, text in self._documents) >= _WORTH_KEEPING
        return (_kept_table if large else _Table)(self._documents)

    def search(self, query: str, limit: int = 5, within: Collection[str] | None = None) -> tuple[Span, ...]:
        """The best passages first. A query is only words: none of them is an operator."""
        words = list(dict.fromkeys(words_in(_searchable(query).lower())))
        terms = ([word for word in words if word not in _COMMON] or words)[:MAX_QUERY_TERMS]
        if not terms:
            return ()
        allowed = None if within is None else set(within)
        found = (passage for passage in self._table.ranked(terms) if allowed is None or passage[0] in allowed)
        return tuple(Span(source=name, start=start, end=end) for name, start, end in islice(found, max(limit, 0)))


class _Table:
    def __init__(self, documents: _Documents) -> None:
        self._passages: list[tuple[str, int, int]] = []
        self._lock = threading.Lock()
        self._database = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self._database.close)
        with self._database:
            self._database.execute(
                "CREATE VIRTUAL TABLE passages USING fts5(title, body, content='', tokenize='porter unicode61')"
            )
            self._database.executemany(
                "INSERT INTO passages(rowid, title, body) VALUES (?, ?, ?)", self._rows(documents)
            )

    def _rows(self, documents: _Documents) -> Iterator[tuple[int, str, str]]:
        for name, title, text in documents:
            heading = _searchable(title)
            for start, end in _passages(text):
                self._passages.append((name, start, end))
                yield len(self._passages) - 1, heading, _searchable(text[start:end])

    def ranked(self, terms: list[str]) -> Iterator[tuple[str, int, int]]:
        statement = "SELECT rowid FROM passages WHERE passages MATCH ? ORDER BY bm25(passages, 2.0, 1.0), rowid"
        with self._lock:
            rows = self._database.execute(statement, (" OR ".join(f'"{term}"' for term in terms),)).fetchall()
        return (self._passages[row] for (row,) in rows)


_kept_table = lru_cache(maxsize=4)(_Table)


def _searchable(text: str) -> str:
    """12,000 is found as 12000, and a script without spaces as single characters and overlapping pairs."""
    text = _JOINS.sub("", text)
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", text.encode(errors="replace").decode())
    return _UNSPACED_RUN.sub(lambda run: f" {' '.join(_grams(run[0]))} ", text)


def _grams(run: str) -> Iterator[str]:
    yield from (run[index : index + 2] for index in range(len(run) - 1))
    yield from run


def _passages(text: str) -> Iterator[tuple[int, int]]:
    """Whole sentences where they fit. A heading or a list's lead-in stays with what follows it."""
    if len(text) <= PASSAGE_CHARACTERS:
        if text.strip():
            yield 0, len(text)
        return
    start, last = None, (0, 0)
    for piece in _pieces(text):
        if start is None:
            start = piece[0]
        elif piece[1] - start > PASSAGE_CHARACTERS:
            previous = text[last[0] : last[1]]
            if last[0] > start and len(previous) < 200 and (previous.endswith(":") or is_heading(previous)):
                yield start, start + len(text[start : last[0]].rstrip())
                start = last[0]
            else:
                yield start, last[1]
                start = piece[0]
        last = piece
    if start is not None:
        yield start, last[1]


def _pieces(text: str) -> Iterator[tuple[int, int]]:
    for start, end in boundaries(text, 0, len(text)):
        while end - start > PASSAGE_CHARACTERS * 3 // 2:
            low, high = start + PASSAGE_CHARACTERS // 2, start + PASSAGE_CHARACTERS
            cut = next((at + 1 for mark in ";, " if (at := text.rfind(f"{mark.strip()} ", low, high)) >= 0), high)
            yield start, cut
            start = cut
        yield start, end
