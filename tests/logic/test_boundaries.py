from datetime import date
from decimal import Decimal

import pytest

from encevra import Scope, check
from encevra.logic import boundaries as search
from encevra.logic.examples import tried

NIGHTS = {"type": "list", "parts": {"city": {"type": "enum", "values": ["London", "other"]}, "room": "number"}}


def found(decision, **variables):
    scope = Scope(variables=variables, decision=decision)
    cases, whole = search.boundaries(scope)
    assert whole and all(check(scope, case.facts).decision == case.answer for case in cases if not case.of)
    return cases


def test_each_condition_is_shown_where_it_decides():
    cases = found("18 <= age < 65 and not banned", age="int", banned="bool")
    assert [(case.about, case.text) for case in cases] == [
        ("age is at least 18", "age: 17 -> no"),
        ("age is at least 18", "age: 18 -> yes"),
        ("age is less than 65", "age: 64 -> yes"),
        ("age is less than 65", "age: 65 -> no"),
        ("banned", "banned: yes -> no"),
        ("banned", "banned: no -> yes"),
    ]


def test_a_cap_from_a_table_is_shown_for_each_entry():
    cases = found('sum(min(n.room, {"London": 180, "other": 120}[n.city]) for n in nights)', nights=NIGHTS)
    over = {(row["city"], row["room"]): case.answer for case in cases for row in case.facts["nights"]}
    assert (over["London", Decimal("180.01")], over["other", Decimal("120.01")]) == (180, 120)


def test_a_step_is_crossed_by_its_input():
    age = {"type": "int", "equals": "years_between(born, 2026-03-01)"}
    cases = found("age >= 18", born="date", age=age)
    assert [(case.facts, case.answer) for case in cases] == [
        ({"born": date(2008, 3, 1)}, True),
        ({"born": date(2008, 3, 2)}, False),
    ]


def test_a_count_of_rows_and_the_test_of_an_event():
    event = {"type": "bool", "parts": {"paid": "int"}, "test": "paid > 50"}
    cases = found("len(nights) >= 3 and receipt", nights=NIGHTS, receipt=event)
    assert {(len(case.facts["nights"]), case.answer) for case in cases if not case.of} >= {(2, False), (3, True)}
    assert [case.text for case in cases if case.of == "receipt"] == ["paid: 50 -> no", "paid: 51 -> yes"]


def test_no_case_lies_outside_the_bounds():
    assert found("age >= 0", age={"type": "int", "min": 0}) == ()


def test_a_search_that_stops_says_so(monkeypatch):
    monkeypatch.setattr(search, "MAX_BOUNDARIES", 1)
    cases, whole = search.boundaries(Scope(variables={"a": "bool", "b": "bool"}, decision="a and b"))
    assert (len(cases), whole) == (2, False)


@pytest.mark.parametrize(
    ("decision", "expect", "ok"),
    [
        ("n > 0", "PASS", True),
        ("n > 0", False, False),
        ("n > 0", 1, False),
        ("n", True, False),
        ("n / 2", "0.50", True),
        ("n + unknown", "hold", True),
        ("n + unknown", 1, False),
        ("n", "HOLD", False),
        ("n + assumed", 3, True),
        ('"yes" if n > 0 else "later"', True, True),
        ("2026-03-01 + n", "2026-03-02", True),
    ],
)
def test_an_example_is_judged_by_the_type_of_the_decision(decision, expect, ok):
    variables = {"n": "int", "unknown": "int", "assumed": {"type": "int", "assume": 2}}
    scope = Scope(variables=variables, decision=decision, examples=[{"facts": {"n": 1}, "expect": expect}])
    assert [trial.ok for trial in tried(scope)] == [ok]
