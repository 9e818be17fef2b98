"""A real model, reached through LiteLLM."""

import asyncio
import os
from typing import Any

from encevra.backbones import embedded
from encevra.backbones.backbone import Backbone
from encevra.backbones.faults import fault_of
from encevra.backbones.library import litellm
from encevra.backbones.profile import OLLAMA, SELF_SERVED, Price, Profile
from encevra.backbones.request import Completion, Fault, Request
from encevra.backbones.secrets import Scrubber
from encevra.errors import InputError, ModelError
from encevra.store.calls import Reply

THINKING_TOKENS = {"none": 0, "minimal": 1024, "low": 1024, "medium": 2048, "high": 4096}
LEAST_THINKING_BUDGET = 1024
NO_KEY = "none"


class Provider(Backbone):
    def __init__(self, profile: Profile, model: str, api_base: str | None, key: str | None) -> None:
        super().__init__(profile)
        self.scrub = Scrubber(key)
        name, self._provider = _route(model, api_base)
        self._model = f"{self._provider}/{name}"
        if key is None:
            key = _default_key(self._model, self._provider, api_base)
        # LiteLLM and the OpenAI client would each retry out of the accountant's sight.
        self._fixed: dict[str, Any] = {"api_base": api_base, "api_key": key, "max_retries": 0, "num_retries": 0}
        if self._provider in OLLAMA:
            self._fixed["num_ctx"] = profile.context  # its small default cuts prompts without a word

        facts = litellm.model_cost.get(self._model) or litellm.model_cost.get(name) or {}
        effort = profile.reasoning_effort
        if effort is None and facts.get("supports_reasoning") and "claude" not in name:
            effort = "medium"  # it thinks without being asked
        if profile.thinking_tokens is None:
            self.thinking_tokens = THINKING_TOKENS[effort or "none"]
        self.takes_temperature = not THINKING_TOKENS[effort or "none"] and self._accepts(name, temperature=0)
        if profile.reasoning_effort and api_base and self._provider == "openai":
            self._fixed["allowed_openai_params"] = ["reasoning_effort"]
        if self.price is None and not api_base and facts.get("input_cost_per_token"):
            cached = facts.get("cache_read_input_token_cost")
            self.price = Price(
                input=1e6 * facts["input_cost_per_token"],
                output=1e6 * facts.get("output_cost_per_token", 0),
                cached_input=cached and 1e6 * cached,
            )

    def _accepts(self, name: str, **settings: Any) -> bool:
        try:
            litellm.get_optional_params(model=name, custom_llm_provider=self._provider, **settings)
        except litellm.UnsupportedParamsError:
            return False
        return True

    async def send(self, request: Request) -> Completion:
        try:
            # A client's own time-out starts again with each byte that arrives.
            async with asyncio.timeout(self.profile.timeout):
                response = await litellm.acompletion(**self._arguments(request))
            return _completion(response)
        except TimeoutError:
            raise Fault("timeout", f"no reply within {self.profile.timeout:g} seconds") from None
        except Exception as error:
            raise fault_of(error, self.profile) from None

    def _arguments(self, request: Request) -> dict[str, Any]:
        arguments = {
            "model": self._model,
            "messages": [dict(message) for message in request.messages],
            "max_tokens": request.max_tokens,
            "temperature": request.temperature,
            "timeout": self.profile.timeout + 1,
            **self._fixed,
            **request.settings,
        }
        if grammar := arguments.pop("grammar", None):
            arguments["extra_body"] = {"grammar": grammar}
        if self.profile.reasoning_effort:
            arguments["reasoning_effort"] = self.profile.reasoning_effort
        return arguments


def open_provider(profile: Profile) -> Provider:
    key = None
    if profile.key_env and not (key := os.environ.get(profile.key_env, "").strip()):
        raise ModelError(f"{profile.label} needs a key, and the variable that key_env names is not set.")
    if not embedded.is_embedded(profile.model):
        return Provider(profile, profile.model, profile.api_base, key)
    if profile.api_base:
        return Provider(profile, "openai/embedded", profile.api_base, key or NO_KEY)
    served = embedded.serve(profile.model, context=profile.context or 8192)
    provider = Provider(profile, "openai/embedded", served.api_base, served.api_key)
    provider.endpoint = served.digest
    return provider


def _route(model: str, api_base: str | None) -> tuple[str, str]:
    """The model's own name, and LiteLLM's name for its provider."""
    prefix, _, name = model.partition("/")
    if name and prefix in litellm.provider_list:
        # LiteLLM's `ollama/` flattens a chat into one prompt.
        return name, "ollama_chat" if prefix in OLLAMA else prefix
    if api_base and not model.startswith("claude"):
        return model, "openai"
    try:
        name, provider, *_ = litellm.get_llm_provider(model)
    except litellm.BadRequestError:
        raise InputError(
            f"The model {model!r} is unknown. Name its provider, as in openai/NAME, anthropic/NAME, gemini/NAME or"
            " ollama/NAME, or give a GGUF file, a profile file or `embedded`."
        ) from None
    return name, provider


def _default_key(model: str, provider: str, api_base: str | None) -> str | None:
    """None leaves LiteLLM to read the provider's usual variable."""
    if provider == "openai" and api_base:
        return os.environ.get("OPENAI_API_KEY", "").strip() or NO_KEY
    if provider not in SELF_SERVED:
        found = litellm.validate_environment(model, api_base=api_base)
        if not found["keys_in_environment"] and found["missing_keys"]:
            raise ModelError(f"{model} needs a key: set {' or '.join(found['missing_keys'])} in the environment.")
    return None


def _completion(response: Any) -> Completion:
    choice = response.choices[0]
    tokens = getattr(getattr(choice, "logprobs", None), "content", None)
    reply = Reply(
        message=choice.message.model_dump(mode="json", exclude_none=True),
        cut_off=choice.finish_reason in ("length", "content_filter"),
        logprobs=tuple((each.token, each.logprob) for each in tokens[0].top_logprobs) if tokens else (),
    )
    usage = getattr(response, "usage", None)
    if not usage or usage.prompt_tokens <= 0:
        return Completion(reply, None)
    return Completion(
        reply,
        # Servers differ on whether reasoning is part of the completion; the total always has it.
        tokens=max(usage.total_tokens, usage.prompt_tokens + max(0, usage.completion_tokens)),
        input_tokens=usage.prompt_tokens,
        cached_input_tokens=getattr(usage.prompt_tokens_details, "cached_tokens", 0) or 0,
        reasoning_tokens=getattr(usage.completion_tokens_details, "reasoning_tokens", 0) or 0,
    )
