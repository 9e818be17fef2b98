"""An episode's sources, and the exact record of what a model was shown of them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain, zip_longest
from typing import Literal

from encevra.budgets.accountant import Accountant
from encevra.budgets.limits import RESPONSE_CHARACTERS
from encevra.documents.search import Index
from encevra.documents.sources import Exposure, Source
from encevra.evidence.transcript import Step, Task
from encevra.tools.passages import Passage

Respondent = Callable[[str], Source | None]
Access = Literal["read", "search", "ask"]

LISTED_TITLES = 20
_CANDIDATES = 40
_OVERRIDES = re.compile(
    r"\b(except|unless|notwithstanding|exempt|amend|supersed|waive|replace|suspend|no longer|not apply|provided,? that"
    r"|provided, however)",
    re.IGNORECASE,
)
_CLAUSE_NUMBER = re.compile(r"^\W*(?:section|clause|article)?\s*(\d+(?:\.\d+)+)", re.IGNORECASE | re.MULTILINE)


class Desk:
    def __init__(self, task: Task, accountant: Accountant, room: int, respondent: Respondent | None = None) -> None:
        """`room` is how many characters of rules, and again of records, a prompt can afford to show."""
        self.task = task
        self.sources = {source.id: source for source in task.sources}
        self.respondent = respondent
        self.passages: list[Passage] = []
        self.steps: list[Step] = []
        self._accountant = accountant
        self._room = room
        self._searched: list[str] = []
        self._rules_searched = False

    @cached_property
    def _index(self) -> Index:
        return Index(self.task.sources)

    @property
    def exposure(self) -> Exposure:
        shown = tuple(passage.span for passage in self.passages)
        return Exposure(shown=shown, searched=tuple(self._searched), rules_searched=self._rules_searched)

    @property
    def accesses_left(self) -> int:
        return self._accountant.source_ops_left

    def of(self, role: str) -> list[Source]:
        return [source for source in self.sources.values() if source.role == role]

    def shown(self, role: str) -> list[Passage]:
        return [passage for passage in self.passages if passage.source.role == role]

    def unread(self, role: str | None = None) -> list[Source]:
        """The sources that have text still to show."""
        lengths: dict[str, int] = {}
        for passage in self.passages:
            lengths[passage.source.id] = lengths.get(passage.source.id, 0) + len(passage)
        sources = self.sources.values() if role is None else self.of(role)
        return [source for source in sources if lengths.get(source.id, 0) < len(source.text)]

    def listing(self, query: str = "") -> list[Source]:
        """Unread sources by title; of a long list, those nearest the query."""
        unread = self.unread()
        if len(unread) <= LISTED_TITLES:
            return unread
        nearest = {passage.source.id: passage.source for passage in self._find(query or self.task.question, unread)}
        return list(nearest.values())[:LISTED_TITLES] or unread[:LISTED_TITLES]

    def open(self) -> None:
        """Show the rules and the records: whole where they fit, else the passages nearest the question."""
        shown: list[Passage] = []
        for role in ("rule", "record"):
            sources = self.of(role)
            if sum(len(source.text) for source in sources) <= self._room:
                shown += self._show(map(Passage.whole, sources), self._room)
            elif role == "rule":
                nearest = self._show(self._find(self.task.question, sources), self._room // 2)
                shown += nearest + self._show(self._overrides(nearest, sources), self._room // 2)
                self._rules_searched = True
            else:
                shown += self._show(self._find(self.task.question, sources), self._room // 4)
        self._log("show", "packet", "", shown)

    def gather(self, queries: Mapping[str, Sequence[str]]) -> None:
        """Search the records that did not fit for each variable, within an equal share of the room."""
        if not self.unread("record"):
            return
        records = self.of("record")
        for variable, texts in queries.items():
            if variable in self._searched:
                continue
            ranked = [self._find(text, records) for text in texts]
            best = [found[0] for found in ranked if found]
            # Each query's best passage is shown whatever it costs: without it, the search would not have been made.
            shown = self._show(best, sum(map(len, best)))
            rest = (passage for passage in chain.from_iterable(zip_longest(*ranked)) if passage)
            shown += self._show(rest, self._room // len(queries) - sum(map(len, shown)))
            self._searched.append(variable)
            self._log("show", "packet", variable, shown)

    def read(self, source: str, by: str) -> list[Passage] | None:
        """The next unread part of a source. None, here and below, once the source accesses are spent."""
        rest = next(Passage.whole(self.sources[source]).without(self.passages), None)
        if rest is None:
            return []
        if len(rest) > RESPONSE_CHARACTERS:
            limit = rest.start + RESPONSE_CHARACTERS
            ends = [sentence.end for sentence in Passage(rest.source, rest.start, limit).sentences()]
            rest = Passage(rest.source, rest.start, ends[-2] if len(ends) > 1 else limit)
        return self._access("read", by, source, lambda: [rest])

    def search(self, query: str, by: str, limit: int = 3, role: str | None = None) -> list[Passage] | None:
        return self._access("search", by, query, lambda: self._new(self._find(query, self.unread(role)))[:limit])

    def scan(self, by: str, limit: int = 4) -> list[Passage] | None:
        """One look through the catalog, led by the question and the rules rather than by any variable."""

        def entries() -> list[Passage]:
            catalog, rules = self.unread("catalog"), self.shown("rule")
            # An entry may bear on the case in words of its own, so a short catalog is also read unranked.
            unranked = map(Passage.whole, catalog if len(catalog) <= limit else ())
            overrides = self._overrides(rules, catalog)[: limit // 2] if rules else []
            return [*[*overrides, *self._find(self._topic(rules), catalog)][:limit], *unranked]

        return self._access("search", by, "the catalog", entries)

    def ask(self, question: str, by: str) -> list[Passage] | None:
        """Put a question to the respondent. "I don't know" is an empty list, and never evidence."""

        def reply() -> list[Passage]:
            record = self.respondent(question) if self.respondent else None
            return [Passage.whole(self.sources.setdefault(record.id, record))] if record else []

        return self._access("ask", by, question, reply)

    def _access(self, action: Access, by: str, text: str, fetch: Callable[[], list[Passage]]) -> list[Passage] | None:
        if not self._accountant.take_source_op():
            return None
        shown = self._show(fetch(), RESPONSE_CHARACTERS)
        self._log(action, by, text, shown)
        return shown

    def _log(self, action: Access | Literal["show"], by: str, text: str, shown: list[Passage]) -> None:
        spans = tuple(passage.span for passage in shown)
        self.steps.append(Step(action=action, by=by, text=text, shown=spans, counted=action != "show"))

    def _show(self, passages: Iterable[Passage], room: int) -> list[Passage]:
        shown: list[Passage] = []
        for passage in passages:
            new = list(passage.without(self.passages))
            if (size := sum(map(len, new))) <= room:
                room -= size
                self.passages += new
                shown += new
        return shown

    def _new(self, passages: list[Passage]) -> list[Passage]:
        return [passage for passage in passages if any(part.text for part in passage.without(self.passages))]

    def _find(self, query: str, sources: Sequence[Source]) -> list[Passage]:
        within = {source.id for source in sources}
        spans = self._index.search(query, limit=_CANDIDATES, within=within) if within else ()
        found = [Passage(self.sources[span.source], span.start, span.end) for span in spans]
        return [Passage.whole(hit.source) if hit.text == hit.source.text.strip() else hit for hit in found]

    def _topic(self, rules: list[Passage]) -> str:
        return " ".join([self.task.question, *(passage.text for passage in rules)])[:RESPONSE_CHARACTERS]

    def _overrides(self, rules: list[Passage], sources: Sequence[Source]) -> list[Passage]:
        """Passages on the subject that speak of an exception or amendment; first, those that cite a shown clause."""
        numbers = {number for passage in rules for number in _CLAUSE_NUMBER.findall(passage.text)}
        citing = [
            passage
            for number in sorted(numbers)
            for passage in self._find(f"{number} notwithstanding amended except", sources)
            if re.search(rf"(?<![\d.]){re.escape(number)}(?!\d)", passage.text)
        ]
        near = [*citing, *self._find(self.task.question, sources), *self._find(self._topic(rules), sources)]
        unique = {passage.span: passage for passage in self._new(near)}
        return [passage for passage in unique.values() if _OVERRIDES.search(passage.text)]
