import pytest
from purchase_story import GRANT, ORDER, POLICY, QUESTION, reader
from pydantic_ai import Agent, ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel

import encevra
from encevra.testing import Scripted


async def call(toolset, **arguments):
    """What an agent is told when it calls the tool, and the tool as it was offered."""
    seen = []

    async def caller(messages, info):
        seen[:] = messages[-1].parts[-1], *info.function_tools
        return ModelResponse([ToolCallPart("check_evidence", arguments) if len(messages) == 1 else TextPart("Done.")])

    await Agent(FunctionModel(caller), toolsets=[toolset]).run("Place the order.")
    return seen


async def test_an_agent_learns_what_is_missing_and_then_sees_new_records(tmp_path):
    backbone = Scripted(reader)
    toolset = encevra.verdict_toolset(QUESTION, rules=POLICY, records=tmp_path, model=backbone)
    (tmp_path / "order.txt").write_text(ORDER.text)
    told, tool = await call(toolset)
    assert (told.content.sufficient, told.content.verdict) == (False, "HOLD")
    assert "exempt research" in told.content.next_question
    assert QUESTION in tool.description and not tool.parameters_json_schema["properties"]

    sent = len(backbone.requests)
    assert (await call(toolset))[0].content == told.content
    assert len(backbone.requests) == sent

    (tmp_path / "grant.txt").write_text(GRANT.text)
    told, _ = await call(toolset)
    assert (told.content.sufficient, told.content.verdict) == (True, "PASS")
    assert GRANT.text in told.model_response_str()


async def test_the_calling_model_picks_a_packet_and_can_name_no_file(tmp_path):
    (private := tmp_path / "private.txt").write_text("A private note.")
    backbone = Scripted(reader)
    toolset = encevra.verdict_toolset(QUESTION, rules=POLICY, packets={"114": [ORDER, GRANT]}, model=backbone)
    for arguments in ({"packet": str(private)}, {"packet": "114", "records": str(private)}):
        assert (await call(toolset, **arguments))[0].outcome == "retried"
    assert not backbone.requests
    assert (await call(toolset, packet="114"))[0].content.verdict == "PASS"


@pytest.mark.parametrize("options", [{"rules": "gone.txt"}, {"condition": "FULL"}, {"records": ORDER, "packets": {}}])
def test_bad_options_are_refused_before_any_agent_runs(options):
    with pytest.raises(encevra.InputError):
        encevra.verdict_toolset(QUESTION, **{"rules": POLICY} | options)
