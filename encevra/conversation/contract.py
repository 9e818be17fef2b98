"""The contract of an update: the prompt lists `RULES`, the schema's fields carry them, and `check` cites them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from pydantic import Field

from encevra.conversation.speech import clauses
from encevra.documents.figures import find_values
from encevra.documents.sources import Citation, Exposure, Source
from encevra.evidence.citations import cite
from encevra.evidence.dossier import Dossier, Draft
from encevra.evidence.events import words_of
from encevra.evidence.ledgers import Audit, Fact, RecordSetLedger, Relation
from encevra.evidence.packet import Packet, excerpt, overlap
from encevra.evidence.values.stated import Misread, read
from encevra.frozen import Frozen
from encevra.logic.scope import Quote, Scope
from encevra.tools.passages import Passage

MOST_UNKNOWNS = 3
RULES = {
    "quote": "Every quote is the person's exact words, from this answer.",
    "said": "`said` holds the values that the person states outright for listed unknowns, corrections included. "
    "A wish, a condition, a guess or a worry is not a statement. The digits of a number or date must stand in its "
    "quote: show a change of scale or sign as arithmetic (45 * 1000 for 45k), and work no value out from others.",
    "inferences": "`inferences` holds what you conclude and the person did not say. It is never evidence.",
    "doubt": "Every doubt, worry, guess or condition in the answer must be quoted in `unknowns`, `covered` or "
    "`set_aside`. One that could change the decision must go in `unknowns`, unless it is listed already. Every other "
    "clause but the decision itself must be quoted too, in `said` or `background`.",
    "unknowns": f"`unknowns` holds at most {MOST_UNKNOWNS} new unknowns. Each is one short, positive statement about "
    "one matter, with no figure that the person did not give, with why it matters, and with the listed option "
    "that it bears on.",
    "covered": "Never repeat a listed unknown: name it in `covered`. That means that the person does not know its "
    "value, so it cannot also be in `said`.",
    "set_aside": f"`set_aside` holds a doubt that cannot change the decision, or that comes after the {MOST_UNKNOWNS} "
    "that matter most, with the reason.",
    "nothing_changed": "`nothing_changed` is true exactly when `said`, `unknowns` and `covered` are all empty.",
}

Effect = Literal["needs", "rules_out", "suffices"]


class Said(Frozen):
    variable: str
    value: bool | str = Field(description="true or false, a plain decimal, an ISO date, or one of the listed values")
    relation: Relation = "=="
    quote: str = Field(description=RULES["quote"])


class Doubt(Frozen):
    statement: str
    quote: str
    why: str
    option: str
    effect: Effect = Field(
        description="needs: the option needs the statement to be true. rules_out: if true, it rules the option out. "
        "suffices: if true, it is by itself enough for the option."
    )


class Covered(Frozen):
    variable: str
    quote: str


class SetAside(Frozen):
    quote: str
    reason: str


class Update(Frozen):
    said: tuple[Said, ...] = Field((), description=RULES["said"])
    unknowns: tuple[Doubt, ...] = Field(
        (), description=RULES["unknowns"], json_schema_extra={"maxItems": MOST_UNKNOWNS}
    )
    covered: tuple[Covered, ...] = Field((), description=RULES["covered"])
    set_aside: tuple[SetAside, ...] = Field((), description=RULES["set_aside"])
    background: tuple[str, ...] = Field((), description=RULES["doubt"])
    inferences: tuple[str, ...] = Field((), description=RULES["inferences"])
    nothing_changed: bool = Field(False, description=RULES["nothing_changed"])


@dataclass(frozen=True)
class Utterance:
    """A person's answer, with all that is needed to read it."""

    source: Source
    choice: str
    options: tuple[str, ...]
    scope: Scope
    own: frozenset[str]
    """The variables that come from the person's words and not from rules."""
    asked: str = ""
    about: str | None = None
    """The variable that was asked for."""
    audited: bool = False
    """A second reading checks what is read from it, so a value may take a step from its written figure."""

    @cached_property
    def clauses(self) -> list[Passage]:
        """Those that say more than the choice itself."""
        return [each for each in clauses(self.source) if each.text not in self.choice or self.about]

    def cite(self, words: str) -> Citation | None:
        return cite(Quote(source=self.source.id, text=words), {self.source.id: self.source})

    def fact(self, said: Said) -> Fact:
        quote = Quote(source=self.source.id, text=said.quote)
        return Fact(variable=said.variable, value=said.value, relation=said.relation, quote=quote)


def check(update: Update, reply: Utterance) -> Update:
    """Raises ValueError, in the words of each rule that is broken."""
    broken: dict[str, list[str]] = {}
    for rule, fault in faults(update, reply):
        broken.setdefault(rule, []).append(fault)
    if broken:
        raise ValueError("\n".join(f"{'; '.join(found)}. {RULES[rule]}" for rule, found in broken.items()))
    return update


def said_fault(said: Said, reply: Utterance) -> str:
    """Why these words are no evidence for this value, if they are none."""
    variable, citation = reply.scope.variables.get(said.variable), reply.cite(said.quote)
    if variable is None or citation is None:
        return f"{excerpt(said.variable)} is not a listed unknown" if citation else ""
    ledger = RecordSetLedger(audit=Audit() if reply.audited else None)
    dossier = Dossier(question="", sources=(reply.source,), exposure=Exposure(), draft=None, ledger=ledger)
    try:
        read(Packet(dossier, Draft(scope=reply.scope, author="user")), variable, reply.fact(said), citation)
    except Misread as error:
        return str(error)
    return ""


def invents_figure(statement: str, reply: Utterance) -> bool:
    return not _figures(statement) <= _figures(reply.source.text)


def repeats(statement: str, other: str) -> bool:
    ours, theirs = set(words_of(statement)), set(words_of(other))
    return 4 * len(ours & theirs) >= 3 * len(ours | theirs) and _figures(statement) == _figures(other)


def faults(update: Update, reply: Utterance) -> Iterator[tuple[str, str]]:
    """Each fault, with the name of the rule that it breaks."""
    doubts = [each.quote for part in (update.unknowns, update.covered, update.set_aside) for each in part]
    for words in [*(said.quote for said in update.said), *doubts, *update.background]:
        if reply.cite(words) is None:
            yield "quote", f"{excerpt(words)} is not in the answer"
    yield from (("said", fault) for said in update.said if (fault := said_fault(said, reply)))
    cited = [citation for words in doubts if (citation := reply.cite(words))]
    stated = [citation for said in update.said if (citation := reply.cite(said.quote))]
    for citation in (each for each in stated if any(each.start >= it.start and each.end <= it.end for it in cited)):
        yield "said", f"{excerpt(citation.text)} is part of a doubt or a condition"
    cited += [*stated, *filter(None, map(reply.cite, update.background))]
    for clause in reply.clauses:
        if not any(overlap(each, clause.span) or each.text in clause.text for each in cited):
            yield "doubt", f"{excerpt(clause.text, 200)} is not accounted for"
    yield from _unknown_faults(update, reply)
    for name in (covered.variable for covered in update.covered):
        if name not in reply.scope.variables:
            yield "covered", f"{excerpt(name)} is not a listed unknown"
        elif any(said.variable == name for said in update.said):
            yield "covered", f"{name} is both stated and in doubt"
    if not all(aside.reason.strip() for aside in update.set_aside):
        yield "set_aside", "A reason is missing"
    if update.nothing_changed == bool(update.said or update.unknowns or update.covered):
        yield "nothing_changed", f"The update changes {'something' if update.nothing_changed else 'nothing'}"


def _unknown_faults(update: Update, reply: Utterance) -> Iterator[tuple[str, str]]:
    if len(update.unknowns) > MOST_UNKNOWNS:
        yield "unknowns", f"There are {len(update.unknowns)} new unknowns"
    known = {name: variable.text for name, variable in reply.scope.variables.items()}
    for doubt in update.unknowns:
        statement = excerpt(doubt.statement)
        flaws = {
            "is not one short statement": not words_of(doubt.statement) or "?" in doubt.statement,
            "only restates the decision": repeats(doubt.statement, reply.choice),
            "has a figure that the person did not give": invents_figure(doubt.statement, reply),
            "does not say why it matters": not doubt.why.strip(),
            f"bears on none of the options ({', '.join(reply.options)})": doubt.option not in reply.options,
        }
        yield from (("unknowns", f"{statement} {fault}") for fault, found in flaws.items() if found)
        yield from (("covered", f"{statement} repeats {n}") for n, t in known.items() if repeats(doubt.statement, t))
        known[statement] = doubt.statement


def _figures(text: str) -> set[object]:
    return {found.value for found in find_values(text)}
