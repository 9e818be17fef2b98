"""Small files of each format, for the tests and the benchmark of the document readers."""

import io
import struct

import docx
import openpyxl
from docx.oxml import parse_xml
from PIL import Image, ImageDraw, ImageFont

WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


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


def picture(*lines, size=(900, 300)):
    """Black text on white, from lines of (x, y, text)."""
    image = Image.new("RGB", size, "white")
    for x, y, text in lines:
        ImageDraw.Draw(image).text((x, y), text, "black", ImageFont.load_default(28))
    return image


def encoded(image, kind="PNG", **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def outlook(properties):
    """A .msg file with these texts or bytes by property number: a compound file whose streams each fill 8 sectors."""
    streams = {"__properties_version1.0": bytes(32)}
    for number, value in properties.items():
        kind, data = (0x1F, value.encode("utf-16-le")) if isinstance(value, str) else (0x102, value)
        streams[f"__substg1.0_{number:04X}{kind:04X}"] = data + (b" \0" if kind == 0x1F else b" ") * 4096
        streams["__properties_version1.0"] += struct.pack("<HHIQ", kind, number, 6, 4096)
    end, none = 0xFFFFFFFE, 0xFFFFFFFF

    def entry(name, kind, right, child, start, size):
        head = struct.pack("<64sHBB3I", name.encode("utf-16-le"), 2 * len(name) + 2, kind, 1, none, right, child)
        return head + bytes(36) + struct.pack("<IQ", start, size)

    folder = entry("Root Entry", 5, none, 1, end, 0) + b"".join(
        entry(name, 2, at + 2 if at + 1 < len(streams) else none, none, 4 + 8 * at, 4096)
        for at, name in enumerate(streams)
    )
    chains = [0xFFFFFFFD, 2, 3, end, *(end if at % 8 == 7 else at + 5 for at in range(8 * len(streams)))]
    header = (
        bytes.fromhex("d0cf11e0a1b11ae1")
        + bytes(16)
        + struct.pack("<5H6x9I", 62, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, end, 0, end, 0)
    )
    sectors = (header + bytes(4)).ljust(512, b"\xff") + struct.pack(f"<{len(chains)}I", *chains).ljust(512, b"\xff")
    return sectors + folder.ljust(1536, b"\0") + b"".join(data[:4096].ljust(4096, b"\0") for data in streams.values())
