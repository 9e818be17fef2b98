"""The verdict as a pydantic-ai toolset, so that another agent can check the evidence before it acts."""

import asyncio
from collections.abc import Mapping
from typing import Any, Unpack

from pydantic_ai import FunctionToolset, ModelRetry

from encevra.api.brief import in_brief
from encevra.api.decide import decide_task, offered
from encevra.api.task import Documents, TaskOptions, build_task
from encevra.backbones.backbone import ModelChoice, connect
from encevra.backbones.profile import profile_for
from encevra.documents.sources import Citation
from encevra.errors import InputError
from encevra.evidence.ledgers import Outcome
from encevra.frozen import Frozen
from encevra.store.calls import Journal

DESCRIPTION = (
    "Call this before you act. It checks whether the evidence settles: {question} "
    "PASS is yes and FAIL is no. On HOLD, do not act: get the answer to next_question, or report the reasons."
)


class EvidenceCheck(Frozen):
    """What the calling model is told."""

    sufficient: bool
    """Whether the evidence settles the question, either way."""
    verdict: Outcome
    answer: str
    outstanding: tuple[str, ...]
    next_question: str
    reasons: tuple[str, ...]
    citations: tuple[Citation, ...]


def verdict_toolset(
    question: str,
    *,
    packets: Mapping[str, Documents] | None = None,
    name: str = "check_evidence",
    condition: str = "B3",
    tokens: int | None = None,
    model: ModelChoice = None,
    api_base: str | None = None,
    **options: Unpack[TaskOptions],
) -> FunctionToolset[Any]:
    """One tool that runs `decide` with these options. The calling model can only pick one of `packets`, by its name.

    The documents are read at each call, and a call on documents that have not changed costs nothing.
    """
    offered(condition)
    if packets is not None and "records" in options:
        raise InputError("give either records, or packets with the records of each")
    build_task(question, **(options | {"records": ()}))  # the developer sees a bad option now, and not mid-run
    profile, journal = profile_for(model, api_base), Journal()

    async def find(records: Documents) -> EvidenceCheck:
        task = await asyncio.to_thread(build_task, question, **(options | {"records": records}))
        async with connect(profile) as backbone:
            decision = await decide_task(task, backbone, condition, tokens, journal)
        told = {key: value for key, value in in_brief(decision.transcript).items() if key in EvidenceCheck.model_fields}
        return EvidenceCheck(
            **told, sufficient=decision.verdict in ("PASS", "FAIL", "DECIDED"), citations=decision.citations
        )

    async def check() -> EvidenceCheck:
        return await find(options.get("records", ()))

    async def check_packet(packet: str) -> EvidenceCheck:
        if packet not in (packets or {}):
            raise ModelRetry(f"There is no such packet. {choices}")
        return await find((packets or {})[packet])

    choices = f"The packets are: {', '.join(packets)}." if packets else ""
    toolset = FunctionToolset[Any]()
    description = f"{DESCRIPTION.format(question=question)} {choices}".strip()
    toolset.add_function(check if packets is None else check_packet, name=name, description=description)
    return toolset
