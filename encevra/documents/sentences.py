"""Splitting a source into sentences, list items, table rows and headings, by their form and never by their words."""

import re
from collections.abc import Iterator

from encevra.documents.lists import MARKER
from encevra.documents.sources import Source, Span

_WRAPPED_LINE = 55
_LONGEST_TITLE = 80
_LONGEST_ROW = 600
_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_FIELD = re.compile(
    r"""["']?[^\W\d][\w./()#'-]*(?: [\w./()#'-]+){0,4}["']?(?::| ?=) ?\S|\[\w[^\]\n]*\]$|\d{4}-\d\d-\d\d"""
)
_NAMED_ROW = re.compile(r"[^:;.\n]{1,80}: [^;\n]*; [^:;\n]{1,80}: ")
_END = re.compile(r"""[.!?]["'”’)\]*]{0,3}(?=\s+["'“‘(\[*$€£]{0,3}([^\W_]))|[。！？]["”’」）]?""")


def words_in(text: str) -> list[str]:
    """Its runs of letters and digits."""
    return "".join(character if character.isalnum() else " " for character in text).split()


def is_heading(text: str, opens: bool = False) -> bool:
    """Marked or numbered as a heading, or the title that `opens` a source. In doubt it is a sentence, and gets read."""
    text = text.strip()
    if "\n" in text or text.startswith("#"):
        return "\n" not in text and text.lstrip("#")[:1].isspace()
    if len(text) > _LONGEST_TITLE or not text[-1:].isalnum() or not text[0].isupper():
        return False
    kind, number, *title = [*text.split(), ""]
    if kind.isalpha() and _is_numeral(number) and (kind.isupper() or number[-1] in ".:"):
        return all(word[0].isupper() for word in title if len(word) > 3) and not any(map(str.isdigit, "".join(title)))
    return opens and len(title) < 6 and all(character.isalpha() or character in " -&'’" for character in text)


def _is_numeral(word: str) -> bool:
    bare = word.rstrip(".:")
    return bool(bare) and (not bare.strip("IVX") or all(part.isdigit() and len(part) < 3 for part in bare.split(".")))


def sentences(source: Source, span: Span | None = None) -> tuple[Span, ...]:
    low, high = (max(span.start, 0), span.end) if span else (0, len(source.text))
    return tuple(Span(source=source.id, start=start, end=end) for start, end in boundaries(source.text, low, high))


def boundaries(text: str, low: int, high: int) -> Iterator[tuple[int, int]]:
    for start, end in _blocks(text, low, high):
        if end - start > _LONGEST_ROW or not _stands_alone(text[start:end]):
            marker = MARKER.match(text, start, end)
            for stop in _END.finditer(text, marker.end() if marker else start, end):
                before, following = text[max(start, stop.start() - 24) : stop.start()], stop[1] or ""
                if not following.islower() and (stop[0][0] != "." or _ends_sentence(before, following)):
                    yield start, stop.end()
                    start = stop.end()
                    while start < end and text[start].isspace():
                        start += 1
        if start < end:
            yield start, end


def _ends_sentence(before: str, following: str) -> bool:
    """Not after an initial, "e.g.", "Dr.", "No." before a number, or the "Section 2." that opens a heading."""
    *earlier, word = [part.lstrip("(\"'“") for part in before.split()] or [""]
    if not word.replace(".", "").isalpha() or word.isupper():
        opens = len(earlier) == 1 and earlier[0][:1].isupper() and _is_numeral(word)
        return not opens and not (word.isupper() and all(len(part) == 1 for part in word.split(".")))
    dotted = "." in word and all(len(part) < 3 for part in word.split("."))
    contracted = word.isascii() and len(word) < 4 and not set(word.lower()) & set("aeiouy")
    return not (dotted or contracted or (following.isdigit() and len(word) < (5 if word.istitle() else 4)))


def _stands_alone(line: str) -> bool:
    return line.startswith(("#", "|")) or bool(_NAMED_ROW.match(line))


def _blocks(text: str, low: int, high: int) -> Iterator[tuple[int, int]]:
    """Lines, joined where a paragraph was merely wrapped."""
    start, end, first, previous = low, low, "", ""
    for line in _LINE.finditer(text, low, high):
        gap = text[end : line.start()]
        if not previous or gap.count("\n") > 1 or not _continues(first, previous, line[0], gap.endswith("\n")):
            if previous:
                yield start, end
            start, first = line.start(), line[0]
        end, previous = line.end(), line[0]
    if previous:
        yield start, end


def _continues(first: str, previous: str, line: str, at_margin: bool) -> bool:
    """Whether a line belongs to the block that `first` opened and that has come as far as `previous`."""
    if _stands_alone(previous) or _stands_alone(line):
        return False
    if marker := MARKER.match(line):
        # "thirty\n(30) days" and "at least\n18. Then" only look like list items: they follow no item before them.
        number, own = _count(marker), _count(MARKER.match(first))
        return previous[-1].islower() and number > (9 if MARKER.match(first) else 2) and number != own + 1
    # A short word in lower case is seldom the last of a line that is complete.
    hanging = (last := previous.rpartition(" ")[2]).isalpha() and last.islower() and len(last) < 4
    if _FIELD.match(line):
        return line[0].islower() and len(previous) >= _WRAPPED_LINE and not _FIELD.match(previous)
    if hanging or (line[0] in "$€£(0123456789" and previous[-1].islower() and not _FIELD.match(previous)):
        return True
    if at_margin and line[0].isupper() and MARKER.match(previous) and not previous[0].isdigit():
        return False  # A capital at the margin, under a list item, opens a paragraph.
    return line[0].islower() or previous.endswith(",") or (len(previous) >= _WRAPPED_LINE and not is_heading(previous))


def _count(marker: re.Match[str] | None) -> int:
    digits = marker[0].strip().strip("().") if marker else ""
    return int(digits) if digits.isdecimal() else 0
