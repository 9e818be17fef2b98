"""Turns a clause's conditions into typed variables. Figures and comparisons come from the rule's words, by code."""

import keyword
import re
from datetime import date

from encevra.agents.asker import Asker
from encevra.agents.scopes.listing import Slot
from encevra.agents.scopes.structure import join
from encevra.agents.words import affirm, content_words, stems, without_limits
from encevra.evidence.values import Found, find_values
from encevra.logic.expressions import literal
from encevra.logic.scope import Period, Quote, Variable

SURE_OF_FACT = 0.9
"""Below this a condition is a requirement, which a failing record cannot fail."""

_ACT = re.compile(
    r"\b(?:did|pa(?:ys?|id)|sen[dt]s?|g[ai]ven?s?|notifie[sd]|submit(?:s|ted)?|lodge[sd]|signs|signed"
    r"|(?:deliver|return|report|obtain|present|consent|inspect)(?:s|ed)|(?:receiv|complet|fil|issu|approv|provid|serv|authori[sz])e[sd])\b",
    re.IGNORECASE,
)
_LIMIT = re.compile(r" (?:actual|approximate|minimum|maximum|required|limit|threshold)\b")
_PAST = re.compile(r"\b(?:been|was|were|had|did)\b|(?<!\bis )(?<!\bare )\b\w+(?:ed|en)\b", re.IGNORECASE)


async def encode(asker: Asker, slot: Slot, variables: dict[str, Variable]) -> str:
    """Add the clause's variables, and return the expression that is true when its conditions hold."""
    quote = Quote(source=slot.sentence.source.id, text=slot.clause.body)
    statements = [_in_running_text(statement, slot.sentence.text) for statement in slot.statements]
    if not all([await _is_fact(asker, statement) for statement in statements]):
        # The conditions of one clause describe one event; apart, two different records could each meet one.
        return await _requirement(asker, ", and ".join(statements), quote, variables)
    return join("and", [await _fact(asker, statement, quote, variables) for statement in statements])


def _in_running_text(statement: str, rule: str) -> str:
    """With no full stop, and no capital unless it opens with a name."""
    statement = re.sub(r"^I\b", "You", re.sub(r"^I am\b", "You are", re.sub(r"^My\b", "Your", statement)))
    opening = statement.split()[0].lower()
    common = not content_words(opening) or opening in rule.split()
    return (statement[0].lower() + statement[1:] if common else statement).rstrip(".")


async def _is_fact(asker: Asker, statement: str) -> bool:
    if _ACT.search(statement):
        return False
    if not _PAST.search(statement):
        return True
    return (await asker.choose(("fact", "act"), "scope", "steps/kind", statement=statement))["fact"] >= SURE_OF_FACT


async def _fact(asker: Asker, statement: str, quote: Quote, variables: dict[str, Variable]) -> str:
    limits = _limits(statement, quote.text)
    if not limits:
        return _add(Variable(type="bool", kind="fact", text=statement, quote=quote), variables)
    tests = []
    rest = (stems(without_limits(statement)) & stems(quote.text)) - stems("some amount")
    for limit, figure in limits:
        name = _add(await _quantity(asker, statement, limit, figure, quote), variables)
        tests.append(f"{name} {limit.relation} {literal(limit.value)}")
        rest -= stems(variables[name].text)
    if len(rest) > 2:  # the statement says more than its figure does, and that must hold too
        text = without_limits(statement)
        tests.insert(0, _add(Variable(type="bool", kind="fact", text=text, quote=quote), variables))
    return join("and", tests)


async def _requirement(asker: Asker, statement: str, quote: Quote, variables: dict[str, Variable]) -> str:
    parts: dict[str, Variable] = {}
    tests = []
    limits = _limits(statement, quote.text)
    for limit, figure in limits:
        name = _add(await _quantity(asker, statement, limit, figure, None), parts, taken=variables)
        tests.append(f"{name} {limit.relation} {literal(limit.value)}")
    days = {limit.relation[0]: limit.value for limit, _ in limits if isinstance(limit.value, date)}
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


def _limits(statement: str, clause: str) -> list[tuple[Found, str]]:
    """The clause's thresholds that the statement repeats, each with its figure as written.

    The "not" of "does not weigh more than" is left to the expression, like any other.
    """
    clause = affirm(clause)
    repeated = {found.value for found in find_values(statement)}
    return [
        (found, clause[found.start : found.end])
        for found in find_values(clause)
        if found.relation != "==" and not found.ambiguous and found.value in repeated
    ]


async def _quantity(asker: Asker, statement: str, limit: Found, figure: str, quote: Quote | None) -> Variable:
    grammar = 'root ::= "What is " [^\\n?]+ "?"'
    question = await asker.write("scope", "steps/quantity", 32, grammar, statement=statement, figure=figure)
    text = _LIMIT.sub("", question.removeprefix("What is ").rstrip("?"))
    kind = "date" if isinstance(limit.value, date) else "number"
    return Variable.model_validate({"type": kind, "text": text, "unit": limit.unit, "quote": quote})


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
