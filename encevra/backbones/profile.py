"""What Encevra needs to know about a model. A name is enough; the rest has defaults."""

from pathlib import Path
from typing import Any, Literal, Protocol, Self
from urllib.parse import urlsplit

from pydantic import Field, PrivateAttr, field_validator, model_validator

from encevra.backbones.embedded import is_embedded
from encevra.errors import InputError
from encevra.frozen import Frozen

SCRIPTED = "scripted"
EMBEDDED_CONTEXT = 8192
UNLISTED_CONTEXT = 128_000
OWN_SERVER_CONTEXT = 32_768
GENEROUS_THINKING = {"none": 0, "minimal": 2_048, "low": 4_096, "medium": 12_288, "high": 24_576}
CACHE_WRITE_PRICE = 1.25
"""What Anthropic charges for a token that it adds to its cache, against a plain one."""
OLLAMA = ("ollama", "ollama_chat")
SELF_SERVED = (*OLLAMA, "hosted_vllm", "vllm", "lm_studio", "llamafile")
SCHEMA_SHOWN = ("openai", "azure", "gemini", "vertex_ai")


class Price(Frozen):
    """US dollars for a million tokens."""

    input: float = Field(ge=0)
    output: float = Field(ge=0)
    cached_input: float | None = Field(None, ge=0)

    def of(self, input_tokens: int, cached_tokens: int, output_tokens: int, cache_writes: int = 0) -> float:
        cached = self.input if self.cached_input is None else self.cached_input
        fresh = input_tokens - cached_tokens + (CACHE_WRITE_PRICE - 1) * cache_writes
        return (fresh * self.input + cached_tokens * cached + output_tokens * self.output) / 1e6


class HasProfile(Protocol):
    """A backbone, as far as a profile knows it."""

    profile: "Profile"


class Profile(Frozen):
    model: str = Field("embedded", min_length=1)
    name: str | None = None
    """What reports call it, if not the model's name."""
    api_base: str | None = None
    key_env: str | None = None
    """The environment variable that holds the key, if not the provider's usual one."""
    reading: Literal["whole", "steps"] = "whole"
    tools: bool = True
    logprobs: bool = False
    schemas: Literal["native", "grammar", "tool", "prompt"] = "tool"
    """How a schema is sent: as a response format that the model is shown or only held to, as a tool, or as text."""
    llama_cpp: bool = False
    """The server is llama.cpp, which takes a GBNF grammar."""
    context: int | None = Field(None, ge=256)
    reasoning_effort: Literal["none", "minimal", "low", "medium", "high"] | None = None
    thinking_tokens: int | None = Field(None, ge=0)
    """Added to every reply's limit, for a model that thinks first."""
    temperature: bool | None = None
    """Whether the model takes one. By default LiteLLM's list of models tells."""
    concurrency: int = Field(64, ge=1)
    requests_per_minute: float | None = Field(None, gt=0)
    tokens_per_minute: float | None = Field(None, gt=0)
    timeout: float = Field(120, gt=0)
    retries: int = Field(6, ge=0)
    price: Price | None = None

    _backbone: Any = PrivateAttr(None)
    """A scripted backbone travels with its profile."""

    @property
    def label(self) -> str:
        return self.name or (Path(self.model).name if self.model.lower().endswith(".gguf") else self.model)

    @model_validator(mode="before")
    @classmethod
    def _fill_defaults(cls, given: Any) -> Any:
        if isinstance(given, str):
            given = {"model": given}
        if not isinstance(given, dict) or not isinstance(model := given.get("model", "embedded"), str):
            return given
        return _defaults(model, bool(given.get("api_base")), given.get("reading") == "steps") | given

    @field_validator("key_env")
    @classmethod
    def _only_a_name(cls, name: str | None) -> str | None:
        if name and not name.isidentifier():
            raise ValueError("give the name of an environment variable, such as MY_API_KEY, and never the key itself")
        return name

    @field_validator("api_base")
    @classmethod
    def _plain_address(cls, address: str | None) -> str | None:
        if not address:
            return None
        parts = urlsplit(address)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError("the address must start with http:// or https://, as in http://localhost:8080/v1")
        if "@" in parts.netloc or parts.query:
            raise ValueError("the address is stored, so it cannot hold a password or a query; put the key in key_env")
        return address.rstrip("/")

    def bound_to(self, backbone: HasProfile) -> Self:
        bound = self.model_copy()
        bound._backbone = backbone
        return bound


def _defaults(model: str, has_address: bool, steps: bool) -> dict[str, Any]:
    provider = model.partition("/")[0] if "/" in model else "anthropic" if model.startswith("claude") else "openai"
    # A small model on a CPU: a queue of calls would only make each of them time out.
    llama_cpp = {"schemas": "grammar", "llama_cpp": True, "concurrency": 1, "timeout": 900}
    if is_embedded(model):
        return llama_cpp | {"reading": "steps", "tools": False, "logprobs": True, "context": EMBEDDED_CONTEXT}
    if provider == "openai" and has_address:
        return llama_cpp if steps else {"schemas": "grammar"}
    if provider in OLLAMA:
        return {"schemas": "grammar", "tools": False, "context": 16384, "concurrency": 2, "timeout": 600}
    if provider in SELF_SERVED:
        # vLLM refuses tools unless it was started with a parser for them.
        return {"schemas": "grammar", "tools": False, "timeout": 300}
    return {"schemas": "native" if provider in SCHEMA_SHOWN else "tool"}


def listed(profile: Profile) -> dict[str, Any]:
    """What LiteLLM's bundled list says of the model. LiteLLM is imported only for a model that is called through it."""
    if profile.model == SCRIPTED or is_embedded(profile.model) or profile.model.partition("/")[0] in SELF_SERVED:
        return {}
    from encevra.backbones.library import UNPRICED, litellm

    facts = litellm.model_cost.get(profile.model) or litellm.model_cost.get(profile.model.partition("/")[2]) or {}
    return {} if facts.get("source") == UNPRICED["source"] else facts


def context_of(profile: Profile) -> int:
    """How many tokens the model can read in one call."""
    own_server = profile.schemas == "grammar"
    known = profile.context or listed(profile).get("max_input_tokens")
    return int(known or (OWN_SERVER_CONTEXT if own_server else UNLISTED_CONTEXT))


def thinks_unasked(profile: Profile) -> bool:
    signs = ("thinking_always_on", "thinking_on_by_default") if "claude" in profile.model else ("supports_reasoning",)
    return any(map(listed(profile).get, signs))


def thinking_of(profile: Profile) -> int:
    """A generous allowance for one call's thinking. A model that is not listed may think, and so gets one."""
    if profile.thinking_tokens is not None:
        return profile.thinking_tokens
    silenced = profile.model == SCRIPTED or is_embedded(profile.model) or profile.model.partition("/")[0] in OLLAMA
    may_think = not silenced and (thinks_unasked(profile) or not listed(profile))
    return min(
        GENEROUS_THINKING[profile.reasoning_effort or ("medium" if may_think else "none")], context_of(profile) // 2
    )


def profile_for(model: str | Path | Profile | HasProfile | None = None, api_base: str | None = None) -> Profile:
    """From a model's name, a GGUF file, a profile or its YAML file, or a scripted backbone."""
    if model is not None and not isinstance(model, str | Path | Profile):
        if not isinstance(getattr(model, "profile", None), Profile):
            kinds = "a name, a GGUF or profile file, a Profile or a Scripted backbone"
            raise InputError(f"model must be {kinds}, not {type(model).__name__}")
        return model.profile.bound_to(model)
    if isinstance(model, Profile) and (not api_base or model._backbone):
        return model
    from encevra.files import read_yaml, validate

    address = {"api_base": api_base} if api_base else {}
    if isinstance(model, Profile):
        return validate(Profile, model.model_dump() | address, "the model")
    name = "embedded" if model is None else str(model).strip()
    if name.lower().endswith((".yaml", ".yml", ".json")):
        given = read_yaml(Path(name))
        return validate(Profile, given | address if isinstance(given, dict) else given, name)
    return validate(Profile, {"model": name} | address, "the model")
