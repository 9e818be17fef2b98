"""What the readers of spreadsheets return."""

from typing import NamedTuple

from encevra.documents.content import Content
from encevra.errors import InputError

MAX_CELLS = 1_000_000


class Row(NamedTuple):
    number: int
    cells: list[str]


class Sheet(NamedTuple):
    name: str
    rows: list[Row]
    """Empty rows are left out."""
    gap: str = ""
    """What could not be read."""
    extras: tuple[Content, ...] = ()
    """Its text boxes and pictures."""


def check_cells(count: int, name: str) -> None:
    if count > MAX_CELLS:
        raise InputError(f"{name}: more than {MAX_CELLS:,} cells; split the file")
