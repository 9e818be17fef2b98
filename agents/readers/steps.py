"""The `record-set` ledger from a small model, which is asked about one variable and one record at a time."""

from dataclasses import dataclass, field

from encevra.agents.asker import Asker
from encevra.agents.readers.exclusions import denial, exclusion, says
from encevra.agents.readers.facts import read_facts, value_of
from encevra.agents.readers.questions import DOUBT, SURE, SURE_OF_YES, Truth, claim, nearest, titled, truth
from encevra.agents.steps import blanked, figures, stems
from encevra.evidence.events import mentions
from encevra.evidence.ledgers import Event, Exclusion, RecordSetLedger, Stated
from encevra.logic.expressions import literals
from encevra.logic.scope import Scope, Variable
from encevra.tools.passages import Passage

SURE_OF_PAIR = 0.8


async def read_ledger(asker: Asker, scope: Scope, records: list[Passage]) -> RecordSetLedger:
    inputs = {name: each for name, each in scope.variables.items() if not each.equals}
    facts = await read_facts(asker, {name: each for name, each in inputs.items() if each.kind == "fact"}, records)
    events: list[Event] = []
    exclusions: list[Exclusion] = []
    for name, variable in inputs.items():
        if variable.kind == "fact":
            continue
        told = [record for record in records if _tells(record, variable)]
        facts += await read_facts(asker, {name: variable}, told)
        kind = blanked(variable.text, literals(variable.test) if variable.test else ())
        for party in variable.parties or ("",):
            own = [each for each in records if each not in told and (not party or mentions(titled(each), party))]
            reading = _Requirement(asker, scope, name, party, f"For {party}: {kind}" if party else kind)
            await reading.read(own)
            events += reading.events
            exclusions += reading.exclusions
    return RecordSetLedger(facts=tuple(facts), events=tuple(events), exclusions=tuple(exclusions))


def _tells(record: Passage, variable: Variable) -> bool:
    """A person's own answer settles a requirement, unless it has figures or names for code to check."""
    if not record.source.direct or variable.parties or variable.total:
        return False
    return not variable.parts or not figures(record.text.rpartition("?")[2])


@dataclass
class _Requirement:
    asker: Asker
    scope: Scope
    name: str
    party: str
    statement: str
    events: list[Event] = field(default_factory=list)
    exclusions: list[Exclusion] = field(default_factory=list)
    _counted: list[tuple[Passage, Stated | None]] = field(default_factory=list)

    @property
    def variable(self) -> Variable:
        return self.scope.variables[self.name]

    async def read(self, records: list[Passage]) -> None:
        found = {record: await self._shows(record) for record in records}
        least = SURE if self.variable.parts else SURE_OF_YES  # code has yet to test the parts
        shown = [record for record in records if found[record].true >= least]
        denying = [record for record in records if await self._excludes(record, found[record])]
        open_ = [record for record in records if record not in denying]
        for record in shown:
            await self._event([record], open_, only_if_whole=record in denying)
        used = shown or await self._together(open_, found)
        if used and not shown:
            await self._event(used, open_)
        complete = any(each.others_only for each in self.exclusions)
        for record in records:
            if used and await self._undoes(record):
                self._add("revokes", record)
            elif record in used or record in denying:
                continue
            elif found[record].true >= DOUBT:
                self._add("unclear", record)
            elif found[record].false >= (0.1 if complete else 0.5):
                self._add("fails", record)
        # "The only one" may itself be the record of the one that fails.
        for record in denying:
            if complete and not self.events and found[record].false >= 0.5:
                self._add("fails", record)

    async def _shows(self, record: Passage) -> Truth:
        if not self.variable.total:
            return await claim(self.asker, self.statement, record)
        counts = await self.asker.likelihood("ledger", "steps/counts", total=self.statement, record=titled(record))
        return Truth(counts, 0)

    async def _undoes(self, record: Passage) -> bool:
        if not await says(self.asker, "undone", record):
            return False
        return (await truth(self.asker, f"This was later revoked or reversed: {self.statement}", record)).true >= DOUBT

    async def _excludes(self, record: Passage, found: Truth) -> bool:
        if not (kind := await denial(self.asker, self.statement, record, found)):
            return False
        read = await exclusion(self.asker, self.scope, self.name, self.statement, record, kind == "only")
        self.exclusions.append(read.model_copy(update={"party": self.party}))
        return read.confirmed

    async def _together(self, records: list[Passage], found: dict[Passage, Truth]) -> list[Passage]:
        """Two records that show the event between them, though neither does alone."""
        related = [each for each in records if found[each].false < 0.5 and stems(self.statement) & stems(each.text)]
        pair = sorted(related, key=lambda each: -found[each].true)[:2]
        if self.variable.total or len(pair) < 2:
            return []
        return pair if (await truth(self.asker, self.statement, *pair)).true >= SURE_OF_PAIR else []

    async def _event(self, records: list[Passage], others: list[Passage], only_if_whole: bool = False) -> None:
        """Read the event's parts, from its own records first and then from any other record of the same event."""
        wanted = {name: part for name, part in self.variable.parts.items() if not part.equals}
        if self.variable.total == "sum":
            text = f"what this record adds to {self.variable.text}"
            wanted[""] = Variable(type="number", text=text, unit=self.variable.unit)
        parts: dict[str, Stated] = {}
        records = list(records)
        for record in [*records, *(other for other in others if other not in records)]:
            missing = {name: part for name, part in wanted.items() if name not in parts}
            if not missing or (record not in records and (only_if_whole or not await self._same(records[0], record))):
                continue
            read = {
                name: found for name, part in missing.items() if (found := await value_of(self.asker, part, record))
            }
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
                identity=await self._identity(records[0], parts.get("")),
                amount=parts.pop("", None),
                parts=parts,
                confirmed=all([await self._same(records[0], record) for record in records[1:]]),
            )
        )

    async def _identity(self, record: Passage, amount: Stated | None) -> str:
        """A transfer and its receipt count once towards a total."""
        if not self.variable.total:
            return ""
        for earlier, theirs in self._counted:
            if (amount and amount.value) == (theirs and theirs.value) and await self._same(earlier, record):
                record = earlier
                break
        else:
            self._counted.append((record, amount))
        return f"{record.source.id} at {record.start}"

    async def _same(self, first: Passage, second: Passage) -> bool:
        values = {"first": titled(first), "second": titled(second)}
        return await self.asker.likelihood("second_reading", "steps/same", **values) >= SURE

    def _add(self, status: str, record: Passage) -> None:
        quotes = (nearest(self.statement, record),)
        self.events.append(
            Event.model_validate({"variable": self.name, "status": status, "quotes": quotes, "party": self.party})
        )
