"""The rows' results as they come in, beside those of the last run."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

from encevra.api.batches.sheet import CaseSheet
from encevra.api.brief import in_brief
from encevra.documents.rows import SheetRow
from encevra.evidence.transcript import Transcript
from encevra.store.batches import FlippedVerdict, PacketResult, State
from encevra.store.decisions import same_answer
from encevra.store.rows import ListedRow, RowStore

WORKING_LINES = 30


class RowTally:
    def __init__(self, sheet: CaseSheet, store: RowStore, landed: Callable[[PacketResult], None]) -> None:
        self._sheet, self._store, self._landed, self._ids = sheet, store, landed, sheet.ids()
        self._before = self._earlier_verdicts()
        self.listed: dict[int, ListedRow] = {}
        for row in sheet.rows:
            self.record(row, "pending")

    @property
    def results(self) -> dict[int, PacketResult]:
        return {number: row.result for number, row in self.listed.items()}

    @contextmanager
    def together(self, rows: list[SheetRow]) -> Iterator[None]:
        """Save them in one step. If that fails, none is listed with a verdict that was not kept."""
        try:
            with self._store.store.transaction():
                yield
        except BaseException:
            for row in rows:
                self.record(row, "pending")
            raise

    def still_stands(self, row: SheetRow, inputs: str) -> bool:
        if brief := self._store.brief(inputs):
            # A row may be the twin of one that this run decided, or go back to what it once was.
            self.record(row, "unchanged" if inputs in self._listed_inputs else "decided", inputs, **brief)
        return bool(brief)

    def decided(self, row: SheetRow, inputs: str, transcript: Transcript) -> None:
        verdict = transcript.verdict
        working = [f"{'  ' * line.depth}{line.text}" for line in verdict.working[:WORKING_LINES]]
        brief = in_brief(transcript) | {
            "value": "" if verdict.verdict != "DECIDED" else _plain(verdict.value),
            "working": [*working, *(f"Assumed: {each}" for each in verdict.assumed)],
        }
        self._store.save(inputs, transcript, brief)
        self.record(row, "decided", inputs, **brief)

    def record(self, row: SheetRow, state: State, inputs: str = "", **fields: Any) -> None:
        result = PacketResult(id=self._ids[row.number], row=row.number, state=state, extra=self._cells(row), **fields)
        last = (result.verdict, result.value, result.answer) if result.verdict else self._before.get(row.number)
        self.listed[row.number] = ListedRow(result=result, inputs=inputs, last=last)
        if state not in ("unchanged", "pending"):
            self._landed(result)

    def flips(self) -> tuple[FlippedVerdict, ...]:
        pairs = ((row.result.id, self._before.get(number), row.last) for number, row in self.listed.items())
        return tuple(
            FlippedVerdict(id=name, before=was[0], before_answer=was[2], after=now[0], after_answer=now[2])
            for name, was, now in pairs
            if was and now and not same_answer(*({"verdict": each[0], "value": each[1]} for each in (was, now)))
        )

    def _earlier_verdicts(self) -> dict[int, tuple[str, str, str]]:
        """A row is known by its cells, wherever it has moved; an edited one by its id."""
        earlier = self._store.listed()
        self._listed_inputs = {row.inputs for row in earlier}
        present = {tuple(row.cells) for row in self._sheet.rows}
        by_cells = {tuple(row.result.extra.values()): row.last for row in earlier}
        by_id = {row.result.id: row.last for row in earlier if tuple(row.result.extra.values()) not in present}
        found = {
            number: by_cells.get(tuple(cells)) or by_id.get(self._ids[number]) for number, cells in self._sheet.rows
        }
        return {number: last for number, last in found.items() if last}

    def _cells(self, row: SheetRow) -> dict[str, str]:
        return dict(zip(self._sheet.headings, row.cells, strict=True))


def _plain(value: object) -> str:
    return f"{value:f}" if isinstance(value, Decimal) else str(value)
