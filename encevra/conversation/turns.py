"""Every way in which a case changes, as a pure function from one case to the next."""

from datetime import UTC, datetime
from itertools import count
from typing import Any, Literal

from encevra.conversation.case import Action, Case, Turn, Unknown
from encevra.conversation.changes import changes
from encevra.conversation.contract import Update, Utterance, check
from encevra.conversation.criteria import draft_of, is_yes_or_no, options_of
from encevra.conversation.standing import position
from encevra.documents.sources import Source
from encevra.errors import InputError
from encevra.evidence.dossier import Attestation, Dossier
from encevra.evidence.events import words_of
from encevra.evidence.guards.model_scope import revised
from encevra.evidence.ledgers import RecordSetLedger
from encevra.evidence.packet import excerpt
from encevra.logic.expressions import substitute
from encevra.logic.labels import ask
from encevra.logic.scope import Scope, Value, Variable
from encevra.logic.solver import check as solve
from encevra.logic.values import naming

ANSWER_CHARACTERS = 4_000


def recorded(before: Case | None, after: Case, action: Action, **fields: Any) -> Case:
    """The changed case, with the turn in its history."""
    now = position(after)
    found = changes(position(before) if before else None, now)
    number = len(after.turns) + 1
    turn = Turn(number=number, at=_now(), action=action, changes=found, verdict=now.verdict.verdict, **fields)
    return after.but(turns=(*after.turns, turn))


def scope_of(case: Case) -> Scope:
    if (draft := draft_of(case)) is None:
        raise InputError(f"the case has no conditions to speak of. {position(case).verdict.answer}")
    return draft.scope


def named(case: Case, given: str) -> str:
    """A variable, by its name or by words that only its name or text holds."""
    variables, words = scope_of(case).variables, given.strip().casefold()
    if given in variables:
        return given
    found = [name for name in variables if name.casefold().startswith(f"{words}_")]
    found = found or [name for name, each in variables.items() if words in f"{name}\n{each.text}".casefold()]
    if len(found) != 1 or not words:
        problem = "fits several conditions" if found else "is not a condition of this case"
        raise InputError(f"{excerpt(given)} {problem}; choose from {', '.join(found or variables) or 'none'}")
    return found[0]


def spoken(text: str, name: str, title: str = "") -> Source:
    if not any(map(str.isalnum, text)):
        raise InputError("the text is empty")
    if len(text) > ANSWER_CHARACTERS:
        raise InputError(f"the text is longer than {ANSWER_CHARACTERS:,} characters; add it as a record")
    # A terminal in another encoding hands over surrogates, which cannot be stored.
    return Source(id=name, title=title, text=text.encode(errors="replace").decode().strip(), direct=True)


def reply_to(case: Case, text: str, about: str | None = None, asked: str = "") -> Utterance:
    scope = scope_of(case)
    asked = asked or (ask(scope, about) if about else "")
    # No file's id holds a space, so this one cannot clash with a document's.
    source = spoken(text, f"answer {len(case.turns) + 1}", asked)
    own = frozenset(each.name for each in case.unknowns)
    return Utterance(source, case.task.question, options_of(case), scope, own, asked, about)


def applied(case: Case, update: Update, reply: Utterance) -> Case:
    """The only way from an update into a case. It is checked here, whoever wrote it."""
    check(update, reply)
    doubted, stated = {each.variable for each in update.covered}, {each.variable for each in update.said}
    # What the person now doubts no longer stands on their earlier word.
    facts = [fact for fact in case.facts if fact.variable not in doubted]
    unknowns, turn = list(case.unknowns), len(case.turns) + 1
    for doubt in update.unknowns:
        name = _name(doubt.statement, {*reply.scope.variables, *(each.name for each in unknowns)})
        statement = " ".join(doubt.statement.split()).rstrip(".")
        unknowns.append(Unknown(**dict(doubt) | {"statement": statement}, name=name, turn=turn))
    declined = [*case.declined, *([reply.about] if reply.about in doubted else [])]
    return case.but(
        answers=(*case.answers, *([reply.source] if update.said else [])),
        facts=(*facts, *map(reply.fact, update.said)),
        unknowns=tuple(unknowns),
        audited=case.audited or (reply.audited and bool(update.said)),
        declined=tuple(name for name in dict.fromkeys(declined) if name not in stated),
        criteria="unconfirmed" if update.unknowns else case.criteria,
    )


def forgetting(case: Case, name: str) -> Case:
    """Without anything that a person has said of this variable. The history keeps it."""
    return _renamed(case, {other: other for other in scope_of(case).variables if other != name})


def dropped(case: Case, name: str) -> Case:
    kept = tuple(each for each in case.unknowns if each.name != name)
    if kept == case.unknowns:
        raise InputError(f"{name} comes from the rules, so it cannot be dropped; waive it, or add an edited scope")
    return forgetting(case, name).but(unknowns=kept, lookup=_without(case.lookup, {name}), criteria="unconfirmed")


def confirmed(case: Case) -> Case:
    if not scope_of(case).variables:
        raise InputError("there are no criteria to confirm yet; say what the decision depends on")
    return case.but(criteria="confirmed")


def attested(case: Case, name: str, value: object, by: str, action: Literal["attest", "waive"]) -> Case:
    if not by.strip():
        raise InputError(f"say who it is that wants to {action} this")
    with naming(name):
        typed = scope_of(case).variables[name].parse(_waiving(case, name) if value is None else value)
    attestation = Attestation(variable=name, value=typed, action=action, by=by.strip(), at=_now())
    return case.but(attestations=(*case.attestations, attestation))


def reread(before: Case, after: Case, reading: Dossier) -> Case:
    """Take in a new reading of the rules. A person's word carries over only to a condition that means the same."""
    old, base = before.reading.draft if before.reading else None, reading.draft.scope if reading.draft else None
    if old and not base:
        raise InputError(f"the case is unchanged, because no scope could be written. {' '.join(reading.holds)}")
    # A saved scope that was edited and added again holds the person's own unknowns too.
    taken = {each.name for each in after.unknowns if base and each.name in base.variables}
    unknowns = tuple(each for each in after.unknowns if each.name not in taken)
    after = after.but(reading=reading, unknowns=unknowns, lookup=_without(after.lookup, taken))
    if (was := draft_of(before)) and base:
        now = {_meaning(variable): name for name, variable in scope_of(after).variables.items()}
        after = _renamed(after, {n: now[_meaning(v)] for n, v in was.scope.variables.items() if _meaning(v) in now})
    added = {source.role for source in after.task.sources if source not in before.task.sources}
    if old and old.scope == base and added <= {"record"}:
        return after
    # A supplied scope is not written again from the rules, so only a person can say that it still holds.
    outdated = "rule" in added and before.task.scope is not None and before.task.scope == after.task.scope
    outdated |= before.criteria == "unconfirmed" and before.task.scope == after.task.scope
    return after.but(criteria="unconfirmed" if unknowns or outdated else "as_read")


def _waiving(case: Case, name: str) -> Value:
    """The value with which a condition no longer stands in the way of yes, or of its option."""
    scope = scope_of(case)
    effect = next((each.effect for each in case.unknowns if each.name == name), None)
    if effect in ("needs", "rules_out"):
        return effect == "needs"
    if effect is None and scope.variables[name].type == "bool" and is_yes_or_no(scope):
        given = {value: substitute(scope.decision, {name: value}) for value in (True, False)}
        harmless = [
            value
            for value in given
            if solve(revised(scope, decision=f"({given[value]}) or not ({given[not value]})"), {}).decision is True
        ]
        if len(harmless) == 1:
            return harmless[0]
    raise InputError("it is not clear what value a waiver gives it; name the value")


def _renamed(case: Case, names: dict[str, str]) -> Case:
    def kept(entries: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(e.model_copy(update={"variable": names[e.variable]}) for e in entries if e.variable in names)

    declined = tuple(names[name] for name in case.declined if name in names)
    return case.but(facts=kept(case.facts), attestations=kept(case.attestations), declined=declined)


def _without(lookup: Dossier | None, names: set[str]) -> Dossier | None:
    if lookup is None or not isinstance(lookup.ledger, RecordSetLedger):
        return lookup
    return lookup.model_copy(update={"ledger": lookup.ledger.without(names)})


def _meaning(variable: Variable) -> str:
    return variable.model_dump_json(
        include={"type", "text", "unit", "values", "equals", "test", "period", "parties", "total"}
    )


def _name(statement: str, taken: set[str]) -> str:
    words = [word[:12] for word in words_of(statement) if len(word) > 3 and word.isascii() and word.isalpha()][:3]
    number = next(n for n in count(1) if not any(name.startswith(f"u{n}_") for name in taken))
    return f"u{number}_{'_'.join(words) or 'condition'}"


def _now() -> datetime:
    return datetime.now(UTC).astimezone().replace(microsecond=0)
