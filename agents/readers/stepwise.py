"""Reading with a small model: one record and one variable at a time."""

from collections.abc import Awaitable, Callable

from encevra.agents.asker import Asker
from encevra.agents.drafting import Drafter
from encevra.agents.readers import baselines, steps
from encevra.agents.reading import Reader
from encevra.backbones.meter import Meter
from encevra.evidence.dossier import Dossier, Draft
from encevra.evidence.ledgers import Ledger
from encevra.logic.scope import Scope
from encevra.tools.desk import Desk
from encevra.tools.passages import Passage

_LEDGERS: dict[str, Callable[[Asker, Scope, list[Passage]], Awaitable[Ledger]]] = {
    "record-set": steps.read_ledger,
    "record": baselines.read_record_ledger,
    "condition": baselines.read_condition_ledger,
}


class StepwiseReader(Reader):
    def __init__(self, asker: Asker, desk: Desk, kind: str) -> None:
        super().__init__(asker, desk, kind)
        self._drafter = Drafter(asker, desk)
        self._shown = -1

    @classmethod
    def room(cls, meter: Meter, repeated: bool) -> int:
        return min(meter.accountant.tokens // 8, meter.profile.context or meter.accountant.tokens)

    def amend(self, sentences: list[Passage]) -> None:
        self._drafter.add(sentences)

    async def fill(self) -> tuple[Draft, Ledger]:
        draft = await self._drafter.current()
        self.desk.gather(_queries(draft.scope))
        if self.ledger is None or self.draft != draft or self._shown != len(self.desk.passages):
            if self.ledger is None:
                self.draft = draft
            self.ledger = await self._read(self.asker, draft.scope)
            self.draft, self._shown = draft, len(self.desk.passages)
        return draft, self.ledger

    async def read_again(self, asker: Asker) -> Dossier:
        draft, _ = await self.fill()
        return self.dossier().model_copy(update={"ledger": await self._read(asker, draft.scope)})

    async def _read(self, asker: Asker, scope: Scope) -> Ledger:
        records = await self._drafter.records()
        return await _LEDGERS[self.kind](asker, scope, records)


def _queries(scope: Scope) -> dict[str, list[str]]:
    return {
        name: [f"{party} {variable.text}" for party in variable.parties or ("",)]
        for name, variable in scope.variables.items()
    }
