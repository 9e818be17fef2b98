"""A small model fills the same update by small questions. Code cuts out the quotes, so each is verbatim."""

import re
from dataclasses import dataclass, field

from encevra.agents.asker import Asker
from encevra.agents.readers.facts import value_of
from encevra.agents.readers.questions import SURE, truth
from encevra.agents.words import affirm, stems, without_limits
from encevra.conversation import contract
from encevra.conversation.case import YES
from encevra.conversation.contract import MOST_UNKNOWNS, Covered, Doubt, Effect, Reply, Said, SetAside, Update
from encevra.conversation.speech import Clause, compared, conjuncts, plain
from encevra.documents.figures import find_values
from encevra.tools.passages import Passage

NEAREST = 4
"""How many listed unknowns a clause is held against, beside the one that was asked for."""
PLAINLY = 0.85
_PRONOUN = re.compile(r"^(?:\w+ ){0,2}(?:it|they|them|he|she|that)\b", re.IGNORECASE)
_LINES = 'root ::= "none" | line ("\\n" line){0,4}\nline ::= ("need" | "risk") ": " [^\\n?]+'
_LINE = re.compile(r"^(need|risk): ([^\n?]+?)\.?$", re.MULTILINE)


async def read_update(asker: Asker, reply: Reply) -> Update:
    reader = _Reader(asker, reply)
    for clause in reply.clauses:
        if clause.doubtful:
            await reader.doubt(clause)
        elif clause.text not in reply.choice:
            await reader.statement(clause)
    return reader.update()


@dataclass
class _Reader:
    asker: Asker
    reply: Reply
    said: dict[str, Said] = field(default_factory=dict)
    unknowns: list[Doubt] = field(default_factory=list)
    covered: list[Covered] = field(default_factory=list)
    aside: list[SetAside] = field(default_factory=list)

    def update(self) -> Update:
        doubted = {each.variable for each in self.covered}
        said = tuple(each for name, each in self.said.items() if name not in doubted)
        return Update(
            said=said,
            unknowns=tuple(self.unknowns),
            covered=tuple(self.covered),
            set_aside=tuple(self.aside),
            nothing_changed=not (said or self.unknowns or self.covered),
        )

    async def statement(self, clause: Clause) -> None:
        """A clause with no word of doubt gives values or, failing that, may still raise a doubt."""
        about = [self.reply.about] if self.reply.about else []
        values = [await self._value(name, clause) for name in dict.fromkeys([*about, *self._nearest(clause.text)])]
        stated = {said.variable: said for said in values if said and not contract.said_fault(said, self.reply)}
        self.said |= stated
        if not stated and len(stems(clause.text)) > 1:
            chances = await self.asker.choose(("settled", "open"), "update", "cases/open", words=clause.text)
            if chances["open"] >= SURE:
                await self.doubt(clause)

    async def doubt(self, clause: Clause) -> None:
        opening, *rest = conjuncts(clause)
        if self.reply.about and plain(opening) == "unknown":
            self.covered.append(Covered(variable=self.reply.about, quote=opening))
            if not rest:
                return
        before = len(self.unknowns), len(self.covered), len(self.aside)
        listed = await self.asker.write(
            "update", "cases/doubts", 120, _LINES, choice=self.reply.choice, words=clause.text
        )
        for kind, line in _LINE.findall(listed):
            # That something might happen is true of anything; the unknown is whether it will.
            statement = re.sub(r"\b(?:might|may)\b", "will", line)
            positive = affirm(statement)
            await self._place(positive, "needs" if (kind == "need") == (positive == statement) else "rules_out", clause)
        if before != (len(self.unknowns), len(self.covered), len(self.aside)):
            return
        # Only a bare hedge is about the pending question. Any other doubt is kept in sight.
        if self.reply.about and self.reply.about not in self.said and not _LINE.search(listed):
            self.covered.append(Covered(variable=self.reply.about, quote=clause.text))
        else:
            self.aside.append(SetAside(quote=clause.text, reason="No condition was found in it."))

    async def _place(self, statement: str, effect: Effect, clause: Clause) -> None:
        reply, words = self.reply, stems(statement)
        restates = any(contract.repeats(statement, each) for each in (reply.choice, *reply.options))
        if restates or not words & stems(clause.text) or contract.invents_figure(statement, reply):
            return
        quote = max(conjuncts(clause), key=lambda piece: len(words & stems(piece)))
        # A short piece may also stand earlier in the answer, where it would be cited instead.
        quote = quote if (at := reply.cite(quote)) and at.start >= clause.start else clause.text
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

    async def _option(self, clause: Clause) -> str:
        options = self.reply.options
        if len(options) == 1:
            return options[0]
        letters = dict(zip("ABCDEFGHIJ", options, strict=False))
        chances = await self.asker.choose(list(letters), "update", "cases/option", options=letters, words=clause.text)
        best = max(chances, key=chances.__getitem__)
        return letters[best] if chances[best] >= SURE else options[0]

    async def _value(self, name: str, clause: Clause) -> Said | None:
        variable, words = self.reply.scope.variables[name], clause.text
        passage = Passage(self.reply.source, clause.start, clause.end)
        asked = name == self.reply.about and variable.type == "bool"
        opening, _, rest = words.partition(",")
        if asked and clause.start == 0 and (word := plain(opening)) in ("yes", "no"):
            # "Yes, they will stay" may be the reply to "Will they leave?", and then the question is put again.
            crossed = stems(rest) and await self._means(variable.text, rest.strip()) == (word == "no")
            return None if crossed else Said(variable=name, value=word == "yes", quote=words)
        if name in self.reply.own and (met := compared(variable.text, words)) is not None:
            subject = await truth(self.asker, without_limits(variable.text), passage)
            on_topic = subject.true >= SURE or (asked and self._replies(words))
            return Said(variable=name, value=met, quote=words) if on_topic else None
        if asked and self._replies(words) and not find_values(variable.text):
            meant = await self._means(variable.text, words)
            return None if meant is None else Said(variable=name, value=meant, quote=words)
        stated = await value_of(self.asker, variable, passage)
        return Said(variable=name, value=stated.value, relation=stated.relation, quote=words) if stated else None

    async def _means(self, statement: str, words: str) -> bool | None:
        """A freer reading than a record gets. It is fit only for words that are known to be on the subject."""
        options = ("true", "false", "unknown")
        chances = await self.asker.choose(options, "update", "cases/said", statement=statement, words=words)
        return chances["true"] > chances["false"] if max(chances["true"], chances["false"]) >= PLAINLY else None

    def _replies(self, words: str) -> bool:
        """Whether the words speak of what was asked: by its own words or, naming no other unknown, by a pronoun."""
        nearest = self._nearest(words)
        return nearest[0] == self.reply.about if nearest else bool(_PRONOUN.search(words))

    def _nearest(self, text: str) -> list[str]:
        shared = {name: len(stems(text) & stems(each.text)) for name, each in self.reply.scope.variables.items()}
        repeated = {name for name in shared if contract.repeats(text, self.reply.scope.variables[name].text)}
        ranked = sorted((name for name in shared if shared[name]), key=lambda n: (n not in repeated, -shared[n]))
        return ranked[:NEAREST]
