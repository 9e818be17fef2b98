"""What can be said of a study before it runs."""

from collections.abc import Iterator
from itertools import combinations
from statistics import fmean

from encevra.agents.probes.catalog import catalog
from encevra.agents.probes.checklist import checklist
from encevra.agents.probes.contrast import contrast
from encevra.frozen import Frozen
from encevra.study.plan import arms
from encevra.study.run import Run
from encevra.study.running.cap import dearest_token
from encevra.study.running.launch import Launch
from encevra.study.scoring.metrics import METRICS
from encevra.study.statistics.power import smallest_effect

_SHOWN_WHOLE = 20_000
"""Characters."""


class Forecast(Frozen):
    """The output of `compare --dry-run`."""

    format: int = 1
    name: str
    suite: str
    cases: int
    families: int
    arms: int
    repeats: int
    episodes: int
    most_tokens: int
    """The sum of all ceilings. Shared replies make the real bill smaller."""
    most_cost: float | None
    """In US dollars, with every token at its model's dearest price; None if a price is not known."""
    max_tokens: int | None
    max_cost: float | None
    unavailable: tuple[str, ...]
    cannot_differ: tuple[str, ...]
    notes: tuple[str, ...]


class Outlook(Frozen):
    """What an earlier run says of a new arm."""

    seconds: float | None
    """If the arm's new calls take as long as a whole episode of the baseline."""
    smallest_effect: float | None
    """As a share of cases; None if there are too few families to detect any."""


def forecast(launch: Launch) -> Forecast:
    study = launch.loaded.study
    each_model = len(launch.cases) * study.repeats * sum(tokens for *_, tokens in arms(study))
    rates = [rate for rate in map(dearest_token, study.models) if rate is not None]
    return Forecast(
        **study.model_dump(include={"name", "suite", "repeats", "max_tokens", "max_cost"}),
        cases=len(launch.cases),
        families=len({case.family for case in launch.cases.values()}),
        arms=len(arms(study)) * len(study.models),
        episodes=launch.episodes,
        most_tokens=each_model * len(study.models),
        most_cost=each_model * sum(rates) if len(rates) == len(study.models) else None,
        unavailable=tuple(name for name, metric in METRICS.items() if metric.needs in launch.suite.unavailable),
        cannot_differ=tuple(_alike(launch)),
        notes=(*launch.notes, *_cautions(launch)),
    )


def _alike(launch: Launch) -> Iterator[str]:
    study, cases = launch.loaded.study, launch.cases.values()
    scans = study.source_ops and any(source.role == "catalog" for case in cases for source in case.sources)
    withheld = any(case.complete != case.sources for case in cases)

    # A note reaches only a model that reads in one call, and the agent's own answer.
    deaf = _nothing_to_acquire(launch) and "direct" not in study.ledgers
    deaf = deaf and all(profile.reading == "steps" for profile in study.models)

    def asked(name: str) -> tuple[object, ...]:
        condition = launch.loaded.conditions[name]
        driver = condition.agent and condition.agent.name, condition.prompts
        return study.delivers_all(name), driver, *(item.name for item in condition.probes)

    def acting(name: str) -> tuple[object, ...]:
        full, driver, *names = asked(name)
        idle = {catalog.name: not scans, checklist.name: deaf, contrast.name: deaf}
        return full and withheld, driver, *(each for each in names if not idle.get(str(each)))

    for first, second in combinations(study.conditions, 2):
        if acting(first) != acting(second):
            continue
        if asked(first) == asked(second):
            reason = "they have the same probes"
        elif asked(first)[0] != asked(second)[0]:
            reason = "every first packet is already complete"
        elif set(asked(first)[2:]) ^ set(asked(second)[2:]) == {catalog.name}:
            reason = "no case has a catalog to scan" if study.source_ops else "no source access is allowed"
        else:
            reason = "there is nothing to acquire, and a model that reads in steps is shown no probe's note"
        yield f"{first} and {second}: {reason}"


def _nothing_to_acquire(launch: Launch) -> bool:
    """No catalog, nothing held, and documents so short that they are shown whole."""
    study = launch.loaded.study
    room = min(min(study.tokens) // 8, *(profile.context or _SHOWN_WHOLE for profile in study.models), _SHOWN_WHOLE)
    return not study.source_ops or all(
        case.complete == case.sources and sum(len(source.text) for source in case.sources) <= room
        for case in launch.cases.values()
    )


def _cautions(launch: Launch) -> Iterator[str]:
    study = launch.loaded.study
    if len(study.conditions) > 1 and _nothing_to_acquire(launch):
        yield (
            "No case has evidence to acquire, so conditions can differ only in how they read what all of them are "
            "shown. The suites `pilot` and `large` have such evidence."
        )
    if any(case.held for case in launch.cases.values()):
        model = (study.respondent or study.models[0]).label
        yield f"The respondent ({model}) adds a short call for each distinct question, outside the ceilings."


def outlook(launch: Launch, earlier: Run, baseline: str) -> Outlook:
    study = launch.loaded.study
    assigned = [result.usage.seconds for result in earlier.results() if result.condition == baseline and result.verdict]
    per_arm = launch.episodes / len(study.conditions)
    new_arms = len(set(study.conditions) - set(earlier.study.conditions)) or 1
    at_once = min(per_arm, study.concurrency or min(profile.concurrency for profile in study.models))
    results = (result for result in earlier.results() if result.case in launch.cases)
    return Outlook(
        seconds=fmean(assigned) * per_arm * new_arms / at_once if assigned else None,
        smallest_effect=smallest_effect(results, baseline),
    )
