"""The stand-in for a person who is asked. A model says which fact a question is about; code hands over its record.

The model is the same for every arm, sees no record, and is metered apart from the arm.
"""

from functools import lru_cache
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, Field, StrictBool, create_model

from encevra.backbones.meter import Meter
from encevra.budgets.stopped import Stopped
from encevra.documents.sources import Source
from encevra.evidence.ledgers import Answer
from encevra.logic.labels import ask
from encevra.prompts import Messages, conversation
from encevra.study.results import Hearing
from encevra.study.scoring.wording import nearest_variable
from encevra.study.suites.cases import SuiteCase

NONE = "none"
_NAME_TOKENS, _CASES_TOKENS = 100, 600
_Form = TypeVar("_Form", bound=BaseModel)


class AnswerCase(BaseModel):
    when: str
    decision: StrictBool | Annotated[str, Field(coerce_numbers_to_str=True)]


class AnswerCases(BaseModel):
    cases: list[AnswerCase]


class CaseRespondent:
    def __init__(self, case: SuiteCase, meter: Meter, prompts: dict[str, str]) -> None:
        self._case, self._meter, self._prompts = case, meter, prompts
        self._facts = case.askable()
        self._own = {ask(case.key.scope, name): name for name in self._facts} if case.key else {}
        """Each fact's own question, which needs no interpreting, whichever arm puts it."""
        self._asked: dict[str, str | None] = {}
        self._cases: dict[str, tuple[tuple[str, bool | str], ...]] = {}
        self._given: list[Source] = []

    async def hear(self, question: str) -> None:
        if question in self._own:
            self._asked[question] = self._own[question]
        elif self._facts and question not in self._asked:
            values = {"decision": self._case.question, "facts": self._facts, "question": question}
            messages = conversation("respondent", values, self._prompts)
            if reply := await self._extract(_form(tuple(self._facts)), messages, _NAME_TOKENS):
                self._asked[question] = reply.asks_for if reply.asks_for in self._facts else None

    def reply(self, question: str) -> Source | None:
        if not self._facts:
            return None
        if question not in self._asked:  # the model gave no usable reply, so shared words must do
            key, held = self._case.key, [name for name in self._facts if self._case.records_on(name)]
            same = next((name for name, text in self._facts.items() if text == question), None)
            self._asked[question] = nearest_variable(key, question, held) if key else same
        records = self._case.records_on(name) if (name := self._asked[question]) else []
        if record := min(records, key=self._given.count, default=None):
            self._given.append(record)
        return record

    async def write_out(self, answer: Answer | None) -> None:
        """Put a conditional answer in terms that the solver can check."""
        key = self._case.key
        if key and answer and answer.verdict == "CONDITIONAL" and answer.answer not in self._cases:
            values = {"scope": key.scope, "question": key.question, "answer": answer.answer}
            reply = await self._extract(AnswerCases, conversation("conditional", values, self._prompts), _CASES_TOKENS)
            self._cases[answer.answer] = tuple((each.when, each.decision) for each in reply.cases) if reply else ()

    def hearing(self) -> Hearing:
        return Hearing(asked=self._asked, cases=self._cases, tokens=self._meter.accountant.usage().charged_tokens)

    async def _extract(self, form: type[_Form], messages: Messages, limit: int) -> _Form | None:
        try:
            return await self._meter.extract(
                form, messages, purpose="respondent", max_tokens=limit, retries=1, shared=True
            )
        except Stopped as stopped:
            if stopped.reason == "provider_error":
                raise
            return None


@lru_cache(maxsize=1024)
def _form(names: tuple[str, ...]) -> type[Any]:
    choices: Any = Literal[(*names, NONE)]
    return create_model("Asked", asks_for=(choices, ...))
