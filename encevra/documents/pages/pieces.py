"""Text with its place on an upright page. Distances run to the right and downwards."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from encevra.documents.grids import has_figure
from encevra.documents.lists import is_marker

Stretch = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""
# Gaps, in heights of the text. Justified lines stretch a typed space, so that one parts cells only when far wider.
_TOUCHING, _CELL_GAP, _SPACED_CELL_GAP, _INDENT = 0.1, 0.75, 1.4, 5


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
    spaced: bool = False
    """One typed space stands before it."""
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
        if first and word.middle - first.middle < _reach(first.height, word.height):
            lines[-1].append(word)
        else:
            lines.append([word])
    return [_phrases(sorted(line, key=lambda word: word.left)) for line in lines]


def _reach(one: float, other: float) -> float:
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
        return gap < _CELL_GAP or not has_figure(word.text)
    figures = last.text[-1].isdigit() and word.text[0].isdigit()  # Two columns, 10 and 250, must not read as 10 250.
    return gap < (_SPACED_CELL_GAP if word.spaced else _CELL_GAP) * (0.6 if figures else 1)


def _joined(run: list[Piece]) -> Piece:
    texts, last = [run[0].text], run[0]
    for word in run[1:]:
        touching = not word.spaced and abs(word.left - last.right) < _TOUCHING * word.height
        texts += "" if touching and not (last.text[-1].isdigit() and word.text[0].isdigit()) else " ", word.text
        last = word
    longest = max(run, key=lambda word: len(word.text))
    recognised = any(word.recognised for word in run)
    return longest._replace(text="".join(texts), left=run[0].left, right=last.right, recognised=recognised)
