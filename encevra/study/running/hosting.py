"""A study's side of an episode: the respondent, the suite's scopes, and a watch on users' own code."""

import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cache

from encevra.agents.host import Host
from encevra.backbones.exchange import SENDING
from encevra.budgets.accountant import Accountant
from encevra.study.running.respondent import CaseRespondent
from encevra.study.suites.cases import SuiteCase
from encevra.tools.desk import Desk

_WATCHING: ContextVar["CaseHost | None"] = ContextVar("watching", default=None)


@dataclass
class CaseHost(Host):
    case: SuiteCase
    respondent: CaseRespondent
    accountant: Accountant
    began: Callable[[str], None]
    watched: Collection[str] = ()
    """The user's own probes and agent."""
    agent: str = ""
    unmetered: bool = False

    async def hear(self, question: str) -> None:
        await self.respondent.hear(question)

    def supply(self, desk: Desk) -> bool:
        """A catalog entry that has been shown whole takes its true role, so that no model need draft a scope for it.

        The suite has a scope for the first packet's rules and one for all rules. Between them, the model amends.
        """
        key = self.case.key
        if key is None or desk.task.scope is None or not desk.shown("catalog"):
            return False
        unread = {source.id for source in desk.unread("catalog")}
        opened = {source.id for source in desk.of("catalog")} - unread
        rules = [tag for tag in key.tags if tag.kind == "rule"]
        whole = not any(tag.source in unread for tag in rules)
        if not whole:
            opened -= {tag.source for tag in rules}
        known = {source.id: source for source in key.sources if source.id in opened}
        if not known:
            return False
        desk.sources.update(known)
        desk.passages = [replace(each, source=known.get(each.source.id, each.source)) for each in desk.passages]
        sources = tuple(known.get(source.id, source) for source in desk.task.sources)
        desk.task = desk.task.model_copy(update={"sources": sources, "scope": key.scope if whole else desk.task.scope})
        return True

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        self.began(name)
        if name not in self.watched:
            yield
            return
        _watch_connections()
        before, token = self.accountant.usage().attempts, _WATCHING.set(self)
        try:
            yield
        finally:
            _WATCHING.reset(token)
        if name == self.agent and self.accountant.usage().attempts == before:
            self.unmetered = True


@cache
def _watch_connections() -> None:
    """An audit hook cannot be removed, so it is added only once users' code runs."""

    def hook(event: str, _: object) -> None:
        if event == "socket.connect" and (host := _WATCHING.get()) and not SENDING.get():
            host.unmetered = True

    sys.addaudithook(hook)
