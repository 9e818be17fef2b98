"""Why the answer is no or zero, and what would make it yes, in plain words."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property

from encevra.errors import InputError
from encevra.logic.evaluation.case import CaseEvaluator
from encevra.logic.evaluation.items import ListRow, items_of
from encevra.logic.expressions import exact_facts
from encevra.logic.kinds import checked, typed
from encevra.logic.labels import amount_in_words, row_name, value_in_words
from encevra.logic.language.tree import FALSE, OPPOSITE, TRUE, Node, const, joined, mirrored, negated
from encevra.logic.language.writing import text_of
from encevra.logic.scope import Scope, Value
from encevra.logic.solver import decided_in
from encevra.logic.solving.problem import Posed, pose
from encevra.logic.values import exact
from encevra.logic.wording import node_in_words, relation_in_words

_MAX_REASONS = 5


def because(scope: Scope, facts: Mapping[str, object], given: Iterable[str] = ()) -> str:
    """Empty unless the decision is settled as no or zero."""
    reader = _Explainer(scope, facts, tuple(given))
    if reader.value(reader.decision) != 0:
        return ""
    reasons = list(
        dict.fromkeys(
            reader.why(reader.decision, False) if reader.decision.kind == "bool" else reader.zero(reader.decision)
        )
    )
    return "; ".join(
        reasons[:_MAX_REASONS] + [f"and {len(reasons) - _MAX_REASONS} more"] * (len(reasons) > _MAX_REASONS)
    )


def would_make_yes(scope: Scope, facts: Mapping[str, object], given: Iterable[str] = ()) -> str:
    """What is still needed for a yes. Empty unless the decision is an open one of yes or no."""
    reader = _Explainer(scope, facts, tuple(given))
    if reader.decision.kind != "bool" or decided_in(reader.posed, "true") is None:
        return ""
    needed = reader.needed(reader.decision, True)
    return "" if needed.op == "const" else node_in_words(scope, needed)


class _Explainer:
    def __init__(self, scope: Scope, facts: Mapping[str, object], given: tuple[str, ...]) -> None:
        self.scope, self.given, self.symbols = scope, given, scope.symbols()
        self.facts = scope.parse(facts)
        self.decision = typed(scope.decision, self.symbols)
        self.value = cache(self._value)
        self.opened: set[str] = set()

    @cached_property
    def posed(self) -> Posed:
        return pose(self.scope, self.facts, self.given)

    def _value(self, node: Node) -> Value | None:
        if node.kind in ("list", "table", "row"):
            return None
        try:
            return decided_in(self.posed, "" if node is self.decision else text_of(node))
        except InputError:  # Written out again, a piece can pass the limits on an expression's size.
            return None

    def definition(self, node: Node) -> Node | None:
        """Of a step that was not stated, the first time that it is met."""
        if (
            node.op != "var"
            or node.value in self.facts
            or node.value in self.opened
            or node.value not in self.scope.variables
        ):
            return None
        self.opened.add(node.value)
        step = self.symbols.step(node.value) if self.scope.variables[node.value].equals else None
        return step.node if step else None

    def why(self, node: Node, truth: bool) -> Iterator[str]:
        """The conditions that give it this truth."""
        op, args, _, _ = node
        if op == "not":
            yield from self.why(args[0], not truth)
        elif op in ("and", "or"):
            yield from (reason for arg in args if self.value(arg) is truth for reason in self.why(arg, truth))
        elif op == "if" and (test := self.value(args[0])) is not None:
            yield from self.why(args[0], bool(test))
            yield from self.why(args[1 if test else 2], truth)
        elif op != "const":
            claim, definition = node if truth else negated(node), self.definition(node)
            inner = "; ".join(self.why(definition, truth)) if definition else self.rows(node, truth)
            words = self.compared(claim) if claim.op in OPPOSITE else node_in_words(self.scope, claim)
            yield words + f" ({inner})" * bool(inner)

    def rows(self, node: Node, truth: bool) -> str:
        """Those that make an `any` true or an `all` false."""
        each = node.args[0] if node.op == ("any" if truth else "all") else node
        if each.op != "each" or len(each.args) > 2:
            return ""
        element, (_, (source, *tests), target, _) = each.args
        case, found = CaseEvaluator(self.symbols, exact_facts(self.scope, self.facts)), []
        deciding = joined("and", (*tests, element if truth else negated(element)))
        for there, row in items_of(case.result(source)).entries:
            if there == TRUE and isinstance(row, ListRow) and case.value(deciding, {target: row}) == TRUE:
                found.append(row_name(row.owner, row.place).lower())
        return f"see {', '.join(found[:_MAX_REASONS])}" if found else ""

    def compared(self, claim: Node) -> str:
        claim = claim if claim.args[0].op != "const" else mirrored(claim)
        left, right = claim.args
        own = self.value(left)
        if own is None and left.op == "var" and isinstance(partly := self.facts.get(left.value), dict):
            own = None if self.value(right) in partly.values() else partly
        if own is None or left.kind == "bool" or (claim.op == "==" and right.op == "const"):
            return node_in_words(self.scope, claim)
        sides = (side for side in claim.args if side is left or self.value(side) is not None)
        units = [checked(text_of(side), self.symbols).shape.unit for side in sides]
        unit = next((each.name for each in units if each.firm and each.name), "")
        other, limit = self.value(right), node_in_words(self.scope, right)
        if other is not None:
            limit = amount_in_words(other, unit) if right.op == "const" else f"{limit} ({amount_in_words(other, unit)})"
        relation = ", not" if claim.op == "!=" else f", which {relation_in_words(claim)}"
        return f"{node_in_words(self.scope, left)} is {amount_in_words(own, unit)}{relation} {limit}"

    def zero(self, node: Node) -> Iterator[str]:
        op, args, _, _ = node
        nothing = [
            arg for arg in args if arg.op != "const" and op in ("*", "min", "+", "round") and self.value(arg) == 0
        ]
        if definition := self.definition(node):
            yield from self.zero(definition)
        elif op == "count":
            yield from self.why(args[0], False)
        elif op == "if" and (test := self.value(args[0])) is not None:
            # A test that only picks the formula is no reason for its result.
            taken = args[1 if test else 2]
            yield from self.why(args[0], bool(test)) if taken.op == "const" else self.zero(taken)
        elif nothing and (op != "+" or len(nothing) == len(args)):
            yield from (reason for arg in nothing for reason in self.zero(arg))
        elif op != "const":
            shown = next((arg for arg in args if arg.op != "const"), node) if op == "max" else node
            if (value := self.value(shown)) is not None:
                yield f"{node_in_words(self.scope, shown)} is {value_in_words(value)}"

    def needed(self, node: Node, truth: bool) -> Node:
        """What is open of the condition that it has this truth."""
        op, args, _, _ = node
        if (value := self.value(node)) is not None:
            return TRUE if value is truth else FALSE
        if op == "not":
            return self.needed(args[0], not truth)
        if op in ("and", "or"):
            return joined("and" if (op == "and") == truth else "or", tuple(self.needed(arg, truth) for arg in args))
        if op == "if":
            ways = (
                (self.needed(args[0], test), self.needed(side, truth))
                for test, side in zip((True, False), args[1:], strict=True)
            )
            return joined("or", tuple(joined("and", way) for way in ways))
        if definition := self.definition(node):
            return self.needed(definition, truth)
        if op in OPPOSITE:
            zone = self.scope.calendar.zone
            values = [(arg, self.value(arg)) for arg in args]
            node = node._replace(
                args=tuple(arg if each is None else const(exact(each, zone), arg.kind) for arg, each in values)
            )
        return node if truth else negated(node)
