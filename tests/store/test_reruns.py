import stat
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from kill_story import COMMANDS, options
from purchase_story import ORDER, QUESTION

import encevra
from encevra.store import code
from encevra.store.batches import load_results
from encevra.store.saving import earlier_folders
from encevra.testing import Failure, Scripted

BROKEN = {"model": Scripted(lambda _: Failure(400), model="another")}


def decide(out, limit=10_000, **changes):
    return encevra.decide(QUESTION, records=ORDER, out=out, **options(limit) | changes)


def batch(home, limit, **changes):
    return encevra.batch(home / "list.csv", question=QUESTION, out=home / "out", **options(limit) | changes)


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".db"}


@pytest.mark.parametrize(
    ("command", "name"),
    [
        *((each, name) for each in ("decide", "case") for name in ("decision.json", "verdict.html")),
        ("batch", "verdicts.csv"),
    ],
)
def test_a_users_own_file_is_refused_before_anything_is_written(tmp_path, command, name):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / name).write_text('{"format": 1}')
    with pytest.raises(encevra.InputError):
        COMMANDS[command](tmp_path, again=False)
    assert {path.name: path.read_text() for path in (tmp_path / "out").iterdir()} == {name: '{"format": 1}'}


def test_an_edited_page_is_refused_by_decide_and_kept_by_a_batch(tmp_path):
    decide(tmp_path / "one")
    (tmp_path / "one/verdict.html").write_text("My notes.")
    with pytest.raises(encevra.InputError, match="would be overwritten"):
        decide(tmp_path / "one")
    COMMANDS["batch"](tmp_path, again=False)
    (tmp_path / "out/packets/a/verdict.html").write_text("My notes.")
    COMMANDS["batch"](tmp_path, again=True)
    assert (tmp_path / "out/packets/a/earlier/1/verdict.html").read_text() == "My notes."


def test_a_failed_run_never_replaces_a_verdict(tmp_path):
    assert decide(tmp_path, **BROKEN).saved and decide(tmp_path).saved
    before = files(tmp_path)
    failed = decide(tmp_path, **BROKEN)
    assert (failed.verdict, failed.saved, files(tmp_path), earlier_folders(tmp_path)) == ("HOLD", False, before, [])


def test_a_failed_packet_keeps_its_folder_but_shows_no_verdict(tmp_path):
    COMMANDS["batch"](tmp_path, again=False)
    before = files(tmp_path / "out/packets")
    done = batch(tmp_path, 20_000, **BROKEN)
    assert {(packet.state, packet.verdict) for packet in done.packets} == {("failed", None)} and not done.flips
    assert files(tmp_path / "out/packets") == before


def test_each_different_decision_is_kept_once(tmp_path):
    for limit in (10_000, 10_000, 20_000, 20_000, 11_000):
        decide(tmp_path, limit)
    assert [encevra.verify(each).saved_verdict for each in (*earlier_folders(tmp_path), tmp_path)] == [
        "PASS",
        "FAIL",
        "PASS",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="needs file modes")
@pytest.mark.parametrize("command", COMMANDS)
def test_private_files_stay_private(tmp_path, command):
    COMMANDS[command](tmp_path, again=False)
    for path in files(tmp_path / "out"):
        path.chmod(0o600)
    COMMANDS[command](tmp_path, again=True)
    assert {stat.S_IMODE(path.stat().st_mode) for path in files(tmp_path / "out") if path.stat().st_size} == {0o600}


def test_a_rerun_lists_the_verdicts_that_flipped(tmp_path, cli, monkeypatch):
    COMMANDS["batch"](tmp_path, again=False)
    assert batch(tmp_path, 11_000).flips == ()
    assert [(flip.id, flip.before, flip.after) for flip in batch(tmp_path, 20_000).flips] == [
        ("a", "PASS", "FAIL"),
        ("b", "PASS", "FAIL"),
    ]
    monkeypatch.setattr("encevra.backbones.routes.open_provider", lambda _: options(0)["model"])
    (tmp_path / "fee.yaml").write_text("variables: {amount: number}\ndecision: amount / 100\n")
    arguments = (
        "--question",
        QUESTION,
        "--scope",
        tmp_path / "fee.yaml",
        "--condition",
        "B0",
        "--out",
        tmp_path / "out",
    )
    assert "a  FAIL -> DECIDED 120" in cli("batch", tmp_path / "list.csv", *arguments, "--model", "openai/any")[1]


def test_a_turn_on_a_case_that_has_moved_on_is_refused(tmp_path):
    COMMANDS["case"](tmp_path, again=False)
    case = replace(encevra.open_case(tmp_path / "out"), seen=1)
    case.attest("amount", 5, by="Ada")
    with pytest.raises(encevra.InputError, match="moved on"):
        case.attest("amount", 50_000, by="Bo")
    assert [turn.verdict for turn in case.show().turns] == ["PASS", "FAIL"]


def test_a_batch_is_read_back_from_its_folder(tmp_path):
    (tmp_path / "order.txt").write_text(ORDER.text)
    (tmp_path / "list.csv").write_text('id,records,verdict\n=1+1,order.txt,"@é\nb"\nlost,gone.txt,\n', encoding="utf-8")
    assert batch(tmp_path, 10_000).packets == load_results(tmp_path / "out")


def test_the_code_digest_sees_a_change_in_a_subfolder(tmp_path, monkeypatch):
    monkeypatch.setattr(code, "PACKAGE", tmp_path)
    deep, found = Path(tmp_path, "evidence/values/more/units.py"), set()
    deep.parent.mkdir(parents=True)
    for text in ("A = 1", "A = 2"):
        deep.write_text(text)
        found.add(code.code_digest.__wrapped__("evidence"))
    assert len(found) == 2
