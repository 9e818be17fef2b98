from datetime import date

import pytest
from dossiers import POLICY, PURCHASE, decide, dossier, event, fact, quote, record, standing

from encevra.evidence.observations import observe

AGE = {"variables": {"age": {"type": "int", "unit": "years"}}, "decision": "age < 19"}
LIMIT = {"variables": {"amount": {"type": "number", "unit": "USD"}}, "decision": "amount > 10000"}
BALANCE = {
    "variables": {"amount": {"type": "number", "changes": True}},
    "decision": "amount > 10000",
    "as_of": "2026-06-30",
}


def amounts(scope, *sources):
    return decide(scope, sources, *(fact("amount", source.text.split()[-1], source) for source in sources))


@pytest.mark.parametrize(
    ("text", "relation", "given"),
    [("The child is under 19.", "<", ("age < 19",)), ("Under 19? No.", ">=", ("age >= 19",)), ("It is 190.", "<", ())],
)
def test_a_bound_needs_its_digits(text, relation, given):
    form = record("form", text)
    observed = observe(dossier(AGE, [form], fact("age", "19", form, relation=relation)))
    assert (observed.facts, observed.given, bool(observed.problems)) == ({}, given, not given)


def test_a_step_from_the_written_figure_needs_an_audit():
    order = record("order", "In thousands: 12")
    assert decide(LIMIT, [order], fact("amount", "12 * 1000", order)).verdict == "HOLD"


@pytest.mark.parametrize("value", ["13000", "12,000", "", "NaN", "1e999", True])
def test_a_number_must_parse_from_its_quote(value):
    order = record("order", "Total USD 12,000.")
    assert decide(LIMIT, [order], fact("amount", value, order)).verdict == "HOLD"


def test_another_currency_or_an_ambiguous_date_is_not_guessed():
    order = record("order", "Total EUR 12,000, sent 03/04/2026.")
    assert decide(LIMIT, [order], fact("amount", "12000", order, "12,000")).verdict == "HOLD"
    scope = {"variables": {"sent": "date"}, "decision": "sent < '2026-04-01'"}
    assert decide(scope, [order], fact("sent", "2026-03-04", order)).verdict == "HOLD"


def test_a_misread_value_withholds_only_a_release_that_needs_its_variable():
    order, note = record("order", "Total USD 900."), record("note", "Corrected to EUR 90,000.")
    small = fact("amount", "900", order)
    assert decide(PURCHASE, [order, note], small, fact("amount", "90000", note)).verdict == "HOLD"
    verdict = decide(PURCHASE, [order, note], small, fact("eligible", "perhaps", note))
    assert verdict.verdict == "FAIL" and "perhaps" in verdict.notes[0]


def test_disagreement_is_always_reported_and_a_conflict_only_if_it_matters():
    order = record("order", "Total 12000")
    harmless, harmful = (amounts(LIMIT, order, record("invoice", f"Total {n}")) for n in (12500, 9000))
    assert harmless.verdict == "PASS" and "disagree" in standing(harmless, "amount").note
    assert (harmful.verdict, harmful.status, harmful.question.variable) == ("HOLD", "conflict", "amount")
    assert not standing(amounts(LIMIT, order, record("copy", order.text)), "amount").note


def test_rank_decides_and_precedence_overrides_it():
    sources = record("order", "Total 12000", rank=1), record("note", "Total 9000", title="Desk note")
    assert amounts(LIMIT, *sources).verdict == "PASS"
    assert "Outranked: 9,000 (note)" in standing(amounts(LIMIT, *sources), "amount").note
    assert amounts(LIMIT | {"precedence": ["Desk note"]}, *sources).verdict == "FAIL"


def test_a_changing_fact_takes_its_latest_value_up_to_the_as_of_date():
    may, june, july = (
        record(f"m{month}", f"Balance {balance}", effective=date(2026, month, 1))
        for month, balance in ((5, 500), (6, 12000), (7, 700))
    )
    assert amounts(BALANCE, july, june, may).verdict == "PASS"
    assert amounts(BALANCE, july).verdict == "HOLD"
    assert amounts(BALANCE, june, record("undated", "Balance 40")).status == "conflict"


def test_the_date_of_a_value_must_be_in_its_source():
    old, new = record("old", "On 1 May 2026 it stood at 500."), record("new", "On 1 June 2026 it stood at 12,000.")

    def verdict(old_date):
        entries = fact("amount", "500", old, dated=old_date), fact("amount", "12000", new, dated=date(2026, 6, 1))
        return decide(BALANCE, [old, new], *entries)

    assert verdict(date(2026, 5, 1)).verdict == "PASS"
    assert verdict(date(2026, 6, 20)).status == "conflict"


def test_a_later_answer_replaces_an_earlier_one_and_may_break_a_tie():
    first, second = record("a1", "It was 12000", direct=True), record("a2", "Sorry, it was 900", direct=True)
    assert amounts(LIMIT, first, second).verdict == "FAIL"
    order, invoice = record("order", "Total 12000"), record("invoice", "Total 900")
    assert amounts(LIMIT, order, second).status == "conflict"
    assert amounts(LIMIT, order, invoice, second).verdict == "FAIL"


@pytest.mark.parametrize(
    "entry",
    [
        fact("amount", "10000", POLICY, "above USD 10,000", relation=">"),
        fact("amount", "10000", POLICY, "10,000"),
        fact("eligible", True, POLICY, "the purchase is research equipment"),
        event("authorized", POLICY, text="the dean has signed an authorization"),
    ],
)
def test_a_rule_s_wording_is_not_evidence(entry):
    observed = observe(dossier(PURCHASE, [POLICY], entry))
    assert not observed.facts and not observed.given and observed.problems


def test_a_rule_may_fix_a_value():
    lease = record("lease", "The rent is USD 12,500 a year.", role="rule")
    assert decide(LIMIT, [lease], fact("amount", "12500", lease)).verdict == "PASS"


def test_a_catalog_entry_is_a_record_except_where_the_scope_encodes_it():
    entry = record("entry", "A waiver needs the dean's signature. The dean signed on Monday.", role="catalog")
    scope, draft = (
        {"variables": {"signed": "bool"}, "decision": "signed"},
        {"encoded": [quote(entry, "A waiver needs")]},
    )
    assert decide(scope, [entry], event("signed", entry, text="The dean signed"), draft=draft).verdict == "PASS"
    assert decide(scope, [entry], event("signed", entry, text="needs the dean's"), draft=draft).verdict == "HOLD"


def test_an_event_on_a_fact_supports_nothing():
    order = record("order", "A microscope.")
    assert observe(dossier(PURCHASE, [order], event("eligible", order))).facts == {}
