"""`encevra decide`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console

from encevra.api.decide import Decision, decide
from encevra.cli.options import ApiBase, AsOf, CatalogFiles, Closed, Json, Model, RecordFiles, RuleFiles
from encevra.errors import ModelError
from encevra.report.verdict import print_verdict
from encevra.store.decisions import MODEL_FAILED
from encevra.store.saving import PAGE, SCOPE


def command(
    question: str,
    rules: RuleFiles = None,
    records: RecordFiles = None,
    catalog: CatalogFiles = None,
    scope: Annotated[Path | None, typer.Option(help="A reviewed scope; the model then only reads records.")] = None,
    closed: Closed = False,
    as_of: AsOf = None,
    contract: Annotated[str | None, typer.Option(metavar="single|conditional", help="The form of answer.")] = None,
    condition: Annotated[str, typer.Option(help="What is done before closing. B2 is B0 here.")] = "B3",
    tokens: Annotated[int | None, typer.Option(min=1, help="The token ceiling. [default: fits the documents]")] = None,
    out: Annotated[Path | None, typer.Option(help="A folder for the verdict, its scope and an HTML page.")] = None,
    model: Model = None,
    api_base: ApiBase = None,
    as_json: Json = False,
) -> None:
    if model is None and api_base is None and sys.stderr.isatty():
        print("The embedded model takes a minute or two for a short case.", file=sys.stderr)
    decision = decide(
        question,
        rules=rules or (),
        records=records or (),
        catalog=catalog or (),
        scope=scope,
        closed=closed,
        as_of=as_of,
        contract=contract,
        condition=condition,
        tokens=tokens,
        out=out,
        model=model,
        api_base=api_base,
    )
    if as_json:
        print(decision.to_json())
    else:
        _show(decision, out)
    if decision.stop_reason in MODEL_FAILED:
        raise ModelError(decision.transcript.error)


def _show(decision: Decision, out: Path | None) -> None:
    console = Console(highlight=False, markup=False)
    print_verdict(decision, console)
    usage = decision.usage
    calls = "1 call" if usage.attempts == 1 else f"{usage.attempts} calls"
    saved = f"; saved to {out / PAGE}" if out and decision.saved else f"; {out} keeps its earlier verdict" * bool(out)
    console.print(f"\n{usage.charged_tokens:,} tokens in {calls}{saved}", style="dim", soft_wrap=True)
    if not decision.unconfirmed:
        return
    if at_terminal():
        from encevra.cli.confirming import offer

        offer(decision, out, console)
    else:
        draft = f"a copy of {out / SCOPE}" if out else "the scope.yaml that --out saves"
        console.print(f"To release it, review {draft} and pass it as --scope.", soft_wrap=True)


def at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
