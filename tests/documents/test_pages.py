import io
from email.message import EmailMessage

import pytest
from document_samples import encoded, pdf, pdf_line, pdf_text, picture, saved, word
from PIL import ImageDraw, ImageFilter

from encevra.documents.grids import grids_in
from encevra.evidence.citations import cite
from encevra.logic.scope import Quote

STATEMENT = [
    *((40, 40, "Date"), (350, 40, "Paid out"), (650, 40, "Paid in")),
    *((40, 90, "2 March"), (350, 90, "400.00"), (40, 140, "3 March"), (650, 140, "1,250.00")),
]
GRID = "| Date | Paid out | Paid in |\n| 2 March | 400.00 | |\n| 3 March | | 1,250.00 |"


def drawn(rows, columns=(50, 200, 350, 450), top=700):
    return "".join(
        pdf_text(x, top - 14 * down, text)
        for down, row in enumerate(rows)
        for x, text in zip(columns, row, strict=False)
        if text
    )


def quoted(words, source):
    return cite(Quote(source=source.id, text=words), {source.id: source})


def test_a_column_that_is_empty_on_the_next_page_keeps_its_place(read):
    first = drawn([("Item", "Out", "In"), ("Rent", "400", "")]) + pdf_text(50, 40, "Page 1 of 2")
    source = read("a.pdf", pdf(first, drawn([("Pay", "", "250"), ("Gift", "", "20")]), drawn([("Tip", "", "5")])))
    grid, last = grids_in(source)
    assert [row.cells for row in grid.rows[2:] + last.rows] == [
        ("Pay", "", "250"),
        ("Gift", "", "20"),
        ("Tip", "", "5"),
    ]


def test_short_figures_set_right_stay_under_their_heading(read):
    page = drawn([("Item", "Fee", "Tax")]) + drawn([("Desk", "5", ""), ("Lamp", "", "7")], (50, 250, 400), 686)
    assert read("a.pdf", pdf(page)).text == "| Item | Fee | Tax |\n| Desk | 5 | |\n| Lamp | | 7 |"


def test_rows_between_upright_lines_alone_stay_rows(read):
    frame = [pdf_line(40, y, 440, y) for y in (712, 697, 600)] + [pdf_line(x, 600, x, 712) for x in (40, 190, 340, 440)]
    page = "".join(frame) + drawn([("Item", "Out", "In"), ("Rent", "400", ""), ("Pay", "", "250"), ("Tea", "3", "")])
    assert read("a.pdf", pdf(page)).text.endswith("| Rent | 400 | |\n| Pay | | 250 |\n| Tea | 3 | |")


def test_justified_lines_are_prose_and_close_figures_are_cells(read):
    def spread(y, gap, *words):
        return "".join(
            pdf_text(50 + sum(6 * len(word) + gap for word in words[:at]), y, word) for at, word in enumerate(words)
        )

    page = (
        spread(700, 25, "pay", "only", "if") + spread(688, 22, "it", "is", "agreed") + spread(500, 7, "10", "250", "3")
    )
    assert read("a.pdf", pdf(page)).text == "pay only if\nit is agreed\n\n| 10 | 250 | 3 |"


def test_short_cells_centred_on_wrapped_ones_are_one_row(read):
    wrapped = [(50, 680, "2 March"), (50, 668, "2026"), (200, 674, "Rent"), (350, 674, "400")]
    page = drawn([("Date", "Item", "Fee")]) + "".join(pdf_text(*cell) for cell in wrapped)
    assert read("a.pdf", pdf(page)).text == "| Date | Item | Fee |\n| 2 March 2026 | Rent | 400 |"


def test_numbered_clauses_are_no_table(read):
    assert read("a.pdf", pdf(drawn([("(a)", "Pay."), ("(b)", "Go.")], (50, 100)))).text == "(a) Pay.\n(b) Go."


def test_words_that_wrap_in_a_column_can_be_quoted_but_not_separate_rows(read):
    rows = [("Item", "State", "Fee"), ("Desk", "was paid and", "40"), ("", "then refunded", ""), ("Lamp", "Paid", "5")]
    source = read("a.pdf", pdf(drawn(rows)))
    assert quoted("paid and then refunded", source).text == "paid and | 40 |\n| | then refunded"
    assert [quoted(words, source) for words in ("refunded Paid", "Desk Lamp", "40 5")] == [None] * 3


def test_invisible_text_is_listed_and_a_note_is_marked(read):
    page = pdf_text(50, 700, "Refused") + "3 Tr " + pdf_text(50, 600, "Approved")
    source = read("a.pdf", pdf(page, annotation="/Subtype /Text /Rect [0 0 9 9] /Contents (Check)"))
    assert (source.text, source.skipped) == ("Refused\n\n[comment] Check", "page 1 has invisible text")


def test_a_scanners_own_text_is_marked_as_recognised(read):
    page = "q 600 0 0 780 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q 3 Tr " + pdf_text(50, 600, "Paid")
    assert quoted("Paid", read("a.pdf", pdf(page))).location == "page 1, text recognition"


@pytest.mark.parametrize(("kind", "angle"), [("PDF", 0), ("PDF", 90), ("JPEG", 180), ("PNG", 2)])
def test_a_scan_is_read_with_its_columns_however_it_lies(read, kind, angle):
    image = picture(*STATEMENT).rotate(angle, 3, expand=True, fillcolor="white")
    source = read(f"a.{kind}", encoded(image, kind, resolution=200))
    assert (source.text, source.unreadable) == (GRID, "")
    assert quoted("1,250.00", source).location.endswith("text recognition, table 1, row 3")


def test_struck_words_in_a_scan_stay_dead(read):
    image = picture((40, 40, "The fee is 5000 9000 in all"))
    ImageDraw.Draw(image).line((165, 57, 232, 57), "black", 2)
    assert read("a.png", encoded(image)).text == "The fee is [unreadable] 9000 in all"


def test_a_smudged_figure_supports_nothing(read):
    image = picture((40, 40, "The fee is 5863 in all"))
    image.paste(image.crop((180, 35, 215, 80)).filter(ImageFilter.GaussianBlur(4)), (180, 35))
    source = read("a.png", encoded(image))
    assert (source.text, source.skipped) == (
        "The fee is [unreadable] in all",
        "the picture has doubtful words, marked [unreadable]",
    )


def test_a_logo_withholds_nothing_and_a_picture_that_cannot_be_opened_does(read):
    logo = picture(size=(200, 200))
    ImageDraw.Draw(logo).polygon([(10, 190), (100, 20), (190, 190)], "navy")
    document = word("")
    document.add_picture(io.BytesIO(encoded(logo)))
    for source in (read("a.png", encoded(logo)), read("a.docx", saved(document))):
        assert (bool(source.skipped), source.unreadable) == (True, "")
    assert "cannot be opened" in read("a.html", '<p>See <img src="data:image/png;base64,AAAA">').unreadable


def test_a_picture_in_a_message_is_read_once_in_its_place(read):
    message = EmailMessage()
    message.set_content('<p>See</p><img src="cid:one"><p>Bye</p>', subtype="html")
    message.add_related(encoded(picture((40, 40, "Payment reversed"))), "image", "png", cid="<one>")
    assert read("a.eml", message.as_bytes()).text == "See\n\n[picture]\n\nPayment reversed\n\nBye"


def test_a_long_scan_says_how_far_it_has_come(read, monkeypatch, capsys):
    monkeypatch.setattr("encevra.documents.pages.pictures._QUIET_SECONDS", -1)
    read("a.pdf", pdf(*[pdf_text(50, 700, "Paid")] * 2))
    assert capsys.readouterr().err.endswith("a.pdf: reading page 2 of 2\n")
