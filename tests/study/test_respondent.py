import pytest
from scripted_agent import plausible
from study_runs import results_of, run_study

from encevra.study.plan import respondent_of
from encevra.study.run import open_run
from encevra.study.scoring.wording import nearest_variable
from encevra.study.suites.loading import load_suite
from encevra.testing import Failure, Scripted, ToolCall

PARAPHRASE = "Était-ce la faute d'une tempête ?"
HELD = "A broken signal"
FIRST = {"limit": 1, "scopes": "suite"}


def asking(*questions, hears=None):
    def reply(request):
        if request.purpose == "respondent":
            return hears(request)
        turn = sum(message["role"] == "assistant" for message in request.messages)
        if request.tools and turn < len(questions):
            return ToolCall("ask", {"question": questions[turn]})
        return {"prerequisites": []} if request.purpose == "checklist" else plausible(request)

    return reply


def by_meaning(request):
    question = request.text.partition("They ask: ")[2].splitlines()[0]
    return {"asks_for": {PARAPHRASE: "weather", "How late?": "delay"}.get(question, "none")}


def test_one_call_apart_from_the_budget_serves_every_arm_and_repeat(tmp_path):
    comparison, requests = run_study(tmp_path, asking(PARAPHRASE, hears=by_meaning), repeats=2, **FIRST)
    (heard,) = [request for request in requests if request.purpose == "respondent"]
    assert HELD not in heard.text and not heard.temperature
    assert comparison.bill.attempts == len(requests) and all(check.passed for check in comparison.gate)
    with open_run(tmp_path) as run:
        for result in run.results():
            assert result.score.acquired and (result.score.turns, result.score.fewest_turns) == (1, 1)
            assert result.usage.charged_tokens == sum(call.attempt.charged for call in run.calls(result.episode))
            assert result.hearing.tokens == run.calls(respondent_of(result.episode))[0].attempt.charged > 0


def test_a_facts_own_question_is_understood_with_no_call(tmp_path):
    reply = asking("Did severe weather cause the delay?", hears=lambda _: {"asks_for": "delay"})
    _, requests = run_study(tmp_path, reply, conditions="B0", **FIRST)
    assert results_of(tmp_path)[0].score.acquired and "respondent" not in {each.purpose for each in requests}


def test_questions_are_counted_as_mattering_or_not_understood(tmp_path):
    reply = asking("Anything else?", "How late?", PARAPHRASE, PARAPHRASE, hears=by_meaning)
    (arm,) = run_study(tmp_path, reply, conditions="B0", **FIRST)[0].arms
    wanted = {"questions_matter": (1, 4), "not_understood": (1, 4), "turns": (1, 3), "fewest_turns": (0, 1)}
    assert {name: (arm.metrics[name].k, arm.metrics[name].n) for name in wanted} == wanted


def test_the_arms_of_every_model_have_the_first_models_respondent(tmp_path):
    first = Scripted(asking(PARAPHRASE, hears=by_meaning), name="first")
    second = Scripted(asking(PARAPHRASE, hears=lambda _: {"asks_for": "none"}), name="second", model="other")
    run_study(tmp_path, model=[first, second], conditions="B0", **FIRST)
    assert [result.score.acquired for result in results_of(tmp_path)] == [True, True]


def test_a_script_that_does_not_know_the_respondent_is_answered_by_shared_words(tmp_path):
    comparison, requests = run_study(tmp_path, asking("Was it bad weather?", hears={}.__getitem__), **FIRST)
    assert comparison.matched_compute and any(HELD in request.text for request in requests)


def test_a_respondent_that_fails_is_an_error_to_retry_and_no_silence(tmp_path):
    reply = asking(PARAPHRASE, hears=lambda request: Failure(400) if "birch" in request.text else by_meaning(request))
    run_study(tmp_path, reply, conditions="B0", **FIRST | {"limit": 2})
    assert [result.stop_reason for result in results_of(tmp_path)] == ["completed", "provider_error"]


@pytest.mark.parametrize(("cases", "right"), [({"abroad": True, "not abroad": False}, True), ({"abroad": True}, False)])
def test_an_agents_conditional_answer_is_written_out_and_checked(tmp_path, cases, right):
    case = next(case for case in load_suite("pilot").cases if case.family == "policy-courier")
    (name,) = [each.variable for each in case.key.label().standings if each.matters]

    def reply(request):
        if request.purpose == "respondent":
            return {"cases": [{"when": when.replace("abroad", name), "decision": then} for when, then in cases.items()]}
        answer = {"reason": "It depends.", "verdict": "conditional", "answer": "Only if it goes abroad."}
        return ToolCall("answer", answer) if request.tools else answer

    run_study(tmp_path, reply, suite="pilot", case=case.id, conditions="B0")
    (score,) = (result.score for result in results_of(tmp_path))
    assert (score.initial_correct, score.agent_completed, score.completed) == (right,) * 3


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("Was the delay caused by a storm?", "weather"),
        ("How many minutes did it lose?", "delay"),
        ("Is Ms Okafor owed a refund of her train fare?", None),
        ("What other information do you have?", None),
        ("", None),
    ],
)
def test_shared_words_pick_a_variable_only_where_one_leads(text, name):
    assert nearest_variable(load_suite("default").cases[0].key, text) == name
