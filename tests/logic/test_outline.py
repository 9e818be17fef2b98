from datetime import date

import pytest

from encevra import InputError, Scope, check
from encevra.logic.corrections import corrected
from encevra.logic.language.syntax import parse
from encevra.logic.outline import outline, outline_text

VARIABLES = {
    "age": {"type": "int", "text": "the age", "quote": "aged 18 or over"},
    "member": {"type": "bool", "kind": "fact", "text": "they are a member"},
    "banned": {"type": "bool", "kind": "fact", "text": "they are banned", "quote": "unless banned"},
    "day": "date",
    "name": "text",
    "nights": {
        "type": "list",
        "text": "the hotel nights",
        "parts": {"city": {"type": "enum", "values": ["London", "other"]}, "room": "number"},
    },
}
LODGING = 'sum(min(n.room, {"London": 180, "other": 120}[n.city]) for n in nights if n.room > 0)'


def scope_of(decision, **more):
    return Scope(variables=VARIABLES | more, decision=decision)


def decision_of(scope):
    return outline_text(item for item in outline(scope) if item.section == "Decision")


def key_of(scope, value):
    return next(each.key for item in outline(scope) for each in item.corrections if each.value == value)


def test_conditions_are_set_out_beside_their_clauses():
    assert decision_of(scope_of("(age >= 18 or member) and not banned")).splitlines() == [
        "Decision",
        "  Yes if all of:",
        "    - any of:",
        "      - the age is at least 18",
        '          ["aged 18 or over"]',
        "      - they are a member",
        "    - unless they are banned",
        '        ["unless banned"]',
    ]


def test_a_step_over_rows_shows_its_table():
    scope = scope_of("lodging", lodging={"type": "number", "equals": LODGING, "quote": "up to £180"})
    steps = [item for item in outline(scope) if item.section == "Steps"]
    assert [(item.depth, item.text) for item in steps] == [
        (0, "Lodging: the total over the hotel nights:"),
        (1, "only where room is more than 0"),
        (1, "the lower of (room and the entry for city in the table below)"),
        (2, "London: 180"),
        (2, "other: 120"),
    ]
    assert {(item.name, item.clause) for item in steps} == {("lodging", "up to £180")}


def test_a_correction_changes_the_answer_and_voids_the_confirmation():
    scope = scope_of(LODGING).confirm("Ana", date(2026, 1, 1))
    facts = {"nights": [{"city": "London", "room": 260}]}
    new = corrected(scope, key_of(scope, "180"), "220.50")
    assert (check(scope, facts).decision, check(new, facts).decision, new.is_confirmed) == (180, 220.5, False)
    assert corrected(scope, key_of(scope, "180"), "180").is_confirmed
    both = scope_of("member and age > 3")
    assert corrected(both, key_of(both, "all"), "any").decision == "member or age > 3"


@pytest.mark.parametrize(
    "decision",
    [
        LODGING,
        "18 <= age < 65 and not (member or banned)",
        "-5 if not (member and banned) else age ** 2 if age in (1, 7) else age - (3 - age) * -4.5",
        'day > "2026-03-01" or day <= 2026-01-09 + 30 or name.lower().startswith("a") or day.year == 2020',
        "sum(n.room for n in sorted(nights, key=lambda n: n.room * 3, reverse=true)[-4:])",
        'max((a.room - b.room for a, b in zip(nights, nights[1:])), default=9) + {"a": {"b": 2}}["a"]["b"]',
    ],
)
def test_every_correction_changes_only_its_own_place(decision):
    scope = scope_of(decision)
    for each in (each for item in outline(scope) for each in item.corrections):
        other = {"all": "any", "any": "all"}.get(each.value) or ("2027-01-01" if each.value[4:5] == "-" else "6")
        new = corrected(scope, each.key, other)
        assert parse(new.decision) != parse(decision)
        assert parse(corrected(new, each.key, each.value).decision) == parse(decision)


@pytest.mark.parametrize(
    ("key", "value"), [("decision:1", "1 or true"), ("decision:0", "1"), ("decision:9", "1"), ("question:", "1")]
)
def test_a_bad_correction_is_refused(key, value):
    with pytest.raises(InputError):
        corrected(scope_of("age > 3"), key, value)
