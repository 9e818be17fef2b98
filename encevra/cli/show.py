"""encevra show"""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from encevra.cli.options import Json
from encevra.errors import InputError
from encevra.report.transcript import print_episode
from encevra.study.plan import respondent_of
from encevra.study.results import Result
from encevra.study.run import Run, open_run

_LISTED = 20


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder of a run.")],
    episode: Annotated[str, typer.Argument(help="An episode's id or its start; or a case or a family, to list them.")],
    calls: Annotated[bool, typer.Option("--calls", help="Print each request too, and not only its reply.")] = False,
    json: Json = False,
) -> None:
    with open_run(folder) as run:
        result = run.episode(episode) or _only(run, episode)
        if not json:
            print_episode(run, result, calls, Console())
            return
        from pydantic_core import to_json

        whole = {
            "result": result,
            "expected": run.expected(result.episode),
            "transcript": run.transcript(result.episode),
            "calls": run.calls(result.episode),
            "respondent_calls": run.calls(respondent_of(result.episode)),
        }
        print(to_json(whole, indent=2).decode())


def _only(run: Run, name: str) -> Result:
    matching = (
        each
        for each in run.assignments()
        if name in (each.label.case, each.label.family) or each.episode.startswith(name)
    )
    found = list(matching)
    if not found:
        raise InputError(f"{run.folder} has no episode, case or family {name!r}; `encevra export` lists them")
    if len(found) == 1:
        return run.result(found[0])
    lines = [
        f"  {each.episode}  {each.case} {each.condition} {each.ledger} {each.model}, repeat {each.repeat}: "
        f"{each.verdict or 'not run'}, reference {each.reference or 'unknown'}"
        for each in map(run.result, found[:_LISTED])
    ]
    more = [f"  and {len(found) - _LISTED:,} more"] if len(found) > _LISTED else []
    raise InputError("\n".join([f"{name} has {len(found):,} episodes; name one:", *lines, *more]))
