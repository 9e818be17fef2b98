from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from encevra.documents.sections import sections
from encevra.documents.sentences import is_heading, sentences
from encevra.documents.sources import Source, Span


def split(text, span=None):
    return [text[found.start : found.end] for found in sentences(Source(id="a", text=text), span)]


@pytest.mark.parametrize(
    ("gap", "parts"),
    [
        (
            " ",
            [
                "Dr. Lee paid $1.5 on Mar. 3 under No. 7.",
                "Was it late?",
                '"No."',
                "It is in GBP.",
                "Go",
            ],
        ),
        (" ", ["1. The U.S. Government, e.g. NASA, pays Ana J. Lee.", "It is due."]),
        ("\n", ["# Rules", "You qualify if:", "- you are 18", "- you live here", "(a) and work", "2. Apply"]),
        ("\n", ["Purchasing Policy", "Orders need approval\nfrom a manager within thirty\n(30) days."]),
        ("\n", ["party: Acme Inc. West; note: Late. Paid", "party: Bolt; note: none"]),
        ("\n", ["From: Ana", "To: Bo", "retries = 3", "timeout = 5"]),
        ("\n", ["| Acme Inc. West | Late. Paid |", "| Bolt | |", "You must be at least\n18.", "11. Pay", "12. Go"]),
        ("\n\n", ["no full stop", "another paragraph"]),
        ("", ["采购已批准。", "款项已付。"]),
    ],
)
def test_splitting(gap, parts):
    assert split(gap.join(parts)) == parts


def test_a_span_limits_the_split():
    assert split("One. Two. Three.", Span(source="a", start=4, end=9)) == ["Two."]


def test_a_line_that_states_something_is_no_heading():
    headings = ["## Who can apply", "ARTICLE IV", "Section 2. Payment Terms"]
    others = [
        "3. NO REFUNDS",
        "Tier 2",
        "NO REFUNDS",
        "Payment Received",
        "1. Valid Passport",
        "You qualify if:",
        "Limit: 500",
        "- Adults",
        "",
    ]
    assert [text for text in headings + others if is_heading(text)] == headings
    assert [is_heading(text, opens=True) for text in ("Purchasing policy", "Limit 500", "Pay.")] == [True, False, False]


@given(st.text("aB1.:;#-( \n。"))
def test_no_text_is_lost_or_repeated(text):
    parts = split(text)
    assert "".join("".join(parts).split()) == "".join(text.split())
    assert all(part == part.strip() != "" for part in parts)


@pytest.mark.parametrize(("indent", "count"), [("", 2), ("  ", 1)])
def test_a_capital_at_the_margin_ends_a_long_list_item(indent, count):
    text = f"- the management committee has given you its consent in writing\n{indent}Income may affect benefits."
    assert len(sentences(Source(id="s", text=text))) == count


def test_the_sections_that_a_span_touches_are_those_that_it_overlaps():
    source = Source(id="rules", text="1. Pay.\n\n2. File.\n\n3. Wait.")
    every = sections(source)
    assert len(every) == 3
    for start, end in combinations(range(len(source.text) + 1), 2):
        touched = sections(source, Span(source="rules", start=start, end=end))
        assert touched == tuple(each for each in every if each.start < end and start < each.end)
