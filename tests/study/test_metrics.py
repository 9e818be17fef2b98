import pytest
from made_results import findings, result

from encevra.evidence.transcript import Usage
from encevra.study.results import Score

NO_TAGS = dict.fromkeys(("completed", "unsupported", "gap", "needed", "needless_ops"))


def counts(arm, *metrics):
    return [(rate.k, rate.n, rate.unresolved) for rate in (arm.metrics[metric] for metric in metrics)]


def test_errors_and_unrun_episodes_stay_in_the_denominator():
    hows = ["right", "guess", "hold", "error", "unrun"]
    (arm,) = findings([result("B0", family, how=how) for family, how in enumerate(hows)]).arms
    assert counts(arm, "completed", "unsupported", "false_hold") == [(1, 5, 1), (1, 5, 1), (2, 5, 1)]
    assert counts(arm, "failed", "not_run") == [(1, 5, 0), (1, 5, 0)]
    assert (arm.spend.charged_tokens, arm.spend.mean_tokens) == (4000, 1000)


def test_an_error_is_never_a_correct_hold():
    lucky = result("B0", 0, how="error", reference="HOLD", score={"completed": True, "correct": True})
    assert counts(findings([lucky]).arms[0], "completed", "correct") == [(0, 1, 0), (0, 1, 0)]


def test_failed_underdetermined_and_unlabelled_are_told_apart():
    unknown = dict.fromkeys(("completed", "correct", "wrong_release"))
    results = [
        result("B0", 0, how="error"),
        *(result("B0", n, how="hold", reference="HOLD", score={"completed": True, "correct": True}) for n in (1, 2)),
        *(result("B0", n, reference=None, score=unknown) for n in (3, 4, 5)),
    ]
    (arm,) = findings(results).arms
    assert counts(arm, "failed", "underdetermined", "unlabelled") == [(1, 6, 0), (2, 6, 0), (3, 6, 0)]
    assert counts(arm, "correct", "wrong_release", "false_hold") == [(2, 6, 3), (0, 6, 3), (1, 1, 0)]


def test_what_a_suite_cannot_give_is_unavailable_and_never_zero():
    found = findings([result(name, 0, how=how, score=NO_TAGS) for name, how in (("B1", "hold"), ("B2", "right"))])
    assert {"completed", "unsupported", "gap_sensitivity", "needless_acquisition"} <= set(found.unavailable)
    assert all(row.metrics["unsupported"] is None for row in (*found.arms, *found.constants))
    assert [part.metric for part in found.contrasts] == ["correct", "wrong_release", "damage", "agent_correct"]
    assert not found.hypotheses


def test_a_suite_with_no_labels_is_not_scored_even_when_an_episode_fails():
    broken = result("B1", 0, how="error", reference=None).model_copy(update={"score": Score(correct=False)})
    found = findings([broken, result("B2", 0, reference=None).model_copy(update={"score": Score()})])
    assert found.arms[0].metrics["correct"] is None
    assert not found.contrasts and "No case has a label" in found.conclusion


def test_constant_answers_are_scored_on_the_same_episodes():
    cases = [("PASS", False), ("PASS", True), ("FAIL", False), ("HOLD", False)]
    results = [
        result("B0", number, reference=reference, score={"needed": needed}, repeat=repeat)
        for number, (reference, needed) in enumerate(cases)
        for repeat in (0, 1)
    ]
    hold, release = findings(results).constants
    metrics = ("completed", "correct", "unsupported", "wrong_release", "false_hold")
    assert [count[:2] for count in counts(hold, *metrics)] == [(2, 8), (2, 8), (0, 8), (0, 8), (6, 6)]
    assert [count[:2] for count in counts(release, *metrics)] == [(2, 8), (4, 8), (4, 8), (4, 8), (0, 6)]


def test_conditional_metrics_have_their_own_denominators():
    results = [
        result("B0", 0, score={"initial_correct": False, "pairs_proposed": 2, "pairs_valid": 1, "exposed": True}),
        result("B0", 1, how="hold", agent_verdict="PASS", score={"gap_flagged": True, "agent_correct": True}),
        result("B0", 2, how="hold", score={"gap": True, "gap_found": True, "needed": False, "needless_ops": 2}),
    ]
    (arm,) = findings(results).arms
    assert counts(arm, "repair", "damage", "integration") == [(1, 1, 0), (1, 2, 0), (1, 2, 0)]
    assert counts(arm, "gap_sensitivity", "false_alarm", "witness_validity") == [(1, 1, 0), (1, 2, 0), (1, 2, 0)]
    assert counts(arm, "agent_correct", "overruled", "needless_acquisition") == [(2, 3, 0), (1, 3, 0), (1, 3, 0)]


def test_breakdowns_by_contract_and_stratum():
    results = [result("B0", 0, stratum="conflict"), result("B0", 1, how="hold", stratum="near", contract="conditional")]
    (arm,) = findings(results).arms
    assert {name: rates["completed"].k for name, rates in arm.by_contract.items()} == {"single": 1, "conditional": 0}
    assert {name: rates["completed"].k for name, rates in arm.by_stratum.items()} == {"conflict": 1, "near": 0}


def test_identical_closings_leave_out_episodes_that_never_closed():
    closings = {"B1": ["a", "b", ""], "B2": ["a", "c", ""]}
    results = [result(name, n, closing=closing) for name, row in closings.items() for n, closing in enumerate(row)]
    (pair,) = findings(results).identical
    assert (pair.first, pair.second, pair.rate.k, pair.rate.n) == ("B1", "B2", 1, 3)


def test_delay_has_a_median_and_a_tail_and_an_unknown_price_is_not_zero():
    spend = findings([result("B0", n, usage=Usage(seconds=n)) for n in range(101)]).arms[0].spend
    assert (spend.median_seconds, spend.p95_seconds, spend.cost) == (50, pytest.approx(95), None)
