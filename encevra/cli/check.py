"""`encevra check`."""

import json
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Annotated

import typer

from encevra.api.check import Worked, check, load_check
from encevra.cli.options import Json
from encevra.files import terminal_safe
from encevra.logic.expressions import evaluate, literal
from encevra.logic.labels import amount_in_words
from encevra.logic.scope import Scope, Value
from encevra.logic.working import Line


def command(
    path: Annotated[Path, typer.Argument(metavar="SCOPE", help="A scope in YAML or JSON, with a `facts` key.")],
    closed: Annotated[bool, typer.Option("--closed", help="The facts are all there is, so use each `assume`.")] = False,
    as_json: Json = False,
) -> None:
    scope, facts = load_check(path)
    result = check(scope, facts, closed=closed)
    print(_json(dict(result)) if as_json else terminal_safe("\n".join(_lines(scope, result))))


def _json(data: object) -> str:
    """The json module cannot write a decimal as a number without rounding it."""
    if isinstance(data, Line):
        return _json(dict(data))
    if isinstance(data, dict):
        return "{" + ", ".join(f"{json.dumps(key)}: {_json(value)}" for key, value in data.items()) + "}"
    if isinstance(data, list | tuple):
        return "[" + ", ".join(map(_json, data)) + "]"
    return f"{data:f}" if isinstance(data, Decimal) else json.dumps(data, default=lambda day: day.isoformat())


def _lines(scope: Scope, result: Worked) -> Iterator[str]:
    yield f"status    {result.status}"
    if result.decision is not None:
        amount = result.unit and not isinstance(result.decision, bool | str)
        yield f"decision  {amount_in_words(result.decision, result.unit) if amount else literal(result.decision)}"
    if result.because:
        yield f"because   {result.because}"
    if result.reason or result.status == "conflict":
        yield f"reason    {result.reason or 'no case fits the facts, the bounds and the constraints together'}"
    steps = ["  " * line.depth + line.text + f'  ["{line.clause}"]' * bool(line.clause) for line in result.working]
    for heading, texts in (("working", steps), ("assumed", result.assumed)):
        yield from (f"{heading * (not place):10}{text}" for place, text in enumerate(texts))
    if result.witness:
        first, second = result.witness
        shared = [f"{name} = {_brief(value)}" for name, value in first.items() if value == second[name]]
        yield f"witness   with {', '.join(shared)}" if shared else "witness"
        for world in result.witness:
            own = [
                f"{name} = {_brief(world[name], (second if world is first else first)[name])}"
                for name in world
                if first[name] != second[name]
            ]
            yield f"            {', '.join(own)} gives {literal(evaluate(scope.decision, scope, world))}"
    if result.matters:
        yield f"matters   {', '.join(result.matters)}"
        yield f"settling  {', '.join(result.settling) or 'no single askable variable'}"
        question = result.question
        yield f"question  {f'{question}: {result.asks}' if question else 'none that can be asked'}"


def _brief(value: Value, other: Value | None = None) -> str:
    """Of a long list, only the rows that the other case does not share."""
    if not isinstance(value, list) or len(value) <= 5:
        return literal(value)
    rows = [] if not isinstance(other, list) else [row for at, row in enumerate(value) if other[at : at + 1] != [row]]
    return f"{len(value):,} rows" + f", among them {literal(rows[:5])}" * bool(rows)
