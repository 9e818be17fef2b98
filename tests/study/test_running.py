import asyncio
import gc
from collections import Counter
from itertools import groupby
from pathlib import Path

import pytest
from scripted_agent import plausible
from study_runs import HOLD_PROBE, NOTE_PROBE, opinionated, results_of, run_study, stop_reasons, verdicts_of

import encevra
from encevra.errors import InputError, ModelError
from encevra.study.plan import CaseLabel, blocks
from encevra.study.run import open_run
from encevra.study.study import Study
from encevra.testing import Failure, Raw, Scripted

PILOT = Path(__file__).parents[2] / "examples" / "pilot.yaml"


def test_the_pilot_runs_on_a_scripted_model(tmp_path):
    comparison, requests = run_study(tmp_path, plausible, PILOT)
    results = results_of(tmp_path)
    assert len({each.episode for each in results}) == len(results) == 192
    assert stop_reasons(tmp_path) == {"completed": 192}
    assert all(check.passed for check in comparison.gate) and comparison.matched_compute
    assert comparison.bill.attempts == len(requests)
    assert comparison.bill.tokens < sum(each.usage.charged_tokens for each in results)


def test_arms_share_identical_requests_and_repeats_share_only_the_initial_answer(tmp_path):
    _, requests = run_study(tmp_path, plausible, limit=1, repeats=3, ledgers="record-set")
    sent = Counter(request.purpose for request in requests)
    # In each repeat the arms share one reading, but for B1, which reads with its note.
    assert (sent["initial"], sent["scope"], sent["checklist"]) == (1, 6, 3)
    with open_run(tmp_path) as run:
        for result in run.results():
            calls = run.calls(result.episode)
            assert {"initial", "scope"} <= {call.purpose for call in calls}
            assert result.usage.charged_tokens == sum(call.attempt.charged for call in calls)


def test_the_order_is_seeded_and_keeps_the_arms_of_a_case_together():
    labels = [
        CaseLabel(case=str(number), family="f", stratum="", variant="", contract="single", reference=None)
        for number in range(9)
    ]

    def order(seed):
        return [one for block in blocks(Study(seed=seed, repeats=2), labels, "m") for one in block]

    assert order(1) == order(1) != order(2)
    groups = [[one.condition for one in same] for _, same in groupby(order(1), lambda one: (one.label, one.repeat))]
    assert len(groups) == 18 and all(sorted(group) == ["B0", "B1", "B2", "B3"] for group in groups)
    assert len({tuple(group) for group in groups}) > 1


def test_several_models_and_ceilings_are_arms_of_one_run(tmp_path):
    models = [Scripted(opinionated, model=name) for name in ("one", "two")]
    run_study(tmp_path, model=models, tokens=[30_000, 300], limit=1)
    results = results_of(tmp_path)
    assert len({(each.model, each.token_ceiling, each.condition) for each in results}) == len(results) == 8
    assert {(each.token_ceiling, each.stop_reason) for each in results} == {
        (30_000, "completed"),
        (300, "token_budget"),
    }
    own = [[request for request in each.requests if request.purpose != "respondent"] for each in models]
    assert len(own[0]) == len(own[1]) > 0


def test_a_resume_pays_for_nothing_twice_and_can_extend_the_run(tmp_path):
    _, first = run_study(tmp_path / "grown", limit=2, temperature=0.5)
    assert run_study(tmp_path / "grown")[1] == []
    _, more = run_study(tmp_path / "grown", limit=4, repeats=2, conditions="B0,B1,B2")
    _, whole = run_study(tmp_path / "whole", temperature=0.5, limit=4, repeats=2, conditions="B0,B1,B2")
    assert len(first) + len(more) == len(whole)
    assert verdicts_of(tmp_path / "grown") == verdicts_of(tmp_path / "whole")


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"suite": "dev"}, "changes the suite"),
        ({"tokens": 9000}, "changes the token ceilings"),
        ({"profile": {"reasoning_effort": "low"}}, "changes the model settings of scripted"),
        ({"profile": {"model": "other"}}, "drops the model settings of scripted"),
        ({"conditions": "B0"}, "drops the condition B1"),
        ({"scopes": "suite"}, "changes the scopes"),
        ({"closed": True}, "changes the closed record"),
        ({"limit": 1}, "lowers the limit from 2 cases to 1"),
        ({"repeats": 1}, "lowers the repeats from 2 to 1"),
    ],
)
def test_a_changed_setting_is_refused_by_name(tmp_path, change, named):
    run_study(tmp_path, limit=2, repeats=2, max_tokens=30_000)
    with pytest.raises(InputError, match=named):
        run_study(tmp_path, **change)
    assert len(results_of(tmp_path)) == 8


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("doubt.py", "wrong", "amiss", "changes the probe doubt"),
        ("system.jinja", "careful", "quick", "changes the prompt system"),
        ("study.yaml", "damage: 2", "damage: 9", "changes the margins"),
        ("study.yaml", "[B1, doubt]", "[B0, doubt]", "changes the condition mine"),
    ],
)
def test_an_edited_file_is_refused_by_name(tmp_path, file, old, new, named):
    (tmp_path / "doubt.py").write_text(NOTE_PROBE)
    (tmp_path / "system.jinja").write_text("Be careful.")
    (study := tmp_path / "study.yaml").write_text(
        "limit: 1\nledgers: direct\nconditions: [mine]\ncompositions: {mine: [B1, doubt]}\nprobes: doubt.py\n"
        "prompts: {system: system.jinja}\nmargins: {damage: 2}\n"
    )
    _, requests = run_study(tmp_path / "run", study=study)
    assert [request.purpose for request in requests if request.purpose != "respondent"] == [
        "initial",
        "checklist",
        "doubt",
        "act",
    ]
    assert requests[0].messages[0]["content"] == "Be careful."
    (tmp_path / file).write_text((tmp_path / file).read_text().replace(old, new))
    with pytest.raises(InputError, match=named):
        run_study(tmp_path / "run", study=study)


def test_a_run_that_never_had_a_reply_is_not_frozen(tmp_path):
    with pytest.raises(ModelError):
        run_study(tmp_path, lambda _: Failure(404), limit=1, profile={"model": "mistyped"})
    run_study(tmp_path)
    assert [(each.model, each.stop_reason) for each in results_of(tmp_path)] == [("scripted", "completed")] * 2


def test_changed_code_is_refused_by_name(tmp_path, monkeypatch):
    from encevra.study.running.freeze import installed_parts

    run_study(tmp_path, limit=1)
    assert len(set(installed_parts().values())) == 3
    monkeypatch.setitem(installed_parts(), "the evaluator", "another version")
    with pytest.raises(InputError, match="changes the evaluator"):
        run_study(tmp_path)


@pytest.mark.parametrize(("cap", "unit"), [("max_tokens", 1), ("max_cost", 2e-6)])
def test_a_cap_is_never_passed_and_can_be_raised(tmp_path, cap, unit):
    options = {"tokens": 4000, "repeats": 2, "profile": {"price": {"input": 2, "output": 2}}}
    comparison, first = run_study(tmp_path / "capped", **options, **{cap: 10_000 * unit})
    assert 6000 < comparison.bill.tokens <= 10_000
    assert set(stop_reasons(tmp_path / "capped")) == {"completed", "run_cap"}
    assert all((each.verdict is None) == (each.stop_reason == "run_cap") for each in results_of(tmp_path / "capped"))
    assert run_study(tmp_path / "capped", **options)[1] == []

    _, rest = run_study(tmp_path / "capped", **options, **{cap: 10**7 * unit})
    _, whole = run_study(tmp_path / "whole", **options)
    assert len(first) + len(rest) == len(whole)
    assert verdicts_of(tmp_path / "capped") == verdicts_of(tmp_path / "whole")


def test_a_cap_counts_unknown_spend_at_its_reservation(tmp_path):
    comparison, _ = run_study(
        tmp_path, lambda request: Raw(opinionated(request), usage=False), tokens=4000, max_tokens=9000
    )
    assert comparison.bill.tokens == 0 and 0 < comparison.bill.unknown_tokens <= 9000
    assert stop_reasons(tmp_path)["run_cap"] and not comparison.matched_compute


def test_a_cap_in_money_needs_a_price(tmp_path):
    with pytest.raises(InputError, match="needs the price of scripted"):
        run_study(tmp_path / "run", max_cost=1)
    assert not (tmp_path / "run").exists()


def test_a_bad_key_stops_the_run_at_once_and_loses_nothing(tmp_path):
    sent = []

    def revoked(request):
        sent.append(request)
        return Failure(401) if len(sent) > 8 else opinionated(request)

    with pytest.raises(ModelError, match="the same command resumes"):
        run_study(tmp_path / "stopped", revoked, profile={"concurrency": 1})
    assert len(sent) == 9 and set(stop_reasons(tmp_path / "stopped")) == {"completed", "run_cap"}
    _, rest = run_study(tmp_path / "stopped")
    _, whole = run_study(tmp_path / "whole")
    assert 8 + len(rest) == len(whole)
    assert verdicts_of(tmp_path / "stopped") == verdicts_of(tmp_path / "whole")


def test_a_resume_retries_provider_failures_and_keeps_their_attempts(tmp_path):
    with pytest.raises(ModelError, match=r"every episode failed at the provider.*overloaded"):
        run_study(tmp_path, lambda _: Failure(500, "overloaded"), limit=1, profile={"retries": 1})
    assert stop_reasons(tmp_path) == {"provider_error": 2}
    with open_run(tmp_path) as run:
        failed = run.bill().attempts
    comparison, requests = run_study(tmp_path)
    assert stop_reasons(tmp_path) == {"completed": 2}
    assert comparison.bill.attempts == failed + len(requests) > len(requests)
    assert all(check.passed for check in comparison.gate)


@pytest.mark.parametrize("crash", ["1 / 0", "raise SystemExit(1)"])
def test_a_crash_fails_its_own_episode_alone(tmp_path, crash):
    (file := tmp_path / "bad.py").write_text(HOLD_PROBE.replace('episode.hold("Never release.")', crash))
    run_study(tmp_path / "run", probe=file, baseline="B0", limit=2)
    ends = Counter((each.condition, each.stop_reason, bool(each.error)) for each in results_of(tmp_path / "run"))
    assert ends == {("B0", "completed", False): 2, ("B1", "completed", False): 2, ("B0+veto", "probe_error", True): 2}


def test_a_new_probe_pays_only_for_what_an_earlier_run_lacks(tmp_path):
    (file := tmp_path / "doubt.py").write_text(NOTE_PROBE)
    run_study(tmp_path / "old", conditions="B0,B1,B2", limit=3, repeats=2)
    before = verdicts_of(tmp_path / "old")
    comparison, requests = run_study(tmp_path / "new", probe=file, baseline="B1", reuse=tmp_path / "old")
    assert Counter(request.purpose for request in requests) == {"doubt": 6, "act": 6}
    assert comparison.bill.attempts == 12 and all(check.passed for check in comparison.gate)

    verdicts = {(each.case, each.repeat, each.condition): each.verdict for each in results_of(tmp_path / "new")}
    assert len(verdicts) == 12 and verdicts_of(tmp_path / "old") == before
    changed = {key[:2] for key, verdict in verdicts.items() if verdict != verdicts[*key[:2], "B1"]}
    assert {(flip.case, flip.repeat) for flip in comparison.flips} == changed != set()
    assert run_study(tmp_path / "new", probe=file, baseline="B1", reuse=tmp_path / "old")[1] == []


def test_a_probe_can_be_given_as_an_object(tmp_path):
    @encevra.probe
    async def remark(episode):
        episode.note("Look again.")

    _, requests = run_study(tmp_path, probe=remark, conditions=None, limit=1)
    assert [each.condition for each in results_of(tmp_path)] == ["B2", "B2+remark"]
    assert sum("Look again." in request.text for request in requests) == 1


async def test_compare_works_inside_a_running_loop_and_restores_the_collector(tmp_path):
    before = gc.get_threshold(), gc.get_freeze_count()
    comparison, _ = run_study(tmp_path, limit=1)
    assert comparison.episodes == 2 and (gc.get_threshold(), gc.get_freeze_count()) == before


async def test_a_second_run_on_a_busy_folder_is_turned_away_and_cancelling_frees_it(tmp_path):
    started = asyncio.Event()

    async def stuck(_):
        started.set()
        await asyncio.Event().wait()

    options = {"out": tmp_path, "limit": 1, "conditions": "B0", "report": False}
    first = asyncio.create_task(encevra.compare_async(model=Scripted(stuck), **options))
    await started.wait()
    with pytest.raises(InputError, match="another process is running"):
        await encevra.compare_async(model=Scripted(plausible), **options)
    first.cancel()
    await asyncio.wait([first])
    comparison = await encevra.compare_async(model=Scripted(plausible), **options)
    assert stop_reasons(tmp_path) == {"completed": 1} and comparison.bill.unknown == 1


def test_repeats_are_sampled_unless_a_temperature_is_given(tmp_path):
    def temperatures(name, **options):
        comparison, requests = run_study(tmp_path / name, conditions="B0", limit=1, **options)
        assert all(check.passed for check in comparison.gate)
        return [request.temperature for request in requests if request.purpose == "act"]

    assert temperatures("one") == [0]
    assert temperatures("one", repeats=2) == [0.7]
    assert temperatures("two", repeats=2) == [0.7, 0.7]
    assert temperatures("set", repeats=2, temperature=0.2) == [0.2, 0.2]
