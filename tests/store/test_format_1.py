"""What the first release stored opens whole. Today's resolver need not agree with it."""

import json
import shutil
from pathlib import Path

import pytest
from study_runs import results_of, run_study

import encevra
from encevra.conversation.case import Case
from encevra.evidence.transcript import Transcript
from encevra.exhibits.reviewing import read_review
from encevra.exhibits.running import report_exhibits, review_queue
from encevra.store.cases import read_case
from encevra.store.database import open_store
from encevra.study.run import open_run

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
def test_a_decision_opens_whole(name):
    stored = json.loads((STORED / name / "decision.json").read_bytes())["transcript"]
    assert within(stored, Transcript.model_validate(stored).model_dump(mode="json"))


@pytest.mark.parametrize("name", CASES)
def test_a_case_opens_whole_and_goes_on(old, name):
    store = open_store(old / name / "case.db")
    stored = json.loads(read_case(store))
    store.close()
    assert within(stored, Case.model_validate(stored).model_dump(mode="json"))
    case = encevra.open_case(old / name)
    view = case.answer("no", about=case.show().question.variable)
    assert len(view.turns) == len(stored["turns"]) + 1 and encevra.verify(old / name).verified


def test_a_run_is_reported_and_exported_with_every_transcript_and_call(old, cli):
    then = [json.loads(line) for line in (old / "printed/export.jsonl").read_text().splitlines()]
    status, printed, _ = cli("export", old / "run")
    assert status == 0 and len(then) == 16 and within(then, [json.loads(line) for line in printed.splitlines()])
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
