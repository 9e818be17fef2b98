"""The solver on QuestBench's Logic-Q: does `settling` hold the gold questions, and how long does `check` take?

    python benchmarks/logic_q.py simplelogic_heldout_1k.csv

QuestBench is by Li, Kim and Wang (2025, arXiv 2503.22674), under CC BY 4.0.
"""

import argparse
import ast
import csv
import statistics
import sys
import time
from pathlib import Path

import encevra


def names(cell: str) -> set[str]:
    return {name.replace("-", "_") for name in ast.literal_eval(cell)}


def read_row(row: dict[str, str]) -> tuple[dict[str, object], dict[str, bool], set[str]]:
    """A scope, its facts and the gold questions. Each rule is a clause, and the goal itself cannot be asked."""
    clauses = [[term.replace("-", "_") for term in clause] for clause in ast.literal_eval(row["rules"])]
    goal, askable = row["goal"].replace("-", "_"), names(row["all_valid_qs"])
    facts = dict.fromkeys(names(row["known_facts"]), True) | dict.fromkeys(names(row["known_untrue_facts"]), False)
    used = {term.removeprefix("not ") for clause in clauses for term in clause} | {goal, *facts}
    scope: dict[str, object] = {
        "variables": {name: {"type": "bool", "askable": name in askable and name != goal} for name in sorted(used)},
        "constraints": [" or ".join(clause) for clause in clauses],
        "decision": goal,
    }
    return scope, facts, names(row["gt_qs"]) & askable


def main() -> None:
    parser = argparse.ArgumentParser(description="Check and time the solver on Logic-Q.")
    parser.add_argument("path", type=Path, help="simplelogic_heldout_1k.csv, or the folder that holds it")
    path = parser.parse_args().path
    csv.field_size_limit(10**8)
    with (path / "simplelogic_heldout_1k.csv" if path.is_dir() else path).open(newline="", encoding="utf-8") as file:
        rows = [read_row(row) for row in csv.DictReader(file)]
    contained = further = 0
    building, checking = [], []
    for data, facts, gold in rows:
        start = time.process_time()
        scope = encevra.Scope.model_validate(data)
        built = time.process_time()
        result = encevra.check(scope, facts)
        building.append(1000 * (built - start))
        checking.append(1000 * (time.process_time() - built))
        contained += result.status == "witnessed_gap" and gold <= set(result.settling)
        further += gold < set(result.settling)
    print(f"settling contains the gold questions: {contained} of {len(rows)} rows ({further} have more)")
    slow = statistics.quantiles(checking, n=20)[-1]
    print(f"check, CPU ms a row: median {statistics.median(checking):.1f}, 95th percentile {slow:.1f}")
    print(f"validating the scope first, CPU ms a row: median {statistics.median(building):.1f}")
    sys.exit(contained < len(rows))


if __name__ == "__main__":
    main()
