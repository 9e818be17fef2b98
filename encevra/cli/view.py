"""`encevra view`."""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from encevra.cli.options import ApiBase
from encevra.view.server import serve, site_for


def command(
    folder: Annotated[
        Path, typer.Argument(help="A run, decision, batch, case or scope, or a folder of them.")
    ] = Path(),
    port: Annotated[int, typer.Option(min=0, max=65535, show_default=False, help="[default: a free one]")] = 0,
    no_open: Annotated[bool, typer.Option("--no-open", help="Print the address, and open no browser.")] = False,
    model: Annotated[str | None, typer.Option(help="Reads a case's answers. [default: the case's own]")] = None,
    api_base: ApiBase = None,
) -> None:
    def ready(address: str, once: str) -> None:
        print(address, flush=True)
        typer.echo("Anyone on this machine who has the address can use it. Ctrl-C stops the server.", err=True)
        if not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[once], daemon=True).start()

    with suppress(KeyboardInterrupt):
        serve(site_for(folder, model, api_base), port, ready)
