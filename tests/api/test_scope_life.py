import json
from copy import deepcopy
from datetime import date

import pytest
import yaml
from strong_model import decided, fact, purposes, scripted_model

from encevra import EncevraError, InputError, ModelError, Scope, Source
from encevra.api.check import load_scope
from encevra.api.scope import add_example, confirm_scope, correct_scope, remove_example, show_scope, test_scope
from encevra.api.scope_drafting import draft_scope, update_scope
from encevra.cli import main
from encevra.store.scopes import write_scope

RULES = "Hotels are paid up to £180 a night. Meals are paid up to £30. Contractors get nothing. Ask Bo for help."
FORM = {
    "variables": {
        "room": {"type": "number", "unit": "GBP"},
        "meal": {"type": "number", "unit": "GBP"},
        "contractor": {"type": "bool", "quote": "Contractors get nothing"},
        "lodging": {"type": "number", "equals": "min(room, 180)", "quote": "up to £180 a night"},
        "food": {"type": "number", "equals": "min(meal, 30)", "quote": "Meals are paid up to £30"},
    },
    "decision": "0 if contractor else lodging + food",
}
BY_HAND = """\
# Agreed with £inance.
decision: min(room, caps[city]) if days <= 30 else 0   # the whole rule
variables:
  room: number
  days: {type: int, text: days since the stay}  # calendar days
  city: {type: enum, values: [London, other]}
  caps:
    type: table
    equals:
      London: 180  # since May
      other: 120

examples:
  # From the handbook.
  - {facts: {room: 200, city: London, days: 3}, expect: 180}
facts: {room: 1}
# The end."""


def rules(text=RULES):
    return [Source(id="policy", text=text)]


def form(decision=FORM["decision"], **changed):
    variables = deepcopy(FORM["variables"])
    for name, fields in changed.items():
        variables[name] = fields and variables.get(name, {}) | fields
    return {"variables": {name: each for name, each in variables.items() if each}, "decision": decision}


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as exit_:
        main(["scope", *map(str, arguments)])
    printed = capsys.readouterr()
    return exit_.value.code, printed.out + printed.err


@pytest.fixture
def by_hand(tmp_path):
    (path := tmp_path / "scope.yaml").write_text(BY_HAND, "utf-8")
    return path


@pytest.fixture
def drafted(tmp_path):
    path = draft_scope("How much?", rules(), out=tmp_path / "scope.yaml", model=scripted_model(scope=FORM)).path
    add_example(path, {"room": 200, "meal": 10, "contractor": False}, "190")
    add_example(path, {"contractor": True}, 0)
    confirm_scope(path, "Ana")
    return path


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_confirming_only_adds_its_key(by_hand, ending):
    by_hand.write_bytes(BY_HAND.replace("\n", ending).encode())
    for name in ("Bo", "Ana: #1"):
        confirm_scope(by_hand, name)
    lines = by_hand.read_bytes().decode().split(ending)
    assert "\n".join(lines[:-5] + lines[-1:]) == BY_HAND and lines[-5] == "confirmed:"
    assert load_scope(by_hand).is_confirmed and load_scope(by_hand).confirmed.by == "Ana: #1"
    assert [path.name for path in by_hand.parent.iterdir()] == ["scope.yaml"]


def test_a_json_file_stays_json_and_a_link_stays_a_link(tmp_path):
    data = yaml.safe_load(BY_HAND)
    (tmp_path / "real.json").write_text(json.dumps(data, indent="\t"))
    (path := tmp_path / "scope.json").symlink_to("real.json")
    add_example(path, {"room": "99.5", "city": "other", "days": 1}, "99.50")
    confirm_scope(path, "Ana")
    assert list(json.loads(path.read_text())) == [*data, "confirmed"] and path.is_symlink()
    assert load_scope(path).is_confirmed and test_scope(path).ok


def test_a_correction_keeps_the_comments_and_voids_the_confirmation(by_hand, capsys):
    confirm_scope(by_hand, "Ana")
    before, shown = by_hand.read_text("utf-8"), show_scope(by_hand)
    keys = {each.value: each.key for item in shown.outline for each in item.corrections}
    correct_scope(by_hand, keys["180"], "220", seen=shown.seen)
    with pytest.raises(InputError, match="has changed since"):
        confirm_scope(by_hand, "Ana", seen=shown.seen)
    correct_scope(by_hand, keys["30"], 45)
    assert by_hand.read_text("utf-8") == before.replace("London: 180", "London: 220").replace("<= 30", "<= 45")
    assert "Not confirmed: edited since it was confirmed by Ana" in run(capsys, "show", by_hand)[1]


def test_a_file_that_cannot_be_edited_in_place_is_kept(tmp_path):
    text = "variables:\n  a: &step {type: int, equals: '5'}  # shared\n  b: *step\ndecision: a + b\n"
    (path := tmp_path / "scope.yaml").write_text(text)
    correct_scope(path, "variables.a.equals:", 6)
    assert [each.equals for each in load_scope(path).variables.values()] == ["6", "5"]
    assert (tmp_path / "scope.earlier.yaml").read_text() == text


def test_a_miss_fails_the_test_and_refuses_the_confirmation(by_hand, capsys):
    assert run(capsys, "test", by_hand)[0] == 0
    add_example(by_hand, {"days": 31}, 5)
    before = by_hand.read_bytes()
    status, printed = run(capsys, "test", by_hand)
    assert status == 1 and "MISS  days since the stay: 31 -> 0, but 5 is expected" in printed
    with pytest.raises(EncevraError, match="misses example 2"):
        confirm_scope(by_hand, "Ana")
    assert by_hand.read_bytes() == before and b"# From the handbook." in before
    assert len(add_example(by_hand, {"days": 31}, "0").examples) == 2
    assert json.loads(run(capsys, "confirm", by_hand, "--by", "Ana", "--json")[1])["by"] == "Ana"
    assert remove_example(by_hand, 1).is_confirmed
    shown = json.loads(run(capsys, "show", by_hand, "--json")[1])
    assert (
        shown["confirmed"]
        and len(shown["trials"]) == 1
        and {30, 31} <= {each["facts"]["days"] for each in shown["boundaries"]}
    )


@pytest.mark.parametrize("name", ["scope.yaml", "scope.json"])
def test_a_confirmed_scope_stays_confirmed_when_it_is_written(tmp_path, name):
    variables = {
        "price": {"type": "number", "min": "0.50", "assume": "2.50", "quote": {"source": "a", "text": "no: 010"}},
        "kind": {"type": "enum", "values": ["yes", "010", "1e3", "2026-01-01"], "text": "kind"},
        "rows": {"type": "list", "parts": {"ok": "bool", "at": {"type": "datetime", "min": "2026-01-01"}}},
        "paid": {"type": "number", "total": "sum", "parts": {"amount": "number"}, "period": {"end": "2026-02-01"}},
    }
    scope = Scope(variables=variables, decision="price", holidays=["NO", "2026-04-03"], rules=["1.5", "null"])
    write_scope(tmp_path / name, scope.confirm("Ana", date(2026, 1, 1)))
    assert load_scope(tmp_path / name).is_confirmed


def test_a_confirmed_scope_stays_confirmed_through_a_saved_decision(drafted, tmp_path):
    model = scripted_model(ledger={"facts": [fact("contractor", True, "a contractor")]})
    out = tmp_path / "out"
    assert decided(model, RULES, "She is a contractor.", scope=drafted, out=out, as_of="2026-05-01").value == 0
    assert load_scope(out / "scope.yaml").is_confirmed


def test_a_saved_draft_holds_once_its_rules_gain_a_clause(tmp_path):
    facts = {"facts": [fact("contractor", True, "a contractor")]}
    decided(scripted_model(scope=FORM | facts), RULES, "She is a contractor.", out=tmp_path)
    verdicts = [
        decided(scripted_model(ledger=facts), text, "She is a contractor.", scope=tmp_path / "scope.yaml")
        for text in (RULES.replace(". ", ".\n\n"), RULES + " Agency staff get half.")
    ]
    assert [each.verdict for each in verdicts] == ["DECIDED", "HOLD"] and "Agency staff" in verdicts[1].answer


def test_a_draft_shows_its_faults_and_overwrites_nothing(tmp_path):
    model = scripted_model(scope=form(food={"quote": "Lunch is free"}), audit={"faults": ["It forgets\ntaxis."]})
    result = draft_scope("How much?", rules(), out=tmp_path / "scope.yaml", model=model)
    assert "taxis" in result.faults[0] and "Lunch is free" in result.faults[-1]
    assert "It forgets taxis." in (before := result.path.read_text("utf-8"))
    assert load_scope(result.path) == result.scope and result.scope.question == "How much?"
    with pytest.raises(InputError, match="exists"):
        draft_scope("How much?", rules(), out=result.path, model=(unused := scripted_model()))
    assert result.path.read_text("utf-8") == before and purposes(unused) == []


def test_an_update_changes_only_what_rests_on_a_changed_clause(drafted):
    drafted.write_text(before := drafted.read_text("utf-8").replace("  food:\n", "  food:  # per day\n"), "utf-8")
    reply = form(lodging={"equals": "min(room, 220)", "quote": "up to £220 a night"}, food={"equals": "meal"})
    result = update_scope(drafted, new := rules(RULES.replace("180", "220")), model=scripted_model(scope=reply))
    assert (result.revised, result.kept, result.faults, result.voided) == (("lodging",), ("food",), (), True)
    assert [change.new for change in result.changes] == ["Hotels are paid up to £220 a night."]
    assert [(flip.before, flip.after) for flip in result.flips if not flip.generated] == [(190, 210)]
    assert any(flip.generated and flip.facts["room"] == 220 for flip in result.flips)
    assert drafted.read_text("utf-8") == before.replace("180", "220") and result.earlier.read_text("utf-8") == before
    assert not load_scope(drafted).is_confirmed and test_scope(drafted, new).stale == ()


def test_an_update_adds_and_removes_conditions(drafted):
    new = rules(RULES.replace("Contractors get nothing.", "Late claims are refused."))
    reply = form("0 if late else lodging + food", contractor=None, late={"type": "bool", "quote": "Late claims"})
    result = update_scope(drafted, new, model=scripted_model(scope=reply))
    assert (result.revised, result.faults) == (("contractor", "late", "decision", "examples"), ())
    assert load_scope(drafted) == result.scope and drafted.read_text("utf-8").startswith("# A model's draft")
    assert [flip.after for flip in result.flips] == ["HOLD", "HOLD"]


def test_a_condition_on_an_unchanged_clause_stays_inside_the_decision(tmp_path):
    variables = {"age": {"type": "int", "quote": "over 18"}, "pay": {"type": "int", "quote": "under 500"}}
    write_scope(
        path := tmp_path / "scope.yaml", Scope(variables=variables, decision="9 if age > 18 and pay < 500 else 0")
    )
    assert update_scope(path, rules("Be over 18. Earn under 500.")).scope.rules == ("Be over 18.", "Earn under 500.")
    variables["pay"]["quote"] = "under 600"
    model = scripted_model(scope={"variables": variables, "decision": "9 if age >= 18 and pay < 600 else 0"})
    assert (
        update_scope(path, rules("Be over 18. Earn under 600."), model=model).scope.decision
        == "9 if age > 18 and pay < 600 else 0"
    )


@pytest.mark.parametrize(
    ("reply", "audit", "fault"),
    [
        (form(lodging={"quote": "up to £220 a night"}), [], "still has 180"),
        (form(lodging={"equals": "min(room, 220)"}), [], "not in the rules"),
        (form("lodging", lodging={"equals": "min(room, 220)", "quote": "£220"}), [], "no longer uses contractor"),
        (form(lodging={"equals": "min(room, 220)", "quote": "£220"}), ["It is per night."], "per night"),
    ],
)
def test_a_faulty_revision_is_only_proposed(drafted, reply, audit, fault):
    before, model = drafted.read_bytes(), scripted_model(scope=reply, audit={"faults": audit})
    result = update_scope(drafted, rules(RULES.replace("180", "220")), model=model)
    assert fault in " ".join(result.faults)
    assert drafted.read_bytes() == before and load_scope(result.path) == result.scope


def test_a_failed_call_changes_nothing(drafted):
    before = drafted.read_bytes()
    with pytest.raises(ModelError):
        update_scope(drafted, rules(RULES.replace("180", "220")), model=scripted_model(scope={"decision": "1 +"}))
    assert drafted.read_bytes() == before and len([*drafted.parent.iterdir()]) == 1


def test_no_model_is_needed_for_layout_or_when_a_person_vouches(drafted, capsys):
    before, policy = drafted.read_bytes(), drafted.with_name("policy.md")
    policy.write_text(RULES.replace(". ", ".\n\n"), "utf-8")
    assert "No clause has changed" in run(capsys, "update", drafted, "--rules", policy)[1]
    assert drafted.read_bytes() == before
    policy.write_text(RULES.replace("180", "220"), "utf-8")
    assert run(capsys, "update", drafted, "--rules", policy, "--keep")[0] == 2
    policy.write_text(RULES.replace("Bo", "Cy"), "utf-8")
    assert run(capsys, "test", drafted, "--rules", policy)[0] == 1
    status, printed = run(capsys, "update", drafted, "--rules", policy, "--keep")
    assert status == 0 and 'now reads "Ask Cy for help."' in printed and "confirmation is void" in printed
    assert run(capsys, "test", drafted, "--rules", policy)[0] == 0


@pytest.mark.parametrize(
    ("old", "new", "result"),
    [
        ("100 if age > 1 else 50", "60 if age <= 1 else 100", None),
        ("age > 1 and age < 50", "age < 60 and age > 1", "age < 60 and age > 1"),
    ],
)
def test_a_revision_in_another_order_is_never_mixed_with_the_old_one(tmp_path, old, new, result):
    variables = {"age": {"type": "int", "quote": "Age counts"}, "limit": {"type": "int", "quote": "The limit"}}
    scope = Scope(variables=variables, decision=old, rules=["Age counts.", "The limit is 50."])
    write_scope(path := tmp_path / "scope.yaml", scope)
    model = scripted_model(scope={"variables": variables, "decision": new})
    updated = update_scope(path, rules("Age counts. The limit is 60."), model=model)
    assert (load_scope(path).decision, bool(updated.faults)) == (result or old, result is None)
