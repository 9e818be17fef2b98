"""A scope beside its rules: read it, try it, test it, correct it and confirm it."""

import os
import threading
from collections.abc import Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from encevra.api import scope as reviewing
from encevra.api.check import check, load_scope
from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.evidence.citations import cite_all
from encevra.evidence.staleness import clauses, quotes_of, remembered, remembering, uncovered
from encevra.files import read_text
from encevra.logic.boundaries import Boundary
from encevra.logic.examples import answer_in_words, answer_of
from encevra.logic.scope import Quote, Scope
from encevra.report.pages import highlight, link
from encevra.store.decisions import HEADER, load_transcript
from encevra.store.saving import SCOPE
from encevra.store.scopes import scope_digest, write_scope
from encevra.view import trying
from encevra.view.places import kind_of
from encevra.view.visit import Visit

COPY = "reviewed-scope.yaml"
_writing = threading.Lock()  # Or two forms could both find the file as they had seen it.


class MarkedClause(NamedTuple):
    marked: Markup
    heading: bool
    uncovered: bool


def show(visit: Visit) -> str:
    shown = _shown(visit)
    scope = shown.scope
    given = visit.form if "try" in visit.form else visit.query
    return visit.render(
        "scope.html",
        shown=shown,
        scope=scope,
        sealed=_is_sealed(visit),
        can_copy=bool(_decided_from(visit)),
        unjudged=_unjudged(shown),
        entries=trying.entries(scope, given),
        row_choices=trying.ROWS,
        values=given,
        **_rules(scope if scope.rules else scope.model_copy(update={"rules": clauses(_decided_from(visit))})),
        **{"trial": None, "fault": ""} | (_trial(scope, given) if "try" in given else {}),
    )


def change(visit: Visit) -> str:
    form, path, address = visit.form, visit.path, visit.site.address(visit.path)
    action, subject, seen = (form.get(name, "") for name in ("action", "subject", "seen"))
    with _writing:
        if action == "copy" and (sources := _decided_from(visit)):
            if not os.path.lexists(copy := path.with_name(COPY)):
                write_scope(copy, remembering(_shown(visit).scope, sources))
            return visit.site.address(copy)
        if _is_sealed(visit):
            raise InputError("this is the scope of a saved decision; review a copy")
        if seen != scope_digest(path):
            raise InputError("the file has changed since the page showed it; read it again")
        match action:
            case "correct":
                reviewing.correct_scope(path, subject, form.get("value", ""), seen=seen)
                return f"{address}#item-{_number(form.get('item', ''))}"
            case "judge":
                return address + _judge(visit, subject, seen)
            case "remove":
                reviewing.remove_example(path, _number(subject), seen=seen)
                return f"{address}#tests"
            case "confirm":
                reviewing.confirm_scope(path, form.get("by", ""), seen=seen)
                return address
    raise InputError("the form names no action on a scope")


def _judge(visit: Visit, subject: str, seen: str) -> str:
    """Keep a generated example, or the values that were tried, as a test."""
    shown, form = _shown(visit), visit.form
    if "try" in form:
        facts = shown.scope.parse(trying.facts_in(shown.scope, form))
        answer = answer_of(reviewing.dated(shown.scope), facts)
        after = link(visit, **{name: value for name, value in form.items() if name.startswith("v.")}) + "#tests"
    elif (number := _number(subject)) < len(shown.boundaries) and not shown.boundaries[number].of:
        facts, answer = shown.boundaries[number].facts, shown.boundaries[number].answer
        later = (f"#example-{at}" for at, each in _unjudged(shown) if at > number and each.facts != facts)
        after = next(later, "#tests")
    else:
        raise InputError("the scope has no such example")
    reviewing.add_example(visit.path, facts, form.get("expect", answer), seen=seen)
    return after


def _unjudged(shown: reviewing.Shown) -> list[tuple[int, Boundary]]:
    tests = [shown.scope.parse(each.facts) for each in shown.scope.examples]
    return [(number, each) for number, each in enumerate(shown.boundaries) if each.facts not in tests]


def _number(text: str) -> int:
    if not text.isdecimal() or len(text) > 9:
        raise InputError("the form is not one of this page's")
    return int(text)


def _shown(visit: Visit) -> reviewing.Shown:
    """The solver's search for examples takes a second, so it is not made again when only the tests have changed."""
    kept, seen = visit.site.kept.get(visit.path), scope_digest(visit.path)
    if isinstance(kept, reviewing.Shown) and kept.seen != seen:
        scope = load_scope(visit.path)
        same = scope.model_copy(update={"examples": kept.scope.examples}) == kept.scope
        changes = {"scope": scope, "seen": seen}
        kept = kept.model_copy(update=dict(reviewing.test_scope(scope)) | changes) if same else None
    shown = visit.site.kept[visit.path] = (
        kept if isinstance(kept, reviewing.Shown) else reviewing.show_scope(visit.path)
    )
    return shown


def _is_sealed(visit: Visit) -> bool:
    """`encevra verify` would report an edit. A copy under another name has the same first line, and is free."""
    beside = kind_of(visit.site.root, visit.path.parent)
    return visit.path.name == SCOPE and (
        beside in ("decision", "case") or (beside is None and read_text(visit.path).startswith(HEADER))
    )


def _decided_from(visit: Visit) -> tuple[Source, ...]:
    """The sources of the decision that this is the scope of, if that is served too."""
    if visit.path.name == SCOPE and kind_of(visit.site.root, visit.path.parent) in ("decision", "case"):
        return load_transcript(visit.path.parent).dossier.sources
    return ()


def _rules(scope: Scope) -> dict[str, Any]:
    """Each clause with the scope's quotes marked, and the number of the clause in which each quote starts."""
    source, bare = remembered(scope), set(uncovered(scope))
    cited = {quote.text: cite_all(Quote(text=quote.text), {source.id: source}) for quote in quotes_of(scope)}
    spans = [span for found in cited.values() for span in found]
    marked, start = [], 0
    for clause in scope.rules:
        end = start + len(clause)
        own = [
            span.model_copy(update={"start": max(span.start, start) - start, "end": min(span.end, end) - start})
            for span in spans
            if span.start < end and start < span.end
        ]
        words, heading = source.model_copy(update={"text": clause}), not clause.partition(" ")[0].strip("#")
        marked.append(MarkedClause(highlight(words, own, anchors=False), heading, clause in bare and not heading))
        start = end + 1
    places = {text: source.text.count("\n", 0, found[0].start) + 1 for text, found in cited.items() if found}
    return {"clauses": marked, "places": places}


def _trial(scope: Scope, given: Mapping[str, str]) -> dict[str, Any]:
    """With what the scope assumes, as it would be once confirmed."""
    try:
        trial = check(reviewing.dated(scope), scope.parse(trying.facts_in(scope, given)), closed=True)
    except InputError as error:
        return {"fault": str(error)}
    return {"trial": trial, "tried": "HOLD" if trial.decision is None else answer_in_words(scope, trial.decision)}
