"""What a further provision does to a decision: it opens a way, bars one, lifts a condition or moves a limit."""

import ast
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date

from encevra.agents.scopes.novelty import is_known
from encevra.agents.scopes.structure import join, negate
from encevra.agents.words import stems, thresholds
from encevra.documents.figures import Found, find_values, same_unit
from encevra.logic.expressions import literal, literals, names
from encevra.logic.scope import Variable

REPLACES = re.compile(
    r"\b(?:amend\w*|instead|in place of|replac\w+|supersed\w+|raised|lowered|reduced|increased|extended"
    r"|rises|falls|drops|becomes?|revised|changed?|cut|now|limit|threshold|minimum|maximum|cap|deadline"
    r"|needs? only|only needs?)\b",
    re.IGNORECASE,
)
LIFTS = re.compile(
    r"\b(?:exempt|excused|waive[sd]?|skip|need not|needn[’']t|needs? no|no need|not (?:need|have to|apply|required)"
    r"|(?:don|doesn)[’']t (?:need|have to|apply)|in (?:place|lieu) of|instead of|counts? as|treated as|deemed"
    r"|no longer (?:a|needs?|appl\w+|required)|lifted|disregarded)\b",
    re.IGNORECASE,
)
_ABOUT_DATES = stems("deadline cutoff date")


@dataclass(frozen=True)
class Limit:
    """A figure of the decision, and the one that takes its place."""

    variable: str
    old: object
    new: Found


def push(decision: str, cases: str, *, to_yes: bool, targets: frozenset[str] = frozenset()) -> str:
    """In these cases the answer is yes, or no. With `targets`, only those conditions count for it, or against it."""

    def settle(atom: str, positive: bool) -> str:
        return join("or", [atom, cases]) if positive == to_yes else join("and", [atom, negate(cases)])

    if not targets:
        return settle(decision, True)
    return _rewritten(decision, lambda atom, positive: settle(atom, positive) if names(atom) & targets else atom)


def signs(formula: str) -> set[tuple[str, bool]]:
    """Each condition, with whether it counts for yes."""
    return {(ast.unparse(atom), positive) for atom, positive in _atoms(ast.parse(formula, mode="eval").body)}


def move(decision: str, limit: Limit, cases: str) -> str:
    """The new figure holds in these cases, or in all if there are none, and the old one in the rest."""

    def moved(atom: str, _: bool) -> str:
        if limit.variable not in names(atom) or literals(atom) != (limit.old,):
            return atom
        return _either(cases, re.sub(r"(?<=[<>=] ).*", lambda _: literal(limit.new.value), atom, count=1), atom)

    return _rewritten(decision, moved)


def swap(decision: str, old: str, new: str, cases: str) -> str:
    """One requirement takes the place of another, in these cases or in all."""
    return _rewritten(decision, lambda atom, _: _either(cases, new, old) if atom == old else atom)


def _either(cases: str, new: str, old: str) -> str:
    return join("or", [join("and", [cases, new]), join("and", [negate(cases), old])]) if cases else new


def mentioned(words: str, variables: Mapping[str, Variable], question: str, *, loosely: bool = True) -> frozenset[str]:
    """The conditions that these words speak of, told by the words that each has to itself."""
    own = {name: _words_of(variable, loosely) - stems(question) for name, variable in variables.items()}
    shared = Counter(stem for each in set(own.values()) for stem in each)
    said = stems(words)
    own = {name: frozenset(stem for stem in each if shared[stem] == 1) for name, each in own.items()}
    exactly = frozenset(name for name in own if own[name] & said)
    return exactly or frozenset(name for name in own if any(is_known(stem, said) for stem in own[name]))


def limited(words: str, decision: str) -> frozenset[str]:
    """The quantities whose limits these words repeat."""
    return frozenset(name for name, _, figure in _limits(decision) if figure in thresholds(words))


def _words_of(variable: Variable, loosely: bool) -> frozenset[str]:
    """Strictly, only the words that it has from the rule."""
    kinds = {variable.type, *(part.type for part in variable.parts.values())}
    own, quoted = stems(variable.text), stems(variable.quote.text if variable.quote else "")
    words = own | quoted | (_ABOUT_DATES if "date" in kinds else frozenset()) if loosely else own & quoted
    return words - stems("number amount total least more less fewer over under before after than")


def new_limit(words: str, decision: str, variables: Mapping[str, Variable], question: str) -> Limit | None:
    """The one limit of the decision for which these words give another figure."""
    given = find_values(words)
    tests = [variables[name].test for name in sorted(names(decision)) if variables[name].test]
    parts = {name: part for variable in variables.values() for name, part in variable.parts.items()}
    variables = {name: each for name, each in variables.items() if not each.parts} | parts
    known = [each for each in _limits(join("and", [decision, *tests])) if each[0] in variables]
    fresh = [found for found in given if not found.ambiguous and found.value not in {old for _, _, old in known}]
    moves = [
        Limit(name, old, found)
        for name, sign, old in known
        for found in fresh
        if isinstance(old, date) == isinstance(found.value, date) and found.relation in ("==", *_BOUNDS[sign])
        if same_unit(variables[name].unit, found.unit) and (isinstance(old, date) or not _is_year(found))
    ]
    spoken_of = mentioned(words, variables, question)
    if not REPLACES.search(words):
        # With no word of a change, it must limit the same thing in the same unit and the same direction.
        alike = [(name, sign) for name, sign, _ in known if variables[name].unit]
        moves = [each for each in moves if (each.variable, each.new.relation) in alike and each.new.unit]
        moves = [each for each in moves if each.variable in spoken_of]
    for fits in (
        lambda each: each.old in {found.value for found in given},
        lambda each: each.variable in spoken_of and (each.new.unit or not variables[each.variable].unit.isupper()),
        lambda each: each.new.unit and variables[each.variable].unit,
    ):
        if chosen := [each for each in moves if fits(each)]:
            return chosen[0] if len(chosen) == 1 else None
    return None


# A limit and its denial, as "over 5" and "5 or less" are, cut at the same place.
_BOUNDS = {"<": ("<", ">="), ">=": ("<", ">="), ">": (">", "<="), "<=": (">", "<=")}


def _is_year(found: Found) -> bool:
    return not found.unit and found.end - found.start == 4 and 1900 < found.value < 2100  # type: ignore[operator]


def _limits(decision: str) -> set[tuple[str, str, object]]:
    atoms = [ast.unparse(atom) for atom, _ in _atoms(ast.parse(decision, mode="eval").body)]
    simple = [re.fullmatch(r"(\w+) ([<>]=?) (?:[-\d.]+|date\('[-\d]+'\))", atom) for atom in atoms]
    return {(each[1], each[2], literals(each[0])[0]) for each in simple if each}


def _atoms(node: ast.expr, positive: bool = True) -> Iterator[tuple[ast.expr, bool]]:
    """Each condition, with whether it counts for yes."""
    if isinstance(node, ast.BoolOp):
        for operand in node.values:
            yield from _atoms(operand, positive)
    elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield from _atoms(node.operand, not positive)
    else:
        yield node, positive


def _rewritten(decision: str, change: Callable[[str, bool], str]) -> str:
    text = ast.unparse(ast.parse(decision, mode="eval")).encode()
    for atom, positive in reversed(list(_atoms(ast.parse(text, mode="eval").body))):
        text = (
            text[: atom.col_offset] + f"({change(ast.unparse(atom), positive)})".encode() + text[atom.end_col_offset :]
        )
    return text.decode()
