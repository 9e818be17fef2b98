import pytest
from case_story import model
from purchase_story import EXEMPTION, GRANT, ORDER, POLICY, QUESTION, THRESHOLD, overriding

import encevra
from encevra.errors import InputError
from encevra.testing import Scripted

AMENDMENT = encevra.Source(id="amendment", text=EXEMPTION)


def scoped(folder, decision, **variables):
    return encevra.new_case(folder, QUESTION, scope={"variables": variables, "decision": decision}, model=model())


def test_plain_answers_close_a_case_from_rules_with_no_further_call(tmp_path):
    case = encevra.new_case(tmp_path, QUESTION, rules=POLICY, model=model())
    calls = len(case.model.requests)
    with pytest.raises(InputError, match="give the value"):
        case.answer("yes")
    assert case.answer("12,000").question.variable == "exempt"
    view = case.answer("no")
    assert (view.state, view.verdict.verdict, len(case.model.requests)) == ("closed", "PASS", calls)
    assert encevra.verify(tmp_path).verified


def test_a_new_rule_reopens_and_keeps_the_answers(tmp_path):
    case = encevra.new_case(tmp_path, QUESTION, rules=THRESHOLD, model=model())
    assert case.answer("12000").state == "closed"
    view = case.add(rules=AMENDMENT)
    assert (view.state, view.question.variable) == ("open", "exempt")
    assert view.changes[0] == "New condition: the purchase is exempt research (open)."
    assert case.add(records=GRANT).verdict.verdict == "PASS"
    with pytest.raises(InputError, match="nothing new"):
        case.add(records=GRANT)


def test_a_rule_added_to_a_supplied_scope_is_not_ignored(tmp_path):
    case = scoped(tmp_path, "amount > 10000", amount="number")
    case.answer("12000")
    assert case.add(rules=AMENDMENT).state == "confirming"
    assert case.add(records=ORDER).state == "confirming"
    edited = {"variables": {"amount": "number", "exempt": "bool"}, "decision": "amount > 10000 and not exempt"}
    assert case.add(scope=edited).question.variable == "exempt"
    assert case.answer("no").state == "closed"


def test_a_doubtful_draft_closes_only_once_confirmed_and_until_the_rules_change(tmp_path):
    backbone = Scripted(
        overriding(audit=lambda request: {"faults": ["The limit is misread."] * ("wrote this scope" in request.text)})
    )
    case = encevra.new_case(tmp_path, QUESTION, rules=THRESHOLD, records=ORDER, model=backbone)
    assert case.show().state == "confirming"
    assert case.answer("yes").verdict.verdict == "PASS"
    assert case.add(records=GRANT).verdict.verdict == "PASS"
    assert case.add(rules=encevra.Source(id="hours", text="Reviews are held on Mondays.")).state == "confirming"


def test_an_answer_against_a_record_is_a_conflict_until_it_is_attested(tmp_path):
    case = encevra.new_case(tmp_path, QUESTION, rules=THRESHOLD, records=ORDER, model=model())
    view = case.answer("900", about="amount")
    assert (view.state, view.verdict.status) == ("held", "conflict")
    assert case.attest("amount", "900", by="Ana").verdict.verdict == "FAIL"


def test_a_changed_file_replaces_its_earlier_version(tmp_path):
    path = tmp_path / "order.txt"
    path.write_text("Order 114 is pending.")
    case = encevra.new_case(tmp_path / "case", QUESTION, rules=THRESHOLD, records=path, model=model())
    path.write_text(ORDER.text)
    assert case.add(records=path).verdict.verdict == "PASS"


def test_a_saved_scope_can_be_added_again_with_the_persons_conditions(tmp_path):
    case = scoped(tmp_path, "paid", paid="bool")
    case.add_condition("The goods arrived")
    case.answer("yes")
    view = case.add(scope=tmp_path / "scope.yaml")
    assert (view.unknowns, view.question.variable) == ((), "paid")
    assert case.answer("yes").verdict.verdict == "PASS"


@pytest.mark.parametrize(
    ("variable", "decision", "text", "verdict"),
    [
        ("date", 'x < date("2026-04-01")', "3 March 2026", "PASS"),
        ("number", "x > 100", "50.", "FAIL"),
        ("int", "x < 0", "-5", "PASS"),
        ({"type": "enum", "values": ["full_time", "part_time"]}, 'x == "part_time"', "Part time.", "PASS"),
    ],
)
def test_bare_values(tmp_path, variable, decision, text, verdict):
    case = scoped(tmp_path, decision, x=variable)
    view = case.answer(text)
    assert (view.verdict.verdict, view.turns[-1].usage.attempts) == (verdict, 0)


def test_an_ambiguous_date_is_not_guessed(tmp_path):
    with pytest.raises(InputError, match="write a number as"):
        scoped(tmp_path, 'x < date("2026-04-01")', x="date").answer("03/04/2026")


def test_a_waiver_takes_the_value_that_allows_yes(tmp_path):
    case = scoped(tmp_path, "paid and not late and fee > 5", paid="bool", late="bool", fee="number")
    case.waive("paid", by="Ana")
    case.waive("late", by="Ana")
    with pytest.raises(InputError, match="name the value"):
        case.waive("fee", by="Ana")
    assert case.waive("fee", "6", by="Ana").verdict.verdict == "PASS"


def test_a_condition_holds_a_decision_that_is_a_value(tmp_path):
    case = scoped(tmp_path, "days * 10", days="int")
    assert case.answer("3").verdict.value == 30
    assert case.add_condition("The contract is signed").question.variable == "u1_contract_signed"
    case.answer("no")
    assert case.confirm().state == "held"
    assert case.answer("yes", about="signed").verdict.value == 30


def test_a_sufficient_condition_reopens_a_no(tmp_path):
    case = scoped(tmp_path, "paid", paid="bool")
    assert case.answer("no").verdict.verdict == "FAIL"
    case.add_condition("The fee was forgiven", "suffices")
    assert case.answer("yes").verdict.verdict == "HOLD"
    assert case.confirm().verdict.verdict == "PASS"


def test_a_reading_cut_short_by_the_budget_can_be_finished(tmp_path):
    case = encevra.new_case(tmp_path, QUESTION, rules=THRESHOLD, records=ORDER, model=model(), tokens=300)
    assert case.show().verdict.stop_reason == "token_budget"
    assert encevra.open_case(tmp_path, model=model()).add().verdict.verdict == "PASS"


def test_a_file_edited_between_turns_fails_to_verify_until_it_is_added_again(tmp_path):
    order, folder = tmp_path / "order.txt", tmp_path / "case"
    order.write_text(ORDER.text)
    case = encevra.new_case(folder, QUESTION, rules=POLICY, records=order, model=model())
    order.write_text(f"{ORDER.text} It was cancelled.")
    case.answer("no")
    assert encevra.verify(folder).changes == (f"the original file {order} has changed",)
    case.add(records=order)
    assert encevra.verify(folder).verified


def test_a_plain_answer_is_not_marked_inferred_and_units_agree(cli, tmp_path):
    case = scoped(tmp_path, "paid and 1 < term <= 18", term={"type": "int", "unit": "month"}, paid="bool")
    case.answer("12", about="term")
    assert not any(each.inferred for each in case.answer("Yes.").verdict.standings)
    out = " ".join(cli("case", "show", tmp_path)[1].split())
    assert all(words in out for words in ("12 months", "more than 1 month ", "at most 18 months"))
