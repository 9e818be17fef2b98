from datetime import date
from decimal import Decimal

import pytest

from encevra.errors import InputError
from encevra.logic.expressions import evaluate, literal, literals, names, substitute
from encevra.logic.labels import ask
from encevra.logic.scope import Scope
from encevra.logic.solver import check
from encevra.logic.wording import in_words

SCOPE = Scope(
    variables={
        "x": {"type": "number", "text": "The fee", "unit": "EUR"},
        "n": "int",
        "ok": {"type": "bool", "text": "The form was signed."},
        "day": "date",
        "class": {"type": "enum", "values": ["a", 'b"\\ x']},
        "min": "int",
        "µ": "int",
    },
    decision="ok",
    as_of="2026-03-31",
)
WORLD = {"x": Decimal("0.1"), "n": 3, "ok": True, "day": date(2026, 3, 1), "class": "a", "min": 5, "µ": -2}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("x + 0.2 == 0.3", True),
        ("x * 3", Decimal("0.3")),
        ("n / 4 - -1", Decimal("1.75")),
        ("1 / n * n == 1", True),
        ("10_000 * x", 1000),
        ("1 < n <= 3 != 4", True),
        ("ok == true and not FALSE", True),
        ("ok + (n > 5) + ok", 2),
        ("class in ('a') and class not in ['b\"\\\\ x']", True),
        ("n in (1, 2.5)", False),
        ("min(min, n, 4) + max(x, 0) + abs(µ)", Decimal("5.1")),
        ("as_of - day", 30),
        ("day + 31", date(2026, 4, 1)),
        ("day <= '2026-03-01' and day < 2026-11-12 and day > date('2025-12-31')", True),
        ("max(day, '2026-05-01') - 1", date(2026, 4, 30)),
        ("'hi' if n > 2\n else 'lo'", "hi"),
        ("1 / (n - 3) > 0 or ok", True),
        ("1 / (n - 3) if n != 3 else 0", 0),
    ],
)
def test_the_evaluator_z3_and_substitution_agree(text, value):
    assert evaluate(text, SCOPE, WORLD) == value
    assert evaluate(substitute(text, WORLD), SCOPE, {}) == value
    pinned = [f"{name} == {literal(each)}" for name, each in WORLD.items()]
    assert check(SCOPE.model_copy(update={"decision": f"({text}) == {literal(value)}"}), {}, pinned).decision is True
    assert in_words(SCOPE, text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("__import__('os')", "__import__"),
        ("x.real", "has no part 'real'"),
        ("n ** 0.5 > 1", "whole number"),
        ("n & 2", "'&' is not allowed"),
        ("n = 3", "write =="),
        ("ok # and n > 3", "'#' is not allowed"),
        ("x > 10,000", "write numbers like 10000"),
        ("x > 12,500", "no separator"),
        ("min(x, 12,500)", "thousands separator"),
        ("ok and", "cannot be read"),
        ("", "empty"),
        ("Day > as_of", "did you mean 'day'"),
        ("class == a", "in quotes"),
        ("class == 'A'", "not one of the values of class"),
        ("ok and n", "'n' is a number, where true or false is needed"),
        ("ok > 3", "'ok' is true or false"),
        ("day > '01/02/2026'", "write a date like"),
        ("day > 2026-02-30", "not a date"),
        ("day + x", "whole days"),
        ("day + day", "minus a date"),
        ("x > 1e999", "digits"),
        ("1 / (n - 3)", "divides by zero"),
        pytest.param("not " * 60 + "ok", "levels", id="deep"),
        pytest.param("(" * 300 + "ok" + ")" * 300, "cannot be read", id="brackets"),
        pytest.param("ok or " * 4000 + "ok", "longer than", id="long"),
        pytest.param("0 < (" * 20 + "n" + ") < 2" * 20, "terms", id="doubling"),
    ],
)
def test_a_bad_expression_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError) as refusal:
        evaluate(text, SCOPE, WORLD)
    assert message in str(refusal.value)


def test_names_and_literals():
    text = "min(x, 2.50) > -3 and day < '2026-03-01' and as_of > date('2025-01-01') and class == 'a' and true"
    assert names(text) == {"x", "day", "class"}
    assert literals(text) == (Decimal("2.5"), -3, date(2026, 3, 1), date(2025, 1, 1))


def test_substitution_leaves_strings_and_longer_names_alone():
    assert substitute("a == 'a' and ab > 1", {"a": "z"}) == "\"z\" == 'a' and ab > 1"


def test_plain_words():
    assert in_words(SCOPE, "10000 < x and (not ok or day <= '2026-03-01')") == (
        "the fee is more than 10,000 EUR and (it is not true that the form was signed"
        " or day is on or before 1 March 2026)"
    )
    assert ask(SCOPE, "ok") == "Is it true that the form was signed?"
    assert ask(SCOPE, "x") == "What is the fee, in EUR?"
