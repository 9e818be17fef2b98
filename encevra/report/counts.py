"""The parts that the exhibit track's report and the blind review's have in common."""

from collections.abc import Iterable

from rich.console import Console

from encevra.files import terminal_safe
from encevra.report.tables import NO_CHANCE, compared, number
from encevra.report.terminal import _print as print_table
from encevra.store.calls import Bill
from encevra.study.hypotheses import Hypothesis
from encevra.study.variants import Limits

__all__ = ["INTERVALS", "bill_line", "interval", "print_hypotheses", "print_table", "say", "upper"]

INTERVALS = ("Wilson 95%", "Exact upper")


def say(console: Console, text: str) -> None:
    console.out(terminal_safe(text), highlight=False)


def interval(limits: Limits) -> str:
    return f"{limits.low:.2f}–{limits.high:.2f}" if limits.n else NO_CHANCE


def upper(limits: Limits) -> str:
    return number(limits.upper, ".3f")


def print_hypotheses(hypotheses: Iterable[Hypothesis], console: Console) -> None:
    for each in hypotheses:
        say(console, f"{compared(each.name, each.setting)} is {each.outcome}: {each.reason}.")


def bill_line(bill: Bill) -> str:
    price = "" if bill.cost is None else f" (${bill.cost:,.4f})"
    unknown = f"; up to {bill.unknown_tokens:,} more went unreported" if bill.unknown else ""
    return f"The bill is {bill.tokens:,} tokens{price} in {bill.attempts:,} attempts{unknown}."
