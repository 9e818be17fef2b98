"""Review a scope file: show it, test it, correct it and confirm it. No model is called."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from yaml import YAMLError

from encevra.api.check import load_scope
from encevra.documents.sources import Source
from encevra.errors import EncevraError, InputError
from encevra.evidence.staleness import remembered, stale
from encevra.files import PathLike, user_path, write_atomic
from encevra.frozen import Frozen
from encevra.logic.boundaries import Boundary, boundaries
from encevra.logic.corrections import corrected, remade
from encevra.logic.examples import ExampleRun, expected, tried
from encevra.logic.labels import value_in_words
from encevra.logic.outline import OutlineItem, outline
from encevra.logic.scope import Scope, Value
from encevra.logic.values import MAX_NAME
from encevra.store.scopes import edited_text, keep_earlier, scope_data, scope_digest, write_scope

if TYPE_CHECKING:
    from encevra.api.task import Documents


class Tested(Frozen):
    ok: bool
    """Every example gives what it expects, and nothing is stale."""
    trials: tuple[ExampleRun, ...]
    stale: tuple[str, ...]
    """Why it would hold beside the rules that were given, or else beside those that it remembers."""


class Shown(Tested):
    scope: Scope
    seen: str
    """The file's digest; nothing if no file was given."""
    confirmed: bool
    confirmation: str
    outline: tuple[OutlineItem, ...]
    boundaries: tuple[Boundary, ...]
    all_boundaries: bool
    """False if the search stopped at its limit."""


def test_scope(scope: Scope | PathLike, rules: "Documents" = ()) -> Tested:
    """Run the scope's `examples`. With `rules`, also check that they are still the ones it was written for."""
    scope = scope if isinstance(scope, Scope) else load_scope(user_path(scope))
    given: tuple[Source, ...] = ()
    if rules:
        from encevra.api.task import build_task

        given = build_task("?", rules=rules, scope=scope).sources
    trials, outdated = tried(scope), stale(scope, given) if given else ()
    ok = not outdated and all(trial.ok for trial in trials)
    # A quote may be from a catalog, which is not remembered, so these alone fail nothing.
    own = stale(scope, [remembered(scope)]) if scope.rules and not given else ()
    return Tested(ok=ok, trials=trials, stale=outdated or own)


test_scope.__test__ = False  # type: ignore[attr-defined]  # Or pytest would collect it wherever it is imported.


def show_scope(scope: Scope | PathLike, rules: "Documents" = ()) -> Shown:
    digest = "" if isinstance(scope, Scope) else scope_digest(user_path(scope))
    scope = scope if isinstance(scope, Scope) else load_scope(user_path(scope))
    found, whole = boundaries(dated(scope))
    return Shown(
        **dict(test_scope(scope, rules)),
        scope=scope,
        seen=digest,
        confirmed=scope.is_confirmed,
        confirmation=confirmation_in_words(scope),
        outline=outline(scope),
        boundaries=found,
        all_boundaries=whole,
    )


def dated(scope: Scope) -> Scope:
    """Generated examples need a date to decide at."""
    return scope.model_copy(update={"as_of": scope.as_of or date.today()})


def confirmation_in_words(scope: Scope) -> str:
    if scope.confirmed is None:
        return "Not confirmed."
    who = f"{scope.confirmed.by} on {value_in_words(scope.confirmed.at)}"
    return f"Confirmed by {who}." if scope.is_confirmed else f"Not confirmed: edited since it was confirmed by {who}."


def confirm_scope(path: PathLike, by: str, *, seen: str = "") -> Scope:
    """Record who stands behind the scope, and when. Refused while an example misses.

    With the `seen` of a `Shown`, it is also refused if the file has changed since.
    """
    if not 0 < len(by := " ".join(by.split())) <= MAX_NAME:
        raise InputError(f"say who confirms it, in up to {MAX_NAME} characters")
    file, scope, seen = opened(path, seen)
    if missed := [f"example {number}: {each.text}" for number, each in enumerate(tried(scope), 1) if not each.ok]:
        raise EncevraError(f"{path} is not confirmed, because it misses {'; and '.join(missed[:3])}")
    return save_scope(file, scope, scope.confirm(by, datetime.now().astimezone().replace(microsecond=0)), seen)


def correct_scope(path: PathLike, key: str, value: object, *, seen: str = "") -> Scope:
    """`key` is that of a correction in the outline."""
    file, scope, seen = opened(path, seen)
    return save_scope(file, scope, corrected(scope, key, value), seen)


def add_example(path: PathLike, facts: Mapping[str, object], expect: Value, *, seen: str = "") -> Scope:
    """It replaces an example with the same facts. A confirmation stands."""
    file, scope, seen = opened(path, seen)
    example = {"facts": (known := scope.parse(facts)), "expect": expected(scope, expect)}
    same = [scope.parse(each.facts) == known for each in scope.examples]
    examples = [example if is_same else each for each, is_same in zip(scope.examples, same, strict=True)]
    return save_scope(file, scope, remade(dict(scope) | {"examples": examples + [example] * (not any(same))}), seen)


def remove_example(path: PathLike, number: int, *, seen: str = "") -> Scope:
    """They are numbered from 1."""
    file, scope, seen = opened(path, seen)
    if not 0 < number <= len(scope.examples):
        raise InputError(f"{path} has no example {number}")
    left = scope.examples[: number - 1] + scope.examples[number:]
    return save_scope(file, scope, scope.model_copy(update={"examples": left}), seen)


def opened(path: PathLike, seen: str = "") -> tuple[Path, Scope, str]:
    file = user_path(path)
    seen = seen or scope_digest(file)
    _require_unchanged(file, seen)
    return file, load_scope(file), seen


def save_scope(file: Path, old: Scope, new: Scope, seen: str, *, kept: bool = False) -> Scope:
    """Unless the earlier file is already `kept`, it is kept wherever its comments cannot be."""
    text = rewritten(file, old, new)
    _require_unchanged(file, seen)
    if text:
        write_atomic(file.resolve(), text)
    else:
        notes = [] if kept else [f"The earlier file, with its comments, is {keep_earlier(file).name}."]
        write_scope(file.resolve(), new, notes)
    return new


def rewritten(file: Path, old: Scope, new: Scope) -> str:
    """The file's text, edited to hold `new`. Nothing if it does not read back so, as with some YAML anchors."""
    with TemporaryDirectory() as folder, suppress(InputError, YAMLError):
        write_atomic(trial := Path(folder, file.name), text := edited_text(file, old, new))
        if scope_data(load_scope(trial), "json") == scope_data(new, "json"):
            return text
    return ""


def _require_unchanged(file: Path, seen: str) -> None:
    if scope_digest(file) != seen:
        raise InputError(f"{file} has changed since it was read; nothing was written")
