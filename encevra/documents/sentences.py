"""Splitting a source into sentences, list items, table rows and headings."""

import re
from collections.abc import Iterator

from encevra.documents.sources import Source, Span

_WRAPPED_LINE = 55
_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_MARKER = re.compile(
    r"(?:[-*+•◦▪‣–·]|\[[ xX]\]|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{1,5})\)|(?:\d{1,3}\.)+|[a-zA-Z]\.|[ivxIVX]{1,5}\."
    r"|\d{1,3}(?:\.\d{1,3})+(?=\s+[A-Z]))\s+"
)
_FIELD = re.compile(
    r"""["']?[^\W\d][\w./()#'-]*(?: [\w./()#'-]+){0,4}["']?(?::| ?=) ?\S|\[\w[^\]\n]*\]$|\d{4}-\d\d-\d\d"""
)
_ROW = re.compile(r"\||[^:;.\n]{1,80}: [^;\n]*; [^:;\n]{1,80}: ")
_END = re.compile(r"""[.!?]["'”’)\]*]{0,3}(?=\s+["'“‘(\[*$€£]{0,3}([^\W_]))|[。！？]["”’」）]?""")
_ABBREVIATION = re.compile(
    r"(?:\b(?:mrs?|ms|dr|prof|st|vs?|cf|approx|incl|excl|dept|e\.g|i\.e|(?-i:[A-Z]\.[A-Z]))"
    r"|(?:^|\b(?-i:[A-Z])\w*\.?\s)(?<!exhibit\s)(?<!schedule\s)(?<!annex\s)(?<!plan\s)(?<!class\s)(?<!part\s)(?<!appendix\s)(?-i:[A-Z]))$",
    re.IGNORECASE,
)
_BEFORE_NUMBER = re.compile(
    r"\b(?:nos?|sec|art|para|pp?|fig|ref|rs|max|min|ca?|jan|feb|mar|apr|ju[nl]|aug|sept?|oct|nov|dec)$", re.IGNORECASE
)
_NUMBERED_TITLE = re.compile(
    r"(?:section|article|clause|part|schedule|exhibit|annex|chapter) [\dIVXA-Z.]+", re.IGNORECASE
)
_STATES_SOMETHING = re.compile(
    r"\b(?:must|shall|may|can|cannot|will|is|are|was|were|has|have|not?|only|if|unless|except|needs?|requires?|\w{2,}ed"
    r"|paid|void|over|under)\b|[$€£%]|\d|: ",
    re.IGNORECASE,
)
_UNFINISHED = re.compile(r"\b(?:the|an?|of|to|than|least|most|over|under|above|below|by|within|not)$")
_KIND_OF_DOCUMENT = re.compile(r"\b(?:policy|rules|agreement|terms|procedure|guidelines|handbook)$")


def is_heading(text: str) -> bool:
    """Marked as a heading, or a short title that states nothing. In doubt it is a sentence, so that it gets read."""
    text = text.strip()
    if re.match(r"#{1,6}\s", text):
        return "\n" not in text
    if len(text) > 80 or "\n" in text or not text[-1:].isalnum():
        return False
    if prefix := _NUMBERED_TITLE.match(text) or (text.isupper() and _MARKER.match(text)):
        text = text[prefix.end() :].strip(" .:-–—") or "Title"
    if _MARKER.match(text) or _STATES_SOMETHING.search(text) or not text[0].isupper():
        return False
    return all(word[0].isupper() for word in text.split() if len(word) > 3) or bool(_KIND_OF_DOCUMENT.search(text))


def sentences(source: Source, span: Span | None = None) -> tuple[Span, ...]:
    low, high = (max(span.start, 0), span.end) if span else (0, len(source.text))
    return tuple(Span(source=source.id, start=start, end=end) for start, end in boundaries(source.text, low, high))


def boundaries(text: str, low: int, high: int) -> Iterator[tuple[int, int]]:
    for start, end in _blocks(text, low, high):
        if not _stands_alone(text[start:end]):
            marker = _MARKER.match(text, start, end)
            for stop in _END.finditer(text, marker.end() if marker else start, end):
                if _ends_sentence(text[max(start, stop.start() - 24) : stop.start()], stop[1] or ""):
                    yield start, stop.end()
                    start = stop.end()
                    while start < end and text[start].isspace():
                        start += 1
        if start < end:
            yield start, end


def _ends_sentence(before: str, following: str) -> bool:
    if following.islower() or _ABBREVIATION.search(before) or _NUMBERED_TITLE.fullmatch(before):
        return False
    return not (following.isdigit() and _BEFORE_NUMBER.search(before))


def _stands_alone(line: str) -> bool:
    return bool(_ROW.match(line)) or line.startswith("#")


def _blocks(text: str, low: int, high: int) -> Iterator[tuple[int, int]]:
    """Lines, joined where a paragraph was merely wrapped."""
    start, previous = low, None
    for line in _LINE.finditer(text, low, high):
        if previous is None:
            start = line.start()
        elif text.count("\n", previous.end(), line.start()) > 1 or _ends_block(text, previous, line):
            yield start, previous.end()
            start = line.start()
        previous = line
    if previous:
        yield start, previous.end()


def _ends_block(text: str, previous: re.Match[str], line: re.Match[str]) -> bool:
    """A capital at the margin, under a list item, opens a paragraph."""
    after_list = _MARKER.match(previous[0]) and not previous[0][0].isdigit() and line[0][0].isupper()
    at_margin = text[line.start() - 1] == "\n" and not _UNFINISHED.search(previous[0][-8:])
    return bool(after_list and at_margin) or not _continues(previous[0], line[0])


def _continues(previous: str, line: str) -> bool:
    if _stands_alone(previous) or _stands_alone(line):
        return False
    unfinished = _UNFINISHED.search(previous[-8:])
    if _MARKER.match(line):
        # "thirty\n(30) days" and "at least\n18. Then" only look like list items.
        return bool(re.match(r"\(?\d", line) and (unfinished or re.search(r"(?:ty|teen|five|ten)$", previous[-4:])))
    if unfinished:
        return True
    if _FIELD.match(line):
        return line[0].islower() and len(previous) >= _WRAPPED_LINE and not _FIELD.match(previous)
    return line[0].islower() or previous.endswith(",") or (len(previous) >= _WRAPPED_LINE and not is_heading(previous))
