import pytest

from encevra.errors import InputError
from encevra.study.suites.loading import load_suite
from encevra.study.suites.tags import strip_tags

FAMILY = """
name: parcel
question: Does the parcel go by post?
scope:
  variables:
    weight: {type: number, text: the weight}
    fragile: {type: bool, kind: fact, text: the contents are fragile}
  decision: weight <= 20 and not fragile or weight <= 2
shown_scope: {decision: weight <= 20}
documents:
  rule: {title: Mail room, text: Post takes <rule weight>parcels of up to 20 kg</rule>.}
  extra: {title: Packing, text: Above 2 kg <rule fragile>fragile goods</rule> go by van.}
  answer_is_fail: {title: Scales, text: <fact weight=5>It weighs 5 kg.</fact>}
  glass: {title: Label, text: <fact fragile=true>Fragile glassware.</fact>}
cases:
  - {stratum: missing_rule, show: [rule, answer_is_fail], catalog: [extra], held: [glass], expect: FAIL}
"""

SUBSCRIPTIONS = """
name: members
question: Has the club raised enough?
scope:
  variables:
    raised: {type: number, total: sum, text: the sum received}
  decision: raised >= 100
documents:
  rule: {title: Rules, text: The club needs <rule raised>gifts that add up to $100</rule>.}
  one: {title: First slip, text: <event raised adds=60>Ann gave $60.</event>}
  two: {title: Second slip, text: <event raised adds=45>Bo gave $45.</event>}
cases:
  - {stratum: integration, show: [rule, one, two]}
  - {stratum: near_miss, show: [rule, one]}
  - {stratum: near_miss, show: [rule, one], closed: true}
"""


@pytest.fixture
def load(tmp_path):
    def written(text):
        (tmp_path / "suite.yaml").write_text(text)
        return load_suite(tmp_path / "suite.yaml")

    return written


def test_tags_nest_and_leave_offsets_into_the_plain_text():
    text, (outer, inner) = strip_tags("s", "If a < b: <miss paid n='1 2'>one <fact age=\"<19\">two</fact></miss>.")
    assert text == "If a < b: one two."
    assert (text[outer.start : outer.end], outer.names, outer.values) == ("one two", ("paid",), {"n": "1 2"})
    assert (text[inner.start : inner.end], inner.values) == ("two", {"age": "<19"})


def test_an_authors_name_for_a_document_is_never_shown(load):
    (case,) = load(FAMILY).cases
    assert [source.id for source in case.task().sources] == ["mail-room", "scales", "packing"]


def test_a_bound_is_enough_to_decide(load):
    bounded = FAMILY.replace("<fact weight=5>It weighs 5 kg.", '<fact weight="<2">It weighs under 2 kg.')
    assert load(bounded.replace("expect: FAIL", "expect: PASS")).cases[0].reference == "PASS"


def test_labels_are_computed_for_sums_under_both_conventions(load):
    assert [case.reference for case in load(SUBSCRIPTIONS).cases] == ["PASS", "HOLD", "FAIL"]


def test_the_digest_follows_hidden_evidence_and_not_the_name(load):
    digest = load(FAMILY).digest()
    assert load(FAMILY.replace("glassware", "china")).digest() != digest
    assert load(f"name: other\nfamilies:\n- {FAMILY.strip().replace(chr(10), chr(10) + '  ')}").digest() == digest


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("expect: FAIL", "expect: PASS", "case 1: expected PASS, but the evidence gives FAIL"),
        ("expect: FAIL", "expect_closed: HOLD", "expected HOLD on a closed record"),
        ("weight=5", "weight=6", "the tags do not verify"),
        ("weight=5", "weight=heavy", "heavy"),
        ("weight=5", "mass=5", "document answer_is_fail: .* names mass"),
        ("kg.</fact>", "kg.", "never closed"),
        ("<fact weight=5>It weighs 5 kg.</fact>", "<fatc weight=5>It weighs 5 kg.</fatc>", "not a well-formed tag"),
        ("<fact weight=5>", "<fact weight = 5>", "closes no open"),
        ("kind: fact, ", "", "names a requirement"),
        ("<rule fragile>", "<rule>", "no <rule fragile> tag"),
        ("held: [glass]", "held: [glas]", "there is no document glas"),
        ("held: [glass]", "held: [glass, glass]", "listed once"),
        ("catalog: [extra], ", "", "neither shown nor in the catalog"),
        ("shown_scope: {decision: weight <= 20}", "", "needs a shown_scope"),
        ("{decision: weight <= 20}", "{decision: weight <= 20 and not fragile}", "no <rule fragile> tag"),
        ("{decision: weight <= 20}", "{decision: weight <= 2}", "gives away 2"),
        ("{decision: weight <= 20}", "{variables: 3}", "shown_scope"),
        ("kind: fact, ", "kind: fact, askable: false, ", "no question reaches the held record 'Label'"),
        ("missing_rule", "missing", "stratum"),
        ("name: parcel", "format: 2\nname: parcel", "suite format 2"),
    ],
)
def test_a_slip_is_refused_with_its_cause(load, old, new, message):
    assert old in FAMILY
    with pytest.raises(InputError, match=message):
        load(FAMILY.replace(old, new))
