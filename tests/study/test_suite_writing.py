import copy

import pytest

import encevra
from encevra.testing import Scripted

RULES = "Pool rules\n\nMembers under 16 swim free: everyone else pays £4."


def record(title, text, variable, value):
    return {"title": title, "text": text, "variable": variable, "value": value}


CARD = record("Member list", "Al is a member.", "member", True)
FAMILY = {
    "name": "free-swim",
    "question": "Does Al swim free?",
    "variables": [
        {"name": "member", "type": "bool", "text": "Al is a member", "quote": "Members"},
        {"name": "age", "type": "int", "text": "the age of Al", "quote": "Members under 16"},
    ],
    "decision": "member and age < 16",
    "situations": [
        {"records": [CARD, record("School form", "Al is 15.", "age", 15)], "answer": "yes"},
        {"records": [CARD, record("School form", "Al is 16.", "age", 16)], "answer": "no"},
    ],
}


@pytest.fixture
def write(tmp_path):
    (tmp_path / "pool.txt").write_text(RULES, encoding="utf-8")

    def write(*replies, families=1):
        queue = list(replies)
        model = Scripted(lambda _: queue.pop(0) if len(queue) > 1 else queue[0])
        return encevra.new_suite(tmp_path / "pool.txt", out=tmp_path / "s.yaml", families=families, model=model), model

    return write


def test_each_situation_is_dealt_complete_with_a_fact_to_ask_for_and_without_it(write):
    suite, _ = write(FAMILY)
    dealt = [(case.reference, len(case.held)) for case in suite.cases]
    assert dealt == [("PASS", 0), ("PASS", 1), ("HOLD", 0), ("FAIL", 0), ("FAIL", 1), ("HOLD", 0)]
    assert {case.sources[0].text for case in suite.cases} == {RULES}
    with pytest.raises(encevra.InputError, match="exists already"):
        write(FAMILY)


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda family: family["situations"][1].update(answer="yes"), "expected PASS, but the evidence gives FAIL"),
        (lambda family: family["variables"][0].update(quote="Subscribers"), "is not in the rules"),
        (lambda family: family.update(decision="member and height < 2"), "height"),
    ],
)
def test_what_the_solver_will_not_certify_goes_back_to_the_model(write, spoil, told):
    spoil(faulty := copy.deepcopy(FAMILY))
    suite, model = write(faulty, FAMILY)
    assert told in model.requests[1].messages[-1]["content"] and len(suite.cases) == 6


def test_a_family_that_stays_wrong_is_left_out(write, tmp_path):
    with pytest.raises(encevra.ModelError, match="no family"):
        write(FAMILY | {"decision": "member"}, families=50)
    assert not (tmp_path / "s.yaml").exists()
    assert len(write(FAMILY, families=2)[0].cases) == 6
