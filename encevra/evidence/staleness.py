"""Whether the rules are still those that a scope was written for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher, get_close_matches
from functools import lru_cache
from itertools import groupby

from encevra.documents.sentences import boundaries
from encevra.documents.sources import Source
from encevra.evidence.citations import cite, cite_all, fold
from encevra.evidence.packet import excerpt
from encevra.frozen import Frozen
from encevra.logic.scope import Quote, Scope

OWN_WORDS = "own criteria"
"""The id of the criteria that a person states in a case, which are no part of the written rules."""
MOST_NAMED = 10
_MOST_PAIRED = 400
_ORNAMENT = re.compile(r"[#•◦▪‣·_]|={3,}|:?-{3,}:?|(?<=\d)-|-(?![$€£¥]?\.?\d)|(?<=[^\W\d])-")
_IDLE_SPACE = re.compile(r"(?<!\d) | (?!\d)")
_NUMBERING = re.compile(r"^[#*\s]*\(?(?:\d{1,3}(?:\.\d{1,3})*[.)]|\d{1,3}(?:\.\d{1,3})+|[a-z]\))\**\s+(?=\D)")


class Change(Frozen):
    """A clause that was added has no `old`, and one that was removed has no `new`."""

    old: str = ""
    new: str = ""

    @property
    def is_renumbering(self) -> bool:
        return _wording(_NUMBERING.sub("", self.old)) == _wording(_NUMBERING.sub("", self.new))

    def __str__(self) -> str:
        old, new = (excerpt(text, 400) for text in (self.old, self.new))
        if self.old and self.new:
            return f"The clause {old} now reads {new}."
        return f"The clause {new} was added." if self.new else f"The clause {old} was removed."


def stale(scope: Scope, rules: Sequence[Source]) -> tuple[str, ...]:
    """Why the scope may not release beside these rules.

    Sources of any role may be given. Only those with the role `rule` are compared with `Scope.rules`.
    """
    if not _rules_among(rules):
        return ()
    dead = [f"The scope quotes {excerpt(text, 400)}, which is not in the rules." for text in dead_quotes(scope, rules)]
    changed = changes(scope, rules)
    named = [f"The rules have changed since the scope was written. {change}" for change in changed[:1]]
    named += map(str, changed[1:MOST_NAMED])
    named += [f"{len(changed) - MOST_NAMED:,} more clauses differ."] * (len(changed) > MOST_NAMED)
    return (*dead, *named)


def remembering(scope: Scope, rules: Sequence[Source]) -> Scope:
    """With the clauses of these rules, unless that would void a confirmation or hide that the rules have changed."""
    if scope.rules or scope.is_confirmed or stale(scope, rules):
        return scope
    return scope.model_copy(update={"rules": clauses(rules)})


def clauses(rules: Sequence[Source]) -> tuple[str, ...]:
    return tuple(clause for source in _rules_among(rules) for clause in _clauses(source.text))


def remembered(scope: Scope) -> Source:
    """The rules as the scope remembers them, a clause to a line."""
    return Source(id="rules", role="rule", text="\n".join(scope.rules))


def quotes_of(scope: Scope) -> tuple[Quote, ...]:
    variables = (each for variable in scope.variables.values() for each in (variable, *variable.parts.values()))
    return tuple(dict.fromkeys(each.quote for each in variables if each.quote and each.quote.text.strip()))


def quoted(texts: Iterable[str], among: Sequence[str]) -> set[str]:
    """The clauses in which these quotes stand, wholly or in part."""
    source = Source(id="rules", role="rule", text="\n".join(" ".join(clause.split()) for clause in among))
    found = (each for text in texts for each in cite_all(Quote(text=text), {source.id: source}))
    spans = ((source.text.count("\n", 0, each.start), each.text.count("\n") + 1) for each in found)
    return {clause for first, count in spans for clause in among[first : first + count]}


def uncovered(scope: Scope) -> tuple[str, ...]:
    """The remembered clauses that no quote touches."""
    covered = quoted((quote.text for quote in quotes_of(scope)), scope.rules)
    return tuple(clause for clause in scope.rules if clause not in covered)


def dead_quotes(scope: Scope, rules: Sequence[Source]) -> tuple[str, ...]:
    """A quote may stand in any rule or catalog entry, or in the record that it names."""
    sources = {source.id: source for source in rules}
    lost = [each.text for each in quotes_of(scope) if not (cite(Quote(text=each.text), sources) or cite(each, sources))]
    if lost:
        named = {"": Source(id="", role="rule", text="\n".join(row for each in rules for row in _named_cells(each)))}
        lost = [text for text in lost if not cite(Quote(text=text), named)]
    if lost and scope.rules:
        # It may run over bullets or cells, which another format writes differently.
        gone = {change.old for change in changes(scope, rules)}
        lost = [text for text in lost if not (own := quoted([text], scope.rules)) or own & gone]
    return tuple(dict.fromkeys(lost))


def _named_cells(source: Source) -> Iterator[str]:
    """Table rows as `column: value; column: value`, which is how scopes from earlier versions quote them."""
    for is_table, lines in groupby(source.text.splitlines() * (source.role != "record"), lambda line: "|" in line):
        head, *rows = ([cell.strip() for cell in line.strip().strip("|").split("|")] for line in lines)
        for row in rows if is_table else ():
            yield "; ".join(f"{column}: {cell}" for column, cell in zip(head, row, strict=False) if cell)


def changes(scope: Scope, rules: Sequence[Source]) -> tuple[Change, ...]:
    """In the order of the rules. New numbering is left out where there is anything else to name."""
    texts = tuple(source.text for source in _rules_among(rules))
    return _changes(scope.rules, texts) if scope.rules and texts else ()


def _rules_among(sources: Sequence[Source]) -> list[Source]:
    return [source for source in sources if source.role == "rule" and source.id != OWN_WORDS]


@lru_cache(maxsize=64)
def _clauses(text: str) -> tuple[str, ...]:
    found = (" ".join(text[start:end].split()) for start, end in boundaries(text, 0, len(text)))
    return tuple(filter(_wording, found))


def _wording(*texts: str) -> str:
    """Without bullets, rules, dashes that are no sign, and spaces that part no two figures."""
    return _IDLE_SPACE.sub("", " ".join(_ORNAMENT.sub(" ", fold(" ".join(texts))).split()))


@lru_cache(maxsize=16)
def _changes(old: tuple[str, ...], texts: tuple[str, ...]) -> tuple[Change, ...]:
    whole = _wording(*old)

    def place(file: tuple[str, ...]) -> int:
        """Files come in the order of their names, so each is put where its words stood."""
        places = (whole.find(_wording(*part)) for part in (file, *zip(sorted(file, key=len, reverse=True)[:20])))
        return next((at for at in places if at >= 0), len(whole))

    new = [clause for file in sorted(map(_clauses, texts), key=place) for clause in file]
    if whole == _wording(*new):
        return ()
    matcher = SequenceMatcher(None, [*map(_wording, old)], [*map(_wording, new)])
    blocks = ((old[a:b], new[c:d]) for tag, a, b, c, d in matcher.get_opcodes() if tag != "equal")
    # Where sentences end can depend on the wrapping, so a block is first compared as a whole.
    found = [change for was, now in blocks if _wording(*was) != _wording(*now) for change in _paired(was, now)]
    return tuple([change for change in found if not change.is_renumbering] or found)


def _paired(old: Sequence[str], new: Sequence[str]) -> Iterator[Change]:
    """Each old clause with the next new one that is like it."""
    left, few = list(new), len(old) * len(new) <= _MOST_PAIRED
    for clause in old:
        like = get_close_matches(clause, left, 1) if few and len(old) + len(new) > 2 else left[: len(old) == len(new)]
        at = left.index(like[0]) if like else 0
        yield from (Change(new=added) for added in left[:at])
        if not like or _wording(clause) != _wording(like[0]):
            yield Change(old=clause, new=like[0] if like else "")
        left = left[at + len(like) :]
    yield from (Change(new=added) for added in left)
