"""encevra export"""

import csv
import json
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from encevra.files import spreadsheet_safe
from encevra.study.export import resolved_again, row
from encevra.study.run import open_run


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder of a run.")],
    form: Annotated[Literal["jsonl", "csv"], typer.Option("--format", case_sensitive=False)] = "jsonl",
    resolve: Annotated[
        Literal["open", "closed"] | None,
        typer.Option(case_sensitive=False, help="Resolve and score each stored ledger again, with no model."),
    ] = None,
) -> None:
    with open_run(folder) as run:
        results = resolved_again(run, resolve == "closed") if resolve else run.results()
        writer = csv.writer(sys.stdout, lineterminator="\n")
        for number, result in enumerate(results):
            fields = row(result, run.study.scopes)
            if form == "jsonl":
                print(json.dumps(fields))
                continue
            if number == 0:
                writer.writerow(fields)
            writer.writerow(map(spreadsheet_safe, fields.values()))
