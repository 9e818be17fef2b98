"""From a user's files and options to the task that an agent is given."""

from collections.abc import Mapping, Sequence
from datetime import date
from os import PathLike
from pathlib import Path
from typing import Any, TypedDict

from encevra.agents.readers.choice import READERS
from encevra.api.check import load_scope
from encevra.backbones.profile import Profile
from encevra.budgets.limits import TOKENS
from encevra.documents.figures import find_values
from encevra.documents.loading import load_sources
from encevra.documents.sources import Role, Source
from encevra.errors import InputError
from encevra.evidence.transcript import Task
from encevra.files import user_path, validate
from encevra.logic.scope import Scope

QUESTION_CHARACTERS = 2_000
NO_RULES = "there are no rules to apply; give rules, a catalog that holds them, or a scope"

Document = str | PathLike[str] | Source
Documents = Document | Sequence[Document]


class TaskOptions(TypedDict, total=False):
    rules: Documents
    records: Documents
    catalog: Documents
    scope: Scope | Mapping[str, Any] | str | PathLike[str] | None
    closed: bool
    as_of: date | str | None
    contract: str | None


def build_task(
    question: str,
    rules: Documents = (),
    records: Documents = (),
    catalog: Documents = (),
    scope: Scope | Mapping[str, Any] | str | PathLike[str] | None = None,
    closed: bool = False,
    as_of: date | str | None = None,
    contract: str | None = None,
) -> Task:
    if not question.strip():
        raise InputError("the question is empty")
    if len(question) > QUESTION_CHARACTERS:
        raise InputError(f"the question is longer than {QUESTION_CHARACTERS:,} characters; put the facts in a record")
    if scope is not None and not isinstance(scope, Scope):
        scope = validate(Scope, scope, "the scope") if isinstance(scope, Mapping) else load_scope(user_path(scope))
    sources: list[Source] = []
    _add(sources, rules, "rule")
    _add(sources, records, "record")
    _add(sources, catalog, "catalog")
    # A record alone may be the document that the question is about.
    if scope is None and not sources:
        raise InputError(NO_RULES)
    fields = {
        "question": question.strip(),
        "sources": sources,
        "scope": scope,
        "closed": closed,
        "as_of": _day(as_of) or (scope.as_of if scope else None),
        "contract": contract.lower() if contract else scope.contract if scope else "single",
    }
    return validate(Task, fields, "the options")


def keep_apart(out: Path, packet: TaskOptions) -> None:
    """A verdict saved among its own documents would be read as one of them the next time."""
    for documents in (packet.get("rules"), packet.get("records"), packet.get("catalog")):
        for path in listed_documents(documents):
            if not isinstance(path, Source) and out.resolve().is_relative_to(user_path(path).resolve()):
                raise InputError(f"{out} would be read as part of {path}; choose an output folder outside it")


def listed_documents(documents: Documents | None) -> list[Document]:
    return [documents] if isinstance(documents, str | PathLike | Source) else list(documents or ())


def _add(sources: list[Source], documents: Documents, role: Role) -> None:
    listed = listed_documents(documents)
    taken = {source.id for source in sources}
    for source in listed:
        if isinstance(source, Source):
            if source.id in taken:
                raise InputError(f"two sources have the id {source.id!r}")
            taken.add(source.id)
            sources.append(source.model_copy(update={"role": role}))
    if paths := [user_path(path) for path in listed if not isinstance(path, Source)]:
        sources += load_sources(paths, role, taken)


def _day(given: date | str | None) -> date | None:
    if not isinstance(given, str):
        return given
    match find_values(given):
        case (found,) if isinstance(found.value, date) and not found.ambiguous:
            return found.value
    raise InputError(f"as-of: {given!r} is not one clear date; write it as 2026-03-01")


def check_ceiling(tokens: int | None) -> None:
    if tokens is not None and tokens < 1:
        raise InputError(f"tokens must be at least 1, not {tokens}")


def budget_for(task: Task, profile: Profile) -> int:
    """The default ceiling outside a study: enough to read, audit and repair once, with the documents shown whole."""
    return max(TOKENS, READERS[profile.reading].budget(task, profile))
