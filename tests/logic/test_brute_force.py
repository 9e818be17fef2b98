"""The solver against enumeration. Each expression is generated with a Python function that means the same."""

import operator
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise, product

from hypothesis import given, settings
from hypothesis import strategies as st

from encevra.logic.branches import branches, outcomes
from encevra.logic.expressions import evaluate
from encevra.logic.scope import Scope
from encevra.logic.solver import check

DOMAINS = {"a": [False, True], "b": [False, True], "n": [0, 1, 2, 3], "c": [False, True], "e": ["x", "y", "z"]}
TYPES = {name: {"type": "bool"} for name in "abc"} | {
    "n": {"type": "int", "min": 0, "max": 3},
    "e": {"type": "enum", "values": DOMAINS["e"]},
}
SIGNS = {"<": operator.lt, "<=": operator.le, "==": operator.eq, "!=": operator.ne, ">": operator.gt}

flags = st.sampled_from("abc").map(lambda name: (name, lambda w: w[name]))
atoms = st.one_of(
    flags,
    flags,
    st.builds(
        lambda s, k: (f"n {s} {k}", lambda w: SIGNS[s](w["n"], k)), st.sampled_from(list(SIGNS)), st.integers(0, 3)
    ),
    st.sampled_from("xyz").map(lambda v: (f"e == '{v}'", lambda w: w["e"] == v)),
    st.just(("e not in ('x', 'z')", lambda w: w["e"] == "y")),
    st.just(("a + b + c >= 2", lambda w: w["a"] + w["b"] + w["c"] >= 2)),
    st.just(("abs(n * 0.5 - 1) < 0.75", lambda w: w["n"] > 0)),
    st.just(("max(n, 1) + a > 2", lambda w: max(w["n"], 1) + w["a"] > 2)),
)


def combine(word, one, other):
    apply = {"and": operator.and_, "or": operator.or_, "==": operator.eq}[word]
    return f"({one[0]}) {word} ({other[0]})", lambda w: apply(one[1](w), other[1](w))


conditions = st.recursive(
    atoms,
    lambda inner: (
        st.builds(combine, st.sampled_from(["and", "or", "and", "or", "=="]), inner, inner)
        | inner.map(lambda one: (f"not ({one[0]})", lambda w: not one[1](w)))
    ),
    max_leaves=4,
)
compound = st.builds(combine, st.sampled_from(["and", "or"]), conditions, conditions)
tiers = st.builds(
    lambda p, q: (f"7 if {p[0]} else 2 + ({q[0]})", lambda w: 7 if p[1](w) else 2 + q[1](w)), conditions, conditions
)


@st.composite
def cases(draw):
    decision, constraints = draw(compound | tiers), draw(st.lists(compound, max_size=1))
    hidden = draw(st.sets(st.sampled_from(list(DOMAINS)), max_size=1))
    known = draw(st.sets(st.sampled_from(list(DOMAINS)), max_size=2))
    facts = {name: draw(st.sampled_from(DOMAINS[name])) for name in sorted(known)}
    scope = Scope(
        variables={name: TYPES[name] | {"askable": name not in hidden} for name in DOMAINS},
        constraints=[text for text, _ in constraints],
        decision=decision[0],
    )
    every = (dict(zip(DOMAINS, values, strict=True)) for values in product(*DOMAINS.values()))
    worlds = [w for w in every if facts.items() <= w.items() and all(holds(w) for _, holds in constraints)]
    return scope, facts, worlds, decision[1]


def moved(one, other):
    return frozenset(name for name in one if one[name] != other[name])


def mean_questions(worlds, decide, askable, first):
    """Uniform over ranges: values that never make a difference count once, and numbers only as neighbours."""
    for name in DOMAINS:
        effects = {
            value: {(tuple(w[k] for k in w if k != name), decide(w)) for w in worlds if w[name] == value}
            for value in sorted({w[name] for w in worlds})
        }
        alike = pairwise(effects) if name == "n" else combinations(effects, 2)
        repeats = {later for earlier, later in alike if effects[earlier] == effects[later]}
        worlds = [w for w in worlds if w[name] not in repeats]

    def after(rows, name):
        parts = {tuple(i for i in rows if worlds[i][name] == worlds[j][name]) for j in rows}
        return 1 + sum(Fraction(len(part), len(rows)) * best(part) for part in parts)

    @cache
    def best(rows):
        if len({decide(worlds[i]) for i in rows}) == 1:
            return 0
        return min(after(rows, name) for name in askable if len({worlds[i][name] for i in rows}) > 1)

    return after(tuple(range(len(worlds))), first)


@settings(max_examples=300)
@given(cases())
def test_check_matches_enumeration(case):
    scope, facts, worlds, decide = case
    result, decisions = check(scope, facts), set(map(decide, worlds))
    assert result.status == {0: "conflict", 1: "determined_within_scope"}.get(len(decisions), "witnessed_gap")
    if len(decisions) < 2:
        assert (result.decision, result.question, result.witness) == (next(iter(decisions), None), None, None)
        return
    gaps = {moved(one, other) for one, other in combinations(worlds, 2) if decide(one) != decide(other)}
    askable = [name for name in DOMAINS if scope.variables[name].askable and name not in facts]
    assert result.settling == [name for name in askable if all(name in gap for gap in gaps)]

    essential = set().union(*(gap for gap in gaps if not any(other < gap for other in gaps)))
    assert essential <= set(result.matters) <= set().union(*gaps)
    assert scope.constraints or essential == set(result.matters)

    subsets = [set(names) for size in range(6) for names in combinations(askable, size)]
    enough = [names for names in subsets if all(names & gap for gap in gaps)]
    members = [name for name in askable if any(name in s and not any(t < s for t in enough) for s in enough)]
    if members:
        assert result.question == min(members, key=lambda name: mean_questions(worlds, decide, askable, name))
    else:
        assert result.question in ([name for name in result.matters if name in askable] or [None])

    one, other = result.witness
    assert one in worlds and other in worlds and decide(one) != decide(other)
    assert result.question is None or result.question in moved(one, other)
    assert scope.constraints or len(moved(one, other)) == 1


@settings(max_examples=100)
@given(cases())
def test_branches_and_outcomes_cover_every_world_once(case):
    scope, facts, worlds, decide = case
    found = branches(scope, facts)
    assert (found is None) == (not worlds)
    for world in worlds:
        assert [decision for when, decision in found if evaluate(when, scope, world)] == [decide(world)]
    for name in DOMAINS.keys() - facts.keys():
        replies = [
            ([w for w in worlds if evaluate(when, scope, w)], each) for when, each in outcomes(scope, facts, name)
        ]
        assert sum(len(covered) for covered, _ in replies) == len(worlds) or (name == "n" and not replies)
        for covered, decision in replies:
            decisions = set(map(decide, covered))
            assert len(decisions) > 1 if decision is None else decisions == {decision}
