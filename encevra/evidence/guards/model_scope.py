"""A model's scope is the weakest link, so it releases a verdict only past these checks."""

from collections.abc import Iterator
from dataclasses import dataclass

from encevra.documents.sections import sections
from encevra.documents.sentences import is_heading, sentences
from encevra.documents.sources import Span
from encevra.evidence.citations import fold
from encevra.evidence.dossier import Dossier, Draft
from encevra.evidence.events import unbounded
from encevra.evidence.guards.grounding import added_variables, base_of, declared_figures, ungrounded
from encevra.evidence.observations import Observed, observe_packet
from encevra.evidence.packet import Packet, excerpt, overlap
from encevra.logic.expressions import names, used_by
from encevra.logic.scope import Scope
from encevra.logic.solver import Check, check, decided
from encevra.logic.wording import in_words

LISTED = 5
"""How many uncovered sentences are quoted in the reasons."""
CONSTANT = "The scope gives the same answer whatever the facts."


@dataclass(frozen=True)
class Objections:
    problems: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    rival: tuple[Scope, Check] | None = None
    """Another reading of the rules that leaves open what this one settles."""


def is_guarded(draft: Draft) -> bool:
    return (draft.author == "model" or draft.amended) and not draft.scope.is_confirmed


def scope_problems(dossier: Dossier) -> tuple[str, ...]:
    """Why the dossier's scope may not release a verdict; empty for a scope that a person wrote."""
    if dossier.draft is None or not is_guarded(dossier.draft):
        return ()
    packet = Packet(dossier, dossier.draft)
    observed = observe_packet(dossier, packet)
    return review(packet, observed, check(packet.scope, observed.facts, observed.given), dossier.declined).problems


def review(packet: Packet, observed: Observed, result: Check, declined: tuple[str, ...]) -> Objections:
    draft, rival = packet.draft, None
    problems = [*draft.faults, *ungrounded(packet), *_cut_sections(packet)]
    problems += ["The scope leaves out a sentence of the rules that may bear on the case."] * bool(draft.caveats)
    if result.decision is not None and is_constant(without_model_constraints(draft)):
        problems.append(CONSTANT)
    if result.decision is not None:
        problems += [
            f"The scope may not cover this case: {reason}"
            for when, reason in draft.limits.items()
            if decided(packet.scope, observed.facts, observed.given, when) is not False
        ]
    if draft.audited is None:
        disagreements, rival = _other_readings(packet, observed, result, declined)
        problems += [*_unaccounted(packet, observed), *disagreements]
    return Objections(tuple(dict.fromkeys(problems)), tuple(declared_figures(packet)), rival)


def is_constant(scope: Scope) -> bool:
    inputs = {name for name in scope.reach(names(scope.decision)) if not scope.variables[name].equals}
    return not inputs or decided(scope, {}, ()) is not None


def without_model_constraints(draft: Draft) -> Scope:
    """A range on a variable is a constraint too. Those that an audit sees are let stand."""
    scope, base = draft.scope, base_of(draft)
    if not is_guarded(draft) or draft.audited is not None:
        return scope
    added = added_variables(draft)
    kept = tuple(text for text in scope.constraints if base and text in base.constraints)
    if kept == scope.constraints and all(v == unbounded(v) for v in added.values()):
        return scope
    return revised(scope, constraints=kept, variables=scope.variables | {n: unbounded(v) for n, v in added.items()})


def revised(scope: Scope, **changes: object) -> Scope:
    return Scope.model_validate(dict(scope) | changes)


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


def _cut_sections(packet: Packet) -> Iterator[str]:
    """The rest of a section may hold a further condition."""
    for citation in packet.encoded:
        source = packet.sources[citation.source]
        for section in () if packet.shown_whole(source) else sections(source, citation):
            if not packet.shown_whole(source, section):
                yield f"Only part was read of the section that begins {excerpt(packet.text(section)[:200])}."


def _unaccounted(packet: Packet, observed: Observed) -> Iterator[str]:
    missed = _uncovered(packet, observed)
    yield from (f"The scope does not account for {excerpt(packet.text(s), 160)} ({s.source})." for s in missed[:LISTED])
    if len(missed) > LISTED:
        yield f"The scope does not account for {len(missed) - LISTED} more sentences of the rules."


def _uncovered(packet: Packet, observed: Observed) -> list[Span]:
    """The rule sentences that were shown, and that the draft neither encodes nor marks as irrelevant."""
    draft, scope = packet.draft, packet.scope
    # A catalog entry is a rule until the ledger shows it to be a record, and an amended scope's rules had their author.
    records = {c.source for standing in observed.standings for c in standing.citations}
    records -= {citation.source for citation in packet.encoded}
    rules = [
        source
        for source in packet.sources.values()
        if packet.in_effect(source)
        and ((source.role == "rule" and not base_of(draft)) or (source.role == "catalog" and source.id not in records))
    ]
    # A variable that no expression uses encodes nothing, whatever it quotes.
    used = used_by(scope)
    quotes = [
        *draft.encoded,
        *draft.irrelevant,
        *(v.quote for n, v in scope.variables.items() if v.quote and n in used),
    ]
    words = {fold(quote.text) for quote in quotes}
    shown = (span for source in rules for each in packet.shown[source.id] for span in sentences(source, each))
    rest = {span: text for span in shown if (text := fold(packet.text(span))) not in words}
    covered = [citation for quote in quotes if rest and (citation := packet.cite(quote))]
    # A quote is found once, though a paragraph may be repeated.
    words = {text for span, text in rest.items() if any(overlap(span, quote) for quote in covered)}
    return [span for span, text in rest.items() if text not in words and not _is_title(packet, span)]


def _is_title(packet: Packet, span: Span) -> bool:
    """Any later heading may say whom a rule is for, so it must be accounted for as a sentence is."""
    return not packet.sources[span.source].text[: span.start].strip() and is_heading(packet.text(span), opens=True)
