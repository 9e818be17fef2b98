"""The agent itself: it answers at once, and later reads, searches, asks and reconsiders."""

from functools import cache
from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel

from encevra.agents.episode import Episode
from encevra.agents.words import is_yes_or_no
from encevra.budgets.stopped import Stopped
from encevra.evidence.ledgers import Answer, Outcome

if TYPE_CHECKING:
    from pydantic_ai import Agent

    from encevra.tools.toolset import Workspace

ANSWER_TOKENS = 400
_OUTCOMES: dict[str, Outcome] = {
    "yes": "PASS",
    "no": "FAIL",
    "unknown": "HOLD",
    "value": "DECIDED",
    "conditional": "CONDITIONAL",
}


class Reply(BaseModel):
    reason: str
    verdict: Literal["yes", "no", "unknown"]


class WideReply(BaseModel):
    reason: str
    verdict: Literal["yes", "no", "unknown", "value", "conditional"]


@cache
def _agent(form: type[Reply | WideReply]) -> "Agent[Workspace, Reply | WideReply]":
    from pydantic_ai import Agent, ToolOutput

    from encevra.tools.toolset import TOOLS, Workspace

    answer: ToolOutput[Reply | WideReply] = ToolOutput(form, name="answer", description="Give the final answer.")
    # As the agent's own tools: each further toolset costs several tasks in every turn.
    return Agent(name="encevra", deps_type=Workspace, tools=list(TOOLS.tools.values()), output_type=answer)


def _form(episode: Episode) -> tuple[type[Reply | WideReply], str]:
    wide = not is_yes_or_no(episode.task.question)
    instruction = episode.asker.text("answer", task=episode.task, wide=wide)
    return WideReply if wide or episode.task.contract == "conditional" else Reply, instruction


def _answer(reply: Reply | WideReply) -> Answer:
    return Answer(verdict=_OUTCOMES[reply.verdict], answer=reply.reason)


async def conclude(episode: Episode, purpose: str) -> Answer:
    """An answer from what has been shown, in one call. The initial one is paid for once, and charged to every arm."""
    form, instruction = _form(episode)
    meter = episode.asker.meter
    with meter.accountant.closing():
        messages = episode.brief(instruction)
        shared = purpose == "initial"
        return _answer(await meter.extract(form, messages, purpose=purpose, max_tokens=ANSWER_TOKENS, shared=shared))


async def act(episode: Episode, initial: Answer | None) -> Answer:
    """The tool loop. An agent that runs out of turns or tokens still answers, from the tokens held back."""
    # pydantic-ai takes half a second to import, and only a study uses it.
    from pydantic_ai import ModelRequest, SystemPromptPart, UnexpectedModelBehavior, UsageLimitExceeded, UsageLimits

    desk = episode.desk
    form, instruction = _form(episode)
    first = initial and next(word for word, outcome in _OUTCOMES.items() if outcome == initial.verdict)
    options = episode.asker.text("act", initial=first, unread=desk.listing(), accesses=desk.accesses_left)
    system, user = episode.brief(f"{instruction}\n\n{options}")
    try:
        result = await _agent(form).run(
            user["content"],
            message_history=[ModelRequest([SystemPromptPart(system["content"])])],
            model=episode.asker.meter.model("act", ANSWER_TOKENS),
            deps=episode,
            usage_limits=UsageLimits(request_limit=desk.accesses_left + 2),
        )
    except (UsageLimitExceeded, UnexpectedModelBehavior):
        pass
    except Stopped as stopped:
        if stopped.reason not in ("token_budget", "invalid_output"):
            raise
    else:
        return _answer(result.output)
    return await conclude(episode, "act")
