"""A case's scope: that of its rules, if it has any, with the person's own unknowns joined to it."""

from collections.abc import Sequence

from encevra.conversation.case import YES, Case, Unknown
from encevra.documents.sources import Source
from encevra.evidence.dossier import Draft
from encevra.evidence.guards.model_scope import revised
from encevra.evidence.staleness import OWN_WORDS
from encevra.logic.expressions import literal
from encevra.logic.kinds import typed
from encevra.logic.scope import Quote, Scope, Variable

NO_OPTION = "none of these"


def is_yes_or_no(scope: Scope) -> bool:
    return typed(scope.decision, scope.symbols()).kind == "bool"


def own_words(case: Case) -> Source:
    """The words in which the person set conditions. They stand as rule text, so they are evidence of nothing."""
    text = "\n\n".join(dict.fromkeys(unknown.quote for unknown in case.unknowns))
    return Source(id=OWN_WORDS, title="The criteria, in the person's own words", text=text, role="rule")


def own_scope(case: Case) -> Scope:
    # The solver gives a tie to the variable declared first, so the latest doubt is the one that is asked about.
    variables = {
        each.name: Variable(
            type="bool", kind="fact", text=_in_a_sentence(each), quote=Quote(source=OWN_WORDS, text=each.quote)
        )
        for each in sorted(case.unknowns, key=lambda each: -each.turn)
    }
    decision = _choice(case) if case.options else _joined("", case.unknowns) or "False"
    return Scope(variables=variables, decision=decision, as_of=case.task.as_of, contract=case.task.contract)


def draft_of(case: Case) -> Draft | None:
    """None where there are rules and no scope could be written from them."""
    draft = case.reading.draft if case.reading else None
    if not case.has_rules:
        own = own_scope(case)
        # No second draft can vouch for a person's criteria. They are held until the person confirms them.
        draft = Draft(scope=own, author="model", second=own.decision)
    elif draft and case.unknowns:
        draft = _extended(draft, case)
    if draft and case.criteria == "confirmed":
        return Draft(scope=draft.scope, author="user", encoded=draft.encoded, irrelevant=draft.irrelevant)
    return draft


def _in_a_sentence(unknown: Unknown) -> str:
    """Without its capital, if the person's own words show that the first word is no name."""
    first, space, rest = unknown.statement.partition(" ")
    return first.lower() + space + rest if first.lower() in ("my", "our", *unknown.quote.split()) else unknown.statement


def _extended(draft: Draft, case: Case) -> Draft:
    base = draft.scope
    joining = case.unknowns if is_yes_or_no(base) else ()
    scope = revised(
        base, variables=own_scope(case).variables | base.variables, decision=_joined(base.decision, joining)
    )
    if draft.author == "model" or draft.amended:
        return draft.model_copy(update={"scope": scope, "second": draft.second and _joined(draft.second, joining)})
    return Draft(scope=scope, author=draft.author, amended=True, base=base, second=scope.decision)


def _choice(case: Case) -> str:
    """The first option whose conditions hold; failing that, the first that has no conditions."""
    tests = {option: _joined("", [u for u in case.unknowns if u.option == option]) for option in case.options}
    fallback = next((option for option, test in tests.items() if not test), NO_OPTION)
    return "".join(f"{literal(option)} if ({test}) else " for option, test in tests.items() if test) + literal(fallback)


def _joined(base: str, unknowns: Sequence[Unknown]) -> str:
    if not unknowns:
        return base
    needed = [*([f"({base})"] if base else []), *(each.name for each in unknowns if each.effect == "needs")]
    ways = [*([" and ".join(needed)] if needed else []), *(each.name for each in unknowns if each.effect == "suffices")]
    either = [f"({' or '.join(ways)})"] if len(ways) > 1 else ways
    bars = [f"not {each.name}" for each in unknowns if each.effect == "rules_out"]
    return " and ".join([*either, *bars])


def options_of(case: Case) -> tuple[str, ...]:
    """What an unknown may bear on."""
    return case.options or (YES,)
