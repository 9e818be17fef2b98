"""Whether the evidence settles a scope's decision, and if not, what to ask."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from pydantic import Field

from encevra.errors import InputError
from encevra.frozen import Frozen
from encevra.logic.evaluation.case import owner_of
from encevra.logic.language.tree import Node, may_lack, value_of, variables_in, walk
from encevra.logic.scope import Scope, Status, Value
from encevra.logic.solving import relevance
from encevra.logic.solving.engine import Undecided
from encevra.logic.solving.problem import Posed, Problem, pose, problem_of, published
from encevra.logic.solving.questions import expected_questions
from encevra.logic.solving.search import DEFINED, DIFFER, Search, searching
from encevra.logic.solving.witness import find_witness, guessed_witness
from encevra.logic.values import Exact

_FURTHER_ROWS = (1, 2, 4, 8, 16, 32, 128, 512)
_MAX_GROWTH = 1_500
"""No more rows are added to a problem with this many nodes."""
_MAX_CELLS = 60
"""With more unknown cells than this, they are not weighed one by one."""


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
    """Why the status is `not_established`, or what conflicts where that is plain."""


class _Unshown(Undecided):
    """Time ran out in the search for a witness, after the question was found."""

    def __init__(self, reason: str, known: Check) -> None:
        super().__init__(reason, timed_out=True)
        self.known = known


def check(scope: Scope, facts: Mapping[str, object], given: Iterable[str] = (), declined: Iterable[str] = ()) -> Check:
    """`given` are further expressions known to be true; `declined` variables are not asked for."""
    askable = frozenset(name for name, variable in scope.variables.items() if variable.askable) - set(declined)
    askable |= {
        f"{name}.{part}" for name in askable for part, each in scope.variables[name].parts.items() if each.askable
    }
    try:
        result = _check(pose(scope, facts, given), askable)
    except _Unshown as error:
        result = error.known.model_copy(update={"timed_out": True, "reason": str(error)})
    except Undecided as error:  # Raised through the cache, so that a time-out is not remembered.
        return Check(status="not_established", timed_out=error.timed_out, reason=str(error))
    witness = result.witness and (_copied(result.witness[0]), _copied(result.witness[1]))
    return result.model_copy(update={"witness": witness, "settling": [*result.settling], "matters": [*result.matters]})


def decided(scope: Scope, facts: Mapping[str, object], given: Iterable[str] = (), expression: str = "") -> Value | None:
    """The value that the decision, or this expression, has in every case that fits, or None. It seeks no witness."""
    return decided_in(pose(scope, facts, given), expression)


def decided_in(posed: Posed, expression: str = "") -> Value | None:
    """`decided`, for a caller with many expressions over the same facts."""
    try:
        return _decided(replace(posed, decision=expression or posed.decision))
    except Undecided:
        return None


@lru_cache(maxsize=1024)
def _decided(posed: Posed) -> Value | None:
    problem = problem_of(posed)
    if problem.is_settled:
        return _determined(problem, problem.decision.value).decision
    if _is_large(problem) and _guessed(problem, frozenset()):
        return None
    with searching(problem) as search:
        return None if search.possible(DIFFER) else _no_gap(search).decision


def _copied(world: dict[str, Value]) -> dict[str, Value]:
    return {name: list(map(dict, value)) if isinstance(value, list) else value for name, value in world.items()}


@lru_cache(maxsize=1024)
def _check(posed: Posed, askable: frozenset[str]) -> Check:
    problem = problem_of(posed)
    if problem.is_settled:
        return _determined(problem, problem.decision.value)
    if _is_large(problem) and (guessed := _guessed(problem, askable)):
        return guessed
    with searching(problem) as search:
        if not search.possible(DIFFER):
            return _no_gap(search)
        result = _unweighed(problem, askable) if _is_large(problem) else _gap(search, askable)
    return result if problem.is_exact else _with_real_rows(posed, askable, result)


def _is_large(problem: Problem) -> bool:
    return sum(owner_of(name) != name for name in problem.unknown) > _MAX_CELLS


def _unweighed(problem: Problem, askable: frozenset[str]) -> Check:
    """Every unknown that reaches the decision is taken to matter."""
    unknown = [name for group in problem.groups() for name in group]
    matters = _variables(problem, set(unknown))
    question = _first_askable(problem, [name for name in unknown if _may_ask(name, askable)], matters, askable)
    reason = "too much is unknown to show two cases that differ"
    return Check(status="not_established", question=question, matters=matters, reason=reason)


def _guessed(problem: Problem, askable: frozenset[str]) -> Check | None:
    real = problem if problem.is_exact else problem_of(replace(problem.posed, further=0))
    with suppress(Undecided, InputError):
        if pair := guessed_witness(real):
            shown = {"status": "witnessed_gap", "witness": real.published(pair), "reason": ""}
            return _unweighed(problem, askable).model_copy(update=shown)
    return None


def _with_real_rows(posed: Posed, askable: frozenset[str], loose: Check) -> Check:
    """A stand-in for further rows shows no real case, so a witness is sought with a few of them written out."""
    for further in _FURTHER_ROWS:
        try:
            problem = problem_of(replace(posed, further=further))
            if _is_large(problem):
                return _guessed(problem, askable) or loose
            with searching(problem) as search:
                real = _gap(search, askable) if search.possible(DIFFER, DEFINED) else loose
        except Undecided as error:
            if error.timed_out:
                raise _Unshown(str(error), loose) from None
            break
        if real.witness:
            matters = [name for name in posed.symbols.declared if name in (*real.matters, *loose.matters)]
            alone = {name for name in matters if not posed.symbols.declared[name].equals} <= set(real.matters)
            return real.model_copy(update={"matters": matters, "settling": real.settling if alone else []})
        if real is not loose or not problem.case.cut or (further > 1 and problem.size > _MAX_GROWTH):
            break
    return loose


def _no_gap(search: Search) -> Check:
    pair, problem = search.pair(), search.problem
    if pair is None:
        return Check(status="conflict", reason=next(iter(problem.case.faults), ""))
    decision = value_of(problem.decision, pair[0])
    if decision is None or not problem.admits(pair[0]):
        lacks = not search.possible("defined_a")
        raise Undecided(problem.lack(pair[0]) if lacks else "the evaluator cannot confirm the decision")
    return _determined(problem, decision)


def _determined(problem: Problem, decision: Exact) -> Check:
    # Not validated, which would read an enum's value "2026-03-01" as a date.
    return Check.model_construct(status="determined_within_scope", decision=published(problem, decision))


def _gap(search: Search, askable: frozenset[str]) -> Check:
    problem = search.problem
    groups = relevance.mattering_groups(search)
    mattering = {name for group in groups for name in group}
    unknown = [name for name in problem.unknown if name in mattering]
    inputs = {name for name in unknown if name not in problem.steps and _may_ask(name, askable)}
    matters = _variables(problem, mattering)
    settling = _settling(search, groups, unknown, inputs)
    aims = [name for name in unknown if name in inputs]
    best = _question(search, groups, unknown, inputs) if problem.is_exact and not settling else None
    question = _first_askable(problem, settling or ([best] if best else aims), matters, askable)
    result = Check(status="not_established", settling=settling, question=question, matters=matters)
    try:
        if any(map(may_lack, walk(problem.decision))) and not search.possible(DIFFER, DEFINED):
            raise Undecided(f"{problem.lack((search.pair('(not defined_a)') or [{}])[0])} in some admissible cases")
        if not problem.is_exact:
            raise Undecided("no two cases were found that differ, and none was ruled out")
        own = (name for name in aims if owner_of(name) == question)
        showing = (name for name in own if name == question or search.possible(DIFFER, DEFINED, search.apart(name)))
        moved = next(showing, None)
        group = next((group for group in groups if moved in group), min(groups, key=len))
        witness = problem.published(find_witness(search, group, moved))
    except (Undecided, InputError) as error:
        if isinstance(error, Undecided) and error.timed_out:
            raise
        return result.model_copy(update={"reason": str(error)})
    return result.model_copy(update={"status": "witnessed_gap", "witness": witness})


def _first_askable(problem: Problem, aims: list[str], matters: list[str], askable: Collection[str]) -> str | None:
    """A step is asked for only when nothing that it is worked out from can be."""
    if aims:
        return owner_of(aims[0])
    declared = problem.symbols.declared
    rest = [name for name in matters if name in askable and (declared[name].equals or not declared[name].parts)]
    return min(rest, key=lambda name: bool(declared[name].equals), default=None)


def _may_ask(unknown: str, askable: Collection[str]) -> bool:
    return owner_of(unknown) + unknown.partition("]")[2] in askable


def _variables(problem: Problem, unknown: set[str]) -> list[str]:
    """The variables that these unknowns belong to, and the steps that are worked out from them."""
    held, owners = problem.case.held, set(map(owner_of, unknown))
    if owners.isdisjoint(problem.symbols.declared):  # Only stand-ins are left, for some unknown that was read.
        owners = set(map(owner_of, problem.case.unknown))
    return [
        name
        for name, declared in problem.symbols.declared.items()
        if name in owners
        or (declared.equals and isinstance(held.get(name), Node) and unknown & {*variables_in(held[name])})
    ]


def _settling(search: Search, groups: list[list[str]], unknown: list[str], inputs: set[str]) -> list[str]:
    if all(owner_of(name) == name for name in unknown) and search.problem.is_exact:
        return relevance.settling(search, groups, inputs)
    owners = list(dict.fromkeys(owner_of(name) for name in unknown if name in inputs))
    if len(owners) == 1 and inputs.issuperset(unknown):
        return owners
    told = [name for name in search.problem.unknown if name in inputs or name not in unknown]
    answers = {owner: search.same(name for name in told if owner_of(name) == owner) for owner in owners}
    return [owner for owner in owners if not search.possible(DIFFER, answers[owner])]


def _question(search: Search, groups: list[list[str]], matters: list[str], askable: Collection[str]) -> str | None:
    needed = relevance.needed(search, groups, askable)
    candidates = [name for name in matters if name in needed]
    if not candidates:
        # The decision's own variables come before those that only a constraint ties to it.
        useful = [name for name in matters if name in askable]
        return min(useful, key=lambda name: name not in search.problem.deciding, default=None)
    pair = search.pair() if len(matters) < len(search.problem.unknown) else None
    expected = expected_questions(search.problem, matters, askable, pair[0] if pair else {})
    return min(candidates, key=lambda name: expected.get(name, 0))
