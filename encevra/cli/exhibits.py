"""encevra exhibits"""

import json as encoding
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from typer import Argument, Option

from encevra.budgets.limits import TOKENS
from encevra.cli.options import ApiBase, Json, Model
from encevra.errors import InputError

if TYPE_CHECKING:
    from encevra.exhibits.scores import TrackSummary

command = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
ExhibitsFolder = Annotated[Path, Argument(metavar="DIR", help="The folder of an exhibit run.")]


@command.command()
def run(
    folder: Annotated[Path | None, Argument(help="A folder of exhibits. [default: the shipped ones]")] = None,
    labels: Annotated[Path | None, Option(metavar="FILE", help="[default: labels.yaml or .csv in the folder]")] = None,
    model: Model = None,
    api_base: ApiBase = None,
    tokens: Annotated[int, Option(min=1, help="The token ceiling of one validator on one ledger.")] = TOKENS,
    out: Annotated[Path | None, Option(metavar="DIR", help="The same one resumes. [default: runs/exhibits]")] = None,
    json: Json = False,
) -> None:
    """Put gold and seeded ledgers to the two validators."""
    from encevra.exhibits.running import OUT, run_exhibits
    from encevra.report.console import say

    console = Console(stderr=True)
    say(console, f"Writing to {out or OUT}.")
    options = {"labels": labels, "model": model, "api_base": api_base, "tokens": tokens, "out": out or OUT}
    _show(run_exhibits(folder, **options, progress=lambda line: say(console, line)), json)


@command.command()
def report(folder: ExhibitsFolder, json: Json = False) -> None:
    """Print a run's results again, with its settlements."""
    from encevra.exhibits.running import report_exhibits

    _show(report_exhibits(folder), json)


@command.command()
def queue(
    folder: ExhibitsFolder,
    item: Annotated[str | None, Argument(help="Show only this item, with the exhibit's text.")] = None,
    json: Json = False,
) -> None:
    """List the rewrites that would turn a HOLD into a release."""
    from encevra.exhibits.queue import find_item
    from encevra.exhibits.report import print_item, print_queue
    from encevra.exhibits.running import review_queue

    items = review_queue(folder)
    if item:
        items = [find_item(items, item)]
    if json:
        print(encoding.dumps([each.model_dump(mode="json") for each in items], indent=2))
    elif item:
        print_item(items[0], Console())
    else:
        print_queue(items, Console())


@command.command()
def settle(
    folder: ExhibitsFolder,
    item: Annotated[str, Argument(help="An item of the queue.")],
    finding: Annotated[str, Argument(metavar="CERTIFY|HOLD", help="CERTIFY accepts the rewrite; HOLD rejects it.")],
    by: Annotated[str, Option(metavar="NAME", help="Who decides.")],
    note: Annotated[str, Option(help="Why.")] = "",
    json: Json = False,
) -> None:
    """Record a person's decision on an item. It cannot be changed afterwards."""
    from encevra.exhibits.running import settle_item

    if finding.upper() not in ("CERTIFY", "HOLD"):
        raise InputError(f"settle an item as CERTIFY or HOLD, not {finding!r}")
    done = settle_item(folder, item, "CERTIFY" if finding.upper() == "CERTIFY" else "HOLD", by=by, note=note)
    print(done.model_dump_json(indent=2) if json else f"{done.item} is settled as {done.finding}.")


def run_as_suite(options: dict[str, Any], dry_run: bool, json: bool) -> None:
    """`compare --suite exhibits[:FOLDER]`. An option that the track would ignore, a cap above all, is refused."""
    given = {name: value for name, value in options.items() if value is not None and name != "report"}
    folder = given.pop("suite").partition(":")[2]
    (model, *more_models), (tokens, *more_tokens) = given.pop("model", [None]), given.pop("tokens", [TOKENS])
    if unused := sorted(given.keys() - {"api_base", "out"}) + ["dry_run"] * dry_run:
        name = "a study file" if unused[0] == "study" else f"--{unused[0].replace('_', '-')}"
        raise InputError(f"the exhibits suite does not take {name}; see `encevra exhibits run --help`")
    if more_models or more_tokens:
        raise InputError("the exhibits suite takes one --model and one --tokens; give each run its own --out")
    run(Path(folder) if folder else None, model=model, tokens=tokens, json=json, **given)


def _show(summary: "TrackSummary", json: bool) -> None:
    from encevra.exhibits.report import print_track

    if json:
        print(summary.model_dump_json(indent=2))
    else:
        print_track(summary, Console())
