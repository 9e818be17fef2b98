"""Encevra's side of overhead.py: the command itself, with its progress and summary printed."""

import json
import time
from pathlib import Path

from encevra.cli import main


def seconds(*arguments):
    started = time.process_time()
    try:
        main(list(arguments))
    except SystemExit as ended:
        if ended.code:
            raise
    return time.process_time() - started


job = json.loads(Path("job.json").read_text())
options = [
    f"--{name.replace('_', '-')}={job[name]}" for name in ("model", "api_base", "conditions", "ledgers", "concurrency")
]
warm, timed = job["suites"]
seconds("compare", *options, "--no-report", "--suite", warm, "--out", "warm")
spent = {"start": time.process_time()}
spent["job"] = seconds("compare", *options, "--no-report", "--suite", timed, "--out", "timed")
spent["report"] = seconds("report", "timed")
Path("seconds.json").write_text(json.dumps(spent))
