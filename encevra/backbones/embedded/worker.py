"""The server process: llama.cpp's server, alive until its standard input closes.

It reads one line of settings and answers with its address. A process of its own keeps llama.cpp's output and its
aborts away from the caller's, and stops in mid-request when the caller ends, however it ends.
"""

import json
import os
import sys
import threading
from typing import Any

# OpenMP's threads spin while they wait for each other. With any other work on the cores, the default spin makes the
# model some fifty times slower.
os.environ.setdefault("GOMP_SPINCOUNT", "1000")

import xllamacpp

_PROMPT_CACHE_MIB = 1024
_LOG_ERRORS_ONLY = 1


def _parameters(settings: dict[str, Any]) -> Any:
    params = xllamacpp.CommonParams()
    params.model.path = settings["weights"]
    # The weights are repacked for the CPU as they load, so mapping the file would keep them in memory twice.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.model_alias = {"embedded"}
    params.chat_template = settings["template"]
    params.n_ctx = settings["context"]
    params.n_parallel = 1
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = settings["threads"]
    params.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_ENABLED
    params.cache_ram_mib = _PROMPT_CACHE_MIB
    params.hostnames = ["127.0.0.1"]
    params.api_keys = [settings["api_key"]]
    params.ui = params.endpoint_slots = False
    params.offline = True
    params.verbosity = _LOG_ERRORS_ONLY
    return params


def _exit_with_parent() -> None:
    sys.stdin.read()
    os._exit(0)


def main() -> None:
    settings = json.loads(sys.stdin.readline())
    answer = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    watcher = threading.Thread(target=_exit_with_parent, daemon=True)
    watcher.start()
    server = xllamacpp.Server(_parameters(settings))
    print(server.listening_address, file=answer, flush=True)
    watcher.join()


if __name__ == "__main__":
    main()
