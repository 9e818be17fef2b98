"""Where providers differ, each in its own wire format."""

import ast
import json
from pathlib import Path

import httpx
import pytest
from fake_providers import KEY, Say, anthropic_message, chat_completion, error, gemini_content, ollama_chat
from fake_providers import wire as wire
from pydantic import BaseModel
from pydantic_ai import Agent

import encevra
from encevra.budgets.stopped import Stopped
from encevra.errors import InputError, ModelError


class Paid(BaseModel):
    amount: int


GOOD = '{"amount": 3}'


def extract(meter, **options):
    return meter.extract(Paid, "How much?", purpose="ledger", **options)


def chat(say, finish=None, **message):
    body = chat_completion(say)
    body["choices"][0]["message"] |= message
    body["choices"][0] |= {"finish_reason": finish} if finish else {}
    return httpx.Response(200, json=body)


@pytest.mark.parametrize(
    ("settings", "think"),
    [
        ({}, False),
        ({"reasoning_effort": "low"}, True),
        ({"thinking_tokens": 900}, None),
        ({"model": "ollama/gpt-oss"}, None),
    ],
)
async def test_ollama_is_told_not_to_think_unless_there_is_room(wire, settings, think):
    async with wire.meter("ollama", Say(GOOD), **settings) as meter:
        await extract(meter)
    assert wire.bodies[0].get("think") is think


def ollama_thinking():
    body = ollama_chat(Say(cut_off=True))
    body["message"]["thinking"] = "Hm"
    return httpx.Response(200, json=body)


@pytest.mark.parametrize(
    ("provider", "thinking"),
    [
        ("vllm", chat(Say(cut_off=True), reasoning_content="Hm")),
        ("openrouter", chat(Say(cut_off=True), reasoning="Hm")),
        ("ollama", ollama_thinking()),
    ],
)
async def test_a_model_that_turns_out_to_think_gets_room(wire, provider, thinking):
    async with wire.meter(provider, thinking, Say(GOOD), generous=True) as meter:
        await extract(meter, max_tokens=100)
        await extract(meter, max_tokens=100)
    first, again, later = (body.get("max_tokens") or body["options"]["num_predict"] for body in wire.bodies)
    assert first == 100
    assert again > later > 4096


@pytest.mark.parametrize("thinking", ['{"amount": 9}\n</think>', '[THINK]Maybe {"amount": 9}'])
async def test_json_in_thinking_is_no_answer(wire, thinking):
    async with wire.meter("vllm", Say(thinking), Say(GOOD)) as meter:
        assert (await extract(meter)).amount == 3


@pytest.mark.parametrize(
    ("provider", "model"),
    [("gemini", "gemini/gemini-3.5-flash"), ("vllm", "hosted_vllm/Qwen/Qwen3-8B"), ("ollama", "ollama/qwen3")],
)
async def test_a_model_that_loops_at_temperature_0_is_not_sent_it(wire, provider, model):
    async with wire.meter(provider, Say(GOOD), model=model) as meter:
        await extract(meter)
    body = wire.bodies[0]
    assert (body.get("generationConfig") or body.get("options") or body).get("temperature") != 0
    assert meter.journal.calls("")[0].request["temperature"] is None


async def test_openrouter_gets_its_reasoning_details_back_on_the_message(wire):
    def look_up() -> str:
        return "paid"

    details = [{"type": "reasoning.encrypted", "data": "SIGNED", "format": "google-gemini-v1", "index": 0}]
    async with wire.meter(
        "openrouter", chat(Say(tool=("look_up", {})), reasoning_details=details), Say("Paid.")
    ) as meter:
        await Agent(meter.model("act"), tools=[look_up]).run("Is it paid?")
    said = wire.bodies[1]["messages"][1]
    assert said["reasoning_details"] == details
    assert json.dumps(said).count("SIGNED") == 1


@pytest.mark.parametrize(("provider", "mark"), [("openrouter", "cache_control"), ("bedrock", "cachePoint")])
async def test_claude_caches_behind_another_host(wire, provider, mark):
    messages = [{"role": "user", "content": "The policy.", "cache": True}, {"role": "user", "content": "The claim."}]
    async with wire.meter(provider, Say(GOOD)) as meter:
        await meter.extract(Paid, messages, purpose="read", described=True)
    sent = json.dumps(wire.bodies[0])
    assert sent.index("The policy.") < sent.index(mark) < sent.index("The claim.")


async def test_a_write_to_anthropics_cache_is_priced(wire):
    body = anthropic_message(Say(GOOD, read=20))
    body["usage"]["cache_creation_input_tokens"] = 100
    async with wire.meter("anthropic", httpx.Response(200, json=body), price={"input": 4, "output": 10}) as meter:
        await extract(meter)
    usage = meter.accountant.usage()
    assert (usage.charged_tokens, usage.cost) == (135, pytest.approx((20 * 4 + 100 * 5 + 15 * 10) / 1e6))


async def test_azure_needs_only_an_address_and_a_key(wire, monkeypatch):
    monkeypatch.delenv("AZURE_API_VERSION", raising=False)
    async with wire.meter("azure", Say(GOOD)) as meter:
        await extract(meter)
    assert wire.requests[0].headers["api-key"] == KEY
    with pytest.raises(InputError, match="needs AZURE_API_BASE set"):
        async with wire.meter("azure", api_base=None):
            pass


def gemini_blocked():
    body = gemini_content(Say())
    body["candidates"] = [{"finishReason": "SAFETY", "index": 0}]
    return httpx.Response(200, json=body)


@pytest.mark.parametrize(
    ("provider", "answer", "named"),
    [
        ("openai", chat(Say(), refusal="I cannot help with that."), "I cannot help with that"),
        ("azure", chat(Say(GOOD), "content_filter"), "content_filter"),
        ("anthropic", httpx.Response(200, json=anthropic_message(Say(GOOD)) | {"stop_reason": "refusal"}), "filter"),
        ("gemini", gemini_blocked(), "SAFETY|content_filter"),
    ],
)
async def test_a_refusal_is_named_charged_and_not_sent_again(wire, provider, answer, named):
    async with wire.meter(provider, answer) as meter:
        with pytest.raises(Stopped, match=f"refused the request: .*({named})"):
            await extract(meter)
    assert (len(wire.requests), meter.accountant.usage().charged_tokens) == (1, 135)


@pytest.mark.parametrize(
    ("limit", "settings", "seconds"), [(1000, {}, 120), (16_384, {}, 480), (16_384, {"timeout": 30}, 30)]
)
async def test_the_default_time_out_grows_with_the_limit(wire, limit, settings, seconds):
    async with wire.meter("anthropic", Say(GOOD), **settings) as meter:
        await extract(meter, max_tokens=limit)
    assert wire.requests[0].extensions["timeout"]["read"] == seconds + 1


async def test_a_missing_ollama_model_is_to_be_pulled(wire):
    async with wire.meter("ollama", httpx.Response(404, json={"error": "model 'llama3.2' not found"})) as meter:
        with pytest.raises(ModelError, match=r"404: model 'llama3.2' not found \(run `ollama pull llama3.2`\)$"):
            await extract(meter)


def test_only_public_names_of_instructor_and_litellm_are_used():
    import instructor.core

    public = {"instructor": instructor.__all__, "instructor.core": instructor.core.__all__}
    used = []
    root = Path(encevra.__file__).parent
    for path in {path.resolve() for folder in root.iterdir() for path in (folder, *folder.rglob("*"))}:
        text = path.read_text(encoding="utf-8") if path.suffix == ".py" else ""
        for node in ast.walk(ast.parse(text if "instructor" in text or "litellm" in text else "")):
            if isinstance(node, ast.Import):
                used += [(each.name, "") for each in node.names]
            elif isinstance(node, ast.ImportFrom):
                used += [(node.module, each.name) for each in node.names]
            elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
                used.append((node.value.id, node.attr))
    used = {(module, name) for module, name in used if module.startswith(("instructor", "litellm"))}
    assert {("instructor", "patch"), ("litellm", "acompletion")} <= used
    for module, name in used:
        if module == "litellm":
            assert not name.startswith(("_", "litellm_core_utils", "llms", "utils")), name
        else:
            assert name in ("", *public.get(module, ())) and module in public, (module, name)


async def test_room_to_think_that_the_server_refuses_is_halved(wire):
    refusal = error(400, "This model's maximum context length is 8192 tokens. However, you requested 14400 tokens.")
    thinking = chat(Say(cut_off=True), reasoning_content="Hm")
    async with wire.meter("vllm", generous=True) as meter:
        wire.answer = lambda body: refusal if body["max_tokens"] > 8000 else Say(GOOD) if wire.bodies[1:] else thinking
        assert (await extract(meter)).amount == 3
    assert 4000 < wire.bodies[-1]["max_tokens"] <= 8000
    assert meter.accountant.usage().charged_tokens == 2 * 135
