"""Finding a quote in its source. Layout is forgiven; wording is not."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import accumulate, chain, islice

from encevra.documents.grids import LEFT, UP, GridRow, grids_in, headings_above, row_line
from encevra.documents.sources import UNSPACED, Citation, Source, Span
from encevra.logic.scope import Quote

_BLOCK = 64
# Repetitive text can offer a near miss at every position; giving up keeps the time linear, and only ever refuses.
_MAX_COMPARED = 2_000_000
MOST_PLACES = 8
_LAYOUT = f"*|\\{LEFT}{UP}"
_PUNCTUATION = dict.fromkeys("‘’‚‛′`´", "'") | dict.fromkeys("“”„‟″«»「」", '"') | {"−": "-", "。": ".", "、": ","}


class _Plain(dict[int, str]):
    """A `str.translate` table that takes the typography out of each character and deletes those in `drop`."""

    def __init__(self, drop: str = "") -> None:
        self.drop = drop

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        if character.isspace() or character in _LAYOUT:
            plain = " "
        elif category in ("Pd", "Cf"):
            plain = "-" if category == "Pd" else ""
        elif category == "No":  # 10² is not 102.
            plain = character
        else:
            plain = _PUNCTUATION.get(character) or unicodedata.normalize("NFKD", character).casefold()
        self[code] = "".join(part for part in plain if part not in self.drop)
        return self[code]


_PLAIN, _SKELETON = _Plain(), _Plain(drop=" -")
_WORD = rf"(?:[^\W_{UNSPACED}]|[\u0300-\u036f])"
_LETTER = rf"[^\W\d_{UNSPACED}]"
_HYPHEN = "[-\u2010\u2011\u00ad]"
_NUMERAL = "[\\d〇零一二两三四五六七八九十百千万亿]"
_BROKEN_WORD = re.compile(rf"(?<={_LETTER}){_HYPHEN}[ \t]*\r?\n\s*(?={_LETTER})")
_IDLE_SPACE = re.compile(rf"(?<=[{UNSPACED}]) | (?=[{UNSPACED}])")
_GAP = re.compile(r"([ -]*)([^ -])")
_SPACE_MATTERS = re.compile(rf"{_WORD}{_WORD}|[.,]\d")
_BEFORE_CUT, _AFTER_CUT = 12, 12
_CUTS = re.compile(
    "|".join(
        f"(?:{before})\0(?:{after})"
        for before, after in (
            (_WORD, rf"{_WORD}|{_HYPHEN}(?: *\r?\n\s*)?{_WORD}|['’]t\b"),
            (rf"{_WORD}{_HYPHEN}(?: *\r?\n\s*)?|n['’]", _WORD),
            (r"\d", r"[.,:/'’]\d|[ \u00a0\u2009\u202f]\d{3}(?!\d)|\s?(?:%|thousand|[mb]illion|trillion)"),
            (r"\d[.,:/'’]|(?<![\w.])\.", r"\d"),
            (r"(?<![\d.,/-])\d{1,3}[ \u00a0\u2009\u202f]", r"\d{3}(?!\d)"),
            (r"(?<![\w-])[-−–][$€£¥]?", r"[$€£¥]?\d"),
            (_NUMERAL, _NUMERAL),
            ("[不未非无没無沒]", f"[{UNSPACED}]"),
        )
    ),
    re.IGNORECASE,
)
_SIGN = re.compile(r"-[$€£¥]?\.?\d")


def fold(text: str) -> str:
    """Text with its layout taken out, for telling whether two passages say the same words."""
    plain = " ".join(_BROKEN_WORD.sub("", text).translate(_PLAIN).split())
    return unicodedata.normalize("NFC", _IDLE_SPACE.sub("", plain))


def cite(quote: Quote, sources: Mapping[str, Source], shown: Iterable[Span] | None = None) -> Citation | None:
    """The first place where the quote stands, in the source that it names and within the text shown."""
    return next(_citations(quote, sources, shown), None)


def cite_all(quote: Quote, sources: Mapping[str, Source], shown: Iterable[Span] | None = None) -> list[Citation]:
    """Every such place, in order, up to `MOST_PLACES`."""
    return list(islice(_citations(quote, sources, shown), MOST_PLACES))


def _citations(quote: Quote, sources: Mapping[str, Source], shown: Iterable[Span] | None) -> Iterator[Citation]:
    if quote.source:
        candidates = [sources[quote.source]] if quote.source in sources else []
    else:
        candidates = [source for role in ("rule", "catalog") for source in sources.values() if source.role == role]
    spans: dict[str, list[Span]] = {}
    for span in shown or ():
        spans.setdefault(span.source, []).append(span)
    for source in candidates:
        stretches = [(0, len(source.text))] if shown is None else _stretches(source, spans.get(source.id, []))
        places = (place for low, high in stretches for place in _find(quote.text, source.text, low, high))
        first = next(places, None)
        for start, end in chain([first], places) if first else _down_columns(quote.text, source, stretches):
            text, location, headings = source.text[start:end], source.location(start), headings_above(source, start)
            yield Citation(source=source.id, start=start, end=end, text=text, location=location, headings=headings)


def _down_columns(quote: str, source: Source, stretches: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """On a page without drawn cells, words that wrap within a column lie in several rows.

    The citation is the whole stretch, with what stands beside them. Figures in adjacent rows are never one phrase.
    """
    for rows in (grid.rows for grid in grids_in(source) if "page " in source.location(grid.rows[0].start)):
        for column in range(max(len(row.cells) for row in rows)):
            cells = ["".join(row.cells[column : column + 1]) for row in rows]
            lines = [cell if any(map(str.isalpha, cell)) else "\x01" for cell in cells]
            starts, text = list(accumulate((len(line) + 1 for line in lines), initial=0)), "\n".join(lines)
            for low, high in _find(quote, text, 0, len(text)):
                top, bottom = bisect_right(starts, low) - 1, bisect_right(starts, high - 1) - 1
                start = _cell_start(rows[top], column) + low - starts[top]
                end = _cell_start(rows[bottom], column) + high - starts[bottom]
                wraps = not any(line[0].isupper() for line in lines[top + 1 : bottom + 1])
                if wraps and "\x01" not in text[low:high] and any(a <= start and end <= b for a, b in stretches):
                    yield start, end


def _cell_start(row: GridRow, column: int) -> int:
    return row.start + len(row_line(row.cells[:column])) + 1


def _stretches(source: Source, spans: list[Span]) -> list[tuple[int, int]]:
    """Spans that touch, or have only white space between them, are one stretch."""
    stretches: list[tuple[int, int]] = []
    for start, end in sorted((max(span.start, 0), min(span.end, len(source.text))) for span in spans):
        if stretches and not source.text[stretches[-1][1] : start].strip():
            stretches[-1] = (stretches[-1][0], max(end, stretches[-1][1]))
        elif start < end:
            stretches.append((start, end))
    return stretches


class _Skeleton:
    """A text without its spaces and dashes, and the way between its positions and the text's own."""

    def __init__(self, text: str) -> None:
        blocks = [text[start : start + _BLOCK].translate(_SKELETON) for start in range(0, len(text), _BLOCK)]
        self.text = text
        self.bones = "".join(blocks)
        self.starts = list(accumulate(map(len, blocks), initial=0))

    def position(self, offset: int) -> int:
        block = offset // _BLOCK
        return self.starts[block] + len(self.text[block * _BLOCK : offset].translate(_SKELETON))

    def offset(self, position: int) -> int:
        block = bisect_right(self.starts, position) - 1
        ends = _ends(self.text[block * _BLOCK : (block + 1) * _BLOCK])
        return block * _BLOCK + bisect_right(ends, position - self.starts[block])


@lru_cache(maxsize=256)
def _ends(block: str) -> list[int]:
    return list(accumulate(len(_SKELETON[ord(character)]) for character in block))


_skeleton = lru_cache(maxsize=256)(_Skeleton)


def _find(quote: str, text: str, low: int, high: int) -> Iterator[tuple[int, int]]:
    """Candidates have the quote's characters in order; the spaces and dashes between them are judged after."""
    wanted = quote.translate(_SKELETON)
    if not any(map(str.isalnum, wanted)):
        return
    signed = _SIGN.match(quote.translate(_PLAIN).lstrip()) is not None
    skeleton = _skeleton(text)
    position, limit = skeleton.position(low) - 1, skeleton.position(high)
    for _ in range(1 + _MAX_COMPARED // (len(wanted) + _BLOCK)):
        position = skeleton.bones.find(wanted, position + 1, limit)
        if position < 0:
            break
        start, end = skeleton.offset(position), skeleton.offset(position + len(wanted) - 1) + 1
        if signed:
            start -= 1
            if start < low or text[start].translate(_PLAIN) != "-":
                continue
        if not _cuts(text, start) and not _cuts(text, end) and _same_layout(quote, text[start:end]):
            yield start, end
            position += len(wanted) - 1


def _cuts(text: str, offset: int) -> bool:
    """Whether a quote that starts or ends here would split a word or a number, or lose its sign."""
    return _is_cut(f"{text[max(offset - _BEFORE_CUT, 0) : offset]}\0{text[offset : offset + _AFTER_CUT]}")


@lru_cache(maxsize=4096)
def _is_cut(around: str) -> bool:
    return bool(_CUTS.search(around))


def _same_layout(quote: str, passage: str) -> bool:
    if quote == passage:
        return True
    ours, theirs = (
        _GAP.findall(text.replace("\u00ad\n", "- ").translate(_PLAIN).rstrip(" -")) for text in (quote, passage)
    )
    return len(ours) == len(theirs) and all(
        gap == other or _same_gap(before, after, gap, other)
        for (_, before), (gap, after), (other, _) in zip(ours, islice(ours, 1, None), theirs[1:], strict=False)
    )


def _same_gap(before: str, after: str, *gaps: str) -> bool:
    if before.isalpha() and after.isalpha() and any(gap.startswith("- ") for gap in gaps):
        return True  # A hyphen at a line's end may or may not belong to the word.
    first, second = gaps
    if "-" in first and "-" in second:
        return before.isdigit() or not _SIGN.match(f"-{after}0") or first.endswith(" -") == second.endswith(" -")
    if "-" in first or "-" in second:
        return False
    return bool(first) == bool(second) or not _SPACE_MATTERS.match(before + after)
