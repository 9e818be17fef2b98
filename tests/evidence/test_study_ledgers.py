"""The `record` and `condition` ledgers keep their known faults, and the default ledger mends them."""

import pytest
from dossiers import decide, event, exclusion, quote, record, stated

from encevra.evidence.ledgers import ConditionEntry, ConditionLedger, RecordEntry, RecordLedger, RecordStatus

LEASE = record(
    "lease", "Before the kitchen opens, Tenant must hand over a fire report that covers the ducts.", role="rule"
)
DIARY = record("diary", "The kitchen opened on 14 May 2026.")
REPORT = record("report", "Fire report covering the ducts, delivered on 9 May 2026.")
DEFECTIVE = record("defective", "Fire report delivered on 9 May 2026. Duct inspections: none recorded.")
AGENT = record("agent", "As managing agent I confirm that no other fire report was ever handed over.")
HANDED = {"type": "bool", "parts": {"handed": "date", "opened": "date"}, "test": "handed < opened"}
SCOPE = {"variables": {"report": HANDED}, "decision": "report"}
SOURCES = [LEASE, DIARY, REPORT, DEFECTIVE, AGENT]


def by_record(*statuses, closed=False, **fields):
    records = [RecordStatus(quote=words, status=status) for words, status in statuses]
    ledger = RecordLedger(entries=[RecordEntry(variable="report", records=records, **fields)])
    return decide(SCOPE, SOURCES, ledger=ledger, closed=closed, draft={"author": "model"}).verdict


def by_condition(status, words, closed=False):
    ledger = ConditionLedger(entries=[ConditionEntry(variable="report", status=status, quote=words)])
    return decide(SCOPE, SOURCES, ledger=ledger, closed=closed).verdict


def test_a_requirement_that_two_records_meet_together():
    alone = (quote(REPORT), "fails"), (quote(DIARY), "fails")
    assert (by_record(*alone), by_record(*alone, closed=True)) == ("HOLD", "FAIL")
    parts = {"handed": stated("2026-05-09", REPORT), "opened": stated("2026-05-14", DIARY)}
    together = event("report", REPORT, DIARY, parts=parts, confirmed=True)
    assert [decide(SCOPE, SOURCES, together, closed=closed).verdict for closed in (False, True)] == ["PASS", "PASS"]


def test_a_record_shared_with_a_failing_set_still_serves():
    def together(source, status):
        parts = {"handed": stated("2026-05-09", source), "opened": stated("2026-05-14", DIARY)}
        return event("report", source, DIARY, status=status, parts=parts, confirmed=True)

    assert decide(SCOPE, SOURCES, together(DEFECTIVE, "fails"), together(REPORT, "satisfies")).verdict == "PASS"


def test_a_negative_line_inside_one_record():
    line = "Duct inspections: none recorded."
    assert by_record((quote(DEFECTIVE), "fails"), exclusion=quote(DEFECTIVE, line)) == "FAIL"
    assert by_condition("unmet", quote(DEFECTIVE)) == "FAIL"
    failing = event("report", DEFECTIVE, status="fails")
    for doubt in ({"covers_what": False}, {"confirmed": False}):
        assert decide(SCOPE, SOURCES, failing, exclusion("report", DEFECTIVE, line, **doubt)).verdict == "HOLD"
    assert decide(SCOPE, SOURCES, failing, exclusion("report", AGENT, others_only=True)).verdict == "FAIL"


def test_a_satisfying_record_comes_before_an_exclusion():
    assert by_record((quote(REPORT), "satisfies"), exclusion=quote(AGENT)) == "PASS"


@pytest.mark.parametrize("words", [quote(LEASE, "fire report"), quote(LEASE, "Before the kitchen opens, the ducts")])
def test_a_short_or_joined_span_holds_under_both_conventions(words):
    for closed in (False, True):
        assert by_record((quote(REPORT), "satisfies"), rule_quote=words, closed=closed) == "HOLD"
        assert by_condition("unmet", words, closed) == "HOLD"


def test_a_condition_s_status_needs_a_quote_unless_undetermined():
    assert (by_condition("met", quote(REPORT)), by_condition("met", None)) == ("PASS", "HOLD")
    assert (by_condition("undetermined", None), by_condition("undetermined", None, True)) == ("HOLD", "FAIL")
