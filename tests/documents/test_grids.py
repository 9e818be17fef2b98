import pytest
from hypothesis import given
from hypothesis import strategies as st

from encevra.documents.grids import grids_in, row_line
from encevra.documents.loading import read_source
from encevra.documents.sources import Mark, Source
from encevra.evidence.citations import cite, cite_all
from encevra.logic.scope import Quote

STATEMENT = "Account 7\n\n| Date | Paid out | Paid in |\n|---|---|---|\n| 2 March | 400.00 | |\n| 3 March | | -250.00 |"


def quoted(words, source):
    return cite(Quote(source=source.id, text=words), {source.id: source})


def cells(source):
    return [[row.cells for row in grid.rows] for grid in grids_in(source)]


def saved_as(path, text):
    path.write_text(text, encoding="utf-8")
    return read_source(path)


@given(st.lists(st.text("a1 |\\\n"), min_size=1))
def test_a_row_gives_back_its_cells(texts):
    source = Source(id="a", text=f"x\n{row_line(texts)}\ny")
    ((row,),) = (grid.rows for grid in grids_in(source))
    assert row.cells == tuple(" ".join(text.split()) for text in texts)
    assert source.text[row.start : row.end] == row_line(texts)


@pytest.mark.parametrize(
    "words", ["| 3 March | | -250.00 |", "3 March -250.00", "|3 March||-250.00|", "3 March | -250.00"]
)
def test_a_row_is_quoted_with_or_without_its_bars_and_shown_with_its_headings(words):
    citation = quoted(words, Source(id="a", text=STATEMENT))
    assert (citation.text, citation.headings) == ("3 March | | -250.00", "| Date | Paid out | Paid in |")


@pytest.mark.parametrize(("words", "text"), [("10250", "| 10 | 250 |"), ("250", "| a | -250 |"), ("-5", "| - | 5 |")])
def test_bars_join_no_digits_and_move_no_sign(words, text):
    assert quoted(words, Source(id="a", text=text)) is None


def test_prose_and_rows_stored_with_their_names_have_no_headings():
    source = Source(id="a", text=f"{STATEMENT}\nparty: Acme; fee: 5", marks=(Mark(offset=0, label="row 2"),))
    assert [quoted(words, source).headings for words in ("Account 7", "Paid out", "party: Acme; fee: 5")] == [""] * 3


def test_every_place_of_a_phrase_is_found():
    sources = {"a": Source(id="a", text="Paid. Unpaid. Paid." + " Paid." * 20)}
    assert [found.start for found in cite_all(Quote(source="a", text="paid"), sources)] == [0, *range(14, 51, 6)]


def test_an_empty_row_parts_tables_but_not_the_rows_of_one(tmp_path):
    source = saved_as(tmp_path / "a.csv", "Item,Paid\n\na,1\n\nb,\nc,3\n\nItem,2025,2026\nd,4,5")
    assert [len(rows) for rows in cells(source)] == [4, 2]


def test_merged_words_repeat_and_a_merged_figure_stands_once(tmp_path):
    page = """<table><tr><td colspan=3>Costs<tr><td rowspan=2>Site<td colspan=2>Last year<tr><td>Plan<td>Spent
    <tr><td>North<td rowspan=2>10<td>4<tr><td>South<td>5<tr><td>East<td colspan=2>7</table>"""
    source = saved_as(tmp_path / "a.html", page)
    headings = "| Costs | | |\n| Site | Last year | Last year |\n| Site | Plan | Spent |"
    assert source.text == f"{headings}\n| North | 10 | 4 |\n| South | ↑ | 5 |\n| East | 7 | ← |"
    assert quoted("South 5", source).headings == headings


def test_a_typed_arrow_is_no_merged_cell(tmp_path):
    assert saved_as(tmp_path / "a.csv", "Site,Trend\nNorth,↑").text == "| Site | Trend |\n| North | ↑ |"


def test_tables_that_only_lay_out_a_page_are_text(tmp_path):
    page = """<table><tr><td><p>One.<p>Two.<table><tr><td>a<td>1</table></table>
    <table><tr><td><td>(a)<td>Pay on time.</table>"""
    assert saved_as(tmp_path / "a.html", page).text == "One.\n\nTwo.\n\n| a | 1 |\n\n(a) Pay on time."
