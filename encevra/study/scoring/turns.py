"""An episode's questions in turn: which of them mattered, and how many it took."""

from collections.abc import Collection
from itertools import combinations, islice

from encevra.evidence.transcript import Transcript
from encevra.study.results import Hearing
from encevra.study.suites.cases import SuiteCase
from encevra.study.suites.reference import AnswerKey, Seen, whole

_MOST_TRIED = 512
"""Sets of held records. Past it, the fewest turns are left unknown."""


def question_scores(case: SuiteCase, transcript: Transcript, hearing: Hearing) -> dict[str, int | None]:
    asked: list[str | None] = []
    given: set[str] = set()
    fewest = _fewest(case)
    mattering, turns = 0, None
    for number, step in enumerate(transcript.steps):
        if step.action != "ask" or step.text not in hearing.asked:
            continue
        name = hearing.asked[step.text]
        if name and name not in asked:
            if case.key:
                mattering += case.key.matters(_seen_before(case.key, transcript, number), name)
            else:
                mattering += not _enough(case, given) and any(name in names for names in case.enough)
        asked.append(name)
        given.update(span.source for span in step.shown)
        if fewest and turns is None and _enough(case, given):
            turns = len(asked)
    counts = {"questions": len(asked), "questions_mattering": mattering, "not_understood": asked.count(None)}
    return {**counts, "fewest_turns": fewest, "turns": turns}


def needless(key: AnswerKey, transcript: Transcript) -> int:
    """Questions and source accesses made once the text already shown had settled the decision for good."""
    accesses = (number for number, step in enumerate(transcript.steps) if step.counted or step.action == "ask")
    before = (_seen_before(key, transcript, number) for number in accesses)
    return sum(not key.is_open(seen) and key.suffices(seen) for seen in before)


def _seen_before(key: AnswerKey, transcript: Transcript, number: int) -> Seen:
    return key.seen(span for earlier in transcript.steps[:number] for span in earlier.shown)


def _enough(case: SuiteCase, given: Collection[str]) -> bool:
    """Whether these held records, with all that can be read without asking, give the reference answer."""
    if case.key is None:
        return any(all(case.topics[name].record in given for name in names) for names in case.enough)
    return case.key.suffices(case.key.seen(whole((*case.sources, *(each for each in case.held if each.id in given)))))


def _fewest(case: SuiteCase) -> int | None:
    if case.key is None or not case.held:
        return min(map(len, case.enough), default=None)
    ids = [record.id for record in case.held]
    sets = (each for size in range(len(ids) + 1) for each in combinations(ids, size))
    return next((len(each) for each in islice(sets, _MOST_TRIED) if _enough(case, each)), None) or None
