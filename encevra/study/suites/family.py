"""The family format: a reference scope, tagged documents, and cases that deal those documents out."""

from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any, Literal

from pydantic import Field, field_validator

from encevra.documents.sentences import words_in
from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.evidence.ledgers import Outcome
from encevra.files import validate
from encevra.frozen import Frozen, digest
from encevra.logic.expressions import names
from encevra.logic.scope import Contract, Scope
from encevra.study.suites.cases import SuiteCase
from encevra.study.suites.certify import certify, check_tag
from encevra.study.suites.faults import Faults
from encevra.study.suites.reference import AnswerKey
from encevra.study.suites.tags import Tag, strip_tags

Stratum = Literal[
    "missing_value",
    "missing_rule",
    "unexposed_source",
    "conflict",
    "ambiguous",
    "irrelevant_unknown",
    "integration",
    "near_miss",
    "complete",
]


class FamilyDocument(Frozen):
    title: str = Field(min_length=1)
    text: str = Field(min_length=1)
    role: Literal["rule", "record"] | None = None
    """When omitted, a document with a <rule> tag is a rule."""
    rank: int = 0
    effective: date | None = None
    direct: bool = False


class Deal(Frozen):
    """One case as it is written: which documents are shown, in the catalog, and held by the respondent."""

    id: str = ""
    """When omitted, a hash of the family's name and the deal."""
    stratum: Stratum
    variant: str = ""
    show: tuple[str, ...] = Field(min_length=1)
    catalog: tuple[str, ...] = ()
    held: tuple[str, ...] = ()
    contract: Contract = "single"
    closed: bool = False
    as_of: date | None = None
    expect: Outcome | None = None
    expect_closed: Outcome | None = None
    expect_value: str | None = None

    @field_validator("id", "expect_value", "variant", mode="before")
    @classmethod
    def _as_text(cls, value: object) -> str:
        return str(value)


class ShownScope(Frozen):
    decision: str | None = None
    variables: dict[str, Any] = Field(default_factory=dict)
    """Those whose text or test the hidden rule changes, as they are without it."""


class Family(Frozen):
    name: str = Field(min_length=1)
    question: str = Field(min_length=1)
    scope: dict[str, Any]
    shown_scope: ShownScope | None = None
    """What differs in the scope while a rule is only in the catalog; usually the decision alone."""
    asked_by: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """Other words that a question about a variable may use."""
    documents: dict[str, FamilyDocument]
    cases: tuple[Deal, ...] = Field(min_length=1)


Tagged = tuple[Source, tuple[Tag, ...]]


def build_cases(family: Family, where: str) -> list[SuiteCase]:
    """The family's cases, each with its label computed and certified."""
    where, faults = f"{where}: family {family.name}", Faults()
    scope = validate(Scope, family.scope, f"{where}: scope")
    with faults.noting(where):
        if unknown := family.asked_by.keys() - scope.variables.keys():
            raise InputError(f"asked_by names {min(unknown)}, which is not a variable of the scope")
    documents = {}
    for name, document in family.documents.items():
        with faults.noting(f"{where}: document {name}"):
            documents[name] = _read(document, scope)
    cases = []
    # A faulty document would only be blamed again on each case.
    for number, deal in enumerate(family.cases if len(documents) == len(family.documents) else (), 1):
        with faults.noting(f"{where}: case {deal.id or number}"):
            cases.append(_case(family, scope, documents, deal))
    faults.report()
    return cases


def source_id(title: str) -> str:
    """From the title, which is shown anyway. An author's own name for a document may give the answer away."""
    return "-".join(words_in(title.casefold().replace("'", ""))[:4]) or "document"


def _read(document: FamilyDocument, scope: Scope) -> Tagged:
    identity = source_id(document.title)
    text, tags = strip_tags(identity, document.text.strip())
    if strip_tags(identity, document.title)[1]:
        raise InputError("a title takes no tags")
    for tag in tags:
        check_tag(tag, scope, document.direct)
    role = document.role or ("rule" if any(tag.kind == "rule" for tag in tags) else "record")
    return Source(**dict(document) | {"id": identity, "text": text, "role": role}), tags


def _case(family: Family, scope: Scope, documents: Mapping[str, Tagged], deal: Deal) -> SuiteCase:
    dealt = deal.show + deal.catalog + deal.held
    if unknown := [name for name in dealt if name not in documents]:
        raise InputError(f"there is no document {unknown[0]}; the family has {', '.join(documents)}")
    sources = {name: documents[name][0] for name in dealt}
    if len({source.id for source in sources.values()}) < len(dealt):
        raise InputError("each document is listed once, under a title whose first four words are its own")
    tags = _tags(documents, dealt)
    if lost := _rules(_tags(documents, documents)) - _rules(_tags(documents, deal.show + deal.catalog)):
        raise InputError(f"the rule {min(lost)!r} is neither shown nor in the catalog")
    terms = {"as_of": deal.as_of or scope.as_of, "contract": deal.contract}
    reference = _quoted(scope.model_copy(update=terms), tags, sources.values())
    shown = _tags(documents, deal.show)
    if _rules(shown) == _rules(tags):
        shown_scope = scope
    elif family.shown_scope is None:
        raise InputError("a rule is only in the catalog, so the family needs a shown_scope for the other rules")
    else:
        shown_scope = _narrowed(family.scope, family.shown_scope)
    listed = [sources[name] for name in deal.show + deal.catalog]
    key = AnswerKey(
        question=family.question,
        scope=reference,
        shown_scope=_quoted(shown_scope.model_copy(update=terms), shown, listed),
        sources=tuple(sources.values()),
        tags=tags,
        closed=deal.closed,
        asked_by=family.asked_by,
    )
    case = SuiteCase(
        id=deal.id or digest(repr((family.name, deal.show, deal.catalog, deal.held, deal.closed, terms)))[:10],
        family=family.name,
        stratum=deal.stratum,
        variant=deal.variant,
        question=family.question,
        closed=deal.closed,
        sources=tuple(sources[name] for name in deal.show)
        + tuple(sources[name].model_copy(update={"role": "catalog"}) for name in deal.catalog),
        complete=key.sources,
        held=tuple(sources[name] for name in deal.held),
        reference=key.label().verdict,
        key=key,
        **terms,
    )
    certify(case, key, deal.expect, deal.expect_closed, deal.expect_value)
    return case


def _tags(documents: Mapping[str, Tagged], wanted: Iterable[str]) -> tuple[Tag, ...]:
    return tuple(tag for name in wanted for tag in documents[name][1])


def _rules(tags: Iterable[Tag]) -> set[str]:
    return {tag.text for tag in tags if tag.kind == "rule"}


def _narrowed(written: Mapping[str, Any], changes: ShownScope) -> Scope:
    """The scope with the changes made, less the variables and constraints that only the hidden rule needs."""
    variables = written["variables"] | changes.variables
    decision = changes.decision or written["decision"]
    changed = validate(Scope, {**written, "decision": decision, "variables": variables}, "shown_scope")
    used = changed.reach(names(changed.decision))
    return changed.model_copy(
        update={
            "variables": {name: variable for name, variable in changed.variables.items() if name in used},
            "constraints": tuple(each for each in changed.constraints if names(each) <= used | {"as_of"}),
        }
    )


def _quoted(scope: Scope, tags: Iterable[Tag], listed: Iterable[Source]) -> Scope:
    """Each variable takes as its quote the first rule span that names it."""
    quotes = {name: tag.quote for tag in reversed(list(tags)) if tag.kind == "rule" for name in tag.names}
    if unquoted := [name for name in scope.variables if name not in quotes]:
        raise InputError(f"no <rule {unquoted[0]}> tag, in the rules that this scope covers, marks where it comes from")
    known = {word for source in listed for word in (source.id, source.title)}
    return scope.model_copy(
        update={
            "variables": {
                name: each.model_copy(update={"quote": quotes[name]}) for name, each in scope.variables.items()
            },
            "precedence": tuple(word for word in scope.precedence if word in known),
        }
    )
