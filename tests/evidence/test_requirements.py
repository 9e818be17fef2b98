from datetime import date

import pytest
from dossiers import decide, event, exclusion, fact, record, standing, stated, table

from encevra.logic.scope import Period

PARTS = {"sum": {"type": "number"}, "day": {"type": "date"}}
PAID = {"type": "bool", "parts": PARTS, "test": "sum >= 500 and day <= '2026-03-03'", "period": {"end": "2026-03-03"}}
CURE = {"variables": {"paid": PAID}, "decision": "paid"}
NOTICE = {"variables": {"sent": "bool"}, "decision": "sent"}
GOOD = record("good", "Wire of USD 500 received 2 March 2026.")
SHORT = record("short", "Wire of USD 400 received 1 March 2026.")
LATE = record("late", "Wire of USD 500 received 9 March 2026.")
ONLY = record("only", "From 1 February 2026 to 2 March 2026, and since, we had no other wire.")
DENIAL = record("denial", "We received nothing at all.")
LETTER = record("letter", "Notice was handed over.")


def payment(source, amount, day, **fields):
    parts = {"sum": stated(str(amount), source), "day": stated(f"2026-03-0{day}", source)}
    return event("paid", source, parts=parts, **fields)


WIRES = {GOOD: payment(GOOD, 500, 2), SHORT: payment(SHORT, 400, 1), LATE: payment(LATE, 500, 9)}


def cure(*entries, sources=(), scope=CURE, **fields):
    known = {source.id: source for source in (GOOD, SHORT, LATE, ONLY, DENIAL, *sources)}
    return decide(scope, list(known.values()), *entries, **fields)


def test_a_failing_record_leaves_a_requirement_open_until_something_closes_it():
    assert cure(WIRES[SHORT], WIRES[GOOD]).verdict == "PASS"
    assert cure(WIRES[SHORT]).verdict == "HOLD"
    assert "Falls short: short" in standing(cure(WIRES[SHORT]), "paid").note
    assert cure(WIRES[SHORT], closed=True).verdict == "FAIL"
    assert cure(WIRES[SHORT], exclusion("paid", ONLY, others_only=True)).verdict == "FAIL"


def test_parts_of_different_events_do_not_add_up():
    parts = {"sum": stated("500", LATE), "day": stated("2026-03-01", SHORT)}
    spliced = event("paid", SHORT, LATE, parts=parts, confirmed=True)
    assert cure(WIRES[SHORT], WIRES[LATE]).verdict == "HOLD"
    for shown in (WIRES[SHORT], WIRES[LATE], event("paid", SHORT, status="fails")):
        assert cure(shown, spliced).verdict == "HOLD"
    assert cure(WIRES[SHORT], WIRES[LATE], spliced, closed=True).verdict == "FAIL"


@pytest.mark.parametrize("between", [" ", "\n"])
def test_nor_do_they_within_one_source(between):
    bank = record("bank", SHORT.text + between + LATE.text)
    short = {"sum": stated("400", bank), "day": stated("2026-03-01", bank)}
    spliced = short | {"sum": stated("500", bank)}
    assert cure(event("paid", bank, parts=spliced), sources=[bank]).verdict == "HOLD"
    entries = (event("paid", bank, parts=parts, confirmed=True) for parts in (short, spliced))
    assert cure(*entries, sources=[bank]).verdict == "HOLD"
    form = record("form", between.join(["Receipt 77, printed 9 March 2026.", "Sum: USD 500.", "Paid: 2 March 2026."]))
    assert cure(payment(form, 500, 2), sources=[form]).verdict == "PASS"


def test_parts_from_two_rows_are_a_set_and_a_part_is_found_in_its_own_row():
    bank = table("bank", "sum: 500; day: 2026-03-09", "sum: 400; day: 2026-03-01", "sum: 500; day: 2026-03-02")

    def verdict(row, day):
        parts = {"sum": stated("500", bank, "500"), "day": stated(day, bank, day)}
        return cure(event("paid", bank, text=row, parts=parts), sources=[bank]).verdict

    assert verdict("sum: 400; day: 2026-03-01", "2026-03-01") == "HOLD"
    assert verdict("sum: 500; day: 2026-03-02", "2026-03-02") == "PASS"


@pytest.mark.parametrize("closed", [False, True])
def test_a_record_set_counts_once_confirmed(closed):
    order, receipt = record("order", "Wire 77 is for USD 500."), record("receipt", "Wire 77 came on 2 March 2026.")
    parts = {"sum": stated("500", order), "day": stated("2026-03-02", receipt)}
    for confirmed, expected in ((True, "PASS"), (False, "HOLD")):
        entry = event("paid", order, receipt, parts=parts, confirmed=confirmed)
        assert cure(entry, sources=[order, receipt], closed=closed).verdict == expected


def test_an_event_whose_parts_could_not_be_read_is_never_ruled_out():
    undated, misread = event("paid", GOOD, parts={"sum": stated("500", GOOD)}), payment(GOOD, 500, 1)
    for entry in (undated, misread, fact("paid", True, GOOD)):
        assert cure(entry, closed=True).verdict == "HOLD"
        assert cure(entry, exclusion("paid", ONLY, others_only=True)).verdict == "HOLD"
    assert cure(event("paid", SHORT, parts={"sum": stated("400", SHORT)}), closed=True).verdict == "FAIL"


def test_a_bound_can_settle_a_test():
    note = record("note", "USD 500 was delivered by 3 March 2026.")
    assert cure(payment(note, 500, 3), sources=[note]).verdict == "PASS"
    note = record("note", "USD 500 was delivered by 9 March 2026.")
    paid = payment(note, 500, 9)
    by = paid.parts["day"].model_copy(update={"relation": "<="})
    bounded = paid.model_copy(update={"parts": paid.parts | {"day": by}})
    assert cure(bounded, sources=[note], closed=True).verdict == "HOLD"


@pytest.mark.parametrize(("closed", "otherwise"), [(False, None), (True, False)])
def test_a_test_that_names_an_unknown_fact_asks_for_that_fact(closed, otherwise):
    scope = {"variables": {"paid": PAID | {"test": "sum >= 500 and day <= due"}, "due": "date"}, "decision": "paid"}
    verdict = cure(WIRES[GOOD], scope=scope, closed=closed)
    assert (verdict.verdict, verdict.question.variable) == ("HOLD", "due")
    assert [branch.decision for branch in verdict.outcomes] == [otherwise, True]
    assert cure(WIRES[GOOD], fact("due", "2026-03-09", LATE), scope=scope).verdict == "PASS"


@pytest.mark.parametrize(
    "fields",
    [
        {"covers_what": False},
        {"covers_speaker": False},
        {"covers_period": False},
        {"confirmed": False},
        {"period": Period(end=date(2026, 3, 2))},
        {"period": Period(start=date(2026, 2, 1))},
        {"period": Period(end=date(2026, 12, 31))},
    ],
)
def test_an_exclusion_must_cover_the_requirement(fields):
    verdict = cure(WIRES[SHORT], exclusion("paid", ONLY, **fields))
    assert verdict.verdict == "HOLD" and "does not rule it out" in standing(verdict, "paid").note


@pytest.mark.parametrize(("day", "expected"), [(2, "HOLD"), (3, "FAIL")])
def test_an_exclusion_says_nothing_of_the_time_after_it_was_written(day, expected):
    letter = record("denial", DENIAL.text, effective=date(2026, 3, day))
    assert cure(exclusion("paid", letter), sources=[letter]).verdict == expected


def test_a_completeness_record_excludes_only_other_events():
    only = exclusion("paid", ONLY, others_only=True)
    assert cure(WIRES[GOOD], only).verdict == "PASS"
    assert cure(only).verdict == "HOLD"


@pytest.mark.parametrize(
    ("rank", "denied", "revoked"), [(0, "HOLD", "HOLD"), (1, "FAIL", "HOLD"), (-1, "PASS", "PASS")]
)
def test_a_denial_or_revocation_against_a_satisfying_record_is_a_conflict_unless_rank_decides(rank, denied, revoked):
    other = record("denial", DENIAL.text, rank=rank)
    for entry, expected in ((exclusion("paid", other), denied), (event("paid", other, status="revokes"), revoked)):
        verdict = cure(WIRES[GOOD], entry, sources=[other])
        assert (verdict.verdict, verdict.status == "conflict") == (expected, rank == 0)
        assert "denial" in standing(verdict, "paid").note


def test_only_a_person_s_own_answer_settles_a_requirement_by_saying_no():
    yes, no = record("a1", "Yes", direct=True), record("a2", "No", direct=True)
    assert decide(NOTICE, [LETTER], fact("sent", True, LETTER)).verdict == "PASS"
    assert decide(NOTICE, [DENIAL], fact("sent", False, DENIAL)).verdict == "HOLD"
    assert decide(NOTICE, [yes, no], fact("sent", True, yes), fact("sent", False, no)).verdict == "FAIL"
    assert decide(NOTICE, [LETTER, no], event("sent", LETTER), fact("sent", False, no)).status == "conflict"
    assert cure(fact("paid", True, yes), sources=[yes], closed=True).verdict == "PASS"


def test_each_party_needs_its_own_event():
    scope = {
        "variables": {"signed": {"type": "bool", "parties": ["Alder Ltd", "Birch", "Cedar"]}},
        "decision": "signed",
    }
    sources = [record(name, f"{name} consents.") for name in ("Alder", "Birch", "Cedar")]
    alder, birch, cedar = (event("signed", source, party=source.id) for source in sources)
    assert decide(scope, sources, alder, birch, cedar).verdict == "PASS"
    verdict = decide(scope, sources, alder, alder, event("signed", sources[0], party="Cedar"))
    assert verdict.verdict == "HOLD" and verdict.question.text.endswith("Outstanding: Birch, Cedar.")
    refusal = exclusion("signed", DENIAL, party="Cedar")
    assert decide(scope, [*sources, DENIAL], alder, refusal).verdict == "FAIL"
    assert decide(scope, sources, alder, birch, event("signed", sources[2]), closed=True).verdict == "HOLD"


SHARE = {"variables": {"share": {"type": "number", "total": "sum", "unit": "%"}}, "decision": "share > 50"}


def consent(source, amount, text=None, **fields):
    return event("share", source, text=text, amount=stated(str(amount), source, text), **fields)


def test_a_total_is_a_lower_bound_until_the_record_is_closed():
    alder, birch = record("alder", "Alder consents for 30%."), record("birch", "Birch consents for 25%.")
    assert decide(SHARE, [alder, birch], consent(alder, 30), consent(birch, 25)).verdict == "PASS"
    verdict = decide(SHARE, [alder], consent(alder, 30))
    assert verdict.verdict == "HOLD" and "at least 30" in standing(verdict, "share").note
    assert standing(decide(SHARE, [alder], consent(alder, 30), closed=True), "share").value == 30
    assert (
        decide(SHARE, [alder, ONLY], consent(alder, 30), exclusion("share", ONLY, others_only=True)).verdict == "FAIL"
    )
    assert decide(SHARE, [alder, birch], consent(alder, 30), event("share", birch), closed=True).verdict == "HOLD"


def test_a_duplicate_counts_once_and_distinct_rows_each_count():
    alder = record("alder", "Alder consents for 30%.")
    copy, again = record("copy", alder.text), record("again", "As holder of 30%, Alder agrees.")
    first = consent(alder, 30, party="Alder")
    named = [consent(source, 30, identity="Alder's consent") for source in (alder, again)]
    assert standing(decide(SHARE, [alder, again], *named, closed=True), "share").value == 30
    for second in (first, consent(alder, 30, "30%"), consent(copy, 30)):
        assert standing(decide(SHARE, [alder, copy, again], first, second, closed=True), "share").value == 30
    rows = table("rows", "id: 1; share: 30%", "id: 2; share: 30%")
    assert decide(SHARE, [rows], *(consent(rows, 30, row) for row in rows.text.splitlines())).verdict == "PASS"


def test_two_amounts_for_one_event_release_neither_way():
    first, second = record("first", "Alder consents for 30%."), record("second", "Alder consents for 25%.")
    entries = consent(first, 30, identity="Alder"), consent(second, 25, identity="ALDER")
    assert decide(SHARE, [first, second], *entries, closed=True).verdict == "HOLD"


def test_a_count_takes_only_events_that_meet_the_test():
    wires = {"type": "int", "total": "count", "parts": PARTS, "test": "sum >= floor"}
    scope = {"variables": {"paid": wires, "floor": "number"}, "decision": "paid >= 3"}
    verdict = cure(*WIRES.values(), scope=scope, closed=True)
    assert (verdict.verdict, verdict.question.variable) == ("HOLD", "floor")
    assert cure(*WIRES.values(), fact("floor", "400", SHORT), scope=scope).verdict == "PASS"
    assert cure(*WIRES.values(), fact("floor", "500", GOOD), scope=scope, closed=True).verdict == "FAIL"


def test_an_event_quoted_from_the_rules_neither_passes_nor_lets_the_record_close():
    rule = record("rule", "Notice must be sent. An earlier notice is withdrawn.", role="rule")
    assert decide(NOTICE, [rule, LETTER], event("sent", rule, LETTER, confirmed=True), closed=True).verdict == "HOLD"
    assert (
        decide(NOTICE, [rule, LETTER], event("sent", LETTER), event("sent", rule, status="revokes")).verdict == "HOLD"
    )


def test_a_person_s_total_against_a_completeness_record_is_a_conflict():
    alder, answer = record("alder", "Alder consents for 30%."), record("answer", "We have 60%.", direct=True)
    entries = consent(alder, 30), fact("share", "60", answer)
    assert decide(SHARE, [alder, answer], *entries).verdict == "PASS"
    assert (
        decide(SHARE, [alder, answer, ONLY], *entries, exclusion("share", ONLY, others_only=True)).status == "conflict"
    )
