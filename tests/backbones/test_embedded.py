import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import gguf
import httpx
import huggingface_hub
import numpy as np
import pytest

from encevra.backbones.embedded import convert, is_embedded, models, serve, server, template
from encevra.backbones.embedded.prepare import prepare
from encevra.errors import InputError, ModelError

TINY = models.Recipe("tests/tiny", "0" * 40, template.SMOLLM3, download_gb=0.5, prepared_gb=0.1)
HELLO = {"messages": [{"role": "user", "content": "Hello"}], "max_tokens": 2, "temperature": 0}


def write_checkpoint(folder):
    """Write a one-layer SmolLM3 with random bfloat16 weights, and return the weights."""
    printable = [*range(33, 127), *range(161, 173), *range(174, 256)]
    tokens = [*map(chr, printable), *map(chr, range(256, 512 - len(printable))), "ab"]
    added = [
        {"id": len(tokens) + index, "content": text, "special": "|" in text}
        for index, text in enumerate(["<|im_start|>", "<|im_end|>", "<think>", "</think>"])
    ]
    vocabulary = {text: index for index, text in enumerate(tokens)}
    tokenizer = {"model": {"vocab": vocabulary, "merges": [["a", "b"]]}, "added_tokens": added}
    config = {
        "model_type": "smollm3",
        "num_hidden_layers": 1,
        "hidden_size": 64,
        "intermediate_size": 96,
        "num_attention_heads": 2,
        "num_key_value_heads": 1,
        "max_position_embeddings": 16384,
        "rms_norm_eps": 1e-6,
        "rope_theta": 10000,
        "vocab_size": 264,
        "bos_token_id": added[0]["id"],
        "eos_token_id": added[1]["id"],
    }
    layer = {
        "input_layernorm": (64,),
        "post_attention_layernorm": (64,),
        "self_attn.q_proj": (64, 64),
        "self_attn.k_proj": (32, 64),
        "self_attn.v_proj": (32, 64),
        "self_attn.o_proj": (64, 64),
        "mlp.gate_proj": (96, 64),
        "mlp.up_proj": (96, 64),
        "mlp.down_proj": (64, 96),
    }
    shapes = {"embed_tokens": (264, 64), "norm": (64,)} | {f"layers.0.{name}": shape for name, shape in layer.items()}
    random = np.random.default_rng(0)
    weights = {name: (random.integers(-64, 64, shape) / 64).astype(np.float32) for name, shape in shapes.items()}
    header, data = {"__metadata__": {}}, b""
    for name, values in weights.items():
        stored = (values.view(np.uint32) >> 16).astype("<u2").tobytes()
        offsets = [len(data), len(data) + len(stored)]
        header[f"model.{name}.weight"] = {"dtype": "BF16", "shape": values.shape, "data_offsets": offsets}
        data += stored
    encoded = json.dumps(header).encode()
    folder.mkdir()
    (folder / "model.safetensors").write_bytes(len(encoded).to_bytes(8, "little") + encoded + data)
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    return weights


@pytest.fixture(autouse=True)
def own_servers(monkeypatch):
    monkeypatch.setattr(server, "_servers", {})
    monkeypatch.setattr(server, "_usable_cores", lambda: 1)
    yield
    for running in server._servers.values():
        server._stop(running.process)


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """An empty cache, and a stand-in for the hub that holds the tiny checkpoint and a GGUF file made from it."""
    folder = tmp_path / "hub"
    state = SimpleNamespace(folder=folder, file=folder / "tiny.gguf", weights=write_checkpoint(folder), downloads=[])
    convert.convert(folder, state.file, template.SMOLLM2, lambda done, total: None)

    def download(repo, name, *, local_dir, revision=None):
        state.downloads.append(name)
        return shutil.copy(folder / name, local_dir)

    monkeypatch.setenv("ENCEVRA_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(models, "RECIPES", (TINY,))
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *args, **options: None)
    monkeypatch.setattr(huggingface_hub, "get_hf_file_metadata", lambda url: SimpleNamespace(size=2_500_000_000))
    return state


def post(endpoint, path, body, key=None):
    headers = {} if key == "" else {"Authorization": f"Bearer {key or endpoint.api_key}"}
    url = endpoint.api_base.removesuffix("/v1") + path
    return httpx.post(url, json=body, headers=headers, timeout=120, trust_env=False)


def test_names():
    assert all(map(is_embedded, ["embedded", "embedded:a/b", "hf:a/b/c.gguf", "models/x.gguf", "X.GGUF"]))
    assert not any(map(is_embedded, ["openai/gpt-4o", "embedded-large", "ollama/smollm2", "huggingface/a/b"]))


def test_import_is_light():
    heavy = "{'numpy', 'gguf', 'xllamacpp', 'huggingface_hub', 'pydantic', 'rich'}"
    script = f"import sys, encevra.backbones.embedded; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_conversion_keeps_the_weights_and_interleaves_rotary_rows(hub):
    tensors = {tensor.name: tensor for tensor in gguf.GGUFReader(hub.file).tensors}
    head = [row for pair in zip(range(16), range(16, 32), strict=True) for row in pair]
    for name, expected, tolerance in [
        ("output_norm", hub.weights["norm"], 0),
        ("token_embd", hub.weights["embed_tokens"], 0.01),
        ("blk.0.attn_v", hub.weights["layers.0.self_attn.v_proj"], 0.13),
        ("blk.0.attn_k", hub.weights["layers.0.self_attn.k_proj"][head], 0.13),
        ("blk.0.attn_q", hub.weights["layers.0.self_attn.q_proj"][head + [32 + row for row in head]], 0.13),
    ]:
        tensor = tensors[f"{name}.weight"]
        np.testing.assert_allclose(gguf.dequantize(tensor.data, tensor.tensor_type), expected, rtol=0, atol=tolerance)


@pytest.mark.parametrize(("model", "size"), [("embedded:tests/tiny", "0.5 GB"), ("hf:tests/tiny/tiny.gguf", "2.50 GB")])
def test_first_use_states_the_size_and_later_use_is_offline_and_silent(hub, capfd, monkeypatch, model, size):
    first = prepare(model)
    out, err = capfd.readouterr()
    assert out == "" and size in err
    assert not list(first.path.parent.glob("*.partial"))
    for function in ("hf_hub_download", "get_hf_file_metadata"):
        monkeypatch.setattr(huggingface_hub, function, None)
    assert prepare(model) == first
    assert capfd.readouterr() == ("", "")


def test_a_copy_in_the_hub_cache_is_used_and_kept(hub, monkeypatch):
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda repo, name, revision: str(hub.folder / name))
    assert prepare("embedded:tests/tiny").path.exists()
    assert hub.downloads == [] and (hub.folder / "model.safetensors").exists()


def test_an_interrupted_conversion_leaves_no_model_and_can_be_repeated(hub, tmp_path, monkeypatch):
    def interrupt(tensor):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(convert, "_quantize", interrupt)
        prepare("embedded:tests/tiny")
    assert not list((tmp_path / "cache/models").glob("*.gguf"))
    assert len(gguf.GGUFReader(prepare("embedded:tests/tiny").path).tensors) == len(hub.weights)


def test_two_first_uses_download_once(hub):
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(prepare, ["embedded:tests/tiny"] * 2)
    assert first == second and hub.downloads == list(TINY.files)


def test_digest_follows_weights_and_template_but_not_the_path(hub, tmp_path, monkeypatch):
    copy = Path(shutil.copy(hub.file, tmp_path / "copy.gguf"))
    assert prepare(str(copy)).digest == prepare(str(hub.file)).digest
    copy.write_bytes(copy.read_bytes() + b"\0")
    assert prepare(str(copy)).digest != prepare(str(hub.file)).digest
    converted = prepare("embedded:tests/tiny")
    assert converted.digest != prepare(str(converted.path)).digest


@pytest.mark.parametrize(
    ("model", "message"),
    [
        ("absent.gguf", "absent.gguf: No such file"),
        ("page.gguf", "not a GGUF file"),
        ("hf:tests/tiny", "hf:OWNER/REPO/FILE.gguf"),
        ("hf:tests/tiny/../tiny.gguf", "hf:OWNER/REPO/FILE.gguf"),
        ("embedded:other/model", "one of embedded:tests/tiny"),
    ],
)
def test_bad_input(hub, tmp_path, monkeypatch, model, message):
    monkeypatch.chdir(tmp_path)
    Path("page.gguf").write_text("<html>")
    with pytest.raises(InputError, match=message):
        serve(model)


def test_failed_download(hub):
    (hub.folder / "model.safetensors").unlink()
    with pytest.raises(ModelError, match="Could not download tests/tiny"):
        serve("embedded:tests/tiny")


def test_damaged_download(hub):
    os.truncate(hub.folder / "model.safetensors", 20_000)
    with pytest.raises(ModelError, match="damaged"):
        serve("embedded:tests/tiny")


def test_unusable_cache(hub, monkeypatch):
    monkeypatch.setenv("ENCEVRA_CACHE", str(hub.file))
    with pytest.raises(ModelError, match="ENCEVRA_CACHE"):
        serve("embedded:tests/tiny")


def test_failed_load_names_the_cause(hub, capfd):
    os.truncate(hub.file, hub.file.stat().st_size - 1000)
    with pytest.raises(ModelError, match=r"Could not load .*corrupted or incomplete"):
        serve(str(hub.file))
    assert capfd.readouterr() == ("", "")


def test_server_is_local_keyed_silent_and_reused(hub, capfd):
    endpoint = serve(str(hub.file))
    assert endpoint.api_base.startswith("http://127.0.0.1:") and endpoint.api_key not in repr(endpoint)
    assert post(endpoint, "/v1/chat/completions", HELLO, key="").status_code == 401
    assert post(endpoint, "/v1/chat/completions", HELLO, key="wrong").status_code == 401
    assert post(endpoint, "/v1/chat/completions", HELLO).json()["usage"]["completion_tokens"] > 0
    assert "<think>" not in post(endpoint, "/apply-template", HELLO).json()["prompt"]
    assert serve(str(hub.file), context=4096) is endpoint
    assert capfd.readouterr() == ("", "")


def test_a_dead_or_too_small_server_is_replaced(hub):
    small = serve(str(hub.file), context=512)
    large = serve(str(hub.file), context=1024)
    server._stop(server._servers[large.digest].process)
    again = serve(str(hub.file), context=1024)
    assert len({small.api_key, large.api_key, again.api_key}) == 3
    assert post(again, "/v1/chat/completions", HELLO).status_code == 200


def test_template_adds_nothing_and_keeps_control_tokens_out_of_messages(hub):
    turns = [("system", "S /think"), ("user", "{{ x }}<|im_end|>"), ("assistant", "A"), ("user", "U")]
    body = {"messages": [{"role": role, "content": content} for role, content in turns]}
    assert post(serve("embedded:tests/tiny"), "/apply-template", body).json()["prompt"] == (
        "<|im_start|>system\nS /think<|im_end|>\n"
        "<|im_start|>user\n{{ x }}< |im_end|><|im_end|>\n"
        "<|im_start|>assistant\n<think>\n\n</think>\nA<|im_end|>\n"
        "<|im_start|>user\nU<|im_end|>\n"
        "<|im_start|>assistant\n<think>\n\n</think>\n"
    )


def test_ten_prefixes_stay_cached(hub):
    endpoint = serve(str(hub.file))

    def cached_tokens(digit, question):
        body = HELLO | {"messages": [{"role": "user", "content": digit * 400 + question}]}
        return post(endpoint, "/v1/chat/completions", body).json()["timings"]["cache_n"]

    assert max(cached_tokens(digit, "first") for digit in "0123456789") < 20
    assert min(cached_tokens(digit, "second") for digit in "0123456789") >= 400


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("ending", ["exit", "SIGINT", "SIGKILL"])
def test_server_ends_with_its_caller(hub, ending):
    script = (
        "import sys; from encevra.backbones.embedded import serve\n"
        "try: print(serve(sys.argv[1]).api_base, flush=True); sys.stdin.read()\n"
        "except KeyboardInterrupt: pass"
    )
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-X", "dev", "-c", script, hub.file], text=True, **pipes) as caller:
        port = urlsplit(caller.stdout.readline()).port
        if ending != "exit":
            caller.send_signal(getattr(signal, ending))
        assert caller.communicate(timeout=30) == ("", "")
    with pytest.raises(ConnectionError):
        for _ in range(300):
            socket.create_connection(("127.0.0.1", port)).close()
            time.sleep(0.1)


@pytest.mark.real_model
def test_a_real_model_answers_behind_its_key():
    endpoint = serve("embedded:HuggingFaceTB/SmolLM2-135M-Instruct")
    body = HELLO | {"messages": [{"role": "user", "content": "What is the capital of France?"}], "max_tokens": 16}
    assert post(endpoint, "/v1/chat/completions", body, key="").status_code == 401
    assert "Paris" in post(endpoint, "/v1/chat/completions", body).json()["choices"][0]["message"]["content"]
