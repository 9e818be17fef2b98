"""Memory and rate over many scripted episodes, and the time that their report takes.

python benchmarks/scale.py [--episodes 100000] [--out DIR]
"""

import argparse
import asyncio
import resource
import subprocess
import sys
import tempfile
import time
from collections import deque
from itertools import pairwise
from pathlib import Path

from mock_provider import scripted_agent

import encevra
from encevra.study.run import STORE, find_run
from encevra.testing import Scripted

STUDY = {"suite": "dev", "limit": 10}
EPISODES_A_REPEAT = 40
PARTS = 5


def peak_megabytes(who=resource.RUSAGE_SELF):
    return resource.getrusage(who).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


async def measure(folder, repeats):
    """Run the study, and note the clocks and the memory at even steps through it."""
    backbone = Scripted(scripted_agent())
    backbone.requests = deque(maxlen=0)  # a test's list of every request would be most of the memory
    task = asyncio.create_task(
        encevra.compare_async(**STUDY, repeats=repeats, model=backbone, out=folder, report=False)
    )
    marks = []
    while not (await asyncio.wait([task], timeout=1))[0]:
        if run := find_run(folder):
            with run:
                if done := run.episodes.count(final=True):
                    marks.append((done, time.monotonic(), time.process_time(), peak_megabytes()))
    ends = {round(part * (len(marks) - 1) / PARTS) for part in range(PARTS + 1)}
    return task.result(), [mark for number, mark in enumerate(marks) if number in ends]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=100_000)
    parser.add_argument("--out", type=Path, help="a new folder in which to keep the run and its report")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.out or Path(scratch)
        started, cpu = time.monotonic(), time.process_time()
        summary, marks = asyncio.run(measure(folder, max(1, arguments.episodes // EPISODES_A_REPEAT)))
        seconds, cpu = time.monotonic() - started, time.process_time() - cpu
        for before, after in pairwise(marks):
            episodes, wall, used = (after[index] - before[index] for index in range(3))
            print(
                f"to episode {after[0]:>7,}: {episodes / wall:6.1f} a second, "
                f"{1000 * used / max(1, episodes):5.1f} ms CPU each, peak {after[3]:,.0f} MB"
            )
        print(
            f"{summary.episodes:,} episodes with the gate and summary: {seconds:,.0f} s, "
            f"{1000 * cpu / summary.episodes:.1f} ms CPU each, peak {peak_megabytes():,.0f} MB (target 1,000), "
            f"store {(folder / STORE).stat().st_size / 1e6:,.0f} MB"
        )
        started = time.monotonic()
        subprocess.run([sys.executable, "-m", "encevra", "report", folder], check=True, stdout=subprocess.DEVNULL)
        print(
            f"report: {time.monotonic() - started:.1f} s (target 30), "
            f"page {(folder / 'report.html').stat().st_size / 1e6:.1f} MB"
        )


if __name__ == "__main__":
    main()
