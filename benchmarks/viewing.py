"""How long `encevra view` takes to serve the pages of a large run.

python benchmarks/viewing.py [--episodes 100000] [--run DIR]

With no --run, a small scripted run is copied out to that size: each copy is stored under its own id, with its
transcript and its calls. `benchmarks/scale.py --out DIR` makes one the slow way.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from mock_provider import scripted_agent

import encevra
from encevra.store.database import using_store
from encevra.study.plan import assignments
from encevra.study.run import STORE, Run, open_run
from encevra.testing import Scripted

SAMPLE = 50
COPIES = (
    "INSERT INTO transcripts SELECT :new, body, seal FROM transcripts WHERE episode = :old",
    "INSERT INTO audits SELECT :new, findings FROM audits WHERE episode = :old",
    "INSERT INTO uses SELECT :new, attempt, purpose FROM uses WHERE episode = :old",
    """INSERT INTO episodes SELECT :new, json_set(result, '$.episode', :new, '$.case', :case), final
    FROM episodes WHERE episode = :old""",
)


def large_run(folder, episodes):
    encevra.compare(suite="dev", limit=10, model=Scripted(scripted_agent()), out=folder, report=False)
    with using_store(folder / STORE) as store, store.transaction():
        run = Run(folder, store)
        small, labels = list(run.assignments()), list(run.labels)
        for number in range(1, episodes // len(small)):
            copies = [label.model_copy(update={"case": f"{label.case}-{number}"}) for label in run.labels]
            labels += copies
            pairs = zip(small, assignments(run.study, copies), strict=True)
            rows = [{"old": old.episode, "new": new.episode, "case": new.label.case} for old, new in pairs]
            for statement in COPIES:
                store.executemany(statement, rows)
        stored = json.dumps([label.model_dump(mode="json") for label in labels])
        store.execute("REPLACE INTO settings VALUES ('cases', ?)", (stored,))


def timed(address):
    started = time.perf_counter()
    with build_opener(ProxyHandler({})).open(address) as response:
        page = response.read().decode()
    return time.perf_counter() - started, page


def measure(folder):
    with open_run(folder) as run:
        every = list(run.assignments())
    sample = random.Random(0).sample(every, SAMPLE)
    command = [sys.executable, "-m", "encevra", "view", folder, "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            address = server.stdout.readline().strip()
            first, *rest = (timed(f"{address}?episode={each.episode}")[0] for each in sample)
            print(
                f"an episode of {len(every):,}: the first {first:.3f} s, then median {statistics.median(rest):.3f} s "
                f"and at most {max(rest):.3f} s (target 0.5)"
            )
            pages = {
                "two episodes side by side": f"episode={every[0].episode}&against={every[1].episode}",
                "the list, the first time": "view=episodes",
                "a filter and a search": "view=episodes&arm=B1&kind=not_right&text=flight",
            }
            for name, query in pages.items():
                print(f"{name}: {timed(f'{address}?{query}')[0]:.3f} s")
            started, meanwhile = time.perf_counter(), [0.0]
            while 'id="conclusion"' not in timed(address)[1]:
                meanwhile.append(timed(f"{address}?episode={sample[0].episode}")[0])
            print(f"the summary, the first time: {time.perf_counter() - started:.1f} s")
            print(f"an episode meanwhile: at most {max(meanwhile):.3f} s; the summary again: {timed(address)[0]:.3f} s")
        finally:
            server.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=100_000)
    parser.add_argument("--run", type=Path, help="a run that exists")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        if not arguments.run:
            large_run(Path(scratch), arguments.episodes)
        measure(arguments.run or Path(scratch))


if __name__ == "__main__":
    main()
