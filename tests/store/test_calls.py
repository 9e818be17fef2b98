import asyncio
import pickle
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from itertools import count

import pytest

from encevra.backbones.meter import Meter
from encevra.backbones.request import Request
from encevra.budgets.accountant import Accountant
from encevra.budgets.stopped import Stopped
from encevra.errors import InputError
from encevra.store.calls import Journal
from encevra.store.database import open_store
from encevra.testing import Failure, Scripted


def counting(*first, **settings):
    """Gives these replies, then a different one to every request."""
    queue, numbers = list(first), count()
    return Scripted(lambda request: queue.pop(0) if queue else f"reply {next(numbers)}", **settings)


async def episode(backbone, journal, name, repeat=0, tokens=30_000, prompts=("Go.",), **options):
    meter = Meter(backbone, Accountant(tokens), journal, name, repeat)
    return [await meter.write(prompt, purpose="act", **options) for prompt in prompts], meter.accountant.usage()


async def test_a_reused_reply_is_charged_as_the_first_was_and_billed_once():
    backbone, journal = counting(Failure(429), Failure(408)), Journal()
    first, second = await episode(backbone, journal, "B0"), await episode(backbone, journal, "B1")
    assert first == second
    assert (first[1].attempts, first[1].timeouts, len(backbone.requests)) == (3, 1, 3)
    bill = journal.bill()
    assert (bill.attempts, bill.unknown, bill.tokens + bill.unknown_tokens) == (3, 1, first[1].charged_tokens)
    assert [call.attempt.outcome for call in journal.calls("B1")] == ["rejected", "timeout", "replied"]
    assert [call.reused for name in ("B0", "B1") for call in journal.calls(name)] == [False] * 3 + [True] * 3
    assert journal.calls("B1")[2].request["messages"] == [{"role": "user", "content": "Go."}]


async def test_repeats_and_occurrences_are_separate_samples_unless_shared():
    backbone, journal = counting(), Journal()
    samples = [await episode(backbone, journal, str(n), n, prompts=["Go."] * 2) for n in range(5)]
    assert len({reply for replies, _ in samples for reply in replies}) == 10
    shared = [await episode(backbone, journal, str(n), n, shared=True) for n in range(5)]
    assert len({replies[0] for replies, _ in shared}) == 1


@pytest.mark.parametrize(
    ("settings", "options"),
    [
        ({"model": "other"}, {}),
        ({"api_base": "http://127.0.0.1:9"}, {}),
        ({"reasoning_effort": "low"}, {}),
        ({}, {"temperature": 0.7}),
        ({}, {"max_tokens": 99}),
        ({"llama_cpp": True}, {"grammar": "root ::= .*"}),
    ],
)
async def test_a_changed_setting_is_another_request(settings, options):
    journal = Journal()
    await episode(counting(), journal, "a")
    await episode(counting(**settings), journal, "b", **options)
    assert journal.bill().attempts == 2


def test_tool_call_ids_are_no_part_of_a_request():
    def turn(call_id, arguments):
        call = {"id": call_id, "function": {"name": "read", "arguments": arguments}}
        return {"role": "assistant", "tool_calls": [call]}, {"role": "tool", "tool_call_id": call_id, "content": "A"}

    request = Request("act", turn("x", "{}"), 10)
    assert request.identity() == replace(request, messages=turn("y", "{}")).identity()
    assert request.identity() != replace(request, messages=turn("x", '{"n":1}')).identity()


async def test_identical_concurrent_requests_are_sent_once():
    backbone, journal = counting(), Journal()
    results = await asyncio.gather(*(episode(backbone, journal, str(n)) for n in range(6)))
    assert results == [results[0]] * 6
    assert len(backbone.requests) == 1


async def test_running_an_episode_again_sends_and_records_nothing(tmp_path):
    options = {"tokens": 900, "prompts": ("One.", "Two.", "One.")}  # so few tokens that every limit is clamped
    journal = Journal(open_store(tmp_path / "run.db"))
    first = await episode(counting(Failure(500)), journal, "a", **options)
    backbone, reopened = counting(), Journal(open_store(tmp_path / "run.db"))
    backbone.margin.learn(5, 200)
    assert await episode(backbone, reopened, "a", **options) == first
    assert not backbone.requests
    assert len(reopened.calls("a")) == reopened.bill().attempts == 4


async def test_a_reply_cut_by_a_low_ceiling_is_not_given_to_a_high_one():
    backbone, journal = Scripted(lambda request: "word " * 700), Journal()
    for name, tokens, requests in (("low", 600, 1), ("low", 600, 1), ("high", 30_000, 2), ("low", 600, 2)):
        if name == "high":
            assert (await episode(backbone, journal, name))[1].attempts == 1
        else:
            with pytest.raises(Stopped, match="budget ran out"):
                await episode(backbone, journal, name, tokens=tokens)
        assert len(backbone.requests) == requests


async def test_a_call_that_was_given_up_costs_other_episodes_nothing():
    backbone, journal = counting(Failure(408), retries=0), Journal()
    with pytest.raises(Stopped):
        await episode(backbone, journal, "a")
    second = await episode(backbone, journal, "b")
    assert second == await episode(backbone, journal, "c")
    assert (second[1].attempts, second[1].complete) == (1, True)


async def test_an_earlier_run_is_reused_and_left_unchanged(tmp_path):
    with closing(open_store(tmp_path / "old.db")) as store:
        await episode(counting("old"), Journal(store), "a")
    before = (tmp_path / "old.db").read_bytes()
    journal = Journal(earlier=open_store(tmp_path / "old.db", read_only=True))
    replies, usage = await episode(counting("new"), journal, "a", prompts=("Go.", "Go on."))
    assert (replies, usage.attempts, journal.bill().attempts) == (["old", "new"], 2, 1)
    assert [call.reused for call in journal.calls("a")] == [True, False]
    assert (tmp_path / "old.db").read_bytes() == before


async def test_a_workers_entries_merge_once_and_a_lost_worker_is_unknown_spend():
    worker, journal = Journal(), Journal()
    first = await episode(counting(Failure(500)), worker, "a")
    for _ in range(2):
        journal.merge(pickle.loads(pickle.dumps(worker.entries(["a"]))))
    assert (journal.calls("a"), journal.bill()) == (worker.calls("a"), worker.bill())
    assert await episode(counting("unused"), journal, "b") == first
    journal.lose("c", 30_000)
    assert (journal.bill().unknown, journal.bill().unknown_tokens) == (1, 30_000)


SCRIPT = """
import asyncio, os, signal, sys
from encevra.backbones.meter import Meter
from encevra.budgets.accountant import Accountant
from encevra.store.calls import Journal
from encevra.store.database import open_store
from encevra.testing import Scripted

path, name = sys.argv[1:]
backbone = Scripted(lambda request: os.kill(os.getpid(), signal.SIGKILL) if request.text == name + "50" else "ok")

async def main():
    meter = Meter(backbone, Accountant(), Journal(open_store(path)), name)
    for number in range(60):
        await meter.write(f"{name}{number}", purpose="act")

asyncio.run(main())
"""


async def test_two_killed_processes_lose_only_their_calls_in_flight(tmp_path):
    processes = [subprocess.Popen([sys.executable, "-c", SCRIPT, tmp_path / "run.db", name]) for name in "ab"]
    assert [process.wait() for process in processes] == [-9, -9]
    backbone, journal = counting(), Journal(open_store(tmp_path / "run.db"))
    assert (journal.bill().attempts, journal.bill().unknown) == (102, 2)
    _, usage = await episode(backbone, journal, "a", prompts=[f"a{number}" for number in range(60)])
    assert (len(backbone.requests), usage.attempts, journal.bill().unknown) == (10, 60, 2)


def test_a_file_that_is_not_this_store_is_refused(tmp_path):
    (tmp_path / "notes.db").write_text("Not a database. " * 20)
    sqlite3.connect(tmp_path / "other.db").execute("CREATE TABLE theirs (a)")
    open_store(tmp_path / "newer.db").execute("PRAGMA user_version = 99")
    for name, message in {"notes": "cannot be used", "other": "not an Encevra store", "newer": "format 99"}.items():
        with pytest.raises(InputError, match=message):
            open_store(tmp_path / f"{name}.db")
    with pytest.raises(InputError, match="no store"):
        open_store(tmp_path / "absent.db", read_only=True)


def test_a_transaction_is_all_or_nothing(tmp_path):
    store = open_store(tmp_path / "what? #1" / "run.db")
    store.ensure("CREATE TABLE IF NOT EXISTS notes (text)")
    with pytest.raises(KeyError), store.transaction():
        with store.transaction():
            store.execute("INSERT INTO notes VALUES ('a')")
        raise KeyError
    assert store.execute("SELECT count(*) FROM notes").fetchone() == (0,)
