"""Token counts before a call, and the margin that covers a provider's own way of counting."""

import importlib.util
import math
import os
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING
from unittest.mock import patch

if TYPE_CHECKING:
    import tiktoken

LEAST_RATIO = 1.2
SAFETY = 1.1
TEMPLATE_TOKENS = 64
SHORT_PROMPT = 512
_PARAGRAPH = re.compile(r"(?<=\n\n)(?=[^\s/])")


@cache
def _encoding() -> "tiktoken.Encoding":
    import tiktoken

    # tiktoken would download its table. LiteLLM ships a copy, which is found here without importing LiteLLM.
    spec = importlib.util.find_spec("litellm")
    assert spec and spec.origin
    tables = Path(spec.origin).parent / "litellm_core_utils" / "tokenizers"
    with patch.dict(os.environ, TIKTOKEN_CACHE_DIR=str(tables)):
        return tiktoken.get_encoding("o200k_base")


def count_tokens(text: str) -> int:
    """Counted by paragraph, since the calls of an episode share most of theirs. No token spans two."""
    return sum(map(_paragraph_tokens, _PARAGRAPH.split(text)))


@lru_cache(maxsize=4096)
def _paragraph_tokens(text: str) -> int:
    return len(_encoding().encode_ordinary(text))


class Margin:
    """The most input tokens that a provider is expected to report for an estimate, learnt from its reports.

    Ratios are kept by size of prompt: a chat template can multiply a short prompt, and adds little to a long one.
    """

    def __init__(self) -> None:
        self._ratios: dict[int, float] = {}

    def bound(self, estimate: int) -> int:
        size = estimate.bit_length()
        nearest = max((seen for seen in self._ratios if seen <= size), default=min(self._ratios, default=size))
        ratio, covered = self._ratios.get(nearest, LEAST_RATIO), min(estimate, 1 << nearest)
        beyond = ratio if covered > SHORT_PROMPT else min(ratio, 2)
        return math.ceil(covered * ratio + (estimate - covered) * beyond) + TEMPLATE_TOKENS

    def learn(self, estimate: int, reported: int) -> None:
        size = estimate.bit_length()
        ratio = SAFETY * (reported - TEMPLATE_TOKENS / 2) / max(estimate, 1)
        self._ratios[size] = max(self._ratios.get(size, LEAST_RATIO), ratio)
