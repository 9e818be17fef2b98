"""Sources, and which parts of them a model was shown."""

import operator
from bisect import bisect_right
from datetime import date
from typing import Literal

from pydantic import Field

from encevra.frozen import Frozen

Role = Literal["rule", "record", "catalog"]
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
"""For a character class: the scripts that put no spaces between words (Thai, Japanese, Chinese)."""
RECOGNISED, HISTORY = "text recognition", "quoted history"
"""In a mark's label: the text was read from a picture, or is an earlier message that an e-mail repeats."""
UNREADABLE = "[unreadable]"
"""In the text, in place of what could not be read for certain."""


class Mark(Frozen):
    """Where a page, row or sheet starts in a source's text."""

    offset: int
    label: str


class Source(Frozen):
    id: str
    title: str = ""
    text: str
    role: Role = "record"
    """A catalog entry is listed by title only; once read, it may serve as a rule or as a record."""
    rank: int = 0
    """The higher rank wins a disagreement."""
    effective: date | None = None
    direct: bool = False
    """A person's own answer about their situation, which settles a fact or a requirement either way."""
    marks: tuple[Mark, ...] = ()
    unreadable: str = ""
    """Why the file gave no text, or only part of it. Such a source never counts as read."""
    path: str = ""
    skipped: str = Field(default="", exclude_if=operator.not_)
    """What was not read and cannot bear on a case, such as a logo or an empty file. It withholds nothing."""

    def location(self, offset: int) -> str:
        """The page or row that holds this offset, where the format has them."""
        index = bisect_right(self.marks, offset, key=lambda mark: mark.offset)
        return self.marks[index - 1].label if index else ""


class Span(Frozen):
    source: str
    start: int
    end: int


class Citation(Span):
    """A verified quote, in the source's own words."""

    text: str
    location: str = ""
    headings: str = Field(default="", exclude_if=operator.not_)
    """For a quoted row, the lines that head its table. They are for display, and are no part of the quote."""


class Exposure(Frozen):
    shown: tuple[Span, ...] = ()
    searched: tuple[str, ...] = ()
    """The variables that the records not shown whole were searched for."""
    rules_searched: bool = False
    """Whether the rules not shown whole were searched for exceptions and amendments."""
