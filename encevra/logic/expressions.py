"""Expressions, for callers that hold them as text."""

import re
from collections.abc import Mapping

from encevra.errors import InputError
from encevra.logic.kinds import AS_OF, typed
from encevra.logic.scope import Scope, Value
from encevra.logic.syntax import TOKEN, parse
from encevra.logic.tree import literal, value_of, variables_in, walk
from encevra.logic.values import exact, iso_date, public, shown

__all__ = ["evaluate", "literal", "literals", "names", "parse", "substitute"]


def names(text: str) -> frozenset[str]:
    """The variables that it uses; `as_of` is not one."""
    return frozenset(variables_in(parse(text))) - {AS_OF}


def literals(text: str) -> tuple[Value, ...]:
    """Its distinct numbers and dates, in order."""
    constants = (node for node in walk(parse(text)) if node.op == "const" and node.kind != "bool")
    values = (iso_date(node.value) if node.kind == "enum" else public(node.value, node.kind) for node in constants)
    return tuple(dict.fromkeys(value for value in values if value is not None))


def substitute(text: str, values: Mapping[str, Value]) -> str:
    """The text with these variables replaced by their values."""

    def replace(token: re.Match[str]) -> str:
        called = re.compile(r"\s*\(").match(text, token.end())
        return literal(values[token[0]]) if token["name"] in values and not called else token[0]

    return TOKEN.sub(replace, text)


def evaluate(text: str, scope: Scope, world: Mapping[str, object]) -> Value:
    """The exact value. Raises InputError if it rests on a missing variable or divides by zero."""
    node = typed(text, scope.symbols())
    used = variables_in(node)
    known = scope.parse({name: world[name] for name in used if name in world})
    value = value_of(node, {name: exact(value) for name, value in known.items()})
    if value is None:
        missing = ", ".join(name for name in used if name not in known)
        raise InputError(f"{shown(text)} " + (f"needs a value for {missing}" if missing else "divides by zero"))
    return public(value, node.kind)
