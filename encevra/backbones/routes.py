"""From a profile to the provider, address and key that serve it."""

import os
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit
from urllib.request import getproxies

from encevra.backbones import embedded
from encevra.backbones.library import litellm
from encevra.backbones.profile import EMBEDDED_CONTEXT, OLLAMA, SELF_SERVED, Price, Profile
from encevra.backbones.provider import Provider
from encevra.errors import InputError

NO_KEY = "none"
OTHER_NAMES = {"AZURE_API_KEY": ("AZURE_OPENAI_API_KEY", "AZURE_AD_TOKEN", "AZURE_OPENAI_AD_TOKEN")}
LOOPBACK = ("127.0.0.1", "localhost", "::1")


def open_provider(profile: Profile) -> Provider:
    key, address = None, profile.api_base
    if profile.key_env and not (key := os.environ.get(profile.key_env, "").strip()):
        raise InputError(f"{profile.label} needs a key, and the variable that key_env names is not set.")
    if not embedded.is_embedded(profile.model):
        provider, name = _route(profile.model, address)
        _skip_proxy(address or ("http://localhost" if provider in OLLAMA else ""))
        return Provider(profile, provider, name, address, key or _usual_key(provider, name, address))
    endpoint = address
    if not address:
        with _interruptible():
            served = embedded.serve(profile.model, context=profile.context or EMBEDDED_CONTEXT)
        address, key, endpoint = served.api_base, served.api_key, served.digest
    _skip_proxy(address)
    backbone = Provider(profile, "openai", "embedded", address, key or NO_KEY)
    backbone.endpoint = endpoint or ""
    return backbone


def price_of(profile: Profile) -> Price | None:
    """The profile's price, or else the listed one. No key is needed, and no model is loaded."""
    if profile.price or profile.api_base or profile._backbone or embedded.is_embedded(profile.model):
        return profile.price
    return Provider(profile, *_route(profile.model, None), None, None).price


def _route(model: str, address: str | None) -> tuple[str, str]:
    """LiteLLM's name for the provider, and the model's own name."""
    prefix, _, name = model.partition("/")
    if name and prefix in litellm.provider_list:
        # LiteLLM's `ollama/` flattens a chat into one prompt, and its `vllm/` loads the model into this process.
        provider = {"ollama": "ollama_chat", "vllm": "hosted_vllm"}.get(prefix, prefix)
        if provider == "hosted_vllm" and not address and not os.environ.get("HOSTED_VLLM_API_BASE"):
            raise InputError(f"{model} needs the address of its server, as in --api-base http://localhost:8000/v1.")
        return provider, name
    if address and not model.startswith("claude"):
        return "openai", model
    try:
        name, provider, *_ = litellm.get_llm_provider(model)
    except litellm.BadRequestError:
        raise InputError(
            f"The model {model!r} is unknown. Name its provider, as in openai/NAME, anthropic/NAME, gemini/NAME or"
            " ollama/NAME, or give a GGUF file, a profile file or `embedded`."
        ) from None
    return provider, name


def _usual_key(provider: str, name: str, address: str | None) -> str | None:
    """None leaves LiteLLM to read the provider's own variable."""
    if provider == "openai" and address:
        return os.environ.get("OPENAI_API_KEY", "").strip() or NO_KEY
    if provider not in SELF_SERVED:
        found = litellm.validate_environment(f"{provider}/{name}", api_base=address)
        # If one of several variables is missing, LiteLLM names them all.
        missing = [each for each in found["missing_keys"] if not _met(each)]
        if missing and not found["keys_in_environment"]:
            raise InputError(f"{provider}/{name} needs {' or '.join(missing)} set in the environment.")
    return None


def _met(variable: str) -> bool:
    """Whether it is set, or can be done without."""
    return variable == "AZURE_API_VERSION" or any(map(os.environ.get, (variable, *OTHER_NAMES.get(variable, ()))))


def _skip_proxy(address: str) -> None:
    """A proxy cannot reach a server on this machine, and must not be shown the documents meant for it."""
    host, proxies = urlsplit(address).hostname, getproxies()
    exempt = [each for each in proxies.pop("no", "").split(",") if each]
    if proxies and host in LOOPBACK and host not in exempt and "*" not in exempt:
        os.environ["no_proxy"] = ",".join([*exempt, host])  # the lower-case name wins


@contextmanager
def _interruptible() -> Iterator[None]:
    """asyncio puts Ctrl-C off until the next await, which during a download is minutes away."""
    handler = signal.getsignal(signal.SIGINT)
    swap = callable(handler) and threading.current_thread() is threading.main_thread()
    if swap:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        if swap:
            signal.signal(signal.SIGINT, handler)
