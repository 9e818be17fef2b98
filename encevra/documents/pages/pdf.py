"""A PDF as its pages look: text, filled fields and the words in its pictures, each in its place."""

import threading
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium

from encevra.documents.content import PICTURE, Block, Content, Gaps, assemble
from encevra.documents.pages.annotations import additions
from encevra.documents.pages.drawings import drawing, rules_of, upright_box
from encevra.documents.pages.glyphs import SLANTED, words_of
from encevra.documents.pages.layout import Layout
from encevra.documents.pages.pictures import SMALLEST, Pace, note_doubts
from encevra.documents.pages.pieces import MAYBE_SPACE, Box, Piece, overlap
from encevra.documents.pages.ruled import with_tables
from encevra.documents.sources import UNREADABLE
from encevra.errors import InputError
from encevra.files import unreadable_as

MAX_PAGES = 5_000
_OUTLINED_LETTERS = 3
_MOST_REGIONS = 8
_PIXELS_A_POINT, _MOST_PIXELS = 200 / 72, 3_000
_ONE_AT_A_TIME = threading.Lock()  # PDFium is not safe across threads, even on different documents.


def read_pdf(data: bytes, name: str) -> Content:
    with _ONE_AT_A_TIME, unreadable_as("a PDF", name), closing(pypdfium2.PdfDocument(data)) as document:
        if len(document) > MAX_PAGES:
            raise InputError(f"{name}: more than {MAX_PAGES:,} pages; split it")
        if document.get_formtype() == pdfium.FORMTYPE_XFA_FULL:
            raise InputError(f"{name}: this kind of form (XFA) is not read; print it to PDF")
        if document.get_formtype() != pdfium.FORMTYPE_NONE:
            document.init_forms()
        gaps, layout, pace = Gaps(), Layout(), Pace(name, len(document))
        if document.count_attachments():
            gaps.unread.append("files are attached to it; save them beside it")

        def blocks() -> Iterator[Block]:
            for number in range(1, len(document) + 1):
                pace.at(number)
                with closing(document[number - 1]) as page:
                    yield from _page(page, f"page {number}", layout, gaps)

        return assemble(blocks(), name, gaps)


def _page(page: Any, place: str, layout: Layout, gaps: Gaps) -> Iterator[Block]:
    drawn, added = drawing(page), additions(page)
    shown, hidden = words_of(page, drawn.strokes, added.strikes)
    pictures = drawn.pictures + (drawn.curves if len(drawn.curves) > _OUTLINED_LETTERS else [])
    every = [word for words in shown.values() for word in words]
    if sum(word.text.count(UNREADABLE) for word in every) * 2 > len(every) > 20:
        shown, pictures = {}, [page.get_bbox()]  # Its fonts say nothing of their letters, so it is read as a scan.
    elif hidden and pictures:
        shown, pictures = {turn: shown.get(turn, []) + hidden.get(turn, []) for turn in shown | hidden}, []
    elif hidden:
        gaps.skipped.append(f"{place} has invisible text")
    _note_lost_signs(every if shown else [], place, gaps)
    if added.attached:
        gaps.unread.append(f"a file is attached to {place}; save it beside the PDF")
    level = [turn for turn in shown if turn != SLANTED]
    turn = max(level, key=lambda turn: len(shown[turn]), default=-page.get_rotation() // 90 % 4)
    words = shown.pop(turn, [])
    if words and (pictures or added.drawn):  # Without its text, a letterhead is the same picture on every page.
        for item in page.get_objects(filter=(pdfium.FPDF_PAGEOBJ_TEXT,)):
            pdfium.FPDFPageObj_SetIsActive(item, False)
    words += (_entry(text, upright_box(box, turn)) for text, box in added.entries if text.strip())
    struck = [Piece("", *upright_box(box, turn)) for box in added.strikes]
    apart = [words for turn, words in shown.items() if turn != SLANTED]
    for region in _regions(
        [upright_box(box, turn) for box in pictures + added.drawn], upright_box(page.get_bbox(), turn)
    ):
        found, turned = _recognised(page, region, turn, words + struck, place, gaps)
        (apart.append if turned else words.extend)(found)
    yield from layout.blocks(with_tables(words, *rules_of(drawn.strokes, turn)), place)
    for others in apart:
        yield from layout.blocks(others, place)
    yield Block(" ".join(word.text for word in shown.get(SLANTED, ())), place)
    yield from (Block(note, place) for note in added.notes)


def _note_lost_signs(words: list[Piece], place: str, gaps: Gaps) -> None:
    """An unknown bullet or ligature withholds nothing. A whole word lost inside a line may be a figure or its sign."""
    for before, word in zip([None, *words], words, strict=False):
        if UNREADABLE in word.text:
            inside = before is not None and abs(before.top - word.top) < word.height / 2
            lost = word.text == UNREADABLE and (inside or word.right - word.left > word.height)
            (gaps.unread if lost else gaps.skipped).append(f"{place} has characters of no known meaning")


def _entry(text: str, box: Box) -> Piece:
    """A field is taller than its first line, and wider than its words."""
    left, top, right, bottom = box
    middle = min((top + bottom) / 2, top + 10)
    return Piece(
        " ".join(text.split()), left, middle - 6, min(right, left + 6 * len(text)), middle + 6, reach=MAYBE_SPACE
    )


def _regions(pictures: list[Box], page: Box) -> list[Box]:
    """Pictures that touch are one, since scanners cut a page into strips and layers."""
    regions: list[Box] = []
    for box in pictures:
        near = [
            other
            for other in regions
            if overlap((box[0] - 12, box[2] + 12), (other[0], other[2]))
            and overlap((box[1] - 12, box[3] + 12), (other[1], other[3]))
        ]
        near = regions if len(regions) > _MOST_REGIONS else near
        lefts, tops, rights, bottoms = zip(box, *near, strict=True)
        regions = [other for other in regions if other not in near] + [
            (min(lefts), min(tops), max(rights), max(bottoms))
        ]
    shown = (
        (max(box[0], page[0]), max(box[1], page[1]), min(box[2], page[2]), min(box[3], page[3])) for box in regions
    )
    return [box for box in shown if min(box[2] - box[0], box[3] - box[1]) >= SMALLEST]


def _recognised(
    page: Any, region: Box, turn: int, typed: list[Piece], place: str, gaps: Gaps
) -> tuple[list[Piece], bool]:
    """The words in a region that are not typed there, and whether they stand at another turn."""
    from encevra.documents.pages.recognition import is_blank, recognise

    left, top, right, bottom = region
    whole = upright_box(page.get_bbox(), turn)
    page.set_rotation(-turn % 4 * 90)
    scale = min(_PIXELS_A_POINT, _MOST_PIXELS / max(right - left, bottom - top))
    crop = left - whole[0], whole[3] - bottom, whole[2] - right, top - whole[1]
    image = page.render(scale, crop=crop, may_draw_forms=False, draw_annots=not page.formenv).to_pil()
    if is_blank(image):
        return [], False
    found, turned = recognise(image)
    scan = len(typed) < 10 and (right - left) * (bottom - top) > 0.5 * page.get_width() * page.get_height()
    note_doubts(found, place if scan else f"a picture on {place}", gaps, scan)
    if not found:
        return [Piece(PICTURE, left, top, right, top + 1)], True
    words = [
        word._replace(
            left=left + word.left / scale,
            top=top + word.top / scale,
            right=left + word.right / scale,
            bottom=top + word.bottom / scale,
        )
        for word in found
    ]
    return [word for word in words if turned or not any(_covers(other, word) for other in typed)], turned


def _covers(typed: Piece, word: Piece) -> bool:
    return typed.top < word.middle < typed.bottom and typed.left < (word.left + word.right) / 2 < typed.right
