"""Have a model write a scope file, or bring one up to date with rules that have changed."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from encevra.api.scope import dated, opened, rewritten, save_scope
from encevra.api.scope_revision import Revision, fitting
from encevra.api.task import Documents, build_task, check_ceiling, keep_apart
from encevra.backbones.backbone import ModelChoice, connect
from encevra.backbones.profile import profile_for
from encevra.budgets.stopped import Stopped
from encevra.errors import InputError, ModelError
from encevra.evidence.dossier import Draft
from encevra.evidence.staleness import Change, changes, clauses, dead_quotes, stale
from encevra.evidence.transcript import Task, Usage
from encevra.files import PathLike, make_folder, user_path, write_atomic
from encevra.frozen import Frozen
from encevra.logic.boundaries import boundaries, tested_by
from encevra.logic.examples import answer_in_words, answer_of, facts_in_words
from encevra.logic.scope import HOLD, Scope, Value
from encevra.store.scopes import comments, free_name, keep_earlier, scope_data, write_scope
from encevra.sync import run_sync

_REVIEW = "A model's draft. Review it with `encevra scope show`, then `encevra scope confirm`."


class Drafted(Frozen):
    scope: Scope
    faults: tuple[str, ...] = ()
    """What is known to be wrong with it."""
    path: Path | None = None
    """Where it was written."""
    usage: Usage | None = None
    """Nothing, if no model was called."""


class ChangedAnswer(Frozen):
    facts: dict[str, Value | None]
    before: Value
    after: Value
    generated: bool
    """False for one of the scope's own `examples`."""
    of: str = ""
    """The event whose test it is, if it is not the decision's."""
    text: str


class Updated(Drafted):
    """With `faults`, the file is as it was, and `path` is a proposal beside it."""

    changes: tuple[Change, ...] = ()
    dead_quotes: tuple[str, ...] = ()
    revised: tuple[str, ...] = ()
    """The variables, and other keys such as `decision`, that were changed, added or removed."""
    kept: tuple[str, ...] = ()
    """Those that the model would have changed, though their clauses had not."""
    flips: tuple[ChangedAnswer, ...] = ()
    earlier: Path | None = None
    voided: bool = False
    """It was confirmed, and no longer is."""


async def draft_scope_async(
    question: str,
    rules: Documents,
    *,
    records: Documents = (),
    out: PathLike | None = None,
    model: ModelChoice = None,
    api_base: str | None = None,
    tokens: int | None = None,
) -> Drafted:
    """A scope for every case under the rules. `records` are a sample of one case. `out` is never overwritten."""
    task, file = _task(question, rules, records, None), user_path(out) if out else None
    if file:
        keep_apart(file, {"rules": rules, "records": records})
        if os.path.lexists(file):
            raise InputError(f"{out} exists; choose another file, or revise it with `encevra scope update`")
        make_folder(file.parent)
    draft, usage = await _drafted(task, model, api_base, tokens)
    scope = draft.scope.model_copy(update={"question": task.question, "rules": clauses(task.sources)})
    faults = (*_faults(draft), *stale(scope, task.sources))
    if file:
        file = free_name(file, "draft") if os.path.lexists(file) else file
        write_scope(file, scope, _notes(faults))
    return Drafted(scope=scope, faults=faults, path=file, usage=usage)


async def update_scope_async(
    path: PathLike,
    rules: Documents,
    *,
    records: Documents = (),
    question: str = "",
    keep: bool = False,
    model: ModelChoice = None,
    api_base: str | None = None,
    tokens: int | None = None,
) -> Updated:
    """Revise what rests on the clauses that changed. The earlier file is kept beside it.

    With `keep`, no model is called: the caller vouches that the scope already fits these rules.
    """
    file, old, seen = opened(path)
    keep_apart(file, {"rules": rules, "records": records})
    asked = question or old.question or "What answer do the rules give in a case?"
    task = _task(asked, rules, records, old)
    changed, dead = changes(old, task.sources), dead_quotes(old, task.sources)
    found: dict[str, Any] = {"changes": changed, "dead_quotes": dead}
    if not (changed or dead) and (old.rules or (old.is_confirmed and not keep)):
        return Updated(scope=old)
    if keep and dead:
        raise InputError(f"{stale(old, task.sources)[0]} Mend the quote, or let a model revise the scope.")
    new = old.model_copy(update={"rules": clauses(task.sources)})
    if not keep and (dead or not all(change.is_renumbering for change in changed)):
        draft, usage = await _drafted(task, model, api_base, tokens)
        revision = Revision(old, draft.scope, task.sources)
        try:
            new = revision.scope()
        except InputError as error:
            new = draft.scope.model_copy(update={"question": old.question, "rules": new.rules})
            revision.faults.append(f"The revision does not fit what stayed, so it is given whole: {error}.")
        faults = (*_faults(draft), *revision.faults, *stale(new, task.sources))
        found |= {"usage": usage, "faults": faults, "kept": tuple(dict.fromkeys(revision.kept))}
        found |= {"revised": tuple(_revised(old, new)), "flips": tuple(_flips(old, new))}
        if faults:
            return Updated(scope=new, path=_proposed(file, old, new, faults), **found)
    earlier = keep_earlier(file)
    save_scope(file, old, new, seen, kept=True)
    return Updated(scope=new, path=file, earlier=earlier, voided=old.is_confirmed, **found)


def draft_scope(question: str, rules: Documents, **options: Any) -> Drafted:
    """`draft_scope_async`, for ordinary code."""
    return run_sync(draft_scope_async(question, rules, **options))


def update_scope(path: PathLike, rules: Documents, **options: Any) -> Updated:
    """`update_scope_async`, for ordinary code."""
    return run_sync(update_scope_async(path, rules, **options))


def _task(question: str, rules: Documents, records: Documents, scope: Scope | None) -> Task:
    task = build_task(question, rules=rules, records=records, scope=scope)
    for source in task.sources:
        if source.role == "rule" and source.unreadable:
            raise InputError(f"{source.id} cannot be read in full: {source.unreadable}")
    if not clauses(task.sources):
        raise InputError("there are no rules to read")
    return task


async def _drafted(task: Task, model: ModelChoice, api_base: str | None, tokens: int | None) -> tuple[Draft, Usage]:
    from encevra.api.drafting import shared_draft

    check_ceiling(tokens)
    async with connect(profile_for(model, api_base)) as backbone:
        try:
            return await shared_draft([task], backbone, None, tokens)
        except Stopped as stop:
            raise ModelError(f"no scope was written: {stop}") from None


def _notes(faults: tuple[str, ...]) -> list[str]:
    return [_REVIEW, *(f"Fault: {fault}" for fault in faults)]


def _proposed(file: Path, old: Scope, new: Scope, faults: tuple[str, ...]) -> Path:
    proposal = free_name(file, "proposed")
    if text := rewritten(file, old, new):
        write_atomic(proposal, comments(file, _notes(faults)) + text)
    else:
        write_scope(proposal, new, _notes(faults))
    return proposal


def _faults(draft: Draft) -> tuple[str, ...]:
    limits = (f"It does not cover a case where {when}: {reason}" for when, reason in draft.limits.items())
    return (*draft.faults, *limits, *(f'It leaves out "{caveat.quote.text}".' for caveat in draft.caveats))


def _revised(old: Scope, new: Scope) -> Iterator[str]:
    before, after = scope_data(old), scope_data(new)
    for was, now in ((before.pop("variables"), after.pop("variables")), (before, after)):
        differing = (key for key in was | now if was.get(key) != now.get(key))
        yield from (key for key in differing if was is not before or key not in ("rules", "confirmed"))


def _flips(old: Scope, new: Scope) -> Iterator[ChangedAnswer]:
    """A generated case that lacks a fact which one version needs says nothing, and is left out."""
    cases: list[tuple[str, dict[str, Any], bool]] = [("", old.parse(each.facts), False) for each in old.examples]
    cases += [(each.of, each.facts, True) for scope in (old, new) for each in boundaries(dated(scope))[0]]
    for at, (event, facts, generated) in enumerate(cases):
        tested = all(event in scope.variables and scope.variables[event].test for scope in (old, new))
        if (event and not tested) or any((event, facts) == case[:2] for case in cases[:at]):
            continue
        was, now = (tested_by(dated(scope), event) for scope in (old, new))
        before, after = (answer_of(scope, fitting(facts, scope)) for scope in (was, now))
        if before != after and not (generated and HOLD in (before, after)):
            told = facts_in_words(now if fitting(facts, now) == facts else was, facts)
            text = f"{told} -> was {answer_in_words(was, before)}, now {answer_in_words(now, after)}"
            yield ChangedAnswer(facts=facts, before=before, after=after, generated=generated, of=event, text=text)
