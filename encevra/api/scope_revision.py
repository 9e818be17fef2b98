"""Taking from a model's revision of a scope only what the changed clauses account for."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from encevra.documents.figures import find_values
from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.evidence.staleness import changes, clauses, dead_quotes, quoted, quotes_of
from encevra.logic.corrections import remade
from encevra.logic.expressions import figures_of, literals, names, used_by
from encevra.logic.labels import value_in_words
from encevra.logic.language.syntax import parse
from encevra.logic.language.tree import Node, variables_in
from encevra.logic.language.writing import text_of
from encevra.logic.scope import Example, Scope, Variable

_LOGIC = ("type", "values", "min", "max", "unit", "changes", "parties", "assume")
_PERSONS = ("askable", "question", "period", "total", "kind")
"""A model's form has no place for these."""


class Revision:
    def __init__(self, old: Scope, proposed: Scope, rules: Sequence[Source]) -> None:
        self.old, self.proposed, self.clauses = old, proposed, clauses(rules)
        self.changes = [change for change in changes(old, rules) if not change.is_renumbering]
        self.dead = dead_quotes(old, rules)
        self.gone = {*self.dead, *(change.old for change in self.changes)} - {""}
        self.come = {change.new for change in self.changes} - {""}
        self.lost = _figures(self.gone) - _figures(self.come)
        self.kept: list[str] = []
        """What the model would have changed though its clauses did not."""
        self.faults: list[str] = []
        self.moved = {name for name, each in old.variables.items() if self.lost_its_clause(each)}
        self.moved |= {name for name, each in proposed.variables.items() if self.has_new_clause(each)}
        # Where no quote shows which conditions a change belongs to, it may be any that has no quote of its own.
        self.unplaced = bool(self.uncovered(proposed))

    def lost_its_clause(self, variable: Variable) -> bool:
        text = variable.quote.text if variable.quote else ""
        return text in self.dead or not self.gone.isdisjoint(quoted([text], self.old.rules))

    def has_new_clause(self, variable: Variable) -> bool:
        found = quoted([variable.quote.text] if variable.quote else [], self.clauses)
        if self.old.rules:
            return not self.come.isdisjoint(found)
        return bool(found) and found.isdisjoint(quoted(self.texts(self.old), self.clauses))

    def texts(self, scope: Scope) -> list[str]:
        return [quote.text for quote in quotes_of(scope)]

    def uncovered(self, scope: Scope) -> list[str]:
        """The changes that no quote touches, in the earlier scope or in this one."""
        covered = quoted(self.texts(self.old), self.old.rules) | quoted(self.texts(scope), self.clauses)
        return [str(change) for change in self.changes if covered.isdisjoint((change.old, change.new))]

    def scope(self) -> Scope:
        """Raises InputError if what changed does not fit what stayed."""
        old, proposed = self.old, self.proposed
        variables = self.variables(old.variables, proposed.variables, "", False)
        fields = dict(old) | {"rules": self.clauses, "examples": (), "constraints": self.constraints()}
        fields["decision"] = self.expression(old.decision, proposed.decision, "the decision")
        for key in ("unit", "holidays", "timezone"):
            if getattr(proposed, key) and getattr(proposed, key) != getattr(old, key):
                if self.unplaced or (key == "holidays" and self.lost & {*old.holidays}):
                    fields[key] = getattr(proposed, key)
                else:
                    self.kept.append(key)
        used = used_by(old.model_copy(update=fields | {"variables": variables}))
        dropped = [name for name in old.variables if name in used_by(old) - used]
        self.faults += [
            f"The revision no longer uses {name}, whose clause has not changed."
            for name in dropped
            if old.variables[name].quote and name not in self.moved
        ]
        # One that was never used stays too, unless its clause has gone.
        idle = {name for name in old.variables.keys() - dropped if name in proposed.variables or name not in self.moved}
        wanted = old.model_copy(update={"variables": variables}).reach(used | idle)
        scope = remade(fields | {"variables": {name: each for name, each in variables.items() if name in wanted}})
        self.faults += self.shortfalls(scope)
        return scope.model_copy(update={"examples": tuple(_fitted(each, scope) for each in old.examples)})

    def variables(
        self, old: dict[str, Variable], new: dict[str, Variable], owner: str, free: bool
    ) -> dict[str, Variable]:
        kept = {name: each for name, each in old.items() if name in new or not free}
        merged = {name: self.variable(old[name], new[name], owner + name, free) for name in old if name in new}
        added = {name: each for name, each in new.items() if name not in old}
        return kept | merged | {name: each for name, each in added.items() if free or not owner or self.is_new(each)}

    def is_new(self, part: Variable) -> bool:
        return self.has_new_clause(part) or (part.quote is None and bool(self.come or self.dead))

    def variable(self, old: Variable, new: Variable, name: str, owner_is_free: bool) -> Variable:
        free = self.lost_its_clause(old) or self.has_new_clause(new) or (old.quote is None and owner_is_free)
        fields: dict[str, Any] = {"parts": self.variables(old.parts, new.parts, f"{name}.", free)}
        if free:
            own = {key: getattr(old, key) for key in _PERSONS if old.type == new.type and old.is_step == new.is_step}
            same = {key: getattr(old, key) for key in ("equals", "test") if _same(getattr(old, key), getattr(new, key))}
            return new.model_copy(update=own | same | fields)
        for key in ("equals", "test"):
            fields[key] = self.expression(getattr(old, key), getattr(new, key), name, old.quote is not None)
        differing = [key for key in _LOGIC if getattr(old, key) != getattr(new, key)]
        fields |= {key: getattr(new, key) for key in differing if self.follows(getattr(old, key), getattr(new, key))}
        self.kept += [name] * any(key not in fields for key in differing)
        return old.model_copy(update=fields)

    def follows(self, old: object, new: object) -> bool:
        """Whether it gives up a figure that the rules gave up, or gains the choices that they now name."""
        if isinstance(old, tuple) and isinstance(new, tuple):
            words = " ".join(self.come or self.clauses).casefold()
            return {*old} < {*new} and all(each.replace("_", " ").casefold() in words for each in {*new} - {*old})
        return not isinstance(old, bool) and any(old == figure for figure in self.lost)

    def expression(self, old: str, new: str, name: str, has_quote: bool = False) -> str:
        if _same(old, new):
            return old
        if not (old and new):
            self.kept.append(name)
            return old
        tree = self.merged(parse(old), parse(new), name, has_quote)
        return old if tree == parse(old) else new if tree == parse(new) else text_of(tree)

    def merged(self, old: Node, new: Node, name: str, has_quote: bool) -> Node:
        """Condition by condition, where both have the same ones in the same order."""
        if old == new:
            return old
        shapes = [[frozenset(variables_in(arg)) for arg in node.args] for node in (old, new)]
        free = self.may_change(text_of(old), text_of(new), has_quote)
        distinct = old.op in ("and", "or", "not", "+") and len({*shapes[0]}) == len(old.args)
        if old.op == new.op and (distinct or old.op == "if") and shapes[0] == shapes[1]:
            # A bare figure has no variable to place it by, so it goes with what is around it.
            pairs = zip(old.args, new.args, shapes[0], strict=True)
            args = tuple(self.merged(a, b, name, has_quote) if used or not free else b for a, b, used in pairs)
            if old.op == "if" and args[0] != new.args[0] and args[1:] != old.args[1:]:  # The test may be turned round.
                self.faults.append(f"In {name}, the model changed both a choice and its test, which was kept.")
            return old._replace(args=args)
        if free:
            return new
        self.kept.append(name)
        return old

    def may_change(self, old: str, new: str, has_quote: bool = False) -> bool:
        """A step whose own clause stands may only take up or drop what has moved, or follow a figure."""
        if (self.lost & {*literals(old)}) - {*literals(new)} or self.moved & (names(old) ^ names(new)):
            return True
        return not has_quote and (self.unplaced or not self.moved.isdisjoint(names(old) | names(new)))

    def constraints(self) -> list[str]:
        old, new = self.old.constraints, self.proposed.constraints
        dropped = [text for text in old if not any(_same(text, other) for other in new)]
        added = [text for text in new if not any(_same(text, other) for other in old)]
        # A strong model's form has no constraints, so their absence alone drops none.
        gone = [text for text in dropped if self.lost & {*literals(text)} or (added and self.may_change(text, "0"))]
        gone += [text for text in dropped if names(text) & (self.moved - self.proposed.variables.keys())]
        return [text for text in old if text not in gone] + [text for text in added if self.may_change("0", text)]

    def shortfalls(self, scope: Scope) -> Iterator[str]:
        """Signs that the revision has not followed the rules."""
        stated = _figures(self.clauses)
        for figure in sorted((self.lost - stated - {0, 1}) & {*figures_of(scope)}, key=str):
            yield f"The scope still has {value_in_words(figure)}, which the rules no longer give."
        if self.kept:
            kept = ", ".join(dict.fromkeys(self.kept))
            yield from (f"{change} No quote shows whether it bears on {kept}." for change in self.uncovered(scope))


def _same(one: str, other: str) -> bool:
    return one == other or (bool(one and other) and parse(one) == parse(other))


def _figures(texts: Iterable[str]) -> set[Any]:
    """15% is written 0.15 or 15."""
    found = [each for text in texts for each in find_values(text)]
    return {each.value for each in found} | {each.value / 100 for each in found if each.unit == "%"}  # type: ignore[operator]


def fitting(facts: dict[str, Any], scope: Scope) -> dict[str, Any]:
    """Those of the facts that the scope still has a place for."""
    kept = {}
    for name, value in facts.items():
        with suppress(InputError):
            scope.parse({name: value})
            kept[name] = value
    return kept


def _fitted(example: Example, scope: Scope) -> Example:
    return example.model_copy(update={"facts": fitting(example.facts, scope)})
