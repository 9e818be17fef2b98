"""Reading with a small model: one record and one variable at a time."""

from collections.abc import Awaitable, Callable

from encevra.agents.asker import Asker
from encevra.agents.drafters.stepwise import StepwiseDrafter
from encevra.agents.readers import baselines, steps
from encevra.agents.readers.questions import RECORD_CHARACTERS
from encevra.agents.reading import Reader
from encevra.agents.steps import runs
from encevra.backbones.meter import Meter
from encevra.backbones.profile import Profile
from encevra.evidence.dossier import Dossier, Draft, StopReason
from encevra.evidence.ledgers import Ledger
from encevra.evidence.resolver import resolve
from encevra.evidence.transcript import Task
from encevra.logic.scope import Scope
from encevra.tools.desk import Desk
from encevra.tools.passages import Passage

_LEDGERS: dict[str, Callable[[Asker, Scope, list[Passage]], Awaitable[Ledger]]] = {
    "record-set": steps.read_ledger,
    "record": baselines.read_record_ledger,
    "condition": baselines.read_condition_ledger,
}

TOKENS = 80_000
UNCONFIRMED = "A small model drafted this scope, so it releases nothing until a person has confirmed it."


class StepwiseReader(Reader):
    def __init__(self, asker: Asker, desk: Desk, kind: str) -> None:
        super().__init__(asker, desk, kind)
        self._drafter = StepwiseDrafter(asker, desk)
        self._shown = -1

    @classmethod
    def room(cls, meter: Meter, repeated: bool) -> int:
        return min(meter.accountant.tokens // 4, 2 * (meter.profile.context or meter.accountant.tokens))

    @classmethod
    def budget(cls, task: Task, profile: Profile) -> int:
        """Each question's examples are charged again, though the server has them cached."""
        return TOKENS

    def amend(self, sentences: list[Passage]) -> None:
        self._drafter.add(sentences)

    async def fill(self) -> tuple[Draft, Ledger]:
        draft = await self._drafter.current()
        self.desk.gather(draft.scope)
        if self.ledger is None or self.draft != draft or self._shown != len(self.desk.passages):
            if self.ledger is None:
                self.draft = draft
            self.ledger = await self._read(self.asker, draft.scope)
            self.draft, self._shown = draft, len(self.desk.passages)
        return draft, self.ledger

    async def draft_for_all(self, earlier: Scope | None = None) -> Draft:
        return _unconfirmed(await self._drafter.current())

    def dossier(self, stop_reason: StopReason = "completed") -> Dossier:
        """Even drafts that agree are wrong too often to release. A study has no person, and measures just that."""
        dossier = super().dossier(stop_reason)
        if self.asker.meter.in_study or not dossier.draft or dossier.draft.author != "model":
            return dossier
        # A HOLD keeps its own cause, unless later answers may settle it with no reader.
        if not self.desk.task.continues and resolve(dossier).verdict == "HOLD":
            return dossier
        return dossier.model_copy(update={"draft": _unconfirmed(dossier.draft)})

    async def read_again(self, asker: Asker) -> Dossier:
        draft, _ = await self.fill()
        return self.dossier().model_copy(update={"ledger": await self._read(asker, draft.scope)})

    async def _read(self, asker: Asker, scope: Scope) -> Ledger:
        records = list(runs(await self._drafter.records(), RECORD_CHARACTERS))
        return await _LEDGERS[self.kind](asker, scope, records)


def _unconfirmed(draft: Draft) -> Draft:
    return draft.model_copy(update={"faults": tuple(dict.fromkeys((*draft.faults, UNCONFIRMED)))})
