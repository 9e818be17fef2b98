"""LiteLLM, set up to stay quiet and to go online for nothing but a model's calls. Importing it takes seconds."""

import os

os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
os.environ["LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS"] = "True"
# In any other mode it loads a .env file from a folder above its own.
os.environ.setdefault("LITELLM_MODE", "PRODUCTION")

import litellm

__all__ = ["litellm"]

litellm.disable_hf_tokenizer_download = True
litellm.suppress_debug_info = True
