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
        sentences = re.findall(r"^\[(\d+)\] (.*)", last(request), re.MULTILINE)
        variable = {"name": "met", "type": "bool", "kind": "requirement", "text": "the rule is met"}
        return {
            "variables": [variable | {"sentence": 1, "quote": sentences[0][1]}],
            "decision": "met",
            "encoded": [int(number) for number, _ in sentences],
        }
    if request.purpose == "second_reading":
        return {
            "judgements": [{"reason": "It does.", "holds": True}] * len(re.findall(r"^\d+\. ", last(request), re.M))
        }
    if not request.schema:
        return "A" if request.purpose == "second_scope" else "none"
    return {
        "second_scope": {"exceptions": "None.", "decision": "met"},
        "checklist": {"prerequisites": [{"question": "Is the rule met?", "answer": "unknown"}]},
        "contrast": {"pairs": [{"yes": {"met": True}, "no": {"met": False}, "source": "nowhere"}]},
        "ledger": {},
    }.get(request.purpose, UNKNOWN)
