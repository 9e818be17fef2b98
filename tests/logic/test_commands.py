import json
from decimal import Decimal

import pytest

import encevra
from encevra.api.check import load_scope
from encevra.study import diagnostics

PURCHASE = """\
variables:
  amount: {type: number}
  eligible: {type: bool}
  authorized: {type: bool}
decision: amount > 10000 and not (eligible and authorized)
facts:
  amount: 12345678901234567.89
"""


@pytest.fixture
def purchase(tmp_path):
    path = tmp_path / "purchase.yaml"
    path.write_text(PURCHASE)
    return path


def test_check_prints_exact_numbers_as_numbers(cli, purchase):
    status, out, _ = cli("check", purchase, "--json")
    result = json.loads(out, parse_float=Decimal)
    assert (status, result["status"], result["settling"], result["question"]) == (0, "witnessed_gap", [], "eligible")
    assert result["witness"][0] == {"amount": Decimal("12345678901234567.89"), "eligible": False, "authorized": True}
    assert "eligible = False gives True" in cli("check", purchase)[1]


def test_check_in_python_takes_a_scope_or_a_file(purchase):
    assert encevra.check(load_scope(purchase), {"amount": 12000}).question == "eligible"
    assert encevra.check(purchase, {"eligible": False}).decision is True


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- a list", "needs the keys variables and decision"),
        (PURCHASE + "  Eligible: yes", "did you mean 'eligible'"),
        (PURCHASE + "  eligible: maybe", "the fact eligible: 'maybe' is not true or false"),
        (PURCHASE.replace("amount >", "cost >"), "'cost' is not a declared variable"),
    ],
)
def test_bad_input_gets_one_message(cli, purchase, text, message):
    purchase.write_text(text)
    status, out, err = cli("check", purchase)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err and purchase.name in err


def test_diagnose_passes_and_fails_when_a_check_does(cli, monkeypatch):
    status, out, _ = cli("diagnose", "--json")
    found = json.loads(out)
    assert (status, found["pairs"], found["determined"], found["underdetermined"]) == (0, 6912, 3778, 3134)
    assert len({check["name"] for check in found["checks"] if check["passed"]}) == len(found["checks"]) >= 37
    monkeypatch.setattr(diagnostics, "GROUPS", (lambda: iter([("a broken claim", False)]),))
    status, out, _ = cli("diagnose")
    assert status == 1 and "FAIL  a broken claim" in out


def test_a_date_may_be_spelt_in_any_way_that_has_one_reading():
    scope = {"variables": {"paid": "date"}, "decision": "as_of - paid", "as_of": "15 April 2026"}
    assert encevra.check(scope, {"paid": "14/03/2026"}).decision == 32
    with pytest.raises(encevra.InputError, match="'01/02/2026' is not a date that can be read in one way"):
        encevra.check(scope, {"paid": "01/02/2026"})
