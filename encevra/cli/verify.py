"""encevra verify"""

from pathlib import Path
from typing import Annotated

import typer

from encevra.cli.options import Json


def command(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder written by `decide --out`.")],
    row: Annotated[int | None, typer.Option(min=1, help="For `batch --rows`: its number in the sheet.")] = None,
    json: Json = False,
) -> None:
    from encevra.api.verify import verify
    from encevra.files import terminal_safe

    result = verify(folder, row)
    if json:
        print(result.model_dump_json())
    elif result.verified:
        today = ["This version decides it the same way, with no model."]
        if not result.same_today:
            today = ["This version may not decide it the same way:", *(f"- {each}" for each in result.differences)]
        lines = [
            f"Verified: {result.saved_verdict}. {result.saved_answer}",
            f"Nothing was altered since it was saved. Original files unchanged: {result.originals}.",
            *(f"No longer there, so only its stored text was checked: {path}" for path in result.missing),
            *today,
            f"Fingerprint: {result.fingerprint}",
        ]
        print(terminal_safe("\n".join(lines)))
    else:
        print(terminal_safe("\n".join(["Not verified:", *(f"- {change}" for change in result.changes)])))
    raise typer.Exit(0 if result.verified else 1)
