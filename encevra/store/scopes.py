"""A scope as a file for a person to review."""

from decimal import Decimal
from typing import Any

import yaml

from encevra.files import PathLike, write_atomic
from encevra.logic.scope import Scope, Variable


def scope_yaml(scope: Scope) -> str:
    """Defaults are left out, except each variable's `kind`, which a reviewer must see."""
    data = scope.model_dump(exclude_defaults=True)
    data["variables"] = {name: _tidy(name, variable) for name, variable in scope.variables.items()}
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def write_scope(path: PathLike, scope: Scope) -> None:
    write_atomic(path, scope_yaml(scope))


def _tidy(name: str, variable: Variable, *, part: bool = False) -> dict[str, Any]:
    data = variable.model_dump(exclude_defaults=True, exclude={"type", "kind"})
    if data.get("text") == name:
        del data["text"]
    if variable.quote:
        # Without its source's id, a quote is found in the rules under any file name.
        data["quote"] = variable.quote.text
    if variable.parts:
        data["parts"] = {key: _tidy(key, value, part=True) for key, value in variable.parts.items()}
    implied = part and variable.kind == "fact" and variable.type != "bool"
    return {"type": variable.type} | ({} if implied else {"kind": variable.kind}) | data


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def decimal(self, value: Decimal) -> yaml.Node:
        text = f"{value:f}"
        return self.represent_scalar(f"tag:yaml.org,2002:{'float' if '.' in text else 'int'}", text)


_Dumper.add_representer(Decimal, _Dumper.decimal)
