"""A model's scope is the weakest link, so it releases a verdict only past these checks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from encevra.documents.figures import Found
from encevra.documents.sentences import is_heading, sentences
from encevra.documents.sources import Citation, Span
from encevra.evidence.citations import fold
from encevra.evidence.dossier import Dossier, Draft
from encevra.evidence.events import mentions, unbounded
from encevra.evidence.observations import Observed, observe_packet
from encevra.evidence.packet import Packet, excerpt, overlap
from encevra.evidence.stated import values_at
from encevra.logic.expressions import literals, names
from encevra.logic.scope import Quote, Scope, Value, Variable
from encevra.logic.solver import Check, check
from encevra.logic.wording import in_words, value_in_words

CONDITIONAL = re.compile(r"\b(if|unless|except|provided|when|where|only|until|subject to|must)\b", re.IGNORECASE)
EXCEPTION = re.compile(r"\b(unless|except|provided that|only if|other than)(?= \w)", re.IGNORECASE)
OPEN_LIST = re.compile(r"\b(such as|for example|for instance|e\.g\.|not limited to|without limitation)", re.IGNORECASE)
LISTED = 5
"""How many uncovered sentences are quoted in the reasons."""


@dataclass(frozen=True)
class Review:
    problems: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    rival: tuple[Scope, Check] | None = None
    """Another reading of the rules that leaves open what this one settles."""


def is_guarded(draft: Draft) -> bool:
    return draft.author == "model" or draft.amended


def scope_problems(dossier: Dossier) -> tuple[str, ...]:
    """Why the dossier's scope may not release a verdict; empty for a scope that a person wrote."""
    if dossier.draft is None or not is_guarded(dossier.draft):
        return ()
    packet = Packet(dossier, dossier.draft)
    observed = observe_packet(dossier, packet)
    return review(packet, observed, check(packet.scope, observed.facts, observed.given), dossier.declined).problems


def uncovered(dossier: Dossier) -> tuple[Span, ...]:
    """The rule sentences that were shown, and that the draft neither encodes nor marks as irrelevant."""
    if dossier.draft is None:
        return ()
    packet = Packet(dossier, dossier.draft)
    return _uncovered(packet, observe_packet(dossier, packet))


def review(packet: Packet, observed: Observed, result: Check, declined: tuple[str, ...]) -> Review:
    problems = [*packet.draft.faults, *_quote_problems(packet), *_invented(packet), *_open_lists(packet, observed)]
    problems += _caveats(packet, observed)
    missed = _uncovered(packet, observed)
    problems += [
        f"The scope does not account for {excerpt(packet.text(s), 160)} ({s.source})." for s in missed[:LISTED]
    ]
    if len(missed) > LISTED:
        problems.append(f"The scope does not account for {len(missed) - LISTED} more sentences of the rules.")
    disagreements, rival = _other_readings(packet, observed, result, declined)
    return Review(tuple(dict.fromkeys(problems + disagreements)), tuple(_unused_numbers(packet)), rival)


def without_model_constraints(draft: Draft) -> Scope:
    """A range on a variable is a constraint too."""
    scope, base = draft.scope, _base(draft)
    added = _added(draft) if is_guarded(draft) else {}
    kept = tuple(text for text in scope.constraints if not is_guarded(draft) or (base and text in base.constraints))
    if kept == scope.constraints and all(v == unbounded(v) for v in added.values()):
        return scope
    return revised(scope, constraints=kept, variables=scope.variables | {n: unbounded(v) for n, v in added.items()})


def revised(scope: Scope, **changes: object) -> Scope:
    return Scope.model_validate(dict(scope) | changes)


def is_unconditional(packet: Packet) -> bool:
    """Whether a quoted rule stands behind a scope with no conditions."""
    rules = [packet.text(span) for span in _encoded_sentences(packet)]
    return bool(rules) and not any(CONDITIONAL.search(text) for text in rules)


def _other_readings(
    packet: Packet, observed: Observed, result: Check, declined: tuple[str, ...]
) -> tuple[list[str], tuple[Scope, Check] | None]:
    draft, scope = packet.draft, packet.scope
    bare = without_model_constraints(draft)
    problems, rivals = [], []
    if result.decision is not None and bare is not scope:
        loose = check(bare, observed.facts, observed.given, declined)
        if loose.decision is None:
            problems.append("The verdict depends on a constraint that the model wrote and no one has confirmed.")
            rivals.append((bare, loose))
    if (
        result.decision is not None
        and names(scope.decision)
        and check(bare, {}, (), bare.variables).decision is not None
    ):
        problems.append("The scope gives the same answer whatever the facts.")

    if draft.second is None:
        problems.append("No second draft of the scope was written to compare it with.")
    elif draft.second != scope.decision:
        try:
            second = revised(bare, decision=draft.second)
            theirs = check(second, observed.facts, observed.given, declined)
            # In Python True equals 1, but yes is not the number one.
            same = len({(isinstance(each.decision, bool), each.decision) for each in (theirs, result)}) == 1
            if same and result.decision is None and scope.contract == "conditional":
                both = revised(bare, decision=f"({scope.decision}) == ({draft.second})")
                same = check(both, observed.facts, observed.given).decision is True
        except ValueError:
            problems.append(f"The second draft of the scope cannot be used: {excerpt(draft.second)}.")
        else:
            if not same and result.status != "conflict":
                problems.append(f"A second draft of the scope leads elsewhere: {in_words(second, draft.second)}.")
                rivals += [(second, theirs)] * (theirs.witness is not None)
    return problems, rivals[0] if rivals else None


def _base(draft: Draft) -> Scope | None:
    return draft.base if draft.author != "model" else None


def _added(draft: Draft) -> dict[str, Variable]:
    base = _base(draft)
    return {n: v for n, v in draft.scope.variables.items() if base is None or base.variables.get(n) != v}


def _expressions(scope: Scope) -> list[str]:
    return [scope.decision, *scope.constraints, *(v.test for v in scope.variables.values() if v.test)]


def _rule_citation(packet: Packet, quote: Quote) -> Citation | None:
    citation = packet.cite(quote)
    source = packet.sources[citation.source] if citation else None
    return citation if source and source.role != "record" and packet.in_effect(source) else None


def _quote_problems(packet: Packet) -> Iterator[str]:
    added = _added(packet.draft)
    for name, variable in added.items():
        if variable.quote is None:
            yield f"The condition {name} is tied to no words of the rules."
        for party in variable.parties:
            rules = (packet.text(span) for name in {c.source for c in packet.encoded} for span in packet.shown[name])
            if not any(mentions(text, party) for text in rules):
                yield f"The rules do not name the party {excerpt(party)}."
    for quote in (*packet.draft.encoded, *(v.quote for v in added.values() if v.quote)):
        if _rule_citation(packet, quote) is None:
            yield f"{excerpt(quote.text)} is not in the rules that were shown and are in effect."


def _invented(packet: Packet) -> Iterator[str]:
    draft, base = packet.draft, _base(packet.draft)
    written = [value for text in _expressions(draft.scope) for value in literals(text)]
    written += [day for v in _added(draft).values() if v.period for day in (v.period.start, v.period.end) if day]
    allowed: set[Value] = {0, *(value for text in (_expressions(base) if base else ()) for value in literals(text))}
    if set(written) - allowed:
        allowed |= {v for c in packet.encoded for _, found in values_at(packet, c) for v in _spellings(found)}
    for value in written:
        if value not in allowed:
            yield f"The scope uses {value_in_words(value)}, which its quotes from the rules do not state."


def _spellings(found: Found) -> set[Value]:
    """The literals that say what the rule says: 25% is also 0.25 or 25 / 100, and two weeks are 14 days."""
    if found.ambiguous:
        return set()
    if isinstance(found.value, Decimal) and found.unit == "%":
        return {found.value, found.value / 100, 100}
    if isinstance(found.value, Decimal) and found.unit.startswith("week"):
        return {found.value, found.value * 7}
    return {found.value}


def _unused_numbers(packet: Packet) -> Iterator[str]:
    used = {value for text in _expressions(packet.scope) for value in literals(text)}
    for citation in packet.encoded:
        for place, found in values_at(packet, citation):
            # A threshold that was dropped is worth a look; a clause number or a year is not.
            if found.relation != "==" and not _spellings(found) & used:
                yield f"The rule mentions {excerpt(packet.text(place))}, which the scope does not compute with."


def _shown_sentences(packet: Packet, sources: set[str]) -> Iterator[Span]:
    for name, spans in packet.shown.items():
        for shown in spans if name in sources else ():
            yield from sentences(packet.sources[name], shown)


def _encoded_sentences(packet: Packet) -> list[Span]:
    shown = _shown_sentences(packet, {citation.source for citation in packet.encoded})
    return [span for span in shown if any(overlap(span, citation) for citation in packet.encoded)]


def _uncovered(packet: Packet, observed: Observed) -> tuple[Span, ...]:
    draft, scope = packet.draft, packet.scope
    # A catalog entry is a rule until the ledger shows it to be a record, and an amended scope's rules had their author.
    records = {c.source for standing in observed.standings for c in standing.citations}
    records -= {citation.source for citation in packet.encoded}
    rules = {
        source.id
        for source in packet.sources.values()
        if packet.in_effect(source)
        and ((source.role == "rule" and not _base(draft)) or (source.role == "catalog" and source.id not in records))
    }
    # A variable that no expression uses encodes nothing, whatever it quotes.
    used = set(re.findall(r"\w+", " ".join([*_expressions(scope), draft.second or ""])))
    quotes = [
        *draft.encoded,
        *draft.irrelevant,
        *(v.quote for n, v in scope.variables.items() if v.quote and n in used),
    ]
    words = {fold(quote.text) for quote in quotes}
    rest = {span: fold(packet.text(span)) for span in _shown_sentences(packet, rules)}
    rest = {span: text for span, text in rest.items() if text not in words and not is_heading(packet.text(span))}
    if not rest:
        return ()
    covered = [citation for quote in quotes if (citation := packet.cite(quote))]
    # A quote is found once, though a paragraph may be repeated.
    words = {text for span, text in rest.items() if _covers(packet, span, covered)}
    return tuple(span for span, text in rest.items() if text not in words)


def _covers(packet: Packet, sentence: Span, quotes: list[Citation]) -> bool:
    """Part of a sentence may stand for it, so long as the quotes reach into its last exception."""
    start = max((sentence.start + match.end() for match in EXCEPTION.finditer(packet.text(sentence))), default=0)
    tail = Span(source=sentence.source, start=max(start, sentence.start), end=sentence.end)
    return any(overlap(tail, quote) for quote in quotes)


def _caveats(packet: Packet, observed: Observed) -> Iterator[str]:
    cited = [each for standing in observed.standings if standing.value is not False for each in standing.citations]
    records = [span for name, spans in packet.shown.items() if packet.sources[name].role == "record" for span in spans]
    for caveat in packet.draft.caveats:
        pattern = re.compile(rf"\b(?:{'|'.join('-?'.join(map(re.escape, word)) for word in caveat.words)})", re.I)
        searched: Sequence[Span] = cited if caveat.cited_only else records
        if caveat.words and (span := next((span for span in searched if pattern.search(packet.text(span))), None)):
            yield f"The scope leaves out {excerpt(caveat.quote.text, 160)}, which may bear on {span.source}."


def _open_lists(packet: Packet, observed: Observed) -> Iterator[str]:
    """Examples are not the whole list: with none of them met, something else may still qualify."""
    variables = _added(packet.draft)
    if any("other" in word.casefold() for name, v in variables.items() for word in (name, *v.values)):
        return
    if not any(OPEN_LIST.search(packet.text(packet.lines(citation))) for citation in packet.encoded):
        return
    for sentence in _encoded_sentences(packet):
        if marker := OPEN_LIST.search(packet.text(sentence)):
            tail = Span(source=sentence.source, start=sentence.start + marker.end(), end=sentence.end)
            cited = {name: packet.cite(v.quote) for name, v in variables.items() if v.quote}
            touched = {name: c for name, c in cited.items() if c and overlap(c, tail)}
            items = [name for name, c in touched.items() if variables[name].type == "bool" and c.start >= tail.start]
            closed_enum = any(variables[name].type == "enum" for name in touched)
            if closed_enum or (items and not any(observed.facts.get(name) for name in items)):
                yield f"The list in {excerpt(packet.text(sentence), 160)} is open, but the scope has no `other`."
