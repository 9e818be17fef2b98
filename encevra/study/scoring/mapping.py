"""From a model's own variables and values to the reference's. What does not map stays unresolved, as None."""

import ast
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product

from encevra.documents.sources import Span
from encevra.errors import InputError
from encevra.evidence.citations import cite
from encevra.evidence.verdict import Branch
from encevra.logic.expressions import names
from encevra.logic.scope import Quote, Scope, Value
from encevra.logic.solver import check
from encevra.study.scoring.wording import nearest_variable
from encevra.study.suites.reference import AnswerKey, Seen
from encevra.study.suites.values import plain_words, same_value

_MOST_FLIPPED = 4


def reference_variable(key: AnswerKey, scope: Scope | None, name: str) -> str | None:
    variable = scope.variables.get(name) if scope else None
    if variable is None or variable.quote is None:
        return None
    if name in key.scope.variables and variable.quote == key.scope.variables[name].quote:
        return name
    candidates = _overlapping(key, variable.quote)
    if len(candidates) == 1:
        return candidates[0]
    # A quote of a whole sentence overlaps each of its conditions; the variable's own words tell them apart.
    worded = nearest_variable(key, f"{name.replace('_', ' ')} {variable.text}")
    return worded if worded in candidates else None


def conditional_holds(key: AnswerKey, seen: Seen, scope: Scope | None, branches: Sequence[Branch]) -> bool | None:
    """Whether the branches give the reference decision in every case that the spans seen leave open."""
    if scope is None or not branches:
        return None
    used = sorted({name for branch in branches for name in names(branch.when)} & scope.variables.keys())
    mapped = {name: found for name in used if (found := reference_variable(key, scope, name))}
    if len(set(mapped.values())) < len(used):
        return None
    # A shared quote does not say whether a model's bool means the reference's or its opposite. So branches that
    # are right only with some bool turned round are unresolved, rather than wrong.
    doubtful = [
        name
        for name in used
        if scope.variables[name].type == "bool" and scope.variables[name] != key.scope.variables[mapped[name]]
    ]
    if len(doubtful) > _MOST_FLIPPED:
        return branches_hold(key, seen, _translated(branches, mapped)) or None
    for flips in product((False, True), repeat=len(doubtful)):
        flipped = {name: f"(not {mapped[name]})" for name, flip in zip(doubtful, flips, strict=True) if flip}
        holds = branches_hold(key, seen, _translated(branches, mapped | flipped))
        if holds is not False:
            return None if flipped else holds
    return False


@lru_cache(maxsize=4096)
def _overlapping(key: AnswerKey, quote: Quote) -> tuple[str, ...]:
    """The reference variables whose rule span shares with the quote at least half of the shorter of the two."""
    cited = cite(quote, {source.id: source for source in key.sources})
    tags = [tag for tag in key.tags if tag.kind == "rule" and cited and _overlap(tag, cited)]
    return tuple(dict.fromkeys(name for tag in tags for name in tag.names))


def _overlap(first: Span, second: Span) -> bool:
    common = min(first.end, second.end) - max(first.start, second.start)
    return first.source == second.source and 2 * common >= min(first.end - first.start, second.end - second.start)


def _translated(branches: Sequence[Branch], mapped: Mapping[str, str]) -> tuple[tuple[str, Value | None], ...]:
    translated = []
    for branch in branches:
        tree = ast.parse(branch.when, mode="eval")
        for node in ast.walk(tree):
            if isinstance(node, ast.Name):
                node.id = mapped.get(node.id, node.id)
        translated.append((ast.unparse(tree), branch.decision))
    return tuple(translated)


def branches_hold(key: AnswerKey, seen: Seen, branches: tuple[tuple[str, Value | None], ...]) -> bool | None:
    facts, given = key.known(seen)
    uncovered = " and ".join(f"not ({when})" for when, _ in branches)
    try:
        found = [check(key.scope, facts, (*given, when)) for when in (*(when for when, _ in branches), uncovered)]
    except InputError:
        # The model typed a variable otherwise than the reference does, or named an enum's members otherwise.
        return None
    if any(each.timed_out for each in found):
        return None
    *cases, rest = found
    reached = [
        (each, decision) for each, (_, decision) in zip(cases, branches, strict=True) if each.status != "conflict"
    ]
    if rest.status != "conflict" or any(each.decision is None or decision is None for each, decision in reached):
        return False
    agreed = {same_decision(key, decision, each.decision) for each, decision in reached}
    return False if False in agreed else None if None in agreed else True


def same_decision(key: AnswerKey, given: Value | None, reference: Value | None) -> bool | None:
    """As `same_value`, but the name of another of the reference's outcomes is known to be wrong."""
    same = same_value(given, reference)
    if same is None and isinstance(given, str) and isinstance(reference, str):
        constants = (node for node in ast.walk(ast.parse(key.scope.decision)) if isinstance(node, ast.Constant))
        outcomes = {plain_words(node.value) for node in constants if isinstance(node.value, str)}
        named = {each for each in outcomes if f" {each} " in f" {plain_words(given)} "}
        return named == {plain_words(reference)} if len(named) == 1 else None
    return same
