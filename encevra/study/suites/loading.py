"""Find a suite by name or path, and load it."""

import importlib
from functools import cache
from pathlib import Path

from encevra.collector import rare_collections
from encevra.errors import InputError
from encevra.files import user_path
from encevra.study.suites.cases import Suite
from encevra.study.suites.loaders.common import spread
from encevra.study.suites.loaders.own import load_file

_SHIPPED = Path(__file__).parent
PUBLIC = {
    "or-sharc": ("or_sharc", "load"),
    "or-sharc-catalog": ("or_sharc", "load_with_catalog"),
    "or-sharc-interactive": ("or_sharc", "load_interactive"),
    "logic-q": ("logic_q", "load"),
    "conditionalqa": ("conditionalqa", "load"),
    "contract-nli": ("contract_nli", "load"),
    "rulearena-airline": ("rulearena", "load"),
}


@cache
def shipped() -> list[str]:
    return sorted({path.relative_to(_SHIPPED).parts[0].removesuffix(".yaml") for path in _SHIPPED.rglob("*.yaml")})


@rare_collections()
def load_suite(name_or_path: str | Path) -> Suite:
    """A shipped suite's name, `LOADER:PATH` for a public data set, or a YAML, JSON Lines or CSV file."""
    name = str(name_or_path)
    loader, colon, rest = name.partition(":")
    if name in shipped():
        return _load_shipped(name)
    if loader in PUBLIC and (colon or not Path(name).is_file()):
        if not rest:
            raise InputError(f"{loader} needs the place of its data, as in {loader}:PATH")
        module, function = PUBLIC[loader]
        load = getattr(importlib.import_module(f"encevra.study.suites.loaders.{module}"), function)
        return _checked(load(user_path(rest)), name)
    if loader == "exhibits" and not Path(name).is_file():
        raise InputError("the exhibits have a track of their own: `encevra exhibits run`, or `encevra.run_exhibits`")
    if not user_path(name).is_file():
        raise InputError(
            f"there is no suite {name!r}; give a file, one of {', '.join(shipped())}, "
            f"or one of {', '.join(f'{each}:PATH' for each in PUBLIC)}"
        )
    return _checked(load_file(user_path(name)), name)


@cache
def _load_shipped(name: str) -> Suite:
    if not (_SHIPPED / name).is_dir():
        return _checked(load_file(_SHIPPED / f"{name}.yaml"), name)
    parts = [load_file(path) for path in sorted((_SHIPPED / name).glob("*.yaml"))]
    cases = spread(case for part in parts for case in part.cases)
    return _checked(Suite(name=name, cases=cases, tuned=frozenset().union(*(part.tuned for part in parts))), name)


def _checked(suite: Suite, where: str) -> Suite:
    if not suite.cases:
        raise InputError(f"{where} holds no cases")
    ids = set()
    for case in suite.cases:
        if case.id in ids:
            raise InputError(f"{where}: case {case.id} ({case.question[:60]!r}) appears twice")
        ids.add(case.id)
    return suite
