"""The checks that a family passes on load, so that a slip of its author never becomes a wrong label."""

from encevra.documents.figures import find_values
from encevra.errors import InputError
from encevra.evidence.ledgers import Outcome
from encevra.evidence.observations import observe
from encevra.logic.expressions import evaluate, literals
from encevra.logic.scope import Scope, Variable
from encevra.study.suites.cases import SuiteCase
from encevra.study.suites.gold import EVENT_ATTRIBUTES, EXCLUSION_ATTRIBUTES
from encevra.study.suites.reference import AnswerKey
from encevra.study.suites.tags import Tag
from encevra.study.suites.values import same_value


def check_tag(tag: Tag, scope: Scope, direct: bool) -> None:
    named = f"<{tag.kind}> on {tag.text[:40]!r}"
    if unknown := [name for name in tag.variables if name not in scope.variables]:
        raise InputError(f"{named} names {unknown[0]}, which is not one of {', '.join(scope.variables)}")
    kinds = {scope.variables[name].kind for name in tag.variables}
    allowed: tuple[str, ...] = ()
    if tag.kind == "fact":
        if tag.names or not tag.variables:
            raise InputError(f"{named} needs a value for each variable, as in <fact amount=120>")
        if "requirement" in kinds and not direct:
            raise InputError(f"{named} names a requirement; use <event>, or give the variable `kind: fact`")
        allowed = tuple(tag.values)
    elif tag.kind != "rule":
        if len(tag.names) != 1 or kinds != {"requirement"}:
            raise InputError(f"{named} must name one variable, and that a requirement")
        parts = tuple(scope.variables[tag.names[0]].parts)
        allowed = EXCLUSION_ATTRIBUTES if tag.kind == "exclusion" else EVENT_ATTRIBUTES + parts
    if unknown := [name for name in tag.values if name not in allowed]:
        raise InputError(f"{named} has no attribute {unknown[0]}; it takes {', '.join(allowed) or 'only names'}")
    if tag.kind == "exclusion":
        if "by" not in tag.values:
            raise InputError(f'{named} must say who speaks, as in by="the landlord"')
        if tag.values.get("narrow", "what") not in ("what", "speaker", "period"):
            raise InputError(f"{named} can be narrow in what, speaker or period")
    for name in {"exclusion": ("from", "to"), "fact": ("dated",)}.get(tag.kind, ()):
        if name in tag.values:
            Variable(type="date").parse(tag.values[name])


def certify(
    case: SuiteCase, key: AnswerKey, expect: Outcome | None, if_closed: Outcome | None, value: str | None
) -> None:
    if problems := observe(key.dossier(key.gold())).problems:
        raise InputError(f"the tags do not verify: {problems[0]}")
    label = key.label()
    if label.status == "not_established":
        raise InputError(f"the evidence gives no label: {'; '.join(label.reasons) or label.answer}")
    if expect and expect != label.verdict:
        raise InputError(f"expected {expect}, but the evidence gives {label.verdict}: {label.answer}")
    if if_closed and if_closed != (found := key.label(closed=True).verdict):
        raise InputError(f"expected {if_closed} on a closed record, but the evidence gives {found}")
    if value is not None and not same_value(value, label.value):
        raise InputError(f"expected the value {value}, but the evidence gives {label.value}")
    if label.verdict in ("HOLD", "CONDITIONAL"):
        completions = key.certificate() or ()
        if len({evaluate(key.scope.decision, key.scope, world) for world in completions}) != 2:
            raise InputError(f"{label.verdict} has no certificate: no two completions differ in the decision")
    _check_held(case, key)
    _check_leak(case, key)


def _check_held(case: SuiteCase, key: AnswerKey) -> None:
    """The label counts every held record as obtainable, so each must answer some variable's own question."""
    replies = [case.records_on(name)[:1] for name, variable in key.scope.variables.items() if variable.askable]
    if lost := [record for record in case.held if [record] not in replies]:
        raise InputError(
            f"no question reaches the held record {lost[0].title!r}; it must be the first held record on some askable "
            "variable"
        )


def _check_leak(case: SuiteCase, key: AnswerKey) -> None:
    """The scope that the suite supplies holds no number or date that only a hidden rule states."""
    shown = {source.id for source in case.sources if source.role != "catalog"}
    rules = [source for source in key.sources if source.role == "rule"]
    hidden = {found.value for source in rules if source.id not in shown for found in find_values(source.text)}
    scope = key.shown_scope
    texts = [scope.decision, *scope.constraints, *(text for v in scope.variables.values() for text in v.expressions)]
    for value in (value for text in texts for value in literals(text) if value in hidden):
        if not any(
            found.value == value for source in rules if source.id in shown for found in find_values(source.text)
        ):
            raise InputError(f"shown_scope gives away {value}, which only a rule in the catalog states")
