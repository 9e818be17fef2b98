"""Which unknowns matter, and which sets of them are enough.

No condition links two groups, so any two worlds are joined by steps that each change one group.
Every question about the whole can therefore be asked of one group at a time.
"""

from collections.abc import Collection
from itertools import combinations

from encevra.logic.language.tree import value_of
from encevra.logic.solving.search import DIFFER, Search

_MAX_EXHAUSTIVE = 8
_FEW_GROUPS = 6


def mattering_groups(search: Search) -> list[list[str]]:
    """The groups that can change the decision while all else stays, each cut to the variables that then move.

    There must be a gap.
    """
    groups = search.problem.groups()
    proven = {groups[0][0]} if len(groups) == 1 else set()
    found = []
    for group in groups:
        if len(group) > 1:
            with search.assuming(DIFFER, search.same_outside(group)):
                found.append([name for name in group if search.possible(search.apart(name))])
        elif group[0] in proven or _changes_alone(search, group[0], groups, proven):
            found.append(group)
    return [group for group in found if group]


def _changes_alone(search: Search, name: str, groups: list[list[str]], proven: set[str]) -> bool:
    alone = search.same_outside([name])
    if len(groups) <= _FEW_GROUPS:
        return search.possible(DIFFER, alone)
    # A world on the edge of the decision usually proves many bools at once, which saves a query for each.
    pair, problem = search.pair(DIFFER, alone), search.problem
    for world in pair or ():
        decision = value_of(problem.decision, world)
        for other in (group[0] for group in groups if len(group) == 1 and problem.kinds[group[0]] == "bool"):
            if other not in proven and None not in world.values():
                flipped = {**world, other: not world[other]}
                if value_of(problem.decision, flipped) != decision and problem.admits(flipped):
                    proven.add(other)
    return pair is not None


def settling(search: Search, groups: list[list[str]], askable: Collection[str]) -> list[str]:
    """The askable variables whose value, whatever it is, leaves one decision."""
    if len(groups) > 1:
        return []
    names = [name for name in groups[0] if name in askable]
    if len(groups[0]) == 1:
        return names
    with search.assuming(DIFFER):
        return [name for name in names if not search.possible(search.same([name]))]


def needed(search: Search, groups: list[list[str]], askable: Collection[str]) -> set[str]:
    """The members of the minimal sufficient sets of askable variables; empty if no set is enough."""
    members: set[str] = set()
    for group in groups:
        names = [name for name in group if name in askable]
        if len(group) > 1 and names:
            with search.assuming(DIFFER, search.same_outside(group)):
                names = _minimal_members(search, names)
        if not names:
            return set()
        members.update(names)
    return members


def _minimal_members(search: Search, names: list[str]) -> list[str]:
    def enough(asked: Collection[str]) -> bool:
        return not search.possible(search.same(asked))

    if not enough(names):
        return []
    if len(names) > _MAX_EXHAUSTIVE:  # One minimal set, which keeps the variables declared first.
        for name in names[::-1]:
            rest = [other for other in names if other != name]
            names = rest if enough(rest) else names
        return names
    minimal: list[set[str]] = []
    for size in range(1, len(names) + 1):
        for asked in map(set, combinations(names, size)):
            if not any(smaller <= asked for smaller in minimal) and enough(asked):
                minimal.append(asked)
    return [name for name in names if any(name in asked for asked in minimal)]
