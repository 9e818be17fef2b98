import pytest
from hypothesis import given
from hypothesis import strategies as st

from encevra.documents.sources import Mark, Source, Span
from encevra.evidence.citations import cite, fold
from encevra.logic.scope import Quote


def find(quote, text, shown=None):
    spans = None if shown is None else [Span(source="a", start=start, end=end) for start, end in shown]
    return cite(Quote(source="a", text=quote), {"a": Source(id="a", text=text)}, spans)


@pytest.mark.parametrize(
    ("quote", "passage"),
    [
        ("the final offer", "the ﬁnal oﬀer"),
        ("is eligible", "is eligi-\nble"),
        ("is eligi- ble", "is eligi-\n  ble"),
        ("non-compliant goods", "non-\ncompliant goods"),
        ("eligible", "eligi\u00adble"),
        ('the "Buyer\'s" fee', "the “Buyer’s” fee"),
        ("paid - in full", "paid—in full"),
        ("10-20 days", "10–20 days"),
        ("PAID in\nfull", "Paid \u00a0 in full"),
        ("$12,000", "$ 12,000"),
        ("-500", "−500"),
        ("must not pay", "must **not** pay"),
        ("café STRASSE", "cafe\u0301 Straße"),
        ("金额为12万元,已批准", "金额为 12万元，\n已批准"),
    ],
)
def test_layout_is_forgiven_and_the_source_text_is_returned(quote, passage):
    text = "ﬁ filler " * 20 + f"({passage}) and more"
    citation = find(quote, text)
    assert citation.text == passage == text[citation.start : citation.end]


def test_chinese_is_quoted_from_the_middle_of_a_sentence():
    assert find("采购已获批准", "本次采购已获批准并付款").start == 2


@pytest.mark.parametrize(
    ("quote", "text"),
    [
        *(("paid 12,001", "paid 12,000"), ("is approved", "is not approved"), ("1,200", "1.200"), ("102", "10²")),
        *(("balance 500", "balance -500"), ("balance -500", "balance 500"), ("-500", "500"), ("500", "owes -500")),
        *(("$500", "owes -$500"), ("balance -500", "balance - 500"), ("1020", "10-20"), ("12", "1 2")),
        *(("2,000", "12,000"), ("12", "12,000"), ("000", "12,000"), ("12", "12 000"), ("5", "0.5"), ("5", "a .5")),
        *(
            ("$1.2", "$1.2 million"),
            ("15", "15%"),
            ("4471", "PO-4471"),
            ("2026-03", "2026-03-03"),
            ("二千", "一万二千"),
        ),
        *(("eligible", "ineligible"), ("eligible", "non-eligible"), ("eligible", "in-\neligible"), ("can", "cannot")),
        *(("we can", "we can’t"), ("notable", "not able"), ("resign", "re-sign"), ("合格", "产品不合格"), ("f", "ﬁn")),
        *(("", "text"), (" \n", "a \n b"), ("...", "wait ..."), ("-", "a - b")),
    ],
)
def test_a_changed_or_cut_quote_fails(quote, text):
    assert find(quote, text) is None


def test_a_whole_word_is_found_after_a_partial_one():
    assert find("eligible", "ineligible, then eligible").start == 17


def test_only_shown_text_counts_and_adjacent_spans_are_one():
    text = "One was paid. Two was paid."
    assert find("was paid", text, [(14, 27)]).start == 18
    assert find("paid. Two", text, [(14, 27), (0, 13)]).text == "paid. Two"
    assert find("paid. Two", text, [(0, 13), (18, 27)]) is None
    assert find("One", text, []) is None
    assert find("2,000", "12,000", [(1, 6)]) is None


def test_a_quote_is_checked_only_where_it_says_and_unnamed_ones_only_in_rules():
    marks = (Mark(offset=0, label="page 1"), Mark(offset=4, label="page 2"))
    sources = {"r": Source(id="r", role="rule", text="Pay on time", marks=marks), "a": Source(id="a", text="Paid late")}
    assert cite(Quote(text="on time"), sources).location == "page 2"
    wrong = (Quote(text="Paid late"), Quote(source="r", text="Paid late"), Quote(source="nowhere", text="Pay"))
    assert [cite(quote, sources) for quote in wrong] == [None] * 3


def test_fold():
    assert fold(" The ﬁnal\n“Of-\nfer” — 已 批准 ") == 'the final "offer" -已批准'


@given(st.lists(st.text("abcﬁßé", min_size=1), min_size=1, max_size=60), st.data())
def test_any_run_of_whole_words_verifies(words, data):
    start = data.draw(st.integers(0, len(words) - 1))
    quote = " ".join(words[start : start + data.draw(st.integers(1, 9))])
    assert fold(find(quote, "\n ".join(words)).text) == fold(quote)


@given(st.text(), st.text())
def test_any_citation_is_the_sources_own_text(quote, other):
    text = f"{other} {quote}"
    citation = find(quote, text)
    assert citation is None or citation.text == text[citation.start : citation.end] != ""
