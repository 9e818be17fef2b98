"""What people add to a PDF page: strikes, filled fields, text boxes and notes."""

import ctypes
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from encevra.documents.content import COMMENT
from encevra.documents.pages.pieces import Box

_TICKED = (pdfium.FPDF_FORMFIELD_CHECKBOX, pdfium.FPDF_FORMFIELD_RADIOBUTTON)
_HIDDEN = pdfium.FPDF_ANNOT_FLAG_HIDDEN | pdfium.FPDF_ANNOT_FLAG_NOVIEW
_SILENT = (pdfium.FPDF_ANNOT_LINK, pdfium.FPDF_ANNOT_POPUP, pdfium.FPDF_ANNOT_WIDGET)


class Additions(NamedTuple):
    """In the page's own coordinates."""

    strikes: list[Box]
    entries: list[tuple[str, Box]]
    """What was typed or ticked in place."""
    notes: list[str]
    drawn: list[Box]
    """Stamps and handwriting, whose words only text recognition can find."""
    attached: list[Box]


def additions(page: Any) -> Additions:
    found = Additions([], [], [], [], [])
    for index in range(pdfium.FPDFPage_GetAnnotCount(page)):
        note = pdfium.FPDFPage_GetAnnot(page, index)
        if not pdfium.FPDFAnnot_GetFlags(note) & _HIDDEN:
            _add(note, page.formenv, found)
        pdfium.FPDFPage_CloseAnnot(note)
    return found


def _add(note: Any, form: Any, found: Additions) -> None:
    kind, edges, quad = pdfium.FPDFAnnot_GetSubtype(note), pdfium.FS_RECTF(), pdfium.FS_QUADPOINTSF()
    pdfium.FPDFAnnot_GetRect(note, edges)
    (left, right), (low, high) = sorted((edges.left, edges.right)), sorted((edges.bottom, edges.top))
    box, text = (left, low, right, high), _string(pdfium.FPDFAnnot_GetStringValue, note, b"Contents")
    if kind in (pdfium.FPDF_ANNOT_STRIKEOUT, pdfium.FPDF_ANNOT_REDACT):
        parts = pdfium.FPDFAnnot_CountAttachmentPoints(note)
        for part in range(parts):
            pdfium.FPDFAnnot_GetAttachmentPoints(note, part, quad)
            xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
            found.strikes.append((min(xs), min(ys), max(xs), max(ys)))
        found.strikes.extend([] if parts else [box])
    elif kind in (pdfium.FPDF_ANNOT_LINE, pdfium.FPDF_ANNOT_INK) and high - low < 15:
        found.strikes.append((left, (low + high) / 2 - 2, right, (low + high) / 2 + 2))
    elif kind == pdfium.FPDF_ANNOT_WIDGET:
        found.entries.append((_field(form, note), box))
    elif kind == pdfium.FPDF_ANNOT_FREETEXT:
        found.entries.append((text, box))
    else:
        found.drawn.extend([box] if kind in (pdfium.FPDF_ANNOT_STAMP, pdfium.FPDF_ANNOT_INK) else [])
        found.attached.extend([box] if kind == pdfium.FPDF_ANNOT_FILEATTACHMENT else [])
        found.notes.extend([f"{COMMENT} {text}"] if text and kind not in _SILENT else [])


def _field(form: Any, widget: Any) -> str:
    if not form:
        return _string(pdfium.FPDFAnnot_GetStringValue, widget, b"V")
    kind = pdfium.FPDFAnnot_GetFormFieldType(form, widget)
    if kind in _TICKED:
        return "[x]" if pdfium.FPDFAnnot_IsChecked(form, widget) else "[ ]"
    # A list stores a code for its choice, and shows a label.
    options = range(pdfium.FPDFAnnot_GetOptionCount(form, widget))
    chosen = (index for index in options if pdfium.FPDFAnnot_IsOptionSelected(form, widget, index))
    labels = ", ".join(_string(pdfium.FPDFAnnot_GetOptionLabel, form, widget, index) for index in chosen)
    return labels or _string(pdfium.FPDFAnnot_GetFormFieldValue, form, widget)


def _string(getter: Any, *arguments: Any) -> str:
    size = getter(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(pdfium.FPDF_WCHAR)), size)
    return buffer.raw[:-2].decode("utf-16-le", errors="replace").replace("\r", "\n")
