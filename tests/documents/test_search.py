from hypothesis import given
from hypothesis import strategies as st

from encevra.documents.search import PASSAGE_CHARACTERS, Index
from encevra.documents.sources import Source

PACKET = [
    Source(id="rule", text="Purchases are exempted when the director approves them."),
    Source(id="bill", text="The ﬁnal total is 12,000."),
    Source(id="memo", title="Travel allowance", text="Trains are preferred."),
    Source(id="note", text="本次采购已获批准并付款"),
    Source(id="scan", text="", unreadable="scanned"),
]


def found(query, **options):
    return [span.source for span in Index(PACKET).search(query, **options)]


def test_stems_titles_numbers_ligatures_and_chinese_are_found():
    queries = ["Is there an approving exemption?", "allowances", "12000", "final", "采购批准了吗", "zebra"]
    assert [found(query) for query in queries] == [["rule"], ["memo"], ["bill"], ["bill"], ["note"], []]


def test_limit_and_within():
    assert found("director approves total") == ["rule", "bill"]
    assert found("director approves total", limit=1) == ["rule"]
    assert found("director approves total", limit=1, within={"bill"}) == ["bill"]
    assert found("director", within=()) == []


@given(st.text() | st.sampled_from(['"', "NOT", "a AND (", "title:*", "NEAR(a b)", "\ud800", "'; --", "x\0y"]))
def test_any_query_is_only_words(query):
    assert "rule" in found(f"director {query}")


def test_a_long_source_is_searched_by_passage_and_a_changed_one_is_indexed_anew():
    filler = "The parties meet each quarter to review the plan. " * 1200
    for word in ("penalty", "rebate"):
        text = f"{filler}A {word} applies. {filler}{'word ' * 900}"
        index = Index([Source(id="a", text=text)])
        (span,) = index.search(word)
        assert f"A {word} applies." in text[span.start : span.end]
        assert all(span.end - span.start <= 1.5 * PASSAGE_CHARACTERS for span in index.search("plan word", limit=999))
