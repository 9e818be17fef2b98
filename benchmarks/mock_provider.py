"""An OpenAI-compatible server on loopback, in its own process, for the benchmarks.

It replays what the scripted agent of the tests says to each prompt, after a delay or with faults:

    with provider(rehearse(suite="pilot"), delay=1) as server:
        encevra.compare(suite="pilot", model=MODEL, api_base=server.api_base)
"""

import asyncio
import hashlib
import json
import random
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

MODEL = "openai/mock"
FAULTS = ("429", "500", "hang", "cut_off", "no_usage")
HANG_SECONDS = 600
ANY = "*"
"""In a script, the reply to every prompt that has none of its own."""


def scripted_agent():
    sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
    from scripted_agent import plausible

    return plausible


def prompt_key(messages):
    """The same whether or not consecutive user messages have been joined."""
    return hashlib.sha256("\n\n".join(each.get("content") or "" for each in messages).encode()).hexdigest()


def rehearse(**options):
    """Run a study once on the scripted agent, and return its reply to each prompt."""
    import encevra
    from encevra.testing import Scripted

    script = {}

    class Recorder(Scripted):
        async def send(self, request):
            completion = await super().send(request)
            script[prompt_key(request.messages)] = completion.reply.message
            return completion

    with tempfile.TemporaryDirectory() as folder:
        backbone = Recorder(scripted_agent(), schemas="grammar", logprobs=False)
        encevra.compare(**options, model=backbone, out=folder, report=False)
    return script


@dataclass
class Server:
    api_base: str

    def stats(self):
        """Counts of requests, reported tokens and each fault; the most at once; and when it first and last worked."""
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{self.api_base}/stats") as reply:
            return Counter(json.load(reply))


@contextmanager
def provider(script, delay=0.0, fault_share=0.0, seed=0):
    """Its errors echo the caller's key, as some real providers' do."""
    with subprocess.Popen(
        [sys.executable, __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as child:
        try:
            print(json.dumps([script, delay, fault_share, seed]), file=child.stdin, flush=True)
            yield Server(f"http://127.0.0.1:{int(child.stdout.readline())}/v1")
        finally:
            child.kill()


async def serve(script, delay, fault_share, seed):
    from aiohttp import web

    stats, dice = Counter(), random.Random(seed)

    async def answer(request):
        body = await request.json()
        fault = dice.choice(FAULTS) if dice.random() < fault_share else "sound"
        stats.update(["requests", fault])
        if fault in ("429", "500"):
            error = {"error": {"message": f"Failed for {request.headers.get('Authorization')}", "type": "mock"}}
            return web.json_response(error, status=int(fault), headers={"Retry-After": "0"})
        await asyncio.sleep(HANG_SECONDS if fault == "hang" else delay)
        messages = body["messages"]
        # A re-ask only adds turns, so it gets the reply to the prompt that it began with.
        keys = [*(prompt_key(messages[:end]) for end in range(len(messages), 0, -1)), ANY]
        if (message := next((script[key] for key in keys if key in script), None)) is None:
            stats["unscripted"] += 1
            return web.json_response({"error": {"message": "The script has no reply to this prompt."}}, status=400)
        if fault == "cut_off":
            message = {"role": "assistant", "content": (message.get("content") or '{"verdict": "PASS"}')[:12]}
        read = len(json.dumps([messages, body.get("tools")])) // 5
        written = min(len(json.dumps(message)) // 5, body.get("max_tokens") or body["max_completion_tokens"])
        reason = "length" if fault == "cut_off" else "tool_calls" if message.get("tool_calls") else "stop"
        reply = {"id": "mock", "object": "chat.completion", "created": 0, "model": body["model"]}
        reply["choices"] = [{"index": 0, "message": message, "finish_reason": reason}]
        if fault != "no_usage":
            stats["tokens"] += read + written
            reply["usage"] = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
        return web.json_response(reply)

    async def complete(request):
        stats.setdefault("first", time.time())
        stats["at_once"] += 1
        stats["most_at_once"] = max(stats["most_at_once"], stats["at_once"])
        try:
            return await answer(request)
        finally:
            stats["at_once"] -= 1
            stats["last"] = time.time()

    async def report(_):
        return web.json_response(stats)

    app = web.Application()
    app.add_routes([web.post("/v1/chat/completions", complete), web.get("/v1/stats", report)])
    runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0)
    await runner.setup()
    listener = socket.create_server(("127.0.0.1", 0))
    await web.SockSite(runner, listener, backlog=1024).start()
    print(listener.getsockname()[1], flush=True)
    await asyncio.to_thread(sys.stdin.read)  # ends when the benchmark does, however that ends
    await runner.cleanup()


if __name__ == "__main__":
    asyncio.run(serve(*json.loads(sys.stdin.readline())))
