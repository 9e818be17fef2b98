"""The office move, and a scripted model that reads it correctly."""

from purchase_story import reader
from scripted_agent import last

from encevra.api.case import new_case
from encevra.testing import Scripted

DESCRIPTION = "Should we move the office? I want proof of the savings and of keeping key engineers."
CLIENT = "The savings are confirmed, but our large client might leave."
SIGNED = "The large client has signed for five years."


def doubt(statement, quote, effect="needs", option="yes"):
    return {"statement": statement, "quote": quote, "why": "It could tip it.", "option": option, "effect": effect}


SAVINGS = doubt("The savings are real", "proof of the savings")
ENGINEERS = doubt("Key engineers stay", "keeping key engineers")
LEAVING = doubt("The large client leaves", "our large client might leave", "rules_out")
CONFIRMED = {"variable": "u1_savings_real", "value": True, "quote": "The savings are confirmed"}
UPDATES = {
    DESCRIPTION: {"unknowns": [SAVINGS, ENGINEERS]},
    CLIENT: {"said": [CONFIRMED], "unknowns": [LEAVING], "inferences": ["The engineers will stay."]},
}


def model(updates=None):
    """A list of updates is given one by one. Documents are read as in the purchase story."""

    def reply(request):
        if request.purpose == "update":
            prompt = request.messages[1]["content"]
            update = next(update for text, update in (UPDATES | (updates or {})).items() if text in prompt)
            return update.pop(0) if isinstance(update, list) else update
        if request.purpose == "options":
            return "none"
        if SIGNED in last(request) and request.purpose == "ledger":
            quote = {"source": "letter", "text": SIGNED}
            return {"facts": [{"variable": "u3_large_client_leaves", "value": False, "quote": quote}]}
        return reader(request)

    return Scripted(reply)


def office(folder, updates=None):
    return new_case(folder, DESCRIPTION, model=model(updates))
