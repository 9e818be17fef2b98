"""The purchase example, and a scripted model that reads it correctly."""

import re

from scripted_agent import last, plausible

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

AMOUNT = {"name": "amount", "type": "number", "kind": "fact", "text": "the purchase amount"}
EXEMPT = {"name": "exempt", "type": "bool", "kind": "fact", "text": "the purchase is exempt research"}


def task(*sources, **fields):
    return Task(question=QUESTION, sources=sources, **fields)


def reader(request):
    prompt = last(request)
    decision = "amount > 10000 and not exempt" if EXEMPTION in prompt else "amount > 10000"
    if request.purpose == "scope":
        numbered = {text: int(number) for number, text in re.findall(r"^\[(\d+)\] (.*)", prompt, re.MULTILINE)}
        quoted = [(AMOUNT, THRESHOLD.text), (EXEMPT, EXEMPTION)]
        variables = [form | {"sentence": numbered[text], "quote": text} for form, text in quoted if text in numbered]
        encoded = [variable["sentence"] for variable in variables]
        irrelevant = [number for number in numbered.values() if number not in encoded]
        return {"variables": variables, "decision": decision, "encoded": encoded, "irrelevant": irrelevant}
    if request.purpose == "second_scope":
        return {"exceptions": "", "decision": decision}
    if request.purpose == "ledger":
        stated = [("amount", "12000", ORDER), ("exempt", False, GRANT)]
        return {
            "facts": [
                {"variable": name, "value": value, "quote": {"source": source.id, "text": source.text}}
                for name, value, source in stated
                if source.text in prompt and f"- {name} (" in prompt
            ]
        }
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
