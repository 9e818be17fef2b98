import csv
import io
import json
import os
import signal
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from scripted_agent import plausible
from study_runs import NOTE_PROBE, opinionated, results_of, stop_reasons

from encevra.study.run import open_run
from encevra.study.settings import load_study
from encevra.testing import Failure, Scripted

PILOT = Path(__file__).parents[2] / "examples" / "pilot.yaml"
QUICK = ("--conditions", "B0,B1", "--ledgers", "direct", "--no-report")
EXPORTED = {
    *("case", "family", "condition", "ledger", "model", "token_ceiling", "repeat", "verdict", "agent_verdict"),
    *("reference", "status", "stop_reason", "charged_tokens", "source_ops"),
}


@pytest.fixture(autouse=True)
def model(monkeypatch, tmp_path):
    """Whatever model a command names, the function in `model.reply` answers."""

    @asynccontextmanager
    async def connect(profile):
        connect.loaded = True
        yield Scripted(connect.reply, retries=1)

    connect.reply, connect.loaded = opinionated, False
    monkeypatch.setattr("encevra.study.running.assigned.connect", connect)
    monkeypatch.chdir(tmp_path)
    return connect


def test_the_bare_command_takes_one_case_and_prints_each_verdict(cli):
    status, out, _ = cli("compare")
    assert status == 0 and "the first case" in out and "Writing to runs/compare" in out
    assert out.count(", reference ") == 4 and "gate passed" in out
    assert "suite's scopes" in out and "train-refund B2: contrast" in out and "95% interval  " not in out
    assert 'missed "A broken signal' in out
    assert Path("runs/compare/report.html").is_file()


def test_a_bare_rerun_resumes_its_folder_or_takes_a_new_one(cli):
    assert "Writing to runs/compare." in cli("compare", *QUICK)[1]
    assert "Writing to runs/compare-2." in cli("compare", *QUICK, "--tokens", 9000)[1]
    assert "Resuming runs/compare-2: 2 of 6" in cli("compare", *QUICK, "--tokens", 9000, "--limit", 3)[1]
    assert "Resuming runs/compare: 2 of 2" in cli("compare", *QUICK)[1]


def test_the_folder_alone_resumes_with_its_own_settings(cli):
    cli("compare", *QUICK, "--suite", "dev", "--limit", 3, "--max-tokens", 31_000, "--out", "run")
    assert stop_reasons("run")["run_cap"]
    status, out, err = cli("compare", "--out", "run", "--max-tokens", 10**6, "--no-report", "--json")
    assert (status, json.loads(out)["episodes"], stop_reasons("run")) == (0, 6, {"completed": 6})
    assert "Resuming run" in err


def test_a_dry_run_states_the_most_it_can_cost_and_touches_nothing(cli, model):
    status, out, _ = cli("compare", PILOT, "--dry-run")
    assert status == 0 and "192 episodes" in out and "5,760,000 tokens (5.76 million)" in out
    Path("priced.yaml").write_text("model: openai/any\nprice: {input: 1, output: 4}\n")
    forecast = json.loads(cli("compare", PILOT, "--dry-run", "--json", "--model", "priced.yaml")[1])
    assert forecast["most_cost"] == pytest.approx(23.04) and not forecast["cannot_differ"]
    assert not model.loaded and not Path("runs").exists()


def test_a_hosted_model_is_priced_without_its_key_and_an_unknown_one_is_refused(cli, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    forecast = json.loads(cli("compare", "--model", "openai/gpt-4.1-mini", "--dry-run", "--json")[1])
    assert 0.1 < forecast["most_cost"] / forecast["most_tokens"] * 1e6 < 100
    status, _, err = cli("compare", "--model", "nonsense")
    assert status == 2 and "nonsense" in err and not Path("runs").exists()


def test_a_dry_run_names_what_a_plain_suite_cannot_show(cli):
    Path("plain.csv").write_text("question,rules,records,label\nIs it due?,Members pay.,Ana is a member.,PASS\n")
    _, out, _ = cli("compare", "--suite", "plain.csv", "--conditions", "b0,b2,b3,full", "--dry-run")
    assert "Unavailable on this suite: supported completion" in out
    assert "B2 and B3: no case has a catalog" in out and "B0 and FULL: every first packet" in out


def test_arms_with_nothing_to_acquire_are_named_before_any_spend(cli):
    Path("plain.csv").write_text("question,rules,records,label\nIs it due?,Members pay.,Ana is a member.,PASS\n")
    plan = ("compare", "--suite", "plain.csv", "--conditions", "B0,B2", "--dry-run")
    assert "cannot differ: B0 and B2: there is nothing to acquire" in cli(*plan)[1]
    assert "No case has evidence to acquire" in cli(*plan, "--model", "ollama/any")[1]


def test_the_pilots_study_is_shipped(cli):
    assert "192 episodes" in cli("compare", "pilot", "--dry-run")[1]


def test_a_probe_is_compared_with_its_baseline(cli):
    Path("doubt.py").write_text(NOTE_PROBE)
    cli("compare", *QUICK, "--limit", 4, "--out", "old")
    status, out, _ = cli("compare", "--probe", "doubt.py", "--baseline", "B1", "--reuse", "old", "--no-report")
    assert status == 0
    assert (
        out.index("Expected time") < out.index("Smallest detectable") < out.index("1/8") < out.index("flipped from B1")
    )
    assert " -> " in out


def test_an_echoed_key_is_in_no_output_or_file(cli, model, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", key := "sk-made-up-0123456789")
    printed = []
    for failure, wanted in ((401, 3), (500, 3), (400, 0)):
        model.reply = lambda request, code=failure: (
            plausible(request) if code == 400 and request.purpose != "checklist" else Failure(code, f"Bad key {key}")
        )
        status, *streams = cli(
            "compare", *QUICK[:-1], "--limit", 1, "--out", "run", *(["--no-report"] if wanted else [])
        )
        assert status == wanted and "Bad key [key]" in "".join(streams)
        printed += streams
    with open_run("run") as run:
        printed += [run.transcript(result.episode).model_dump_json() for result in run.results()]
    assert not any(key in text for text in (*printed, cli("export", "run")[1]))
    assert not any(key.encode() in path.read_bytes() for path in Path("run").iterdir())


def test_ctrl_c_is_clean(cli, model):
    def interrupted(request):
        if request.purpose == "checklist":
            model.reply = opinionated
            os.kill(os.getpid(), signal.SIGINT)
        return opinionated(request)

    model.reply = interrupted
    status, _, err = cli("compare", *QUICK, "--limit", 1, "--out", "run")
    assert status == 130 and "the same command resumes" in err
    assert cli("compare", *QUICK, "--out", "run")[0] == 0 and stop_reasons("run") == {"completed": 2}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- B0", "keys with values"),
        ("repets: 2", "repets is not a known key"),
        ("repeats: 0", "repeats: Input should be greater than 0"),
        ("conditions: [B0, B9]", "no condition or probe named 'B9'"),
        ("conditions: [B0, b0]", "lists B0 twice"),
        ("ledgers: [full]", "not 'full'"),
        ("model: a\nmodels: [b]", "models is given twice"),
        ("suite: pilto", "there is no suite 'pilto'"),
        ("probes: [gone.py]", "gone.py: no such file"),
        ("prompts: {sistem: study.yaml}", "no prompt named 'sistem'"),
        ("contrasts: [{treatment: B2, baseline: B1C}]", "must name two of the study's conditions"),
        ("repeats: 999999999", "a run holds 10,000,000 at most"),
        ("tokens: [8,500]", "8,500"),
    ],
)
def test_a_bad_study_gets_one_message_and_no_folder(cli, text, message):
    Path("study.yaml").write_text(text)
    status, out, err = cli("compare", "study.yaml")
    assert (status, out) == (2, "") and message in err and len(err.splitlines()) == 1
    assert not Path("runs").exists()


def test_a_study_file_is_read_as_people_type_it_and_its_paths_start_from_it(tmp_path):
    (folder := tmp_path / "studies").mkdir()
    (folder / "one.yaml").write_text(
        "Suite: cases.csv\nconditions: b0, B2 + doubt\nledger: Direct\nmax-tokens: 500,000\nlimit:\n"
    )
    study = load_study(folder / "one.yaml")
    assert (study.name, study.suite) == ("one", str(folder.resolve() / "cases.csv"))
    assert (study.conditions, study.ledgers, study.max_tokens) == (("B0", "B2+doubt"), ("direct",), 500_000)


def test_export_has_one_row_for_each_assigned_episode(cli):
    cli("compare", *QUICK, "--limit", 3, "--scopes", "suite", "--max-tokens", 32_000, "--out", "run")
    rows = [json.loads(line) for line in cli("export", "run")[1].splitlines()]
    assert len(rows) == 6 and all(set(row) >= EXPORTED and row["scopes"] == "suite" for row in rows)
    assert {row["stop_reason"] for row in rows} == {"completed", "run_cap"}
    table = list(csv.DictReader(io.StringIO(cli("export", "run", "--format", "csv")[1])))
    assert [(row["episode"], row["verdict"] or None) for row in table] == [
        (row["episode"], row["verdict"]) for row in rows
    ]
    assert cli("export", "nowhere")[0] == 2


def test_stored_ledgers_are_resolved_again_with_no_model(cli, model):
    options = ("--conditions", "B0", "--limit", 4, "--scopes", "suite", "--no-report")
    cli("compare", *options, "--out", "open")
    cli("compare", *options, "--out", "closed", "--closed")
    model.loaded = False

    def exported(*arguments):
        rows = map(json.loads, cli("export", *arguments)[1].splitlines())
        return [(row["verdict"], row["status"], row["reference"], row["correct"], row["completed"]) for row in rows]

    assert exported("open", "--resolve", "closed") == exported("closed") != exported("open")
    assert exported("closed", "--resolve", "open") == exported("open") == exported("open", "--resolve", "open")
    assert not model.loaded and len(results_of("open")) == 4


def test_long_names_fit_the_line_and_the_labels_caveats_reach_the_report(cli):
    row = f"{'c' * 40},{'f' * 40},Is it due?,Members pay.,Ana is a member.,HOLD,Bo"
    Path("plain.csv").write_text(f"id,family,question,rules,records,label,checked_by\n{row}\n")
    _, out, _ = cli("compare", "--suite", "plain.csv", "--closed", *QUICK, "--out", "run")
    landed = [line for line in out.splitlines() if ", reference HOLD" in line]
    assert len(landed) == 2 and all(len(line) <= 80 for line in landed)
    unused, kept = json.loads(cli("report", "run", "--json")[1])["caveats"][-2:]
    assert "checked_by" in unused and "1 of 1 cases keep a label" in kept and kept in out


@pytest.mark.parametrize(
    ("option", "ending"), [(("--seed", "-1"), "or equal to 0, not '-1'\n"), (("--ledgers", "x"), "'direct', not 'x'\n")]
)
def test_a_bad_option_is_refused_before_anything_is_spent(cli, option, ending):
    status, _, err = cli("compare", *option)
    assert status == 2 and err.endswith(ending) and not Path("runs").exists()
