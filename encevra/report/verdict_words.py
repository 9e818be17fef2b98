"""A verdict in words, for the terminal and the page alike."""

from encevra.documents.sources import Citation
from encevra.evidence.events import event_scope
from encevra.evidence.verdict import Branch, Standing, Verdict
from encevra.logic.expressions import evaluate
from encevra.logic.labels import amount_in_words, label, value_in_words
from encevra.logic.outline import OutlineItem, outline
from encevra.logic.scope import Scope, Value, Variable
from encevra.logic.wording import in_words

STATUS = {
    "witnessed_gap": "Two scenarios fit the evidence and give different answers.",
    "determined_within_scope": "Every scenario that fits the evidence gives this answer.",
    "conflict": "",
    "not_established": "",
}
UNCONFIRMED = "Not released: on the unconfirmed draft, the answer would be"
ROWS_SPELT, LONG_ANSWER = 3, 160


def outline_of(verdict: Verdict) -> list[OutlineItem]:
    """Without the facts and events, which the verdict lists as its conditions."""
    items = outline(verdict.scope) if verdict.scope and verdict.scope.variables else ()
    kept = [item for item in items if item.section not in ("Facts", "Events")]
    return [_always(item) if item.section == "Always true" and not item.depth else item for item in kept]


def _always(item: OutlineItem) -> OutlineItem:
    return item.model_copy(update={"text": f"Taken to be always true: {item.text}"})


def author_line(verdict: Verdict) -> str:
    author, _, amendment = verdict.scope_author.partition(",")
    if verdict.scope and verdict.scope.confirmed:
        return confirmation(verdict.scope)
    if author == "model":
        return "written by the model; no person has reviewed it"
    return f"supplied by the {author}{',' if amendment else ''}{amendment}"


def confirmation(scope: Scope) -> str:
    assert scope.confirmed
    signed = f"confirmed by {scope.confirmed.by} on {value_in_words(scope.confirmed.at)}"
    return signed if scope.is_confirmed else f"{signed}, but has been edited since and is not confirmed now"


def conditions(verdict: Verdict) -> list[Standing]:
    """A step belongs to the working, unless a record states it or it is the thing to ask for."""
    scope, asked = verdict.scope, verdict.question.variable if verdict.question else None
    return [
        each
        for each in verdict.standings
        if scope and (not scope.variables[each.variable].equals or each.citations or each.variable == asked)
    ]


def condition(verdict: Verdict, standing: Standing) -> str:
    """Its text, with what an event must meet: a reader has to see the whole of what was required."""
    assert verdict.scope is not None
    variable = verdict.scope.variables[standing.variable]
    text = label(verdict.scope, standing.variable)
    if variable.test:
        text += f", where {in_words(event_scope(verdict.scope, variable), variable.test, inflect=True)}"
    return text + (f", for each of {', '.join(variable.parties)}" if variable.parties else "")


def state(verdict: Verdict, standing: Standing) -> str:
    assert verdict.scope is not None
    if standing.value is not None:
        return shown(verdict.scope.variables[standing.variable], standing.value)
    if standing.state == "conflict" or standing.matters:
        return "conflict" if standing.state == "conflict" else "open"
    # Until an answer is released, a condition that the solver did not name may still turn out to be needed.
    return "not known" if verdict.status == "not_established" else "not needed"


def shown(variable: Variable, value: Value) -> str:
    if isinstance(value, bool) and variable.kind == "requirement":
        return "met" if value else "unmet"
    return _supposed(variable, value)


def _supposed(variable: Variable, value: Value) -> str:
    """Of a list, the last rows are spelt out: those are the ones that a scenario adds."""
    if not isinstance(value, list) or not value:
        return amount_in_words(value, variable.unit)
    count = f"{len(value):,} row{'s' * (len(value) != 1)}{', ending' * (len(value) > ROWS_SPELT)}"
    return f"{count}: {value_in_words(value[-ROWS_SPELT:])}"


def where(citation: Citation) -> str:
    return f"{citation.source}, {citation.location}" if citation.location else citation.source


def outcomes(verdict: Verdict) -> tuple[Branch, ...]:
    """What each reply would lead to, unless there is one case and so nothing to choose between."""
    return verdict.outcomes if len(verdict.outcomes) > 1 else ()


def leads_to(verdict: Verdict, branch: Branch) -> str:
    return "still open" if branch.decision is None else amount_in_words(branch.decision, verdict.unit)


def headline(verdict: Verdict) -> tuple[str, str]:
    """The part of the answer to stress, and the rest: a long HOLD all in bold cannot be read."""
    first, stop, rest = verdict.answer.partition(". ")
    return (first + stop, rest) if len(verdict.answer) > LONG_ANSWER else (verdict.answer, "")


def reasons(verdict: Verdict) -> list[str]:
    """Those that the answer has not already given."""
    return [reason for reason in verdict.reasons if reason not in verdict.answer]


def scenarios(verdict: Verdict) -> list[tuple[str, str, str]]:
    """The witness as rows of a label and two values: the open conditions, then the answer."""
    scope = verdict.scope
    if scope is None or verdict.witness is None or verdict.verdict != "HOLD":
        return []
    rows = []
    for each in conditions(verdict):
        if each.matters:
            first, second = (world.get(each.variable, "any") for world in verdict.witness)
            variable = scope.variables[each.variable]
            rows.append((each.text, _supposed(variable, first), _supposed(variable, second)))
    one, other = (evaluate(verdict.witness_of or scope.decision, scope, world) for world in verdict.witness)
    return [*rows, ("Answer", amount_in_words(one, verdict.unit), amount_in_words(other, verdict.unit))]
