"""A real model, reached through LiteLLM."""

import asyncio
import re
from typing import Any

from encevra.backbones.base import Backbone
from encevra.backbones.faults import fault_of
from encevra.backbones.library import UNPRICED, litellm
from encevra.backbones.profile import OLLAMA, Price, Profile, listed, thinks_unasked
from encevra.backbones.request import Completion, Fault, Request
from encevra.backbones.schemas import JSON_MODE
from encevra.backbones.secrets import Scrubber
from encevra.backbones.turns import turns
from encevra.errors import InputError
from encevra.store.calls import ModelReply

THINKING_TOKENS = {"none": 0, "minimal": 1024, "low": 1024, "medium": 2048, "high": 4096}
LEAST_THINKING_BUDGET = 1024
"""Anthropic refuses a smaller budget, and one that is not below the reply's limit."""
ANSWER_TOKENS = 256
LEAST_LOGPROB = -1e4
TIMEOUT_TOKENS = 4096
"""The default time-out is for a reply of up to this limit, and grows in step with a larger one."""
LOOPS_WHEN_GREEDY = re.compile(r"gemini-([3-9]|[a-z-]+latest)|qwen-?3|qwq", re.IGNORECASE)
CLAUDE_HOSTS = ("anthropic", "bedrock", "vertex_ai", "azure_ai", "openrouter")


class Provider(Backbone):
    def __init__(self, profile: Profile, provider: str, name: str, api_base: str | None, key: str | None) -> None:
        super().__init__(profile)
        self.scrub = Scrubber(key)
        self._provider, self._name = provider, name
        self._fixed: dict[str, Any] = {
            "model": f"{provider}/{name}",
            "api_base": api_base,
            "api_key": key,
            # LiteLLM and the OpenAI client would each retry out of the accountant's sight.
            "max_retries": 0,
            "num_retries": 0,
            "no-log": True,  # for the callbacks that the calling program may have given LiteLLM
        }
        facts = listed(profile)
        if (profile.schemas == "grammar" and not facts) or provider in OLLAMA:
            litellm.model_cost.setdefault(self._fixed["model"], UNPRICED | {"litellm_provider": provider})
        if provider in OLLAMA:
            self._fixed["num_ctx"] = profile.context  # its small default cuts prompts without a word
            # It thinks unless told not to. gpt-oss cannot stop, and LiteLLM would pass the word on.
            if not (profile.reasoning_effort or profile.thinking_tokens or "gpt-oss" in name):
                self._fixed["reasoning_effort"] = "none"
        self._usual_timeout = Profile(model=profile.model, api_base=profile.api_base, reading=profile.reading).timeout
        self.loops_when_greedy = profile.temperature is None and bool(LOOPS_WHEN_GREEDY.search(name))
        claude = provider in CLAUDE_HOSTS and "claude" in name
        # Bedrock refuses a mark for a model that has no cache.
        self._marks_cache = claude and (provider != "bedrock" or bool(facts.get("supports_prompt_caching")))
        self._json_mode = not claude and self._translated(**JSON_MODE) is not None
        self.most_reply_tokens = facts.get("max_output_tokens")
        if self.price is None and not api_base:
            self.price = _listed_price(facts)
        self._set_up_thinking(compatible=provider == "openai" and bool(api_base))

    def _set_up_thinking(self, compatible: bool) -> None:
        profile, effort = self.profile, self.profile.reasoning_effort
        reasoning: dict[str, Any] = {"reasoning_effort": effort} if effort else {}
        if effort and compatible:
            reasoning["allowed_openai_params"] = ["reasoning_effort"]
        if (sent := self._translated(**reasoning)) is None:
            raise InputError(f"{profile.label} does not take reasoning_effort: {effort}. Remove it from the profile.")
        self._fixed |= reasoning
        budget = sent.get("thinking", {}).get("budget_tokens") or sent.get("thinkingConfig", {}).get("thinkingBudget")
        self._thinking_budget = budget or 0
        if budget:
            self.least_reply_tokens = min(budget, LEAST_THINKING_BUDGET) + ANSWER_TOKENS
        if profile.thinking_tokens is None:
            self.thinking_tokens = THINKING_TOKENS[effort or ("medium" if thinks_unasked(profile) else "none")]
        if profile.temperature is None:
            self.takes_temperature = "thinking" not in sent and self._translated(temperature=0, **reasoning) is not None

    def _translated(self, **settings: Any) -> dict[str, Any] | None:
        """Settings as the provider would be sent them, or None if the model does not take them."""
        try:
            return dict(litellm.get_optional_params(model=self._name, custom_llm_provider=self._provider, **settings))
        except litellm.BadRequestError:
            return None

    async def send(self, request: Request) -> Completion:
        seconds, arguments = self.timeout(request), self._arguments(request)
        record: dict[str, Any] = {}
        if self._provider in OLLAMA:
            arguments["logger_fn"] = record.update
        try:
            # A client's own time-out starts again with each byte that arrives.
            async with asyncio.timeout(seconds):
                response = await litellm.acompletion(**arguments, timeout=seconds + 1)
            # Where Ollama gives no count, LiteLLM passes off an estimate of its own.
            counted = self._provider not in OLLAMA or all(
                f'"{count}"' in record.get("original_response", "") for count in ("prompt_eval_count", "eval_count")
            )
            return _completion(response, request, counted)
        except TimeoutError:
            raise Fault("timeout", f"no reply within {seconds:g} seconds") from None
        except Exception as error:
            raise fault_of(error, self.profile) from None

    def timeout(self, request: Request) -> float:
        """One that the user set is kept."""
        seconds = self.profile.timeout
        return (
            round(seconds * max(1, request.max_tokens / TIMEOUT_TOKENS)) if seconds == self._usual_timeout else seconds
        )

    def _arguments(self, request: Request) -> dict[str, Any]:
        arguments = {
            "messages": turns(request, self._marks_cache),
            "max_tokens": request.max_tokens,
            "temperature": request.temperature,
            **self._fixed,
            **request.settings,
        }
        if request.settings == JSON_MODE and not self._json_mode:
            del arguments["response_format"]
        if grammar := arguments.pop("grammar", None):
            arguments["extra_body"] = {"grammar": grammar}
        if self._thinking_budget >= request.max_tokens:
            del arguments["reasoning_effort"]
            budget = max(LEAST_THINKING_BUDGET, request.max_tokens - ANSWER_TOKENS)
            arguments["thinking"] = {"type": "enabled", "budget_tokens": budget}
        return arguments


def _listed_price(facts: dict[str, Any]) -> Price | None:
    if not facts.get("input_cost_per_token"):
        return None
    cached = facts.get("cache_read_input_token_cost")
    return Price(
        input=1e6 * facts["input_cost_per_token"],
        output=1e6 * facts.get("output_cost_per_token", 0),
        cached_input=cached and 1e6 * cached,
    )


def _completion(response: Any, request: Request, counted: bool) -> Completion:
    choice, usage = response.choices[0], getattr(response, "usage", None)
    tokens = getattr(getattr(choice, "logprobs", None), "content", None)
    likeliest = tokens[0].top_logprobs if tokens else ()
    # With a tool call in it, LiteLLM reports a reply as finished even if it ran into the limit.
    at_limit = choice.finish_reason == "tool_calls" and usage and usage.completion_tokens >= request.max_tokens
    message = choice.message.model_dump(exclude_none=True)
    # LiteLLM files these apart, but OpenRouter needs them back on the message itself.
    for name in ("reasoning_details", "refusal"):
        if value := message.get("provider_specific_fields", {}).pop(name, None):
            message[name] = value
    if choice.finish_reason == "content_filter":
        native = (getattr(choice, "provider_specific_fields", None) or {}).get("native_finish_reason")
        message.setdefault("refusal", f"its provider ended the reply with {native or 'content_filter'}")
    reply = ModelReply(
        message=message,
        cut_off=choice.finish_reason == "length" or bool(at_limit),
        logprobs=tuple((each.token, each.logprob) for each in likeliest if each.logprob > LEAST_LOGPROB),
    )
    if not counted or not usage or usage.prompt_tokens <= 0:
        return Completion(reply, None)
    return Completion(
        reply,
        # Servers differ on whether reasoning is part of the completion; the total always has it.
        tokens=max(usage.total_tokens, usage.prompt_tokens + max(0, usage.completion_tokens)),
        input_tokens=usage.prompt_tokens,
        cached_input_tokens=getattr(usage.prompt_tokens_details, "cached_tokens", 0) or 0,
        reasoning_tokens=getattr(usage.completion_tokens_details, "reasoning_tokens", 0) or 0,
        cache_writes=getattr(usage, "cache_creation_input_tokens", 0) or 0,
    )
