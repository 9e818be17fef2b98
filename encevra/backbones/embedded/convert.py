"""Convert a SmolLM checkpoint to a 4-bit GGUF file, without torch and in little memory."""

import json
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from encevra.backbones.embedded.checkpoint import Tensor, list_tensors

# The model type in config.json gives llama.cpp's architecture and the name of its pre-tokenizer.
# SmolLM3 looks up whole words before it merges, which "llama-bpe" does and the usual "smaug-bpe" does not.
_FAMILIES = {"smollm3": (gguf.MODEL_ARCH.SMOLLM3, "llama-bpe"), "llama": (gguf.MODEL_ARCH.LLAMA, "smollm")}
_ROWS_AT_ONCE = 256


def convert(source: Path, target: Path, template: str, report: Callable[[int, int], None]) -> None:
    """Write the checkpoint in the folder `source` to `target`, reporting bytes done and bytes in all."""
    config = json.loads((source / "config.json").read_bytes())
    architecture, pre_tokenizer = _FAMILIES[config["model_type"]]
    names = gguf.get_tensor_name_map(architecture, config["num_hidden_layers"])
    tensors = [tensor for file in sorted(source.glob("*.safetensors")) for tensor in list_tensors(file)]
    sizes = [_stored_size(tensor) for tensor in tensors]

    with closing(gguf.GGUFWriter(target, gguf.MODEL_ARCH_NAMES[architecture])) as writer:
        _describe_model(writer, config)
        _describe_tokenizer(writer, config, json.loads((source / "tokenizer.json").read_bytes()))
        writer.add_tokenizer_pre(pre_tokenizer)
        writer.add_chat_template(template)
        for tensor, size in zip(tensors, sizes, strict=True):
            name = names.get_name(tensor.name, try_suffixes=(".weight",))
            writer.add_tensor_info(name, tensor.shape, np.dtype(np.float32), size, _stored_type(tensor))
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for count, tensor in enumerate(tensors, start=1):
            writer.write_tensor_data(_interleave_rotary_rows(_quantize(tensor), tensor.name, config))
            report(sum(sizes[:count]), sum(sizes))


def _describe_model(writer: Any, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(float(config["rope_theta"]))
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_vocab_size(config["vocab_size"])


def _describe_tokenizer(writer: Any, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    tokens = [f"[PAD{index}]" for index in range(config["vocab_size"])]
    kinds = [gguf.TokenType.UNUSED] * len(tokens)
    for text, index in tokenizer["model"]["vocab"].items():
        tokens[index], kinds[index] = text, gguf.TokenType.NORMAL
    for added in tokenizer["added_tokens"]:
        tokens[added["id"]] = added["content"]
        kinds[added["id"]] = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
    merges = [merge if isinstance(merge, str) else " ".join(merge) for merge in tokenizer["model"]["merges"]]
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(tokens)
    writer.add_token_types(kinds)
    writer.add_token_merges(merges)
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _stored_type(tensor: Tensor) -> Any:
    if len(tensor.shape) == 1:
        return gguf.GGMLQuantizationType.F32
    # The embedding is also the output layer, where rounding shifts the log-probabilities most.
    if tensor.name in ("model.embed_tokens.weight", "lm_head.weight"):
        return gguf.GGMLQuantizationType.Q8_0
    return gguf.GGMLQuantizationType.Q4_0


def _stored_size(tensor: Tensor) -> int:
    return int(np.prod(gguf.quant_shape_to_byte_shape(tensor.shape, _stored_type(tensor))))


def _quantize(tensor: Tensor) -> NDArray[Any]:
    starts = range(0, tensor.shape[0], _ROWS_AT_ONCE)
    kind = _stored_type(tensor)
    return np.concatenate([gguf.quantize(tensor.rows(start, start + _ROWS_AT_ONCE), kind) for start in starts])


def _interleave_rotary_rows(rows: NDArray[Any], name: str, config: dict[str, Any]) -> NDArray[Any]:
    """transformers rotates the two halves of a head against each other; llama.cpp rotates neighbouring rows."""
    if name.endswith("q_proj.weight"):
        heads = config["num_attention_heads"]
    elif name.endswith("k_proj.weight"):
        heads = config["num_key_value_heads"]
    else:
        return rows
    return rows.reshape(heads, 2, -1, rows.shape[1]).swapaxes(1, 2).reshape(rows.shape)
