"""Short ways to build a dossier and its ledger."""

from encevra.documents.sources import Exposure, Mark, Source, Span
from encevra.evidence.dossier import Dossier, Draft
from encevra.evidence.ledgers import Event, Exclusion, Fact, RecordSetLedger, Stated
from encevra.evidence.resolver import resolve
from encevra.logic.scope import Quote, Scope

POLICY = Source(
    id="policy",
    role="rule",
    text="# Purchasing\nPurchases above USD 10,000 need a review. "
    "No review is needed when the purchase is research equipment and the dean has signed an authorization.",
)
PURCHASE = {
    "variables": {
        "amount": {"type": "number", "unit": "USD", "text": "the amount", "quote": "above USD 10,000"},
        "eligible": {
            "type": "bool",
            "kind": "fact",
            "text": "the purchase is research equipment",
            "quote": "the purchase is research equipment",
        },
        "authorized": {"type": "bool", "text": "the dean has signed", "quote": "the dean has signed an authorization"},
    },
    "decision": "amount > 10000 and not (eligible and authorized)",
}


def record(name, text, **fields):
    return Source(id=name, text=text, **fields)


def table(name, *rows):
    offsets = [sum(len(row) + 1 for row in rows[:index]) for index in range(len(rows))]
    marks = [Mark(offset=offset, label=f"row {number}") for number, offset in enumerate(offsets, 2)]
    return Source(id=name, text="\n".join(rows), marks=marks)


def quote(source, text=None):
    return Quote(source=source.id, text=source.text if text is None else text)


def stated(value, source, text=None, relation="=="):
    return Stated(value=value, quote=quote(source, text), relation=relation)


def fact(variable, value, source, text=None, **fields):
    return Fact(variable=variable, value=value, quote=quote(source, text), **fields)


def event(variable, *sources, status="satisfies", text=None, **fields):
    return Event(variable=variable, status=status, quotes=[quote(source, text) for source in sources], **fields)


def exclusion(variable, source, text=None, **fields):
    covering = {"covers_what": True, "covers_speaker": True, "covers_period": True, "confirmed": True}
    return Exclusion(variable=variable, quote=quote(source, text), what="any", speaker="the clerk", **covering | fields)


def dossier(scope, sources, *entries, draft=None, **fields):
    """Every source is shown whole, and the scope is a user's, unless the fields say otherwise."""
    kinds = {"facts": Fact, "events": Event, "exclusions": Exclusion}
    defaults = {
        "question": "Is the rule met?",
        "exposure": Exposure(shown=[whole(source) for source in sources]),
        "ledger": RecordSetLedger(**{key: [e for e in entries if isinstance(e, kind)] for key, kind in kinds.items()}),
    }
    scoped = Draft(scope=Scope.model_validate(scope), **{"author": "user"} | (draft or {}))
    return Dossier(sources=sources, draft=scoped, **defaults | fields)


def whole(source):
    return Span(source=source.id, start=0, end=len(source.text))


def decide(*arguments, **fields):
    return resolve(dossier(*arguments, **fields))


def standing(verdict, name):
    return next(each for each in verdict.standings if each.variable == name)
