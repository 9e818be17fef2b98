import sqlite3
from contextlib import closing

import pytest
from study_runs import run_study

from encevra.study.gate import check_gate
from encevra.study.run import STORE, open_run


def failed_checks(folder, damage):
    with closing(sqlite3.connect(folder / STORE)) as store, store:
        store.execute("DELETE FROM audits")
        assert store.execute(damage).rowcount
    with open_run(folder) as run:
        return {check.name for check in check_gate(run) if not check.passed}


@pytest.mark.parametrize(
    ("damage", "failed"),
    [
        ("UPDATE episodes SET final = 1", set()),
        ("UPDATE sources SET body = replace(body, '85', '58')", {"artifacts"}),
        ("UPDATE transcripts SET body = x'00'", {"artifacts"}),
        ("UPDATE episodes SET result = json_set(result, '$.status', 'conflict')", {"artifacts"}),
        ("DELETE FROM uses WHERE purpose = 'checklist'", {"attempts", "usage"}),
        ("UPDATE attempts SET body = json_set(body, '$.known', json('false'))", {"usage"}),
        ("UPDATE requests SET body = replace(body, '85 minutes', 'some minutes')", {"exposure"}),
    ],
)
def test_the_gate_reads_what_is_really_stored(tmp_path, damage, failed):
    run_study(tmp_path, limit=1)
    assert failed_checks(tmp_path, damage) == failed


@pytest.mark.parametrize(
    ("part", "change", "failed"),
    [("initial", {"answer": "Another."}, "initial"), ("dossier", {"question": "Another?", "ledger": None}, "verdicts")],
)
def test_the_gate_sees_an_episode_that_was_stored_wrongly(tmp_path, part, change, failed):
    from encevra.store.database import open_store
    from encevra.study.run import Run

    run_study(tmp_path, limit=1)
    with Run(tmp_path, open_store(tmp_path / STORE)) as run:
        result = next(run.results())
        transcript = run.transcript(result.episode)
        altered = transcript.model_copy(update={part: getattr(transcript, part).model_copy(update=change)})
        run.episodes.save(result.episode, result.model_dump_json(), altered, final=True)
        assert {check.name for check in check_gate(run) if not check.passed} == {failed}


def test_a_source_is_stored_once_however_many_episodes_saw_it(tmp_path):
    run_study(tmp_path, limit=1, repeats=3)
    with open_run(tmp_path) as run:
        seen = [run.transcript(result.episode).dossier.sources for result in run.results()]
        assert run.store.execute("SELECT count(*) FROM sources").fetchone()[0] == len(set().union(*seen)) < len(seen)
