"""`encevra case`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from encevra.api.case import CaseFile, new_case, open_case
from encevra.cli.options import ApiBase, AsOf, CatalogFiles, Closed, Json, Model, RecordFiles, RuleFiles
from encevra.conversation.contract import Effect
from encevra.conversation.view import CaseView
from encevra.errors import EncevraError, InputError
from encevra.files import terminal_safe
from encevra.report.case import print_case, print_turn
from encevra.store.saving import PAGE

command = typer.Typer(no_args_is_help=True, rich_markup_mode=None)

Folder = Annotated[Path, typer.Argument(help="The case's folder.")]
ConditionArgument = Annotated[str, typer.Argument(help="A condition's name, or words that only it holds.")]
By = Annotated[str, typer.Option(help="Who does it; the verdict shows the name and the date.")]
ScopeFile = Annotated[Path | None, typer.Option(help="A reviewed scope.")]
TurnTokens = Annotated[int | None, typer.Option(min=1, help="The token ceiling of one turn. [default: fits the case]")]
# So that an answer such as -5 is not taken for an option.
FREE_TEXT = {"ignore_unknown_options": True}


@command.command()
def new(
    folder: Folder,
    text: Annotated[str, typer.Argument(help="The question or, with no rules, your description of the choice.")],
    option: Annotated[list[str] | None, typer.Option(help="An option, the preferred one first. Repeatable.")] = None,
    rules: RuleFiles = None,
    records: RecordFiles = None,
    catalog: CatalogFiles = None,
    scope: ScopeFile = None,
    closed: Closed = False,
    as_of: AsOf = None,
    tokens: TurnTokens = None,
    model: Model = None,
    api_base: ApiBase = None,
    as_json: Json = False,
) -> None:
    """Start a case. At a terminal it goes on to ask its questions."""
    documents = {"rules": rules or (), "records": records or (), "catalog": catalog or (), "scope": scope}
    settings = {"closed": closed, "as_of": as_of, "tokens": tokens, "model": model, "api_base": api_base}
    case = new_case(folder, text, options=option or (), **documents, **settings)
    if not as_json and sys.stdin.isatty() and sys.stdout.isatty():
        _converse(case)
    else:
        _print(case, case.show(), as_json)


@command.command(context_settings=FREE_TEXT)
def answer(
    folder: Folder,
    text: Annotated[str | None, typer.Argument(help="If absent, answers are read a line at a time.")] = None,
    about: Annotated[str | None, typer.Option(help="Correct, or answer, this condition instead.")] = None,
    tokens: TurnTokens = None,
    model: Model = None,
    api_base: ApiBase = None,
    as_json: Json = False,
) -> None:
    """Answer the pending question, correct an answer, or raise a new doubt."""
    case = open_case(folder, model=model, api_base=api_base, tokens=tokens)
    if text is not None and text.startswith("--"):
        raise InputError(f"there is no option {text}")
    if text is not None:
        _print(case, case.answer(text, about), as_json)
    elif about is not None or (as_json and sys.stdin.isatty()):
        raise InputError("give the answer too")
    elif sys.stdin.isatty():
        _converse(case)
    else:
        for line in filter(str.strip, sys.stdin):
            view = case.answer(line)
            if not as_json:
                _print(case, view, as_json)
        if as_json:
            _print(case, case.show(), as_json)


@command.command()
def add(
    folder: Folder,
    rules: RuleFiles = None,
    records: RecordFiles = None,
    catalog: CatalogFiles = None,
    scope: ScopeFile = None,
    needs: Annotated[str | None, typer.Option(help="A statement that must be true.")] = None,
    unless: Annotated[str | None, typer.Option(help="A statement that must be false.")] = None,
    enough: Annotated[str | None, typer.Option(help="A statement that is enough by itself.")] = None,
    option: Annotated[str | None, typer.Option(help="The option that it bears on. [default: the first]")] = None,
    tokens: TurnTokens = None,
    model: Model = None,
    api_base: ApiBase = None,
    as_json: Json = False,
) -> None:
    """Add documents, an edited scope, or one condition."""
    case = open_case(folder, model=model, api_base=api_base, tokens=tokens)
    given: dict[Effect, str | None] = {"needs": needs, "rules_out": unless, "suffices": enough}
    conditions = [(text, effect) for effect, text in given.items() if text is not None]
    if len(conditions) + bool(rules or records or catalog or scope) > 1 or (option and not conditions):
        raise InputError("add either documents, or one condition with its option")
    if conditions:
        view = case.add_condition(*conditions[0], option)
    else:
        view = case.add(rules=rules or (), records=records or (), catalog=catalog or (), scope=scope)
    _print(case, view, as_json)


@command.command()
def show(folder: Folder, as_json: Json = False) -> None:
    """Print the verdict, the conditions, and what each turn changed."""
    view = open_case(folder).show()
    if as_json:
        print(view.model_dump_json(indent=2))
    else:
        print_case(view, Console(highlight=False, markup=False))


@command.command()
def confirm(folder: Folder, as_json: Json = False) -> None:
    """Accept the criteria as they stand."""
    case = open_case(folder)
    _print(case, case.confirm(), as_json)


@command.command()
def drop(folder: Folder, condition: ConditionArgument, as_json: Json = False) -> None:
    """Remove one of your own conditions."""
    case = open_case(folder)
    _print(case, case.drop(condition), as_json)


@command.command(context_settings=FREE_TEXT)
def attest(
    folder: Folder,
    condition: ConditionArgument,
    by: By,
    value: Annotated[str, typer.Argument()] = "yes",
    as_json: Json = False,
) -> None:
    """Vouch for a condition's value, whatever the records say."""
    case = open_case(folder)
    _print(case, case.attest(condition, value, by=by), as_json)


@command.command()
def waive(
    folder: Folder,
    condition: ConditionArgument,
    by: By,
    value: Annotated[str | None, typer.Argument(help="Needed only where the waiver's value is unclear.")] = None,
    as_json: Json = False,
) -> None:
    """Take a condition out of the way of yes, or of its option."""
    case = open_case(folder)
    _print(case, case.waive(condition, value, by=by), as_json)


def _converse(case: CaseFile) -> None:
    view = case.show()
    _print(case, view, as_json=False)
    while view.question:
        try:
            text = input("> ")
        except EOFError:
            text = ""
        if not text.strip():
            print("The case is saved. Go on with `encevra case answer`.")
            return
        try:
            view = case.answer(text)
        except EncevraError as error:
            print(f"encevra: {terminal_safe(str(error))}", file=sys.stderr)
        else:
            _print(case, view, as_json=False)


def _print(case: CaseFile, view: CaseView, as_json: bool) -> None:
    if as_json:
        print(view.model_dump_json(indent=2))
        return
    console = Console(highlight=False, markup=False)
    print_turn(view, console)
    if view.question is None:
        console.print(
            f"{view.usage.charged_tokens:,} tokens in all; saved to {case.folder / PAGE}", style="dim", soft_wrap=True
        )
