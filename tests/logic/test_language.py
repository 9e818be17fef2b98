from datetime import date, datetime
from decimal import Decimal

import pytest

from encevra.errors import InputError
from encevra.logic.expressions import evaluate, literal, literals, names, substitute
from encevra.logic.kinds import typed
from encevra.logic.language.writing import text_of
from encevra.logic.scope import Scope
from encevra.logic.solver import check
from encevra.logic.wording import in_words

SCOPE = Scope(
    variables={
        "born": "date",
        "day": "date",
        "sent": "datetime",
        "x": "number",
        "n": "int",
        "who": "text",
        "band": {"type": "enum", "values": ["a", "b"]},
        "rows": {
            "type": "list",
            "parts": {
                "city": {"type": "enum", "values": ["London", "other"]},
                "room": "number",
                "paid": "bool",
                "on": "date",
                "net": {"type": "number", "equals": "min(room, caps[city]) - x"},
            },
        },
        "caps": {"type": "table", "equals": {"London": 180, "other": 120}},
        "london": {"type": "list", "equals": "[r for r in rows if r.city == 'London']"},
        "rooms": {"type": "list", "equals": "sorted(r.room for r in rows)"},
        "tier": {"type": "enum", "values": ["low", "high"], "equals": "'high' if n > 2 else 'low'"},
        "due": {"type": "date", "equals": "add_working_days(day, 5)"},
    },
    decision="true",
    holidays=["GB-ENG", "2026-04-13"],
    timezone="Europe/London",
)
WORLD = {
    "born": date(2008, 2, 29),
    "day": date(2026, 4, 1),
    "sent": datetime.fromisoformat("2026-04-01T23:30-08:00"),
    "x": Decimal("2.5"),
    "n": 3,
    "who": "Acme Ltd",
    "band": "b",
    "rows": [
        {"city": "London", "room": 260, "paid": True, "on": date(2026, 3, 16)},
        {"city": "other", "room": 95, "paid": False, "on": date(2026, 3, 17)},
        {"city": "London", "room": 95, "paid": True, "on": date(2026, 3, 17)},
    ],
}
VALUES = [
    ("years_between(born, '2026-02-27')", 17),
    ("years_between(born, '2026-02-28')", 18),
    ("years_between(day, born)", -18),
    ("months_between('2026-01-31', day)", 2),
    ("add_months(day - 1, 1)", date(2026, 4, 30)),
    ("add_years(born, 1)", date(2009, 2, 28)),
    ("working_days(day, '2026-04-10')", 5),
    ("working_days('2026-04-10', day)", -5),
    ("add_working_days(day, 6)", date(2026, 4, 14)),
    ("add_working_days(day + 4, -1)", date(2026, 4, 2)),
    ("due", date(2026, 4, 10)),
    ("is_working_day(day) and not is_working_day(day + 2)", True),
    ("(day - born).days", 6606),
    ("day + timedelta(weeks=2)", date(2026, 4, 15)),
    ("date(day.year, born.month, 1)", date(2026, 2, 1)),
    ("day.weekday() * 100 + born.day", 229),
    ("sent.date() == day + 1 and sent.date > day and sent > day", True),
    ("sent.hour * 100 + sent.minute", 830),
    ("hours_between(datetime(day, 17, 0), sent)", Decimal("15.5")),
    ("sent - timedelta(hours=1) < '2026-04-02T07:31'", True),
    ("(sent - datetime(2026, 4, 1, 8, 0)).total_seconds()", 88200),
    ("round(x) + round(-x) * 10", -27),
    ("round(x / 20, 2)", Decimal("0.13")),
    ("round(x * 100, -2)", 300),
    ("floor(-x) + math.ceil(x) * 10 + int(-x) * 100", -173),
    ("n // 2 + -n % 2 + x % 1 + x // -2", Decimal("0.5")),
    ("(-2) ** 2 - 2 ** 2 * -x", 14),
    ("x ** 2 + 2 ** n + 2 ** -1", Decimal("14.75")),
    ("who == 'Acme Ltd' and 'ltd' in who.lower() and who.startswith('Ac')", True),
    ("band in {'b'} and tier == 'high'", True),
    ("{'a': {1: 5}, 'b': {2: 6, 3: 7}}[band][n]", 7),
    ("{True: [1, 2], False: [3, 4]}[x > 1][-1]", 2),
    ("{('b', 3): 9}[(band, n)]", 9),
    ("{1: 5}.get(n, 0) + sum(caps.values()) + len(caps)", 302),
    ("{'b': {'cap': 5, 'free': True}}[band]['cap']", 5),
    ("sum(min(r.room, caps[r.city]) for r in rows)", 370),
    ("sum(r.net for r in rows)", Decimal("362.5")),
    ("sum(1 for r in rows if r.room < 100) + sum(r.paid for r in rows) + len([r for r in rows if r['paid']])", 6),
    ("mean(r.room for r in rows) + median(rooms)", 245),
    ("max((r.room for r in rows if r.room > 900), default=0)", 0),
    ("max(r.on for r in rows) - min(r.on for r in london)", 1),
    ("max(rows, key=lambda r: r.room).on", date(2026, 3, 16)),
    ("sorted(rows, key=lambda r: (r.room, r.paid), reverse=True)[1].city", "London"),
    ("sum(sorted(rooms, reverse=True)[:2]) + rooms[::-1][0] + rooms[-1]", 875),
    ("sum(i * r.room for i, r in enumerate(rows, start=1))", 735),
    ("sum(b.on - a.on for a, b in zip(rows, rows[1:]))", 1),
    ("len([1 for a in rows for b in rows if a.on == b.on])", 5),
    ("sum(min(150, sum(r.room for r in rows if r.on == d)) for d in set(r.on for r in rows))", 300),
    ("sum(range(n + 1)) + sum([10, 20, 30, 40][:n])", 66),
    ("all(r.paid for r in london) and any(not r.paid for r in rows)", True),
    ("next((r.room for r in rows if not r.paid), 0) + rooms.count(95) + ['a', 'b'].index(band)", 98),
    ("{r.city for r in rows} == {'other', 'London'} and day not in [r.on for r in rows]", True),
    ("(1 if london else 2) + (6 / n if n else 0)", 3),
    ("sum(rooms + [x])", Decimal("452.5")),
]


@pytest.mark.parametrize(("text", "value"), VALUES)
def test_the_evaluator_and_z3_agree_on_the_whole_language(text, value):
    assert evaluate(text, SCOPE, WORLD) == value
    assert evaluate(text_of(typed(text, SCOPE.symbols())), SCOPE, WORLD) == value
    assert evaluate(substitute(text, {key: WORLD[key] for key in WORLD if key != "rows"}), SCOPE, WORLD) == value
    # Each value is hidden behind a range of one, so that Z3 has to work it out.
    hidden = {name: {"one_of": [each]} for name, each in WORLD.items()}
    hidden["rows"] = [{part: {"one_of": [cell]} for part, cell in row.items()} for row in WORLD["rows"]]
    result = check(SCOPE.model_copy(update={"decision": f"({text}) == {literal(value)}"}), hidden)
    assert result.decision is True
    assert in_words(SCOPE, text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("year_between(born, day)", "did you mean 'years_between'"),
        ("frobnicate(x)", "'frobnicate' is not a function; use min"),
        ("sum(rows)", "name a part"),
        ("rows.room", "write row.room for row in rows"),
        ("room > 1", "row.room for row in rows"),
        ("sum(r.rom for r in rows)", "it has city, room"),
        ("any(r.city == 'Londn' for r in rows)", "not one of the values of r.city"),
        ("{'a': 1, 'c': 2}[band]", "'c' is not one of the values of band"),
        ("{'a': 1}[band]", "looks up 'b', which is not in its table"),
        ("mean(r.room for r in rows if r.room > 900)", "takes the mean of no rows"),
        ("rooms[3]", "does not have"),
        ("n or 5", "compare it with something"),
        ("x if x > 0 else None", "there is no None"),
        ("x is None", "there is no None"),
        ("add_months(day, x)", "whole number"),
        ("hours_between(day, sent)", "declare it a datetime"),
        ("date(2026, 2, 30)", "not in the calendar"),
        ("sum(range(10 ** 9))", "at most 20,000"),
        ("sum(a * b for a in range(9000) for b in range(9000))", "more than 500,000 items"),
        ("7 ** 99999", "too many digits"),
    ],
)
def test_an_error_says_how_to_mend_it(text, message):
    with pytest.raises(InputError) as refusal:
        evaluate(text, SCOPE, WORLD)
    assert message in str(refusal.value)


def test_names_and_literals_leave_out_what_is_only_structure():
    text = "round(sum({2: 0.45}[n] * x.room for x in rows[1:][:4]), 3) + rooms[0] + x + (day > date(2026, 1, 5))"
    assert names(text) == {"n", "rows", "rooms", "x", "day"}
    assert literals(text) == (2, Decimal("0.45"), date(2026, 1, 5))
    assert substitute("sum(x.n for x in rows) + x ** n", {"x": -2, "n": 2}) == "sum(x.n for x in rows) + (-2) ** 2"


def test_words_that_became_keywords_are_still_names():
    scope = Scope(variables={"for": "int", "lambda": "int", "sum": "int"}, decision="for + lambda if for > sum else 0")
    assert check(scope, {"for": 2, "lambda": 3, "sum": 1}).decision == 5
