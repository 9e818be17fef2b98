"""LiteLLM, set up to stay quiet and to go online for nothing but a model's calls. Importing it takes seconds."""

import logging
import os
import warnings

from encevra.collector import long_lived

os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
os.environ["LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"] = "True"

with long_lived():
    import litellm

__all__ = ["UNPRICED", "litellm"]

UNPRICED = {"mode": "chat", "input_cost_per_token": 1e-15, "output_cost_per_token": 1e-15, "source": "encevra"}
"""An entry for a model on the user's own server. Without one LiteLLM searches for a price, and even asks Ollama.

Encevra never reads the price. At exactly zero, LiteLLM would investigate it in every call.
"""

litellm.disable_hf_tokenizer_download = True
litellm.suppress_debug_info = True
# Its warnings quote a provider's errors, which can hold a key.
logging.getLogger("LiteLLM").setLevel(logging.CRITICAL)
warnings.filterwarnings("ignore", r"Items? .* on TypedDict class '_.*`ReadOnly` qualifier")
