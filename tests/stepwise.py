"""Scripted models that answer the small questions of the stepwise drafter and reader."""

from purchase_story import run, task
from scripted_agent import last

from encevra import Scope, Source
from encevra.agents.drivers import SOLVER
from encevra.prompts import prompt_texts
from encevra.testing import Scripted

BOUNDS = {"at least [": ">=", "by [": "<=", "under [": "<", "above [": ">", "after [": ">", "than [": ">"}


def prompt_of(request):
    """The name of the prompt that a request was made from."""
    return next(
        name.removeprefix("steps/")
        for name, text in prompt_texts().items()
        if name.startswith("steps/") and text.splitlines()[1] == request.messages[0]["content"]
    )


def answering(true=("paid $", "received"), false=("No payment",), unsure=(), **given):
    """Reads a record by its cue words. `given` has the reply, or a function of the last message, by prompt."""

    def reply(request):
        name, text = prompt_of(request), last(request)
        if name in given:
            return given[name](text) if callable(given[name]) else given[name]
        if name in ("truth", "agrees"):
            record = text.partition("Statement:")[0]
            yes, no, silent = request.options
            if "was written" in text:
                return silent
            if any(words in record for words in unsure):
                return {yes: 0.4, silent: 0.6}
            known = (word for word, cues in ((yes, true), (no, false)) if any(cue in record for cue in cues))
            return next(known, silent)
        if name == "says":
            record, asked = text.rsplit("\n", 1)
            cue = "the only" if "only" in asked else "bounced" if "reversed" in asked else "No "
            return "yes" if cue in record else "no"
        if name == "bound":
            return f"x {next((each for words, each in BOUNDS.items() if words in text), '==')} "
        if name == "measure":
            return "the date; date" if "May" in text.partition("[")[2].partition("]")[0] else "the amount; USD"
        usual = {"same": "no", "conditions": "- none", "detail": "no", "figure": "none"}
        return usual.get(name) or request.options[0]

    return reply


async def verdict_of(scope, records, reply=None, closed=False, ledger="record-set", direct=False):
    sources = [Source(id=f"r{index}", text=text, direct=direct) for index, text in enumerate(records)]
    model = Scripted(reply or answering(), reading="steps")
    return (await run(model, task(*sources, scope=scope, closed=closed), driver=SOLVER, ledger=ledger)).verdict


def facts(decision, **variables):
    return Scope(variables={name: {"kind": "fact"} | each for name, each in variables.items()}, decision=decision)
