"""Silence: the values that a scope assumes where no record speaks."""

from collections.abc import Collection, Iterable, Mapping

from encevra.logic.expressions import names
from encevra.logic.facts import rows_of
from encevra.logic.labels import amount_in_words, label, row_name
from encevra.logic.language.tree import Node, negated
from encevra.logic.scope import Scope, Value
from encevra.logic.solver import check, decided
from encevra.logic.wording import node_in_words

Slot = tuple[str, str]
"""A variable, and for a list one of its parts."""


def with_assumed(
    scope: Scope, facts: Mapping[str, object], spoken: Iterable[str] = (), given: Iterable[str] = ()
) -> tuple[dict[str, Value], tuple[str, ...]]:
    """The facts with each `assume` filled in, and in words those that the decision rests on.

    `spoken` names what a record speaks of without fixing it: variables, or cells such as `nights[0].room`. What `given`
    mentions is spoken of too.
    """
    known, given = scope.parse(facts), tuple(given)
    spoken = {*spoken, *(name for text in given for name in names(text))}
    # A default does not stand in for a step that a record gives any input of.
    heard = {name for name in spoken | known.keys() if name in scope.variables}
    silent = [
        name
        for name, each in scope.variables.items()
        if each.assume is not None and heard.isdisjoint(scope.reach([name]) if each.is_step else [name])
    ]
    slots = [(name, "") for name in silent]
    for name in (name for name in known if scope.variables[name].type == "list"):
        slots += [(name, part) for part in scope.variables[name].parts if _gaps(scope, known, spoken, (name, part))]
    filled = _filled(scope, known, spoken, slots)
    behind = scope.reach(name for name in heard if scope.variables[name].is_step)
    if any(name in behind for name, _ in slots) and decided(scope, filled, given, "true") is None:
        slots = [slot for slot in slots if slot[0] not in behind]  # A stated step speaks of its inputs too.
        filled = _filled(scope, known, spoken, slots)
    if not slots:
        return filled, ()
    if (answer := decided(scope, filled, given)) is None:
        used = [
            slot
            for slot in slots
            if slot[0] in check(scope, _filled(scope, known, spoken, set(slots) - {slot}), given).matters
        ]
    else:
        used = slots
        for slot in slots:  # One by one, since each of two may be enough alone.
            rest = [other for other in used if other != slot]
            used = rest if decided(scope, _filled(scope, known, spoken, rest), given) == answer else used
    return filled, tuple(_in_words(scope, slot, _gaps(scope, known, spoken, slot)) for slot in used)


def _gaps(scope: Scope, known: Mapping[str, Value], spoken: Collection[str], slot: Slot) -> list[int]:
    name, part = slot
    if not part or (own := scope.variables[name].parts[part]).assume is None or own.is_step:
        return []
    return [
        at for at, row in enumerate(rows_of(known[name])[0]) if part not in row and f"{name}[{at}].{part}" not in spoken
    ]


def _filled(scope: Scope, known: dict[str, Value], spoken: Collection[str], slots: Iterable[Slot]) -> dict[str, Value]:
    facts = dict(known)
    for name, part in slots:
        variable = scope.variables[name].parts[part] if part else scope.variables[name]
        value = variable.parse(variable.assume)
        if part:
            (rows, complete), gaps = rows_of(facts[name]), set(_gaps(scope, known, spoken, (name, part)))
            value = rows = [{**row, part: value} if at in gaps else row for at, row in enumerate(rows)]
            value = rows if complete else {"rows": rows, "complete": False}
        facts[name] = value
    return facts


def _in_words(scope: Scope, slot: Slot, places: list[int]) -> str:
    name, part = slot
    variable = scope.variables[name].parts[part] if part else scope.variables[name]
    value, node = variable.parse(variable.assume), Node("sibling" if part else "var", (), part or name, "bool")
    if isinstance(value, bool):
        text = node_in_words(scope, node if value else negated(node))
    else:
        verb = "are" if variable.type == "list" else "is"
        text = f"{node_in_words(scope, node)} {verb} {amount_in_words(value, variable.unit)}"
    if not part:
        return text
    rows = ", ".join([row_name(name, places[0]).lower(), *(str(at + 1) for at in places[1:])])
    return f"{text}, for {rows if len(places) <= 6 else f'{len(places):,} of {label(scope, name)}'}"
