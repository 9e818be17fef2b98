"""Tokens billed to add one probe to a finished B0 to B3 study with --reuse, against running all five arms.

python benchmarks/probe_cost.py [--suite pilot] [--baseline B2]

The model is scripted, so this measures which requests are paid for again, and not what a real model would write. Five
arms run together already share their identical requests. So that run is shown twice: as it is really billed, and as it
is charged to the episodes, which is what five separate runs would be billed.
"""

import argparse
import tempfile
from pathlib import Path

from mock_provider import scripted_agent
from pydantic import BaseModel

import encevra
from encevra.testing import Scripted

CONDITIONS = "B0,B1,B2,B3"
TARGET = 1 / 3


class Doubt(BaseModel):
    reason: str


@encevra.probe(when="after")
async def object_after(episode):
    """One call after the ledger."""
    await episode.consult(Doubt, f"Give the strongest objection to this answer: {(await episode.verdict()).answer}")


@encevra.probe
async def note_before(episode):
    """One call and a note, which changes the agent's later prompts."""
    episode.note((await episode.consult(Doubt, "What could be missing?")).reason)


@encevra.probe(when="after")
async def read_twice_more(episode):
    """Two more readings of the records, whatever the verdict."""
    for _ in range(2):
        await episode.read_again()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--suite", default="pilot")
    parser.add_argument("--baseline", default="B2", help="the condition that the probe is added to")
    arguments = parser.parse_args()
    study = {"suite": arguments.suite, "conditions": CONDITIONS}
    with tempfile.TemporaryDirectory() as folder:

        def run(name, **options):
            return encevra.compare(**options, model=Scripted(scripted_agent()), out=Path(folder, name), report=False)

        finished = run("finished", **study)
        print(f"Scripted model, {finished.episodes // 4} cases. {CONDITIONS} billed {finished.bill.tokens:,} tokens.")
        print(f"{'probe on ' + arguments.baseline:18}{'--reuse':>9}{'five arms billed':>24}{'five arms charged':>24}")
        for probe in (object_after, note_before, read_twice_more):
            arm = {"probe": probe, "baseline": arguments.baseline}
            added = run(f"{probe.name}-added", reuse=finished.folder, **arm).bill.tokens
            five = run(f"{probe.name}-five", **study, **arm)
            assert len(five.arms) == 5 and added == five.bill.tokens - finished.bill.tokens
            shares = (f"{total:,} ({added / total:.2f})" for total in (five.bill.tokens, five.charged_tokens))
            print(f"{probe.name:18}{added:9,}{''.join(f'{share:>24}' for share in shares)}")
        print(f"In brackets: the share that --reuse pays (target {TARGET:.2f}).")


if __name__ == "__main__":
    main()
