"""`encevra suite`: validate a suite and list its cases, or have a model write one."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from encevra.cli.options import ApiBase, Json, Model
from encevra.errors import InputError
from encevra.report.console import say, styled
from encevra.study.scoring.metrics import METRICS, in_words
from encevra.study.suites.cases import SuiteCase
from encevra.study.suites.loading import load_suite

_LISTED = 60


def command(
    suite: Annotated[
        str, typer.Argument(metavar="NAME_OR_PATH", help="A shipped suite, a file, LOADER:PATH, or `new`.")
    ],
    rules: Annotated[list[Path] | None, typer.Option(help="For `new`: a file or folder of rules; may repeat.")] = None,
    families: Annotated[int, typer.Option(help="For `new`: how many to write.")] = 10,
    out: Annotated[Path, typer.Option(help="For `new`: the file to write.")] = Path("suite.yaml"),
    model: Model = None,
    api_base: ApiBase = None,
    as_json: Json = False,
) -> None:
    if (suite == "new") != bool(rules):
        raise InputError("to write a suite, give both: encevra suite new --rules PATH")
    if rules:
        from encevra.api.suite import new_suite

        log = Console(stderr=True)
        loaded = new_suite(
            rules, out=out, families=families, model=model, api_base=api_base, progress=lambda line: say(log, line)
        )
        say(log, f"Wrote {out}. The labels follow from the model's scopes, so read those before you rely on them.")
    else:
        loaded = load_suite(suite)
    if as_json:
        about = {"name": loaded.name, "digest": loaded.digest(), "unavailable": loaded.unavailable}
        print(
            json.dumps(
                about
                | {
                    "notes": loaded.notes_on(loaded.cases),
                    "cases": [_row(case, loaded.tuned) for case in loaded.cases],
                },
                default=str,
            )
        )
        return
    rows = [_row(case, loaded.tuned) for case in loaded.cases[:_LISTED]]
    columns = [name for name in ("case", "family", "stratum", "variant", "reference") if any(row[name] for row in rows)]
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(styled(str(row[name] or "")) for name in columns))
    labels = Counter(case.reference or "unlabelled" for case in loaded.cases)
    lines = [
        f"{loaded.name} is valid: {len(loaded.cases)} cases in {len({case.family for case in loaded.cases})} families "
        f"({', '.join(f'{count} {label}' for label, count in sorted(labels.items()))}).",
        *loaded.notes_on(loaded.cases),
    ]
    if len(loaded.cases) > _LISTED:
        lines.append(f"The first {_LISTED} are listed; --json gives them all.")
    if loaded.unavailable:
        lost = [metric.name for metric in METRICS.values() if metric.needs in loaded.unavailable]
        lines.append(f"It cannot be scored on: {in_words(lost)}.")
    console = Console()
    console.print(table, "")
    for line in lines:
        console.print(styled(line), soft_wrap=True)


def _row(case: SuiteCase, tuned: frozenset[str]) -> dict[str, object]:
    roles = Counter(source.role for source in case.sources)
    row: dict[str, object] = {
        "case": case.id,
        **case.model_dump(include={"family", "stratum", "variant", "question", "contract", "closed", "as_of"}),
        "reference": case.reference,
        "value": case.value,
        "tuned": case.family in tuned,
        "rules": roles["rule"],
        "records": roles["record"],
        "catalog": roles["catalog"],
        "held": len(case.held),
    }
    if case.key:
        row["value"] = case.key.label().value
        row["reference_open"] = case.key.label(closed=False).verdict
        row["reference_closed"] = case.key.label(closed=True).verdict
        row["certificate"] = case.key.certificate()
    return row
