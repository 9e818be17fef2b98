"""Inspect AI's side of overhead.py. It runs in Inspect's own environment.

Tuned, it has the collector set as Encevra sets it, no display, no live log buffer and no control socket. Both ways it
writes its log.
"""

import gc
import json
import time
from contextvars import ContextVar
from pathlib import Path

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import (
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    GenerateConfig,
    ResponseSchema,
    execute_tools,
    get_model,
)
from inspect_ai.scorer import includes
from inspect_ai.solver import solver
from inspect_ai.tool import ToolDef, ToolParams

ROLES = {"system": ChatMessageSystem, "user": ChatMessageUser, "assistant": ChatMessageAssistant}
TUNED = {"display": "none", "log_realtime": False, "ctl_server": False}
RESULT = ContextVar("what the tool returns")


def tool(function):
    async def ask(question: str):
        return RESULT.get()

    # Inspect refuses a parameter with no description.
    properties = {name: {"description": name} | each for name, each in function["parameters"]["properties"].items()}
    parameters = ToolParams(properties=properties, required=function["parameters"].get("required", []))
    return ToolDef(ask, function["name"], function["description"], parameters).as_tool()


def prepare(call):
    """A call's tools and settings are made once for all cases, as a task's author would have them."""
    key = json.dumps([call.get("tools"), call.get("response_format"), call["max_tokens"]])
    if key not in prepared:
        schema = call.get("response_format", {}).get("json_schema")
        schema = schema and ResponseSchema(name=schema["name"], json_schema=schema["schema"])
        config = GenerateConfig(max_tokens=call["max_tokens"], temperature=0, response_schema=schema)
        prepared[key] = [tool(each["function"]) for each in call.get("tools", ())], config
    return call["messages"], *prepared[key]


@solver
def replay():
    async def solve(state, generate):
        loop = []  # other calls, such as the respondent's, may come between the turns of the tool loop
        for messages, tools, config in calls[state.sample_id]:
            if messages[-1]["role"] == "tool":
                RESULT.set(messages[-1]["content"])
                state.messages = loop + (await execute_tools(loop, tools)).messages
            else:
                state.messages = [ROLES[message["role"]](content=message["content"]) for message in messages]
            state.output = await get_model().generate(state.messages, tools, config=config)
            state.messages.append(state.output.message)
            loop = list(state.messages) if tools else loop
        return state

    return solve


def run(cases, folder):
    samples = [Sample(id=case, input=f"ref. {case}", target="unknown") for case in cases]
    (log,) = eval(
        Task(samples, solver=replay(), scorer=includes()),
        model="openai-api/mock/mock",
        model_base_url=job["api_base"],
        model_args={"api_key": "none"},
        max_connections=job["concurrency"],
        log_dir=folder,
        **(TUNED if job["tuned"] else {}),
    )
    assert log.status == "success" and log.results.completed_samples == len(cases), log.error


job, prepared = json.loads(Path("job.json").read_text()), {}
warm, timed = ({case: list(map(prepare, made)) for case, made in cases.items()} for cases in job.pop("calls"))
calls = warm | timed
run(warm, "warm")
if job["tuned"]:
    gc.freeze()
    gc.set_threshold(100_000)
spent = {"start": time.process_time()}
run(timed, "timed")
spent["job"] = time.process_time() - spent["start"]
Path("seconds.json").write_text(json.dumps(spent))
