"""Start one server for each model, and keep it until this process ends."""

import atexit
import json
import os
import secrets
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from encevra.errors import ModelError


@dataclass(frozen=True)
class Endpoint:
    api_base: str
    api_key: str = field(repr=False)
    digest: str
    """Identifies the weights and the chat template, wherever the file lies."""


@dataclass(frozen=True)
class _Server:
    process: subprocess.Popen[bytes]
    endpoint: Endpoint
    context: int


_servers: dict[str, _Server] = {}
_starting = threading.Lock()


def serve(model: str, *, context: int = 8192) -> Endpoint:
    """Return the address of `model`, after fetching, converting and loading it if need be.

    A running server is reused. It is replaced only if it has died or its context is too small.
    """
    from encevra.backbones.embedded.prepare import prepare

    with _starting:
        weights = prepare(model)
        if running := _servers.get(weights.digest):
            if running.process.poll() is None and running.context >= context:
                return running.endpoint
            _stop(running.process)
        api_key = secrets.token_urlsafe(32)
        process, address = _start(weights.path, weights.template, context, api_key)
        endpoint = Endpoint(f"{address}/v1", api_key, weights.digest)
        _servers[weights.digest] = _Server(process, endpoint, context)
        return endpoint


def _start(weights: Path, template: str, context: int, api_key: str) -> tuple[subprocess.Popen[bytes], str]:
    settings = {
        "weights": str(weights),
        "template": template,
        "context": context,
        "threads": _usable_cores(),
        "api_key": api_key,
    }
    with tempfile.TemporaryFile() as log:
        # -P keeps this folder off the worker's import path. Its own session keeps the terminal's Ctrl-C from
        # failing a request before the caller has seen the interrupt.
        process = subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            bufsize=0,
            start_new_session=True,
        )
        atexit.register(_stop, process)
        assert process.stdin and process.stdout
        with suppress(BrokenPipeError):  # the worker has died, and its log says why
            process.stdin.write(json.dumps(settings).encode() + b"\n")
        with process.stdout:
            address = process.stdout.readline().decode().strip()
        if not address:
            process.wait()
            _stop(process)
            log.seek(0)
            cause = _cause(log.read().decode(errors="replace"), process.returncode)
            raise ModelError(f"Could not load {weights}: {cause}")
    return process, address


def _stop(process: subprocess.Popen[bytes]) -> None:
    with process:
        process.kill()


def _cause(log: str, exit_status: int) -> str:
    """llama.cpp's first error names the cause; in a Python traceback the last line does."""
    for line in log.split("\n"):
        clock, _, error = line.partition(" E ")
        if error and clock.replace(".", "").isdecimal():
            return error
    last_line = log.strip().rpartition("\n")[2]
    return last_line or f"the server ended with status {exit_status}; it may have run out of memory"


def _usable_cores() -> int:
    """Threads beyond the cores that a container or an affinity mask allows slow llama.cpp down many times."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    with suppress(OSError, ValueError):  # no such file, or a quota of "max"
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        cores = min(cores, max(1, quota // period))
    return cores
