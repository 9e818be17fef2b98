"""What every format's reader returns."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from encevra.documents.sources import UNREADABLE, Mark
from encevra.errors import InputError

MAX_CHARACTERS = 20_000_000
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
"""For superscripts: a footnote mark after 500 must not make it 5001."""
PICTURE, COMMENT = "[picture]", "[comment]"
_LISTED = 5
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


@dataclass
class Gaps:
    """What a reader could not read, gathered as it goes."""

    unread: list[str] = field(default_factory=list)
    """It may bear on a case."""
    skipped: list[str] = field(default_factory=list)
    pictures: int = 0


def labelled(*places: str) -> str:
    return ", ".join(filter(None, places))


def assemble(blocks: Iterable[Block], name: str, gaps: Gaps | None = None, title: str = "") -> Content:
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
    gaps = gaps or Gaps()
    if not any(gaps.unread + gaps.skipped) and any(UNREADABLE in piece for piece in pieces):
        gaps.skipped.append(f"some signs are marked {UNREADABLE}")
    return Content("".join(pieces), tuple(marks), " ".join(title.split()), _listed(gaps.unread), _listed(gaps.skipped))


def _listed(gaps: list[str]) -> str:
    distinct = list(dict.fromkeys(filter(None, gaps)))
    return "; ".join(distinct[:_LISTED]) + (f"; and {len(distinct) - _LISTED} more" if distinct[_LISTED:] else "")


def blocks_of(content: Content, label: str) -> Iterator[Block]:
    """For a document inside another, under that label."""
    marks = [(0, ""), *((mark.offset, mark.label) for mark in content.marks), (len(content.text), "")]
    for (start, place), (end, _) in pairwise(marks):
        yield Block(content.text[start:end], labelled(label, place), start > 1 and content.text[start - 2] != "\n")
