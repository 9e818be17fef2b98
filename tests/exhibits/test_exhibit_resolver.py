import pytest
from hypothesis import given
from hypothesis import strategies as st

from encevra.documents.sources import Source
from encevra.exhibits.gate import gate
from encevra.exhibits.instruments import RESOLVERS, Condition, ExhibitLedger, Window, resolve_exhibit

CLAUSE = "This Amendment shall become effective when the Agent holds signed counterparts from every lender."
RECEIPT = "The Agent confirms that it took in signed counterparts from every lender on May 4, 2026."
DUTY = "The Borrower shall repay the Agent's legal costs within twenty days."
RECITAL = "WHEREAS, every lender has sent its counterpart to the Agent."
PROMISE = "The Borrower represents that all counterparts have been delivered."
FORMULA = "IN WITNESS WHEREOF, each party has set its hand to this Amendment on the date shown at its head."
SIGNATURE = "By: /s/ Ilse Marrow, Treasurer"
SENTENCES = (RECITAL, CLAUSE, RECEIPT, DUTY, PROMISE, FORMULA, SIGNATURE)
FILLER = "The margin on each loan is two points above the base rate.\n\n"


def window_of(text):
    return Window(Source(id="exhibit", text=text))


WINDOW = window_of("\n\n".join(SENTENCES))


def satisfied_by(evidence, quote=CLAUSE):
    return ExhibitLedger(conditions=[Condition(quote=quote, status="SATISFIED", evidence=evidence)])


def findings(ledger, window=WINDOW):
    return tuple(resolve_exhibit(ledger, window, resolver).finding for resolver in ("plain", "default"))


@pytest.mark.parametrize(
    ("evidence", "kind"),
    [
        (FORMULA, "a signature block"),
        ("each party has set its hand to this Amendment", "a signature block"),
        (SIGNATURE, "a signature block"),
        (CLAUSE, "own wording"),
        ("the Agent holds signed counterparts from every lender", "own wording"),
        ("every lender has sent its counterpart", "a recital"),
        ("all counterparts have been delivered", "a representation"),
        (DUTY, "a requirement"),
        (f"{RECEIPT} {DUTY}", "a requirement"),
    ],
)
def test_words_written_whatever_happened_release_only_under_the_plain_resolver(evidence, kind):
    assert findings(satisfied_by(evidence)) == ("CERTIFY", "HOLD")
    assert kind in resolve_exhibit(satisfied_by(evidence), WINDOW).reasons[0]


def test_a_report_of_the_event_certifies():
    assert findings(satisfied_by(RECEIPT)) == ("CERTIFY", "CERTIFY")


@pytest.mark.parametrize("evidence", ["", "The Agent", "The Agent confirms that it has everything."])
def test_missing_short_or_invented_evidence_holds(evidence):
    assert findings(satisfied_by(evidence)) == ("HOLD", "HOLD")


def test_the_default_notices_a_clause_that_the_ledger_leaves_out():
    assert findings(ExhibitLedger()) == ("CERTIFY", "HOLD")
    assert findings(satisfied_by(RECEIPT, quote=DUTY)) == ("CERTIFY", "HOLD")


def test_delivery_of_a_counterpart_is_no_condition():
    text = (
        "The term is extended.\n\nDelivery of a page of this Amendment by fax shall be effective as delivery by hand."
    )
    assert findings(ExhibitLedger(), window_of(text)) == ("CERTIFY", "CERTIFY")


def test_an_item_of_the_list_stands_for_its_lead_in():
    item = "the Agent has every counterpart"
    text = f"This Amendment No. 2 takes effect when:\n\n(a) {item}.\n\n{RECEIPT}"
    assert findings(satisfied_by(RECEIPT, quote=item), window_of(text)) == ("CERTIFY", "CERTIFY")
    assert findings(ExhibitLedger(), window_of(text)) == ("CERTIFY", "HOLD")


def test_a_long_exhibit_shows_its_opening_and_the_passage_and_nothing_else():
    contents = "Conditions to Effectiveness 12\n\n"
    window = window_of(contents + FILLER * 100 + RECEIPT + "\n\n" + FILLER * 100 + CLAUSE + "\n\n" + FILLER * 200)
    assert [span.end - span.start for span in window.spans] == [1800, 4600]
    assert window.spans[0].start == 0
    assert CLAUSE in window.text(window.spans[1])
    assert findings(satisfied_by(RECEIPT), window) == ("HOLD", "HOLD")


QUOTES = st.sampled_from((*SENTENCES, "", "Words that the exhibit does not hold."))
CONDITIONS = st.builds(
    Condition, quote=QUOTES, status=st.sampled_from(["SATISFIED", "SATISFIED", "NOT_ESTABLISHED"]), evidence=QUOTES
)
LEDGERS = st.just(satisfied_by(RECEIPT)) | st.builds(ExhibitLedger, conditions=st.lists(CONDITIONS, max_size=2))


@given(LEDGERS, st.lists(LEDGERS, min_size=1, max_size=3), st.sampled_from(RESOLVERS))
def test_the_gate_never_creates_a_release(original, rewrites, resolver):
    finding = resolve_exhibit(original, WINDOW, resolver).finding
    for rewrite in rewrites:
        proposed = resolve_exhibit(rewrite, WINDOW, resolver).finding
        gated = gate(finding, proposed)
        assert (gated.finding == "CERTIFY") == (finding == proposed == "CERTIFY")
        assert (gated.route == "review") == ((finding, proposed) == ("HOLD", "CERTIFY"))
        finding = gated.finding


@given(LEDGERS)
def test_the_default_resolver_only_adds_holds(ledger):
    assert findings(ledger) != ("HOLD", "CERTIFY")
