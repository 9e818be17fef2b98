"""Wall time of `encevra decide` on a one-page case, from start to exit, with the embedded model as shipped.

python benchmarks/one_page.py

Run `encevra doctor` first, so that the model's download is not timed. The right verdict is PASS.
"""

import json
import subprocess
import sys
import time
from pathlib import Path

CASE = Path(__file__).with_name("one_page")
COMMAND = [sys.executable, "-m", "encevra", "decide", "Will the council pay Imani Okoro's course fees?", "--json"]
SOURCES = ["--rules", CASE / "policy.txt", "--records", CASE / "records"]

for name, options, target in (("decide", [], 120), ("decide --scope", ["--scope", CASE / "scope.yaml"], 45)):
    started = time.monotonic()
    decision = json.loads(subprocess.run([*COMMAND, *SOURCES, *options], stdout=subprocess.PIPE, check=True).stdout)
    seconds, usage = time.monotonic() - started, decision["usage"]
    print(
        f"{name}: {seconds:.0f} s, {seconds / target:.2f} of the target; {decision['verdict']}, "
        f"{usage['charged_tokens']:,} tokens in {usage['attempts']} calls"
    )
