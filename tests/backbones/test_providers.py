import json
import time

import httpx
import pytest
from fake_providers import HANG, KEY, LOCAL, PROVIDERS, Say, chat_completion, error
from fake_providers import wire as wire
from pydantic import BaseModel
from pydantic_ai import Agent

from encevra.budgets.stopped import Stopped
from encevra.errors import InputError, ModelError
from encevra.store.calls import Journal
from encevra.store.database import open_store

each_provider = pytest.mark.parametrize("provider", PROVIDERS)


class Line(BaseModel):
    amount: int


class Invoice(BaseModel):
    lines: list[Line]
    note: str | None = None


GOOD = '{"lines": [{"amount": 3}]}'
INVOICE = Invoice(lines=[Line(amount=3)])


def extract(meter, **options):
    return meter.extract(Invoice, "Read the invoice.", purpose="ledger", **{"max_tokens": 200} | options)


def look_up(name: str) -> str:
    """Look a record up."""
    return f"{name} was paid"


@each_provider
async def test_requests_equal_attempts_and_tokens_equal_the_bill(wire, provider):
    answers = (error(429), error(500), Say('{"lines": 1}'), Say(GOOD[:9], cut_off=True), error(503), Say(GOOD))
    async with wire.meter(provider, *answers) as meter:
        assert await extract(meter) == INVOICE
    usage, bill = meter.accountant.usage(), meter.journal.bill()
    assert len(wire.requests) == usage.attempts == bill.attempts == 6
    assert wire.tokens == usage.charged_tokens == bill.tokens == 3 * 135
    assert (usage.complete, usage.malformed, bill.unknown) == (True, 2, 0)


@each_provider
async def test_missing_usage_is_marked_and_keeps_the_reservation(wire, provider):
    async with wire.meter(provider, Say(GOOD, usage=False), Say(GOOD)) as meter:
        assert await extract(meter) == INVOICE
    first = meter.journal.calls("")[0].attempt
    assert first.charged == first.reserved > 200
    assert not meter.accountant.usage().complete
    assert (meter.journal.bill().unknown, meter.journal.bill().tokens) == (1, wire.tokens)


@each_provider
async def test_a_hang_is_a_time_out_and_is_retried(wire, provider):
    async with wire.meter(provider, Say(GOOD), HANG, Say(GOOD)) as meter:
        await extract(meter)  # the first call to a provider imports its code
        backbone = meter._exchange.backbone
        backbone.profile = backbone.profile.model_copy(update={"timeout": 0.3})
        assert await extract(meter) == INVOICE
    assert meter.accountant.usage().timeouts == meter.journal.bill().unknown >= 1


@each_provider
async def test_the_tool_loop_runs(wire, provider):
    action = Say('{"tool": "look_up", "arguments": {"name": "A1"}}')
    finish = Say('{"tool": "reply", "arguments": {"text": "Paid."}}')
    native = provider in ("openai", "anthropic", "gemini")
    answers = (Say(tool=("look_up", {"name": "A1"})), Say("Paid.")) if native else (action, finish)
    async with wire.meter(provider, *answers) as meter:
        assert (await Agent(meter.model("act"), tools=[look_up]).run("Is A1 paid?")).output == "Paid."
    assert "A1 was paid" in json.dumps(wire.bodies[1])
    assert ("tools" in wire.bodies[0]) == native
    assert meter.journal.bill().tokens == wire.tokens


@pytest.mark.parametrize("provider", ["anthropic", "gemini"])
async def test_thinking_signatures_are_sent_back(wire, provider):
    call = Say(tool=("look_up", {"name": "A1"}), thought=30)
    async with wire.meter(provider, call, Say("Paid."), reasoning_effort="low") as meter:
        await Agent(meter.model("act"), tools=[look_up]).run("Is A1 paid?")
    assert "SIGNED" in json.dumps(wire.bodies[1])


@pytest.mark.parametrize("provider", ["openai", "anthropic", "gemini", "ollama"])
async def test_a_cut_off_tool_call_is_not_run(wire, provider):
    cut = Say(tool=("look_up", {"name": "A"}), cut_off=True, written=50)
    async with wire.meter(provider, cut, Say("Paid."), tools=True, thinking_tokens=0) as meter:
        await Agent(meter.model("act", max_tokens=50), tools=[look_up]).run("Is A1 paid?")
    assert "was paid" not in json.dumps(wire.bodies)


async def test_each_provider_is_sent_the_schema_and_the_limit_in_its_own_form(wire):
    sent = {}
    for provider in PROVIDERS:
        wire.requests.clear()
        answer = Say(tool=("answer", json.loads(GOOD))) if provider == "anthropic" else Say(GOOD)
        async with wire.meter(provider, answer, thinking_tokens=0) as meter:
            assert await extract(meter) == INVOICE
        [sent[provider]] = wire.bodies
    openai, anthropic, gemini, ollama, vllm, llama = sent.values()
    assert openai["response_format"]["json_schema"]["schema"]["required"] == ["lines"]
    assert not openai["response_format"]["json_schema"].get("strict")
    assert anthropic["tools"][0]["input_schema"]["required"] == ["lines"]
    assert "amount" in json.dumps(gemini["generationConfig"])
    assert ollama["format"]["required"] == ["lines"]
    assert (ollama["options"]["num_ctx"], ollama["options"]["num_predict"]) == (16384, 200)
    assert gemini["generationConfig"].get("max_output_tokens", gemini["generationConfig"].get("maxOutputTokens")) == 200
    assert {body["max_tokens"] for body in (openai, anthropic, vllm, llama)} == {200}
    assert {body["temperature"] for body in (openai, anthropic, llama)} == {0}
    # These servers hold the model to the schema without showing it.
    assert all("amount" in body["messages"][0]["content"] for body in (ollama, vllm))
    assert llama["messages"] == [{"role": "user", "content": "Read the invoice."}]
    assert llama["response_format"] == vllm["response_format"] == openai["response_format"]


@pytest.mark.parametrize("provider", ["openai", "anthropic", "gemini"])
async def test_reasoning_counts_once_and_cached_input_is_shown_and_priced(wire, provider):
    price = {"input": 2, "output": 10, "cached_input": 1}
    async with wire.meter(provider, Say(GOOD, cached=100, thought=40), price=price) as meter:
        await extract(meter)
    usage = meter.accountant.usage()
    assert (usage.charged_tokens, usage.cached_input_tokens) == (175, 100)
    assert usage.reasoning_tokens > 0
    assert usage.cost == meter.journal.bill().cost == pytest.approx((20 * 2 + 100 + 55 * 10) / 1e6)


async def test_reasoning_outside_the_completion_is_charged(wire):
    usage = {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 150}
    async with wire.meter("vllm", httpx.Response(200, json=chat_completion(Say(GOOD)) | {"usage": usage})) as meter:
        await extract(meter)
    assert meter.accountant.usage().charged_tokens == 150


async def test_a_listed_model_has_a_price_and_a_local_one_has_none(wire):
    from encevra.backbones.routes import price_of

    for provider, priced in (("openai", True), ("vllm", False)):
        wire.requests.clear()
        async with wire.meter(provider, Say(GOOD)) as meter:
            await extract(meter)
        assert bool(meter.accountant.usage().cost) == bool(price_of(meter.profile)) == priced


@pytest.mark.parametrize("tokens", [30_000, 2_500])
async def test_the_thinking_budget_stays_below_the_limit(wire, tokens):
    async with wire.meter("anthropic", Say(GOOD), tokens=tokens, reasoning_effort="high") as meter:
        await extract(meter)
    [body] = wire.bodies
    assert 1024 <= body["thinking"]["budget_tokens"] < body["max_tokens"] < tokens
    assert "temperature" not in body


async def test_a_reasoning_model_gets_no_temperature_and_room_to_think(wire):
    async with wire.meter("openai", Say("Yes."), model="o4-mini") as meter:
        assert await meter.choose("Paid?", ["yes", "no"], purpose="read") == {"yes": 1, "no": 0}
    assert "temperature" not in wire.bodies[0]
    assert wire.bodies[0]["max_completion_tokens"] > 1000
    assert meter.journal.calls("")[0].request["temperature"] is None


@pytest.mark.parametrize("provider", ["openai", "anthropic", "vllm"])
async def test_retry_after_is_honoured(wire, provider):
    async with wire.meter(provider, error(429, **{"retry-after": "0.2"}), Say(GOOD)) as meter:
        start = time.monotonic()
        await extract(meter)
    assert meter._exchange.backbone.limiter._paused_until - start >= 0.2
    assert time.monotonic() - start >= 0.2


def gemini_quota(quota):
    details = [{"violations": [{"quotaId": f"GenerateRequests{quota}PerProjectPerModel"}]}, {"retryDelay": "0.1s"}]
    message = "You exceeded your current quota, please check your plan and billing details."
    return httpx.Response(429, json={"error": {"code": 429, "message": message, "details": details}})


async def test_geminis_quota_for_a_minute_is_waited_out(wire):
    async with wire.meter("gemini", gemini_quota("PerMinute"), Say(GOOD)) as meter:
        assert await extract(meter) == INVOICE
    assert meter._exchange.backbone.limiter._paused_until


@pytest.mark.parametrize(
    ("provider", "answer"),
    [
        *((provider, error(status)) for provider in PROVIDERS for status in (401, 404)),
        ("openai", error(429, "You exceeded your current quota, please check your plan and billing details.")),
        ("openai", error(400, "Unsupported value: 'temperature' does not support 0 with this model.")),
        ("anthropic", error(400, "Your credit balance is too low to access the Anthropic API.")),
        ("anthropic", error(400, "You have reached your specified API usage limits. You will regain access on")),
        ("anthropic", error(400, "You have reached your specified workspace API usage limits.")),
        ("gemini", error(400, "API key not valid. Please pass a valid API key.")),
        ("gemini", gemini_quota("PerDay")),
    ],
)
async def test_a_bad_key_or_spent_quota_ends_the_run_at_once(wire, provider, answer):
    async with wire.meter(provider, answer) as meter:
        for _ in range(2):
            with pytest.raises(ModelError, match=r"\w"):
                await extract(meter)
    assert len(wire.requests) == 1


@each_provider
async def test_an_unreachable_server_ends_the_run(wire, provider):
    async with wire.meter(provider, httpx.ConnectError("Connection refused")) as meter:
        with pytest.raises(ModelError, match="cannot be reached"):
            await extract(meter)
    assert meter.journal.bill().unknown == 0


@each_provider
@pytest.mark.parametrize("answer", [httpx.Response(200, text="<html>"), httpx.ReadError("reset")])
async def test_an_unreadable_answer_has_unknown_spend_and_is_retried(wire, provider, answer):
    async with wire.meter(provider, answer, Say(GOOD)) as meter:
        assert await extract(meter) == INVOICE
    assert (meter.journal.bill().unknown, len(wire.requests)) == (1, 2)


@pytest.mark.parametrize("status", [200, 400])
async def test_a_context_overflow_stops_the_episode(wire, status):
    answer = error(status, "request (9000 tokens) exceeds the available context size (8192 tokens), try increasing it")
    async with wire.meter("llama.cpp", answer) as meter:
        with pytest.raises(Stopped, match="context") as stop:
            await extract(meter)
    assert (stop.value.reason, len(wire.requests)) == ("token_budget", 1)


@each_provider
async def test_an_echoed_key_appears_in_no_output_or_file(wire, provider, tmp_path, capfd, caplog):
    journal = Journal(open_store(tmp_path / "run.db"))
    answers = (Say(f"Your key is {KEY}"), error(500, f"Failed for {KEY}"), error(401, f"Wrong key \x1b[2J{KEY}"))
    async with wire.meter(provider, *answers, journal=journal) as meter:
        with pytest.raises(ModelError, match=r"HTTP 401: Wrong key.*(\[key\]|REDACTED)") as failure:
            await extract(meter)
    files = "".join(path.read_text("latin-1") for path in tmp_path.iterdir())
    assert "[key]" in files
    assert KEY not in "".join([str(failure.value), files, caplog.text, *capfd.readouterr()])
    assert "\x1b" not in str(failure.value)


async def test_llama_cpp_is_asked_for_one_token_and_takes_a_grammar(wire, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    logprobs = {"Yes": -0.6931, " yes": -1.6094, "no": -2.3026, "maybe": -1.7}
    settings = {"model": "openai/small", "reading": "steps", "tools": False, "logprobs": True}
    async with wire.meter("llama.cpp", Say("Yes", cut_off=True, logprobs=logprobs), Say("a"), **settings) as meter:
        chances = await meter.choose("Paid?", ["yes", "no"], purpose="read")
        assert await meter.write("Say a.", purpose="read", grammar='root ::= "a"', stop="\n") == "a"
    assert chances == pytest.approx({"yes": 7 / 8, "no": 1 / 8}, abs=1e-3)
    assert (wire.bodies[0]["max_tokens"], wire.bodies[0]["logprobs"]) == (1, True)
    assert (wire.bodies[1]["grammar"], wire.bodies[1]["stop"]) == ('root ::= "a"', ["\n"])


async def test_other_servers_get_no_grammar(wire):
    async with wire.meter("openai", Say("a\nb")) as meter:
        assert await meter.write("Say a.", purpose="read", grammar='root ::= "a"', stop="\n") == "a"
    assert not {"grammar", "stop"} & wire.bodies[0].keys()


async def test_the_key_is_read_from_the_variable_that_the_profile_names(wire, monkeypatch):
    monkeypatch.setenv("LAB_PASS", "lab-1234567890")
    async with wire.meter("vllm", error(401, "No: lab-1234567890"), key_env="LAB_PASS") as meter:
        with pytest.raises(ModelError, match=r"No: \[key\]"):
            await extract(meter)
    assert wire.requests[0].headers["authorization"] == "Bearer lab-1234567890"


@pytest.mark.parametrize(
    ("settings", "failure", "message"),
    [
        ({"model": "no-such-model"}, InputError, "'no-such-model' is unknown"),
        ({"model": "vllm/small"}, InputError, "--api-base"),
        ({"reasoning_effort": "high"}, InputError, "does not take reasoning_effort"),
        ({"model": "anthropic/claude-haiku-4-5"}, InputError, "ANTHROPIC_API_KEY"),
        ({"key_env": "NOT_SET_ANYWHERE"}, InputError, "key_env"),
    ],
)
async def test_a_bad_profile_fails_before_any_call(wire, monkeypatch, capfd, settings, failure, message):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    monkeypatch.delenv("ANTHROPIC_AUTH_TOKEN", raising=False)
    with pytest.raises(failure, match=message):
        async with wire.meter("openai", **settings):
            pass
    assert not wire.requests
    assert capfd.readouterr() == ("", "")


async def test_the_embedded_servers_port_and_key_are_no_part_of_a_request(wire, monkeypatch):
    from encevra.backbones import embedded

    journal = Journal()
    for port, weights, requests in ((9, "one", 1), (10, "one", 1), (9, "two", 2)):
        endpoint = embedded.Endpoint(LOCAL.replace("9", str(port)), f"random-key-{port}", weights)
        monkeypatch.setattr(embedded, "serve", lambda model, context, endpoint=endpoint: endpoint)
        async with wire.meter("llama.cpp", Say(GOOD), api_base=None, journal=journal) as meter:
            await extract(meter)
        assert len(wire.requests) == requests
