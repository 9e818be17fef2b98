"""Time and memory of `encevra batch --rows` with a reviewed scope and no model: python benchmarks/rows.py [ROWS]

Each run is the real command in a new process. Every verdict is compared with the policy worked out in plain Python.
"""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path
from typing import Any

import openpyxl

SCOPE = """variables:
  spent_on: {type: date, text: the date of the expense}
  submitted: {type: date, text: the date of the claim}
  kind: {type: enum, values: [hotel, meal, taxi]}
  nights: {type: int, min: 1}
  amount: {type: number, unit: GBP, min: 0}
  receipt: {type: bool, text: there is a receipt}
  approved: {type: bool, text: a director approved it}
  capped:
    type: number
    unit: GBP
    equals: min(amount, 180 * nights) if kind == "hotel" else min(amount, 40) if kind == "meal" else amount
decision: capped if submitted - spent_on <= 30 and (receipt or amount <= 25) and (approved or amount <= 500) else 0
"""
HEADER = ["Claim", "Spent on", "Submitted", "Kind", "Nights", "Amount", "Receipt", "Approved"]


def claim(number: int, draw: random.Random) -> tuple[list[Any], str]:
    """A row and its right answer."""
    kind, nights = draw.choice(["hotel", "meal", "taxi"]), draw.randint(1, 5)
    spent, wait = date(2026, 1, 1) + timedelta(draw.randrange(365)), draw.randrange(35)
    amount = Decimal(draw.randrange(500, 70_000)) / 100
    receipt, approved = draw.choice("YYYYYYYYYN"), draw.choice(["Y", "N", None, None])
    cells = [f"C{number}", spent, spent + timedelta(wait), kind, nights if kind == "hotel" else None, amount]
    if wait > 30 or (receipt == "N" and amount > 25) or (approved == "N" and amount > 500):
        right = "0"
    elif approved is None and amount > 500:
        right = "HOLD"
    else:
        right = f"{min(amount, Decimal({'hotel': 180 * nights, 'meal': 40}.get(kind, amount))).normalize():f}"
    return [*cells, receipt, approved], right


def measure(label: str, sheet: Path, right: list[str]) -> None:
    out = sheet.parent / sheet.suffix[1:]
    options = ["--rows", "--question", "How much is payable?", "--scope", str(sheet.parent / "scope.yaml")]
    command, start = [sys.executable, "-m", "encevra", "batch", str(sheet), *options, "--out", str(out)], time.time()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        said = process.stdout.read() if process.stdout else ""
        usage = os.wait4(process.pid, 0)[2]
    with (out / "verdicts.csv").open(encoding="utf-8-sig", newline="") as stream:
        wrong = sum(
            (row["value"] or row["verdict"]) != it for row, it in zip(csv.DictReader(stream), right, strict=True)
        )
    disk = sum(path.stat().st_size for path in out.iterdir()) / 1e6
    print(
        f"{label}: {usage.ru_utime + usage.ru_stime:.1f} s CPU, {time.time() - start:.1f} s wall, "
        f"{usage.ru_maxrss / 1e3:.0f} MB peak, {disk:.0f} MB on disk, {wrong} wrong, no call: {' in 0 calls' in said}"
    )


def main(count: int) -> None:
    draw = random.Random(0)
    claims = [claim(number, draw) for number in range(count)]
    rows, right = [HEADER, *(cells for cells, _ in claims)], [answer for _, answer in claims]
    print(f"{count:,} rows, of which {right.count('HOLD'):,} are HOLD and {right.count('0'):,} are zero")
    with tempfile.TemporaryDirectory() as name:
        folder, book = Path(name), openpyxl.Workbook(write_only=True)
        (folder / "scope.yaml").write_text(SCOPE)
        with (folder / "claims.csv").open("w", newline="") as stream:
            csv.writer(stream).writerows(rows)
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        book.save(folder / "claims.xlsx")
        measure("CSV", folder / "claims.csv", right)
        measure("CSV again, unchanged", folder / "claims.csv", right)
        measure("Excel", folder / "claims.xlsx", right)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
