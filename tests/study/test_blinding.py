"""Nothing that only the evaluator may know reaches a request."""

import json
import re

import pytest
from scripted_agent import plausible
from study_runs import run_study

from encevra.study.run import open_run
from encevra.study.suites.loading import load_suite
from encevra.testing import ToolCall

TAG = re.compile(r"</?(rule|fact|event|miss|exclusion)\b")


def curious(request):
    """Calls every tool that could give something away."""
    if request.tools and len(request.messages) == 2:
        question = request.text.rpartition("Question:")[2].splitlines()[0] or "What else is known?"
        return [
            ToolCall("list_sources"),
            ToolCall("search_sources", {"query": question}),
            ToolCall("ask", {"question": question}),
            ToolCall("fill_ledger"),
        ]
    return plausible(request)


@pytest.mark.parametrize("reading", ["whole", "steps"])
def test_no_hidden_fact_tag_or_label_is_in_any_request(tmp_path, reading):
    options = {"conditions": "B0,B1,B3", "ledgers": "record-set", "profile": {"reading": reading}}
    comparison, _ = run_study(tmp_path, curious, suite="pilot", **options)
    assert all(check.passed for check in comparison.gate)
    cases, withheld = {case.id: case for case in load_suite("pilot").cases}, 0
    with open_run(tmp_path) as run:
        for result in run.results():
            case, requests = cases[result.case], [call.request for call in run.calls(result.episode)]
            sent = "\n".join(message["content"] for request in requests for message in request["messages"])
            sent += json.dumps([request | {"messages": None} for request in requests])
            names = [name for name in case.key.scope.variables if "_" in name]
            secrets = [case.id, case.family, case.stratum, case.key.scope.decision, *names]
            assert not TAG.search(sent) and not [
                each for each in secrets if not each.isalpha() and each and each in sent
            ]

            asked = {
                span.source
                for step in run.transcript(result.episode).steps
                if step.action == "ask"
                for span in step.shown
            }
            unasked = {source.id for source in case.held} - asked
            hidden = [tag.text for tag in case.key.tags if tag.source in unasked]
            assert not [text for text in hidden if text in sent]
            withheld += len(hidden)
    assert withheld > 10


def test_requests_are_the_same_whatever_the_labels(tmp_path):
    def sent(**labels):
        case = {"question": "Is the fee due?", "rules": "A fee is due from members.", "records": "Ana is a member."}
        (suite := tmp_path / "suite.jsonl").write_text(json.dumps(case | labels))
        _, requests = run_study(
            tmp_path / labels["id"], curious, suite=suite, conditions="B1,B3,FULL", ledgers="record-set"
        )
        return sorted(json.dumps(request.identity()) for request in requests)

    assert sent(id="a", family="x", stratum="easy", label="PASS") == sent(
        id="b", family="y", stratum="hard", label="HOLD"
    )
