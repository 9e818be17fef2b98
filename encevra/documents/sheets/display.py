"""A cell's value as Excel shows it under its number format. Dates are written so that day and month cannot be mixed."""

import locale
import operator
import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from functools import lru_cache
from itertools import groupby
from typing import Any, NamedTuple

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|e[-+]0+|.', re.IGNORECASE)
_TESTS = {"<=": operator.le, ">=": operator.ge, "<>": operator.ne, "<": operator.lt, ">": operator.gt, "=": operator.eq}
_DIGITS = ("0", "#", "?")
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)
# A sign that several currencies share is settled by the country that the format names.
_CURRENCIES = {
    "$": {country: f"{country}D" for country in ("AU", "BN", "BZ", "CA", "HK", "JM", "NZ", "SG", "TT", "TW", "US")}
    | {country: f"{country}P" for country in ("CL", "CO", "DO")}
    | {"MX": "MXN", "AR": "ARS", "UY": "UYU", "EC": "USD", "PR": "USD", "SV": "USD"},
    "¥": {"JP": "JPY", "CN": "CNY"},
    "kr": {"DK": "DKK", "NO": "NOK", "SE": "SEK", "IS": "ISK"},
}


class _Section(NamedTuple):
    tokens: tuple[str, ...]
    condition: tuple[str, Decimal] | None


def displayed(value: Any, style: str, exact: bool = False) -> str:
    """With `exact`, no digit is rounded away and no day is hidden."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(Decimal(f"{value:.15g}"), _sections(style or "General"), exact)  # Excel keeps fifteen digits.
    if isinstance(value, date | time | timedelta):
        codes = "".join(token for token in _sections(style)[0].tokens if token[0] not in '"\\_*' and "$" not in token)
        return _moment(value, "ydhs" if exact and isinstance(value, date) else codes.lower())
    return str(value)


def _moment(value: date | time | timedelta, codes: str) -> str:
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(abs(value.total_seconds())), 60)
        sign = "-" * (value < timedelta())
        return f"{sign}{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if "s" in codes else "")
    if not isinstance(value, datetime):
        return value.isoformat("seconds" if "s" in codes else "minutes") if isinstance(value, time) else str(value)
    clock = _moment(value.time(), codes) if "h" in codes or "s" in codes else ""
    if "d" not in codes and (clock or "y" in codes):
        return clock or value.strftime("%B %Y" if "m" in codes else "%Y")
    return f"{value.date()} {clock}" if clock and value.time() != time() else str(value.date())


@lru_cache(maxsize=512)
def _sections(style: str) -> list[_Section]:
    sections = [_Section((), None)]
    for token in _TOKEN.findall(style):
        if token == ";":
            sections.append(_Section((), None))
        elif test := next((test for test in _TESTS if token.startswith(f"[{test}")), None):
            sections[-1] = sections[-1]._replace(condition=(test, Decimal(token[1 + len(test) : -1])))
        else:
            sections[-1] = sections[-1]._replace(tokens=(*sections[-1].tokens, token))
    return [section for section in sections[:3] if "@" not in section.tokens] or [_Section(("General",), None)]


def _number(number: Decimal, sections: list[_Section], exact: bool) -> str:
    if any(section.condition for section in sections):
        holding = (
            each for each in sections if not each.condition or _TESTS[each.condition[0]](number, each.condition[1])
        )
        tokens, signed = next(holding, _Section(("General",), None)).tokens, True
    else:
        index = 1 if number < 0 and sections[1:] else 2 if not number and sections[2:] else 0
        tokens, signed = sections[index].tokens, index != 1
    text = _filled(abs(number), tokens, exact)
    if number < 0 and not signed and text == _filled(abs(number), sections[0].tokens, exact):
        signed = True  # Only its colour tells it from a positive number.
    if number < 0 and signed and "-" not in text and "(" not in text:
        text = f"-{text}"
    # A value that its format hides, or shows as a dash, is still there.
    return text if any(map(str.isalnum, text)) else _certain(f"{number:f}")


def _filled(number: Decimal, tokens: tuple[str, ...], exact: bool) -> str:
    number *= 100 ** tokens.count("%")
    places = [at for at, token in enumerate(tokens) if token in _DIGITS or token.lower() == "general"]
    if not places:
        return " ".join("".join(map(_literal, tokens)).split())
    first, last = places[0] - (tokens[places[0] - 1 : places[0]] == (".",)), places[-1] + 1
    pattern, after = tokens[first:last], tokens[last:]
    while after[:1] == (",",):  # Each trailing comma shows it in thousands.
        number, after = number / 1000, after[1:]
    if "/" in pattern or any(token[:2].lower() in ("ge", "e+", "e-") for token in tokens):
        digits = _certain(f"{number.normalize():f}")
    else:
        digits = _digits(number, pattern, exact)
    before = "".join(map(_literal, tokens[:first]))
    space = " " * (before[-3:].isalpha() and before[-3:].isupper() and len(before) > 2)
    return " ".join(f"{before}{space}{digits}{''.join(map(_literal, after))}".split()).replace("$ (", "$(")


def _digits(number: Decimal, pattern: tuple[str, ...], exact: bool) -> str:
    if not number and "0" not in pattern:
        return ""
    point = pattern.index(".") if "." in pattern else len(pattern)
    whole, decimals = pattern[:point], [token for token in pattern[point:] if token in _DIGITS]
    shown = number.normalize() if exact else _ROUNDING.quantize(number, Decimal(10) ** -len(decimals))
    units, _, fraction = f"{shown:f}".partition(".")
    units, fraction = units.zfill(whole.count("0")), fraction.rstrip("0").ljust(decimals.count("0"), "0")
    if "," in whole or "\\," in whole:
        units = f"{int(units):,}"
    elif any(token not in _DIGITS for token in whole):  # A pattern such as 00-00-00, filled from the right.
        pieces = []
        for is_digit, run in groupby(reversed(whole), key=_DIGITS.__contains__):
            tokens = list(run)[::-1]
            pieces.append(units[-len(tokens) :] if is_digit else "".join(map(_literal, tokens)) * bool(units))
            units = units[: -len(tokens)] if is_digit else units
        units += "".join(reversed(pieces))
    return _certain(f"{units}.{fraction}" if fraction else units)


def _certain(text: str) -> str:
    """1.234 could be read as thousands; 1.2340 cannot."""
    units, _, fraction = text.lstrip("-").partition(".")
    return f"{text}0" if len(fraction) == 3 and len(units) <= 3 and units != "0" else text


def _literal(token: str) -> str:
    if token.startswith("[$"):
        sign, _, code = token[2:-1].partition("-")
        hexadecimal = code and all(digit in "0123456789abcdefABCDEF" for digit in code)
        country = (locale.windows_locale.get(int(code[-4:], 16), "") if hexadecimal else code)[-2:].upper()
        named = _CURRENCIES.get(sign.replace("￥", "¥").rstrip("."), {}).get(country, sign)
        return f" {named} " if named.isalpha() else named
    if token[0] in "[_*" or token[:2].lower() in ("e+", "e-"):
        return ""
    return token.strip('"') if token[0] == '"' else token[-1]
