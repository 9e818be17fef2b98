"""Run a study against a server that fails a fifth of its requests, and account for every episode and attempt.

python benchmarks/flaky_provider.py [--episodes 2000]
"""

import argparse
import io
import os
import secrets
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from mock_provider import FAULTS, MODEL, provider, rehearse
from rich.console import Console

import encevra
from encevra.backbones.profile import Profile
from encevra.study.run import open_run

STUDY = {"suite": "dev", "limit": 10}
EPISODES_A_REPEAT = 40


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=2000)
    parser.add_argument("--timeout", type=float, default=5, help="seconds before a hung request is given up")
    arguments = parser.parse_args()
    repeats = max(1, arguments.episodes // EPISODES_A_REPEAT)
    key = os.environ["MOCK_KEY"] = f"sk-{secrets.token_hex(16)}"
    printed = io.StringIO()
    with provider(rehearse(**STUDY), fault_share=0.2) as server, tempfile.TemporaryDirectory() as folder:
        model = Profile(model=MODEL, api_base=server.api_base, key_env="MOCK_KEY", timeout=arguments.timeout)
        started = time.monotonic()
        summary = encevra.compare(**STUDY, repeats=repeats, model=model, out=folder, console=Console(file=printed))
        seconds, stats = time.monotonic() - started, server.stats()
        with open_run(folder) as run:
            results = list(run.results())
            stored = "".join(
                transcript.model_dump_json() for each in results if (transcript := run.transcript(each.episode))
            )
        written = [path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()]

    bill = summary.bill
    print(f"{len(results):,} episodes in {seconds:.0f} s: {dict(Counter(each.stop_reason for each in results))}")
    print(f"server: {stats['requests']:,} requests, with faults { ({name: stats[name] for name in FAULTS}) }")
    print(f"bill: {bill.attempts:,} attempts and {bill.tokens:,} tokens; spend unknown for {bill.unknown:,} attempts")
    print(f"largest charge: {max(each.usage.charged_tokens for each in results):,} tokens")
    checks = {
        "every episode ended with a verdict": all(each.verdict for each in results),
        "none is over its ceiling": all(each.usage.charged_tokens <= each.token_ceiling for each in results),
        "attempts equal the server's requests": bill.attempts == stats["requests"],
        "tokens equal those that the server reported": bill.tokens == stats["tokens"],
        "the unknown attempts are the hangs and the replies without usage": bill.unknown
        == stats["hang"] + stats["no_usage"],
        "the collection gate passed": all(check.passed for check in summary.gate),
        "the echoed key is in no output or file": not any(
            key.encode() in data for data in (*written, stored.encode(), printed.getvalue().encode())
        ),
    }
    for name, passed in checks.items():
        print("ok    " if passed else "FAILED", name)
    sys.exit(not all(checks.values()))


if __name__ == "__main__":
    main()
