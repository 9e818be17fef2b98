"""What `compare` says before, during and after a run."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich import progress
from rich.console import Console

from encevra.report.console import say
from encevra.study.export import Flip
from encevra.study.plan import Assignment
from encevra.study.results import Result
from encevra.study.running.forecast import Forecast, Outlook
from encevra.study.scoring.metrics import in_words
from encevra.study.statistics.conclusion import plural
from encevra.study.study import Study

MOST_LINES = 500
"""A larger run shows a count instead of each verdict."""
LOG_SECONDS = 10
MOST_FLIPS = 40
SHORTEST_NAME = 8
_STAGES = {"initial": "first answer", "act": "reading, asking and answering", "close": "reading the records"}


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(1, seconds):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"


class Progress:
    def __init__(self, console: Console, study: Study, total: int, done: int) -> None:
        self.last_error = ""
        self._console, self._total, self._done = console, total, done
        self._each = total - done <= MOST_LINES
        self._logged = time.monotonic()
        varied = {"ledger": study.ledgers, "model": study.models, "token_ceiling": study.tokens}
        self._factors = ["condition", *(name for name, levels in varied.items() if len(levels) > 1)]
        columns = (progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn())
        self._bar = progress.Progress(*columns, console=console, transient=True, refresh_per_second=2)
        self._task = self._bar.add_task("", total=total, completed=done)

    @contextmanager
    def shown(self) -> Iterator[None]:
        try:
            yield
        finally:
            if self._bar.live.is_started:
                self._bar.stop()

    def began(self, assignment: Assignment, stage: str) -> None:
        if self._each:
            say(self._console, f"     {assignment.label.family} {assignment.condition}: {_STAGES.get(stage, stage)} …")

    def landed(self, result: Result) -> None:
        self._done += 1
        self.last_error = result.error or self.last_error
        if self._console.quiet:
            return
        if self._each:
            say(self._console, self._line(result))
        elif self._console.is_terminal:
            self._bar.start()  # only now, so that it never competes with a model's download bar
            self._bar.advance(self._task)
        elif time.monotonic() - self._logged > LOG_SECONDS:
            self._logged = time.monotonic()
            say(self._console, f"{self._done:,} of {self._total:,} episodes")

    def _line(self, result: Result) -> str:
        arm = " ".join(str(getattr(result, name)) for name in self._factors)
        count = f"{self._done:>{len(str(self._total))}}/{self._total}"
        outcome = f"{arm}  {result.verdict}, reference {result.reference or 'unknown'}"
        outcome += f"; {result.usage.charged_tokens:,} tokens"
        room = self._console.width - len(f"{count}     {outcome}")
        case = _clipped(result.case, max(room // 2, room - len(result.family)))
        line = f"{count}  {_clipped(result.family, room - len(case))} {case}  {outcome}"
        return line if result.stop_reason == "completed" else f"{line}\n    {result.stop_reason}: {result.error}"


def _clipped(name: str, room: int) -> str:
    room = max(room, SHORTEST_NAME)
    return name if len(name) <= room else f"{name[: room - 1]}…"


def forecast_lines(forecast: Forecast) -> Iterator[str]:
    episodes = plural(forecast.episodes, "episode", "episodes")
    yield (
        f"{forecast.name}: {episodes} (cases {forecast.cases:,}, families {forecast.families:,}, "
        f"arms {forecast.arms}, repeats {forecast.repeats})."
    )
    millions = f" ({forecast.most_tokens / 1e6:,.2f} million)" if forecast.most_tokens >= 1e6 else ""
    cost = "" if forecast.most_cost is None else f", or ${forecast.most_cost:,.2f}"
    yield f"At most {forecast.most_tokens:,} tokens{millions}{cost}. Shared replies make the real bill smaller."
    if forecast.max_tokens:
        yield f"The run is capped at {forecast.max_tokens:,} tokens."
    if forecast.max_cost:
        yield f"The run is capped at ${forecast.max_cost:,.2f}."
    if forecast.unavailable:
        yield f"Unavailable on this suite: {in_words(forecast.unavailable)}."
    for pair in forecast.cannot_differ:
        yield f"These arms cannot differ: {pair}."
    yield from forecast.notes


def outlook_lines(outlook: Outlook, baseline: str) -> Iterator[str]:
    if outlook.seconds is None:
        yield f"Expected time: unknown, since the earlier run has no episode of {baseline}."
    else:
        yield f"Expected time: about {duration(outlook.seconds)}, if the new calls take as long as all of {baseline}'s."
    if outlook.smallest_effect is None:
        yield "Smallest detectable effect: none; the earlier run's families are too few to support a claim."
    else:
        yield f"Smallest detectable effect: {100 * outlook.smallest_effect:.0f} points."


def flip_lines(flips: Sequence[Flip], baseline: str) -> Iterator[str]:
    yield f"Verdicts that flipped from {baseline}: {len(flips) or 'none'}."
    for flip in flips[:MOST_FLIPS]:
        yield (
            f"  {flip.case} ({flip.family}), repeat {flip.repeat}: "
            f"{flip.before} -> {flip.after}, reference {flip.reference or 'unknown'}"
        )
    if len(flips) > MOST_FLIPS:
        yield f"  and {len(flips) - MOST_FLIPS:,} more, which --json lists"
