import pytest
from purchase_story import EXEMPTION, GRANT, ORDER, POLICY, SUPPLEMENT, THRESHOLD, overriding, reader, run, task
from scripted_agent import UNKNOWN, last

from encevra import Scope, Source
from encevra.agents.conditions import CONDITIONS
from encevra.agents.drivers import SOLVER
from encevra.store.calls import Journal
from encevra.testing import Failure, Scripted, ToolCall


def knows_exemption(question):
    return GRANT if "exempt" in question else None


def actions(*calls):
    queue = list(calls)
    return lambda request: queue.pop(0) if queue and request.tools else reader(request)


@pytest.mark.parametrize("tools", [True, False])
@pytest.mark.parametrize("condition", CONDITIONS)
async def test_every_condition_holds_on_a_missing_value_and_asks_for_it(condition, tools):
    transcript = await run(Scripted(reader, tools=tools), task(POLICY, ORDER), condition)
    verdict = transcript.verdict
    assert (verdict.verdict, verdict.status, verdict.question.variable) == ("HOLD", "witnessed_gap", "exempt")
    assert [world["amount"] for world in verdict.witness] == [12000, 12000]
    assert (transcript.initial.verdict, transcript.answer.verdict) == ("HOLD", "HOLD")


@pytest.mark.parametrize(("condition", "expected"), [("B0", "PASS"), ("B2", "PASS"), ("B3", "HOLD"), ("B1C", "HOLD")])
async def test_only_the_catalog_scan_finds_a_rule_that_the_scope_lacks(condition, expected):
    model = Scripted(overriding(checklist={"prerequisites": []}, contrast={"pairs": []}))
    assert (await run(model, task(THRESHOLD, ORDER, SUPPLEMENT), condition)).verdict.verdict == expected


async def test_a_found_rule_amends_a_supplied_scope_and_is_marked():
    scope = Scope(variables={"amount": {"type": "number"}}, decision="amount > 10000")
    verdict = (
        await run(Scripted(reader), task(THRESHOLD, ORDER, SUPPLEMENT, scope=scope), "B3", driver=SOLVER)
    ).verdict
    assert (verdict.verdict, verdict.question.variable) == ("HOLD", "exempt")
    assert verdict.scope_author == "user, amended by the model"


async def test_with_a_supplied_scope_the_model_only_reads_records():
    model = Scripted(reader)
    scope = Scope(variables={"amount": {"type": "number"}}, decision="amount > 10000")
    transcript = await run(model, task(THRESHOLD, ORDER, scope=scope), "B3", driver=SOLVER)
    assert transcript.verdict.verdict == "PASS"
    assert [request.purpose for request in model.requests] == ["ledger", "audit"]


async def test_a_valid_pair_becomes_a_question_and_its_answer_settles_the_case():
    transcript = await run(Scripted(reader), task(POLICY, ORDER), "B2", respondent=knows_exemption)
    assert [pair.validity for pair in transcript.pairs] == ["valid"]
    assert (transcript.verdict.verdict, transcript.usage.source_ops) == ("PASS", 1)


@pytest.mark.parametrize(
    ("pair", "reason"),
    [
        ({"yes": {"amount": 12000}, "no": {"amount": 900}, "source": "policy"}, "changes a given"),
        ({"yes": {"exempt": True}, "no": {"exempt": True}, "source": "policy"}, "same decision"),
        ({"yes": {"exempt": False}, "no": {"exempt": True}, "source": "a memo"}, "invents an authority"),
    ],
)
async def test_a_rejected_pair_is_kept_with_its_reason_and_asks_nothing(pair, reason):
    model = Scripted(overriding(contrast={"pairs": [pair]}))
    transcript = await run(model, task(POLICY, ORDER), "B2", respondent=knows_exemption)
    assert (transcript.pairs[0].validity, transcript.usage.source_ops) == ("rejected", 0)
    assert reason in transcript.pairs[0].reason
    assert transcript.verdict.verdict == "HOLD"


async def test_the_checklist_asks_only_for_what_it_finds_missing():
    listed = [{"question": "How much?", "answer": "12,000"}, {"question": "Is it exempt?", "answer": "Unknown"}]
    model = Scripted(overriding(checklist={"prerequisites": listed}))
    transcript = await run(model, task(POLICY, ORDER), "B1", respondent=knows_exemption)
    assert [step.text for step in transcript.steps if step.action == "ask"] == ["Is it exempt?"]
    assert transcript.verdict.verdict == "PASS"


async def test_the_agent_reads_amends_and_asks_through_its_tools():
    calls = actions(
        ToolCall("list_sources"),
        ToolCall("read_source", {"id": "supplement"}),
        ToolCall("amend_scope", {"source": "supplement", "quote": EXEMPTION}),
        ToolCall("ask", {"question": "Is it exempt?"}),
        ToolCall("fill_ledger"),
    )
    model = Scripted(overriding(act=calls))
    transcript = await run(model, task(THRESHOLD, ORDER, SUPPLEMENT), respondent=knows_exemption)
    assert [step.action for step in transcript.steps] == ["show", "read", "amend", "ask"]
    assert transcript.verdict.verdict == "PASS"
    assert any("the purchase amount: 12000" in last(request) for request in model.requests)


async def test_an_agent_that_never_stops_gets_four_accesses_and_still_answers():
    model = Scripted(
        overriding(act=lambda request: ToolCall("ask", {"question": "Why?"}) if request.tools else UNKNOWN)
    )
    transcript = await run(model, task(POLICY, ORDER))
    assert (transcript.usage.source_ops, transcript.answer.verdict) == (4, "HOLD")
    assert transcript.verdict.stop_reason == "completed"


async def test_an_agent_that_repeats_a_call_which_acquires_nothing_is_asked_for_its_answer():
    model = Scripted(overriding(act=lambda request: ToolCall("list_sources") if request.tools else UNKNOWN))
    transcript = await run(model, task(POLICY, ORDER))
    assert [bool(request.tools) for request in model.requests if request.purpose == "act"] == [True, True, False]
    assert (transcript.answer.verdict, transcript.verdict.stop_reason) == ("HOLD", "completed")


async def test_the_direct_ledger_releases_the_agents_answer_and_writes_no_scope():
    model = Scripted(overriding(act=ToolCall("answer", {"reason": "It is large.", "verdict": "yes"})))
    transcript = await run(model, task(POLICY, ORDER), ledger="direct")
    assert (transcript.verdict.verdict, transcript.verdict.status) == ("PASS", "not_established")
    assert [request.purpose for request in model.requests] == ["initial", "act"]


async def test_the_initial_answer_is_paid_for_once_and_charged_to_every_arm_and_repeat():
    model, journal = Scripted(reader), Journal()
    arms = [("B0", 0), ("B2", 0), ("B0", 1)]
    usages = [
        (await run(model, task(POLICY, ORDER), name, journal=journal, episode=f"{name}{repeat}", repeat=repeat)).usage
        for name, repeat in arms
    ]
    purposes = [request.purpose for request in model.requests]
    assert (purposes.count("initial"), purposes.count("scope")) == (1, 3)
    assert usages[0].charged_tokens == usages[2].charged_tokens


async def test_outside_a_study_the_catalog_is_searched_before_a_person_is_asked():
    in_catalog = GRANT.model_copy(update={"role": "catalog"})
    transcript = await run(Scripted(reader), task(POLICY, ORDER, in_catalog), "B0", driver=SOLVER)
    assert (transcript.verdict.verdict, transcript.verdict.question) == ("PASS", None)


@pytest.mark.parametrize(
    ("replies", "tokens", "reason"),
    [
        ({"scope": "no JSON here"}, 30_000, "invalid_output"),
        ({"audit": Failure(400)}, 30_000, "provider_error"),
        ({}, 1_500, "token_budget"),
    ],
)
async def test_an_episode_that_cannot_finish_holds_and_says_why(replies, tokens, reason):
    transcript = await run(Scripted(overriding(**replies)), task(POLICY, ORDER, GRANT), tokens=tokens)
    assert (transcript.verdict.verdict, transcript.verdict.stop_reason) == ("HOLD", reason)
    assert transcript.usage.charged_tokens <= tokens


@pytest.mark.parametrize(("upheld", "expected"), [(True, "FAIL"), (False, "HOLD")])
async def test_only_the_second_reading_confirms_an_exclusion(upheld, expected):
    scope = Scope(variables={"exempt": {"type": "bool", "kind": "requirement"}}, decision="exempt")
    audit = {"faults": [], "doubts": {} if upheld else {"1": "It speaks of one order."}}
    model = Scripted(overriding(ledger={"exclusions": [{"variable": "exempt", "quote": GRANT.text}]}, audit=audit))
    assert (await run(model, task(GRANT, scope=scope), driver=SOLVER)).verdict.verdict == expected


async def test_a_catalog_entry_that_cannot_be_read_is_named():
    scan = Source(id="scan", role="catalog", text="", unreadable="it holds only pictures")
    verdict = (await run(Scripted(reader), task(THRESHOLD, ORDER, scan), "B3", driver=SOLVER)).verdict
    assert (verdict.verdict, verdict.unread) == ("PASS", ("scan: it holds only pictures",))


async def test_amending_with_words_that_a_supplied_scope_quotes_changes_nothing():
    scope = Scope(
        variables={"amount": {"type": "number", "quote": "more than 10,000 units"}}, decision="amount > 10000"
    )
    model = Scripted(overriding(act=actions(ToolCall("amend_scope", {"source": "policy", "quote": THRESHOLD.text}))))
    verdict = (await run(model, task(THRESHOLD, ORDER, scope=scope))).verdict
    assert (verdict.verdict, verdict.scope_author) == ("PASS", "user")
    assert "scope" not in [request.purpose for request in model.requests]


@pytest.mark.parametrize("ledger", ["record-set", "condition"])
async def test_a_scope_that_could_not_be_drafted_holds_with_the_writers_own_reason(ledger):
    rules = Source(id="rules", role="rule", text="Reviews keep the firm honest.")
    model = Scripted(lambda request: request.options[0] if request.options else "none", reading="steps")
    verdict = (await run(model, task(rules, ORDER), driver=SOLVER, ledger=ledger)).verdict
    assert (verdict.verdict, verdict.reasons) == (
        "HOLD",
        ("The model found no condition in the rules.",),
    )


@pytest.mark.parametrize(("words", "amended"), [(EXEMPTION, [EXEMPTION]), ("Gifts need no review.", [])])
async def test_a_condition_that_the_contrast_finds_omitted_goes_to_the_scope_if_its_quote_is_real(words, amended):
    model = Scripted(overriding(contrast={"pairs": [], "omitted": [{"source": "policy", "text": words}]}))
    transcript = await run(model, task(POLICY, ORDER), "B2")
    assert [step.text for step in transcript.steps if step.action == "amend"] == amended
    assert [request.purpose for request in model.requests].count("scope") == 1 + len(amended)


async def test_the_direct_baseline_may_reason_at_length():
    answer = {"reason": "The threshold is passed. " * 400, "verdict": "value", "answer": "12"}
    model = Scripted(overriding(initial=answer, act=ToolCall("answer", answer)))
    transcript = await run(model, task(POLICY, ORDER), ledger="direct")
    assert (transcript.answer.verdict, transcript.answer.answer, transcript.usage.malformed) == ("DECIDED", "12", 0)
