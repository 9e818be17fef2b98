"""Whatever a ledger says, the resolver returns a verdict, and only one that the sources can bear."""

import random
from collections import Counter
from datetime import date

from dossiers import decide, record, table

from encevra.evidence import ledgers
from encevra.evidence.verdict import Verdict
from encevra.logic.scope import Period, Quote

RULE = record("rule", "Tenant must pay USD 500 by 3 March 2026.", role="rule")
SHORT, LATE = record("short", "Ada paid USD 400 on 1 March 2026."), record("late", "Bo paid USD 500 on 9 March 2026.")
FUTURE = record("future", "Paid USD 500 on 2 March 2026.", effective=date(2027, 1, 1))
LETTER, ROWS = record("letter", "Ada says no other sum came; she is under 19."), table("rows", "Ada: 400", "Bo: -400")
SOURCES = {source.id: source for source in (RULE, SHORT, LATE, FUTURE, LETTER, ROWS)}
WRITTEN = {
    "sum": {"rule": "500", "short": "400", "late": "500", "future": "500", "rows": "-400", "letter": "19"},
    "day": {"rule": "2026-03-03", "short": "2026-03-01", "late": "2026-03-09", "future": "2026-03-02"},
}
PARTS = {"sum": "number", "day": "date"}
VARIABLES = {
    "paid": {"type": "bool", "parts": PARTS, "test": "sum >= 450 and day <= '2026-03-03'"},
    "timely": {"type": "bool", "parts": PARTS, "test": "day <= due", "parties": ["Ada", "Bo"]},
    "total": {"type": "number", "total": "sum", "parts": PARTS, "test": "day <= due"},
    "wires": {"type": "int", "total": "count"},
    "due": {"type": "date", "changes": True},
    "age": "int",
}
DECISIONS = ("paid", "timely or age < 19", "total >= 800", "wires >= 2", "wires")


class Forger(random.Random):
    """Writes ledgers that are mostly plausible, so that many of them get as far as a release."""

    def __init__(self, seed, variables):
        super().__init__(seed)
        self.variables = variables
        self.invented = False

    def rarely(self, usual, *others):
        return usual if self.random() < 0.85 else self.choice(others)

    def several(self, make, most):
        return [make() for _ in range(self.randint(0, most))]

    def quote(self, source=None):
        source = self.rarely(source, None) or self.choice(list(SOURCES))
        if self.random() < 0.02:
            self.invented = True
            return Quote(
                source=self.choice([source, "", "nowhere"]), text=self.choice(["", " ", "Paid in full, on time"])
            )
        return Quote(source=source, text=self.choice(SOURCES[source].text.splitlines()))

    def stated(self, part, source=None):
        quote = self.quote(source)
        value = self.rarely(WRITTEN[part].get(quote.source, "0"), "500", "2026-03-01", "x", "1e99", True, False)
        return {"value": value, "quote": quote, "relation": self.rarely("==", "!=", "<", "<=", ">", ">=")}

    def fact(self):
        name, dated = self.choice(self.variables), self.rarely(None, date(2026, 3, 1), date.max)
        return ledgers.Fact(variable=name, dated=dated, **self.stated("day" if name == "due" else "sum"))

    def event(self, confirmed):
        source = self.choice(list(SOURCES))
        return ledgers.Event(
            variable=self.choice(self.variables),
            status=self.rarely("satisfies", "fails", "irrelevant", "revokes"),
            quotes=[self.quote(source) for _ in range(self.rarely(1, 0, 2))],
            parts={part: self.stated(part, self.choice([source, None])) for part in self.rarely(PARTS, ["day"], [])},
            party=self.choice(["", "Ada", "Bo", "Cy"]),
            amount=self.rarely(self.stated, lambda *_: None)("sum", source),
            confirmed=confirmed,
        )

    def exclusion(self):
        flags = ("covers_what", "covers_speaker", "covers_period", "confirmed")
        return ledgers.Exclusion(
            variable=self.choice(self.variables),
            quote=self.quote("letter"),
            what="",
            speaker="",
            party=self.rarely("", "Ada"),
            period=Period(end=self.rarely(None, date(2026, 3, 1))),
            others_only=self.random() < 0.5,
            **{flag: self.rarely(True, False) for flag in flags},
        )

    def record_set(self, confirmed):
        events = self.several(lambda: self.event(confirmed), 3)
        facts, exclusions = self.several(self.fact, self.rarely(0, 3)), self.several(self.exclusion, 2)
        return ledgers.RecordSetLedger(facts=facts, events=events, exclusions=exclusions)

    def by_record(self):
        def status():
            return ledgers.RecordStatus(quote=self.quote(), status=self.rarely("fails", "satisfies", "irrelevant"))

        exclusion = self.quote() if self.random() < 0.5 else None
        entry = ledgers.RecordEntry(variable="paid", records=self.several(status, 2), exclusion=exclusion)
        return ledgers.RecordLedger(entries=[entry])


def resolved(decision, ledger, closed=False):
    scope = {"variables": VARIABLES, "decision": decision, "as_of": "2026-06-01"}
    return decide(scope, list(SOURCES.values()), ledger=ledger, closed=closed)


def test_a_release_rests_only_on_words_that_are_there():
    seen = Counter()
    for seed in range(400):
        forger = Forger(seed, [*VARIABLES, *VARIABLES, "ghost"])
        ledger = forger.record_set(confirmed=seed % 3 > 0)
        verdict = resolved(forger.choice(DECISIONS), ledger, closed=seed % 2 == 0)
        seen[verdict.verdict] += 1
        assert verdict.scope is not None, verdict.reasons
        assert Verdict.model_validate_json(verdict.model_dump_json()) == verdict
        assert all(SOURCES[c.source].text[c.start : c.end] == c.text for c in verdict.citations)
        if verdict.verdict != "HOLD":
            assert verdict.status == "determined_within_scope" and not verdict.reasons and not forger.invented
            assert "ghost" not in ledger.model_dump_json()
    assert seen.keys() == {"PASS", "FAIL", "DECIDED", "HOLD"}


def test_no_ledger_passes_a_short_payment_and_a_late_one_without_a_confirmed_set():
    def verdicts(confirmed):
        forged = (Forger(seed, ["paid"]).record_set(confirmed) for seed in range(300))
        return {resolved("paid", ledger, closed=True).verdict for ledger in forged}

    assert verdicts(confirmed=False) == {"FAIL", "HOLD"}
    assert "PASS" in verdicts(confirmed=True), "the ledgers must be able to splice the two payments"


def test_a_record_set_ledger_fails_an_open_requirement_only_on_a_covering_exclusion():
    forged = [Forger(seed, ["paid"]).record_set(confirmed=True) for seed in range(400)]
    failed = [ledger for ledger in forged if resolved("paid", ledger).verdict == "FAIL"]
    assert len(failed) > 20
    for ledger in failed:
        assert any(
            all((each.covers_what, each.covers_speaker, each.covers_period, each.confirmed))
            and each.quote.source not in ("rule", "future")
            and each.quote.text in SOURCES[each.quote.source].text
            for each in ledger.exclusions
        )


def test_a_record_ledger_fails_an_open_requirement_only_on_a_verified_exclusion():
    forged = [Forger(seed, ["paid"]).by_record() for seed in range(300)]
    quotes = [ledger.entries[0].exclusion for ledger in forged if resolved("paid", ledger).verdict == "FAIL"]
    assert len(quotes) > 20
    assert all(quote and len(quote.text) >= 15 and quote.text in SOURCES[quote.source].text for quote in quotes)
