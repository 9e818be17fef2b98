import numpy as np
import pytest
from made_results import contrast, findings, result

from encevra.study.statistics.intervals import ByFamily, resample
from encevra.study.statistics.power import families_needed, smallest_effect


def pair(families, gains, losses=0, cases=1, names=("B2", "B1"), **fields):
    """The first arm alone is right on `gains` families, the second alone on `losses`, and both on the rest."""
    hows = [("right", "guess")] * gains + [("guess", "right")] * losses
    hows += [("right", "right")] * (families - len(hows))
    return [
        result(name, family, case, how, **fields)
        for family, both in enumerate(hows)
        for name, how in zip(names, both, strict=True)
        for case in range(cases)
    ]


def outcomes(found):
    return {each.name: each.outcome for each in found.hypotheses}


def test_a_large_clear_effect_is_supported():
    found = findings(pair(40, gains=24))
    part = contrast(found)
    assert (part.estimate, part.gained, part.lost, part.role) == (pytest.approx(0.6), 24, 0, "primary")
    assert outcomes(found)["H16-1"] == "supported"
    assert "+60.0 points" in found.conclusion and "clear every margin" in found.conclusion


def test_arms_are_not_ranked_while_episodes_that_have_not_run_could_change_their_order():
    def conclusion(*second):
        arms = {"B2": ["right"] * 3, "B1": second}
        return findings([result(arm, n, how=how) for arm in arms for n, how in enumerate(arms[arm])]).conclusion

    assert conclusion("right", "unrun", "unrun").startswith("The arms are not ranked, since 2 episodes")
    assert conclusion("right", "guess", "unrun").startswith("B2 did best")


def test_a_precise_null_weakens_and_a_small_null_does_not():
    assert outcomes(findings(pair(400, gains=5, losses=5)))["H16-1"] == "weakened"
    small = findings(pair(12, gains=1, losses=1))
    assert outcomes(small)["H16-1"] == "inconclusive"
    assert "does not show that the two are alike" in small.conclusion


@pytest.mark.parametrize(("families", "gains"), [(1, 1), (7, 6), (12, 12), (200, 0)])
def test_few_families_or_no_variance_give_no_confident_claim(families, gains):
    found = findings(pair(families, gains, cases=3))
    assert contrast(found).outcome == "inconclusive"
    assert contrast(found).high - contrast(found).low > 0.03
    assert set(outcomes(found).values()) == {"inconclusive"}


def test_copies_and_repeats_do_not_narrow_an_interval():
    once = contrast(findings(pair(12, gains=5, losses=1)))
    copied = contrast(findings(pair(12, gains=5, losses=1, cases=10)))
    repeated = contrast(findings([each for n in range(5) for each in pair(12, gains=5, losses=1, repeat=n)]))
    assert (once.low, once.high) == (copied.low, copied.high) == (repeated.low, repeated.high)


def test_a_large_family_counts_once():
    results = pair(1, gains=1, cases=50) + pair(10, gains=1)[2:]
    assert contrast(findings(results)).estimate == pytest.approx(0.1)


def test_a_gain_is_not_enough_while_damage_is_not_ruled_out():
    results = pair(40, gains=24, score={"initial_correct": False})
    results += [result(name, family, 1) for family in range(40) for name in ("B2", "B1")]
    found = findings(results)
    assert (contrast(found).outcome, outcomes(found)["H16-1"]) == ("supported", "inconclusive")
    assert "damage is inconclusive" in found.conclusion


def test_no_damage_in_enough_families_clears_the_harm_margin():
    assert contrast(findings(pair(220, gains=0)), metric="damage").outcome == "supported"


def test_a_baseline_that_never_ran_is_not_beaten():
    hows = {"B2": ["right"] * 40, "B1": ["right"] * 10 + ["unrun"] * 30}
    part = contrast(findings([result(name, n, how=how) for name, row in hows.items() for n, how in enumerate(row)]))
    assert part.estimate == 0.75 and part.low < 0 and part.outcome == "inconclusive"


def test_the_studys_margins_are_used():
    assert contrast(findings(pair(40, gains=24), margins={"completion": 90})).outcome == "weakened"


def test_models_are_never_pooled_and_only_the_first_ceiling_is_primary():
    results = [
        each
        for model, gains in (("a", 24), ("b", 1))
        for ceiling in (30_000, 10_000)
        for each in pair(40, gains, model=model, token_ceiling=ceiling)
    ]
    parts = [part for part in findings(results).contrasts if (part.metric, part.cases) == ("completed", "all")]
    assert [part.setting for part in parts if part.label == "b vs a"] == [
        f"{name} · {tokens} tokens" for tokens in ("30,000", "10,000") for name in ("B2", "B1")
    ]
    assert [(part.model, part.role, part.outcome) for part in parts if part.label == "B2 vs B1"] == [
        ("a", "primary", "supported"),
        ("a", "secondary", "supported"),
        ("b", "primary", "inconclusive"),
        ("b", "secondary", "inconclusive"),
    ]
    assert parts[0].level == pytest.approx(0.975)


def test_secondary_claims_share_their_error_rate():
    found = findings(pair(20, gains=9, names=("B3", "B2")) + pair(20, gains=0, names=("B1C", "B1")))
    part = contrast(found, "B3 vs B2")
    assert contrast(found).level == pytest.approx(0.95) and part.level > 0.99
    assert part.judged_low < part.margin < part.low and part.outcome == "inconclusive"


def test_the_interaction_is_credited_to_the_scan_when_the_checklist_gains_as_much():
    results = [
        result(
            name, family, case, "guess" if not case and family < 50 and name in ("B1", "B2") else "right", stratum=kind
        )
        for name in ("B1", "B2", "B3", "B1C")
        for family in range(60)
        for case, kind in enumerate(("missing_rule", "missing_value"))
    ]
    (judged,) = (each for each in findings(results).hypotheses if each.name == "H16-2")
    assert judged.criteria[0].estimate == pytest.approx(50 / 60)
    assert judged.outcome == "supported" and "the credit is the scan's" in judged.reason


@pytest.mark.parametrize(("on_controls", "expected"), [("right", "supported"), ("hold", "weakened")])
def test_less_commitment_bought_by_refusal_weakens_h16_3(on_controls, expected):
    results = []
    for family in range(330):
        for name, open_case, control in (("B1", "guess", "right"), ("B2", "hold", on_controls)):
            results.append(result(name, family, 0, open_case if family % 2 else "hold", reference="HOLD"))
            results.append(result(name, family, 1, control if family % 2 else "right", score={"needed": False}))
    assert outcomes(findings(results))["H16-3"] == expected


def test_other_arms_are_compared_with_their_baseline():
    results = [result(name, 0, ledger=ledger) for name in ("B0", "B2", "B2+doubt") for ledger in ("record", "direct")]
    found = findings(results)
    assert {part.label for part in found.contrasts} == {"B2 vs B0", "B2+doubt vs B2", "record vs direct"}
    assert {part.role for part in found.contrasts} == {"exploratory", "own answer"}
    chosen = findings(results, contrasts=[{"treatment": "B2+doubt", "baseline": "B0", "primary": True}])
    assert {part.label for part in chosen.contrasts} == {"B2+doubt vs B0"}


def test_the_families_needed_do_give_the_planned_power():
    chances, generator = (0.35, 0.05, 0.6), np.random.default_rng(0)
    families = families_needed(effect=0.3, margin=0.05, deviation=0.31**0.5, cases_per_family=1)
    studies = generator.choice((1.0, -1.0, 0.0), (300, families), p=chances)
    lows = np.array([resample([ByFamily(each, each, each)], seed=0, draws=2000).interval()[0] for each in studies])
    assert 0.72 < (lows > 0.05).mean() < 0.9


def test_a_pilot_plans_a_confirmation_even_without_variance():
    completion, _, damage = findings(pair(12, gains=0)).confirmation
    assert completion.families > 200 and completion.families_if_observed is None
    assert damage.families == 183  # The least n with 0.98 ** n below 0.025.


def test_the_smallest_detectable_effect_falls_with_more_families():
    assert smallest_effect(pair(4, gains=1), "B1") is None
    assert 1 > smallest_effect(pair(12, gains=3), "B1") > smallest_effect(pair(120, gains=30), "B1") > 0
    assert smallest_effect([each for each in pair(120, gains=30) if each.condition == "B1"], "B1") > 0
