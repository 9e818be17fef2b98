"""What a provider's error means for the call, the episode and the run."""

import re
from collections.abc import Iterator
from email.utils import mktime_tz, parsedate_tz
from time import time

from encevra.backbones.library import litellm
from encevra.backbones.profile import OLLAMA, Profile
from encevra.backbones.request import Fault

# Providers send these as 400 or 429, yet no retry and no other request would fare better.
_FATAL = re.compile(
    r"insufficient_quota|billing details\.(?![\s\S]*PerMinute)|PerDay|credit balance is too low|API key not valid"
    r"|API_KEY_INVALID|model_not_found|invalid model|unsupported (parameter|value)|does not support tools"
    r"|reached your specified (workspace )?API usage limits|enforced_spend_limit_reached",
    re.IGNORECASE,
)
_RETRY_DELAY = re.compile(r'"retryDelay":\s*"([\d.]+)s"')
_TOO_LONG = ("exceed_context_size", "exceeds the available context", "maximum context length")
_SAID = re.compile(r'"(?:message|error)":\s*"((?:[^"\\]|\\.)+)"')
_PREFIX = re.compile(r"^(litellm\.\w+: |\w+Error: |\w+Exception\w* ?[-:] )+")


def fault_of(error: Exception, profile: Profile) -> Fault:
    text = str(error).partition("Traceback (most recent call last)")[0]
    message = said[1] if (said := _SAID.search(text)) else _PREFIX.sub("", text)
    causes = {type(cause).__name__ for cause in _chain(error)}
    if causes & {"ConnectError", "ConnectTimeout", "ClientConnectorError"}:
        return Fault("unreachable", f"{profile.api_base or 'the server'} cannot be reached: {message}")
    if isinstance(error, litellm.Timeout):
        return Fault("timeout", message)
    if isinstance(error, litellm.ContextWindowExceededError) or any(words in text.lower() for words in _TOO_LONG):
        return Fault("too_long", message)
    if isinstance(error, litellm.UnsupportedParamsError) or _FATAL.search(text):
        return Fault("fatal", message)
    # LiteLLM gives its own errors a status too. Only one that the server sent shows that no work was done.
    for cause in _chain(error):
        if type(cause).__name__.endswith("HTTPStatusError"):
            response = cause.response  # type: ignore[attr-defined]
            if response.status_code == 404:
                message += _not_found(message, profile)
            in_body = _RETRY_DELAY.search(text)  # Gemini sends no header
            wait = _seconds(in_body[1] if in_body else response.headers.get("retry-after"))
            return Fault.of_status(response.status_code, f"HTTP {response.status_code}: {message}", wait)
    return Fault("broken", message)


def _not_found(message: str, profile: Profile) -> str:
    provider, _, name = profile.model.partition("/")
    if provider not in OLLAMA:
        return " (check the model's name and the address, which for most servers ends in /v1)"
    return f" (run `ollama pull {name}`)" if "model" in message else " (Ollama's address has no /v1)"


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _seconds(retry_after: str | None) -> float | None:
    if retry_after and retry_after.replace(".", "", 1).isdecimal():
        return float(retry_after)
    date = parsedate_tz(retry_after)
    return max(0, mktime_tz(date) - time()) if date else None
