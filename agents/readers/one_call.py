"""Reading with a strong model."""

from encevra.agents.asker import Asker
from encevra.agents.drafters.one_call import Drafter
from encevra.agents.readers import whole
from encevra.agents.reading import Reader
from encevra.evidence.dossier import Dossier, Draft
from encevra.evidence.ledgers import ConditionLedger, Ledger, RecordLedger, RecordSetLedger
from encevra.logic.scope import Scope
from encevra.tools.desk import Desk
from encevra.tools.passages import Passage


class OneCallReader(Reader):
    def __init__(self, asker: Asker, desk: Desk, kind: str) -> None:
        super().__init__(asker, desk, kind)
        self._drafter = Drafter(asker, desk)
        self._shown = -1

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
        if not (records and scope.variables):
            return {"record": RecordLedger(), "condition": ConditionLedger()}.get(self.kind) or RecordSetLedger()
        return await whole.read_ledger(asker, self.kind, scope, self.desk, self.brief)


def _queries(scope: Scope) -> dict[str, list[str]]:
    return {
        name: [f"{party} {variable.text}" for party in variable.parties or ("",)]
        for name, variable in scope.variables.items()
    }
