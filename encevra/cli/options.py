"""Options that several commands share."""

from typing import Annotated

import typer

Model = Annotated[str | None, typer.Option(help="Any LiteLLM model name or a GGUF file. [default: embedded]")]
ApiBase = Annotated[str | None, typer.Option(help="The address of the model's server.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
Tokens = Annotated[int, typer.Option(min=1, help="The token ceiling of one episode.")]
