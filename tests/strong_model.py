"""A scripted strong model, whose replies are given by purpose. It tests mechanics, and measures no quality."""

from encevra import Source, decide
from encevra.testing import Scripted

CLEAN = {"faults": []}


def scripted_model(**given):
    """A list is given in turn, and its last reply from then on. Unless told otherwise, the audit finds nothing."""
    replies = {
        name: list(each) if isinstance(each, list) else [each] for name, each in ({"audit": CLEAN} | given).items()
    }

    def reply(request):
        queue = replies[request.purpose]
        value = queue.pop(0) if len(queue) > 1 else queue[0]
        return value(request) if callable(value) else value

    return Scripted(reply)


def decided(model, rules, *records, question="Is it so?", **options):
    sources = [each if isinstance(each, Source) else Source(id=f"r{n}", text=each) for n, each in enumerate(records, 1)]
    return decide(
        question, rules=[Source(id="rule", text=rules)] if rules else [], records=sources, model=model, **options
    )


def purposes(model):
    return [request.purpose for request in model.requests]


def fact(variable, value, quote, **more):
    return {"variable": variable, "value": value, "quote": quote} | more


def event(variable, quote, status="satisfies", **more):
    return {"variable": variable, "status": status, "quote": quote} | more
