"""The state of one episode, and everything that a probe or an agent may do with it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from encevra.agents.asker import Asker, Output
from encevra.agents.host import Host
from encevra.agents.readers.choice import READERS
from encevra.budgets.stopped import Stopped
from encevra.documents.sources import Citation
from encevra.errors import ModelError
from encevra.evidence.citations import cite
from encevra.evidence.dossier import Dossier, Draft, StopReason
from encevra.evidence.ledgers import Answer, Ledger, LedgerName
from encevra.evidence.observations import Observed, observe
from encevra.evidence.resolver import resolve
from encevra.evidence.transcript import Pair, Step
from encevra.evidence.verdict import Verdict
from encevra.logic.scope import Quote, Scope
from encevra.prompts import Messages
from encevra.tools.desk import Desk
from encevra.tools.passages import Passage

if TYPE_CHECKING:
    from pydantic_ai.models import Model
    from pydantic_ai.toolsets import AbstractToolset

_REPLY_SHARE = 8
_LEAST_REPLY_TOKENS = 400


class Episode:
    """A probe may add a note or a quoted condition, acquire evidence, read again, or hold. It can never release."""

    def __init__(self, asker: Asker, desk: Desk, ledger: LedgerName, host: Host) -> None:
        self.task = desk.task
        self.desk = desk
        self.asker = asker
        self.host = host
        self.actor = "agent"
        """The probe or agent that is running; its calls and steps are recorded under this name."""
        self.pairs: list[Pair] = []
        self.initial: Answer | None = None
        self.answer: Answer | None = None
        """The agent's first and last answers, for a probe to read. Changing them changes no result."""
        self._direct = ledger == "direct"
        self.reader = READERS[asker.meter.profile.reading](asker, desk, "record-set" if self._direct else ledger)
        self._readings = 0
        self._amended: list[Citation] = []
        self._hold_back(0.2 if self._direct else 0.5)

    @property
    def reply_tokens(self) -> int:
        """Room for an agent to reason in one reply."""
        meter = self.asker.meter
        tokens = meter.accountant.tokens
        return max(_LEAST_REPLY_TOKENS, min(tokens, meter.profile.context or tokens) // _REPLY_SHARE)

    @property
    def model(self) -> "Model":
        """The metered model, for a pydantic-ai agent."""
        return self.asker.meter.model(self.actor, self.reply_tokens)

    @property
    def toolset(self) -> "AbstractToolset[Any]":
        """The tools of every arm, for a pydantic-ai agent with any dependencies."""
        from encevra.tools.toolset import TOOLS, BoundTools

        return BoundTools(TOOLS, self)

    @property
    def prompt(self) -> str:
        """The sources shown so far, the question, and the titles of what is unread."""
        unread = self.asker.text("unread", unread=self.desk.listing(), accesses=self.desk.accesses_left)
        return "\n\n".join(message["content"] for message in self.brief(unread))

    async def consult(self, output: type[Output], prompt: str, max_tokens: int | None = None) -> Output:
        """Show the model the sources, the question and the prompt, and get a validated reply."""
        return await self.asker.extract(output, self.actor, self.brief(prompt), max_tokens or self.reply_tokens)

    def note(self, text: str) -> None:
        """Add a note to later prompts. It is never evidence."""
        self._step("note", text)

    def hold(self, reason: str) -> None:
        """Turn a release into HOLD."""
        self._step("hold", reason)

    def cite(self, quote: Quote) -> Citation | None:
        """The quote in its source's own words, if it stands in text that was shown."""
        return cite(quote, self.desk.sources, self.desk.exposure.shown)

    def amend(self, quote: Quote) -> bool:
        """Have the scope take in a condition. False if no rule or catalog entry was shown to say those words."""
        citation = self.cite(quote)
        if citation is None or self.desk.sources[citation.source].role == "record":
            return False
        self._amended.append(citation)
        self._take_in(citation)
        self._step("amend", citation.text)
        return True

    async def ask(self, question: str) -> list[Passage] | None:
        """The respondent's record, if any; None once the source accesses are spent."""
        if self.desk.accesses_left:
            await self.host.hear(question)
        return self.desk.ask(question, self.actor)

    async def acquire(self, question: str) -> bool:
        """Look for one fact in the unread sources and, failing that, ask for it. True if anything new was shown."""
        found = (self.desk.search(question, self.actor, limit=2) if self.desk.unread() else None) or []
        if not self.desk.respondent:
            return bool(found)
        for passage in found:
            if await self.asker.likelihood(self.actor, "answers", text=passage.text, question=question) > 0.5:
                return True
        return bool(await self.ask(question) or found)

    async def scope(self) -> Scope:
        return (await self.fill())[0].scope

    async def observed(self) -> Observed:
        """What the verified ledger establishes so far."""
        await self.fill()
        return observe(self.reader.dossier())

    async def verdict(self) -> Verdict:
        """What the resolver would say now."""
        if self._direct and self.answer:
            return resolve(self.dossier())
        await self.close()
        return resolve(self.reader.dossier())

    async def provisional(self) -> Verdict:
        """The verdict before the checks that a release needs, which may cost a call."""
        await self.fill()
        return resolve(self.reader.dossier())

    async def read_again(self) -> Verdict:
        """The verdict of a fresh reading of the records. The episode's own ledger stays as it is."""
        await self.fill()
        self._readings += 1
        asker = Asker(self.asker.meter, self.asker.overrides, self._readings)
        return resolve(await self.reader.read_again(asker))

    async def fill(self) -> tuple[Draft, Ledger]:
        """The scope and the ledger for all that has been shown. Only a change costs a call."""
        self._supply()
        with self.asker.meter.accountant.closing():
            filled = await self.reader.fill()
        self._hold_back(0.2)
        return filled

    async def close(self) -> None:
        """Fill the ledger, and have the reader check what a release would rest on."""
        self._supply()
        with self.asker.meter.accountant.closing():
            await self.reader.close()
        self._hold_back(0.2)

    async def standings(self) -> str:
        """For the agent, which must not see a witness or which variable matters."""
        lines = [
            f"{each.text}: {each.state if each.value is None else each.value}"
            for each in (await self.observed()).standings
        ]
        return "\n".join(lines) or "The rules set no condition."

    def display(self, passages: list[Passage]) -> str:
        return self.asker.text("sources", passages=passages)

    def brief(self, instruction: str) -> Messages:
        return self.reader.brief(instruction)

    def dossier(self, stop_reason: StopReason = "completed") -> Dossier:
        dossier = self.reader.dossier(stop_reason)
        return dossier.model_copy(update={"ledger": self.answer}) if self._direct else dossier

    def _supply(self) -> None:
        if self.host.supply(self.desk):
            self.reader = type(self.reader)(self.asker, self.desk, self.reader.kind)
            for citation in self._amended:
                self._take_in(citation)

    def _take_in(self, citation: Citation) -> None:
        shown = (passage for passage in self.desk.passages if passage.source.id == citation.source)
        around = [each for passage in shown for each in passage.sentences()]
        self.reader.amend([each for each in around if each.start < citation.end and citation.start < each.end])

    def _hold_back(self, share: float) -> None:
        """Keep a share of the budget for the scope, the ledger and the last answer, which only they may spend."""
        meter = self.asker.meter
        meter.accountant.hold_back(round(share * meter.accountant.tokens) + meter.thinking_tokens)

    def _step(self, action: str, text: str) -> None:
        self.desk.steps.append(Step.model_validate({"action": action, "by": self.actor, "text": text}))


@contextmanager
def own_code(episode: Episode, kind: str, name: str) -> Iterator[None]:
    """Runs a probe or an agent under its name. Its crash ends this episode alone."""
    episode.actor = name
    try:
        with episode.host.stage(name):
            yield
    except (Stopped, ModelError):
        raise
    except Exception as error:
        raise Stopped("probe_error", f"The {kind} {name} failed: {type(error).__name__}: {error}") from error
    finally:
        episode.actor = "agent"
