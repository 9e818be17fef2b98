"""Whether the evidence settles a scope's decision, and if not, what to ask."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from pydantic import Field

from encevra.errors import InputError
from encevra.frozen import Frozen
from encevra.logic import relevance
from encevra.logic.engine import Undecided
from encevra.logic.problem import Posed, pose, problem_of
from encevra.logic.questions import expected_questions
from encevra.logic.scope import Scope, Status, Value
from encevra.logic.search import DIFFER, Search, searching
from encevra.logic.tree import value_of
from encevra.logic.values import public
from encevra.logic.witness import find_witness


class Check(Frozen):
    status: Status
    decision: Value | None = None
    witness: tuple[dict[str, Value], dict[str, Value]] | None = None
    """Two full assignments that keep the facts, and differ in the decision and on `question`."""
    settling: list[str] = Field(default=[])
    """The askable variables that would each settle the decision alone."""
    question: str | None = None
    matters: list[str] = Field(default=[])
    """The unknown variables that can change the decision, alone or through a constraint."""
    timed_out: bool = False
    reason: str = ""
    """Why the status is `not_established`."""


def check(scope: Scope, facts: Mapping[str, object], given: Iterable[str] = (), declined: Iterable[str] = ()) -> Check:
    """`given` are further expressions known to be true; `declined` variables are not asked for."""
    askable = frozenset(name for name, variable in scope.variables.items() if variable.askable) - set(declined)
    try:
        result = _check(pose(scope, facts, given), askable)
    except Undecided as error:  # Raised through the cache, so that a time-out is not remembered.
        return Check(status="not_established", timed_out=error.timed_out, reason=str(error))
    witness = result.witness and (dict(result.witness[0]), dict(result.witness[1]))
    return result.model_copy(update={"witness": witness, "settling": [*result.settling], "matters": [*result.matters]})


@lru_cache(maxsize=1024)
def _check(posed: Posed, askable: frozenset[str]) -> Check:
    with searching(problem_of(posed)) as search:
        try:
            return _gap(search, askable) if search.possible(DIFFER) else _no_gap(search)
        except InputError as error:
            raise Undecided(str(error)) from None


def _no_gap(search: Search) -> Check:
    pair, problem = search.pair(), search.problem
    if pair is None:
        return Check(status="conflict")
    decision = value_of(problem.decision, pair[0])
    if decision is None or not problem.admits(pair[0]):
        divides = not search.possible("defined_a")
        raise Undecided("the decision divides by zero" if divides else "the evaluator cannot confirm the decision")
    # Not validated, which would read an enum's value "2026-03-01" as a date.
    return Check.model_construct(status="determined_within_scope", decision=public(decision, problem.decision.kind))


def _gap(search: Search, askable: frozenset[str]) -> Check:
    problem = search.problem
    groups = relevance.mattering_groups(search)
    mattering = {name for group in groups for name in group}
    matters = [name for name in problem.unknown if name in mattering]
    settling = relevance.settling(search, groups, askable)
    question = settling[0] if settling else _question(search, groups, matters, askable)
    result = Check(status="not_established", settling=settling, question=question, matters=matters)
    group = next((group for group in groups if question in group), min(groups, key=len))
    try:
        witness = tuple(map(problem.published, find_witness(search, group, question)))
    except Undecided as error:
        if error.timed_out:
            raise
        return result.model_copy(update={"reason": str(error)})
    return result.model_copy(update={"status": "witnessed_gap", "witness": witness})


def _question(search: Search, groups: list[list[str]], matters: list[str], askable: frozenset[str]) -> str | None:
    needed = relevance.needed(search, groups, askable)
    candidates = [name for name in matters if name in needed]
    if not candidates:
        # The decision's own variables come before those that only a constraint ties to it.
        useful = [name for name in matters if name in askable]
        return min(useful, key=lambda name: name not in search.problem.deciding, default=None)
    pair = search.pair() if len(matters) < len(search.problem.unknown) else None
    expected = expected_questions(search.problem, matters, askable, pair[0] if pair else {})
    return min(candidates, key=lambda name: expected.get(name, 0))
