"""A verdict in words, for the terminal and the page alike."""

from encevra.documents.sources import Citation
from encevra.evidence.events import event_scope
from encevra.evidence.verdict import Branch, Standing, Verdict
from encevra.logic.expressions import evaluate, names
from encevra.logic.kinds import typed
from encevra.logic.scope import Value, Variable
from encevra.logic.wording import in_words, label, unit_for, value_in_words

STATUS = {
    "witnessed_gap": "two scenarios fit the evidence and give different answers",
    "determined_within_scope": "determined within the scope",
    "conflict": "the evidence is in conflict",
    "not_established": "not established",
}


def scope_line(verdict: Verdict) -> str:
    scope = verdict.scope
    if scope is None:
        return ""
    if verdict.verdict == "HOLD" and not scope.variables:
        return "It has no conditions."
    yes_or_no = typed(scope.decision, scope.symbols()).kind == "bool"
    rule = in_words(scope, scope.decision, inflect=True)
    if yes_or_no:
        rule = f"yes when {rule}" if names(scope.decision) else f"{rule} yes: the scope has no conditions"
    lines = [f"The answer is {rule}."]
    lines += [f"It assumes that {in_words(scope, constraint, inflect=True)}." for constraint in scope.conditions]
    lines += [f"As of {scope.as_of}."] if scope.as_of else []
    return " ".join(lines)


def author_line(verdict: Verdict) -> str:
    author, _, amendment = verdict.scope_author.partition(",")
    if author == "model":
        return "written by the model; no person has reviewed it"
    return f"supplied by the {author}{',' if amendment else ''}{amendment}"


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
    return "conflict" if standing.state == "conflict" else "open" if standing.matters else "not needed"


def shown(variable: Variable, value: Value) -> str:
    if variable.type == "bool" and variable.kind == "requirement":
        return "met" if value else "unmet"
    return (
        f"{value_in_words(value)} {unit_for(value, variable.unit)}".strip()
        if variable.type in ("int", "number")
        else value_in_words(value)
    )


def where(citation: Citation) -> str:
    return f"{citation.source}, {citation.location}" if citation.location else citation.source


def leads_to(branch: Branch) -> str:
    return "still open" if branch.decision is None else value_in_words(branch.decision)


def scenarios(verdict: Verdict) -> list[tuple[str, str, str]]:
    """The witness as rows of a label and two values: the open conditions, then the answer."""
    scope, worlds = verdict.scope, verdict.witness
    if scope is None or worlds is None:
        return []
    first, second = worlds
    rows = [
        (each.text, *(value_in_words(world[each.variable]) for world in (first, second)))
        for each in verdict.standings
        if each.matters
    ]
    decision = verdict.witness_of or scope.decision
    rows.append(("Answer", *(value_in_words(evaluate(decision, scope, world)) for world in (first, second))))
    return [(label, one, other) for label, one, other in rows]
