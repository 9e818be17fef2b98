"""A value as it stands in a text."""

from datetime import date
from decimal import Decimal

from encevra.frozen import Frozen


class Found(Frozen):
    value: Decimal | date
    start: int
    end: int
    """The span takes in the sign, the currency, the scale and any %."""
    unit: str = ""
    """The currency sign, three capitals or % that stand against it."""
    ambiguous: bool = False
    """The digits have another reading. `value` is then only a guess."""
