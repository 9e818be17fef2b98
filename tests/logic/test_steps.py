from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

import pytest

import encevra
from encevra.api.check import load_scope
from encevra.errors import InputError
from encevra.files import validate
from encevra.logic.assumptions import with_assumed
from encevra.logic.branches import outcomes
from encevra.logic.labels import ask
from encevra.logic.language.units import conversion
from encevra.logic.pairs import validate_pair
from encevra.logic.reasons import because, would_make_yes
from encevra.logic.scope import HOLD, Scope
from encevra.logic.solver import Check, check
from encevra.logic.working import unit_of, working

SAMPLES = {path.stem: load_scope(path) for path in sorted((Path(__file__).parent / "scopes").glob("*.yaml"))}
AGE, HOTEL, EXPENSES = SAMPLES["age-from-dob"], SAMPLES["per-night-cap"], SAMPLES["expenses"]
PAYMENTS = {
    "type": "list",
    "text": "the payments",
    "parts": {"amount": {"type": "number", "min": 0, "unit": "USD"}, "fee": {"type": "number", "assume": 0}},
}


def scope(decision, **variables):
    return Scope(variables=variables, decision=decision)


def open_list(*rows):
    return {"rows": list(rows), "complete": False}


@pytest.mark.parametrize(("name", "example"), [(name, each) for name in SAMPLES for each in SAMPLES[name].examples])
def test_ordinary_rules_give_their_right_answers(name, example):
    result = encevra.check(SAMPLES[name], example.facts, closed=True)
    assert (HOLD if result.status == "witnessed_gap" else result.decision) == example.expect


def test_a_step_is_stated_or_worked_out_and_its_inputs_are_asked_first():
    gap = check(AGE, {"died": "2021-09-08"})
    assert (gap.question, gap.settling, gap.matters) == ("born", ["born"], ["born", "age"])
    assert sorted(world["born"] for world in gap.witness) == [date(2003, 9, 8), date(2003, 9, 9)]
    assert check(AGE, {}, declined=["born", "died"]).question == "age"
    assert check(AGE, {"age": 12}).decision is check(AGE, {"age": {"below": 18}}).decision is True
    assert check(AGE, {}, ["age >= 21"]).decision is False
    clash = check(AGE, {"age": 30, "born": "2010-01-01", "died": "2026-01-01"})
    assert (clash.status, clash.reason) == ("conflict", "age is stated as 30, but works out as 16")


def test_steps_may_define_each_other_or_run_to_a_long_chain():
    pair = scope("net > 5", net={"type": "int", "equals": "gross - 1"}, gross={"type": "int", "equals": "net + 1"})
    assert (check(pair, {"gross": 7}).decision, check(pair, {}).status) == (True, "witnessed_gap")
    steps = {f"s{n}": {"type": "number", "equals": f"s{n - 1} + s{n - 1}"} for n in range(1, 60)}
    doubling = scope("s59 >= 0", x="int", s0={"type": "number", "equals": "abs(1 / x)"}, **steps)
    assert check(doubling, {"x": {"min": 1}}).decision is True
    assert check(doubling, {}).status == "not_established"  # It has no value where x is 0.


@pytest.mark.parametrize(
    ("decision", "paid", "answer"),
    [
        ("sum(p.amount for p in paid) >= 1000", open_list({"amount": 600}, {"amount": 500}), True),
        ("sum(p.amount for p in paid) >= 1000", open_list({"amount": 600}), None),
        ("sum(p.amount for p in paid) >= 1000", [{"amount": 600}], False),
        ("sum(p.amount - p.fee for p in paid) >= 1000", open_list({"amount": 2000, "fee": 0}), None),
        ("any(p.amount > 5 for p in paid)", open_list({}, {"amount": {"above": 5}}), True),
        ("all(p.amount < 5 for p in paid)", open_list({"amount": 1}), None),
        ("len(paid) >= 2", open_list({}, {}), True),
        ("len(paid) >= 100", None, None),
        ("max(p.amount for p in paid) > 5", open_list({"amount": 6}), True),
        ("mean(p.amount for p in paid) >= 0", open_list({}), True),
        ("sum(p.amount for p in paid) > 9000", [{}] * 300, None),
    ],
)
def test_a_list_decides_only_where_unknown_rows_cannot_change_it(decision, paid, answer):
    result = check(scope(decision, paid=PAYMENTS), {"paid": paid})
    assert result.decision is answer
    if answer is None:
        assert (result.status, result.question) == ("witnessed_gap", "paid")
        again = Check.model_validate_json(result.model_dump_json())
        assert {check(scope(decision, paid=PAYMENTS), world).decision for world in again.witness} == {True, False}


def test_a_bound_on_a_row_that_may_not_exist_rules_nothing_out():
    rows = {
        "type": "list",
        "parts": {"a": {"type": "int", "max": 5}, "b": {"type": "int", "min": 0, "equals": "a - x"}},
    }
    assert check(scope("x > 9 and sum(r.b for r in rows) >= 0", x="int", rows=rows), {}).status == "witnessed_gap"


def test_a_step_over_many_unknown_cells_has_a_witness():
    assert check(HOTEL, {"nights": [{}] * 1200}).status == "witnessed_gap"


def test_an_unknown_exponent_is_asked_for():
    result = check(scope("round(100 * 1.05 ** years, 2)", years="int"), {})
    assert (result.status, result.question) == ("witnessed_gap", "years")


def test_a_list_s_question_names_what_it_lacks():
    assert ask(HOTEL, "nights", {"nights": [{"room": 1}, {}]}) == "Night 2: What is the room charge, in GBP?"
    assert ask(HOTEL, "nights", {"nights": open_list({"room": 1})}).startswith("Are there any more of the hotel nights")
    assert check(HOTEL, {"nights": [{}]}, ["nights[0].room > 200"]).decision == 180
    assert outcomes(HOTEL, {}, "nights") == outcomes(SAMPLES["pence-rate"], {}, "miles") == ()


def test_a_day_stands_for_every_time_in_it():
    notice = Scope(variables={"sent": "datetime"}, decision="sent < '2026-07-01T17:00'", timezone="Europe/London")
    answers = [check(notice, {"sent": sent}).decision for sent in ("2026-06-30", "2026-07-01", "2026-07-01T16:30Z")]
    assert answers == [True, None, False]
    witness = Check.model_validate_json(check(notice, {"sent": "2026-07-01"}).model_dump_json()).witness
    assert datetime.fromisoformat("2026-07-01T17:00+01:00") in [world["sent"] for world in witness]
    assert check(scope("sent <= '2026-03-03'", sent="datetime"), {"sent": "2026-03-03T23:30-08:00"}).decision is False


def measured(unit):
    return {"type": "int", "unit": unit}


@pytest.mark.parametrize(
    ("decision", "one", "other"),
    [
        ("a <= b", "JPY", "EUR"),
        ("min(a, b) > 1", "£", "pence"),
        ("a + b > 1", "kg", "lb"),
        ("a > b", "USD per month", "USD per year"),
        ("end <= start + a", "months", "days"),
        ("end - start <= a", "business days", "days"),
        ("working_days(start, end) <= a", "days", "working days"),
        ("end <= add_months(start, a)", "years", "months"),
    ],
)
def test_a_clash_of_units_is_refused_with_both_names(decision, one, other):
    mixed = scope(decision, a=measured(one), b=measured(other), start="date", end="date")
    with pytest.raises(InputError) as refusal:
        encevra.check(mixed.model_dump())
    assert one in str(refusal.value) and other in str(refusal.value)
    assert check(mixed, {"a": 1, "b": 1, "start": "2026-01-01", "end": "2026-01-02"}).status == "not_established"


@pytest.mark.parametrize(
    ("decision", "one", "other", "unit"),
    [
        ("min(a * 0.8, 500) + b", "GBP", "£", "£"),
        ("a * 0.45 + b", "km", "GBP", "GBP"),
        ("a * b", "nights", "GBP per night", "GBP"),
        ("a * b", "EUR", "GBP per EUR", "GBP"),
        ("a * 12 - b", "years", "months", "months"),
        ("end - start - a + b", "nights", "calendar days", "nights"),
        ("a + b", "points", "hours", "points"),
        ("a * 0.85", "EUR", "GBP", ""),
        ("a / b", "GBP", "GBP", ""),
    ],
)
def test_sensible_units_pass_and_name_the_result(decision, one, other, unit):
    sensible = scope(decision, a=measured(one), b=measured(other), start="date", end="date")
    assert (sensible.unit_clash, unit_of(sensible)) == ("", unit)


def test_only_exact_conversions_are_given():
    pairs = [("years", "months"), ("pence", "£"), ("km", "metres"), ("days", "months"), ("EUR", "GBP"), ("$", "USD")]
    assert [conversion(*pair) for pair in pairs] == [12, Decimal("0.01"), 1000, None, None, None]


def test_the_working_shows_each_step_row_and_holiday():
    lines = working(HOTEL, HOTEL.examples[0].facts)
    assert [(line.text, line.depth) for line in lines] == [
        ("Lodging: 275 GBP", 0),
        ("Night 1: 260, capped at 180", 1),
        ("Night 2: 95, within the cap of 180", 1),
    ]
    assert lines[0].clause == "reimbursed at cost up to £180 per night"
    assert working(SAMPLES["pence-rate"], {"miles": 52})[0].text == "Mileage: 23.40 GBP (52 times 0.45)"
    (count,) = working(SAMPLES["working-days"], SAMPLES["working-days"].examples[0].facts)
    assert count.text.endswith("the holidays of 3 April 2026, 6 April 2026: 5")


def test_a_no_or_a_zero_has_its_reason_and_an_open_case_its_condition():
    assert because(EXPENSES, EXPENSES.examples[3].facts).startswith("the claim is late (")
    assert because(EXPENSES, EXPENSES.examples[0].facts) == ""
    assert because(AGE, {"age": 20}) == "the child's age is 20 years, which is at least 18 years"
    small = scope("all(p.amount < 5 for p in payments)", payments=PAYMENTS)
    assert because(small, {"payments": [{"amount": 1}, {"amount": 9}]}).endswith("(see payment 2)")
    rule = scope("cost < 500 or ok", cost="number", ok={"type": "bool", "text": "the director has approved it"})
    assert [would_make_yes(rule, {"cost": cost}) for cost in (575, 5)] == ["the director has approved it", ""]


def test_assumptions_count_only_when_closed_or_confirmed_and_are_listed_when_used():
    lunch, taxi = EXPENSES.examples[6].facts, EXPENSES.examples[5].facts
    assert encevra.check(EXPENSES, lunch).question == "alcohol"
    assert encevra.check(EXPENSES.confirm("Jo", date(2026, 1, 1)), lunch).assumed == ("the cost of alcohol is 0",)
    assert with_assumed(EXPENSES, taxi)[1] == ()
    assert "alcohol" not in with_assumed(EXPENSES, lunch, spoken=["alcohol"])[0]
    fees = scope("sum(p.fee for p in paid)", paid=PAYMENTS)
    facts, _ = with_assumed(fees, {"paid": [{"fee": 2}, {}, {}]}, spoken=["paid[2].fee"])
    assert facts == {"paid": [{"fee": 2}, {"fee": 0}, {}]}
    bill = scope("tax", net="int", tax={"type": "int", "assume": 0}, gross={"type": "int", "equals": "net + tax"})
    assert encevra.check(bill, {"net": 90, "gross": 100}, closed=True).decision == 10
    either = scope("a or b", a={"type": "bool", "assume": True}, b={"type": "bool", "assume": True})
    assert len(with_assumed(either, {})[1]) == 1


def test_an_edit_voids_a_confirmation_and_an_example_does_not():
    confirmed = Scope.model_validate_json(HOTEL.confirm("Jo", datetime(2026, 1, 1, 9)).model_dump_json())
    assert confirmed.is_confirmed and confirmed.model_copy(update={"examples": ()}).is_confirmed
    assert not confirmed.model_copy(update={"decision": "lodging + 1"}).is_confirmed


@pytest.mark.parametrize(
    ("nights", "validity"),
    [([{"room": 260}, {"room": 5}], "valid"), ([{"room": 260}], "rejected"), ([{"room": 1}, {"room": 5}], "rejected")],
)
def test_a_model_s_pair_may_add_rows_but_not_change_them(nights, validity):
    facts = {"nights": open_list({"room": 260})}
    assert validate_pair(HOTEL, facts, {"nights": [{"room": 260}]}, {"nights": nights})[0] == validity


@pytest.mark.parametrize(
    ("variable", "fact", "message"),
    [
        ({"type": "int", "max": 130}, 600, "x is 600, where it must be at most 130"),
        ({"type": "enum", "values": ["a", "b"]}, "b", "y looks up 'b', which is not in its table"),
        (PAYMENTS, [], "y takes the mean of no rows"),
        (PAYMENTS, [{"amount": -1}], "x[0].amount is -1, where it must be at least 0"),
    ],
)
def test_a_case_with_no_answer_names_the_variable_and_the_cause(variable, fact, message):
    equals = {"int": "x", "enum": "{'a': 1}[x]", "list": "mean(p.amount for p in x)"}[variable["type"]]
    result = check(scope("y", x=variable, y={"type": "number", "equals": equals}), {"x": fact})
    assert (result.decision, result.reason) == (None, message)


@pytest.mark.parametrize(
    ("keys", "facts", "message"),
    [
        ({"holidays": "Narnia"}, {}, "'Narnia' is neither a date nor a calendar"),
        ({"timezone": "../etc"}, {}, "is not a time zone"),
        ({"decision": "paid"}, {}, "a list, where one value is needed"),
        ({}, {"paid": [{"amont": 1}]}, "row 1: 'amont' is not a part; did you mean 'amount'"),
        ({}, {"paid": [{"amount": {"most": 1}}]}, "row 1, amount"),
        ({}, {"paid": [{}] * 20_001}, "at most 20,000 rows"),
    ],
)
def test_bad_input_is_refused_with_its_cause(keys, facts, message):
    with pytest.raises(InputError, match=message):
        check(validate(Scope, {"variables": {"paid": PAYMENTS}, "decision": "len(paid)", **keys}, "scope"), facts)
