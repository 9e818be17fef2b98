"""Gather a suite's errors, so that its author hears of them all at once."""

from collections.abc import Iterator
from contextlib import contextmanager

from encevra.errors import InputError

MOST_LISTED = 100


class Faults:
    def __init__(self) -> None:
        self._found: list[str] = []

    @contextmanager
    def noting(self, place: str = "") -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._found += [f"{place}: {error}"] if place else str(error).splitlines()

    def report(self) -> None:
        """One error, with a line for each."""
        if more := self._found[MOST_LISTED:]:
            raise InputError("\n".join([*self._found[:MOST_LISTED], f"and {len(more):,} more"]))
        if self._found:
            raise InputError("\n".join(self._found))
