"""A connection to one model, shared by all episodes of a process."""

from abc import ABC, abstractmethod

from encevra.backbones.limiter import Limiter
from encevra.backbones.profile import Price, Profile
from encevra.backbones.request import Completion, Request
from encevra.backbones.secrets import Scrubber
from encevra.budgets.estimate import Margin


class Backbone(ABC):
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.endpoint = profile.api_base or ""
        """What answers, in a form that is the same in every run."""
        self.price: Price | None = profile.price
        self.thinking_tokens = profile.thinking_tokens or 0
        self.seen_thinking = False
        self.least_reply_tokens = 0
        self.most_reply_tokens: int | None = None
        self.takes_temperature = profile.temperature is not False
        self.loops_when_greedy = False
        """Its maker warns against temperature 0, which is then left to the server."""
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
