"""What each provider is sent."""

import json
from typing import Literal

import pytest
from fake_providers import PROVIDERS, Say
from fake_providers import wire as wire
from pydantic import BaseModel, Field
from pydantic_ai import Agent

from encevra.backbones.meter import Meter
from encevra.backbones.profile import Profile, context_of, thinking_of
from encevra.backbones.schemas import json_schema
from encevra.budgets.accountant import Accountant
from encevra.testing import Raw, Scripted


class Span(BaseModel):
    """A docstring."""

    low: int | None = None


class Book(BaseModel):
    """A docstring."""

    title: str = Field("none", description="as printed")
    default: Literal["title", "other"] = "other"
    values: dict[str, Span | str] = {}


BOOK = '{"title": "A", "values": {"pages": {"low": 3}}}'
SHARED = [
    {"role": "system", "content": "Read."},
    {"role": "user", "content": "The policy.", "cache": True},
    {"role": "user", "content": "The claim."},
]


def test_a_schema_keeps_only_what_the_model_needs():
    schema = json_schema(Book)
    assert schema["properties"]["title"] == {"description": "as printed", "type": "string"}
    assert schema["properties"]["default"] == {"enum": ["title", "other"], "type": "string"}
    assert not any(word in json.dumps(schema) for word in ("docstring", "Book", "Low", "none"))


@pytest.mark.parametrize("provider", ["openai", "anthropic", "gemini"])
async def test_mappings_and_unions_reach_the_provider_whole_and_not_strict(wire, provider):
    async with wire.meter(provider, Say(BOOK)) as meter:
        assert (await meter.extract(Book, "Read.", purpose="read")).values == {"pages": Span(low=3)}
    sent = json.dumps(wire.bodies[0])
    assert '"additionalProperties": {"anyOf"' in sent
    assert '"low"' in sent
    assert '"strict": true' not in sent


@pytest.mark.parametrize("provider", PROVIDERS)
async def test_a_described_form_is_not_paid_for_again(wire, provider):
    async with wire.meter(provider, Say('{"title": 1}'), Say(BOOK)) as meter:
        assert (await meter.extract(Book, "Give the title.", purpose="read", described=True)).title == "A"
    body = wire.bodies[0]
    assert ("as printed" in json.dumps(body)) == (provider == "llama.cpp")
    assert "as printed" not in json.dumps(body.get("messages"))
    assert "tools" not in body
    if provider == "openai":
        assert body["response_format"] == {"type": "json_object"}
        assert "JSON" in body["messages"][0]["content"]
    assert ("application/json" in json.dumps(body)) == (provider == "gemini")


@pytest.mark.parametrize("provider", PROVIDERS)
async def test_only_anthropic_is_sent_the_mark_and_user_messages_are_joined(wire, provider):
    async with wire.meter(provider, Say("Yes.")) as meter:
        await meter.write(SHARED, purpose="read")
    [body] = wire.bodies
    [turn] = [each for each in body.get("messages") or body["contents"] if each["role"] == "user"]
    if provider == "anthropic":
        assert [block.get("cache_control") for block in turn["content"]] == [{"type": "ephemeral"}, None]
    else:
        assert "cache" not in json.dumps(body)
        assert "The policy.\\n\\nThe claim." in json.dumps(turn)


async def test_without_a_mark_anthropic_keeps_the_system_message_and_a_loops_turns(wire):
    def look_up() -> str:
        return "paid"

    async with wire.meter("anthropic", Say(tool=("look_up", {})), Say("Paid.")) as meter:
        await Agent(meter.model("act"), tools=[look_up], instructions="Be brief.").run("Is it paid?")
    for body in wire.bodies:
        assert body["system"][0]["cache_control"] == {"type": "ephemeral"}
        assert "cache_control" in json.dumps(body["messages"][-1])
        assert json.dumps(body).count("cache_control") == 2


@pytest.mark.parametrize(
    ("settings", "context", "thinking"),
    [
        ({"model": "embedded"}, 8_192, 0),
        ({"model": "anthropic/claude-haiku-4-5"}, 200_000, 0),
        ({"model": "anthropic/claude-haiku-4-5", "reasoning_effort": "high", "context": 99_000}, 99_000, 24_576),
        ({"model": "gpt-5.4-mini"}, 272_000, 12_288),
        ({"model": "hosted_vllm/own"}, 32_768, 12_288),
        ({"model": "openai/unheard-of", "thinking_tokens": 7}, 128_000, 7),
    ],
)
def test_context_and_thinking_are_known_without_a_call(settings, context, thinking):
    assert (context_of(Profile(**settings)), thinking_of(Profile(**settings))) == (context, thinking)


async def test_outside_a_study_room_to_think_fits_the_prompt_and_grows(wire):
    answers = (Say(cut_off=True, thought=9, read=3000), Say(BOOK, read=3000))
    async with wire.meter("openai", *answers, model="o4-mini", generous=True, tokens=100_000) as meter:
        await meter.extract(Book, "word " * 3000, purpose="read")
    first, second = (body["max_completion_tokens"] for body in wire.bodies)
    assert first > 1024 + 12_288 + 3000
    assert second == 2 * first


@pytest.mark.parametrize("generous", [True, False])
async def test_a_reply_that_shows_thinking_adds_room(generous):
    backbone = Scripted(lambda request: "<think>" + "hm " * 1500 + "</think>Yes", logprobs=False)
    assert (await Meter(backbone, Accountant(), generous=generous).choose("Paid?", ["yes"], purpose="read"))["yes"]
    await Meter(backbone, Accountant(), generous=generous).choose("Late?", ["yes"], purpose="read")
    assert len(backbone.requests) == (3 if generous else 4)


async def test_an_episode_has_a_temperature():
    backbone = Scripted(lambda request: Raw("yes"))
    meter = Meter(backbone, Accountant(), temperature=0.6)
    await meter.write("Go.", purpose="read")
    await meter.write("Go.", purpose="read", temperature=0.9)
    await meter.choose("Go.", ["yes", "no"], purpose="read")
    await Agent(meter.model("act")).run("Go.")
    assert [request.temperature for request in backbone.requests] == [0.6, 0.9, 0, 0.6]
