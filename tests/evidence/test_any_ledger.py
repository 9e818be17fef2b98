"""Whatever a ledger says, the resolver returns a verdict, and only one that the sources can bear."""

from datetime import date

from dossiers import decide, record, table
from hypothesis import event as seen
from hypothesis import given, settings
from hypothesis import strategies as st

from encevra.evidence import ledgers
from encevra.evidence.verdict import Verdict
from encevra.logic.scope import Period, Quote

RULE = record("rule", "Tenant must pay USD 500 by 3 March 2026.", role="rule")
SHORT, LATE = record("short", "Paid USD 400 on 1 March 2026."), record("late", "Paid USD 500 on 9 March 2026.")
FUTURE = record("future", "Paid USD 500 on 2 March 2026.", effective=date(2027, 1, 1))
LETTER, ROWS = record("letter", "Ada says no other sum came; she is under 19."), table("rows", "Ada: 400", "Bo: -400")
SOURCES = {source.id: source for source in (RULE, SHORT, LATE, FUTURE, LETTER, ROWS)}
PARTS = {"sum": "number", "day": "date"}
VARIABLES = {
    "paid": {"type": "bool", "parts": PARTS, "test": "sum >= 450 and day <= '2026-03-03'"},
    "timely": {"type": "bool", "parts": PARTS, "test": "day <= due", "parties": ["Ada", "Bo"]},
    "total": {"type": "number", "total": "sum", "parts": PARTS, "test": "day <= due"},
    "wires": {"type": "int", "total": "count"},
    "due": {"type": "date", "changes": True},
    "age": "int",
    "city": {"type": "enum", "values": ["Leeds", "York"]},
}


def scope(decision):
    return {"variables": VARIABLES, "decision": decision, "as_of": "2026-06-01"}


def one(*options):
    return st.sampled_from(options)


def several(strategy, most=4):
    return st.lists(strategy, max_size=most).map(tuple)


honest = one(*(Quote(source=name, text=line) for name, source in SOURCES.items() for line in source.text.splitlines()))
wild = honest | st.builds(Quote, source=one("", "short", "nowhere"), text=st.text(max_size=8) | one("400", "19"))
values = one(
    "400", "500", "-400", "19", "2026-03-01", "2026-03-02", "2026-03-03", "2026-03-09", "York", "x", True, False
)
relations = one("==", "==", "==", "!=", "<", "<=", ">", ">=")
days = one(None, date(2026, 3, 1), date.max)
sure = one(True, True, True, False)


def statements(quotes):
    readable = [
        ledgers.Stated(value=value, quote=Quote(source=source.id, text=source.text))
        for source, written in ((SHORT, "400 2026-03-01"), (LATE, "500 2026-03-09"), (FUTURE, "500 2026-03-02"))
        for value in written.split()
    ]
    return one(*readable) | st.builds(ledgers.Stated, value=values, quote=quotes, relation=relations)


def record_sets(names, quotes, confirmed=sure):
    parties = one("", "", "Ada", "Bo", "Cy")
    facts = st.builds(ledgers.Fact, variable=names, value=values, quote=quotes, relation=relations, dated=days)
    events = st.builds(
        ledgers.Event,
        variable=names,
        status=one("satisfies", "satisfies", "fails", "irrelevant", "revokes"),
        quotes=several(quotes, 2),
        parts=st.fixed_dictionaries({}, optional=dict.fromkeys(("sum", "day", "odd"), statements(quotes))),
        party=parties,
        amount=st.none() | statements(quotes),
        confirmed=confirmed,
    )
    covers = dict.fromkeys(("covers_what", "covers_speaker", "covers_period", "confirmed", "others_only"), sure)
    exclusions = st.builds(
        ledgers.Exclusion, variable=names, quote=quotes, party=parties, period=st.builds(Period, end=days), **covers
    )
    return st.builds(
        ledgers.RecordSetLedger, facts=several(facts, 2), events=several(events), exclusions=several(exclusions, 2)
    )


def quotes_in(data):
    if isinstance(data, dict) and data.keys() == {"source", "text"}:
        return [data]
    children = data.values() if isinstance(data, dict) else data if isinstance(data, tuple) else ()
    return [found for child in children for found in quotes_in(child)]


@settings(max_examples=100)
@given(
    record_sets(one(*VARIABLES, "ghost"), wild) | record_sets(one(*VARIABLES), honest),
    one("paid", "timely or age < 19", "total >= 800", "wires", "city == 'York' and not paid"),
    st.booleans(),
)
def test_a_release_rests_only_on_words_that_are_there(ledger, decision, closed):
    verdict = decide(scope(decision), list(SOURCES.values()), ledger=ledger, closed=closed)
    seen(verdict.verdict)
    assert Verdict.model_validate_json(verdict.model_dump_json()) == verdict
    assert all(SOURCES[c.source].text[c.start : c.end] == c.text for c in verdict.citations)
    assert verdict.scope is not None
    if verdict.verdict != "HOLD":
        assert verdict.status == "determined_within_scope" and not verdict.reasons
        for each in quotes_in(ledger.model_dump()):
            assert each["text"].strip().casefold() in SOURCES[each["source"] or "rule"].text.casefold()


@given(record_sets(one("paid"), honest, confirmed=st.just(False)), st.booleans())
def test_no_ledger_passes_a_short_payment_and_a_late_one_without_a_confirmed_set(ledger, closed):
    assert decide(scope("paid"), list(SOURCES.values()), ledger=ledger, closed=closed).verdict != "PASS"


@given(record_sets(one("paid"), honest))
def test_a_record_set_ledger_fails_an_open_requirement_only_on_a_covering_exclusion(ledger):
    verdict = decide(scope("paid"), list(SOURCES.values()), ledger=ledger).verdict
    seen(verdict)
    assert verdict != "FAIL" or any(
        each.covers_what
        and each.covers_speaker
        and each.covers_period
        and each.confirmed
        and each.quote.source not in ("rule", "future")
        for each in ledger.exclusions
    )


@given(
    several(
        st.builds(
            ledgers.RecordEntry,
            variable=one("paid", "paid", "age", "ghost"),
            records=several(st.builds(ledgers.RecordStatus, quote=wild), 2),
            exclusion=st.none() | wild,
        ),
        2,
    )
)
def test_a_record_ledger_fails_an_open_requirement_only_on_a_verified_exclusion(entries):
    verdict = decide(scope("paid"), list(SOURCES.values()), ledger=ledgers.RecordLedger(entries=entries)).verdict
    quotes = [entry.exclusion for entry in entries if entry.variable == "paid" and entry.exclusion]
    assert verdict != "FAIL" or any(len(q.text) >= 15 and q.text in SOURCES[q.source].text for q in quotes)
