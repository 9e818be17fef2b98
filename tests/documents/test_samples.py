"""Small files that are easy to misread, each with its whole right reading."""

from pathlib import Path

import pytest

from encevra.documents.loading import read_source
from encevra.evidence.citations import cite
from encevra.logic.scope import Quote

SAMPLES = Path(__file__).parent / "samples"
READINGS = {
    "dollars.xlsx": "| Item | Value |\n| Price | CAD 1,200.00 |\n| Fee | AUD 1,200.00 |",
    "drop-down.docx": "[x] Approved  [ ] Refused\n\nRisk class: High\n\nSee clause 4.2.",
    "form.csv": "| Applicant | Jo Lee |\n| Income | 42000 |\n| Rent | 900 |\n| Children | 2 |",
    "form.pdf": "[ ] Approved\t[x] Refused\n\n| Amount: | 4000 |\n| Deposit: | 500 |",
    "format-sections.xlsx": "| Item | Value |\n| Balance | 500 CR |\n| Approved | No |\n| Change | 40 down |",
    "formats.xlsx": "| Item | Value |\n| Hours worked | 37:30 |\n| Postcode | 00123 |\n| Card expiry | March 2026 |",
    "fraction.docx": "The stay lasted 1/2 days.",
    "history.eml": "From: a@x.test\nSubject: Order\n\nI withdraw approval.\n\n[quoted history] Order 114 is approved.",
    "label-grid.docx": "| Supplier | Northwind | Status | Approved |\n| Buyer | Southgate | Payment | Overdue |",
    "labels-then-values.pdf": (
        "| Amount invoiced: | 1,000 |\n| Amount paid: | 400 |\n| Late fee: | |\n| Balance due: | 600 |"
    ),
    "letterhead.pdf": "Dear Ms Lee, the purchase amount is 12,000 units. Yours, A. Smith\n\n[picture]",
    "minus.pdf": "The closing balance of the account is [unreadable] today.",
    "picture.docx": "The bank's notice is pasted below.\n\n[picture]\n\nPayment reversed",
    "rotated.pdf": "| Item | Paid | Owed |\n| Desk | 400 | 100 |\n| Lamp | | 30 |",
    "sections.html": "| ASSETS | 2025 | 2026 |\n| Cash | $ 10 | $ 20 |\n| LIABILITIES | | |\n| Loan | $ 5 | $ 7 |",
    "statement.pdf": (
        "| Date | Details | Paid out | Paid in |\n| 2 March 2026 | Transfer A | 400.00 | |\n"
        "| 3 March 2026 | Transfer B | | 250.00 |"
    ),
    "strict.docx": "The stay lasted 1/2 days.",
    "symbol-font.docx": "Dose: 50 µg\n\nSpeed ≥ 40",
    "text-box.xlsx": "| Invoice | Paid |\n| INV-1 | 400 |\n\nThe payment for INV-1 was reversed by the bank.",
    "two-columns.pdf": (
        "A tenant may keep a pet\nonly if the landlord has\nagreed to it in writing.\nThe consent lasts one year.\n\n"
        "A guest may stay for\nup to fourteen nights\nwithout any consent at all.\nLonger stays need notice."
    ),
    "two-pages.pdf": (
        "| Item | Paid | Status |\n| Part A | 100 | Approved |\n| Part B | 101 | Refused |\n"
        "| Part C | 102 | Approved |\n\n| Part D | 103 | Refused |\n| Part E | 104 | Approved |\n"
        "| Part F | 105 | Refused |"
    ),
    "two-row-header.pdf": (
        "| Site | Last year | Last year | This year | This year |\n| Site | Budget | Actual | Budget | Actual |\n"
        "| North | 100 | 110 | 120 | 130 |\n| North | 1 | 2 | 3 | 4 |"
    ),
    "two-tables.csv": (
        "| Invoice | Amount paid |\n| INV-1 | 400 |\n| INV-2 | 250 |\n\n"
        "| Credit note | Amount refunded |\n| CN-1 | 300 |"
    ),
    "unfilled-control.docx": "Decision:",
    "windows.csv": "| Item | Price |\n| Café | £40 |",
}


@pytest.mark.parametrize("name", sorted(file.name for file in SAMPLES.glob("[a-z]*")))
def test_each_sample_reads_as_it_looks(name):
    source = read_source(SAMPLES / name)
    assert (source.text, bool(source.unreadable)) == (READINGS[name], name == "minus.pdf")


@pytest.mark.parametrize(
    ("name", "words", "location", "headings"),
    [
        ("two-tables.csv", "CN-1 300", "row 6", "| Credit note | Amount refunded |"),
        ("sections.html", "Loan $5", "table 1, row 4", "| ASSETS | 2025 | 2026 |\n| LIABILITIES | | |"),
        ("two-pages.pdf", "Part E | 104", "page 2, table 1, row 6", "| Item | Paid | Status |"),
        ("dollars.xlsx", "CAD 1,200.00", "Sheet1, row 2", "| Item | Value |"),
        ("two-columns.pdf", "A guest may stay for up to fourteen nights", "page 1", ""),
        ("picture.docx", "Payment reversed", "picture 1, text recognition", ""),
        ("history.eml", "Order 114 is approved", "quoted history", ""),
    ],
)
def test_a_citation_gives_its_place_and_headings(name, words, location, headings):
    source = read_source(SAMPLES / name)
    citation = cite(Quote(source=source.id, text=words), {source.id: source})
    assert (citation.location, citation.headings) == (location, headings)
