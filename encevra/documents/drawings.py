"""The straight lines on a PDF page, which strike text through and rule tables."""

import ctypes
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import pypdfium2.raw as pdfium

_THIN = 2.5
Point = tuple[float, float]


class Rule(NamedTuple):
    """A level line at height `at`, or an upright one at that distance from the left."""

    at: float
    start: float
    end: float


class Drawing(NamedTuple):
    level: list[Rule]
    upright: list[Rule]
    pictured: float
    """The share of the page that pictures cover."""
    curves: int


def drawing(page: Any) -> Drawing:
    level, upright, area, curves = [], [], 0.0, 0
    for item in page.get_objects(filter=(pdfium.FPDF_PAGEOBJ_PATH, pdfium.FPDF_PAGEOBJ_IMAGE)):
        matrix, outer = item.get_matrix(), item.container
        while outer is not None:
            matrix, outer = matrix.multiply(outer.get_matrix()), outer.container
        if item.type == pdfium.FPDF_PAGEOBJ_IMAGE:
            boxes = [matrix.on_rect(0, 0, 1, 1)]
            area += abs(matrix.a * matrix.d - matrix.b * matrix.c)
        else:
            figures = list(_figures(item, matrix))
            curves += sum(len(points) > 8 for points in figures)
            boxes = [box for points in figures for box in _strokes(points, _is_outlined(item))]
        for left, bottom, right, top in boxes:
            if top - bottom <= _THIN < right - left:
                level.append(Rule((top + bottom) / 2, left, right))
            elif right - left <= _THIN < top - bottom:
                upright.append(Rule((left + right) / 2, bottom, top))
    width, height = page.get_size()
    return Drawing(_joined(level), _joined(upright), area / max(width * height, 1), curves)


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


def _strokes(points: list[Point], outlined: bool) -> Iterator[tuple[float, float, float, float]]:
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
