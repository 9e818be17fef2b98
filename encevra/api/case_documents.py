"""From a user's files and words to the task and the options of a case."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from encevra.api.task import TaskOptions, build_task
from encevra.conversation.reading import OPTION_CHARACTERS
from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.evidence.packet import excerpt
from encevra.evidence.transcript import Task
from encevra.logic.scope import Scope

MOST_OPTIONS = 10
# `build_task` insists on rules or a scope, and a case may have neither.
_NO_RULES = Scope(variables={}, decision="False")


def first_task(question: str, **packet: Unpack[TaskOptions]) -> Task:
    if packet.get("scope") or packet.get("rules") or packet.get("catalog"):
        return build_task(question, **packet)
    return build_task(question, **packet | {"scope": _NO_RULES}).model_copy(update={"scope": None})


def with_documents(task: Task, **packet: Unpack[TaskOptions]) -> Task:
    """A file that the case already has, or a `Source` with the same id, replaces its earlier version."""
    new = first_task(task.question, **packet)
    sources = {source.id: source for source in task.sources}
    ids = {_origin(source): source.id for source in task.sources}
    for source in new.sources:
        name = ids.get(_origin(source), source.id)
        while _origin(source) not in ids and name in sources:
            name += "-2"
        sources[name] = source.model_copy(update={"id": name})
    return task.model_copy(update={"sources": tuple(sources.values()), "scope": new.scope or task.scope})


def anchored(task: Task) -> Task:
    """With absolute paths, since a later turn may be run from another folder."""
    sources = [s.model_copy(update={"path": str(Path(s.path).resolve())}) if s.path else s for s in task.sources]
    return task.model_copy(update={"sources": tuple(sources)})


def checked_options(given: Sequence[str]) -> tuple[str, ...]:
    options = tuple(" ".join(option.split()) for option in ([given] if isinstance(given, str) else given))
    if options and not 2 <= len({option.casefold() for option in options}) == len(options) <= MOST_OPTIONS:
        raise InputError(f"give 2 to {MOST_OPTIONS} different options, or none for a question of yes or no")
    for option in options:
        if not 0 < len(option) <= OPTION_CHARACTERS:
            raise InputError(f"the option {excerpt(option)} must have 1 to {OPTION_CHARACTERS} characters")
    return options


def _origin(source: Source) -> object:
    return Path(source.path).resolve() if source.path else source.id
