"""The value of a number written in digits or in words."""

import re
from decimal import Decimal

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), 2)
}
SCALES = {
    "dozen": 12, "hundred": 100, "thousand": 10**3, "lakh": 10**5, "million": 10**6, "crore": 10**7, "billion": 10**9,
    "trillion": 10**12, "千": 10**3, "万": 10**4, "百万": 10**6, "千万": 10**7, "亿": 10**8,
    "k": 10**3, "m": 10**6, "mm": 10**6, "mn": 10**6, "mln": 10**6, "mio": 10**6, "b": 10**9, "bn": 10**9,
}  # fmt: skip
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
_JOIN = r"(?:\s{1,9}|-)"
_DIGIT = "|".join(_SMALL.split()[1:10])
_BELOW_100 = rf"(?:(?:{_TENS.replace(' ', '|')})(?:{_JOIN}(?:{_DIGIT})\b)?|{_SMALL.replace(' ', '|')})\b"
_BELOW_1000 = rf"(?:(?:{_BELOW_100}|a){_JOIN}hundred(?:{_JOIN}(?:and\s)?{_BELOW_100}(?!\shundred))?|{_BELOW_100})"
_LARGE = r"(?:thousand|[mb]illion|trillion|dozen)\b"

WORDS = (
    rf"(?:{_DIGIT})(?:-|\s(?=\w+\sof\b))(?:{'|'.join(_PARTS)})s?\b"
    rf"|(?:{_BELOW_1000}(?:\sand\s(?:a|one)[\s-]half|\spoint(?:\s(?:zero|{_DIGIT})\b){{1,6}})?|(?:half\s)?a(?=\s{_LARGE}))"
    rf"(?:{_JOIN}{_LARGE}(?:,?\s(?:and\s)?{_BELOW_1000}(?:{_JOIN}{_LARGE})?){{0,4}})?"
)
DIGITS = (
    r"\d{1,3}(?:[ \u00a0\u2009\u202f'’]\d{3}(?!\d)){1,6}(?:[.,]\d+)?"
    r"|(?:\d{1,3}[ -])?\d\d?/\d\d?(?![\d/])|\d{0,3} ?[½¼¾]|\d+(?:[.,]\d+)*(?:e[-+]?\d\d?(?!\w))?|\.\d+"
)


def from_words(text: str) -> tuple[Decimal, bool]:
    """The value, and whether it is in doubt."""
    words = text.casefold().replace("-", " ").replace(",", " ").split()
    if len(words) == 2 and words[1].removesuffix("s") in _PARTS:
        return _fraction(0, _VALUES[words[0]], _PARTS[words[1].removesuffix("s")])
    words = re.sub(r"(?:and (?:a|one) )?half(?: a)?", "half", " ".join(words)).split()
    total = group = Decimal(0)
    place, last_scale, doubtful = Decimal(1), 10**15, False
    for word in words:
        if word == "point" or (place < 1 and word in _VALUES):
            group += _VALUES.get(word, 0) * place
            place /= 10
        elif word == "hundred":
            group *= 100
        elif word in SCALES:
            doubtful |= SCALES[word] >= last_scale  # "one thousand and two thousand" is two numbers.
            total, group, place, last_scale = total + group * SCALES[word], Decimal(0), Decimal(1), SCALES[word]
        elif word != "and":
            group += Decimal("0.5") if word == "half" else _VALUES.get(word, 1)  # "A" is one.
    return total + group, doubtful


def from_digits(text: str, fractional: bool) -> tuple[Decimal, bool] | None:
    """As `from_words`. `fractional` says that a scale or % follows, which makes the point in 1.250 a decimal one."""
    text = text.replace("½", " 1/2").replace("¼", " 1/4").replace("¾", " 3/4").strip()
    if len(text) > 40:
        return None
    if "/" in text:
        *whole, top, bottom = map(int, text.replace("/", " ").replace("-", " ").split())
        return _fraction(sum(whole), top, bottom) if top < bottom else None
    if (ungrouped := "".join(text.split()).replace("'", "").replace("’", "")) != text:
        return Decimal(ungrouped.replace(",", ".")), False
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text):
        return Decimal(text), not fractional
    if re.fullmatch(r"\d*\.?\d+(e[-+]?\d+)?", text, re.IGNORECASE):
        return Decimal(text), False
    if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?|[1-9]\d?(,\d\d)+,\d{3}(\.\d+)?", text):
        return Decimal(text.replace(",", "")), fractional and len(text) == 5
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?|\d+,\d+", text):
        return Decimal(text.replace(".", "").replace(",", ".")), bool(re.fullmatch(r"[1-9]\d*,\d{3,}", text))
    return None


def _fraction(whole: int, top: int, bottom: int) -> tuple[Decimal, bool]:
    """Two thirds has no exact decimal."""
    return whole + Decimal(top) / bottom, top * 10**6 % bottom != 0
