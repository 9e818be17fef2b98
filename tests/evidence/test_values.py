from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from encevra.documents.figures import find_values, same_unit, states


def read(text):
    """Each value as "relation value unit", with no relation for == and a lone ? for an ambiguous one."""
    return " | ".join(
        "?"
        if found.ambiguous
        else " ".join(filter(None, [found.relation.replace("==", ""), plain(found.value), found.unit]))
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
    The total was $12,000.50. => 12000.5 USD
    $1.2 million => 1200000 USD
    $1.250 million => 1250000 USD
    £5m => 5000000 GBP
    12k => 12000
    EUR 1.234,56 => 1234.56 EUR
    1 234,56 € => 1234.56 EUR
    12 000 => 12000
    CHF 12'000 => 12000 CHF
    Rs. 1,50,000 => 150000 INR
    1.234.567 => 1234567
    12,5 kg => 12.5 kg
    0.125 => 0.125
    $500 CAD => 500 CAD
    USD12,000 => 12000 USD
    15% => 15 %
    4.125 per cent => 4.125 %
    a balance of -500 => -500
    −$1,200 => -1200 USD
    USD -40 => -40 USD
    $(500) => -500 USD
    Net income: (1,200) => -1200
    the fee ($500) is due => 500 USD
    minus 5 degrees Celsius => -5 °C
    - 500 chairs => 500
    thirty (30) days => 30 day
    ten (10) Business Days => 10 business day
    Ten Thousand Dollars ($10,000) => 10000 USD
    fifty percent (50%) => 50 %
    twenty-five employees => 25
    one hundred and twenty thousand euros => 120000 EUR
    two million five hundred thousand => 2500000
    two and a half years => 2.5 year
    half a million => 500000
    one point five => 1.5
    three-quarters of the votes => 0.75
    2 1/2 hours => 2.5 hour
    a 30-day period => 30 day
    an 18-year-old => 18 year
    Amount (EUR): 500; days: 3 => 500 EUR | 3 day
    timeout_ms = 250 => 250 millisecond
    金额为12万元 => 120000 CNY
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
    Up to 5 may attend => <= 5
""")
def test_dates(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("01/02/2024", "25/03/26", "3 March", "March 3rd", "March 2026", "1.234", "EUR 12.000", "5m", "two-thirds"),
        *("about 10,000", "approximately $5", "10 or so", "~40", "more than about 10", "on or about 3 March 2026"),
        *("thirty (60) days", "a loss of (1,200)", "Revenue (in thousands): 12", "nearly 18", "balance: 500-"),
    ],
)
def test_an_ambiguous_value_is_marked_and_states_nothing(text):
    (found,) = find_values(text)
    assert found.ambiguous
    assert states(text, found.value) is None


@pytest.mark.parametrize(
    "text",
    [
        *("Section 4.2", "under clause 7(b)", "Sections 3, 4 and 5", "§ 12", "1. Scope", "2) Payment", "4.2 Payment"),
        *("(3) the buyer", "PO-4471", "INV-2026-17", "invoice 4471", "No. 17", "#42", "3.11.2", "v2.1", "version 3.11"),
        *("at 14:30", "5 pm", "31 February 2026", "555-123-4567", "COVID-19", "Form 10-K", "401(k)", "Q1 2026", "007"),
        *(
            "no one came",
            "under one of the schemes",
            "https://example.org/12",
            "a1b2",
            "order_id: 17",
            "paid once a year",
        ),
    ],
)
def test_a_number_that_names_something_is_no_amount(text):
    assert read(text) == ""


BEFORE = {
    ">": "above, over, more than, greater than, exceeds, exceeding, in excess of, older than, over the age of, x >",
    ">=": "at least, a minimum of, no fewer than, not less than, at or above, equal to or greater than, ≥, not under, "
    "greater than or equal to, equals or exceeds, must not fall below, the minimum age is, from age, "
    "not be younger than",
    "<": "under, below, less than, fewer than, younger than, under the age of, <, not at least, until the age of",
    "<=": "up to, at most, no more than, not exceed, not to exceed, within, a maximum of, does not exceed, capped at, "
    "shall not at any time exceed, cannot be more than, didn't spend more than, less than or equal to, at or below, "
    "No purchase may exceed, in no event shall the fee exceed, not in excess of, up to and including, never above, <=, "
    "No payment exceeded, not exceeding a total of",
    "==": "is, exactly, increased by, from, equal to, Moreover, the turnover",
    "!=": "is not, other than, not equal to",
}
BEFORE_DATE = {
    "<": "before, prior to, earlier than",
    "<=": "by, on or before, no later than, not later than, until, through, on or prior to, not after, by 5 pm on, "
    "no later than Tuesday",
    ">": "after, later than, was not paid by",
    ">=": "no earlier than, from, since, on or after, not before, not until, was not delivered before",
    "==": "on, dated, as of",
    "!=": "was not paid on",
}
AFTER = {
    ">=": "or more, or over, or older, and over, and above, years of age or older, people or more, at least, minimum",
    "<=": "or less, or fewer, or under, and under, or younger, years old or younger, at most, maximum",
    "==": "and over the years grew, days after delivery, and later left",
}


def phrases(table):
    return pytest.mark.parametrize(
        ("relation", "phrase"), [(relation, phrase) for relation, text in table.items() for phrase in text.split(", ")]
    )


@phrases(BEFORE)
def test_a_comparator_before_an_amount(relation, phrase):
    assert states(f"{phrase} $1,800 today", 1800).relation == relation


@phrases(BEFORE_DATE)
def test_a_comparator_before_a_date(relation, phrase):
    assert states(f"{phrase} 3 March 2026", date(2026, 3, 3)).relation == relation


@phrases(AFTER)
def test_a_comparator_after_an_amount(relation, phrase):
    assert states(f"18 {phrase}.", 18).relation == relation


@cases("""
    between 10 and 20 days => >= 10 day | <= 20 day
    between $5,000 and $10,000 => >= 5000 USD | <= 10000 USD
    aged 16 to 18 => >= 16 | <= 18
    10-20% => >= 10 % | <= 20 %
    from 1 March to 31 March 2026 => >= 2026-03-01 | <= 2026-03-31
    between 1 and 15 March 2026 => >= 2026-03-01 | <= 2026-03-15
    from 1 December to 31 January 2026 => ? | <= 2026-01-31
    between 1 and 2 million => ? | <= 2000000
    not between 5 and 9 => ? | ?
    rose from 5 to 10 => 5 | 10
    moved from 1 March 2026 to 5 March 2026 => 2026-03-01 | 2026-03-05
    paid $5 to 10 people => 5 USD | 10
    over 18 and under 65 => > 18 | < 65
    less than 5 or more than 9 => < 5 | > 9
    5 or more days => >= 5 day
    25% or more of the shares => >= 25 %
    be 18 or over to apply => >= 18
    16 hours or more a week => >= 16 hour
    at least level 7 => >= 7
    18+ => >= 18
    is not 18 or over => < 18
    3 March 2026 or later => >= 2026-03-03
    3 March 2026 at the latest => <= 2026-03-03
    within thirty (30) days => <= 30 day
    for more than a year => > 1 year
    at least one of them => >= 1
    before their 18th birthday => < 18
    repaid over 12 months => 12 month
    Approval is not required for purchases above 500 => > 500
    Do not accept gifts over $50 => > 50 USD
    If not approved, orders over 500 wait => > 500
    > 500 was the quoted reply => 500
    金额不超过5000元 => <= 5000 CNY
""")
def test_relations_in_context(text, expected):
    assert read(text) == expected


@cases("""
    handed over on 9 May 2026 => 2026-05-09
    The new owner took over March 3, 2026 => 2026-03-03
    The firm went under on 9 May 2026 => 2026-05-09
    She dropped by on 9 May 2026 => 2026-05-09
    The payment went through on 9 May 2026 => 2026-05-09
    It came the day before, on 9 May 2026 => 2026-05-09
    It was paid soon after on 9 May 2026 => 2026-05-09
    the letter from 9 May 2026 => 2026-05-09
    every day apart from 9 May 2026 => != 2026-05-09
    He handed over $5,000 => 5000 USD
    He handed over $5,000 or more => >= 5000 USD
    She looks after 3 children => 3
    rounded up to 10 days => 10 day
    You may carry over 5 days => 5 day
    As stated above, the 30 days run from notice => 30 day
    The fee is shown below: $500 => 500 USD
    the above 3 conditions => 3
    in the past 12 months => 12 month
    under a 12-month lease => 12 month
    over a 12-month period => 12 month
    The shop turned over $2 million => ?
    She signed up to 3 courses => ?
    She stopped by 9 May 2026 => ?
""")
def test_a_particle_is_no_comparator(text, expected):
    assert read(text) == expected


@cases("""
    handed over by 9 May 2026 => <= 2026-05-09
    handed over on or before 9 May 2026 => <= 2026-05-09
    handed over after 9 May 2026 => > 2026-05-09
    handed over more than $5,000 => > 5000 USD
    You may carry over up to 5 days => <= 5 day
    no later than on 9 May 2026 => <= 2026-05-09
    no later than 14 days before the fair => >= 14 day
    no earlier than 6 weeks prior to the fair => <= 6 week
    no later than 14 days after the fair => <= 14 day
    cancel until 48 hours before arrival => >= 48 hour
    up to $500 before tax => <= 500 USD
    by close of business on 9 May 2026 => <= 2026-05-09
    at, or above, the sum of $500 => >= 500 USD
    within the past 12 months => <= 12 month
    The repair took over 5 days => > 5 day
    She paid over $500 => > 500 USD
    over the 30-day limit => > 30 day
    Approve orders above: 500 => > 500
    valid from 9 May 2026 => >= 2026-05-09
""")
def test_a_comparator_near_a_particle_is_kept(text, expected):
    assert read(text) == expected


def test_spans_cover_the_value_and_its_comparator():
    text = "The fee must not exceed USD 1,500 a month."
    (found,) = find_values(text)
    assert text[found.start : found.end] == "USD 1,500"
    assert text[slice(*found.comparator)] == "not exceed"


def test_states_takes_the_whole_value_only():
    text = "Paid 12,000 on 2026-03-03, 1 item"
    assert states(text, "12000.00").value == 12000
    assert states(text, "2026-03-03").value == date(2026, 3, 3)
    assert [states(text, wrong) for wrong in (2000, 12, 2026, 3, -12000, True, "sNaN", "much")] == [None] * 8


def test_units_are_compared_by_name_and_never_converted():
    same = [("USD", "dollars"), ("$", "usd"), ("days", "day"), ("", "EUR"), ("widgets", "kg"), ("pounds", "GBP")]
    different = [("USD", "EUR"), ("days", "months"), ("business days", "day"), ("%", "USD"), ("USD a month", "EUR")]
    assert all(same_unit(*pair) for pair in same)
    assert not any(same_unit(*pair) for pair in different)


@given(st.decimals(min_value=-(10**12), max_value=10**12, places=2))
def test_money_is_read_back_in_either_convention(amount):
    english = f"{amount:,}"
    for written in (english, english.translate(str.maketrans(",.", ".,")), english.replace(",", " ")):
        assert states(f"The balance is EUR {written}.", Decimal(amount))


PIECES = [
    "1",
    "12",
    "000",
    "0",
    ",",
    ".",
    "-",
    "/",
    "(",
    ")",
    "$",
    "%",
    "e",
    "k",
    "m",
    "½",
    ":",
    "not",
    "over",
    "to",
    "and",
    "between",
    "one",
    "hundred",
    "a",
    "half",
    "third",
    "May",
    "2026",
    "İ",
    "ſix",
    "٣",
    "\n",
]


@given(st.lists(st.sampled_from([*PIECES, " ", " "]), max_size=14).map("".join))
def test_any_text_gives_spans_inside_it(text):
    assert all(0 <= found.start < found.end <= len(text) for found in find_values(text))


@pytest.mark.parametrize(
    ("text", "relation"), [("free for under-16s", "<"), ("Over 16s pay", ">"), ("on reaching age 16", ">=")]
)
def test_an_age_group_is_a_bound(text, relation):
    assert [(found.value, found.relation) for found in find_values(text)] == [(16, relation)]
