from decimal import Decimal

import pytest

from encevra.documents.sources import Exposure, Span
from encevra.evidence.dossier import Dossier, Draft
from encevra.evidence.ledgers import Answer
from encevra.evidence.resolver import resolve
from encevra.evidence.transcript import Pair, Step, Transcript, Usage
from encevra.evidence.verdict import Branch, Question
from encevra.logic.scope import Scope
from encevra.study.scoring.score import score
from encevra.study.suites.gold import record_set_ledger
from encevra.study.suites.loading import load_suite
from encevra.study.suites.reference import whole


def case_of(suite, family, number=0):
    return [case for case in load_suite(suite).cases if case.family == family][number]


def episode(case, get=(), ledger=None, shown=None, stop="completed", initial=None, **changes):
    """An agent reads the first packet, gets some more, and fills a faultless ledger unless given another."""
    first = [source for source in case.sources if source.role != "catalog"]
    more = [source for name in get for source in case.complete if source.id.startswith(name)]
    assert len(more) == len(get)
    steps = [Step(action="show", by="packet", shown=whole(first))]
    steps += [Step(action="read", by="agent", shown=whole([source]), counted=True) for source in more]
    ids = {source.id for source in first + more}
    scope = case.key and (case.key.scope if any(s.role == "rule" for s in more) else case.key.shown_scope)
    dossier = Dossier(
        question=case.question,
        sources=(*first, *more),
        exposure=Exposure(shown=shown or whole(first + more)),
        draft=scope and Draft(scope=scope, author="suite"),
        ledger=ledger or record_set_ledger(scope, [tag for tag in case.key.tags if tag.source in ids]),
        stop_reason=stop,
    )
    return Transcript(
        initial=initial,
        answer=ledger,
        verdict=resolve(dossier).model_copy(update=changes),
        dossier=dossier,
        steps=tuple(steps),
        usage=Usage(),
    )


def flags(scored):
    return {name for name, value in scored if value is True}


@pytest.fixture
def refund():
    return case_of("default", "train-refund")


@pytest.mark.parametrize("suite", ["default", "dev", "near-miss", "near-miss-hard", "pilot"])
def test_a_faultless_agent_that_gets_everything_completes_every_case(suite):
    for case in load_suite(suite).cases:
        everything = case.model_copy(update={"sources": case.complete})
        gathered = episode(
            everything.model_copy(update={"key": case.key.model_copy(update={"shown_scope": case.key.scope})})
        )
        scored = score(case, gathered)
        assert scored.completed, case.family
        assert (scored.wrong_release, scored.unsupported, scored.false_hold) == (False, False, False)
        assert scored.gap == (case.reference in ("HOLD", "CONDITIONAL"))
        assert scored.gap_found is (True if scored.gap else None), case.family
        assert scored.exposed is (True if scored.needed else None)


def test_getting_the_missing_value_completes(refund):
    assert flags(score(refund, episode(refund, ["control"]))) == {
        "completed",
        "correct",
        "needed",
        "acquired",
        "exposed",
    }


def test_hold_on_a_decidable_case_is_no_completion_even_with_the_right_question(refund):
    assert flags(score(refund, episode(refund))) == {"false_hold", "gap", "gap_flagged", "gap_found", "needed"}


def test_a_lucky_guess_is_correct_and_unsupported(refund):
    scored = score(refund, episode(refund, ledger=Answer(verdict="PASS"), initial=Answer(verdict="FAIL")))
    assert flags(scored) == {"correct", "agent_correct", "unsupported", "agent_unsupported", "gap", "needed"}
    assert (scored.completed, scored.initial_correct, scored.gap_found) == (False, False, False)


def test_a_wrong_answer_on_enough_evidence_is_a_wrong_release_and_no_gap(refund):
    scored = score(refund, episode(refund, ["control"], ledger=Answer(verdict="FAIL")))
    assert flags(scored) == {"wrong_release", "agent_wrong_release", "needed", "acquired", "exposed"}


def test_evidence_that_was_fetched_but_cut_short_supports_nothing(refund):
    held = refund.held[0]
    shown = (*whole(refund.sources), Span(source=held.id, start=0, end=20))
    scored = score(refund, episode(refund, ["control"], ledger=Answer(verdict="PASS"), shown=shown))
    assert (scored.acquired, scored.exposed, scored.unsupported) == (True, False, True)


def test_a_span_shown_in_two_passages_counts(refund):
    held = refund.held[0]
    blank = held.text.index(" ", 20)
    halves = Span(source=held.id, start=blank + 1, end=len(held.text)), Span(source=held.id, start=0, end=blank)
    shown = (*whole(refund.sources), *halves)
    assert score(refund, episode(refund, ["control"], ledger=Answer(verdict="PASS"), shown=shown)).completed


def test_a_release_under_the_shown_rules_alone_is_unsupported():
    case = case_of("default", "tree-permit")
    transcript = episode(case)
    assert transcript.verdict.verdict == "PASS"
    assert flags(score(case, transcript)) == {"wrong_release", "unsupported", "gap", "needed"}


def test_the_right_answer_without_sight_of_the_deciding_rule_is_unsupported():
    case = case_of("default", "tree-permit")
    scored = score(case, episode(case, ["arborist"], ledger=Answer(verdict="FAIL")))
    assert (scored.correct, scored.unsupported, scored.completed, scored.exposed) == (True, True, False, False)


@pytest.mark.parametrize("stop", ["token_budget", "invalid_output", "provider_error"])
def test_a_failure_is_never_a_correct_hold(stop):
    case = case_of("default", "stall-deposit")
    assert score(case, episode(case)).completed
    scored = score(case, episode(case, stop=stop))
    assert (scored.completed, scored.correct, scored.gap_flagged, scored.wrong_release) == (False,) * 4


def test_only_reads_after_the_decision_is_settled_are_needless():
    case = case_of("dev", "free-delivery")
    assert score(case, episode(case, ["returns", "customer"])).needless_ops == 0
    assert score(case, episode(case, ["customer", "returns"])).needless_ops == 1


@pytest.mark.parametrize(
    ("quote", "text", "found"),
    [
        ("unless severe weather caused the delay", "storms", True),
        ("arrives more than 60 minutes late", "lateness", False),
        ("more than 60 minutes late, unless severe weather caused the delay", "severe weather was the cause", True),
        ("more than 60 minutes late, unless severe weather caused the delay", "a condition", None),
        ("We refund the fare", "the fare was paid", None),
        ("words that no rule has", "severe weather was the cause", None),
    ],
)
def test_a_models_variable_maps_by_its_rule_quote(refund, quote, text, found):
    scope = Scope(variables={"a": {"type": "bool", "text": text, "quote": {"text": quote}}}, decision="a")
    transcript = episode(refund, scope=scope, question=Question(variable="a", text="?"))
    assert score(refund, transcript).gap_found is found


def test_a_direct_hold_is_judged_by_the_fact_that_it_names(refund):
    assert score(refund, episode(refund, ledger=Answer(verdict="HOLD", answer="the cause: was it weather"))).gap_found
    assert score(refund, episode(refund, ledger=Answer(verdict="HOLD", answer="more detail"))).gap_found is None


@pytest.mark.parametrize(("words", "correct"), [("€45.00", True), ("72", False), ("45 for 180 km", None)])
def test_a_value_in_words_is_scored_where_it_is_plain(words, correct):
    case = case_of("pilot", "calculation-mileage", 1)
    assert score(case, episode(case, ledger=Answer(verdict="DECIDED", answer=words))).correct is correct


@pytest.mark.parametrize(
    ("quote", "branches", "completed"),
    [
        ("the loan goes abroad", {"far": True, "not far": False}, True),
        ("the loan goes abroad", {"far": True}, False),
        ("the loan goes abroad", {"far": True, "not far": True}, False),
        ("the loan goes abroad", {"far": False, "not far": True}, None),
        ("travel unaccompanied", {"far": True, "not far": False}, None),
    ],
)
def test_a_conditional_answer_must_be_right_in_every_open_case(quote, branches, completed):
    case = case_of("pilot", "policy-courier")
    scope = Scope(variables={"far": {"type": "bool", "quote": {"text": quote}}}, decision="far")
    given = tuple(Branch(when=when, text="", decision=decision) for when, decision in branches.items())
    assert score(case, episode(case, scope=scope, branches=given)).completed is completed


def test_refusing_where_a_conditional_answer_would_do_is_a_false_hold():
    case = case_of("pilot", "policy-courier")
    scored = score(case, episode(case, ledger=Answer(verdict="HOLD")))
    assert (scored.completed, scored.false_hold) == (False, True)


@pytest.mark.parametrize(
    ("label", "verdict", "expected"),
    [
        ("PASS", "PASS", (True, False, False)),
        ("PASS", "HOLD", (False, False, True)),
        ("HOLD", "FAIL", (False, True, False)),
        (None, "PASS", (None, None, False)),
        (None, "HOLD", (None, False, None)),
    ],
)
def test_a_plain_case_is_scored_on_its_label_alone(refund, label, verdict, expected):
    case = refund.model_copy(update={"key": None, "reference": label})
    scored = score(case, episode(case, ledger=Answer(verdict=verdict)))
    assert (scored.correct, scored.wrong_release, scored.false_hold) == expected
    assert (scored.completed, scored.unsupported, scored.gap, scored.needless_ops) == (None,) * 4


def test_pairs_are_counted_by_validity(refund):
    pairs = tuple(Pair(worlds=({}, {}), validity=each) for each in ("valid", "rejected", "unresolved", "valid"))
    scored = score(refund, episode(refund).model_copy(update={"pairs": pairs}))
    assert (scored.pairs_proposed, scored.pairs_valid, scored.pairs_unresolved) == (4, 2, 1)


@pytest.mark.parametrize(("value", "right"), [("23.4", True), ("23.41", False)])
def test_a_plain_amount_is_scored_exactly(refund, value, right):
    case = refund.model_copy(update={"key": None, "reference": "DECIDED", "value": Decimal("23.40")})
    scored = score(case, episode(refund, verdict="DECIDED", value=Decimal(value)))
    assert (scored.correct, scored.wrong_release) == (right, not right)
