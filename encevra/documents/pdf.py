"""PDF text by page, with ruled tables as rows, and without what is struck through."""

import ctypes
import math
import threading
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from encevra.documents.content import RAISED, Block, Content, assemble
from encevra.documents.drawings import Drawing, Rule, drawing
from encevra.documents.rows import table_blocks
from encevra.errors import InputError
from encevra.files import unreadable_as

MAX_PAGES = 5_000
_STAMP = 200
_MOST_RULES = 1_000
_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe across threads, even on different documents.


class _Glyph(NamedTuple):
    text: str
    left: float
    bottom: float
    right: float
    top: float


def read_pdf(data: bytes, name: str) -> Content:
    scanned: list[int] = []

    def blocks(document: Any) -> Iterator[Block]:
        for number in range(1, len(document) + 1):
            with closing(document[number - 1]) as page:
                lines = drawing(page)
                strikes, entries = _annotations(page)
                glyphs, garbled = _glyphs(page, sorted(lines.level + strikes), lines.upright)
                letters = sum(not glyph.text.isspace() for glyph in glyphs)
                pictured = lines.pictured > (0.3 if letters else 0.02) or lines.curves > _STAMP
                if (pictured and letters < _STAMP) or garbled * 10 > letters:
                    scanned.append(number)
                yield from _page_blocks(glyphs, lines, f"page {number}")
                yield from (Block(entry, f"page {number}") for entry in entries)

    with _ONE_AT_A_TIME, unreadable_as("a PDF", name), closing(pypdfium2.PdfDocument(data)) as document:
        if len(document) > MAX_PAGES:
            raise InputError(f"{name}: more than {MAX_PAGES:,} pages; split it")
        if document.get_formtype() == pdfium.FORMTYPE_XFA_FULL:
            raise InputError(f"{name}: this kind of form (XFA) is not read; print it to PDF")
        if document.get_formtype() == pdfium.FORMTYPE_ACRO_FORM:
            document.init_forms()
        content = assemble(blocks(document), name)
    if not scanned:
        return content
    pages = ", ".join(map(str, scanned[:8])) + (f" and {len(scanned) - 8} more" if len(scanned) > 8 else "")
    subject = f"pages {pages} are" if len(scanned) > 1 else f"page {pages} is"
    return content._replace(unreadable=f"{subject} scanned or without readable text; run text recognition on it")


def _annotations(page: Any) -> tuple[list[Rule], list[str]]:
    """The lines that a reviewer drew through text, and what was typed into fields and text boxes."""
    strikes, entries = [], []
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        note = pdfium.FPDFPage_GetAnnot(page, index)
        kind, box, quad = pdfium.FPDFAnnot_GetSubtype(note), pdfium.FS_RECTF(), pdfium.FS_QUADPOINTSF()
        pdfium.FPDFAnnot_GetRect(note, box)
        middle = Rule((box.top + box.bottom) / 2, min(box.left, box.right), max(box.left, box.right))
        if kind in (pdfium.FPDF_ANNOT_STRIKEOUT, pdfium.FPDF_ANNOT_REDACT):
            parts = pdfium.FPDFAnnot_CountAttachmentPoints(note)
            for part in range(parts):
                pdfium.FPDFAnnot_GetAttachmentPoints(note, part, quad)
                xs = (quad.x1, quad.x2, quad.x3, quad.x4)
                strikes.append(Rule((quad.y1 + quad.y2 + quad.y3 + quad.y4) / 4, min(xs), max(xs)))
            strikes += [] if parts else [middle]
        elif kind in (pdfium.FPDF_ANNOT_LINE, pdfium.FPDF_ANNOT_INK) and abs(box.top - box.bottom) < 15:
            strikes.append(middle)
        elif kind in (pdfium.FPDF_ANNOT_FREETEXT, pdfium.FPDF_ANNOT_STAMP):
            entries.append(_string(pdfium.FPDFAnnot_GetStringValue, note, b"Contents"))
        elif kind == pdfium.FPDF_ANNOT_WIDGET and page.formenv:
            entries.append(_field(page.formenv, note))
        pdfium.FPDFPage_CloseAnnot(note)
    return strikes, list(dict.fromkeys(entries))


def _field(form: Any, widget: Any) -> str:
    value = _string(pdfium.FPDFAnnot_GetFormFieldValue, form, widget)
    label = _string(pdfium.FPDFAnnot_GetFormFieldAlternateName, form, widget)
    return value and f"{label or _string(pdfium.FPDFAnnot_GetFormFieldName, form, widget)}: {value}"


def _string(getter: Any, *arguments: Any) -> str:
    size = getter(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(pdfium.FPDF_WCHAR)), size)
    return buffer.raw[:-2].decode("utf-16-le", errors="replace").replace("\r", "\n")


def _glyphs(page: Any, level: list[Rule], upright: list[Rule]) -> tuple[list[_Glyph], int]:
    """The characters in reading order, a struck one with no text, and how many have no known meaning."""
    glyphs, garbled, box = [], 0, pdfium.FS_RECTF()
    with closing(page.get_textpage()) as text:
        handle = text.raw
        for index in range(text.count_chars()):
            character = chr(pdfium.FPDFText_GetUnicode(handle, index))
            if character.isspace():
                glyphs.append(_Glyph("\n" if character in "\r\n" else " ", 0, 0, 0, 0))
                continue
            pdfium.FPDFText_GetLooseCharBox(handle, index, box)
            # PDFium gives a hyphen at a line's end as a control code, and drops the line break.
            glyph = _Glyph("-\n" if character in "\x02\ufffe" else character, box.left, box.bottom, box.right, box.top)
            garbled += pdfium.FPDFText_HasUnicodeMapError(handle, index) == 1
            if upright and abs(math.sin(pdfium.FPDFText_GetCharAngle(handle, index))) > 0.9:
                struck = _crosses(upright, glyph.left, glyph.right, (glyph.bottom + glyph.top) / 2)
            else:
                struck = bool(level) and _crosses(level, glyph.bottom, glyph.top, (glyph.left + glyph.right) / 2)
            glyphs.append(glyph._replace(text="") if struck else glyph)
    return glyphs, garbled


def _crosses(rules: list[Rule], low: float, high: float, along: float) -> bool:
    """An underline runs through the lowest fifth of a character's box, a strike through its middle."""
    margin = (high - low) * 0.3
    near = rules[bisect_left(rules, (low + margin,)) : bisect_right(rules, (high - margin,))]
    return bool(near) and any(rule.start <= along <= rule.end for rule in near)


def _text(glyphs: Sequence[_Glyph]) -> str:
    pieces: list[str] = []
    gap, last = "", None
    for glyph in glyphs:
        if glyph.text.isspace():
            gap = "\n" if "\n" in (gap, glyph.text) else " "
        elif not glyph.text:
            last = glyph
        elif last and not gap and glyph.text.isdigit() and _is_raised(glyph, last):
            pieces.append(glyph.text.translate(RAISED))
            last = last._replace(right=glyph.right)
        else:
            pieces += _gap(gap, last, glyph) if last else gap, glyph.text
            gap, last = "", glyph
    return "".join(pieces).strip()


def _is_raised(glyph: _Glyph, last: _Glyph) -> bool:
    size = last.top - last.bottom
    return glyph.top - glyph.bottom < 0.95 * size and last.bottom + 0.2 * size < glyph.bottom < last.top


def _gap(found: str, last: _Glyph, glyph: _Glyph) -> str:
    """The white space that PDFium found, corrected by where the two characters stand."""
    height, distance = glyph.top - glyph.bottom, glyph.left - last.right
    if found == "\n" and abs(glyph.bottom - last.bottom) < 0.5 and -0.5 < distance < height:
        return " " if distance > 0.1 * height else ""  # It breaks the line after a superscript.
    if found == "\n":
        return "\n\n" if last.bottom - glyph.top > 0.6 * height and not glyph.text.islower() else found
    return "\t" if distance > 0.6 * height > 0 else found  # Two columns, 10 and 250, must not read as 10 250.


class _Band(NamedTuple):
    """One ruled row."""

    bottom: float
    top: float
    walls: list[float]
    table: int


def _bands(lines: Drawing) -> list[_Band]:
    """Rows from the foot of the page up: the space between two level lines that upright lines divide."""
    if len(lines.upright) > _MOST_RULES or len(lines.level) > _MOST_RULES:
        return []  # A chart or a plan.
    heights = [rule.at for rule in lines.level if sum(_meet(rule, wall) for wall in lines.upright) > 1]
    bands: list[_Band] = []
    for bottom, top in (pair for pair in pairwise(heights) if pair[1] - pair[0] > 4):
        walls = [wall.at for wall in lines.upright if wall.start <= bottom + 2 and wall.end >= top - 2]
        walls = walls[:1] + [wall for previous, wall in pairwise(walls) if wall - previous > 4]
        if len(walls) > 2:
            joins = bands and bottom - bands[-1].top < 4 and len(walls) == len(bands[-1].walls)
            bands.append(_Band(bottom, top, walls, bands[-1].table if joins else len(bands)))
    return bands


def _meet(level: Rule, upright: Rule) -> bool:
    return level.start - 2 <= upright.at <= level.end + 2 and upright.start - 2 <= level.at <= upright.end + 2


def _page_blocks(glyphs: list[_Glyph], lines: Drawing, label: str) -> Iterator[Block]:
    bands = _bands(lines)
    bottoms = [band.bottom for band in bands]
    cells: list[list[list[_Glyph]]] = [[[] for _ in band.walls[1:]] for band in bands]
    flow: list[_Glyph | int] = []  # A table's number stands where its first character was.
    placed: set[int] = set()
    target: list[Any] = flow
    for glyph in glyphs:
        if bands and not glyph.text.isspace():
            x, y = (glyph.left + glyph.right) / 2, (glyph.bottom + glyph.top) / 2
            row, target = bisect_right(bottoms, y) - 1, flow
            if row >= 0 and y < (band := bands[row]).top and band.walls[0] < x < band.walls[-1]:
                target = cells[row][bisect_right(band.walls, x) - 1]
                flow += {band.table} - placed
                placed.add(band.table)
        target.append(glyph)
    for is_table, items in groupby(flow, key=lambda item: isinstance(item, int)):
        if not is_table:
            text = _text([item for item in items if isinstance(item, _Glyph)])
            yield Block(text, label, runs_on=text[:1].islower())
            continue
        for table in items:
            rows = [
                [_text(cell) for cell in row] for band, row in zip(bands, cells, strict=True) if band.table == table
            ]
            yield from (block._replace(label=block.label or label) for block in table_blocks(rows[::-1], label))
