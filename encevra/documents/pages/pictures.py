"""Pictures, as files and inside documents: their text is recognised, and what is left unread is listed."""

import io
import sys
import time
import warnings
from collections.abc import Iterator

from encevra.documents.content import PICTURE, Block, Content, Gaps, assemble
from encevra.documents.pages.layout import Layout
from encevra.documents.pages.pieces import Piece
from encevra.documents.sources import UNREADABLE
from encevra.errors import InputError
from encevra.files import terminal_safe, unreadable_as

MAX_PICTURES = 1_000
SMALLEST = 10
"""In pixels or points. Anything thinner is a rule or a spacer."""
_PAGE_PIXELS = 1_000_000
_QUIET_SECONDS = 10


class Pace:
    """Says how far a long scan has come, on standard error."""

    def __init__(self, name: str, pages: int) -> None:
        self._name, self._pages, self._said = terminal_safe(name), pages, time.monotonic()

    def at(self, page: int) -> None:
        if time.monotonic() - self._said > _QUIET_SECONDS:
            print(f"{self._name}: reading page {page} of {self._pages}", file=sys.stderr, flush=True)
            self._said = time.monotonic()


def read_picture(data: bytes, name: str) -> Content:
    gaps = Gaps()
    with unreadable_as("a picture", name):
        return assemble(_frames(data, name, "", gaps), name, gaps)


def picture_blocks(data: bytes, name: str, gaps: Gaps, decoration: bool = False) -> list[Block]:
    """A picture inside a document. A `decoration`, as in a letterhead, withholds nothing if it cannot be opened."""
    gaps.pictures += 1
    if gaps.pictures > MAX_PICTURES:
        raise InputError(f"{name}: more than {MAX_PICTURES:,} pictures; split it")
    place = f"picture {gaps.pictures}"
    try:
        with unreadable_as("a picture", name):
            return list(_frames(data, name, place, gaps))
    except InputError:
        (gaps.skipped if decoration else gaps.unread).append(f"{place} cannot be opened; save the file as PDF")
        return [Block(f"{PICTURE} {UNREADABLE}")]


def _frames(data: bytes, name: str, place: str, gaps: Gaps) -> Iterator[Block]:
    from PIL import Image, ImageOps, ImageSequence

    from encevra.documents.pages.recognition import is_blank, recognise

    with warnings.catch_warnings(action="ignore"):
        file = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "TIFF", "BMP", "WEBP"))
    if min(file.size) < SMALLEST:
        return
    pages = getattr(file, "n_frames", 1) if file.format == "TIFF" else 1
    if pages > MAX_PICTURES:
        raise InputError(f"{name}: more than {MAX_PICTURES:,} pages; split it")
    layout, pace = Layout(), Pace(name, pages)
    for number, frame in zip(range(1, pages + 1), ImageSequence.Iterator(file), strict=False):
        pace.at(number)
        upright = ImageOps.exif_transpose(frame).convert("RGBA")
        image = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
        label = f"{place}, page {number}".lstrip(", ") if pages > 1 else place
        words = recognise(image).words
        scan = pages > 1 and image.width * image.height > _PAGE_PIXELS and not is_blank(image)
        note_doubts(words, label or "the picture", gaps, scan)
        if place or not words:
            yield Block(PICTURE)
        yield from layout.blocks(words, label)


def note_doubts(words: list[Piece], place: str, gaps: Gaps, scan: bool) -> None:
    """A logo, a signature or a smudge withholds nothing. A page that is largely illegible does."""
    doubtful = sum(word.text == UNREADABLE for word in words)
    if (scan and not words) or (doubtful > 3 and doubtful * 10 > len(words)):
        gaps.unread.append(f"{place} is too unclear for text recognition; give a sharper scan")
    elif doubtful:
        gaps.skipped.append(f"{place} has doubtful words, marked {UNREADABLE}")
    elif not words:
        gaps.skipped.append(f"no text was found in {place}")
