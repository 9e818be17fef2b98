"""Turns a clause's conditions into typed variables. Figures and comparisons come from the rule's words, by code."""

import keyword
import re
from datetime import date
from decimal import Decimal

from encevra.agents.asker import Asker
from encevra.agents.scopes.arithmetic import working
from encevra.agents.scopes.effects import Limit, move
from encevra.agents.scopes.novelty import novel
from encevra.agents.scopes.provisions import Slot
from encevra.agents.scopes.quantities import SPANS, quantity
from encevra.agents.scopes.structure import join
from encevra.agents.words import affirm, content_words, extent, is_limit, stems, without_limits
from encevra.documents.figures import Found, find_values
from encevra.logic.expressions import literal
from encevra.logic.scope import Period, Quote, Variable
from encevra.logic.wording import value_in_words

SURE_OF_FACT = 0.9
"""Below this a condition is a requirement, which a failing record cannot fail."""

_HANDS_OVER = (
    r"pa(?:ys?|id(?!-))|sen[dt]s?|g[ai]ves?|notifie[sd]|told|submit(?:s|ted)?|lodge[sd]|(?:deliver|return|report|present)(?:s|ed)"
    r"|(?:receiv|fil|issu|provid|serv)e[sd]|reache[sd]"
)
_ACT = re.compile(
    rf"\b(?:{_HANDS_OVER}|given|signs|signed|(?:obtain|consent|inspect|attend|accept|confirm|countersign)(?:s|ed)"
    r"|passed|(?:complet|approv|authori[sz]|certifi|verifi|endors|agre)e[sd])\b",
    re.IGNORECASE,
)
_TRANSFER = re.compile(rf"\b(?:{_HANDS_OVER})\b", re.IGNORECASE)
_ONE_OF_MANY = re.compile(r"\b(?:(?!is|was|has|had|held|been)[a-z]+(?:ed|s)|made|ran|took|won|did \w+) (?:an?|one) ")
_PAST = re.compile(
    r"\b(?:been|was|were|had|did|ha(?:s|ve) \w+(?:en|ne|wn|ght))\b|(?<!\bis )(?<!\bare )(?<!\ba )(?<!\ban )\b\w+ed\b",
    re.I,
)
_ACCRUES = re.compile(r"\b(?:ha(?:ve|s|d)|with|completed|served|accrued|given|gives?|needs?|requires?) $")
_THE_ONE = re.compile(r"the (?:\w+ )?(?:application|entry|claim|return|submission) (?:is|was|has been) ")
_IN_A_CASE = re.compile(
    r" (?:in|on|for|at) an? (?!single|calendar|rolling|working|given)[a-z-]+ [a-z]+$| for [a-z-]+ [a-z]+s$"
)
_ONGOING = re.compile(r"(?<!without )(?<!after )(?<!before )\b(?:attending|receiving|serving|paying)\b", re.IGNORECASE)
_ASKED_OF = re.compile(r"\b(?:must|shall|without|until|after|needs?|required)\b", re.IGNORECASE)


async def encode(asker: Asker, slot: Slot, variables: dict[str, Variable], question: str) -> str:
    """Add the clause's variables, and return the expression that is true when its conditions hold."""
    quote = Quote(source=slot.sentence.source.id, text=slot.clause.body)
    statements = [_in_running_text(_pointed(each, question), slot.sentence.text) for each in slot.statements]
    acts = [statement for statement in statements if not await _is_fact(asker, statement, slot)]
    # Statements about the same thing describe one event; apart, two different records could each meet one.
    about = stems(" ".join(acts)) - stems(question)
    event = [statement for statement in statements if statement in acts or stems(statement) & about]
    facts = [await _fact(asker, each, quote, variables, question) for each in statements if each not in event]
    return join("and", [*facts, await _requirement(asker, ", and ".join(event), quote, variables) if event else ""])


def _pointed(statement: str, question: str) -> str:
    """In a question on "the big kiln", "that kiln" is the big one."""

    def named(pointer: re.Match[str]) -> str:
        meant = re.search(rf"\bthe (?:[\w-]+ ){{1,2}}{pointer[1]}\b", question)
        return meant[0] if meant else pointer[0]

    return re.sub(r"\b(?:that|the same) ([a-z]+)\b", named, statement)


def _in_running_text(statement: str, rule: str) -> str:
    """With no full stop, and no capital unless it opens with a name."""
    statement = re.sub(r"^I\b", "You", re.sub(r"^I am\b", "You are", re.sub(r"^My\b", "Your", statement)))
    opening = statement.split()[0].lower()
    common = not content_words(opening) or opening in rule.split()
    return (statement[0].lower() + statement[1:] if common else statement).rstrip(".")


async def _is_fact(asker: Asker, statement: str, slot: Slot) -> bool:
    clause = slot.clause.words
    if limits := _limits(statement, slot.clause.body):
        return not _limits_an_event(statement, limits)
    if _ACT.search(statement) or (" did " in statement and " did " not in clause):
        return bool(_ONGOING.search(clause))
    # The model puts "comes in a tube" in the past, but the rule speaks of a state.
    if not _PAST.search(statement) or not (_PAST.search(clause) or _ASKED_OF.search(clause) or slot.item):
        return True
    return (await asker.choose(("fact", "act"), "scope", "steps/kind", statement=statement))["fact"] >= SURE_OF_FACT


def _limits_an_event(statement: str, limits: list[Found]) -> bool:
    """A sum paid, or one race's time, may be bettered by the next. Years served and cards collected are totals."""
    before = statement[: min(extent(found)[0] for found in find_values(statement))]
    if _THE_ONE.match(statement):
        return False
    timed = any(isinstance(limit.value, date) for limit in limits)
    reaches = any(limit.relation[0] == ">" and not limit.unit.islower() and limit.unit for limit in limits)
    within = " within " in statement
    return bool(_ONE_OF_MANY.search(before) or (_TRANSFER.search(statement) and (timed or reaches or within)))


async def _fact(asker: Asker, statement: str, quote: Quote, variables: dict[str, Variable], question: str) -> str:
    limits = _limits(statement, quote.text)
    if not limits:
        return _add(Variable(type="bool", kind="fact", text=statement, quote=quote), variables)
    if (case := _IN_A_CASE.search(statement)) and len(novel(case[0], question)) > 1:
        # In "45 dB in a residential zone" the zone is a condition, which no reading of the figure would check.
        there = Variable(type="bool", kind="fact", text=f"this is{case[0]}", quote=quote)
        return join(
            "and", [await _fact(asker, statement[: case.start()], quote, variables, question), _add(there, variables)]
        )
    tests = await _tests(asker, statement, limits, quote, variables)
    texts = [each.text for name, each in variables.items() if name in tests.values() or each.quote is quote]
    rest = novel(without_limits(statement), " ".join([question, *texts]))
    # If the statement says more than its figure does, that must hold too. What a time is counted from is not more.
    if len(rest & stems(quote.text)) > 2 and limits[0].unit not in SPANS:
        text = without_limits(statement)
        return join("and", [_add(Variable(type="bool", kind="fact", text=text, quote=quote), variables), *tests])
    return join("and", list(tests))


async def _tests(
    asker: Asker,
    statement: str,
    limits: list[Found],
    quote: Quote,
    variables: dict[str, Variable],
    parts: dict[str, Variable] | None = None,
) -> dict[str, str]:
    """Each comparison, with the name of its quantity. The two ends of a range have one.

    With `parts`, the quantities are those of an event, and are declared there.
    """
    tests = {}
    own, own_quote = (variables, quote) if parts is None else (parts, None)
    for index, limit in enumerate(limits):
        if not (index and _is_range(limits[index - 1], limit)):
            measured = await quantity(asker, statement, limit, own_quote)
            if worked := await working(asker, statement, quote.text, limit, measured):
                first, *others = worked.operands
                operands = [_add(first.model_copy(update={"quote": own_quote}), own, variables)]
                operands += [_add(each.model_copy(update={"quote": quote}), variables, own) for each in others]
                measured = measured.model_copy(update={"equals": worked.formula.format(*operands)})
            name = _add(measured, own, variables)
            if worked and worked.never_negative and parts is None:
                variables[name] = measured.model_copy(update={"min": Decimal(0)})
            elif worked and worked.never_negative:
                tests[f"{name} >= 0"] = name  # the range of a part is not applied
        tests[f"{name} {limit.relation} {literal(limit.value)}"] = name
    return tests


def _is_range(low: Found, high: Found) -> bool:
    alike = low.unit == high.unit and type(low.value) is type(high.value)
    return alike and (low.relation[0], high.relation[0]) == (">", "<")


async def _requirement(asker: Asker, statement: str, quote: Quote, variables: dict[str, Variable]) -> str:
    parts: dict[str, Variable] = {}
    limits = _limits(statement, quote.text)
    tests = await _tests(asker, statement, limits, quote, variables, parts)
    days = {limit.relation[0]: limit.value for limit in limits if isinstance(limit.value, date)}
    variable = Variable(
        type="bool",
        kind="requirement",
        text=statement,
        quote=quote,
        parts=parts,
        test=" and ".join(tests),
        period=Period(start=days.get(">"), end=days.get("<")) if days else None,
    )
    return _add(variable, variables)


def with_limit(requirement: Variable, limit: Limit, quote: Quote, variables: dict[str, Variable]) -> str:
    """Declare the same requirement with another figure in its test."""
    text, new = requirement.text, limit.new.value
    for found in reversed([found for found in find_values(text) if found.value == limit.old]):
        text = f"{text[: found.start]}{value_in_words(new)} {found.unit}".rstrip() + text[found.end :]
    if text == requirement.text:
        text += f", with the limit at {value_in_words(new)}"
    period = requirement.period and Period(**{end: new if day == limit.old else day for end, day in requirement.period})
    changes = {"text": text, "test": move(requirement.test, limit, ""), "period": period, "quote": quote}
    return _add(requirement.model_copy(update=changes), variables)


def _limits(statement: str, clause: str) -> list[Found]:
    """The clause's thresholds that the statement repeats.

    The "not" of "does not weigh more than" is left to the expression, like any other.
    """
    repeated = {found.value for found in find_values(statement)}
    clause = affirm(clause)
    written = [found.but(relation=">=") if _is_minimum(found, clause) else found for found in find_values(clause)]
    return [found for found in written if is_limit(found) and not found.ambiguous and found.value in repeated]


def _is_minimum(found: Found, clause: str) -> bool:
    """Someone with eight years of service has six."""
    accrued = _ACCRUES.search(clause[: found.start]) and re.match(r"[’']? of |[’'] ", clause[found.end :])
    return found.relation == "==" and found.unit in SPANS and bool(accrued)


def _add(variable: Variable, variables: dict[str, Variable], taken: dict[str, Variable] | None = None) -> str:
    """Declare a variable under a name made of its words; one with the same words and type is the same variable."""
    for name, other in variables.items():
        if (other.text.casefold(), other.type, other.unit) == (variable.text.casefold(), variable.type, variable.unit):
            return name
    words = [word for word in content_words(variable.text) if re.fullmatch(r"[a-z]+", word)]
    name = stem = "_".join(words[:4]) or "condition"
    used = {*variables, *(taken or ()), *(part for other in variables.values() for part in other.parts)}
    count = 1
    while name in used or keyword.iskeyword(name) or name in ("date", "min", "max", "abs", "true", "false", "as_of"):
        count += 1
        name = f"{stem}_{count}"
    variables[name] = variable
    return name
