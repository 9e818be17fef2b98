"""Answer one question from a user's own documents."""

from contextlib import closing
from os import PathLike
from pathlib import Path
from typing import Any, Unpack

from encevra.agents.conditions import CONDITIONS
from encevra.api.saved import CASE_STORE, original_digests, save_decision
from encevra.api.task import Packet, build_task, keep_apart
from encevra.backbones.backbone import Backbone, connect
from encevra.backbones.meter import Meter
from encevra.backbones.profile import Profile, profile_for
from encevra.budgets.accountant import Accountant
from encevra.budgets.limits import TOKENS
from encevra.errors import InputError
from encevra.evidence.transcript import Task, Transcript, Usage
from encevra.evidence.verdict import Verdict
from encevra.files import user_path
from encevra.store.calls import Journal
from encevra.store.database import open_store
from encevra.sync import run_sync

CALLS = "calls.db"
MODEL_FAILED = ("provider_error", "prompt_truncated", "invalid_output")
OFFERED = ("B0", "B1", "B2", "B3", "B1C")


class Decision(Verdict):
    usage: Usage
    transcript: Transcript

    def to_json(self) -> str:
        """What `decide --json` prints: all but the transcript."""
        return self.model_dump_json(exclude={"transcript"}, indent=2)


async def decide_task(
    task: Task, backbone: Backbone, condition: str = "B3", tokens: int = TOKENS, journal: Journal | None = None
) -> Decision:
    from encevra.agents.run import run_episode

    meter = Meter(backbone, Accountant(tokens), journal, episode=task.digest()[:16])
    transcript = await run_episode(task, CONDITIONS[offered(condition)], meter, study=False)
    return Decision(**dict(transcript.verdict), usage=transcript.usage, transcript=transcript)


async def decide_async(
    question: str,
    *,
    condition: str = "B3",
    tokens: int = TOKENS,
    model: str | Path | Profile | Backbone | None = None,
    api_base: str | None = None,
    out: str | PathLike[str] | None = None,
    **packet: Unpack[Packet],
) -> Decision:
    """`rules`, `records` and `catalog` take files, folders or `Source` objects. HOLD is a result, not an error.

    With `out`, the verdict is saved there with every call, and a repeated call is not paid for twice.
    """
    offered(condition)
    if tokens < 1:
        raise InputError(f"tokens must be at least 1, not {tokens}")
    if unknown := packet.keys() - Packet.__annotations__.keys():
        raise TypeError(f"decide() has no option {min(unknown)!r}")
    folder = user_path(out) if out else None
    if folder:
        keep_apart(folder, packet)
        if (folder / CASE_STORE).exists():
            raise InputError(f"{folder} holds a case, whose verdict would be overwritten; choose another --out")
    task = build_task(question, **packet)
    originals = original_digests(task.sources) if folder else None
    profile = profile_for(model, api_base)
    with closing(open_store(folder / CALLS if folder else None)) as store:
        async with connect(profile) as backbone:
            decision = await decide_task(task, backbone, condition, tokens, Journal(store))
    if folder:
        save_decision(decision.transcript, folder, originals=originals)
    return decision


def decide(question: str, **options: Any) -> Decision:
    """`decide_async`, for ordinary code."""
    return run_sync(decide_async(question, **options))


def offered(condition: str) -> str:
    if condition.upper() not in OFFERED:
        raise InputError(f"there is no condition {condition!r}; choose from {', '.join(OFFERED)}")
    return condition.upper()
