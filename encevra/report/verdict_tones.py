"""Whether each condition counts for a yes or against it, which its value alone does not say."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from encevra.errors import InputError
from encevra.evidence.verdict import Standing, Verdict
from encevra.logic.expressions import evaluate
from encevra.logic.kinds import typed
from encevra.logic.language.syntax import parse
from encevra.logic.language.tree import Node, variables_in
from encevra.logic.language.writing import text_of
from encevra.logic.scope import Scope

Tone = Literal["met", "failed", "known", "open", "conflict", "idle"]


def tones(verdict: Verdict) -> dict[str, Tone]:
    """An amount over its limit fails, and so does a yes to something that bars."""
    scope, bearing = verdict.scope, defaultdict(set)
    if scope and typed(scope.decision, scope.symbols()).kind == "bool":
        # A list's standing holds only a count of its rows.
        single = (each for each in verdict.standings if scope.variables[each.variable].type not in ("list", "table"))
        facts = {each.variable: each.value for each in single if each.value is not None}
        for test, wanted in _tests(scope, parse(scope.decision), True, set()):
            with suppress(InputError):
                helps = evaluate(text_of(test), scope, facts) == wanted
                for name in scope.reach(variables_in(test)):
                    bearing[name].add(helps)
    return {each.variable: _tone(each, bearing[each.variable]) for each in verdict.standings}


def _tests(scope: Scope, node: Node, wanted: bool, opened: set[tuple[str, bool]]) -> Iterator[tuple[Node, bool]]:
    """What lies under the ands, ors, nots and named steps, each with the value that favours a yes."""
    step = scope.variables[node.value].equals if node.op == "var" and node.value in scope.variables else ""
    if node.op in ("and", "or", "not"):
        for arg in node.args:
            yield from _tests(scope, arg, wanted != (node.op == "not"), opened)
    elif not step:
        yield node, wanted
    elif (node.value, wanted) not in opened:
        opened.add((node.value, wanted))
        yield from _tests(scope, parse(step), wanted, opened)


def _tone(standing: Standing, helps: set[bool]) -> Tone:
    if standing.value is None:
        return "conflict" if standing.state == "conflict" else "open" if standing.matters else "idle"
    if not helps and isinstance(standing.value, bool):
        helps = {standing.value}
    return "known" if len(helps) != 1 else "met" if True in helps else "failed"
