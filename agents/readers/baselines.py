"""The `record` and `condition` ledgers from a small model: the same questions, without the default's safeguards."""

from encevra.agents.asker import Asker
from encevra.agents.readers.exclusions import denials
from encevra.agents.readers.facts import read_facts
from encevra.agents.readers.questions import Truth, nearest, pieces, truth
from encevra.agents.words import stems
from encevra.evidence.ledgers import ConditionEntry, ConditionLedger, RecordEntry, RecordLedger, RecordStatus
from encevra.logic.scope import Scope
from encevra.logic.wording import in_words
from encevra.tools.passages import Passage


def conditions(scope: Scope) -> dict[str, str]:
    """Every bool as one statement, with its test spelt out, since here the model applies the test itself."""
    statements = {}
    for name, variable in scope.variables.items():
        if variable.type == "bool":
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


async def read_record_ledger(asker: Asker, scope: Scope, passages: list[Passage]) -> RecordLedger:
    records, entries = list(pieces(passages)), []
    for name, statement in conditions(scope).items():
        statuses = [
            RecordStatus(
                quote=record.quote,
                status=("satisfies", "fails", "irrelevant")[_likeliest(await truth(asker, statement, record))],
            )
            for record in records
        ]
        denied = [sentence.quote for record in records async for sentence, _ in denials(asker, statement, record)]
        entries.append(RecordEntry(variable=name, records=tuple(statuses), exclusion=next(iter(denied), None)))
    others = {name: variable for name, variable in scope.variables.items() if variable.type != "bool"}
    return RecordLedger(entries=tuple(entries), facts=tuple(await read_facts(asker, others, records)))


async def read_condition_ledger(asker: Asker, scope: Scope, passages: list[Passage]) -> ConditionLedger:
    records, entries = list(pieces(passages)), []
    for name, statement in conditions(scope).items() if records else ():
        status = ("met", "unmet", "undetermined")[_likeliest(await truth(asker, statement, *records))]
        record = max(records, key=lambda record: len(stems(statement) & stems(record.text)))
        quote = None if status == "undetermined" else nearest(statement, record)
        entries.append(ConditionEntry.model_validate({"variable": name, "status": status, "quote": quote}))
    others = {name: variable for name, variable in scope.variables.items() if variable.type != "bool"}
    return ConditionLedger(entries=tuple(entries), facts=tuple(await read_facts(asker, others, records)))
