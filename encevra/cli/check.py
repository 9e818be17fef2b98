"""`encevra check`."""

import json
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Annotated

import typer

from encevra.api.check import check, load_check
from encevra.cli.options import Json
from encevra.files import terminal_safe
from encevra.logic.expressions import evaluate, literal
from encevra.logic.scope import Scope
from encevra.logic.solver import Check
from encevra.logic.wording import ask


def command(
    path: Annotated[Path, typer.Argument(metavar="SCOPE", help="A scope in YAML or JSON, with a `facts` key.")],
    as_json: Json = False,
) -> None:
    scope, facts = load_check(path)
    result = check(scope, facts)
    print(_json(dict(result)) if as_json else terminal_safe("\n".join(_lines(scope, result))))


def _json(data: object) -> str:
    """The json module cannot write a decimal as a number without rounding it."""
    if isinstance(data, dict):
        return "{" + ", ".join(f"{json.dumps(key)}: {_json(value)}" for key, value in data.items()) + "}"
    if isinstance(data, list | tuple):
        return "[" + ", ".join(map(_json, data)) + "]"
    return f"{data:f}" if isinstance(data, Decimal) else json.dumps(data, default=date.isoformat)


def _lines(scope: Scope, result: Check) -> Iterator[str]:
    yield f"status    {result.status}"
    if result.decision is not None:
        yield f"decision  {literal(result.decision)}"
    if result.status == "conflict":
        yield "reason    no case fits the facts, the bounds and the constraints together"
    if result.reason:
        yield f"reason    {result.reason}"
    if result.witness:
        first, second = result.witness
        shared = [f"{name} = {literal(value)}" for name, value in first.items() if value == second[name]]
        yield f"witness   with {', '.join(shared)}" if shared else "witness"
        for world in result.witness:
            own = [f"{name} = {literal(world[name])}" for name in world if first[name] != second[name]]
            yield f"            {', '.join(own)} gives {literal(evaluate(scope.decision, scope, world))}"
    if result.matters:
        yield f"matters   {', '.join(result.matters)}"
        yield f"settling  {', '.join(result.settling) or 'no single askable variable'}"
        question = result.question
        yield f"question  {f'{question}: {ask(scope, question)}' if question else 'none that can be asked'}"
