"""Wall and CPU time of every command and API call that needs no model, on small and large input.

python benchmarks/startup.py [--runs 3] [--only WORD]

Each is a new process with its bytecode compiled, as after an install, and the least of the runs is shown. An API call
is timed with its imports. The runs, verdicts and cases that they read come from a scripted
model. The exit status is 1 if any of them imports a model library.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path

from documents import FORMATS, clauses
from mock_provider import scripted_agent
from overhead import children_seconds, write_suite

import encevra
from encevra.cli import COMMANDS
from encevra.testing import Scripted

TARGET = 0.5
WITH_TARGET = ("--help", "check small.json", "verify small-verdict")
MODEL_LIBRARIES = {"litellm", "openai", "instructor", "pydantic_ai", "tiktoken", "xllamacpp", "huggingface_hub"}
SIZES = {
    "small": {"variables": 3, "lines": 30, "records": 1, "cases": 6, "repeats": 1},
    "large": {"variables": 100, "lines": 15_000, "records": 200, "cases": 240, "repeats": 2},
}
ON_EACH_SIZE = (
    "check {}.json",
    "verify {}-verdict",
    "case show {}-case",
    *(f"read {{}}.{kind}" for kind in ("txt", "md", "pdf", "docx", "xlsx")),
    "suite {}.jsonl",
    "compare --suite {}.jsonl --dry-run",
    "report {}-run",
    "report {}-run --json",
    "export {}-run",
    "export {}-run --resolve closed",
    "encevra.check('{}.json')",
    "encevra.verify('{}-verdict')",
    "encevra.open_case('{}-case').show()",
    "encevra.report_run('{}-run', write=False)",
    "encevra.compare(suite='{}.jsonl', dry_run=True)",
)
JOBS = (
    "--help",
    *(job.format(size) for job in ON_EACH_SIZE for size in SIZES),
    "diagnose",
    "exhibits report exhibits",
    "exhibits queue exhibits",
    *(f"{command} --help" for command in COMMANDS),
)


def scope(count):
    """Any of several pairs: an amount above its threshold, and an approval."""
    variables = {f"v{number}": {"type": "bool" if number % 2 else "number"} for number in range(count)}
    pairs = (f"(v{number} > {number} and v{number + 1})" for number in range(0, count - 1, 2))
    return {"variables": variables, "decision": " or ".join(pairs)}


def prepare(name, size, wanted):
    model = Scripted(scripted_agent())
    Path(f"{name}.json").write_text(json.dumps(scope(size["variables"]) | {"facts": {"v0": 5}}))
    for kind, build in FORMATS.items():
        if f"{name}.{kind}" in wanted:
            Path(f"{name}.{kind}").write_bytes(build(clauses(size["lines"])))
    packet = {
        "rules": encevra.Source(id="rule", text="A purchase above USD 10,000 needs a review."),
        "records": [encevra.Source(id=f"r{n}", text=line) for n, line in enumerate(clauses(size["records"]))],
        "tokens": 200_000,
        "model": model,
    }
    encevra.decide("Is a review needed?", **packet, out=f"{name}-verdict")
    encevra.new_case(f"{name}-case", "Is a review needed?", **packet)
    suite = write_suite(Path(f"{name}.jsonl"), range(size["cases"]))
    if f"{name}-run" in wanted:
        encevra.compare(suite=suite, repeats=size["repeats"], model=model, out=f"{name}-run", report=False)


def run(*arguments):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    wall, cpu = time.monotonic(), children_seconds()
    done = subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(arguments)} failed:\n{done.stdout[-1000:]}{done.stderr[-1000:]}")
    return time.monotonic() - wall, children_seconds() - cpu, done.stderr


def measure(job, runs):
    arguments = ("-c", f"import encevra; {job}") if job.startswith("encevra.") else ("-m", "encevra", *job.split())
    imports = run("-X", "importtime", *arguments)[2]  # This run also compiles what was not yet compiled.
    libraries = MODEL_LIBRARIES & {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    walls, cpus, _ = zip(*(run(*arguments) for _ in range(runs)), strict=True)
    return min(walls), min(cpus), libraries


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", default="", metavar="WORD", help="time only the lines that hold this")
    arguments = parser.parse_args()
    jobs, heavy = [job for job in JOBS if arguments.only in job], False
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        wanted = " ".join(jobs)
        for name, size in SIZES.items():
            if name in wanted:
                print(f"{name}: {', '.join(f'{count:,} {what}' for what, count in size.items())}")
                prepare(name, size, wanted)
        if " exhibits" in wanted:
            encevra.run_exhibits(model=Scripted(lambda _: "no", reading="steps"), out="exhibits")
        print(f"{f'least of {arguments.runs}, in seconds':56}{'wall':>6}{'CPU':>6}")
        for job in jobs:
            wall, cpu, libraries = measure(job, arguments.runs)
            notes = [f"target {TARGET}"] * (job in WITH_TARGET) + [f"imports {each}" for each in sorted(libraries)]
            print(f"{job:56}{wall:6.2f}{cpu:6.2f}  {', '.join(notes)}".rstrip(), flush=True)
            heavy |= bool(libraries)
    sys.exit(heavy)


if __name__ == "__main__":
    main()
