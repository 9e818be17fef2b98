from concurrent.futures import ThreadPoolExecutor
from datetime import date
from decimal import Decimal

import pytest

from encevra.logic.branches import branches, outcomes
from encevra.logic.pairs import validate_pair
from encevra.logic.scope import Scope
from encevra.logic.solver import check
from encevra.logic.solving import engine, smt


def scope(decision, *constraints, **variables):
    return Scope(variables=variables, constraints=constraints, decision=decision)


PURCHASE = scope(
    "amount > 10000 and not (eligible and authorized)", amount="number", eligible="bool", authorized="bool"
)


def test_the_witness_is_round_and_differs_on_the_question_alone():
    result = check(PURCHASE, {})
    rest = {"eligible": False, "authorized": False}
    assert (result.question, result.witness) == ("amount", ({"amount": 10000, **rest}, {"amount": 10001, **rest}))
    rate = check(scope("rate >= 0.35", rate="number"), {})
    assert rate.witness == ({"rate": Decimal("0.35")}, {"rate": Decimal("0.34")})
    late = check(scope("paid <= due + 30", paid="date", due="date"), {"due": "2026-03-01"})
    assert [world["paid"] for world in late.witness] == [date(2026, 3, 31), date(2026, 4, 1)]


def test_the_question_saves_the_most_asking():
    rule = scope("(a and b) or c", a="bool", b="bool", c="bool")
    assert [check(rule, {}, declined=declined).question for declined in ([], ["c"], ["a", "b", "c"])] == [
        "c",
        "a",
        None,
    ]


def test_bounds_decide_or_conflict():
    assert check(PURCHASE, {}, ["amount < 500"]).decision is False
    assert check(PURCHASE, {"amount": 600}, ["amount < 500"]).status == "conflict"
    assert check(scope("n >= 0", n={"type": "int", "total": "count"}), {}).decision is True
    assert check(scope("n > 1", n={"type": "int", "max": 5}), {"n": 6}).status == "conflict"
    assert check(scope("12.50"), {}).decision == Decimal("12.5")


def test_a_division_by_zero_is_never_a_decision():
    ratio = scope("debt / income < 0.4", debt="number", income="number")
    assert check(ratio, {"debt": 1, "income": 0}).reason == "the decision divides by zero"
    result = check(ratio, {"debt": 0})
    assert (result.status, result.question) == ("not_established", "income")
    assert check(ratio, {"debt": 0}, ["income > 0"]).decision is True
    assert [world["income"] for world in check(ratio, {"debt": 20000}).witness] == [50000, 50001]
    assert check(scope("x == 1", "1 / x == 1", x="int"), {}).status == "witnessed_gap"


def test_non_linear_rules():
    assert check(scope("price * count > 1000", price="number", count="int"), {}).status == "witnessed_gap"
    assert check(scope("x * x >= 0", x="number"), {}).decision is True
    assert check(scope("x * x == 2", x="number"), {}).status == "not_established"


def test_a_time_out_is_not_sufficiency_and_is_not_remembered(monkeypatch):
    cubes = scope("x*x*x + y*y*y + z*z*z == 33", x="int", y="int", z="int")
    with monkeypatch.context() as patch:
        patch.setattr(engine, "_idle", [])
        patch.setattr(engine, "SECONDS", 0.05)
        result = check(cubes, {})
        assert (result.status, result.timed_out, result.decision) == ("not_established", True, None)
        patch.setattr(engine, "SECONDS", 0)
        assert check(PURCHASE, {}, ["amount < 77"]).timed_out
        assert branches(PURCHASE, {}, ["amount < 77"]) is None
        assert validate_pair(PURCHASE, {}, {"amount": 1}, {"amount": 20000})[0] == "unresolved"
    assert check(PURCHASE, {}, ["amount < 77"]).decision is False


def test_a_witness_that_the_evaluator_refutes_is_withheld(monkeypatch):
    monkeypatch.setitem(smt._OPERATORS, "and", "or")
    result = check(scope("n > 5 and n < 3", n="int"), {})
    assert (result.status, result.witness) == ("not_established", None)


def test_a_missing_as_of_date_is_said():
    assert "as-of" in check(scope("as_of > day", day="date"), {}).reason


def test_threads_and_the_cache_do_not_mix_results():
    amounts = [9_950 + n for n in range(100)] * 2
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda amount: check(PURCHASE, {"amount": amount}), amounts))
    for amount, result in zip(amounts, results, strict=True):
        assert result.witness[0].pop("amount") == amount if amount > 10000 else result.decision is False


def test_a_long_count_under_a_constraint():
    names = [f"v{n}" for n in range(60)]
    count = " + ".join(names)
    result = check(scope(f"{count} >= 30", f"{count} <= 45", **dict.fromkeys(names, "bool")), {})
    assert (result.matters, result.question) == (names, "v0")
    assert [sum(world.values()) for world in result.witness] == [29, 30]


def test_conditional_answers():
    assert branches(PURCHASE, {}, ["amount >= 20000"]) == (
        ("not (eligible and authorized)", True),
        ("eligible and authorized", False),
    )
    assert branches(scope("amount * 0.2", amount="number"), {}) is None
    tiers = scope("'low' if x < 10 else 'mid' if x <= 20 else 'high'", x="number")
    assert outcomes(tiers, {}, "x") == (("x < 10", "low"), ("x >= 10 and x <= 20", "mid"), ("x > 20", "high"))


@pytest.mark.parametrize(
    ("first", "second", "validity", "reason"),
    [
        ({"eligible": "no"}, {"eligible": "yes", "authorized": "true"}, "valid", "differ"),
        ({"eligible": False}, {"eligible": True}, "valid", "all else the same"),
        ({"amount": "9000"}, {"amount": "12000"}, "rejected", "changes a given: amount > 11000"),
        ({"amount": "12000"}, {"amount": "13000"}, "rejected", "same decision"),
        ({"eligible": True}, {"eligible": True}, "rejected", "same decision"),
        ({"eligible": True}, {}, "unresolved", "too little"),
        ({"amount": "large"}, {}, "unresolved", "not a plain number"),
        ({"urgent": True}, {"urgent": False}, "unresolved", "not in the scope"),
    ],
)
def test_a_model_s_pair(first, second, validity, reason):
    found, why = validate_pair(PURCHASE, {}, first, second, ["amount > 11000"])
    assert found == validity and reason in why


def test_a_value_that_no_threshold_suggests_is_the_least_possible():
    assert check(scope("x * x > 50", x="int"), {}).witness == ({"x": 0}, {"x": 8})
    narrow = check(scope("2 < x * x < 2.1", x={"type": "number", "max": 0}), {})
    assert narrow.witness == ({"x": 0}, {"x": Decimal("-1.42")})


SHARE = Scope(
    variables={"part": "number", "whole": "number", "share": {"type": "number", "equals": "100 * part / whole"}},
    decision="share <= 75",
)


@pytest.mark.parametrize(
    ("facts", "status", "decision"),
    [
        ({"part": 1, "whole": 3}, "determined_within_scope", True),
        ({"share": 80}, "determined_within_scope", False),
        ({"part": 1, "whole": 2, "share": 80}, "conflict", None),
        ({"whole": 9600}, "witnessed_gap", None),
        ({"part": 6800}, "witnessed_gap", None),
    ],
)
def test_a_number_with_equals_is_stated_or_worked_out(facts, status, decision):
    result = check(SHARE, facts)
    assert (result.status, result.decision) == (status, decision)


def test_a_known_share_with_no_decimal_form_leaves_another_gap_witnessed():
    scope = Scope(variables=SHARE.variables | {"signed": "bool"}, decision="share <= 75 and signed")
    result = check(scope, {"part": 1, "whole": 3})
    assert (result.status, result.question) == ("witnessed_gap", "signed")


@pytest.mark.parametrize(
    ("variable", "error"),
    [
        ({"type": "bool", "kind": "fact", "equals": "1 + 1"}, "declared as true or false"),
        ({"type": "number", "equals": "missing + 1"}, "equals, in x"),
        ({"type": "enum", "values": ["a"], "equals": "'a' if signed else 'b'"}, "'b' is not one of the values of x"),
    ],
)
def test_a_bad_equals_is_refused_by_name(variable, error):
    with pytest.raises(ValueError, match=error):
        Scope(variables={"signed": "bool", "x": variable}, decision="signed")
