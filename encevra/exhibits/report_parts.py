"""The parts that the exhibit track's report and the blind review's have in common."""

from collections.abc import Iterable

from rich.console import Console

from encevra.report.console import say
from encevra.report.tables import NO_CHANCE, compared, number
from encevra.study.statistics.hypotheses import Hypothesis
from encevra.study.statistics.variants import Limits

INTERVALS = ("Wilson 95%", "Exact upper")


def interval(limits: Limits) -> str:
    return f"{limits.low:.2f}–{limits.high:.2f}" if limits.n else NO_CHANCE


def upper(limits: Limits) -> str:
    return number(limits.upper, ".3f")


def print_hypotheses(hypotheses: Iterable[Hypothesis], console: Console) -> None:
    for each in hypotheses:
        say(console, f"{compared(each.name, each.setting)} is {each.outcome}: {each.reason}.")
