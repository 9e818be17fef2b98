"""CPU per episode of `encevra compare` against Inspect AI making the same calls to the same mock server.

python benchmarks/overhead.py [--episodes 300] [--concurrency 50] [--runs 1] [--only B0|B3] [--inspect PYTHON]

Each side runs in a process of its own, and the server in a third. A side first imports its libraries and plays a few
other cases; that is its start-up. Then it is timed over the whole job: reading the cases, the calls, scoring, its logs
and its summary. Neither draws an HTML report in that time: Inspect has a separate viewer, and Encevra's is timed apart.
Inspect is handed finished prompts, so it builds none and verifies nothing, while Encevra also certifies each case's
label. Output goes to no terminal, so neither draws a live display. Unless --inspect names a Python that has Inspect,
it is installed into an environment of its own in the user's cache folder.
"""

import argparse
import json
import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from contextvars import ContextVar
from itertools import cycle
from pathlib import Path
from statistics import median

from mock_provider import MODEL, prompt_key, provider, scripted_agent
from platformdirs import user_cache_path

import encevra
from encevra.backbones.turns import turns
from encevra.files import read_yaml
from encevra.testing import Scripted, ToolCall

INSPECT = "0.3.299"
WARM_UP = 5
TARGET = 0.5
SIZE_TOLERANCE = 0.1
JOBS = {
    "An answer, a question and an answer again (B0, direct ledger)": {"conditions": "B0", "ledgers": "direct"},
    "The whole pipeline (B3, record-set ledger)": {"conditions": "B3", "ledgers": "record-set"},
}
SIDES = {"encevra": "Encevra", "default": f"Inspect {INSPECT}", "tuned": "Inspect, tuned"}
CASE = re.compile(r"ref\. (\d+)")


def inspect_python():
    home = user_cache_path("encevra") / f"inspect-{INSPECT}"
    python = home / ("Scripts" if os.name == "nt" else "bin") / "python"
    if not (home / "ready").exists():
        # scripts/ keeps its uv in a folder of its own, inside the environment that it makes.
        folders = [*Path(sys.prefix).glob("uv-*/*"), Path(sys.executable).parent, *os.get_exec_path()]
        if not (found := shutil.which("uv", path=os.pathsep.join(map(str, folders)))):
            sys.exit("Installing Inspect needs uv. Install that, or name a Python that has Inspect with --inspect.")
        uv = [found, "--quiet"]
        subprocess.run([*uv, "venv", "--clear", "--python", sys.executable, home], check=True)
        install = ["pip", "install", "--compile-bytecode", "--python", python, f"inspect-ai=={INSPECT}", "openai"]
        subprocess.run([*uv, *install], check=True)
        (home / "ready").touch()
    return python


def write_suite(path, numbers):
    """The pilot's cases over and over. Each copy's question and documents are its own, so that no cache serves it."""
    pilot = read_yaml(Path(encevra.__file__).parent / "study" / "suites" / "pilot.yaml")
    deals = [(family, deal) for family in pilot["families"] for deal in family["cases"]]
    families = [
        family
        | {
            "name": f"{family['name']}-{number}",
            "question": f"{family['question'][:-1]} (ref. {number})?",
            "documents": {
                name: document | {"text": f"{document['text']} See ref. {number}."}
                for name, document in family["documents"].items()
            },
            "cases": [deal],
        }
        for number, (family, deal) in zip(numbers, cycle(deals))
    ]
    path.write_text("\n".join(json.dumps(family, default=str) for family in families), encoding="utf-8")
    return str(path)


def rehearse(suites, options, folder):
    """The server's script, and each case's calls for Inspect to make."""
    plausible, script, calls = scripted_agent(), {}, [defaultdict(list) for _ in suites]
    case = ContextVar("the case that this episode's prompts last named")

    def reply(request):
        if request.tools and request.messages[-1]["role"] != "tool":
            return ToolCall("ask", {"question": "What else is on file?"})
        return plausible(request)

    class Recorder(Scripted):
        async def send(self, request):
            completion = await super().send(request)
            script[prompt_key(request.messages)] = completion.reply.message
            sent = {"messages": turns(request, marks_cache=False), "max_tokens": request.max_tokens, **request.settings}
            if named := CASE.search(request.text):
                case.set(named[1])
            made[case.get()].append(sent)
            return completion

    for suite, made in zip(suites, calls, strict=True):  # noqa: B007
        backbone = Recorder(reply, schemas="grammar", logprobs=False)
        encevra.compare(suite=suite, **options, model=backbone, out=tempfile.mkdtemp(dir=folder), report=False)
    return script, calls


def children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(side, python, job, script, folder):
    """One side's own clock readings, its whole process's CPU time, and what the server counted."""
    home = Path(tempfile.mkdtemp(dir=folder))
    program = Path(__file__).parent / "overhead_sides" / ("by_encevra.py" if side == "encevra" else "by_inspect.py")
    # Inspect keeps its buffers and traces in the user's data folder.
    environment = os.environ | {"XDG_DATA_HOME": str(home), "OPENAI_API_KEY": "none", "no_proxy": "127.0.0.1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    with provider(script) as server:
        (home / "job.json").write_text(json.dumps(job | {"api_base": server.api_base, "tuned": side == "tuned"}))
        before = children_seconds()
        subprocess.run([python, program], cwd=home, env=environment, stdout=subprocess.DEVNULL, check=True)
        whole, stats = children_seconds() - before, server.stats()
    return json.loads((home / "seconds.json").read_text()) | {"whole": whole} | stats


def show(runs, episodes):
    def middle(side, name):
        return median(run.get(name, 0) for run in runs[side])

    print(
        f"{'':18}{'ms each':>9}{'range':>13}{'start-up':>10}{'report':>8}{'process':>9}{'requests':>10}{'tokens':>11}"
    )
    for side, label in SIDES.items():
        each = [1000 * run["job"] / episodes for run in runs[side]]
        report = f"{middle(side, 'report'):.1f} s" if side == "encevra" else "-"
        print(
            f"{label:18}{median(each):9.1f}{f'{min(each):.1f}-{max(each):.1f}':>13}{middle(side, 'start'):8.1f} s"
            f"{report:>8}{middle(side, 'whole'):7.1f} s{middle(side, 'requests'):10,.0f}{middle(side, 'tokens'):11,.0f}"
        )
    for side in ("default", "tuned"):
        job, whole = (middle("encevra", name) / middle(side, name) for name in ("job", "whole"))
        target = f" (target {TARGET})" if side == "default" else ""
        print(f"Encevra / {SIDES[side]}: {job:.2f} per episode{target}; {whole:.2f} for the whole process")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--episodes", type=int, default=300)
    parser.add_argument("--concurrency", type=int, default=50)
    parser.add_argument("--runs", type=int, default=1, help="of each side, in turn; the median is shown")
    parser.add_argument("--only", choices=[options["conditions"] for options in JOBS.values()])
    parser.add_argument("--inspect", type=Path, metavar="PYTHON")
    arguments = parser.parse_args()
    inspect, episodes = (arguments.inspect or inspect_python()).absolute(), arguments.episodes
    with tempfile.TemporaryDirectory() as folder:
        suites = [
            write_suite(Path(folder, "warm.jsonl"), range(episodes, episodes + WARM_UP)),
            write_suite(Path(folder, "timed.jsonl"), range(episodes)),
        ]
        for title, options in JOBS.items():
            if arguments.only not in (None, options["conditions"]):
                continue
            script, calls = rehearse(suites, options, folder)
            planned = sum(len(made) for cases in calls for made in cases.values())
            print(f"\n{title}: {episodes} episodes of {planned / (episodes + WARM_UP):.1f} calls, ", end="")
            print(f"{arguments.concurrency} at once, CPU time, n = {arguments.runs}")
            runs = defaultdict(list)
            for side in [*SIDES] * arguments.runs:
                job = {"suites": suites, "model": MODEL, **options} if side == "encevra" else {"calls": calls}
                python = sys.executable if side == "encevra" else inspect
                runs[side].append(
                    run := measure(side, python, job | {"concurrency": arguments.concurrency}, script, folder)
                )
                size = run["tokens"] / runs["encevra"][0]["tokens"]
                if run["requests"] != planned or run.get("unscripted") or abs(size - 1) > SIZE_TOLERANCE:
                    sys.exit(f"{SIDES[side]} did not make the {planned:,} calls planned, or not of their size: {run}")
            show(runs, episodes)


if __name__ == "__main__":
    main()
