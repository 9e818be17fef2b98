"""A connection to one model, shared by all episodes of a process."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from encevra.backbones.limiter import Limiter
from encevra.backbones.profile import Price, Profile, profile_for
from encevra.backbones.request import Completion, Request
from encevra.backbones.secrets import Scrubber
from encevra.budgets.estimate import Margin
from encevra.collector import rare_collections


class Backbone(ABC):
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.endpoint = profile.api_base or ""
        """What answers, in a form that is the same in every run."""
        self.price: Price | None = profile.price
        self.thinking_tokens = profile.thinking_tokens or 0
        self.least_reply_tokens = 0
        self.takes_temperature = profile.temperature is not False
        self.limiter = Limiter(profile)
        self.margin = Margin()
        self.scrub = Scrubber()
        self.failure = ""
        """Once this is set, nothing more is sent."""
        self.calls_given_up = 0
        """Since the last reply."""

    @abstractmethod
    async def send(self, request: Request) -> Completion:
        """Make exactly one attempt, or raise a `Fault`. Only the meter calls this."""


@asynccontextmanager
async def connect(model: str | Path | Profile | Backbone | None = None) -> AsyncIterator[Backbone]:
    profile = profile_for(model)
    # The libraries make a great many long-lived objects, while they are imported and in every call.
    with rare_collections():
        backbone = profile._backbone
        if backbone is None:
            from encevra.backbones.routes import open_provider

            backbone = open_provider(profile)
        backbone.failure, backbone.calls_given_up = "", 0
        yield backbone
