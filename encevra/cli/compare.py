"""encevra compare"""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Option

from encevra.cli.options import ApiBase, Json

if TYPE_CHECKING:
    from rich.console import Console

    from encevra.api.compare import Comparison

INTERRUPTED = 130


def command(
    study: Annotated[Path | None, typer.Argument(help="A study file, or `pilot`. Options override it.")] = None,
    suite: Annotated[str | None, Option(help="A shipped suite's name, a file, or LOADER:PATH.")] = None,
    conditions: Annotated[str | None, Option(help="With commas between. [default: B0,B1,B2,B3]")] = None,
    ledgers: Annotated[str | None, Option(help="record-set (the default), record, condition, direct.")] = None,
    model: Annotated[
        list[str] | None, Option(help="Any LiteLLM model name or a GGUF file; may repeat. [default: embedded]")
    ] = None,
    api_base: ApiBase = None,
    tokens: Annotated[
        list[int] | None, Option(min=1, help="The token ceiling of one episode; may repeat. [default: 30000]")
    ] = None,
    repeats: Annotated[int | None, Option(min=1, help="Episodes for each case and arm. [default: 1]")] = None,
    limit: Annotated[int | None, Option(min=1, metavar="CASES", help="Take only the first cases.")] = None,
    case: Annotated[list[str] | None, Option(metavar="ID", help="Take only this case or family; may repeat.")] = None,
    temperature: Annotated[float | None, Option(help="[default: 0, or 0.7 with repeats]")] = None,
    reasoning: Annotated[str | None, Option(metavar="free|brief", help="Before each answer. [default: free]")] = None,
    respondent: Annotated[str | None, Option(help="The model that hears questions. [default: the first]")] = None,
    seed: Annotated[int | None, Option(help="For the order of episodes. [default: 0]")] = None,
    scopes: Annotated[str | None, Option(metavar="model|suite", help="Who writes the scopes. [default: model]")] = None,
    closed: Annotated[bool, Option("--closed", help="Treat every case's record as complete.")] = False,
    max_tokens: Annotated[int | None, Option(min=1, help="A cap on the tokens of the whole run.")] = None,
    max_cost: Annotated[float | None, Option(help="A cap on the whole run, in US dollars.")] = None,
    concurrency: Annotated[int | None, Option(min=1, help="Model calls at once. [default: the model's]")] = None,
    probe: Annotated[list[Path] | None, Option(help="A file of probes, added to the baseline as a new arm.")] = None,
    agent: Annotated[list[Path] | None, Option(help="A file of agents, each of which is an arm.")] = None,
    baseline: Annotated[
        str | None, Option(help="What --probe adds to, or --agent is set against. [default: B2]")
    ] = None,
    reuse: Annotated[Path | None, Option(metavar="DIR", help="Take settings and replies from an earlier run.")] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Run the episodes on a Dask cluster.")] = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="The same folder resumes. [default: under runs/]")] = None,
    report: Annotated[bool, Option(help="Write the report files into the folder.")] = True,
    dry_run: Annotated[bool, Option("--dry-run", help="Say what it could cost, and call no model.")] = False,
    json: Json = False,
) -> None:
    options: dict[str, Any] = dict(locals(), closed=closed or None, model=model or None, tokens=tokens or None)
    del options["json"], options["dry_run"]
    if suite and suite.partition(":")[0] == "exhibits":
        from encevra.cli.exhibits import run_as_suite

        run_as_suite(options, dry_run, json)
        return

    from rich.console import Console

    from encevra.api.compare import compare
    from encevra.report.console import say
    from encevra.report.progress import forecast_lines

    console = Console(stderr=json)
    if dry_run:
        forecast = compare(**options, console=console, dry_run=True)
        if json:
            print(forecast.model_dump_json(indent=2))
        else:
            say(console, "\n".join(forecast_lines(forecast)))
        return
    try:
        comparison = compare(**options, console=console)
    except KeyboardInterrupt:
        print("\nencevra: stopped. Finished episodes are kept, and the same command resumes.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None
    if json:
        print(comparison.model_dump_json(indent=2))
    else:
        _print(comparison, console, report)


def _print(comparison: "Comparison", console: "Console", report: bool) -> None:
    from encevra.report.console import say
    from encevra.report.progress import flip_lines
    from encevra.report.terminal import print_summary

    say(console, "")
    print_summary(comparison, console)
    if comparison.story:
        say(console, "")
    if comparison.baseline:
        say(console, "\n".join(flip_lines(comparison.flips, comparison.baseline)))
    if all(check.passed for check in comparison.gate):
        say(console, f"The collection gate passed its {len(comparison.gate)} checks.")
    say(console, f"Report: {comparison.folder / 'report.html'}" if report else f"Run: {comparison.folder}")
