"""Providers that answer in their real wire formats, behind respx, and keep a bill of their own."""

import asyncio
import json
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

import httpx
import pytest
import respx

from encevra.backbones.backbone import connect
from encevra.backbones.limiter import Limiter
from encevra.backbones.meter import Meter
from encevra.backbones.profile import Profile
from encevra.budgets.accountant import Accountant

KEY = "sk-made-up-7f3a9c1e5b2d"
LOCAL = "http://127.0.0.1:9/v1"


@dataclass
class Say:
    text: str = ""
    tool: tuple[str, dict] | None = None
    cut_off: bool = False
    usage: bool = True
    read: int = 120
    written: int = 15
    cached: int = 0
    thought: int = 0
    logprobs: dict = field(default_factory=dict)


def chat_completion(say):
    message = {"role": "assistant", "content": say.text or None}
    if say.tool:
        function = {"name": say.tool[0], "arguments": json.dumps(say.tool[1])}
        message["tool_calls"] = [{"id": "call_Qx81", "type": "function", "function": function}]
    finish = "length" if say.cut_off else "tool_calls" if say.tool else "stop"
    choice = {"index": 0, "message": message, "finish_reason": finish}
    if say.logprobs:
        top = [{"token": token, "logprob": value, "bytes": None} for token, value in say.logprobs.items()]
        choice["logprobs"] = {"content": [top[0] | {"top_logprobs": top}]}
    usage = {
        "prompt_tokens": say.read,
        "completion_tokens": say.written + say.thought,
        "total_tokens": say.read + say.written + say.thought,
        "prompt_tokens_details": {"cached_tokens": say.cached},
        "completion_tokens_details": {"reasoning_tokens": say.thought},
    }
    body = {"id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice]}
    return body | ({"usage": usage} if say.usage else {})


def anthropic_message(say):
    content = [{"type": "thinking", "thinking": "Hm.", "signature": "SIGNED"}] if say.thought else []
    content += [{"type": "text", "text": say.text}] if say.text else []
    content += [{"type": "tool_use", "id": "toolu_01", "name": say.tool[0], "input": say.tool[1]}] if say.tool else []
    stop = "max_tokens" if say.cut_off else "tool_use" if say.tool else "end_turn"
    usage = {
        "input_tokens": say.read - say.cached,
        "cache_read_input_tokens": say.cached,
        "cache_creation_input_tokens": 0,
        "output_tokens": say.written + say.thought,
    }
    body = {"id": "msg_1", "type": "message", "role": "assistant", "model": "m", "content": content}
    return body | {"stop_reason": stop, "stop_sequence": None} | ({"usage": usage} if say.usage else {})


def gemini_content(say):
    part = {"functionCall": {"name": say.tool[0], "args": say.tool[1]}} if say.tool else {"text": say.text}
    part |= {"thoughtSignature": "SIGNED"} if say.thought else {}
    candidate = {"content": {"role": "model", "parts": [part]}, "finishReason": "MAX_TOKENS" if say.cut_off else "STOP"}
    usage = {
        "promptTokenCount": say.read,
        "cachedContentTokenCount": say.cached,
        "candidatesTokenCount": say.written,
        "thoughtsTokenCount": say.thought,
        "totalTokenCount": say.read + say.written + say.thought,
    }
    return {"candidates": [candidate]} | ({"usageMetadata": usage} if say.usage else {})


def bedrock_converse(say):
    usage = {"inputTokens": say.read, "outputTokens": say.written, "totalTokens": say.read + say.written}
    message = {"role": "assistant", "content": [{"text": say.text}]}
    return {"output": {"message": message}, "stopReason": "end_turn", "usage": usage, "metrics": {"latencyMs": 1}}


def ollama_chat(say):
    message = {"role": "assistant", "content": say.text}
    if say.tool:
        message["tool_calls"] = [{"function": {"name": say.tool[0], "arguments": say.tool[1]}}]
    body = {"model": "m", "message": message, "done": True, "done_reason": "length" if say.cut_off else "stop"}
    return body | ({"prompt_eval_count": say.read, "eval_count": say.written + say.thought} if say.usage else {})


# Each provider's profile, the one address that it may be called at, and its format.
PROVIDERS = {
    "openai": ({"model": "gpt-4.1-mini"}, "https://api.openai.com/v1/chat/completions", chat_completion),
    "anthropic": ({"model": "anthropic/claude-haiku-4-5"}, "https://api.anthropic.com/v1/messages", anthropic_message),
    "gemini": ({"model": "gemini/gemini-2.5-flash"}, ":generateContent", gemini_content),
    "ollama": ({"model": "ollama/llama3.2"}, "http://localhost:11434/api/chat", ollama_chat),
    "vllm": ({"model": "hosted_vllm/Qwen/Qwen3-8B", "api_base": LOCAL}, f"{LOCAL}/chat/completions", chat_completion),
    "llama.cpp": ({"model": "embedded", "api_base": LOCAL}, f"{LOCAL}/chat/completions", chat_completion),
}
AZURE = "https://lab.openai.azure.com"
BEDROCK = "bedrock/us.anthropic.claude-haiku-4-5-20251001-v1:0"
ROUTES = PROVIDERS | {
    "azure": ({"model": "azure/lab-gpt", "api_base": AZURE}, f"{AZURE}/openai/", chat_completion),
    "openrouter": ({"model": "openrouter/anthropic/claude-haiku-4.5"}, "openrouter.ai/api/v1/chat", chat_completion),
    "bedrock": ({"model": BEDROCK, "key_env": "ANTHROPIC_API_KEY"}, "/converse", bedrock_converse),
}
HANG = object()


def error(status, message="It failed.", **headers):
    return httpx.Response(status, json={"error": {"message": message}}, headers=headers)


class Wire:
    """Takes every HTTP request of the test, to any address."""

    def __init__(self):
        self.requests, self.tokens, self.format, self.answer = [], 0, chat_completion, None

    @property
    def bodies(self):
        return [json.loads(request.content) for request in self.requests]

    def __call__(self, request):
        self.requests.append(request)  # at once, so that a library's blocking look-ups are seen too
        return self._answer(request)

    async def _answer(self, request):
        answer = self.answer(json.loads(request.content))
        if answer is HANG:
            await asyncio.Event().wait()
        if isinstance(answer, Exception):
            raise answer
        if isinstance(answer, httpx.Response):
            return answer
        self.tokens += answer.read + answer.written + answer.thought if answer.usage else 0
        return httpx.Response(200, json=self.format(answer))

    @asynccontextmanager
    async def meter(self, provider, *answers, tokens=30_000, journal=None, generous=False, **settings):
        profile, address, self.format = ROUTES[provider]
        queue = list(answers)
        self.answer = lambda body: queue.pop(0) if len(queue) > 1 else queue[0]
        async with connect(Profile(**profile | settings)) as backbone:
            backbone.limiter = Limiter(backbone.profile, first_wait=0)
            yield Meter(backbone, Accountant(tokens), journal, generous=generous)
        assert all(address in str(request.url) for request in self.requests)


@pytest.fixture
def wire(monkeypatch):
    monkeypatch.setenv("DISABLE_AIOHTTP_TRANSPORT", "True")
    for provider in ("OPENAI", "ANTHROPIC", "GEMINI", "AZURE", "OPENROUTER"):
        monkeypatch.setenv(f"{provider}_API_KEY", KEY)
        monkeypatch.delenv(f"{provider}_BASE_URL", raising=False)
        monkeypatch.delenv(f"{provider}_API_BASE", raising=False)
    fake = Wire()
    with respx.mock(assert_all_called=False) as router:
        router.route().mock(side_effect=fake.__call__)
        yield fake
