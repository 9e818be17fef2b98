"""Where a case stands. The verdict is the resolver's, on one dossier of the documents and the person's answers."""

from dataclasses import dataclass
from typing import Literal

from encevra.conversation.case import Case, Unknown
from encevra.conversation.criteria import draft_of, is_yes_or_no, own_words
from encevra.documents.sources import Exposure, Source, Span
from encevra.evidence.dossier import Dossier
from encevra.evidence.guards.model_scope import scope_problems
from encevra.evidence.ledgers import Audit, RecordSetLedger
from encevra.evidence.observations import observe
from encevra.evidence.resolver import resolve
from encevra.evidence.verdict import Verdict
from encevra.frozen import Frozen
from encevra.logic.labels import ask
from encevra.logic.outline import outline, outline_text

UNCONFIRMED = "The criteria are not confirmed yet."

CaseState = Literal["open", "confirming", "closed", "conditional", "held"]


class Asking(Frozen):
    kind: Literal["fact", "criteria", "confirm"]
    variable: str | None = None
    text: str


@dataclass(frozen=True)
class Position:
    dossier: Dossier
    verdict: Verdict
    question: Asking | None

    @property
    def state(self) -> CaseState:
        if self.question:
            return "confirming" if self.question.kind == "confirm" else "open"
        if self.verdict.verdict == "HOLD":
            return "held"
        return "conditional" if self.verdict.verdict == "CONDITIONAL" else "closed"


def position(case: Case) -> Position:
    dossier = _dossier(case)
    provisos = _provisos(case, dossier)
    dossier = dossier.model_copy(update={"holds": (*dossier.holds, *(_unmet(each) for each, _ in provisos))})
    verdict = resolve(dossier)
    if dossier.draft and verdict.witness and not verdict.question and verdict.status != "conflict":
        # Nothing more can be asked, so the best answer left is one that says what it depends on.
        scope = dossier.draft.scope.model_copy(update={"contract": "conditional"})
        dossier = dossier.model_copy(update={"draft": dossier.draft.model_copy(update={"scope": scope})})
        verdict = resolve(dossier)
    open_provisos = [each.name for each, known in provisos if not known and each.name not in dossier.declined]
    return Position(dossier, verdict, _question(case, dossier, verdict, open_provisos))


def _question(case: Case, dossier: Dossier, verdict: Verdict, provisos: list[str]) -> Asking | None:
    if dossier.draft is None:
        return None
    scope = dossier.draft.scope
    if provisos:
        return Asking(kind="fact", variable=provisos[-1], text=ask(scope, provisos[-1]))
    if verdict.question:
        return Asking(kind="fact", variable=verdict.question.variable, text=verdict.question.text)
    if not case.has_rules and not case.unknowns:
        aim = f'choose "{case.options[0]}"' if case.options else "go ahead"
        return Asking(kind="criteria", text=f"What would have to be true for you to {aim}?")
    if scope.variables and (case.criteria == "unconfirmed" or scope_problems(dossier)):
        rule = outline_text(item for item in outline(scope) if item.section in ("Decision", "Steps", "Events"))
        return Asking(kind="confirm", text=f"{rule}\n\nAre these the right criteria, with none missing?")
    return None


def _dossier(case: Case) -> Dossier:
    draft = draft_of(case)
    if case.reading and draft is None:
        return case.reading
    readings = [each for each in (case.reading, case.lookup) if each]
    ledgers = [_answered(each.ledger, case) for each in readings if isinstance(each.ledger, RecordSetLedger)]
    read = (
        *(case.reading.sources if case.reading else case.task.sources),
        *(case.lookup.sources if case.lookup else ()),
    )
    documents: dict[str, Source] = {}
    for source in read:
        documents.setdefault(source.id, source)
    spoken = (*([own_words(case)] if case.unknowns else []), *case.answers)
    shown = [span for each in readings for span in each.exposure.shown]
    holds = [hold for each in readings for hold in each.holds]
    # An answer that a record contradicts leaves its variable open; asking again would go round in a circle.
    answered = [fact.variable for fact in case.facts if fact.relation == "=="]
    return Dossier(
        question=case.task.question,
        sources=(*documents.values(), *spoken),
        unopened=case.reading.unopened if case.reading else 0,
        exposure=Exposure(
            shown=(*shown, *(Span(source=each.id, start=0, end=len(each.text)) for each in spoken)),
            searched=tuple(name for each in readings for name in each.exposure.searched),
            rules_searched=any(each.exposure.rules_searched for each in readings),
        ),
        draft=draft,
        ledger=RecordSetLedger(
            facts=(*(fact for each in ledgers for fact in each.facts), *case.facts),
            events=tuple(event for each in ledgers for event in each.events),
            exclusions=tuple(exclusion for each in ledgers for exclusion in each.exclusions),
            lists=tuple(listing for each in ledgers for listing in each.lists),
            alternatives=tuple(either for each in ledgers for either in each.alternatives),
            audit=_audit([each.audit for each in ledgers if each.audit], case),
        ),
        closed=case.task.closed,
        stop_reason=next((each.stop_reason for each in readings if each.stop_reason != "completed"), "completed"),
        holds=(*holds, *([UNCONFIRMED] if case.criteria == "unconfirmed" else [])),
        attestations=case.attestations,
        declined=tuple(dict.fromkeys((*case.declined, *answered))),
    )


def _answered(ledger: RecordSetLedger, case: Case) -> RecordSetLedger:
    """A person's own value takes the place of what the audit doubted. A mere bound does not."""
    if ledger.audit is None:
        return ledger
    answered = {fact.variable for fact in case.facts if fact.relation == "=="} & dict(ledger.audit.doubts).keys()
    doubts = tuple(doubt for doubt in ledger.audit.doubts if doubt[0] not in answered)
    return ledger.without(answered).model_copy(update={"audit": ledger.audit.model_copy(update={"doubts": doubts})})


def _audit(audits: list[Audit], case: Case) -> Audit | None:
    if not (audits or case.audited):
        return None
    return Audit(
        done=all(each.done for each in audits),
        doubts=tuple(doubt for each in audits for doubt in each.doubts),
        faults=tuple(fault for each in audits for fault in each.faults),
    )


def _provisos(case: Case, dossier: Dossier) -> list[tuple[Unknown, bool]]:
    """A yes or no cannot be joined to an amount or a date, so there an unknown holds the answer until it is cleared.

    Each uncleared one comes with whether its value is known.
    """
    if not (case.has_rules and case.unknowns and dossier.draft) or is_yes_or_no(dossier.draft.scope):
        return []
    facts = observe(dossier).facts
    return [(u, u.name in facts) for u in case.unknowns if facts.get(u.name) != (u.effect != "rules_out")]


def _unmet(unknown: Unknown) -> str:
    wanted = "false" if unknown.effect == "rules_out" else "true"
    return f"The answer stands only if this is {wanted}: {unknown.statement}."
