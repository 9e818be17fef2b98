"""The words in a picture, by RapidOCR with the models that its package ships."""

import hashlib
import math
import threading
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from statistics import median
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageOps

from encevra.documents.pages.pieces import Piece
from encevra.documents.sources import UNREADABLE

SURE_OF_LETTER, SURE_OF_DIGIT = 0.5, 0.8
SURE_OF_WORD = 0.85
_LONGEST_SIDE, _ENLARGED_BELOW, _BORDER = 2_200, 800, 16
_REMEMBERED = 64
_ONE_AT_A_TIME = threading.Lock()


class Recognised(NamedTuple):
    words: list[Piece]
    """In pixels of the picture, once it is upright. A doubtful or struck word is `UNREADABLE`."""
    turned: bool = False


_seen: dict[bytes, Recognised] = {}


def recognise(image: Image.Image) -> Recognised:
    """A logo on every page, or in every letter of a batch, is read once."""
    image = image.convert("RGB")
    key = hashlib.sha256(repr(image.size).encode() + image.tobytes()).digest()
    with _ONE_AT_A_TIME:
        _seen[key] = found = _seen.pop(key, None) or _recognise(image)
        if len(_seen) > _REMEMBERED:
            del _seen[next(iter(_seen))]
    return found


def is_blank(image: Image.Image) -> bool:
    return bool(np.ptp(np.asarray(image.convert("L").reduce(2))) < 48)


@cache
def _engine() -> Any:
    from rapidocr import RapidOCR

    settings = {"Global.log_level": "critical", "Global.use_vertical_padding": False, "Global.return_word_box": True}
    return RapidOCR(params=settings | {"Det.limit_type": "max", "Det.limit_side_len": 2 * _LONGEST_SIDE})


def _recognise(image: Image.Image) -> Recognised:
    if is_blank(image):
        return Recognised([])
    # A long receipt keeps its width: what is limited is the area.
    scale = 2 if max(image.size) < _ENLARGED_BELOW else min(1, _LONGEST_SIDE / math.sqrt(1.4 * math.prod(image.size)))
    scale = min(scale, 2 * (_LONGEST_SIDE - _BORDER) / max(image.size))
    sized = image.resize((math.ceil(image.width * scale), math.ceil(image.height * scale)), Image.Resampling.LANCZOS)
    pixels = np.asarray(ImageOps.expand(sized, _BORDER, tuple(map(int, np.asarray(sized)[0, 0]))))[:, :, ::-1]
    crops, boxes = _detect(pixels)
    turned = False
    if sum(height - width for width, height in map(_size, boxes) if max(width, height) > 2 * min(width, height)) > 0:
        turned, (crops, boxes) = True, _detect(pixels := np.rot90(pixels))
    if not crops:
        return Recognised([])
    longest = sorted(crops, key=lambda crop: -crop.shape[1])[:12]
    if sum(score if "180" in label else -score for label, score in _engine().cls_and_rotate(longest)[1].cls_res) > 0:
        turned, (crops, boxes) = True, _detect(np.rot90(pixels, 2))
    if not crops:
        return Recognised([])
    sizes = [_size(box) for box in boxes]
    # The library lays a tall box on its side, which a lone digit is not.
    crops = [
        np.rot90(crop, -1) if 1.5 <= int(h) / max(int(w), 1) < 3 else crop
        for crop, (w, h) in zip(crops, sizes, strict=True)
    ]
    result = _engine().recognize_txt(crops)
    slopes = [(box[1][1] - box[0][1]) / w for box, (w, h) in zip(boxes, sizes, strict=True) if w > 4 * h]
    slope = float(median(slopes)) if slopes else 0.0
    words = []
    for crop, box, (width, height), text, detail in zip(
        crops, boxes, sizes, result.txts, result.word_results, strict=True
    ):
        x, y = (float(value) for value in box.mean(axis=0))
        left, middle = x + slope * y - width / 2 - _BORDER, y - slope * x - _BORDER  # As if scanned straight.
        for index, (word, start, end) in enumerate(_words(text, detail, crop)):
            first, last = (left + start * width) / scale, (left + end * width) / scale
            top, bottom = (middle - 0.4 * height) / scale, (middle + 0.4 * height) / scale
            words.append(Piece(word, first, top, last, bottom, spaced=index > 0, recognised=True))
    return Recognised(words, turned)


def _detect(pixels: Any) -> tuple[list[Any], list[Any]]:
    from rapidocr.main import RapidOCRError

    try:
        crops, found = _engine().detect_and_crop(np.ascontiguousarray(pixels), {})
    except RapidOCRError:  # Its way of saying that there is no text.
        return [], []
    return crops, list(found.boxes)


def _size(box: Any) -> tuple[float, float]:
    return math.dist(box[0], box[1]), math.dist(box[0], box[3])


def _words(text: str, detail: Any, crop: Any) -> Iterator[tuple[str, float, float]]:
    """Each word of a line, with where it starts and ends as shares of the line."""
    if not text.strip():
        return
    centres = iter((column + 0.5) / detail.line_txt_len for columns in detail.word_cols for column in columns)
    half, struck = 0.2 * crop.shape[0] / crop.shape[1], _struck(crop)
    for blank, group in groupby(zip(text, detail.confs, strict=True), key=lambda pair: pair[0].isspace()):
        if blank:
            continue
        letters = list(group)
        places = [next(centres) for _ in letters]
        word = "".join(letter for letter, _ in letters)
        least = SURE_OF_DIGIT if any(map(str.isdigit, word)) else SURE_OF_LETTER
        scores = [score for _, score in letters]
        sure = min(scores) >= least and sum(scores) >= SURE_OF_WORD * len(scores)
        if not any(map(str.isalnum, word)):
            sure = min(scores) >= SURE_OF_LETTER
        elif any(start <= place <= end for start, end in struck for place in places):
            sure = False
        yield word if sure else UNREADABLE, places[0] - half, places[-1] + half


def _struck(crop: Any) -> list[tuple[float, float]]:
    """Where ink runs unbroken through the middle of a line for longer than any letter is wide."""
    grey = crop.mean(axis=2)
    height, width = grey.shape
    contrast = np.abs(grey - np.median(grey))
    ink = contrast > 0.4 * contrast.max()
    stretches = []
    for row in range(int(0.38 * height), int(0.6 * height)):
        edges = np.flatnonzero(np.diff(ink[row : row + 2].any(axis=0), prepend=False, append=False)).reshape(-1, 2)
        stretches += [(start / width, end / width) for start, end in edges if end - start > 1.1 * height]
    return stretches
