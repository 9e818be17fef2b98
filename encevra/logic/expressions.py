"""Expressions, for callers that hold them as text."""

from collections.abc import Iterator, Mapping

from encevra.errors import InputError
from encevra.logic.evaluation.case import CaseEvaluator
from encevra.logic.facts import exact_fact
from encevra.logic.kinds import typed
from encevra.logic.language.syntax import parse, places_of_variables
from encevra.logic.language.tree import Node, variables_in
from encevra.logic.language.writing import literal
from encevra.logic.scope import Scope, Value
from encevra.logic.values import AS_OF, Exact, iso_date, iso_datetime, public, shown

__all__ = ["evaluate", "figures_of", "literal", "literals", "names", "parse", "substitute", "used_by"]


def names(text: str) -> frozenset[str]:
    """The variables that it uses; `as_of` is not one."""
    return frozenset(variables_in(parse(text))) - {AS_OF}


def literals(text: str) -> tuple[Value, ...]:
    """Its distinct numbers and dates, in order, apart from the places of `round`, of a list and of a slice."""
    values = (
        (iso_date(node.value) or iso_datetime(node.value)) if node.kind == "enum" else public(node.value, node.kind)
        for node in _constants(parse(text))
    )
    return tuple(dict.fromkeys(value for value in values if value is not None))


def used_by(scope: Scope) -> set[str]:
    """The variables that its decision and its constraints rest on."""
    return scope.reach(name for text in (scope.decision, *scope.constraints) for name in names(text))


def figures_of(scope: Scope) -> list[Value]:
    """Every number and date that it computes with."""
    variables = scope.variables.values()
    texts = [scope.decision, *scope.constraints, *(text for each in variables for text in each.expressions)]
    days = [day for each in variables if each.period for day in (each.period.start, each.period.end) if day]
    return [*(value for text in texts for value in literals(text)), *days]


def _constants(node: Node) -> Iterator[Node]:
    if node.op == "const" and node.kind != "bool":
        yield node
    placed = node.op == "slice" or (node.op == "index" and node.args[0].op != "table") or node[::2] == ("call", "round")
    for at, arg in enumerate(node.args):
        if not (placed and at and arg.op in ("const", "keyword")):
            yield from _constants(arg)


def substitute(text: str, values: Mapping[str, Value]) -> str:
    """The text with these variables replaced by their values. One that is only partly known stays."""
    for start, end in reversed(places_of_variables(text)):
        if (value := values.get(text[start:end])) is not None and not isinstance(value, dict):
            written = literal(value)
            bracketed = written.startswith("-") and text[end:].lstrip().startswith(("**", "."))
            text = text[:start] + (f"({written})" if bracketed else written) + text[end:]
    return text


def exact_facts(scope: Scope, facts: Mapping[str, object]) -> dict[str, Exact]:
    zone = scope.calendar.zone
    return {name: exact_fact(scope.variables[name], value, zone) for name, value in scope.parse(facts).items()}


def evaluate(text: str, scope: Scope, world: Mapping[str, object]) -> Value:
    """The exact value. Raises InputError if it rests on a missing variable or has none, as after a division by zero."""
    node = typed(text, scope.symbols())
    used = scope.reach(variables_in(node))
    known = exact_facts(scope, {name: world[name] for name in used if name in world})
    inputs = {name: value for name, value in known.items() if not scope.variables[name].is_step}
    # A step is worked out where it can be, since its value as written may have been rounded.
    for facts in (inputs, known)[: 1 + (inputs != known)]:
        case = CaseEvaluator(scope.symbols(), facts)
        with case.working_out(shown(text)):
            held = case.value(node, {})
            if (value := case.published(held)) is not None:
                return value
    if isinstance(held, Node) and held.op == "undefined":
        raise InputError(held.value)
    missing = [name for name in scope.variables if name in used - known.keys() and not scope.variables[name].is_step]
    raise InputError(f"{shown(text)} needs a value for {', '.join(missing or variables_in(node))}")
