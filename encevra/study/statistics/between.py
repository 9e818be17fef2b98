"""Two runs, compared case by case."""

from collections.abc import Iterator

from encevra.errors import InputError
from encevra.store.calls import Bill
from encevra.study.results import Result
from encevra.study.run import Run
from encevra.study.statistics.contrasts import ArmPair
from encevra.study.statistics.findings import find_among
from encevra.study.statistics.summary import Summary, summarise
from encevra.study.statistics.tally import Arm, RunTally, tally


def between(first: Run, second: Run) -> Summary:
    """Each arm of the second against the same arm of the first, on the cases that both were assigned."""
    if first.folder.resolve() == second.folder.resolve():
        raise InputError(f"{first.folder} is given twice; name two different runs")
    runs = {run.folder.resolve().name: run for run in (first, second)}
    runs = runs if len(runs) == 2 else {str(run.folder): run for run in (first, second)}
    shared = _shared_cases(first, second)
    one_model = all(len(run.study.models) == 1 for run in runs.values())

    def results() -> Iterator[Result]:
        # The run's name takes the model's place, as the one factor in which paired arms differ.
        for name, run in runs.items():
            for result in (each for each in run.results() if each.case in shared):
                yield result.model_copy(update={"model": name if one_model else f"{name}: {result.model}"})

    counted = tally(results())
    found = find_among(
        counted,
        list(counted.arms),
        _pairs(counted, *runs),
        first.study,
        {"closed" if first.study.closed else "open": counted},
    )
    own = {name: summarise(run) for name, run in runs.items()}
    changed = [name for name in first.frozen | second.frozen if first.frozen.get(name) != second.frozen.get(name)]
    bills = [each.bill.model_dump() for each in own.values()]
    return Summary(
        **dict(found),
        name=" against ".join(reversed(runs)),
        suite=first.study.suite,
        scopes=" and ".join(dict.fromkeys(run.study.scopes for run in runs.values())),
        margins=first.study.margins,
        bill=Bill(
            **{
                key: None if None in (bills[0][key], bills[1][key]) else bills[0][key] + bills[1][key]
                for key in bills[0]
            }
        ),
        charged_tokens=sum(arm.spend.charged_tokens for arm in found.arms),
        matched_compute=all(each.matched_compute for each in own.values())
        and first.study.tokens == second.study.tokens,
        gate=tuple(
            check.model_copy(update={"name": f"{name}: {check.name}"})
            for name, each in own.items()
            for check in each.gate
        ),
        caveats=(
            f"The runs differ in: {', '.join(changed)}." if changed else "The runs have the same settings.",
            *(f"{name}: {caveat}" for name, each in own.items() for caveat in each.caveats),
        ),
        conditions=first.described | second.described,
    )


def _shared_cases(first: Run, second: Run) -> set[str]:
    ours = {label.case: label for label in first.labels}
    shared = [(ours[label.case], label) for label in second.labels if label.case in ours]
    if not shared:
        raise InputError(f"{first.folder} and {second.folder} have no case in common")
    for one, other in shared:
        if one.reference != other.reference or (one.question and other.question and one.question != other.question):
            raise InputError(f"case {one.case} has another question or reference in each run, so it cannot be paired")
    return {label.case for label, _ in shared}


def _pairs(counted: RunTally, first: str, second: str) -> list[ArmPair]:
    def of(name: str) -> dict[Arm, Arm]:
        own = (arm for arm in counted.arms if arm.model == name or arm.model.startswith(f"{name}: "))
        return {arm._replace(model=arm.model.removeprefix(name)): arm for arm in own}

    before, after = of(first), of(second)
    paired = [(after[key], before[key]) for key in before if key in after]
    if not paired and len(before) == len(after) == 1:
        paired = [(*after.values(), *before.values())]  # type: ignore[list-item]
    if not paired:
        raise InputError("the runs have no arm in common: the same condition, ledger and token ceiling")
    return [ArmPair(counted, treatment, baseline, "primary") for treatment, baseline in paired]
