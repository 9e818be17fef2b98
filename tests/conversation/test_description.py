import json
import sqlite3
from contextlib import closing

import pytest
from case_story import CLIENT, CONFIRMED, DESCRIPTION, LEAVING, SIGNED, doubt, model, office

import encevra
from encevra.errors import InputError, ModelError
from encevra.store.calls import Journal
from encevra.store.database import open_store
from encevra.testing import Failure, Scripted


def values(view):
    return {each.text.capitalize(): each.value for each in view.verdict.standings}


def closed(folder):
    case = office(folder)
    for text in ("yes", "yes", "yes"):
        view = case.answer(text)
    assert (view.state, view.verdict.verdict, view.question) == ("closed", "PASS", None)
    return case


def test_the_office_move(tmp_path):
    case = office(tmp_path)
    assert values(case.show()) == {"The savings are real": None, "Key engineers stay": None}
    view = case.answer(CLIENT)
    assert view.question.text == "Is it true that the large client leaves?"
    assert view.verdict.status == "witnessed_gap"
    assert values(view)["Key engineers stay"] is None  # the model only inferred it
    assert case.answer("No.").question.variable == "u2_engineers_stay"
    view = case.answer("yes")
    assert (view.state, view.verdict.verdict) == ("confirming", "HOLD")
    assert view.question.text.startswith("Decision\n  Yes if all of:\n    - ")
    assert case.answer("no").state == "confirming"
    view = case.answer("Yes, that's right.")
    assert (view.state, view.verdict.verdict, view.question) == ("closed", "PASS", None)
    assert len(case.model.requests) == 4
    assert encevra.verify(tmp_path).verified
    with closing(open_store(tmp_path / "case.db")) as store:
        bill = Journal(store).bill()
    assert (bill.attempts, bill.tokens) == (4, view.usage.charged_tokens)


def test_what_no_longer_matters_is_not_asked(tmp_path):
    case = office(tmp_path)
    assert case.answer("no").question.kind == "confirm"
    assert case.confirm().verdict.verdict == "FAIL"


def test_not_knowing_moves_on_and_ends_in_a_conditional_answer(tmp_path):
    case = office(tmp_path)
    assert case.answer("I don’t know").question.variable == "u2_engineers_stay"
    assert case.answer("yes").state == "confirming"
    view = case.confirm()
    assert (view.state, view.verdict.verdict) == ("conditional", "CONDITIONAL")
    assert "If the savings are real: yes." in view.verdict.answer
    assert case.answer("yes", about="savings").state == "closed"


def test_a_correction_replaces_the_answer_and_keeps_it_in_the_history(tmp_path):
    view = closed(tmp_path).answer("no", about="engineers")
    assert view.verdict.verdict == "FAIL"
    assert "Key engineers stay: no (was yes)." in view.changes
    assert [(turn.action, turn.text) for turn in view.turns if "engineers" in turn.asked][::2] == [
        ("answer", "yes"),
        ("correct", "no"),
    ]


def test_doubting_an_earlier_answer_withdraws_it(tmp_path):
    closed(tmp_path)
    text = "I am worried about the savings after all."
    update = {"covered": [{"variable": "u1_savings_real", "quote": text}]}
    view = encevra.open_case(tmp_path, model=model({text: update})).answer(text)
    assert (view.state, view.question.variable) == ("open", "u1_savings_real")


def test_a_new_condition_reopens_and_must_be_confirmed(tmp_path):
    closed(tmp_path)
    rents = {"£2,300": False, "1,900": True}
    updates = {
        f"\n{text}\n": {"said": [{"variable": "u3_rent_under", "value": met, "quote": text}]}
        for text, met in rents.items()
    }
    case = encevra.open_case(tmp_path, model=model(updates))
    view = case.add_condition("The rent is under £2,000")
    assert view.changes[-1].startswith("The case is reopened; it stood at PASS")
    assert case.answer("£2,300").state == "confirming"
    assert case.confirm().verdict.verdict == "FAIL"
    assert case.answer("1,900", about="rent").verdict.verdict == "PASS"
    assert case.drop("rent").state == "confirming"


def test_a_record_settles_the_persons_own_unknown(tmp_path):
    case = office(tmp_path)
    case.answer(CLIENT)
    view = case.add(records=encevra.Source(id="letter", text=SIGNED))
    assert "The large client leaves: no (was open)." in view.changes
    assert case.drop("client").verdict.reasons == ("The criteria are not confirmed yet.",)


def test_attesting_and_waiving_show_who_and_when(tmp_path):
    case = office(tmp_path)
    case.answer(CLIENT)
    case.attest("engineers", by="Ana")
    case.waive("client", by="Bo")
    view = case.confirm()
    day = f"{view.turns[-1].at:%F}"
    assert view.verdict.verdict == "PASS"
    assert {each.note for each in view.verdict.standings} == {
        f"Waived by Bo on {day}.",
        f"Attested by Ana on {day}.",
        "",
    }


def test_options_and_the_graph(tmp_path):
    text = "Which flat? The loft only if it is quiet. The attic might be damp."
    unknowns = [
        doubt("The loft is quiet", "only if it is quiet", option="Loft"),
        doubt("The attic is damp", "might be damp", "rules_out", "Attic"),
    ]
    case = encevra.new_case(
        tmp_path, text, options=["Loft", "Attic", "Stay"], model=model({text: {"unknowns": unknowns}})
    )
    case.answer("no")
    case.answer("no")
    view = case.confirm()
    assert (view.verdict.verdict, view.verdict.answer) == ("DECIDED", "Attic")
    assert [node.text for node in view.graph.nodes if node.state == "chosen"] == ["Attic"]
    edges = {(edge.source, edge.kind, edge.target) for edge in view.graph.edges}
    assert ("unknown:u2_attic_damp", "rules_out", "option:Attic") in edges
    assert ("evidence:answer 3:0-2", "evidence_of", "unknown:u2_attic_damp") in edges
    assert case.answer("yes", about="damp").verdict.answer == "Stay"


def test_with_no_criteria_the_case_asks_for_them_and_cannot_close(tmp_path):
    text = "I am deciding whether to sell the boat."
    case = encevra.new_case(tmp_path, text, model=model({text: {"nothing_changed": True}}))
    for reply in ("yes", "I don't know"):
        assert case.answer(reply).question.kind == "criteria"
    with pytest.raises(InputError, match="no criteria"):
        case.confirm()


def test_meaning_with_no_change_is_asked_for_again(tmp_path):
    good = {"said": [CONFIRMED], "unknowns": [LEAVING]}
    case = office(tmp_path, {CLIENT: [{"inferences": ["A client may go."]}, good]})
    view = case.answer(CLIENT)
    assert (len(view.unknowns), view.turns[-1].usage.attempts) == (3, 3)
    assert "is not accounted for" in case.model.requests[-2].messages[-1]["content"]


@pytest.mark.parametrize("reply", [{"said": [CONFIRMED]}, Failure(400)])
def test_a_failed_turn_changes_nothing_and_can_be_repeated(tmp_path, reply):
    case = office(tmp_path)
    before = case.show()
    with pytest.raises(ModelError, match="not applied"):
        encevra.open_case(tmp_path, model=Scripted(lambda request: reply)).answer(CLIENT)
    assert case.show() == before


def test_each_turn_has_a_budget(tmp_path):
    office(tmp_path)
    backbone = model()
    with pytest.raises(InputError, match="Allow more tokens"):
        encevra.open_case(tmp_path, model=backbone, tokens=50).answer(CLIENT)
    assert not backbone.requests


def test_a_turn_that_lost_a_race_is_refused(tmp_path):
    case = office(tmp_path)

    def meanwhile(request):
        if request.purpose == "update":
            case.answer("no")
        return model().reply(request)

    with pytest.raises(InputError, match="meanwhile"):
        encevra.open_case(tmp_path, model=Scripted(meanwhile)).answer(CLIENT)
    assert [turn.text for turn in case.show().turns] == [DESCRIPTION, "no"]
    assert encevra.verify(tmp_path).verified


@pytest.mark.parametrize(
    ("change", "message"),
    [({"format": 9}, "format 9"), ({"model": "openai/x", "api_base": "https://elsewhere.invalid"}, "address again")],
)
def test_a_stored_case_is_not_trusted_blindly(tmp_path, change, message):
    office(tmp_path)
    with closing(sqlite3.connect(tmp_path / "case.db")) as store, store:
        body = json.loads(store.execute("SELECT body FROM cases").fetchone()[0])
        store.execute("UPDATE cases SET body = ?", (json.dumps(body | change),))
    with pytest.raises(InputError, match=message):
        encevra.open_case(tmp_path).answer(CLIENT)
