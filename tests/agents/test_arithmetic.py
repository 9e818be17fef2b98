"""Spans, shares and sums in a small model's scope, and the figures that are read for them."""

import pytest
from scripted_agent import last
from stepwise import answering, draft_of, facts, lister, own_faults, verdict_of

from encevra import Scope, check
from encevra.agents.scopes.whole import VariableForm


async def drafted(condition, terms="", further=""):
    listing = lister([condition])

    def reply(request):
        return terms if request.messages[0]["content"].startswith("List the amounts") else listing(request)

    return await draft_of(f"It is allowed if {condition}. {further}", reply)


def decided(scope, *operands):
    return check(scope, dict(zip(scope.variables, operands, strict=False))).decision


@pytest.mark.parametrize(
    ("condition", "met", "unmet"),
    [
        (
            "the wall starts at least 21 days before the fair",
            ("2026-05-01", "2026-05-22"),
            ("2026-05-22", "2026-05-01"),
        ),
        ("the wall starts at most 10 days after the fair", ("2026-05-11", "2026-05-01"), ("2026-05-12", "2026-05-01")),
        ("the wall starts within two weeks of the fair", ("2026-05-01", "2026-05-15"), ("2026-05-01", "2026-05-16")),
        (
            "the wall starts no later than 14 days before the fair",
            ("2026-05-01", "2026-05-16"),
            ("2026-05-01", "2026-05-14"),
        ),
        (
            "the wall starts no earlier than 14 days before the fair",
            ("2026-05-01", "2026-05-15"),
            ("2026-05-01", "2026-05-16"),
        ),
        ("the rent is no more than 30% of the income", (300, 1000), (301, 1000)),
        ("the repair cost exceeds 70% of the value", (71, 100), (70, 100)),
        ("at least 40% of the members are present", (2, 5), (1, 3)),
    ],
)
async def test_a_span_or_a_share_is_worked_out_from_its_operands(condition, met, unmet):
    draft = await drafted(condition)
    assert own_faults(draft) == []
    assert [decided(draft.scope, *operands) for operands in (met, unmet, met[:1])] == [True, False, None]


@pytest.mark.parametrize(
    "condition",
    [
        "the wall starts within 10 working days of the fair",
        "the wall starts at least 14 clear days before the fair",
        "the wall stands for more than 20 days of the year",
        "the wall starts within 3 months of the fair",
    ],
)
async def test_days_that_subtraction_would_miscount_must_be_stated(condition):
    assert not any(variable.equals for variable in (await drafted(condition)).scope.variables.values())


async def test_what_came_after_a_day_was_not_shortly_before_it():
    scope = (await drafted("the wall starts within 3 days before the fair")).scope
    assert [decided(scope, day, "2026-05-10") for day in ("2026-05-08", "2026-05-11")] == [True, None]


async def test_up_to_some_days_before_has_two_readings_and_is_left_to_a_person():
    assert "is not computed" in own_faults(await drafted("the wall starts up to 14 days before the fair"))[0]


async def test_a_rule_that_skips_some_days_is_left_to_a_person():
    draft = await drafted("the wall starts within 10 days of the fair", further="Weekends do not count.")
    assert "counts every day" in own_faults(draft)[0]


THREE = "the combined weight of the cab, trailer and load is under 18 tonnes"
NET = "the income, minus childcare, is under $300"


@pytest.mark.parametrize(
    ("condition", "terms", "equals"),
    [
        (THREE, "+ the cab\n+ the trailer\n+ the load", "cab + trailer + load"),
        (THREE, "+ the trailer\n+ the load", ""),
        (THREE, "+ the cab\n+ the trailer\n- the load", ""),
        (THREE, "+ the cab\n+ the trailer\n+ the driver", ""),
        (THREE, "+ the cab\n+ the trailer\n+ the weight", ""),
        (THREE, "+ the cab\n+ the trailer\n+ the load\n+ the tonnes", ""),
        (THREE, "anything at all", ""),
        (NET, "+ the income\n- the childcare", "income - childcare"),
        (NET, "+ the income\n+ the childcare", ""),
        (NET, "+ the childcare\n- the income", ""),
    ],
)
async def test_a_sum_stands_only_with_the_rules_own_terms_and_signs(condition, terms, equals):
    *_, total = (await drafted(condition, terms)).scope.variables.values()
    assert total.equals == equals


def test_a_one_call_model_cannot_write_equals():
    form = {"name": "x", "type": "number", "text": "x", "kind": "fact", "sentence": 1, "quote": "x"}
    assert VariableForm.model_validate(form).name == "x"
    with pytest.raises(ValueError, match="equals"):
        VariableForm.model_validate(form | {"equals": "5"})


RENT = facts(
    "share <= 30",
    rent={"type": "number", "text": "the rent"},
    income={"type": "number", "text": "the income"},
    share={"type": "number", "text": "the share", "unit": "%", "equals": "100 * rent / income"},
)


async def test_a_percentage_is_the_share_and_neither_of_its_operands():
    verdict = await verdict_of(RENT, ["It takes 25%."], lambda request: "true")
    assert (verdict.verdict, [each.value for each in verdict.standings]) == ("PASS", [None, None, 25])


async def test_one_figure_is_never_both_part_and_whole():
    scope = facts(
        "share >= 75",
        laid={"type": "number", "text": "the roof area that is slated"},
        whole={"type": "number", "text": "the roof area"},
        share={"type": "number", "unit": "%", "equals": "100 * laid / whole"},
    )
    verdict = await verdict_of(scope, ["Slated so far: 195 kg."], lambda request: "true")
    assert (verdict.verdict, [each.value for each in verdict.standings]) == ("HOLD", [195, None, None])


RETURNED = {
    "type": "bool",
    "text": "the lamp came back",
    "parts": {
        "day": {"type": "date", "text": "the return date"},
        "days": {"type": "number", "unit": "day", "text": "the days taken", "equals": "day - sold"},
    },
    "test": "days <= 30",
}


@pytest.mark.parametrize(
    ("records", "expected"),
    [
        (["Sold 1 May 2026.", "It came back 31 May 2026."], "PASS"),
        (["Sold 1 May 2026.", "It came back 1 June 2026."], "FAIL"),
        (["It came back 31 May 2026."], "HOLD"),
        (["It came back, taking 12 days."], "PASS"),
        (["It came back, taking 40 days."], "FAIL"),
    ],
)
async def test_an_events_part_is_stated_or_worked_out(records, expected):
    scope = Scope(variables={"sold": {"type": "date", "text": "the sale date"}, "back": RETURNED}, decision="back")

    def reply(request):
        cue = "Sold" if "The sale date" in last(request) else "came back"
        return answering(true=(cue,), false=())(request)

    assert (await verdict_of(scope, records, reply, closed=True)).verdict == expected
