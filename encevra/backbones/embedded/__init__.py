"""A local model behind an OpenAI-compatible address, fetched and prepared on first use."""

from encevra.backbones.embedded.models import is_embedded
from encevra.backbones.embedded.server import Endpoint, serve

__all__ = ["Endpoint", "is_embedded", "serve"]
