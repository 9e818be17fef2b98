"""From a model's name or profile to a connection."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from encevra.backbones.base import Backbone
from encevra.backbones.profile import Profile, profile_for
from encevra.collector import rare_collections

__all__ = ["Backbone", "ModelChoice", "connect"]

ModelChoice = str | Path | Profile | Backbone | None


@asynccontextmanager
async def connect(model: ModelChoice = None) -> AsyncIterator[Backbone]:
    profile = profile_for(model)
    # The libraries make a great many long-lived objects, while they are imported and in every call.
    with rare_collections():
        backbone = profile._backbone
        if backbone is None:
            from encevra.backbones.routes import open_provider

            backbone = open_provider(profile)
        backbone.failure, backbone.calls_given_up = "", 0
        yield backbone
