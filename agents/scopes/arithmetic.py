"""How a quantity is worked out where no record states it: the days between two dates, a share, or a sum."""

import re
from dataclasses import dataclass
from itertools import chain, pairwise

from encevra.agents.asker import Asker
from encevra.agents.scopes.novelty import is_known
from encevra.agents.words import COMPOUND, content_words, extent, stems
from encevra.documents.figures import Found, find_values
from encevra.logic.scope import Scope, Variable
from encevra.tools.passages import Passage

_DAYS_IN = {"day": 1, "week": 7}
_COUNTED_FROM = re.compile(
    r" (?:(?P<back>before|prior to|ahead of|in advance of)|(?P<on>after|since|following)|of|from) (?P<other>.+)"
)
_OTHERWISE_COUNTED = re.compile(r"\b(?:clear|inclusive|including|excluding|counting|consecutive|in a row)\b")
_SKIPS_DAYS = re.compile(r"\b(?:weekends?|weekdays|(?:bank|public) holidays?|(?:business|working|clear) days)\b", re.I)
_IS = re.compile(
    r" (?:is|are|was|were|be|(?:comes?|came|amounts?|amounted) to|ma(?:kes?|de) up|accounts? for"
    r"|(?:do|does|did|must)(?: not)?)$"
)
_A_DAY = re.compile(r"(?:[\w’'-]+ ){1,4}(?:day|date)\b", re.IGNORECASE)
_CLAUSAL = re.compile(r"^(?:you|we|they|he|she|it)\b|\b(?:is|was|were|began|begins|starts|ends|[a-z]+ed$)\b")
_PREDICATE = re.compile(r"(?<!\bthe)(?<!\ball) (?=(?:is|are|was|were|has|have|had|did|must|[a-z]+ed)\b)")
_TERMS = 'root ::= "+ the " [^\\n]+ ("\\n" [-+] " the " [^\\n]+){1,3}'
_ADDS = re.compile(r"\b(?:and|plus)\b", re.IGNORECASE)
_LISTED = re.compile(r"\w+(?=,(?: [\w’'-]+,?){1,6} and\b)")
_TAKES_AWAY = re.compile(r"\b(?:minus|less (?!than)|net of|deduct)", re.IGNORECASE)


@dataclass(frozen=True)
class Working:
    formula: str
    """With {0}, {1} and so on for the operands."""
    operands: tuple[Variable, ...]
    """The first belongs to the thing that the statement is about."""
    never_negative: bool = False
    """What came after a day was not "within 3 days before" it."""


async def working(asker: Asker, statement: str, clause: str, limit: Found, quantity: Variable) -> Working | None:
    """Code reads the operation from the rule's words. The model only names the terms of a sum."""
    if quantity.type != "number":
        return None
    start, end = extent(next(found for found in find_values(statement) if found.value == limit.value))
    before, after = statement[:start].strip(), statement[end:]
    counted = _COUNTED_FROM.match(after)
    if limit.unit in _DAYS_IN and counted and not _OTHERWISE_COUNTED.search(clause):
        found = _span(before, counted, limit)
    elif limit.unit == "%" and after.startswith(" of "):
        found = _share(before, statement[start:end], after.removeprefix(" of "))
    elif COMPOUND.search(clause) and "for each" not in clause:
        found = await _sum(asker, clause, quantity)
    else:
        return None
    return found if found and _distinct(found.operands) else None


def miscounted(variables: dict[str, Variable], base: Scope | None, sentences: list[Passage]) -> list[str]:
    """Subtracting dates counts every day, which a rule that speaks of weekends may not."""
    added = [variable for name, variable in variables.items() if not base or name not in base.variables]
    spans = any(each.equals and each.unit in _DAYS_IN for own in added for each in (own, *own.parts.values()))
    skipping = [sentence.text for sentence in sentences if spans and _SKIPS_DAYS.search(sentence.text)]
    return [f'This model counts every day, and "{text}" may not.' for text in skipping[:1]]


def _span(event: str, counted: re.Match[str], limit: Found) -> Working | None:
    # "Away for 30 days of the year" is a length of time, and no distance between dates.
    if not event or event.endswith(" for") or (limit.relation[0] == ">" and not (counted["back"] or counted["on"])):
        return None
    operands = (
        Variable(type="date", text=_date_of(event, "when")),
        Variable(type="date", text=_date_of(counted["other"])),
    )
    days = "{1} - {0}" if counted["back"] else "{0} - {1}" if counted["on"] else "abs({0} - {1})"
    formula = days if limit.unit == "day" else f"({days}) / {_DAYS_IN[limit.unit]}"
    return Working(formula, operands, never_negative=bool(counted["back"]) and limit.relation[0] == "<")


def _date_of(words: str, link: str = "") -> str:
    thing = _IS.sub("", words)
    if _A_DAY.match(thing):
        return thing
    return f"the date {'of' if thing != words else link or ('when' if _CLAUSAL.search(words) else 'of')} {thing}"


def _share(before: str, comparator: str, after: str) -> Working | None:
    """Of "the rent is 30% of income", or of "30% of the members voted"."""
    whole, *predicate = _PREDICATE.split(after, maxsplit=1)
    if before and (_IS.search(before) or "exceed" in comparator):
        texts = _IS.sub("", before), after
    elif not before and predicate:
        measure = "number" if whole.endswith("s") else "amount"
        texts = (
            f"the {measure} of {whole} that {predicate[0]}",
            whole if "total" in whole else f"the total {measure} of {whole}",
        )
    else:
        return None
    return Working("100 * {0} / {1}", tuple(Variable(type="number", text=text) for text in texts))


async def _sum(asker: Asker, clause: str, quantity: Variable) -> Working | None:
    listed = await asker.write("scope", "steps/terms", 80, _TERMS, words=clause, quantity=quantity.text)
    terms = re.findall(r"^([-+]) (.+)$", listed, re.MULTILINE)
    signs, texts = [sign for sign, _ in terms], [text for _, text in terms]
    # A term that is left out or made up, or has the wrong sign, would give a wrong figure that nothing else checks.
    adds, takes = len(_ADDS.findall(clause)), len(_TAKES_AWAY.findall(clause))
    commas = _LISTED.findall(clause)
    beside = [
        content_words(side)[end:][:1]
        for pair in pairwise(_ADDS.split(clause))
        for side, end in zip(pair, (-1, 0), strict=True)
    ]
    named = all(is_known(stem, stems(listed)) for stem in stems(" ".join(chain(commas, *beside))))
    complete = len(terms) > 1 and named and adds < signs.count("+") <= 1 + adds + len(commas)
    if not complete or signs.count("-") != takes or any(COMPOUND.search(text) for text in texts):
        return None
    shared = frozenset.intersection(*map(stems, texts))
    sides = dict(zip("+-", [*_TAKES_AWAY.split(clause, maxsplit=1), ""], strict=False))
    if not all(any(is_known(stem, stems(sides[sign])) for stem in stems(text) - shared) for sign, text in terms):
        return None
    formula = " ".join(f"{sign} {{{index}}}" for index, sign in enumerate(signs)).removeprefix("+ ")
    return Working(formula, tuple(Variable(type="number", text=text, unit=quantity.unit) for text in texts))


def _distinct(operands: tuple[Variable, ...]) -> bool:
    worded = {stems(operand.text) for operand in operands}
    return len(worded) == len(operands) > 1 and not any("percent" in operand.text for operand in operands)
