"""The `record-set` ledger from a small model, which is asked about one variable and one record at a time."""

import re
from dataclasses import dataclass, field

from encevra.agents.asker import Asker
from encevra.agents.readers.exclusions import scoped
from encevra.agents.readers.facts import SURE_OF_YES, read_facts, value_of
from encevra.agents.readers.questions import DOUBT, SURE, Truth, claim, nearest, pieces, titled, truth
from encevra.agents.words import stems, without_limits
from encevra.documents.figures import find_values
from encevra.evidence.events import mentions
from encevra.evidence.ledgers import Event, Exclusion, RecordSetLedger, Stated
from encevra.logic.scope import Scope, Variable
from encevra.tools.passages import Passage

_PLANS = re.compile(r"\b(?:booked|scheduled|signed up|applied for|plans? to|intends? to|due to)\b", re.IGNORECASE)
_THE_ONE = re.compile(r"\b(?:the|her|his|its|their|\w+[’']s) (?:one|only|sole)\b(?! of\b)", re.IGNORECASE)
_UNDOES = re.compile(
    r"\b(?:revo[kc]|withdr[ae]w|cancel|rescind|void|revers|bounce|returned|retract|annul)", re.IGNORECASE
)


async def read_ledger(asker: Asker, scope: Scope, passages: list[Passage]) -> RecordSetLedger:
    records = list(pieces(passages))
    facts = await read_facts(asker, {name: v for name, v in scope.variables.items() if v.kind == "fact"}, records)
    events: list[Event] = []
    exclusions: list[Exclusion] = []
    for name, variable in scope.variables.items():
        if variable.kind == "fact":
            continue
        told = [record for record in records if _tells(record, variable)]
        facts += await read_facts(asker, {name: variable}, told)
        for party in variable.parties or ("",):
            own = [
                record for record in records if record not in told and (not party or mentions(titled(record), party))
            ]
            reading = _Requirement(asker, scope, name, party)
            await reading.read(own)
            events += reading.events
            exclusions += reading.exclusions
    return RecordSetLedger(facts=tuple(facts), events=tuple(events), exclusions=tuple(exclusions))


def _tells(record: Passage, variable: Variable) -> bool:
    """A person's own answer settles a requirement, unless it has figures or names for code to check."""
    if not record.source.direct or variable.parties or variable.total:
        return False
    return not variable.parts or all(found.relation != "==" for found in find_values(record.text))


@dataclass
class _Requirement:
    asker: Asker
    scope: Scope
    name: str
    party: str
    events: list[Event] = field(default_factory=list)
    exclusions: list[Exclusion] = field(default_factory=list)

    @property
    def variable(self) -> Variable:
        return self.scope.variables[self.name]

    @property
    def statement(self) -> str:
        text = without_limits(self.variable.text) if self.variable.parts else self.variable.text
        return f"For {self.party}: {text}" if self.party else text

    async def read(self, records: list[Passage]) -> None:
        found = {record: await self._shows(record) for record in records}
        closing = {record for record in records if await self._excludes(record, found[record])}
        shown = [record for record in records if found[record].true >= SURE]
        open_ = [record for record in records if record not in closing]
        for record in shown:
            await self._event([record], open_, only_if_whole=record in closing)
        if not self.variable.total and any(_THE_ONE.search(each.text) for each in shown):
            self._dispute()
        used = shown or await self._together(open_, found)
        if used and not shown:
            await self._event(used, open_)
        complete = any(exclusion.others_only for exclusion in self.exclusions)
        for record in open_:
            if shown and _UNDOES.search(record.text) and await self._undoes(record):
                self._add("revokes", record)
            elif record in used:
                continue
            elif found[record].true >= DOUBT:
                self._add("unclear", record)
            elif found[record].false >= (0.1 if complete else 0.5):
                self._add("fails", record)

    def _dispute(self) -> None:
        """There was one event, so records that differ on its figures cannot both be right."""
        for name in self.variable.parts:
            if len({event.parts[name].value for event in self.events if name in event.parts}) > 1:
                self.events = [event.model_copy(update={"status": "unclear"}) for event in self.events]

    async def _shows(self, record: Passage) -> Truth:
        if self.variable.total:
            values = {"total": self.statement, "record": titled(record)}
            return Truth(await self.asker.likelihood("ledger", "steps/counts", **values), 0)
        found = await claim(self.asker, self.statement, record)
        # A small model takes a booking for the thing booked.
        done = stems(" ".join(re.findall(r"\b\w+ed\b", self.statement)))
        only_planned = done and _PLANS.search(record.text) and not done & stems(record.text)
        return Truth(min(found.true, DOUBT), found.false) if only_planned else found

    async def _excludes(self, record: Passage, found: Truth) -> bool:
        if found.true + found.false < 0.1 and not stems(self.statement) & stems(record.text):
            return False
        reading = scoped(self.asker, self.name, self.variable, self.statement, record, self.scope.as_of)
        own = [exclusion.model_copy(update={"party": self.party}) async for exclusion in reading]
        # A record that shows the event cannot also say that there was none.
        own = [exclusion for exclusion in own if exclusion.others_only or found.true < SURE]
        self.exclusions += own
        return any(exclusion.confirmed for exclusion in own)

    async def _together(self, records: list[Passage], found: dict[Passage, Truth]) -> list[Passage]:
        """Two records that show the event between them, though neither does alone."""
        wanted = stems(self.statement)
        related = [record for record in records if found[record].false < 0.5 and wanted & stems(record.text)]
        pair = sorted(related, key=lambda record: -found[record].true)[:2]
        if self.variable.total or len(pair) < 2:
            return []
        return pair if (await truth(self.asker, self.statement, *pair)).true >= SURE_OF_YES else []

    async def _event(self, records: list[Passage], others: list[Passage], only_if_whole: bool = False) -> None:
        """Read the event's parts, from its own records first and then from any other record of the same event."""
        wanted = dict(self.variable.parts)
        if self.variable.total == "sum":
            wanted[""] = Variable(type="number", text="what this record adds", unit=self.variable.unit)
        parts: dict[str, Stated] = {}
        records = list(records)
        for record in [*records, *(other for other in others if other not in records)]:
            missing = {name: part for name, part in wanted.items() if name not in parts}
            if not missing or (record not in records and (only_if_whole or not await self._same(records[0], record))):
                continue
            read = {name: stated for name, part in missing.items() if (stated := await self._part(name, part, record))}
            parts |= read
            records += [record] if read and record not in records else []
        if only_if_whole and parts.keys() != wanted.keys():
            return
        self.events.append(
            Event(
                variable=self.name,
                status="satisfies",
                quotes=tuple(nearest(self.statement, record) for record in records),
                party=self.party,
                amount=parts.pop("", None),
                parts=parts,
                confirmed=all([await self._same(records[0], record) for record in records[1:]]),
            )
        )

    async def _part(self, name: str, part: Variable, record: Passage) -> Stated | None:
        asked = part if name else part.model_copy(update={"text": f"what this record adds to {self.variable.text}"})
        return await value_of(self.asker, asked, record)

    async def _same(self, first: Passage, second: Passage) -> bool:
        values = {"first": titled(first), "second": titled(second)}
        return await self.asker.likelihood("second_reading", "steps/same", **values) >= SURE

    async def _undoes(self, record: Passage) -> bool:
        return (await truth(self.asker, f"This was later revoked or reversed: {self.statement}", record)).true >= DOUBT

    def _add(self, status: str, record: Passage) -> None:
        quotes = (nearest(self.statement, record),)
        self.events.append(
            Event.model_validate({"variable": self.name, "status": status, "quotes": quotes, "party": self.party})
        )
