"""Small files of each format, for the tests and the benchmark of the document readers."""

import io

import docx
import openpyxl
from docx.oxml import parse_xml

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
PAGE_PICTURE = "q 600 0 0 780 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q"


def pdf_text(x, y, text):
    """In 10-point Courier, so that each character is 6 points wide."""
    return f"BT /F 10 Tf {x} {y} Td ({text}) Tj ET\n"


def pdf_line(*ends):
    return "{} {} m {} {} l S\n".format(*ends)


def pdf(*pages, annotation="", catalog=""):
    """A PDF from each page's drawing commands. The annotation is object 4, on every page."""
    kids = " ".join(f"{5 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R {catalog} >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Courier >>",
        f"<< /Type /Annot {annotation} >>",
    ]
    for commands in pages:
        objects += (
            "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Resources << /Font << /F 3 0 R >> >> "
            f"/Contents {len(objects) + 2} 0 R /Annots [{'4 0 R' if annotation else ''}] >>",
            f"<< /Length {len(commands)} >>\nstream\n{commands}\nendstream",
        )
    out, places = io.StringIO(), []
    out.write("%PDF-1.7\n")
    for number, body in enumerate(objects, 1):
        places.append(f"{out.tell():010} 00000 n \n")
        out.write(f"{number} 0 obj\n{body}\nendobj\n")
    table, size = out.tell(), len(objects) + 1
    out.write(f"xref\n0 {size}\n0000000000 65535 f \n{''.join(places)}")
    out.write(f"trailer\n<< /Size {size} /Root 1 0 R >>\nstartxref\n{table}\n%%EOF")
    return out.getvalue().encode()


def saved(document):
    stream = io.BytesIO()
    document.save(stream)
    return stream.getvalue()


def word(body):
    """A Word document from the XML of its body."""
    document = docx.Document()
    document.element.body[:0] = list(parse_xml(f"<w:body {WORD}>{body}</w:body>"))
    return document


def word_run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book
