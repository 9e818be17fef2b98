"""Inline tags, which say what each span of a family's document establishes. No model ever sees one."""

import re
from collections.abc import Iterable
from typing import Literal, cast

from encevra.documents.sources import Span
from encevra.errors import InputError
from encevra.logic.scope import Quote

TagKind = Literal["rule", "fact", "event", "miss", "exclusion"]

_KINDS = "rule|fact|event|miss|exclusion"
_ATTRIBUTE = re.compile(r"""(\w+)(?:=("[^"]*"|'[^']*'|[^\s"'<>]+))?""")
_TAG = re.compile(rf"<(?P<close>/)?(?P<kind>{_KINDS})(?P<attributes>(?:\s+{_ATTRIBUTE.pattern})*)\s*>")
# A tag that was mistyped would otherwise be shown to the model, answer and all.
_LEFTOVER = re.compile(rf"<\s*/?\s*(?:{_KINDS})\b[^\n]{{0,30}}|<\w+\s+\w+[^<>]*>|</\w+>", re.IGNORECASE)


class Tag(Span):
    kind: TagKind
    text: str
    names: tuple[str, ...] = ()
    """The attributes that have no value: the variables that the span is about."""
    values: dict[str, str]

    @property
    def quote(self) -> Quote:
        return Quote(source=self.source, text=self.text)

    @property
    def variables(self) -> tuple[str, ...]:
        return tuple(name for name in self.values if name != "dated") if self.kind == "fact" else self.names

    def lies_in(self, spans: Iterable[Span]) -> bool:
        """The spans are in order. Passages that are shown one by one leave out the blanks between them."""
        reached = self.start
        for span in spans:
            if span.source == self.source and span.end > reached:
                if self.text[reached - self.start : max(span.start, reached) - self.start].strip():
                    return False
                reached = span.end
        return not self.text[reached - self.start :].strip()


def strip_tags(source: str, tagged: str) -> tuple[str, tuple[Tag, ...]]:
    """The text as a model sees it, and the tags with their offsets in it. Tags may nest."""
    text, position = "", 0
    opened: list[tuple[re.Match[str], int]] = []
    tags = []
    for match in _TAG.finditer(tagged):
        text += tagged[position : match.start()]
        position = match.end()
        if not match["close"]:
            opened.append((match, len(text)))
        elif opened and opened[-1][0]["kind"] == match["kind"]:
            opening, start = opened.pop()
            tags.append(_tag(source, opening, start, text[start:]))
        else:
            raise InputError(f"{match[0]} closes no open <{match['kind']}> tag")
    text += tagged[position:]
    if opened:
        raise InputError(f"{opened[-1][0][0]} is never closed")
    if leftover := _LEFTOVER.search(text):
        raise InputError(f"{leftover[0]!r} is not a well-formed tag; the tags are {_KINDS.replace('|', ', ')}")
    return text, tuple(sorted(tags, key=lambda tag: tag.start))


def _tag(source: str, opening: re.Match[str], start: int, text: str) -> Tag:
    if not text.strip():
        raise InputError(f"{opening[0]} marks no words")
    attributes = _ATTRIBUTE.findall(opening["attributes"])
    return Tag(
        source=source,
        start=start,
        end=start + len(text),
        kind=cast(TagKind, opening["kind"]),
        text=text,
        names=tuple(name for name, value in attributes if not value),
        values={name: value[1:-1] if value[0] in "\"'" else value for name, value in attributes if value},
    )
