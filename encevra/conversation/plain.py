"""Replies that code reads alone: yes, no, "I don't know", a listed value, a bare number or date."""

from contextlib import suppress
from datetime import date

from encevra.conversation.contract import Covered, Doubt, Effect, Reply, Said, SetAside, Update, faults, said_fault
from encevra.conversation.speech import bare_figure, compared, plain
from encevra.errors import InputError
from encevra.evidence.packet import excerpt
from encevra.files import validate


def plain_update(reply: Reply) -> Update | None:
    """None where the reply needs a model."""
    text, name = reply.source.text, reply.about
    word = plain(text)
    if name is None:
        aside = (SetAside(quote=text, reason="No fact was asked for."),) if word == "unknown" else ()
        return Update(set_aside=aside, nothing_changed=True) if word else None
    said = _said(reply, name)
    if said is None and word == "unknown":
        return Update(covered=(Covered(variable=name, quote=text),))
    if said is None and (word or bare_figure(text)):
        wanted = "yes or no" if reply.scope.variables[name].type == "bool" else "the value"
        raise InputError(f'{excerpt(text)} does not answer "{reply.asked}"; give {wanted}, or say "I don\'t know"')
    if said and (fault := said_fault(said, reply)):
        raise InputError(f"{fault}; write a number as 1250.50 and a date as 2026-03-01")
    return Update(said=(said,)) if said else None


def stated_condition(reply: Reply, effect: Effect, option: str | None) -> Update:
    """The update for a condition that the person has worded themselves."""
    text = reply.source.text
    options = [each for each in reply.options if (option or "").casefold() in each.casefold()]
    options = [each for each in options if each == option] or options
    if not options or (option and len(options) > 1):
        raise InputError(f"{excerpt(option or '')} does not pick out one of the options: {', '.join(reply.options)}")
    fields = {"statement": text, "quote": text, "why": "The person set it.", "option": options[0], "effect": effect}
    update = Update(unknowns=(validate(Doubt, fields, "the condition"),))
    for _, fault in faults(update, reply):
        raise InputError(fault)
    return update


def _said(reply: Reply, name: str) -> Said | None:
    text, variable = reply.source.text, reply.scope.variables[name]
    word, figure = plain(text), bare_figure(text)
    if variable.type == "enum" and word != "unknown":
        for spelling in (text.rstrip(".!"), text.rstrip(".!").replace(" ", "_")):
            with suppress(InputError):
                return Said(variable=name, value=str(variable.parse(spelling)), quote=text)
    elif variable.type == "bool":
        met = compared(variable.text, text) if figure and name in reply.own else None
        if met is not None or word in ("yes", "no"):
            return Said(variable=name, value=word == "yes" if met is None else met, quote=text)
    elif figure:
        value = str(figure.value) if isinstance(figure.value, date) else f"{figure.value:f}"
        return Said(variable=name, value=value, relation=figure.relation, quote=text)
    return None
