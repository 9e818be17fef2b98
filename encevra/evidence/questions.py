"""The question that goes with an open decision, and the cases of a conditional answer."""

from encevra.evidence.dossier import Dossier
from encevra.evidence.events import words_of
from encevra.evidence.observations import Observed
from encevra.evidence.verdict import Branch, Question
from encevra.logic.branches import branches, outcomes
from encevra.logic.labels import ask, label
from encevra.logic.scope import Scope
from encevra.logic.solver import Check, check
from encevra.logic.wording import in_words


def question_for(
    dossier: Dossier, scope: Scope, observed: Observed, gap: Check
) -> tuple[Question | None, tuple[Branch, ...], Check]:
    """The question, what each reply leads to, and the check whose witness differs on it."""
    if gap.question is None:
        return None, (), gap
    name = gap.question
    poor = _poor_targets(dossier, scope, observed, gap)
    if name in poor:
        better = check(scope, observed.facts, observed.given, (*dossier.declined, *poor))
        if better.question:
            name, gap = better.question, better
    text = ask(scope, name, observed.facts, observed.given)
    if words_of(text) == words_of(dossier.question):
        text = f"Which record shows {'whether ' if scope.variables[name].type == 'bool' else ''}{label(scope, name)}?"
    if outstanding := observed.known[name].outstanding:
        text += f" Outstanding: {', '.join(outstanding).rstrip('.')}."
    replies = outcomes(scope, observed.facts, name, observed.given)
    return (
        Question(variable=name, text=text),
        tuple(
            Branch(when=when, text=in_words(scope, when, inflect=True), decision=decision) for when, decision in replies
        ),
        gap,
    )


def branches_of(scope: Scope, observed: Observed) -> tuple[Branch, ...]:
    cases = branches(scope, observed.facts, observed.given) or ()
    return tuple(Branch(when=when, text=in_words(scope, when), decision=decision) for when, decision in cases)


def _poor_targets(dossier: Dossier, scope: Scope, observed: Observed, gap: Check) -> set[str]:
    """Variables that only restate the decision, or whose event is on record and waits for another fact."""
    return {
        name
        for name in gap.matters
        if scope.decision.split() in ([name], ["not", name])
        or observed.known[name].waits_on
        or words_of(ask(scope, name)) == words_of(dossier.question)
    }
