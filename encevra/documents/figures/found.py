"""A value as it stands in a text."""

from datetime import date
from decimal import Decimal
from typing import Any, Literal, Self

from encevra.frozen import Frozen

Relation = Literal["==", "!=", "<", "<=", ">", ">="]


class Found(Frozen):
    value: Decimal | date
    start: int
    end: int
    """The span takes in the sign, the currency and the unit."""
    unit: str = ""
    relation: Relation = "=="
    """How the thing spoken of compares with the value: "under 19" is `<`."""
    comparator: tuple[int, int] | None = None
    """The span of the words that gave the relation, with their negation."""
    ambiguous: bool = False
    """The words have another reading, or are approximate. `value` is then only a guess."""

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)
