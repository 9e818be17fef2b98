"""The numbers that Word and browsers put before list items, which the text then refers to."""

import re

MARKER = re.compile(
    r"(?:[-*+•◦▪‣–·●■]|\[[ xX]\]|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{1,5})\)|(?:\d{1,3}\.)+|[a-zA-Z]\.|[ivxIVX]{1,5}\."
    r"|\d{1,3}(?:\.\d{1,3})+(?=\s+[A-Z]))\s+"
)
_ROMAN = (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x")
_ROMAN_UNITS = (9, "ix"), (5, "v"), (4, "iv"), (1, "i")


def is_marker(text: str) -> bool:
    """Whether it is a bullet or a clause's number, and nothing more."""
    return len(text) < 12 and (found := MARKER.match(f"{text} A")) is not None and found.end() > len(text)


def list_number(count: int, style: str) -> str:
    """`style` is the list's first number: 1, a, A, i or I."""
    if style not in ("a", "A", "i", "I") or not 0 < count < 1000:
        return str(count)
    text = ""
    if style in "aA":
        text = chr(ord("a") + (count - 1) % 26) * ((count - 1) // 26 + 1)
    else:
        for value, letters in (*_ROMAN, *_ROMAN_UNITS):
            times, count = divmod(count, value)
            text += letters * times
    return text.upper() if style.isupper() else text
