import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from fake_providers import KEY, LOCAL, Say, chat_completion, error
from fake_providers import wire as wire

from encevra.backbones.profile import profile_for

BASKET = '{"items": [{"fruit": "pear", "count": 3}]}'


def capable(body):
    prompt = body["messages"][-1]["content"]
    if "tools" in body:
        return Say(tool=("add", {"fruit": "pear", "count": 3}))
    logprobs = {"yes": -0.1} if body.get("logprobs") else {}
    return Say(BASKET if "basket" in prompt else "yes", read=len(prompt) // 4, logprobs=logprobs)


def limited(body):
    prompt = body["messages"][-1]["content"]
    if {"tools", "response_format", "logprobs"} & body.keys():
        return error(400, "This server cannot do that.")
    return Say(BASKET if "basket" in prompt else "yes", read=min(2048, len(prompt) // 4))


def test_a_limited_server_gets_a_profile_that_can_be_saved(wire, cli, tmp_path):
    wire.answer = limited
    status, out, _ = cli("doctor", "--model", "openai/small", "--api-base", LOCAL)
    assert status == 0
    assert "cut 6,000 tokens to 2,048" in out
    (tmp_path / "small.yaml").write_text(out.partition("in a study):\n")[2])
    profile = profile_for(tmp_path / "small.yaml")
    assert (profile.schemas, profile.tools, profile.logprobs, profile.context) == ("prompt", False, False, 2048)
    assert (profile.model, profile.api_base) == ("openai/small", LOCAL)


def test_missing_usage_and_thinking_are_reported(wire, cli):
    wire.answer = lambda body: Say("<think>Hm.</think>yes", usage=False)
    diagnosis = json.loads(cli("doctor", "--model", "openai/small", "--api-base", LOCAL, "--json")[1])
    assert [check["name"] for check in diagnosis["checks"] if check["works"]] == ["replies"]
    assert diagnosis["profile"]["thinking_tokens"] > 0


def test_a_bad_key_is_one_message(wire, cli):
    wire.answer = lambda body: error(401, f"Wrong key {KEY}")
    status, out, err = cli("doctor", "--model", "gpt-4.1-mini")
    assert (status, out, err.count("\n")) == (3, "", 1)
    assert "Wrong key" in err
    assert KEY not in err


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.paths.append(self.path)
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        reply = json.dumps(chat_completion(capable(body))).encode()
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as httpd:
        httpd.paths = []
        threading.Thread(target=httpd.serve_forever, args=(0.01,), daemon=True).start()
        yield httpd
        httpd.shutdown()


# Any other connection or name look-up ends the process before it is made.
WATCHED = """
import os, sys
def watch(event, arguments):
    address = {"socket.connect": arguments[1:2], "socket.getaddrinfo": [arguments[:2]]}.get(event)
    if address and tuple(address[0]) != ("127.0.0.1", int(sys.argv[1])):
        os.write(2, repr(address).encode())
        os._exit(9)
sys.addaudithook(watch)
from encevra.cli import main
main(["doctor", "--model", "openai/small", "--api-base", f"http://127.0.0.1:{sys.argv[1]}/v1", "--json"])
"""


def test_nothing_goes_online_but_the_models_calls(server, tmp_path):
    """With no key, no caches and a proxy set. A call through the proxy would carry a whole address as its path."""
    port = str(server.server_port)
    environment = {"PATH": os.environ["PATH"], "HOME": tmp_path, "TMPDIR": tmp_path}
    environment["HTTP_PROXY"] = f"http://127.0.0.1:{port}"
    done = subprocess.run([sys.executable, "-c", WATCHED, port], env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    diagnosis = json.loads(done.stdout)
    assert all(check["works"] for check in diagnosis["checks"])
    assert diagnosis["profile"]["logprobs"]
    assert server.paths == ["/v1/chat/completions"] * diagnosis["bill"]["attempts"]
