"""Honest readings that code must not turn into a wrong answer. The replies are scripted, and the audit is clean."""

from decimal import Decimal

import pytest
from strong_model import decided, event, fact, scripted_model

from encevra import Source

USD = {"type": "number", "unit": "USD"}
SUM = "sum(r.a for r in rows)"
PAID = {"type": "bool"}


def run(variables, decision, records, ledger, scope=None, **options):
    model = scripted_model(ledger=ledger)
    scope = {"variables": variables, "decision": decision} | (scope or {})
    return decided(model, "", *records, scope=scope, **options)


def table(cells, part=USD, decision=SUM, column=3, **more):
    lines = [f"| n{number} | {name} | {cell} |" for number, (name, cell) in enumerate(cells)]
    reading = {"first": "n0", "last": f"n{len(cells) - 1}", "columns": {"a": column}} | more
    ledger = {"lists": [{"variable": "rows", "tables": [reading], "complete": "Full list"}]}
    return run(
        {"rows": {"type": "list", "parts": {"a": part}}}, decision, ["\n".join(["Full list", *lines])], ledger
    ).value


@pytest.mark.parametrize(
    ("cell", "written", "expected"),
    [
        ("Rs. 500", "", 500),
        ("–50.00", "", -50),
        ("$1,200.50", "", Decimal("1200.50")),
        ("1.200,50", ",", Decimal("1200.50")),
        ("(10.00)", "()", -10),
        *((cell, "", None) for cell in ("1:30", "€100", "(10.00)", "10.00-", "1.200,50", "n/a")),
    ],
)
def test_a_cell_is_read_beyond_doubt_or_not_at_all(cell, written, expected):
    assert table([("x", cell)], column={"number": 3, "format": written}) == expected


@pytest.mark.parametrize(
    ("cell", "column", "expected"),
    [
        ("03 Mar", {"format": "%d %b"}, None),
        ("03/03/2026 09:30", {"format": "%d/%m/%Y %H:%m"}, None),
        ("3. März 2026", {"format": "%d. %m %Y", "values": {"März": "03"}}, 2026),
    ],
)
def test_a_column_of_dates_needs_its_year(cell, column, expected):
    assert table([("x", cell)], {"type": "date"}, "rows[0].a.year", {"number": 3} | column) == expected


@pytest.mark.parametrize(("unit", "expected"), [("USD", 19), ("CAD", 19), ("MXN", 19), ("EUR", None), ("GBP", None)])
def test_a_bare_dollar_sign_fits_only_a_currency_that_is_written_with_it(unit, expected):
    money = {"type": "number", "unit": unit}
    assert run({"x": money}, "x", ["It cost $19."], {"facts": [fact("x", "19", "$19")]}).value == expected
    assert table([("x", "$19")], money) == expected


def test_only_a_whole_cell_marks_a_row_to_skip_and_an_end_must_be_one_row():
    assert table([("Shell", 10), ("Total", 10), ("TotalEnergies", 10)], skip=["Total"]) == 20
    assert table([("Feb rent", 10), ("Mar rent", 10)], first="rent | 10") is None


@pytest.mark.parametrize(("variable", "party"), [(PAID | {"parties": ["Acme Ltd"]}, "Acme"), (PAID, "A. Ltd")])
def test_a_revocation_counts_under_another_form_of_the_name(variable, party):
    records = ["Acme Ltd consents.", f"{party} withdraws."]
    events = [event("c", records[0], party="Acme Ltd"), event("c", records[1], "revokes", party=party)]
    assert run({"c": variable}, "c", records, {"events": events}).status == "conflict"


@pytest.mark.parametrize(
    ("variables", "scope"),
    [
        ({"p": PAID | {"parts": {"d": "datetime"}, "test": 'd <= datetime(date("2026-03-10"), 17, 0)'}}, {}),
        ({"p": PAID | {"parts": {"d": "date", "e": "date"}, "test": 'd <= "2026-03-10" and e <= "2026-03-15"'}}, {}),
        ({"due": "date", "p": PAID | {"parts": {"d": "date"}, "test": "d <= due"}}, {}),
        ({"p": PAID}, {"as_of": "2026-06-01"}),
    ],
)
def test_an_exclusion_speaks_only_for_its_own_days(variables, scope):
    text = "No payment as of 1 March 2026"
    ledger = {"exclusions": [{"variable": "p", "quote": text, "end": "2026-03-01"}]}
    assert run(variables, "p", [text], ledger, scope).verdict == "HOLD"


@pytest.mark.parametrize(
    ("text", "amount"), [("€400", {"value": -400, "unit": "EUR"}), ("$100 or more", {"max": -100})]
)
def test_a_refund_of_unknown_size_can_be_any_size(text, amount):
    records = ["$1,200 was paid.", f"{text} was refunded."]
    events = [event("p", records[0], amount=1200), event("p", records[1], amount=amount)]
    assert run({"p": USD | {"total": "sum"}}, "p >= 1000", records, {"events": events}, closed=True).verdict == "HOLD"


def test_a_third_is_exact():
    days = [f"{day} 20 minutes" for day in ("Mon", "Tue", "Wed")]
    rows = [{"quote": day, "a": {"value": 20, "unit": "minutes"}} for day in days]
    variables = {"rows": {"type": "list", "parts": {"a": {"type": "number", "unit": "hours"}}}}
    assert (
        run(variables, SUM, ["\n".join(days)], {"lists": [{"variable": "rows", "rows": rows}]}, closed=True).value == 1
    )
    assert run({"x": USD}, "x * 12", ["$40,000"], {"facts": [fact("x", "40000 / 12", "$40,000")]}).value == 40_000


def test_no_entry_vanishes_into_silence():
    variables = {"rows": {"type": "list", "parts": {"a": USD, "confirmed": PAID | {"assume": False}}}}
    ledger = {"lists": [{"variable": "rows", "rows": [{"quote": "100 confirmed", "a": 100, "confirmed": True}]}]}
    assert run(variables, f"{SUM[:-1]} if r.confirmed)", ["100 confirmed"], ledger, closed=True).value == 100
    seat = {"x": {"type": "enum", "values": ["eco", "biz"], "assume": "eco"}}
    ledger = {"facts": [fact("x", ["eco", "biz"], "eco or biz")]}
    assert run(seat, 'x == "eco"', ["eco or biz"], ledger, closed=True).verdict == "HOLD"
    assert run({"p": PAID}, "p", ["Perhaps."], {"events": [event("p", [], "unclear")]}, closed=True).verdict == "HOLD"


def test_rows_may_come_from_several_records():
    records = ["Invoice A\nTaxi 10", "Invoice B\nBus 20"]
    lists = [
        {"variable": "rows", "complete": text[:9], "rows": [{"quote": text[10:], "a": text[-2:]}]} for text in records
    ]
    assert run({"rows": {"type": "list", "parts": {"a": USD}}}, SUM, records, {"lists": lists}).value == 30


def test_words_in_sources_of_different_rank_need_their_source():
    records = [Source(id=f"s{rank}", text=f"Fee ${fee}", rank=rank) for rank, fee in enumerate((500, 400, 500))]
    facts = [fact("x", each.text[-3:], each.text) for each in records]
    named = [each | {"source": record.id} for each, record in zip(facts, records, strict=True)]
    assert run({"x": USD}, "x", records, {"facts": facts}).verdict == "HOLD"
    assert run({"x": USD}, "x", records, [{"facts": facts}, {"facts": named}]).value == 500


def test_an_event_s_quotes_are_kept_to_one_source():
    records = ["Paid $500.\nDate: 1 March 2026", "Paid $500.\nDate: 2 April 2026"]
    paid = PAID | {"parts": {"s": "number", "d": "date"}, "test": 's >= 500 and d >= "2026-04-01"'}
    days = {"1 March 2026": "2026-03-01", "2 April 2026": "2026-04-02"}
    events = [event("p", ["Paid $500", words], parts={"s": 500, "d": day}) for words, day in days.items()]
    assert run({"p": paid}, "p", records, {"events": events}, closed=True).verdict == "PASS"


@pytest.mark.parametrize("kind", ["date", "datetime"])
def test_the_last_day_of_the_calendar_is_no_crash(kind):
    ledger = {"facts": [fact("x", "9999-12-31", "valid to 31.12.9999")]}
    assert run({"x": kind}, "x.year > 2026", ["valid to 31.12.9999"], ledger).verdict in ("PASS", "HOLD")
