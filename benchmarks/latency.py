"""Wall time against a slow provider, as a multiple of the limit that its latency sets.

python benchmarks/latency.py [--episodes 1000] [--delay 1] [--concurrency 50]
"""

import argparse
import tempfile
import time

from mock_provider import MODEL, provider, rehearse

import encevra
from encevra.study.run import open_run

STUDY = {"suite": "dev", "limit": 10}
EPISODES_A_REPEAT = 40
TARGET = 1.15


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=1000)
    parser.add_argument("--delay", type=float, default=1, help="seconds a call")
    parser.add_argument("--concurrency", type=int, default=50)
    arguments = parser.parse_args()
    options = {"repeats": max(1, arguments.episodes // EPISODES_A_REPEAT), "concurrency": arguments.concurrency}
    with provider(rehearse(**STUDY), delay=arguments.delay) as server, tempfile.TemporaryDirectory() as folder:
        started = time.time()
        encevra.compare(**STUDY, **options, model=MODEL, api_base=server.api_base, out=folder)
        ended, stats = time.time(), server.stats()
        with open_run(folder) as run:
            attempts = [result.usage.attempts for result in run.results()]

    # No runner beats a provider that is always full, or the calls of one episode made in turn.
    limit = arguments.delay * max(stats["requests"] / arguments.concurrency, max(attempts))
    print(f"{len(attempts):,} episodes, {stats['requests']:,} requests, at most {stats['most_at_once']} at once")
    print(f"limit set by latency: {limit:.1f} s")
    for name, seconds in (
        ("first request to last reply", stats["last"] - stats["first"]),
        ("whole call, with LiteLLM's import, the gate and the report", ended - started),
    ):
        print(f"{name}: {seconds:.1f} s, {seconds / limit:.2f} times the limit (target {TARGET})")


if __name__ == "__main__":
    main()
