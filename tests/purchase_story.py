"""The purchase example, and a scripted model that reads it correctly."""

from scripted_agent import plausible

from encevra.agents.conditions import CONDITIONS
from encevra.agents.run import run_episode
from encevra.backbones.meter import Meter
from encevra.budgets.accountant import Accountant
from encevra.documents.sources import Source
from encevra.evidence.transcript import Task

QUESTION = "Does order 114 need a review?"
THRESHOLD = Source(id="policy", role="rule", text="A purchase of more than 10,000 units needs a review.")
EXEMPTION = "A purchase needs no review if it is exempt research."
POLICY = THRESHOLD.model_copy(update={"text": f"{THRESHOLD.text} {EXEMPTION}"})
SUPPLEMENT = Source(id="supplement", title="Research supplement", role="catalog", text=EXEMPTION)
ORDER = Source(id="order", text="Order 114 comes to 12,000 units.")
GRANT = Source(id="grant", text="The grants office finds that order 114 is not exempt research.")

AMOUNT = {"type": "number", "text": "the purchase amount", "quote": THRESHOLD.text}
EXEMPT = {"type": "bool", "text": "the purchase is exempt research", "quote": EXEMPTION}


def task(*sources, **fields):
    return Task(question=QUESTION, sources=sources, **fields)


def reader(request):
    prompt = request.text
    if request.purpose in ("scope", "ledger") and request.schema:
        drafting = request.purpose == "scope"
        forms = {"amount": AMOUNT, "exempt": EXEMPT}
        variables = {name: form for name, form in forms.items() if drafting and form["quote"] in prompt}
        decision = "amount > 10000 and not exempt" if "exempt" in variables else "amount > 10000"
        facts = [
            {"variable": name, "value": value, "quote": source.text}
            for name, value, source in [("amount", "12000", ORDER), ("exempt", False, GRANT)]
            if source.text in prompt and (name in variables or f"\n{name} (" in prompt)
        ]
        scope = {"variables": variables, "decision": decision} if drafting else {}
        return scope | ({"facts": facts} if "facts" in request.schema.model_fields else {})
    if request.purpose == "contrast":
        return {"pairs": [{"yes": {"exempt": False}, "no": {"exempt": True}, "source": "policy"}]}
    return plausible(request)


def overriding(**replies):
    """The correct reader, except for the purposes named."""

    def reply(request):
        given = replies.get(request.purpose, reader)
        return given(request) if callable(given) else given

    return reply


async def run(backbone, task, probes="B0", tokens=30_000, journal=None, episode="", repeat=0, **options):
    meter = Meter(backbone, Accountant(tokens), journal, episode, repeat)
    return await run_episode(task, CONDITIONS[probes] if isinstance(probes, str) else probes, meter, **options)
