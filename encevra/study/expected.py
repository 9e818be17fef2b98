"""What an episode should have found, kept with the run so that it can be told without the suite."""

from encevra.evidence.transcript import Transcript
from encevra.frozen import Frozen
from encevra.logic.scope import Quote
from encevra.study.results import STAGES, Result
from encevra.study.suites.tags import Tag


class AnswerSheet(Frozen):
    """One for each case that has more than a label."""

    value: str = ""
    tags: tuple[Tag, ...] = ()
    held: tuple[tuple[str, str], ...] = ()
    """The id of each record that the respondent holds, and its words after those of the fact that it states."""


class Expected(Frozen):
    answer: str
    found: tuple[Quote, ...]
    """The tagged rules and facts that reached the model beyond the first packet."""
    missed: tuple[Quote, ...]
    """The tagged rules and facts that never reached the model."""
    askable: tuple[str, ...]
    """What the respondent would have given, and was not asked for."""
    stage: str
    """The stage that failed, in words."""


def expected(sheet: AnswerSheet, result: Result, transcript: Transcript | None) -> Expected:
    shown = sorted(transcript.dossier.exposure.shown if transcript else (), key=lambda span: span.start)
    opened = {span.source for span in shown}
    sought = {span.source for step in (transcript.steps if transcript else ()) if step.counted for span in step.shown}
    return Expected(
        answer=f"{result.reference or 'unknown'} {sheet.value}".strip(),
        found=tuple(tag.quote for tag in sheet.tags if tag.source in sought and tag.lies_in(shown)),
        missed=tuple(tag.quote for tag in sheet.tags if not tag.lies_in(shown)),
        askable=tuple(words for record, words in sheet.held if record not in opened),
        stage=STAGES[result.score.stage] if result.score.stage else "",
    )
