import math
from typing import Literal

import cloudpickle
import pytest
from pydantic import BaseModel, create_model
from pydantic_ai import Agent

from encevra.backbones.backbone import connect
from encevra.backbones.meter import Meter
from encevra.backbones.profile import profile_for
from encevra.backbones.replies import probabilities
from encevra.budgets.accountant import Accountant
from encevra.budgets.stopped import Stopped
from encevra.errors import ModelError
from encevra.store.calls import ModelReply
from encevra.testing import Failure, Raw, Scripted, ToolCall
from encevra.testing import scripted as scripted


class Paid(BaseModel):
    amount: int
    quote: str = ""


def metered(*replies, tokens=30_000, **settings):
    queue = list(replies)
    backbone = Scripted(lambda request: queue.pop(0) if len(queue) > 1 else queue[0], **settings)
    return Meter(backbone, Accountant(tokens)), backbone.requests


async def stop_reason(call):
    with pytest.raises(Stopped) as stop:
        await call
    return stop.value.reason


async def test_two_bad_replies_and_a_good_one_are_three_charged_attempts():
    def positive(paid):
        if paid.amount < 0:
            raise ValueError("the amount must be positive")

    meter, requests = metered('{"amount": "much"}', {"amount": -1}, Paid(amount=3))
    assert await meter.extract(Paid, "How much?", purpose="ledger", check=positive) == Paid(amount=3)
    usage, calls = meter.accountant.usage(), meter.journal.calls("")
    assert (usage.attempts, usage.malformed) == (3, 2)
    assert usage.charged_tokens == sum(call.attempt.charged for call in calls) > 3 * calls[0].attempt.charged
    assert "amount: Input should be a valid integer" in requests[1].messages[-1]["content"]
    assert "must be positive" in requests[2].messages[-1]["content"]


@pytest.mark.parametrize(
    "text",
    [
        '```json\n{"amount": 3}\n```',
        '```\n{"amount": 3}',
        '{"amount": 3}\n```',
        'For {this} record:\n```json\n{"amount": 3}\n```\nDone.',
        '<think>{"amount": 9}?</think>\n{"amount": 3}',
        '{"amount": 9}\n</think>\n{"amount": 3}',
        '```json\n{"amount": 9}\n```</think>{"amount": 3}',
        '[THINK]{"amount": 9}[/THINK]{"amount": 3}',
        '{"amount": 3, "quote": "``` </think> {}"}',
    ],
)
async def test_wrapped_json_is_accepted(text):
    meter, requests = metered(text)
    assert (await meter.extract(Paid, "How much?", purpose="ledger")).amount == 3
    assert len(requests) == 1


@pytest.mark.parametrize(
    "reply",
    [
        '{"amount": 3}\n</think>',
        '[THINK]It may be {"amount": 3}',
        '<think>It may be {"amount": 3}',
        '{"amount": 3, "quote": "pai',
        '{"paid": {"amount": 3}, "quo',
        Raw('{"amount": 3}', cut_off=True),
        '{"amount": 3} No, wait: {"amount": 4}',
        '{"a":' * 2000,
        '{"amount": "\ud83d"}',
        "",
    ],
    ids=range(10),
)
async def test_unfinished_or_ambiguous_json_is_never_taken(reply):
    meter, requests = metered(reply)
    assert await stop_reason(meter.extract(Paid, "How much?", purpose="ledger")) == "invalid_output"
    assert len(requests) == meter.accountant.usage().malformed == 3


async def test_a_cut_off_reply_is_asked_for_again_with_more_room():
    meter, requests = metered(Paid(amount=3, quote="word " * 30))
    assert (await meter.extract(Paid, "How much?", purpose="ledger", max_tokens=25)).amount == 3
    assert [request.max_tokens for request in requests] == [25, 50]


async def test_a_document_is_sent_as_it_is():
    text = "{{ 7 * 7 }} {% raw %} <|endoftext|>"
    meter, requests = metered({"kind": "b"}, reading="steps", schemas="grammar")
    schema = create_model("Kind", kind=(Literal["a", "b"], ...))
    assert await meter.extract(schema, text, purpose="ledger", check=lambda value: None) == schema(kind="b")
    assert requests[0].text == text


async def test_a_fault_in_a_check_is_not_hidden():
    meter, _ = metered(Paid(amount=0))
    with pytest.raises(ZeroDivisionError):
        await meter.extract(Paid, "How much?", purpose="ledger", check=lambda paid: 1 / paid.amount)


@pytest.mark.parametrize(
    ("tokens", "expected"),
    [
        ({"Yes": 0.5, " yes": 0.1, "NO": 0.2, "The": 0.2}, {"yes": 0.75, "no": 0.25, "nothing": 0}),
        ({"The": 0.9, "yes": 0.08, "no": 0.01}, {"yes": 0.08, "no": 0.01, "nothing": 0}),
        ({"noth": 0.6, "no": 0.2, "n": 0.2}, {"yes": 0, "no": 0.25, "nothing": 0.75}),
    ],
)
def test_probabilities_merge_spellings_and_keep_doubt(tokens, expected):
    reply = ModelReply(message={}, logprobs=[(token, math.log(chance)) for token, chance in tokens.items()])
    assert probabilities(reply, list(expected)) == pytest.approx(expected)


@pytest.mark.parametrize(("text", "yes", "no"), [("**Yes**, it is.", 1, 0), ("no", 0, 1), ("Nothing says yes", 0, 0)])
async def test_without_logprobs_the_first_word_is_the_choice(text, yes, no):
    meter, _ = metered(text, logprobs=False)
    assert await meter.choose("Paid?", ["yes", "no"], purpose="read") == {"yes": yes, "no": no}


async def test_write_never_returns_a_cut_off_reply():
    meter, _ = metered("First line\n" + "word " * 100)
    assert await stop_reason(meter.write("Go.", purpose="scope", max_tokens=10)) == "invalid_output"
    assert await meter.write("Go.", purpose="scope", max_tokens=10, stop="\n") == "First line"


async def test_a_prompt_cut_by_the_server_gives_no_answer():
    meter, _ = metered(Raw(Paid(amount=3), input_tokens=2048))
    assert await stop_reason(meter.extract(Paid, "word " * 5000, purpose="ledger")) == "prompt_truncated"


async def test_a_prompt_beyond_the_context_is_not_sent():
    meter, requests = metered("ok", context=1000)
    assert await stop_reason(meter.write("word " * 1000, purpose="scope")) == "token_budget"
    await meter.write("word " * 500, purpose="scope")
    assert [request.max_tokens < 500 for request in requests] == [True]


async def test_a_provider_that_keeps_failing_stops_episodes_and_then_the_run():
    meter, requests = metered(Failure(500), retries=1)
    for _ in range(19):
        assert await stop_reason(meter.write("Go.", purpose="scope")) == "provider_error"
    with pytest.raises(ModelError, match="500"):
        await meter.write("Go.", purpose="scope")
    assert len(requests) == 40


async def test_time_outs_that_use_up_the_budget_are_the_providers_error():
    meter, _ = metered(Failure(408), tokens=3000)
    assert await stop_reason(meter.write("Go.", purpose="scope")) == "provider_error"
    assert meter.accountant.usage().charged_tokens <= 3000


async def test_without_tools_each_turn_extends_the_prompt_by_one_action():
    def record(paid: Paid, note: str = "") -> str:
        """Record a payment."""
        return f"recorded {paid.amount}"

    replies = ({"oops": 1}, ToolCall("record", {"paid": {}}), ToolCall("record", {"paid": {"amount": 3}}), "Done.")
    meter, requests = metered(*replies, tools=False, reading="steps")
    result = await Agent(meter.model("act"), tools=[record], instructions="Be brief.").run("The packet.")
    assert result.output == "Done."
    first, _, third, last = (request.messages for request in requests)
    assert first[0] == {"role": "system", "content": "Be brief."}
    assert first[1]["content"].startswith("The packet.\n\n")
    assert "record(paid, note) Record a payment." in first[1]["content"]
    assert (third[:2], last[:4]) == (first, third)
    assert "amount" in third[-1]["content"]
    assert last[-1] == {"role": "user", "content": "recorded 3"}
    schema = requests[0].settings["response_format"]["json_schema"]["schema"]
    assert schema["anyOf"][0]["properties"]["arguments"]["properties"]["paid"] == {"$ref": "#/$defs/record_Paid"}
    assert list(schema["$defs"]) == ["record_Paid"]


@pytest.mark.parametrize("tools", [True, False])
async def test_the_loop_ends_in_typed_output_or_at_the_budget(tools):
    meter, _ = metered(ToolCall("final_result", Paid(amount=3)), tools=tools)
    assert (await Agent(meter.model("act"), output_type=Paid).run("How much?")).output == Paid(amount=3)
    meter.accountant.hold_back(30_000)
    assert await stop_reason(Agent(meter.model("act")).run("How much?")) == "token_budget"


async def test_a_scripted_backbone_travels_with_its_profile(scripted):
    backbone = scripted({"scope": "A scope."}, reading="steps")
    async with connect(cloudpickle.loads(cloudpickle.dumps(profile_for(backbone)))) as copy:
        assert await Meter(copy, Accountant()).write("Go.", purpose="scope") == "A scope."
    assert (copy.profile.reading, len(copy.requests), backbone.requests) == ("steps", 1, [])
