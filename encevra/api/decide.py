"""Answer one question from a user's own documents."""

from os import PathLike
from typing import Any, Unpack

from encevra.agents.conditions import CONDITIONS
from encevra.api.task import TaskOptions, budget_for, build_task, check_ceiling, keep_apart
from encevra.backbones.backbone import Backbone, ModelChoice, connect
from encevra.backbones.meter import Meter
from encevra.backbones.profile import profile_for
from encevra.budgets.accountant import Accountant
from encevra.errors import InputError
from encevra.evidence.transcript import Task, Transcript, Usage
from encevra.evidence.verdict import Verdict
from encevra.files import user_path
from encevra.store.calls import Journal
from encevra.store.cases import CASE_STORE
from encevra.store.database import using_store
from encevra.store.decisions import CALLS, original_digests, refuse_foreign_files, save_decision
from encevra.sync import run_sync

OFFERED = ("B0", "B1", "B2", "B3", "B1C")
"""Outside a study the solver's exact witness replaces the contrast probe, so B2 is B0."""


class Decision(Verdict):
    usage: Usage
    transcript: Transcript
    saved: bool = False
    """Whether `out` holds it. A run that the model failed never replaces a verdict."""

    def to_json(self) -> str:
        """What `decide --json` prints: all but the transcript."""
        return self.model_dump_json(exclude={"transcript"}, indent=2)


async def decide_task(
    task: Task, backbone: Backbone, condition: str = "B3", tokens: int | None = None, journal: Journal | None = None
) -> Decision:
    from encevra.agents.drivers import SOLVER
    from encevra.agents.run import run_episode

    accountant = Accountant(tokens or budget_for(task, backbone.profile))
    meter = Meter(backbone, accountant, journal, episode=task.digest()[:16], generous=True)
    transcript = await run_episode(task, CONDITIONS[offered(condition)], meter, driver=SOLVER)
    return Decision(**dict(transcript.verdict), usage=transcript.usage, transcript=transcript)


async def decide_async(
    question: str,
    *,
    condition: str = "B3",
    tokens: int | None = None,
    model: ModelChoice = None,
    api_base: str | None = None,
    out: str | PathLike[str] | None = None,
    **packet: Unpack[TaskOptions],
) -> Decision:
    """`rules`, `records` and `catalog` take files, folders or `Source` objects. HOLD is a result, not an error.

    With `out`, the verdict is saved there with every call, and a repeated call is not paid for twice.
    `tokens` is the ceiling; by default it fits the model and the documents.
    """
    offered(condition)
    check_ceiling(tokens)
    if unknown := packet.keys() - TaskOptions.__annotations__.keys():
        raise TypeError(f"decide() has no option {min(unknown)!r}")
    folder = user_path(out) if out else None
    if folder:
        keep_apart(folder, packet)
        if (folder / CASE_STORE).exists():
            raise InputError(f"{folder} holds a case, whose verdict would be overwritten; choose another --out")
        refuse_foreign_files(folder)
    task = build_task(question, **packet)
    originals = original_digests(task.sources) if folder else None
    profile = profile_for(model, api_base)
    with using_store(folder / CALLS if folder else None) as store:
        async with connect(profile) as backbone:
            decision = await decide_task(task, backbone, condition, tokens, Journal(store))
    if folder is None:
        return decision
    from encevra.report.verdict import verdict_page

    transcript = decision.transcript
    saved = save_decision(transcript, folder, verdict_page(transcript.dossier, transcript.verdict), originals)
    return decision.model_copy(update={"saved": saved})


def decide(question: str, **options: Any) -> Decision:
    """`decide_async`, for ordinary code."""
    return run_sync(decide_async(question, **options))


def offered(condition: str) -> str:
    if condition.upper() not in OFFERED:
        raise InputError(f"there is no condition {condition!r}; choose from {', '.join(OFFERED)}")
    return condition.upper()
