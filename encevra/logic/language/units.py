"""Units: which ones clash, and what a product is measured in. A unit that is not known here is a plain count."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, NamedTuple

CURRENCIES = frozenset(
    """AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF
    CLP CNY COP CRC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GBX GEL GHS GIP GMD GNF GTQ GYD HKD HNL HTG
    HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD
    MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON RSD RUB RWF
    SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP STN SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS UAH UGX USD UYU UZS VES
    VND VUV WST XAF XCD XOF XPF YER ZAR ZMW ZWG""".split()  # noqa: SIM905
)
_ALSO_WRITTEN_AS_DOLLARS = frozenset({"ARS", "BRL", "CLP", "COP", "CUP", "CVE", "DOP", "MOP", "MXN", "UYU"})
_SAME_AS = {
    "£": "GBP",
    "gbp": "GBP",
    "€": "EUR",
    "eur": "EUR",
    "euro": "EUR",
    "usd": "USD",
    "us$": "USD",
    "jpy": "JPY",
    "yen": "JPY",
    "pence": "GBX",
    "business day": "working day",
    "workday": "working day",
}
_TIMES = frozenset({"second", "minute", "hour", "day", "working day", "week", "month", "year"})
_SIZES = (
    {"second": 1, "minute": 60, "hour": 3_600, "day": 86_400, "week": 604_800},
    {"month": 1, "year": 12},
    {"GBX": 1, "GBP": 100},
)
"""pint would also turn months into days, by their average length."""
_MEASURES = (
    "gram",
    "meter",
    "liter",
    "mile",
    "foot",
    "inch",
    "yard",
    "pound",
    "ounce",
    "ton",
    "gallon",
    "hour",
    "acre",
)
"""pint also knows points, bags and pcs (parsecs), which in a policy are counts."""


class Unit(NamedTuple):
    name: str = ""
    """As it was declared, such as `GBP per night`."""
    firm: bool = True
    """False after scaling by a bare number, which may have been a rate: the name is then a guess, and never clashes."""

    @property
    def sides(self) -> tuple[str, str]:
        top, _, per = self.name.partition("/" if "/" in self.name.partition(" per ")[0] else " per ")
        return top.strip(), per.strip()


NO_UNIT = Unit()


@lru_cache(maxsize=1024)
def standard(name: str) -> str:
    """A currency's code or a time's name, and otherwise nothing."""
    word = name.lower().replace("_", " ").removeprefix("calendar ").removesuffix("s")
    return name if name in CURRENCIES else _SAME_AS.get(word) or (word if word in _TIMES else "")


def is_money(name: str) -> bool:
    return standard(name) in CURRENCIES or name == "$"


def is_foreign(mark: str, unit: str) -> bool:
    """Whether the code or sign beside a figure is of another currency. A bare $ may be any dollar or peso."""
    if (wanted := standard(unit)) not in CURRENCIES:
        return False
    if mark == "$":
        return not (wanted.endswith("D") or wanted in _ALSO_WRITTEN_AS_DOLLARS)
    return standard(mark) in CURRENCIES - {wanted}


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry(non_int_type=Fraction)


@lru_cache(maxsize=1024)
def _measure(name: str) -> str:
    """The standard name, else pint's, which takes a third of a second to load."""
    if standard(name) or not name.isalpha() or name.lower() in ("m", "pound", "pounds"):  # Or millions, or money.
        return standard(name)
    found = [prefix + unit for prefix, unit, _ in _registry().parse_unit_name(name)][:1]
    return next((unit for unit in found if unit in _TIMES or unit.endswith(_MEASURES)), "")


def clash(one: Unit, other: Unit) -> str:
    """Why the two cannot be added or compared, or nothing."""
    for first, second in zip(one.sides, other.sides, strict=True) if one.firm and other.firm else ():
        if first and second and first.lower().rstrip("s") != second.lower().rstrip("s"):
            measures = {_measure(first), _measure(second)}
            if len(measures) == 2 and all(measures):
                return f"{one.name} and {other.name} do not mix; {_mend(measures)}"
    return ""


def conversion(given: str, wanted: str) -> Fraction | None:
    """What turns an amount in one unit into the other, where that is exact."""
    (top, per), (other_top, other_per) = Unit(given).sides, Unit(wanted).sides
    above, below = _factor(top, other_top), _factor(per, other_per)
    return above / below if above and below else None


def _factor(given: str, wanted: str) -> Fraction | None:
    if given.lower().rstrip("s") == wanted.lower().rstrip("s"):
        return Fraction(1)
    one, other = _measure(given), _measure(wanted)
    if not (one and other):
        return None
    for sizes in ({one: 1}, *_SIZES):
        if one in sizes and other in sizes:
            return Fraction(sizes[one], sizes[other])
    # A ton and a gallon differ from one country to the next.
    if any(standard(each) or (each.endswith(("ton", "gallon")) and each != "metric_ton") for each in (one, other)):
        return None
    amount = _registry().Quantity(Fraction(1), one)
    return Fraction(amount.to(other).magnitude) if amount.is_compatible_with(other) else None


def _mend(measures: set[str]) -> str:
    if measures <= CURRENCIES:
        return "multiply one by the rate that a rule or a record gives"
    if "working day" in measures:
        return "count with working_days(a, b) or add_working_days(day, n), or declare both in one unit"
    if measures & {"month", "year"} and measures <= _TIMES:
        return "use months_between, years_between, add_months or add_years, or multiply by the rule's own factor"
    return "multiply one by the factor or rate that converts it, or declare both in one unit"


def product(one: Unit, other: Unit, dividing: bool) -> Unit:
    """Only money and rates carry through: 3 nights at 100 GBP is GBP, whether or not the rate says `per night`."""
    for own, factor in [(one, other)] if dividing else sorted([(one, other), (other, one)], key=_rate_first):
        top, per = own.sides
        if dividing and (is_money(factor.sides[0]) or factor.sides[1]):
            break
        if is_money(top) or (per and factor.name and not dividing):
            return Unit(top, own.firm and bool(factor.name))
    return NO_UNIT


def _rate_first(pair: tuple[Unit, Unit]) -> tuple[bool, bool]:
    per = pair[0].sides[1]
    return not is_money(per), not per
