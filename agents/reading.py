"""What every way of reading offers an episode: a scope, a ledger, and the dossier that holds them."""

from abc import ABC, abstractmethod
from functools import cached_property

from encevra.agents.asker import Asker
from encevra.backbones.meter import Meter
from encevra.backbones.profile import Profile
from encevra.evidence.citations import cite
from encevra.evidence.dossier import Dossier, Draft, StopReason
from encevra.evidence.ledgers import Ledger
from encevra.evidence.transcript import Task
from encevra.logic.scope import Quote, Scope
from encevra.prompts import Messages
from encevra.tools.desk import Desk
from encevra.tools.passages import Passage


class Reader(ABC):
    def __init__(self, asker: Asker, desk: Desk, kind: str) -> None:
        """`kind` names the ledger to fill."""
        self.asker, self.desk, self.kind = asker, desk, kind
        self.draft: Draft | None = None
        self.ledger: Ledger | None = None

    @classmethod
    @abstractmethod
    def room(cls, meter: Meter, repeated: bool) -> int:
        """Characters of rules and records to show. `repeated`: a tool loop will send them several times."""

    @classmethod
    def budget(cls, task: Task, profile: Profile) -> int:
        """The tokens that this way of reading needs for a task, where that is more than the usual ceiling."""
        return 0

    async def open(self) -> None:
        """Show the rules and the records."""
        self.desk.open()

    @abstractmethod
    def amend(self, sentences: list[Passage]) -> None:
        """Have the scope take in conditions that an agent or a probe quoted."""

    @abstractmethod
    async def fill(self) -> tuple[Draft, Ledger]:
        """The scope and the ledger for all that has been shown. Only a change costs a call."""

    @abstractmethod
    async def read_again(self, asker: Asker) -> Dossier:
        """A fresh reading of the records under the same scope, which leaves this reader's ledger as it is."""

    @abstractmethod
    async def draft_for_all(self, earlier: Scope | None = None) -> Draft:
        """A scope for every case under these rules; any records shown are only a sample."""

    async def close(self) -> None:
        """Fill, and make whatever checks a release needs. It may be called again after more is shown."""
        await self.fill()

    def brief(self, instruction: str) -> Messages:
        """What is shared comes first, so that a server's prefix cache serves every call of the episode."""
        notes = [step.text for step in self.desk.steps if step.action == "note"]
        question = self.asker.text("question", task=self.desk.task, notes=notes)
        content = "\n\n".join([self.asker.text("sources", passages=self.desk.passages), question, instruction]).strip()
        return [{"role": "system", "content": self.asker.text("system")}, {"role": "user", "content": content}]

    @cached_property
    def _quoted(self) -> set[str]:
        """The sources that a supplied scope quotes. A catalog entry among them is kept, since it is still quoted."""
        scope = self.desk.task.scope if self.desk.of("catalog") else None
        quotes = [Quote(text=each.quote.text) for each in scope.variables.values() if each.quote] if scope else []
        return {citation.source for quote in quotes if (citation := cite(quote, self.desk.sources))}

    def dossier(self, stop_reason: StopReason = "completed") -> Dossier:
        desk = self.desk
        opened = {passage.source.id for passage in desk.passages}
        opened |= {each.id for each in desk.sources.values() if each.role != "catalog" or each.unreadable}
        sources = tuple(each for each in desk.sources.values() if each.id in opened or each.id in self._quoted)
        return Dossier(
            question=desk.task.question,
            sources=sources,
            unopened=len(desk.sources) - len(sources),
            exposure=desk.exposure,
            draft=self.draft,
            ledger=self.ledger,
            closed=desk.task.closed,
            stop_reason=stop_reason,
            holds=tuple(step.text for step in desk.steps if step.action == "hold"),
        )
