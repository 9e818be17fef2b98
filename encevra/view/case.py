"""A case, and its turns taken in the page."""

from dataclasses import replace

from encevra.api.case import CaseFile, open_case
from encevra.errors import InputError
from encevra.report.case import case_page
from encevra.store.decisions import load_transcript
from encevra.view.visit import Visit


def show(visit: Visit) -> str:
    return case_page(_file(visit).show(), load_transcript(visit.path).dossier, visit=visit)


def change(visit: Visit) -> str:
    form = visit.form
    if not form.get("turns", "").isdecimal():
        raise InputError("the form does not say which turn it answers")
    # An answer belongs to the question that the page showed, whatever has happened to the case since.
    case, text = replace(_file(visit), seen=int(form["turns"][:9])), form.get("text", "")
    match form.get("action"):
        case "answer":
            case.answer(form.get("reply") or text)
        case "correct":
            case.answer(text, form.get("about", ""))
        case "add":
            case.add_condition(text, "rules_out" if form.get("effect") == "rules_out" else "needs", form.get("option"))
        case "drop":
            case.drop(form.get("about", ""))
        case "confirm":
            case.confirm()
        case _:
            raise InputError("the form names no action of a case")
    return visit.site.address(visit.path)


def _file(visit: Visit) -> CaseFile:
    return open_case(visit.path, model=visit.site.model, api_base=visit.site.api_base)
