"""Run conditions on a suite at an equal budget."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack, overload

from rich.console import Console

from encevra.agents.probe import AgentArm, Probe
from encevra.backbones.embedded import is_embedded
from encevra.errors import InputError, ModelError
from encevra.files import user_path
from encevra.report.console import say
from encevra.report.progress import Progress, forecast_lines, outlook_lines
from encevra.study.export import Flip, flips
from encevra.study.run import Run, find_run, open_run
from encevra.study.running.forecast import Forecast, forecast, outlook
from encevra.study.running.launch import Launch
from encevra.study.settings import load_study, override, with_agents, with_probes
from encevra.study.statistics.summary import Summary, summarise
from encevra.study.study import Contrast, Study
from encevra.sync import run_sync

"""What the bare command runs on the embedded model, which needs minutes for each."""
_FIELDS = ("conditions", "ledgers", "tokens", "repeats", "seed", "limit", "scopes", "closed", "concurrency")
_MORE = ("max_tokens", "max_cost", "temperature", "reasoning", "respondent")

StudyLike = str | Path | Study | None


class Options(TypedDict, total=False):
    """Those of `encevra compare`. Each overrides the study's own setting, unless it is None."""

    suite: str | Path | None
    conditions: str | Sequence[str] | None
    ledgers: str | Sequence[str] | None
    model: Any
    """A name, a file, a `Profile` or a scripted backbone, or a list of them."""
    api_base: str | None
    tokens: int | Sequence[int] | None
    repeats: int | None
    seed: int | None
    limit: int | None
    case: str | Sequence[str] | None
    temperature: float | None
    reasoning: str | None
    respondent: Any
    scopes: str | None
    closed: bool | None
    max_tokens: int | None
    max_cost: float | None
    concurrency: int | None
    probe: str | Path | Probe | Sequence[str | Path | Probe] | None
    agent: str | Path | AgentArm | Sequence[str | Path | AgentArm] | None
    baseline: str | None
    reuse: str | Path | None
    scheduler: str | None
    out: str | Path | None
    report: bool
    """Whether to write the HTML, Markdown and table files into the run's folder. The default is True."""
    console: Console | None
    """Where progress is printed. The default is nowhere."""


class Comparison(Summary):
    folder: Path
    baseline: str | None = None
    flips: tuple[Flip, ...] = ()
    """Where a new probe's arm differs from its baseline."""


@overload
def compare(study: StudyLike = None, *, dry_run: Literal[False] = False, **options: Unpack[Options]) -> Comparison: ...
@overload
def compare(study: StudyLike = None, *, dry_run: Literal[True], **options: Unpack[Options]) -> Forecast: ...
def compare(study: StudyLike = None, *, dry_run: bool = False, **options: Unpack[Options]) -> Comparison | Forecast:
    """Run a study, or resume the one in `out`. With `dry_run`, only say what it could cost."""
    if dry_run:
        return forecast(_prepare(study, options)[0])
    return run_sync(compare_async(study, **options))


async def compare_async(study: StudyLike = None, **options: Unpack[Options]) -> Comparison:
    console = options.get("console") or Console(quiet=True)
    launch, arm = _prepare(study, options)
    expected = forecast(launch)
    out, reuse = options.get("out"), options.get("reuse")
    folder = user_path(out) if out else launch.default_folder()
    with ExitStack() as stack:
        earlier = stack.enter_context(open_run(reuse)) if reuse else None
        run = stack.enter_context(launch.open(folder))
        done = run.episodes.count(final=True)
        say(
            console,
            f"Resuming {folder}: {done:,} of {launch.episodes:,} episodes are done."
            if done
            else f"Writing to {folder}.",
        )
        for line in forecast_lines(expected):
            say(console, line)
        if earlier and arm:
            for line in outlook_lines(outlook(launch, earlier, arm.baseline), arm.baseline):
                say(console, line)
        await _finish(launch, run, earlier, options.get("scheduler"), console)
        summary = summarise(run)
        if options.get("report", True):
            from encevra.report.files import write_reports

            write_reports(run, folder, summary)
        flipped = tuple(flips(run, arm.treatment, arm.baseline)) if arm else ()
        return Comparison(**dict(summary), folder=folder, baseline=arm.baseline if arm else None, flips=flipped)


async def _finish(launch: Launch, run: Run, earlier: Run | None, scheduler: str | None, console: Console) -> None:
    progress = Progress(console, run.study, launch.episodes, run.episodes.count(final=True))
    try:
        with progress.shown():
            within_cap = await launch.finish(run, progress.landed, earlier, scheduler, progress.began)
    except ModelError as error:
        raise ModelError(f"{error}\nWhat was finished is kept in {run.folder}; the same command resumes.") from None
    if run.episodes.count(final=False) and not run.episodes.count(final=True):
        raise ModelError(f"every episode failed at the provider: {progress.last_error}\nThe same command tries again.")
    if not within_cap:
        say(console, "The next episode's ceiling would pass the cap. Raise --max-tokens or --max-cost to go on.")


def _prepare(given: StudyLike, options: Options) -> tuple[Launch, Contrast | None]:
    """The checked study and, if there is a new probe, its arm beside the baseline."""
    if unknown := options.keys() - Options.__annotations__.keys():
        raise TypeError(f"compare() has no option {min(unknown)!r}")
    probes, suite, conditions = _listed(options.get("probe")), options.get("suite"), options.get("conditions")
    agents = _listed(options.get("agent"))
    if options.get("baseline") and not (probes or agents):
        raise InputError("--baseline names the condition that a --probe or an --agent is compared with; give one")
    for items, kind, name in ((probes, Probe, "probe"), (agents, AgentArm, "agent")):
        if wrong := [item for item in items if not isinstance(item, str | Path | kind)]:
            raise InputError(f"{name} takes a file, or a function under @encevra.{name}, not {type(wrong[0]).__name__}")
    base, own = _base(given, options)
    settings = {name: options.get(name) for name in (*_FIELDS, *_MORE)} | {
        "suite": None if suite is None else str(suite),
        "cases": options.get("case") or None,
    }
    study = override(base or Study(), settings, _listed(options.get("model")), options.get("api_base"))
    arm, alone = None, not own and conditions is None
    if probes:
        study, arm = with_probes(study, probes, options.get("baseline"), alone)
    if agents:
        study, added = with_agents(study, agents, options.get("baseline"), alone and not probes)
        arm = arm or added
    if base is None and suite is None and any(is_embedded(each.model) for each in study.models):
        study = _first_look(study, options)
    return Launch.of(study, [item for item in (*probes, *agents) if isinstance(item, Probe | AgentArm)]), arm


def _first_look(study: Study, options: Options) -> Study:
    """The default suite on the embedded model, which takes many minutes to draft scopes and to reason at length."""
    quick: dict[str, Any] = {"scopes": "suite", "reasoning": "brief"} | ({} if study.cases else {"limit": 1})
    words = {"limit": "the first case", "scopes": "the suite's scopes", "reasoning": "brief reasons"}
    changes = {name: quick[name] for name in words if name in quick and options.get(name) is None}
    if changes and (console := options.get("console")):
        taken, flags = ", ".join(words[name] for name in changes), ", ".join(f"--{name}" for name in changes)
        say(console, f"The embedded model is slow, so this takes {taken}. To change that: {flags}.")
    return study.model_copy(update=changes)


def _base(given: StudyLike, options: Options) -> tuple[Study | None, bool]:
    """The study that the options override, and whether it is this run's own rather than a reused run's."""
    if given is not None:
        return given if isinstance(given, Study) else load_study(given), True
    out, reuse = options.get("out"), options.get("reuse")
    resumed = find_run(out) if out else None
    if run := resumed or (open_run(reuse) if reuse else None):
        with run:
            return run.study, resumed is not None
    return None, False


def _listed(value: Any) -> list[Any]:
    return [] if value is None else list(value) if isinstance(value, list | tuple) else [value]
