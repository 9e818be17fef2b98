"""Currencies and units, each under one name."""

import re

_CODES = "USD EUR GBP JPY CNY CHF CAD AUD NZD SGD HKD INR SEK NOK DKK PLN CZK BRL MXN ZAR KRW AED"
_SYMBOLS = {
    "US$": "USD", "U.S.$": "USD", "C$": "CAD", "CA$": "CAD", "A$": "AUD", "AU$": "AUD", "NZ$": "NZD", "S$": "SGD",
    "HK$": "HKD", "R$": "BRL", "$": "USD", "€": "EUR", "£": "GBP", "¥": "¥", "￥": "¥", "₹": "INR", "₩": "KRW",
    "RMB": "CNY", "Rs.": "INR",
} | {code: code for code in _CODES.split()}  # fmt: skip
_WORDS = {
    "CAD": "canadian dollars?",
    "AUD": "australian dollars?",
    "USD": r"(?:(?:us|u\.s\.|united states) )?dollars?|美元",
    "EUR": "euros?|欧元",
    "GBP": "(?:pounds? )?sterling|british pounds?",
    "JPY": "yen|円|日元",
    "CNY": "yuan|元",
    "CHF": "(?:swiss )?francs?",
    "INR": "rupees?",
    "pound": "pounds?",
    "cent": "cents?",
    "penny": "pence|penny",
    "percentage point": "percentage points?",
    "%": "%|％|per ?cent(?:age|um)?|pct",
    "basis point": "basis points?|bps",
    "business day": "(?:business|working|banking|trading) days?|workdays?|个工作日",
    **{
        name: f"(?:(?:calendar|consecutive|full|whole|clear|complete|continuous|qualifying) )*(?:{name}s?|{short})"
        for name, short in {
            "day": "天", "week": "wks?|周", "month": "mos|个月", "year": "yrs?|岁", "hour": "hrs?|h|小时",
        }.items()
    },
    "minute": "minutes?|mins",
    "second": "seconds?|secs?",
    "millisecond": "milliseconds?|ms",
    "kg": "kgs?|kilos?|kilograms?|公斤",
    "g": "g|grams?",
    "mg": "mg|milligrams?",
    "tonne": "tonnes?",
    "ton": "tons?",
    "lb": "lbs?",
    "oz": "oz|ounces?",
    "km/h": "km/h|kph",
    "mph": "mph",
    "km": "km|kilomet(?:er|re)s?",
    "m²": "m²|m2|sqm|square met(?:er|re)s?",
    "ft²": r"sq\.? ?ft|square f(?:ee|oo)t",
    "m": "met(?:er|re)s?",
    "cm": "cm|centimet(?:er|re)s?",
    "mm": "mm|millimet(?:er|re)s?",
    "mile": "miles?",
    "foot": "ft|f(?:ee|oo)t",
    "inch": "inch(?:es)?",
    "acre": "acres?",
    "hectare": "hectares?",
    "litre": "lit(?:er|re)s?|l",
    "ml": "ml|millilit(?:er|re)s?",
    "gallon": "gallons?",
    "°C": "° ?c|℃|(?:degrees? )?celsius|degrees? c",
    "°F": "° ?f|℉|(?:degrees? )?fahrenheit|degrees? f",
    **{name: name for name in ("KB", "MB", "GB", "TB", "KiB", "MiB", "GiB", "TiB", "kWh", "MWh", "kW", "MW", "cc")},
}  # fmt: skip
_EITHER = {"¥": {"JPY", "CNY"}, "pound": {"GBP", "lb"}}

CURRENCY = "|".join(re.escape(symbol) for symbol in sorted(_SYMBOLS, key=len, reverse=True))
"""A pattern for the symbols and codes that can stand before a number."""
MONEY = frozenset({*_SYMBOLS.values(), "pound"})
_UNIT = re.compile(
    "(?:{}|({}))(?:(?<![a-z])|(?![a-z]))".format(
        "|".join(f"({pattern})".replace(" ?", r"\s?").replace(" ", r"[\s-]") for pattern in _WORDS.values()), CURRENCY
    ),
    re.IGNORECASE,
)
_NAMES = tuple(_WORDS)
_BY_SYMBOL = {symbol.upper(): name for symbol, name in _SYMBOLS.items()}


def unit_at(text: str, offset: int) -> tuple[str, int]:
    """The unit that starts here and where it ends, or no name and the same offset."""
    match = _UNIT.match(text, offset)
    if not match or not match.lastindex:
        return "", offset
    name = _NAMES[match.lastindex - 1] if match.lastindex <= len(_NAMES) else _BY_SYMBOL.get(match[0].upper(), "")
    return name, match.end()


def unit_name(text: str) -> str:
    """The first unit that a description such as "US dollars a month" names; empty if it names none."""
    if text in _WORDS:
        return text
    starts = (word.start() for word in re.finditer(r"[^\W_]+|\S", text))
    return next((name for start in starts if (name := unit_at(text, start)[0])), "")


def same_unit(first: str, second: str) -> bool:
    """Whether two amounts can be compared as they stand. An unknown unit matches any; nothing is converted."""
    one, other = unit_name(first), unit_name(second)
    return not one or not other or bool(_EITHER.get(one, {one}) & _EITHER.get(other, {other}))
