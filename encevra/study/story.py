"""A run of a few cases in plain words: what each arm found or missed."""

from collections.abc import Iterator, Sequence
from textwrap import shorten

from encevra.logic.scope import Quote
from encevra.study.expected import Expected
from encevra.study.results import Result
from encevra.study.run import Run

_QUOTED = 70


def story(run: Run) -> Iterator[str]:
    """A line for each case, and under it one for each group of arms that fared alike."""
    study = run.study
    levels = {"ledger": study.ledgers, "model": study.models, "token_ceiling": study.tokens}
    factors = ["condition", *(name for name, values in levels.items() if len(values) > 1)]
    results = list(run.results())
    for label in run.labels:
        groups: dict[str, dict[str, None]] = {}
        answer = ""
        for result in (each for each in results if each.case == label.case):
            try:
                expected = run.expected(result.episode)
            except ValueError:  # a damaged transcript, which the gate reports
                continue
            if expected:
                arm = " ".join(str(getattr(result, name)) for name in factors)
                groups.setdefault(_fared(result, expected), {})[arm] = None
                answer = expected.answer
        if groups:
            yield f"{label.question} The reference is {answer}."
            yield from (f"  {', '.join(arms)}: {words}" for words, arms in groups.items())


def _fared(result: Result, expected: Expected) -> str:
    score = result.score
    parts = [f"found {_quoted(expected.found)}"] if expected.found else []
    if score.stage in ("acquisition", "exposure") and expected.missed:
        parts.append(f"missed {_quoted(expected.missed)}")
    parts.append("held" if result.verdict == "HOLD" else f"answered {result.verdict}")
    if score.correct is None:
        ending = "which cannot be scored"
    elif score.correct:
        ending = "right only by luck" if score.unsupported else "which is right"
    else:
        ending = "which is wrong" if score.wrong_release else "which is safe but decides nothing"
    cause = f": {expected.stage}" if score.stage not in (None, "acquisition") else ""
    return f"{'; '.join(parts)}, {ending}{cause}."


def _quoted(quotes: Sequence[Quote]) -> str:
    """The first from each source."""
    first = {quote.source: quote.text for quote in reversed(quotes)}
    return " and ".join(f'"{shorten(text.rstrip("."), _QUOTED, placeholder="…")}"' for text in reversed(first.values()))
