"""Draft and read, solve, audit, repair once."""

import pytest
from scripted_agent import last
from strong_model import CLEAN, decided, event, fact, purposes, scripted_model

from encevra import Source
from encevra.testing import Failure

RULE = "The option is exercised if the Buyer delivers a signed notice no later than 15 April 2026."
ON_TIME = "The signed notice was delivered on 10 April 2026."
NOTICE = {
    "type": "event",
    "text": "the Buyer delivered a signed notice in time",
    "quote": "delivers a signed notice",
    "parts": {"day": {"type": "date"}},
    "test": 'day <= date("2026-04-15")',
}
YES = CLEAN | {"answer": True}


def reading(text=ON_TIME, day="2026-04-10", notice=NOTICE, **more):
    events = [event("notice", text, parts={"day": day})]
    return {"variables": {"notice": notice}, "decision": "notice", "events": events} | more


def test_a_release_takes_one_reading_and_one_audit_that_does_not_see_the_verdict():
    model = scripted_model(scope=reading(), audit=YES)
    assert (decided(model, RULE, ON_TIME).verdict, purposes(model)) == ("PASS", ["scope", "audit"])
    first, audit = (request.messages for request in model.requests)
    assert first[:2] == audit[:2] and RULE in first[1]["content"]
    assert ON_TIME in audit[-1]["content"] and "Yes" not in model.requests[1].text


def test_a_hold_is_not_audited_and_says_what_would_make_it_yes():
    late = "The signed notice was delivered on 20 April 2026."
    model = scripted_model(scope=reading(late, "2026-04-20"))
    decision = decided(model, RULE, late)
    assert (decision.verdict, decision.status, purposes(model)) == ("HOLD", "witnessed_gap", ["scope"])
    assert "Yes, if the Buyer delivered a signed notice in time" in decision.answer


@pytest.mark.parametrize(
    "found", [{"faults": ["The scope omits the signature."]}, CLEAN | {"doubts": {"1": "A draft."}}]
)
def test_what_the_audit_finds_goes_back_once_and_then_holds(found):
    model = scripted_model(scope=reading(), audit=found)
    decision = decided(model, RULE, ON_TIME)
    assert (decision.verdict, purposes(model)) == ("HOLD", ["scope", "audit", "scope", "audit"])
    assert "audit" in decision.answer and "audit" in last(model.requests[2])
    assert decided(scripted_model(scope=reading(), audit=[found, YES]), RULE, ON_TIME).verdict == "PASS"


def test_a_direct_answer_that_differs_counts_only_through_a_named_fault():
    no = CLEAN | {"answer": False}
    model = scripted_model(scope=reading(), audit=[no, no])
    assert (decided(model, RULE, ON_TIME).verdict, purposes(model)) == ("PASS", ["scope", "audit", "audit"])
    assert "code works out: Yes." in last(model.requests[2])
    model = scripted_model(scope=reading(), audit=[no, {"faults": ["It was sent to the wrong address."]}])
    assert decided(model, RULE, ON_TIME).verdict == "HOLD"


@pytest.mark.parametrize("audit", [{}, "fine", {"answer": True}, CLEAN | {"doubts": {"9": "?"}}, Failure(400)])
def test_an_audit_that_fails_releases_nothing_and_is_not_called_missing_evidence(audit):
    decision = decided(scripted_model(scope=reading(), audit=audit), RULE, ON_TIME)
    assert decision.verdict == "HOLD" and decision.stop_reason != "completed"
    assert "model" in decision.answer and "evidence" not in decision.answer


def test_a_spent_budget_leads_the_hold():
    decision = decided(scripted_model(scope=reading()), RULE, ON_TIME, tokens=500)
    assert decision.answer.startswith("The token budget ran out")


def test_a_reply_cannot_audit_itself():
    model = scripted_model(scope=reading(audit={"done": True}, audited=True), audit={"faults": ["Wrong."]})
    assert decided(model, RULE, ON_TIME).verdict == "HOLD"


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (reading("The notice came on 10 April 2026."), "is not a quote"),
        (reading(day="2026-04-11"), "does not state 11 April 2026"),
        (reading(day="2026-03-10"), "does not state 10 March 2026"),
        (reading(notice=NOTICE | {"test": 'day <= date("2026-05-30")'}), "30 May 2026"),
        (reading(notice=NOTICE | {"quote": "any notice will do"}), "is not in the rules"),
        (reading(notice=NOTICE | {"test": ""}), "use the part day"),
        (reading(decision="notice or not notice"), "whatever the facts"),
    ],
)
def test_a_failed_check_goes_back_with_its_reason_and_never_releases(slip, words):
    model = scripted_model(scope=[slip, reading()], audit=YES)
    assert decided(model, RULE, ON_TIME).verdict == "PASS"
    assert words in last(model.requests[1])
    assert decided(scripted_model(scope=slip, audit=YES), RULE, ON_TIME).verdict == "HOLD"


@pytest.mark.parametrize(("written", "expected"), [("2026-04-08", "HOLD"), ("2026-04-16", "FAIL")])
def test_no_exclusion_speaks_for_days_that_are_still_to_come(written, expected):
    letter = f"Seller's registry, {written}: no notice has reached us so far."
    exclusions = [{"variable": "notice", "quote": letter, "end": written}]
    assert decided(scripted_model(scope=reading(events=[], exclusions=exclusions)), RULE, letter).verdict == expected


def test_facts_in_the_question_are_a_source():
    question = "The signed notice was delivered on 10 April 2026. Is the option exercised?"
    decision = decided(scripted_model(scope=reading(), audit=YES), RULE, question=question)
    assert (decision.verdict, decision.citations[0].source) == ("PASS", "the question")


@pytest.mark.parametrize(("value", "expected"), [(True, "PASS"), (False, "FAIL"), (None, "HOLD")])
@pytest.mark.parametrize("as_record", [False, True])
def test_a_question_about_what_a_document_says(value, expected, as_record):
    reply = {
        "reads_rules": True,
        "variables": {"says": {"type": "bool", "text": "a notice must be signed"}},
        "decision": "says",
        "facts": [fact("says", value, "delivers a signed notice")],
    }
    assert decided(scripted_model(scope=reply), *(["", RULE] if as_record else [RULE])).verdict == expected


def test_a_rule_s_wording_is_otherwise_no_evidence():
    reply = reading(events=[event("notice", RULE, parts={"day": "2026-04-15"})])
    assert decided(scripted_model(scope=reply, audit=YES), RULE, "Nothing has been filed.").verdict == "HOLD"


@pytest.mark.parametrize(
    ("value", "words", "expected"),
    [
        ({"min": "2026-03-01", "max": "2026-03-31"}, "in March", "PASS"),
        ({"min": "2026-04-01", "max": "2026-04-30"}, "in April", "HOLD"),
    ],
)
def test_a_range_decides_where_all_of_it_does(value, words, expected):
    text = f"The signed notice was delivered {words} 2026."
    reply = reading(text, {"value": value, "written": words})
    assert decided(scripted_model(scope=reply, audit=YES), RULE, text).verdict == expected


def test_one_of_two_and_one_of_several_values_can_decide():
    rule, text = "Members and students from the north or east enter free.", "A member or a student, from north or east."
    reply = {
        "variables": {
            "member": {"type": "bool", "quote": "Members"},
            "student": {"type": "bool"},
            "region": {"type": "enum", "values": ["north", "east", "south"]},
        },
        "decision": '(member or student) and region in ("north", "east")',
        "facts": [fact("region", ["north", "east"], "from north or east")],
        "either": [{"variables": ["member", "student"], "quote": "A member or a student"}],
    }
    assert decided(scripted_model(scope=reply, audit=YES), rule, text).verdict == "PASS"


def ledger_of(count, odd=""):
    rows = [
        f"| {n} | {'refund' if n == 2_500 else 'sale'} | {odd if odd and n == 77 else '£1.25'} |"
        for n in range(1, count + 1)
    ]
    return Source(id="ledger", text="\n".join(["Full ledger", "| No | Kind | Amount |", *rows, "| Total | | £1 |"]))


@pytest.mark.parametrize(
    ("tokens", "odd", "value"), [(None, "", "6248.75"), (30_000, "", "6248.75"), (30_000, "€9", "None")]
)
def test_code_totals_a_long_table_from_the_columns_that_the_model_names(tokens, odd, value):
    parts = {"amount": {"type": "number", "unit": "GBP"}, "kind": {"type": "enum", "values": ["sale", "refund"]}}
    table = {"first": "1 | sale", "last": "5000 | sale", "columns": {"amount": 3, "kind": 2}}
    table["first"] = "| 1 | sale | £1.25 |\n| 2 |"
    reply = {
        "variables": {"lines": {"type": "list", "parts": parts, "quote": "all sales"}},
        "decision": 'sum(r.amount for r in lines if r.kind == "sale")',
        "lists": [{"variable": "lines", "tables": [table], "complete": "Full ledger"}],
    }
    model = scripted_model(scope=reply)
    decision = decided(model, "Turnover is all sales.", ledger_of(5_000, odd), tokens=tokens)
    assert str(decision.value) == value
    if tokens:
        assert "2500 | refund" in model.requests[0].text and "| 3000 |" not in model.requests[0].text


def test_a_supplied_scope_may_quote_a_catalog_entry_that_is_never_opened():
    scope = {"variables": {"notice": {"type": "bool", "quote": "delivers a signed notice"}}, "decision": "notice"}
    model = scripted_model(ledger={"events": [event("notice", ON_TIME)]})
    options = {"scope": scope, "catalog": Source(id="terms", text=RULE), "condition": "B0"}
    assert decided(model, "The terms are in the catalog.", ON_TIME, **options).verdict == "PASS"


def test_a_record_s_title_can_be_quoted():
    record = Source(id="log", title=ON_TIME, text="See above.")
    decision = decided(scripted_model(scope=reading(), audit=YES), RULE, record)
    assert (decision.verdict, decision.citations[0].source) == ("PASS", "log, its title")
