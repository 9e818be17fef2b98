"""Turns one condition in plain words into a variable and the expression that tests it."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from encevra.agents.asker import Asker
from encevra.agents.steps import OPPOSITE, blanked, bound, figures, stems
from encevra.documents.figures import Found
from encevra.evidence.ledgers import Relation
from encevra.logic.expressions import literal
from encevra.logic.labels import value_in_words
from encevra.logic.language.syntax import WORDS
from encevra.logic.scope import Variable
from encevra.tools.passages import Passage

SURE_OF_FACT = 0.6
"""One failing record makes a fact false, so in doubt a condition is a requirement."""

_MEASURE = 'root ::= [^;\\n]+ "; " [^;\\n]+'
_DATE = 'root ::= "the date on which " [^;\\n]+ ";"'
_LOOSENED: dict[Relation, Relation] = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}


@dataclass
class Variables:
    asker: Asker
    question: str
    declared: dict[str, Variable] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    async def is_act(self, statement: str) -> bool:
        chances = await self.asker.choose(("fact", "act"), "scope", "steps/kind", statement=statement)
        return chances["fact"] < SURE_OF_FACT

    async def test(self, statement: str, sentence: Passage) -> str:
        """One event's amount and date stay in one requirement, so that two events cannot meet it between them."""
        limits = await self._limits(statement, sentence)
        kinds = {isinstance(found.value, date) for found, _ in limits}
        act = len(kinds) > 1 or await self.is_act(statement)
        fields: dict[str, Any] = {"type": "bool", "text": statement, "quote": sentence.quote}
        parts: dict[str, Variable] = {}
        tests: list[str] = []
        for found, relation in limits:
            measure = await self._measure(statement, found, [each.value for each, _ in limits])
            name = self._declare(measure, parts) if act else self._declare(measure | {"quote": sentence.quote})
            # The two ends of a range may both be read as its start.
            repeated = any(test.startswith(f"{name} {relation} ") for test in tests)
            tests.append(f"{name} {relation.replace('>', '<') if repeated else relation} {literal(found.value)}")
        if not act:
            return " and ".join(tests) or self._declare(fields | {"kind": "fact"})
        return self._declare(fields | {"parts": parts, "test": " and ".join(tests)})

    async def _limits(self, statement: str, sentence: Passage) -> list[tuple[Found, Relation]]:
        """The figures that bound something. One that the question has too, such as an order's number, is a name."""
        written = {found.value: found for found in figures(sentence.text).values()}
        named = {found.value for found in figures(self.question).values()} - written.keys()
        limits = []
        for found in figures(statement).values():
            relation = "==" if found.value in named else await bound(self.asker, "scope", statement, found)
            if relation == "==" and isinstance(found.value, date) and found.value not in named:
                self.faults.append(f"The draft tests no date against {value_in_words(found.value)}.")
            if relation == "==" or (relation == ">=" and found.value == 1):
                continue
            if found.value in written:
                # The model may turn "under 85" into "not above 85". The rule says on which side 85 itself falls.
                ruled = await bound(self.asker, "second_scope", sentence.text, written[found.value])
                if ruled not in ("==", relation, OPPOSITE[relation]):
                    relation = _LOOSENED[relation]
            limits.append((found, relation))
        return limits

    async def _measure(self, statement: str, found: Found, limits: list[object]) -> dict[str, Any]:
        # Another limit would end up in this one's name, which then fits no event that falls short of it.
        before, after = blanked(statement[: found.start], limits), blanked(statement[found.end :], limits)
        marked = f"{before}[{statement[found.start : found.end]}]{after}"
        dated = isinstance(found.value, date)
        written = await self.asker.write("scope", "steps/measure", 40, _DATE if dated else _MEASURE, statement=marked)
        text, _, unit = written.partition(";")
        return {"type": "date", "text": text} if dated else {"type": "number", "text": text, "unit": unit.strip()}

    def _declare(self, fields: dict[str, Any], among: dict[str, Variable] | None = None) -> str:
        """A rule may limit one thing twice."""
        among, variable = self.declared if among is None else among, Variable.model_validate(fields)
        for name, other in among.items():
            if (other.type, other.text.casefold()) == (variable.type, variable.text.casefold()):
                return name
        words = [word for word in re.findall(r"[^\W\d]{4,}", variable.text.casefold()) if word not in WORDS]
        own = [word for word in words if not stems(word) <= stems(self.question)] or words
        longest = sorted(own, key=len)[-2:]
        name = stem = "_".join(dict.fromkeys(word for word in own if word in longest))[:48] or "condition"
        for number in range(2, len(among) + len(self.declared) + 2):
            if name in among or name in self.declared:
                name = f"{stem}_{number}"
        among[name] = variable
        return name
