"""The scope: what a decision depends on, and how."""

import json
from collections.abc import Iterable, Mapping
from datetime import date, datetime
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, field_validator, model_validator

from encevra.errors import InputError
from encevra.frozen import Frozen, digest
from encevra.logic.facts import moments
from encevra.logic.kinds import CheckedExpression, Declared, Symbols, checked, symbols
from encevra.logic.language.calendar import Calendar, public_holidays
from encevra.logic.language.shapes import NOUNS
from encevra.logic.language.syntax import parse
from encevra.logic.language.tree import variables_in
from encevra.logic.values import AS_OF, exact, iso_date, naming, read_date, shown, suggestion
from encevra.logic.values import Value as Value
from encevra.logic.variable import Period as Period
from encevra.logic.variable import Quote as Quote
from encevra.logic.variable import Variable as Variable
from encevra.logic.variable import as_expression, named, optional

MAX_VARIABLES = 1_000
MAX_CONSTRAINTS = 5_000
HOLD = "HOLD"

Contract = Literal["single", "conditional"]
Status = Literal["witnessed_gap", "determined_within_scope", "conflict", "not_established"]


class Example(Frozen):
    facts: dict[str, Value | None] = Field(default={})
    expect: Value
    """The decision, or HOLD."""


class Confirmation(BaseModel):
    model_config = Frozen.model_config  # Not a Frozen itself, whose `digest` is a method.

    by: str
    at: datetime | date
    digest: str
    """Of the meaning that was confirmed."""


class Scope(Frozen):
    variables: dict[str, Variable]
    constraints: tuple[str, ...] = ()
    decision: str
    precedence: tuple[str, ...] = ()
    """Source ids or titles, highest rank first."""
    as_of: date | None = None
    contract: Contract = "single"
    unit: str = optional("")
    """Of the decision, where its variables do not show it."""
    holidays: tuple[date | str, ...] = optional(())
    """Days, and calendars such as GB-ENG."""
    timezone: str = optional("")
    """For days and hours, and for a time that has no offset. UTC when omitted."""
    examples: tuple[Example, ...] = optional(())
    question: str = optional("")
    rules: tuple[str, ...] = optional(())
    """The rule's clauses when the scope was drafted."""
    confirmed: Confirmation | None = optional(None)

    @model_validator(mode="before")
    @classmethod
    def _as_written(cls, raw: Any) -> Any:
        if not isinstance(raw, Mapping):
            return raw
        fields = {key: value for key, value in raw.items() if value is not None}
        if raw.get("variables", {}) is None:
            fields["variables"] = {}
        for key in ("constraints", "precedence", "holidays"):
            if isinstance(fields.get(key), str | date):
                fields[key] = [fields[key]]
        if isinstance(fields.get("holidays"), list | tuple):
            # YAML reads Norway's code as false.
            fields["holidays"] = ["NO" if day is False else iso_date(str(day)) or day for day in fields["holidays"]]
        if isinstance(fields.get("constraints"), list | tuple):
            fields["constraints"] = [as_expression(constraint) for constraint in fields["constraints"]]
        if "decision" in fields:
            fields["decision"] = as_expression(fields["decision"])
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
        return named(variables)

    @model_validator(mode="after")
    def _well_typed(self) -> Self:
        with naming("timezone"):
            _ = self.calendar.zone
        with naming("holidays"):
            _ = [public_holidays(code) for code in self.holidays if isinstance(code, str)]
        try:
            self._checked()
        except RecursionError:
            raise InputError("the chain of steps is too long; declare each step after those that it uses") from None
        for number, example in enumerate(self.examples, 1):
            with naming(f"example {number}"):
                self.parse(example.facts)
        return self

    def _checked(self) -> list[tuple[str, CheckedExpression]]:
        """Every expression, after its place."""
        known, found = self.symbols(), []
        for name, variable in self.variables.items():
            own = self.symbols(variable.parts) if variable.kind == "requirement" and variable.parts else known
            steps = [(name, "")] if variable.equals else []
            if not variable.equals:
                steps += [(part, name * (own is known)) for part, each in variable.parts.items() if each.equals]
            for step, owner in steps:
                with naming(place := f"equals, in {name}" + f".{step}" * (step != name)):
                    found += [(place, each) for each in filter(None, [own.step(step, owner)])]
            if variable.test:
                with naming(place := f"the test of {name}"):
                    found.append((place, checked(variable.test, own, True)))
                    self._check_facts(variable)
        with naming("decision"):
            found.append(("decision", decision := checked(self.decision, known)))
            if decision.shape.kind in ("list", "table", "row", "mixed", "any"):
                raise InputError(f"it is {NOUNS.get(decision.shape.kind, 'nothing')}, where one value is needed")
        for number, constraint in enumerate(self.constraints, 1):
            try:  # `naming` would cost more than the cached check.
                found.append((f"constraint {number}", checked(constraint, known, True)))
            except InputError as error:
                raise InputError(f"constraint {number}: {error}") from None
        return found

    def _check_facts(self, requirement: Variable) -> None:
        used = {name for text in requirement.expressions for name in variables_in(parse(text))}
        for name in sorted(self.reach(used - requirement.parts.keys())):
            if self.variables[name].kind != "fact":
                raise InputError(f"it may use parts and facts, but {name} is a requirement; set its kind to fact")

    @property
    def unit_clash(self) -> str:
        """Where it mixes two units, or nothing. Such a scope can be opened, and decides nothing."""
        return next((f"{place}: {each.clash}" for place, each in self._checked() if each.clash), "")

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.holidays, self.timezone)

    @property
    def meaning(self) -> str:
        """A digest of all but the examples, the date, the contract and the confirmation, with quotes by their text."""
        data = self.model_dump(mode="json", exclude_defaults=True, exclude={"examples", AS_OF, "contract", "confirmed"})
        for name, variable in data["variables"].items():
            for own, each in ((name, variable), *variable.get("parts", {}).items()):
                each.get("quote", {}).pop("source", None)
                if each.get("text") in (own, own.replace("_", " ")):
                    del each["text"]
        return digest(json.dumps(data, sort_keys=True))

    @property
    def is_confirmed(self) -> bool:
        return self.confirmed is not None and self.confirmed.digest == self.meaning

    def confirm(self, by: str, at: datetime | date) -> Self:
        return self.model_copy(update={"confirmed": Confirmation(by=by, at=at, digest=self.meaning)})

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
        return symbols(self._declared({**self.variables, **(parts or {})}), self.as_of, self.calendar)

    def _declared(self, variables: Mapping[str, Variable]) -> tuple[tuple[str, Declared], ...]:
        found = []
        for name, each in variables.items():
            bounds = [
                (
                    op,
                    moments(end, self.calendar.zone)[side]
                    if each.type == "datetime" and isinstance(end, date)
                    else exact(end),
                )
                for side, op, end in ((0, ">=", each.min), (1, "<=", each.max))
                if end is not None
            ]
            parts = self._declared(each.parts) if each.type == "list" and not each.equals else ()
            kind = "enum" if each.type == "text" else each.type
            found.append((name, Declared(kind, each.values, each.unit, each.equals, tuple(bounds), parts)))
        return tuple(found)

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
