"""Has a small model read the value of one variable from one record."""

from datetime import date

from encevra.agents.asker import Asker
from encevra.agents.readers.questions import RIVAL, SURE, SURE_OF_YES, claim, lowered, nearest, titled, truth
from encevra.agents.steps import OPPOSITE, bound, figures, one_of, plain
from encevra.evidence.ledgers import Fact, Stated
from encevra.logic.scope import Variable
from encevra.tools.passages import Passage

_BOUNDS = {"<": "under", "<=": "at most", ">": "over", ">=": "at least"}
_DATE_BOUNDS = {"<": "before", "<=": "on or before", ">": "after", ">=": "on or after"}

Scored = tuple[Stated, float]


async def read_facts(asker: Asker, variables: dict[str, Variable], records: list[Passage]) -> list[Fact]:
    read: list[tuple[str, Stated, float]] = []
    for record in records:
        found = {name: scored for name, each in variables.items() if (scored := await _scored(asker, each, record))}
        read += [(name, *found[name]) for name in found if not _taken(name, found, variables, record)]
    sure = [(name, stated) for name, stated, chance in read if chance >= SURE]
    settled = {name for name, _ in sure}
    rivals = [(name, stated) for name, stated, chance in read if RIVAL <= chance < SURE and name in settled]
    return [Fact(variable=name, **dict(stated)) for name, stated in (*sure, *rivals)]


def _taken(name: str, found: dict[str, Scored], variables: dict[str, Variable], record: Passage) -> bool:
    """One figure is not both a width and a length. It goes to the surer reading."""
    stated, chance = found[name]
    if not stated.written or record.text.count(stated.written) > 1:
        return False
    others = (found[other] for other in found if variables[other].text != variables[name].text)
    return any(other.written == stated.written and theirs > chance for other, theirs in others)


async def value_of(asker: Asker, variable: Variable, record: Passage) -> Stated | None:
    """What the record states of a variable, if anything."""
    scored = await _scored(asker, variable, record)
    return scored[0] if scored and scored[1] >= SURE else None


async def _scored(asker: Asker, variable: Variable, record: Passage) -> Scored | None:
    if variable.type == "bool":
        found = await claim(asker, variable.text, record)
        stated = Stated(value=found.true > found.false, quote=nearest(variable.text, record))
        return (stated, 1) if found.true >= SURE_OF_YES or found.false >= SURE else None
    if variable.type == "enum":
        statements = {value: f"{variable.text} is {value.replace('_', ' ')}" for value in variable.values}
        chances = {value: (await claim(asker, text, record)).true for value, text in statements.items()}
        *rest, best = sorted(chances, key=chances.__getitem__)
        if rest and chances[rest[-1]] >= SURE:
            return None
        return Stated(value=best, quote=nearest(statements[best], record)), chances[best]
    return await _figure(asker, variable, record) if variable.type in ("int", "number", "date") else None


async def _figure(asker: Asker, variable: Variable, record: Passage) -> Scored | None:
    """The model picks one of the record's figures, affirms it, and says how it is bounded and whether it fits."""
    dated, text = variable.type == "date", record.text
    written = figures(text, with_units=bool(variable.unit))
    offered = {words: found for words, found in written.items() if isinstance(found.value, date) == dated}
    words = next(iter(offered), "")
    if len(offered) > 1:
        grammar = f"root ::= {one_of([*offered, 'none'])}"
        words = await asker.write("ledger", "steps/figure", 32, grammar, record=titled(record), asked=variable.text)
    if words not in offered or (found := offered[words]).ambiguous:
        return None
    said = await truth(asker, f"{variable.text} is {words}", record)
    if said.true + said.false < RIVAL:
        return None
    relation = await bound(asker, "ledger", text, found)
    # A figure in a question is turned round by the answer "no".
    asked = "?" in text[found.end :]
    if relation != "==":
        bounds = _DATE_BOUNDS if dated else _BOUNDS
        bounded = await truth(asker, f"{variable.text} is {bounds[relation]} {words}", record)
        said, relation = (bounded, relation) if asked or bounded.true >= bounded.false else (said, "==")
    denied = asked and relation != "==" and said.false > said.true
    chance = said.false if denied else said.true
    if chance < RIVAL:
        return None
    values = {"record": titled(record), "asked": variable.text, "unit": variable.unit, "figure": words}
    fits = await asker.likelihood("second_reading", "steps/fits", **values)
    offset = record.source.text.index(text, record.start) + found.start
    quote = record.quote if asked else next(each for each in record.sentences() if offset < each.end).quote
    stated = Stated(value=plain(found), quote=quote, relation=OPPOSITE[relation] if denied else relation, written=words)
    return stated, lowered(chance, fits)
