import io
import zipfile
from datetime import datetime
from email.message import EmailMessage

import pytest
from document_samples import pdf, pdf_line, pdf_text, saved, word, word_run, workbook
from docx.enum.style import WD_STYLE_TYPE
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from encevra.documents.figures import find_values
from encevra.errors import InputError

SHARES = "| Party | Share | Signed |\n| Acme | 40% | yes |"


def place(source, words):
    return source.location(source.text.index(words))


@pytest.mark.parametrize(
    "struck",
    [
        *("<s>500</s>", "<STRIKE>500</STRIKE>", "<del><b>500</b></del>", "<span hidden>500</span>", "<!-- 500 -->"),
        '<font STYLE="color: red; TEXT-DECORATION: underline Line-Through">500</font>',
        '<i style="text-decoration-line:line-through !important">500</i>',
        '<style>p > .old, .x {text-decoration: line-through}</style><span class="a old">500</span>',
        "<style>@media screen {#gone {display: none}}</style><span id=gone>500</span>",
        "5\u03360\u03360\u0336",
    ],
)
def test_html_drops_what_is_struck_or_hidden(read, struck):
    assert read("a.html", f"<p>The fee is {struck}<ins>900</ins>.</p>").text == "The fee is 900."


def test_html_keeps_headings_lists_ticks_and_superscripts_apart(read):
    page = """<h2>Fees</h2><ol type=a start=2><li><p>Pay
    500<sup>1</sup></p><li><input type=checkbox> Signed</ol><script>x</script>"""
    assert read("a.html", page).text == "## Fees\nb. Pay 500¹\nc. [ ] Signed"


def test_html_table_rows_stand_alone(read):
    source = read(
        "a.html",
        """<table><tr><th>Party<th colspan=2>Amount<tr><td rowspan=2>Acme<td>$<td>500<tr><td>$<td>700
        <tr style="text-decoration:line-through"><td>Old<td>$<td>1</table>
        <table><tr><td>(a)<td>Pay on time.<tr><td>Buyer<td>Bolt</table>""",
    )
    assert source.text == (
        "| Party | Amount |\n| Acme | $500 |\n| Acme | $700 |\n\n| (a) | Pay on time. |\n| Buyer | Bolt |"
    )
    assert place(source, "700") == "table 1, row 3"


def test_html_of_page_pictures_is_unreadable(read):
    assert "scanned" in read("a.html", '<p>Exhibit 1</p><img src=a.jpg style="height: 868px">').unreadable


def test_markdown(read):
    text = (
        "# Fees\n\nPay **~~500~~900** to <name>, 2*3*4.\n\n3. First\n5. <del>No</del> Next\n\n|a|b|\n|-|-|\n|x|~~1~~2|"
    )
    assert read("a.md", text).text == "# Fees\n\nPay 900 to <name>, 2*3*4.\n3. First\n5. Next\n\n| a | b |\n| x | 2 |"


def test_word_reads_as_if_changes_were_accepted(read):
    runs = [
        word_run("The fee is "),
        word_run("100", "<w:strike/>"),
        word_run("200", "<w:dstrike/>"),
        word_run("300", '<w:rStyle w:val="Old"/>'),
        word_run("400", "<w:vanish/>"),
        "<w:del><w:r><w:delText>500</w:delText></w:r></w:del>",
        f"<w:moveFrom>{word_run('600')}</w:moveFrom>",
        f"<w:ins>{word_run('900')}</w:ins>",
        word_run(" net.", '<w:strike w:val="0"/>'),
    ]
    document = word(f"<w:p>{''.join(runs)}</w:p>")
    document.styles.add_style("Old", WD_STYLE_TYPE.CHARACTER).font.strike = True
    assert read("a.docx", saved(document)).text == "The fee is 900 net."


def test_word_numbers_clauses_and_reads_tables_and_headers(read):
    document = word("")
    document.add_heading("Terms")
    for clause in ("Pay.", "Deliver."):
        document.add_paragraph(clause, "List Number")
    table = document.add_table(0, 3)
    for row in (("Party", "Share", "Signed"), ("Acme", "40%", "yes")):
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    document.sections[0].header.paragraphs[0].text = "Draft only"
    source = read("a.docx", saved(document))
    assert source.text == f"# Terms\n\n1. Pay.\n\n2. Deliver.\n\n{SHARES}\n\nDraft only"
    assert (place(source, "Acme"), place(source, "Draft")) == ("table 1, row 2", "header")


FEE = pdf_text(100, 700, "Fee: 500 900")
QUAD = "/Rect [130 697 148 709] /QuadPoints [130 709 148 709 130 697 148 697]"


@pytest.mark.parametrize(
    ("data", "text"),
    [
        (pdf(FEE + pdf_line(130, 703, 148, 703)), "Fee: 900"),
        (pdf(FEE + "q 2 0 0 2 0 0 cm 65 351.3 9 0.4 re f Q"), "Fee: 900"),
        (pdf("0 1 -1 0 792 0 cm " + FEE + pdf_line(130, 703, 148, 703)), "Fee: 900"),
        (pdf(FEE, annotation=f"/Subtype /StrikeOut {QUAD}"), "Fee: 900"),
        (pdf(FEE, annotation=f"/Subtype /Highlight {QUAD}"), "Fee: 500 900"),
        (pdf(FEE + pdf_line(130, 698.5, 148, 698.5)), "Fee: 500 900"),
        (pdf(pdf_text(100, 700, "10") + pdf_text(200, 700, "250")), "10\t250"),
        (pdf(pdf_text(100, 700, "not eligi-") + pdf_text(100, 688, "ble")), "not eligi-\nble"),
        (pdf("BT /F 10 Tf 100 700 Td (500) Tj /F 8.3 Tf 4 Ts (1) Tj /F 10 Tf 0 Ts (.) Tj ET"), "500¹."),
    ],
    ids=["line", "bar", "turned", "annotation", "highlight", "underline", "columns", "hyphen", "footnote"],
)
def test_pdf_text(read, data, text):
    assert read("a.pdf", data).text == text


def test_pdf_pages_and_tables(read):
    grid = [pdf_line(90, y, 390, y) for y in (715, 695, 675)] + [pdf_line(x, 675, x, 715) for x in (90, 190, 290, 390)]
    rows = {700: ("Party", "Share", "Signed"), 680: ("Acme", "40%", "yes")}
    cells = [pdf_text(100 + 100 * column, y, text) for y, row in rows.items() for column, text in enumerate(row)]
    source = read("a.pdf", pdf(FEE, "".join(grid + cells), ""))
    assert source.text == f"Fee: 500 900\n\n{SHARES}"
    assert (place(source, "Fee"), place(source, "Acme")) == ("page 1", "page 2, table 1, row 2")


ROWS = "| party | amount | paid |\n| Acme | 1200 | 2026-03-25 |\n| Bolt | 40 | 2026-02-01 |"


@pytest.mark.parametrize(
    "text",
    [
        "party,amount,paid\nAcme,1200,2026-03-25\nBolt,40,2026-02-01",
        "\ufeffparty; amount; paid\r\n\r\nAcme; 1200; 25/03/2026\r\n;;\r\nBolt; 40; 01/02/2026\r\n",
        "sep=|\nparty|amount|paid\nAcme|1200|3/25/2026\nBolt|40|2/1/2026",
        'Pay, Q1\t\t\nExported\t2026-04-01\nparty\tamount\tpaid\n"Acme"\t1200\t2026-03-25\nBolt\t40\t2026-02-01',
    ],
)
def test_csv_as_people_save_it(read, text):
    assert read("a.csv", text).text.endswith(ROWS)


def test_csv_rows_are_numbered_as_in_a_spreadsheet(read):
    assert place(read("a.csv", 'a,b\n\n"x\ny",1\nz,2'), "z") == "row 4"


def test_csv_numbers_follow_the_convention_of_their_file(read):
    values = [found.value for found in find_values(read("a.csv", "a;b\nx;2,5\ny;1,250\nz;1.250").text)]
    assert values == [2.5, 1.25, 1250]
    with pytest.raises(InputError, match=r"row 2: the comma in 1,250"):
        read("a.csv", "a;b\ny;1,250")


def test_excel(read):
    mixed = CellRichText(TextBlock(InlineFont(strike=True), "not "), "signed")
    book = workbook([["Party", "Share", "Fee", "Due", "State"], ["Acme", 0.4, 1.1 + 2.2, datetime(2026, 3, 1), mixed]])
    sheet = book.active
    sheet.append(["Old"])
    sheet["A3"].font = Font(strike=True)
    sheet["B2"].number_format, sheet["C2"].number_format = "0%", "[$€-407] #,##0.00"
    book.create_sheet("Notes").append(["Late fee waived"])
    source = read("a.xlsx", saved(book))
    row = "| Party | Share | Fee | Due | State |\n| Acme | 40% | € 3.30 | 2026-03-01 | signed |"
    assert source.text == f"# Sheet\n\n{row}\n\n# Notes\n\n| Late fee waived |"
    assert (place(source, "Acme"), source.unreadable) == ("Sheet, row 2", "")


def test_excel_merged_cells_speak_for_each_row_and_far_cells_cost_nothing(read):
    book = workbook([["Party", "Item", "Fee"], ["Acme", "desk", 1], [None, "lamp", 2]])
    book.active.merge_cells("A2:A3")
    book.active["XFD90000"].font = Font(bold=True)
    assert read("a.xlsx", saved(book)).text.endswith("| Acme | lamp | 2 |")


def test_excel_decimals_are_certain_and_unsaved_formulas_are_named(read):
    source = read("a.xlsx", saved(workbook([["a", "b"], [1.234, "=A2*2"]])))
    assert any(str(each.value.normalize()) == "1.234" and not each.ambiguous for each in find_values(source.text))
    assert "formulas" in source.unreadable


def test_mail_with_attachments(read):
    message = EmailMessage()
    message["From"], message["Subject"] = "Ana <ana@example.org>", "Gebühr"
    message.set_content("The fee is 500 900.")
    message.add_alternative("<p>The fee is <s>500</s> 900.</p>", subtype="html")
    message.add_attachment(pdf(FEE), "application", "pdf", filename="bill.pdf")
    message.add_attachment("a,b\nx,£1", subtype="csv", charset="latin-1", filename="rows.csv")
    message.add_attachment(b"\x89PNG", "image", "png", filename="scan.png")
    source = read("a.eml", message.as_bytes())
    assert source.text.startswith("From: Ana <ana@example.org>\nSubject: Gebühr\n\nThe fee is 900.\n")
    assert (place(source, "Fee: 500"), place(source, "£1")) == ("bill.pdf, page 1", "rows.csv, row 2")
    assert source.unreadable.startswith("the attachment scan.png")


@pytest.mark.parametrize("name", ["a.json", "a.yaml", "a.toml", "a.ini", "a.log", "Dockerfile"])
def test_other_text_is_read_as_written(read, name):
    assert read(name, "a: 1\r\n  b = <2>\r\n").text == "a: 1\n  b = <2>"


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.pdf", "%PDF-1.7 cut off", "cannot be read as a PDF"),
        ("a.docx", "words", "cannot be read as a Word document"),
        ("a.xlsx", "words", "cannot be read as an Excel workbook"),
        ("a.doc", "words", "save it as .docx"),
        ("a.txt", r"{\rtf1 \strike 500}", "rich text"),
        ("a.txt", b"ok\0\x81", "not UTF-8, UTF-16 or Windows-1252"),
        ("a.csv", 'a,b\n"x,1\ny,2', "row 2: a quotation mark"),
        ("a.html", "<div>" * 300, "nested more than"),
        ("a.html", "<div>" * 6000, "nested more than"),
        ("a.md", ">" * 100 + " deep", "nested more than"),
        ("a.eml", "Content-Type: message/rfc822\n\n" * 30, "nested more than"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_name_the_cause(read, name, data, cause):
    with pytest.raises(InputError, match=cause):
        read(name, data)


@pytest.mark.parametrize("name", ["a.docx", "a.xlsx"])
def test_an_archive_that_unpacks_too_large_is_refused(read, monkeypatch, name):
    monkeypatch.setattr("encevra.files.MAX_UNPACKED_BYTES", 1_000_000)
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("part.xml", " " * 1_000_001)
    with pytest.raises(InputError, match="unpacks to more than 1 MB"):
        read(name, stream.getvalue())
