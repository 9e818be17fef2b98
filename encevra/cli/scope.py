"""`encevra scope`: draft, review, confirm and update a scope file."""

import sys
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from pydantic import BaseModel

from encevra.api.scope import Shown, Tested, confirm_scope, confirmation_in_words, show_scope, test_scope
from encevra.cli.options import ApiBase, Json, Model
from encevra.files import terminal_safe
from encevra.logic.boundaries import Boundary
from encevra.logic.labels import label
from encevra.logic.outline import outline, outline_text
from encevra.logic.scope import Scope
from encevra.store.scopes import scope_yaml

if TYPE_CHECKING:
    from encevra.api.scope_drafting import Updated

command = typer.Typer(no_args_is_help=True, rich_markup_mode=None)

File = Annotated[Path, typer.Argument(metavar="FILE", help="A scope in YAML or JSON.")]
Rules = Annotated[list[Path], typer.Option(help="A file or folder of rules. Repeatable.")]
Against = Annotated[list[Path] | None, typer.Option(help="Rules to check it against. Repeatable.")]
Sample = Annotated[list[Path] | None, typer.Option(help="The records of one case, as a sample. Repeatable.")]
Ceiling = Annotated[int | None, typer.Option(min=1, help="The token ceiling. [default: fits the rules]")]


@command.command()
def draft(
    question: str,
    rules: Rules,
    records: Sample = None,
    out: Annotated[Path | None, typer.Option(help="A new file for it. [default: print it]")] = None,
    tokens: Ceiling = None,
    model: Model = None,
    api_base: ApiBase = None,
    as_json: Json = False,
) -> None:
    """Have a model write a scope for the question."""
    from encevra.api.scope_drafting import draft_scope

    result = draft_scope(question, rules, records=records or (), out=out, model=model, api_base=api_base, tokens=tokens)
    faults = [*_section("Faults", result.faults)]
    if out or as_json:
        saved = f"\nSaved to {result.path}. Review it with `encevra scope show`, then `encevra scope confirm`."
        _print(result, [outline_text(outline(result.scope)), *faults, saved], as_json)
    else:
        print(scope_yaml(result.scope), end="")
        print(terminal_safe("".join(f"{line}\n" for line in faults)), end="", file=sys.stderr)


@command.command()
def show(file: File, rules: Against = None, as_json: Json = False) -> None:
    """Print it as an outline, with examples at each boundary."""
    shown = show_scope(file, rules or ())
    _print(shown, _shown(shown), as_json)


@command.command()
def test(file: File, rules: Against = None, as_json: Json = False) -> None:
    """Run its examples, and exit with status 1 on a miss."""
    tested = test_scope(file, rules or ())
    total = f"{sum(each.ok for each in tested.trials)} of {len(tested.trials)} examples pass."
    _print(tested, [*_tested(tested), "", total if tested.trials else "The scope has no examples."], as_json)
    raise typer.Exit(not tested.ok)


@command.command()
def confirm(file: File, by: Annotated[str, typer.Option(help="Who stands behind it.")], as_json: Json = False) -> None:
    """Record who confirmed it, and when."""
    scope = confirm_scope(file, by)
    assert scope.confirmed
    _print(scope.confirmed, [confirmation_in_words(scope)], as_json)


@command.command()
def update(
    file: File,
    rules: Rules,
    records: Sample = None,
    question: Annotated[str, typer.Option(help="What it answers, if the file does not say.")] = "",
    keep: Annotated[bool, typer.Option("--keep", help="It already fits these rules; only remember them.")] = False,
    tokens: Ceiling = None,
    model: Model = None,
    api_base: ApiBase = None,
    as_json: Json = False,
) -> None:
    """Revise what rests on the clauses that changed."""
    from encevra.api.scope_drafting import update_scope

    result = update_scope(
        file, rules, records=records or (), question=question, keep=keep, model=model, api_base=api_base, tokens=tokens
    )
    _print(result, _updated(file, result), as_json)
    raise typer.Exit(bool(result.faults))


def _print(result: BaseModel, lines: Iterable[str], as_json: bool) -> None:
    print(result.model_dump_json(indent=2) if as_json else terminal_safe("\n".join(lines).strip("\n")))


def _section(title: str, lines: Iterable[str]) -> Iterator[str]:
    if own := [f"  {line}" for line in lines]:
        yield from ("", title, *own)


def _tested(tested: Tested) -> Iterator[str]:
    yield from _section("Examples", (f"{'ok  ' if each.ok else 'MISS'}  {each.text}" for each in tested.trials))
    yield from _section("Does not fit the rules", tested.stale)


def _shown(shown: Shown) -> Iterator[str]:
    yield from filter(None, (shown.scope.question, shown.confirmation))
    yield f"\n{outline_text(shown.outline)}"
    more = ["The search stopped at its limit; there may be more."] * (not shown.all_boundaries)
    yield from _section("At each boundary", [*_boundaries(shown.scope, shown.boundaries), *more])
    yield from _tested(shown)


def _boundaries(scope: Scope, found: Iterable[Boundary]) -> Iterator[str]:
    for (event, about, given), cases in groupby(found, lambda case: (case.of, case.about, case.given)):
        title = f'whether an event counts as "{label(scope, event)}": {about}' if event else about
        yield title[:1].upper() + title[1:]
        yield from [f"    (with {given})"] * bool(given)
        yield from (f"  - {case.text}" for case in cases)


def _updated(file: Path, result: "Updated") -> Iterator[str]:
    dead = (f'The quote "{text}" is not in the rules.' for text in result.dead_quotes)
    yield from _section("Changes in the rules", [*map(str, result.changes), *dead])
    names = {"" if name in ("decision", "constraints") else name for name in result.revised}
    items = [item for item in outline(result.scope) if item.name in names]
    yield from _section("Revised", [", ".join(result.revised)] * bool(result.revised))
    yield from _section("It now reads", outline_text(items).splitlines())
    yield from _section("Edits that no changed clause accounts for were refused in", result.kept)
    flips = [f"{'generated' if flip.generated else 'yours    '}  {flip.text}" for flip in result.flips]
    yield from _section("Answers that flip", flips or ["None."] * bool(result.usage))
    yield from _section("Faults", result.faults)
    yield ""
    if result.faults:
        yield f"{file} is unchanged, and holds beside these rules. The proposal is in {result.path}."
    elif result.path:
        yield f"Updated {file}; the earlier version is {result.earlier}."
        yield from ["The confirmation is void. Review it, and confirm it again."] * result.voided
    else:
        yield f"{'No clause has changed' if result.scope.rules else 'Every quote stands'}, so {file} is as it was."
