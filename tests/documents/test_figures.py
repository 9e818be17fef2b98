from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from encevra.documents.figures import find_values


def read(text):
    """Each value as "value unit", with a lone ? for an ambiguous one."""
    return " | ".join(
        "?" if found.ambiguous else " ".join(filter(None, [plain(found.value), found.unit]))
        for found in find_values(text)
    )


def plain(value):
    return value.isoformat() if isinstance(value, date) else f"{value.normalize():f}"


def cases(table):
    return pytest.mark.parametrize(
        ("text", "expected"), [[part.strip() for part in line.split("=>")] for line in table.strip().splitlines()]
    )


@cases("""
    USD 12,000 => 12000 USD
    The total was $12,000.50. => 12000.5 $
    $1.2 million => 1200000 $
    $1.250 million => 1250000 $
    £5m => 5000000 £
    €2 bn => 2000000000 €
    12k => 12000
    EUR 1.234,56 => 1234.56 EUR
    1 234,56 € => 1234.56 €
    12 000 => 12000
    CHF 12'000 => 12000 CHF
    1,50,000 => 150000
    1.234.567 => 1234567
    12,5 kg => 12.5
    5 mm thick => 5
    0.125 => 0.125
    10.05 => 10.05
    $500 CAD => 500 CAD
    MX$50,000 => 50000 MX$
    USD12,000 => 12000 USD
    15% => 15 %
    a balance of -500 => -500
    −$1,200 => -1200 $
    USD -40 => -40 USD
    $(500) => -500 $
    the fee ($500) is due => 500 $
    - 500 chairs => 500
    thirty (30) days => 30 | 30
    twenty-five employees => 25
    two million five hundred thousand => 2500000
    two and a half years => 2.5
    half a million => 500000
    three-quarters of the votes => 0.75
    2 1/2 hours => 2.5
    a 30-day period => 30
    金额为12万元 => 120000
    －１２，０００．５０ => -12000.5
    I am 17. => 17
    42. => 42
    Qty 3, 400 each => 3 | 400
""")
def test_amounts(text, expected):
    assert read(text) == expected


@cases("""
    3 March 2026 => 2026-03-03
    March 3rd, 2026 => 2026-03-03
    the 3rd day of March, 2026 => 2026-03-03
    Sept. 30, 2026 => 2026-09-30
    03-Mar-2026 => 2026-03-03
    2026-03-03 => 2026-03-03
    2026-03-03T10:15:00Z => 2026-03-03
    25/03/2026 => 2026-03-25
    03/25/2026 => 2026-03-25
    25.03.2026 => 2026-03-25
    04/04/2026 => 2026-04-04
    2026年3月3日 => 2026-03-03
    On 3 March 2026, 40 units came => 2026-03-03 | 40
    Up to 5 may attend => 5
""")
def test_dates(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text",
    ["01/02/2024", "25/03/26", "3 March", "March 2026", "1.234", "EUR 12.000", "5m", "two-thirds", "(1,200)", "500-"],
)
def test_an_ambiguous_value_is_marked(text):
    assert read(text) == "?"


@pytest.mark.parametrize(
    "text",
    [
        *("1. Scope", "2) Payment", "4.2 Payment", "PO-4471", "INV-2026-17", "#42", "3.11.2", "v2.1", "at 14:30"),
        *("31 February 2026", "555-123-4567", "COVID-19", "007", "https://example.org/12", "a1b2"),
    ],
)
def test_a_code_is_no_amount(text):
    assert read(text) == ""


@given(st.text(st.sampled_from("0123456789.,-/ $€%()kmMarchoneUSD\n年½"), max_size=40))
def test_any_text_gives_spans_within_it(text):
    assert all(0 <= found.start < found.end <= len(text) for found in find_values(text))
