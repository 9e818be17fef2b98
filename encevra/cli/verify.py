"""encevra verify"""

from pathlib import Path
from typing import Annotated

import typer

from encevra.cli.options import Json


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder written by `decide --out`.")],
    json: Json = False,
) -> None:
    from encevra.api.verify import verify
    from encevra.files import terminal_safe

    result = verify(folder)
    if json:
        print(result.model_dump_json())
    elif result.verified and result.verdict:
        lines = [
            f"Verified: {result.verdict.verdict}. {result.verdict.answer}",
            f"Derived again with no model. Quotes checked: {len(result.verdict.citations)}. "
            f"Original files unchanged: {result.originals}.",
            *(f"No longer there, so only its stored text was checked: {path}" for path in result.missing),
            f"Fingerprint: {result.fingerprint}",
        ]
        print(terminal_safe("\n".join(lines)))
    else:
        print(terminal_safe("\n".join(["Not verified:", *(f"- {change}" for change in result.changes)])))
    raise typer.Exit(0 if result.verified else 1)
