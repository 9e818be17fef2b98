import random

import pytest
from made_results import contrast, findings, result

import encevra


def test_every_family_has_evidence_to_acquire_and_tuning_is_disclosed():
    suite = encevra.load_suite("large")
    families = {case.family for case in suite.cases}
    assert len(families) > 100 and families == {case.family for case in suite.cases if case.held}
    assert len({case.family for case in suite.cases[:100]}) == 100
    assert f"90 of these {len(families)} families were tuned on" in suite.notes_on(suite.cases)[0]


@pytest.mark.parametrize(("better", "supported"), [(0.75, True), (0.60, False)])
def test_it_is_large_enough_to_show_fifteen_points(better, supported):
    cases, dice = encevra.load_suite("large").cases, random.Random(0)
    results = []
    for name, share in (("B1", 0.60), ("B2", better)):
        right = set(dice.sample([case.id for case in cases], round(share * len(cases))))
        results += [result(name, case.family, case.id, "right" if case.id in right else "guess") for case in cases]
    found = findings(results)
    assert (contrast(found).outcome == "supported") == ("That lead is established" in found.conclusion) == supported
