"""How right and how quick `check` is: on a scope with labelled cases, and on a long list.

    python benchmarks/scopes.py [SCOPE CASES]

CASES is JSON Lines, each with `id`, `facts` and `expect`. With no arguments, the cases are the examples of the scopes
in tests/logic/scopes. Times are CPU, and include the working and the reasons.
"""

import argparse
import json
import statistics
import time
from collections.abc import Mapping
from pathlib import Path

import encevra
from encevra.api.check import Worked, load_scope
from encevra.logic.scope import HOLD, Scope

SAMPLES = Path(__file__).parents[1] / "tests" / "logic" / "scopes"
ROWS = 5_000


def timed(scope: Scope, facts: Mapping[str, object]) -> tuple[Worked, float]:
    start = time.process_time()
    result = encevra.check(scope, facts, closed=True)
    return result, (time.process_time() - start) * 1000


def labelled(cases: list[tuple[str, Scope, Mapping[str, object], object]]) -> None:
    right, times = 0, []
    for name, scope, facts, expected in cases:
        result, milliseconds = timed(scope, facts)
        times.append(milliseconds)
        answer = HOLD if result.decision is None else result.decision
        right += answer == expected
        if answer != expected:
            print(f"{name}: {answer}, labelled {expected}")
    middle, mean = statistics.median(times), statistics.mean(times)
    print(f"{right} of {len(cases)} right; ms a case: median {middle:.1f}, mean {mean:.1f}, most {max(times):.1f}")


def long_lists() -> None:
    scope = load_scope(SAMPLES / "per-night-cap.yaml")
    rows = [{"room": f"{90 + place % 200}.50"} for place in range(ROWS)]
    cases = {
        "all known": rows,
        "one cell unknown": [*rows[1:], {}],
        "more may follow": {"rows": rows, "complete": False},
        "every cell unknown": [{}] * ROWS,
    }
    for name, nights in cases.items():
        result, milliseconds = timed(scope, {"nights": nights})
        print(f"{ROWS:,} rows, {name}: {result.status} in {milliseconds:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description="Score and time `check`.")
    parser.add_argument("scope", type=Path, nargs="?")
    parser.add_argument("cases", type=Path, nargs="?")
    options = parser.parse_args()
    encevra.check({"variables": {"loaded": "bool"}, "decision": "loaded"})  # Z3 loads once, outside the times.
    if options.cases:
        scope, rows = load_scope(options.scope), map(json.loads, options.cases.read_text().splitlines())
        labelled([(row["id"], scope, row["facts"], row["expect"]) for row in rows])
        return
    scopes = {path.stem: load_scope(path) for path in sorted(SAMPLES.glob("*.yaml"))}
    labelled([(name, scope, each.facts, each.expect) for name, scope in scopes.items() for each in scope.examples])
    long_lists()


if __name__ == "__main__":
    main()
