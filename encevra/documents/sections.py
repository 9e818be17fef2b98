"""A long document as whole sections, told by its headings and numbering. A list is never parted from its lead-in."""

import re
from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import pairwise

from encevra.documents.sources import Source, Span

LONGEST = 12_000
"""A stretch with no headings is cut near this length, between paragraphs."""

_LINE = re.compile(r"^[^\S\n]*(\S[^\n]*)", re.MULTILINE)
# A Markdown heading; or a number, after at most one word such as "Section", that is followed by a point or a title.
_OPENING = re.compile(
    r"#{1,6} |(?:[^\W\d]+\.? |§ ?)?(?P<number>\d{1,3}(?:\.\d{1,3})*|[IVXL]{1,6})(?:[.:]|\s+[^\Wa-z\d]|$)"
)
_ITEM = re.compile(r"[-*•|]|\(?\w{1,4}\)|\w{1,3}\. ")


def sections(source: Source, touching: Span | None = None) -> tuple[Span, ...]:
    cuts = [0, *_cuts(source.text), len(source.text)]
    if touching:
        cuts = cuts[max(bisect_right(cuts, touching.start) - 1, 0) : bisect_left(cuts, touching.end) + 1]
    return tuple(Span(source=source.id, start=start, end=end) for start, end in pairwise(cuts) if start < end)


def number_of(text: str) -> str:
    """That by which other sections refer to this one, if it has any."""
    opening = _OPENING.match(text.lstrip("# \n"))
    return (opening and opening["number"]) or ""


@lru_cache(maxsize=16)
def _cuts(text: str) -> list[int]:
    cuts, previous, previous_end, lines = [0], "", 0, 0
    led: tuple[str, ...] | None = None
    """The numbering of the list that a colon has opened."""
    for match in _LINE.finditer(text):
        line, opening = match[1].rstrip(), _OPENING.match(match[1])
        form = _form(opening) if opening else None
        if previous.endswith(":"):
            led = form
        runs_on = previous.endswith((":", ";", ",")) or (form is not None and form == led)
        paragraph = text.count("\n", previous_end, match.start()) > 1 or previous.endswith(".")
        heading = line.startswith("#") or (line.isupper() and len(line) < 100 and not _ITEM.match(line))
        overlong = match.start() - cuts[-1] > LONGEST and not _ITEM.match(line)
        opens = line.startswith("#") or (paragraph and not runs_on and (opening or heading or overlong))
        # A heading alone is no section: it stays with what it heads.
        if opens and (lines > 1 or len(previous) > 100 or previous.endswith(".")):
            cuts.append(match.start())
            lines, led = 0, None
        previous, previous_end, lines = line, match.end(), lines + 1
    return cuts[1:]


def _form(opening: re.Match[str]) -> tuple[str, ...]:
    """The word before a number, and the number's parents: the same for each item of one list."""
    before = opening[0][: opening.start("number")] if opening["number"] else "#"
    return (before.casefold(), *(opening["number"] or "").split(".")[:-1])
