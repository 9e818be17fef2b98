import runpy
from pathlib import Path

import numpy as np
import pytest

from encevra.study.statistics.intervals import ByFamily, exact_upper, resample, wilson

COVERAGE = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "coverage.py"))


def term(values, floor=-1):
    values = np.array(values, dtype=float)
    return ByFamily(values, values, values, floor)


def test_limits_match_published_values():
    assert exact_upper(0, 48) == pytest.approx(0.061, abs=5e-4)
    assert exact_upper(5, 5) == 1
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_on_yes_or_no_values_resampling_gives_the_clopper_pearson_interval():
    assert resample([term([1] * 3 + [0] * 9, floor=0)], seed=0).interval() == pytest.approx((0.0549, 0.5719), abs=0.006)


def test_families_that_all_agree_still_leave_a_wide_interval():
    assert resample([term([0] * 12)], seed=0).interval() == pytest.approx((-0.265, 0.265), abs=0.01)


def test_the_seed_fixes_the_interval_whatever_the_order_of_families():
    values = [0.5, 0, -0.25, 1, 0, 0, 0.5, 0]
    assert resample([term(values)], seed=3).interval() == resample([term(values[::-1])], seed=3).interval()


def test_an_interaction_is_narrower_when_both_strata_come_from_the_same_families():
    values, absent = [1, -1] * 20, [np.nan] * 40
    shared = resample([term(values), term(values)], seed=0).interval()
    apart = resample([term(values + absent), term(absent + values)], seed=0).interval()
    assert apart[0] < 2 * shared[0] < 0 < 2 * shared[1] < apart[1]


@pytest.mark.parametrize("name", ["noisy repeats, modest gain", "sparse flips", "whole families flip"])
def test_intervals_cover_at_twelve_families(name):
    assert COVERAGE["simulate"](COVERAGE["WITH_EFFECT"][name], studies=100).covered >= 0.93


@pytest.mark.parametrize("name", ["no effect, whole families flip", "no effect, rare collapse"])
def test_no_effect_is_seldom_supported(name):
    assert COVERAGE["simulate"](COVERAGE["NO_EFFECT"][name], studies=100).supported <= 0.05
