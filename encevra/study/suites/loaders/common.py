"""What the loaders share."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from encevra.errors import InputError
from encevra.files import parse_yaml, read_text, read_yaml, validate
from encevra.frozen import digest
from encevra.study.suites.cases import SuiteCase

Published = TypeVar("Published", bound=BaseModel)


def data_file(path: Path, pattern: str) -> Path:
    """The file itself, or the one in a folder that has its publisher's name for it."""
    found = sorted(path.glob(pattern)) if path.is_dir() else [path]
    if len(found) != 1:
        raise InputError(f"{path} holds {len(found)} files named {pattern}; give the file itself")
    return found[0]


def read_json(model: type[Published], path: Path) -> Published:
    return validate(model, read_yaml(path), path)


def json_lines(path: Path, faulty_too: bool = False) -> Iterator[tuple[str, Any]]:
    """With `faulty_too`, a line that is not JSON gives its error as a value."""
    # Not splitlines(): a JSON string may hold a Unicode line separator.
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            where = f"{path}, line {number}"
            try:
                yield where, parse_yaml(line, where, as_json=True)
            except InputError as error:
                if not faulty_too:
                    raise
                yield where, error


def spread(cases: Iterable[SuiteCase]) -> tuple[SuiteCase, ...]:
    """A fixed shuffle that takes one case from every family before a second from any, so a prefix is a fair sample."""
    turns: dict[str, int] = {}
    order = []
    for case in sorted(cases, key=lambda case: digest(case.id)):
        turns[case.family] = turns.get(case.family, 0) + 1
        order.append((turns[case.family], digest(case.family), case))
    return tuple(case for *_, case in sorted(order, key=lambda entry: entry[:2]))
