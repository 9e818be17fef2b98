"""A variable of a scope, and the values that it takes."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from encevra.errors import InputError
from encevra.frozen import Frozen
from encevra.logic.language.syntax import WORDS
from encevra.logic.language.writing import literal
from encevra.logic.values import (
    AS_OF,
    MAX_NAME,
    MAX_ROWS,
    Type,
    Value,
    naming,
    read_bool,
    read_date,
    read_moment,
    read_number,
    shown,
    suggestion,
)

MAX_VALUES = 1_000
RELATIONS = {"min": ">=", "max": "<=", "above": ">", "below": "<", "one_of": "in"}
"""The keys of partial knowledge."""
_TYPE_NAMES = {"boolean": "bool", "integer": "int", "float": "number", "decimal": "number", "real": "number"}
_TYPE_NAMES |= {"str": "text", "string": "text", "dict": "table", "mapping": "table"}
_TRUTH_WORDS = {True: ("yes", "true", "on"), False: ("no", "false", "off")}


def optional(default: Any) -> Any:
    """A key that is left out when it is not set, so that a scope without it keeps its digest."""
    return Field(default=default, exclude_if=lambda value: value is None or value in ("", ()))


class Quote(Frozen):
    """Words said to stand in a source. In a scope file, a plain string with no source."""

    source: str = ""
    text: str


class Period(Frozen):
    """Both ends are included; a missing end is unbounded."""

    start: date | None = None
    end: date | None = None


class Variable(Frozen):
    type: Type
    values: tuple[str, ...] = ()
    min: Decimal | date | None = None
    max: Decimal | date | None = None
    askable: bool = True
    kind: Literal["fact", "requirement"] = "fact"
    """When omitted, a bool or a total is a requirement, and any other variable is a fact."""
    text: str = ""
    """In plain words: a statement for a bool, a noun phrase otherwise. When omitted, the name."""
    question: str = ""
    quote: Quote | None = None
    """The words of the rule that the variable comes from."""
    unit: str = ""
    changes: bool = False
    """A fact that changes over time takes its latest dated value."""
    equals: str = ""
    """How it is worked out from other variables. A record may state it, or what it is worked out from."""
    parts: dict[str, "Variable"] = Field(default={})
    """The typed details of a list's row, or of a requirement's event, such as its amount and date."""
    test: str = ""
    """What one event must meet: an expression over `parts` and the scope's facts."""
    period: Period | None = None
    """When a qualifying event can occur. An exclusion must cover it."""
    parties: tuple[str, ...] = ()
    """The requirement is met when each of these has a qualifying event."""
    total: Literal["sum", "count"] | None = None
    """The variable is the sum or count of distinct qualifying events."""

    assume: Value | None = optional(None)
    """The value when no record speaks of it."""

    @model_validator(mode="before")
    @classmethod
    def _as_written(cls, raw: Any) -> Any:
        if isinstance(raw, str):
            raw = {"type": raw}
        if not isinstance(raw, Mapping):
            return raw
        fields = {key: value for key, value in raw.items() if value is not None}
        for key in fields.keys() & {"type", "kind", "total"}:
            fields[key] = str(fields[key]).strip().lower()
        if "type" in fields:
            fields["type"] = _TYPE_NAMES.get(fields["type"], fields["type"])
        if fields.get("equals", "") != "":
            fields |= {"equals": as_expression(fields["equals"]), "kind": "fact"}
        fields.setdefault("kind", "requirement" if fields.get("type") == "bool" or "total" in fields else "fact")
        if "total" in fields:
            fields.setdefault("min", 0)
        for key in fields.keys() & {"min", "max"}:
            if fields.get("type") not in ("int", "number", "date", "datetime"):
                raise InputError(f"{key} needs the type int, number or date, not {shown(fields.get('type'))}")
            with naming(key):
                fields[key] = read_date(fields[key]) if "date" in fields["type"] else read_number(fields[key])
        if isinstance(fields.get("quote"), str):
            fields["quote"] = {"text": fields["quote"]}
        if isinstance(fields.get("values"), list | tuple):
            # YAML has already read an unquoted yes, 12 or 2026-03-01 as another type.
            fields["values"] = [_member(value) for value in fields["values"]]
        return fields

    @field_validator("parts")
    @classmethod
    def _name_parts(cls, parts: dict[str, "Variable"]) -> dict[str, "Variable"]:
        return named(parts)

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        period = self.period or Period()
        faults = {
            "an enum needs values": self.type == "enum" and not self.values and not self.equals,
            "only an enum has values": self.type != "enum" and self.values,
            "its values repeat": len(set(self.values)) < len(self.values),
            f"it has more than {MAX_VALUES:,} values": len(self.values) > MAX_VALUES,
            f"a value is longer than {MAX_NAME} characters": any(len(value) > MAX_NAME for value in self.values),
            "min is above max": self.min is not None and self.max is not None and self.min > self.max,  # type: ignore[operator]
            "a total needs the type int or number": self.total and self.type not in ("int", "number"),
            "a total is never negative": self.total and isinstance(self.min, Decimal) and self.min < 0,
            "a requirement is a bool or a total": self.kind == "requirement" and self.type != "bool" and not self.total,
            "only a requirement has a test, parties or a total": self.kind == "fact"
            and (self.test or self.parties or self.total),
            "only a list or a requirement has parts": self.kind == "fact" and self.parts and self.type != "list",
            "a list needs parts, such as parts: {amount: number}, or equals": self.type == "list"
            and not (self.parts or self.equals),
            'a table needs equals, such as {"London": 180, "other": 120}': self.type == "table" and not self.equals,
            "a part has no parts of its own": any(part.parts for part in self.parts.values()),
            "its period ends before it starts": period.start and period.end and period.start > period.end,
        }
        for fault, found in faults.items():
            if found:
                raise InputError(fault)
        if self.assume is not None:
            with naming("assume"):
                self.parse(self.assume)
        return self

    @property
    def is_step(self) -> bool:
        return bool(self.equals)

    @property
    def expressions(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.test, self.equals, *(part.equals for part in self.parts.values()))))

    def parse(self, raw: object) -> Value:
        """A value of this type. A value outside `min` and `max` is left to the solver, as a conflict."""
        if self.type in ("list", "table"):
            return self._parse_list(raw)
        if isinstance(raw, dict):
            return self._parse_partial(raw)
        if self.type == "bool":
            return read_bool(raw)
        if self.type == "datetime":
            return read_moment(raw)
        if self.type == "text" or (self.type == "enum" and not self.values):
            if isinstance(raw, list | tuple) or len(str(raw)) > MAX_NAME:
                raise InputError(f"{shown(raw)} is not text of up to {MAX_NAME} characters")
            return str(raw).strip()
        if self.type == "date":
            return read_date(raw)
        if self.type == "enum":
            return self._parse_member(raw)
        number = read_number(raw)
        if self.type == "int" and number != int(number):
            raise InputError(f"{shown(raw)} is not a whole number")
        return int(number) if self.type == "int" else number

    def _parse_partial(self, raw: dict[Any, Any]) -> Value:
        known: dict[str, Any] = {}
        keys = RELATIONS if self.type in ("int", "number", "date", "datetime") else ("one_of",)
        for key, end in raw.items():
            listed = isinstance(end, list | tuple)
            ends = end if listed else [end]
            if (
                key not in keys
                or (end is not None and listed != (key == "one_of"))
                or not ends
                or dict in map(type, ends)
            ):
                raise InputError(f"{shown(raw)} is not partial knowledge, which takes {', '.join(keys)} (a list)")
            if end is not None:
                known[key] = (
                    list(map(self.parse, end))
                    if listed
                    else read_number(end)
                    if self.type == "int"
                    else self.parse(end)
                )
        return known

    def _parse_list(self, raw: object) -> Value:
        if self.equals:
            raise InputError("it is worked out; give the facts that it is worked out from")
        complete, rows = True, raw
        if isinstance(raw, Mapping) and raw and raw.keys() <= {"rows", "complete"}:
            complete, rows = read_bool(raw.get("complete", True)), raw.get("rows") or []
        if not isinstance(rows, list | tuple):
            raise InputError(f"{shown(raw)} is not a list of rows, or {{rows: [...], complete: false}}")
        if len(rows) > MAX_ROWS:
            raise InputError(f"a list has at most {MAX_ROWS:,} rows")
        parsed = [self._parse_row(number, row) for number, row in enumerate(rows, 1)]
        return parsed if complete else {"rows": parsed, "complete": False}

    def _parse_row(self, number: int, row: object) -> dict[str, Value]:
        if not isinstance(row, Mapping):
            inputs = [name for name, part in self.parts.items() if not part.equals]
            if len(inputs) != 1:
                raise InputError(f"row {number} needs names with values: {', '.join(inputs)}")
            row = {inputs[0]: row}
        cells = {}
        for name, cell in row.items():
            if name not in self.parts:
                raise InputError(f"row {number}: {shown(name)} is not a part{suggestion(str(name), list(self.parts))}")
            try:
                if cell is not None:
                    cells[name] = self.parts[name].parse(cell)
            except InputError as error:
                raise InputError(f"row {number}, {name}: {error}") from None
        return cells

    def _parse_member(self, raw: object) -> str:
        if str(raw) in self.values:
            return str(raw)
        spellings = _TRUTH_WORDS[raw] if isinstance(raw, bool) else (str(raw).strip().casefold(),)
        matches = [value for value in self.values if value.casefold() in spellings]
        if len(matches) != 1:
            raise InputError(f"{shown(raw)} is not one of {shown(', '.join(self.values))}")
        return matches[0]


def named(variables: dict[str, Variable]) -> dict[str, Variable]:
    for name in variables:
        if not name.isidentifier() or len(name) > MAX_NAME:
            raise InputError(
                f"{shown(name)} cannot be a name; use up to {MAX_NAME} letters, digits and _, with no digit first"
            )
        if name in WORDS or name == AS_OF or name.lower() in ("true", "false"):
            raise InputError(f"{shown(name)} cannot be a name, because it has a meaning in expressions")
    return {name: each if each.text else each.model_copy(update={"text": name}) for name, each in variables.items()}


def _member(raw: object) -> object:
    if isinstance(raw, bool):
        return _TRUTH_WORDS[raw][0]
    return str(raw) if isinstance(raw, int | float | Decimal | date) else raw


def as_expression(raw: object) -> object:
    """YAML reads a constant expression, such as `true` or a table, as a value."""
    if isinstance(raw, float):
        raw = read_number(raw)
    return literal(raw) if isinstance(raw, int | Decimal | date | list | dict) else raw
