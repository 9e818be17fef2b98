"""Users' agents, prompt variants, models and runs as the sides of a comparison."""

import json
import re
import socket
from pathlib import Path

import pytest
from scripted_agent import UNKNOWN, plausible
from study_runs import results_of, run_study

import encevra
from encevra.study.run import open_run
from encevra.testing import Scripted, ToolCall

MINE = Path(__file__).parents[2] / "examples" / "agents" / "mine.py"
SUITE = {"scopes": "suite", "ledgers": "record-set"}


def always(verdict):
    answer = {"reason": "So it seems.", "verdict": verdict}

    def reply(request):
        if request.purpose in ("initial", "act"):
            return ToolCall("answer", answer) if request.tools else answer
        return plausible(request)

    return reply


def counts(arm, *names):
    return [(arm.metrics[name].k, arm.metrics[name].n) for name in names]


def test_a_pydantic_ai_agent_gets_the_shared_tools_and_the_meter(tmp_path):
    def reply(request):
        if request.purpose == "respondent":
            return {"asks_for": "weather"}
        if request.purpose != "mine":
            return plausible(request)
        if "A broken signal" not in request.text:
            return ToolCall("ask", {"question": "Why?"})
        return ToolCall("final_result", {"verdict": "PASS"})

    model = Scripted(reply)
    comparison = encevra.compare(agent=MINE, model=model, limit=1, scopes="suite", out=tmp_path, report=False)
    assert [arm.label for arm in comparison.arms] == ["B2", "mine"] and comparison.contrasts[0].role == "primary"
    assert comparison.matched_compute and comparison.bill.attempts == len(model.requests)
    assert comparison.conditions["mine"].startswith("A plain pydantic-ai agent")
    own = results_of(tmp_path)[1]
    # The scripted reader finds nothing, and the agent's own PASS releases nothing.
    assert (own.agent_verdict, own.score.agent_completed, own.verdict) == ("PASS", True, "HOLD")


@pytest.mark.parametrize("how", ["no call", "a connection"])
def test_an_agent_outside_the_meter_cannot_claim_matched_compute(tmp_path, how):
    @encevra.agent
    async def outside(episode):
        if how == "no call":
            return encevra.Answer(verdict="PASS")
        with socket.create_server(("127.0.0.1", 0)) as server, socket.create_connection(server.getsockname()):
            return await episode.consult(encevra.Answer, "Decide.")

    def reply(request):
        return {"verdict": "PASS"} if request.purpose == "outside" else plausible(request)

    comparison, _ = run_study(tmp_path, reply, agent=outside, conditions="B0,outside", limit=1)
    assert not comparison.matched_compute and any("In outside, an agent" in each for each in comparison.caveats)
    assert [(each.unmetered, each.verdict) for each in results_of(tmp_path)] == [(False, "HOLD"), (True, "PASS")]


def test_an_agent_that_returns_no_answer_fails_its_own_episode(tmp_path):
    @encevra.agent
    async def wordy(episode):
        return "PASS"

    run_study(tmp_path, agent=wordy, conditions="wordy", limit=1)
    (result,) = results_of(tmp_path)
    assert (result.verdict, result.score.stage) == ("HOLD", "run") and "must return an encevra.Answer" in result.error


@pytest.mark.parametrize("options", [{"model": object()}, {"agent": always}, {"respondent": 3}])
def test_a_wrong_type_is_named(tmp_path, options):
    with pytest.raises(encevra.InputError, match=r"not (object|function|int)"):
        run_study(tmp_path, **options)


@pytest.mark.parametrize("when", ["before", "after"])
def test_a_probe_cannot_release_under_the_direct_ledger(tmp_path, when):
    @encevra.probe(when=when)
    async def eager(episode):
        episode.answer = encevra.Answer(verdict="PASS")

    run_study(tmp_path, plausible, probe=eager, baseline="B0", conditions="B0", limit=1)
    assert {(each.verdict, each.agent_verdict) for each in results_of(tmp_path)} == {("HOLD", "HOLD")}


def test_always_yes_and_always_unknown_score_differently_and_neither_is_damaged(tmp_path):
    yes, unknown = (
        run_study(tmp_path / word, always(word), conditions="B0", **SUITE)[0].arms[0] for word in ("yes", "unknown")
    )
    names = ("agent_completed", "agent_unsupported", "agent_wrong_release", "agent_false_hold", "damage", "repair")
    assert counts(yes, *names) == [(1, 4), (3, 4), (2, 4), (0, 3), (0, 2), (0, 2)]
    assert counts(unknown, *names) == [(1, 4), (0, 4), (0, 4), (3, 3), (0, 1), (0, 3)]
    assert yes.stages["false_hold"] == {"acquisition": 2, "reading": 1}


def test_an_arm_that_finds_the_hidden_rule_is_given_the_suites_scope_for_it(tmp_path):
    _, requests = run_study(tmp_path, plausible, conditions="B0,B3", case="tree-permit", **SUITE)
    with open_run(tmp_path) as run:
        verdicts = [run.transcript(each.episode).verdict for each in run.results()]
        missed = [[quote.source for quote in run.expected(each.episode).missed] for each in run.results()]
    assert [(list(each.scope.variables), each.scope_author) for each in verdicts] == [
        (["height"], "suite"),
        (["height", "dead"], "suite"),
    ]
    assert missed == [["felling-permit-exemptions", "arborists-note"], ["arborists-note"]]
    assert not [request for request in requests if "scope" in request.purpose]


def test_a_probes_note_reaches_the_close(tmp_path):
    @encevra.probe
    async def late(episode):
        await episode.observed()
        episode.note("Look again at the arrival.")

    _, requests = run_study(tmp_path, plausible, probe=late, baseline="B0", conditions="B0", limit=1, **SUITE)
    assert any("Look again" in request.text for request in requests if request.purpose != "act")


def test_a_prompt_variant_is_an_arm_with_its_own_first_answer(tmp_path):
    (tmp_path / "bold.jinja").write_text("Be bold.")
    (study := tmp_path / "study.yaml").write_text(
        "limit: 2\nledgers: direct\nconditions: [B0, B0+bold]\nprompt_variants: {bold: {system: bold.jinja}}\n"
    )
    comparison, _ = run_study(
        tmp_path / "run", lambda each: always("yes" if "bold" in each.text else "unknown")(each), study
    )
    assert [each.verdict for each in results_of(tmp_path / "run")] == ["HOLD", "PASS"] * 2
    assert comparison.contrasts[0].label == "B0+bold vs B0" and all(check.passed for check in comparison.gate)


def test_two_models_are_paired(tmp_path):
    models = [Scripted(always(word), model=word) for word in ("unknown", "yes")]
    comparison, _ = run_study(tmp_path, model=models, conditions="B0")
    false_holds = [arm.metrics["false_hold"].k for arm in comparison.arms]
    assert (comparison.contrasts[0].label, comparison.contrasts[0].role, false_holds) == (
        "yes vs unknown",
        "primary",
        [3, 0],
    )


def test_two_runs_are_paired_on_the_cases_that_they_share(tmp_path, cli):
    run_study(tmp_path / "old", always("unknown"), conditions="B0,B1")
    run_study(tmp_path / "new", always("yes"), conditions="B0", limit=3, seed=1)
    status, out, _ = cli("report", tmp_path / "old", tmp_path / "new", "--json")
    summary = json.loads(out)
    lead = summary["contrasts"][0]
    assert (status, summary["cases"], lead["label"], lead["setting"]) == (0, 3, "new vs old", "B0")
    assert lead["estimate"] == pytest.approx(-1 / 3) and "the seed" in summary["caveats"][0]
    assert cli("report", tmp_path / "old", tmp_path / "new", "--out", tmp_path / "both")[0] == 0
    assert "new vs old" in (tmp_path / "both/report.md").read_text() and not (tmp_path / "old/report.md").exists()
    run_study(tmp_path / "other", suite="dev", limit=1)
    assert "no case in common" in cli("report", tmp_path / "old", tmp_path / "other")[2]


def test_one_case_is_run_shown_and_exported_with_its_stage(tmp_path, cli):
    def reply(request):
        if request.tools and len(request.messages) == 2:
            return ToolCall("ask", {"question": "What colour was the train?"})
        return {"asks_for": "none"} if request.purpose == "respondent" else plausible(request)

    run_study(tmp_path, reply, conditions="B0,FULL", case="train-refund", **SUITE)
    first, full = map(json.loads, cli("export", tmp_path)[1].splitlines())
    assert (first["stage"], full["stage"], first["asked"]) == ("acquisition", "reading", "What colour was the train?")
    assert first["question"].endswith("?")
    status, out, _ = cli("show", tmp_path, first["episode"][:8])
    assert status == 0 and all(words in out for words in ("heard as no fact", "never obtained", UNKNOWN["reason"]))
    assert json.loads(cli("show", tmp_path, first["episode"], "--json")[1])["expected"]["answer"] == "PASS"
    status, _, err = cli("show", tmp_path, "train-refund")
    assert status == 2 and first["episode"] in err and full["episode"] in err
    with pytest.raises(encevra.InputError, match="no case or family 'gone'"):
        run_study(tmp_path / "none", case="gone")


def test_an_answer_from_elsewhere_is_scored_on_what_it_obtained():
    case, yes = encevra.load_suite("default").cases[0], encevra.Answer(verdict="PASS")
    assert encevra.score(case, yes).unsupported and encevra.score(case, yes, obtained=[case.held[0].id]).completed
    with pytest.raises(encevra.InputError, match="no source 'gone'"):
        encevra.score(case, yes, obtained=["gone"])


def test_the_code_of_the_agents_page_runs(tmp_path):
    page = (MINE.parents[2] / "docs" / "agents.md").read_text(encoding="utf-8")
    agent, scoring = re.findall(r"^```python\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    exec(scoring, {})
    (tmp_path / "mine.py").write_text(agent)

    def reply(request):
        return ToolCall("final_result", {"verdict": "FAIL"}) if request.purpose == "mine" else plausible(request)

    run_study(tmp_path / "run", reply, agent=tmp_path / "mine.py", conditions="B1,mine,catalog+mine", limit=1)
    assert [each.verdict for each in results_of(tmp_path / "run")] == ["HOLD", "FAIL", "FAIL"]
