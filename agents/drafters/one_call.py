"""A scope as a strong model writes it, and as it is shown to another model."""

from collections.abc import Collection, Iterator
from datetime import date
from typing import Any, Literal

from pydantic import ValidationError

from encevra.agents.forms import Form
from encevra.evidence.dossier import Draft
from encevra.evidence.transcript import Task
from encevra.logic.expressions import names
from encevra.logic.scope import Scope, Variable

Scalar = bool | int | float | str


class PartForm(Form):
    type: Literal["bool", "int", "number", "date", "datetime", "text", "enum"]
    text: str = ""
    quote: str = ""
    unit: str = ""
    values: list[str] = []
    equals: str = ""
    min: Scalar | None = None
    max: Scalar | None = None
    assume: Scalar | None = None

    def declared(self) -> dict[str, Any]:
        return self.model_dump(exclude_defaults=True) | {"kind": "fact"}


class VariableForm(PartForm):
    type: Literal["bool", "int", "number", "date", "datetime", "text", "enum", "event", "list", "table"]  # type: ignore[assignment]
    changes: bool = False
    parts: dict[str, PartForm | str] = {}
    test: str = ""
    parties: list[str] = []

    def declared(self) -> dict[str, Any]:
        parts = {name: PartForm(type=part) if isinstance(part, str) else part for name, part in self.parts.items()}
        fields = super().declared() | {"parts": {name: part.declared() for name, part in parts.items()}}
        if self.type == "event":
            # A closed record already says what silence about an event means.
            return fields | {"type": "bool", "kind": "requirement", "assume": None, "changes": False}
        return fields


class ScopeForm(Form):
    reads_rules: bool = False
    holidays: list[str] | str = []
    timezone: str = ""
    variables: dict[str, VariableForm] = {}
    decision: str = ""
    unit: str = ""
    figures: dict[str, str] = {}

    def draft(self, task: Task, base: Scope | None) -> Draft:
        """Raises ValueError, in words for the model, if this is no scope."""
        new = {name: form.declared() for name, form in self.variables.items() if not (base and name in base.variables)}
        if base and not new and self.decision in ("", base.decision):
            return Draft(scope=base, author=task.scope_author)
        if not (self.decision or base):
            raise ValueError("give `variables` and `decision`")
        fields: dict[str, Any] = dict(base) if base else {"as_of": task.as_of, "contract": task.contract}
        fields |= self.model_dump(include={"holidays", "timezone", "decision", "unit"}, exclude_defaults=True)
        try:
            scope = Scope.model_validate(fields | {"variables": fields.get("variables", {}) | new})
        except ValidationError as error:
            found = (f"{'.'.join(map(str, each['loc'][1:]))} {each['msg']}".strip() for each in error.errors())
            raise ValueError("; ".join(found).replace("Value error, ", "")) from None
        if slips := [*filter(None, [scope.unit_clash]), *_slips(scope, new)]:
            raise ValueError("; ".join(slips))
        return Draft(
            scope=scope,
            author=task.scope_author if base else "model",
            amended=base is not None,
            base=base,
            audited=False,
            figures=self.figures,
            reads_rules=self.reads_rules and base is None,
        )


def _slips(scope: Scope, new: dict[str, Any]) -> Iterator[str]:
    """Code holds an event to its test alone, so a part left out of the test would pass unchecked."""
    for name in new:
        event = scope.variables[name]
        if event.kind == "requirement":
            tested = {used for text in event.expressions for used in names(text)}
            for part, detail in event.parts.items():
                if part in scope.variables:
                    yield f"{name}: the part {part} has the name of a variable; rename it"
                elif part not in tested and detail.type != "text":
                    yield f"{name}: use the part {part} in `test`, or leave it out if the rules ask nothing of it"


def listing(scope: Scope) -> str:
    """The whole scope, one line for each variable."""
    lines = [_line(name, each, whole=True) for name, each in scope.variables.items()]
    lines += [f"always: {constraint}" for constraint in scope.constraints]
    lines += [f"holidays: {', '.join(map(str, scope.holidays))}"] * bool(scope.holidays)
    lines += [f"timezone: {scope.timezone}"] * bool(scope.timezone)
    return "\n".join([*lines, f"decision = {scope.decision}"])


def inputs(scope: Scope, filled: Collection[str] | None = None) -> str:
    """What a reader of records needs. Given those that were `filled`, the others are only named, unless assumed."""
    lines, seen = [], dict[tuple[str, ...], str]()
    for name, variable in scope.variables.items():
        if filled is not None and name not in filled:
            lines += [] if variable.equals or variable.assume is not None else [f"not found: {variable.text}"]
        elif filled is not None or _is_read(scope, name):
            first = seen.setdefault(variable.values, name) if len(variable.values) > 3 else name
            shown = variable if first == name else variable.model_copy(update={"values": (f"as {first}",)})
            lines.append(_line(name, shown, whole=False))
    return "\n".join(lines)


def _is_read(scope: Scope, name: str) -> bool:
    """A record may state a step, such as an age, in place of its inputs. One over rows or tables is code's own."""
    step = scope.variables[name].equals
    simple = (
        "{" not in step and " if " not in step and all(_is_input(scope.variables[used]) for used in names(step or "0"))
    )
    return not step or (simple and scope.variables[name].type in ("int", "number"))


def _is_input(variable: Variable) -> bool:
    return not variable.equals and variable.type != "list"


def _line(name: str, variable: Variable, whole: bool) -> str:
    event = variable.kind == "requirement"
    kind = f"{variable.total} of events" if variable.total else "event" if event else " | ".join(variable.values)
    about = [kind or variable.type, variable.unit, "latest dated value" * variable.changes]
    if not whole and variable.assume is not None:
        about.append("only if stated")
    if whole:
        about += [f"{key} {value}" for key in ("min", "max", "assume") if (value := getattr(variable, key)) is not None]
    line = f"{name} ({', '.join(filter(None, about))})" + (f": {variable.text}" if variable.text != name else "")
    if variable.equals:
        line += f" = {variable.equals}" if whole else "; only if a record states it"
    parts = [_line(part, each, whole) for part, each in variable.parts.items() if whole or not each.equals]
    line += f"; parts [{'; '.join(parts)}]" * bool(parts)
    line += f"; test: {variable.test}" * bool(variable.test)
    line += f"; for each of {', '.join(variable.parties)}" * bool(variable.parties)
    if variable.period:
        line += f"; from {variable.period.start or date.min} to {variable.period.end or date.max}"
    return line
