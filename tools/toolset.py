"""The tools that the agent of every condition may call."""

from dataclasses import dataclass, replace
from typing import Any, Protocol

from pydantic_ai import FunctionToolset, RunContext, ToolsetTool, WrapperToolset

from encevra.logic.scope import Quote
from encevra.tools.desk import Desk
from encevra.tools.passages import Passage


class Workspace(Protocol):
    desk: Desk

    async def ask(self, question: str) -> list[Passage] | None: ...

    def amend(self, quote: Quote) -> bool: ...

    async def standings(self) -> str: ...

    def display(self, passages: list[Passage]) -> str: ...


def _response(workspace: Workspace, passages: list[Passage] | None, nothing: str) -> str:
    if passages is None:
        return "No source access is left. Give your answer."
    return workspace.display(passages) or nothing


async def list_sources(context: RunContext[Workspace], topic: str = "") -> str:
    """List the unread sources by id and title."""
    listing = context.deps.desk.listing(topic)
    return "\n".join(f"{source.id}: {source.title}" for source in listing) or "Every source has been shown."


async def read_source(context: RunContext[Workspace], id: str) -> str:
    """Read an unread source."""
    desk = context.deps.desk
    if id not in desk.sources:
        return "No source has that id."
    return _response(context.deps, desk.read(id, "agent"), "That source has been shown in full.")


async def search_sources(context: RunContext[Workspace], query: str) -> str:
    """Search the unread sources."""
    return _response(context.deps, context.deps.desk.search(query, "agent"), "Nothing new was found.")


async def ask(context: RunContext[Workspace], question: str) -> str:
    """Ask the person for one missing fact."""
    return _response(context.deps, await context.deps.ask(question), "I don't know.")


async def amend_scope(context: RunContext[Workspace], source: str, quote: str) -> str:
    """Add a condition or exception to the rules, quoted from a source."""
    added = context.deps.amend(Quote(source=source, text=quote))
    return "Added." if added else "Those words are not in the text shown of a rule or catalog entry with that id."


async def fill_ledger(context: RunContext[Workspace]) -> str:
    """Check the records against each condition."""
    return await context.deps.standings()


TOOLS: FunctionToolset[Workspace] = FunctionToolset(
    [list_sources, read_source, search_sources, ask, amend_scope, fill_ledger], sequential=True
)


@dataclass
class BoundTools(WrapperToolset[Any]):
    """The tools on one workspace, whatever the calling agent's own dependencies are."""

    workspace: Workspace

    async def call_tool(
        self, name: str, tool_args: dict[str, Any], ctx: RunContext[Any], tool: ToolsetTool[Any]
    ) -> Any:
        return await super().call_tool(name, tool_args, replace(ctx, deps=self.workspace), tool)
