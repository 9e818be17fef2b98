"""The words in a picture, by RapidOCR with the models that its package ships."""

import hashlib
import math
import re
import threading
from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from PIL import Image, ImageOps

from encevra.documents.pages.pieces import MAYBE_SPACE, NO_SPACE, Piece, Stretch, overlap
from encevra.documents.sources import UNREADABLE

SURE_OF_LETTER, SURE_OF_DIGIT = 0.5, 0.9
SURE_OF_WORD = 0.85
_LONGEST_SIDE, _ENLARGED_BELOW, _BORDER = 2_200, 800, 16
_LEGIBLE = 13
"""The height of a line, in pixels, below which a point or a comma can vanish."""
_MISGROUPED = re.compile(r"\d,\d\d?\.\d|\d([.,])\d{3}\1\d\d?\b")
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
    paper = tuple(int(shade) for shade in np.median(np.asarray(sized)[::8, ::8], axis=(0, 1)))
    sized = ImageOps.expand(sized, _BORDER, paper)
    if skew := _skew(sized):
        sized = sized.rotate(skew, Image.Resampling.BICUBIC, fillcolor=paper)
    pixels = np.asarray(sized)[:, :, ::-1]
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
    words = []
    for crop, box, (width, height), text, detail in zip(
        crops, boxes, sizes, result.txts, result.word_results, strict=True
    ):
        x, y = (float(value) for value in box.mean(axis=0))
        left, middle = x - width / 2 - _BORDER, y - _BORDER
        for index, (word, start, end) in enumerate(_words(text, detail, crop, height / scale >= _LEGIBLE)):
            first, last = (left + start * height) / scale, (left + end * height) / scale
            top, bottom = (middle - 0.4 * height) / scale, (middle + 0.4 * height) / scale
            words.append(Piece(word, first, top, last, bottom, MAYBE_SPACE if index else NO_SPACE, recognised=True))
    return Recognised(words, turned)


def _skew(image: Image.Image) -> float:
    """The turn in degrees at which the ink falls most into lines. Askew, a figure would land in the row above."""
    grey = np.asarray(image.convert("L").reduce(2), dtype=float)
    ys, xs = np.nonzero(np.abs(grey - np.median(grey)) > 60)
    ys, xs = (places[:: 1 + len(places) // 50_000] for places in (ys, xs))

    def order(degrees: float) -> int:
        slope, margin = math.tan(math.radians(degrees)), sum(grey.shape)
        profiles = (np.bincount((along + margin + 0.5).astype(int)) for along in (ys - slope * xs, xs + slope * ys))
        return sum(int((profile**2).sum()) for profile in profiles)

    return max(sorted((step / 5 for step in range(-30, 31)), key=abs), key=order) if len(ys) else 0.0


def _detect(pixels: Any) -> tuple[list[Any], list[Any]]:
    from rapidocr.main import RapidOCRError

    try:
        crops, found = _engine().detect_and_crop(np.ascontiguousarray(pixels), {})
    except RapidOCRError:  # Its way of saying that there is no text.
        return [], []
    return crops, list(found.boxes)


def _size(box: Any) -> tuple[float, float]:
    return math.dist(box[0], box[1]), math.dist(box[0], box[3])


def _words(text: str, detail: Any, crop: Any, legible: bool) -> Iterator[tuple[str, float, float]]:
    """Each word of a line, with where it starts and ends in heights of the line."""
    if not text.strip():
        return
    step = crop.shape[1] / crop.shape[0] / detail.line_txt_len
    centres = iter((column + 0.5) * step for columns in detail.word_cols for column in columns)
    struck, smudged = _flaws(crop)
    for blank, group in groupby(zip(text, detail.confs, strict=True), key=lambda pair: pair[0].isspace()):
        if blank:
            continue
        letters, scores = zip(*group, strict=True)
        word, places = "".join(letters), [next(centres) for _ in letters]
        start, end = places[0] - 0.2, places[-1] + 0.2
        sure = min(scores) >= SURE_OF_LETTER
        if any(map(str.isalnum, word)):
            sure &= fmean(scores) >= SURE_OF_WORD and not any(
                overlap((places[0], places[-1] + 0.01), bar) for bar in struck
            )
        if any(map(str.isdigit, word)):
            # The model is as sure of a figure with a digit left out as of a whole one, so the ink is checked too.
            sure &= (
                legible and min(scores) >= SURE_OF_DIGIT and not _skips(word, places) and not _MISGROUPED.search(word)
            )
            sure &= not any(overlap((start - 0.3, end + 0.3), smudge) for smudge in smudged)
        yield word if sure else UNREADABLE, start, end


def _skips(word: str, places: list[float]) -> bool:
    """Whether two neighbours in a figure stand so far apart that something lay between them."""
    steps = [(one + other, to - at) for (one, at), (other, to) in pairwise(zip(word, places, strict=True))]
    pitches = [step for pair, step in steps if pair.isdigit()]
    pitch = fmean(pitches) if pitches[1:] else 0.5
    return any(step > pitch + 0.22 for pair, step in steps if all(sign.isdigit() or sign in ".," for sign in pair))


def _flaws(crop: Any) -> tuple[list[Stretch], list[Stretch]]:
    """Where a stroke runs through the middle for longer than a letter is wide, and where ink is a haze or a blot."""
    grey = crop.mean(axis=2)
    height = len(grey)
    contrast = np.abs(grey - np.median(grey[[0, -1]]))
    contrast /= max(contrast.max(), 1)

    def stretches(columns: Any, least: float) -> list[Stretch]:
        edges = np.flatnonzero(np.diff(columns, prepend=False, append=False)).reshape(-1, 2) / height
        return [(start, end) for start, end in edges.tolist() if end - start > least]

    rows = range(int(0.38 * height), int(0.6 * height))
    struck = [bar for row in rows for bar in stretches((contrast[row : row + 2] > 0.4).any(axis=0), 1.1)]
    body = contrast[int(0.3 * height) : int(0.7 * height) + 1]
    hazy = (body.max(axis=0) < 0.55) & (np.median(body, axis=0) > 0.1)
    return struck, stretches(hazy, 0.2) + stretches(body.min(axis=0) > 0.7, 0.3)
