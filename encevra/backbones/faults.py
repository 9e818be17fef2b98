"""What a provider's error means for the call, the episode and the run."""

import re
from collections.abc import Iterator
from email.utils import mktime_tz, parsedate_tz
from time import time

from encevra.backbones.library import litellm
from encevra.backbones.profile import Profile
from encevra.backbones.request import Fault

_FATAL = re.compile(
    r"insufficient_quota|check your plan and billing details\.(?![\s\S]*PerMinute)|credit balance is too low"
    r"|API key not valid|API_KEY_INVALID|model_not_found|invalid model",
    re.IGNORECASE,
)
_TOO_LONG = re.compile(r"exceed_context_size|exceeds the available context|maximum context length", re.IGNORECASE)
_PREFIX = re.compile(r"^(litellm\.\w+: |\w+Error: |\w+Exception\w* ?[-:] )+")


def fault_of(error: Exception, profile: Profile) -> Fault:
    message = _PREFIX.sub("", str(error).partition("Traceback (most recent call last)")[0])
    causes = {type(cause).__name__ for cause in _chain(error)}
    if causes & {"ConnectError", "ConnectTimeout", "ClientConnectorError"}:
        return Fault("unreachable", f"the server at {profile.api_base or 'the provider'} cannot be reached: {message}")
    if isinstance(error, litellm.Timeout):
        return Fault("timeout", message)
    if isinstance(error, litellm.ContextWindowExceededError) or _TOO_LONG.search(message):
        return Fault("too_long", message)
    if isinstance(error, litellm.UnsupportedParamsError) or _FATAL.search(message):
        return Fault("fatal", message)
    # LiteLLM gives its own errors a status too. Only one that the server sent shows that no work was done.
    for cause in _chain(error):
        if type(cause).__name__.endswith("HTTPStatusError"):
            response = cause.response  # type: ignore[attr-defined]
            status = response.status_code
            return Fault.of_status(status, f"HTTP {status}: {message}", _seconds(response.headers.get("retry-after")))
    return Fault("broken", message)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _seconds(retry_after: str | None) -> float | None:
    if retry_after and re.fullmatch(r"\d+(\.\d+)?", retry_after):
        return float(retry_after)
    date = parsedate_tz(retry_after)
    return max(0, mktime_tz(date) - time()) if date else None
