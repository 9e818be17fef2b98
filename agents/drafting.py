"""Keeps an episode's scope in step with the rules that it has been shown."""

from dataclasses import dataclass, field

from pydantic import ValidationError

from encevra.agents.asker import Asker
from encevra.agents.scopes import steps, whole
from encevra.agents.scopes.relevance import roles
from encevra.agents.words import is_yes_or_no
from encevra.budgets.stopped import Stopped
from encevra.documents.sentences import is_heading
from encevra.documents.sources import Span
from encevra.evidence.citations import fold
from encevra.evidence.dossier import Draft
from encevra.logic.scope import Scope
from encevra.logic.wording import in_words
from encevra.tools.desk import Desk
from encevra.tools.passages import Passage


@dataclass
class Drafter:
    asker: Asker
    desk: Desk
    added: list[Passage] = field(default_factory=list)
    """Conditions that the agent or a probe quoted."""
    draft: Draft | None = None
    _written: tuple[set[Span], Draft] | None = None

    def add(self, sentences: list[Passage]) -> None:
        """A sentence that a supplied scope already quotes is not drafted again, which would double its conditions."""
        self.added += [sentence for sentence in sentences if not self._quotes(sentence)]

    def _quotes(self, sentence: Passage) -> bool:
        variables = self.desk.task.scope.variables.values() if self.desk.task.scope else ()
        return any(variable.quote and fold(variable.quote.text) in fold(sentence.text) for variable in variables)

    async def current(self) -> Draft:
        task = self.desk.task
        passages = [*(self.desk.shown("rule") if task.scope is None else ()), *await self._opened("rule"), *self.added]
        order = list(dict.fromkeys(passage.source.id for passage in passages))
        unique = {sentence.span: sentence for passage in passages for sentence in passage.sentences()}
        sentences = sorted(unique.values(), key=lambda sentence: (order.index(sentence.source.id), sentence.start))
        if self._written is None or self._written[0] != set(unique):
            self._written = set(unique), await self._write([each for each in sentences if not is_heading(each.text)])
        draft = self._written[1]
        # What was sorted as a record is no rule, and the resolver must be told so.
        opened = [sentence for passage in self.desk.shown("catalog") for sentence in passage.sentences()]
        others = [sentence.quote for sentence in opened if sentence.span not in unique]
        self.draft = draft.model_copy(update={"irrelevant": (*draft.irrelevant, *others)}) if others else draft
        return self.draft

    async def records(self) -> list[Passage]:
        """A catalog passage that the scope encodes is a rule: it shows what would count, and not that it happened."""
        encoded = set(self.draft.encoded if self.draft else ())
        opened = [
            each for each in await self._opened("record") if not any(part.quote in encoded for part in each.sentences())
        ]
        return [*self.desk.shown("record"), *opened]

    async def _opened(self, role: str) -> list[Passage]:
        """The catalog passages that may serve in this role. A strong model sorts them as it reads."""
        opened = self.desk.shown("catalog")
        if not self.asker.stepwise:
            return opened
        return [passage for passage in opened if role in await roles(self.asker, passage.text, self.desk.task.question)]

    async def _write(self, sentences: list[Passage]) -> Draft:
        task = self.desk.task
        base = task.scope and self._framed(task.scope)
        if base and not sentences:
            return Draft(scope=base, author=task.scope_author)
        if not sentences:
            return Draft(scope=self._framed(Scope(variables={}, decision="False")), author="model")
        if self.asker.stepwise and is_yes_or_no(task.question):
            try:
                draft = await steps.write_scope(self.asker, task.question, sentences, base, self._settled(base))
            except ValidationError as error:
                raise Stopped(
                    "invalid_output", f"The model's scope cannot be used: {error.errors()[0]['msg']}"
                ) from None
        else:
            if (
                self.asker.stepwise
                and await self.asker.likelihood("scope", "steps/lookup", question=task.question) > 0.5
            ):
                raise Stopped("not_a_decision", whole.LOOKUP)
            draft = await whole.write_scope(self.asker, task.question, sentences, base, task.as_of)
        if base is None:
            return draft.model_copy(update={"scope": self._framed(draft.scope)})
        accounted = len(draft.irrelevant) == len(sentences)
        changes = {"author": task.scope_author} | (
            {} if draft.scope == base and accounted else {"amended": True, "base": base}
        )
        return draft.model_copy(update=changes)

    def _settled(self, base: Scope | None) -> str:
        """A supplied scope in the rules' own words, where it quotes them."""
        if base is None:
            return ""
        quoted = [
            each.text for passage in self.desk.shown("rule") for each in passage.sentences() if self._quotes(each)
        ]
        return " ".join(quoted) or f"{self.desk.task.question} Yes, if {in_words(base, base.decision)}."

    def _framed(self, scope: Scope) -> Scope:
        task = self.desk.task
        return scope.model_copy(update={"as_of": task.as_of or scope.as_of, "contract": task.contract})
