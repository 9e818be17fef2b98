"""The words that a PDF page draws as text, less what is struck through."""

import ctypes
import math
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from itertools import pairwise
from statistics import median_low
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from encevra.documents.content import RAISED
from encevra.documents.pages.drawings import rules_of, upright_box
from encevra.documents.pages.pieces import NO_SPACE, TYPED_SPACE, Box, Piece, crosses
from encevra.documents.sources import UNREADABLE
from encevra.documents.symbols import as_drawn, is_private

SLANTED = 4
"""The turn of text that runs along neither edge, as a watermark does."""


class _Glyph(NamedTuple):
    text: str
    """Empty if struck through."""
    box: Box
    turn: int
    spaces: int
    """How many were typed before it, or -1 where only a gap or a new line parts it from the one before."""
    position: int


class PageWords(NamedTuple):
    shown: dict[int, list[Piece]]
    """By turn, each in the coordinates in which it is upright."""
    hidden: dict[int, list[Piece]]
    """Not drawn, as is the text that a scanner lays over its picture."""


def words_of(page: Any, strokes: list[Box], strikes: list[Box]) -> PageWords:
    words = PageWords({}, {})
    with closing(page.get_textpage()) as text:
        for run in _runs(_glyphs(text.raw, strokes, strikes)):
            mode = pdfium.FPDFTextObj_GetTextRenderMode(pdfium.FPDFText_GetTextObject(text.raw, run[0].position))
            hidden = mode == pdfium.FPDF_TEXTRENDERMODE_INVISIBLE
            (words.hidden if hidden else words.shown).setdefault(run[0].turn, []).append(_word(run, hidden))
    return PageWords(*({turn: _without_struck(_justified(pieces)) for turn, pieces in kind.items()} for kind in words))


def _glyphs(text: Any, strokes: list[Box], strikes: list[Box]) -> Iterator[_Glyph]:
    level = cache(lambda turn: rules_of(strokes, turn)[0])
    edges, spaces = pdfium.FS_RECTF(), -1
    for index in range(pdfium.FPDFText_CountChars(text)):
        character = chr(pdfium.FPDFText_GetUnicode(text, index))
        if character.isspace():
            spaces = spaces or -1 if pdfium.FPDFText_IsGenerated(text, index) else max(spaces, 0) + 1
            continue
        if character in "\x02\ufffe":  # PDFium's code for a hyphen at a line's end.
            character = "-"
        elif is_private(character):
            character = as_drawn(character, _font(text, index))
        elif character < " " or pdfium.FPDFText_HasUnicodeMapError(text, index) == 1:
            character = UNREADABLE
        pdfium.FPDFText_GetLooseCharBox(text, index, edges)
        quarters = pdfium.FPDFText_GetCharAngle(text, index) * 2 / math.pi
        turn = round(quarters) % 4
        box = upright_box((edges.left, edges.bottom, edges.right, edges.top), turn)
        # An underline runs through the lowest fifth of a character's box, a strike through its middle.
        margin = (box[3] - box[1]) * 0.3
        if abs(quarters - round(quarters)) > 0.25:
            turn = SLANTED
        elif strokes and crosses(level(turn), box[1] + margin, box[3] - margin, (box[0] + box[2]) / 2):
            character = ""
        if strikes:
            x, y = (edges.left + edges.right) / 2, (edges.bottom + edges.top) / 2
            character *= not any(left <= x <= right and low <= y <= high for left, low, right, high in strikes)
        yield _Glyph(character, box, turn, spaces, index)
        spaces = 0


def _font(text: Any, index: int) -> str:
    name = ctypes.create_string_buffer(200)
    pdfium.FPDFText_GetFontInfo(text, index, name, len(name), None)
    return name.value.decode(errors="replace")


def _runs(glyphs: Iterator[_Glyph]) -> Iterator[list[_Glyph]]:
    """The characters of each word."""
    run: list[_Glyph] = []
    for glyph in glyphs:
        if run and not _follows(run, glyph):
            yield run
            run = []
        run.append(glyph)
    if run:
        yield run


def _follows(run: list[_Glyph], glyph: _Glyph) -> bool:
    last = run[-1]
    if glyph.spaces > 0 or glyph.turn != last.turn:
        return False
    if glyph.turn == SLANTED:
        return not glyph.spaces
    size = run[0].box[3] - run[0].box[1]
    gap = max(glyph.box[0] - last.box[2], last.box[0] - glyph.box[2])  # Some scripts run to the left.
    return gap < (0.1 if glyph.spaces else 0.5) * size and abs(glyph.box[3] - run[0].box[3]) < 0.7 * size


def _word(run: list[_Glyph], recognised: bool) -> Piece:
    _, top, _, bottom = run[0].box
    text = "".join(
        glyph.text.translate(RAISED)
        if glyph.box[3] < bottom - 0.2 * (bottom - top) and _is_smaller(glyph, run[0])
        else glyph.text
        for glyph in run
    )
    if UNREADABLE in text and any(map(str.isdigit, text)):
        text = UNREADABLE  # What is lost may be a sign or a digit.
    left, right = min(run[0].box[0], run[-1].box[0]), max(run[0].box[2], run[-1].box[2])
    return Piece(text, left, top, right, bottom, TYPED_SPACE if 0 < run[0].spaces < 3 else NO_SPACE, recognised)


def _is_smaller(glyph: _Glyph, other: _Glyph) -> bool:
    return glyph.box[3] - glyph.box[1] < 0.95 * (other.box[3] - other.box[1])


def _justified(words: list[Piece]) -> list[Piece]:
    """Spaces that are all stretched alike part no cells, however wide they are."""
    lines: list[list[Piece]] = []
    for word in words:
        if not lines or abs(word.middle - lines[-1][-1].middle) > word.height / 2 or word.left < lines[-1][-1].left:
            lines.append([])
        lines[-1].append(word)
    for line in (line for line in lines if sum(word.text[:1].islower() for word in line) >= 2):
        gaps = [(other.left - one.right) / max(other.height, 1) for one, other in pairwise(line)]
        space = median_low(gaps)
        alike = sum(abs(gap - space) < 0.04 for gap in gaps)
        lengths = [len(word.text) for word in line]
        if (alike * 2 > len(gaps) > 1 and len(set(lengths)) > 1) or (len(gaps) == 1 and min(lengths) > 6 > space):
            for at, (before, word) in enumerate(pairwise(list(line)), 1):
                stretch = 2 if before.text.endswith((".", ",", ";", ":")) else 1  # Typesetters give a stop more.
                line[at] = word._replace(reach=max(word.reach, space * stretch + 0.1))
    return [word for line in lines for word in line]


def _without_struck(words: list[Piece]) -> list[Piece]:
    """The word before takes the room of a struck one, so that no gap opens in the line."""
    kept: list[Piece] = []
    for word in words:
        if word.text:
            kept.append(word)
        elif kept and abs(word.top - kept[-1].top) < 1 and 0 <= word.left - kept[-1].right < word.height:
            kept[-1] = kept[-1]._replace(right=word.right)
    return kept
