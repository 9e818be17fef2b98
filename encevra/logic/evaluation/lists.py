"""What can be done with a list, when its items, and whether they are in it, may be unknown.

The result is exact where the list is complete and short enough. Otherwise it uses new unknowns, which can take the true
value and perhaps others. That can leave a decision open, and never settles one wrongly.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product

from encevra.errors import InputError
from encevra.logic.evaluation.items import (
    ONE,
    ZERO,
    Held,
    Items,
    ListRow,
    Member,
    as_kind,
    both,
    either,
    first,
    items_of,
    known,
    number,
    plain,
    through,
    total,
    under,
)
from encevra.logic.language.tree import FALSE, TRUE, Node, applied, const, joined, negated
from encevra.logic.values import MAX_ROWS

MAX_WORK = 500_000
_MAX_UNKNOWN_ORDER = 12


@dataclass
class Lists:
    fresh: Callable[[str], Node]
    """A new unknown of this kind."""
    work: int = 0

    def spend(self, steps: int, foreseen: int = 0) -> None:
        self.work += steps
        if self.work > MAX_WORK or foreseen > 4 * MAX_WORK:
            raise InputError(f"it goes through more than {MAX_WORK:,} items; avoid a loop over rows inside another")

    def blurred(self, items: Items) -> Items:
        """Any of the same items, in any order."""
        return Items([], lambda: [(both(self.fresh("bool"), c), item) for c, item in items.entries + items.sample()])

    def sum(self, items: Items) -> Node:
        terms = [either(there, number(item), ZERO) for there, item in items.entries]
        for there, item in items.sample():
            # Further items can only add to the sum if one of them can be positive, and the same for taking away.
            term = as_kind(either(there, number(item), ZERO), "int")
            size = applied("abs", [self.fresh(term.kind)], term.kind)
            signs = [(applied(">", [term, ZERO]), size), (applied("<", [term, ZERO]), applied("neg", [size], "int"))]
            terms.append(first(signs, ZERO))
        return total(terms)

    def len(self, items: Items) -> Node:
        if items.is_plain:
            return const(len(items.entries))
        return self.sum(Items([(c, ONE) for c, _ in items.entries], lambda: [(c, ONE) for c, _ in items.sample()]))

    def mean(self, items: Items, empty: Node) -> Held:
        whole, count = self.sum(items), self.len(items)
        if items.more:  # It lies between the least and the most, wherever there is any item.
            low, high = (as_kind(self.extreme(op, items, empty), "number") for op in ("min", "max"))
            return applied("max", [low, applied("min", [self.fresh("number"), high], "number")], "number")
        sure = sum(there == TRUE for there, _ in items.entries)
        sizes = [const(size) for size in range(max(sure, 1), len(items.entries) + 1)]
        self.spend(len(sizes) ** 2)
        cases = [(applied("==", [count, size]), applied("/", [whole, size], "number")) for size in sizes]
        return first(cases[:-1], cases[-1][1]) if sure else either(count_is(count, 0), empty, first(cases, empty))

    def extreme(self, op: str, items: Items, empty: Held) -> Held:
        entries = [(there, number(item)) for there, item in items.entries + items.sample()]
        sure = next((item for there, item in entries if there == TRUE), None) or first(entries, empty)
        values = [either(there, item, sure) for there, item in entries] or [sure]
        fixed = [each for each in values if each.op == "const"]
        values = [each for each in values if each.op != "const"] + (
            [applied(op, fixed, sure.kind)] if fixed[1:] else fixed
        )
        return values[0] if len(values) == 1 else applied(op, values, sure.kind)

    def any(self, items: Items, holds: Callable[[Held], Node] = lambda item: item) -> Node:
        tests = [both(there, as_kind(holds(item), "bool")) for there, item in items.entries + items.sample()]
        return joined("or", tuple(tests))

    def equal(self, one: Held, other: Held) -> Node:
        if isinstance(one, Node) and isinstance(other, Node):
            return applied("==", [one, other])
        return as_kind(through(one, lambda left: through(other, lambda right: self._same(left, right))), "bool")

    def _same(self, one: Items | ListRow, other: Items | ListRow) -> Node:
        if isinstance(one, ListRow) and isinstance(other, ListRow):
            cells = (self.equal(one.cell(part), other.cell(part)) for part in one.parts)
            return TRUE if one is other else joined("and", tuple(cells))
        assert isinstance(one, Items) and isinstance(other, Items)
        if one.more or other.more:
            return self.fresh("bool")
        differ = self.any(self.zip([one, other]), lambda pair: negated(self.equal(*(x for _, x in pair.entries))))
        return both(applied("==", [self.len(one), self.len(other)]), negated(differ))

    def member(self, item: Held, items: Items) -> Node:
        if (key := known(item)) is not None and items.places is not None:
            return TRUE if key in items.places else FALSE
        self.spend(len(items.entries))
        return self.any(items, lambda other: self.equal(item, other))

    def placed(self, items: Items) -> Iterator[tuple[Node, Held, Node]]:
        """Each entry, with the place that it has if it is there."""
        sure, unsure = 0, list[Node]()
        for there, item in items.entries:
            self.spend(len(unsure))
            yield there, item, total([*unsure, const(sure)])
            sure += there == TRUE
            unsure += [number(there)] * (there != TRUE)

    def index(self, items: Items, place: Node, missing: Held) -> Held:
        if place.op == "const" and items.is_plain:
            size = len(items.entries)
            return items.entries[place.value][1] if -size <= place.value < size else missing
        if items.more and not (items.ordered and place.op == "const" and place.value >= 0):
            return first(self.blurred(items).sample(), missing)
        place = self._from_start(items, place)
        cases = []
        for there, item, own in self.placed(items):
            cases.append((both(there, applied("==", [own, place])), item))
            if cases[-1][0] == TRUE:
                return first(cases, missing)
        return first(cases + (self.blurred(Items([], items.more)).sample()), missing)

    def _from_start(self, items: Items, place: Node) -> Node:
        backwards = applied("<", [place, ZERO])
        return place if backwards == FALSE else either(backwards, total([place, self.len(items)]), place)

    def slice(self, items: Items, start: Node, stop: Node, step: int) -> Items:
        ends = [end for end in (start, stop) if end.op != "nothing"]
        if items.is_plain and all(end.op == "const" for end in ends):
            return Items(items.entries[start.value : stop.value : step])
        if step == -1 and not ends:
            return Items(items.entries[::-1], items.more, not items.more)
        forwards = items.ordered and all(end.op == "const" and end.value >= 0 for end in ends)
        if step != 1 or (items.more and not forwards):
            return self.blurred(items)
        limits = [(op, self._from_start(items, end)) for op, end in ((">=", start), ("<", stop)) if end in ends]
        entries = [
            (joined("and", (there, *(applied(op, [own, end]) for op, end in limits))), item)
            for there, item, own in self.placed(items)
        ]
        filled = stop.op == "const" and sum(there == TRUE for there, _ in items.entries) >= stop.value
        return Items(under(TRUE, entries), None if filled else items.more)

    def enumerate(self, items: Items) -> Items:
        def anywhere(entries: list[Member]) -> list[Member]:
            return [(there, plain([applied("abs", [self.fresh("int")], "int"), item])) for there, item in entries]

        entries = [(there, plain([own, item])) for there, item, own in self.placed(items)]
        more = (lambda: anywhere(items.sample())) if items.more else None
        return Items(entries if items.ordered else anywhere(items.entries), more, items.ordered)

    def zip(self, lists: list[Items]) -> Items:
        def more() -> list[Member]:
            samples = [self.blurred(each).sample() for each in lists]
            self.spend(len(samples[0]) ** len(samples))
            pairs = (zip(*chosen, strict=True) for chosen in product(*samples))
            return [(joined("and", tests), plain(items)) for tests, items in pairs]

        if any(each.more for each in lists):
            return Items([], more)
        sizes, entries = [self.len(each) for each in lists], []
        for place in map(const, range(min(len(each.entries) for each in lists))):
            there = joined("and", tuple([applied("<", [place, size]) for size in sizes]))
            entries.append((there, plain(self.index(each, place, each.entries[-1][1]) for each in lists)))
        return Items(under(TRUE, entries))

    def set(self, items: Items) -> Items:
        if items.places is not None:
            return Items([items.entries[place] for place in sorted(items.places.values())])
        entries = [
            (both(there, negated(self.member(item, Items(items.entries[:place])))), item)
            for place, (there, item) in enumerate(items.entries)
        ]
        return replace(items, entries=under(TRUE, entries), ordered=not items.more)

    def sorted(self, items: Items, key: Callable[[Held], Held], reverse: bool) -> Items:
        if items.more:
            return replace(items, ordered=False)
        keys = [key(item) for _, item in items.entries]
        places, fixed = range(len(keys)), list(map(known, keys))
        if None not in fixed:
            return Items([items.entries[place] for place in sorted(places, key=fixed.__getitem__, reverse=reverse)])
        if len(keys) > _MAX_UNKNOWN_ORDER:
            return self.blurred(items)

        def ahead(one: int, other: int) -> Node:
            before = self._before(keys[one], keys[other], ">" if reverse else "<", tie=one < other)
            return number(both(items.entries[one][0], before))

        ranks = [total(ahead(other, own) for other in places if other != own) for own in places]
        size, entries = self.len(items), []
        for place in places:
            cases = [(both(there, count_is(ranks[at], place)), item) for at, (there, item) in enumerate(items.entries)]
            entries.append((applied("<", [const(place), size]), first(cases[:-1], cases[-1][1])))
        return Items(under(TRUE, entries))

    def _before(self, one: Held, other: Held, op: str, tie: bool) -> Node:
        """Keys that are tuples are compared from the left."""
        lefts, rights = ([x] if isinstance(x, Node) else [y for _, y in items_of(x).entries] for x in (one, other))
        result = TRUE if tie else FALSE
        for left, right in reversed([*zip(map(number, lefts), map(number, rights), strict=False)]):
            result = joined("or", (applied(op, [left, right]), both(applied("==", [left, right]), result)))
        return result

    def range(self, start: Node, stop: Node, step: int, most: int | None) -> Items:
        """`most` is the greatest length that an unknown range can have, where that is known."""

        def entry(place: Node, test: Node = TRUE) -> Member:
            item = total([start, applied("*", [place, const(step)], "int")])
            return both(test, applied("<" if step > 0 else ">", [item, stop])), item

        if start.op == stop.op == "const":
            if (stop.value - start.value) // step > MAX_ROWS:
                raise InputError(f"a range has at most {MAX_ROWS:,} numbers")
            return plain(map(const, range(start.value, stop.value, step)))
        if most is not None:
            return Items([entry(const(place)) for place in range(most)])
        return Items([], lambda: [entry(applied("abs", [self.fresh("int")], "int"), self.fresh("bool"))])


def count_is(count: Node, size: int) -> Node:
    return applied("==", [count, const(size)])
