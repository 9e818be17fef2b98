"""What a person or a script is shown of a case."""

from encevra.conversation.case import Case, Turn, Unknown
from encevra.conversation.contract import SetAside
from encevra.conversation.graph import Graph, graph_of
from encevra.conversation.standing import Asking, CaseState, Position
from encevra.evidence.transcript import Usage
from encevra.evidence.verdict import Verdict
from encevra.frozen import Frozen


class CaseView(Frozen):
    choice: str
    options: tuple[str, ...]
    state: CaseState
    question: Asking | None
    changes: tuple[str, ...]
    """Those of the latest turn."""
    verdict: Verdict
    unknowns: tuple[Unknown, ...]
    set_aside: tuple[SetAside, ...]
    """Doubts that did not become unknowns."""
    graph: Graph
    turns: tuple[Turn, ...]
    usage: Usage


def view_of(case: Case, position: Position) -> CaseView:
    return CaseView(
        choice=case.task.question,
        options=case.options,
        state=position.state,
        question=position.question,
        changes=case.turns[-1].changes,
        verdict=position.verdict,
        unknowns=case.unknowns,
        set_aside=tuple(each for turn in case.turns if turn.update for each in turn.update.set_aside),
        graph=graph_of(case, position.verdict),
        turns=case.turns,
        usage=total([turn.usage for turn in case.turns]),
    )


def total(usages: list[Usage]) -> Usage:
    known = {key: [value for each in usages if (value := getattr(each, key)) is not None] for key in Usage.model_fields}
    sums = {key: sum(values) for key, values in known.items() if values}
    return Usage.model_validate(sums | {"complete": all(known["complete"])})
