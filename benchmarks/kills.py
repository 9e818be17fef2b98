"""Kill `decide --out`, `case` and `batch` at random moments, and check that each leaves the old state or the new.

python benchmarks/kills.py [--kills 100] [--during-save] [--network]
"""

import argparse
import multiprocessing
import random
import shutil
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from encevra.store import database

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from kill_story import COMMANDS, resumes, start, verdicts_left


def run(command, home, during_save, wait):
    """Returns whether the kill came in time, and the seconds until the process ended."""
    begun, begin = multiprocessing.Pipe(duplex=False)

    def watch(event, arguments):
        if event == "os.mkdir" and str(arguments[0]).endswith(".saving"):
            begin.send(None)

    process = start(command, home, lambda: sys.addaudithook(watch) if during_save else begin.send(None))
    begun.recv()
    started = time.monotonic()
    if wait is not None:
        time.sleep(wait)
        process.kill()
    process.join()
    assert process.exitcode in (0, -9)
    return process.exitcode == -9, time.monotonic() - started


def measure(command, folder, kills, during_save):
    home, before, dice, found = folder / "home", folder / "before", random.Random(1), Counter()
    home.mkdir(parents=True)
    COMMANDS[command](home, again=False)
    home.rename(before)

    def afresh(wait):
        shutil.rmtree(home, ignore_errors=True)
        shutil.copytree(before, home)
        return run(command, home, during_save, wait)

    seconds = statistics.median(afresh(None)[1] for _ in range(5))
    while found["kills"] < kills:
        if not afresh(dice.uniform(0, seconds))[0]:
            continue
        found["kills"] += 1
        found["within a save"] += any(home.rglob(".sav*"))
        try:
            left = set(verdicts_left(command, home))
            assert resumes(command, home)
            found["old" if left == {"PASS"} else "new" if left == {"FAIL"} else "some packets new"] += 1
        except Exception as error:
            print(f"{command}: {error!r}", file=sys.stderr)
            found["damaged"] += 1
    print(f"{command}: {', '.join(f'{count} {name}' for name, count in ({'damaged': 0} | dict(found)).items())}")
    return found["damaged"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--during-save", action="store_true", help="kill only after the first save has begun")
    parser.add_argument("--network", action="store_true", help="use the journal of a network disk")
    arguments = parser.parse_args()
    if arguments.network:
        database.LOCAL_DISKS.clear()
    with tempfile.TemporaryDirectory() as folder:
        damaged = [measure(name, Path(folder, name), arguments.kills, arguments.during_save) for name in COMMANDS]
    sys.exit(any(damaged))


if __name__ == "__main__":
    main()
