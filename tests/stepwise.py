"""Scripted models that answer the small questions of the stepwise drafter and reader."""

from purchase_story import run, task
from scripted_agent import last

from encevra import Scope, Source
from encevra.agents.asker import Asker
from encevra.agents.scopes.steps import write_scope
from encevra.backbones.meter import Meter
from encevra.budgets.accountant import Accountant
from encevra.testing import Scripted
from encevra.tools.passages import Passage


def lister(conditions, *, denying=(), unrelated=(), repeating=(), listed="all", formula="A"):
    """`denying`, `unrelated` and `repeating` are words of sentences that say no, have no bearing, or add nothing."""

    def reply(request):
        system, prompt = request.messages[0]["content"], last(request)
        if system.startswith("List every condition"):
            rule = prompt.splitlines()[0].casefold()
            listed_ = [each for each in conditions if each.split()[-1].casefold() in rule]
            return "\n".join(f"- {condition}." for condition in listed_ or conditions[:1])
        if system.startswith("The rule applies"):
            return "no" if any(words in prompt.splitlines()[0] for words in denying) else "yes"
        if system.startswith("Does the further"):
            kinds = {"background": unrelated, "repeat": repeating}
            return next((kind for kind, each in kinds.items() if any(words in prompt for words in each)), "new")
        if system.startswith("Write the question"):
            return "What is the height of the wall?"
        if request.options:
            return listed if listed in request.options else request.options[0]
        return formula if request.purpose == "second_scope" else "none"

    return reply


async def draft_of(rule, reply, question="Is it allowed?"):
    asker = Asker(Meter(Scripted(reply, reading="steps"), Accountant()))
    return await write_scope(asker, question, Passage.whole(Source(id="r", role="rule", text=rule)).sentences(), None)


def own_faults(draft):
    """The scripted second draft is no reading at all."""
    return [fault for fault in draft.faults if not fault.startswith("Two readings")]


def answering(true=("paid $", "received"), false=("No payment",), unsure=(), same="no", denial="full"):
    def reply(request):
        record = last(request).partition("Statement:")[0]
        if "true" in request.options:
            if any(words in record for words in unsure):
                return {"true": 0.4, "unknown": 0.6}
            known = [word for word, cues in (("true", true), ("false", false)) if any(cue in record for cue in cues)]
            return known[0] if known else "unknown"
        if "Words:" in record:
            return "yes" if "the only" in record else "no"
        return denial if "full" in request.options else same

    return reply


async def verdict_of(scope, records, reply=None, closed=False, ledger="record-set", direct=False):
    sources = [Source(id=f"r{index}", text=text, direct=direct) for index, text in enumerate(records)]
    model = Scripted(reply or answering(), reading="steps")
    return (await run(model, task(*sources, scope=scope, closed=closed), study=False, ledger=ledger)).verdict


def facts(decision, **variables):
    return Scope(variables={name: {"kind": "fact"} | each for name, each in variables.items()}, decision=decision)
