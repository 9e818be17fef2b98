import json
from datetime import date
from decimal import Decimal

import pytest

from encevra.errors import InputError
from encevra.files import parse_yaml, validate
from encevra.frozen import Frozen
from encevra.logic.scope import Scope, Value, Variable

AS_TYPED = """
variables:
  signed: {type: Boolean, quote: must be signed, askable: no}
  reply: {type: ENUM, values: [yes, no, 3]}
  due: {type: date, min: 2026-01-01}
  price: {type: number, max: 10.50}
  paid:
    type: bool
    parts: {amount: number, day: date}
    test: amount >= price and day <= due
    period: {start: 2026-01-01}
  visits: {type: integer, total: count}
constraints: signed or reply == "no"
decision: true
as_of: 2026-03-01
"""


def test_a_scope_as_people_write_it_gets_its_defaults_and_survives_json():
    scope = Scope.model_validate(parse_yaml(AS_TYPED, "scope"))
    signed, visits = scope.variables["signed"], scope.variables["visits"]
    assert (signed.type, signed.kind, signed.text, signed.askable) == ("bool", "requirement", "signed", False)
    assert signed.quote.text == "must be signed"
    assert (visits.kind, visits.min, scope.variables["due"].kind) == ("requirement", 0, "fact")
    assert scope.parse({"reply": True, "price": 0.1, "due": None}) == {"reply": "yes", "price": Decimal("0.1")}
    again = Scope.model_validate_json(scope.model_dump_json())
    assert again == scope and again.digest() == scope.digest()


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"late fee": "number"}, "'late fee' cannot be a name"),
        ({"true": "bool"}, "has a meaning in expressions"),
        ({"v": "enum"}, "variables.v: an enum needs values"),
        ({"v": {"type": "int", "min": 2, "max": 1}}, "variables.v: min is above max"),
        ({"v": {"type": "date", "min": 3}}, "variables.v: min: '3' is not a date"),
        ({"v": {"type": "number", "total": "sum", "min": -1}}, "never negative"),
        ({"v": {"type": "number", "kind": "requirement"}}, "a bool or a total"),
        ({"v": {"type": "bool", "test": "amount > 1"}}, "the test of v: in 'amount > 1'"),
        ({"v": {"type": "bool", "test": "w"}, "w": "bool"}, "w is a requirement"),
        ({f"v{n}": "bool" for n in range(1001)}, "at most 1,000 variables"),
    ],
)
def test_a_bad_variable_is_named(variables, message):
    with pytest.raises(InputError) as refusal:
        validate(Scope, {"variables": variables, "decision": "true"}, "scope")
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("kind", "raw"),
    [("bool", 1), ("int", "2.5"), ("int", True), ("number", "1,200"), ("number", float("nan")), ("date", "1/2/2026")],
)
def test_values_are_never_guessed(kind, raw):
    with pytest.raises(InputError):
        Variable(type=kind).parse(raw)


def test_stored_values_keep_their_type_and_every_digit():
    class Stored(Frozen):
        values: list[Value]

    values = [True, 3, Decimal("0.1"), Decimal("1234567890123456789.01"), date(2026, 3, 1), "north", "1.5"]
    text = Stored(values=values).model_dump_json()
    assert json.loads(text)["values"][:3] == [True, 3, 0.1]
    for again in (Stored.model_validate_json(text), Stored.model_validate(json.loads(text))):
        assert [(type(value), value) for value in again.values] == [(type(value), value) for value in values]
