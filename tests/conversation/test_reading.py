"""A case gets the reading that `decide` gets. The replies are scripted."""

from strong_model import fact, purposes, scripted_model

import encevra


def test_a_length_of_service_is_worked_out_and_not_asked_for(tmp_path):
    service = {"type": "int", "equals": "years_between(start, end)", "quote": "2 years of service"}
    reply = {
        "variables": {"start": {"type": "date"}, "end": {"type": "date"}, "service": service},
        "decision": "service >= 2",
        "facts": [fact("start", "2021-05-03", "3 May 2021")],
    }
    model = scripted_model(scope=reply)
    rules, record = encevra.Source(id="rule", text="Pay needs 2 years of service."), "Jo joined on 3 May 2021."
    case = encevra.new_case(
        tmp_path, "Is Jo paid?", rules=rules, records=encevra.Source(id="file", text=record), model=model
    )
    assert case.show().question.variable == "end"
    assert (case.answer("30 June 2026").verdict.verdict, purposes(model)) == ("PASS", ["scope", "audit"])


def test_an_answer_about_rows_is_read_as_a_record(tmp_path):
    rows = {"variable": "nights", "rows": [{"quote": "Room £260", "room": 260}]}
    first = {
        "variables": {"nights": {"type": "list", "parts": {"room": {"type": "number", "min": 0}}, "quote": "£180"}},
        "decision": "sum(min(n.room, 180) for n in nights)",
        "lists": [rows],
    }
    model = scripted_model(scope=first, ledger={"lists": [rows | {"complete": "That was the only night"}]})
    rules, record = encevra.Source(id="rule", text="Up to £180 a night."), encevra.Source(id="bill", text="Room £260")
    case = encevra.new_case(tmp_path, "How much is paid?", rules=rules, records=record, model=model)
    assert case.show().question.variable == "nights"
    assert case.answer("That was the only night").verdict.value == 180


def test_a_bound_in_an_answer_does_not_clear_the_audit_s_doubt(tmp_path):
    def audit(request):
        return {"faults": [], "doubts": {"1": "It is another person's."} if "Bob" in request.text else {}}

    update = {"said": [{"variable": "pay", "value": "100", "relation": ">", "quote": "I earn over $100"}]}
    model = scripted_model(ledger={"facts": [fact("pay", 9000, "Bob earns $9000")]}, audit=audit, update=update)
    scope, record = (
        {"variables": {"pay": "number"}, "decision": "pay >= 5000"},
        encevra.Source(id="r", text="Bob earns $9000"),
    )
    case = encevra.new_case(tmp_path, "Is it enough?", scope=scope, records=record, model=model)
    assert case.answer("I earn over $100", about="pay").verdict.verdict == "HOLD"
    assert case.answer("200", about="pay").verdict.verdict == "FAIL"
