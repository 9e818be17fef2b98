"""Replies that code reads alone: yes, no, "I don't know", a listed value, a bare number or date."""

from contextlib import suppress
from datetime import date

from encevra.conversation.contract import Covered, Doubt, Effect, Said, SetAside, Update, Utterance, faults, said_fault
from encevra.conversation.speech import bare_figure, plain
from encevra.documents.figures import find_values
from encevra.errors import InputError
from encevra.evidence.packet import excerpt
from encevra.files import validate
from encevra.logic.values import iso_datetime


def plain_update(reply: Utterance) -> Update | None:
    """None where the reply needs a model."""
    text, name = reply.source.text, reply.about
    word = plain(text)
    if name is None:
        aside = (SetAside(quote=text, reason="No fact was asked for."),) if word == "unknown" else ()
        return Update(set_aside=aside, background=(text,), nothing_changed=True) if word else None
    said = _said(reply, name)
    if said is None and word == "unknown":
        return Update(covered=(Covered(variable=name, quote=text),))
    # A figure may answer a person's own condition, such as a rent under some limit, but only a model can tell.
    comparable = name in reply.own and find_values(reply.scope.variables[name].text)
    if said is None and (word or (bare_figure(text) and not comparable)):
        wanted = "yes or no" if reply.scope.variables[name].type == "bool" else "the value"
        raise InputError(f'{excerpt(text)} does not answer "{reply.asked}"; give {wanted}, or say "I don\'t know"')
    if said and (fault := said_fault(said, reply)):
        raise InputError(f"{fault}; write a number as 1250.50 and a date as 2026-03-01")
    return Update(said=(said,)) if said else None


def stated_condition(reply: Utterance, effect: Effect, option: str | None) -> Update:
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


def _said(reply: Utterance, name: str) -> Said | None:
    text, variable = reply.source.text, reply.scope.variables[name]
    word, figure = plain(text), bare_figure(text, variable.unit)
    if variable.type == "enum" and word != "unknown":
        for spelling in (text.rstrip(".!"), text.rstrip(".!").replace(" ", "_")):
            with suppress(InputError):
                return Said(variable=name, value=str(variable.parse(spelling)), quote=text)
    elif variable.type == "bool":
        return Said(variable=name, value=word == "yes", quote=text) if word in ("yes", "no") else None
    elif (variable.type == "datetime" and iso_datetime(text)) or (variable.type == "text" and word is None):
        return Said(variable=name, value=text, quote=text)
    elif figure:
        value = str(figure.value) if isinstance(figure.value, date) else f"{figure.value:f}"
        return Said(variable=name, value=value, quote=text)
    return None
