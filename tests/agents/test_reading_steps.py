"""The stepwise reader, with a model whose answers to the small questions are given."""

import pytest
from stepwise import answering, facts, verdict_of

from encevra import Scope

PAYMENT = {
    "type": "bool",
    "text": "the Buyer paid at least $900 by 4 May 2024",
    "parts": {"amount": {"type": "number", "text": "the amount"}, "day": {"type": "date", "text": "the date"}},
    "test": 'amount >= 900 and day <= date("2024-05-04")',
    "period": {"end": "2024-05-04"},
}
PAID = Scope(variables={"paid": PAYMENT}, decision="paid")
FULL = "The Buyer paid $900 on 3 May 2024."
SHORT = "The Buyer paid $400 on 3 May 2024."
LATE = "The Buyer paid $900 on 9 May 2024."
ONLY = "That is the only payment from the Buyer."


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        ([FULL], "PASS"),
        ([SHORT], "HOLD"),
        ([SHORT, LATE], "HOLD"),
        ([SHORT, ONLY], "FAIL"),
        ([f"{SHORT} {ONLY}"], "FAIL"),
        ([FULL, ONLY], "PASS"),
        ([SHORT, "No payment by the Buyer was made after 2 May 2024."], "HOLD"),
    ],
)
async def test_code_applies_the_test_and_only_an_exclusion_fails_a_requirement(records, expected):
    assert (await verdict_of(PAID, records)).verdict == expected


async def test_a_partial_denial_rules_nothing_out():
    assert (await verdict_of(PAID, [SHORT, ONLY], answering(gap="partial"))).verdict == "HOLD"


@pytest.mark.parametrize(("same", "expected"), [("yes", "PASS"), ("no", "HOLD")])
async def test_a_part_is_taken_from_another_record_only_of_the_same_event(same, expected):
    records = ["The Buyer paid $900 by cheque.", "The cheque was received on 3 May 2024."]
    assert (await verdict_of(PAID, records, answering(same=same))).verdict == expected


@pytest.mark.parametrize(("unsure", "expected"), [((), "FAIL"), (("settled",), "HOLD")])
async def test_a_record_that_may_qualify_keeps_a_closed_record_from_failing(unsure, expected):
    assert (
        await verdict_of(PAID, ["The Buyer settled up."], answering(unsure=unsure), closed=True)
    ).verdict == expected


async def test_a_revoked_event_is_not_released():
    reply = answering(true=("paid $", "bounced"))
    assert (await verdict_of(PAID, [FULL, "The cheque bounced."], reply)).verdict == "HOLD"


async def test_each_party_needs_its_own_record():
    scope = Scope(variables={"all": {"type": "bool", "parties": ["Alder Ltd", "Birch plc"]}}, decision="all")
    verdict = await verdict_of(scope, ["Alder Ltd consents."], answering(true=("consents",)))
    assert (verdict.verdict, verdict.standings[0].note) == ("HOLD", "Outstanding: Birch plc.")


@pytest.mark.parametrize(("answer", "expected"), [("Yes", "PASS"), ("No", "FAIL")])
async def test_an_answer_about_a_threshold_bounds_the_value(answer, expected):
    scope = Scope(variables={"age": {"type": "number"}}, decision="age < 19")
    reply = answering(true=("Yes",), false=("No",))
    assert (await verdict_of(scope, [f"Are you under 19? {answer}"], reply, direct=True)).verdict == expected


@pytest.mark.parametrize(("ledger", "expected"), [("record-set", "HOLD"), ("record", "HOLD"), ("condition", "FAIL")])
async def test_only_the_condition_ledger_fails_a_requirement_on_one_failing_record(ledger, expected):
    scope = Scope(variables={"signed": {"type": "bool", "text": "a signed copy arrived"}}, decision="signed")
    verdict = await verdict_of(scope, ["An unsigned copy arrived."], answering(false=("unsigned",)), ledger=ledger)
    assert verdict.verdict == expected


@pytest.mark.parametrize(
    ("words", "final", "expected"),
    [
        ("28 April 2024: that is the only payment so far.", "final", "HOLD"),
        ("6 May 2024: that is the only payment so far.", "interim", "FAIL"),
        ("That is the only payment so far.", "interim", "HOLD"),
    ],
)
async def test_a_denial_made_while_there_is_still_time_rules_nothing_out(words, final, expected):
    def truth(text):
        return "true" if "paid $" in text or "was written" in text else "unknown"

    assert (await verdict_of(PAID, [SHORT, words], answering(truth=truth, final=final))).verdict == expected


async def test_a_deadline_in_a_requirements_words_alone_keeps_an_early_denial_from_failing_it():
    scope = Scope(variables={"paid": {"type": "bool", "text": "the Buyer paid by 4 May 2024"}}, decision="paid")
    assert (await verdict_of(scope, ["No payment so far."], answering(final="interim"))).verdict == "HOLD"
    assert (await verdict_of(scope, ["No payment ever came."], answering(final="final"))).verdict == "FAIL"


async def test_the_only_one_of_something_else_rules_nothing_out():
    assert (await verdict_of(PAID, [SHORT, "That is the only shop."], answering(only="no"))).verdict == "HOLD"


async def test_one_figure_goes_to_the_variable_that_the_model_is_surer_of():
    scope = facts("width > 3", width={"type": "number", "text": "the width"}, length={"type": "number"})
    reply = answering(truth=lambda text: {"true": 0.85, "false": 0.15} if "The width" in text else "true")
    verdict = await verdict_of(scope, ["The load is 28 metres long."], reply)
    assert {each.variable: each.value for each in verdict.standings} == {"width": None, "length": 28}


@pytest.mark.parametrize(("fits", "expected"), [("no", "HOLD"), ("yes", "PASS")])
async def test_a_figure_that_is_a_part_or_in_another_unit_is_not_taken(fits, expected):
    scope = facts("weight < 12", weight={"type": "number", "text": "the combined weight of dog and carrier"})
    assert (await verdict_of(scope, ["It weighs 8 kg."], answering(truth="true", fits=fits))).verdict == expected


@pytest.mark.parametrize(("second", "expected"), [("agrees", "PASS"), ("silent", "HOLD"), ("contradicts", "HOLD")])
async def test_a_statement_needs_both_readings(second, expected):
    scope = facts("locked", locked={"type": "bool", "text": "the shed has a lock"})
    assert (await verdict_of(scope, ["It is shut."], answering(truth="true", agrees=second))).verdict == expected


async def test_a_figure_in_doubt_disputes_one_that_is_sure_but_settles_nothing_alone():
    scope = facts("weight < 500", weight={"type": "number", "text": "the weight"})

    def chance(word, other):
        return lambda text: {word: 0.5, other: 0.5} if "547" in text else word

    reply = answering(truth=chance("true", "unknown"), fits=chance("yes", "no"))
    assert (await verdict_of(scope, ["It weighs 486 kg.", "They come to 547 kg."], reply)).status == "conflict"
    assert (await verdict_of(scope, ["They come to 547 kg."], reply)).status == "witnessed_gap"


async def test_the_quote_is_the_sentence_on_the_condition_and_not_the_one_with_the_name():
    scope = facts("trainee", trainee={"type": "bool", "text": "Lena Berg is a trainee"})
    record = "Lena Berg joined in May. She is not a trainee. She works nights."
    verdict = await verdict_of(scope, [record], answering(false=("trainee",)))
    assert [each.text for each in verdict.standings[0].citations] == ["She is not a trainee."]


async def test_a_step_is_worked_out_by_code_and_a_list_is_left_open():
    scope = facts(
        "twice > 10 or len(rows) > 0",
        weight={"type": "number", "text": "the weight"},
        twice={"type": "number", "equals": "2 * weight"},
        rows={"type": "list", "parts": {"size": {"type": "number"}}},
    )
    verdict = await verdict_of(scope, ["It weighs 8 kg."], answering(truth="true"))
    assert verdict.verdict == "PASS"
    assert [each.variable for each in verdict.standings if each.citations] == ["weight"]


@pytest.mark.parametrize(("same", "expected"), [("yes", "HOLD"), ("no", "PASS")])
async def test_two_records_of_one_payment_count_once(same, expected):
    scope = Scope(variables={"paid": {"type": "number", "total": "sum"}}, decision="paid >= 1000")
    records = ["The Buyer paid $600.", "We received $600."]
    assert (await verdict_of(scope, records, answering(same=same))).verdict == expected
