"""What a PDF page draws besides text: the lines that strike and rule, and its pictures."""

import ctypes
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

from encevra.documents.pages.pieces import Box, Rule

_THIN = 2.5
_ROUND = (13, 14, 17, 18)
"""The points of a bullet and of a box with round corners. Other curves may be letters drawn as outlines."""
Point = tuple[float, float]


class PageMarks(NamedTuple):
    """In the page's own coordinates."""

    strokes: list[Box]
    pictures: list[Box]
    curves: list[Box]


def upright_box(box: Box, turn: int) -> Box:
    """A box in the page's own coordinates, as seen when text turned clockwise by `turn` quarters is upright."""
    left, low, right, high = box
    if turn % 2:
        return (-high, -right, -low, -left) if turn == 1 else (low, left, high, right)
    return (-right, low, -left, high) if turn else (left, -high, right, -low)


def rules_of(strokes: list[Box], turn: int) -> tuple[list[Rule], list[Rule]]:
    """The level lines and the upright ones, each sorted."""
    level, upright = [], []
    for left, top, right, bottom in (upright_box(box, turn) for box in strokes):
        if bottom - top <= _THIN < right - left:
            level.append(Rule((top + bottom) / 2, left, right))
        elif right - left <= _THIN < bottom - top:
            upright.append(Rule((left + right) / 2, top, bottom))
    return _joined(level), _joined(upright)


def drawing(page: Any) -> PageMarks:
    found = PageMarks([], [], [])
    for item in page.get_objects(filter=(pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE)):
        matrix, outer = item.get_matrix(), item.container
        while outer is not None:
            matrix, outer = matrix.multiply(outer.get_matrix()), outer.container
        if item.type == pdfium.FPDF_PAGEOBJ_IMAGE:
            found.pictures.append(box := matrix.on_rect(0, 0, 1, 1))
            found.strokes.append(box)
            continue
        for points in _figures(item, matrix):
            found.strokes.extend(_strokes(points, _is_outlined(item)))
            found.curves.extend(_strokes(points, outlined=False) if 8 < len(points) not in _ROUND else ())
    return found


def _is_outlined(path: Any) -> bool:
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    pdfium.FPDFPath_GetDrawMode(path, fill, stroke)
    return bool(stroke.value)


def _figures(path: Any, matrix: Any) -> Iterator[list[Point]]:
    points: list[Point] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(pdfium.FPDFPath_CountSegments(path)):
        segment = pdfium.FPDFPath_GetPathSegment(path, index)
        if points and pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_MOVETO:
            yield points
            points = []
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        points.append(matrix.on_point(x.value, y.value))
    if points:
        yield points


def _strokes(points: list[Point], outlined: bool) -> Iterator[Box]:
    """The box around each side of an outline, or around the whole of a filled shape."""
    for part in pairwise(points) if outlined else [points]:
        xs, ys = zip(*part, strict=True)
        yield min(xs), min(ys), max(xs), max(ys)


def _joined(rules: list[Rule]) -> list[Rule]:
    """Writers draw one line in many pieces. The result is sorted."""
    joined: list[Rule] = []
    for rule in sorted(rule._replace(at=round(rule.at * 2) / 2) for rule in rules):
        if joined and joined[-1].at == rule.at and rule.start <= joined[-1].end + 1.5:
            joined[-1] = joined[-1]._replace(end=max(rule.end, joined[-1].end))
        else:
            joined.append(rule)
    return joined
