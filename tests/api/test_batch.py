import asyncio
import csv
import json
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from filelock import FileLock
from purchase_story import GRANT, ORDER, POLICY, QUESTION, reader

import encevra
from encevra import InputError, ModelError
from encevra.testing import Failure, Scripted

EXAMPLES = Path(__file__).parents[2] / "examples"
MANIFEST = "id,records\nopen,order.txt\nsettled,order.txt;grant.txt\nother,other\n"
SCOPE = "variables: {amount: {type: number}}\ndecision: amount > %d\n"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    files = {"policy.txt": POLICY.text, "order.txt": ORDER.text, "grant.txt": GRANT.text, "list.csv": MANIFEST}
    (tmp_path / "other").mkdir()
    for name, text in (files | {"other/order.txt": f"{ORDER.text} It is for a van."}).items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(manifest=None, reply=reader, path="list.csv", **options):
    """Returns the packets by id, and the requests that were really sent."""
    if manifest:
        Path(path).write_text(manifest)
    backbone = Scripted(reply, retries=0)
    done = encevra.batch(path, **{"question": QUESTION, "rules": "policy.txt", "model": backbone} | options)
    return {packet.id: packet for packet in done.packets}, backbone.requests


def states(packets):
    return [packet.state for packet in packets.values()]


def table():
    with Path("list-verdicts/verdicts.csv").open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def many(count):
    for number in range(count):
        Path(f"p{number}").mkdir()
        Path(f"p{number}/order.txt").write_text(f"{ORDER.text} Its reference is R{number}.")
    return "records\n" + "\n".join(f"p{number}" for number in range(count))


def test_each_packet_gets_a_row_and_a_folder_that_verifies():
    _, requests = run()
    rows = table()
    assert [(row["id"], row["verdict"], row["outstanding"]) for row in rows] == [
        ("open", "HOLD", "the purchase is exempt research"),
        ("settled", "PASS", ""),
        ("other", "HOLD", "the purchase is exempt research"),
    ]
    assert "exempt research" in rows[0]["next_question"]
    assert all(encevra.verify(Path("list-verdicts", row["folder"])).verified for row in rows)
    assert Counter(request.purpose for request in requests) == {"scope": 1, "audit": 2, "ledger": 3}


@pytest.mark.parametrize(("when", "expected"), [("amount > 11000", "HOLD"), ("amount > 50000", "PASS")])
def test_a_case_that_the_shared_scope_does_not_cover_is_held(when, expected):
    def reply(request):
        limits = {"faults": [], "limits": {when: "The rules are silent."}}
        return limits if "`limits`" in request.text else reader(request)

    packets, _ = run(reply=reply)
    assert packets["settled"].verdict == expected


def test_only_what_changed_is_decided_again(home, monkeypatch):
    run()
    before = table()
    monkeypatch.chdir("other")
    packets, requests = run(path="../list.csv", rules="../policy.txt", concurrency=2)
    assert (states(packets), requests) == (["unchanged"] * 3, [])
    monkeypatch.chdir(home)
    assert [row | {"state": "decided"} for row in table()] == before

    Path("other/grant.txt").write_text(GRANT.text)
    packets, requests = run()
    assert states(packets) == ["unchanged", "unchanged", "decided"]
    assert (packets["other"].verdict, [request.purpose for request in requests]) == ("PASS", ["ledger", "audit"])


@pytest.mark.parametrize("change", [{"closed": True}, {"tokens": 20_000}, {"condition": "B0"}, {"as_of": "2026-01-05"}])
def test_a_changed_setting_decides_all_again(change):
    run()
    assert states(run(**change)[0]) == ["decided"] * 3


def test_changed_bytes_and_an_altered_verdict_are_saved_again_for_nothing():
    packets, _ = run()
    Path("grant.txt").write_bytes(b"\xef\xbb\xbf" + GRANT.text.encode())
    saved = packets["open"].folder / "decision.json"
    saved.write_text(saved.read_text().replace('"HOLD"', '"PASS"'))
    packets, requests = run()
    assert (states(packets), requests) == (["decided", "decided", "unchanged"], [])
    assert packets["open"].verdict == "HOLD"
    assert all(encevra.verify(packet.folder).verified for packet in packets.values())


def test_cells_replace_the_defaults_and_paths_start_at_the_manifest():
    Path("low.yaml").write_text(SCOPE % 10_000)
    Path("other/high.yaml").write_text(SCOPE % 20_000)
    manifest = "Packet;Records;Scope;As of;Closed\na;..\\order.txt;;;\nb;order.txt;high.yaml;3 March 2026;Yes\n"
    packets, _ = run(manifest, path="other/list.csv", scope="low.yaml", rules=())
    assert [packet.verdict for packet in packets.values()] == ["PASS", "FAIL"]
    dossier = json.loads((packets["b"].folder / "decision.json").read_text())["transcript"]["dossier"]
    assert (dossier["closed"], dossier["draft"]["scope"]["as_of"]) == (True, "2026-03-03")


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ("gone.txt,,", "gone.txt: no such file"),
        (",,", "the records cell is empty"),
        ("order.txt,perhaps,", "write yes or no"),
        ("order.txt,,01/02/2026", "not one clear date"),
        (".,,", "holds the output"),
        (f"{'x' * 300},,", "too long"),
    ],
)
def test_a_bad_packet_has_no_verdict_and_stops_no_other(cells, cause):
    packets, _ = run(f"id,records,closed,as_of\nbad,{cells}\ngood,order.txt,,\n")
    assert (states(packets), packets["bad"].verdict) == (["bad_input", "decided"], None)
    assert cause in table()[0]["reasons"]


@pytest.mark.parametrize(
    ("manifest", "options", "cause"),
    [
        ("id,records\na,order.txt\na,grant.txt\n", {}, "'a' is on two rows"),
        ("id,records,scopes\na,order.txt,x\n", {}, "'scopes' gives scope"),
        ("id,records,as of date\na,order.txt,x\n", {}, "'as_of_date' gives as_of"),
        ("id,files\na,order.txt\n", {}, "a column named records"),
        ("id,records\n", {}, "no packets"),
        (MANIFEST, {"question": None}, "--question"),
        (MANIFEST, {"rules": "gone.txt"}, "no such file"),
        (MANIFEST, {"as_of": "soon"}, "not one clear date"),
        (MANIFEST, {"max_tokens": 100}, "no room"),
        (MANIFEST, {"path": "verdicts.csv", "out": "."}, "would be overwritten"),
    ],
)
def test_a_fault_of_the_whole_batch_is_refused_before_anything_is_written(manifest, options, cause):
    with pytest.raises(InputError, match=cause):
        run(manifest, **options)
    assert not Path("list-verdicts").exists()


def test_ids_and_other_columns_stay_text():
    packets, _ = run("id,records,verdict\n../A,order.txt,@SUM(1)\n../a,order.txt,é\n=1+1,order.txt,\n")
    assert [(row["id"], row["manifest_verdict"]) for row in table()] == [
        ("../A", "'@SUM(1)"),
        ("../a", "é"),
        ("'=1+1", ""),
    ]
    assert len({packet.folder.name.lower() for packet in packets.values()}) == 3
    assert {packet.folder.parent for packet in packets.values()} == {Path("list-verdicts/packets")}


def test_a_failed_packet_has_no_verdict_and_is_tried_again():
    packets, _ = run(reply=lambda request: Failure(500) if "a van" in request.text else reader(request))
    assert (states(packets), packets["other"].verdict) == (["decided", "decided", "failed"], None)
    packets, requests = run()
    assert (states(packets), len(requests)) == (["unchanged", "unchanged", "decided"], 3)


def test_a_run_that_stops_leaves_no_stale_verdict_in_the_table():
    run()
    Path("grant.txt").write_text("The grants office has withdrawn its finding.")
    with pytest.raises(ModelError, match="the same command resumes"):
        run(reply=lambda request: Failure(401))
    assert [row["verdict"] for row in table()] == ["HOLD", "", "HOLD"]


def test_the_cap_is_never_passed_and_a_higher_one_goes_on():
    Path("list.csv").write_text(many(12))
    options = {"question": QUESTION, "rules": "policy.txt", "tokens": 10_000, "model": Scripted(reader)}
    capped = encevra.batch("list.csv", **options, max_tokens=15_000)
    assert capped.bill.tokens <= 15_000
    assert {(packet.state, packet.verdict) for packet in capped.packets} == {("decided", "HOLD"), ("pending", None)}
    finished = encevra.batch("list.csv", **options, max_tokens=100_000)
    assert {packet.verdict for packet in finished.packets} == {"HOLD"}
    assert finished.bill.attempts == 2 + 12


def test_packets_run_at_once_up_to_the_limit():
    running, most = set(), []

    async def slow(request):
        running.add(id(request))
        for _ in range(100):
            await asyncio.sleep(0)
        most.append(len(running))
        running.remove(id(request))
        return reader(request)

    run(many(8), slow, concurrency=3)
    assert max(most) == 3


def test_a_killed_batch_resumes():
    Path("list.csv").write_text(many(4))
    program = f"""
import os, sys
sys.path.append({str(Path(__file__).parents[1])!r})
import encevra
from encevra.testing import Scripted
from purchase_story import QUESTION, reader
dies = lambda request: "R2" in request.text and request.purpose == "ledger"
model = Scripted(lambda request: os.kill(os.getpid(), 9) if dies(request) else reader(request), retries=0)
encevra.batch("list.csv", question=QUESTION, rules="policy.txt", model=model, concurrency=1)
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == -signal.SIGKILL
    packets, requests = run()
    assert (states(packets), len(requests)) == (["unchanged", "unchanged", "decided", "decided"], 2)


def test_two_batches_cannot_share_a_folder():
    with FileLock("list-verdicts/run.lock"), pytest.raises(InputError, match="another process"):
        run()


def test_the_command_decides_the_example_and_reports_bad_packets(cli, monkeypatch):
    monkeypatch.setattr("encevra.backbones.routes.open_provider", lambda profile: Scripted(reader))
    shared = ("--question", QUESTION, "--rules", "policy.txt", "--model", "openai/any")
    status, out, _ = cli("batch", EXAMPLES / "batch" / "manifest.csv", *shared, "--out", "example", "--json")
    assert (status, json.loads(out)["packets"][1]["extra"]) == (0, {"buyer": "Tom Lind"})

    Path("list.csv").write_text(f"{MANIFEST}\x1b[2Jbad,gone.txt\n")
    status, out, error = cli("batch", "list.csv", *shared)
    assert (status, "1 of 4 packets cannot be read" in error, "\x1b" in out) == (2, True, False)
    assert "2 HOLD, 1 PASS, 1 not decided" in out
