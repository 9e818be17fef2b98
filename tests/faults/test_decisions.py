"""Ordinary decisions, each read as the prompts ask. The replies are scripted, so only the mechanism is tested."""

from decimal import Decimal
from pathlib import Path

import pytest
import yaml
from scripted_agent import last
from strong_model import decided, event, fact, purposes, scripted_model

from encevra import decide

FOLDER = Path(__file__).with_name("decisions")
GBP = {"type": "number", "unit": "GBP"}


def run(name, model, question="What is the answer?", **options):
    files = {path.stem: path for path in (FOLDER / name).iterdir()}
    return decide(question, model=model, **files | options)


def test_a_scope_whose_quote_has_left_the_rules_holds():
    facts = [fact("cost", 210, "£210"), fact("nights", 1, "1 night")]
    decision = run("stale-scope", scripted_model(ledger={"facts": facts}))
    assert decision.verdict == "HOLD" and "£180 per night" in decision.answer


def test_each_night_is_capped_by_itself():
    rows = [{"quote": "16 March 2026 Room £260.00", "room": 260}, {"quote": "17 March 2026 Room £95.00", "room": 95}]
    reply = {
        "variables": {"nights": {"type": "list", "parts": {"room": GBP}, "quote": "up to £180 per night"}},
        "decision": "sum(min(n.room, 180) for n in nights)",
        "lists": [{"variable": "nights", "rows": rows, "complete": "Stay: 2 nights"}],
    }
    decision = run("per-night-cap", scripted_model(scope=reply))
    assert (decision.value, decision.unit) == (275, "GBP")
    assert any("260" in line.text and "180" in line.text for line in decision.working)
    del reply["lists"][0]["complete"]
    assert run("per-night-cap", scripted_model(scope=reply)).verdict == "HOLD"


CONDITIONS = {
    "signed": ("a counterpart of this Amendment signed by the Borrower", "received the Amendment signed"),
    "opinion": ("a written opinion of counsel", "the signed opinion"),
    "secretary": ("a certificate from the secretary", "both secretary's certificates"),
    "standing": ("a certificate of good standing", ""),
}


def conditions_shown(request):
    shown = {name: quotes for name, quotes in CONDITIONS.items() if quotes[0] in request.text}
    return {
        "variables": {name: {"type": "event", "quote": rule} for name, (rule, _) in shown.items()},
        "decision": " and ".join(shown),
        "events": [event(name, record) for name, (_, record) in shown.items() if record],
    }


def section_on_conditions(request):
    lines = [line for line in request.text.splitlines() if line.startswith("[") and "Conditions Precedent" in line]
    return {"sections": [int(line[1 : line.index("]")]) for line in lines]}


@pytest.mark.parametrize("tokens", [None, 30_000, 18_000])
def test_a_list_of_conditions_is_read_whole(tokens):
    model = scripted_model(scope=conditions_shown, sections=section_on_conditions)
    decision = run("cut-list", model, "Have the conditions precedent been met?", closed=True, tokens=tokens)
    assert decision.verdict == "FAIL" and "standing" in decision.answer
    assert ("Clause 150." in model.requests[-1].text) == (tokens is None)


def test_the_sections_that_are_offered_leave_room_to_read_and_audit():
    def as_many_as_fit(request):
        room, chosen = int(request.text.rpartition("add up to ")[2].rstrip(".")), []
        for line in (line for line in request.text.splitlines() if line.startswith("[")):
            room -= int(line.rpartition("(")[2].rstrip(")"))
            chosen += [int(line[1 : line.index("]")])] if room >= 0 else []
        return {"sections": chosen}

    model = scripted_model(scope=conditions_shown, sections=as_many_as_fit, audit={"answer": False, "faults": []})
    assert run("cut-list", model, closed=True, tokens=30_000).verdict == "FAIL"


def test_a_section_that_does_not_fit_releases_nothing():
    model = scripted_model(scope=conditions_shown, sections={"sections": list(range(1, 200))})
    assert run("cut-list", model, closed=True, tokens=30_000).verdict == "HOLD"


def test_code_counts_working_days():
    reply = {
        "holidays": "GB-ENG",
        "variables": {
            "received": {"type": "date"},
            "sent": {"type": "date"},
            "taken": {
                "type": "int",
                "unit": "working days",
                "quote": "within 5 working days",
                "equals": "working_days(received, sent)",
            },
        },
        "decision": "taken <= 5",
        "facts": [
            fact("received", "2026-04-01", "received on 1 April 2026"),
            fact("sent", "2026-04-10", "on 10 April 2026"),
        ],
    }
    decision = run("working-days", scripted_model(scope=reply))
    working = " ".join(line.text for line in decision.working)
    assert decision.verdict == "PASS" and "5 working days" in working and "3 April" in working

    reply["variables"]["taken"]["equals"] = "sent - received"
    model = scripted_model(scope=reply)
    assert run("working-days", model).verdict == "HOLD" and "working days" in last(model.requests[1])


def test_a_rate_in_pence():
    reply = {
        "variables": {"miles": {"type": "number", "unit": "miles", "quote": "45p per mile"}},
        "decision": "miles * 0.45",
        "facts": [fact("miles", 52, "52 miles")],
    }
    decision = run("pence-rate", scripted_model(scope=reply))
    assert decision.value == Decimal("23.40") and "0.45" in decision.notes[0]
    assert run("pence-rate", scripted_model(scope=reply | {"decision": "miles * 0.55"})).verdict == "HOLD"


def test_an_age_comes_from_the_date_of_birth():
    age = {"type": "int", "equals": "years_between(born, died)", "quote": "before turning 18"}
    reply = {
        "variables": {"born": {"type": "date"}, "died": {"type": "date"}, "age": age},
        "decision": "age < 18",
        "facts": [
            fact("born", "2009-03-02", "born 2 March 2009"),
            fact("died", "2021-09-08", "died on 8 September 2021"),
        ],
    }
    assert run("age-from-dob", scripted_model(scope=reply)).verdict == "PASS"
    assert run("age-from-dob", scripted_model(scope=reply | {"facts": reply["facts"][1:]})).question.variable == "born"


def test_an_average_of_payslips():
    weeks = {"2026-03-07": "410.00", "2026-03-14": "395.50", "2026-03-21": "98.00", "2026-03-28": "410.00"}
    reply = {
        "variables": {"weeks": {"type": "list", "parts": {"gross": GBP}, "quote": "over the last 4 weeks"}},
        "decision": "mean(w.gross for w in weeks[-4:]) >= 120",
        "lists": [
            {"variable": "weeks", "rows": [{"quote": f"{day} | {pay}", "gross": pay} for day, pay in weeks.items()]}
        ],
    }
    assert run("average-of-payslips", scripted_model(scope=reply), closed=True).verdict == "PASS"


def test_the_start_of_a_period_is_a_date_and_no_bound():
    facts = [fact("asked_on", "2021-09-15", "15 Sep 2021"), fact("first_day", "2021-09-13", "13 September 2021 to")]
    assert run("date-range", scripted_model(ledger={"facts": facts})).verdict == "PASS"


def test_an_assumed_value_counts_on_a_closed_record_and_is_listed():
    scope = yaml.safe_load((FOLDER / "no-default" / "scope.yaml").read_text(encoding="utf-8"))
    scope["variables"]["alcohol"]["assume"] = 0
    row = {
        "expense_date": "2026-03-05",
        "submitted": "2026-03-12",
        "category": "meal",
        "amount": "9.50",
        "currency": "GBP",
        "meal_days": 1,
    }
    facts = [fact(name, value, "C7 | 2026-03-05 | 2026-03-12 | Lunch | 1 | 9.50 | GBP") for name, value in row.items()]
    model = scripted_model(ledger={"facts": facts})
    decision = run("no-default", model, scope=scope, closed=True)
    assert decision.value == Decimal("9.50") and "alcohol" in decision.assumed[0]
    assert "Assumed" in last(model.requests[1])
    assert run("no-default", scripted_model(ledger={"facts": facts}), scope=scope).verdict == "HOLD"


@pytest.mark.parametrize(
    ("rule", "decision"),
    [
        ("Leave is given on a bereavement, such as the death of a mother.", "mother_died"),
        ("# Contractors Ineligible\n\nLeave is given on the death of a mother.", "mother_died"),
    ],
)
def test_a_draft_that_drops_part_of_the_rule_is_held_on_the_audit_s_word(rule, decision):
    reply = {
        "variables": {"mother_died": {"type": "bool", "quote": "death of a mother"}},
        "decision": decision,
        "facts": [fact("mother_died", False, "My father died")],
    }
    model = scripted_model(scope=reply, audit={"faults": ["Part of the rule is left out."]})
    assert decided(model, rule, "My father died, and my mother is well.").verdict == "HOLD"
    assert rule in model.requests[1].text


def test_a_scope_with_no_condition_never_releases():
    model = scripted_model(scope={"variables": {}, "decision": "True"})
    assert decided(model, "Members aged 65 or over get free entry.", "Al is a member.").verdict == "HOLD"
    assert "audit" not in purposes(model)


def test_the_wording_of_a_question_does_not_decide_its_kind():
    reply = {
        "variables": {"fee": GBP | {"quote": "Tax of 20% is added"}},
        "decision": "fee * (1 + 20 / 100)",
        "facts": [fact("fee", 50, "£50")],
    }
    question = "What is the fee, including tax?"
    assert decided(scripted_model(scope=reply), "Tax of 20% is added.", "Fee: £50", question=question).value == 60
