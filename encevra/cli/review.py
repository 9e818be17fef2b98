"""encevra review"""

from pathlib import Path
from typing import Annotated

from rich.console import Console
from typer import Argument, Option

from encevra.cli.options import ApiBase, Json, Model


def command(
    suite: Annotated[str, Argument(help="A shipped suite's name, a file, or LOADER:PATH.")],
    out: Annotated[Path, Option(metavar="DIR", help="The same folder resumes, and reviews changed packets again.")],
    model: Model = None,
    api_base: ApiBase = None,
    tokens: Annotated[int | None, Option(min=1, help="The budget of the whole review. [default: 200000]")] = None,
    family: Annotated[list[str] | None, Option(help="Review only this family; may repeat.")] = None,
    json: Json = False,
) -> None:
    from encevra.exhibits.review_report import print_review
    from encevra.exhibits.reviewing import REVIEW_TOKENS, review_suite
    from encevra.report.console import say

    console = Console(stderr=True)
    options = {"model": model, "api_base": api_base, "tokens": tokens or REVIEW_TOKENS, "families": family or ()}
    review = review_suite(suite, out=out, **options, progress=lambda line: say(console, line))
    if json:
        print(review.model_dump_json(indent=2))
    else:
        print_review(review, Console())
