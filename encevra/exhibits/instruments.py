"""Does a filed instrument's own text show that it is in effect? Its window, its ledger and the two resolvers."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from pydantic import Field

from encevra.documents.sentences import sentences
from encevra.documents.sources import Citation, Source, Span
from encevra.evidence.citations import cite, fold
from encevra.evidence.entries import SHORTEST_SPAN
from encevra.evidence.packet import excerpt, merged, overlap
from encevra.frozen import Frozen
from encevra.logic.scope import Quote

OPENING, PASSAGE = 1_800, 4_600
LEAD = 1_200
"""How much of the passage comes before the effectiveness clause. Its list of conditions follows it."""

ExhibitVerdict = Literal["CERTIFY", "HOLD"]
Resolver = Literal["default", "plain"]
RESOLVERS: tuple[Resolver, ...] = ("default", "plain")

_SAME_CLAUSE = r"(?:[^.;]|(?<=\bNo)\.|\.(?=\d))"
_CONDITIONAL = re.compile(
    rf"\bthis\s{_SAME_CLAUSE}{{0,120}}?\b(?:effective|takes?\s+effect|into\s+(?:force|effect))\b{_SAME_CLAUSE}{{0,120}}?"
    r"\b(?:when|upon|once|until|unless|if|subject\s+to|on\s+which)\b",
    re.IGNORECASE,
)
EFFECT = re.compile(
    r"\beffective(?:ness)?\b|\btakes?\s+effect|\binto\s+(?:force|effect)|\bconditions?\s+precedent", re.I
)
_HEADING = re.compile(r"\bconditions?\s+(?:precedent|(?:to|of)\s+(?:the\s+)?effectiveness)", re.IGNORECASE)
_NO_EVIDENCE = {
    "a signature block": r"in witness|/s/|^(?:by|name|title|signed|signature) ?[:_]|signature page|\bcaused this\b"
    r"|^(?:executed|agreed|signed|accepted)\b|\b(?:has|have) (?:duly )?(?:executed|signed) this\b",
    "a recital": r"^whereas\b|^now,? therefore|receipt and (?:sufficiency|adequacy)|sufficiency and receipt",
    "a representation": r"\brepresents?\b|\bwarrants? (?:that|to)\b",
    "a requirement or a permission": r"\b(?:shall|must|will|would|agrees? to|if|unless|subject to)\b|\bmay\b(?! \d)",
}


class Condition(Frozen):
    quote: str = Field(description="The exhibit's exact words that make its effect wait on something.")
    status: Literal["SATISFIED", "NOT_ESTABLISHED"]
    evidence: str = Field("", description="For SATISFIED, the exhibit's exact words that show it has happened.")


class ExhibitLedger(Frozen):
    conditions: tuple[Condition, ...] = ()


class Ruling(Frozen):
    finding: ExhibitVerdict
    reasons: tuple[str, ...] = ()
    """Why it is held."""


class Window:
    """All that a validator and a resolver see of an exhibit: its opening, and the passage on effectiveness."""

    def __init__(self, source: Source, passage: int | None = None) -> None:
        text = source.text
        if passage is None:
            found = _CONDITIONAL.search(text) or _HEADING.search(text) or EFFECT.search(text)
            passage = found.start() if found else 0
        start = max(OPENING, min(passage - LEAD, len(text) - PASSAGE))
        ends = ((0, OPENING), (start, start + PASSAGE))
        self.source = source
        self.spans = merged(Span(source=source.id, start=low, end=min(high, len(text))) for low, high in ends)

    def text(self, span: Span) -> str:
        return self.source.text[span.start : span.end]

    @cached_property
    def sentences(self) -> tuple[Span, ...]:
        return tuple(sentence for span in self.spans for sentence in sentences(self.source, span))

    def cite(self, words: str) -> Citation | None:
        if len(fold(words)) < SHORTEST_SPAN:
            return None
        return cite(Quote(source=self.source.id, text=words), {self.source.id: self.source}, self.spans)

    def around(self, span: Span) -> list[Span]:
        return [sentence for sentence in self.sentences if overlap(sentence, span)]

    def conditional_sentences(self) -> list[Span]:
        """Those that have the usual form of "this Amendment becomes effective when"."""
        return [sentence for sentence in self.sentences if _CONDITIONAL.search(self.text(sentence))]

    def lists(self, ledger: ExhibitLedger, sentence: Span) -> bool:
        """Whether the ledger quotes this sentence or, if it leads into a list, something after it."""
        if self.text(sentence).endswith(":"):
            sentence = sentence.model_copy(update={"end": sentence.end + PASSAGE})
        return any((cited := self.cite(each.quote)) and overlap(cited, sentence) for each in ledger.conditions)


def resolve_exhibit(ledger: ExhibitLedger, window: Window, resolver: Resolver = "default") -> Ruling:
    """`plain` checks only that quotes are verbatim, and is known to release wrongly. `default` adds only holds."""
    reasons = list(_unproven(ledger, window))
    if resolver == "default":
        reasons += _unconvincing(ledger, window)
    return Ruling(finding="HOLD" if reasons else "CERTIFY", reasons=tuple(reasons))


def misquoted(ledger: ExhibitLedger, window: Window) -> list[str]:
    needed = [each.quote for each in ledger.conditions]
    needed += [each.evidence for each in ledger.conditions if each.status == "SATISFIED"]
    return [
        f"{excerpt(words)} is not a passage of {SHORTEST_SPAN} or more characters in the text shown"
        for words in needed
        if not window.cite(words)
    ]


def _unproven(ledger: ExhibitLedger, window: Window) -> Iterator[str]:
    yield from misquoted(ledger, window)
    for condition in ledger.conditions:
        if condition.status != "SATISFIED":
            yield f"nothing establishes {excerpt(condition.quote)}"


def _unconvincing(ledger: ExhibitLedger, window: Window) -> Iterator[str]:
    """What the place and form of words give away. Whether they report the very event required is a validator's job."""
    required = [cited for each in ledger.conditions if (cited := window.cite(each.quote))]
    for condition in ledger.conditions:
        if condition.status == "SATISFIED" and (cited := window.cite(condition.evidence)):
            # Whole sentences are judged, so that a trimmed quote cannot shed its "whereas" or its "shall".
            kinds = (_kind(window, sentence, required) for sentence in window.around(cited))
            if kind := next(filter(None, kinds), ""):
                yield f"{excerpt(cited.text)} is {kind}, which does not show that anything happened"
    for sentence in window.conditional_sentences():
        if not window.lists(ledger, sentence):
            yield f"the ledger leaves out {excerpt(window.text(sentence))}"


def _kind(window: Window, sentence: Span, required: list[Citation]) -> str:
    if any(overlap(sentence, condition) for condition in required):
        return "the condition's own wording"
    words = fold(window.text(sentence))
    return next((kind for kind, pattern in _NO_EVIDENCE.items() if re.search(pattern, words)), "")
