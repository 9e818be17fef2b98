import asyncio
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel

from encevra.backbones.meter import Meter
from encevra.budgets.accountant import Accountant
from encevra.budgets.estimate import Margin
from encevra.budgets.stopped import Stopped
from encevra.errors import ModelError
from encevra.store.calls import Journal
from encevra.testing import Failure, Raw, Scripted


class Paid(BaseModel):
    amount: int


replies = st.one_of(
    st.builds(Failure, st.sampled_from([400, 408, 429, 500])),
    st.builds(
        Raw,
        st.one_of(st.just('{"amount": 3}'), st.text(max_size=30), st.integers(1, 900).map("word ".__mul__)),
        cut_off=st.booleans(),
        usage=st.booleans(),
    ),
)
calls = st.tuples(st.sampled_from(["extract", "write", "choose"]), st.integers(1, 800), st.integers(1, 600))


@given(st.lists(replies, min_size=1), st.lists(calls, min_size=1, max_size=8), st.integers(1, 6000), st.booleans())
def test_no_replies_cause_overspend(answers, planned, ceiling, at_once):
    backbone = Scripted(lambda request: answers[len(backbone.requests) % len(answers)])
    journal = Journal()

    async def call(meter, kind, words, limit):
        prompt = "word " * words
        with suppress(Stopped, ModelError):
            if kind == "extract":
                await meter.extract(Paid, prompt, purpose=kind, max_tokens=limit)
            elif kind == "write":
                await meter.write(prompt, purpose=kind, max_tokens=limit)
            else:
                await meter.choose(prompt, ["yes", "no"], purpose=kind)

    async def episode(name, tokens):
        meter = Meter(backbone, Accountant(tokens), journal, name)
        for batch in [planned] if at_once else [[each] for each in planned]:
            await asyncio.gather(*(call(meter, *each) for each in batch))
        charged = meter.accountant.usage().charged_tokens
        assert charged == sum(call.attempt.charged for call in journal.calls(name)) <= tokens
        assert meter.accountant.remaining == tokens - charged

    # The later episodes find the replies of the first, under other ceilings.
    for name, tokens in enumerate((ceiling, ceiling // 2, ceiling * 2)):
        asyncio.run(episode(str(name), tokens))
    assert journal.bill().attempts == len(backbone.requests)


async def test_held_back_tokens_are_left_for_the_closing_call():
    accountant = Accountant(2000)
    meter = Meter(Scripted(lambda request: "word " * 90), accountant)
    accountant.hold_back(800)
    with pytest.raises(Stopped, match=r"left for it|ran out"):
        for _ in range(20):
            await meter.write("word " * 100, purpose="act", max_tokens=100)
    assert accountant.usage().charged_tokens <= 1200
    with accountant.closing():
        assert await meter.write("word " * 400, purpose="ledger", max_tokens=200)
    assert accountant.remaining == 0


async def test_the_reply_is_clamped_and_a_call_with_no_room_is_not_sent():
    backbone = Scripted(lambda request: "word " * 400)
    meter = Meter(backbone, Accountant(600))
    await meter.write("Go.", purpose="act", max_tokens=1000)
    with pytest.raises(Stopped) as stop:
        await meter.write("Go on.", purpose="act", max_tokens=1000)
    assert stop.value.reason == "token_budget"
    assert [request.max_tokens < 600 for request in backbone.requests] == [True]


async def test_an_overshoot_keeps_the_reply_and_widens_the_margin():
    backbone = Scripted(lambda request: Raw("ok", input_tokens=3 * request.message_tokens()))
    overshoots = []
    for words in (1000, 4000):
        meter = Meter(backbone, Accountant())
        assert await meter.write("word " * words, purpose="act", max_tokens=10) == "ok"
        overshoots.append(meter.accountant.usage().overshoot_tokens)
    assert overshoots[0] > 1500
    assert overshoots[1] == 0


def test_a_chat_template_does_not_inflate_the_margin_of_long_prompts():
    margin = Margin()
    margin.learn(20, 270)
    assert margin.bound(20) >= 270
    assert margin.bound(5000) < 11_000
    margin.learn(3000, 3250)
    assert 5250 <= margin.bound(5000) < 6500


async def test_concurrent_calls_wait_for_room_and_are_not_cut_short():
    backbone = Scripted(lambda request: "ok")
    meter = Meter(backbone, Accountant(1500))
    await asyncio.gather(*(meter.write(f"Record {number}", purpose="read", max_tokens=1000) for number in range(10)))
    assert [request.max_tokens for request in backbone.requests] == [1000] * 10


async def test_a_cancelled_call_is_charged_as_unknown():
    meter = Meter(Scripted(lambda request: asyncio.Event().wait()), Accountant())
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(meter.write("Go.", purpose="act"), 0.01)
    usage = meter.accountant.usage()
    assert not usage.complete
    assert usage.charged_tokens == meter.journal.bill().unknown_tokens == 30_000 - meter.accountant.remaining


def test_source_accesses_run_out():
    accountant = Accountant()
    assert [accountant.take_source_op() for _ in range(5)] == [True] * 4 + [False]
    assert (accountant.source_ops_left, accountant.usage().source_ops) == (0, 4)
