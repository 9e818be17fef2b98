"""The agent itself: it answers at once, and later reads, searches, asks and reconsiders."""

from functools import cache
from typing import TYPE_CHECKING, Any, Literal

from pydantic import BaseModel, create_model

from encevra.agents.episode import Episode
from encevra.budgets.stopped import Stopped
from encevra.evidence.ledgers import Answer, Outcome
from encevra.logic.kinds import typed

if TYPE_CHECKING:
    from pydantic_ai import Agent

    from encevra.tools.toolset import Workspace

BRIEF_TOKENS = 200
_OUTCOMES: dict[str, Outcome] = {
    "yes": "PASS",
    "no": "FAIL",
    "unknown": "HOLD",
    "value": "DECIDED",
    "conditional": "CONDITIONAL",
}


class AgentReply(BaseModel):
    reason: str
    verdict: str
    answer: str = ""


@cache
def _form(verdicts: tuple[str, ...]) -> type[AgentReply]:
    choices: Any = Literal[verdicts]
    return create_model("Answer", __base__=AgentReply, verdict=(choices, ...))


@cache
def _agent(form: type[AgentReply]) -> "Agent[Workspace, AgentReply]":
    from pydantic_ai import Agent, ToolOutput

    from encevra.tools.toolset import TOOLS, Workspace

    answer = ToolOutput(form, name="answer", description="Give the final answer.")
    # As the agent's own tools: each further toolset costs several tasks in every turn.
    return Agent(name="encevra", deps_type=Workspace, tools=list(TOOLS.tools.values()), output_type=answer)


def _asking(episode: Episode, brief: bool) -> tuple[type[AgentReply], str, int]:
    """The reply's form, the instruction, and the reply's limit."""
    task = episode.task
    wide = task.scope is None or typed(task.scope.decision, task.scope.symbols()).kind != "bool"
    offered = {"value": wide, "conditional": task.contract == "conditional"}
    form = _form(tuple(word for word in _OUTCOMES if offered.get(word, True)))
    instruction = episode.asker.text("answer", task=task, wide=wide, brief=brief)
    return form, instruction, BRIEF_TOKENS if brief else episode.reply_tokens


def _answer(reply: AgentReply) -> Answer:
    verdict = _OUTCOMES[reply.verdict]
    return Answer(verdict=verdict, answer=reply.reason if verdict in ("PASS", "FAIL") else reply.answer or reply.reason)


async def conclude(episode: Episode, purpose: str, brief: bool) -> Answer:
    """An answer from what has been shown, in one call. The initial one is paid for once, and charged to every arm."""
    form, instruction, limit = _asking(episode, brief)
    meter = episode.asker.meter
    with meter.accountant.closing():
        messages = episode.brief(instruction)
        shared = purpose == "initial"
        return _answer(await meter.extract(form, messages, purpose=purpose, max_tokens=limit, shared=shared))


async def act(episode: Episode, brief: bool) -> Answer:
    """The tool loop. An agent that runs out of turns or tokens, or goes round in a circle, still answers."""
    # pydantic-ai takes half a second to import, and only a study uses it.
    from pydantic_ai import (
        Agent,
        ModelRequest,
        SystemPromptPart,
        UnexpectedModelBehavior,
        UsageLimitExceeded,
        UsageLimits,
    )

    desk, initial = episode.desk, episode.initial
    form, instruction, limit = _asking(episode, brief)
    first = initial and next(word for word, outcome in _OUTCOMES.items() if outcome == initial.verdict)
    options = episode.asker.text("act", initial=first, unread=desk.listing(), accesses=desk.accesses_left, brief=brief)
    system, *sources, user = episode.brief(f"{instruction}\n\n{options}")
    last = None
    try:
        async with _agent(form).iter(
            [message["content"] for message in (*sources, user)],
            message_history=[ModelRequest([SystemPromptPart(system["content"])])],
            model=episode.asker.meter.model("act", limit),
            deps=episode,
            usage_limits=UsageLimits(request_limit=desk.accesses_left + 2),
        ) as run:
            async for node in run:
                if Agent.is_call_tools_node(node) and (calls := node.model_response.tool_calls):
                    # The same calls, with nothing acquired in between, can only get the same replies.
                    turn = [(call.tool_name, call.args) for call in calls], desk.accesses_left
                    if turn == last:
                        break
                    last = turn
        if run.result:
            return _answer(run.result.output)
    except (UsageLimitExceeded, UnexpectedModelBehavior):
        pass
    except Stopped as stopped:
        if stopped.reason not in ("token_budget", "invalid_output"):
            raise
    return await conclude(episode, "act", brief)
