"""Exact checks on the product's own solver. A group yields names and outcomes; list it in `GROUPS` to run it."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb
from typing import NamedTuple

from encevra.frozen import Frozen
from encevra.logic.branches import branches, outcomes
from encevra.logic.expressions import evaluate
from encevra.logic.pairs import validate_pair
from encevra.logic.scope import Scope
from encevra.logic.solver import Check, check
from encevra.logic.solving.problem import pose, problem_of
from encevra.logic.solving.questions import expected_questions
from encevra.study.ledger_diagnostics import ledger_checks

Assertions = Iterator[tuple[str, bool]]


class Finding(Frozen):
    name: str
    passed: bool


class Diagnosis(Frozen):
    pairs: int
    determined: int
    underdetermined: int
    checks: tuple[Finding, ...]


def _scope(decision: str, *constraints: str, **variables: object) -> Scope:
    return Scope.model_validate({"variables": variables, "constraints": constraints, "decision": decision})


def _purchase(*constraints: str, **more: object) -> Scope:
    rule = "amount > 10000 and not (eligible and authorized)"
    return _scope(rule, *constraints, amount="number", eligible="bool", authorized="bool", **more)


def _decisions(scope: Scope, result: Check) -> set[object]:
    """The decisions that a result shows to be possible."""
    if result.witness:
        return {evaluate(scope.decision, scope, world) for world in result.witness}
    return set() if result.decision is None else {result.decision}


_AMOUNT = {"amount": 12000}
_ROWS = [dict(zip("xyz", bits, strict=True)) for bits in product((False, True), repeat=3)]


class _Trial(NamedTuple):
    table: tuple[bool, ...]
    facts: dict[str, bool]
    possible: set[bool]
    """Read from the truth table, with no solver."""
    result: Check


@cache
def _trials() -> list[_Trial]:
    """Every function of three bits, under every partial observation."""
    states = [
        {name: bit for name, bit in zip("xyz", bits, strict=True) if bit is not None}
        for bits in product((None, False, True), repeat=3)
    ]
    terms = [" and ".join(name if bit else f"not {name}" for name, bit in row.items()) for row in _ROWS]
    trials = []
    for table in product((False, True), repeat=len(_ROWS)):
        rule = " or ".join(term for term, true in zip(terms, table, strict=True) if true) or "False"
        scope = _scope(rule, x="bool", y="bool", z="bool")
        for facts in states:
            possible = {true for row, true in zip(_ROWS, table, strict=True) if facts.items() <= row.items()}
            trials.append(_Trial(table, facts, possible, check(scope, facts)))
    return trials


def _with_status(status: str) -> list[_Trial]:
    return [trial for trial in _trials() if trial.result.status == status]


def exhaustive() -> Assertions:
    determined, gaps = _with_status("determined_within_scope"), _with_status("witnessed_gap")
    witnessed = [(trial, *trial.result.witness) for trial in gaps if trial.result.witness]
    yield "256 functions and 27 states make 6,912 pairs", len(_trials()) == 6912
    yield "3,778 pairs are determined", len(determined) == 3778
    yield "3,134 pairs have a witness", len(gaps) == len(witnessed) == 3134
    yield "each determined decision is the truth table's", all(t.possible == {t.result.decision} for t in determined)
    yield "each witness keeps the facts", all(t.facts.items() <= a.items() & b.items() for t, a, b in witnessed)
    answers = ({t.table[_ROWS.index(world)] for world in worlds} for t, *worlds in witnessed)  # type: ignore[arg-type]
    yield "each witness gives both decisions in the truth table", all(len(both) == 2 for both in answers)
    aimed = ([name for name in a if a[name] != b[name]] == [t.result.question] for t, a, b in witnessed)
    yield "each witness differs on its question alone", all(aimed)
    by_identity = [comb(3, k) * 2 ** (3 - k) * 2 * 2 ** (8 - 2**k) for k in range(4)]
    for k, count in enumerate(by_identity):
        found = sum(len(trial.facts) == 3 - k for trial in determined)
        yield f"the counting identity holds with {k} unobserved", found == count
    yield "the counting identity gives the determined total", sum(by_identity) == len(determined)
    decided = {(trial.table, frozenset(trial.facts.items())): trial.result.decision for trial in determined}
    stays = (
        decided.get((table, facts | {(name, bit)})) == decision
        for (table, facts), decision in decided.items()
        for name, bit in product(set("xyz") - dict(facts).keys(), (False, True))
    )
    yield "a further observation never reopens a decision", all(stays)


def supported_amount() -> Assertions:
    scope = _purchase()

    def after(**facts: bool) -> Check:
        return check(scope, {**_AMOUNT, **facts})

    yield "a supported amount leaves both review and no review", _decisions(scope, after()) == {True, False}
    yield "ineligibility alone requires review", after(eligible=False).decision is True
    yield "with eligibility, authorization still matters", after(eligible=True).settling == ["authorized"]
    yield "a complete exemption needs no review", after(eligible=True, authorized=True).decision is False
    yield "the first question is eligibility", after().question == "eligible"
    both = ["eligible", "authorized"]
    yield "a fixed set of questions needs both conditions", (after().settling, after().matters) == ([], both)
    expected = expected_questions(problem_of(pose(scope, _AMOUNT, ())), both, both, {})
    yield "asking in turn takes 1.5 questions on average", expected["eligible"] == Fraction(3, 2)
    replies = (("eligible", None), ("not eligible", True))
    yield "only one reply to the first question leaves it open", outcomes(scope, _AMOUNT, "eligible") == replies
    worlds = [{**_AMOUNT, "eligible": e, "authorized": a} for e, a in product((False, True), repeat=2)]
    cases = branches(scope, _AMOUNT) or ()
    right = (
        [d for when, d in cases if evaluate(when, scope, w)] == [evaluate(scope.decision, scope, w)] for w in worlds
    )
    yield "the conditional answer covers every case", all(right)


def bounded_probes() -> Assertions:
    scope = _scope("x and y and z", x="bool", y="bool", z="bool")
    yield "four probes of a three-input AND all give 0", all(check(scope, row).decision is False for row in _ROWS[:4])
    yield "the full domain of that AND also permits 1", _decisions(scope, check(scope, {})) == {False, True}


def scope_expansion() -> Assertions:
    narrow, full = _purchase("not authorized"), _purchase()
    yield "a scope with no authorization gives only review", _decisions(narrow, check(narrow, _AMOUNT)) == {True}
    yield "the expanded scope reopens the decision", _decisions(full, check(full, _AMOUNT)) == {True, False}
    yield "expanding a scope changes its digest", narrow.digest() != full.digest()


def irrelevant_unknown() -> Assertions:
    scope = _purchase(colour={"type": "enum", "values": ["red", "blue"]})
    facts = {**_AMOUNT, "eligible": False, "authorized": True}
    worlds = [check(scope, {**facts, "colour": colour}).decision for colour in ("red", "blue")]
    yield "an unknown colour leaves two worlds with one decision", worlds == [True, True]
    result = check(scope, facts)
    yield "an unknown colour forces no question", (result.decision, result.question) == (True, None)
    yield "an unknown colour never matters", "colour" not in check(scope, _AMOUNT).matters


def invalid_witnesses() -> Assertions:
    scope = _purchase("eligible or not authorized")
    exempt, plain = {"eligible": True, "authorized": True}, {"eligible": False, "authorized": False}

    def rejected(first: Mapping[str, object], because: str, authority_ok: bool = True) -> bool:
        validity, reason = validate_pair(scope, _AMOUNT, first, exempt, authority_ok=authority_ok)
        return validity == "rejected" and because in reason

    yield "an admissible pair is valid", validate_pair(scope, _AMOUNT, plain, exempt)[0] == "valid"
    yield "a pair that changes a given is rejected", rejected({**plain, "amount": 15000}, "changes a given")
    yield "a pair with one decision twice is rejected", rejected(exempt, "same decision")
    yield "a pair that breaks a constraint is rejected", rejected({**plain, "authorized": True}, "breaks a constraint")
    yield "a pair that invents an authority is rejected", rejected(plain, "authority", authority_ok=False)
    yield "a pair beyond the scope is unresolved", validate_pair(scope, {}, {"waived": True}, {})[0] == "unresolved"
    result = check(scope, {"eligible": False, "authorized": True})
    yield "no admissible world is a conflict, with no decision", (result.status, result.decision) == ("conflict", None)


def hidden_twins() -> Assertions:
    scope = _scope("hidden", seen="bool", hidden={"type": "bool", "askable": False})
    result = check(scope, {"seen": True})
    truths = [evaluate(scope.decision, scope, world) for world in result.witness or ()]
    yield "hidden twins are a gap with nothing to ask", (result.status, result.question) == ("witnessed_gap", None)
    chances = (Fraction(n, 10) for n in range(11))
    accuracies = {sum(p if truth else 1 - p for truth in truths) / Fraction(2) for p in chances}
    yield "any policy is right on half of the hidden twins", accuracies == {Fraction(1, 2)}


GROUPS: tuple[Callable[[], Assertions], ...] = (
    exhaustive,
    supported_amount,
    bounded_probes,
    scope_expansion,
    irrelevant_unknown,
    invalid_witnesses,
    hidden_twins,
    ledger_checks,
)


def diagnose() -> Diagnosis:
    return Diagnosis(
        pairs=len(_trials()),
        determined=len(_with_status("determined_within_scope")),
        underdetermined=len(_with_status("witnessed_gap")),
        checks=tuple(Finding(name=name, passed=passed) for group in GROUPS for name, passed in group()),
    )
