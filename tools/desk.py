"""An episode's sources, and the exact record of what a model was shown of them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain, zip_longest
from typing import Literal

from encevra.budgets.accountant import Accountant
from encevra.budgets.limits import RESPONSE_CHARACTERS
from encevra.documents.grids import grids_in, has_figure
from encevra.documents.search import Index
from encevra.documents.sections import number_of
from encevra.documents.sources import Exposure, Source, Span
from encevra.evidence.transcript import Step, Task
from encevra.logic.scope import Scope
from encevra.tools.passages import Passage

Respondent = Callable[[str], Source | None]
Access = Literal["read", "search", "ask"]

LISTED_TITLES = 20
_CANDIDATES = 40
_SAMPLED_ROWS, _ODD_ROWS = 8, 40
_DIGITS = str.maketrans("", "", "0123456789.,")


class Desk:
    def __init__(self, task: Task, accountant: Accountant, room: int, respondent: Respondent | None = None) -> None:
        """`room` is how many characters of rules and records a prompt can afford to show."""
        self.task = task
        self.sources = {source.id: source for source in task.sources}
        self.respondent = respondent
        self.passages: list[Passage] = []
        self.steps: list[Step] = []
        self._accountant = accountant
        self._room = room
        self._searched: list[str] = []
        self.rules_searched = False

    @cached_property
    def _index(self) -> Index:
        return Index(self.task.sources)

    @property
    def exposure(self) -> Exposure:
        shown = tuple(passage.span for passage in self.passages)
        return Exposure(shown=shown, searched=tuple(self._searched), rules_searched=self.rules_searched)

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

    def room_for(self, role: str) -> int:
        """Half the room, and whatever the other of rules and records leaves of its own half."""
        other = sum(len(source.text) for source in self.of("record" if role == "rule" else "rule"))
        return self._room - min(other, self._room // 2)

    def fits(self, role: str) -> bool:
        return sum(len(source.text) for source in self.of(role)) <= self.room_for(role)

    def open(self) -> None:
        self.open_rules()
        self.open_records()

    def open_rules(self) -> None:
        """Whole if they fit; else the sections nearest the question, and those that refer to them."""
        rules, room = self.of("rule"), self.room_for("rule")
        if self.fits("rule"):
            self.show(map(Passage.whole, rules), room)
            return
        ranked = [section for hit in self._find(self.task.question, rules) for section in hit.sections()]
        nearest = self.show(ranked, room * 2 // 3)
        related = (section for hit in self._related(nearest, rules) for section in hit.sections())
        self.show(related, room - sum(map(len, nearest)))
        self.rules_searched = bool(nearest) and nearest[0].span == ranked[0].span

    def open_records(self) -> None:
        """Whole if they fit; else with long tables cut to a sample; else the passages nearest the question."""
        records, room = self.of("record"), self.room_for("record")
        passages = [Passage.whole(source) for source in records]
        if not self.fits("record"):
            passages = [passage for source in records for passage in _sampled(source)]
        if sum(map(len, passages)) > room:
            passages, room = self._find(self.task.question, records), room // 4
        self.show(passages, room)

    def show(self, passages: Iterable[Passage], room: int) -> list[Passage]:
        """As many as fit, each whole, at no source access."""
        shown = self._show(passages, room)
        if self.steps and self.steps[-1].action == "show" and not self.steps[-1].text:
            self._log("show", "packet", "", shown, self.steps.pop().shown)
        else:
            self._log("show", "packet", "", shown)
        return shown

    def complete_sections(self) -> None:
        """The rest of each section of rules, or of the catalog, that a search has shown part of."""
        partial = [each for each in self.passages if each.source.role != "record" and each.partial]
        if rest := self._new([section for each in partial for section in each.sections()]):
            self.show(rest, self._room // 2)

    def gather(self, scope: Scope) -> None:
        """Search the records that did not fit for each variable, within an equal share of the room."""
        if not self.unread("record"):
            return
        records = self.of("record")
        for name, variable in scope.variables.items():
            if name in self._searched:
                continue
            self._searched.append(name)
            if variable.equals or variable.type == "list":
                continue
            ranked = [self._find(f"{party} {variable.text}", records) for party in variable.parties or ("",)]
            best = [found[0] for found in ranked if found]
            # Each query's best passage is shown whatever it costs: without it, the search would not have been made.
            shown = self._show(best, sum(map(len, best)))
            rest = (passage for passage in chain.from_iterable(zip_longest(*ranked)) if passage)
            shown += self._show(rest, self.room_for("record") * 3 // 4 // len(scope.variables) - sum(map(len, shown)))
            self._log("show", "packet", name, shown)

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
            return [*self._related(rules, catalog)[:limit], *unranked]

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

    def _log(
        self, action: Access | Literal["show"], by: str, text: str, shown: list[Passage], before: Sequence[Span] = ()
    ) -> None:
        spans = (*before, *(passage.span for passage in shown))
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

    def _related(self, rules: list[Passage], sources: Sequence[Source]) -> list[Passage]:
        """Passages that cite a shown section by its number, and then those on the question or the rules' subject."""
        numbers = {
            number for passage in rules for each in passage.sections() if "." in (number := number_of(each.text))
        }
        citing = [
            passage
            for number in sorted(numbers)
            for passage in self._find(number, sources)
            if re.search(rf"[^\d.\n#] ?{re.escape(number)}(?!\d)", passage.text)
        ]
        topic = " ".join([self.task.question, *(passage.text for passage in rules)])[:RESPONSE_CHARACTERS]
        near = zip_longest(self._find(topic, sources), self._find(self.task.question, sources))
        found = [*citing, *filter(None, chain.from_iterable(near))]
        return list({passage.span: passage for passage in self._new(found)}.values())


def _sampled(source: Source) -> Iterator[Passage]:
    """The source less the middle of its long tables. A row that is unlike the others in form stays."""
    start = 0
    for grid in grids_in(source):
        forms = [
            tuple(cell.translate(_DIGITS) if has_figure(cell) else bool(cell) for cell in row.cells)
            for row in grid.rows
        ]
        counts = Counter(forms)
        seen: set[tuple[int, str]] = set()
        few = [len(set(column)) <= _ODD_ROWS for column in zip_longest(*(row.cells for row in grid.rows))]
        for number, row in enumerate(grid.rows):
            # So is the first row with each value of a column that has few, such as a status.
            values = {(index, cell) for index, cell in enumerate(row.cells) if few[index]}
            end = min(number, len(grid.rows) - 1 - number) < _SAMPLED_ROWS
            if not (end or counts[forms[number]] <= _ODD_ROWS or values - seen):
                if source.text[start : row.start].strip():
                    yield Passage(source, start, row.start)
                start = row.end
            seen |= values
    yield Passage(source, start, len(source.text))
