"""A typed tree to its value. With every fact known that is a constant; otherwise it is a tree over the unknowns."""

import math
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from encevra.errors import InputError
from encevra.logic.evaluation.items import (
    ONE,
    ZERO,
    Held,
    Items,
    ListRow,
    Member,
    RateTable,
    as_kind,
    both,
    either,
    first,
    items_of,
    joined_lists,
    known,
    plain,
    through,
    total,
    under,
)
from encevra.logic.evaluation.lists import Lists
from encevra.logic.evaluation.monotone import inverted
from encevra.logic.language.tree import (
    DIVISIONS,
    FALSE,
    OPPOSITE,
    TRUE,
    Node,
    applied,
    const,
    negated,
    undefined,
)
from encevra.logic.language.writing import text_of
from encevra.logic.values import Exact, shown, whole_if_possible

Bound = Mapping[str, Held]
"""What each `for` has bound. The row of a part's `equals` is under the empty name."""
_OF_LISTS = frozenset(
    {"each", "list", "table", "concat", "slice", "sorted", "set", "enumerate", "zip", "range", "items"}
    | {"sum", "len", "mean", "any", "all", "least", "most", "next"}
)
_MAX_POWER_BITS = 12_000
_MAX_UNKNOWN_RANGE = 64


class Evaluator:
    """The language's meaning. A subclass says what the variables hold."""

    def __init__(self, further: int | None) -> None:
        self.further = further
        """If set, only cases with at most this many further items in each open list or unknown range are meant."""
        self.cut = False
        """Whether `further` has left any case out."""
        self.rewritten = False
        self.conditions: list[Node] = []
        self.limits: dict[str, list[Node]] = {}
        """The bounds of each unknown."""
        self.lists = Lists(self.fresh)
        self.place = "the decision"
        self._shared: dict[int, tuple[Node, bool]] = {}
        self._values: dict[Node, Held] = {}
        self._by_id: dict[int, Held] = {}

    def variable(self, name: str) -> Held:
        raise NotImplementedError

    def fresh(self, kind: str) -> Node:
        raise NotImplementedError

    def members(self, node: Node) -> tuple[str, ...]:
        raise NotImplementedError

    def lacks(self, why: str) -> Node:
        return undefined(f"{self.place} {why}")

    def value(self, node: Node, bound: Bound) -> Held:
        op, args, value, kind = node
        if op == "const" or op == "nothing":
            return node
        if op == "local":
            result = bound[value]
        elif op == "var":
            result = self.variable(value)
        elif op == "part" or op == "sibling":
            owner = self.value(args[0], bound) if args else bound[""]
            result = owner.cell(value) if type(owner) is ListRow else self._at(owner, const(value, "enum"))
        elif op in _OF_LISTS:
            result = self._once(node, bound)
        else:
            result = self._operation(node, bound)
        return as_kind(result, kind) if type(result) is Node else result

    def _once(self, node: Node, bound: Bound) -> Held:
        """What does not depend on the row at hand is worked out once, however often it is written or met."""
        key = id(node)
        if key not in self._shared:
            self._shared[key] = node, not _free(node)
        if not self._shared[key][1]:
            return self._of_list(node, bound)
        if key not in self._by_id:
            if node not in self._values:
                self._values[node] = self._of_list(node, {})
            self._by_id[key] = self._values[node]
        return self._by_id[key]

    def _operation(self, node: Node, bound: Bound) -> Held:
        op, args, value, kind = node
        if op == "if":
            test = self.value(args[0], bound)
            if test.op == "const":
                return self.value(args[1 if test.value else 2], bound)
            return either(test, self.value(args[1], bound), self.value(args[2], bound))
        values = []
        for arg in args:
            values.append(self.value(arg, bound))
            if (op == "and" and values[-1] == FALSE) or (op == "or" and values[-1] == TRUE):
                return values[-1]
        if op in ("index", "get"):
            return self._at(*values)
        if op == "member":
            return self.lists.member(values[0], items_of(values[1]))
        if op == "**":
            self.rewritten = True
            return self._power(*values)
        if not all(type(each) is Node for each in values):
            same = self.lists.member(values[0], plain(values[1:]))
            return negated(same) if op == "!=" else same
        result = applied(op, values, kind, self.place if op in DIVISIONS else value)
        if result.op in OPPOSITE and (turned := inverted(result)) is not result:
            self.rewritten = True
            return turned
        return result

    def _power(self, base: Node, exponent: Node) -> Node:
        if "undefined" in (base.op, exponent.op):
            return base if base.op == "undefined" else exponent
        if exponent.op != "const" and base.op == "const":
            low, high = -self._highest(exponent, -1), self._highest(exponent)
            if high - low > _MAX_UNKNOWN_RANGE and self.further is not None:
                low = max(low, min(0, high))
                high, self.cut = low + min(self.further, _MAX_UNKNOWN_RANGE), True
                self.conditions += [
                    applied(op, [exponent, const(math.ceil(end))]) for op, end in ((">=", low), ("<=", high))
                ]
            if high - low <= _MAX_UNKNOWN_RANGE:
                each = map(const, range(math.ceil(low), math.floor(high) + 2))
                *cases, last = [(applied("==", [exponent, times]), self._power(base, times)) for times in each] or [
                    (TRUE, ONE)
                ]
                return first(cases, last[1])  # type: ignore[no-any-return]
        if exponent.op != "const" or (base.op != "const" and abs(exponent.value) > 6):
            never = both(applied("==", [base, ZERO]), applied("<", [exponent, ZERO]))
            whole = base.kind == "int" and (known(exponent) or -1) >= 0
            return either(never, self.lacks("divides by zero"), self.fresh("int" if whole else "number"))  # type: ignore[no-any-return]
        result, times = ONE, abs(exponent.value)
        if base.op == "const":
            if max(abs(base.value.numerator), base.value.denominator).bit_length() * times > _MAX_POWER_BITS:
                raise InputError("a power has too many digits")
            result = const(whole_if_possible(Fraction(base.value) ** times), base.kind)
        for _ in range(times if base.op != "const" else 0):
            result = applied("*", [result, base], "int")
        return result if exponent.value >= 0 else applied("/", [ONE, result], "number", self.place)

    def _at(self, owner: Held, key: Held, default: Held = None) -> Held:
        def at(each: ListRow | RateTable | Items) -> Held:
            if isinstance(each, ListRow):
                return each.cell(key.value)
            if isinstance(each, RateTable):
                return self._look_up(each, key, default)
            return self.lists.index(each, key, self.lacks("asks for a place that its list does not have"))

        return key if isinstance(key, Node) and key.op == "undefined" else through(owner, at)

    def _look_up(self, table: RateTable, key: Held, default: Held) -> Held:
        places, fixed = table.keys.places, known(key)
        if places is not None and fixed in places:
            return table.values[places[fixed]]
        tests = [self.lists.equal(key, each) for _, each in table.keys.entries]
        cases = list(zip(tests, table.values, strict=True))
        absent = [each for each in self.members(key) if each not in (places or ())] if isinstance(key, Node) else []
        if isinstance(key, Node) and self.members(key) and not absent:
            return first(cases[:-1], cases[-1][1])
        if default is None:
            text = text_of(key) if isinstance(key, Node) and key.op == "const" else ", ".join(absent) or fixed
            default = self.lacks(f"looks up {shown(text or 'a key').replace(chr(34), '')}, which is not in its table")
        return first(cases, default)

    def _of_list(self, node: Node, bound: Bound) -> Held:
        op, args, _, _ = node
        lists = self.lists
        if op == "each":
            return self._each(node, 1, bound)
        if op == "sorted":
            _, (body,), name, _ = args[1]
            items = items_of(self.value(args[0], bound))
            return lists.sorted(items, lambda item: self.value(body, {**bound, name: item}), args[2].value)
        values = [self.value(arg, bound) for arg in args]
        if op in ("list", "table"):
            return plain(values) if op == "list" else RateTable(plain(values[::2]), values[1::2])
        if op == "items":
            return through(
                values[0], lambda t: plain(plain([k, t.values[at]]) for at, (_, k) in enumerate(t.keys.entries))
            )
        if op == "range":
            return self._range(values[0], values[1], values[2].value)
        if op in ("zip", "concat"):
            each = list(map(items_of, values))
            in_order = not any(items.more for items in each[:-1])
            return lists.zip(each) if op == "zip" else joined_lists([(TRUE, items) for items in each], in_order)
        items, rest = items_of(values[0]), values[1:]
        lists.spend(len(items.entries) // 8)
        if op == "slice":
            return lists.slice(items, rest[0], rest[1], rest[2].value or 1)
        if op == "all":
            return negated(lists.any(items, negated))
        if op == "mean":
            return lists.mean(items, self.lacks("takes the mean of no rows"))
        if op in ("least", "most", "next"):
            empty = rest[0] if rest else self.lacks(f"takes the {op.replace('next', 'first')} of no rows")
            return (
                lists.index(items, ZERO, empty)
                if op == "next"
                else lists.extreme("min" if op == "least" else "max", items, empty)
            )
        return getattr(lists, op)(items)

    def _each(self, node: Node, depth: int, bound: Bound) -> Items:
        """The comprehension from its `depth`th clause inwards."""
        _, (source, *tests), target, _ = node.args[depth]
        items, innermost = items_of(self.value(source, bound)), depth == len(node.args) - 1
        place = self.place

        def kept(entries: list[Member]) -> list[Member]:
            """Each element, or under further clauses each list of them."""
            self.lists.spend(len(entries))
            outer, self.place, found = self.place, place, []
            spent = self.lists.work
            for count, (there, item) in enumerate(entries):
                if count in (1, 2):  # The first item also pays for what all share; the second shows what each costs.
                    self.lists.spend(0, foreseen=(self.lists.work - spent) * len(entries) * (count == 2))
                    spent = self.lists.work
                inner = {**bound, **self.unpacked(target, item)}
                for test in tests:
                    there = FALSE if there == FALSE else both(there, self.value(test, inner))
                if there != FALSE:
                    found.append(
                        (there, self.value(node.args[0], inner) if innermost else self._each(node, depth + 1, inner))
                    )
            self.place = outer
            return found

        if innermost:
            return Items(kept(items.entries), (lambda: kept(items.sample())) if items.more else None, items.ordered)

        def more() -> list[Member]:
            further = kept(items.sample())
            return whole.sample() + [entry for c, each in further for entry in under(c, each.entries + each.sample())]

        whole = joined_lists(kept(items.entries), ordered=True)
        return Items(whole.entries, more if whole.more or items.more else None, items.ordered and not whole.more)

    def unpacked(self, target: Any, item: Held) -> Bound:
        if isinstance(target, str):
            return {target: item}
        pieces = (self.unpacked(name, self._at(item, const(place))) for place, name in enumerate(target))
        return {name: each for piece in pieces for name, each in piece.items()}

    def _range(self, start: Node, stop: Node, step: int) -> Held:
        if "undefined" in (start.op, stop.op):
            return start if start.op == "undefined" else stop
        low, high = (start, stop) if step > 0 else (stop, start)
        span = total([high, applied("neg", [low], "int")])
        longest = self._highest(span) / abs(step) if span.op != "const" else 0
        most = math.ceil(max(longest, 0)) if longest <= _MAX_UNKNOWN_RANGE else self.further
        if longest > _MAX_UNKNOWN_RANGE and most is not None:
            self.cut = True
            self.conditions.append(applied("<=", [span, const(most * abs(step))]))
        if span.op == "const" and start.op != "const":
            most = max(0, math.ceil(span.value / abs(step)))
        return self.lists.range(start, stop, step, most)

    def _highest(self, node: Node, sign: int = 1) -> Exact:
        """An upper bound on the node times the sign."""
        op, args, value, _ = node
        if op == "const":
            return sign * value
        if op == "neg":
            return self._highest(args[0], -sign)
        if op == "+":
            return sum(self._highest(arg, sign) for arg in args)
        if op in ("min", "max"):
            return (min if (op == "min") == (sign > 0) else max)(self._highest(arg, sign) for arg in args)
        limits = self.limits.get(value, ()) if op == "var" else ()
        bounding = ("in", "<", "<=") if sign > 0 else ("in", ">", ">=")
        ends = (max(sign * end.value for end in each.args[1:]) for each in limits if each.op in bounding)
        return min(ends, default=math.inf)


def _free(node: Node) -> set[str]:
    """The names in it that a `for` or a row outside it binds."""
    if node.op in ("local", "sibling"):
        return {node.value if node.op == "local" else ""}
    if node.op != "each":
        return set().union(*map(_free, node.args)) - ({node.value} if node.op == "lambda" else set())
    names = _free(node.args[0])
    for _, (source, *tests), target, _ in node.args[:0:-1]:
        names = names.union(*map(_free, tests)) - _names(target) | _free(source)
    return names


def _names(target: Any) -> set[str]:
    return {target} if isinstance(target, str) else set().union(*map(_names, target))
