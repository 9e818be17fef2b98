"""The stepwise reader, with a model whose answers to the small questions are given."""

import pytest
from scripted_agent import last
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
    assert (await verdict_of(PAID, [SHORT, ONLY], answering(denial="partial"))).verdict == "HOLD"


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


@pytest.mark.parametrize("words", ["As far as I know, that is the only payment.", "This folder has the only payment."])
async def test_a_hedged_denial_or_one_about_its_own_record_rules_nothing_out(words):
    assert (await verdict_of(PAID, [SHORT, words])).verdict == "HOLD"


async def test_one_figure_goes_to_the_variable_that_the_model_is_surer_of():
    scope = facts("width > 3", width={"type": "number", "text": "the width"}, length={"type": "number"})

    def reply(request):
        return {"true": 0.85, "false": 0.15} if "The width" in last(request) else "true"

    verdict = await verdict_of(scope, ["The load is 28 metres long."], reply)
    assert {each.variable: each.value for each in verdict.standings} == {"width": None, "length": 28}


@pytest.mark.parametrize(
    ("record", "expected"), [("The dog's total is 8 kg.", "HOLD"), ("Together they are 8 kg.", "PASS")]
)
async def test_a_part_is_not_taken_for_a_quantity_that_must_be_added_up(record, expected):
    scope = facts("weight < 12", weight={"type": "number", "text": "the combined weight of dog and carrier"})
    assert (await verdict_of(scope, [record], answering(true=("kg",)))).verdict == expected


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        ("Do you own a car or a van? No", "FAIL"),
        ("Do you own a van? Yes", "PASS"),
        ("Do you own a van? No", "HOLD"),
        ("Do you own a car and a van? No", "HOLD"),
        ("Do you not own a car or a van? Yes", "HOLD"),
    ],
)
async def test_an_answer_to_a_question_in_the_conditions_own_words_needs_no_model(record, expected):
    scope = facts("owns", owns={"type": "bool", "text": "you own a car or a van"})
    assert (await verdict_of(scope, [record], answering(true=()), direct=True)).verdict == expected


@pytest.mark.parametrize(("record", "expected"), [("The shed was painted.", "HOLD"), ("The shed has a lock.", "PASS")])
async def test_a_yes_from_a_record_with_none_of_the_variables_words_must_be_all_but_certain(record, expected):
    scope = facts("locked", locked={"type": "bool", "text": "there is a lock"})
    assert (await verdict_of(scope, [record], lambda request: {"true": 0.9, "unknown": 0.1})).verdict == expected


@pytest.mark.parametrize(("record", "expected"), [("Lena booked a class.", "HOLD"), ("Lena came to a class.", "PASS")])
async def test_a_booking_does_not_meet_a_requirement(record, expected):
    scope = Scope(variables={"attended": {"type": "bool", "text": "Lena attended a class"}}, decision="attended")
    assert (await verdict_of(scope, [record], answering(true=("class",)))).verdict == expected


@pytest.mark.parametrize(("record", "expected"), [("Upper grove total: 8 kg.", "HOLD"), ("Both groves: 8 kg.", "PASS")])
async def test_the_total_of_one_is_not_the_total_of_all(record, expected):
    scope = facts("weight < 12", weight={"type": "number", "text": "the weight from all groves together"})
    assert (await verdict_of(scope, [record], answering(true=("kg",)))).verdict == expected


async def test_the_quote_is_the_sentence_on_the_condition_and_not_the_one_with_the_name():
    scope = facts("trainee", trainee={"type": "bool", "text": "Lena Berg is a trainee"})
    record = "Lena Berg joined in May. She is not a trainee. She works nights."
    verdict = await verdict_of(scope, [record], lambda request: "false")
    assert [each.text for each in verdict.standings[0].citations] == ["She is not a trainee."]


@pytest.mark.parametrize(("years", "expected"), [(8, "HOLD"), (4, "FAIL")])
async def test_more_than_a_bare_figure_is_no_denial_of_it(years, expected):
    scope = facts("served", served={"type": "bool", "text": "Lena is 6 years into her service"})

    def reply(request):
        return "contradicts" if "contradicts" in request.options else "false"

    assert (await verdict_of(scope, [f"Lena has {years} years of service."], reply)).verdict == expected


@pytest.mark.parametrize(("first", "expected"), [(FULL, "PASS"), (f"{FULL} It was the one cheque.", "HOLD")])
async def test_records_that_differ_on_the_one_event_settle_nothing(first, expected):
    assert (await verdict_of(PAID, [first, LATE])).verdict == expected


@pytest.mark.parametrize(
    ("record", "reading"),
    [("He was declared bankrupt long ago.", "false"), ("He was never declared bankrupt.", "true")],
)
async def test_a_reading_against_the_records_own_words_settles_nothing(record, reading):
    scope = facts("bankrupt", bankrupt={"type": "bool", "text": "he has been declared bankrupt"})
    verdict = await verdict_of(scope, [record], lambda request: reading if reading in request.options else "silent")
    assert verdict.verdict == "HOLD"


async def test_a_month_sets_two_quantities_apart():
    months = {month.lower(): {"type": "number", "text": f"the sales in {month}"} for month in ("April", "May")}
    verdict = await verdict_of(facts("april + may > 9", **months), ["April sales: 8 kg."], lambda request: "true")
    assert [each.value for each in verdict.standings] == [8, None]


async def test_more_than_a_bare_figure_keeps_a_closed_record_from_failing():
    scope = Scope(variables={"paid": {"type": "bool", "text": "the Buyer paid $900"}}, decision="paid")
    assert (await verdict_of(scope, ["The Buyer paid $950."], lambda request: "false", closed=True)).verdict == "HOLD"


async def test_a_bare_no_makes_nothing_true():
    scope = facts("pupil", pupil={"type": "bool", "text": "you are of school age"})
    record = "Are you a student, of school age or a volunteer? No"
    assert (await verdict_of(scope, [record], lambda request: "true", direct=True)).verdict == "HOLD"


async def test_a_figure_in_doubt_disputes_one_that_is_sure_but_settles_nothing_alone():
    scope = facts("weight < 500", weight={"type": "number", "text": "the weight"})

    def reply(request):
        return {"true": 0.3, "false": 0.7} if "547" in last(request) else "true"

    assert (await verdict_of(scope, ["It weighs 486 kg.", "They come to 547 kg."], reply)).status == "conflict"
    assert (await verdict_of(scope, ["They come to 547 kg."], reply)).status == "witnessed_gap"


@pytest.mark.parametrize(
    ("record", "second", "expected"),
    [
        ("The shed has a padlock.", "agrees", "HOLD"),
        ("The shed has a latch for a lock.", "contradicts", "FAIL"),
        ("The shed has no lock.", "agrees", "FAIL"),
    ],
)
async def test_a_no_that_the_record_does_not_say_outright_must_pass_a_second_reading(record, second, expected):
    scope = facts("locked", locked={"type": "bool", "text": "the shed has a lock"})
    verdict = await verdict_of(scope, [record], lambda request: second if second in request.options else "false")
    assert verdict.verdict == expected


@pytest.mark.parametrize(
    ("record", "expected"), [("The crate took 8 days.", "HOLD"), ("The crate took too long.", "PASS")]
)
async def test_the_model_is_not_left_to_compare_two_figures(record, expected):
    scope = facts("late", late={"type": "bool", "text": "the crate took more days than the free time"})
    assert (await verdict_of(scope, [record], lambda request: "true")).verdict == expected


async def test_a_record_that_speaks_as_plainly_of_a_quantity_disputes_it_though_the_model_denies_it():
    scope = facts("score < 90", score={"type": "number", "unit": "%", "text": "the test accuracy"})

    def reply(request):
        return "94%" if not request.options else "false" if "94%" in last(request) else "true"

    assert (await verdict_of(scope, ["Test accuracy: 84%.", "Her test accuracy was 94%."], reply)).status == "conflict"
    assert (await verdict_of(scope, ["Test accuracy: 84%.", "Her attendance was 94%."], reply)).verdict == "PASS"


async def test_the_only_one_of_something_else_rules_nothing_out():
    scope = Scope(variables={"signed": {"type": "bool", "text": "Lena signed the form"}}, decision="signed")

    def reply(request):
        return {"yes": 0.6, "no": 0.4} if "Words:" in last(request) else answering(false=("unsigned",))(request)

    records = ["The form came unsigned.", "That was Lena's only visit."]
    assert (await verdict_of(scope, records, reply)).verdict == "HOLD"
    assert (await verdict_of(scope, [records[0], "That was Lena's only form."], reply)).verdict == "FAIL"
