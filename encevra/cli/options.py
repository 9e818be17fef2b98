"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Model = Annotated[str | None, typer.Option(help="Any LiteLLM model name or a GGUF file. [default: embedded]")]
ApiBase = Annotated[str | None, typer.Option(help="The address of the model's server.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
RuleFiles = Annotated[list[Path] | None, typer.Option(help="A file or folder of rules. Repeatable.")]
RecordFiles = Annotated[list[Path] | None, typer.Option(help="A file or folder of records. Repeatable.")]
CatalogFiles = Annotated[list[Path] | None, typer.Option(help="Documents to search if needed. Repeatable.")]
Closed = Annotated[bool, typer.Option("--closed", help="An event that no record shows did not happen.")]
AsOf = Annotated[str | None, typer.Option(metavar="DATE", help="The date to decide at.")]
