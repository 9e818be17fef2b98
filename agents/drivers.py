"""Who chooses what to look at next: a study's agent, or the solver."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from encevra.agents.acting import act, conclude
from encevra.agents.episode import Episode, own_code
from encevra.agents.probe import AgentArm, Probe
from encevra.agents.probes.contrast import contrast
from encevra.evidence.ledgers import Answer


class Driver(ABC):
    resends: bool
    """Whether the sources are sent again in every turn, so that fewer of them fit the budget."""

    @abstractmethod
    async def begin(self, episode: Episode) -> Answer | None:
        """The answer before any probe, if there is one."""

    @abstractmethod
    async def drive(self, episode: Episode) -> Answer | None:
        """Get what evidence can be had, and give the agent's own answer if there is one."""

    def usable(self, probes: Sequence[Probe]) -> Sequence[Probe]:
        return probes


@dataclass(frozen=True)
class AgentLoop(Driver):
    """The model chooses, and never sees the solver's witness."""

    agent: AgentArm | None = None
    """In place of the built-in tool loop."""
    brief: bool = False
    """Answer in a sentence, rather than reason at length."""
    resends = True

    async def begin(self, episode: Episode) -> Answer:
        with episode.host.stage("initial"):
            return await conclude(episode, "initial", self.brief)

    async def drive(self, episode: Episode) -> Answer:
        if self.agent is None:
            with episode.host.stage("act"):
                return await act(episode, self.brief)
        with own_code(episode, "agent", self.agent.name):
            answer = await self.agent.run(episode)
            if not isinstance(answer, Answer):
                raise TypeError(f"it must return an encevra.Answer, not {type(answer).__name__}")
        return answer


class SolverFollowUp(Driver):
    """Looks for what the solver would ask, so that a person is never asked for a fact already in reach."""

    resends = False

    async def begin(self, episode: Episode) -> None:
        return None

    async def drive(self, episode: Episode) -> None:
        sought: set[str] = set()
        while episode.desk.accesses_left and episode.desk.unread("catalog"):
            verdict = await episode.provisional()
            missing = [each.text for each in verdict.standings if each.matters and each.text not in sought]
            if not missing:
                return
            sought.update(missing)
            episode.desk.search(" ".join(missing), "solver", limit=len(missing) + 1, role="catalog")

    def usable(self, probes: Sequence[Probe]) -> Sequence[Probe]:
        """The solver's own witness is exact, so no model need propose one."""
        return [each for each in probes if each is not contrast]


AGENT, SOLVER = AgentLoop(), SolverFollowUp()
