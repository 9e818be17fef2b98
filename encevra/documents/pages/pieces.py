"""Text with its place on an upright page. Distances run to the right and downwards."""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from encevra.documents.grids import has_figure
from encevra.documents.lists import is_marker

Stretch = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
NO_SPACE, MAYBE_SPACE, TYPED_SPACE = 0.45, 0.75, 1.2
"""The widest gap between two words of one phrase, in heights of the text, by what the file shows to be there."""
_TOUCHING, _INDENT = 0.1, 5


class Rule(NamedTuple):
    """A level line at the depth `at`, or an upright one at that distance from the left."""

    at: float
    start: float
    end: float


class Cells(NamedTuple):
    rows: list[list[str]]
    columns: list[Stretch]


class Piece(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float
    reach: float = NO_SPACE
    """How far behind it a word of the same phrase may end."""
    recognised: bool = False
    table: Cells | None = None
    """A ruled table stands in the page's order as one piece."""

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2

    @property
    def stretch(self) -> Stretch:
        return self.left, self.right


def overlap(one: Stretch, other: Stretch) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def crosses(rules: list[Rule], low: float, high: float, along: float) -> bool:
    """Whether one of these sorted rules lies between `low` and `high`, at the point `along` its length."""
    near = rules[bisect_left(rules, (low,)) : bisect_left(rules, (high,))]
    return bool(near) and any(rule.start <= along <= rule.end for rule in near)


def lines_of(words: Iterable[Piece]) -> list[list[Piece]]:
    """From the top down, each as its phrases: the runs of words between wide gaps."""
    lines: list[list[Piece]] = []
    for word in sorted(words, key=lambda word: word.middle):
        first = lines[-1][0] if lines else None
        if first and word.middle - first.middle < _leeway(first.height, word.height):
            lines[-1].append(word)
        else:
            lines.append([word])
    return [_phrases(sorted(line, key=lambda word: word.left)) for line in lines]


def _leeway(one: float, other: float) -> float:
    """Small raised letters belong to their line, and a watermark gathers no lines."""
    return min(0.5 * max(one, other), 0.8 * min(one, other))


def _phrases(words: list[Piece]) -> list[Piece]:
    runs = [words[:1]]
    for word in words[1:]:
        last = runs[-1][-1]
        if word.text == last.text and abs(word.left - last.left) < _TOUCHING * word.height:
            continue  # Drawn twice, to look bold.
        if last.table or word.table or not _joins(runs[-1], word, opens=len(runs) == 1):
            runs.append([])
        runs[-1].append(word)
    return [_joined(run) for run in runs]


def _joins(run: list[Piece], word: Piece, opens: bool) -> bool:
    last = run[-1]
    gap = (word.left - last.right) / max(last.height, word.height, 1)
    if len(run) == 1 and last.text in ("$", "€", "£", "¥") and has_figure(word.text):
        return True
    if len(run) == 1 and gap < _INDENT and (opens or last.text[0] not in "-–[") and is_marker(last.text):
        return gap < word.reach or not has_figure(word.text)
    if last.text in ("[x]", "[ ]") and len(run) == 1:
        return gap < 1
    figures = last.text[-1].isdigit() and word.text[0].isdigit()  # Two columns, 10 and 250, must not read as 10 250.
    return gap < (min(word.reach, 0.6 * MAYBE_SPACE) if figures and word.reach != TYPED_SPACE else word.reach)


def _runs_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def _joined(run: list[Piece]) -> Piece:
    texts, last = [run[0].text], run[0]
    for word in run[1:]:
        touching = word.reach == NO_SPACE and abs(word.left - last.right) < _TOUCHING * word.height
        texts += "" if touching and not (last.text[-1].isdigit() and word.text[0].isdigit()) else " ", word.text
        last = word
    if any(map(_runs_left, texts)):
        parts = [
            (leftward, [word.text for word in words])
            for leftward, words in groupby(run, lambda word: _runs_left(word.text))
        ]
        texts = [" ".join(text for leftward, words in reversed(parts) for text in (words[::-1] if leftward else words))]
    longest = max(run, key=lambda word: len(word.text))
    recognised = any(word.recognised for word in run)
    return longest._replace(text="".join(texts), left=run[0].left, right=last.right, recognised=recognised)
