"""A scope's own examples, run and put into words."""

from collections.abc import Mapping
from contextlib import suppress

from encevra.errors import InputError
from encevra.frozen import Frozen
from encevra.logic.assumptions import with_assumed
from encevra.logic.kinds import checked
from encevra.logic.labels import amount_in_words, label, value_in_words
from encevra.logic.scope import HOLD, Scope, Value, Variable
from encevra.logic.solver import decided
from encevra.logic.values import exact
from encevra.logic.working import unit_of


class ExampleRun(Frozen):
    """One of the scope's `examples`, run."""

    facts: dict[str, Value | None]
    expect: Value
    got: Value
    ok: bool
    text: str


def answer_of(scope: Scope, facts: Mapping[str, object]) -> Value:
    """The decision or HOLD, with what the scope assumes, as it would be once confirmed."""
    answer = decided(scope, with_assumed(scope, facts)[0])
    return HOLD if answer is None else answer


def answer_in_words(scope: Scope, answer: Value) -> str:
    return amount_in_words(answer, unit_of(scope))


def facts_in_words(scope: Scope, facts: Mapping[str, Value | None]) -> str:
    def words(name: str, value: Value) -> str:
        rows = isinstance(value, list) and value
        return f"({value_in_words(value)})" if rows else amount_in_words(value, scope.variables[name].unit)

    known = (f"{label(scope, name)}: {words(name, value)}" for name, value in facts.items() if value is not None)
    return "; ".join(known) or "nothing is known"


def tried(scope: Scope) -> tuple[ExampleRun, ...]:
    trials = []
    for example in scope.examples:
        got = answer_of(scope, example.facts)
        ok = _meets(scope, got, example.expect)
        text = f"{facts_in_words(scope, scope.parse(example.facts))} -> {answer_in_words(scope, got)}"
        text += f", but {answer_in_words(scope, example.expect)} is expected" * (not ok)
        trials.append(ExampleRun(facts=example.facts, expect=example.expect, got=got, ok=ok, text=text))
    return tuple(trials)


def expected(scope: Scope, raw: object) -> Value:
    """An answer as a person writes it, read by the decision's type. Raises InputError if it is none."""
    shape, word = checked(scope.decision, scope.symbols()).shape, str(raw).strip().upper()
    if word == HOLD:
        return HOLD
    if shape.kind == "bool" and word in ("PASS", "FAIL"):
        return word == "PASS"
    if shape.kind == "enum":
        return value_in_words(raw) if isinstance(raw, bool) else str(raw).strip()
    return Variable.model_validate("number" if shape.kind == "int" else shape.kind).parse(raw)


def _meets(scope: Scope, got: Value, expect: Value) -> bool:
    with suppress(InputError):
        wanted, zone = expected(scope, expect), scope.calendar.zone
        return (
            str(got).upper() == wanted.upper() if isinstance(wanted, str) else exact(got, zone) == exact(wanted, zone)
        )
    return False
