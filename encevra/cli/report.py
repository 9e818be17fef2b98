"""encevra report"""

from pathlib import Path
from typing import Annotated

import typer

from encevra.cli.options import Json


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder of a run.")],
    other: Annotated[Path | None, typer.Argument(metavar="[OTHER]", help="A run to compare with it.")] = None,
    out: Annotated[Path | None, typer.Option(help="Where to write the report's files. [default: DIR]")] = None,
    contested: Annotated[
        list[str] | None, typer.Option(metavar="FAMILY", help="Also give the results without this family. Repeats.")
    ] = None,
    review: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Also give the results on the families that this review confirms."),
    ] = None,
    json: Json = False,
) -> None:
    from encevra.api.report import report_run

    if review:
        from encevra.exhibits.reviewing import contested_in

        contested = [*(contested or ()), *contested_in(folder, review)]
    summary = report_run(folder, other, out=out, write=bool(out) or not json, contested=contested or ())
    if json:
        print(summary.model_dump_json(indent=2))
        return

    from rich.console import Console

    from encevra.report.files import PAGE
    from encevra.report.terminal import print_summary

    print_summary(summary, Console())
    if other is None:
        print(f"Report: {(out or folder) / PAGE}")
    elif out:
        print(f"Report: {out / 'report.md'}")
