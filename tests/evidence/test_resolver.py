from datetime import date, datetime

import pytest
from dossiers import POLICY, PURCHASE, decide, dossier, event, fact, quote, record, standing, whole

from encevra.documents.sources import Exposure, Span
from encevra.evidence.dossier import Attestation
from encevra.evidence.ledgers import Answer
from encevra.evidence.resolver import STOPPED, bind, resolve
from encevra.evidence.verdict import Verdict

ORDER = record("order", "Order total: USD 12,000. The goods are office chairs.")
LARGE, CHAIRS = fact("amount", "12000", ORDER, "USD 12,000"), fact("eligible", False, ORDER, "office chairs")


def settled(*extra, sources=(), **fields):
    return decide(PURCHASE, [POLICY, ORDER, *sources], LARGE, CHAIRS, *extra, **fields)


def test_a_true_amount_does_not_settle_the_decision():
    verdict = decide(PURCHASE, [POLICY, ORDER], LARGE)
    assert (verdict.verdict, verdict.status, verdict.question.variable) == ("HOLD", "witnessed_gap", "eligible")
    first, second = verdict.witness
    assert first["amount"] == second["amount"] == 12000 and first["eligible"] != second["eligible"]
    assert {(branch.when, branch.decision) for branch in verdict.outcomes} == {
        ("eligible", None),
        ("not eligible", True),
    }
    assert [each.variable for each in verdict.standings if each.matters] == ["eligible", "authorized"]


def test_an_unknown_that_cannot_matter_is_not_asked_for():
    verdict = settled()
    assert (verdict.verdict, verdict.status, verdict.question) == ("PASS", "determined_within_scope", None)
    assert standing(verdict, "eligible").inferred and not standing(verdict, "amount").inferred
    texts = {"order": ORDER.text, "policy": POLICY.text}
    assert len(verdict.citations) == 5
    assert all(texts[c.source][c.start : c.end] == c.text for c in verdict.citations)
    assert Verdict.model_validate_json(verdict.model_dump_json()) == verdict


def test_no_evidence_yet_still_gives_a_witness_and_a_question():
    verdict = decide(PURCHASE, [POLICY], ledger=None, closed=True)
    assert verdict.status == "witnessed_gap" and verdict.witness and verdict.question
    assert standing(verdict, "authorized").value is None


def test_a_value_is_decided():
    verdict = decide(PURCHASE | {"decision": "min(amount / 10, 2000)"}, [ORDER], LARGE)
    assert (verdict.verdict, verdict.value, verdict.answer) == ("DECIDED", 1200, "1,200 USD")


@pytest.mark.parametrize("reason", STOPPED)
def test_an_episode_that_did_not_complete_holds(reason):
    for verdict in (settled(stop_reason=reason), settled(stop_reason=reason, ledger=Answer(verdict="PASS"))):
        assert (verdict.verdict, verdict.status, verdict.stop_reason) == ("HOLD", "not_established", reason)
        assert ("look-up" in verdict.answer) == (reason == "not_a_decision")


def test_a_probe_can_withhold():
    verdict = settled(holds=["Three readings disagree."])
    assert (verdict.verdict, verdict.value, verdict.reasons) == ("HOLD", None, ("Three readings disagree.",))


@pytest.mark.parametrize(
    "entry",
    [
        event("authorized", ORDER, text="Signed by the dean", status="irrelevant"),
        event("authorized", ORDER, text="Purchases above USD 10,000"),
        event("authorized", record("nowhere", "office chairs")),
        event("authorized"),
        fact("colour", "red", ORDER),
        fact("amount", "12000", ORDER, "total \ud800"),
    ],
)
def test_an_entry_that_does_not_verify_holds_even_where_it_is_not_needed(entry):
    assert settled(entry).verdict == "HOLD"


def test_a_quote_must_have_been_shown():
    shown = [whole(POLICY), Span(source="order", start=0, end=24)]
    verdict = settled(exposure=Exposure(shown=shown, searched=list(PURCHASE["variables"])))
    assert verdict.verdict == "HOLD" and "office chairs" in verdict.reasons[0]


def test_no_admissible_world_is_a_conflict():
    verdict = decide(PURCHASE | {"constraints": ["amount < 5000"]}, [POLICY, ORDER], LARGE, CHAIRS)
    assert (verdict.verdict, verdict.status) == ("HOLD", "conflict")


@pytest.mark.parametrize(
    ("searched", "expected"), [((), "HOLD"), (("amount",), "HOLD"), (("amount", "eligible"), "PASS")]
)
def test_unread_records_must_be_searched_for_each_deciding_variable(searched, expected):
    exposure = Exposure(shown=[whole(POLICY), whole(ORDER)], searched=searched)
    verdict = settled(sources=[record("archive", "Many pages.")], exposure=exposure, unopened=3)
    assert verdict.verdict == expected
    assert verdict.unread == ("archive: not read", "catalog: 3 entries not opened")


@pytest.mark.parametrize("searched", [False, True])
def test_unread_rules_must_be_searched(searched):
    verdict = settled(exposure=Exposure(shown=[whole(ORDER)], rules_searched=searched))
    assert verdict.verdict == ("PASS" if searched else "HOLD")


def test_an_unreadable_file_blocks_a_release_by_name():
    scan = record("scan", "", unreadable="it holds only images", path="/inbox/scan.pdf")
    exposure = Exposure(shown=map(whole, (POLICY, ORDER, scan)), searched=list(PURCHASE["variables"]))
    verdict = settled(sources=[scan], exposure=exposure)
    assert verdict.verdict == "HOLD" and "scan.pdf" in verdict.answer


def test_a_closed_record_needs_every_record_read():
    sources, exposure = [POLICY, ORDER, record("archive", "Many pages.")], [whole(POLICY), whole(ORDER)]
    assert decide(PURCHASE, sources, LARGE, closed=True).verdict == "PASS"
    searched = Exposure(shown=exposure, searched=list(PURCHASE["variables"]))
    assert decide(PURCHASE, sources, LARGE, closed=True, exposure=searched).verdict == "HOLD"


def test_a_scope_with_no_conditions_never_releases():
    empty, free = {"variables": {}, "decision": "True"}, record("rule", "Entry is free for everyone.", role="rule")
    assert decide(empty, [free]).status == "not_established"
    assert decide(empty, [free], draft={"encoded": [quote(free)]}).verdict == "HOLD"
    assert decide(empty, [POLICY], draft={"encoded": [quote(POLICY, "No review is needed")]}).verdict == "HOLD"


def test_the_conditional_contract_answers_case_by_case():
    scope = PURCHASE | {"contract": "conditional"}
    verdict = decide(scope, [POLICY, ORDER], LARGE)
    assert (verdict.verdict, verdict.question.variable) == ("CONDITIONAL", "eligible")
    for world in ({"eligible": e, "authorized": a} for e in (True, False) for a in (True, False)):
        matching = [branch.decision for branch in verdict.branches if eval(branch.when, dict(world))]
        assert matching == [not all(world.values())]
    assert decide(scope, [POLICY, ORDER], LARGE, holds=["No."]).verdict == "HOLD"
    unread = {"exposure": Exposure(shown=[whole(POLICY), whole(ORDER)])}
    assert decide(scope, [POLICY, ORDER, record("archive", "More.")], LARGE, **unread).verdict == "HOLD"


def test_the_question_avoids_declined_variables_and_the_decision_as_a_whole():
    assert decide(PURCHASE, [ORDER], LARGE, declined=["eligible"]).question.variable == "authorized"
    assert decide(PURCHASE, [ORDER], LARGE, declined=["eligible", "authorized"]).question is None
    variables = dict.fromkeys(("move", "savings", "staff"), "bool")
    scope = {"variables": variables, "constraints": ["move == (savings and staff)"], "decision": "move"}
    assert decide(scope, []).question.variable == "savings"
    echo = {"variables": {"sent": {"type": "bool", "text": "notice was sent", "question": "Was notice sent?"}}}
    verdict = decide(echo | {"decision": "sent"}, [], question="Was notice sent?")
    assert verdict.question.text == "Which record shows whether notice was sent?"


def test_an_attestation_settles_and_shows_who_and_when():
    def attested(value):
        return [Attestation(variable="amount", value=value, action="attest", by="Ines", at=datetime(2026, 5, 4))]

    verdict = settled(attestations=attested(900))
    assert verdict.verdict == "FAIL"
    assert standing(verdict, "amount").note == "Attested by Ines on 2026-05-04. The evidence alone gives 12,000."
    assert settled(attestations=attested(date(2026, 1, 1))).verdict == "HOLD"


def test_a_direct_answer_is_released_as_given():
    verdict = resolve(dossier(PURCHASE, [], ledger=Answer(verdict="FAIL")).model_copy(update={"draft": None}))
    assert (verdict.verdict, verdict.status) == ("FAIL", "not_established")


def test_a_verdict_goes_stale_with_its_scope_evidence_contract_or_method():
    base = bind(dossier(PURCHASE, [ORDER], LARGE))
    assert base == decide(PURCHASE, [ORDER], LARGE).binding
    assert bind(dossier(PURCHASE | {"decision": "amount > 9"}, [ORDER], LARGE)).scope != base.scope
    assert bind(dossier(PURCHASE, [record("order", ORDER.text + "!")], LARGE)).evidence != base.evidence
    assert bind(dossier(PURCHASE | {"contract": "conditional"}, [ORDER], LARGE)).contract != base.contract
    assert bind(dossier(PURCHASE, [ORDER], LARGE, closed=True)).method != base.method
