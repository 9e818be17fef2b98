"""A scope from a small model. It lists the conditions; code and the model then join them, each without the other."""

import ast
import re
from string import ascii_uppercase

from encevra.agents.asker import Asker
from encevra.agents.scopes import structure
from encevra.agents.scopes.clauses import Link
from encevra.agents.scopes.listing import Provision, Slot, dropped, limits, list_conditions, provisions, text_of
from encevra.agents.scopes.relevance import bearing, replaces_figure
from encevra.agents.scopes.structure import Term, join, negate
from encevra.agents.scopes.variables import encode
from encevra.agents.words import NEGATION, stems
from encevra.budgets.stopped import Stopped
from encevra.evidence.dossier import Draft
from encevra.logic.expressions import literals
from encevra.logic.scope import Scope, Variable
from encevra.logic.wording import in_words
from encevra.tools.passages import Passage

MOST_CLAUSES = 24
TOO_LONG = (
    f"The rules on this question have more than {MOST_CLAUSES} clauses, too many for this model to draft. "
    "Supply a scope, or use a stronger model."
)

_OBLIGES = re.compile(r"\b(?:must|shall|(?<!that )only|needs?|require[ds]?|ha(?:ve|s) to)\b(?! not?\b)", re.IGNORECASE)
_EXEMPTS = re.compile(r"\b(?:not appl|exempt)", re.IGNORECASE)
_ANY = re.compile(r"\b(?:any|one|either)(?: or more)? of\b|\beither:", re.IGNORECASE)
_ALL = re.compile(r"\b(?:all|both|each) (?:of|the following)\b", re.IGNORECASE)


async def write_scope(
    asker: Asker, question: str, sentences: list[Passage], base: Scope | None, settled: str = ""
) -> Draft:
    """`settled` is the text of the rules that `base` already encodes."""
    rule = await bearing(asker, question, provisions(sentences), settled)
    kept = {slot.sentence for provision in rule for slot in provision}
    faults = []
    if sum(map(len, rule)) > MOST_CLAUSES:
        rule, faults = [], [TOO_LONG]
    variables: dict[str, Variable] = dict(base.variables) if base else {}
    first = second = base.decision if base else "False"
    if rule:
        await list_conditions(asker, question, rule)
    faults += [f'The model found no condition in "{words}".' for words in dropped(rule, question)]
    # Joined by "and" or "or", a new limit and the one that it replaces would both count.
    faults += [
        f'"{text_of(each)}" may replace another limit.' for each in rule if replaces_figure(each) and (base or rule[1:])
    ]
    slots = [slot for provision in rule for slot in provision if slot.statements]
    if slots:
        letters = dict(zip(slots, ascii_uppercase[1 if base else 0 :], strict=False))
        meanings = {letters[slot]: await encode(asker, slot, variables) for slot in slots}
        meanings |= {"A": base.decision} if base else {}
        first = _expand(await _by_connectives(asker, question, rule, letters, "A" if base else ""), meanings)
        second = _expand(await _by_formula(asker, question, rule, letters, base), meanings)
        faults += _unused_limits(rule, [first, *(variable.test for variable in variables.values() if variable.test)])
    elif rule:
        faults.append("The model found no condition in the rules.")
    fields = base.model_dump(exclude={"variables"}) if base else {}
    return Draft(
        scope=Scope.model_validate(fields | {"variables": variables, "decision": first}),
        author="model",
        second=second,
        encoded=tuple(dict.fromkeys(slot.sentence.quote for provision in rule for slot in provision)),
        faults=tuple(faults),
        irrelevant=tuple(sentence.quote for sentence in sentences if sentence not in kept),
    )


async def _by_connectives(
    asker: Asker, question: str, rule: list[Provision], letters: dict[Slot, str], so_far: str
) -> str:
    """Each provision in turn narrows or widens the cases in which the answer is yes."""
    general = None
    for provision in rule:
        terms = [Term(slot.clause, letters.get(slot)) for slot in provision if not slot.absorbed]
        listed = await _listed(asker, provision)
        applies = structure.applies(terms, listed)
        if not applies:
            continue
        proper = [term.clause for term in structure.split(terms)[0]]
        slots = [slot for slot in provision if any(slot.clause is clause for clause in proper)]
        words = " ".join(clause.words for clause in proper)
        if general is not None and _EXEMPTS.search(words) and not stems(question) & stems("exempt"):
            means_yes = not general
        else:
            case = " ".join(_stated(slot) for slot in slots if slot.statements) or "No exception applies."
            means_yes = (
                await asker.likelihood("scope", "steps/outcome", rule=f"{words}.", case=case, question=question) > 0.5
            )
        obliges = bool(_OBLIGES.search(words)) and not _OBLIGES.search(question)
        narrows = (obliges and general in (None, True)) or not any(slot.statements for slot in slots)
        if not means_yes:
            so_far = join("and", [so_far, negate(applies)])
        elif obliges and len(structure.split(terms)) > 1 and not re.search(r"\b(?:only|if|when|where)\b", words, re.I):
            # "X must do Y unless Z" is met by Y, and also by Z.
            duty, excuse = (structure.within(level, listed) for level in structure.split(terms)[:2])
            so_far = join("and", [so_far, join("or", [duty, excuse]) if duty else applies])
        else:
            so_far = join("and" if narrows else "or", [so_far, applies])
        general = means_yes if general is None else general
    return so_far


def _unused_limits(rule: list[Provision], expressions: list[str]) -> list[str]:
    """A small model cannot be left to compare a figure for itself."""
    used = {value for expression in expressions for value in literals(expression)}
    slots = [slot for provision in rule for slot in provision]
    return [f'The limit in "{slot.clause.words}" is not computed.' for slot in slots if limits(slot) - used]


def _stated(slot: Slot) -> str:
    return " ".join(f"It is false that: {text}" if slot.clause.negated else text for text in slot.statements)


async def _listed(asker: Asker, provision: Provision) -> Link:
    """What joins the items of a list that has no connective."""
    text = text_of(provision)
    conditions = [slot.clause for slot in provision if slot.statements]
    if len(conditions) < 2 or conditions[-1].link != "list" or _ALL.search(text):
        return "and"
    if joined := [slot.clause.link for slot in provision if not slot.clause.body]:
        return joined[-1]
    # Any one item is enough in a list of what bars.
    if _ANY.search(text) or NEGATION.search(provision[0].clause.body):
        return "or"
    chances = await asker.choose(("all", "any"), "scope", "steps/any", rule=text)
    return "or" if chances["any"] > chances["all"] else "and"


async def _by_formula(
    asker: Asker, question: str, rule: list[Provision], letters: dict[Slot, str], base: Scope | None
) -> str:
    conditions = {"A": in_words(base, base.decision)} if base else {}
    conditions |= {letter: " ".join(slot.statements) for slot, letter in letters.items()}
    text = " ".join([*([f"The answer is yes if {conditions['A']}."] if base else []), *map(text_of, rule)])
    used = "".join(conditions)
    values = {"rule": text, "conditions": conditions, "question": question}
    formula = await asker.write(
        "second_scope", "steps/decision", 20 + 8 * len(used), _formulas(used), nearest=4, **values
    )
    if not re.fullmatch(rf"(?:\b(?:and|or|not|[{used}])\b|[() ])+", formula):
        raise Stopped("invalid_output", "The model did not join the conditions into a formula.")
    return formula


def _formulas(letters: str) -> str:
    """A grammar for the formulas that use each letter once, in order, with brackets at most two deep."""
    rules = ["root ::= s0-0"]
    for index, letter in enumerate(letters):
        for depth in range(3):
            deeper = f' | "(" s{index}-{depth + 1}' if depth < 2 and letter != letters[-1] else ""
            rules.append(f's{index}-{depth} ::= "not "? ("{letter}" r{index}-{depth}{deeper})')
            closing = [f'")" r{index}-{depth - 1}'] if depth else []
            onward = [f'(" and " | " or ") s{index + 1}-{depth}'] if letter != letters[-1] else []
            rules.append(f"r{index}-{depth} ::= " + (" | ".join(closing + onward) or '""'))
    return "\n".join(rules)


def _expand(formula: str, meanings: dict[str, str]) -> str:
    try:
        tree = ast.parse(re.sub(r"\b[A-Z]\b", lambda letter: f"({meanings[letter[0]]})", formula))
    except SyntaxError:
        raise Stopped("invalid_output", "The model did not join the conditions into a formula.") from None
    return ast.unparse(tree).replace("not not ", "")
