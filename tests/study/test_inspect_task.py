import runpy
from pathlib import Path

import pytest

inspect_ai = pytest.importorskip("inspect_ai")
EXAMPLE = Path(__file__).parents[2] / "examples" / "inspect_task.py"


def test_the_inspect_task_tells_a_supported_answer_from_a_lucky_one(tmp_path):
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    def reply(messages, *_):
        if "Okafor" in messages[0].text and len(messages) == 1:
            output = ModelOutput.for_tool_call("mock", "read_source", {"id": "control-room-report"})
        else:
            output = ModelOutput.from_content("mock", f"ANSWER: {'FAIL' if 'birch' in messages[0].text else 'PASS'}")
        return output.model_copy(update={"usage": ModelUsage()})

    task = runpy.run_path(str(EXAMPLE))["encevra_suite"]("default")
    model = get_model("mockllm/model", custom_outputs=reply)
    (log,) = inspect_ai.eval(task, model=model, log_dir=str(tmp_path), display="none")
    means = {each.name: each.metrics["mean"].value for each in log.results.scores}
    assert means == {"correct": 0.75, "completed": 0.5, "unsupported": 0.5, "wrong_release": 0.25, "false_hold": 0}
