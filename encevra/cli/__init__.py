"""The command line. Each command is a module of this package with a function or Typer app named `command`."""

import atexit
import codecs
import gc
import importlib
import io
import json
import sys
from typing import Annotated

import typer

from encevra.collector import rare_collections
from encevra.errors import EncevraError, InputError

COMMANDS = {
    "decide": "Answer a question from rules and records with PASS, FAIL or HOLD.",
    "batch": "Decide every packet of a manifest, or every row of a sheet.",
    "case": "Carry a decision over several turns.",
    "verify": "Derive a saved verdict again, with no model.",
    "read": "Print a file as the model would see it.",
    "check": "Ask the solver whether facts settle a scope.",
    "scope": "Draft, review, confirm and update a scope.",
    "compare": "Run conditions on a suite at an equal budget.",
    "report": "Report on a run, or compare two.",
    "view": "Read runs, decisions, batches, cases and scopes in a browser.",
    "show": "Print one episode of a run.",
    "export": "Print a run's episodes as JSON Lines.",
    "suite": "Validate and list a suite, or write one from your rules.",
    "review": "Have a model review a suite's labels blind.",
    "exhibits": "Test validators and the gate on filed exhibits.",
    "diagnose": "Run the exact diagnostics on the solver and the resolver.",
    "doctor": "Test what a model and its server support.",
}


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"encevra {version('encevra')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version and exit.")
    ] = False,
) -> None:
    pass


def build(wanted: str | None) -> typer.Typer:
    """Only the wanted command is imported, which keeps the quick ones quick."""
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(help="A model reads rules and records; code decides PASS, FAIL or HOLD.")(_options)
    for name, summary in COMMANDS.items():
        command = importlib.import_module(f"{__name__}.{name}").command if name == wanted else lambda: None
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, help=summary)
        else:
            app.command(name, help=summary, short_help=summary)(command)
    return app


def _escape(error: UnicodeError) -> tuple[str, int]:
    """What the terminal cannot encode is written as JSON would write it, which keeps `--json` valid and whole."""
    assert isinstance(error, UnicodeEncodeError)
    return json.dumps(error.object[error.start : error.end])[1:-1], error.end


@rare_collections()
def main(arguments: list[str] | None = None) -> None:
    whole_program = arguments is None
    arguments = sys.argv[1:] if arguments is None else arguments
    wanted = next((word for word in arguments if word in COMMANDS), None)
    # Python's last collections would take apart every imported object, which with LiteLLM lasts most of a second.
    # A study keeps them: it runs the user's probes, whose open files may be flushed only then.
    if whole_program and wanted != "compare":
        atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("encevra", _escape)
        sys.stdout.reconfigure(errors="encevra")
    try:
        build(wanted)(arguments, prog_name="encevra")
    except (EncevraError, OSError) as error:
        from encevra.files import terminal_safe

        print(terminal_safe(f"encevra: {error}"), file=sys.stderr)
        sys.exit(error.exit_status if isinstance(error, EncevraError) else InputError.exit_status)
