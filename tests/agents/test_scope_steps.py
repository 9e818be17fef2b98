"""The stepwise drafter, with a model whose answers to the small questions are given."""

import pytest
from purchase_story import run
from stepwise import answering, facts

from encevra import Source
from encevra.agents.drafters.stepwise import NOT_YES_OR_NO, TOO_LONG, UNUSABLE
from encevra.agents.drivers import SOLVER
from encevra.agents.readers.stepwise import UNCONFIRMED
from encevra.api.decide import decide_async
from encevra.evidence.transcript import Task
from encevra.testing import Scripted

BOTH = "A tent may be pitched if it is green and it costs under $500."
SCOUT = '"It is a scout tent"'
FORMULA = '"The tent is green" and "The tent costs under $500"'


async def drafted(rules, records=(), catalog=(), scope=None, **given):
    texts = {"rule": rules, "record": records, "catalog": catalog}
    sources = [Source(id=f"{role}{n}", role=role, text=text) for role in texts for n, text in enumerate(texts[role])]
    task = Task(question="Is it allowed?", sources=sources, scope=scope)
    model = Scripted(answering(**{"formula": FORMULA} | given), reading="steps")
    transcript = await run(model, task, "B3", tokens=80_000, driver=SOLVER)
    return transcript.dossier.draft, transcript.verdict


async def test_two_drafts_that_agree_decide():
    draft, verdict = await drafted([BOTH], ["The green tent cost $400."], truth="true", agrees="agrees")
    assert (draft.scope.decision, draft.second, draft.faults) == ("tent_green and amount < 500",) * 2 + ((),)
    assert draft.scope.variables["amount"].quote.text == BOTH
    assert verdict.verdict == "PASS"


@pytest.mark.parametrize(
    ("record", "unconfirmed", "status"),
    [("The green tent cost $400.", "Yes.", "not_established"), ("It rains.", "", "witnessed_gap")],
)
async def test_outside_a_study_a_draft_waits_to_be_confirmed(record, unconfirmed, status):
    model = Scripted(answering(true=("green",), formula=FORMULA), reading="steps")
    documents = {"rules": Source(id="rule", text=BOTH), "records": Source(id="record", text=record)}
    decision = await decide_async("Is it allowed?", model=model, **documents)
    assert (decision.verdict, decision.unconfirmed, decision.status) == ("HOLD", unconfirmed, status)
    assert (UNCONFIRMED in decision.reasons) == bool(unconfirmed)


async def test_the_rules_own_connective_overrules_the_models():
    formula = FORMULA.replace(" and ", " or ")
    draft, verdict = await drafted([BOTH], ["The tent is green."], true=("green",), formula=formula)
    assert draft.second == "tent_green and amount < 500"
    assert (verdict.verdict, verdict.unconfirmed) == ("HOLD", "Yes.")


async def test_a_comma_stands_for_the_connective_that_ends_the_list():
    rule = "It is allowed for a green tent, a small yurt or a wooden caravan."
    formula = '"It is a wooden caravan" and "It is a green tent" and "It is a small yurt"'
    assert (await drafted([rule], formula=formula))[0].second == "green_tent or small_yurt or wooden_caravan"


async def test_a_condition_that_counts_against_is_negated_in_the_second_draft():
    draft, _ = await drafted([BOTH], points=lambda text: "no" if "Fact: The tent is green" in text else "yes")
    assert draft.second == "amount < 500 and (not tent_green)"


async def test_the_rule_says_on_which_side_its_figure_falls():
    draft, _ = await drafted([BOTH], formula='"The tent is green" and not "The tent costs above $500"')
    assert draft.scope.decision == "tent_green and (not amount >= 500)"


@pytest.mark.parametrize(
    "formula",
    [
        '"The Buyer paid at least $900 in one transfer, received by 4 May 2024"',
        '"The Buyer paid at least $900 in one transfer" and "The transfer was received by 4 May 2024"',
    ],
)
@pytest.mark.parametrize(
    ("payments", "expected"), [(("$400 on 3", "$900 on 9"), "HOLD"), (("$400 on 9", "$900 on 3"), "PASS")]
)
async def test_one_events_amount_and_date_stay_in_one_requirement(formula, payments, expected):
    rule = "It is allowed once the Buyer has paid at least $900 in one transfer, received by 4 May 2024."
    records = [f"The Buyer paid {each} May 2024." for each in payments]
    draft, verdict = await drafted([rule], records, formula=formula, kind="act", detail="yes")
    (variable,) = draft.scope.variables.values()
    assert variable.test == 'amount >= 900 and date <= date("2024-05-04")'
    assert verdict.verdict == expected


@pytest.mark.parametrize(
    ("rule", "given", "fault"),
    [
        (f"{BOTH} Stoves need a guard.", {"conditions": "- The stove has a guard."}, "may leave out a condition"),
        (
            BOTH[:-1] + ", unless there is snow.",
            {"conditions": "- The tent is green.\n- There is snow."},
            "There is snow",
        ),
        (BOTH, {"formula": '"The owner holds a licence"'}, "not in the rule's own words"),
        (BOTH, {"formula": "__import__('os')"}, "no condition"),
        (BOTH, {"formula": "yes, it is"}, "no condition"),
        (f"{BOTH} It must be up by 4 May 2024.", {"formula": '"It was up on 4 May 2024"'}, "tests no date"),
        (BOTH, {"asks": "number"}, NOT_YES_OR_NO),
        (" ".join(f"Rule {n} is about tents." for n in range(200)), {}, TOO_LONG),
    ],
)
async def test_a_draft_in_doubt_releases_nothing(rule, given, fault):
    _, verdict = await drafted([rule], ["The green tent cost $400."], truth="true", agrees="agrees", **given)
    assert verdict.verdict == "HOLD"
    assert any(fault in reason for reason in verdict.reasons)


@pytest.mark.parametrize("given", [{"asks": "number"}, {"formula": "yes, it is"}])
async def test_a_draft_with_no_condition_has_no_answer_to_confirm(given):
    assert (await drafted([BOTH], **given))[1].unconfirmed == ""


async def test_a_change_to_a_scope_whose_answer_is_an_amount_holds():
    scope = facts("2 * cost", cost={"type": "number"})
    notice = ["A scout tent is free."]
    _, verdict = await drafted([], ["It cost $4."], notice, scope, truth="true", case=SCOUT, change="always no")
    assert (verdict.verdict, verdict.stop_reason) == ("HOLD", "completed")
    assert UNUSABLE in verdict.reasons


async def test_a_look_up_is_turned_away():
    assert (await drafted([BOTH], asks="text"))[1].stop_reason == "not_a_decision"


@pytest.mark.parametrize(
    ("case", "change", "reach", "decision"),
    [
        (SCOUT, "always yes", "all", "green and cost < 500 or scout_tent"),
        (SCOUT, "always no", "all", "(green and cost < 500) and (not scout_tent)"),
        (SCOUT, "always yes", "extra", "(green and cost < 500) and (scout_tent)"),
        (SCOUT, "waives A", "one", "(green or scout_tent) and cost < 500"),
        (SCOUT, "B becomes $800", "one", "green and cost < (800 if scout_tent else 500)"),
        ("every case", "B becomes $800", "one", "green and cost < 800"),
    ],
)
async def test_a_further_rule_amends_a_supplied_scope(case, change, reach, decision):
    scope = facts("green and cost < 500", green={"type": "bool"}, cost={"type": "number"})
    notice = "For a scout tent things differ, up to $800."
    points = "no" if change == "always no" else "yes"
    draft, _ = await drafted([], catalog=[notice], scope=scope, case=case, change=change, reach=reach, points=points)
    assert (draft.scope.decision, draft.second, draft.faults) == (decision, decision, ())
    assert (draft.amended, draft.base) == (True, scope)


async def test_a_text_on_another_matter_leaves_a_supplied_scope_alone():
    scope = facts("green", green={"type": "bool"})
    draft, verdict = await drafted([], ["It is green."], ["Dogs stay out."], scope, true=("green",), role="other")
    assert (draft.scope, draft.amended, verdict.verdict) == (scope, False, "PASS")


async def test_a_change_that_cannot_be_followed_withholds_a_supplied_scope():
    scope = facts("green", green={"type": "bool"})
    _, verdict = await drafted([], ["It is green."], ["All has changed."], scope, true=("green",), case="none")
    assert (verdict.verdict, verdict.unconfirmed) == ("HOLD", "Yes.")
