"""LiteLLM, set up to stay quiet and to go online for nothing but a model's calls. Importing it takes seconds."""

import logging
import os
import warnings
from datetime import datetime
from typing import Any

os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
os.environ["LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"] = "True"

import litellm
from litellm.litellm_core_utils.litellm_logging import Logging

__all__ = ["Unlogged", "litellm"]

litellm.disable_hf_tokenizer_download = True
litellm.suppress_debug_info = True
# Its warnings quote a provider's errors, which can hold a key.
logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)
warnings.filterwarnings("ignore", r"Items? .* on TypedDict class '_.*`ReadOnly` qualifier")


class Unlogged(Logging):  # type: ignore[misc]
    """LiteLLM's record of one call, without the pricing and callbacks that take half of a call's CPU time."""

    raw_reply: Any = None

    def __init__(self, model: str) -> None:
        super().__init__(model, [], False, "acompletion", datetime.now(), "encevra", "encevra")
        self.defer_async_logging = True

    def post_call(self, original_response: Any, *_: Any, **__: Any) -> None:
        self.raw_reply = original_response

    def _skip(self, *_: Any, **__: Any) -> None:
        pass

    async def async_failure_handler(self, *_: Any, **__: Any) -> None:
        pass

    pre_call = response_cost_calculator = failure_handler = _skip
