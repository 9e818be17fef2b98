"""Cells, controls and messages as their programs show them."""

import io
import zipfile
from datetime import datetime, time
from email.message import EmailMessage

import pytest
import xlwt
from compressed_rtf import compress
from document_samples import outlook, saved, word, word_run, workbook
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.comments import Comment

from encevra.documents.sheets.display import displayed
from encevra.documents.tables import read_table
from encevra.files import decode

ACCOUNTS = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'


@given(st.text("ab 1£€é±½—\x1b[", min_size=1), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_unicode_is_never_taken_for_windows_text(text, encoding):
    assert decode(text.encode(encoding), "a") == text


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_windows_text(read, name, encoding):
    assert read(name, "£5 — Café".encode(encoding)).text == "£5 — Café"


@pytest.mark.parametrize(
    ("value", "style", "text"),
    [
        *((1200, ACCOUNTS, "$1,200.00"), (-1200, ACCOUNTS, "$(1,200.00)"), (0, ACCOUNTS, "0")),
        *((-5, "£0.00", "-£5.00"), (-5, "0;[Red]0", "-5"), (5, ";;;", "5"), (2.675, "0.00", "2.68")),
        *((0.075, "0.0%", "7.5%"), (5, '0"%"', "5%"), (4200000, '0.0,,"m"', "4.2m"), (1.5, "# ?/?", "1.5")),
        *(
            (12000, "0.00E+00", "12000"),
            (0.5, "#.00", "0.50"),
            (1.234, "General", "1.2340"),
            (3, 'General" kg"', "3 kg"),
        ),
        *((12345, "00-00-00", "01-23-45"), (7, '"INV-"000', "INV-007"), (900, "[$¥-411]#,##0", "JPY 900")),
        *((9, "#,##0.00\\ [$€-407]", "9.00 €"), (9, "[$$-en-NZ]0", "NZD 9"), (9, '"$"0', "$9"), (9, "@", "9")),
        *((50, '[>=100]"High";"Low"', "Low"), (True, "General", "TRUE"), (time(9, 5), "h:mm AM/PM", "09:05")),
        (datetime(2026, 2, 1, 9, 30), "dd/mm/yy", "2026-02-01"),
        (datetime(2026, 2, 1, 9, 30), "m/d/yy h:mm", "2026-02-01 09:30"),
    ],
)
def test_number_formats(value, style, text):
    assert displayed(value, style) == text


def test_a_document_shows_a_rounded_cell_and_a_record_keeps_its_digits(read, tmp_path):
    book = workbook([["rate"], [0.455]])
    book.active["A2"].number_format, book.active["A2"].comment = "0.00", Comment("Disputed", "Ana")
    assert read("a.xlsx", saved(book)).text == "| rate |\n| 0.46 |\n\n[comment] A2: Disputed"
    assert read_table(tmp_path / "a.xlsx") == [{"rate": "0.455"}]


def test_excel_97(read):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Fees")
    for column, (value, style) in enumerate([(0.4, "0%"), (9, '"£"0.00'), (datetime(2026, 3, 1), "D/M/YY")]):
        sheet.write(1, column, value, xlwt.easyxf(num_format_str=style))
    sheet.write(1, 3, 500, xlwt.easyxf("font: struck_out on"))
    sheet.write_rich_text(1, 4, [("not ", xlwt.easyfont("struck_out on")), "signed"])
    source = read("a.xls", saved(book))
    assert (source.text, source.location(0)) == ("| 40% | £9.00 | 2026-03-01 | | signed |", "Fees, row 2")


def test_opendocument(read):
    spaces = " ".join(f'xmlns:{name}="urn:{name}"' for name in ("o", "s", "t", "x"))
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(
            "content.xml",
            f"""<o:c {spaces}><s:style s:name="old"><s:text-properties s:text-line-through-style="solid"/></s:style>
            <o:body><o:spreadsheet><t:table t:name="Fees"><t:table-row t:number-rows-repeated="2"/><t:table-row>
            <t:table-cell o:value-type="currency" o:currency="EUR" o:value="1200.5"><x:p>1.200,50 €</x:p></t:table-cell>
            <t:table-cell t:style-name="old" o:value-type="float" o:value="5"><x:p>5</x:p></t:table-cell>
            <t:table-cell><x:p><x:span x:style-name="old">not </x:span>signed</x:p></t:table-cell>
            <t:table-cell t:number-columns-repeated="16000"/></t:table-row></t:table></o:spreadsheet></o:body></o:c>""",
        )
    source = read("a.ods", stream.getvalue())
    assert (source.text, source.location(0)) == ("| EUR 1200.5 | | signed |", "Fees, row 3")


def test_outlook(read):
    source = read("a.msg", outlook({0x37: "Fee", 0x1000: "500 900", 0x1013: b"<p>It is <s>500</s> 900."}))
    assert source.text.split() == ["Subject:", "Fee", "It", "is", "900."]
    source = read("a.msg", outlook({0x37: "Fee", 0x1000: "500 900", 0x1009: compress(rb"{\rtf1 {\strike 500} 900}")}))
    assert ("500" in source.text, "rich text" in source.unreadable) == (False, True)


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("plain", "No.\n> It is\n>> approved."),
        ("plain", "No.\n\nFrom: Bo\nSent: Monday\nTo: Ana\nSubject: Order\n\nIt is\napproved."),
        ("html", "No.<p>Von: bo@x.test<br>Gesendet: 3. März 10:30<br>An: Ana<br>Betreff: A</p>It is approved."),
        ("html", "No.<div class=gmail_quote>Bo wrote:<blockquote>It is approved.</blockquote></div>"),
        ("html", "<blockquote><table><tr><td>It is<td>approved</table></blockquote>No."),
    ],
)
def test_history_is_marked(read, kind, body):
    message = EmailMessage()
    message.set_content(body, subtype=kind)
    source = read("a.eml", message.as_bytes())
    assert ["quoted history" in source.location(source.text.index(words)) for words in ("No.", "approved")] == [
        False,
        True,
    ]
    assert next(part for part in source.text.split("\n\n") if "approved" in part).startswith("[quoted history]")


def test_a_journey_and_a_bound_are_no_history(read):
    body = "From: London\nTo: Leeds\nTime: 10:30\n>500 miles"
    assert read("a.eml", f"Subject: Ticket\n\n{body}").text == f"Subject: Ticket\n\n{body}"


def test_html_controls(read):
    page = "Risk <select><option>Low<option selected>High</select> State <select><option>Approved</select>"
    assert read("a.html", page).text == "Risk High State"


def test_word_marks_what_it_cannot_read(read):
    def math(inside):
        return f'<w:p><m:oMath xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math">{inside}</m:oMath></w:p>'

    one, two = "<m:r><m:t>1</m:t></m:r>", "<m:r><m:t>2</m:t></m:r>"
    body = math(f"{two}<m:f><m:num>{one}</m:num><m:den>{two}</m:den></m:f>") + math(f"<m:m><m:e>{one}</m:e></m:m>")
    source = read("a.docx", saved(word(body)))
    assert (source.text, source.unreadable) == ("2 1/2\n\n[unreadable]", "a symbol or equation is not read")


def test_word_comments_are_marked(read):
    document = word(f"<w:p>{word_run('Paid.')}</w:p>")
    document.add_comment(document.paragraphs[0].runs, "It bounced.")
    assert read("a.docx", saved(document)).text == "Paid.[comment 0]\n\n[comment 0] It bounced."
