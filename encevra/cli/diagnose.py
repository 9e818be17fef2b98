"""`encevra diagnose`."""

import typer

from encevra.cli.options import Json
from encevra.study.diagnostics import diagnose


def command(as_json: Json = False) -> None:
    found = diagnose()
    passed = sum(check.passed for check in found.checks)
    if as_json:
        print(found.model_dump_json())
    else:
        for check in found.checks:
            print(f"{'ok  ' if check.passed else 'FAIL'}  {check.name}")
        print(f"\n{found.pairs:,} pairs: {found.determined:,} determined, {found.underdetermined:,} with a witness")
        print(f"{passed} of {len(found.checks)} checks passed")
    if passed < len(found.checks):
        raise typer.Exit(1)
