"""A scope as an outline that a person can read without knowing the language."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Literal, NamedTuple, get_args

from encevra.errors import InputError
from encevra.frozen import Frozen
from encevra.logic.corrections import Correction, Spot, figures_at, join_at
from encevra.logic.kinds import typed
from encevra.logic.labels import amount_in_words, label, value_in_words
from encevra.logic.language.syntax import parse
from encevra.logic.language.tree import Node, variables_in, walk
from encevra.logic.language.writing import text_of
from encevra.logic.scope import Scope, Variable
from encevra.logic.wording import node_in_words

Section = Literal["Decision", "Steps", "Events", "Facts", "Always true", "Settings"]
LONG = 16
"""A calculation of more words than this is taken apart."""
_JOINS = {"and": "all of", "or": "any of"}
_DENIED = {"and": "not all of", "or": "none of"}
_WHOLES = {"+": "the sum of", "*": "the product of", "min": "the lowest of", "max": "the highest of"}
_OVER_ROWS = {"sum": "the total over", "mean": "the average over", "min": "the lowest over", "max": "the highest over"}
_OVER_ROWS |= {"all": "for every one of", "any": "for at least one of"}
_TYPES = {"bool": "yes or no", "int": "a whole number", "number": "a number", "date": "a date", "text": "text"}
_TYPES |= {"datetime": "a date and time", "list": "a list, each with"}


class OutlineItem(Frozen):
    section: Section
    depth: int
    """It belongs to the nearest item above it that is less deep."""
    text: str
    name: str = ""
    """The variable that it belongs to; nothing for the decision, a constraint or a setting."""
    names: tuple[str, ...] = ()
    """The variables that it speaks of."""
    clause: str = ""
    """The words of the rule that it comes from."""
    corrections: tuple[Correction, ...] = ()


def outline(scope: Scope) -> tuple[OutlineItem, ...]:
    """The tree, each item before those that belong to it."""
    is_test = typed(scope.decision, scope.symbols()).kind == "bool"
    top = _Pen(scope, "Decision")
    items = [*top.whole(("decision",), scope.decision, "Yes if " if is_test else "The answer is ")]
    for name, variable in scope.variables.items():
        section: Section = "Steps" if variable.equals else "Events" if variable.kind == "requirement" else "Facts"
        items += _Pen(scope, section, name).declared(("variables", name), name, variable)
    for number, constraint in enumerate(scope.constraints):
        items += _Pen(scope, "Always true").whole(("constraints", str(number)), constraint, "")
    settings = {
        "Answers are in": scope.unit,
        "The decision is made as of": scope.as_of or "",
        "Holidays:": [*scope.holidays] or "",
        "Times are in the zone": scope.timezone,
        "Where records disagree, the first of these wins:": [*scope.precedence] or "",
    }
    items += [
        OutlineItem(section="Settings", depth=0, text=f"{lead} {value_in_words(value)}")
        for lead, value in settings.items()
        if value
    ]
    return tuple(sorted(items, key=lambda item: get_args(Section).index(item.section)))


def outline_text(items: Iterable[OutlineItem]) -> str:
    """A clause is not repeated under an item that has just given it."""
    lines, section, clause = [], "", ""
    for item in items:
        if item.section != section:
            lines += ["", section := item.section]
        margin = "  " * (item.depth + 1)
        lines.append(f"{margin}{'- ' * bool(item.depth)}{item.text}")
        if item.clause and (item.clause != clause or not item.depth):
            lines.append(f'{margin}    ["{" ".join(item.clause.split())}"]')
        clause = item.clause
    return "\n".join(lines[1:])


def with_parts(scope: Scope, parts: Mapping[str, Variable]) -> Scope:
    """As seen from inside one row or event, whose parts are then variables."""
    return scope.model_copy(update={"variables": {**scope.variables, **parts}})


class _Pen(NamedTuple):
    scope: Scope
    section: Section
    name: str = ""
    clause: str = ""
    depth: int = 0
    row: tuple[str, str] = ("", "")
    """Inside a comprehension: the name of its row, and the list."""

    @property
    def under(self) -> "_Pen":
        return self._replace(depth=self.depth + 1)

    def item(self, text: str, nodes: Sequence[Node] = (), corrections: Iterable[Correction] = ()) -> OutlineItem:
        variables = self.scope.variables
        used = [name for node in nodes for name in variables_in(self.plain(node)) if name in variables]
        return OutlineItem(
            section=self.section,
            depth=self.depth,
            text=text if self.depth else text[:1].upper() + text[1:],
            name=self.name,
            names=tuple(dict.fromkeys([*used, *filter(None, [self.row[1]])] or filter(None, [self.name]))),
            clause=self.clause or _clause([variables[name] for name in used], nodes),
            corrections=tuple(corrections),
        )

    def declared(self, place: tuple[str, ...], name: str, variable: Variable) -> Iterator[OutlineItem]:
        pen = self._replace(clause=variable.quote.text if variable.quote else self.clause)
        title = label(with_parts(self.scope, {name: variable}), name) + f" ({variable.unit})" * bool(variable.unit)
        if variable.equals:
            link = ": yes if " if variable.type == "bool" else ": "
            yield from pen.whole((*place, "equals"), variable.equals, title + link)
        else:
            yield pen.item(f"{title}: {_kind(variable)}")
        yield from (pen.under.item(note) for note in _notes(variable))
        for part, each in variable.parts.items() if not variable.equals else ():
            # A part that names itself means the variable of that name.
            others = {other: own for other, own in variable.parts.items() if other != part}
            inside = pen.under._replace(scope=with_parts(self.scope, others))
            yield from inside.declared((*place, "parts", part), part, each)
        if variable.test:
            inside = pen.under._replace(scope=with_parts(self.scope, variable.parts))
            yield from inside.whole((*place, "test"), variable.test, "it counts only if ")

    def whole(self, place: tuple[str, ...], text: str, lead: str) -> Iterator[OutlineItem]:
        return self.piece(Spot(place, (), parse(text)), lead)

    def plain(self, node: Node) -> Node:
        """With the row's parts as variables."""
        if node.op == "part" and node.args[0][::2] == ("local", self.row[0]):
            return Node("var", (), node.value)
        return node._replace(args=tuple(map(self.plain, node.args))) if self.row[0] else node

    def words(self, node: Node) -> str:
        try:
            return node_in_words(self.scope, typed(text_of(self.plain(node)), self.scope.symbols()))
        except InputError:  # It has a type only in its place, or is too long once written out again.
            return text_of(node)

    def piece(self, spot: Spot, lead: str = "") -> Iterator[OutlineItem]:
        node, inner = spot.node, spot.inner
        if node.op in _JOINS:
            yield from self.join(spot, lead, _JOINS[node.op])
        elif node.op == "not" and inner[0].node.op in _JOINS:
            yield from self.join(inner[0], lead, _DENIED[inner[0].node.op])
        elif node.op == "if":
            yield self.item(f"{lead}the first of these that applies:")
            yield from self.under.choices(spot)
        elif node.op == "table":
            yield self.item(lead.rstrip(": ") + ":")
            yield from self.under.entries(spot)
        elif len(self.words(node).split()) > LONG and (apart := [*self.apart(spot, lead)]):
            yield from apart
        else:
            yield from self.leaf(spot, lead)

    def join(self, spot: Spot, lead: str, word: str) -> Iterator[OutlineItem]:
        yield self.item(f"{lead}{word}:", corrections=[join_at(spot)])
        for each in spot.inner:
            if word == _JOINS["and"] and each.node.op == "not" and each.path[-1]:
                yield from self.under.piece(each.inner[0], "unless ")
            else:
                yield from self.under.piece(each)

    def choices(self, spot: Spot) -> Iterator[OutlineItem]:
        while spot.node.op == "if":
            test, value, spot = spot.inner
            condition, result = [*self.piece(test, "if ")], [*self.piece(value, "then ")]
            if len(condition) == len(result) == 1:
                corrections = (*condition[0].corrections, *result[0].corrections)
                yield self.item(f"{condition[0].text}, {result[0].text}", (test.node, value.node), corrections)
            else:
                yield from (*condition, *result)
        yield from self.piece(spot, "otherwise ")

    def entries(self, table: Spot) -> Iterator[OutlineItem]:
        inner = table.inner
        for key, value in zip(inner[::2], inner[1::2], strict=True):
            first, *rest = self.piece(value, f"{self.words(key.node)}: ")
            yield first.model_copy(update={"corrections": (*figures_at(key), *first.corrections)})
            yield from rest

    def leaf(self, spot: Spot, lead: str) -> Iterator[OutlineItem]:
        """A table inside a calculation is set out below it, and so is a choice inside a long one."""
        inset = [*_inset(spot, ("table", "if") if len(self.words(spot.node).split()) > LONG else ("table",))]
        pen, node, titles = self, spot.node, []
        for number, each in enumerate(inset, 1):
            noun, name = "table" if each.node.op == "table" else "value", f"below__{number}"
            titles.append(f"{noun} {number}" if inset[1:] else f"the {noun}")
            text = text_of(self.plain(each.node))
            with suppress(InputError):
                kind = typed(text, self.scope.symbols()).kind
                stand_in = Variable.model_validate({"type": kind, "text": f"{titles[-1]} below", "equals": text})
                pen = pen._replace(scope=with_parts(pen.scope, {name: stand_in}))
            node = spot._replace(node=node).replaced(each.path[len(spot.path) :], Node("var", (), name))
        yield self.item(lead + pen.words(node), [node], figures_at(spot._replace(node=node)))
        for title, each in zip(titles, inset, strict=True):
            if inset[1:]:
                yield from self.under.piece(each, f"{title}: ")
            else:
                yield from self.under.entries(each) if each.node.op == "table" else self.under.choices(each)

    def apart(self, spot: Spot, lead: str) -> Iterator[OutlineItem]:
        """Nothing, if it does not come apart."""
        node, inner = spot.node, spot.inner
        op = node.value if node.op == "call" else node.op
        if op in _OVER_ROWS and len(inner) == 1 and inner[0].node.op == "each":
            yield from self.over_rows(inner[0], lead + _OVER_ROWS[op])
        elif op == "round" and all(each.node.kind == "int" for each in inner[1:]):
            places = node.args[1].value if inner[1:] else 0
            rounding = f"{places} places" if places > 0 else f"the nearest {10**-places:,}"
            yield self.item(f"{lead}this, rounded to {rounding}:")
            yield from self.under.piece(inner[0])
        elif op in _WHOLES and inner[1:] and all(arg.op != "keyword" for arg in node.args):
            yield self.item(f"{lead}{_WHOLES[op]}:")
            for each in inner:
                yield from self.under.piece(each.inner[0], "less ") if each.node.op == "neg" else self.under.piece(each)

    def over_rows(self, each: Spot, title: str) -> Iterator[OutlineItem]:
        element, loop, *more = each.inner
        (source, *tests), row = loop.inner, loop.node.value
        rows = self.scope.variables.get(source.node.value) if source.node.op == "var" else None
        if more or self.row[0] or not rows or rows.equals or rows.parts.keys() & set(variables_in(each.node)):
            return
        pen = self.under._replace(scope=with_parts(self.scope, rows.parts), row=(row, source.node.value))
        if all(node[::2] != ("local", row) for node in walk(pen.plain(each.node))):
            yield self.item(f"{title} {self.words(source.node)}:", [source.node])
            for test in tests:
                yield from pen.piece(test, "only where ")
            yield from pen.piece(element)


def _inset(spot: Spot, ops: tuple[str, ...]) -> Iterator[Spot]:
    if spot.node.op in ops and all(node.op != "local" for node in walk(spot.node)):
        yield spot
    else:
        yield from (inset for each in spot.inner for inset in _inset(each, ops))


def _clause(variables: list[Variable], nodes: Iterable[Node]) -> str:
    """The quote that has most of the item's own figures and choices.

    A step has its own item, and an enum's quote may be about another of its values.
    """
    written = {text_of(each).strip('"').casefold() for node in nodes for each in walk(node) if each.op == "const"}
    ranked = [
        (sum(word in each.quote.text.casefold().replace(",", "") for word in written), not each.is_step, each)
        for each in variables
        if each.quote
    ]
    best = max((row for row in ranked if row[0] or row[2].type != "enum"), key=lambda row: row[:2], default=None)
    return best[2].quote.text if best and best[2].quote else ""


def _kind(variable: Variable) -> str:
    if variable.total:
        return f"the {'number' if variable.total == 'count' else 'sum'} of the events that records show"
    if variable.kind == "requirement":
        return "a record must show it"
    ends: dict[str, Any] = {key: end for key in ("min", "max") if (end := getattr(variable, key)) is not None}
    kind = _TYPES.get(variable.type) or f"one of {', '.join(variable.values)}"
    return kind + (f", {value_in_words(ends)}" if ends else "")


def _notes(variable: Variable) -> Iterator[str]:
    if variable.assume is not None:
        yield f"where no record says, it is taken as {amount_in_words(variable.assume, variable.unit)}"
    if variable.changes:
        yield "its latest dated value counts"
    if variable.parties:
        yield f"one is needed for each of {', '.join(variable.parties)}"
    if (period := variable.period) and (period.start or period.end):
        ends = {key: end for key, end in (("min", period.start), ("max", period.end)) if end}
        yield f"it can occur {value_in_words(ends)}"
