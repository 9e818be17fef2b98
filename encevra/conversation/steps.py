"""A small model fills the same update by small questions. Code cuts out the quotes, so each is verbatim."""

import re
from dataclasses import dataclass, field

from encevra.agents.asker import Asker
from encevra.agents.readers.facts import value_of
from encevra.agents.readers.questions import SURE
from encevra.agents.steps import bound, stems
from encevra.conversation import contract
from encevra.conversation.case import YES
from encevra.conversation.contract import MOST_UNKNOWNS, Covered, Doubt, Effect, Said, SetAside, Update, Utterance
from encevra.conversation.speech import bare_figure, plain
from encevra.documents.figures import find_values
from encevra.evidence.values.stated import Reading
from encevra.tools.passages import Passage

NEAREST = 4
"""How many listed unknowns a clause is held against, beside the one that was asked for."""
PLAINLY = 0.85
_LINES = 'root ::= "none" | line ("\\n" line){0,4}\nline ::= ("need" | "risk") ": " [^\\n?]+'
_LINE = re.compile(r"^(need|risk): ([^\n?]+?)\.?$", re.MULTILINE)


async def read_update(asker: Asker, reply: Utterance) -> Update:
    reader = _AnswerReader(asker, reply)
    for clause in reply.clauses:
        chances = await asker.choose(("settled", "open"), "update", "cases/open", words=clause.text)
        settled = (
            plain(clause.text) in ("yes", "no") or bare_figure(clause.text) or chances["settled"] > chances["open"]
        )
        await (reader.statement(clause) if settled and plain(clause.text) != "unknown" else reader.doubt(clause))
    return reader.update()


@dataclass
class _AnswerReader:
    asker: Asker
    reply: Utterance
    said: dict[str, Said] = field(default_factory=dict)
    unknowns: list[Doubt] = field(default_factory=list)
    covered: list[Covered] = field(default_factory=list)
    aside: list[SetAside] = field(default_factory=list)

    def update(self) -> Update:
        doubted = {each.variable for each in self.covered}
        placed: list[Doubt | Covered | SetAside] = [*self.unknowns, *self.covered, *self.aside]
        quoted = [each.quote for each in placed]
        said = tuple(
            it
            for name, it in self.said.items()
            if name not in doubted and not any(it.quote in words for words in quoted)
        )
        quoted += [each.quote for each in said]
        return Update(
            said=said,
            unknowns=tuple(self.unknowns),
            covered=tuple(self.covered),
            set_aside=tuple(self.aside),
            background=tuple(clause.text for clause in self.reply.clauses if clause.text not in quoted),
            nothing_changed=not (said or self.unknowns or self.covered),
        )

    async def statement(self, clause: Passage) -> None:
        about = [self.reply.about] if self.reply.about else []
        values = [await self._value(name, clause) for name in dict.fromkeys([*about, *self._nearest(clause.text)])]
        stated = {said.variable: said for said in values if said and not contract.said_fault(said, self.reply)}
        self.said |= stated

    async def doubt(self, clause: Passage) -> None:
        if self.reply.about and plain(clause.text) == "unknown":
            self.covered.append(Covered(variable=self.reply.about, quote=clause.text))
            return
        before = len(self.unknowns), len(self.covered), len(self.aside)
        listed = await self.asker.write(
            "update", "cases/doubts", 120, _LINES, choice=self.reply.choice, words=clause.text
        )
        for kind, line in _LINE.findall(listed):
            await self._place(line, "needs" if kind == "need" else "rules_out", clause)
        if before != (len(self.unknowns), len(self.covered), len(self.aside)):
            return
        # Only a bare hedge is about the pending question. Any other doubt is kept in sight.
        if self.reply.about and self.reply.about not in self.said and not _LINE.search(listed):
            self.covered.append(Covered(variable=self.reply.about, quote=clause.text))
        else:
            self.aside.append(SetAside(quote=clause.text, reason="No condition was found in it."))

    async def _place(self, statement: str, effect: Effect, clause: Passage) -> None:
        reply, words = self.reply, stems(statement)
        restates = any(contract.repeats(statement, each) for each in (reply.choice, *reply.options))
        if restates or not words & stems(clause.text) or contract.invents_figure(statement, reply):
            return
        quote = clause.text
        for name in self._nearest(statement):
            other = reply.scope.variables[name].text
            same = contract.repeats(statement, other)
            if same or await self.asker.likelihood("update", "cases/same", first=other, second=statement) >= SURE:
                self.covered.append(Covered(variable=name, quote=quote))
                return
        if any(contract.repeats(statement, each.statement) for each in self.unknowns):
            return
        if len(self.unknowns) == MOST_UNKNOWNS:
            self.aside.append(SetAside(quote=quote, reason=f"A turn adds at most {MOST_UNKNOWNS} unknowns."))
            return
        option = await self._option(clause)
        aim = "a yes" if option == YES else f'"{option}"'
        why = f"It rules out {aim} if it is {'false' if effect == 'needs' else 'true'}."
        self.unknowns.append(Doubt(statement=statement, quote=quote, why=why, option=option, effect=effect))

    async def _option(self, clause: Passage) -> str:
        options = self.reply.options
        if len(options) == 1:
            return options[0]
        letters = dict(zip("ABCDEFGHIJ", options, strict=False))
        chances = await self.asker.choose(list(letters), "update", "cases/option", options=letters, words=clause.text)
        best = max(chances, key=chances.__getitem__)
        return letters[best] if chances[best] >= SURE else options[0]

    async def _value(self, name: str, clause: Passage) -> Said | None:
        variable, words = self.reply.scope.variables[name], clause.text
        asked = name == self.reply.about and variable.type == "bool"
        opening, _, rest = words.partition(",")
        if asked and clause.start == 0 and (word := plain(opening)) in ("yes", "no"):
            # "Yes, they will stay" may be the reply to "Will they leave?", and then the question is put again.
            crossed = stems(rest) and await self._means(variable.text, rest.strip()) == (word == "no")
            return None if crossed else Said(variable=name, value=word == "yes", quote=words)
        limits, figure = find_values(variable.text), bare_figure(words)
        if asked and figure and len(limits) == 1 and type(figure.value) is type(limits[0].value):
            # A small model can tell "under" from "over", but cannot be left to compare two figures.
            relation = await bound(self.asker, "update", variable.text, limits[0])
            sure = (
                relation != "=="
                and not (figure.ambiguous or limits[0].ambiguous)
                and figure.unit in ("", limits[0].unit)
            )
            met = Reading(relation, limits[0].value).allows(figure.value)
            return Said(variable=name, value=met, quote=words) if sure else None
        if asked and self._replies(words) and not (limits and find_values(words)):
            meant = await self._means(variable.text, words)
            return None if meant is None else Said(variable=name, value=meant, quote=words)
        stated = await value_of(self.asker, variable, clause)
        return Said(variable=name, value=stated.value, relation=stated.relation, quote=words) if stated else None

    async def _means(self, statement: str, words: str) -> bool | None:
        """A freer reading than a record gets. It is fit only for words that are known to be on the subject."""
        options = ("true", "false", "unknown")
        chances = await self.asker.choose(options, "update", "cases/said", statement=statement, words=words)
        return chances["true"] > chances["false"] if max(chances["true"], chances["false"]) >= PLAINLY else None

    def _replies(self, words: str) -> bool:
        """Whether the words speak of what was asked: they name it, or name no other unknown."""
        return self._nearest(words)[:1] in ([], [self.reply.about])

    def _nearest(self, text: str) -> list[str]:
        shared = {name: len(stems(text) & stems(each.text)) for name, each in self.reply.scope.variables.items()}
        repeated = {name for name in shared if contract.repeats(text, self.reply.scope.variables[name].text)}
        ranked = sorted((name for name in shared if shared[name]), key=lambda n: (n not in repeated, -shared[n]))
        return ranked[:NEAREST]
