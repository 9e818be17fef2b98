"""Two drafts of a decision in the making, and how a rule's main provision starts them."""

import re
from dataclasses import dataclass, field

from encevra.agents.asker import Asker
from encevra.agents.scopes import second, structure
from encevra.agents.scopes.clauses import Link
from encevra.agents.scopes.effects import signs
from encevra.agents.scopes.listing import list_conditions
from encevra.agents.scopes.novelty import novel
from encevra.agents.scopes.provisions import Provision, Slot, limits, said, text_of
from encevra.agents.scopes.structure import Term, join, negate
from encevra.agents.scopes.variables import encode
from encevra.agents.words import NEGATION, REFUSAL, stems, thresholds
from encevra.documents.figures import find_values
from encevra.evidence.dossier import Caveat
from encevra.logic.expressions import literals
from encevra.logic.scope import Variable

SURE_OF_OUTCOME = 0.8
OBLIGES = re.compile(
    r"\b(?:must|shall(?! be (?:entitled|eligible|allowed|permitted))|(?<!that )only|needs?"
    r"|require[ds]?|ha(?:ve|s) to)\b(?! not?\b)|\b(?:can|may) \w+ (?:no \w+ than|at most)\b",
    re.IGNORECASE,
)

_ANY = re.compile(r"\b(?:any|one|either)(?: or more)? of\b|\beither:|\beither is\b", re.IGNORECASE)
_ALL = re.compile(r"\b(?:all|both|each) (?:(?:\w+ )?of|the following|\w+ are)\b|\bboth \w+s\b|\bmust:", re.IGNORECASE)
_TURNS = re.compile(
    r"\b(?:cost|affect|prevent|stop|bar|ban|disqualif|lose|forfeit|against|exempt|exclu|excus|waive|avoid|free of"
    r"|refus|reject|void|inelig|prohibit)",
    re.IGNORECASE,
)
_COUNTS = re.compile(r"\b(?:any|least) (?:two|three|four|[2-9]) (?:out )?of (?:the|these)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Lettered:
    """A provision's conditions, each under a letter."""

    letters: dict[Slot, str]
    meanings: dict[str, str]
    listed: Link
    """What joins the items of a list that has no connective."""

    def applies(self, slots: list[Slot]) -> str:
        return structure.applies(terms(slots, self.letters), self.listed)

    def expand(self, formula: str) -> str:
        return re.sub(r"\b[A-Z]\b", lambda letter: f"({self.meanings[letter[0]]})", formula)


@dataclass
class Writer:
    asker: Asker
    question: str
    known: str
    """The text of the provisions taken in so far."""
    variables: dict[str, Variable] = field(default_factory=dict)
    first: str = ""
    second: str = ""
    grants: bool = True
    """Whether the last provision gives a yes to some cases, rather than withholding it from the rest."""
    encoded: list[Provision] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    caveats: list[Caveat] = field(default_factory=list)

    async def begin(self, provision: Provision) -> None:
        lacking = await list_conditions(self.asker, self.question, provision, "")
        if not any(slot.statements for slot in provision) and self.announces(said(provision)):
            return
        self.lacks(lacking)
        lettered = await self.take_in(provision)
        if not lettered.letters:
            return
        levels, words = structure.split(terms(provision, lettered.letters)), proper(provision)
        means_yes, obliges = await self.outcome(provision), self.obliges(words)
        applies = lettered.applies(provision)
        if means_yes and obliges and len(levels) > 1 and not re.search(r"\b(?:only|if|when|where)\b", words, re.I):
            # "X must do Y unless Z" is met by Y, and also by Z.
            duty, excuse = (structure.within(level, lettered.listed) for level in levels[:2])
            applies = join("or", [duty, excuse]) if duty else applies
        first = applies if means_yes else negate(applies)
        self.first, self.second = map(lettered.expand, (first, await self.reread(provision, lettered, first)))
        self.grants = means_yes and not obliges

    async def take_in(self, provision: Provision, computed: frozenset[object] = frozenset()) -> Lettered:
        """Declare the variables of a provision whose conditions are listed."""
        letters = second.lettered([slot for slot in provision if slot.statements])
        meanings = {
            letter: await encode(self.asker, slot, self.variables, self.question) for slot, letter in letters.items()
        }
        tests = [*meanings.values(), self.first, *(variable.test for variable in self.variables.values())]
        used = computed | {value for test in tests if test for value in literals(test)}
        # A small model cannot be left to compare a figure for itself.
        for slot in provision:
            written = {found.value for found in find_values(slot.clause.body)}
            if (limits(slot) | (thresholds(" ".join(slot.statements)) & written)) - used:
                self.faults.append(f'The limit in "{slot.clause.words}" is not computed.')
        if counted := _COUNTS.search(text_of(provision)):
            self.faults.append(f'This model cannot draft "{counted[0]}".')
        self.encoded.append(provision)
        self.known += f" {text_of(provision)}"
        return Lettered(letters, meanings, await _listed(self.asker, provision))

    async def reread(self, provision: Provision, lettered: Lettered, first: str) -> str:
        """The second draft of a provision. If the two have a condition pull opposite ways, no facts make them safe."""
        asked = provision[0].sentence.text.endswith("?")
        text = text_of(provision) if asked else said(provision)
        other = await second.formula(self.asker, self.question, text, lettered.letters, first)
        if signs(other) != signs(first):
            self.faults.append(f'Two readings of "{said(provision)}" differ on what counts for yes.')
        return other

    async def outcome(self, provision: Provision) -> bool:
        """The answer where the provision applies and none of its exceptions does."""
        clauses = [term.clause for term in structure.split(terms(provision, {}))[0]]
        slots = [slot for slot in provision if slot.statements and any(slot.clause is clause for clause in clauses)]
        stated = [f"{slot.clause.body}." if slot.clause.negated else " ".join(slot.statements) for slot in slots]
        values = {"rule": f"{proper(provision)}.", "case": " ".join(stated) or "No exception applies."}
        chance = await self.asker.likelihood("scope", "steps/outcome", **values, question=self.question)
        if 1 - SURE_OF_OUTCOME < chance < SURE_OF_OUTCOME and _plain_outcome(provision, self.question) != (
            chance > 0.5
        ):
            self.faults.append(f'The model could not tell whether "{said(provision)}" makes the answer yes or no.')
        return chance > 0.5

    def leave_out(self, provision: Provision, words: str, *, cited_only: bool = False) -> None:
        new = novel(re.sub(r"(?<=\b\w)-", "", words), f"{self.question} {self.known}")
        if own := sorted(stem for stem in new if isinstance(stem, str) and len(stem) > 3):
            self.caveats.append(Caveat(quote=provision[0].sentence.quote, words=tuple(own), cited_only=cited_only))

    def announces(self, text: str) -> bool:
        """Whether a sentence with no condition only says that the thing asked about can be had."""
        hedged = re.search(r"\b(?:may|might|could) be (?:able|eligible|entitled)\b", text)
        return bool(hedged) and stems(self.question) <= stems(text) and not NEGATION.search(text)

    def lacks(self, clauses: list[str]) -> None:
        self.faults += [f'The model found no condition in "{words}".' for words in clauses]

    def obliges(self, words: str) -> bool:
        return bool(OBLIGES.search(words)) and not OBLIGES.search(self.question)


def terms(slots: list[Slot], letters: dict[Slot, str]) -> list[Term]:
    kept = [slot for slot in slots if not slot.absorbed]
    return [Term(slot.clause, letters.get(slot), slot.sentence.start if slot.item else None) for slot in kept]


def proper(provision: Provision) -> str:
    """The provision's words, short of its exceptions and of what it says of other cases."""
    level = structure.split([Term(slot.clause, None) for slot in provision])[0]
    shown = [term.clause for term in level if not term.clause.aside or term.clause.link in ("main", "if")]
    words = " ".join(clause.words for clause in shown if clause.words)
    return re.sub(r"^Nor (\w+) (we|you|it) ", r"\2 \1 not ", words)


def _plain_outcome(provision: Provision, question: str) -> bool | None:
    """The outcome as code reads it, where the main clause speaks in the question's own words."""
    words = " ".join(slot.clause.body for slot in provision if slot.clause.link == "main")
    shared = stems(words.replace(" paid", " pay")) & stems(question.replace(" paid", " pay"))
    if len(shared) < 2 or _TURNS.search(f"{words} {question}") or NEGATION.search(question):
        return None
    return not REFUSAL.search(words)


async def _listed(asker: Asker, provision: Provision) -> Link:
    text = text_of(provision)
    conditions = [slot for slot in provision if slot.statements]
    items = {slot.sentence for slot in conditions if slot.item}
    if len(items) < 2 and (len(conditions) < 2 or conditions[-1].clause.link != "list"):
        return "and"
    lead = " ".join(slot.clause.words for slot in provision if not slot.item) + ":" if items else text
    if _ALL.search(lead):
        return "and"
    if joined := [slot.clause.link for slot in provision if not slot.clause.body]:
        return joined[-1]
    # Any one item is enough in a list of what bars.
    if _ANY.search(lead) or (not provision[0].item and NEGATION.search(provision[0].clause.body)):
        return "or"
    chances = await asker.choose(("all", "any"), "scope", "steps/any", rule=text)
    return "or" if chances["any"] > chances["all"] else "and"
