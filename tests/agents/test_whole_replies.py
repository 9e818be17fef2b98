"""Replies that a strong model gave to the one-call prompts, replayed. They test mechanics, and measure no quality."""

import pytest
from scripted_agent import last

from encevra import Source, decide_async
from encevra.agents.readers.whole import LedgerForm
from encevra.agents.scopes.whole import ScopeForm, SecondForm
from encevra.backbones.schemas import json_schema
from encevra.testing import Scripted

RULE = "The option is exercised if the Buyer delivers a signed notice no later than 15 April 2026."
ON_TIME = "The signed notice was delivered on 10 April 2026."
DAY = {"name": "day", "type": "date", "text": "the delivery date"}
SIGNED = {"name": "signed", "type": "bool", "text": "the notice is signed"}
NOTICE = {
    "name": "notice",
    "type": "bool",
    "kind": "requirement",
    "text": "the Buyer delivered a signed notice in time",
    "sentence": 1,
    "quote": "delivers a signed notice",
    "parts": [DAY],
    "test": 'day <= date("2026-04-15")',
    "period_end": "2026-04-15",
}


def scope(**changes):
    return {"variables": [NOTICE | changes], "decision": "notice", "encoded": [1]}


def ledger(text=ON_TIME, source="log", **parts):
    quote = {"source": source, "text": text}
    stated = [{"name": name, "value": value, "quote": quote} for name, value in ({"day": "2026-04-10"} | parts).items()]
    return {"events": [{"variable": "notice", "status": "satisfies", "quotes": [quote], "parts": stated}]}


async def play(rule=RULE, records=(ON_TIME,), **given):
    """Each purpose's replies are given in turn, and its last one from then on. Also returns the re-asks."""
    second = {"exceptions": "None.", "decision": "notice"}
    replies = {"scope": [scope()], "second_scope": [second], "ledger": [ledger()]} | given

    def reply(request):
        queue = replies[request.purpose]
        return queue.pop(0) if len(queue) > 1 else queue[0]

    model = Scripted(reply)
    sources = [Source(id=name, text=text) for name, text in zip(("log", "copy"), records, strict=False)]
    decision = await decide_async("Is it so?", rules=Source(id="rule", text=rule), records=sources, model=model)
    return decision, [last(request) for request in model.requests if len(request.messages) > 2], model


async def test_a_deadline_given_only_as_a_period_does_not_pass_a_late_event():
    late = "The signed notice was delivered on 20 April 2026."
    drafts = [scope(parts=[], test=""), scope()]
    decision, asked, _ = await play(records=[late], scope=drafts, ledger=[ledger(late, day="2026-04-20")])
    assert (decision.verdict, decision.question.variable) == ("HOLD", "notice")
    assert "compare a date part with 2026-04-15" in asked[0]


async def test_a_part_left_out_of_the_test_does_not_pass_an_event_that_lacks_it():
    text = "The notice, unsigned, was delivered on 10 April 2026."
    drafts = [scope(parts=[DAY, SIGNED]), scope(parts=[DAY, SIGNED], test=f"signed and {NOTICE['test']}")]
    decision, asked, _ = await play(records=[text], scope=drafts, ledger=[ledger(text, signed=False)])
    assert (decision.verdict, decision.status) == ("HOLD", "witnessed_gap")
    assert "use the part signed" in asked[0]


async def test_a_part_may_not_hide_a_variable():
    hidden = scope()
    hidden["variables"].append(DAY | {"kind": "fact", "sentence": 1, "quote": "15 April 2026"})
    decision, asked, _ = await play(scope=[hidden, scope()])
    assert decision.verdict == "PASS"
    assert "has the name of a variable" in asked[0]


async def test_a_test_that_the_second_draft_disputes_releases_nothing():
    decision, _, _ = await play(second_scope=[{"exceptions": "", "wrong_tests": ["notice"], "decision": "notice"}])
    assert (decision.verdict, decision.status) == ("HOLD", "not_established")
    assert "the test of notice" in decision.reasons[0]


async def test_headings_and_listed_names_reach_the_scope_writer():
    rule = "## London\n\nThe limit is £180.\n\n## Abroad\n\nThese must sign.\n\nAlder Bank\n\nBirch Capital"
    _, _, model = await play(rule, scope=[{"lookup": True}])
    shown = "## London\n[1] The limit is £180.\n## Abroad\n[2] These must sign.\nAlder Bank\nBirch Capital\n"
    assert shown in last(model.requests[0])


async def test_a_look_up_needs_no_scope():
    decision, asked, _ = await play(scope=[{"lookup": True}])
    assert (decision.stop_reason, asked) == ("not_a_decision", [])


async def test_harmless_slips_cost_no_call():
    parts = {"day": {"value": "2026-04-10", "quote": "10 April 2026", "relation": None}}
    event = {"variable": "notice", "status": "satisfies", "quotes": [{"text": ON_TIME}], "parts": parts, "party": None}
    draft = scope(unit=None, period_start="", test='(day - date("2026-04-15")).days <= timedelta(days=0)')
    decision, asked, _ = await play(scope=[draft], ledger=[{"facts": None, "events": [event]}])
    assert (decision.verdict, asked) == ("PASS", [])


async def test_a_source_is_not_guessed_between_two():
    decision, asked, _ = await play(records=[ON_TIME, ON_TIME], ledger=[ledger(source="")])
    assert (decision.verdict, decision.stop_reason) == ("HOLD", "invalid_output")
    assert "give the id of the source" in asked[0]


@pytest.mark.parametrize(("again", "expected"), [("2026-04-10", "PASS"), ("10 April", "HOLD")])
async def test_a_value_in_the_wrong_form_is_asked_for_once(again, expected):
    decision, asked, _ = await play(ledger=[ledger(day="10 April 2026"), ledger(day=again)])
    assert (decision.verdict, decision.stop_reason, len(asked)) == (expected, "completed", 1)


def nodes(value):
    if isinstance(value, dict):
        yield value
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from nodes(child)


@pytest.mark.parametrize("form", [ScopeForm, SecondForm, LedgerForm])
def test_a_schema_has_no_mapping_and_nothing_beside_a_reference(form):
    for node in nodes(json_schema(form)):
        assert "$ref" not in node or len(node) == 1
        assert node.get("type") != "object" or node["properties"]
        assert "confirmed" not in node
