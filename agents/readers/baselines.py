"""The `record` and `condition` ledgers from a small model: the same questions, without the default's safeguards."""

from encevra.agents.asker import Asker
from encevra.agents.readers.exclusions import denial
from encevra.agents.readers.facts import read_facts
from encevra.agents.readers.questions import Truth, nearest, truth
from encevra.agents.steps import stems
from encevra.evidence.ledgers import ConditionEntry, ConditionLedger, Fact, RecordEntry, RecordLedger, RecordStatus
from encevra.logic.scope import Scope
from encevra.logic.wording import in_words
from encevra.tools.passages import Passage


def conditions(scope: Scope) -> dict[str, str]:
    """Every bool as one statement, with its test spelt out, since here the model applies the test itself."""
    statements = {}
    for name, variable in scope.variables.items():
        if variable.type == "bool" and not variable.equals:
            event = Scope(
                variables=scope.variables | variable.parts, decision=variable.test or "True", as_of=scope.as_of
            )
            test = f", and {in_words(event, variable.test)}" if variable.test else ""
            statements[name] = (
                variable.text + test + (f" (each of {', '.join(variable.parties)})" if variable.parties else "")
            )
    return statements


def _likeliest(found: Truth) -> int:
    chances = [found.true, found.false, 1 - found.true - found.false]
    return chances.index(max(chances))


async def _other_facts(asker: Asker, scope: Scope, records: list[Passage]) -> tuple[Fact, ...]:
    others = {name: each for name, each in scope.variables.items() if each.type != "bool" and not each.equals}
    return tuple(await read_facts(asker, others, records))


async def read_record_ledger(asker: Asker, scope: Scope, records: list[Passage]) -> RecordLedger:
    entries = []
    for name, statement in conditions(scope).items():
        statuses = [
            RecordStatus(
                quote=record.quote,
                status=("satisfies", "fails", "irrelevant")[_likeliest(await truth(asker, statement, record))],
            )
            for record in records
        ]
        denied = [
            record.quote
            for record in records
            if await denial(asker, statement, record, await truth(asker, statement, record))
        ]
        entries.append(RecordEntry(variable=name, records=tuple(statuses), exclusion=next(iter(denied), None)))
    return RecordLedger(entries=tuple(entries), facts=await _other_facts(asker, scope, records))


async def read_condition_ledger(asker: Asker, scope: Scope, records: list[Passage]) -> ConditionLedger:
    entries = []
    for name, statement in conditions(scope).items() if records else ():
        status = ("met", "unmet", "undetermined")[_likeliest(await truth(asker, statement, *records))]
        record = max(records, key=lambda record: len(stems(statement) & stems(record.text)))
        quote = None if status == "undetermined" else nearest(statement, record)
        entries.append(ConditionEntry.model_validate({"variable": name, "status": status, "quote": quote}))
    return ConditionLedger(entries=tuple(entries), facts=await _other_facts(asker, scope, records))
