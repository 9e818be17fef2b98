"""The second draft: the model joins a provision's conditions, without sight of how code joined them."""

import ast
import re
from contextlib import suppress
from string import ascii_uppercase

from encevra.agents.asker import Asker
from encevra.agents.scopes.provisions import Slot
from encevra.agents.scopes.structure import negate
from encevra.agents.words import NEGATION
from encevra.budgets.stopped import Stopped
from encevra.logic.scope import Scope, Variable
from encevra.logic.solver import check

_JOINS = (ast.Expression, ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.Load)
_DENIES = re.compile(
    rf"{NEGATION.pattern}|\b(?:unless|except|exempt|exclud|other than|apart from|save|nobody|until|void|ineligible)",
    re.I,
)


def lettered(slots: list[Slot]) -> dict[Slot, str]:
    return dict(zip(slots, ascii_uppercase, strict=False))


async def formula(asker: Asker, question: str, rule: str, letters: dict[Slot, str], first: str) -> str:
    """When the answer is yes. If that is not what `first` says, the model has one more try, on the rule's own words."""
    stated = {letter: " ".join(slot.statements) for slot, letter in letters.items()}
    written = await _written(asker, question, rule, stated)
    if _same(written, first, letters):
        return written
    own = {letter: slot.clause for slot, letter in letters.items() if slot.clause.link != "main"}
    again = await _written(asker, question, rule, stated | {letter: f"{each.body}." for letter, each in own.items()}, 7)
    again = re.sub(r"\b[A-Z]\b", lambda hit: negate(hit[0]) if hit[0] in own and own[hit[0]].negated else hit[0], again)
    return again if _same(again, first, letters) else written


async def _written(asker: Asker, question: str, rule: str, conditions: dict[str, str], examples: int = 4) -> str:
    used = "".join(conditions)
    values = {"rule": rule, "conditions": conditions, "question": question}
    written = await asker.write(
        "second_scope",
        "steps/decision",
        20 + 8 * len(used),
        _formulas(used, bool(_DENIES.search(rule))),
        examples,
        **values,
    )
    # A server may ignore the grammar.
    with suppress(SyntaxError, ValueError):
        tree = ast.parse(written, mode="eval")
        if all(isinstance(node, _JOINS) or getattr(node, "id", None) in conditions for node in ast.walk(tree)):
            return ast.unparse(tree)
    raise Stopped("invalid_output", "The model did not join the conditions into a formula.")


def _same(written: str, first: str, letters: dict[Slot, str]) -> bool:
    variables = dict.fromkeys(letters.values(), Variable(type="bool"))
    return check(Scope(variables=variables, decision=f"({written}) == ({first})"), {}).decision is True


def _formulas(letters: str, denies: bool) -> str:
    """A grammar for the formulas that use each letter once, in order, with brackets at most two deep.

    A small model is quick to write "not", so for a rule that denies nothing it can only deny the whole.
    """
    rules = [
        "root ::= s0-0" if denies else 'root ::= s0-0 | "not (" s0-0 ")"' if letters[1:] else 'root ::= "not "? s0-0'
    ]
    sign = '"not "? ' if denies else ""
    for index, letter in enumerate(letters):
        for depth in range(3):
            deeper = f' | "(" s{index}-{depth + 1}' if depth < 2 and letter != letters[-1] else ""
            rules.append(f's{index}-{depth} ::= {sign}("{letter}" r{index}-{depth}{deeper})')
            closing = [f'")" r{index}-{depth - 1}'] if depth else []
            onward = [f'(" and " | " or ") s{index + 1}-{depth}'] if letter != letters[-1] else []
            rules.append(f"r{index}-{depth} ::= " + (" | ".join(closing + onward) or '""'))
    return "\n".join(rules)
