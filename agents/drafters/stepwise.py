"""A small model's scope, kept in step with the rules that an episode has been shown."""

import ast
from dataclasses import dataclass, field

from pydantic import ValidationError

from encevra.agents.asker import Asker
from encevra.agents.drafters.step_formula import Formula
from encevra.agents.drafters.step_variables import Variables
from encevra.agents.steps import runs
from encevra.budgets.stopped import Stopped
from encevra.documents.sources import Span
from encevra.evidence.citations import fold
from encevra.evidence.dossier import Draft
from encevra.logic.scope import Scope
from encevra.tools.desk import Desk
from encevra.tools.passages import Passage

RULE_CHARACTERS = 900
"""How much of a rule the model is shown at once."""
MOST_TEXTS = 4
SURE_OF_QUESTION = 0.9
UNRELATED = 0.7
"""A text is left out only if the model is this sure that it is about another matter."""

LOOKUP = "Ask whether a rule is met, or read the documents with `encevra read`."
_INSTEAD = "Supply a scope, or use a stronger model."
NOT_YES_OR_NO = f"This model drafts only rules whose answer is yes or no. {_INSTEAD}"
UNUSABLE = f"The model could not fit a rule that bears on the question into the scope. {_INSTEAD}"
TOO_LONG = f"The rules on this question are too long for this model to draft. {_INSTEAD}"


@dataclass
class StepwiseDrafter:
    asker: Asker
    desk: Desk
    added: list[Passage] = field(default_factory=list)
    """Conditions that the agent or a probe quoted."""
    _written: tuple[set[Span], Draft] | None = None

    def add(self, sentences: list[Passage]) -> None:
        """A sentence that a supplied scope already quotes is not drafted again, which would double its conditions."""
        variables = self.desk.task.scope.variables.values() if self.desk.task.scope else ()
        quoted = [fold(variable.quote.text) for variable in variables if variable.quote]
        self.added += [each for each in sentences if not any(words in fold(each.text) for words in quoted)]

    async def current(self) -> Draft:
        if self.desk.task.draft:
            return self.desk.task.draft
        self.desk.complete_sections()
        rules = [*(self.desk.shown("rule") if self.desk.task.scope is None else ()), *await self._opened("rule")]
        rules += [rest for sentence in dict.fromkeys(self.added) for rest in sentence.without(rules) if rest.text]
        spans = {rule.span for rule in rules}
        if self._written is None or self._written[0] != spans:
            self._written = spans, await self._write(list(runs(rules, RULE_CHARACTERS)))
        draft = self._written[1]
        shown = [each.quote for passage in (*rules, *self.desk.shown("catalog")) for each in passage.sentences()]
        irrelevant = tuple(dict.fromkeys(quote for quote in shown if quote not in draft.encoded))
        return draft.model_copy(update={"irrelevant": irrelevant})

    async def records(self) -> list[Passage]:
        """A catalog passage that the scope encodes is a rule: it shows what would count, and not that it happened."""
        encoded = {quote.source for quote in self._written[1].encoded} if self._written else set()
        opened = [passage for passage in await self._opened("record") if passage.source.id not in encoded]
        return [*self.desk.shown("record"), *opened]

    async def _opened(self, role: str) -> list[Passage]:
        """The catalog passages that may be rules, or records. A rule that is missed does the more harm."""
        chances = {
            passage: await self.asker.choose(("rule", "record"), "catalog", "steps/general", text=passage.text)
            for passage in self.desk.shown("catalog")
        }
        return [passage for passage, each in chances.items() if each[role] >= (0.2 if role == "rule" else 0.5)]

    async def _write(self, rules: list[Passage]) -> Draft:
        task = self.desk.task
        base = task.scope and self._framed(task.scope)
        author = task.scope_author if base else "model"
        formula = Formula(self.asker, task.question, Variables(self.asker, task.question))
        if base:
            formula.variables.declared, formula.first, formula.second = dict(base.variables), *[base.decision] * 2
        rules = await self._bearing(rules) if base or len(rules) > 1 else rules
        if len(rules) > MOST_TEXTS:
            formula.faults.append(TOO_LONG)
        elif rules and not base and await self._wants_a_value():
            formula.faults.append(NOT_YES_OR_NO)
        try:
            for rule in rules:
                if not formula.faults or (formula.first and formula.encoded):
                    await (formula.amend(rule) if formula.first else formula.begin(rule))
            if base and not formula.encoded and not formula.faults:
                return Draft(scope=base, author=author)
            fields = {"variables": formula.variables.declared, "decision": _tidy(formula.first)}
            scope = self._framed(Scope.model_validate(dict(base or {}) | fields))
        except (ValidationError, SyntaxError):
            scope = base or self._framed(Scope(variables={}, decision="False"))
            return Draft(scope=scope, author=author, amended=bool(base), base=base, faults=(UNUSABLE,))
        return Draft(
            scope=scope,
            author=author,
            amended=bool(base),
            base=base,
            second=_tidy(formula.second),
            encoded=tuple(dict.fromkeys(sentence.quote for sentence in formula.encoded)),
            faults=tuple(dict.fromkeys((*formula.faults, *formula.variables.faults))),
        )

    async def _bearing(self, rules: list[Passage]) -> list[Passage]:
        """The texts that bear on the question, with the main rule first."""
        options, question = ("main", "change", "other"), self.desk.task.question
        roles = {
            rule: await self.asker.choose(options, "scope", "steps/role", question=question, text=rule.text)
            for rule in rules
        }
        bearing = [rule for rule in rules if roles[rule]["other"] < UNRELATED]
        # In doubt, the main rule is the one that comes first.
        main = next((rule for rule in bearing if roles[rule]["main"] >= 0.5 and rule.source.role == "rule"), None)
        return sorted(bearing, key=lambda rule: rule is not main)

    async def _wants_a_value(self) -> bool:
        options = ("boolean", "number", "text")
        chances = await self.asker.choose(options, "scope", "steps/asks", question=self.desk.task.question)
        if chances["text"] >= SURE_OF_QUESTION:
            raise Stopped("not_a_decision", LOOKUP)
        return chances["number"] + chances["text"] >= SURE_OF_QUESTION

    def _framed(self, scope: Scope) -> Scope:
        task = self.desk.task
        return scope.model_copy(update={"as_of": task.as_of or scope.as_of, "contract": task.contract})


def _tidy(expression: str) -> str:
    return ast.unparse(ast.parse(expression or "False")).replace("not not ", "")
