import pickle
import re
from collections import Counter

import pytest

from encevra.evidence.resolver import resolve
from encevra.logic.expressions import evaluate
from encevra.study.ledger_diagnostics import KINDS, ledger_checks
from encevra.study.suites.loading import load_suite, shipped

FIRST_STATES = {"missing_value", "missing_rule", "unexposed_source", "conflict"}
LATER_STATES = {"ambiguous", "irrelevant_unknown", "integration"}


@pytest.fixture(params=shipped())
def cases(request):
    return load_suite(request.param).cases


def test_the_default_suite_opens_with_a_missing_value_and_a_missing_rule():
    strata = [case.stratum for case in load_suite("default").cases]
    assert strata == ["missing_value", "missing_rule", "near_miss", "complete"]


def test_dev_is_six_families_each_incomplete_and_complete():
    assert [case.variant for case in load_suite("dev").cases] == ["incomplete", "complete"] * 6


def test_the_pilot_covers_its_design():
    cases = load_suite("pilot").cases
    assert list(Counter(case.family for case in cases).values()) == [2] * 12
    assert {case.family.split("-")[0] for case in cases} == {"policy", "calculation", "software"}
    strata = Counter(case.stratum for case in cases)
    assert strata.keys() >= FIRST_STATES | LATER_STATES
    assert strata["missing_rule"] >= 4
    assert {case.contract for case in cases} == {"single", "conditional"}
    controls = {"unrelated_supplement", "duplicated_paragraph", "decorative_unknown", "unofficial_note"}
    assert {case.variant for case in cases} >= controls


def test_a_task_holds_nothing_of_the_answer_key(cases):
    for case in cases:
        assert re.fullmatch(r"[0-9a-f]{10}", case.id)
        task = case.task(scope=True)
        visible = task.model_copy(update={"sources": [s for s in task.sources if s.role != "catalog"]})
        titles = [source.title for source in task.sources]
        text = visible.model_dump_json(warnings=False) + " ".join(titles)
        shown = {source.id for source in visible.sources}
        written = " ".join(source.text for source in visible.sources)  # a record may echo a hidden rule's words
        hidden = [tag.text for tag in case.key.tags if tag.source not in shown and tag.text not in written]
        assert not [words for words in hidden + [record.title for record in case.held] if words in text]
        assert not re.search(r"</?(rule|fact|event|miss|exclusion)|PASS|FAIL|HOLD|near.miss", text)
        assert case.task().scope is None


def test_the_scope_for_the_shown_rules_leaves_out_the_hidden_one():
    case = load_suite("default").cases[1]
    assert list(case.task(scope=True).scope.variables) == ["height"]
    assert "dead" not in case.task(scope=True).scope.model_dump_json()
    full = case.task(full=True, scope=True)
    assert list(full.scope.variables) == ["height", "dead"]
    assert [source.role for source in full.sources] == ["rule", "record", "rule", "rule", "record"]


def test_strata_mean_what_they_say(cases):
    for case in cases:
        first = case.key.reading(
            frozenset(
                number
                for number, tag in enumerate(case.key.tags)
                if any(source.id == tag.source and source.role != "catalog" for source in case.sources)
            )
        )
        enough = case.stratum in ("complete", "integration", "irrelevant_unknown")
        if case.stratum != "missing_rule":  # there the facts may all be shown
            assert (first.status == "determined_within_scope") == enough, case.family
        assert (case.key.shown_scope != case.key.scope) == (case.stratum == "missing_rule")
        assert (case.key.label().status == "conflict") == (case.stratum == "conflict")


def test_exactly_the_undecidable_cases_carry_two_completions(cases):
    for case in cases:
        scope, worlds = case.key.scope, case.key.certificate() or ()
        decisions = {evaluate(scope.decision, scope, world) for world in worlds}
        assert len(decisions) == (2 if case.reference in ("HOLD", "CONDITIONAL") else 0)


@pytest.mark.parametrize("kind", KINDS)
def test_gold_ledgers_of_each_kind_reproduce_the_labels(cases, kind):
    for case in cases:
        # The published ledgers refuse a quote of under 15 characters.
        quotable = kind == "record-set" or all(len(tag.text) >= 15 for tag in case.key.tags)
        if (case.variant, kind) != ("K2", "record") and quotable:
            assert resolve(case.key.dossier(case.key.gold(kind))).verdict == case.reference, case.family


def test_the_ledger_diagnostics_pass():
    checks = dict(ledger_checks())
    assert len(checks) == 22
    assert [name for name, passed in checks.items() if not passed] == []


def test_a_case_and_its_respondent_survive_pickling():
    case = load_suite("default").cases[0]
    assert pickle.loads(pickle.dumps(case)) == case
    assert pickle.loads(pickle.dumps(case)).records_on("weather") == [case.held[0]]
