"""Amounts, told by their form alone from codes, times and list numbers."""

import re
from collections.abc import Iterator
from decimal import Decimal

from encevra.documents.figures.found import Found
from encevra.documents.figures.numerals import DIGITS, SCALES, WORDS, from_digits, from_words

_CURRENCY = r"(?-i:[A-Z]{0,2}[$€£¥￥₹₩]|[A-Z]{3})"
_NEVER_AMOUNTS = re.compile(
    r"https?://\S+|(?<![\w.+-])[\w.+-]{1,64}@[\w.-]+|\b\d\d?:\d\d(?::\d\d)?|\b\d+(?:-\d+){2,}"
    r"|(?<![\d.,'’])(?<!\d\s)0\d+"
    r"|^[^\S\n]*(?:\(?\d{1,3}\)|\d{1,3}\.(?:\d\d?\.?)?)(?= +[^\W\da-z])",
    re.MULTILINE,
)
_AMOUNT = re.compile(
    r"(?<![a-z\d_#\\^])(?<![a-z][-‑/.])(?<!\d[/.,])(?<![a-z]-\d{4}-)(?P<minus>(?<![\w%)\0-])[-−–])?"
    rf"(?:(?P<before>{_CURRENCY}(?<![A-Z](?=-)))\s{{0,3}}(?P<inner>[-−]|\((?=[\d,. ]{{1,30}}\)))?)?"
    rf"(?:(?P<digits>(?>{DIGITS}))|(?P<words>{WORDS}))(?(inner)\)?)"
    rf"(?:(?:[\s-](?=[a-z]{{2}})(?!mm))?(?P<scale>{'|'.join(sorted(SCALES, key=len, reverse=True))})(?![a-z]))?"
    rf"(?:\s?(?P<after>%|{_CURRENCY}(?![a-z]|\s?\d)))?(?![a-z\d_²³^]|/\d)",
    re.IGNORECASE,
)


def find_amounts(text: str) -> Iterator[Found]:
    text = _NEVER_AMOUNTS.sub(lambda match: "\1" * len(match[0]), text)
    for match in _AMOUNT.finditer(text):
        unit, scale = match["after"] or match["before"] or "", (match["scale"] or "").casefold()
        if match["digits"]:
            number = from_digits(match["digits"], fractional=bool(scale) or unit == "%")
        else:
            number = from_words(match["words"])
        if number is None:
            continue
        value = number[0] * SCALES.get(scale, 1)
        value = Decimal(int(value)) if scale and value == int(value) else value
        # Metres, minutes or millions; an accountant's negative, or an aside; a trailing minus, or a dash.
        around = text[max(match.start() - 1, 0) : match.start()] + text[match.end() : match.end() + 2].rstrip()
        doubtful = (scale in ("m", "mm", "b") and not unit) or (around[:2] == "()" and not unit and "," in match[0])
        yield Found(
            value=value.copy_negate() if match["minus"] or match["inner"] else value,
            start=match.start() + len(match[0]) - len(match[0].lstrip()),
            end=match.end(),
            unit=unit,
            ambiguous=number[1] or doubtful or text[match.end() : match.end() + 2] in ("-", "-\n"),
        )
