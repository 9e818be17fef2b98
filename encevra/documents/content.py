"""What every format's reader returns."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from encevra.documents.sources import Mark
from encevra.errors import InputError

MAX_CHARACTERS = 20_000_000
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
"""For superscripts: a footnote mark after 500 must not make it 5001."""
_CAPTION = 200
_STRUCK_OR_COLOUR = re.compile(r".[\u0335\u0336]|\x1b\[[\d;]*[A-Za-z]")
_INVISIBLE = re.compile(
    "[\0-\x08\x0b\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff\ud800-\udfff\U000e0000-\U000e007f]"
)


class Block(NamedTuple):
    text: str
    label: str = ""
    """Its page or row."""
    runs_on: bool = False
    """It follows the block before with no empty line, as a list's items and a table's rows do."""


class Content(NamedTuple):
    text: str
    marks: tuple[Mark, ...] = ()
    title: str = ""
    unreadable: str = ""
    skipped: str = ""


def labelled(*places: str) -> str:
    return ", ".join(filter(None, places))


def assemble(blocks: Iterable[Block], name: str, title: str = "", unreadable: str = "") -> Content:
    pieces: list[str] = []
    marks: list[Mark] = []
    size = 0
    for block in blocks:
        text = _INVISIBLE.sub("", _STRUCK_OR_COLOUR.sub("", block.text)).strip("\n").rstrip()
        if not text:
            continue
        gap = "" if not pieces else "\n" if block.runs_on else "\n\n"
        if block.label != (marks[-1].label if marks else ""):
            marks.append(Mark(offset=size + len(gap), label=block.label))
        pieces += gap, text
        if (size := size + len(gap) + len(text)) > MAX_CHARACTERS:
            raise InputError(f"{name}: more than {MAX_CHARACTERS:,} characters of text; split it")
    return Content("".join(pieces), tuple(marks), " ".join(title.split()), unreadable)


def with_pictures(content: Content, pictures: int, page_sized: int) -> Content:
    """Pictures the size of a page, or with no more than a caption around them, are taken to hold the document."""
    unread = pictures if sum(map(str.isalpha, content.text[:10_000])) < _CAPTION and pictures > 1 else page_sized
    if not unread:
        return content
    return content._replace(unreadable=f"{unread} of its pictures may be scanned pages; run text recognition on it")
