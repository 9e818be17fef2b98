"""Valid, dull replies to every call of an episode, for tests of the machinery."""

import re

from encevra.testing import ToolCall

UNKNOWN = {"reason": "A fact is missing.", "verdict": "unknown"}


def last(request):
    return request.messages[-1]["content"]


def plausible(request):
    if request.options:
        return request.options[-1]
    if request.tools:
        return ToolCall("answer", UNKNOWN)
    if request.purpose == "scope" and request.schema:
        rules = re.findall(r'kind="(?:rule|catalog)"[^>]*>\n(.*)', request.text)
        met = {"type": "event", "text": "the rule is met", "quote": rules[0] if rules else ""}
        return {"variables": {"met": met}, "decision": "met"}
    if not request.schema:
        return "A" if request.purpose == "second_scope" else "none"
    return {
        "audit": {"faults": []},
        "sections": {"sections": [1]},
        "checklist": {"prerequisites": [{"question": "Is the rule met?", "answer": "unknown"}]},
        "contrast": {"pairs": [{"yes": {"met": True}, "no": {"met": False}, "source": "nowhere"}]},
        "ledger": {},
    }.get(request.purpose, UNKNOWN)
