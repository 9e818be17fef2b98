"""Commands that turn a saved PASS into FAIL, and a check of what they leave when they are stopped."""

import json
import multiprocessing
import os

from purchase_story import ORDER, QUESTION, reader

import encevra
from encevra.store.batches import load_results
from encevra.store.decisions import file_digest
from encevra.testing import Scripted


def options(limit):
    scope = {"variables": {"amount": {"type": "number"}}, "decision": f"amount > {limit}"}
    return {"scope": scope, "condition": "B0", "model": Scripted(reader)}


def decide(home, again):
    encevra.decide(QUESTION, records=ORDER, out=home / "out", **options(20_000 if again else 10_000))


def case(home, again):
    if again:
        encevra.open_case(home / "out", model=Scripted(reader)).add(scope=options(20_000)["scope"])
    else:
        encevra.new_case(home / "out", QUESTION, records=ORDER, scope=options(10_000)["scope"], model=Scripted(reader))


def batch(home, again):
    (home / "order.txt").write_text(ORDER.text)
    (home / "list.csv").write_text("id,records\na,order.txt\nb,order.txt\n")
    encevra.batch(home / "list.csv", question=QUESTION, out=home / "out", **options(20_000 if again else 10_000))


COMMANDS = {"decide": decide, "case": case, "batch": batch}


def start(command, home, prepare):
    """The second run, forked so that it need not import the libraries again. It exits with 2 on a clear error."""

    def work():
        prepare()
        try:
            COMMANDS[command](home, again=True)
        except encevra.InputError:
            os._exit(2)

    process = multiprocessing.get_context("fork").Process(target=work)
    process.start()
    return process


def verdicts_left(command, home):
    """Fails unless each decision is the old or the new one, whole."""
    out = home / "out"
    folders = [out / "packets/a", out / "packets/b"] if command == "batch" else [out]
    found = [_verdict_left(folder) for folder in folders]
    if command == "case":
        view = encevra.open_case(out).show()
        assert [turn.verdict for turn in view.turns] == {"PASS": ["PASS"], "FAIL": ["PASS", "FAIL"]}[found[0]]
    if command == "batch":
        assert all(row.verdict in (None, verdict) for row, verdict in zip(load_results(out), found, strict=True))
    return found


def resumes(command, home):
    if command != "case" or verdicts_left(command, home) == ["PASS"]:
        COMMANDS[command](home, again=True)
    return set(verdicts_left(command, home)) == {"FAIL"} and not list(home.rglob(".sav*"))


def _verdict_left(folder):
    # Even before any command has looked at the folder, no file contradicts decision.json.
    companions = json.loads((folder / "decision.json").read_bytes())["companions"]
    assert all(file_digest(folder / name) == was for name, was in companions.items() if (folder / name).exists())
    result = encevra.verify(folder)
    assert result.verified and result.same_today and all((folder / name).exists() for name in companions)
    earlier = [encevra.verify(path) for path in folder.glob("earlier/*")]
    expected = {"PASS": [], "FAIL": [("PASS", True)]}[result.saved_verdict]
    assert [(each.saved_verdict, each.verified) for each in earlier] == expected
    return result.saved_verdict
