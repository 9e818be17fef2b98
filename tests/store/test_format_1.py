"""What the first release stored opens whole. Today's resolver need not agree with it."""

import json
import shutil
from pathlib import Path

import pytest
from purchase_story import ORDER, POLICY, QUESTION, reader
from study_runs import results_of, run_study

import encevra
from encevra.api.check import load_scope
from encevra.conversation.case import Case
from encevra.evidence.resolver import resolve
from encevra.exhibits.reviewing import read_review
from encevra.exhibits.running import report_exhibits, review_queue
from encevra.store.batches import load_results
from encevra.store.cases import read_case
from encevra.store.decisions import load_transcript
from encevra.store.scopes import write_scope
from encevra.study.run import open_run
from encevra.testing import Scripted

STORED = Path(__file__).parent / "format-1"
FINGERPRINTS = json.loads((STORED / "printed/fingerprints.json").read_bytes())
CASES = ["case-of-choice", "case-of-rules"]


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(STORED, tmp_path / "old")


def within(then, now):
    """Whether all that was stored is still there. Records may have gained fields."""
    if isinstance(then, dict):
        return all(key in now and within(value, now[key]) for key, value in then.items())
    if isinstance(then, list):
        return len(then) == len(now) and all(map(within, then, now))
    return then == now


@pytest.mark.parametrize("name", FINGERPRINTS)
def test_a_decision_opens_whole_and_was_not_altered(name, cli):
    assert cli("verify", STORED / name)[0] == 0 and encevra.verify(STORED / name).fingerprint == FINGERPRINTS[name]
    stored = json.loads((STORED / name / "decision.json").read_bytes())["transcript"]
    assert within(stored, load_transcript(STORED / name).model_dump(mode="json"))


@pytest.mark.parametrize("name", CASES)
def test_a_case_opens_whole_and_goes_on(old, name):
    stored = json.loads(read_case(old / name / "case.db"))
    assert within(stored, Case.model_validate(stored).model_dump(mode="json"))
    case = encevra.open_case(old / name)
    shown = json.loads((old / f"printed/{name}.json").read_bytes())
    now = case.show().model_dump(mode="json")
    now["verdict"]["notes"] = now["verdict"]["notes"][: len(shown["verdict"]["notes"])]
    assert all(within(shown[key], now[key]) for key in shown.keys() - {"graph"})
    view = case.answer("no")
    assert view.turns[-1].asked == shown["question"]["text"]
    assert len(view.turns) == len(stored["turns"]) + 1 and encevra.verify(old / name).verified


def test_a_case_shows_and_answers_the_stored_question_though_todays_rules_ask_none(old, monkeypatch):
    def stricter(dossier):
        return resolve(dossier.model_copy(update={"ledger": None, "draft": None}))

    monkeypatch.setattr("encevra.conversation.standing.resolve", stricter)
    (old / "case-of-choice/scope.yaml").write_text("# Being edited.")
    view = encevra.open_case(old / "case-of-choice").show()
    assert (view.question.variable, len(view.verdict.standings)) == ("u3_large_client_leaves", 3)


@pytest.mark.parametrize("name", FINGERPRINTS)
def test_a_scope_opens_and_is_written_back_the_same(name, tmp_path):
    scope = load_scope(STORED / name / "scope.yaml")
    write_scope(tmp_path / "scope.yaml", scope)
    assert load_scope(tmp_path / "scope.yaml") == scope


def test_a_batch_opens_and_a_rerun_keeps_its_verdicts(old, tmp_path):
    settled, waiting, lost = load_results(old / "batch")
    assert (settled.verdict, waiting.verdict, lost.state, waiting.extra) == (
        "PASS",
        "HOLD",
        "bad_input",
        {"buyer": "Björn"},
    )
    (tmp_path / "order.txt").write_text(ORDER.text)
    (tmp_path / "list.csv").write_text("id,records\nsettled,order.txt\n")
    done = encevra.batch(
        tmp_path / "list.csv", question=QUESTION, rules=POLICY, model=Scripted(reader), out=old / "batch"
    )
    assert [(flip.before, flip.after) for flip in done.flips] == [("PASS", "HOLD")]
    assert encevra.verify(settled.folder / "earlier/1").fingerprint == FINGERPRINTS["batch/packets/settled"]


def test_a_run_is_reported_and_exported_with_every_transcript_and_call(old, cli):
    then = [json.loads(line) for line in (old / "printed/export.jsonl").read_text().splitlines()]
    status, printed, _ = cli("export", old / "run")
    assert status == 0 and len(then) == 16 and within(then, [json.loads(line) for line in printed.splitlines()])
    assert cli("export", old / "run", "--resolve", "closed")[0] == 0
    assert cli("report", old / "run")[0] == 0 and (old / "run/report.html").is_file()
    with open_run(old / "run") as run:
        assert all(run.transcript(each.episode).dossier.sources and run.calls(each.episode) for each in run.results())


def test_a_run_is_reused_and_left_as_it_was(old, tmp_path):
    run_study(tmp_path / "new", reuse=old / "run", ledgers="direct")
    assert {each.stop_reason for each in results_of(tmp_path / "new")} == {"completed"}
    assert (old / "run/run.sqlite").read_bytes() == (STORED / "run/run.sqlite").read_bytes()


def test_an_exhibit_run_and_a_review_open(old):
    assert report_exhibits(old / "exhibits").arms
    assert [item.settlement.by for item in review_queue(old / "exhibits") if item.settlement] == ["Ada"]
    assert read_review(old / "review").confirmed == ("alpha", "beta")
