"""An Encevra suite and its scoring, as an Inspect AI task.

inspect eval examples/inspect_task.py -T suite=large --model openai/gpt-5.4-mini
"""

import re

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Score, mean, scorer
from inspect_ai.solver import solver
from inspect_ai.tool import ToolDef

import encevra

FORM = """End with one line: ANSWER: PASS (yes), ANSWER: FAIL (no), ANSWER: DECIDED and the value,
or ANSWER: HOLD if a missing fact could change the answer."""
MEASURES = ("correct", "completed", "unsupported", "wrong_release", "false_hold")


def sample(case):
    """Inspect has no respondent, so the records that one would hold are listed beside the catalog."""
    shown = [f"{source.title}\n{source.text}" for source in case.sources if source.role != "catalog"]
    unread = [source for source in case.sources if source.role == "catalog"] + list(case.held)
    titles = "".join(f"\n{source.id}: {source.title}" for source in unread) or " none"
    record = "The records are complete." if case.closed else "The records may be incomplete."
    day = f" Decide as of {case.as_of}." if case.as_of else ""
    prompt = "\n\n".join([*shown, f"Unread sources:{titles}", f"{case.question} {record}{day}", FORM])
    return Sample(prompt, id=case.id, metadata={"unread": {source.id: source.text for source in unread}})


@solver
def with_sources():
    async def solve(state, generate):
        async def read_source(id: str) -> str:
            """Read an unread source.

            Args:
                id: The id under which it is listed.
            """
            if id not in state.metadata["unread"]:
                return "No unread source has that id."
            state.metadata.setdefault("read", []).append(id)
            return state.metadata["unread"][id]

        state.tools = [ToolDef(read_source).as_tool()]
        return await generate(state)

    return solve


@scorer(metrics={name: [mean()] for name in MEASURES})
def supported(suite: str):
    cases = {case.id: case for case in encevra.load_suite(suite).cases}

    async def score(state, target):
        given = re.findall(r"ANSWER: *(PASS|FAIL|HOLD|DECIDED) *(.*)", state.output.completion)
        if not given:  # no answer is never a right HOLD
            return Score(value=dict.fromkeys(MEASURES, 0))
        answer = encevra.Answer(verdict=given[-1][0], answer=given[-1][1])
        scored = encevra.score(cases[state.sample_id], answer, obtained=state.metadata.get("read", ()))
        return Score(value={name: int(bool(getattr(scored, name))) for name in MEASURES}, answer=answer.verdict)

    return score


@task
def encevra_suite(suite: str = "pilot"):
    samples = [sample(case) for case in encevra.load_suite(suite).cases]
    return Task(dataset=samples, solver=with_sources(), scorer=supported(suite), message_limit=20)
