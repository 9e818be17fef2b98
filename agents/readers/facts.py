"""Has a small model read the value of one variable from one record, and sorts out what several readings claim."""

import json
import re
from datetime import date

from encevra.agents.asker import Asker
from encevra.agents.readers.questions import SURE, claim, nearest, titled, truth
from encevra.agents.scopes.novelty import is_known
from encevra.agents.words import COMPOUND, TAKEN_TOGETHER, extent, stems
from encevra.documents.figures import Found, find_values, same_unit
from encevra.evidence.ledgers import Fact, Relation, Stated
from encevra.logic.expressions import names
from encevra.logic.scope import Variable
from encevra.tools.passages import Passage

SURE_OF_YES = 0.8
SURE_OF_NO = 0.7
"""Both are above SURE, since a small model leans one way or the other on a record that says nothing."""
CERTAIN = 0.97
SURE_OF_FIGURE = 0.8
"""Below this the model must also pick the figure out, when it could answer that there is none."""
RIVAL = 0.2
"""From here up, a figure is enough to dispute the one that another record gives."""

_WHOLE = re.compile(
    rf"{COMPOUND.pattern}|\b(?:total\w*|in all|altogether|overall|net|each|per|including|with)\b", re.IGNORECASE
)
_ALL = re.compile(r"\b(?:all|both|altogether|overall|together|combined)\b(?!$)", re.IGNORECASE)
_OPPOSITE: dict[Relation, Relation] = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


async def read_facts(asker: Asker, variables: dict[str, Variable], records: list[Passage]) -> list[Fact]:
    read: dict[Passage, dict[str, Stated]] = {}
    for record in records:
        claims = {name: stated for name, each in variables.items() if (stated := await value_of(asker, each, record))}
        claims = {name: stated for name, stated in claims.items() if not _misplaced(name, stated, variables)}
        read[record] = {
            name: claims[name]
            for name in claims
            if await (_grounded if variables[name].type == "bool" else _keeps)(asker, name, claims, variables, record)
        }
    settled = {name for claims in read.values() for name in claims if variables[name].type not in ("bool", "enum")}
    for record, claims in read.items():
        for name in [name for name in variables if name in settled and name not in claims]:
            near = min(_nearness(variables[name], other) for other in records if name in read[other])
            alike = bool(variables[name].unit) and _nearness(variables[name], record) >= max(near, 2)
            rival = await _figure(asker, variables[name], record, RIVAL, disputing=alike)
            if (
                rival
                and not _misplaced(name, rival, variables)
                and all(rival.value != other.value for other in claims.values())
            ):
                claims[name] = rival
    return [Fact(variable=name, **dict(stated)) for claims in read.values() for name, stated in claims.items()]


def _misplaced(name: str, stated: Stated, variables: dict[str, Variable]) -> bool:
    """Of the part and the whole of a share: a percentage is neither, and words that name the whole are not the part."""
    said = stems(stated.quote.text)
    for share in variables.values():
        if share.unit == "%" and share.equals and name in (operands := names(share.equals)):
            own, others = stems(variables[name].text), [stems(variables[each].text) for each in operands - {name}]
            percent = any(each.unit == "%" and _plain(each) == stated.value for each in find_values(stated.quote.text))
            if percent or any(other < own and other <= said and not (own - other) & said for other in others):
                return True
    return False


def _nearness(variable: Variable, record: Passage) -> int:
    return len(stems(variable.text) & stems(titled(record)))


async def value_of(asker: Asker, variable: Variable, record: Passage) -> Stated | None:
    """What the record states of a variable, if anything."""
    if variable.type == "bool":
        found = await claim(asker, variable.text, record)
        settled = found.true >= SURE_OF_YES or found.false >= SURE_OF_NO
        return Stated(value=found.true > found.false, quote=nearest(variable.text, record)) if settled else None
    if variable.type == "enum":
        statements = {value: f"{variable.text} is {value.replace('_', ' ')}" for value in variable.values}
        true = [value for value, text in statements.items() if (await truth(asker, text, record)).true >= SURE]
        return Stated(value=true[0], quote=nearest(statements[true[0]], record)) if len(true) == 1 else None
    return await _figure(asker, variable, record, SURE_OF_FIGURE)


async def _grounded(
    asker: Asker, name: str, claims: dict[str, Stated], variables: dict[str, Variable], record: Passage
) -> bool:
    """A reading of a record that has none of the variable's own words must be all but certain."""
    common = stems(" ".join(variable.text for other, variable in variables.items() if other != name))
    own, words = stems(variables[name].text) - common, stems(titled(record))
    if record.source.direct or not own or any(is_known(stem, words) for stem in own):
        return True
    found = await truth(asker, variables[name].text, record)
    return max(found.true, found.false) >= CERTAIN


async def _keeps(
    asker: Asker, name: str, claims: dict[str, Stated], variables: dict[str, Variable], record: Passage
) -> bool:
    """One figure is not both a width and a length. It goes to the surer claim, or to the one in the record's words."""
    own, value = variables[name], claims[name].value
    written = [found for found in find_values(record.text) if _plain(found) == value]
    worked = [operands for each in variables.values() if each.equals and name in (operands := names(each.equals))]
    apart = set().union(*worked) - {name}
    alike = [other for other in claims if claims[other].value == value]
    rivals = [variables[other] for other in alike if other in apart or not _same_quantity(own, variables[other])]
    if len(written) != 1 or not rivals:
        return True
    words = _words(record.text, written[0])
    sure, *others = [(await truth(asker, f"{each.text} is {words}", record)).true for each in (own, *rivals)]
    if abs(sure - max(others)) > 0.1:
        return sure > max(others)
    near, *others_near = [_nearness(each, record) for each in (own, *rivals)]
    return near > max(others_near)


def _same_quantity(first: Variable, second: Variable) -> bool:
    """A small model may name one quantity twice, for a rule that limits it twice."""
    # Capitals are kept, or "sales in May" and "plan A" would lose the word that sets them apart.
    one, other = (stems(each.text) | set(re.findall(r"(?<= )[A-Z]\w*", each.text)) for each in (first, second))
    return one <= other or other <= one


def _gives_whole(variable: Variable, record: Passage) -> bool:
    """The total of one of two named parts is not the whole."""
    sides = re.search(r"(\w+),? (?:and|plus|minus) (?:the |your |his |her )?(\w+)", variable.text)
    both = not sides or stems(" ".join(sides.groups())) <= stems(record.text) or COMPOUND.search(record.text)
    of_all = _ALL.search(variable.text.removesuffix(TAKEN_TOGETHER))
    return bool(both and (_ALL if of_all else _WHOLE).search(record.text))


async def _figure(
    asker: Asker, variable: Variable, record: Passage, least: float, *, disputing: bool = False
) -> Stated | None:
    """Code finds the figures, so none can be invented; the model picks one, and must then affirm it.

    `disputing`: the record speaks of the variable as plainly as one that gave it a value, so its unit is enough.
    """
    if COMPOUND.search(variable.text) and not _gives_whole(variable, record):
        return None  # a small model takes one part for the whole
    figures = {
        _words(record.text, found): found
        for found in find_values(record.text)
        if isinstance(found.value, date) == (variable.type == "date") and same_unit(variable.unit, found.unit)
    }
    if variable.unit and any(found.unit for found in figures.values()):
        figures = {words: found for words, found in figures.items() if found.unit or words[-1].isdigit()}
    grammar = "root ::= " + " | ".join(json.dumps(words, ensure_ascii=False) for words in [*figures, "none"])

    async def pick() -> str:
        return await asker.write("ledger", "steps/figure", 32, grammar, record=titled(record), asked=variable.text)

    if len(figures) > 1:
        picked = await pick()
        figures = {words: found for words, found in figures.items() if words == picked}
    for words, found in figures.items():
        said = await truth(asker, f"{variable.text} is {words}", record)
        asked = found.relation != "==" and "?" in record.text[found.end :]
        affirmed = said.true >= least or (disputing and bool(found.unit))
        affirmed = affirmed or (said.true > max(said.false, 0.45) and await pick() == words)
        if not found.ambiguous and (affirmed or (asked and said.false >= SURE)):
            relation = _OPPOSITE[found.relation] if asked and said.false >= SURE else found.relation
            offset = record.source.text.index(record.text, record.start) + found.start
            sentence = next(each for each in record.sentences() if offset < each.end)
            return Stated(value=_plain(found), quote=record.quote if asked else sentence.quote, relation=relation)
    return None


def _plain(found: Found) -> str:
    return found.value.isoformat() if isinstance(found.value, date) else f"{found.value:f}"


def _words(text: str, found: Found) -> str:
    start, end = extent(found)
    return " ".join(text[start:end].split())
