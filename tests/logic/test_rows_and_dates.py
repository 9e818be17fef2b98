"""The solver against enumeration, over lists, unknown rows and dates. Python itself says what each expression means."""

import math
import random
from datetime import date, timedelta
from fractions import Fraction
from itertools import product
from types import SimpleNamespace

import pytest

from encevra.logic.scope import Scope
from encevra.logic.solver import check

DAYS = [date(2026, 2, 25) + timedelta(days) for days in range(7)]
HOLIDAY = date(2026, 3, 2)
AMOUNTS, FLAGS, COUNTS = [-1, 0, 1, 2], [False, True], [0, 1, 2]
VARIABLES = {
    "rows": {"type": "list", "parts": {"a": {"type": "int", "min": -1, "max": 2}, "f": "bool"}},
    "n": {"type": "int", "min": 0, "max": 2},
    "d": {"type": "date", "min": DAYS[0], "max": DAYS[-1]},
    "e": {"type": "date", "min": DAYS[0], "max": DAYS[-1]},
}
ELEMENTS = ["r.a", "abs(r.a)", "min(r.a, n)", "r.f", "r.a * 2 - n", "{True: 3, False: 1}[r.f]", "r.a % 2", "-abs(r.a)"]
SOURCES = ["rows"] * 4 + ["rows[1:]", "rows[:2]", "rows[::-1][:1]", "rows[n:]", "rows[-2:]", "(rows + rows)[1:3]"]
SOURCES += ["sorted(rows, key=lambda r: r.a)[:2]", "(rows if n else rows[:1])", "[r for r in rows if r.f][:1]"]
TESTS = ["", "", " if r.f", " if r.a > 0", " if r.a != n"]
OVER = [
    "sum(L)",
    "len(L)",
    "max(L, default=0)",
    "min(L, default=n)",
    "len(set(L))",
    "mean(L)",
    "L[0]",
    "L[-1]",
    "(L + [5, 6, 7])[n]",
    "sum(sorted(L, reverse=True)[:2])",
    "sum(i * x for i, x in enumerate(L))",
    "sum(x - y for x, y in zip(L, [1, 2]))",
    "sum(1 for x in L for s in rows if s.a == x)",
    "[x + s.a for x in L for s in rows][1]",
    "any(x > 1 for x in L)",
    "all(x >= 0 for x in L)",
    "(n in L)",
    "sum(k for x in L for k in range(x))",
    "rounded(sum(L) / 2)",
]
OF_DATES = [
    "working_days(d, e)",
    "working_days(d, date(2026, 3, 3))",
    "years_between(date(2008, 2, 29), d) - 17",
    "months_between(date(2026, 1, 31), e)",
    "months_between(add_months(d, -1), e)",
    "(add_working_days(d, n) - e).days",
    "(add_months(d, n) - date(2026, 3, 28)).days",
    "(date(2026, e.month, 1) - d).days",
    "is_working_day(d)",
    "d.weekday()",
    "d.month - e.day",
]


def is_working_day(day):
    return day.weekday() < 5 and day != HOLIDAY


def working_days(start, end):
    if end < start:
        return -working_days(end, start)
    return sum(is_working_day(start + timedelta(days + 1)) for days in range((end - start).days))


def add_working_days(day, count):
    return next(day + timedelta(days) for days in range(9) if working_days(day, day + timedelta(days)) == count)


def add_months(day, count):
    year, month = divmod(day.year * 12 + day.month - 1 + count, 12)
    last = (date(year + (month == 11), (month + 1) % 12 + 1, 1) - timedelta(1)).day
    return date(year, month + 1, min(day.day, last))


def months_between(start, end):
    guess = (end.year - start.year) * 12 + end.month - start.month
    return guess - (add_months(start, guess) > end) if start <= end else guess + (add_months(start, guess) < end)


PYTHON = {each.__name__: each for each in (is_working_day, working_days, add_working_days, add_months, months_between)}
PYTHON |= {
    "date": date,
    "years_between": lambda start, end: months_between(start, end) // 12,
    "mean": lambda values: Fraction(sum(values), len(values)),
    "rounded": lambda value: int(math.copysign(math.floor(abs(value) + 0.5), value)),
}


def meaning(code, world):
    try:
        return eval(code, PYTHON | world | {"rows": [SimpleNamespace(**row) for row in world["rows"]]})
    except (IndexError, ZeroDivisionError):
        return None


def partly(chance, values):
    """A fact, and the values that it allows."""
    low, high = sorted(chance.choices(values, k=2))
    ranged = {"min": low, "max": high} if values is not FLAGS else None
    options = [(low, [low]), (low, [low]), (None, values), ({"one_of": [low, high]}, sorted({low, high}))]
    return chance.choice(options + [(ranged, [each for each in values if low <= each <= high])] * bool(ranged))


def drawn(seed):
    chance = random.Random(seed)
    dated = seed % 3 == 0

    def number():
        items = f"[{chance.choice(ELEMENTS)} + 0 for r in {chance.choice(SOURCES)}{chance.choice(TESTS)}]"
        return f"({chance.choice(OF_DATES)}) * 1" if dated else chance.choice(OVER).replace("L", items)

    text = f"{number()} + 0" + chance.choice(["", " > 0", " >= 2", " == 1", " <= 3", f" < {number()} + 0"])
    facts, allowed = {}, {}
    for name, values in (("n", COUNTS), ("d", DAYS), ("e", DAYS)):
        facts[name], allowed[name] = partly(chance, values if dated or name == "n" else DAYS[:1])
        facts[name] = facts[name] if dated or name == "n" else DAYS[0]
    cells = [(partly(chance, AMOUNTS), partly(chance, FLAGS)) for _ in range(0 if dated else chance.randrange(4))]
    complete = dated or chance.random() < 0.5
    facts["rows"] = {"rows": [{"a": a[0], "f": f[0]} for a, f in cells], "complete": complete}
    choices = [[{"a": a, "f": f} for a, f in product(own[1], flag[1])] for own, flag in cells]
    any_row = [{"a": a, "f": f} for a, f in product(AMOUNTS, FLAGS)]
    further = range(1 if complete else 2 if len(cells) == 3 else 3)
    allowed["rows"] = [list(rows) for more in further for rows in product(*choices, *[any_row] * more)]
    return text, facts, allowed, choices, complete


@pytest.mark.parametrize("seed", range(240))
def test_check_matches_enumeration(seed):
    text, facts, allowed, choices, complete = drawn(seed)
    step = {"type": "bool" if text.endswith(("> 0", ">= 2", "== 1", "<= 3")) or " < " in text else "number"}
    variables = VARIABLES | {"answer": step | {"equals": text.replace("rounded", "round")}}
    result = check(Scope(variables=variables, decision="answer", holidays=[HOLIDAY]), facts)
    code = compile(text, "scope", "eval")
    decisions = {meaning(code, dict(zip(allowed, world, strict=True))) for world in product(*allowed.values())}

    if result.decision is not None:
        assert None not in decisions and [float(result.decision)] == pytest.approx(list(map(float, decisions))), text
    for world in result.witness or ():
        assert all(world[name] in allowed[name] for name in "nde"), text
        assert len(world["rows"]) == len(choices) or (not complete and len(world["rows"]) > len(choices)), text
        assert all(row in own for row, own in zip(world["rows"], choices, strict=False)), text
        assert all(row["a"] in AMOUNTS for row in world["rows"]), text
    if result.witness:
        one, other = (meaning(code, world) for world in result.witness)
        assert one != other and result.question in ("rows", "n", "d", "e"), text
    # Where nothing is approximated, nothing is withheld either.
    if len(decisions - {None}) > 1:
        assert result.status == "witnessed_gap", (text, result.reason)
    elif complete and None not in decisions:
        assert result.status == "determined_within_scope", (text, result.reason)
