"""The scope: what a decision depends on, and how."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from encevra.errors import InputError
from encevra.frozen import Frozen
from encevra.logic.kinds import AS_OF, MAX_NAME, Symbols, suggestion, symbols, typed
from encevra.logic.syntax import WORDS, parse
from encevra.logic.tree import literal, variables_in
from encevra.logic.values import Type, read_bool, read_date, read_number, shown
from encevra.logic.values import Value as Value

MAX_VARIABLES = 1_000
MAX_CONSTRAINTS = 5_000
MAX_VALUES = 1_000
_TYPE_NAMES = {"boolean": "bool", "integer": "int", "float": "number", "decimal": "number", "real": "number"}
_TRUTH_WORDS = {True: ("yes", "true", "on"), False: ("no", "false", "off")}

Contract = Literal["single", "conditional"]
Status = Literal["witnessed_gap", "determined_within_scope", "conflict", "not_established"]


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
    """How a number is worked out from other facts. A record may state it, or what it is worked out from."""
    parts: dict[str, "Variable"] = Field(default={})
    """The typed details of a requirement's event, such as its amount and date."""
    test: str = ""
    """What one event must meet: an expression over `parts` and the scope's facts."""
    period: Period | None = None
    """When a qualifying event can occur. An exclusion must cover it."""
    parties: tuple[str, ...] = ()
    """The requirement is met when each of these has a qualifying event."""
    total: Literal["sum", "count"] | None = None
    """The variable is the sum or count of distinct qualifying events."""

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
        fields.setdefault("kind", "requirement" if fields.get("type") == "bool" or "total" in fields else "fact")
        if "total" in fields:
            fields.setdefault("min", 0)
        for key in fields.keys() & {"min", "max"}:
            if fields.get("type") not in ("int", "number", "date"):
                raise InputError(f"{key} needs the type int, number or date, not {shown(fields.get('type'))}")
            with naming(key):
                fields[key] = read_date(fields[key]) if fields["type"] == "date" else read_number(fields[key])
        if isinstance(fields.get("quote"), str):
            fields["quote"] = {"text": fields["quote"]}
        if isinstance(fields.get("values"), list | tuple):
            # YAML has already read an unquoted yes, 12 or 2026-03-01 as another type.
            fields["values"] = [_member(value) for value in fields["values"]]
        return fields

    @field_validator("parts")
    @classmethod
    def _name_parts(cls, parts: dict[str, "Variable"]) -> dict[str, "Variable"]:
        return _named(parts)

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        period = self.period or Period()
        faults = {
            "an enum needs values": self.type == "enum" and not self.values,
            "only an enum has values": self.type != "enum" and self.values,
            "its values repeat": len(set(self.values)) < len(self.values),
            f"it has more than {MAX_VALUES:,} values": len(self.values) > MAX_VALUES,
            f"a value is longer than {MAX_NAME} characters": any(len(value) > MAX_NAME for value in self.values),
            "min is above max": self.min is not None and self.max is not None and self.min > self.max,  # type: ignore[operator]
            "a total needs the type int or number": self.total and self.type not in ("int", "number"),
            "a total is never negative": self.total and isinstance(self.min, Decimal) and self.min < 0,
            "a requirement is a bool or a total": self.kind == "requirement" and self.type != "bool" and not self.total,
            "only a requirement has parts, a test, parties or a total": self.kind == "fact"
            and (self.parts or self.test or self.parties or self.total),
            "only a fact that is a number has equals": self.equals
            and (self.kind != "fact" or self.type not in ("int", "number")),
            "a part has no parts of its own": any(part.parts for part in self.parts.values()),
            "its period ends before it starts": period.start and period.end and period.start > period.end,
        }
        for fault, found in faults.items():
            if found:
                raise InputError(fault)
        return self

    @property
    def expressions(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.test, self.equals, *(part.equals for part in self.parts.values()))))

    def parse(self, raw: object) -> Value:
        """A value of this type. A value outside `min` and `max` is left to the solver, as a conflict."""
        if self.type == "bool":
            return read_bool(raw)
        if self.type == "date":
            return read_date(raw)
        if self.type == "enum":
            return self._parse_member(raw)
        number = read_number(raw)
        if self.type == "int" and number != int(number):
            raise InputError(f"{shown(raw)} is not a whole number")
        return int(number) if self.type == "int" else number

    def _parse_member(self, raw: object) -> str:
        if str(raw) in self.values:
            return str(raw)
        spellings = _TRUTH_WORDS[raw] if isinstance(raw, bool) else (str(raw).strip().casefold(),)
        matches = [value for value in self.values if value.casefold() in spellings]
        if len(matches) != 1:
            raise InputError(f"{shown(raw)} is not one of {shown(', '.join(self.values))}")
        return matches[0]


class Scope(Frozen):
    variables: dict[str, Variable]
    constraints: tuple[str, ...] = ()
    decision: str
    precedence: tuple[str, ...] = ()
    """Source ids or titles, highest rank first."""
    as_of: date | None = None
    contract: Contract = "single"

    @model_validator(mode="before")
    @classmethod
    def _as_written(cls, raw: Any) -> Any:
        if not isinstance(raw, Mapping):
            return raw
        fields = {key: value for key, value in raw.items() if value is not None}
        if raw.get("variables", {}) is None:
            fields["variables"] = {}
        for key in ("constraints", "precedence"):
            if isinstance(fields.get(key), str):
                fields[key] = [fields[key]]
        if isinstance(fields.get("constraints"), list | tuple):
            fields["constraints"] = [_expression(constraint) for constraint in fields["constraints"]]
        if "decision" in fields:
            fields["decision"] = _expression(fields["decision"])
        if "contract" in fields:
            fields["contract"] = str(fields["contract"]).strip().lower()
        if AS_OF in fields:
            with naming(AS_OF):
                fields[AS_OF] = read_date(fields[AS_OF])
        for key, limit in (("variables", MAX_VARIABLES), ("constraints", MAX_CONSTRAINTS)):
            if isinstance(fields.get(key), Mapping | list) and len(fields[key]) > limit:
                raise InputError(f"a scope has at most {limit:,} {key}")
        return fields

    @field_validator("variables")
    @classmethod
    def _name_variables(cls, variables: dict[str, Variable]) -> dict[str, Variable]:
        return _named(variables)

    @model_validator(mode="after")
    def _well_typed(self) -> Self:
        known = self.symbols()
        with naming("decision"):
            typed(self.decision, known)
        for number, constraint in enumerate(self.constraints, 1):
            with naming(f"constraint {number}"):
                typed(constraint, known, True)
        for name, variable in self.variables.items():
            if variable.test:
                with naming(f"the test of {name}"):
                    self._check_facts(variable.test, variable.parts)
            for definition in _definitions({name: variable}) + _definitions(variable.parts):
                with naming(f"equals, in {name}"):
                    self._check_facts(definition, variable.parts)
        return self

    def _check_facts(self, condition: str, parts: Mapping[str, Variable]) -> None:
        for name in variables_in(typed(condition, self.symbols(parts), True)):
            if name not in parts and name != AS_OF and self.variables[name].kind != "fact":
                raise InputError(f"it may use parts and facts, but {name} is a requirement; set its kind to fact")

    @property
    def conditions(self) -> tuple[str, ...]:
        """All that holds in every case: the constraints, and each `equals`."""
        return (*self.constraints, *_definitions(self.variables))

    def reach(self, used: Iterable[str]) -> set[str]:
        """These variables, with those that their tests and `equals` rest on."""
        reached, waiting = set(), list(used)
        while waiting:
            if (name := waiting.pop()) in self.variables and name not in reached:
                reached.add(name)
                waiting += [each for text in self.variables[name].expressions for each in variables_in(parse(text))]
        return reached

    def symbols(self, parts: Mapping[str, Variable] | None = None) -> Symbols:
        """What an expression over this scope may name. A part hides a variable of the same name."""
        variables = {**self.variables, **(parts or {})}
        return symbols(tuple([(name, each.type, each.values) for name, each in variables.items()]), self.as_of)

    def parse(self, facts: Mapping[str, object]) -> dict[str, Value]:
        """Typed values for raw ones. None stands for an unknown, and is left out."""
        values = {}
        for name, raw in facts.items():
            if name not in self.variables:
                hint = suggestion(str(name), list(self.variables))
                raise InputError(f"the fact {shown(name)} is not a declared variable{hint}")
            if raw is not None:
                with naming(f"the fact {name}"):
                    values[name] = self.variables[name].parse(raw)
        return values


@contextmanager
def naming(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def _definitions(variables: Mapping[str, Variable]) -> list[str]:
    return [f"{name} == ({variable.equals})" for name, variable in variables.items() if variable.equals]


def _named(variables: dict[str, Variable]) -> dict[str, Variable]:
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


def _expression(raw: object) -> object:
    """YAML reads a constant expression, such as `true`, as a value."""
    if isinstance(raw, float):
        raw = read_number(raw)
    return literal(raw) if isinstance(raw, int | Decimal | date) else raw
